import { AT, lines, read, tasksIn, taskWith } from './reading.js';

const FILES = ['src/order.ts', 'docs/design.md'];
const LIST = FILES.join(', ');

describe.each([
  ['input', 'inputs'],
  ['output', 'declaredOutputs'],
])('an %s contract', (side, property) => {
  test.each([
    `KEY_contract.files: [${LIST}]`,
    `       KEY_contract.files: [${LIST}]`,
    `- KEY_contract.files: ${LIST}`,
    '- **KEY_contract.files:** `src/order.ts`, `docs/design.md`',
    `- **KEY_contract.files**: ${LIST}`,
    `- _KEY_contract.files: ${LIST}_`,
    '- KEY_contract.files:\n  - `src/order.ts`\n  - docs/design.md',
    `- KEY_contract:\n  - files: ${LIST}`,
    'KEY_contract:\n  files:\n  - src/order.ts\n  - docs/design.md',
    `KEY_contract: { files: [${LIST}] }`,
    'KEY_contract.files: [\n  src/order.ts,\n  docs/design.md\n]',
    `\`\`\`yaml\nKEY_contract:\n  files: [${LIST}]\n\`\`\``,
    `- KEY_contract: ${LIST}`,
  ])('is spelled %j', (body) => {
    expect(taskWith(body.replace('KEY', side))[property]).toEqual(FILES);
  });

  test.each([
    'KEY contract.files:',
    'KEY-contract.files:',
    'KEYContract.files:',
    'KEY_CONTRACT.FILES:',
    'KEY\\_contract.files:',
    'KEY_contract.file:',
    'KEYs_contract.files:',
    'KEY_contracts:',
    'KEY_contract files:',
    'KEY_contract_files:',
    'KEY_contract. files:',
    'KEY_contract (files):',
    'KEY_contract: files:',
    'KEY_contract.files :',
    'KEY_contract.files：',
    'KEY_contract.files =',
    'KEY_contract.files',
    '`KEY_contract.files`:',
    '**KEY_contract**.files:',
    '**KEY Contract (files):**',
  ])('is mistyped %j', (key) => {
    expect(taskWith(`- ${key.replace('KEY', side)} [${LIST}]`)[property]).toEqual(FILES);
  });
});

test.each([
  '["src/order.ts", \'docs/design.md\']',
  '[“src/order.ts”, ‘docs/design.md’]',
  '[src/order.ts, docs/design.md',
  '[src/order.ts, docs/design.md,]',
  '`src/order.ts, docs/design.md`',
  '`[src/order.ts, docs/design.md]`',
  'src/order.ts; docs/design.md.',
  'src/order.ts docs/design.md',
  'src/order.ts and docs/design.md',
  'src/order.ts<br>docs/design.md',
  'src\\order.ts, docs\\design.md',
  'src/order.ts:10-20, docs/design.md#totals',
  'src/order.ts (the model, at least), `docs/design.md` for `Total`',
  '[the model](src/order.ts), [the design](docs/design.md)',
  '[src/order.ts, docs/design.md] # both are short',
  '[src/order.ts, docs/design.md] <!-- src/old.ts -->',
  'src/order.ts, docs/design.md, src/order.ts, https://example.com/a.md',
])('the list %j', (list) => {
  expect(taskWith(`- input_contract.files: ${list}`).inputs).toEqual(FILES);
});

test.each([
  'src/__init__.py',
  '__init__.py',
  '**/*.ts',
  'src/**/*.test.ts',
  'app/[id]/page.tsx',
  'app/(shop)/[...slug]/page.tsx',
  'src/',
  '.env',
  'LICENSE',
  'docs/Order flow.md',
  'docs/café.md',
  'todo.ts',
])('%s stays as typed', (path) => {
  for (const list of [path, `[${path}]`, `\`${path}\``]) expect(taskWith(`input_contract.files: ${list}`).inputs).toEqual([path]);
});

test('both contracts may share the line of the title', () => {
  const [task] = tasksIn('- [ ] T1 Add — input_contract.files: [in.ts] output_contract.files: [out.ts]');
  expect(task).toMatchObject({ title: 'Add', inputs: ['in.ts'], declaredOutputs: ['out.ts'] });
});

test.each([
  'input_contract: the order schema',
  'input_contract: TODO list schema',
  'input_contract.data: ["event schema"]',
  'input_contract:\n  - dependencies: T2',
  'input_contract\n  files: order.ts',
  'input_contract.files: []',
  'input_contract.files: none',
])('%j counts', (body) => {
  expect(taskWith(body).hasContract).toBe(true);
});

