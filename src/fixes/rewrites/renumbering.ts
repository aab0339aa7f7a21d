import type { TaskFacts } from '../../facts/facts.js';
import { contentOf } from '../../markdown/syntax.js';
import { boxesUnder } from '../../plans/tasks/entry.js';
import { fieldNamed, labelled } from '../../plans/text/fields.js';

const NUMBER = String.raw`\d+[a-z]*(?:\.\d+[a-z]*)*`;
const NUMBERS = String.raw`${NUMBER}(?:(?:[,&/–~ "'-]|and |through |to ){1,8}${NUMBER}){0,50}`;
const SURE_CUE = String.raw`(?:sub-?)?tasks?|depends(?:[ _]on)?|dependenc(?:y|ies)|blocked by|groups?`;
// After these a whole number may be anything, as in "after 3 retries".
const WEAK_CUE = 'blocks|after|before|see|in';
const NOT_A_MEASURE = String.raw`(?![a-z\d%]|\.\w| ?(?:s|ms|sec\w*|min\w*|hours?|days?|[KMG]B)\b)`;
const REFERENCE = new RegExp(
  String.raw`(?<![a-z\d])((?:(${SURE_CUE})|${WEAK_CUE})[:*_\s[(#"']{1,8})(${NUMBERS})${NOT_A_MEASURE}`,
  'gi',
);
const OTHER_NUMBERING = /\b(requirements?|design|spec|version|rfc|\w+\.md)\W*$/i;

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

  applyTo(lines: string[]): string[] {
    return lines.map((text, index) => {
      const own = this.byLine.get(index + 1);
      if (!own) return this.withReferences(text);
      // "5." is a top-level number; as the child "5.1" it takes no closing dot.
      const dot = own.to.includes('.') && !own.from.includes('.') ? String.raw`\.?` : '';
      const id = new RegExp(String.raw`(?<![\d.])${own.from.replaceAll('.', String.raw`\.`)}(?!\d|[.)]\s+\[.?\])${dot}`).exec(
        text,
      );
      return id ? text.slice(0, id.index) + own.to + this.withReferences(text.slice(id.index + id[0].length)) : text;
    });
  }

  /** Only after a word that announces a task, and never in `_Requirements: 1.2_`, which numbers something else. */
  private withReferences(text: string): string {
    if (fieldNamed(labelled(contentOf(text))?.name ?? '')?.key === 'requirements') return text;
    return text.replace(REFERENCE, (whole, lead: string, sureCue: string | undefined, ids: string, offset: number) => {
      if (!sureCue && OTHER_NUMBERING.test(text.slice(Math.max(0, offset - 30), offset))) return whole;
      const renumbered = (id: string): string => (sureCue !== undefined || id.includes('.') ? (this.byOldId.get(id) ?? id) : id);
      return lead + ids.replace(new RegExp(NUMBER, 'g'), renumbered);
    });
  }
}
