import { groupBy } from '../base/collections.js';
import type { PlanFacts, StoryFacts, TaskFacts } from '../facts/facts.js';
import { hasOwnId, tasksInOrder } from '../plans/model.js';
import { staysTaskWhenAlone } from '../plans/tasks/grouping.js';
import { taskName } from '../rules/rule.js';

/** Why the tasks from `start` up to, not including, `end` cannot be written as a story of their own, if they cannot. */
export type Obstacles = (start: number, end: number) => string | undefined;

const YAML_ALIAS = /: +\*[\w-]+ *$/m;

export function obstaclesIn({ tasks, written: { kind } }: StoryFacts, plan: PlanFacts): Obstacles {
  const nested = new Set<TaskFacts>();
  let reach = 0;
  for (const task of tasks) {
    if (task.line <= reach) nested.add(task);
    else reach = task.endLine;
  }
  // Only Kiro's childless items can have other stories between them.
  const rank = new Map((kind === 'loose' ? tasksInOrder(plan) : tasks).map((task, index) => [task, index]));
  const isNumbered = kind === 'section' && tasks.some(hasOwnId);

  return (start, end) => {
    const part = tasks.slice(start, end);
    const [first, last] = [part[0], part.at(-1)];
    if (!first || !last) return undefined;
    const { entry } = first.written;

    if (start > 0 && nested.has(first))
      return `${taskName(first)} lies inside another task, or on its line, so no story can start with it`;
    if (start > 0 && entry.structured?.container.kind === 'nested')
      return 'its tasks are a list inside other YAML, which cannot take a heading';
    if (start > 0 && entry.form === 'yaml' && part.some(({ text }) => YAML_ALIAS.test(text))) {
      return 'its YAML uses aliases, which cannot reach from one list into another; write their values out';
    }
    if (start > 0 && (rank.get(last) ?? 0) - (rank.get(first) ?? 0) >= part.length) {
      return `other stories lie between the tasks from ${taskName(first)} on, so they cannot share a parent`;
    }
    if (
      kind !== 'file' &&
      last.line <= first.endLine &&
      (part.length > 1 || !staysTaskWhenAlone(entry)) &&
      entry.form === 'item'
    ) {
      return `${taskName(first)} would be alone in its story, where the boxes under it would count as tasks; make them plain bullets`;
    }
    const sections = isNumbered ? [...groupBy(part, ({ written }) => written.entry.section).values()] : [];
    const [stranded] = sections.find((own) => !own.some(hasOwnId) && own.some(({ hasContract }) => !hasContract)) ?? [];
    return (
      stranded &&
      `the boxes from line ${stranded.line} on have no ids, and in a story of their own would read as a checklist; give them ids`
    );
  };
}
