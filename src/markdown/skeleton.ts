import { ATX_HEADING, FENCE, indentOf, isBoldLine, isBoxLine, isItem, LIST_MARKER, RULE_LINE } from './syntax.js';

// Remark's time grows with the square of the depth; past this indentation, items are read as siblings.
const DEEPEST_INDENT = 64;

interface Shape {
  /** Indentation, quote mark and bullet. */
  prefix: string;
  rest: string;
}

/**
 * Each line cut down to what decides the block structure. Remark's time goes by the character, so this is
 * several times faster to parse, and it lets forms that people type read as they were meant: `-[ ]`, a step
 * indented less than its parent's number is wide, a list straight after an HTML tag.
 */
export function skeletonOf(lines: string[]): string[] {
  const shapes = lines.map(shapeOf);
  emptyFences(lines, shapes);
  return shapes.map(({ prefix, rest }) => prefix + rest);
}

function shapeOf(line: string): Shape {
  const indent = ' '.repeat(Math.min(indentOf(line), DEEPEST_INDENT));
  if (line.trim() === '') return { prefix: '', rest: '' };
  if (line.length < 200 && RULE_LINE.test(line)) return { prefix: indent, rest: line.trim() };
  // An unindented bold label ends a list, where CommonMark would add it to the last item.
  if (isBoldLine(line) && !/contract/i.test(line)) return { prefix: '', rest: '# x' };

  const quoted = /^ *> ?( *)/.exec(line);
  const bullet = isItem(line) ? '- ' : '';
  const text = line.replace(bullet ? LIST_MARKER : /^[ >]*/, '').trimEnd();
  return { prefix: `${indent}${quoted ? `> ${(quoted[1] ?? '').slice(0, DEEPEST_INDENT)}` : ''}${bullet}`, rest: restOf(text) };
}

function restOf(text: string): string {
  const fence = FENCE.exec(text)?.[0];
  if (fence) return fence === text ? fence : `${fence} x`;
  const opening = text.startsWith('<!--') ? '<!--' : ATX_HEADING.test(text) ? '# x' : text && 'x';
  return text.includes('-->') ? `${opening} -->` : opening;
}

/** Code indented less than its fence would end the list item, and its closing fence would then swallow the plan. */
function emptyFences(lines: string[], shapes: Shape[]): void {
  let open: { index: number; fence: string; column: number } | undefined;
  let inComment = false;
  shapes.forEach(({ prefix, rest }, index) => {
    if (!open) {
      inComment = (inComment || rest.startsWith('<!--')) && !rest.endsWith('-->');
      const fence = FENCE.exec(rest)?.[0];
      if (fence && !inComment && !prefix.includes('>')) open = { index, fence, column: prefix.length };
    } else if (prefix.trim() === '' && prefix.length <= open.column + 3 && rest.startsWith(open.fence) && !rest.includes(' ')) {
      shapes.fill({ prefix: '', rest: '' }, open.index + 1, index);
      shapes[index] = { prefix: ' '.repeat(open.column), rest };
      open = undefined;
    } else if (indentOf(prefix) < open.column && isBoxLine(lines[index] ?? '')) {
      open = undefined;
    }
  });
}
