import { numbers } from '../support/plans.js';
import { refusals, rewritten, SPEC_KIT, storySizes, text } from '../support/splits.js';

const work = (count) => numbers(count).map((n) => `Build part ${n}`);

function phase(...entries) {
  let n = 100;
  return text(
    '## Phase 1: Pay',
    '',
    ...entries.map((entry) => (/^[#>]/.test(entry) ? `\n${entry}\n` : `- [ ] T${++n} ${entry}`)),
  );
}

test.each([
  ['at a subheading', ['### Server', ...work(2), '### Client', ...work(6)], [2, 6]],
  ['at subheadings, even if that makes more parts', ['### A', ...work(4), '### B', ...work(4), '### C', ...work(4)], [4, 4, 4]],
  ['inside a subsection that is too long', ['### A', ...work(2), '### B', ...work(8)], [5, 5]],
  ['after the checks of a task, which do not count', [...work(4), 'Run the tests', 'Verify the totals', ...work(4)], [6, 4]],
  ['never before a check', [...work(6), '### Verify', 'Run the tests', '### More', ...work(6)], [7, 6]],
  ['not between work and its test', [...work(3), 'Compute tax', 'Write unit tests for tax', ...work(3)], [5, 3]],
  ['nor between a test and its work', [...work(3), 'Write unit tests for tax', 'Compute tax', ...work(3)], [5, 3]],
  [
    'nor after a check that the tests fail',
    ['### Tests', 'Test tax', 'Test fees', 'Test totals', 'Verify all tests fail', '### Code', ...work(4)],
    [5, 3],
  ],
  ['not after a failing test', [...work(3), 'Write a failing test for tax', 'Implement tax', ...work(3)], [5, 3]],
  ['nor after the run that shows it fail', [...work(3), 'Add the tax test (RED)', 'Run it', 'Implement tax', ...work(3)], [6, 3]],
  [
    'after a task that writes a failing test and makes it pass',
    [...work(3), 'Write a failing test and implement tax', ...work(4)],
    [4, 4],
  ],
  [
    'not after tests that their subheading says must fail',
    ['### Tests', '> They must fail first', 'Cart test', 'Tax test', '### Code', ...work(6)],
    [4, 4],
  ],
  [
    'at that subheading if the tests fill a part',
    ['### Tests first', ...numbers(6).map((n) => `Test ${n}`), '### Code', ...work(2)],
    [6, 2],
  ],
])('a cut falls %s', async (_, entries, sizes) => {
  expect(storySizes((await rewritten(SPEC_KIT, phase(...entries), {})).after)).toEqual(sizes);
});

test('failing tests that cannot stay with their task get no split', async () => {
  const plan = phase(...numbers(6).map((n) => `Write failing test ${n}`), 'Implement it');
  expect(await refusals(SPEC_KIT, plan, {})).toEqual([expect.stringContaining('between the failing test `T101`')]);
});
