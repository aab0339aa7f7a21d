import { found, judgeFiles } from '../support/gate.js';
import { CONFIG, numbers, planOf, task } from '../support/plans.js';
import { boxes, findingsOn, REFERENCES, STORY, storyFile } from './support.js';

const RULE = 'story-criteria';
const criteria = (count) =>
  numbers(count)
    .map((n) => `${n}. Outcome ${n} holds\n`)
    .join('');
const storyWith = (count) => ({
  [STORY]: storyFile(boxes(['Add it']), { rest: `## Acceptance Criteria\n\n${criteria(count)}\n${REFERENCES}` }),
});

test('3 criteria pass, and 4 are a notice that never blocks', async () => {
  expect(found(await judgeFiles(storyWith(3)), RULE)).toEqual([]);
  const { report } = await judgeFiles(storyWith(4), { overrides: { failOn: 'warning' } });
  expect(report).toMatchObject({ verdict: 'pass', findings: [{ rule: RULE, severity: 'notice', line: 1, actual: 4, limit: 3 }] });
});

test("the criteria of tasks are not the story's", async () => {
  const more = ['acceptance_criteria: [It adds, It removes, It totals, It rounds]'];
  expect(await findingsOn(RULE, planOf([task(1, { more }), task(2, { more })]))).toEqual([]);
});

test('the limit can be changed', async () => {
  expect(found(await judgeFiles({ ...storyWith(4), [CONFIG]: 'limits: { criteria: 4 }' }), RULE)).toEqual([]);
});
