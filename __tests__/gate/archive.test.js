import { judgeChange, raised } from '../support/gate.js';
import { linesOfCode, numbers, PLAN, planOf, task } from '../support/plans.js';
import { boxes, findingsOfChange } from '../rules/support.js';

const LIVE = 'openspec/changes/cart/tasks.md';
const ARCHIVED = 'openspec/changes/archive/2025-06-01-cart/tasks.md';
const plan = (count, mark) =>
  `## 1. Basket\n\n${boxes(
    numbers(count).map((n) => `1.${n} Build part ${n}`),
    mark,
  )}`;

test.each([
  ['moved there', { base: { [LIVE]: plan(9) }, renames: { [LIVE]: ARCHIVED } }],
  ['moved there with every line changed', { base: { [LIVE]: plan(9) }, files: { [LIVE]: null, [ARCHIVED]: plan(10, 'x') } }],
  ['edited there', { base: { [ARCHIVED]: plan(9) }, files: { [ARCHIVED]: plan(10) } }],
])('a plan that is %s is not judged', async (_, change) => {
  const { report } = await judgeChange(change);
  expect(report).toMatchObject({ findings: [], plans: [], skipped: [{ path: ARCHIVED, reason: 'archived' }] });
});

test.each([
  ['added', {}],
  ['copied', { [LIVE]: plan(9) }],
])('a plan that is %s there is judged', async (_, base) => {
  expect(raised(await judgeChange({ base, files: { [ARCHIVED]: plan(9, 'x') } }))).toEqual(['story-tasks']);
});

test('a plan may be deleted from the archive', async () => {
  expect((await judgeChange({ base: { [ARCHIVED]: plan(9) }, files: { [ARCHIVED]: null } })).report.findings).toEqual([]);
});

describe('a change that finishes two tasks and archives their plan', () => {
  const base = { [LIVE]: plan(2), [PLAN]: planOf([task(1)]) };
  const files = (lines) => ({ [LIVE]: null, [ARCHIVED]: plan(2, 'x'), 'src/a.ts': linesOfCode(lines) });

  test.each([
    [400, []],
    [401, [{ actual: 401, limit: 400 }]],
  ])('with %i lines', async (lines, expected) => {
    expect(await findingsOfChange('unplanned-work', { base, files: files(lines) })).toMatchObject(expected);
  });

  test.each([
    [600, []],
    [601, [{ actual: 601, limit: 600 }]],
  ])('and finishes a third, with %i lines', async (lines, expected) => {
    const change = { base, files: { ...files(lines), [PLAN]: planOf([task(1, { done: true })]) } };
    expect(await findingsOfChange('task-lines', change)).toMatchObject(expected);
  });

  test('earns no lines for tasks that were finished before', async () => {
    const change = { base: { ...base, [LIVE]: plan(2, 'x') }, files: files(201) };
    expect(await findingsOfChange('unplanned-work', change)).toMatchObject([{ limit: 200 }]);
  });
});
