import { Dependencies } from '../../src/facts/dependencies.js';
import { judgeChange, raised } from '../support/gate.js';
import { numbers, PLAN, someTasks } from '../support/plans.js';
import { KIRO, OPENSPEC, refusals, rewritten, SPEC_KIT, splitFiles, storySizes, tasksIn, text, TWO } from '../support/splits.js';

const three = ['- [ ] T1 One', '- [ ] T2 Two', '- [ ] T3 Three'];
test.each([
  ['before its tasks', ['## A', 'input_contract.files: [README.md]', '', ...three]],
  ['after its tasks', ['## A', ...three, '', 'input_contract.files: [README.md]']],
  ['as a list', ['## A', '- input_contract:', '  - files: `README.md`', '', ...three]],
  ['on the plan', ['# Cart', 'input_contract.files: [README.md]', '', ...three]],
  [
    'on a box over the tasks',
    ['## A', '- [ ] All of it', '  - input_contract.files: [README.md]', ...three.map((line) => `  ${line}`)],
  ],
])('a contract %s covers every part', async (_, lines) => {
  const { after } = await rewritten(PLAN, text(...lines));
  expect(tasksIn(after).map(({ inputs }) => inputs)).toEqual([['README.md'], ['README.md'], ['README.md']]);
  expect(storySizes(after)).toEqual([2, 1]);
});

const entries = numbers(3).map((n) => `  - { id: T${n}, name: Part ${n}, input_contract: { files: [README.md] } }`);
test.each([
  ['fenced YAML', ['## A', '```yaml', 'tasks:', ...entries, '```']],
  ['bare YAML', ['tasks:', ...entries]],
  ['front matter', ['---', 'epic: 3', 'tasks:', ...entries, '---', '# Cart']],
  [
    'a table',
    [
      '## A',
      '| ID | Task | input_contract.files |',
      '|---|---|---|',
      ...numbers(3).map((n) => `| T${n} | Part ${n} | README.md |`),
    ],
  ],
  [
    'second-level headings',
    ['# Cart', ...numbers(3).flatMap((n) => [`## T${n}: Part ${n}`, '- input_contract.files: [README.md]'])],
  ],
])('tasks in %s stay tasks', async (_, lines) => {
  const { after } = await rewritten(PLAN, text(...lines));
  expect(tasksIn(after).map(({ id }) => id)).toEqual(['T1', 'T2', 'T3']);
  expect(raised(after)).toEqual([]);
});

test.each(['##\u00a0Phase\u00a01:\u00a0Pay', '##\tPhase 1: Pay', '**Phase 1: Pay**\n---'])(
  'the heading %j gets a lettered sibling',
  async (heading) => {
    const { after } = await rewritten(PLAN, text('input_contract.files: [README.md]', '', heading, ...three));
    expect(after.report.plans[0].stories.map(({ title }) => title)).toEqual(['Phase 1: Pay', 'Phase 1b: Pay (part 2 of 2)']);
  },
);

test('only a heading is added', async () => {
  const { plan } = await rewritten(PLAN, text('## Basket', '', ...three, '', 'A note.'));
  expect(plan).toBe(text('## Basket', '', ...three.slice(0, 2), '', '## Basket (part 2 of 2)', '', three[2], '', 'A note.'));
});

test('a byte order mark, mixed line ends and a missing last one survive', async () => {
  const { plan } = await rewritten(PLAN, '\ufeff## A\r\n- [ ] T1 One\n- [ ] T2 Two\r\n- [ ] T3 Three');
  expect(plan).toBe('\ufeff## A\r\n- [ ] T1 One\n- [ ] T2 Two\r\n\r\n## A (part 2 of 2)\r\n- [ ] T3 Three');
});

