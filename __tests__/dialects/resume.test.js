import { check, folder } from '../cli/support.js';
import { runCli } from '../support/runner.js';
import { lines } from './support.js';

const subtasks = [{ id: 1, title: 'Rows', details: 'One line an order.\nTotals in cents.', status: 'pending' }];
const gsdTask = ['<task type="auto">', '<name>Rows</name>', '<action>Totals in cents.</action>', '</task>'];

test.each([
  [
    '.planning/phases/02-pay/02-02-PLAN.md',
    lines('---', 'depends_on: [02-01]', '---', '<objective>Export orders</objective>', gsdTask),
    { '.planning/STATE.md': '# State\n', '.planning/phases/02-pay/02-01-PLAN.md': lines(gsdTask) },
    ['Export orders', '`.planning/STATE.md`', '02-01-PLAN.md`, which is not finished', '02-02-SUMMARY.md'],
  ],
  [
    'docs/superpowers/plans/pay.md',
    lines('**Goal:** Export orders', '### Task 1: Rows', '- [ ] **Step 1: Write**', '```ts', '// Totals in cents.', '```'),
    {},
    ['Export orders', 'tick each of its steps'],
  ],
  [
    '.taskmaster/tasks/tasks.json',
    JSON.stringify({ web: { tasks: [{ id: 4, title: 'Export', details: 'Export orders', subtasks }] } }),
    {},
    ['Export orders', 'an order.\nTotals', 'in the tag `web`, run `task-master set-status --id=4.1 --status=done`'],
  ],
  [
    'conductor/tracks/pay/plan.md',
    lines('## Phase 1: Export', '- [ ] Task: Rows', '    - [ ] Totals in cents.'),
    { 'conductor/tracks/pay/spec.md': '# Spec\n', 'conductor/workflow.md': '# Workflow\n' },
    ['`conductor/tracks/pay/spec.md`', '`conductor/workflow.md`', 'short hash'],
  ],
  [
    '.cursor/plans/pay.plan.md',
    lines('---', 'overview: Export orders', 'todos:', '  - content: Totals in cents.', '---', 'See [it](src/cart.ts).'),
    { 'src/cart.ts': '' },
    ['Export orders', '- `.cursor/plans/pay.plan.md`', '`src/cart.ts`', '`completed`'],
  ],
])('the prompt for %s has the task whole, what to read, and how to finish it', async (path, text, others, expected) => {
  const { stdout } = await runCli(folder({ ...others, [path]: text }), ['resume', path]);
  for (const part of ['Totals in cents.', ...expected]) expect(stdout).toContain(part);
});

const resume = async (files, ...args) => (await runCli(folder(files), ['resume', ...args])).stdout;
const under = (heading, prompt) => prompt.split(`\n## ${heading}\n\n`)[1]?.split('\n\n## ')[0];

const GSD = '.planning/phases/02-pay/02-02-PLAN.md';
const TASK_MASTER = '.taskmaster/tasks/tasks.json';
const item = (id, status, more) => ({ id, title: `Part ${id}`, description: 'Build it', status, ...more });
const project = (...tasks) => ({ [TASK_MASTER]: JSON.stringify({ master: { tasks } }, null, 2) });

