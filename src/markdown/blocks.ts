import type { Nodes, RootContent } from 'mdast';
import { remark } from 'remark';
import type { Processor } from 'unified';
import { range } from '../base/collections.js';
import { ContentError } from '../base/errors.js';
import { figure } from '../base/text.js';
import { skeletonOf } from './skeleton.js';
import { ATX_HEADING, contentOf, FENCE, isBoldLine } from './syntax.js';

const WINDOW_LINES = 200;
export const MAX_BLOCK_LINES = 12_800;

/** Lines count from 1, and both ends are included. */
export interface Span {
  line: number;
  endLine: number;
}

/** A paragraph gives one `text` block for each of its lines. */
export interface Block extends Span {
  kind: 'heading' | 'item' | 'text' | 'fence' | 'comment';
  /** The first line, without its bullet or heading marks. */
  text: string;
  /** Of a heading. */
  level: number;
  children: Block[];
}

/** In a plan, a deeply indented box is a step, not code. */
function withoutIndentedCode(this: Processor): undefined {
  const data: { settings?: unknown; micromarkExtensions?: unknown[] } = this.data();
  (data.micromarkExtensions ??= []).push({ disable: { null: ['codeIndented'] } });
}

const processor = remark().use(withoutIndentedCode).freeze();

/**
 * Remark is quadratic in the length of a list, so it gets a window of lines at a time. The last block of
 * a window may be cut short: the next window starts on it.
 */
export function parseBlocks(lines: string[]): Block[] {
  const skeleton = skeletonOf(lines);
  const blocks: Block[] = [];
  for (let start = 0, size = WINDOW_LINES; start < lines.length;) {
    const root = processor.parse(skeleton.slice(start, start + size).join('\n'));
    const nodes = root.children.flatMap((node): RootContent[] => (node.type === 'list' ? node.children : [node]));
    const unfinished = start + size < lines.length ? nodes.pop() : undefined;
    for (const node of nodes) for (const block of blocksOf(node, lines, start)) blocks.push(block);

    const advance = unfinished ? spanOf(unfinished, 0).line - 1 : size;
    if (advance === 0 && size >= MAX_BLOCK_LINES) {
      throw new ContentError(`one list item, paragraph or fence is over ${figure(MAX_BLOCK_LINES)} lines long`, start + 1);
    }
    size = advance === 0 ? size * 2 : WINDOW_LINES;
    start += advance;
  }
  return blocks;
}

const spanOf = ({ position }: Nodes, offset: number): Span => ({
  line: (position?.start.line ?? 1) + offset,
  endLine: (position?.end.line ?? 1) + offset,
});

function blocksOf(node: Nodes, lines: string[], offset: number): Block[] {
  const { line, endLine } = spanOf(node, offset);
  const source = lines[line - 1] ?? '';
  const block = (kind: Block['kind'], at = line, end = at, level = 0): Block => ({
    kind,
    line: at,
    endLine: end,
    text: contentOf(lines[at - 1] ?? ''),
    level,
    children: [],
  });
  const within = (children: Nodes[]): Block[] => children.flatMap((child) => blocksOf(child, lines, offset));

  switch (node.type) {
    case 'list':
    case 'blockquote':
      return within(node.children);
    case 'listItem':
      return itemWith(block('item'), within(node.children));
    case 'code':
      return [block('fence', line, endLine)];
    case 'html':
      return [block('comment', line, endLine)];
    case 'paragraph':
      return range(line, endLine).map((at) => block('text', at));
    case 'heading': {
      const hashes = ATX_HEADING.exec(source)?.[1];
      if (hashes && line === endLine) return [block('heading', line, line, hashes.length)];
      // Dashes under a paragraph or a field are meant as a rule, not as an underlined heading.
      const isUnderlined = endLine === line + 1 && !isBoldLine(source) && !/^\W*[\w. ]+\W*: |\.$|\|/.test(source.slice(0, 300));
      if (isUnderlined) return [block('heading', line, endLine, node.depth)];
      return range(line, Math.max(line, endLine - 1)).map((at) => block('text', at));
    }
    default:
      return [];
  }
}

/** A section heading that was indented by accident ends the item, and what follows it is lifted out. */
function itemWith(item: Block, content: Block[]): Block[] {
  const inner = content.filter((block) => block.line > item.line || block.kind === 'fence');
  const end = inner.findIndex(
    ({ kind, level }, index) => kind === 'heading' && (level === 2 || (level > 2 && index === inner.length - 1)),
  );
  const children = end < 0 ? inner : inner.slice(0, end);
  return [{ ...item, children, endLine: children.at(-1)?.endLine ?? item.line }, ...inner.slice(children.length)];
}

export function isClosed(block: Block, lines: string[]): boolean {
  const last = lines[block.endLine - 1] ?? '';
  if (block.kind === 'comment') return last.includes('-->');
  const fence = FENCE.exec(block.text)?.[0] ?? '';
  return block.endLine > block.line && contentOf(last).startsWith(fence);
}

/** The blocks and all that they hold, in the order of the file. */
export function flatten(blocks: Block[], into: Block[] = []): Block[] {
  for (const block of blocks) {
    into.push(block);
    flatten(block.children, into);
  }
  return into;
}
