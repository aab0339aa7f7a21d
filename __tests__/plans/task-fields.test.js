import { resumePointOf } from '../../src/plans/resume-point.js';
import { AT, lines, read, tasksIn, taskWith } from './reading.js';

describe('status', () => {
  test.each([
    ['- [ ] T1 — complete', 'open'],
    ['- [ ] T1 Add\n  - Status: done', 'open'],
    ['- [ ] T1 Add\n  - [x] Its only step\n- [ ] T2 Pay', 'open'],
    ['- [ ] T1 Show the in-progress spinner', 'open'],
    ['- [~] T1 Add', 'open'],
    ['- [ ] T1 — IN PROGRESS: did the model', 'in-progress'],
    ['- [ ] T1 Add (in progress)', 'in-progress'],
    ['- [ ] T1 Add\n  IN PROGRESS: did the model', 'in-progress'],
    ['- [ ] T1 Add\n  - Status: in_progress', 'in-progress'],
    ['- [x] T1 — IN PROGRESS', 'done'],
    ['- ✅ T1 Add', 'done'],
    ['- [DONE] T1 Add', 'done'],
    ['### T1: Add', 'open'],
    ['### T1: Show a ✓ when saved', 'open'],
    ['### T1: Add\nStatus: not done', 'open'],
    ['### T1: Add\n- [x] Model\n- [ ] View', 'open'],
    ['### T1: Add\n- [x] Model\n- [x] View', 'done'],
    ['### T1: Add ✅', 'done'],
    ['### [x] T1: Add', 'done'],
    ['### T1: Add — done', 'done'],
    ['### T1: Add\n**Status**: ✅ Concluído', 'done'],
  ])('%j is %s', (text, status) => {
    expect(tasksIn(text)[0].status).toBe(status);
  });

  test("Kiro's [-] is in progress", () => {
    expect(tasksIn('- [-] 1. Add', AT.kiro)[0]).toMatchObject({ status: 'in-progress', saysInProgress: false });
  });

  test.each(['Done', 'Ready for Review', 'Parked until spring', 'Cancelled', '✅'])(
    'Status %j hides and finishes nothing',
    (status) => {
      const text = lines('# Story 3.2: Pay', `Status: ${status}`, '## Tasks', '- [ ] Add');
      expect(tasksIn(text, AT.bmad)).toMatchObject([{ status: 'open' }]);
    },
  );
});

test.each([
  ['IN PROGRESS: completed steps 1-3, resume from step 4', 'completed steps 1-3', 'resume from step 4'],
  ['IN PROGRESS: the model is done; next: the view', 'the model is done', 'next: the view'],
  ['IN PROGRESS\n  - [x] Model\n  - [ ] View', 'Model', 'View'],
  ['IN PROGRESS', undefined, undefined],
])('the resume point of %j', (note, done, next) => {
  expect(resumePointOf(tasksIn(`- [ ] T1 — ${note}\n- [ ] T2 Pay`)[0])).toEqual({ done, next });
});

test.each([
  ['Add (~120 lines)', 120],
  ['Add ~120 lines', 120],
  ['Add (250 LOC)', 250],
  ['Add (about 1,200 lines)', 1200],
  ['Add (~1.2k lines)', 1200],
  ['Add (~150-300 lines)', 300],
  ['Add the tests (~300 lines of fixtures)', 300],
  ['Add (estimated_lines: 300)', 300],
  ['Add\n  - estimated_lines: 90', 90],
  ['Add\n  - **Estimated lines:** 150 to 250', 250],
  ['Add\n  - Estimate: 2 days, 300 lines', 300],
  ['Add\n  - ~300 lines', 300],
  ['Add\n  - Estimated scope: Large', 'large'],
  ['Add (scope: Large)', 'large'],
  ['Add\n  - scope: Medium', undefined],
  ['Add\n  - Scope: large orders only', undefined],
  ['Add\n  - Estimate: 300', undefined],
  ['Add\n  - Lines: 210-260', undefined],
  ['Edit `cart.ts` (900 lines)', undefined],
  ['Split the handler (~900 lines)', undefined],
  ['Keep it under ~300 lines', undefined],
  ['Show about 300 lines of the log', undefined],
  ['Accept files of ~500 lines', undefined],
])('the estimate of %j is %s', (text, size) => {
  expect(tasksIn(`- [ ] T1 ${text}`)[0].estimate?.size).toBe(size);
});

describe('dependencies', () => {
  test.each([
    ['input_contract.dependencies: [T1, T2]', [{ id: 'T1' }, { id: 'T2' }]],
    ['input_contract:\n  - dependencies: T1 (the model)', [{ id: 'T1' }]],
    ['input_contract.dependencies: [setup-db-2]', [{ id: 'setup-db-2' }]],
    ['input_contract.dependencies: none', []],
    ['**Depends on**: T1 and T2', [{ id: 'T1' }, { id: 'T2' }]],
    ['Depends on: T1–T4', [{ id: 'T1', through: 'T4' }]],
    ['Blocked by: T3, after React 19 is in', [{ id: 'T3' }]],
    ['Dependencies: zod 3.2', []],
  ])('%j', (body, dependencies) => {
    expect(taskWith(body).dependencies).toEqual(dependencies);
  });

  test.each([
    ['T3 Pay (depends on T1, T2) as T7 does', ['T1', 'T2']],
    ['T3 Pay, blocked by T1. Unblocks T7', ['T1']],
    ['3. Pay (deps: 1, 2)', ['1', '2']],
    ['T3 Update dependencies for T7', []],
  ])('in the title %j', (title, ids) => {
    expect(tasksIn(`- [ ] ${title}`)[0].dependencies.map(({ id }) => id)).toEqual(ids);
  });
});

test('the mode of execution and the criteria of a task', () => {
  const task = taskWith('- execution_mode: `shared` # for now\n- Acceptance criteria:\n  - [ ] It adds up');
  expect(task).toMatchObject({ executionMode: 'shared', criteria: ['It adds up'], steps: [] });
});

describe('the epic', () => {
  test.each([
    ['---\nepic: 3\n---', '3'],
    ['epic_id: "EPIC-03"', '3'],
    ['**Epic:** 3 (Checkout)', '3'],
    ['Epic: [Epic 3](../epic.md)', '3'],
    ['Epic: #3', '3'],
    ['epic: Guest checkout # for now', 'guest-checkout'],
    ['epic: TBD', undefined],
    ['epic:', undefined],
  ])('of %j is %s', (header, epic) => {
    expect(read(lines(header, '', '- [ ] T1 Add')).epic).toBe(epic);
  });

  test.each([
    ['docs/stories/3-2-checkout.md', '# Checkout', '3'],
    ['docs/stories/checkout.md', '# Story 3.2: Checkout', '3'],
    ['docs/stories/3-2-checkout.md', 'epic: 4', '4'],
    ['.hseos-output/epic-5/tasks.md', '# Checkout', '5'],
    ['.hseos-output/implementation-artifacts/checkout.md', '# Checkout', undefined],
  ])('at %s under %j is %s', (path, header, epic) => {
    expect(read(lines(header, '## Tasks', '- [ ] T1 Add'), path).epic).toBe(epic);
  });

  test('is not taken from below the first task', () => {
    expect(read(lines('- [ ] T1 Add', '', 'epic: 3')).epic).toBeUndefined();
  });
});

test.each([
  ['mode: blitz', true],
  ['**Mode:** Blitz', true],
  ['mode: full', false],
])('%j makes a blitz: %s', (header, isBlitz) => {
  expect(read(lines(header, '', '- [ ] T1 Add')).isBlitz).toBe(isBlitz);
});
