import { linesOfCode, numbers, planOf, task } from '../support/plans.js';
import { findingsOn } from './support.js';

const RULE = 'contract-scope';
const sources = (count) => Object.fromEntries(numbers(count).map((n) => [`src/part${n}.ts`, linesOfCode(1)]));
const findingsFor = (options, files) => findingsOn(RULE, planOf([task(1, options)]), files);

test('15 input files pass and 16 warn, by name or by folder', async () => {
  expect(await findingsFor({ reads: ['src/'] }, sources(15))).toEqual([]);
  expect(await findingsFor({ reads: ['src/'] }, sources(16))).toMatchObject([
    { severity: 'warning', line: 5, actual: 16, limit: 15 },
  ]);
  expect(await findingsFor({ reads: Object.keys(sources(16)) })).toMatchObject([{ actual: 16 }]);
});

test.each([
  [{ reads: ['**'] }, 'everything'],
  [{ reads: ['./'] }, 'everything'],
  [{ reads: ['**/*.*'] }, 'everything'],
  [{ more: ['input_contract.data: [the whole codebase]'] }, 'everything'],
  [{ title: 'Round it as we agreed' }, 'conversation'],
  [{ title: 'Round it as discussed in the chat' }, 'conversation'],
  [{ more: ['input_contract.data: [notes from our last session]'] }, 'conversation'],
  [{ more: ['execution_mode: shared'] }, 'mode'],
])('%j warns', async (options, key) => {
  expect(await findingsFor(options)).toMatchObject([{ line: 5, key }]);
});

test.each([
  { reads: ['*.md'] },
  { reads: [`src/a${'*'.repeat(60)}b`, `${'*'.repeat(60)}.ts`] },
  { more: ['input_contract.data: [the full project brief]'] },
  { more: ['input_contract.data: [the basket and not the whole repository]'] },
  { title: 'Round it as discussed in design.md' },
  { title: 'Round it as discussed', done: true },
  { more: ['execution_mode: Isolated'] },
])('%j passes', async (options) => {
  expect(await findingsFor(options)).toEqual([]);
});

test.each([
  [{ reads: null, more: ['input_contract: the conversation history'] }, 1],
  [{ title: 'Finish it, see our previous conversation' }, 1],
  [{ title: 'Use the plan from the previous session' }, 1],
  [{ title: 'Show the conversation history' }, 0],
])('%j points at a conversation %i times', async (options, findings) => {
  expect(await findingsFor(options)).toHaveLength(findings);
});
