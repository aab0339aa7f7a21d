import type { Block } from './blocks.js';
import { cellsOf, isDelimiterRow } from './syntax.js';

export interface Table {
  /** The line of the header; the delimiter row follows it. */
  line: number;
  header: string[];
  rows: { line: number; cells: string[] }[];
}

export function tablesIn(blocks: Block[]): Table[] {
  const tables: Table[] = [];
  let open: Table | undefined;
  blocks.forEach((block, index) => {
    const previous = blocks[index - 1];
    if (block.kind !== 'text' || !block.text.includes('|') || previous?.line !== block.line - 1) {
      open = undefined;
    } else if (open) {
      open.rows.push({ line: block.line, cells: cellsOf(block.text) });
    } else if (isDelimiterRow(block.text)) {
      open = { line: previous.line, header: cellsOf(previous.text), rows: [] };
      tables.push(open);
    }
  });
  return tables;
}
