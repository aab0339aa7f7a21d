import { found, judgeChange, raised } from '../support/gate.js';
import { numbers, PLAN, planOf, someTasks, SURROUNDINGS, task } from '../support/plans.js';
import { sizeFindings, splitFiles, storySizes, tasksIn } from '../support/splits.js';

const KIRO = '.kiro/specs/cart/tasks.md';
const OPENSPEC = 'openspec/changes/cart/tasks.md';
const STORY = 'docs/stories/1.4.story.md';
const TWO = { overrides: { limits: { tasks: 2 } } };

const text = (...lines) => `${lines.join('\n')}\n`;

async function rewritten(path, plan, options = TWO, more = {}) {
  const result = await splitFiles({ ...SURROUNDINGS, ...more, [path]: plan }, options);
  expect(sizeFindings(result.before)).not.toEqual([]);
  expect(sizeFindings(result.after).map(({ help }) => help)).toEqual([]);
  return { ...result, plan: result.written[path] };
}

describe('sections', () => {
  test('only a heading is added, titled from its tasks', async () => {
    const { plan } = await rewritten(
      PLAN,
      text('## Basket', '- [x] T1 One', '- [ ] T2 Two', '- [ ] T3 Show the totals in `src/ui/totals.ts`', '', 'A note.'),
    );
    expect(plan).toBe(
      text(
        '## Basket',
        '- [x] T1 One',
        '- [ ] T2 Two',
        '',
        '## Basket, part 2: Show the totals',
        '',
        '- [ ] T3 Show the totals in `src/ui/totals.ts`',
        '',
        'A note.',
      ),
    );
  });

  test('a byte order mark, mixed line ends and a missing last one survive', async () => {
    const { plan } = await rewritten(PLAN, '\ufeff## A\r\n- [ ] T1 One\n- [ ] T2 Two\r\n- [ ] T3 Three');
    expect(plan).toBe('\ufeff## A\r\n- [ ] T1 One\n- [ ] T2 Two\r\n\r\n## A, part 2: Three\r\n\r\n- [ ] T3 Three');
  });

  test.each([
    ['a plan with no heading', ['- [ ] T1 One', '- [ ] T2 Two', '- [ ] T3 Three'], '## Part 2: Three'],
    [
      'a label above the first task',
      ['## A', '- [ ] T1 One', '- [ ] T2 Two', '', '**Frontend**', '- [ ] T3 Three'],
      'Three\n\n**Frontend**\n- [ ] T3',
    ],
    [
      'a number that is taken',
      ['## Phase 1: A', '- [ ] T1 One', '- [ ] T2 Two', '- [ ] T3 Three', '## Phase 1b: B', '- [ ] T4 Four'],
      '## Phase 1c: A — Three',
    ],
  ])('the new heading suits %s', async (_, lines, expected) => {
    expect((await rewritten(PLAN, text(...lines))).plan).toContain(expected);
  });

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

  test('a Spec Kit phase keeps its subheading on both sides of the cut', async () => {
    const { plan } = await rewritten(
      'specs/001-cart/tasks.md',
      text('## Phase 3: Pay (Priority: P1)', '', '### Code', '', '- [ ] T001 A', '- [ ] T002 B', '- [ ] T003 Charge'),
    );
    expect(plan).toContain(text('- [ ] T002 B', '', '## Phase 3b: Pay — Charge', '', '### Code', '', '- [ ] T003 Charge'));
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
});

describe('numbered ids', () => {
  test('OpenSpec: later groups move up, and references follow', async () => {
    const { plan } = await rewritten(
      OPENSPEC,
      text(
        '## 1. Pay',
        '- [ ] 1.1 A',
        '- [ ] 1.2 B',
        '- [x] 1.3 Refund',
        '  - [x] 1.3.1 Step',
        '- [ ] 1.4 D',
        '## 2. Mail',
        '- [ ] 2.1 Send in 1.3 s, after 1.3 and task 1.4',
        '## 9. Last',
        '- [ ] 9.1 Needs version 2.1',
        '',
        'Task 2.1 comes last.',
      ),
    );
    expect(plan).toBe(
      text(
        '## 1. Pay',
        '- [ ] 1.1 A',
        '- [ ] 1.2 B',
        '',
        '## 2. Pay: Refund',
        '',
        '- [x] 2.1 Refund',
        '  - [x] 2.1.1 Step',
        '- [ ] 2.2 D',
        '## 3. Mail',
        '- [ ] 3.1 Send in 1.3 s, after 2.1 and task 2.2',
        '## 9. Last',
        '- [ ] 9.1 Needs version 2.1',
        '',
        'Task 3.1 comes last.',
      ),
    );
  });

  test('Kiro: a new parent takes the later children, and requirements keep their numbers', async () => {
    const { plan } = await rewritten(
      KIRO,
      text(
        '- [ ] 1. Pay',
        '- [ ] 1.1 A',
        '- [ ] 1.2 B',
        '- [x] 1.3 Refund',
        '  - _Requirements: 1.3, 2_',
        '- [ ] 2. Check',
        '  - _Depends: 1.3_',
      ),
    );
    expect(plan).toBe(
      text(
        '- [ ] 1. Pay',
        '- [ ] 1.1 A',
        '- [ ] 1.2 B',
        '- [x] 2. Pay: Refund',
        '- [x] 2.1 Refund',
        '  - _Requirements: 1.3, 2_',
        '- [ ] 3. Check',
        '  - _Depends: 2.1_',
      ),
    );
  });

  test('dependencies listed under a contract follow', async () => {
    const contract = (id) => ['  - input_contract:', '    - dependencies:', `      - ${id}`, '    - data: schema 2.1'];
    const { plan } = await rewritten(
      OPENSPEC,
      text('## 1. A', '- [ ] 1.1 A', '- [ ] 1.2 B', '- [ ] 1.3 C', '## 2. B', '- [ ] 2.1 D', '- [ ] 2.2 E', ...contract('2.1')),
    );
    expect(plan).toContain(text('- [ ] 3.2 E', ...contract('3.1')));
  });

  test('the change that applies a renumbering brings no new finding', async () => {
    const old = text('## 1. A', '- [ ] 1.1 A', '- [ ] 1.2 B', '- [ ] 1.3 C', '## 2. B', '- [ ] 2.1 Check task 1.3 (~500 lines)');
    const { written } = await splitFiles({ [OPENSPEC]: old }, TWO);
    const change = await judgeChange({ base: { [OPENSPEC]: old }, files: written, ...TWO });
    expect(written[OPENSPEC]).toContain('3.1 Check task 2.1');
    expect([found(change, 'task-lines').length, raised(change)]).toEqual([1, []]);
  });

  test('Kiro: childless items get a parent', async () => {
    const { plan } = await rewritten(KIRO, text('- [ ] 1. A', '- [ ] 2. B', '- [ ] 3. Refund', '- [ ] 4. Mail, after task 3'));
    expect(plan).toBe(text('- [ ] 1. A', '- [ ] 2. B', '- [ ] 3. Refund', '- [ ] 3.1 Refund', '- [ ] 3.2 Mail, after task 3.1'));
  });
});

describe('story files', () => {
  const storyOf = (number) =>
    text(
      `# Story ${number}: Pay`,
      'Status: draft',
      '## Tasks',
      ...['Charge', 'Refund', 'Mail'].map((name, at) => `- [ ] Task ${at + 1}: ${name}`),
      '## References',
      '- [Source: README.md]',
    );

  test.each([
    ['1.4', STORY, 'docs/stories/1.4b.story.md'],
    ['3.5.8', 'docs/stories/3-5-8-pay.md', 'docs/stories/3-5-8b-pay.md'],
    ['3.2', 'docs/stories/3-2-404-page.md', 'docs/stories/3-2b-404-page.md'],
    ['1.4', 'docs/stories/1-4-2fa.md', 'docs/stories/1-4b-2fa.md'],
    ['1.4a', 'docs/stories/1.4a.story.md', 'docs/stories/1.4ab.story.md'],
    ['1.4', 'docs/stories/pay.md', 'docs/stories/pay-b.md'],
  ])('story %s in %s goes on in %s', async (number, path, second) => {
    const { written } = await rewritten(path, storyOf(number));
    expect(written[path]).toBeUndefined();
    expect(written[second]).toBe(
      text(
        `# Story ${number}b: Pay (part 2: Mail)`,
        'Status: draft',
        '## Tasks',
        '- [ ] Task 3: Mail',
        '## References',
        '- [Source: README.md]',
      ),
    );
  });

  test('a name that is taken is passed over', async () => {
    const { written } = await rewritten(STORY, storyOf('1.4'), TWO, { 'docs/stories/1.4a.story.md': 'Mine.\n' });
    expect(
      Object.keys(written)
        .filter((path) => path.includes('stories'))
        .sort(),
    ).toEqual(['a', 'b', 'c'].map((letter) => `docs/stories/1.4${letter}.story.md`));
    expect(written['docs/stories/1.4a.story.md']).toBe('Mine.\n');
  });

  test('the sprint status follows', async () => {
    const status = (...entries) => text('development_status:', '  epic-1: in-progress', ...entries, '  1-40-other: backlog');
    const { written } = await rewritten(STORY, storyOf('1.4'), TWO, {
      'docs/sprint-status.yaml': status('  1-4-pay: drafted # soon'),
    });
    expect(written['docs/sprint-status.yaml']).toBe(status('  1-4a-pay: drafted # soon', '  1-4b-pay: drafted # soon'));
  });

  test.each([
    [
      'development_status: { 1-3-a: done, 1-4-pay: drafted }',
      'development_status: { 1-3-a: done, 1-4a-pay: drafted, 1-4b-pay: drafted }',
    ],
    ['- id: 1-4-pay\n  file: 1.4.story.md', '- id: 1-4a-pay\n  file: 1.4a.story.md\n- id: 1-4b-pay\n  file: 1.4b.story.md'],
    ['x:\n  1-4: a\ny:\n  1-4: b', 'x:\n  1-4a: a\n  1-4b: a\ny:\n  1-4a: b\n  1-4b: b'],
  ])('so does the sprint status %j', async (before, after) => {
    const { written } = await rewritten(STORY, storyOf('1.4'), TWO, { 'docs/sprint-status.yaml': text(before) });
    expect(written['docs/sprint-status.yaml']).toBe(text(after));
  });

  test('each sibling has its own id in the front matter', async () => {
    const { written } = await rewritten(STORY, text('---', 'story_key: 1-4-pay', '---') + storyOf('1.4'));
    expect(written['docs/stories/1.4b.story.md']).toMatch(/^---\nstory_key: 1-4b-pay\n/);
  });

  test('a File List on one line is divided too', async () => {
    const files = numbers(6).map((n) => `src/f${n}.ts`);
    const { after } = await rewritten(
      STORY,
      storyOf('1.4') + text('## File List', `Created: ${files.map((file) => `\`${file}\``).join(', ')}`),
      {},
    );
    expect(after.report.plans.flatMap(({ stories }) => stories[0].creates).sort()).toEqual(files);
  });

  test('files that one task speaks of go to the others once it is full', async () => {
    const files = numbers(9).map((n) => `- src/v${n}/charge.ts`);
    const { after } = await rewritten(STORY, storyOf('1.4') + text('## File List', ...files), {});
    expect(after.report.plans.map(({ stories }) => stories[0].creates.length)).toEqual([4, 3, 2]);
  });

  test('a File List is divided, each file to the task that speaks of it', async () => {
    const files = ['charge', 'refund', 'mail'].flatMap((name) => [`src/${name}.ts`, `src/${name}.test.ts`]);
    const { after } = await rewritten(
      STORY,
      storyOf('1.4') + text('## File List', ...files.map((file) => `- ${file} (new)`)),
      {},
    );
    expect(after.report.plans.map(({ stories }) => stories[0].creates)).toEqual([files.slice(0, 4), files.slice(4)]);
  });
});

describe('one large task', () => {
  const files = numbers(6).map((n) => `src/f${n}.ts`);
  const listed = files.join(', ');

  test.each([
    ['a one-line contract', PLAN, planOf([task(1, { writes: files })])],
    [
      'a list with remarks',
      PLAN,
      planOf([
        task(1, { more: ['output_contract.files:', ...files.map((file) => `  - \`${file}\` — about ${file}`)] }),
      ]).replaceAll('-   -', '  -'),
    ],
    ['files named in its text', PLAN, planOf([task(1, { title: `Create ${listed}` })])],
    [
      'a heading',
      PLAN,
      text('## A', '### T1: Build', '- input_contract.files: [README.md]', `- output_contract.files: [${listed}]`),
    ],
    [
      'YAML',
      PLAN,
      text(
        'tasks:',
        '  - id: T1',
        '    input_contract: { files: [README.md] }',
        '    output_contract:',
        '      files:',
        ...files.map((file) => `        - ${file}`),
      ),
    ],
    ['OpenSpec', OPENSPEC, text('## 1. A', `- [ ] 1.1 Create ${listed}`)],
    ['Kiro', KIRO, text(`- [ ] 1. Create ${listed}`, '  - _Requirements: 1.1_')],
    [
      'a story file',
      STORY,
      text(
        '# Story 1.4: Pay',
        'Status: draft',
        '## Tasks',
        `- [ ] Task 1: Create ${listed}`,
        '## References',
        '- [Source: README.md]',
      ),
    ],
  ])('with %s becomes siblings that each have a contract', async (_, path, plan) => {
    const { after, written } = await rewritten(path, plan, {});
    expect(tasksIn(after).map(({ outputs }) => outputs)).toEqual([files.slice(0, 3), files.slice(3)]);
    expect(tasksIn(after).map(({ inputsFrom }) => inputsFrom)).toEqual(['input_contract', 'input_contract']);
    expect([raised(after), raised(after, 'warning')]).toEqual([[], []]);
    expect(
      Object.values(written)
        .join('')
        .match(/about src/g),
    ).toEqual(plan.match(/about src/g));
  });

  test.each([
    ['Build it (~500 lines)', [], [167, 167, 167]],
    ['Build it', ['estimated_lines: 300'], [150, 150]],
    ['Build it', ['Estimated scope: Large'], [undefined, undefined]],
  ])('the estimate of %j %j is divided with its files', async (title, more, estimates) => {
    const { after } = await rewritten(PLAN, planOf([task(1, { title, more, writes: files.slice(0, 3) })]), {});
    expect(tasksIn(after).map(({ estimate }) => estimate)).toEqual(estimates);
    expect(tasksIn(after).flatMap(({ outputs }) => outputs)).toEqual(files.slice(0, 3));
  });

  test.each([
    [OPENSPEC, ['## 1. A', '- [ ] 1.1 Edit pay.ts and tax.ts (~300 lines)', '- [ ] 1.2 Mail'], ['1.1', '1.2', '1.3']],
    [KIRO, ['- [ ] 1. Edit pay.ts and tax.ts (~300 lines)', '- [ ] 2. Mail'], ['1', '2', '3']],
  ])('in %s the siblings get plain numbers', async (path, lines, ids) => {
    const { after } = await rewritten(path, text(...lines), {}, { 'pay.ts': '', 'tax.ts': '' });
    expect(tasksIn(after).map(({ id }) => id)).toEqual(ids);
  });

  test('the split of its story does not claim to mend a task that cannot be divided', async () => {
    const { before } = await splitFiles({
      ...SURROUNDINGS,
      [PLAN]: planOf([task(1, { title: 'Build (~300 lines)' }), ...someTasks(6, 2)]),
    });
    expect(found(before, 'story-tasks')[0].help).toContain('--write');
    expect(found(before, 'task-lines')[0].help).toContain('No split is offered: `T1` needs to become 2 tasks');
  });

  test('a sibling gets the whole contract, waits for the task before it, and takes the steps about its files', async () => {
    const shared = [
      '  - input_contract:',
      '    - files: README.md',
      '    - data: the order schema',
      '  - Constraints: no new packages',
    ];
    const steps = files.map((file) => `  - [ ] Create ${file}`);
    const { plan, after } = await rewritten(PLAN, text('## A', '- [ ] T1 Build', ...shared, ...steps), {});
    const outputs = (from) =>
      `  - output_contract.files: [${files
        .slice(from, from + 3)
        .map((file) => `\`${file}\``)
        .join(', ')}]`;
    expect(plan).toContain(text('- [ ] T1 Build', ...shared, ...steps.slice(0, 3), outputs(0)));
    expect(plan).toContain(
      text('- [ ] T1b Continue T1 with f4.ts, f5.ts, f6.ts', ...shared, outputs(3), '  - Depends on: T1', ...steps.slice(3)),
    );
    expect(storySizes(after)).toEqual([1, 1]);
  });

  test('it is divided in the same edit as the story split that this calls for', async () => {
    const { after } = await rewritten(
      PLAN,
      planOf([task(1, { title: 'Build (~300 lines)', writes: files.slice(0, 2) }), ...someTasks(5, 2)]),
      {},
    );
    expect(storySizes(after)).toEqual([4, 3]);
  });
});

test.each([
  ['names 1 output to divide', planOf([task(1, { title: 'Build (~500 lines)', writes: ['src/a.ts'] })])],
  [
    'a list inside other YAML',
    text(
      '```yaml',
      'stories:',
      '  - title: A',
      '    tasks:',
      ...numbers(3).map((n) => `      - { id: T${n}, input_contract: { files: [] } }`),
      '```',
    ),
  ],
  ['would be alone in its story', text('## A', ...numbers(3).flatMap((n) => [`- [ ] T${n} Part`, '  - [ ] Step']))],
  ['covers several tasks', text('## A', 'output_contract.files: [a/1.ts, a/2.ts, a/3.ts, a/4.ts, a/5.ts]', '', ...someTasks(3))],
  [
    'uses aliases',
    text('tasks:', ...numbers(3).flatMap((n) => [`  - id: T${n}`, `    input_contract: ${n === 1 ? '&c { files: [] }' : '*c'}`])),
  ],
  ['have no ids', text('## A', '- [ ] T1 One', '- [ ] Two', '- [ ] Three')],
])('where there is no split, the help says why: %s', async (reason, plan) => {
  const { before } = await splitFiles({ ...SURROUNDINGS, [PLAN]: plan }, TWO);
  expect(before.report.splits).toEqual([]);
  expect([...found(before, 'story-tasks'), ...found(before, 'task-lines')].map(({ help }) => help)).toEqual([
    expect.stringContaining(reason),
  ]);
});

test('a story that cannot be split does not hold up the others', async () => {
  const { after } = await splitFiles(
    { ...SURROUNDINGS, [PLAN]: text('## A', '- [ ] T1 One', '- [ ] Two', '- [ ] Three', '## B', ...someTasks(3, 4)) },
    TWO,
  );
  expect(storySizes(after)).toEqual([3, 2, 1]);
});
