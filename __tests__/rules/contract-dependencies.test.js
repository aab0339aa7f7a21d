import { planOf, task } from '../support/plans.js';
import { findingsOn } from './support.js';

const RULE = 'contract-dependencies';
const after = (n, ids, done) => task(n, { done, more: [`input_contract.dependencies: [${ids}]`] });

test.each([
  ['an earlier and a later task', [task(1), after(2, 'T1, T3'), task(3)], []],
  ['a diamond', [task(1), after(2, 'T1'), after(3, 'T1'), after(4, 'T2, T3')], []],
  ['a range', [task(1), task(2), after(3, 'T1-T2')], []],
  ['an unknown id', [task(1), after(2, 'T1, T9')], [{ severity: 'warning', line: 7, key: 'T9' }]],
  ['an unknown id on a finished task', [after(1, 'T9', true)], []],
  ['a task that waits for itself', [after(1, 'T1')], [{ line: 5, message: expect.stringContaining('`T1 → T1`') }]],
  [
    'a cycle',
    [after(1, 'T3'), after(2, 'T1'), after(3, 'T2')],
    [{ line: 5, message: expect.stringContaining('`T1 → T3 → T2 → T1`') }],
  ],
  ['prose that names the task itself', [task(1), task(2, { reads: null, more: ['Depends on: T1, then T2'] })], []],
  ['a cycle through a finished task', [after(1, 'T2'), after(2, 'T1', true)], []],
])('%s', async (_, tasks, expected) => {
  expect(await findingsOn(RULE, planOf(tasks))).toMatchObject(expected);
});