test.each([
  'input_contract:',
  'input_contract.files:',
  'input_contract:\n  files:',
  'input_contract: {}',
  'input_contract: TBD',
  'input_contract: TODO: fill in',
  'input_contract.files: [TBD]',
  'input_contract.files: TBD (ask the team)',
  'input_contract.files: <files>',
  'input_contract.files: [...]',
  'input_contract.data: []',
  'output_contract.files: [out.ts]',
  '<!-- input_contract.files: [order.ts] -->',
  'Write an input_contract later',
])('%j does not count', (body) => {
  expect(taskWith(body).hasContract).toBe(false);
});

describe('inheritance', () => {
  const inputsIn = (text, path) => tasksIn(text, path).map(({ inputs }) => inputs);

  test("a task has its own inputs, its story's and its plan's, but not another story's", () => {
    const text = lines(
      ['# Cart', 'input_contract.files: [plan.md]'],
      ['## Basket', 'input_contract.files: [basket.md]', '- [ ] T1 Add', '  - input_contract.files: [own.ts]', '- [ ] T2 Drop'],
      ['## Checkout', '- [ ] T3 Pay'],
      ['## Later', 'input_contract.files: [later.md]'],
    );
    expect(inputsIn(text)).toEqual([['own.ts', 'basket.md', 'plan.md'], ['basket.md', 'plan.md'], ['plan.md']]);
  });

  test.each([
    ['front matter', ['---', 'input_contract:', '  files: [plan.md]', '---', '- [ ] T1 Add'], AT.hseos],
    ['a section', ['# Cart', '## Input contract', '- plan.md', '## Basket', '- [ ] T1 Add'], AT.hseos],
    ['a Kiro parent', ['- [ ] 1. Basket', '  - input_contract.files: [plan.md]', '- [ ] 1.1 Add'], AT.kiro],
    [
      "a BMAD story's notes",
      ['# Story 1.1', '## Tasks', '- [ ] Add', '## Dev Notes', 'input_contract.files: [plan.md]'],
      AT.bmad,
    ],
  ])('from %s', (_, text, path) => {
    expect(inputsIn(lines(text), path)).toEqual([['plan.md']]);
  });

  test.each(['', '  '])("a Kiro parent's contract and files are for its children alone, indented by %j", (indent) => {
    const parent = ['- [ ] 1. Create src/basket.ts', '  - input_contract.files: [basket.md]', `${indent}- [ ] 1.1 Add`];
    const text = lines(parent, '- [ ] 2. Checkout', `${indent}- [ ] 2.1 Pay`);
    expect(inputsIn(text, AT.kiro)).toEqual([['basket.md'], []]);
    expect(read(text, AT.kiro).stories.map(({ files }) => files.map(({ path }) => path))).toEqual([['src/basket.ts'], []]);
  });

  test.each(['- input_contract.files: [FILE]', '\ninput_contract.files: [FILE]\n', '\ninput_contract.files:\n- FILE\n'])(
    'a contract that follows its task unindented, as %j, is not inherited',
    (contract) => {
      const [first, last] = ['add.md', 'ship.md'].map((file) => contract.replace('FILE', file));
      expect(inputsIn(lines('- [ ] T1 Add', first, '- [ ] T2 Pay', '- [ ] T3 Ship', last))).toEqual([
        ['add.md'],
        [],
        ['ship.md'],
      ]);
    },
  );

  test("one contract after the last task is the story's", () => {
    expect(inputsIn(lines('- [ ] T1 Add', '- [ ] T2 Pay', '', 'input_contract.files: [all.md]'))).toEqual([
      ['all.md'],
      ['all.md'],
    ]);
  });

  test('an empty list is not inherited', () => {
    expect(tasksIn(lines('## Basket', 'input_contract.files: []', '- [ ] T1 Add'))[0].hasContract).toBe(false);
  });

  test("a task's own outputs replace its story's", () => {
    const text = lines(
      '## Basket',
      'output_contract.files: [all.ts]',
      '- [ ] T1 Add',
      '- [ ] T2 Pay',
      '  output_contract.files: [pay.ts]',
    );
    expect(tasksIn(text).map(({ declaredOutputs }) => declaredOutputs)).toEqual([['all.ts'], ['pay.ts']]);
  });
});

test.each([
  ['spec-kit', AT.specKit, '- [ ] T001 Add'],
  ['kiro', AT.kiro, '- [ ] 1. Add'],
  ['openspec', AT.openSpec, '- [ ] 1.1 Add'],
  ['bmad', AT.bmad, '- [ ] Add'],
  ['specs-features', AT.hseos, '### T1: Add\n**Where**: `cart.ts`'],
])('a contract leaves a plan %s', (dialect, path, task) => {
  const plan = read(lines('# Cart', '## Tasks', task, '  - input_contract.files: [order.ts]'), path);
  expect(plan).toMatchObject({ dialect, stories: [{ tasks: [{ inputs: ['order.ts'] }] }] });
});
