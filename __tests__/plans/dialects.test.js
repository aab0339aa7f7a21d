import { AT, idsIn, lines, read, storiesIn, tasksIn } from './reading.js';

describe('hseos and plain', () => {
  const text = lines(
    '# Cart',
    '## Basket',
    '### Model',
    '- [ ] T1 Add',
    '### View',
    '- [ ] T2 Show',
    '## Checkout',
    '- [ ] T3 Pay',
  );

  test('an hseos story is a ## section, and a plain one the nearest section', () => {
    expect(storiesIn(text, AT.hseos)).toEqual({ Basket: ['T1', 'T2'], Checkout: ['T3'] });
    expect(storiesIn(text, AT.plain)).toEqual({ Model: ['T1'], View: ['T2'], Checkout: ['T3'] });
  });

  test('a file with no sections is one story', () => {
    expect(storiesIn(lines('- [ ] Add', '- [ ] Pay'), 'web/TASKS.md')).toEqual({ 'TASKS.md': ['1', '2'] });
  });

  test('an underlined heading opens a story, and a rule under a field does not', () => {
    const underlined = lines('Basket', '------', '- [ ] Add', '', 'Owner: the shop team', '---', '- [ ] Pay');
    expect(storiesIn(underlined, AT.plain)).toEqual({ Basket: ['1', '2'] });
  });

  test('headings with a contract are tasks', () => {
    const headings = lines('# Cart', '## W4-02a: Ship', '- input_contract.files: [cart.ts]', '## W4-02b: Tell', 'Soon.');
    expect(storiesIn(headings)).toEqual({ Cart: ['W4-02a', 'W4-02b'] });
  });

  test('boxes, YAML and headings may share a file', () => {
    const mixed = lines(
      '- [ ] T1 Add',
      '```yaml',
      'tasks:',
      '  - id: T2',
      '```',
      '## W4-02a: Ship',
      '- input_contract.files: [cart.ts]',
    );
    expect(idsIn(mixed)).toEqual(['T1', 'T2', 'W4-02a']);
  });

  test('a numbered story with a contract is not a task', () => {
    expect(idsIn(lines('## US-1: Basket', 'input_contract.files: [cart.ts]', '- [ ] Add', '- [ ] Drop'))).toEqual(['1', '2']);
  });

  test('bullets with a T-number are tasks, unless they are about order', () => {
    expect(idsIn(lines('- T1: Add', '- T2: Pay', '## Order', '- T1 blocks T2'))).toEqual(['T1', 'T2']);
  });
});

describe('spec-kit', () => {
  const text = lines(
    ['# Tasks: Cart', '**Input**: `specs/001-cart/plan.md`', '## Format', '- **[P]**: may run in parallel'],
    ['## Phase 1: Setup', '- [ ] T001 Start', '## Phase 2: Basket', '### Tests', '- [ ] T002 [P] [US1] Test'],
    ['### Code', '- [ ] T003 [US1] Add', '## Order', '- T002 before T003', '## Checklist', '- [ ] Every story has tests'],
  );

  test.each([AT.specKit, 'apps/web/specs/001-cart/tasks.md', 'planning/tasks.md'])('at %s a story is a phase', (path) => {
    expect(read(text, path)).toMatchObject({ dialect: 'spec-kit', stateStandIn: 'its boxes' });
    expect(storiesIn(text, path)).toEqual({ 'Phase 1: Setup': ['T001'], 'Phase 2: Basket': ['T002', 'T003'] });
  });

  test('the Input line stands in for a contract', () => {
    expect(tasksIn(text, AT.specKit)[0].standIn).toEqual({ name: 'its Input line', files: ['specs/001-cart/plan.md'] });
  });

  test('phases may be ### headings, in another language', () => {
    const phases = lines('## Tareas', '### Fase 1', '- [ ] T001 Uno', '### Fase 2', '#### Pruebas', '- [ ] T002 Dos');
    expect(storiesIn(phases, AT.specKit)).toEqual({ 'Fase 1': ['T001'], 'Fase 2': ['T002'] });
  });
});

describe('kiro', () => {
  test.each(['', ' ', '  ', '    ', '\t'])('children indented by %j belong to their parent', (indent) => {
    const text = lines(
      ['- [ ] 1. Start', '- [ ] 2. Basket', `${indent}- [ ] 2.1 Add`, '', `${indent}- [ ]* 2.2 Test`],
      ['- [ ] 3. Ship', '- [ ] 10. Checkout', `${indent}- [ ] 10.1 Pay`],
    );
    expect(storiesIn(text, AT.kiro)).toEqual({
      '1. Start': ['1'],
      '3. Ship': ['3'],
      '2. Basket': ['2.1', '2.2'],
      '10. Checkout': ['10.1'],
    });
  });

  test('a parent may be a heading, or missing', () => {
    const text = lines('## 1. Basket', '- [ ] 1.1 Add', '- [ ] 2.1 Pay');
    expect(storiesIn(text, '.spec-workflow/specs/cart/tasks.md')).toEqual({ '1. Basket': ['1.1'], 'Tasks 2.x': ['2.1'] });
  });

  test('_Requirements_ tells the dialect, stands in for a contract, and names no dependency', () => {
    const plan = read(lines('- [ ] 1. Add', '  - _Requirements: 1.1, 2.3_', '- [ ] 2. Pay'), 'planning/tasks.md');
    const tasks = [{ standIn: { name: '_Requirements_' }, dependencies: [] }, { standIn: undefined }];
    expect(plan).toMatchObject({ dialect: 'kiro', stories: tasks.map((task) => ({ tasks: [task] })) });
  });
});

