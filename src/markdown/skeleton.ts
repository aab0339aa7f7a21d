import { ATX_HEADING, FENCE, indentOf, isBoldLine, isBoxLine, isItem, LIST_MARKER, RULE_LINE } from './syntax.js';

// Remark's time grows with the square of the depth; past this indentation, items are read as siblings.
const DEEPEST_INDENT = 64;
const LONGEST_RULE = 200;

/** What is left of a line. */
export interface Bone {
  line: number;
  /** Indentation, quote mark and bullet. */
  prefix: string;
  rest: string;
}

/**
 * Each line cut down to what decides the block structure. Remark's time goes by the character, so this is
 * several times faster to parse, and it lets forms that people type read as they were meant: `-[ ]`, a step
 * indented less than its parent's number is wide, a list straight after an HTML tag.
 */
export function skeletonOf(lines: string[]): Bone[] {
  const bones = lines.map((text, index) => ({ line: index + 1, ...shapeOf(text) }));
  return withoutHiddenLines(bones, lines).filter((bone, index, all) => !isBlank(bone) || !isBlank(all[index - 1]));
}

const isBlank = (bone: Bone | undefined): boolean => bone?.prefix === '' && bone.rest === '';

/** Whether every open item, quote and paragraph ends before this line. So it does past the last line. */
export function startsAfresh(skeleton: Bone[], index: number): boolean {
  const bone = skeleton[index];
  if (!bone) return true;
  if (bone.rest === '') return false;
  return bone.prefix === '- ' || (bone.prefix === '' && (bone.rest.startsWith('#') || isBlank(skeleton[index - 1])));
}

function shapeOf(line: string): Omit<Bone, 'line'> {
  const indent = ' '.repeat(Math.min(indentOf(line), DEEPEST_INDENT));
  if (line.trim() === '') return { prefix: '', rest: '' };
  if (line.length < LONGEST_RULE && RULE_LINE.test(line)) return { prefix: indent, rest: line.trim() };
  // An unindented bold label ends a list, where CommonMark would add it to the last item.
  if (isBoldLine(line) && !/contract/i.test(line)) return { prefix: '', rest: '# x' };

  const afterQuote = /^ *> ?( *)/.exec(line)?.[1];
  const quote = afterQuote === undefined ? '' : `> ${afterQuote.slice(0, DEEPEST_INDENT)}`;
  const bullet = isItem(line) ? '- ' : '';
  const text = line.replace(bullet ? LIST_MARKER : /^[ >]*/, '').trimEnd();
  return { prefix: indent + quote + bullet, rest: restOf(text) };
}

function restOf(text: string): string {
  const fence = FENCE.exec(text)?.[0];
  if (fence) return fence === text ? fence : `${fence} x`;
  const closing = text.includes('-->') ? ' -->' : '';
  if (text.startsWith('<!--')) return `<!--${closing}`;
  if (ATX_HEADING.test(text)) return `# x${closing}`;
  return text && `x${closing}`;
}

/**
 * Leaves of each closed fence and comment only its two ends, aligned. Code indented less than its fence would
 * otherwise end the list item, and the closing fence would then swallow the plan.
 */
function withoutHiddenLines(bones: Bone[], lines: string[]): Bone[] {
  const kept: Bone[] = [];
  let open: { opener: Bone; keptUpTo: number } | undefined;
  for (const bone of bones) {
    const text = lines[bone.line - 1] ?? '';
    if (open && wasLeftOpen(open.opener, bone, text)) open = undefined;
    if (open && closes(open.opener, bone, text)) {
      kept.length = open.keptUpTo;
      kept.push({ ...bone, prefix: ' '.repeat(open.opener.prefix.length) });
      open = undefined;
      continue;
    }
    kept.push(bone);
    if (!open && opens(bone)) open = { opener: bone, keptUpTo: kept.length };
  }
  return kept;
}

const opens = ({ prefix, rest }: Bone): boolean => !prefix.includes('>') && (rest === '<!--' || FENCE.test(rest));

function closes(opener: Bone, { prefix, rest }: Bone, text: string): boolean {
  const fence = FENCE.exec(opener.rest)?.[0];
  // An arrow in a later task does not close a comment that an item left open.
  if (!fence) return opener.prefix === '' ? text.includes('-->') : text.trimEnd().endsWith('-->');
  return prefix.trim() === '' && prefix.length <= opener.prefix.length + 3 && rest.startsWith(fence) && !rest.includes(' ');
}

/** What is opened inside an item and never closed ends with the item: at the next task, or the next comment. */
function wasLeftOpen(opener: Bone, bone: Bone, text: string): boolean {
  if (opener.rest === '<!--') return opener.prefix !== '' && text.includes('<!--');
  return indentOf(bone.prefix) < opener.prefix.length && isBoxLine(text);
}
