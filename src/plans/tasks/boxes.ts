import { range } from '../../base/collections.js';
import { type Block, flatten, isBox, type Span } from '../../markdown/blocks.js';
import { type Section, sectionsAround } from '../../markdown/sections.js';
import { type Box, boxOf, wordsOf } from '../../markdown/syntax.js';
import { opensContract } from '../text/fields.js';
import { labelled, mayBeWrapped, splitAtFields } from '../text/labels.js';
import { hasTaskNumber, labelOf } from '../text/ids.js';
import { type AsideTitle, asideTitled, isProgressNote, REVIEW_TAG } from '../text/vocabulary.js';
import type { Entry } from './entry.js';

const OTHER_MARK = /^(?:(?:\*\*)?([\p{Extended_Pictographic}✓☐]\ufe0f?)|\[([\p{L}/ _-]{1,12})\](?!\())\s*/u;
const ESCAPED_BULLET = /^\\[-*] +/;
const CLOSING_COMMENT = / <!--[^<]*-->$/;
/** As a heading, "Acceptance criteria validation" is over criteria. As a box, it is something to do. */
const NAMES_WORK = /\b(?:validation|verification|coverage)\b/i;
const LEGEND_LINE =
  /^(?:[=:]|[\W_]*(?:pending|to ?do|open|not started|in[ -]progress|done|completed?|blocked|skipped|cancell?ed|deferred)(?: tasks?)?[\W_]*$)/i;

/** A box or, before an id, what people write in its place: `✅ T001`, `[DONE] T002`. */
function markOf(text: string): Box | undefined {
  const box = boxOf(text.replace(ESCAPED_BULLET, ''));
  if (box) return box;
  const other = OTHER_MARK.exec(text);
  const rest = text.slice(other?.[0].length);
  return other && hasTaskNumber(labelOf(rest)) ? { mark: other[1] ?? other[2] ?? '', rest } : undefined;
}

/** Where a block stands, and where to note the boxes in it that are no tasks. */
interface Place {
  section: Section;
  holders: Block[];
  roles: BoxRoles;
}

const within = (block: Block, place: Place): Place => ({ ...place, holders: [...place.holders, block] });

/** An outermost item as an entry, whether it has a box or not. */
export const itemEntry = (block: Block, section: Section): Entry => entryAt(block, { section, holders: [], roles: new Map() });

function entryAt(block: Block, place: Place): Entry {
  const { section, holders } = place;
  const box = markOf(block.text);
  const [text = ''] = splitAtFields((box?.rest ?? block.text).replace(CLOSING_COMMENT, '') + wrappedRestOf(block));
  const { line, endLine } = block;
  const boxes = boxesAmong(block.children, within(block, place));
  const written = { mark: box?.mark, hasBox: boxOf(block.text) !== undefined, carriesContract: carriesContract(block) };
  return { form: 'item', line, endLine, ...labelOf(text), ...written, section, holders, boxes };
}

/** The lines that an item's first one is wrapped onto. */
function wrappedRestOf({ line, text, children }: Block): string {
  const end = children.findIndex(
    (child, index) =>
      child.kind !== 'text' || child.line !== line + index + 1 || !mayBeWrapped(child.text, text) || isProgressNote(child.text),
  );
  return children
    .slice(0, end < 0 ? undefined : end)
    .map((child) => ` ${child.text}`)
    .join('');
}

function carriesContract(block: Block): boolean {
  const own = [block, ...block.children.filter((child) => !isBox(child))];
  return own.some(({ text }) => opensContract(text));
}

/** For each line of a box that is no task by its wording or by the title over it: what it is. */
export type BoxRoles = Map<number, AsideTitle>;

const asideLabelled = (text: string): AsideTitle | undefined => (text.length < 120 ? asideTitled(wordsOf(text)) : undefined);

/** `- [x] = done`, or `- [ ] Acceptance criteria` over more boxes. One box alone that reads "Open" is a task. */
function legendOrLabel({ id, title }: Entry, { children }: Block, neighbours: (Block | undefined)[]): AsideTitle | undefined {
  if (id !== undefined) return undefined;
  if (!LEGEND_LINE.test(title))
    return flatten(children).some((child) => markOf(child.text)) && !NAMES_WORK.test(title) ? asideLabelled(title) : undefined;
  const isLegend = title.startsWith('=') || neighbours.some((block) => LEGEND_LINE.test(boxOf(block?.text ?? '')?.rest ?? ''));
  return isLegend ? 'legend' : undefined;
}

function setAside({ line, endLine }: Span, role: AsideTitle, roles: BoxRoles): void {
  for (const each of range(line, endLine)) roles.set(each, role);
}

/** The outermost boxes among the blocks, leaving out criteria, legends and review follow-ups. */
function boxesAmong(blocks: Block[], place: Place): Entry[] {
  const entries: Entry[] = [];
  let label: AsideTitle | undefined;
  for (const [index, block] of blocks.entries()) {
    const isItem = block.kind === 'item' || isBareBox(block);
    if (!isItem && (block.kind === 'text' || block.kind === 'heading'))
      label = labelled(block.text)?.value ? undefined : asideLabelled(block.text);
    if (!isItem) continue;

    const box = markOf(block.text);
    if (!box) {
      const role = label ?? asideLabelled(block.text);
      if (role) setAside(block, role, place.roles);
      else for (const entry of boxesAmong(block.children, within(block, place))) entries.push(entry);
      // The label's list is not one of boxes, so the next box starts another.
      if (!block.children.some((child) => boxOf(child.text))) label = undefined;
      continue;
    }
    const entry = entryAt(block, place);
    const isSurelyTask = hasTaskNumber(entry) || entry.carriesContract;
    if (isSurelyTask) label = undefined;
    const isReview = REVIEW_TAG.test(box.rest) || REVIEW_TAG.test(entry.title);
    const role = isReview
      ? 'review'
      : isSurelyTask
        ? undefined
        : (label ?? legendOrLabel(entry, block, [blocks[index - 1], blocks[index + 1]]));
    if (role) setAside(block, role, place.roles);
    else entries.push(entry);
  }
  return entries;
}

/** `[ ] Add`, with no bullet or with one that an editor escaped. */
const isBareBox = ({ kind, text }: Block): boolean =>
  kind === 'text' && /^\\?\[[ xX]\\?\] +\S/.test(text.replace(ESCAPED_BULLET, ''));

/** The heading of acceptance criteria, a legend or the like that the section lies under. */
export const asideAround = (section: Section): Section | undefined =>
  sectionsAround(section).find(({ level, title }) => level > 1 && asideLabelled(title));

export function boxesOf(section: Section, roles: BoxRoles): Entry[] {
  const entries = boxesAmong(section.blocks, { section, holders: [], roles });
  const { title = '' } = (entries.length > 0 ? asideAround(section) : undefined) ?? {};
  const role = asideLabelled(title);
  if (!role) return entries;
  // "## 6. Acceptance" with boxes 6.1 and 6.2 is a group like any other.
  const isNumberedGroup = labelOf(title).kind === 'ordinal';
  return entries.filter((entry) => {
    const isTask = entry.kind === 't-number' || (isNumberedGroup && entry.kind === 'dotted') || entry.carriesContract;
    if (!isTask) setAside(entry, role, roles);
    return isTask;
  });
}
