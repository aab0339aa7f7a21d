import { PLAN, planOf, STATE, task } from '../support/plans.js';
import { boxes, findingsOfChange, findingsOn, storyFile } from './support.js';

const RULE = 'state-valid';
const ONE_TASK = planOf([task(1)]);
const NO_PHASE = 'status: in_progress\n';

test.each([
  'current_phase: 0',
  'status: initialized\ncurrent_phase: ""',
  'status: completed',
  '\ufeffstatus: in_progress\r\ncurrent_phase: plan\r\n',
  'Status: In Progress\nCurrent_Phase:   Plan  \n',
  '---\n# Where we are\ncurrent-phase: "story-prep"\n',
  'status: Completed\ncurrent_phase:\n',
])('%j is sound', async (state) => {
  expect(await findingsOn(RULE, ONE_TASK, { [STATE]: state })).toEqual([]);
});

test.each([
  ['', 1, 'not a YAML mapping'],
  ['- plan\n', 1, 'not a YAML mapping'],
  [NO_PHASE, 1, 'no `current_phase`'],
  [`${NO_PHASE}current_phase: ""\n`, 2, 'no `current_phase`'],
  ['current_phase: plan\r\nnote: a: b\r\n', 2, 'does not parse'],
])('%j fails on line %i', async (state, line, cause) => {
  expect(await findingsOn(RULE, ONE_TASK, { [STATE]: state })).toMatchObject([
    { severity: 'error', path: STATE, line, message: expect.stringContaining(cause) },
  ]);
});

test.each([
  ['docs/sprint-status.yaml', 1],
  ['.hseos-output/epic-3/state.yaml', 1],
  ['deploy/state.yaml', 0],
])('a broken %s gives %i findings', async (path, count) => {
  expect(await findingsOfChange(RULE, { files: { [path]: 'a: [\n' } })).toHaveLength(count);
});

describe('a state file that was already broken', () => {
  const base = { [PLAN]: ONE_TASK, [STATE]: NO_PHASE };
  const moved = (path) => path.replace('cart', 'basket');

  test.each([
    ['a ticked box', { files: { [PLAN]: planOf([task(1, { done: true })]) } }, 'existing'],
    ['a move of its folder', { renames: { [PLAN]: moved(PLAN), [STATE]: moved(STATE) } }, 'existing'],
    ['an edit with the same fault', { files: { [STATE]: `${NO_PHASE}epic_id: 3\n` } }, 'existing'],
    ['an edit with another fault', { files: { [STATE]: 'status: [\n' } }, 'new'],
    [
      'a new plan that needs it',
      { files: { '.specs/features/cart/story-2.md': storyFile(boxes(['Pay']), { status: '' }), [STATE]: `${NO_PHASE}a: 1\n` } },
      'new',
    ],
  ])('after %s', async (_, change, status) => {
    expect(await findingsOfChange(RULE, { base, ...change })).toMatchObject([{ status }]);
  });
});