describe('openspec', () => {
  test.each([AT.openSpec, 'api/openspec/changes/archive/2025-01-02-cart/tasks.md'])('at %s a story is a group', (path) => {
    const text = lines(
      ['## 1. Basket', '- [ ] 1.1 Add', '  - [ ] 1.1.1 A step', '### Later', '- [ ] 1.2 Drop'],
      ['## 2. Acceptance', '- [ ] 2.1 Try it'],
    );
    expect(read(text, path).dialect).toBe('openspec');
    expect(storiesIn(text, path)).toEqual({ '1. Basket': ['1.1', '1.2'], '2. Acceptance': ['2.1'] });
  });

  test('boxes under a Task heading are its steps', () => {
    const text = lines('## 1. Basket', '### Task 1.1: Add', '- [ ] Model', '- [ ] View', '### Task 1.2: Drop', '- [ ] Model');
    expect(storiesIn(text, AT.openSpec)).toEqual({ '1. Basket': ['1.1', '1.2'] });
  });
});

test('specs-features: tasks are headings, whatever tables and boxes repeat them', () => {
  const text = lines(
    [
      '# Cart',
      '## Breakdown',
      '### T1: Add',
      '**Where**: `src/cart.ts`',
      '**Reuses**: `src/order.ts`',
      '**Done when**:',
      '- [x] It adds',
    ],
    ['### T2: Pay', '**Depends on**: T1', '## Check', '| Task | Status |', '|-|-|', '| T1 | fine |'],
  );
  const tasks = [
    { id: 'T1', status: 'done', standIn: { files: ['src/cart.ts', 'src/order.ts'] } },
    { id: 'T2', status: 'open', standIn: undefined, dependencies: [{ id: 'T1' }] },
  ];
  expect(read(text)).toMatchObject({ dialect: 'specs-features', stories: [{ title: 'Breakdown', tasks }] });
});

describe('task tables', () => {
  test('a row has a contract in its columns', () => {
    const text = lines(
      '| ID | Task | input_contract.files | Output contract | Depends on | Status |',
      '|:--|---|---|---|---|--:|',
      '| T1 | Add a \\| b | `in.ts`<br>`more.ts` | out.ts | — | done |',
      '| T2 | Pay | | | T1 | |',
    );
    expect(tasksIn(text)).toMatchObject([
      { id: 'T1', line: 3, status: 'done', inputs: ['in.ts', 'more.ts'], declaredOutputs: ['out.ts'] },
      { id: 'T2', line: 4, status: 'open', hasContract: false, dependencies: [{ id: 'T1' }] },
    ]);
  });

  test.each([
    ['boxes', ['| # | Task | Done |', '|-|-|-|', '| 1 | Add | [x] |', '| 2 | Pay | [ ] |'], ['1', '2']],
    ['no outer bars', ['ID | Name', '-- | --', 'T1 | Add'], ['T1']],
    ['something else', ['| Risk | Owner |', '|-|-|', '| Late | Us |'], []],
    ['a summary', ['- [ ] T1 Add', '', '| Task | Status |', '|-|-|', '| T1 | open |', '| Total | 1 |'], ['T1']],
  ])('a table with %s', (_, text, ids) => {
    expect(idsIn(lines(text))).toEqual(ids);
  });
});

test.each([
  ['**Where**: `src/cart.ts`', 'its task headings'],
  ['Some words.', undefined],
])('a specs-features plan with no box and %j has the state %j', (body, standIn) => {
  expect(read(lines('## Tasks', '### T1: Add', body)).stateStandIn).toBe(standIn);
});

describe('under .specs/features, with no contracts', () => {
  const SPEC = { '.specs/features/cart/spec.md': '' };
  const STATE = { '.specs/project/STATE.md': '' };
  const table = lines('| ID | Task |', '|--|--|', '| T1 | Add the cart |');
  const boxes = lines('## Cart', '- [ ] T1 Add the cart');

  test.each([
    ['a table with a spec', table, SPEC, 'specs-features'],
    ["boxes with a spec and the project's state", boxes, { ...SPEC, ...STATE }, 'specs-features'],
    ['boxes with only a spec', boxes, SPEC, 'hseos'],
    ['a table in an HSEOS repository', table, { ...SPEC, '.hseos/config.yaml': '' }, 'hseos'],
  ])('%s', (_, text, others, dialect) => {
    expect(read(text, AT.hseos, others).dialect).toBe(dialect);
  });

  test("the spec stands in for contracts, and the project's state for its own", () => {
    expect(read(table, AT.hseos, { ...SPEC, ...STATE })).toMatchObject({
      documents: Object.keys(SPEC),
      stateStandIn: Object.keys(STATE)[0],
    });
  });
});

test('a Spec Kit plan is known by its plan and research, and marks on its headings are its state', () => {
  const others = { 'specs/001-cart/plan.md': '', 'specs/001-cart/research.md': '' };
  const text = lines('## Work', '### 1. Add the cart ✅', '- **Acceptance criteria**: it adds');
  expect(read(text, AT.specKit, others)).toMatchObject({ dialect: 'spec-kit', stateStandIn: 'its boxes' });
});

test.each([
  ['some', ['1.1', '1.2', '2.1'], [['1.1', '1.2'], ['2.1']]],
  ['none', ['2.1', '2.2'], [['2.1', '2.2']]],
])("where %s of a Kiro item's indented children have its number", (_, ids, expected) => {
  const { stories } = read(
    lines(
      '- [ ] 1. Models',
      ids.map((id) => `  - [ ] ${id} Add it`),
    ),
    AT.kiro,
  );
  expect(stories.map(({ tasks }) => tasks.map(({ id }) => id))).toEqual(expected);
});
