// What the hook says of a session's tasks, which `check` does not: one that is nearly full, and a good place to stop.
import { figure } from '../../base/text.js';
import type { Facts } from '../../facts/facts.js';
import { isUnfinished, type Task, tasksInOrder } from '../../plans/model.js';
import { severityOf } from '../../rules/index.js';
import { measuredPlans, storyName, taskName, type TaskPlace, tasksIn } from '../../rules/rule.js';
import { taskLines } from '../../rules/task-lines.js';
import { budgetedLines, hasTestBudget, type Limits } from '../../settings/settings.js';
import type { HookEvent } from '../event.js';

/** Over this share of its lines, a task has just room enough to be finished. */
export const NEARLY_FULL = 0.75;

/** An unfinished task, with the new lines that are its own. */
export interface Filling extends TaskPlace {
  lines: number;
  /** How many more it takes before it is nearly full. Below 0 if it is. */
  spare: number;
}

/** Those that are over their limit have a finding instead. */
export function tasksFilling(facts: Facts | undefined): Filling[] {
  return (facts ? tasksIn(measuredPlans(facts)) : []).flatMap((place) => {
    const { limits } = place.plan.settings;
    const load = facts?.change?.work.loads.get(place.task);
    if (!load || !isUnfinished(place.task) || severityOf(taskLines, place.plan.settings) === 'off') return [];
    const lines = budgetedLines(load, hasTestBudget(limits));
    return lines > limits.lines ? [] : [{ ...place, lines, spare: Math.floor(limits.lines * NEARLY_FULL) - lines }];
  });
}

export const nearlyFullAdvice = ({ plan, task, lines }: Filling): string =>
  `context-gate: ${taskName(task)} has ${figure(lines)} of its ${figure(plan.settings.limits.lines)} new lines. ` +
  'There is room to finish, tick and commit it; what does not fit needs a task of its own in the plan.';

export const tasksFinished = (facts: Facts | undefined): TaskPlace[] =>
  (facts ? tasksIn(facts) : []).filter(({ task }) => facts?.change?.isFinished(task));

/** A task stays the same through a split of its story, and a move of its plan. */
export const keyOfTask = ({ id, hasOwnId, title }: Task): string => `${hasOwnId ? id : ''} ${title}`;

/** What to say of a task's tick, if that is a good place to stop. */
export function placeToStop(ticked: TaskPlace, { subagent }: HookEvent): string | undefined {
  const reason = reasonToStop(ticked);
  const next = subagent === '' ? 'go on in a fresh session' : 'report back';
  return reason && `context-gate: ${reason}. This is the place to commit, and to ${next}.`;
}

function reasonToStop({ plan, story, task }: TaskPlace): string | undefined {
  if (!story.tasks.some(isUnfinished)) return `${taskName(task)} ends the story ${storyName(story)}`;
  const unfinished = tasksInOrder({ stories: [story] }).filter(isUnfinished);
  const next = unfinished.find(({ line }) => line > task.line) ?? unfinished[0];
  if (!next || !isAtLeastMedium(next, plan.settings.limits)) return undefined;
  return `${taskName(task)} is done, and the next task, ${taskName(next)}, is not a small one`;
}

const isAtLeastMedium = ({ isMedium, estimate }: Task, { lines }: Limits): boolean =>
  isMedium === true || (estimate !== undefined && (estimate.size === 'large' || estimate.size > lines / 2));
