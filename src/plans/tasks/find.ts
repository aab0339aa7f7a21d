// Which entries of a task list are its tasks. Every dialect but BMAD shares this.
import { range } from '../../base/collections.js';
import { boxOf } from '../../markdown/syntax.js';
import { isContract } from '../text/fields.js';
import { idKey } from '../text/ids.js';
import { asideAround, carriesContract, itemEntry } from './boxes.js';
import { byLine, type Entry } from './entry.js';
import { headingTasks } from './headings.js';
import type { Outline } from './outline.js';
import { rowsOf } from './rows.js';

/** With `headingsFirst`, `### Task 1.1` is a task even when the boxes under it could be the tasks. */
export function findTasks(outline: Outline, headingsFirst = false): Entry[] {
  const hasContract = ({ line }: Entry): boolean => {
    const block = outline.blockAt(line);
    return block !== undefined && carriesContract(block);
  };
  const standsOnItsOwn = (box: Entry): boolean => box.kind === 't-number' || hasContract(box);

  /** The box, and those under it that are tasks rather than steps. */
  function tasksFrom(box: Entry, isStep: boolean): Entry[] {
    const inner = box.boxes.flatMap((each) => tasksFrom(each, true));
    const isTask = isStep ? standsOnItsOwn(box) : inner.length === 0 || box.id !== undefined;
    return isTask ? [box, ...inner] : inner;
  }

  const headings = headingTasks(outline, headingsFirst);
  const underHeadings = new Set(headings.flatMap(({ line, endLine }) => range(line, endLine)));
  const boxes = withoutEchoes(outline, outline.boxes).flatMap((box) =>
    underHeadings.has(box.line) ? tasksFrom(box, true).filter(hasContract) : tasksFrom(box, false),
  );
  const rows = outline.sections.flatMap((section) => (asideAround(section) ? [] : rowsOf(section, outline.document.lines)));
  const bare = bareItems(outline).filter(({ line }) => !underHeadings.has(line));

  const written = [...outline.yaml, ...headings, ...boxes];
  const listed = [...rows, ...bare].sort(byLine);
  const known = new Set(written.flatMap(({ id }) => (id ? [idKey(id)] : [])));
  const hasContracts = rows.some(({ structured }) => structured?.fields.some(isContract)) || bare.some(hasContract);
  // Tables and bullets mostly sum up tasks that are written out elsewhere.
  const isOnlyList =
    written.every(({ id }) => id === undefined) && (written.length === 0 || rows.some(({ kind }) => kind === 't-number'));
  const others = listed.filter((entry) => {
    const isWanted =
      isOnlyList || (hasContracts && (entry.structured ? entry.structured.fields.some(isContract) : hasContract(entry)));
    if (!isWanted || (entry.id !== undefined && known.has(idKey(entry.id)))) return false;
    if (entry.kind === 't-number') known.add(idKey(entry.id ?? ''));
    return true;
  });
  return withoutChecklists([...written, ...others].sort(byLine), hasContract);
}

const ABOUT_ORDER = /^(?:[,→←+&/]|->|(?:and|blocks|before|after|depends|must|can)\b)/;

/** Bullets with a T-number and no box. */
function bareItems(outline: Outline): Entry[] {
  return outline.sections.flatMap((section) =>
    section.blocks
      .filter(
        (block) => block.kind === 'item' && !boxOf(block.text) && /^\W*T(ASK)?-?\d/i.test(block.text) && !asideAround(section),
      )
      .map((block) => itemEntry(block, section))
      .filter(({ kind, mark, title }) => kind === 't-number' && mark === undefined && !ABOUT_ORDER.test(title)),
  );
}

/** `- ✅ T001` in a progress note repeats a task that has a real box, as does a box in the acceptance criteria. */
function withoutEchoes(outline: Outline, boxes: Entry[]): Entry[] {
  const isProper = (box: Entry): boolean =>
    boxOf(outline.blockAt(box.line)?.text ?? '') !== undefined && !asideAround(box.section);
  const proper = new Set(boxes.filter(isProper));
  const ids = new Set([...proper].flatMap(({ id }) => (id ? [idKey(id)] : [])));
  const kinds = new Set([...proper].map(({ kind }) => kind));
  return boxes.filter((box) => {
    if (proper.has(box) || box.id === undefined) return true;
    const isEcho = ids.has(idKey(box.id)) || (proper.size > 0 && box.kind !== 't-number' && !kinds.has(box.kind));
    ids.add(idKey(box.id));
    return !isEcho;
  });
}

/** Where tasks are numbered, unnumbered boxes in a section without one are a checklist. */
function withoutChecklists(tasks: Entry[], hasContract: (entry: Entry) => boolean): Entry[] {
  const numbered = tasks.filter(({ id }) => id !== undefined);
  const weakly = numbered.every(({ kind }) => kind === 'ordinal' || kind === 'code');
  const isNumbered =
    numbered.some(({ kind }) => kind === 't-number') || numbered.length >= (weakly ? Math.max(2, tasks.length / 3) : 2);
  if (!isNumbered) return tasks;
  const sections = new Set(numbered.flatMap(({ form, section }) => (form === 'item' ? [section] : [])));
  return tasks.filter((task) => task.id !== undefined || task.form !== 'item' || sections.has(task.section) || hasContract(task));
}