describe('what the prompt asks for is understood by the next one', () => {
  const NOTE = 'completed the sums, resume from the tax';
  const yaml = (key) => ['  - id: rows', `    ${key}: Add the rows`, '    status: in_progress', `    progress: "${NOTE}"`];

  test.each([
    ['.cursor/plans/pay.plan.md', lines('---', 'todos:', yaml('content'), '---'), 'the key `progress: "'],
    ['.specs/features/pay/tasks.md', lines('```yaml', 'tasks:', yaml('name'), '```'), 'the key `progress: "'],
    ['conductor/tracks/pay/plan.md', lines('- [~] Task: Add the rows', `  IN PROGRESS: ${NOTE}`), 'mark its box `[~]`'],
    [GSD, lines(gsdTask.toSpliced(2, 0, `IN PROGRESS: ${NOTE}`)), 'write `IN PROGRESS: '],
    [
      TASK_MASTER,
      project(item(1, 'in-progress', { details: `IN PROGRESS: completed none, resume from zero\nIN PROGRESS: ${NOTE}` }))[
        TASK_MASTER
      ],
      '--status=in-progress`, and end its `details` with',
    ],
  ])('a pause in %s', async (path, text, advice) => {
    const prompt = await resume({ [path]: text });
    expect(under('Done so far', prompt)).toBe('- In this task: completed the sums');
    expect(under('Next', prompt)).toMatch(/^- resume from the tax$/);
    expect(under('When you stop', prompt)).toContain(advice);
  });

  test('a finished task of a GSD plan', async () => {
    const text = lines(gsdTask, gsdTask).replace('Rows', 'Sums ✅');
    expect(await resume({ [GSD]: text }, GSD)).toMatch(/^# Start task 2: Rows[^]*end its name with ✅/);
  });
});

test("a task's own words are not taken for a note of its progress", async () => {
  const path = 'docs/superpowers/plans/pay.md';
  const steps = ['- [x] **Step 1: Test**', '', 'Expected: completed orders continue to load.', '', '- [ ] **Step 2: Write**'];
  const prompt = await resume({ [path]: lines('### Task 1: Rows', steps) }, path);
  expect([under('Done so far', prompt), under('Next', prompt)]).toEqual(['- In this task: Step 1: Test', '- Step 2: Write']);
});

test.each([
  [
    'docs/superpowers/plans/pay.md',
    ['### Task 1: Rows', 'Sum.', '### Task 2: Button', 'Add.'],
    '"Task 1: Rows" comes first, and is not finished.',
  ],
  [
    'conductor/tracks/pay/plan.md',
    ['## Phase 1: Rows', '- [ ] Task: Sum', '## Phase 2: Button', '- [ ] Task: Add'],
    '"Phase 1: Rows" comes first, and is not finished: task 1.',
  ],
])('the stories of %s are done in order', async (path, text, wait) => {
  expect(under('Not ready', await resume({ [path]: lines(text) }, path, '2'))).toBe(`- ${wait}`);
});

test("GSD's state leads to its open plans, and a plan to what was written at a pause", async () => {
  const notes = ['.planning/phases/02-pay/.continue-here.md', '.planning/HANDOFF.json'];
  const files = { [GSD]: lines(gsdTask), '.planning/STATE.md': '# State\n', [notes[0]]: '', [notes[1]]: '{}' };
  expect(under('Plans with open work', `\n${await resume(files, '.planning/STATE.md')}`)).toContain(GSD);
  expect(under('Read first', await resume(files, GSD))).toContain(notes.map((path) => `- \`${path}\``).join('\n'));
});

test("Kiro's steering files are those that it would include for the task", async () => {
  const [path, steering] = ['.kiro/specs/pay/tasks.md', '.kiro/steering'];
  const matching = (pattern) => lines('---', 'inclusion: fileMatch', `fileMatchPattern: ${pattern}`, '---');
  const files = {
    [path]: '- [ ] 1. Create `src/ui/Pay.tsx`\n',
    [`${steering}/api.md`]: matching('"api/**/*"'),
    [`${steering}/list.md`]: matching('["*.css", "src/ui/**"]'),
    [`${steering}/notes.md`]: lines('# Notes', 'inclusion: manual'),
    [`${steering}/react.md`]: matching("'**/*.{jsx,tsx}'"),
  };
  expect(under('Read first', await resume(files, path)).match(/\w+(?=\.md)/g)).toEqual(['list', 'notes', 'react']);
});

describe('Task Master', () => {
  const parent = (id, status, more) => item(id, status, { subtasks: [item(1, 'done'), item(2, 'pending')], ...more });

  test.each([
    ['passes over what is on hold', [item(1, 'deferred'), item(2, 'blocked'), item(3, 'review'), item(4, 'pending')], '4'],
    ['takes a done task as done', [parent(1, 'done'), item(2, 'pending', { dependencies: [1] })], '2'],
    [
      'goes by priority',
      [item(1, 'pending', { priority: 'low' }), item(2, 'pending'), parent(3, 'pending', { priority: 'high' })],
      '3.2',
    ],
    ['goes on with the task in progress', [item(1, 'pending', { priority: 'high' }), parent(2, 'in-progress')], '2.2'],
  ])('the next task, like its own, %s', async (_, tasks, id) => {
    const prompt = await resume(project(...tasks), TASK_MASTER);
    expect([/^# Start task (\S+):/.exec(prompt)[1], under('Not ready', prompt)]).toEqual([id, undefined]);
  });

  test("a task's number finds its next subtask, which reads what the task names and shares its hold", async () => {
    const files = { ...project(parent(7, 'deferred', { details: 'Start from src/cart.ts.' })), 'src/cart.ts': '' };
    const prompt = await resume(files, TASK_MASTER, '7');
    expect(prompt).toMatch(/^# Start task 7\.2/);
    expect([under('Not ready', prompt), under('Read first', prompt)]).toEqual(['- Task 7 is deferred.', '- `src/cart.ts`']);
  });

  test('a cancelled task is not said to be done', async () => {
    const dir = folder(project(item(1, 'pending', { subtasks: [item(1, 'cancelled'), item(2, 'pending')] })));
    expect((await runCli(dir, ['resume', TASK_MASTER])).stdout).not.toContain('Done so far');
    expect((await runCli(dir, ['outline', TASK_MASTER])).stdout).toContain('1.1 Part 1 (cancelled)');
    expect((await runCli(dir, ['resume', TASK_MASTER, '9'])).stderr).toMatch(/1\.1 +cancelled/);
    const { report } = await check(dir, ['--all']);
    expect(report.plans[0].stories[0].tasks.map(({ status }) => status)).toEqual(['cancelled', 'open']);
  });
});
