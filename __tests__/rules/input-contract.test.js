import { found, judgeFiles } from '../support/gate.js';
import { CONFIG, linesOfCode, PLAN, planOf, task } from '../support/plans.js';
import { boxes, edit, findingsOfChange, findingsOn, REFERENCES, SPEC_KIT, STORY, storyFile } from './support.js';

const RULE = 'input-contract';
const bare = (n, options) => task(n, { reads: null, ...options });

test('an unfinished task without a contract fails on its own line', async () => {
  expect(await findingsOn(RULE, planOf([task(1), bare(2), bare(3, { done: true })]))).toMatchObject([
    { severity: 'error', line: 7, task: 'T2' },
  ]);
});

test.each([
  ['input_contract.files: []', 0],
  ['input_contract.data: [the event schema]', 0],
  ['input_contract:', 1],
  ['input_contract: TBD', 1],
])('%s on a task gives %i findings', async (field, count) => {
  expect(await findingsOn(RULE, planOf([bare(1, { more: [field] })]))).toHaveLength(count);
});

test.each([
  ['[README.md]', 0],
  ['[]', 2],
])('the files %s on a story give %i findings', async (files, count) => {
  expect(await findingsOn(RULE, planOf([`input_contract.files: ${files}\n`, bare(1), bare(2)]))).toHaveLength(count);
});

test('a task that arrives finished is a warning, if code comes with it', async () => {
  const files = { [PLAN]: planOf([bare(1, { done: true })]) };
  expect(await findingsOfChange(RULE, { files })).toEqual([]);
  expect(await findingsOfChange(RULE, { files: { ...files, 'src/a.ts': linesOfCode(1) } })).toMatchObject([
    { severity: 'warning', line: 5 },
  ]);
});

test('finishing an old task that had no contract is no finding', async () => {
  expect(
    await findingsOfChange(RULE, edit(planOf([bare(1)]), planOf([bare(1, { done: true })]), { 'src/a.ts': linesOfCode(1) })),
  ).toEqual([]);
});

describe.each([
  ['Markdown beside a Spec Kit plan', SPEC_KIT],
  ['the References of a story', { [STORY]: storyFile(boxes(['Add it']), { rest: REFERENCES }) }],
])('%s', (_, files) => {
  test('stands in', async () => {
    expect(found(await judgeFiles(files), RULE)).toEqual([]);
  });

  test.each([
    [{ [CONFIG]: 'strict: true' }, 'under `strict`'],
    [{ '.hseos/config.yaml': 'a: 1' }, 'in an HSEOS repository'],
    [{ '.hseos-output/notes.txt': 'Notes' }, 'in an HSEOS repository'],
  ])('does not with %j', async (more, reason) => {
    expect(found(await judgeFiles({ ...files, ...more }), RULE)).toMatchObject([{ help: expect.stringContaining(reason) }]);
  });
});

test('deleting .hseos/ in the change does not bring stand-ins back', async () => {
  const change = { base: { '.hseos/config.yaml': 'a: 1' }, files: { ...SPEC_KIT, '.hseos/config.yaml': null } };
  expect(await findingsOfChange(RULE, change)).toMatchObject([{ status: 'new' }]);
});

test('deleting the Markdown that stood in fails the untouched plan', async () => {
  expect(await findingsOfChange(RULE, { base: SPEC_KIT, files: { 'specs/001-cart/spec.md': null } })).toMatchObject([
    { status: 'new', path: 'specs/001-cart/tasks.md', line: 5 },
  ]);
});
