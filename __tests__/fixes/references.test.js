import { withReferences } from '../../src/fixes/rewrites/references.js';

const NEW_IDS = { 1.6: '2.2', 1.7: '2.3', 2: '3' };
const renamed = (id) => NEW_IDS[id] ?? id;

test.each([
  ['Depends on: `1.7`', 'Depends on: `2.3`'],
  ['_Depends: 1.6 (schema), 1.7 (api)_', '_Depends: 2.2 (schema), 2.3 (api)_'],
  ['Do tasks 1.6-1.7 and task 2 first', 'Do tasks 2.2-2.3 and task 3 first'],
  ['Requires: 1.7', 'Requires: 2.3'],
  ['Builds on 1.7 (needs 1.6).', 'Builds on 2.3 (needs 2.2).'],
  ['Use the client from 1.7.', 'Use the client from 2.3.'],
  ['1.6 must land before 1.7', '2.2 must land before 2.3'],
  ['  1.6 --> 1.7', '  2.2 --> 2.3'],
  ['| 1.7 | 1.6 hours |', '| 2.3 | 1.6 hours |'],
])('%j refers to tasks', (line, expected) => {
  expect(withReferences(line, renamed)).toBe(expected);
});

test.each([
  '- _Requirements: 1.7, 2_',
  'see 1.7 in requirements.md',
  'See design.md section 1.7',
  'API added in 1.7 of the SDK',
  'Fail the task 2 times',
  'task 2 of spec auth',
  'Retry after 2 failures, in 1.7 s',
  'Needs version 1.7 and lib@1.7.2',
])('%j does not', (line) => {
  expect(withReferences(line, renamed)).toBe(line);
});
