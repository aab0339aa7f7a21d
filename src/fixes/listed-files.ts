import { maxBy } from '../base/collections.js';
import { nameOf } from '../base/paths.js';
import type { StoryFacts, TaskFacts } from '../facts/facts.js';

export interface Holding {
  task: TaskFacts;
  /** Its own new files, and those that it is given. */
  creates: Set<string>;
  listed: StoryFacts['listed'];
}

const TEST_MARK_AND_EXTENSION = /([._-](test|spec))?\.\w+$|^test_/gi;

/**
 * Deals out the files that a story lists as a whole: each to a task that names it, else to one that has room and
 * speaks of it, else to the one with the most room.
 */
export function dealListedFiles({ tasks, listed }: StoryFacts, mostFiles: number): Holding[] {
  const holdings = tasks.map((task): Holding => ({ task, creates: new Set(task.creates), listed: [] }));
  for (const file of listed) {
    const stem = nameOf(file.path).replace(TEST_MARK_AND_EXTENSION, '').toLowerCase();
    const hasRoom = ({ creates }: Holding): boolean => !file.isNew || creates.size < mostFiles;
    const owner =
      holdings.find(({ task }) => task.outputs.includes(file.path)) ??
      holdings.find((holding) => hasRoom(holding) && holding.task.text.toLowerCase().includes(stem)) ??
      maxBy(holdings, ({ creates }) => -creates.size);
    owner?.listed.push(file);
    if (file.isNew) owner?.creates.add(file.path);
  }
  return holdings;
}
