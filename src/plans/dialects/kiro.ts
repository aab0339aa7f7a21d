import { groupBy, isNonEmpty, lastOf } from '../../base/collections.js';
import { sectionsAround } from '../../markdown/sections.js';
import { byLine, type Entry, type Group } from '../tasks/entry.js';
import { bySection, groupOfSection, nearest } from '../tasks/grouping.js';
import { boxesAsState, type Candidate, type Dialect, mostly, standInFrom } from './dialect.js';

const HOME = /(^|\/)(\.kiro\/specs|\.spec-workflow)\/.*tasks\.md$/i;

const isNumbered = ({ form, id = '' }: Entry): boolean => form === 'item' && /^\d/.test(id);
const isChild = (entry: Entry): boolean => isNumbered(entry) && (entry.id ?? '').includes('.');
const parentNumber = ({ id = '' }: Entry): string => id.split('.', 1).join('');

export const kiro: Dialect = {
  name: 'kiro',
  isAtHome: ({ path }) => HOME.test(path),
  claims: ({ path, tasks, document }) =>
    HOME.test(path) || (mostly(tasks, isNumbered) && document.prose.some((line) => /^\W*_Requirements?:/i.test(line))),
  stories,
  progressMark: '-',
  contractStandIn:
    () =>
    ({ written: { fields, inherited } }) =>
      standInFrom('_Requirements_', [...fields, ...inherited], 'requirements'),
  neighboursStandIn: true,
  stateStandIn: boxesAsState,
  splitForm: 'numbered',
};

function stories({ tasks }: Candidate): Group[] {
  if (!tasks.some(isNumbered)) return bySection(tasks, nearest);

  // Children are often not indented, so the numbers decide: 2.1 belongs to the last item numbered 2.
  const parents = new Map<string, Entry>();
  const childrenOf = new Map<Entry, Entry[]>();
  const orphans: Entry[] = [];
  const seen = new Set(tasks);
  for (const entry of tasks) {
    if (isChild(entry)) {
      const parent = parents.get(parentNumber(entry));
      (parent ? (childrenOf.get(parent) ?? orphans) : orphans).push(entry);
    } else {
      if (isNumbered(entry)) parents.set(parentNumber(entry), entry);
      childrenOf.set(
        entry,
        entry.boxes.filter((box) => isChild(box) && !seen.has(box)),
      );
    }
  }

  const groups: Group[] = [];
  const loose: Entry[] = [];
  for (const [parent, entries] of childrenOf) {
    const { id, title, line } = parent;
    if (isNonEmpty(entries))
      groups.push({
        kind: 'parent',
        id,
        title: `${id ?? ''}. ${title}`,
        line,
        endLine: lastOf(entries).endLine,
        level: 0,
        entries,
      });
    else loose.push(parent);
  }
  for (const entries of groupBy(orphans, parentNumber).values()) groups.push(groupOfOrphans(entries, orphans));
  if (isNonEmpty(loose)) {
    groups.push({
      kind: 'loose',
      title: 'Top-level tasks',
      line: loose[0].line,
      endLine: lastOf(loose).endLine,
      level: 0,
      entries: loose,
    });
  }
  return groups.sort(byLine);
}

/** Children whose parent is a heading, or is not written at all. */
function groupOfOrphans(entries: [Entry, ...Entry[]], all: Entry[]): Group {
  const [first] = entries;
  const id = parentNumber(first);
  const around = sectionsAround(first.section);
  const section =
    around.findLast(({ level, title }) => level > 1 && /\d+[a-z]?/.exec(title)?.[0] === id) ?? nearest(around) ?? first.section;
  const previous = all[all.indexOf(first) - 1];
  if (!previous || previous.line < section.line) return { ...groupOfSection(section, entries), id };
  return { kind: 'parent', id, title: `Tasks ${id}.x`, line: first.line, endLine: lastOf(entries).endLine, level: 0, entries };
}
