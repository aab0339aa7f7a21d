import { linesOfCode, numbers, PLAN, planOf, task } from '../support/plans.js';
import { edit, findingsOfChange, findingsOn } from './support.js';

const RULE = 'story-files';
const sources = (count) => numbers(count).map((n) => `src/part${n}.ts`);
const writing = (writes) => planOf([task(1, { writes })]);
const withCode = (paths) => Object.fromEntries(paths.map((path, index) => [path, linesOfCode(3, `file${index}_`)]));

test('4 files to create pass and 5 fail', async () => {
  expect(await findingsOn(RULE, writing(sources(4)))).toEqual([]);
  expect(await findingsOn(RULE, writing(sources(5)))).toMatchObject([{ severity: 'error', line: 3, actual: 5, limit: 4 }]);
});

test.each(['src/old.ts', 'docs/guide.md', 'package.json', 'src/part1.ts'])('%s is not a fifth file to create', async (path) => {
  const plan = planOf([task(1, { writes: sources(4) }), task(2, { writes: [path] })]);
  expect(await findingsOn(RULE, plan, { 'src/old.ts': linesOfCode(1) })).toEqual([]);
});

test('without a contract, the paths in the text count', async () => {
  const [finding] = await findingsOn(RULE, planOf(sources(5).map((path, n) => task(n + 1, { title: `Create ${path}` }))));
  expect(finding.actual).toBe(5);
  expect(finding.help).toContain('output_contract.files');
});

test.each([
  ['by name', sources(5)],
  ['by folder', ['src/']],
  ['by glob', ['src/*.ts']],
])('files that arrive with the plan count %s', async (_, writes) => {
  const files = { [PLAN]: planOf([task(1, { writes, done: true })]), ...withCode(sources(5)) };
  expect(await findingsOfChange(RULE, { files })).toMatchObject([{ status: 'new', actual: 5 }]);
});

test('a file that is only moved is not created', async () => {
  const change = {
    base: withCode(['lib/old.ts']),
    renames: { 'lib/old.ts': 'src/part5.ts' },
    files: { [PLAN]: writing(sources(5)) },
  };
  expect(await findingsOfChange(RULE, change)).toEqual([]);
});

test('writing the files that an old story planned does not make it worse', async () => {
  const change = edit(writing(sources(5)), planOf([task(1, { writes: sources(5), done: true })]), withCode(sources(5)));
  expect(await findingsOfChange(RULE, change)).toMatchObject([{ status: 'existing', actual: 5, before: 5 }]);
});
