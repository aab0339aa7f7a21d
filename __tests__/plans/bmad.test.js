import { AT, idsIn, lines, read, storyWith, titlesIn } from './reading.js';

test.each([
  ['boxes', ['## Tasks / Subtasks', '- [ ] Task 1: Add', '  - [ ] 1.1 A step', '- [x] Task 2: Pay']],
  ['headings', ['## Tasks', '### Task 1: Add', '- [ ] A step', '### Task 2: Pay', '#### Task 2.1: A step']],
  ['headings with no Tasks section', ['## Task 1: Add', '- [ ] A step', '## Task 2: Pay']],
  ['bold lines', ['## Tasks', '**Task 1: Add**', '- [ ] A step', '', '**Task 2: Pay**', '- [ ] A step']],
  ['bold labels for headings', ['**Tasks:**', '- [ ] Add', '- [ ] Pay', '', '**Dev Notes**', '- [ ] Ask']],
  ['bullets over boxes', ['## Tasks', '- Add', '  - [ ] A step', '  - [ ] Another', '- Pay', '  - [ ] A step']],
  ['a list with no boxes', ['## Implementation Tasks', '1. Add', '   - a note', '2. Pay']],
  ['groups', ['## Tasks', '### Server', '- [ ] Add', '### Client', '- [ ] Pay']],
  ['a table', ['## Tasks', '| Task | Status |', '|-|-|', '| Add | done |', '| Pay | open |']],
  [
    'a spec',
    ['## Tasks & Acceptance', '**Execution:**', '- [ ] Add', '- [ ] Pay', '', '**Acceptance Criteria:**', '- Given a cart'],
  ],
  ['Spanish', ['## Tareas / Subtareas', '- [ ] Add', '- [ ] Pay']],
  ['Japanese', ['## タスク', '- [ ] Add', '- [ ] Pay']],
  ['a language not known', ['## Tehtävät', '- [ ] Task 1: Add', '- [ ] Pay']],
  ['other lists around', ['## Tasks', '- [ ] Add', '- [ ] Pay', '## Deferred tasks', '- [ ] Later', '## Testing', '- [ ] Try']],
  ['a record that repeats them', ['## Tasks', '- [x] Add', '- [x] Pay', '## Dev Agent Record', '### Tasks', '- [x] Add']],
])('tasks written as %s', (_, body) => {
  expect(titlesIn(lines('# Story 3.2: Checkout', '', ...body), AT.bmad)).toEqual(['Add', 'Pay']);
});

test.each([
  ['a numbered list', ['1. One', '   - a detail', '2. Two']],
  ['bullets', ['- One', '  - a detail', '- Two']],
  ['boxes', ['- [ ] One', '- [x] Two']],
  ['AC labels', ['**AC1: One**', '1. first', '2. second', '3. third', '', '**AC2: Two**']],
  ['AC headings', ['### AC-1: One', '- a', '- b', '### AC-2: Two', '- c']],
  ['Given, When, Then', ['**Given** one', '**When** a', '**Then** b', '', '**Given** two', '**Then** c']],
  ['clauses in bullets', ['- Given one', '- When a', '- Then b', '- Given two', '- And c']],
  ['scenarios', ['```gherkin', 'Scenario: One', '  Given a', 'Scenario: Two', '  Given b', '```']],
  ['a table', ['| # | Criterion |', '|-|-|', '| 1 | One |', '| 2 | Two |']],
  ['headings', ['### One', 'Text.', '### Two']],
])('two criteria written as %s', (_, body) => {
  expect(storyWith('## Acceptance Criteria', ...body, '## Dev Notes', '- a note').stories[0].criteria).toHaveLength(2);
});

test.each([
  ['marked after', ['- `src/new.ts` (new)', '- `src/old.ts` (modified: removed a flag)', '- `src/gone.ts` (deleted)']],
  ['marked before', ['- NEW: src/new.ts', '- Modified: src/old.ts', '- Deleted: src/gone.ts']],
  ['marked as git does', ['A src/new.ts', 'M src/old.ts', 'D src/gone.ts']],
  [
    'grouped',
    ['**Created:**', '- src/new.ts - replaces src/gone.ts', '', '**Modified:**', '- src/old.ts', '#### Removed', '- src/gone.ts'],
  ],
  ['grouped in bullets', ['- New', '  - src/new.ts', '- Changed', '  - src/old.ts - new flag']],
  ['grouped over fences', ['New files:', '```', 'src/new.ts', '```', 'Modified files:', '```', 'src/old.ts', '```']],
  ['a table', ['| File | Change |', '|-|-|', '| `src/new.ts` | Created |', '| `src/old.ts` | Updated like `src/other.ts` |']],
])('a File List that is %s', (_, body) => {
  expect(
    storyWith('## Dev Agent Record', '### File List', ...body, '## Change Log', '- src/log.ts').stories[0].files,
  ).toMatchObject([
    { path: 'src/new.ts', role: 'planned' },
    { path: 'src/old.ts', role: 'existing' },
  ]);
});

