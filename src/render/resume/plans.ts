// What `resume` says of several plans: those with open work, or those of an epic in its phase.
import { groupBy } from '../../base/collections.js';
import { figure } from '../../base/text.js';
import { isInProgress, nextTask } from '../../facts/readiness.js';
import { familyOf } from '../../plans/locations.js';
import { familiesOf, isUnfinished, type Plan, workInOrder } from '../../plans/model.js';
import { PHASES, type State } from '../../plans/state.js';
import { paragraphs } from '../markdown/elements.js';
import { code, described, phaseOf, section } from './elements.js';

const HOW_TO_START = '`context-gate resume PLAN` prints the prompt for the next task of a plan.';

function progressOf(plan: Plan): string {
  const [tasks, next] = [workInOrder(plan), nextTask(plan)];
  const done = `${figure(tasks.length - tasks.filter(isUnfinished).length)} of ${figure(tasks.length)} done`;
  return `${code(plan.path)}: ${done}${next ? `; ${isInProgress(next) ? 'in progress' : 'next'} is ${described(next)}` : ''}`;
}

/** The stories of an epic, and the parts of a story, come together and by their numbers. */
const withFamiliesInOrder = (plans: Plan[]): Plan[] =>
  [...groupBy(plans, ({ path }) => familyOf(path)).values()].flatMap((family) => familiesOf(family, ({ path }) => path).flat());

const openWork = (plans: Plan[]): string =>
  plans.length > 0 ? paragraphs(section('Plans with open work', withFamiliesInOrder(plans).map(progressOf)), HOW_TO_START) : '';

export const renderOpenPlans = (plans: Plan[]): string =>
  `${openWork(plans) || 'No plan has open work: there is nothing to resume.'}\n`;

export const renderOthersInProgress = (plans: Plan[]): string =>
  plans.length > 0 ? `\n${section('Left in progress in other plans', plans.map(progressOf))}\n` : '';

/** A prompt that goes on with a workflow from its state file. `plans` are those that it serves, and that have open work. */
export function renderPhasePrompt(path: string, state: State, plans: Plan[]): string {
  const { epic, phase, status, phases } = state;
  if (status === 'completed') return `${code(path)} says that its work is completed: there is nothing to resume.\n`;
  // Only an epic is known to go through the policy's phases.
  const order = phases.length > 0 ? phases : epic === undefined ? [] : PHASES;
  const current = phase || (order[0] ?? 'first');
  const following = order.includes(current) ? order[order.indexOf(current) + 1] : undefined;
  return `${paragraphs(
    `# ${phase ? 'Resume' : 'Start'} the ${current} phase${epic === undefined ? '' : ` of epic ${epic}`}`,
    phaseOf({ path, content: state }, epic),
    'Read that file first, and do this one phase only, from what is written down.',
    openWork(plans),
    '## When you stop',
    `If the phase is finished, record it as completed in ${code(path)}, and ${following ? `set \`current_phase\` to \`${following}\`` : 'move `current_phase` on or, after the last phase, set `status` to `completed`'}. If not, note there what is done and what is next. Then commit.`,
  )}\n`;
}
