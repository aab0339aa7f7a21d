import { contentOf, isItem } from '../../markdown/syntax.js';

/** A line of an `output_contract` with some files taken out. */
export interface Thinned {
  /** Absent if nothing is left of it. */
  text?: string;
  /** What a line that held one file alone said about it. */
  remark?: { file: string; text: string };
}

/** The whole of a file's name, with its quotes. */
const entryPattern = (file: string): string =>
  String.raw`(?<![\w./-])(["'\x60]?)${file.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')}\1(?![\w./-])`;

export function withoutFiles(line: string, files: string[]): Thinned {
  let text = line;
  for (const file of files.filter((each) => line.includes(each))) {
    const entry = entryPattern(file);
    const alone = isItem(text) ? new RegExp(String.raw`^${entry}(?!\s*,)(.*)$`).exec(contentOf(text)) : null;
    if (alone) return alone[2]?.trim() ? { remark: { file, text: contentOf(text) } } : {};
    text = text.replace(new RegExp(`, *${entry}`), '').replace(new RegExp(`${entry},? *`), '');
  }
  return text.trim() === '' && text !== line ? {} : { text };
}
