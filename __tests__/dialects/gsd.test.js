import { tasksOf } from '../../src/plans/model.js';
import { found, judgeChange, judgeFiles, raised } from '../support/gate.js';
import { code, lines, numbered, pick, readFound, withCrlfAndMark, writtenBy } from './support.js';

const PHASE = '.planning/phases/02-pay';
const [PLAN, SUMMARY] = [`${PHASE}/02-02-PLAN.md`, `${PHASE}/02-02-SUMMARY.md`];
const STATE = { '.planning/STATE.md': '# State\n' };

const task = (name, ...inner) => ['<task type="auto">', `  <name>${name}</name>`, ...inner, '</task>'];
const plan = (body, ...keys) => lines('---', 'phase: 02-pay', keys, '---', '<tasks>', body.flat(), '</tasks>');
const read = (text, others) => readFound(text, PLAN, others);
const cart = plan(numbered(2, (n) => task(`Task ${n}: Add part ${n}`, '  <files>src/cart.ts</files>')));

test('a task is at its opening tag, however the file is saved', () => {
  const expected = [
    ['1', 'Add part 1', 5, 8],
    ['2', 'Add part 2', 9, 12],
  ];
  for (const text of [cart, withCrlfAndMark(cart)]) expect(pick(read(text), 'id', 'title', 'line', 'endLine')).toEqual(expected);
});

test('a checkpoint is a check, and is not named after one of its options', () => {
  const decision = [
    '<task type="checkpoint:decision">',
    '<decision>Add which store?</decision>',
    '<option id="a"><name>Redis</name></option>',
    '</task>',
  ];
  expect(pick(read(plan([decision, task('Verify totals', '<files>test/sum.test.ts</files>')])), 'title', 'kind')).toEqual([
    ['Add which store?', 'check'],
    ['Verify totals', 'task'],
  ]);
});

test.each([
  ['quotes a task in a fence', ['```xml', ...task('Quoted'), '```']],
  ['leaves a fence open', ['```ts', 'let total;']],
  ['has boxes', ['- [ ] One', '- [ ] Two']],
])('an action that %s neither adds a task nor hides one', (_, action) => {
  expect(pick(read(plan([task('First', '<action>', ...action, '</action>'), task('Second')])), 'title')).toEqual([
    'First',
    'Second',
  ]);
});

test.each([
  ['Task headings', ['# Pay', '## Task 1: Rows', '### Details', '## Task 2: Button'], ['Rows', 'Button']],
  ['a list under Tasks', ['# Pay', '## Tasks', '1. **Rows**', '   - In cents', '## Verification', '- Look'], ['Rows']],
  ['a feature', ['<feature>', '<name>Rows</name>', '</feature>'], ['Rows']],
  ['headings under Tasks', ['# Pay', '## Tasks', '### 1. Rows', '## Verification', '### 1. Look'], ['Rows']],
])('with no task element, the tasks may be %s', (_, body, titles) => {
  expect(pick(read(lines(body)), 'title')).toEqual(titles);
});

test('a task writes its files, and only refers to others', () => {
  const files = ['<files>', 'run.py (new), app/(shop)/[id]/page.tsx', '- src/old.ts (modify) — as src/other.ts does', '</files>'];
  const [first] = tasksOf(read(plan([task('Pay', ...files, '<action>Build it in src/elsewhere.ts</action>')])));
  expect(writtenBy(first)).toEqual({ 'run.py': 'created', 'app/(shop)/[id]/page.tsx': 'planned', 'src/old.ts': 'existing' });
});

test('files_modified counts even where other front matter is not YAML', async () => {
  const text = plan(
    [task('Pay')],
    'files_modified:',
    ...numbered(5, (n) => `  - src/new${n}.ts`),
    'must_haves:',
    '  truth: a: "b\\.c',
  );
  const [finding] = found(await judgeFiles({ ...STATE, [PLAN]: text }), 'story-files');
  expect(finding).toMatchObject({ actual: 5, noSplit: expect.stringContaining('next free number') });
});

test('its documents are the state, its context, and the summaries of the plans before it', () => {
  const text = lines(
    '---',
    'depends_on: ["02-01", 3]',
    '---',
    '@~/.claude/get-shit-done/run.md',
    '@src/cart.ts',
    '@src/gone.ts',
    task('Pay'),
  );
  const beside = ['02-CONTEXT.md', '02-01-PLAN.md', '02-01-SUMMARY.md', '02-03-PLAN.md'].map((name) => `${PHASE}/${name}`);
  const others = Object.fromEntries([...beside, '.planning/STATE.md', 'src/cart.ts'].map((path) => [path, '']));
  expect(read(text, others)).toMatchObject({
    documents: ['.planning/STATE.md', beside[0], 'src/cart.ts', beside[2]],
    awaits: [beside[3]],
  });
});

