import { byLine, groupBy, unique } from '../../base/collections.js';
import { LABEL_LEVEL, type Section, sectionsAround } from '../../markdown/sections.js';
import { plainText } from '../../markdown/syntax.js';
import { LIMITS } from '../../settings/settings.js';
import { labelOf } from '../text/ids.js';
import { boxesUnder, type Entry, type Group } from './entry.js';

/** Picks a task's story among the sections around it, given from the innermost. */
export type StoryPicker = (around: Section[]) => Section | undefined;

export const nearest: StoryPicker = (around) => around.find(({ level }) => level < LABEL_LEVEL);

export const secondLevel: StoryPicker = (around) => around.find(({ level }) => level === 2) ?? nearest(around);

/** The outermost section whose title fits, the document's own title aside. */
export const titled =
  (pattern: RegExp): StoryPicker =>
  (around) =>
    around.findLast(({ level, title }) => level > 1 && level < LABEL_LEVEL && pattern.test(plainText(title)));

/** A `##` section, unless a single one such as "## Tasks" holds every group. */
function outerGroups(entries: Entry[]): StoryPicker {
  const outer = new Set(entries.map(({ section }) => secondLevel(sectionsAround(section))));
  return outer.size > 1 ? secondLevel : nearest;
}

export function groupOfSection(section: Section, entries: Entry[]): Group {
  const { line, endLine, level } = section;
  const title = plainText(section.title);
  return {
    kind: 'section',
    title,
    id: labelOf(title).id ?? /^\p{L}+ (\d+[a-z]?)\b/u.exec(title)?.[1],
    line,
    endLine,
    level,
    entries,
  };
}

/** The story that a box opens: of the entries under it or, by default, of itself. */
export const groupOfItem = (item: Entry, entries = [item]): Group => ({
  kind: 'parent',
  title: item.title,
  line: item.line,
  endLine: item.endLine,
  level: 0,
  entries,
});

export function bySection(entries: Entry[], pick: StoryPicker): Group[] {
  const groups = groupBy(entries, ({ section, structured }) =>
    structured?.container.kind === 'nested' ? structured.container : (pick(sectionsAround(section)) ?? section),
  );
  return [...groups].map(([holder, members]) =>
    'level' in holder
      ? groupOfSection(holder, members)
      : { kind: 'parent', title: holder.title ?? '', line: holder.line, endLine: holder.line, level: 0, entries: members },
  );
}

/** By the sections whose titles fit and, for the entries in none of those, by the outer groups. */
export function byTitledSection(entries: Entry[], pattern: RegExp): Group[] {
  const [fitting, otherwise] = [titled(pattern), outerGroups(entries)];
  return bySection(entries, (around) => fitting(around) ?? otherwise(around));
}

/** More steps than a story may have tasks would be a way round that limit. */
export const MOST_STEPS_WHEN_ALONE = LIMITS.tasks.value;

/** A box with a contract of its own was written as a task, and its estimate and outputs must not be shared out over its steps. */
export const staysTaskWhenAlone = (entry: Entry): boolean =>
  entry.form !== 'item' ||
  entry.boxes.length === 0 ||
  (entry.carriesContract === true && boxesUnder(entry).length <= MOST_STEPS_WHEN_ALONE);

/** A section's only box, if it has boxes under it, is a heading for them. */
export function openLoneBox(group: Group): Group {
  const [first, ...others] = group.entries;
  if (group.keepsLoneBox) return group;
  const isOwnStory = group.kind === 'parent' && group.line === first?.line;
  if (group.kind === 'file' || isOwnStory || first?.form !== 'item' || others.some(({ line }) => line > first.endLine))
    return group;
  if (first.boxes.length === 0 || (others.length === 0 && staysTaskWhenAlone(first))) return group;
  return openLoneBox({ ...group, entries: unique([...first.boxes, ...others]).sort(byLine) });
}
