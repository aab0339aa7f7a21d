// A story becomes sibling files, each a copy of it with its own tasks, criteria and share of the File List.
import { isMarkdown } from '../../../repository/file-kinds.js';
import type { Edit } from '../../../plans/split/draft.js';
import { obstacleTo } from '../../../plans/split/obstacles.js';
import { atTopOf, mapLines, placeOfPart, recounted, without, withoutOtherParts } from '../../../plans/split/siblings.js';
import type { Cut, FileLines, FileRewrite, Rewrite, SplitSource, Splitter } from '../../../plans/split/splitter.js';
import { NO_LETTERS, type Place, withPartLabel, withPartLabelInYaml } from '../../../plans/split/titles.js';
import { withoutLetter } from '../names.js';
import { shareCriteria, withHolders } from './criteria.js';
import { epicsAfter } from './epics.js';
import { type Family, familyOf, type Sibling } from './family.js';
import { recordsAfter } from './records.js';

/** Where front matter repeats the story's key, and its title. */
const OWN_ID = /^\s*(story([_-]?(id|key|number))?|id|key|number|slug)\s*:/i;
const OWN_TITLE = /^title\s*:/i;
/** The line with which an earlier split named the part before. */
const FOLLOWS = /^(Starts from story .*\[Source: |input_contract\.files: \[`.*`\] # the part before)/;

export const siblingStories: Splitter = (source) => ({ obstacle: obstacleTo, write: (cut) => rewrite(cut, source) });

function rewrite(cut: Cut, source: SplitSource): Rewrite | string {
  const { plan, lines, companions, neighbours } = source;
  const family = familyOf(source, cut.parts.length);
  if (!family) return NO_LETTERS;

  const records = recordsAfter(
    companions.filter(({ path }) => !isMarkdown(path)),
    cut,
    family,
    neighbours,
  );
  if (typeof records === 'string') return records;

  const criteria = shareCriteria(cut, family.siblings, lines);
  const plans = family.siblings.map((sibling, index) => {
    const part = cut.parts[index];
    const previous = family.siblings[index - 1];
    const edits = [
      ...renamed(cut, sibling, placeOfPart(cut, index), lines),
      ...(previous ? startingFrom(previous, cut, lines) : []),
      ...(criteria.edits[index] ?? []),
      ...(part ? withoutOtherParts(part, cut, lines) : []),
    ];
    return { path: sibling.path, edits };
  });

  const isPart = ({ path }: FileLines): boolean => withoutLetter(path) === withoutLetter(plan.path);
  const lists = companions.filter((file) => isMarkdown(file.path) && !isPart(file));
  const parts = companions.filter(isPart).map((file) => otherPartAfter(file, cut, family, criteria.holders));
  return { plans, companions: [...records, ...epicsAfter(lists, cut, family), ...parts] };
}

/** A part from an earlier split counts the new ones and, if it came after the story, now comes after the last of them. */
function otherPartAfter({ path, lines }: FileLines, cut: Cut, { siblings }: Family, holders: string[]): FileRewrite {
  const [own, last] = [siblings[0], siblings.at(-1)];
  if (!own || !last) return { path, edits: [] };
  const edits = mapLines(lines, (text) =>
    FOLLOWS.test(text) && text.includes(own.path)
      ? last.rename(text.replace(own.path, () => last.path))
      : withHolders(recounted(text, cut), own.name, holders),
  );
  return { path, edits };
}

function renamed({ story }: Cut, sibling: Sibling, place: Place, lines: string[]): Edit[] {
  const head = lines.slice(0, atTopOf(story, [], lines).line);
  return head.flatMap((text, index) => {
    const line = index + 1;
    if (story.layout?.level && line === story.line) return [{ line, instead: [withPartLabel(sibling.rename(text), ...place)] }];
    if (OWN_TITLE.test(text)) return [{ line, instead: [withPartLabelInYaml(sibling.rename(text), ...place)] }];
    return OWN_ID.test(text) ? [{ line, instead: [sibling.rename(text)] }] : [];
  });
}

/** As a source and, where the story has contracts, as a contract for all its tasks. */
function startingFrom({ name, path }: Sibling, { story }: Cut, lines: string[]): Edit[] {
  const note = [`Starts from story ${name}, which must be done first. [Source: ${path}]`];
  if (story.tasks.every(({ hasContract }) => hasContract)) note.push('', `input_contract.files: [\`${path}\`] # the part before`);
  const outdated = lines.flatMap((text, index) => (FOLLOWS.test(text) ? [{ line: index + 1, endLine: index + 1 }] : []));
  return [...without(outdated, lines), atTopOf(story, note, lines)];
}
