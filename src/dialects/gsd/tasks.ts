import { linesCoveredBy, type Span } from '../../markdown/blocks.js';
import { linesIn } from '../../markdown/document.js';
import { isTitled, isUnder, type Section } from '../../markdown/sections.js';
import { contentOf } from '../../markdown/syntax.js';
import type { Candidate } from '../../plans/markdown-dialect.js';
import type { Task } from '../../plans/model.js';
import { asCheck, whereCertain, withListedFiles } from '../../plans/tasks/adjustments.js';
import { itemEntry } from '../../plans/tasks/boxes.js';
import type { Entry } from '../../plans/tasks/entry.js';
import { headingEntries, innermost } from '../../plans/tasks/headings.js';
import type { Outline } from '../../plans/tasks/outline.js';
import { withoutMarks } from '../../plans/tasks/passages.js';
import { kindOf } from '../../plans/text/checks.js';
import { filesListedIn, filesOnLine } from '../../plans/text/file-lists.js';
import { isCalledTask, labelOf } from '../../plans/text/ids.js';
import { pathsIn } from '../../plans/text/paths.js';
import { DONE, IN_PROGRESS, TASKS_TITLE } from '../../plans/text/vocabulary.js';
import { attributeOf, contentOfTag, elementsIn } from './elements.js';

/** A checkpoint often has no name, and then the first of these says what it is about. */
const TITLE_TAGS = ['name', 'title', 'decision', 'what-built', 'action', 'description'];

const textOf = ({ document }: Outline, span: Span): string => linesIn(document.lines, span).join('\n');

const itemsOf = (section: Section): Entry[] =>
  section.blocks.filter(({ kind }) => kind === 'item').map((block) => itemEntry(block, section));

/** Its elements or, in a plan that an agent wrote without them, what stands in their place. */
export function tasksIn(file: Candidate): Entry[] {
  const elements = (name: string, inFences = false): Entry[] =>
    elementsIn(file.document, name, { inFences }).map((span) => entryOf(span, file));
  const tasks = elements('task');
  if (tasks.length > 0) return tasks;

  const headings = [...headingEntries(file).values()];
  const inElement = linesCoveredBy(elementsIn(file.document, 'tasks'));
  const isListTitle = (section: Section): boolean => isTitled(TASKS_TITLE, section);
  const isInList = ({ line, section }: Entry): boolean => inElement.has(line) || isUnder(TASKS_TITLE, section);
  const forms = [
    innermost(headings.filter(isCalledTask)),
    elements('task', true),
    elements('feature'),
    headings.filter(({ section, line }) => inElement.has(line) || isListTitle(section)),
    file.tasks.filter(isInList),
    file.sections.filter(isListTitle).flatMap(itemsOf),
  ];
  return (forms.find((form) => form.length > 0) ?? []).map((entry) => beforeClosingTags(entry, file));
}

const firstWordsOf = (text: string): string => /\S.*/.exec(text.replace(/<[^<>]*>/g, ''))?.[0] ?? '';

function entryOf(span: Span, file: Outline): Entry {
  const text = textOf(file, span);
  // The options of a decision have names of their own.
  const [own = ''] = text.split('<option', 1);
  const name =
    attributeOf(text, 'name') ??
    attributeOf(text, 'title') ??
    TITLE_TAGS.flatMap((tag) => contentOfTag(own, tag))[0] ??
    firstWordsOf(own);
  const label = labelOf(contentOf(name));
  const id = label.id ?? attributeOf(text, 'id') ?? contentOfTag(own, 'id')[0];
  // GSD marks no task, but people do.
  const mark = [attributeOf(text, 'status') ?? ''].find((status) => DONE.test(status) || IN_PROGRESS.test(status));
  return { form: 'heading', ...span, ...label, id, mark, section: file.sectionAt(span.line), holders: [], boxes: [] };
}

/** The section of the last heading would run on over the plan's own verification. */
function beforeClosingTags(entry: Entry, { document }: Outline): Entry {
  const end = linesIn(document.prose, entry).findIndex((line) => /^(?:<\/tasks>|<verification>|<success_criteria>)/.test(line));
  return end > 0 ? { ...entry, endLine: entry.line + end - 1 } : entry;
}

/** Adds what its tags say to a task that was read as Markdown. */
export function withElements(read: Task, file: Outline): Task {
  const text = textOf(file, read);
  const inTag = (name: string): string[] => contentOfTag(text, name).map(withoutMarks);
  const isElement = /^ *</.test(text);
  const listed = isElement
    ? inTag('files').flatMap((line) => filesOnLine(line))
    : filesListedIn(linesIn(file.document.prose, read));
  const task: Task = {
    ...read,
    kind: isElement && !read.isCancelled ? kindOf({ title: read.title, steps: inTag('action') }) : read.kind,
    mentions: whereCertain(read.mentions),
    standIn: { name: 'its context and files', files: inTag('read_first').flatMap(pathsIn) },
    criteria: [...read.criteria, ...inTag('acceptance_criteria'), ...inTag('done')],
  };
  const isCheckpoint = /^checkpoint/.test(attributeOf(text, 'type') ?? '');
  return isCheckpoint ? asCheck(task) : withListedFiles(task, listed);
}