test.each([
  [`${PHASE}/02-02-rows-PLAN.md`, SUMMARY],
  [`${PHASE}/PLAN.md`, `${PHASE}/SUMMARY.md`],
  [`${PHASE}/plans/PLAN-01.md`, `${PHASE}/plans/SUMMARY-01.md`],
  ['.planning/quick/7-rows/7-PLAN.md', '.planning/quick/7-rows/SUMMARY.md'],
])('%s is finished by %s', (path, summary) => {
  expect(pick(readFound(cart, path), 'status')).toEqual(['open', 'open']);
  expect(pick(readFound(cart, path, { [summary]: '' }), 'status')).toEqual(['done', 'done']);
});

test.each([
  [400, []],
  [401, ['task-lines']],
])('the change that adds the summary is measured: %i lines', async (size, errors) => {
  const base = { ...STATE, [PLAN]: cart, 'src/cart.ts': '' };
  expect(raised(await judgeChange({ base, files: { [SUMMARY]: '# Done\n', 'src/cart.ts': code(size) } }))).toEqual(errors);
});

test('superseding a plan, or moving it to a milestone, raises nothing', async () => {
  const large = (...keys) =>
    plan(
      numbered(8, (n) => task(`Add part ${n}`)),
      ...keys,
    );
  const base = { ...STATE, [PLAN]: large() };
  const moved = { [PLAN]: null, '.planning/milestones/v1.0-phases/02-pay/02-02-PLAN.md': large() };
  for (const files of [{ [PLAN]: large('status: superseded') }, moved])
    expect((await judgeChange({ base, files })).report.findings).toEqual([]);
});

test('a plan needs STATE.md, and boxes that verify it raise nothing', async () => {
  const text =
    cart +
    lines(
      '<verification>',
      numbered(9, (n) => `- [ ] Total ${n} is right`),
      '</verification>',
    );
  expect((await judgeFiles({ ...STATE, [PLAN]: text })).report.findings).toEqual([]);
  expect(raised(await judgeFiles({ [PLAN]: text }))).toEqual(['state-file']);
});

test('its other files are no plans', async () => {
  const names = ['02-02-PLAN-REVIEW.md', '02-PLAN-OUTLINE.md', '02-02-PLAN.pre-bounce.md', '02-02-SUMMARY.md', '02-RESEARCH.md'];
  const { report } = await judgeFiles(Object.fromEntries(names.map((name) => [`${PHASE}/${name}`, cart])));
  expect([report.plans, report.findings]).toEqual([[], []]);
});

test('a plan that a change leaves alone answers for a file that it names, until it is finished', async () => {
  const files = { 'src/cart.ts': code(401) };
  expect(raised(await judgeChange({ base: { ...STATE, [PLAN]: cart }, files }))).toEqual(['task-lines']);
  expect(raised(await judgeChange({ base: { ...STATE, [PLAN]: cart, [SUMMARY]: '# Done\n' }, files }))).toEqual([]);
});

test.each([
  ['Export the orders, e.g. CSV. Then mail them.', '02-02: Export the orders, e.g. CSV'],
  ['Export the orders:', '02-02: Export the orders'],
])('the objective %j gives a short title', (objective, title) => {
  expect(read(lines(`<objective>${objective}</objective>`, task('Pay'))).stories[0].title).toBe(title);
});

test.each(['superseded # by 02-03', "'superseded'", '>-\n  superseded'])('`status: %s` is read as YAML', (status) => {
  expect(pick(read(plan([task('Pay')], `status: ${status}`)), 'isCancelled')).toEqual([true]);
});

test.each([
  ['in one fence', ['## Tasks', '```xml', ...task('Rows'), ...task('Button'), '```']],
  ['run together', ['<tasks><task type="auto">', '<name>Rows</name>', '</task> <task title="Button">', '</task></tasks>']],
  ['without names', ['<task id="1">', 'Rows', '</task>', '<task id="2">', '### Button', 'In blue.', '</task>']],
])('task elements may be %s', (_, body) => {
  expect(pick(read(lines(body)), 'title')).toEqual(['Rows', 'Button']);
});

test('a task may be marked by its `status`', () => {
  const marked = (status) => [`<task type="auto" status="${status}">`, '<name>Pay</name>', '</task>'];
  expect(pick(read(plan(['completed', 'in_progress', 'pending'].map(marked))), 'status')).toEqual([
    'done',
    'in-progress',
    'open',
  ]);
});

test('a summary that is named after the folder of its phase finishes a plan', () => {
  const summary = `${PHASE}/02-pay-02-SUMMARY.md`;
  expect([{}, { [summary]: '' }].map((others) => pick(read(plan([task('Pay')]), others), 'status'))).toEqual([
    ['open'],
    ['done'],
  ]);
});
