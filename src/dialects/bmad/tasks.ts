// A story's tasks: the top-level items and `### Task` headings of its Tasks section.
import { byLine, minOf, unique } from '../../base/collections.js';
import { linesCoveredBy, type Span } from '../../markdown/blocks.js';
import { isUnder, type Section, sectionsWithin } from '../../markdown/sections.js';
import { boxOf, LIST_NUMBER, wordsOf } from '../../markdown/syntax.js';
import type { Aside } from '../../plans/boxes.js';
import { asideAround, itemEntry } from '../../plans/tasks/boxes.js';
import { withoutChecklists } from '../../plans/tasks/checklists.js';
import { boxesUnder, type Entry } from '../../plans/tasks/entry.js';
import { MOST_STEPS_WHEN_ALONE } from '../../plans/tasks/grouping.js';
import { headingEntries, holdsTasks, innermost } from '../../plans/tasks/headings.js';
import type { Outline } from '../../plans/tasks/outline.js';
import { rowsOf } from '../../plans/tasks/rows.js';
import { labelled } from '../../plans/text/labels.js';
import { hasId, idKey, idKeysOf, isCalledTask, labelOf } from '../../plans/text/ids.js';
import { isPlaceholder } from '../../plans/text/lists.js';
import { asideTitled, MORE_TASKS, REVIEW_TAG, TASKS_TITLE } from '../../plans/text/vocabulary.js';

/** Sections that report on the work, and often repeat its tasks. */
const RECORD =
  /^(dev(eloper)? agent record|qa (results|review)|(senior developer|code|ai|adversarial) review|(detailed )?review( notes| results)?$|file list|change ?log|completion notes|previous story)/;
