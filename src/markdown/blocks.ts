import type { Nodes } from 'mdast';
import remarkParse from 'remark-parse';
import { type Processor, unified } from 'unified';
import { obtain, range, remembering } from '../base/collections.js';
import { reopened, type SkeletonLine, skeletonOf } from './skeleton.js';
import { ATX_HEADING, boxOf, contentOf } from './syntax.js';
import type { Verbatim } from './verbatim.js';

const STRETCH_LINES = 100;

/** Lines count from 1, and both ends are included. */
export interface Span {
  line: number;
  endLine: number;
}

/** A paragraph gives one `text` block for each of its lines. */
export interface Block extends Span {
  kind: 'heading' | 'item' | 'text' | Verbatim['kind'];
  /** The first line, without its bullet or heading marks. */
  text: string;
  /** Of a heading. */
  level: number;
  /** Of a fence, a comment or a `<pre>`: it is never closed. */
  isOpen: boolean;
  children: Block[];
}

/** The skeleton has set indented code apart already; in a list, a deeply indented box is a step. */
function withoutIndentedCode(this: Processor): undefined {
  const data: { settings?: unknown; micromarkExtensions?: unknown[] } = this.data();
  (data.micromarkExtensions ??= []).push({ disable: { null: ['codeIndented'] } });
}

const processor = unified().use(remarkParse).use(withoutIndentedCode).freeze();

// Most tasks have the same skeleton as some earlier one.
const parse = remembering((text) => processor.parse(text));

export function parseBlocks(lines: string[]): Block[] {
  const blocks: Block[] = [];
  const items = new Map<number, Block>();

  function add(node: Nodes, stretch: SkeletonLine[], siblings: Block[]): void {
    const start = node.position?.start.line ?? 1;
    const first = stretch[start - 1];
    if (!first) return;
    if (node.type === 'paragraph' || node.type === 'heading') {
      const own = stretch.slice(start - 1, node.position?.end.line);
      const underline = node.type === 'heading' && own.length === 2 ? node.depth : 0;
      for (const each of own) for (const block of leavesOf(each, underline, lines)) siblings.push(block);
      return;
    }
    const item = node.type === 'listItem' ? obtain(items, first.line, () => blockAt('item', first.line, lines)) : undefined;
    if (item && siblings.at(-1) !== item) siblings.push(item);
    if ('children' in node) for (const child of node.children) add(child, stretch, item?.children ?? siblings);
  }

  for (const stretch of stretchesOf(skeletonOf(lines))) {
    add(parse(stretch.map(({ prefix, rest }) => prefix + rest).join('\n')), stretch, blocks);
  }
  return finished(blocks);
}

/** Remark is quadratic in the length of a list, so it gets one task at a time, and a long task in pieces. */
function* stretchesOf(skeleton: SkeletonLine[]): Generator<SkeletonLine[]> {
  let stretch: SkeletonLine[] = [];
  for (const next of skeleton) {
    const mayStart = next.kind !== 'underline' && next.prefix + next.rest !== '';
    if (mayStart && (!next.parent || stretch.length >= STRETCH_LINES)) {
      yield stretch;
      stretch = reopened(next.parent);
    }
    stretch.push(next);
  }
  yield stretch;
}

function blockAt(kind: Block['kind'], line: number, lines: string[]): Block {
  return { kind, line, endLine: line, text: contentOf(lines[line - 1] ?? ''), level: 0, isOpen: false, children: [] };
}

/** `underline` is the level that a line of dashes or equals signs under the text gives it. */
function leavesOf({ kind, line, endLine, isOpen = false }: SkeletonLine, underline: number, lines: string[]): Block[] {
  if (kind === 'underline') return [];
  if (kind === 'fence' || kind === 'comment' || kind === 'code') return [{ ...blockAt(kind, line, lines), endLine, isOpen }];
  const hashes = kind === 'heading' ? ATX_HEADING.exec(lines[line - 1] ?? '')?.[1] : undefined;
  if (hashes) return [{ ...blockAt('heading', line, lines), level: hashes.length }];
  if (underline > 0 && line === endLine && isTitle(lines, line)) {
    return [{ ...blockAt('heading', line, lines), endLine: line + 1, level: underline }];
  }
  return range(line, endLine).map((at) => blockAt('text', at, lines));
}

/** HTML, a quote, or a link's definition such as `[//]: # (a note)`. */
const NOT_TEXT = /^(?:[<>]|\[[^\]]+\]: *\S+(?: +["'(].*)?$)/;
const SENTENCE_OR_ROW = /\.[*_]*$|\|/;
/** Its label is bold, or written as a key, or a usual one. `Backend: the API` is a title. */
const FIELD =
  /^(?:(?:\*\*|__).{1,60}(?:\*\*|__):? .|[a-z][\w.]{0,60}:|(?:Status|Owner|Author|Date|Epic|Mode|Priority|Size|Files|Goal|Note|Depends on|Estimate[a-z ]{0,9}):)/;

/** Three dashes under a sentence, a row or a field are meant as a rule, and do not make a heading of it. */
function isTitle(lines: string[], line: number): boolean {
  const [text = '', underline] = lines.slice(line - 1, line + 1).map((each) => each.trim());
  return !NOT_TEXT.test(text) && (underline !== '---' || !(SENTENCE_OR_ROW.test(text) || FIELD.test(text)));
}

/** Gives each item its end. A section heading that was indented by accident ends it, and what follows is lifted out. */
function finished(blocks: Block[]): Block[] {
  const siblings: Block[] = [];
  for (const block of blocks) {
    siblings.push(block);
    if (block.kind !== 'item') continue;
    const isOwnText = ({ kind, line, endLine }: Block): boolean =>
      line === block.line && kind !== 'fence' && (kind === 'heading' || endLine === line);
    const inner = finished(block.children).filter((child) => !isOwnText(child));
    const end = inner.findIndex(
      ({ kind, level }, index) => kind === 'heading' && (level === 2 || (level > 2 && index === inner.length - 1)),
    );
    if (end >= 0) for (const lifted of inner.splice(end)) siblings.push(lifted);
    block.children = inner;
    block.endLine = inner.at(-1)?.endLine ?? block.line;
  }
  return siblings;
}

export const isBox = ({ kind, text }: Block): boolean => kind === 'item' && boxOf(text) !== undefined;

export const linesCoveredBy = (spans: Span[]): Set<number> => new Set(spans.flatMap(({ line, endLine }) => range(line, endLine)));

/** The blocks and all that they hold, in the order of the file. */
export function flatten(blocks: Block[], into: Block[] = []): Block[] {
  for (const block of blocks) {
    into.push(block);
    flatten(block.children, into);
  }
  return into;
}
