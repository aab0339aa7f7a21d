import picomatch from 'picomatch';
import { folderOf, isWithin, nameOf } from '../base/paths.js';
import type { Matcher } from './globs.js';

const ATTRIBUTES = ['linguist-generated', 'linguist-vendored'];

interface Assignment {
  attribute: string;
  isSet: boolean;
  matches: Matcher;
}

export const isAttributesFile = (path: string): boolean => nameOf(path) === '.gitattributes';

/** Whether `.gitattributes` files, given as path and text, mark a path generated or vendored. */
export function generatedOrVendored(files: Map<string, string>): Matcher {
  // As in git, a deeper file wins over a higher one, and a later line over an earlier one.
  const assignments = [...files]
    .sort(([a], [b]) => a.length - b.length)
    .flatMap(([path, text]) => text.split('\n').flatMap((line) => assignmentsOf(line.trim(), folderOf(path))));
  return (path) =>
    ATTRIBUTES.some((attribute) => assignments.findLast((each) => each.attribute === attribute && each.matches(path))?.isSet);
}

function assignmentsOf(line: string, folder: string): Assignment[] {
  const [, quoted, bare, rest = ''] = /^(?:"([^"]+)"|([^\s#!]\S*))\s(.*)$/.exec(line) ?? [];
  const pattern = quoted ?? bare;
  if (!pattern || !rest.includes('linguist-')) return [];
  const glob = pattern.includes('/') ? pattern.replace(/^\/(?=.)/, '') : `**/${pattern}`;
  const isMatch = picomatch(glob, { dot: true, nobrace: true, noextglob: true, posix: true });
  const matches: Matcher = (path) => isWithin(folder, path) && isMatch(folder ? path.slice(folder.length + 1) : path);
  return rest.split(/\s+/).map((word) => ({
    attribute: word.replace(/^[-!]|=.*$/g, ''),
    isSet: !/^[-!]|=false$/.test(word),
    matches,
  }));
}
