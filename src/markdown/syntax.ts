// What one line of Markdown says, taken from the source so that `__init__.py` and `**/*.ts` stay as typed.
import { remembering } from '../base/collections.js';

export const LIST_MARKER = /^ *(?:> *)*(?:[-*+]|\d{1,9}[.)])(?: +|$|(?=\[.?\]))/;
/** Any white space, as a split reads lines that have not been evened out. */
export const ATX_HEADING = /^ *(#{1,6})(?:\s+|$)/;
export const FENCE = /^(`{3,}(?=[^`]*$)|~{3,})/;
export const RULE_LINE = /^ *(?:(?:- *)+|=+ *|(?:\* *){3,}|(?:_ *){3,})$/;

export const LIST_NUMBER = /^\s*(\d+)[.)] /;

const BOLD_LINE = /^(?:\*\*|__)(?:(?!\*\*|__).){1,200}(?:\*\*|__)[:：]? *(?:\(.{0,100}\))?[:：]? *$/;
const BEFORE_BOX = String.raw`(?:[-*+] +)?(?:\*\*|~~)?`;
const MARK = String.raw`[^\s\]\\\dP]\ufe0f?`;
const NOT_A_LINK = String.raw`(?!\()`;
/** An optional task may be written `[ ]*`. */
const OPTIONAL_STAR = String.raw`(?:\\?\*(?!\*))?`;
const BOX = new RegExp(String.raw`^${BEFORE_BOX}\\?\[ {0,2}(${MARK})? {0,2}\\?\]${NOT_A_LINK}${OPTIONAL_STAR} *`, 'u');
const LONGEST_TITLE = 2000;

export interface Box {
  /** What stands between the brackets; empty for an open box. */
  mark: string;
  rest: string;
}

export const indentOf = (line: string): number => line.length - line.trimStart().length;

export const isItem = (line: string): boolean => LIST_MARKER.test(line);

/** The line without its indentation, bullet or heading marks. */
export const contentOf = (line: string): string =>
  line.replace(isItem(line) ? LIST_MARKER : /^ *(?:> *)*(?:#{1,6} +)?/, '').trim();

/** The box that starts an item's text. `[P]` is a tag for parallel work, and `[1]` a footnote. */
export function boxOf(text: string): Box | undefined {
  const match = BOX.exec(text);
  return match ? { mark: match[1] ?? '', rest: text.slice(match[0].length) } : undefined;
}

export const isBoxLine = (line: string): boolean => isItem(line) && boxOf(contentOf(line)) !== undefined;

/** Whether the title on that line has a rule under it in place of hashes before it. */
export const isUnderlined = (line: number, lines: string[]): boolean =>
  !ATX_HEADING.test(lines[line - 1] ?? '') && RULE_LINE.test(lines[line] ?? '');

export const isTicked = (mark: string): boolean => /^[xXхХ×✓✔✅☑√]/u.test(mark);

export const isBoldLine = (text: string): boolean => BOLD_LINE.test(text);

/** Text without bold, strike-through and link marks, for titles. Code spans keep their content. */
export const plainText = remembering((text) =>
  text
    .slice(0, LONGEST_TITLE)
    .replace(/\[([^[\]]*)\]\([^()]*\)/g, '$1')
    .replace(/`([^`]*)`|\*\*(?!\/)|~~/g, '$1')
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim(),
);

const withoutAccents = (text: string): string =>
  /^[ -~]*$/.test(text)
    ? text
    : text
        .normalize('NFD')
        .replace(/(?<=[a-z])\p{M}+/giu, '')
        .normalize();

/** A heading or label reduced to its words: lower case, with no accents, numbering, emoji or closing colon. */
export const wordsOf = remembering((title) =>
  withoutAccents(plainText(title))
    .toLowerCase()
    .replace(/^[^\p{L}]+|[\s:：_*#]+$/gu, ''),
);

/** A row's cells. Split here because remark's table extension would cost more than the rest of the parse. */
export const cellsOf = (row: string): string[] =>
  row
    .trim()
    .replace(/^\||(?<!\\)\|$/g, '')
    .split(/(?<!\\)\|/)
    .map((cell) => cell.trim());

export const isDelimiterRow = (row: string): boolean => row.includes('|') && cellsOf(row).every((cell) => /^:?-+:?$/.test(cell));
