// What a prompt says besides the task, and what `resume` does with no plan named.
import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { lines } from '../plans/reading.js';
import { CONFIG, PLAN, planOf, STATE, story, storySection, SURROUNDINGS, task } from '../support/plans.js';
import { runCli } from '../support/runner.js';
import { expectRefusal, folder } from './support.js';

const resume = async (files, ...args) => (await runCli(folder(files), ['resume', ...args])).stdout;
const under = (heading, prompt) => prompt.split(`\n## ${heading}\n\n`)[1]?.split('\n\n## ')[0];
const empty = (paths) => Object.fromEntries(paths.map((path) => [path, '# Notes\n']));

const SPEC_KIT = 'specs/001-pay/tasks.md';
const bmadStory = (...rest) =>
  lines('# Story 1.2: Pay', '## Story', 'As a guest, I can pay.', rest, '## Tasks', '- [ ] Task 1: Pay');

test.each([
  [SPEC_KIT, '- [ ] T001 Pay', ['specs/001-pay/contracts/api.yaml', 'specs/001-pay/spec.md', '.specify/memory/constitution.md']],
  ['openspec/changes/pay/tasks.md', '- [ ] 1.1 Pay', ['openspec/changes/pay/specs/billing/spec.md', 'openspec/project.md']],
  ['shop/.kiro/specs/pay/tasks.md', '- [ ] 1. Pay', ['shop/.kiro/specs/pay/design.md', 'shop/.kiro/steering/tech.md']],
  ['conductor/tracks/pay/plan.md', '- [ ] Task: Pay', ['conductor/tracks/pay/spec.md', 'conductor/tech-stack.md']],
  [PLAN, task(1, { reads: [] }), ['.specs/features/cart/spec.md', '.specs/features/cart/design.md']],
  ['docs/stories/1.2.story.md', bmadStory(), ['docs/stories/1.2.story.md', 'docs/architecture/coding-standards.md']],
])('%s comes with what its framework gives an agent', async (path, text, documents) => {
  const others = { 'shop/.kiro/steering/rare.md': '---\ninclusion: manual\n---\n', 'openspec/specs/cart/spec.md': '# Cart\n' };
  const prompt = await resume({ ...empty(documents), ...others, [path]: `${text}\n` }, path);
  expect(under('Read first', prompt)).toBe(documents.map((each) => `- \`${each}\``).join('\n'));
});

test("a project's rules do not stand in for a contract", async () => {
  const dir = folder({ '.kiro/specs/pay/tasks.md': '- [ ] 1. Pay\n', '.kiro/steering/tech.md': '# Tech\n' });
  expect((await runCli(dir, ['check', '--all'])).stdout).toContain('input-contract');
});

test('a phase gives its goal and its checkpoint, and names the unfinished phase that blocks it', async () => {
  const text = lines(
    '## Phase 1: Foundational (Blocking Prerequisites)',
    '- [ ] T001 Add the schema',
    '## Phase 2: Browse',
    '- [ ] T002 Add the list',
    '## Phase 3: Pay',
    '**Goal**: A guest can pay.',
    '### Implementation',
    '- [ ] T003 Add the form',
    '- [ ] T004 Charge the card',
    '',
    '**Checkpoint**: One item is bought.',
  );
  const prompt = await resume({ [SPEC_KIT]: text }, SPEC_KIT, 'T004');
  expect(under('The story', prompt)).toBe('```markdown\n**Goal**: A guest can pay.\n\n**Checkpoint**: One item is bought.\n```');
  expect(under('Not ready', prompt).split('\n')).toEqual([
    '- "Phase 1: Foundational (Blocking Prerequisites)" comes first, and is not finished: T001.',
    '- Earlier in its story, and not finished: T003.',
  ]);
});

test('a part of a split story waits for the part before, in its own file or another', async () => {
  const parts = story('Cart', [task(1)]) + story('Pay', [task(2)]) + story('Pay (part 2 of 2)', [task(3)]);
  expect(under('Not ready', await resume({ [PLAN]: parts }, PLAN, 'T3'))).toBe('- "Pay" comes first, and is not finished: T2.');

  const [first, second] = ['a', 'b'].map((letter) => `docs/stories/1.2${letter}.story.md`);
  const files = { [first]: bmadStory(), [second]: bmadStory('## Dev Notes', `[Source: ${first}]`) };
  expect(under('Not ready', await resume(files, second))).toContain(first);
  expect(await resume({ ...files, [first]: bmadStory().replace('[ ]', '[x]') }, second)).not.toContain('Not ready');
});

