// Each part keeps its own criteria under their old numbers, and says which parts have the others.
import { groupBy, range, unique } from '../../../base/collections.js';
import type { Span } from '../../../markdown/blocks.js';
import { FENCE, isDelimiterRow, LIST_NUMBER } from '../../../markdown/syntax.js';
import { holdsFor } from '../../../plans/layout.js';
import type { Edit } from '../../../plans/split/draft.js';
import { without } from '../../../plans/split/siblings.js';
import type { Cut } from '../../../plans/split/splitter.js';
import { citedBy } from '../../../plans/text/citations.js';
import type { Sibling } from './family.js';
import { type Owned, withOwners } from './owners.js';

const NOTE = /^The (other )?criteria are in stor(?:y|ies) (.+)\.$/;

const noteOf = (hasSome: boolean, names: string[]): string =>
  `The ${hasSome ? 'other ' : ''}criteria are in ${names.length > 1 ? 'stories' : 'story'} ${names.join(', ')}.`;

export const isNoteOnCriteria = (text: string): boolean => NOTE.test(text);

const namesIn = (note: string): string[] => NOTE.exec(note)?.[2]?.split(', ') ?? [];

/** A line of another part. If it says that the story has criteria, it now names those that do. */
export function withHolders(text: string, name: string, holders: string[]): string {
  const names = namesIn(text);
  if (!names.includes(name)) return text;
  return noteOf(
    NOTE.exec(text)?.[1] !== undefined,
    names.flatMap((each) => (each === name ? holders : each)),
  );
}

/** For each part, the edits that leave it its own criteria; and the names of the parts that get any. */
export function shareCriteria(
  { story, parts }: Cut,
  siblings: Sibling[],
  lines: string[],
): { edits: Edit[][]; holders: string[] } {
  const citers = parts.flatMap(({ tasks }, owner) => tasks.map((task) => ({ task, owner, cites: citedBy(task.text) })));
  const holdersOf = (some: Owned[]): string[] =>
    siblings.filter((_, at) => some.some(({ owner }) => owner === at)).map(({ name }) => name);

  const lists = [...groupBy(story.layout?.criteria ?? [], ({ section }) => section).values()].map((list) => {
    // Its edits are worked out on its own section's lines, as a story may have many lists.
    const { line = 1, endLine = lines.length } = list[0].section ?? {};
    const own = lines.slice(line - 1, endLine);
    const spans = list.map((span) => ({ line: span.line - line + 1, endLine: span.endLine - line + 1 }));
    const criteria = withOwners(
      spans,
      citers.filter(({ task }) => holdsFor(list[0], task)),
      own,
    );
    const oldNotes = notesAfter(criteria, own);
    const editsFor = (part: number): Edit[] => {
      const foreign = criteria.filter(({ owner }) => owner !== part);
      if (foreign.length === 0) return [];
      const names = unique([...holdersOf(foreign), ...oldNotes.flatMap((note) => namesIn(own[note.line - 1] ?? ''))]).sort();
      const note = noteOf(foreign.length < criteria.length, names);
      const edits = [...keepingOnly(criteria, new Set(foreign), note, own), ...without(oldNotes, own)];
      return edits.map((edit) => ({ ...edit, line: edit.line + line - 1 }));
    };
    return { criteria, editsFor };
  });
  return {
    edits: parts.map((_, part) => lists.flatMap(({ editsFor }) => editsFor(part))),
    holders: holdersOf(lists.flatMap(({ criteria }) => criteria)),
  };
}

/** That of an earlier split, which stands in the last criterion, or a fence and a blank line below it. */
function notesAfter(criteria: Span[], lines: string[]): Span[] {
  const { line = 1, endLine = 0 } = criteria.at(-1) ?? {};
  return range(line, endLine + 3).flatMap((at) => (NOTE.test(lines[at - 1] ?? '') ? [{ line: at, endLine: at }] : []));
}

function keepingOnly(criteria: Span[], foreign: Set<Span>, note: string, lines: string[]): Edit[] {
  const [firstOwn, last] = [criteria.findIndex((each) => !foreign.has(each)), criteria.at(-1)?.endLine ?? 0];
  const end = FENCE.test(lines[last]?.trim() ?? '') ? last + 1 : last;
  const start = criteria[0]?.line ?? 0;
  const tableHead = firstOwn < 0 && isDelimiterRow(lines[start - 2] ?? '') ? [{ line: start - 2, endLine: start - 1 }] : [];
  // The note is put after the last criterion, so the blank line there stays.
  const dropped = without([...tableHead, ...foreign], lines).filter(({ line }) => line <= end);
  const isDropped = new Set(dropped.map(({ line }) => line));
  const above = lines.findLast((_, index) => index < end && !isDropped.has(index + 1));
  // A list shows its items numbered without gaps, unless something ends it.
  const resuming = criteria.filter((each, at) => at > firstOwn && !foreign.has(each) && foreign.has(criteria[at - 1] ?? each));
  return [
    ...dropped,
    ...resuming.flatMap(({ line }) => (LIST_NUMBER.test(lines[line - 1] ?? '') ? [{ line, before: ['<!-- -->'] }] : [])),
    { line: end, after: [...(above?.trim() ? [''] : []), note, ...(lines[end]?.trim() ? [''] : [])] },
  ];
}
