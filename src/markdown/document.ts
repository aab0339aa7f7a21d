import { range } from '../base/collections.js';
import { type Block, flatten, parseBlocks, type Span } from './blocks.js';
import { isBoxLine } from './syntax.js';

export interface Document {
  /** Every line, with tabs, odd spaces and the byte order mark evened out. */
  lines: string[];
  /** The same, with comments and code blanked. Code that holds a contract is not blanked. */
  prose: string[];
  blocks: Block[];
  /** The lines between the dashes. */
  frontMatter?: Span;
  /** The fences, comments and other code, in the order of the file. */
  hidden: Block[];
  fences: Block[];
  /** One of them that is never closed, and has boxes in it. */
  hider?: Block;
}

export const LINE_END = /\r\n|\r|\n/;

export const linesIn = (lines: string[], { line, endLine }: Span): string[] => lines.slice(line - 1, endLine);

/** With plain spaces for tabs and odd ones, and no byte order mark. */
export const evened = (text: string): string =>
  text
    .replace(/[\u00a0\u2000-\u200a\u202f\u3000\u2028\u2029]/g, ' ')
    .replace(/[\u200b\ufeff]/g, '')
    .replaceAll('\t', '    ');

export function parseDocument(text: string): Document {
  const lines = evened(text).split(LINE_END);
  const frontMatter = frontMatterOf(lines);
  const blocks = parseBlocks(frontMatter ? [...lines].fill('', 0, frontMatter.endLine + 1) : lines);
  const hidden = flatten(blocks).filter(({ kind }) => kind === 'fence' || kind === 'comment' || kind === 'code');

  const prose = lines.map((line) => (line.includes('<!--') ? withoutComments(line) : line));
  for (const block of hidden) {
    const isContract = holdsContract(block, lines);
    if (isContract && block.kind === 'code') continue;
    prose.fill('', block.line - 1, block.endLine);
    if (!isContract) continue;
    for (const line of range(block.line + 1, block.endLine - 1)) prose[line - 1] = lines[line - 1] ?? '';
  }

  const hider = hidden.find((block) => block.isOpen && linesIn(lines, block).some(isBoxLine));
  return { lines, prose, blocks, frontMatter, hidden, fences: hidden.filter(({ kind }) => kind === 'fence'), hider };
}

function withoutComments(line: string): string {
  const [before = '', ...openings] = line.split('<!--');
  const after = (part: string): string => (part.includes('-->') ? part.slice(part.indexOf('-->') + 3) : `<!--${part}`);
  return before + openings.map(after).join('');
}

export function frontMatterOf(lines: string[]): Span | undefined {
  // Some tools put an id or a licence above it.
  const start = lines.findIndex((line) => line.trim() !== '' && !/^<!--.*--> *$/.test(line));
  if (lines[start]?.trimEnd() !== '---') return undefined;
  const end = lines.findIndex((line, index) => index > start && /^(---|\.\.\.) *$/.test(line));
  const content = lines.slice(start + 1, Math.max(0, end)).filter((line) => /^[^#\s]/.test(line));
  // Two rules with tasks between them are not front matter.
  const isMapping = /^["']?[\p{L}\w.\- ]+["']?:/u.test(content[0] ?? '') && !content.some(isBoxLine);
  return isMapping ? { line: start + 2, endLine: end } : undefined;
}

function holdsContract(block: Block, lines: string[]): boolean {
  if (block.kind !== 'code' && !/^[`~]+ *(ya?ml)?$/i.test(block.text)) return false;
  const content = linesIn(lines, block);
  // A fenced list of tasks is read as YAML instead.
  const isTask = (line: string): boolean => isBoxLine(line) || (block.kind === 'fence' && /^ *tasks *:/i.test(line));
  return content.some((line) => /^ *(in|out)put_contract\b/i.test(line)) && !content.some(isTask);
}