test.each([
  [[], '## Tasks (part 2 of 2)'],
  [['# Cart'], '## Cart (part 2 of 2)'],
  [['## 3. Pay in 2 steps ##'], '## 3b. Pay in 2 steps (part 2 of 2) ##'],
  [['## **Phase 3.2: Pay**'], '## **Phase 3.2b: Pay (part 2 of 2)**'],
  [['## User Story 2 - Pay'], '## User Story 2b - Pay (part 2 of 2)'],
  [['## Phase 2a: Pay'], '## Phase 2b: Pay (part 2 of 2)'],
  [['## Phase 2c: Pay'], '## Phase 2d: Pay (part 2 of 2)'],
  [['## 阶段 2：支付'], '## 阶段 2b：支付 (part 2 of 2)'],
  [['## 第3阶段：支付'], '## 第3b阶段：支付 (part 2 of 2)'],
  [['## Phase 3A: Pay'], '## Phase 3B: Pay (part 2 of 2)'],
  [['## Phase 7 Polish {#polish}'], '## Phase 7b Polish (part 2 of 2)'],
  [['## Slice 1: B', '- [ ] T9 Nine', '## Slice 2: A'], '## Slice 2b: A (part 2 of 2)'],
  [['## 1 Setup'], '## 1b Setup (part 2 of 2)'],
  ...['Python 3.12: upgrade', '2025-03-04 Release', '3 new endpoints', '3D viewer', 'Phase 1-2: Start', 'S3: uploads'].map(
    (title) => [[`## ${title}`], `## ${title} (part 2 of 2)`],
  ),
  [['## Support OAuth2'], '## Support OAuth2 (part 2 of 2)'],
  [['## Upgrade React 18'], '## Upgrade React 18 (part 2 of 2)'],
  [['## Phase 1b: B', '- [ ] T9 Nine', '## Phase 1: A'], '## Phase 1c: A (part 2 of 2)'],
  [['Phase 1: A', '----------'], '## Phase 1b: A (part 2 of 2)'],
])('%j goes on as %j', async (heading, expected) => {
  expect((await rewritten(PLAN, text(...heading, '', ...three))).plan).toContain(text('', expected, '', three[2]));
});

test('a part repeats what its story, its subheading and its label say', async () => {
  const says = [
    '',
    '**Goal**: A guest can pay.',
    '',
    '**CRITICAL**: blocks all else',
    '',
    '### Code',
    '',
    '> Keep it plain.',
    '',
    '**Server**',
  ];
  const tasks = ['- [ ] T001 A', '- [ ] T002 B', '- [ ] T003 C'];
  const { plan } = await rewritten(
    SPEC_KIT,
    text('## Phase 3: Pay (Priority: P1)', ...says, ...tasks, '', '**Checkpoint**: paid'),
  );
  expect(plan).toContain(
    text(tasks[1], '', '## Phase 3b: Pay (Priority: P1) (part 2 of 2)', ...says, tasks[2], '', '**Checkpoint**: paid'),
  );
});

test.each([
  ['**Server**', '**Client**'],
  ['Server:', 'Then the client, which needs it:'],
  ['<!-- server -->', '<!-- client -->'],
])('a part that opens with a label of its own does not get %j', async (earlier, own) => {
  const { plan } = await rewritten(PLAN, text('## A', '', earlier, three[0], '', own, ...three.slice(1)));
  expect(plan).toContain(text(three[0], '', '## A (part 2 of 2)', '', own, three[1]));
});

test.each(['**Checkpoint**: it runs', '**Checkpoint: it runs**', '---'])('the cut falls after %j', async (end) => {
  const { plan } = await rewritten(PLAN, text('## A', '', three[0], '', end, '', ...three.slice(1)));
  expect(plan).toContain(text(three[0], '', end, '', '## A (part 2 of 2)', '', three[1]));
});

test('a part that is split again is counted in the labels of all', async () => {
  const part = (title, first, count) => [`## ${title}`, ...someTasks(count, first)];
  const { after } = await rewritten(
    PLAN,
    text(...part('1. A', 1, 1), ...part('1b. A (part 2 of 3)', 2, 3), ...part('1c. A (part 3 of 3)', 5, 1)),
  );
  expect(after.report.plans[0].stories.map(({ title }) => title)).toEqual([
    '1. A',
    '1b. A (part 2 of 4)',
    '1d. A (part 3 of 4)',
    '1c. A (part 4 of 4)',
  ]);
});

test('parts that are split at once are counted together, and apart from a namesake', async () => {
  const part = (title, first, count) => [`## ${title}`, ...someTasks(count, first)];
  const plan = text(...part('A', 1, 3), ...part('A (part 2 of 2)', 4, 3), ...part('A', 7, 1), ...part('A (part 2 of 2)', 8, 1));
  expect((await rewritten(PLAN, plan)).after.report.plans[0].stories.map(({ title }) => title)).toEqual([
    ...['A', 'A (part 2 of 4)', 'A (part 3 of 4)', 'A (part 4 of 4)'],
    ...['A', 'A (part 2 of 2)'],
  ]);
});