test('a story file gives its story, and its criteria with their sub-items', async () => {
  const criteria = '1. Every card is taken, except:\n   - an expired one\n2. A receipt is sent.';
  const path = 'docs/stories/1.2.story.md';
  const prompt = await resume({ [path]: bmadStory('## Acceptance Criteria', criteria).replaceAll('\n', '\r\n') }, path);
  expect(under('The story', prompt)).toContain('As a guest, I can pay.');
  expect(under("The story's acceptance criteria", prompt)).toBe(`\`\`\`markdown\n${criteria}\n\`\`\``);
});

test.each([
  ['[P] [US1] Add the form', 'T1: Add the form'],
  ['— IN PROGRESS: completed step 1, resume from step 2', 'T1'],
  [
    'Add total(year: int, month: int) to the order; it sums every line of that month, less tax',
    'T1: Add total(year: int, month: int) to the order',
  ],
  [`Add ${'many '.repeat(30)}words`, `T1: Add${' many'.repeat(13)}…`],
])('the title %j is short', async (title, expected) => {
  expect(/^# \w+ (.*)/.exec(await resume({ [PLAN]: planOf([task(1, { title })]) }, PLAN))[1]).toBe(expected);
});

describe('with no argument', () => {
  const started = planOf([
    task(1, { done: true }),
    task(2, { title: 'Add totals — IN PROGRESS: completed sums, resume from tax' }),
  ]);

  test('it takes the task in progress of the plan that was edited last, and names the others', async () => {
    const dir = folder({ 'a/tasks.md': started, 'b/tasks.md': started, 'c/tasks.md': planOf([task(1)]) });
    utimesSync(join(dir, 'a/tasks.md'), 0, 0);
    const { stdout } = await runCli(join(dir), ['resume']);
    expect(stdout).toMatch(/^# Resume T2: Add totals\n\n.*`b\/tasks\.md`/);
    expect(under('Left in progress in other plans', stdout)).toBe('- `a/tasks.md`: 1 of 2 done; in progress is T2: Add totals\n');
  });

  test('else it lists the plans with open work, but none that is archived or excluded', async () => {
    const files = {
      [PLAN]: planOf([task(1, { done: true }), task(2)]),
      'done/tasks.md': planOf([task(1, { done: true })]),
      'openspec/changes/archive/2026-01-01-pay/tasks.md': started,
      'old/tasks.md': started,
      [CONFIG]: 'plans:\n  exclude: [old/**]\n',
    };
    expect((await resume(files)).match(/^- .*/gm)).toEqual([`- \`${PLAN}\`: 1 of 2 done; next is T2: Build part 2`]);
  });

  test('or says that there is none', async () => {
    expect(await resume({ 'README.md': '# Shop\n' })).toMatch(/nothing to resume/);
  });

  test('a broken configuration is named', async () => {
    expectRefusal(await runCli(folder({ [CONFIG]: 'limits: [' }), ['resume']), /context-gate\.yml:1/);
  });
});

describe('with a state file', () => {
  const RUN = '.hseos/runs/epic-delivery/spring.yaml';

  test("it resumes the epic's phase, with that epic's open plans", async () => {
    const ofEpic = (epic) => `epic: ${epic}\n\n${planOf([task(1)])}`;
    const state = 'epic_id: 3\ncurrent_phase: implementation\nphases_completed: [plan]\n';
    const prompt = await resume({ [RUN]: state, 'a/tasks.md': ofEpic(3), 'b/tasks.md': ofEpic(4) }, RUN);
    expect(prompt).toMatch(
      /^# Resume the implementation phase of epic 3\n[^]*completed: plan\.[^]*`current_phase` to `validation`/,
    );
    expect(prompt.match(/(?<=^- `)[^`]+/gm)).toEqual(['a/tasks.md']);
  });

  test('a completed run has nothing to resume', async () => {
    expect(await resume({ [RUN]: 'status: completed\n' }, RUN)).toMatch(/nothing to resume/);
  });

  test('a sprint status gives its open stories', async () => {
    const files = {
      'docs/sprint-status.yaml': '1-2-pay: draft\n',
      'docs/stories/1.2.story.md': bmadStory(),
      [PLAN]: planOf([task(1)]),
    };
    expect((await resume(files, 'docs/sprint-status.yaml')).match(/(?<=^- `)[^`]+/gm)).toEqual(['docs/stories/1.2.story.md']);
  });

  test('a broken one, or a task with it, is refused', async () => {
    expectRefusal(await runCli(folder({ [STATE]: '- a list\n' }), ['resume', STATE]), /not a YAML mapping/);
    expectRefusal(await runCli(folder(SURROUNDINGS), ['resume', STATE, 'T1']), /is a state file/);
  });
});

describe('a story with criteria in several places', () => {
  const PART = (letter) => `docs/stories/1.2${letter}.story.md`;
  const quoted = (...each) => ['```markdown', ...each, '```'].join('\n');

  test('a part gets those that its task cites from the other parts', async () => {
    const part = (letter, criteria, box) =>
      lines(`# Story 1.2${letter}: Pay`, '## Acceptance Criteria', criteria, '## Tasks', box);
    const files = {
      [PART('a')]: part('a', 'The criteria are in story 1.2b.', ['- [ ] Task 1: Charge (AC: 2)', '- [ ] Task 3: Log']),
      [PART('b')]: part('b', ['1. Mailed', '2. Paid', '   - by card', '3. Fast'], '- [x] Task 2: Test (AC: all)'),
    };
    expect(under(`Its criteria that are in \`${PART('b')}\``, await resume(files, PART('a')))).toBe(
      quoted('2. Paid', '   - by card'),
    );
    expect(under("The story's acceptance criteria", await resume(files, PART('a'), '3'))).toBe(`- In \`${PART('b')}\``);
  });

  test("a task gets the whole story's, and those of its own section", async () => {
    const files = {
      [PART('')]: lines(
        '# Story 1.2: Shop',
        '## Acceptance Criteria',
        '1. Safe',
        storySection('Cart', 1),
        storySection('Pay', 2),
      ),
    };
    expect(under("The story's acceptance criteria", await resume(files, PART(''), '2'))).toBe(
      quoted('1. Safe', '', '1. Pay works'),
    );
  });

  test("and after a split still gets its section's, and no other's", async () => {
    const dir = folder({
      [PART('')]: lines('# Story 1.2: Shop', storySection('Cart', 1), storySection('Pay', 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12)),
    });
    await runCli(dir, ['split', PART(''), '--write']);
    const { stdout } = await runCli(dir, ['resume', PART('a'), '2']);
    expect(stdout.match(/^1\. .*/gm)).toEqual(['1. Pay works']);
  });
});

describe('which task is next', () => {
  const firstLine = async (...args) => (await resume(...args)).split('\n', 1)[0];

  test.each([
    [' ', ' ', [], '# Start task 1: Sessions'],
    [' ', 'x', [], '# Start task 1: Sessions'],
    [' ', ' ', ['1'], '# Start task 1: Sessions'],
    ['x', ' ', ['1'], '# Start task 1.1: Write a property test'],
  ])("an item's own work [%s] comes before its test [%s] (%j)", async (own, test, id, heading) => {
    const path = '.kiro/specs/pay/tasks.md';
    const plan = lines(`- [${own}] 1. Sessions`, '  - Create `src/store.ts`', `- [${test}] 1.1 Write a property test`);
    expect(await firstLine({ [path]: plan }, path, ...id)).toBe(heading);
  });

  test('not one whose status puts it off', async () => {
    const rows = ['Deferred', 'Cancelled', 'Pending'].map((status, n) => `| T${n + 1} | Part ${n + 1} | ${status} |`);
    const files = { 'tasks.md': lines('| ID | Task | Status |', '|--|--|--|', rows) };
    expect(await firstLine(files, 'tasks.md')).toBe('# Start T3: Part 3');
    expect(under('Not ready', await resume(files, 'tasks.md', 'T1'))).toBe('- Its status is Deferred.');
  });

  test('a cancelled one holds up nothing, and a mark may say so too', async () => {
    const plan = lines(
      '- [DEFERRED] T001 Rows',
      '- [ ] T002 Cells',
      '  - Status: Cancelled',
      '- [ ] T003 Files (depends on T002)',
    );
    expect(await firstLine({ [SPEC_KIT]: plan }, SPEC_KIT)).toBe('# Start T003: Files (depends on T002)');
  });

  test.each(['3', '3b'])('%s names the open part of a split story', async (id) => {
    const plan = lines('## Phase 3: Pay', '- [x] T011 Charge', '## Phase 3b: Pay (part 2 of 2)', '- [ ] T012 Refund');
    expect(await firstLine({ [SPEC_KIT]: plan }, SPEC_KIT, id)).toBe('# Start T012: Refund');
  });

  test('the parts of a story are listed in order, whichever was edited last', async () => {
    const [first, second] = ['a', 'b'].map((letter) => `docs/stories/1.2${letter}.story.md`);
    const dir = folder({ [first]: bmadStory(), [second]: bmadStory() });
    utimesSync(join(dir, first), 1, 1);
    expect((await runCli(dir, ['resume'])).stdout.match(/docs\S+md/g)).toEqual([first, second]);
  });
});
