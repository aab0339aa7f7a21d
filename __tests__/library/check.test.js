import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { check } from '../../src/library/index.js';
import { createFolder } from '../support/gate.js';
import { CONFIG, linesOfCode, PLAN, planOf, someTasks, SURROUNDINGS, task } from '../support/plans.js';
import { createRepository } from '../support/repository.js';
import { runCli } from '../support/runner.js';

const made = [];
afterAll(() => made.forEach(({ remove }) => remove()));
const kept = (thing) => (made.push(thing), thing.dir);
const folder = (files) => kept(createFolder({ ...SURROUNDINGS, ...files }));
const rulesOf = ({ findings }) => findings.map(({ rule }) => rule);

function checkout(base, files) {
  const [origin, dir] = [
    kept(createRepository({ base: { ...SURROUNDINGS, ...base }, commits: [{ files }] })),
    kept(createFolder({})),
  ];
  execFileSync('git', ['clone', '--quiet', origin, dir]);
  execFileSync('git', ['checkout', '--quiet', 'pr'], { cwd: dir });
  return dir;
}

test.each([
  [{}, []],
  [{ base: 'origin/main', head: 'pr' }, ['--base', 'origin/main', '--head', 'pr']],
  [{ all: true }, ['--all']],
  [{ paths: [PLAN], labels: ['context-gate:waive'] }, [PLAN, '--label', 'context-gate:waive']],
])('%j gives the report of the command', async (options, args) => {
  const cwd = checkout({}, { [PLAN]: planOf(someTasks(7)) });
  const report = await check({ cwd, ...options });
  expect(rulesOf(report)).toEqual(['story-tasks']);
  expect(report).toStrictEqual(JSON.parse((await runCli(cwd, ['check', ...args, '--format', 'json'])).stdout));
});

test('a command is given as it is typed in the working folder', async () => {
  const cwd = join(folder({ [CONFIG]: '', 'gate.yml': '', [PLAN]: planOf(someTasks(7)) }), '.specs');
  const { findings } = await check({ cwd, paths: ['features'], config: '../gate.yml', failOn: 'warning', base: null });
  expect(findings[0].command).toBe('context-gate fix features/cart/tasks.md --config ../gate.yml --fail-on warning --write');
});

test('options win over the configuration', async () => {
  const cwd = folder({ [CONFIG]: 'limits: { tasks: 9 }\n', [PLAN]: planOf(someTasks(4)) });
  expect(await check({ cwd, all: true, maxTasks: 3, failOn: 'never' })).toMatchObject({
    verdict: 'pass',
    findings: [{ actual: 4, limit: 3 }],
  });
});

describe('an overlay', () => {
  const seven = planOf(someTasks(7));

  test.each([
    ['a saved file', { [PLAN]: planOf(someTasks(2)) }],
    ['a file that is not saved yet', {}],
  ])('is read in place of %s, from any working folder', async (_, files) => {
    const cwd = join(folder({ [CONFIG]: '', ...files }), '.specs');
    const path = 'features/cart/tasks.md';
    expect((await check({ cwd, paths: [path], overlay: { [path]: seven } })).findings).toMatchObject([
      { rule: 'story-tasks', path: PLAN },
    ]);
  });

  test('of the configuration applies', async () => {
    const report = await check({ cwd: folder({ [PLAN]: seven }), all: true, overlay: { [CONFIG]: 'limits: { tasks: 7 }' } });
    expect(report.verdict).toBe('pass');
  });

  test('is new, even on a head that is its own merge base', async () => {
    const cwd = checkout({ [PLAN]: planOf(someTasks(2)) }, { 'notes.md': 'A note.\n' });
    expect((await check({ cwd, head: 'main', overlay: { [PLAN]: seven } })).findings).toMatchObject([{ status: 'new' }]);
  });

  test("of a plan has its lines counted as the saved file's would be", async () => {
    const long = `${planOf([task(1)])}${'A note.\n'.repeat(400)}`;
    const options = { cwd: checkout({}, { [PLAN]: long }), labels: ['blitz'] };
    const [saved, unsaved] = [await check(options), await check({ ...options, overlay: { [PLAN]: long } })];
    expect(rulesOf(saved)).toEqual(['blitz-lines']);
    expect(unsaved.findings).toEqual(saved.findings);
  });

  test('is part of a change, and its lines are counted', async () => {
    const cwd = checkout({ [PLAN]: planOf([task(1)]), 'src/a.ts': linesOfCode(50) }, { 'notes.md': 'A note.\n' });
    const overlay = { [PLAN]: planOf([task(1, { done: true })]), 'src/a.ts': linesOfCode(251) };
    expect((await check({ cwd, overlay })).findings).toMatchObject([{ rule: 'task-lines', actual: 201 }]);
  });
});

test.each([
  [{ paths: ['nowhere.md'] }, '`nowhere.md` does not exist'],
  [{ cwd: 'nowhere' }, 'nowhere` does not exist'],
  [{ cwd: 'package.json' }, 'package.json` is a file'],
  [{ path: [PLAN] }, '`path` is not an option; the nearest is `paths`'],
  [{ paths: PLAN }, 'The option paths must be an array of strings'],
  [{ all: true, overlay: { [PLAN]: 7 } }, 'The option overlay must be an object of strings'],
  [{ all: true, overlay: new Map() }, 'The option overlay must be an object of strings'],
  [{ all: true, base: 'main' }, 'Give one or the other'],
  [{ all: true, overlay: { '../out.md': '' } }, 'is outside'],
  [{ all: true, maxTasks: 'many' }, 'The option maxTasks is `many`. Set it to a whole number'],
  [{ all: true, failOn: 'always' }, 'The option failOn is `always`'],
])('%j is refused with its cause', async (options, message) => {
  await expect(check({ cwd: folder({}), ...options })).rejects.toThrow(message);
});
