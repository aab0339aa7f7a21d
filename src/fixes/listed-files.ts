import { groupBy, maxBy } from '../base/collections.js';
import { nameOf } from '../base/paths.js';
import type { StoryFacts, TaskFacts } from '../facts/facts.js';

export interface Holding {
  task: TaskFacts;
  /** Its own new files, and those that it is given. */
  creates: Set<string>;
  /** The lines of the list that it is given. */
  lines: number[];
}

const TEST_MARK_AND_EXTENSION = /([._-](test|spec))?\.\w+$|^test_/gi;

/**
 * Deals out the files that a story lists as a whole, a line at a time: to a task that names the file, else to one that
 * has room and speaks of it, else to the one with the most room.
 */
export function dealListedFiles({ tasks, listed }: StoryFacts, mostFiles: number): Holding[] {
  const holdings = tasks.map((task): Holding => ({ task, creates: new Set(task.creates), lines: [] }));
  for (const [line, files] of groupBy(listed, (file) => file.line)) {
    const [{ path }] = files;
    const created = files.filter(({ isNew }) => isNew).map((file) => file.path);
    const stem = nameOf(path).replace(TEST_MARK_AND_EXTENSION, '').toLowerCase();
    const owner =
      holdings.find(({ task }) => task.outputs.includes(path)) ??
      holdings.find(
        ({ task, creates }) => creates.size + created.length <= mostFiles && task.text.toLowerCase().includes(stem),
      ) ??
      maxBy(holdings, ({ creates }) => -creates.size);
    owner?.lines.push(line);
    for (const each of created) owner?.creates.add(each);
  }
  return holdings;
}