test('a bare File List leaves it to the tree what is new', () => {
  expect(storyWith('### File List', 'src/one.ts', '- src/two.ts').stories[0].files).toEqual([
    { path: 'src/one.ts', role: 'planned', line: 6 },
    { path: 'src/two.ts', role: 'planned', line: 7 },
  ]);
});

test.each([
  [['## Dev Notes', 'Totals are in cents. [Source: docs/money.md#totals]'], ['docs/money.md']],
  [['### References', '- [Money](docs/money.md)'], ['docs/money.md']],
  [['## Code Map', '- `src/cart.ts` -- the model'], ['src/cart.ts']],
  [['## Dev Notes', '[Source: the payment workshop]'], []],
  [['## Dev Notes', 'It works like `src/order.ts`.'], []],
  [['## Dev Notes', 'Be careful.'], undefined],
  [['### References', '- TBD'], undefined],
  [['### File List', '- src/cart.ts'], undefined],
  [['- [ ] Task 2: Edit src/cart.ts'], undefined],
  [['- [ ] Task 2: Edit src/cart.ts', '## Dev Notes', 'Totals are in cents.'], []],
  [['- [ ] Task 2: Edit src/cart.ts', '## Dev Notes', '### Design', '', 'TBD'], undefined],
])('the sources of %j', (body, files) => {
  expect(storyWith(...body).stories[0].tasks[0].standIn?.files).toEqual(files);
});

test.each([
  [['Status: ready-for-dev'], 'its Status'],
  [['## Status', '', 'Draft'], 'its Status'],
  [['**Status:** Waiting for legal'], 'its Status'],
  [['| Field | Value |', '|-|-|', '| Status | Draft |'], 'its Status'],
  [['Status: TBD'], undefined],
  [[], undefined],
])('the state of %j', (header, standIn) => {
  expect(read(lines('# Story 3.2', ...header, '## Tasks', '- [ ] Pay'), AT.bmad).stateStandIn).toBe(standIn);
});

test.each(['## Tasks', '# Tasks / Subtasks'])('a story file may have no heading but %j', (heading) => {
  expect(titlesIn(lines(heading, '- [ ] Add', '- [ ] Pay'), AT.bmad)).toEqual(['Add', 'Pay']);
});

test("an epic's retrospective is none of its stories, whatever its title", () => {
  expect(read(lines('# Story 1.1: Pay', '## Tasks', '- [ ] Add'), 'docs/stories/epic-1-retrospective.md').skipped).toBe(
    'a retrospective',
  );
});

test('a box that is titled as review follow-ups is no task', () => {
  const followUps = ['- [ ] Review Follow-ups (AI)', '  - [x] [AI-Review][HIGH] Guard the empty cart'];
  expect(idsIn(lines('# Story 3.2: Pay', '## Tasks', '- [x] Task 1: Pay', followUps), AT.bmad)).toEqual(['1']);
});

test.each([
  [['- `src/store.ts`', '  - Removed the cache', '- `src/cart.ts`']],
  [['- `src/store.ts`', '- has deleteAll()', '- `src/cart.ts`']],
  [['- `src/store.ts` - has remove_item', '- `src/cart.ts`']],
  [['- `src/store.ts`', '  - Deleted:', '    - `src/old.ts`', '- `src/cart.ts`', '- Deleted:', '  - `src/older.ts`']],
])('in a File List, a label holds only for what lies under it, and a name from the code is none: %j', (list) => {
  const [{ files }] = storyWith('### File List', ...list).stories;
  expect(files.map(({ path }) => path)).toEqual(['src/store.ts', 'src/cart.ts']);
});

test('a box under one item of a numbered list hides none of the others', () => {
  const list = ['1. **Server**', '   - [x] Add the route', '2. **Client**', '   - Add the form', '', '- Mind the cents'];
  expect(titlesIn(lines('# Story 3.2: Pay', '## Tasks', list), AT.bmad)).toEqual(['Server', 'Client']);
});

test.each([
  ['[Source: PRD §4.5]', 'its references'],
  ['> Source: PRD §4.5', 'its references'],
  ['- **来源**：PRD §4.5', 'its references'],
  ['**Source:** TBD', undefined],
  ['It is open source: all may read it.', undefined],
])('%j gives a story %s to start from', (line, name) => {
  const [{ tasks }] = read(lines('# Story 3.2: Pay', line, '## Tasks', '- [ ] Task 1: Pay'), AT.bmad).stories;
  expect(tasks[0].standIn?.name).toBe(name);
});
