// Turns the groups of entries that a dialect found into the stories and tasks of the model.
import { groupBy, range } from '../base/collections.js';
import { nameOf } from '../base/paths.js';
import type { Span } from '../markdown/blocks.js';
import { type Section, sectionsAround, sectionsWithin } from '../markdown/sections.js';
import { wordsOf } from '../markdown/syntax.js';
import type { MarkdownDialect, Surroundings } from './markdown-dialect.js';
import type { ListedFile, Story, Task } from './model.js';
import { criteriaIn, type Criterion } from './tasks/criteria.js';
import { type Entry, type Group, onePerLine, spansOver } from './tasks/entry.js';
import type { Ownership } from './tasks/inheritance.js';
import type { Outline } from './tasks/outline.js';
import { mentionsAmong, passagesOn } from './tasks/passages.js';
import { headingOf, readTask } from './tasks/task.js';
import { readContract } from './text/contracts.js';
import { type Field, fieldsFor, readFields } from './text/fields.js';
import type { Mention } from './text/paths.js';
import { CRITERIA } from './text/vocabulary.js';

interface Reading {
  owned: Ownership;
  dialect: MarkdownDialect;
  surroundings: Surroundings;
}

export function readStories(groups: Group[], reading: Reading): Story[] {
  const { owned, dialect, surroundings } = reading;
  const { outline } = surroundings;
  const tasks = readTasks(groups, reading);
  return groups.map((group) => {
    const span = group.kind === 'file' ? outline.root : group;
    const fields = readFields(outline.document.prose, sharedLinesOf(span, owned));
    const criteria = criteriaOf(group, fields, reading);
    return {
      title: group.title || outline.title || nameOf(outline.path),
      line: group.line,
      id: group.id,
      tasks: group.entries.flatMap((entry) => tasks.get(entry) ?? []),
      ownWork: group.ownWork && ownWorkOf(group.ownWork, reading),
      criteria: criteria.map(({ text }) => text),
      files: [...filesOf(group, fields, reading), ...(dialect.storyFiles?.(surroundings) ?? [])],
      layout: { form: group.kind, line: group.line, endLine: group.endLine, level: group.level, criteria },
    };
  });
}

const sharedLinesOf = ({ line, endLine }: Span, owned: Ownership): number[] => range(line, endLine).filter(owned.isShared);

function readTasks(groups: Group[], { owned, dialect, surroundings }: Reading): Map<Entry, Task> {
  const { entries } = owned;
  const standInOf = dialect.contractStandIn?.(surroundings);
  const { progressMark } = dialect;
  const taken = new Set(entries.map(({ id }) => id));
  const titles = new Map(groups.flatMap((group) => group.entries.map((entry) => [entry, group.title])));
  const tasks = new Map<Entry, Task>();
  for (const [index, entry] of entries.entries()) {
    const position = String(index + 1);
    const id = entry.id ?? (taken.has(position) ? `n${position}` : position);
    const source = { entry, id, lines: owned.linesOf(entry), inherited: owned.inheritedBy(entry), progressMark, standInOf };
    tasks.set(entry, readTask({ ...source, storyTitle: titles.get(entry) ?? '' }, surroundings.outline.document));
  }
  return tasks;
}

function ownWorkOf(entry: Entry, { owned, dialect: { progressMark }, surroundings }: Reading): Task {
  const source = { entry, id: entry.id ?? '', lines: sharedLinesOf(entry, owned), inherited: [], storyTitle: '', progressMark };
  return readTask(source, surroundings.outline.document);
}

/** What the box or the contract over the tasks names, the story creates. */
function filesOf(group: Group, fields: Field[], { owned, surroundings }: Reading): ListedFile[] {
  const holders = onePerLine(group.entries.flatMap((entry) => spansOver(entry, group)));
  const holderLines = holders.flatMap((holder) => sharedLinesOf(holder, owned));
  const named = mentionsAmong(passagesOn(holderLines, fields, surroundings.outline.document.prose)).filter(
    ({ role }) => role !== 'cited',
  );
  // The title's section spans the other stories too, and their contracts.
  const isUnderTitle = group.kind === 'section' && group.level === 1;
  const declared = isUnderTitle ? [] : readContract(fields, 'output').files.map((path): Mention => ({ path, role: 'planned' }));
  return [...named, ...declared].map((file) => ({ ...file, line: group.line }));
}

function criteriaOf(group: Group, fields: Field[], { owned, surroundings: { outline } }: Reading): Criterion[] {
  const isCriteria = ({ line, title, level }: Section): boolean =>
    level > 1 && owned.isShared(line) && CRITERIA.test(wordsOf(title));
  const { lines } = outline.document;
  const lists = ownSectionsOf(group, outline).filter(isCriteria);
  if (lists.length === 0)
    return fieldsFor(fields, 'criteria')
      .slice(0, 1)
      .flatMap((field) => criteriaIn(lines, field));
  // A story may come in sections, each with its tasks and its criteria. A second list for the same tasks reports on the first.
  const withTasks = new Set(group.entries.flatMap(({ section }) => sectionsAround(section)));
  const sectionOf = ({ parent }: Section): Section | undefined =>
    parent && parent.level > 1 && parent.line !== group.line && withTasks.has(parent) ? parent : undefined;
  return [...groupBy(lists, sectionOf)].flatMap(([parent, [list]]) => {
    const section = parent && headingOf(parent);
    return criteriaIn(lines, list).map((criterion) => ({ ...criterion, section }));
  });
}

function ownSectionsOf({ kind, line, level }: Group, outline: Outline): Section[] {
  if (kind === 'file') return outline.sections;
  if (kind !== 'section') return [];
  const section = outline.sectionAt(line);
  return level > 1 ? sectionsWithin(section) : section.children;
}
