import { planOf, task } from '../support/plans.js';
import { findingsOn } from './support.js';

const RULE = 'resume-point';
const findingsFor = (note, more) => findingsOn(RULE, planOf([task(1, { title: `Add the total — ${note}`, more })]));

test.each([
  ['IN PROGRESS', 'what is done or where to go on'],
  ['IN PROGRESS: completed steps 1-3', 'where to go on'],
  ['IN PROGRESS: resume from step 4', 'what is done'],
])('"%s" does not say %s', async (note, missing) => {
  expect(await findingsFor(note)).toMatchObject([
    { severity: 'warning', line: 5, message: `\`T1\` is in progress and does not say ${missing}.` },
  ]);
});

test.each([
  ['IN PROGRESS: completed steps 1-3, resume from step 4', []],
  ['IN PROGRESS', ['Done: the sum', 'Next: the rounding']],
  ['IN PROGRESS', ['[x] Sum the items', '[ ] Round the sum']],
  ['show a progress bar', []],
])('"%s" with %j passes', async (note, more) => {
  expect(await findingsFor(note, more)).toEqual([]);
});
