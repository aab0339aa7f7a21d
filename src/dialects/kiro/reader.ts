import { byLine, groupBy, isNonEmpty, lastOf, type NonEmpty } from '../../base/collections.js';
import { ContentError, orProblem } from '../../base/errors.js';
import { isBox } from '../../markdown/blocks.js';
import { parseDocument } from '../../markdown/document.js';
import { textOfKey, textsOfKey } from '../../markdown/front-matter.js';
import { type Section, sectionsAround } from '../../markdown/sections.js';
import { isItem } from '../../markdown/syntax.js';
import { isTaskListPath } from '../../plans/locations.js';
import type { Entry, Group } from '../../plans/tasks/entry.js';
import { bySection, groupOfSection, nearest } from '../../plans/tasks/grouping.js';
import { boxesAsState, type Candidate, mostly, standInFrom } from '../../plans/markdown-dialect.js';
import { markdownReader } from '../../plans/markdown-reader.js';
import type { Reader } from '../../plans/reader.js';
import { planGlob } from '../../repository/globs.js';
import { fieldNamed, fieldStartedBy } from '../../plans/text/labels.js';
import { ABOUT_TESTS } from '../../plans/text/work-words.js';
import { folderWith } from '../dialect.js';
import { HSEOS_PLACE } from '../hseos/index.js';
import { documents } from './index.js';

const HOME = /(^|\/)(\.kiro\/specs|\.spec-workflow)\//i;
const REQUIREMENTS_NOTE = /(?:^\W*| )[_*](\p{L}[\p{L} ]{1,20})[:：]/u;

const isNumbered = ({ form, id = '' }: Entry): boolean => form === 'item' && /^\d/.test(id);
const isChild = (entry: Entry): boolean => isNumbered(entry) && (entry.id ?? '').includes('.');
/** The parts of a split story, 2 and 2b, have one number. */
const parentNumber = ({ id = '' }: Entry): string => /^\d+/.exec(id)?.[0] ?? '';

const markdown = markdownReader({
  isAtHome: ({ path }) => HOME.test(path) && isTaskListPath(path),
  evidence,
  headingsFirst: true,
  stories,
  progressMark: '-',
  contractStandIn: () => (fields, inherited) => standInFrom('_Requirements_', [...fields, ...inherited], 'requirements'),
  documents,
  stateStandIn: boxesAsState,
});

export const reader: Reader = {
  ...markdown,
  // Kiro reads a `manual` steering file only when asked, and a `fileMatch` one only with a file that fits.
  needsGuide(text, files) {
    const document = orProblem(() => parseDocument(text));
    if (document instanceof ContentError) return true;
    const inclusion = textOfKey(document, 'inclusion');
    if (inclusion !== 'fileMatch') return inclusion !== 'manual';
    const globs = textsOfKey(document, 'fileMatchPattern');
    // A task that names no file may touch any.
    return files.length === 0 || globs.some((glob) => files.some(planGlob(`**/${glob}`)));
  },
};

function evidence({ path, tasks, yaml, document, source }: Candidate): string | undefined {
  if (HOME.test(path)) return 'it lies where Kiro keeps its specs';
  const citesRequirements = (line: string): boolean =>
    fieldNamed(REQUIREMENTS_NOTE.exec(line)?.[1] ?? '')?.key === 'requirements';
  if (mostly(tasks, isNumbered) && document.prose.some(citesRequirements)) return 'its numbered boxes cite requirements';
  if (HSEOS_PLACE.test(path) || yaml.length > 0) return undefined;
  const hasItsDocuments = folderWith(['requirements.md', 'design.md'], path, source.tree) !== undefined;
  return hasItsDocuments ? 'it lies with a requirements.md and a design.md' : undefined;
}

/** Kiro gives each top-level item to a fresh agent, so one with no children is a story of its own. */
function stories({ tasks, document }: Candidate): Group[] {
  const isOneList = tasks.every(({ form, section }) => form === 'item' && section.level <= 1);
  if (!isOneList && !tasks.some(isNumbered)) return bySection(tasks, nearest);
  const { childrenOf, orphans } = nestingOf(tasks);
  const families = [...childrenOf].map(([parent, children]): Group => {
    const { id, title, line } = parent;
    const group = groupOf(isNonEmpty(children) ? children : [parent], id === undefined ? title : `${id}. ${title}`);
    return { ...group, id, line, ownWork: isOnlyTestedBy(children, parent, document.prose) ? parent : undefined };
  });
  return [...groupsOfOrphans(orphans), ...families].sort(byLine);
}

/** Kiro often describes the work in an item's bullets, and gives it children only for its tests. */
function isOnlyTestedBy(children: Entry[], { line }: Entry, prose: string[]): boolean {
  if (!isNonEmpty(children) || !children.every((child) => ABOUT_TESTS.test(child.title))) return false;
  const bullets = prose.slice(line, children[0].line - 1).filter((each) => isItem(each) && fieldStartedBy(each).length === 0);
  return bullets.some((each) => !ABOUT_TESTS.test(each));
}

/** Children are often not indented, so the numbers decide: 2.1 belongs to the last item numbered 2. */
function nestingOf(tasks: Entry[]): { childrenOf: Map<Entry, Entry[]>; orphans: Entry[] } {
  const all = new Set(tasks);
  const childrenOf = new Map<Entry, Entry[]>();
  const latestByNumber = new Map<string, Entry[]>();
  const orphans: Entry[] = [];
  const place = (child: Entry): unknown => (latestByNumber.get(parentNumber(child)) ?? orphans).push(child);
  for (const entry of tasks) {
    if (isChild(entry)) {
      place(entry);
      continue;
    }
    const nested = entry.boxes.filter((box) => isChild(box) && !all.has(box));
    // If none has its number, it was renumbered without them.
    const hasItsNumber = (child: Entry): boolean => parentNumber(child) === parentNumber(entry);
    const strays = new Set(nested.some(hasItsNumber) ? nested.filter((child) => !hasItsNumber(child)) : []);
    const children = nested.filter((child) => !strays.has(child));
    childrenOf.set(entry, children);
    if (isNumbered(entry)) latestByNumber.set(parentNumber(entry), children);
    strays.forEach(place);
  }
  return { childrenOf, orphans };
}

function groupOf(entries: NonEmpty<Entry>, title: string): Group {
  return { kind: 'parent', title, line: entries[0].line, endLine: lastOf(entries).endLine, level: 0, entries };
}

/** Children whose parent is a heading, or is not written at all. */
function groupsOfOrphans(orphans: Entry[]): Group[] {
  const lineBefore = new Map(orphans.map((entry, index) => [entry, orphans[index - 1]?.line ?? 0]));
  const families = groupBy(orphans, (entry) => `${parentNumber(entry)} ${numberedHeadingOver(entry)?.line ?? 0}`);
  return [...families.values()].map((entries) => {
    const [first] = entries;
    const id = first.id?.split('.', 1).join('') ?? '';
    const numbered = numberedHeadingOver(first);
    const section = numbered ?? nearest(sectionsAround(first.section)) ?? first.section;
    const opensSection = (lineBefore.get(first) ?? 0) < section.line && !first.holders.some(isBox);
    const group = opensSection ? groupOfSection(section, entries) : groupOf(entries, `Tasks ${id}.x`);
    return { ...group, id: (numbered && group.id) ?? id };
  });
}

const numberedHeadingOver = (entry: Entry): Section | undefined =>
  sectionsAround(entry.section).findLast(({ level, title }) => level > 1 && /\d+/.exec(title)?.[0] === parentNumber(entry));
