import { range } from '../../../base/collections.js';
import { type Section, sectionsAround, sectionsWithin } from '../../../markdown/sections.js';
import { boxOf, wordsOf } from '../../../markdown/syntax.js';
import { asideAround, carriesContract, itemEntry } from '../../tasks/boxes.js';
import { boxesUnder, byLine, type Entry } from '../../tasks/entry.js';
import { headingEntries, innermost } from '../../tasks/headings.js';
import type { Outline } from '../../tasks/outline.js';
import { rowsOf } from '../../tasks/rows.js';
import { labelled } from '../../text/fields.js';
import { labelOf } from '../../text/ids.js';
import { isPlaceholder } from '../../text/lists.js';
import { ASIDE, REVIEW_TAG, TASKS_TITLE } from '../../text/vocabulary.js';

/** Sections that report on the work, and often repeat its tasks. */
const RECORD =
  /^(dev(eloper)? agent record|qa (results|review)|(senior developer|code|ai|adversarial) review|review( notes)?$|change ?log|completion notes|previous story)/;
const NOT_THE_LIST =
  /\b(deprecated|original|superseded|obsolete|old|validation|verification|summary|follow[ -]?ups?|future|deferred|remaining|related|dependencies|out of scope)\b/;
const THE_LIST = /^(\p{L}+ ){0,2}(sub-?)?tasks?( ?([/&(:—–-]|and |list|breakdown|checklist|to |for ).*)?$/u;
const OTHER_NAME = /^(implementation|development|execution)( (plan|steps|checklist))?$|^(to-?do|work items|checklist)$/;

const isLive = (section: Section): boolean =>
  !asideAround(section) && !sectionsAround(section).some(({ level, title }) => level > 1 && RECORD.test(wordsOf(title)));

const isTaskHeading = ({ kind }: Pick<Entry, 'kind'>): boolean => kind === 'worded' || kind === 't-number';

/** The top-level items and `### Task` headings of a story's Tasks section. */
export function storyTasks(outline: Outline): Entry[] {
  if (outline.yaml.length > 0) return outline.yaml;
  const live = outline.sections.filter((section) => section.level > 0 && section !== outline.heading && isLive(section));
  const named = live.filter(
    ({ title }) => TASKS_TITLE.test(wordsOf(title)) && !NOT_THE_LIST.test(wordsOf(title)) && !isTaskHeading(labelOf(title)),
  );
  const titled = named.filter(({ title }) => THE_LIST.test(wordsOf(title)) || !/\btasks?\b/.test(wordsOf(title)));
  const top = titled.reduce((least, { level }) => Math.min(least, level), Infinity);
  const headings = headingEntries(outline);
  const within = (sections: Section[], mayBeBare: boolean): Entry[] =>
    tasksWithin([...new Set(sections.flatMap(sectionsWithin))].filter(isLive), outline, headings, mayBeBare);

  const attempts = [
    (): Entry[] =>
      within(
        titled.filter(({ level }) => level === top),
        true,
      ),
    (): Entry[] => within(named, false),
    (): Entry[] =>
      within(
        live.filter(({ title }) => isTaskHeading(labelOf(title))),
        false,
      ),
    // In a language not known here, the list is the one whose boxes refer to criteria or are numbered as tasks.
    (): Entry[] =>
      within(
        sectionsOfBoxes(outline, (box) => isTaskHeading(box) || /\((AC|CA)\b/.test(box.title) || hasContract(outline, box)),
        false,
      ),
    (): Entry[] =>
      within(
        live.filter(({ title }) => OTHER_NAME.test(wordsOf(title))),
        false,
      ),
  ];
  for (const attempt of attempts) {
    const tasks = attempt();
    if (tasks.length > 0) return tasks;
  }
  return [];
}

function hasContract(outline: Outline, { line }: Entry): boolean {
  const block = outline.blockAt(line);
  return block !== undefined && carriesContract(block);
}

const sectionsOfBoxes = (outline: Outline, test: (box: Entry) => boolean): Section[] =>
  [...new Set(outline.boxes.filter(test).map(({ section }) => section))].map((section) => ({ ...section, children: [] }));

function tasksWithin(sections: Section[], outline: Outline, headings: Map<Section, Entry>, mayBeBare: boolean): Entry[] {
  const lines = new Set(sections.map(({ line, level }) => (level === 0 ? 0 : line)));
  const labelledHeadings = sections.flatMap((section) => headings.get(section) ?? []).filter(({ id }) => id !== undefined);
  const taskHeadings = outermost(labelledHeadings.filter(isTaskHeading));
  const covered = new Set(taskHeadings.flatMap(({ line, endLine }) => range(line, endLine)));
  const boxes = outline.boxes.filter(({ section }) => lines.has(section.level === 0 ? 0 : section.line));

  // A box under a plain bullet is a subtask of that bullet.
  const items = new Map<number, Entry>();
  for (const box of boxes) {
    const [holder] = box.holders;
    if (!covered.has(box.line) && !items.has(holder?.line ?? box.line))
      items.set(holder?.line ?? box.line, holder ? itemEntry(holder, box.section) : box);
  }
  const withContracts = boxes
    .flatMap((box) => [box, ...boxesUnder(box)])
    .filter((box) => !items.has(box.line) && hasContract(outline, box));
  const tasks = [...taskHeadings, ...items.values(), ...withContracts].sort(byLine);
  if (tasks.length > 0 || !mayBeBare) return tasks;

  const numbered = innermost(labelledHeadings);
  if (numbered.length > 0) return numbered;
  const bare = sections.flatMap(bareItems);
  return bare.length > 0 ? bare : sections.flatMap((section) => rowsOf(section, outline.document.lines));
}

function outermost(headings: Entry[]): Entry[] {
  let end = 0;
  return headings.filter(({ line, endLine }) => line > end && (end = endLine) > 0);
}

/** The items of a list with no boxes, up to a label such as "Acceptance Criteria". */
function bareItems(section: Section): Entry[] {
  const end = section.blocks.findIndex(({ kind, text }) => kind === 'text' && ASIDE.test(wordsOf(labelled(text)?.name ?? text)));
  return section.blocks
    .slice(0, end < 0 ? undefined : end)
    .filter(({ kind, text }) => kind === 'item' && !boxOf(text) && !REVIEW_TAG.test(text) && !isPlaceholder(text))
    .map((block) => itemEntry(block, section));
}
