import { ContentError, orProblem } from '../../src/base/errors.js';
import { reader as bmad } from '../../src/dialects/bmad/reader.js';
import { parseState } from '../../src/plans/state.js';

test.each([
  'current_phase: story-prep',
  'current_phase: Story Prep',
  'current_phase: "story_prep" # next: code',
  'current_phase: 4',
  'current_phase: "04"',
  'current_phase: 4-story-prep',
  'current_phase: 4. Story prep',
  'current_phase: "Phase 4: Story prep"',
  'current_phase: { name: story-prep }',
  'Current-Phase : story-prep',
  '\ufeffcurrent_phase:\u00a0story-prep\r\nepic_id: 3\r\n',
  'phases:\n\t- plan\ncurrent_phase:\tstory-prep',
  '---\ncurrent_phase: story-prep\n---\n',
])('%j is in story-prep', (text) => {
  expect(parseState(text).phase).toBe('story-prep');
});

test.each([
  ['current_phase: 0', 'preflight'],
  ['current_phase: design-review', 'design-review'],
  ['status: initialized', ''],
  ['status: Completed\ncurrent_phase: null', ''],
])('%j is in %j', (text, phase) => {
  expect(parseState(text).phase).toBe(phase);
});

test.each([
  'phases_completed: [preflight, Scope]',
  'completed_phases: [0, 1]',
  'phases_completed: preflight, scope',
  'phases: [{ name: preflight, status: completed }, { id: 1, status: done }, { name: plan, status: pending }]',
  'phases: { preflight: completed, scope: { status: complete }, plan: pending }',
  'phases_completed: [Preflight Readiness, Epic Scope Load]',
  'phases_completed: [preflight, scope]\nphases: [{ id: preflight, name: Get ready, status: done }, { id: scope, name: Load it, status: done }]',
  'phases_completed: [Get ready, 2]\nphases: [{ id: preflight, name: Get ready }, { id: 2, name: Scope, status: done }]',
  'phases: [{ preflight: done }, { scope: true }, plan]',
])('%j has two phases completed', (text) => {
  expect(parseState(`current_phase: plan\n${text}`).completed).toEqual(['preflight', 'scope']);
});

test.each([
  ['', 'not a YAML mapping', 1],
  ['- plan', 'not a YAML mapping', 1],
  ['status: in_progress', 'no `current_phase`', 1],
  ['status: in_progress\ncurrent_phase: ""', 'no `current_phase`', 2],
  ['epic_id: 3\ncurrent_phase: [plan', 'does not parse', 2],
  ['current_phase: plan\ncurrent_phase: scope', 'does not parse', 2],
  ['current_phase: plan\nstories: *all', 'does not parse', 2],
])('%j is refused: %s', (text, reason, line) => {
  const problem = orProblem(() => parseState(text));
  expect(problem).toBeInstanceOf(ContentError);
  expect([problem.message, problem.line]).toEqual([expect.stringContaining(reason), line]);
});

test('a sprint status may repeat a key, but must parse', () => {
  expect(() => bmad.checkStatus('3-2-pay: draft\n3-2-pay: done')).not.toThrow();
  expect(() => bmad.checkStatus('3-2-pay: [draft')).toThrow(ContentError);
});

test('epic 1.10 is not epic 1.1', () => {
  expect(parseState('epic_id: 1.10\ncurrent_phase: plan').epic).toBe('1.10');
});
