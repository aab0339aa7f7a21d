import type { PlanFacts, StoryFacts, TaskFacts } from '../facts/facts.js';
import { tasksOf } from '../plans/model.js';
import { byLine } from '../plans/tasks/entry.js';
import type { SizeLimits } from './limits.js';
import type { Cut } from './parts.js';

interface Placed {
  path: string;
  story: StoryFacts;
}

/**
 * The stories that each cut became, if the rewritten files hold the same tasks in the same order, grouped
 * exactly as intended, with every new story within the limits.
 */
export function verified(before: PlanFacts, cuts: Cut[], after: PlanFacts[], limits: SizeLimits): Map<Cut, Placed[]> | undefined {
  const essence = (task: TaskFacts): string => {
    const isRenumbered = before.splitForm === 'numbered';
    const id = isRenumbered || task.written.entry.id === undefined ? '' : task.id;
    const title = isRenumbered ? task.title.replace(/\d[\d.]*[a-z]?/g, '') : task.title;
    return JSON.stringify([
      id,
      title,
      task.status,
      task.steps.length,
      task.inputs.toSorted(),
      task.declaredOutputs,
      task.inputSource === undefined,
    ]);
  };
  const oldTasks = tasksOf(before).sort(byLine);
  const newTasks = after.flatMap((plan) => tasksOf(plan).sort(byLine));
  const isSame =
    oldTasks.length === newTasks.length &&
    oldTasks.every((task, index) => newTasks[index] && essence(task) === essence(newTasks[index]));
  if (!isSame || after.some(({ dialect }) => dialect !== before.dialect)) return undefined;

  const placeOf = new Map(
    after.flatMap(({ path, stories }) => stories.flatMap((story) => story.tasks.map((task) => [task, { path, story }] as const))),
  );
  const successor = new Map(oldTasks.map((task, index) => [task, newTasks[index]]));
  const storyHolding = (tasks: TaskFacts[]): Placed | undefined => {
    const moved = tasks.map((task) => successor.get(task));
    const placed = moved[0] && placeOf.get(moved[0]);
    return placed?.story.tasks.length === tasks.length && placed.story.tasks.every((task, index) => task === moved[index])
      ? placed
      : undefined;
  };

  const cutStories = new Set(cuts.map(({ story }) => story));
  if (before.stories.some((story) => !cutStories.has(story) && !storyHolding(story.tasks))) return undefined;
  const fits = ({ story }: Placed): boolean => story.tasks.length <= limits.tasks && story.creates.length <= limits.files;
  const placed = new Map(cuts.map((cut) => [cut, cut.parts.flatMap(({ tasks }) => storyHolding(tasks) ?? []).filter(fits)]));
  return cuts.every((cut) => placed.get(cut)?.length === cut.parts.length) ? placed : undefined;
}
