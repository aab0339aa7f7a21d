// The lists of a contract. They look like YAML but often are not: `[*.ts]` and `[app/[id]/page.tsx]` would not parse.
import { expandBraces, pathsIn, withoutPosition } from './paths.js';

const PLACEHOLDER =
  /^[\s"'`*_([{<]*(tbd|tbc|tba|todo|fixme|to be (defined|determined|decided|done)|n\/?a|null|unknown|x{3}|[?.…~|>—–-]*)[\s"'`*_)\]}>.:!]*$/i;
const NOTHING = /^[\s"'`*_(]*(\[\s*\]|none)[\s"'`*_).]*$/i;

export const isPlaceholder = (text: string): boolean => text.length < 60 && (PLACEHOLDER.test(text) || NOTHING.test(text));

/** `[]` or "none": a list that is empty on purpose. */
export const isEmptyList = (text: string): boolean => text.length < 60 && NOTHING.test(text);

/** How many brackets `text` leaves open. */
export const openBrackets = (text: string): number => text.split(/[[{]/).length - text.split(/[\]}]/).length;

/** Cuts at the commas that are outside brackets, quotes and code spans. */
function splitAtCommas(text: string): string[] {
  const entries: string[] = [];
  let [start, depth] = [0, 0];
  for (const { 0: token, index } of text.matchAll(/`[^`]*`|"[^"]*"|[[\](){},;，、]/g)) {
    if ('[({'.includes(token)) depth++;
    else if ('])}'.includes(token)) depth = Math.max(0, depth - 1);
    else if (depth === 0 && token.length === 1) {
      entries.push(text.slice(start, index));
      start = index + 1;
    }
  }
  return [...entries, text.slice(start)].map((entry) => entry.trim()).filter(Boolean);
}

/** The entries of `a, b`, `[a, b]` or `{ a: 1, b: 2 }`. */
export function entriesOf(value: string): string[] {
  const text = value
    .replace(/(^|\s)# .*$/, '')
    .trim()
    .replace(/^`(\[.*\]|\{.*\})`$/, '$1');
  const inner = /^\[(.*)\](?:\.| +[(—–-].*)?$|^\{(.*:.*)\}$/.exec(text);
  const content = inner?.[1] ?? inner?.[2];
  // In `[id]/a.ts, b/[slug]` the outer brackets are not a pair.
  return splitAtCommas(content === undefined || /^[^[]*\]/.test(content) ? text : content);
}

export const unquoted = (entry: string): string => entry.replace(/^(["'`])(.*)\1$/, '$2').trim();

/** The files, folders and globs in one entry of a `files` list, as typed. None if the entry is prose. */
export function filesOf(entry: string): string[] {
  if (isPlaceholder(entry) && !/^["'`]?(\*+|\.)["'`]?$/.test(entry)) return [];
  if (/^\W?[a-z]+:\/\//i.test(entry)) return [];
  const spans = [...entry.matchAll(/`([^`]+)`/g)].map(([, span = '']) => span);
  const isLink = /^\[[^[\]]*\]\([^()]*\)/.test(entry);
  if (spans.length > 0 && !isLink)
    return spans.filter((span, index) => (index === 0 && entry.startsWith('`')) || /[./]/.test(span)).flatMap(tidy);

  const text = unquoted(
    entry
      .replace(/\s(?:\(|[—–] |--? ).*$/, '')
      .replace(/^\*\*(\w.*)\*\*$/, '$1')
      .trim(),
  );
  const hasSpacedName =
    /^[^\s.]*\/[^.]*\.\w+$|^\.[\w-]+\/[^.]*\.\w+$/.test(text) || (/^["']/.test(entry) && /^[^.]*\.\w+$/.test(text));
  return !isLink && (hasSpacedName || !/\s/.test(text)) ? tidy(text) : pathsIn(entry);
}

const tidy = (path: string): string[] =>
  expandBraces(
    withoutPosition(path.replace(/\\(?=[*[\]]|_[^\\]*\\_)/g, '').replaceAll('\\', '/')).replace(/(?<=\w)[.:]$/, ''),
  ).filter(Boolean);
