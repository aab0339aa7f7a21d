// The names of a story's parts. BMAD reads one letter after a number, so `1-4` becomes `1-4a` and `1-4b`, and `1-4a` goes on as `1-4b`.
import { obtain, oncePer, unique } from '../../../base/collections.js';
import { folderOf, inFolder, nameOf } from '../../../base/paths.js';
import type { SplitSource } from '../../../plans/split/splitter.js';
import { freeLetters } from '../../../plans/split/titles.js';

// `1.4`, `3-5-8` or `1.4a`; in `3-2-404-page` and `1-4-2fa` the third part belongs to the name.
const NUMBER =
  /^(?:story[-_. ]?)?(\d+(?:[-._]\d{1,3}(?=[a-z]?(?![a-z\d]))){0,1}(?:[-._]\d{1,2}(?=[a-z]?(?![a-z\d]))){0,2})([a-z]?)(?![a-z\d])/i;
const WORD = /[\p{L}\d](?:[\p{L}\d_.-]*[\p{L}\d])?/gu;

/** A story's file name, without its ending. */
export const keyOf = (path: string): string => nameOf(path).replace(/(\.story)?\.md$/i, '');

export interface Sibling {
  path: string;
  /** What people call it: `1.4b`, or its key. */
  name: string;
  /** The text with the story's number or key, where it first stands, made this part's. */
  rename: (text: string) => string;
}

export interface Family {
  key: string;
  /** Matches its number or, if it has none, its key. */
  pattern: RegExp;
  siblings: Sibling[];
  /** Whether a key has the story's number or name, with some letter. */
  isOtherPart: (key: string) => boolean;
  /** The positions of the lines that may name the story or another part of it. */
  mentionsIn: (lines: string[]) => number[];
}

/** What all the parts of a story have in common, however its number or key is spelled. */
const stemOf = (word: string): string =>
  NUMBER.exec(word)?.[1]?.split(/[-._]/).map(Number).join('.') ??
  keyOf(word)
    .toLowerCase()
    .replace(/-[a-z]$/, '');

/** Many stories share one folder and one sprint status, so each list is gone through once. */
const indexOf = oncePer((lines: string[]) => {
  const index = new Map<string, number[]>();
  lines.forEach((text, at) => {
    for (const each of unique(text.match(WORD)?.map(stemOf) ?? [])) obtain(index, each, () => []).push(at);
  });
  return index;
});

const mentionsOf = (stem: string, lines: string[]): number[] => indexOf(lines).get(stem) ?? [];

export function familyOf({ plan, companions, neighbours, reserve }: SplitSource, count: number): Family | undefined {
  const folder = folderOf(plan.path);
  const key = keyOf(plan.path);
  const [, number, ownLetter = ''] = NUMBER.exec(key) ?? [];
  const [, stem = key, keyLetter = ''] =
    (number === undefined && /\(part \d+ of/.test(plan.text) && /^(.*)-([a-z])$/.exec(key)) || [];
  const letter = (ownLetter || keyLetter).toLowerCase();
  const joint = number === undefined ? '-' : '';
  // A title writes `1.4` for the `01-04` of a file's name.
  const base =
    number
      ?.split(/[-._]/)
      .map((part) => `0*${Number(part)}`)
      .join('[-._]') ?? stem.replace(/[^\w-]/g, '\\$&');
  const patternFor = (suffix: string): RegExp =>
    new RegExp(
      String.raw`(?<![a-z\d]|\d[-._])(${base})${suffix && joint + suffix}(?![a-z\d]|[-._]\d{1,2}(?![a-z\d])${joint && '|-'})`,
      'i',
    );

  const shared = stemOf(number ?? key.match(WORD)?.[0] ?? key);
  const mentionsIn = (lines: string[]): number[] => mentionsOf(shared, lines);
  const naming = (lines: string[]): string[] => mentionsIn(lines).map((at) => lines[at] ?? '');
  const names = [...naming(neighbours).map(nameOf), ...companions.flatMap(({ lines }) => naming(lines))];
  const anyLetter = patternFor('([a-z])');
  const taken = new Set(names.map((name) => anyLetter.exec(name)?.[2]?.toLowerCase()));
  const isFree = (each: string): boolean =>
    each === letter || (!taken.has(each) && reserve(inFolder(folder, (number ? shared : stem) + each)));
  const letters = freeLetters(count, letter || 'a', isFree);

  const pattern = patternFor(letter);
  const siblings = letters?.map((each): Sibling => {
    const rename = (text: string): string => text.replace(pattern, `$1${joint}${each}`);
    const name = number === undefined ? rename(key) : number.replace(/[-_]/g, '.') + each;
    return { path: inFolder(folder, rename(nameOf(plan.path))), name, rename };
  });
  return siblings && { key, pattern, siblings, mentionsIn, isOtherPart: (other) => anyLetter.test(other) };
}
