import { ContentError, orProblem } from '../../src/base/errors.js';
import { AT, idsIn, lines, read, storiesIn, tasksIn } from './reading.js';

const LIST = [
  'tasks:',
  '  - id: T1',
  '    name: Publish the event',
  '    input_contract: { files: [src/handler.ts, "app/[id]/page.tsx", "**/*.ts"], data: ["event schema"], dependencies: [T0] }',
  '    output_contract:',
  '      files:',
  '        - src/outbox.ts',
  '    acceptance_criteria: [It arrives]',
  '    execution_mode: isolated',
  '    estimated_lines: 90',
  '',
  '  # The last one.',
  '  - { id: T2, name: Ship, status: done, scope: Large }',
];

test.each([
  ['bare', ['# Cart', ...LIST, '', 'Notes follow.']],
  ['fenced', ['```yaml', ...LIST, '```']],
  ['in a fence with no language', ['~~~', ...LIST, '~~~']],
  ['in a fence that is never closed', ['```yml', ...LIST]],
  ['in front matter', ['---', ...LIST, '---', '# Cart']],
  ['indented by tabs', ['# Cart', ...LIST.map((line) => line.replace(/^ {2}/, '\t').replace(/^\t {2}/, '\t  '))]],
  ['level with its key', ['# Cart', ...LIST.map((line) => line.replace(/^ {2}/, ''))]],
])('a list that is %s', (_, text) => {
  expect(read(lines(text), AT.plain).dialect).toBe('hseos');
  expect(tasksIn(lines(text))).toMatchObject([
    {
      id: 'T1',
      line: 3,
      title: 'Publish the event',
      status: 'open',
      inputs: ['src/handler.ts', 'app/[id]/page.tsx', '**/*.ts'],
      inputNotes: ['event schema'],
      dependencies: [{ id: 'T0' }],
      declaredOutputs: ['src/outbox.ts'],
      criteria: ['It arrives'],
      executionMode: 'isolated',
      estimate: { size: 90, line: 11 },
    },
    { id: 'T2', line: 14, status: 'done', hasContract: false, estimate: { size: 'large' } },
  ]);
});

test.each([
  ['input_contract.files: [in.ts]', ['in.ts'], true],
  ['Input-Contract: { Files: in.ts }', ['in.ts'], true],
  ['input_contract: [in.ts]', ['in.ts'], true],
  ['input_contract: [{ files: [in.ts] }]', ['in.ts'], true],
  ['input_contract: { files: [{ path: in.ts, why: model }] }', ['in.ts'], true],
  ['input_contract: { files: ["docs/Order flow.md"] }', ['docs/Order flow.md'], true],
  ['input_contract: { files: [] }', [], true],
  ['input_contract: the order schema', [], true],
  ['input_contract: { files: [TBD] }', [], false],
  ['input_contract: { files: }', [], false],
  ['input_contract:', [], false],
])('the contract %j', (contract, inputs, hasContract) => {
  expect(tasksIn(lines('tasks:', '  - id: T1', `    ${contract}`))).toMatchObject([{ inputs, hasContract }]);
});

test.each([
  ['a map', ['tasks:', '  T1:', '    name: Add', '  T2:', '    name: Pay'], ['T1', 'T2']],
  ['ids that look like numbers', ['tasks:', '  - id: 1.1', '  - id: 1.10'], ['1.1', '1.10']],
  ['another key first', ['tasks:', '- execution_mode: isolated', '  id: T1'], ['T1']],
  ["another tool's tasks", ['- [ ] Deploy', '```yaml', 'tasks:', '  - name: Install', '```'], ['1']],
  ['a count', ['---', 'tasks: 1', '---', '- [ ] T1 Add'], ['T1']],
  ['a label over boxes', ['Tasks:', '- [ ] T1 Add'], ['T1']],
])('%s', (_, text, ids) => {
  expect(idsIn(lines(text))).toEqual(ids);
});

test('an anchor shares a contract', () => {
  const text = lines(
    'tasks:',
    '  - { id: T1, input_contract: &same { files: [in.ts] } }',
    '  - { id: T2, input_contract: *same }',
  );
  expect(tasksIn(text).map(({ inputs }) => inputs)).toEqual([['in.ts'], ['in.ts']]);
});

test('lists nested in stories are those stories', () => {
  const text = lines(
    '```yaml',
    'stories:',
    '  - name: Basket',
    '    tasks: [{ id: T1 }]',
    '  - name: Checkout',
    '    tasks: [{ id: T2 }]',
    '```',
  );
  expect(storiesIn(text)).toEqual({ Basket: ['T1'], Checkout: ['T2'] });
});

test.each(['name: Fix: this', 'files: [**/*.ts]', 'files: [app/[id]/page.tsx]', 'name: "open'])(
  '%j is refused on its line',
  (bad) => {
    const problem = orProblem(() => read(lines('# Cart', '```yaml', 'tasks:', '  - id: T1', `    ${bad}`, '```')));
    expect(problem).toBeInstanceOf(ContentError);
    expect([problem.line, problem.message]).toEqual([5, expect.stringContaining('its YAML does not parse')]);
  },
);

test('a number is read as it is typed, so that 1.10 is not 1.1', () => {
  const list = ['  - { id: 1.1, name: A }', '  - { task_id: 1.10, name: B }', '  - { id: 1.11, name: C, depends_on: [1.10] }'];
  expect(tasksIn(lines('tasks:', list))).toMatchObject([
    { id: '1.1' },
    { id: '1.10' },
    { id: '1.11', dependencies: [{ id: '1.10' }] },
  ]);
});
