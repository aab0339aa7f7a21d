import { groupBy, unique } from '../base/collections.js';
import { type Task, tasksInOrder } from '../plans/model.js';
import { idKey, type Reference } from '../plans/text/ids.js';

export interface Dependencies<T extends Task> {
  of: (task: T) => T[];
  /** The ids that name no task. */
  unknown: (task: T) => string[];
}

/** Resolves a plan's dependencies. A story's number stands for its tasks, and a range for all between its ends. */
export function dependenciesIn<T extends Task>(plan: { stories: { id?: string; tasks: T[] }[] }): Dependencies<T> {
  const tasks = tasksInOrder(plan);
  const position = new Map(tasks.map((task, index) => [task, index]));
  const byId = groupBy(tasks, ({ id }) => idKey(id));
  const byStory = new Map(plan.stories.flatMap(({ id, tasks: own }) => (id === undefined ? [] : [[idKey(id), own]])));

  function named(id: string, from: T): T[] | undefined {
    const key = idKey(id);
    const namesakes = byId.get(key) ?? byId.get(`t${key}`) ?? byId.get(key.replace(/^t(?=\d)/, ''));
    // Where ids start again in each story, the nearest earlier one is meant.
    if (namesakes) return [namesakes.findLast(({ line }) => line < from.line) ?? namesakes[0]];
    return byStory.get(key)?.filter((task) => task !== from);
  }

  function resolve({ id, through }: Reference, from: T): T[] {
    const first = named(id, from) ?? [];
    const last = through === undefined ? [] : (named(through, from) ?? []);
    const [start, end] = [first[0], last.at(-1)].map((task) => task && position.get(task));
    return start === undefined || end === undefined
      ? [...first, ...last]
      : tasks.slice(start, end + 1).filter((task) => task !== from);
  }

  return {
    of: (task) => task.dependencies.flatMap((reference) => resolve(reference, task)),
    unknown: (task) =>
      unique(task.dependencies.flatMap(({ id, through }) => [id, through ?? id])).filter((id) => !named(id, task)),
  };
}