test('a fold is closed before the next part opens it again', async () => {
  const { plan } = await rewritten(PLAN, text('## A', '', '<details>', '', ...three, '', '</details>'));
  expect(plan).toContain(text(three[1], '', '</details>', '', '## A (part 2 of 2)', '', '<details>', '', three[2]));
});

test('what waits for a story by its number waits for all its parts', async () => {
  const children = numbers(3).map((n) => `  - [ ] 1.${n} Build part ${n}`);
  const { after } = await rewritten(KIRO, text('- [ ] 1. Pay', ...children, '- [ ] 2. Mail', '  - Depends on: 1'));
  const [plan] = after.facts.plans;
  expect(new Dependencies(plan).of(plan.stories[2].tasks[0]).map(({ id }) => id)).toEqual(['1.1', '1.2', '1.3']);
});

test('OpenSpec: no id, version or reference changes', async () => {
  const first = ['## 1. Pay', '- [ ] 1.1 A', '- [ ] 1.2 B'];
  const rest = ['- [x] 1.3 Refund', '## 2. Mail', '- [ ] 2.1 Bump pydantic from 1.3 to 2.1, after task 1.3'];
  const { plan } = await rewritten(OPENSPEC, text(...first, ...rest));
  expect(plan).toBe(text(...first, '', '## 1b. Pay (part 2 of 2)', ...rest));
  expect(
    raised(await judgeChange({ base: { [OPENSPEC]: text(...first, ...rest) }, files: { [OPENSPEC]: plan }, ...TWO })),
  ).toEqual([]);
});

test('Kiro: a lettered parent has the details of the first, and is ticked if its children are', async () => {
  const first = ['- [ ] 1. Pay', '  - _Requirements: 1.3, 2_', '  - [ ] 1.1 A', '  - [ ] 1.2 B'];
  const rest = ['  - [x] 1.3 Refund', '- [ ] 2. Mail', '  - _Depends: 1.3_'];
  const { plan } = await rewritten(KIRO, text(...first, ...rest));
  expect(plan).toBe(text(...first, '- [x] 1b. Pay (part 2 of 2)', first[1], ...rest));
});

test.each([
  [
    'a list inside other YAML',
    [
      '```yaml',
      'stories:',
      '  - title: A',
      '    tasks:',
      ...numbers(3).map((n) => `      - { id: T${n}, input_contract: { files: [] } }`),
      '```',
    ],
  ],
  ['would be alone in its story', ['## A', ...numbers(3).flatMap((n) => [`- [ ] T${n} Part`, '  - [ ] Step'])]],
  [
    'uses aliases',
    ['tasks:', ...numbers(3).flatMap((n) => [`  - id: T${n}`, `    input_contract: ${n === 1 ? '&c { files: [] }' : '*c'}`])],
  ],
  ['lies inside another task', ['## A', '- [ ] T1 One', '- [ ] T2 Two', '  - [ ] T3 Three', '  - [ ] T4 Four']],
  ['26 parts', ['## A', ...someTasks(53)]],
])('where there is no split, the finding says why: %s', async (reason, lines) => {
  expect(await refusals(PLAN, text(...lines))).toEqual([expect.stringContaining(reason)]);
});

test('a story that cannot be split does not hold up the others', async () => {
  const stuck = numbers(3).flatMap((n) => [`- [ ] T${n} Part`, '  - [ ] Step']);
  const { after } = await splitFiles({ [PLAN]: text('## A', ...stuck, '## B', ...someTasks(3, 4)) }, TWO);
  expect(storySizes(after)).toEqual([3, 2, 1]);
});

test('a split that would be read differently is not offered', async () => {
  const plan = text('## Notes', '- [ ] T1 One', '- [ ] Two', '- [ ] Three', '## More', '- [ ] T2 Four');
  expect(await refusals(PLAN, plan)).toEqual([expect.stringContaining('would not read back')]);
});

test.each(['Go port', 'C# port'])('the underline of %j is not repeated as a note', async (name) => {
  const { plan } = await rewritten(
    PLAN,
    text('input_contract.files: [README.md]', '', `Phase 1: ${name}`, '-------', '', ...three),
  );
  expect(plan.match(/^-+$/gm)).toHaveLength(1);
});
