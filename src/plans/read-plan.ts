import { range, unique } from '../base/collections.js';
import { withinDeadline } from '../base/deadline.js';
import { nameOf } from '../base/paths.js';
import { flatten } from '../markdown/blocks.js';
import { linesIn } from '../markdown/document.js';
import { sectionsWithin } from '../markdown/sections.js';
import { plainText, wordsOf } from '../markdown/syntax.js';
import type { Candidate, Dialect, Surroundings } from './dialects/dialect.js';
import { DIALECTS } from './dialects/index.js';
import { plain } from './dialects/plain.js';
import { epicName, epicOfPlanPath } from './locations.js';
import type { ListedFile, Plan, Story, Task } from './model.js';
import { criteriaIn } from './tasks/criteria.js';
import { byLine, type Entry, type Group } from './tasks/entry.js';
import { findTasks } from './tasks/find.js';
import { ownership, type Ownership } from './tasks/inheritance.js';
import { outlineOf } from './tasks/outline.js';
import { mentionsOn, readTask } from './tasks/task.js';
import { readContract } from './text/contracts.js';
import { type Field, fieldsFor, readFields, valuesFor } from './text/fields.js';
import { CRITERIA } from './text/vocabulary.js';

const PLACEHOLDER = /\{\{[^{}]{1,60}\}\}|\[(FEATURE[ _]?(NAME)?|Title|Entity\d?|endpoint|name)\]|\bTXXX\b/i;

/** Reads a plan of any dialect. Throws a ContentError if it cannot be read. */
export const readPlan = (path: string, text: string): Plan => withinDeadline(text, () => read(path, text));

function read(path: string, text: string): Plan {
  const outline = outlineOf(path, text);
  const file: Candidate = { ...outline, tasks: findTasks(outline) };
  const dialect = DIALECTS.find(({ claims }) => claims(file)) ?? plain;
  if (dialect.headingsFirst && file.tasks.some(({ id }) => id === undefined)) file.tasks = findTasks(outline, true);
  const found = dialect.stories(file).map(openLoneBox);
  const skipped = isTemplate(file, dialect) ? 'a template' : dialect.lookAlike?.(file);
  const groups = skipped ? [] : found;

  const entries = groups.flatMap((group) => group.entries).sort(byLine);
  const owned = ownership(outline, entries, dialect.splitForm === 'files');
  const surroundings: Surroundings = { outline, lines: owned.sharedLines, fields: owned.sharedFields };
  const tasks = readTasks(entries, owned, dialect, surroundings);
  const header = owned.sharedFields.filter(({ line }) => line < (entries[0]?.line ?? 0));
  const epic = epicIn(header, outline.document.prose) ?? dialect.epic?.(surroundings) ?? epicOfPlanPath(path);
  const isUnrecognised = !skipped && groups.length === 0 && dialect.isAtHome(file);

  return {
    path,
    text,
    dialect: dialect.name,
    title: outline.title,
    stories: groups.map((group) => storyOf(group, tasks, owned, dialect, surroundings)),
    epic: epic && epicName(epic),
    isBlitz: valuesFor(owned.sharedFields, 'mode').some((mode) => /^\W*blitz\b/i.test(mode)),
    constraints: valuesFor(header, 'constraints'),
    neighboursStandIn: dialect.neighboursStandIn ?? false,
    stateStandIn: dialect.stateStandIn?.(surroundings),
    sprintStatusStandsIn: dialect.sprintStatusStandsIn ?? false,
    splitForm: dialect.splitForm,
    hiddenFrom: skipped ? undefined : outline.document.hider?.line,
    skipped: skipped ?? (groups.length === 0 ? 'no task in it' : undefined),
    unrecognised: isUnrecognised
      ? { listLine: flatten(outline.document.blocks).find(({ kind }) => kind === 'item')?.line }
      : undefined,
  };
}