const DROPPED = /\b(deprecated|original|superseded|obsolete|old|follow[ -]?ups?|future|deferred|out of scope)\b/;
/** "Task summary" */
const NOT_THE_LIST = /\b(validation|verification|summary|related|dependencies)\b/;
/** "Tasks / Subtasks" and "Implementation task list", but not "Task queue design". */
const THE_LIST = /^(\p{L}+ ){0,2}(sub-?)?tasks?( ?([/&(:—–-]|and |list|breakdown|checklist|to |for ).*)?$/u;
const OTHER_NAME = /^(implementation|development|execution)( (plan|steps|checklist))?$|^(to-?do|work items|checklist)$/;
const REFERS_TO_CRITERIA = /\((AC|CA)\b/;

/** Where the tasks may be. Each place is tried only if those before it hold none. */
export function storyTasks(outline: Outline): Entry[] {
  if (outline.yaml.length > 0) return outline.yaml;
  const headings = headingEntries(outline);
  // "Story 1.2: Task board" is no Tasks section, but a file may have that section and no title.
  const isTitle = (section: Section): boolean =>
    section === outline.heading && !/^tasks( ?[/&] ?\w+)?$/.test(wordsOf(section.title));
  const sections = outline.sections.filter((section) => section.level > 0 && !isTitle(section) && isLive(section));
  const aboutTasks = sections.filter(isAboutTasks);
  const list = withSubsections(highest(aboutTasks.filter(isTheList)));
  const inList = new Set(list);
  const tasksIn = (place: Section[]): Entry[] => markedTasks(place, outline, headings);

  const attempts: (() => Entry[])[] = [
    () => withStrays(tasksIn(list), tasksIn(sections.filter((section) => !inList.has(section) && mayGoOnIn(section)))),
    () => innermost(numberedHeadings(list, headings)),
    () => list.flatMap(bareItems),
    () => list.flatMap((section) => rowsOf(section, outline.document.lines)),
    () => tasksIn(withSubsections(aboutTasks)),
    () => tasksIn(withSubsections(sections.filter(({ title }) => isCalledTask(labelOf(title))))),
    // In a language not known here, the list is told by its boxes.
    () => tasksIn(unique(outline.boxes.filter(looksLikeTask).map(({ section }) => section)).filter(isLive)),
    () => tasksIn(withSubsections(sections.filter(({ title }) => OTHER_NAME.test(wordsOf(title))))),
  ];
  for (const attempt of attempts) {
    const tasks = attempt();
    if (tasks.length > 0) return withoutRepeats(openParents(tasks));
  }
  return [];
}

const isLive = (section: Section): boolean => !asideAround(section) && !isUnder(RECORD, section);

/** Why the boxes of a section are no tasks, if its title says. */
export function asideIn(section: Section): Aside | undefined {
  if (isUnder(RECORD, section)) return 'record';
  return isUnder(DROPPED, section) ? 'dropped' : undefined;
}

const mayGoOnIn = (section: Section): boolean => !asideIn(section) || /^follow[ -]?ups?( tasks)?$/.test(wordsOf(section.title));

/** A list may go on under any heading: with boxes that are called tasks, and whose numbers are new. */
function withStrays(listed: Entry[], elsewhere: Entry[]): Entry[] {
  const known = idKeysOf(listed);
  if (known.size === 0) return listed;
  const isNew = ({ id = '' }: Entry): boolean => !known.has(idKey(id)) && !known.has(idKey(id.split('.', 1).join('')));
  return [...listed, ...elsewhere.filter((entry) => entry.hasBox && isCalledTask(entry) && isNew(entry))].sort(byLine);
}

/** A later list, such as "Remaining Tasks", may name tasks of the first again. */
function withoutRepeats(tasks: Entry[]): Entry[] {
  const firstIn = new Map(tasks.toReversed().map(({ id, title, section }) => [`${id ?? ''} ${title}`, section]));
  return tasks.filter(({ id, title, section }) => section.level > 2 || firstIn.get(`${id ?? ''} ${title}`) === section);
}

/** A box with no id is a heading if the boxes under it are called tasks, or if it stands alone over too many steps. */
function openParents(tasks: Entry[]): Entry[] {
  const holdsAll = (task: Entry): boolean =>
    tasks.length === 1 && (!isCalledTask(task) || holdsTasks(task)) && task.boxes.length > MOST_STEPS_WHEN_ALONE;
  const isParent = (task: Entry): boolean => (task.id === undefined && holdsTasks(task)) || holdsAll(task);
  return tasks.some(isParent) ? openParents(unique(tasks.flatMap((task) => (isParent(task) ? task.boxes : [task])))) : tasks;
}

function isAboutTasks({ title }: Section): boolean {
  const words = wordsOf(title);
  return (
    (TASKS_TITLE.test(words) || MORE_TASKS.test(words)) &&
    !NOT_THE_LIST.test(words) &&
    !DROPPED.test(words) &&
    !isCalledTask(labelOf(title))
  );
}

function isTheList({ title }: Section): boolean {
  const words = wordsOf(title);
  const isEnglish = /\btasks?\b/.test(words);
  return !isEnglish || THE_LIST.test(words);
}

const looksLikeTask = (box: Entry): boolean =>
  Boolean(box.carriesContract) || isCalledTask(box) || REFERS_TO_CRITERIA.test(box.title);

function highest(sections: Section[]): Section[] {
  const top = minOf(sections, ({ level }) => level);
  return sections.filter(({ level }) => level === top);
}

const withSubsections = (sections: Section[]): Section[] => unique(sections.flatMap(sectionsWithin)).filter(isLive);

const numberedHeadings = (sections: Section[], headings: Map<Section, Entry>): Entry[] =>
  sections.flatMap((section) => headings.get(section) ?? []).filter(hasId);

/** The `### Task` headings of the sections, their boxes outside those, and any box with a contract of its own. */
function markedTasks(sections: Section[], outline: Outline, headings: Map<Section, Entry>): Entry[] {
  const taskHeadings = outermost(numberedHeadings(sections, headings).filter((each) => isCalledTask(each) && !holdsTasks(each)));
  const underHeadings = linesCoveredBy(taskHeadings);
  const place = new Set(sections);
  const boxes = outline.boxes.filter(({ section }) => place.has(section));

  const items = new Map<number, Entry>();
  for (const box of boxes.filter(({ line }) => !underHeadings.has(line))) {
    // A box under a plain bullet is a subtask of that bullet.
    const [bullet] = box.holders;
    if (!bullet) items.set(box.line, box);
    else if (!items.has(bullet.line)) items.set(bullet.line, itemEntry(bullet, box.section));
  }
  // In a numbered list, the items beside such a one are tasks too.
  const isNumbered = ({ line }: Span): boolean => LIST_NUMBER.test(outline.document.lines[line - 1] ?? '');
  const numberedLists = unique(
    [...items.values()].filter((item) => !item.hasBox && isNumbered(item)).map(({ section }) => section),
  );
  for (const item of numberedLists.flatMap(bareItems)) if (isNumbered(item) && !items.has(item.line)) items.set(item.line, item);
  const withContracts = boxes.flatMap((box) => [box, ...boxesUnder(box)]).filter((box) => box.carriesContract);
  return withoutChecklists(unique([...taskHeadings, ...items.values(), ...withContracts]).sort(byLine));
}

function outermost(headings: Entry[]): Entry[] {
  const outer: Entry[] = [];
  for (const heading of headings) if (heading.line > (outer.at(-1)?.endLine ?? 0)) outer.push(heading);
  return outer;
}

/** The items of a list with no boxes, up to a label such as "Acceptance Criteria". */
function bareItems(section: Section): Entry[] {
  const end = section.blocks.findIndex(({ kind, text }) => kind === 'text' && asideTitled(wordsOf(labelled(text)?.name ?? text)));
  return section.blocks
    .slice(0, end < 0 ? undefined : end)
    .filter(({ kind, text }) => kind === 'item' && !boxOf(text) && !REVIEW_TAG.test(text) && !isPlaceholder(text))
    .map((block) => itemEntry(block, section));
}
