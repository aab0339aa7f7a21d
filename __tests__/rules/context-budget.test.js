import { found, judgeFiles } from '../support/gate.js';
import { CONFIG, PLAN, planOf, task } from '../support/plans.js';
import { findingsOfChange, findingsOn, SPEC_KIT } from './support.js';

const RULE = 'context-budget';
const DESIGN = 'docs/design.md';
const bytes = (count) => 'x'.repeat(count);
const reading = (reads, options) => planOf([task(1, { reads, ...options })]);

test.each([
  [280_000, []],
  [280_001, [{ severity: 'warning', line: 5, actual: 40.1, limit: 40 }]],
  [420_000, [{ severity: 'warning', actual: 60, limit: 40 }]],
  [420_001, [{ severity: 'error', line: 5, actual: 60.1, limit: 60, help: expect.stringContaining(DESIGN) }]],
])('%i bytes of inputs', async (size, expected) => {
  expect(await findingsOn(RULE, reading([DESIGN]), { [DESIGN]: bytes(size) })).toMatchObject(expected);
});

test.each([[['docs']], [['docs/**']], [['docs/', 'docs/a.md']]])('%j counts each text file once', async (reads) => {
  const files = { 'docs/a.md': bytes(175_000), 'docs/deep/b.md': bytes(175_000), 'docs/logo.png': bytes(400_000) };
  expect(await findingsOn(RULE, reading(reads), files)).toMatchObject([{ actual: 50 }]);
});

test('a finished task reads nothing', async () => {
  expect(await findingsOn(RULE, reading([DESIGN], { done: true }), { [DESIGN]: bytes(490_000) })).toEqual([]);
});

test('a stand-in only warns', async () => {
  const judgement = await judgeFiles({ ...SPEC_KIT, 'specs/001-cart/spec.md': bytes(490_000) });
  expect(found(judgement, RULE)).toMatchObject([{ severity: 'warning', actual: 70 }]);
});

test('every figure can be changed', async () => {
  const config = 'limits: { context-window: 1000, bytes-per-token: 2, context-warn: 10, context-fail: 20 }';
  expect(await findingsOn(RULE, reading([DESIGN]), { [DESIGN]: bytes(500), [CONFIG]: config })).toMatchObject([
    { severity: 'error', actual: 25, limit: 20 },
  ]);
});

test.each([
  [100_000, 300_000, 'new'],
  [300_000, 400_000, 'existing'],
  [400_000, 450_000, 'worse'],
  [450_000, 490_000, 'existing'],
  [450_000, 300_000, 'existing'],
])('an input that goes from %i to %i bytes is %s', async (before, after, status) => {
  const plan = reading([DESIGN]);
  const change = { base: { [PLAN]: plan, [DESIGN]: bytes(before) }, files: { [PLAN]: `${plan}\n`, [DESIGN]: bytes(after) } };
  expect(await findingsOfChange(RULE, change)).toMatchObject([{ status }]);
});