/** In a framework's place, a title that nobody filled in does not make a template of real tasks. */
function isTemplate(file: Candidate, dialect: Dialect): boolean {
  if (!PLACEHOLDER.test(file.title)) return false;
  return (
    !dialect.isAtHome(file) ||
    file.boxes.some(({ title }) => PLACEHOLDER.test(title) || /^\(AC: #( if applicable)?\)$/.test(title))
  );
}

/** A story's only box, if it has boxes under it, is a heading for them. */
function openLoneBox(group: Group): Group {
  const [only, second] = group.entries;
  const isLone =
    group.kind !== 'file' &&
    only?.form === 'item' &&
    only.boxes.length > 0 &&
    (!second || (group.entries.at(-1)?.line ?? 0) <= only.endLine);
  return isLone ? openLoneBox({ ...group, entries: unique([...only.boxes, ...group.entries.slice(1)]).sort(byLine) }) : group;
}

function readTasks(entries: Entry[], owned: Ownership, dialect: Dialect, plan: Surroundings): Map<Entry, Task> {
  const standInOf = entries.length > 0 ? dialect.contractStandIn?.(plan) : undefined;
  const taken = new Set(entries.map(({ id }) => id));
  return new Map(
    entries.map((entry, index) => {
      const position = String(index + 1);
      const id = entry.id ?? (taken.has(position) ? `n${position}` : position);
      const source = {
        entry,
        id,
        lines: owned.linesOf(entry),
        inherited: owned.inheritedBy(entry),
        progressMark: dialect.progressMark,
      };
      const task = readTask(source, plan.outline.document);
      return [entry, { ...task, standIn: standInOf?.(task) }];
    }),
  );
}

function storyOf(group: Group, tasks: Map<Entry, Task>, owned: Ownership, dialect: Dialect, plan: Surroundings): Story {
  const { outline } = plan;
  const { prose } = outline.document;
  const holders = unique(group.entries.flatMap((entry) => entry.holders));
  const start = group.kind === 'file' ? 1 : group.line;
  const lines = group.kind === 'loose' ? [] : range(start, group.endLine).filter(owned.isShared);
  const fields = readFields(prose, lines);

  // What the box or the contract over the tasks names, the story creates.
  const holderLines = holders.flatMap(({ line, endLine }) => range(line, endLine).filter(owned.isShared));
  const named = mentionsOn(holderLines, fields, prose).filter(({ role }) => role !== 'cited');
  const declared = group.level === 1 && group.kind !== 'file' ? [] : readContract(fields, 'output').files;
  const files: ListedFile[] = [...named, ...declared.map((path) => ({ path, role: 'planned' as const }))].map((file) => ({
    ...file,
    line: group.line,
  }));

  return {
    title: group.title || outline.title || nameOf(outline.path),
    line: group.line,
    id: group.id,
    tasks: group.entries.flatMap((entry) => tasks.get(entry) ?? []),
    criteria: criteriaOf(group, fields, owned, plan),
    files: [...files, ...(dialect.storyFiles?.(plan) ?? [])],
    written: group,
  };
}

function criteriaOf(group: Group, fields: Field[], owned: Ownership, { outline }: Surroundings): string[] {
  const { lines } = outline.document;
  const scope = group.kind === 'file' ? outline.root : group.kind === 'section' ? outline.sectionAt(group.line) : undefined;
  const sections = scope && (group.kind === 'file' || group.level > 1) ? sectionsWithin(scope) : (scope?.children ?? []);
  const section = sections.find(({ line, title, level }) => level > 1 && owned.isShared(line) && CRITERIA.test(wordsOf(title)));
  const span = section ?? fieldsFor(fields, 'criteria')[0];
  return span ? criteriaIn(linesIn(lines, span).slice(1)) : [];
}

/** `epic: 3`, `epic_id: "epic-3"`, or `**Epic:** 3 (Checkout)`. */
function epicIn(header: Field[], prose: string[]): string | undefined {
  const [value] = fieldsFor(header, 'epic').flatMap(({ line, values }) =>
    prose[line - 1]?.startsWith('#') && !values[0] ? [] : values.slice(0, 1),
  );
  const text = plainText(value ?? '').replace(/ #.*|["']/g, '');
  return /^(?:epic[ -]*)?(\d+[a-z]?(?:\.\d+)?)(?=$|[ :,])/i.exec(text)?.[1] ?? (text.replace(/ +/g, '-') || undefined);
}
