// Decides the parts of one story. How they are written down is the business of `rewrites/`.
import { groupBy, isNonEmpty, maxBy, type NonEmpty, unique } from '../base/collections.js';
import { nameOf } from '../base/paths.js';
import { quote } from '../base/text.js';
import type { Dependencies } from '../facts/dependencies.js';
import type { PlanFacts, StoryFacts, TaskFacts } from '../facts/facts.js';
import { nameOfTask } from '../plans/model.js';
import type { SizeLimits } from './limits.js';
import { partition } from './partition.js';
import { topicOf } from './rewrites/titles.js';
import { obstaclesIn } from './obstacles.js';

export interface Part {
  /** What it is about, from its tasks. */
  topic: string;
  tasks: NonEmpty<TaskFacts>;
  creates: string[];
  /** The lines of the story's File List that go with it. */
  listedLines: number[];
}

export interface Cut {
  story: StoryFacts;
  parts: Part[];
  /** One of its tasks was divided. */
  hasNewTasks: boolean;
}

/** The parts, or why there are none. */
export function partsOf(
  story: StoryFacts,
  plan: PlanFacts,
  dependencies: Dependencies<TaskFacts>,
  limits: SizeLimits,
): Part[] | string {
  const { tasks } = story;
  const listed = listedByTask(story);
  const position = new Map(tasks.map((task, index) => [task, index]));
  const createdBy = (task: TaskFacts): string[] =>
    unique([...task.creates, ...(listed.get(task) ?? []).flatMap(({ path, isNew }) => (isNew ? [path] : []))]);
  const pieces = tasks.map((task) => ({
    creates: createdBy(task),
    files: [...task.outputs, ...task.declaredInputs.map(({ path }) => path)],
    dependsOn: dependencies.of(task).flatMap((other) => position.get(other) ?? []),
  }));

  const heavy = tasks.find((task) => createdBy(task).length > limits.files);
  if (heavy)
    return `${quote(nameOfTask(heavy))} alone would create ${createdBy(heavy).length} files, counting those that the story lists as a whole`;
  const obstacle = obstaclesIn(story, plan);
  const starts = partition(pieces, { ...limits, allows: (start, end) => obstacle(start, end) === undefined });
  if (!starts) {
    const ideal = partition(pieces, limits) ?? [];
    return (
      ideal.map((start, index) => obstacle(start, ideal[index + 1] ?? tasks.length)).find(Boolean) ?? 'no order-keeping cut fits'
    );
  }

  return starts.flatMap((start, index) => {
    const own = tasks.slice(start, starts[index + 1]);
    const listedLines = own.flatMap((task) => (listed.get(task) ?? []).map(({ line }) => line));
    return isNonEmpty(own) ? [{ topic: topicOf(own), tasks: own, creates: unique(own.flatMap(createdBy)), listedLines }] : [];
  });
}

/** Gives each line of a File List to the tasks that name its file, else to the one that speaks of it or has most room. */
function listedByTask({ tasks, listed }: StoryFacts): Map<TaskFacts, StoryFacts['listed']> {
  const given = new Map(tasks.map((task): [TaskFacts, StoryFacts['listed']] => [task, []]));
  const loads = new Map(tasks.map((task) => [task, new Set(task.creates)]));
  for (const files of groupBy(listed, ({ line }) => line).values()) {
    const stem = nameOf(files[0].path)
      .replace(/([._-](test|spec))?\.\w+$|^test_/gi, '')
      .toLowerCase();
    const affinity = (task: TaskFacts): number => {
      const load = loads.get(task)?.size ?? 0;
      return (task.outputs.includes(files[0].path) ? 1000 : 0) + (task.text.toLowerCase().includes(stem) ? 2.5 : 0) - load;
    };
    const owner = maxBy(tasks, affinity);
    if (!owner) continue;
    given.get(owner)?.push(...files);
    for (const { path, isNew } of files) if (isNew) loads.get(owner)?.add(path);
  }
  return given;
}
