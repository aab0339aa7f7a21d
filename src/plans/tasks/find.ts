// Which entries of a task list are its tasks.
import { byLine, groupBy } from '../../base/collections.js';
import { linesCoveredBy } from '../../markdown/blocks.js';
import type { Section } from '../../markdown/sections.js';
import { boxOf } from '../../markdown/syntax.js';
import { hasId, hasTNumber, idKey, idKeysOf } from '../text/ids.js';
import { asideAround, itemEntry } from './boxes.js';
import { withoutChecklists } from './checklists.js';
import type { Entry } from './entry.js';
import { headingTasks, holdsTasks } from './headings.js';
import type { Outline } from './outline.js';
import { rowsOf } from './rows.js';

const STARTS_WITH_T_NUMBER = /^\W*T(ASK)?-?\d/i;
/** What follows the id in a note such as "T1 blocks T2". */
const ABOUT_ORDER = /^(?:[,→←+&/]|->|(?:and|blocks|before|after|depends|must|can)\b)/;

const PARALLEL_TAG = '[P]';

/** With `headingsFirst`, `### Task 1.1` is a task even when the boxes under it could be the tasks. */
export function findTasks(outline: Outline, { headingsFirst = false } = {}): Entry[] {
  const allHeadings = headingTasks(outline, headingsFirst);
  const headings = withoutLogEntries(allHeadings);
  const underHeadings = linesCoveredBy(allHeadings);
  const boxes = withoutEchoes(outline.boxes).flatMap((box) =>
    underHeadings.has(box.line) ? tasksAmongSteps([box]).filter((step) => step.carriesContract) : tasksOfBox(box),
  );
  const writtenOut = [...outline.yaml, ...headings, ...boxes];

  const sections = outline.sections.filter((section) => !asideAround(section));
  const rows = sections.flatMap((section) => rowsOf(section, outline.document.lines));
  const bullets = sections.flatMap(numberedBullets).filter(({ line }) => !underHeadings.has(line));
  return withoutChecklists([...writtenOut, ...notSummingUp(rows, bullets, writtenOut)].sort(byLine));
}

/** A log of the work repeats the headings of the tasks, word for word but for the tag for parallel work. */
function withoutLogEntries(headings: Entry[]): Entry[] {
  const namesakes = groupBy(headings, (heading) =>
    hasTNumber(heading) ? `${heading.id ?? ''} ${heading.title.replace(PARALLEL_TAG, '').trim()}` : heading,
  );
  return [...namesakes.values()].map(([first]) => first);
}

/** A box and the tasks nested in it. One with no id over such tasks is only a heading for them. */
function tasksOfBox(box: Entry): Entry[] {
  if (isOverTasks(box)) return box.boxes.flatMap(tasksOfBox);
  const nested = tasksAmongSteps(box.boxes);
  return nested.length === 0 || hasId(box) ? [box, ...nested] : nested;
}

/** "Backend", over `Task 1` and `Task 2`. */
const isOverTasks = (box: Entry): boolean => !hasId(box) && !box.carriesContract && holdsTasks(box);

const tasksAmongSteps = (steps: Entry[]): Entry[] =>
  steps.flatMap((step) => [...(hasTNumber(step) || step.carriesContract ? [step] : []), ...tasksAmongSteps(step.boxes)]);

/** Bullets with a T-number and no box. */
function numberedBullets(section: Section): Entry[] {
  return section.blocks
    .filter(({ kind, text }) => kind === 'item' && !boxOf(text) && STARTS_WITH_T_NUMBER.test(text))
    .map((block) => itemEntry(block, section))
    .filter((entry) => hasTNumber(entry) && entry.mark === undefined && !ABOUT_ORDER.test(entry.title));
}

/** Rows and bullets mostly sum up tasks that are written out. They are tasks where none is, or by a contract. */
function notSummingUp(rows: Entry[], bullets: Entry[], writtenOut: Entry[]): Entry[] {
  const areTheList = writtenOut.length === 0 || (!writtenOut.some(hasId) && rows.some(hasTNumber));
  const known = idKeysOf(writtenOut);
  const tasks: Entry[] = [];
  for (const entry of [...rows, ...bullets].sort(byLine)) {
    const key = idKey(entry.id ?? '');
    if (known.has(key) || !(areTheList || entry.carriesContract)) continue;
    if (hasTNumber(entry)) known.add(key);
    tasks.push(entry);
  }
  return tasks;
}

/** `- ✅ T001` in a progress note repeats a task that has a real box, as does a box in the acceptance criteria. */
function withoutEchoes(boxes: Entry[]): Entry[] {
  const proper = new Set(boxes.filter((box) => box.hasBox && !asideAround(box.section)));
  const known = idKeysOf([...proper]);
  const usualKinds = new Set([...proper].map(({ kind }) => kind));
  return boxes.filter((box) => {
    if (proper.has(box) || box.id === undefined) return true;
    const isOutOfPlace = proper.size > 0 && !hasTNumber(box) && !usualKinds.has(box.kind);
    const isRepeated = known.has(idKey(box.id));
    known.add(idKey(box.id));
    return !isRepeated && !isOutOfPlace;
  });
}
