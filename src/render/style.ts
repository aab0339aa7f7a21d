import { stripVTControlCharacters } from 'node:util';
import type { createColors } from 'picocolors';

const NARROWEST_TEXT = 30;

/** How text is to look in a terminal. */
export interface Style {
  colors: ReturnType<typeof createColors>;
  /** Infinity where lines are not wrapped. */
  width: number;
}

/** Breaks text between words, under a hanging `lead`. A code span stays whole, so that a command in it can be copied. */
export function wrapped(lead: string, text: string, { width }: Style): string {
  const indent = stripVTControlCharacters(lead).length;
  const room = Math.max(NARROWEST_TEXT, width - indent);
  if (text.length <= room) return `${lead}${text}`;
  const lines: string[] = [];
  for (const word of text.match(/(?:`[^`]*`|\S)+/g) ?? []) {
    const line = lines.at(-1);
    if (line !== undefined && line.length + word.length < room) lines[lines.length - 1] = `${line} ${word}`;
    else lines.push(word);
  }
  return `${lead}${lines.join(`\n${' '.repeat(indent)}`)}`;
}
