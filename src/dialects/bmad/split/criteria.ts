// A criterion goes, under its old number, to the last part that has a task citing it. One that no task cites goes to the last part.
import { groupBy, type NonEmpty, unique } from '../../../base/collections.js';
import type { Span } from '../../../markdown/blocks.js';
import { contentOf, FENCE, isDelimiterRow } from '../../../markdown/syntax.js';
import { type CriterionSpan, holdsFor } from '../../../plans/layout.js';
import { isCheck } from '../../../plans/model.js';
import type { Edit } from '../../../plans/split/draft.js';
import { without } from '../../../plans/split/siblings.js';
import type { Cut, Part } from '../../../plans/split/splitter.js';
import { GIVEN, LATER_CLAUSE } from '../../../plans/tasks/criteria.js';
import { citedBy, LIST_NUMBER, numberOfCriterion } from '../../../plans/text/citations.js';
import type { Sibling } from './family.js';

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
  const lists = [...groupBy(story.layout?.criteria ?? [], ({ section }) => section).values()].map((list) => ({
    list,
    criteria: withOwners(list, parts, lines),
  }));
  const holdersOf = (some: Owned[]): string[] =>
    siblings.filter((_, at) => some.some(({ owner }) => owner === at)).map(({ name }) => name);
  const allNotes = lines.flatMap((text, index) => (NOTE.test(text) ? [{ line: index + 1, endLine: index + 1, text }] : []));

  const edits = parts.map((_, index) =>
    lists.flatMap(({ list: [first], criteria }) => {
      const foreign = criteria.filter(({ owner }) => owner !== index);
      if (foreign.length === 0) return [];
      const oldNotes = allNotes.filter((note) => holdsFor(first, note));
      const names = unique([...holdersOf(foreign), ...oldNotes.flatMap(({ text }) => namesIn(text))]).sort();
      const note = noteOf(foreign.length < criteria.length, names);
      return [...keepingOnly(criteria, new Set(foreign), note, lines), ...without(oldNotes, lines)];
    }),
  );
  return { edits, holders: holdersOf(lists.flatMap(({ criteria }) => criteria)) };
}

/** `owner` is the position of its part. */
type Owned = Span & { owner: number };

/** A closing check cites all that it verifies, and so takes a criterion only if no task does. */
function withOwners(list: NonEmpty<CriterionSpan>, parts: Part[], lines: string[]): Owned[] {
  const citers = parts
    .flatMap(({ tasks }, owner) => tasks.map((task) => ({ task, owner, cites: citedBy(task.text) })))
    .filter(({ task }) => holdsFor(list[0], task));
  const numbered = list.map((span, index) => ({ span, number: numberOfCriterion(lines[span.line - 1] ?? '') ?? index + 1 }));
  // Given, When and Then may each have a number, and are one scenario all the same.
  let given: Span | undefined;
  const scenarios = groupBy(numbered, ({ span }) => {
    const text = contentOf(lines[span.line - 1] ?? '');
    if (!LATER_CLAUSE.test(text)) given = GIVEN.test(text) ? span : undefined;
    return given ?? span;
  });
  return [...scenarios.values()].flatMap((clauses) => {
    const citing = citers.filter(({ cites }) => clauses.some(({ number }) => cites(number)));
    const { owner = 0 } = citing.findLast(({ task }) => !isCheck(task)) ?? citing.at(-1) ?? citers.at(-1) ?? {};
    return clauses.map(({ span }) => ({ ...span, owner }));
  });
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
