import { planOf, task } from '../support/plans.js';
import { edit, findingsOfChange, findingsOn } from './support.js';

const RULE = 'contract-paths';

test('each missing input of an unfinished task warns', async () => {
  const reads = ['README.md', 'src/a.ts', 'lib/*.ts'];
  expect(await findingsOn(RULE, planOf([task(1, { reads }), task(2, { reads, done: true })]))).toMatchObject([
    { severity: 'warning', line: 5, key: 'src/a.ts' },
    { line: 5, key: 'lib/*.ts' },
  ]);
});

test.each([
  ['src/a.ts', 'src/a.ts', 0],
  ['src/', 'src/a.ts', 0],
  ['src/*.ts', 'src/a.ts', 0],
  ['src/a.ts', 'src/', 0],
  ['src/deep/a.ts', 'src/**/*.ts', 0],
  ['src/a.ts', 'src/b.ts', 1],
  ['lib/a.ts', 'src/*.ts', 1],
])('an output %s and then an input %s give %i findings', async (output, input, count) => {
  expect(await findingsOn(RULE, planOf([task(1, { writes: [output] }), task(2, { reads: [input] })]))).toHaveLength(count);
});

test("a later task's output comes too late", async () => {
  expect(await findingsOn(RULE, planOf([task(1, { reads: ['src/a.ts'] }), task(2, { writes: ['src/a.ts'] })]))).toMatchObject([
    { task: 'T1' },
  ]);
});

test('only the path that the change adds is new', async () => {
  const reading = (...reads) => planOf([task(1, { reads })]);
  expect(await findingsOfChange(RULE, edit(reading('src/a.ts'), reading('src/a.ts', 'src/b.ts')))).toMatchObject([
    { status: 'existing' },
    { status: 'new' },
  ]);
});
