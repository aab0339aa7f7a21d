import { raised } from '../support/gate.js';
import { numbers, storySection } from '../support/plans.js';
import { refusals, rewritten, sizeFindings, splitFiles, STORY, tasksIn, text, TWO } from '../support/splits.js';

const SPRINT = 'docs/sprint-status.yaml';
const NAMES = ['Charge', 'Refund', 'Mail'];

const storyOf = (number, { criteria = [], cites = [] } = {}) =>
  text(
    `# Story ${number}: Pay`,
    '',
    'Status: draft',
    ...(criteria.length > 0 ? ['## Acceptance Criteria', '', ...criteria, ''] : []),
    '## Tasks',
    ...NAMES.map((name, at) => `- [ ] Task ${at + 1}: ${name}${cites[at] ?? ''}`),
    '## References',
    '- [Source: README.md]',
  );

const storiesIn = ({ after }) => after.report.plans.map(({ path }) => path.replace(/.*\//, ''));

test.each([
  ['1.4', '1.4.story.md', '1.4a.story.md', '1.4b.story.md', '1.4b'],
  ['3.5.8', '3-5-8-pay.md', '3-5-8a-pay.md', '3-5-8b-pay.md', '3.5.8b'],
  ['3.2', '3-2-404-page.md', '3-2a-404-page.md', '3-2b-404-page.md', '3.2b'],
  ['1.4', '1-4-2fa.md', '1-4a-2fa.md', '1-4b-2fa.md', '1.4b'],
  ['1.4', 'story-01-04-pay.md', 'story-01-04a-pay.md', 'story-01-04b-pay.md', '1.4b'],
  ['1.5a', '1-5a-pay.md', '1-5a-pay.md', '1-5b-pay.md', '1.5b'],
  ['pay', 'pay.md', 'pay-a.md', 'pay-b.md', 'pay-b'],
])('story %s in %s becomes %s and %s', async (number, name, first, second, secondNumber) => {
  const result = await rewritten(`docs/stories/${name}`, storyOf(number));
  expect(storiesIn(result)).toEqual([first, second]);
  expect(result.written[`docs/stories/${second}`].split('\n')).toEqual([
    `# Story ${secondNumber}: Pay (part 2 of 2)`,
    '',
    expect.stringContaining(`must be done first. [Source: docs/stories/${first}]`),
    ...['', 'Status: draft', '## Tasks', '- [ ] Task 3: Mail', '## References', '- [Source: README.md]', ''],
  ]);
});

test('a story that is included by its exact path is told to widen that, and is then split', async () => {
  const path = 'work/1-4-pay.md';
  const including = (glob) => ({ overrides: { ...TWO.overrides, plans: { include: [glob] } } });
  expect(await refusals(path, storyOf('1.4'), including(path))).toEqual([
    expect.stringContaining('its part `work/1-4b-pay.md` would not be read as a plan; cover it with a glob in `plans.include`'),
  ]);
  expect(storiesIn(await rewritten(path, storyOf('1.4'), including('work/*.md')))).toEqual(['1-4a-pay.md', '1-4b-pay.md']);
});

test.each([[[]], [['<!-- Made by a tool -->']]])('front matter below %j stays front matter', async (above) => {
  const top = (label) => text(...above, '---', `title: Pay${label}`, '---');
  const { written } = await rewritten(STORY, top('') + storyOf('1.4').replace(/^# .*/, ''));
  expect(written['docs/stories/1.4b.story.md'].split('\nStarts from')[0]).toBe(top(' (part 2 of 2)'));
});

test('front matter that gives the number under another key follows', async () => {
  const { written } = await rewritten(STORY, text('---', 'story:', '  number: 1.4', '---') + storyOf('1.4'));
  expect(written['docs/stories/1.4b.story.md']).toContain('\n  number: 1.4b\n');
});

test('a story whose tasks are the steps of one box is told to move them out', async () => {
  const story = storyOf('1.4').replace(/(- \[ \] .*\n)+/, text('- [ ] Pay', ...numbers(8).map((n) => `  - [ ] Add part ${n}`)));
  expect(await refusals(STORY, story, {})).toEqual([expect.stringContaining('nested in one box')]);
});

test('a letter that another story has is passed over', async () => {
  const { written } = await rewritten(STORY, storyOf('1.4'), TWO, {
    'docs/stories/1-4a-mine.md': 'Mine.\n',
    [SPRINT]: '1-4c-later: backlog\n',
  });
  expect(Object.keys(written).filter((path) => path.endsWith('.story.md'))).toEqual([
    'docs/stories/1.4b.story.md',
    'docs/stories/1.4d.story.md',
  ]);
});

test('two stories that are split together take different letters, and share the sprint status', async () => {
  const files = { 'docs/stories/1-5a-pay.md': storyOf('1.5a'), 'docs/stories/1-5b-mail.md': storyOf('1.5b') };
  const { written } = await splitFiles({ ...files, [SPRINT]: text('1-5a-pay: review', '1-5b-mail: drafted') }, TWO);
  expect(written[SPRINT]).toBe(text('1-5a-pay: review', '1-5c-pay: review', '1-5b-mail: drafted', '1-5d-mail: drafted'));
});

describe('a part that is split again', () => {
  const [A, B, C] = ['a', 'b', 'c'].map((letter) => `docs/stories/1-4${letter}-pay.md`);
  const [EPICS, MANIFEST] = ['docs/epics.md', 'docs/stories.yaml'];
  const story = storyOf('1.4', {
    criteria: ['1. Paid', '2. Refunded', '3. Mailed'],
    cites: [' (AC: 1)', ' (AC: 2)', ' (AC: 3)'],
  });
  const once = async () =>
    (
      await rewritten('docs/stories/1-4-pay.md', story, TWO, {
        [EPICS]: text('### Story 1.4: Pay'),
        [MANIFEST]: text('- id: 1-4-pay', '  title: Pay'),
      })
    ).written;
  const ONE = { overrides: { limits: { tasks: 1 } } };

  test('is followed by its other parts and by the records', async () => {
    const { written } = await splitFiles(await once(), ONE);
    expect([A, C, B].map((path) => written[path].match(/^(# Story|Starts|The other).*/gm))).toEqual([
      ['# Story 1.4a: Pay (part 1 of 3)', 'The other criteria are in stories 1.4b, 1.4c.'],
      [
        '# Story 1.4c: Pay (part 2 of 3)',
        `Starts from story 1.4a, which must be done first. [Source: ${A}]`,
        'The other criteria are in stories 1.4a, 1.4b.',
      ],
      [
        '# Story 1.4b: Pay (part 3 of 3)',
        `Starts from story 1.4c, which must be done first. [Source: ${C}]`,
        'The other criteria are in stories 1.4a, 1.4c.',
      ],
    ]);
    expect([A, B, C].map((path) => written[path]).join()).not.toContain('\n\n\n');
    expect(written[EPICS]).toContain('stories 1.4a (`1-4a-pay.md`), 1.4c (`1-4c-pay.md`), 1.4b (`1-4b-pay.md`).');
    expect(written[MANIFEST].match(/part \d of \d/g)).toEqual(['part 1 of 3', 'part 2 of 3', 'part 3 of 3']);
  });

  test('waits while another of them is', async () => {
    const files = await once();
    files[B] = files[B].replace('## References', '- [ ] Task 4: Print\n$&');
    const first = await splitFiles(files, ONE);
    expect(sizeFindings(first.before).map(({ noSplit }) => noSplit)).toEqual([undefined, expect.stringContaining('fixed first')]);
    const { after } = await splitFiles(first.written, ONE);
    expect(after.report.plans.map(({ stories }) => /part (.*)\)/.exec(stories[0].title)[1])).toEqual([
      '1 of 4',
      '3 of 4',
      '2 of 4',
      '4 of 4',
    ]);
  });
});

test('where the story has a contract, the part before joins it', async () => {
  const story = storyOf('1.4').replace('Status', 'input_contract.files: [README.md]\n\nStatus');
  const { after } = await rewritten(STORY, story);
  expect(after.report.plans[1].stories[0].tasks[0].inputs.toSorted()).toEqual(['README.md', 'docs/stories/1.4a.story.md']);
});

test('front matter gets the key and the title of each part', async () => {
  const { written } = await rewritten(STORY, text('---', 'story_key: 1-4-pay', "title: 'Pay' # short", '---') + storyOf('1.4'));
  expect(written['docs/stories/1.4b.story.md']).toMatch(/^---\nstory_key: 1-4b-pay\ntitle: 'Pay \(part 2 of 2\)' # short\n/);
});

describe('criteria', () => {
  const criteriaOf = (story) => /## Acceptance Criteria\n\n([^]*)\n\n## Tasks/.exec(story)[1].split('\n');
  async function shared(criteria, cites) {
    const { written } = await rewritten(STORY, storyOf('1.4', { criteria, cites }));
    return ['a', 'b'].map((letter) => criteriaOf(written[`docs/stories/1.4${letter}.story.md`]));
  }

  test('each goes, with its sub-items and its number, to the last part that cites it, or to the last of all', async () => {
    const [one, two, three, four] = [['1. Paid', '   - by card'], '2. Refunded', '3. Logged', '4. Fast'];
    expect(await shared([...one, two, three, four], [' (AC: 1-3)', '', ' (AC: #2)'])).toEqual([
      [...one, '<!-- -->', three, '', 'The other criteria are in story 1.4b.'],
      [two, '<!-- -->', four, '', 'The other criteria are in story 1.4a.'],
    ]);
  });

  test('a closing check takes none that a task cites', async () => {
    const story = storyOf('1.4', {
      criteria: ['1. Paid', '2. Fast'],
      cites: [' (AC: 1)', '', '\n- [ ] Task 4: Run all tests (AC: 1-2)'],
    });
    const { written } = await rewritten(STORY, story);
    expect(criteriaOf(written['docs/stories/1.4a.story.md'])).toEqual(['1. Paid', '', 'The other criteria are in story 1.4b.']);
  });

  test('the numbered clauses of a scenario stay together', async () => {
    const clauses = ['1. **Given** a card', '2. **When** I pay', '3. **Then** I am mailed'];
    expect(await shared(clauses, [' (AC: 1)', ' (AC: 2)', ' (AC: 3)'])).toEqual([['The criteria are in story 1.4b.'], clauses]);
  });

  test('a When after a Then is a scenario of its own', async () => {
    const [paid, refunded] = ['1. Given a card, when I pay, then I am mailed', '2. When I ask, I am refunded'];
    const [first, second] = await shared([paid, refunded], [' (AC: 1)', '', ' (AC: 2)']);
    expect([first[0], second[0]]).toEqual([paid, refunded]);
  });

  test('those of a section go with its tasks', async () => {
    const story = text(
      '# Story 1.4: Shop',
      'Status: draft',
      '[Source: README.md]',
      ...storySection('Cart', 1, 2),
      ...storySection('Pay', 3),
    );
    const { written } = await rewritten(STORY, story);
    expect(['a', 'b'].map((letter) => written[`docs/stories/1.4${letter}.story.md`].match(/^1\. .*/gm))).toEqual([
      ['1. Cart works'],
      ['1. Pay works'],
    ]);
  });

  test.each([
    ['headings', [], ['### AC1: Paid', '', 'By card.', ''], ['### AC2: Mailed', '', 'At once.'], ' (AC1)'],
    ['labels', [], ['**AC-1.4.1:** Paid', '- **Given** a card', ''], ['**AC-1.4.2:** Mailed'], ' (AC: 1.4.1)'],
    ['a table', ['| Id | What |', '|--|--|'], ['| 1 | Paid |'], ['| 2 | Mailed |'], ' (AC 1)'],
    ['groups', [], ['**Functional:**', '', '1. Paid', ''], ['**Quality:**', '', '2. Mailed'], ' (AC 1)'],
  ])('written as %s', async (_, head, first, second, cite) => {
    const filled = (lines) => lines.filter((line) => line !== '' && !line.startsWith('The other'));
    expect((await shared([...head, ...first, ...second], [cite])).map(filled)).toEqual([
      filled([...head, ...first]),
      filled([...head, ...second]),
    ]);
  });

  test('written in a fence, which stays closed', async () => {
    const [paid, mailed] = [['Scenario: Paid', '  Given a card'], ['Scenario: Mailed']];
    expect(await shared(['```gherkin', ...paid, ...mailed, '```'], [' (AC: 1)'])).toEqual([
      ['```gherkin', ...paid, '```', '', 'The other criteria are in story 1.4b.'],
      ['```gherkin', ...mailed, '```', '', 'The other criteria are in story 1.4a.'],
    ]);
  });

  test('a part with none says where they are', async () => {
    expect((await shared(['| Id | What |', '|--|--|', '| 1 | Paid |'], []))[0]).toEqual(['The criteria are in story 1.4b.']);
  });
});

describe('records', () => {
  const PATH = 'docs/stories/1-4-pay.md';

  test.each([
    [
      'x:\n  1-4-pay: drafted\n  1-40-b: done\n  11-4-c: done',
      'x:\n  1-4a-pay: drafted\n  1-4b-pay: drafted\n  1-40-b: done\n  11-4-c: done',
    ],
    ['1-4-pay: review # 3 tasks', '# 1-4-pay, before its split: 3 tasks\n1-4a-pay: review\n1-4b-pay: review'],
    ['x: { 1-3-a: done, 1-4-pay: drafted }', 'x: { 1-3-a: done, 1-4a-pay: drafted, 1-4b-pay: drafted }'],
    [
      '- id: 1-4-pay\n  file: 1-4-pay.md\n  note: Needs Vue 1.4',
      '- id: 1-4a-pay\n  file: 1-4a-pay.md\n  note: Needs Vue 1.4\n- id: 1-4b-pay\n  file: 1-4b-pay.md\n  note: Needs Vue 1.4',
    ],
    ['after: [1-3-a, 1-4-pay]\nqueue:\n  - 1-4-pay', 'after: [1-3-a, 1-4a-pay, 1-4b-pay]\nqueue:\n  - 1-4a-pay\n  - 1-4b-pay'],
    ['version: 1.4\nupdated: today, drafted 1-4-pay for review', 'version: 1.4\nupdated: today, drafted 1-4-pay for review'],
  ])('the sprint status %j follows', async (before, after) => {
    expect((await rewritten(PATH, storyOf('1.4'), TWO, { [SPRINT]: text(before) })).written[SPRINT]).toBe(text(after));
  });

  test('so does that of a story keyed by a name', async () => {
    const { written } = await rewritten('docs/stories/loans.md', storyOf('loans'), TWO, {
      [SPRINT]: text('loans: drafted', 'loans-renew: done'),
    });
    expect(written[SPRINT]).toBe(text('loans-a: drafted', 'loans-b: drafted', 'loans-renew: done'));
  });

  test("another sprint's story of the same number is left alone", async () => {
    const others = { 'docs/sprint-status-admin.yaml': '1-4-audit: backlog\n', 'docs/epics-admin.md': '### Story 1.4: Audit\n' };
    const own = { [SPRINT]: '1-4-pay: drafted\n', 'docs/epics.md': '### Story 1.4: Pay\n' };
    const { written } = await rewritten(PATH, storyOf('1.4'), TWO, { ...others, ...own });
    expect(written).toMatchObject({ ...others, [SPRINT]: text('1-4a-pay: drafted', '1-4b-pay: drafted') });
    expect(written['docs/epics.md']).toContain('Split into');
  });

  test('a record that cannot be kept right gets no rewrite', async () => {
    expect(await refusals(PATH, storyOf('1.4'), TWO, { [SPRINT]: 'current_story: 1-4-pay\n' })).toEqual([
      expect.stringMatching(/sprint-status.yaml` could not be kept right: line 1/),
    ]);
  });

  test('a manifest gets an entry for each part', async () => {
    const entry = (id, title) => [`- id: "${id}"`, `  title: ${title}`, '  description: >-', '    Takes 2 cards.'];
    const { written } = await rewritten('specs/pay/stories/2-pay.md', storyOf('2'), TWO, {
      'specs/pay/stories.yaml': text(...entry(2, 'Pay'), ...entry(21, 'Mail')),
    });
    expect(written['specs/pay/stories.yaml']).toBe(
      text(...entry('2a', 'Pay (part 1 of 2)'), ...entry('2b', 'Pay (part 2 of 2)'), ...entry(21, 'Mail')),
    );
  });

  test.each(['docs/epics.md', 'docs/prd/epic-1-shop.md', 'docs/prd/6-epic-1-shop.md', 'docs/planning-artifacts/epics/epic-1.md'])(
    '%s names the parts',
    async (path) => {
      const epic = (...added) =>
        text('## Epic 1: Shop', '### Story 1.40: Other', '### Story 1.4: Pay', '', ...added, 'As a guest');
      const { written } = await rewritten(PATH, storyOf('1.4'), TWO, { [path]: epic() });
      expect(written[path]).toBe(epic('Split into stories 1.4a (`1-4a-pay.md`), 1.4b (`1-4b-pay.md`).', ''));
    },
  );
});

test('a subheading goes with its tasks', async () => {
  const { written } = await rewritten(
    STORY,
    storyOf('1.4').replace('- [ ] Task 1', '### Server\n$&').replace('- [ ] Task 3', '### Client\n$&'),
  );
  expect(['a', 'b'].map((letter) => written[`docs/stories/1.4${letter}.story.md`].match(/### .*/g))).toEqual([
    ['### Server'],
    ['### Client'],
  ]);
});

test('its contract is drafted once, from its references, and each part has it', async () => {
  const options = { withoutContracts: false, overrides: { strict: true, ...TWO.overrides } };
  const { written, after } = await rewritten(STORY, storyOf('1.4'), options, {
    'docs/stories/state.yaml': 'current_phase: plan\n',
  });
  expect(written['docs/stories/1.4a.story.md'].match(/input_contract.*/g)).toEqual(['input_contract.files: [`README.md`]']);
  expect([tasksIn(after).length, raised(after)]).toEqual([3, []]);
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
  const { after } = await rewritten(STORY, storyOf('1.4') + text('## File List', ...files.map((file) => `- ${file} (new)`)), {});
  expect(after.report.plans.map(({ stories }) => stories[0].creates)).toEqual([files.slice(0, 4), files.slice(4)]);
});
