// For a dialect whose story is a file: a part is a copy of that file without what belongs to the other parts.
import { groupBy } from '../../base/collections.js';
import { linesCoveredBy, type Span } from '../../markdown/blocks.js';
import { frontMatterOf } from '../../markdown/document.js';
import { LABEL_LEVEL } from '../../markdown/sections.js';
import { ATX_HEADING, contentOf, isBoldLine, isItem, isUnderlined, RULE_LINE } from '../../markdown/syntax.js';
import type { Story } from '../model.js';
import type { Edit } from './draft.js';
import type { Cut, Part } from './splitter.js';
import { PART_LABEL, type Place, placeAfter, placeOf, withPartLabel } from './titles.js';

const isBlank = (line: string | undefined): boolean => line?.trim() === '';

const TITLE_LINE = /^(?:# |\s*(?:title|name) *:)/;

/** Where a part stands among all those of its story, which may have been split before. */
export function placeOfPart({ story, parts }: Cut, index: number): Place {
  const [own, total] = placeOf(story.title);
  return [own + index, total + parts.length - 1];
}

/** A line about another part of an earlier split. If it is a title, its label now counts the new parts too. */
export function recounted(text: string, { story, parts }: Cut): string {
  const [part, total] = placeOf(story.title);
  if (!TITLE_LINE.test(text) || !PART_LABEL.test(text) || placeOf(text)[1] !== total) return text;
  return withPartLabel(text, ...placeAfter(placeOf(text), [{ part, added: parts.length - 1 }]));
}

/** The edits that put each line through a function. */
export const mapLines = (lines: string[], rewritten: (text: string) => string): Edit[] =>
  lines.map(rewritten).flatMap((text, index) => (text === lines[index] ? [] : [{ line: index + 1, instead: [text] }]));

/** Takes out the other parts' tasks, and their share of the files that the story lists. */
export function withoutOtherParts(part: Part, { story, parts }: Cut, lines: string[]): Edit[] {
  const others = parts.filter((other) => other !== part);
  const own = new Set(part.listed.map(({ line }) => line));
  const foreign = groupBy(
    others.flatMap(({ listed }) => listed.filter(({ line }) => line !== story.line)),
    ({ line }) => line,
  );
  const thinned = [...foreign].flatMap(([line, files]) => {
    const paths = files.map(({ path }) => path);
    return own.has(line) ? [{ line, instead: withoutFiles(lines[line - 1] ?? '', paths) }] : [];
  });
  const gone = [...foreign.keys()].filter((line) => !own.has(line)).map((line) => withSubitems(line, own, lines));
  return [...thinned, ...without([...others.flatMap(({ tasks }) => tasks), ...gone], lines)];
}

function withSubitems(line: number, kept: Set<number>, lines: string[]): Span {
  const depth = (at: number): number => lines[at - 1]?.search(/\S/) ?? -1;
  let endLine = line;
  while (depth(endLine + 1) > depth(line) && !kept.has(endLine + 1)) endLine++;
  return { line, endLine };
}

/** Takes out the spans, each with the blank line that set it off, and any subheading or label that is left over nothing. */
export function without(spans: Span[], lines: string[]): Edit[] {
  const dropped = linesCoveredBy(spans);
  const levelAt = (line: number): number => {
    const text = lines[line - 1] ?? '';
    return ATX_HEADING.exec(text)?.[1]?.length ?? (isBoldLine(text) ? LABEL_LEVEL : RULE_LINE.test(text) ? 3 : 0);
  };
  // From the end, so that a heading knows what became of all that is under it.
  let next: { level: number; hasLost: boolean } = { level: 1, hasLost: false };
  for (let line = lines.length; line > 0; line--) {
    if (dropped.has(line)) next.hasLost = true;
    else if (!isBlank(lines[line - 1])) {
      const level = levelAt(line);
      const isEmptied =
        next.hasLost && level > 2 && next.level > 0 && next.level <= level && !RULE_LINE.test(lines[line - 1] ?? '');
      if (isEmptied) dropped.add(line);
      else next = { level, hasLost: false };
    }
  }
  let isAfterBlank = false;
  lines.forEach((text, index) => {
    if (isAfterBlank && isBlank(text) && dropped.has(index) && index < lines.length - 1) dropped.add(index + 1);
    if (!dropped.has(index + 1)) isAfterBlank = isBlank(text);
  });
  return [...dropped].map((line) => ({ line, instead: [] }));
}

/** Lines put at the top of a story file: under its title or, if it has none, under its front matter. */
export function atTopOf({ line, layout }: Story, added: string[], lines: string[]): Edit {
  const frontMatter = frontMatterOf(lines);
  const top = layout?.level ? line + (isUnderlined(line, lines) ? 1 : 0) : frontMatter ? frontMatter.endLine + 1 : 0;
  if (top === 0) return { line: 1, before: [...added, ''] };
  return { line: top, after: ['', ...added, ...(isBlank(lines[top]) ? [] : [''])] };
}

/** The whole of a file's name, with its quotes. */
export const entryPattern = (file: string): string =>
  String.raw`(?<![\w./-])(["'\x60]?)${file.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')}\1(?![\w./-])`;

/** A line that lists files, with some taken out; no line if nothing is left of it. */
export function withoutFiles(line: string, files: string[]): string[] {
  let text = line;
  for (const file of files.filter((each) => line.includes(each))) {
    const entry = entryPattern(file);
    if (isItem(text.trim()) && new RegExp(String.raw`^(?:(?:path|file): *)?${entry}(?!\s*,)`).test(contentOf(text.trim())))
      return [];
    text = text.replace(new RegExp(`, *${entry}`), '').replace(new RegExp(`${entry},? *`), '');
  }
  return isBlank(text) && text !== line ? [] : [text];
}
