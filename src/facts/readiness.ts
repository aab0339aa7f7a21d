// Which task of a plan is next, and what a task still waits for.
import { maxBy } from '../base/collections.js';
import { hasOpenWork, isUnfinished, type Plan, type Story, type Task, workInOrder, workOf } from '../plans/model.js';
import { inParts } from '../plans/split/titles.js';
import { Dependencies } from './dependencies.js';

const BLOCKS_THE_REST = /(?<!non-?|not )\bblocking\b|\b(?:prerequisites?|foundational)\b/i;

/** One that is on hold is not being worked on, whatever its status. */
export const isInProgress = ({ status, hold }: Task): boolean => status === 'in-progress' && hold === undefined;

/** The one in progress, else the first of the most urgent whose dependencies are done. None if all are done, on hold or waiting. */
export function nextTask<T extends Task>(plan: { stories: { id?: string; ownWork?: T; tasks: T[] }[] }): T | undefined {
  const unfinished = workInOrder(plan).filter(isUnfinished);
  const dependencies = new Dependencies(plan);
  const ready = unfinished.filter((task) => task.hold === undefined && !dependencies.waitsForUnfinished(task));
  return unfinished.find(isInProgress) ?? maxBy(ready, ({ priority = 0 }) => priority);
}

/** The unfinished stories that must come before this one: all before it in a plan done in order, else those that say so, and the earlier parts of a split. */
export function storiesAwaitedBy(story: Story, { stories, isInOrder }: Plan): Story[] {
  const earlier = stories.slice(0, stories.indexOf(story));
  const parts = new Set(inParts([...earlier, story]).at(-1));
  return earlier.filter(
    (each) => (parts.has(each) || (isInOrder ?? BLOCKS_THE_REST.test(each.title))) && hasOpenWork(workOf(each)),
  );
}
