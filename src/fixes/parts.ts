// Decides the parts of one story. How they are written down is the business of `rewrites/`.
import { groupBy, isNonEmpty, maxBy, type NonEmpty, unique } from '../base/collections.js';
import { nameOf } from '../base/paths.js';
import { quote, shorten } from '../base/text.js';
import type { Dependencies } from '../facts/dependencies.js';
import type { PlanFacts, StoryFacts, TaskFacts } from '../facts/facts.js';
import { nameOfTask, tasksOf } from '../plans/model.js';
import { partition } from './partition.js';

export interface SizeLimits {
  tasks: number;
  files: number;
  lines: number;
}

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
  const obstacle = obstacles(story, plan);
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

/** What in the plan's form rules out a part, if anything. */
function obstacles({ tasks, written }: StoryFacts, plan: PlanFacts): (start: number, end: number) => string | undefined {
  let reach = 0;
  const isNested = tasks.map(({ line, endLine }) => line <= reach || (reach = endLine) < 0);
  const order = written.kind === 'loose' ? tasksOf(plan).sort((a, b) => a.line - b.line) : tasks;
  const rank = new Map(order.map((task, index) => [task, index]));

  return (start, end) => {
    const [first, last] = [tasks[start], tasks[end - 1]];
    if (!first || !last) return undefined;
    const { entry } = first.written;
    const name = quote(nameOfTask(first));
    if (start > 0 && isNested[start]) return `${name} lies inside another task, or on its line, so no story can start with it`;
    if (start > 0 && entry.structured?.container.kind === 'nested')
      return 'its tasks are a list inside other YAML, which cannot take a heading';
    if (written.kind !== 'file' && entry.form === 'item' && entry.boxes.length > 0 && last.line <= first.endLine) {
      return `${name} would be alone in its story, where the boxes under it would count as tasks`;
    }
    const isScattered = start > 0 && (rank.get(last) ?? 0) - (rank.get(first) ?? 0) >= end - start;
    return isScattered ? `other stories lie between the tasks from ${name} on, so they cannot share a parent` : undefined;
  };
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

/** The subheading that the tasks share, if the first of them opens it; else the gist of the first task. */
function topicOf([first, ...others]: NonEmpty<TaskFacts>): string {
  const { section } = first.written.entry;
  const opensSection = section.level > 2 && others.every((task) => task.written.entry.section === section);
  const isFirstInIt = section.blocks.find(({ kind }) => kind === 'item')?.line === first.line;
  const gist = (opensSection && isFirstInIt ? section.title : first.title)
    .replace(/\[[^\]]{0,20}\]|\((P|AC\b[^)]*|[~≈][^)]*)\)|\bIN PROGRESS\b.*$|[✅✓✔]|<[^>]*>|[*#`|]/gu, '')
    .replace(/(?<=.{12}) (?:in|at|to|with|for|from|using|--?|[—–]) .*$|(?<=.{12})[:;,(（：].*$/u, '')
    .replace(/[\w.@-]+\/(?=[\w.@/-]*\.\w)/g, '')
    .replace(/\s+/g, ' ')
    .replace(/^[\s:—–-]+|[\s:.—–-]+$/g, '');
  return shorten(gist || nameOfTask(first), 56);
}
