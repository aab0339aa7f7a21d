import { AT, idsIn, lines, read, storiesIn, tasksIn, titlesIn } from './reading.js';

const PLACES = Object.entries(AT);
const inList = (...items) => lines('# Cart', '', '## Tasks', '', ...items);

describe.each(PLACES)('in %s', (_, path) => {
  test.each(['- ', '* ', '+ ', '1. ', '1) ', '10. ', '-', '-\t', '-   ', '-\u00a0', '> - '])(
    'a box after %j is a task',
    (bullet) => {
      expect(titlesIn(inList(`${bullet}[ ] Add`, `${bullet}[x] Pay`), path)).toEqual(['Add', 'Pay']);
    },
  );

  test('only a tick is done', () => {
    const done = ['[x]', '[X]', '[ x]', '[x ]', '[✓]', '[✔️]', '[x]*', '\\[x\\]'];
    const open = ['[ ]', '[]', '[~]', '[-]', '[ ]*', '[\u00a0]', '[\t]', '[?]', '[/]', '[!]'];
    const tasks = tasksIn(inList(...[...done, ...open].map((box) => `- ${box} Add`)), path);
    expect(tasks.map(({ status }) => status === 'done')).toEqual([...done.map(() => true), ...open.map(() => false)]);
  });

  test.each([
    ['a fence', ['```', '- [ ] Hidden', '```']],
    ['a fence of tildes', ['~~~md', '- [ ] Hidden', '~~~']],
    ['a fence that holds a shorter one', ['````', '```', '- [ ] Hidden', '```', '````']],
    ['a fence in the item', ['  ```', '  - [ ] T7 Hidden', '  ```']],
    ['a fence whose code is indented less', ['  ```', 'const a = 1;', '  ```']],
    ['a comment', ['<!--', '- [ ] Hidden', '', '- [ ] Hidden', '-->']],
    ['a comment on one line', ['<!-- - [ ] Hidden -->']],
    ['a comment that opens in the item', ['  <!--', '- [ ] Hidden', '  -->']],
    ['plain bullets', ['  - a note', '  - another']],
    ['steps', ['  - [ ] A step', '    - [ ] A smaller one']],
    ['steps under a tab', ['\t- [ ] A step']],
    ['the [P] legend', ['- [P] = may run in parallel', '- **[P]**: parallel']],
    ['a legend of marks', ['- [x] = done', '- [~] In progress']],
    ['links and footnotes', ['- [x](https://example.com)', '- [1] A footnote']],
    ['review follow-ups', ['- [ ] [Review][Patch] Rename it', '- [ ] [AI-Review][High] Guard it']],
  ])('what is in %s is no task', (_, between) => {
    expect(titlesIn(inList('- [ ] Add', ...between, '- [ ] Pay'), path)).toEqual(['Add', 'Pay']);
  });

  test.each([
    '## Acceptance Criteria',
    '### Definition of Done',
    '## Legend',
    '### Review Follow-ups (AI)',
    '**Done when:**',
    '## ✅ Success criteria',
    '## Critérios de Aceitação',
    '## 验收标准',
  ])('boxes under %s are no tasks', (title) => {
    expect(titlesIn(inList('- [ ] Add', '- [ ] Pay', '', title, '', '- [ ] It adds up'), path)).toEqual(['Add', 'Pay']);
  });
});

describe('boxes under a task', () => {
  test.each([
    ['a T-number', ['  - [ ] T2 Pay'], ['T1', 'T2', 'T3']],
    ['a contract', ['  - [ ] Pay', '    - input_contract.files: [pay.ts]'], ['T1', '2', 'T3']],
    ['neither', ['  - [ ] Pay'], ['T1', 'T3']],
  ])('with %s', (_, nested, ids) => {
    expect(idsIn(lines('- [ ] T1 Add', ...nested, '- [ ] T3 Ship'))).toEqual(ids);
  });

  test('are its steps', () => {
    const [task] = tasksIn(lines('- [ ] T1 Add', '  - [x] Model', '  - [ ] View', '- [ ] T2 Pay'));
    expect(task.steps).toEqual([
      { text: 'Model', done: true },
      { text: 'View', done: false },
    ]);
  });

  test("are the tasks if it is the story's only box, except in BMAD", () => {
    const text = inList('- [ ] Everything', '  - [ ] Add', '  - [ ] Pay');
    expect(titlesIn(text, AT.plain)).toEqual(['Add', 'Pay']);
    expect(titlesIn(text, AT.bmad)).toEqual(['Everything']);
  });
});

test('among numbered tasks, a section of unnumbered boxes is a checklist', () => {
  const text = lines('## Build', '- [ ] T1 Add', '- [ ] Tidy up', '## Before release', '- [ ] Tell support');
  expect(storiesIn(text)).toEqual({ Build: ['T1', '2'] });
});

test('a tick in a progress note does not repeat its task', () => {
  expect(idsIn(lines('## Build', '- [x] T1 Add', '- [ ] T2 Pay', '## Progress', '- ✅ T1 Add'))).toEqual(['T1', 'T2']);
});

