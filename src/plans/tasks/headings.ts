import { groupBy } from '../../base/collections.js';
import { LABEL_LEVEL, type Section, sectionsAround, sectionsWithin } from '../../markdown/sections.js';
import { boxOf } from '../../markdown/syntax.js';
import { fieldNamed, type FieldKey } from '../text/fields.js';
import { idKey, labelOf } from '../text/ids.js';
import { asideAround } from './boxes.js';
import { boxesUnder, type Entry } from './entry.js';
import type { Outline } from './outline.js';

const STORY_ID = /^(US|S|STORY|EPIC|E|M|PHASE)-?\d/;

/** Every heading as an entry, with the boxes of its whole section under it. */
export function headingEntries(outline: Outline): Map<Section, Entry> {
  const boxes = groupBy(outline.boxes, (box) => box.section);
  const entries = new Map<Section, Entry>();
  for (const section of outline.sections) {
    if (!section.parent || (section === outline.heading && section.level === 1) || asideAround(section)) continue;
    const box = boxOf(section.title);
    const label = labelOf(box?.rest ?? section.title);
    const mark =
      box?.mark ??
      /^[*_ ]*([✅✓✔☑])/u.exec(section.title)?.[1] ??
      boxOf(label.title)?.mark ??
      /\[([ xX✓])\]\W*$/.exec(section.title)?.[1];
    const under = sectionsWithin(section).flatMap((each) => boxes.get(each) ?? []);
    const { line, endLine } = section;
    entries.set(section, { form: 'heading', line, endLine, ...label, mark, section: section.parent, holders: [], boxes: under });
  }
  return entries;
}

/** Of headings that lie within each other, the innermost. */
export function innermost(headings: Entry[]): Entry[] {
  const outer = new Set(
    headings.flatMap(({ section }) =>
      sectionsAround(section)
        .filter(({ level }) => level > 0)
        .map(({ line }) => line),
    ),
  );
  return headings.filter(({ line }) => !outer.has(line));
}

/** The headings of a task list that are its tasks. Headings of one level and one form of id are judged together. */
export function headingTasks(outline: Outline, headingsFirst: boolean): Entry[] {
  const allBoxes = outline.boxes.flatMap((box) => [box, ...boxesUnder(box)]);
  const boxIds = new Set(allBoxes.flatMap(({ id }) => (id ? [idKey(id)] : [])));
  const hasNumberedBoxes = allBoxes.some(({ kind }) => kind === 't-number' || kind === 'dotted' || kind === 'worded');
  const has = (section: Section, ...keys: FieldKey[]): boolean =>
    outline.leadingFields(section).some(({ key }) => keys.includes(key)) ||
    section.children.some(({ title }) => keys.some((key) => key === fieldNamed(title)?.key));

  const candidates = [...headingEntries(outline)].filter(([section, entry]) => {
    const isRepeated = entry.id !== undefined && entry.kind === 't-number' && boxIds.has(idKey(entry.id));
    return !isRepeated && !holdsTasks(entry) && !fieldNamed(section.title);
  });
  const families = groupBy(candidates, ([{ level }, { kind, id = '' }]) => `${level} ${kind ?? ''} ${STORY_ID.test(id)}`);

  const tasks = [...families.values()].flatMap((family) => {
    const [[{ level }, { kind, id = '' }]] = family;
    const entries = family.map(([, entry]) => entry);
    const any = (...keys: FieldKey[]): boolean => family.some(([section]) => has(section, ...keys));
    const mostHaveBoxes = entries.filter(({ boxes }) => boxes.length > 0).length * 2 > entries.length;
    const standsAlone = outline.boxes.length === 0 && outline.yaml.length === 0;

    if (kind === undefined)
      return standsAlone ? family.flatMap(([section, entry]) => (has(section, 'input', 'output') ? [entry] : [])) : [];
    if (entries.every(({ mark }) => mark !== undefined) && entries.every(({ boxes }) => boxes.length === 0) && !hasNumberedBoxes)
      return entries;
    if (kind === 't-number') return level === LABEL_LEVEL && hasNumberedBoxes ? [] : entries;
    if (kind === 'worded')
      return any('input', 'output', 'where') || ((!mostHaveBoxes || (headingsFirst && level > 2)) && !hasNumberedBoxes)
        ? entries
        : [];
    const mayHaveSteps = kind === 'code' && !STORY_ID.test(id);
    if (any('input', 'output', 'where')) return mayHaveSteps || entries.every(({ boxes }) => boxes.length === 0) ? entries : [];
    return standsAlone && any('status', 'dependencies', 'criteria') ? entries : [];
  });
  return innermost(tasks);
}

/** Whether the boxes under a heading have T-numbers of their own; `T1.2` under `T1` is a step. */
function holdsTasks({ id, kind, boxes }: Entry): boolean {
  const prefix = kind === 't-number' && id ? idKey(id) : undefined;
  const isStep = (other: string): boolean =>
    prefix !== undefined && other.startsWith(prefix) && /^\D/.test(other.slice(prefix.length));
  return boxes.some((box) => box.kind === 't-number' && !isStep(idKey(box.id ?? '')));
}
