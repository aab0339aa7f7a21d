import { range } from '../../base/collections.js';
import type { TaskFacts } from '../../facts/facts.js';
import { contentOf } from '../../markdown/syntax.js';
import { boxesUnder } from '../../plans/tasks/entry.js';
import { labelled } from '../../plans/text/fields.js';
import { withReferences } from './references.js';

/** New numbers for tasks and stories, and the text of a plan with them and with the references to them. */
export class Renumbering {
  private readonly byOldId = new Map<string, string>();
  private readonly byLine = new Map<number, { from: string; to: string }>();

  /** Gives what stands on `line` a new number. */
  move(line: number, from: string | undefined, to: string): void {
    if (from === undefined || from === to || !/^\d/.test(from)) return;
    this.byLine.set(line, { from, to });
    if (!this.byOldId.has(from)) this.byOldId.set(from, to);
  }

  /** The steps 2.1.1 and 2.1.2 follow task 2.1. */
  moveTask({ line, written: { entry } }: TaskFacts, to: string): void {
    const { id = '' } = entry;
    this.move(line, id, to);
    for (const step of boxesUnder(entry))
      if (step.id?.startsWith(`${id}.`)) this.move(step.line, step.id, to + step.id.slice(id.length));
  }

  applyTo(lines: string[], tasks: TaskFacts[]): string[] {
    const renamed = (id: string): string => this.byOldId.get(id) ?? id;
    const dependencyLists = new Set(tasks.flatMap((task) => dependencyLinesOf(task, lines)));
    return lines.map((text, index) => {
      const own = this.byLine.get(index + 1);
      if (!own) return withReferences(text, renamed, dependencyLists.has(index + 1));
      // "5." is a top-level number; as the child "5.1" it takes no closing dot.
      const dot = own.to.includes('.') && !own.from.includes('.') ? String.raw`\.?` : '';
      const id = new RegExp(String.raw`(?<![\d.])${own.from.replaceAll('.', String.raw`\.`)}(?!\d|[.)]\s+\[.?\])${dot}`).exec(
        text,
      );
      return id ? text.slice(0, id.index) + own.to + withReferences(text.slice(id.index + id[0].length), renamed) : text;
    });
  }
}

/** The lines of a task that list its dependencies, in a field of their own or as a part of its contract. */
function dependencyLinesOf({ written: { fields } }: TaskFacts, lines: string[]): number[] {
  return fields.flatMap(({ key, part, line, endLine }) => {
    let isListing = key === 'dependencies' || part.startsWith('depend');
    return range(line, endLine).filter((each) => {
      const name = key === 'input' && part === '' ? labelled(contentOf(lines[each - 1] ?? ''))?.name : undefined;
      if (name !== undefined) isListing = /^depend/i.test(name);
      return isListing;
    });
  });
}