test.each([
  ['**T001** [P] Add', 'T001', '[P] Add'],
  ['[P] T-01: Add', 'T-01', 'Add'],
  ['TASK-12 — Add', 'TASK-12', 'Add'],
  ['Task 1.2: Add', '1.2', 'Add'],
  ['Tarea 3: Añadir', '3', 'Añadir'],
  ['W4-02a: Add', 'W4-02a', 'Add'],
  ['2.1 Add', '2.1', 'Add'],
  ['2. Add', '2', 'Add'],
  ['UTF-8 everywhere', '1', 'UTF-8 everywhere'],
  ['Tasks: list them', '1', 'Tasks: list them'],
  ['404 page', '1', '404 page'],
  ['Add `__init__.py` to **/*.ts', '1', 'Add __init__.py to **/*.ts'],
])('the id and title of %j', (text, id, title) => {
  expect(tasksIn(`- [ ] ${text}`)).toMatchObject([{ id, title }]);
});

test.each(['```', '<!--'])('%s that is never closed is reported where it opens', (opener) => {
  expect(read(lines('- [ ] T1 Add', '', opener, '- [ ] T2 Pay')).hiddenFrom).toBe(3);
});

test('a fence left open in an item does not hide the next task', () => {
  expect(idsIn(lines('- [ ] T1 Add', '  ```', '- [ ] T2 Pay', '  ```', '  code', '  ```'))).toEqual(['T1', 'T2']);
});

test('a comment left open in an item does not end at an arrow in a later task', () => {
  expect(idsIn(lines('- [ ] T1 Add', '  <!-- later', '- [ ] T2 Map cart --> order'))).toEqual(['T1', 'T2']);
});

test('two rules with tasks between them are not front matter', () => {
  expect(idsIn(lines('---', 'Owner: the shop team', '- [ ] T1 Add', '---', '- [ ] T2 Pay'))).toEqual(['T1', 'T2']);
});

test.each([
  ['a box that reads like one line of a legend', ['## Door', '- [ ] Unlock', '- [ ] Open'], ['Unlock', 'Open']],
  ['tests that are to be written', ['## Acceptance tests', '- [ ] Unlock', '- [ ] Lock'], ['Unlock', 'Lock']],
])('%s is a task', (_, text, titles) => {
  expect(titlesIn(lines(text), AT.plain)).toEqual(titles);
});

test.each([
  [6, 1],
  [7, 7],
])("a story's only box with its own contract and %i boxes under it makes %i tasks", (steps, tasks) => {
  const text = lines('## Cart', '- [ ] T1 Build', '  - input_contract.files: []', Array(steps).fill('  - [ ] A step'));
  expect(tasksIn(text)).toHaveLength(tasks);
});

test.each(['# Story 3.2: Pay', '## Story 3.2: Pay'])('%j names the epic of a task list too', (heading) => {
  expect(read(lines(heading, '- [ ] T1 Pay'), AT.plain).epic).toBe('3');
});

describe('boxes written as code', () => {
  const asCode = ['- `[x]` Add', '- `[x]` Pay', '- `[x]` Ship', '- `[ ]` Bill', '- `[ ]` Thank'];

  test('are tasks in a list that has no others', () => {
    expect(tasksIn(inList(...asCode), AT.plain).map(({ status }) => status)).toEqual(['done', 'done', 'done', 'open', 'open']);
  });

  test('are text beside real boxes, or where each mark is shown once', () => {
    expect(titlesIn(inList(...asCode, '- [ ] Sell'), AT.plain)).toEqual(['Sell']);
    expect(titlesIn(inList('- `[ ]` draws an empty square', '- `[x]` draws a tick'), AT.plain)).toEqual([]);
  });
});

test('an id may start with the letter of its group', () => {
  const tasks = tasksIn(lines('## B. Pay', '- [ ] B.1.1 Add', '- [ ] B.1.2 Pay (depends on B.1.1)'), AT.openSpec);
  expect(tasks).toMatchObject([
    { id: 'B.1.1', title: 'Add' },
    { id: 'B.1.2', dependencies: [{ id: 'B.1.1' }] },
  ]);
});

test('a box over others is a label if it names criteria, and a task if it names work on them', () => {
  const over = (title) => titlesIn(inList('- [ ] Add', `- [ ] ${title}`, '  - [ ] Compare the totals'), AT.bmad);
  expect(over('Success criteria')).toEqual(['Add']);
  expect(over('Success criteria validation')).toEqual(['Add', 'Success criteria validation']);
});

test('a log that repeats the headings of the tasks without their tags adds none', () => {
  const headings = (tag) => ['### T1: Rows', `### T2: Cells${tag}`];
  expect(idsIn(lines('## Tasks', headings(' [P]'), '## Execution Log', headings('')))).toEqual(['T1', 'T2']);
});

test('headings that differ in a tag of their own are different tasks', () => {
  expect(titlesIn(lines('## iOS', '### T1 [iOS] Rows', '## Web', '### T1 [Web] Rows'))).toEqual(['[iOS] Rows', '[Web] Rows']);
});
