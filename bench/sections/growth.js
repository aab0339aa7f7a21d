import { startGitHub } from '../../__tests__/support/github/index.js';
import { createRepository } from '../../__tests__/support/repository.js';
import { action, cliCheck } from '../contenders.js';
import { measure, WITH_PEAK_MEMORY } from '../measure.js';
import { count, memory, printTable, ratio, time } from '../table.js';
import { changeOf, FAULTY_PLAN, TASKS_PER_STORY } from '../workload.js';

const RUNS = 3;
const FACTOR = 10;

const DIMENSIONS = [
  // Terse tasks keep the larger plan under the 500 KB at which it would be refused.
  { name: 'tasks in a plan', from: 300, size: (tasks) => ({ stories: tasks / TASKS_PER_STORY, terse: true }) },
  { name: 'plans in a change', from: 20, size: (plans) => ({ plans }) },
  // The plan and its state file are the other two.
  { name: 'changed files', from: 300, size: (files) => ({ codeFiles: files - 2 }) },
  // With its folders, the larger tree is past the point where GitHub cuts the listing.
  { name: 'files in the tree', from: 10_000, size: (otherFiles) => ({ otherFiles }) },
];

async function rowsFor({ name, from, size }) {
  const amounts = [from, from * FACTOR];
  const cleanups = [];
  try {
    const contenders = {};
    for (const amount of amounts) {
      const repository = createRepository(changeOf(size(amount)));
      cleanups.push(repository.remove);
      const github = await startGitHub(repository);
      cleanups.push(github.close);
      contenders[`Action, ${amount} ${name}`] = action(github, WITH_PEAK_MEMORY);
      contenders[`CLI, ${amount} ${name}`] = cliCheck(repository.clone(), [], WITH_PEAK_MEMORY);
    }
    const got = await measure(contenders, RUNS);

    return ['Action', 'CLI'].map((program) => {
      const [less, more] = amounts.map((amount) => got[`${program}, ${amount} ${name}`]);
      return [
        `${amounts.map(count).join(' → ')} ${name}`,
        program,
        `${time(less)} → ${time(more)}`,
        ratio(more, less),
        `${memory(less)} → ${memory(more)}`,
        ratio(more, less, 'megabytes'),
      ];
    });
  } finally {
    for (const cleanup of cleanups) await cleanup();
  }
}

async function printWholeRepository() {
  const plans = 1000;
  const change = changeOf({ plans, stories: 7 });
  const repository = createRepository(change);
  try {
    const got = await measure({ 'check --all': cliCheck(repository.clone(), ['--all'], WITH_PEAK_MEMORY) }, 1);
    printTable(
      'A repository full of plans',
      '`check --all --format json`, whose report holds every task.',
      ['input', 'time', 'peak memory'],
      [
        [
          `${count(plans)} plans of ${count(change.base[FAULTY_PLAN].length / 1000)} KB`,
          time(got['check --all']),
          memory(got['check --all']),
        ],
      ],
    );
  } finally {
    repository.remove();
  }
}

export async function run() {
  const rows = [];
  for (const dimension of DIMENSIONS) rows.push(...(await rowsFor(dimension)));
  printTable(
    'Growth',
    `${FACTOR} times the input should cost at most 12 times as much. Requests have no added latency. Memory leaves out git's own.`,
    ['input', 'program', 'time', 'growth', 'peak memory', 'growth'],
    rows,
  );
  await printWholeRepository();
}
