import { posix } from 'node:path';
import { maxBy, obtain } from '../base/collections.js';
import { folded, folderOf, foldersAbove, inFolder } from '../base/paths.js';
import { isVendored } from '../repository/file-kinds.js';
import { isGlob } from '../repository/globs.js';
import type { ChangedFile } from '../repository/source.js';
import { Tree } from '../repository/tree.js';

/** Finds the file that a plan means. Both sides of a change use one resolver, so that only edits to a plan move its figures. */
export class Resolver {
  private readonly known = new Map<string, Map<string, string>>();

  constructor(
    private readonly trees: Tree[],
    private readonly changed: Set<string>,
    private readonly added = Tree.of([]),
  ) {}

  /** Of the base it needs only the files that are gone, which spares it a second index of the whole tree. */
  static of(head: Tree, base: Tree, files: ChangedFile[]): Resolver {
    const gone = Tree.of(base === head ? [] : [...base.entries.keys()].filter((path) => !head.has(path)));
    const added = Tree.of(files.flatMap(({ path, status }) => (status === 'added' ? [path] : [])));
    return new Resolver([head, gone], new Set(files.map(({ path }) => path)), added);
  }

  /** The path from the root; for a file that does not exist, where it would be. */
  resolve(typed: string, planPath: string): string {
    const known = obtain(this.known, folderOf(planPath), () => new Map<string, string>());
    return obtain(known, typed, () => this.find(typed, planPath));
  }

  /** The file that the change adds under a bare name, if it adds just one. */
  addedAs(name: string): string | undefined {
    const files = name.includes('/') ? [] : this.added.endingIn(name);
    return files.length === 1 ? files[0] : undefined;
  }

  private exists = (path: string): boolean => this.trees.some((tree) => tree.has(path));

  private isFolder = (path: string): boolean => this.trees.some((tree) => tree.hasFolder(path));

  private isInKnownFolder = (path: string): boolean => path.includes('/') && this.isFolder(folderOf(path));

  private find(typed: string, planPath: string): string {
    const path = posix.normalize(typed).replace(/^\/|\/$/g, '');
    if (path === '' || path === '.') return '';
    const places = placesFor(path, /^\.\.?\//.test(typed), planPath);
    if (isGlob(path)) return places.findLast((place) => this.trees.some((tree) => tree.expand(place).length > 0)) ?? path;
    const exact = places.find(this.exists) ?? places.find(this.isFolder);
    if (exact !== undefined) return exact;

    const tail = path.replace(/^(\.\.\/)+/, '');
    const home = tail.includes('/') ? places.find(this.isInKnownFolder) : undefined;
    // Where its folder exists the path is taken at its word, unless the change shows that another file was meant.
    const matches = this.endingIn(tail).filter(
      (match) => home === undefined || this.changed.has(match) || folded(match) === folded(home),
    );
    const likeliest = maxBy(matches, (match) => this.likelihood(match, tail, planPath));
    return likeliest ?? home ?? this.withoutPrefix(tail, typed.startsWith('/')) ?? tail;
  }

  private endingIn(path: string): string[] {
    return this.trees
      .flatMap((tree) => tree.endingIn(path))
      .filter((file) => !isVendored(file))
      .sort();
  }

  /** Each sign outweighs all that follow it: in the change, in the typed letter case, near the plan, near the root. */
  private likelihood(match: string, typed: string, planPath: string): number {
    const sharedFolders = foldersAbove(match).filter((folder) => planPath.startsWith(`${folder}/`)).length;
    const signs = [Number(this.changed.has(match)), Number(match.endsWith(typed)), sharedFolders, -match.split('/').length];
    return signs.reduce((score, sign) => score * 1000 + sign, 0);
  }

  /** A path may start with the checkout's own folder or, if absolute, with someone's home. */
  private withoutPrefix(path: string, isAbsolute: boolean): string | undefined {
    const segments = path.split('/');
    if (this.isFolder(segments[0] ?? '')) return undefined;
    if (!isAbsolute) {
      const tail = segments.slice(1).join('/');
      return segments.length > 2 && this.exists(tail) ? tail : undefined;
    }
    const tails = segments.slice(1).map((_, index) => segments.slice(index + 1).join('/'));
    const startsInTree = (tail: string): boolean => this.isFolder(tail.split('/', 1).join(''));
    const inFolders = tails.filter((tail) => tail.includes('/'));
    return (
      inFolders.find(this.exists) ??
      inFolders.find(this.isInKnownFolder) ??
      inFolders.find(startsInTree) ??
      tails.find(this.exists)
    );
  }
}

/** A bare "spec.md" is the one beside the plan; a longer path starts at the root or at a project's folder. */
function placesFor(path: string, isRelative: boolean, planPath: string): string[] {
  const above = foldersAbove(planPath);
  const starts = isRelative || !path.includes('/') ? above : ['', ...above];
  const places = starts.map((folder) => inFolder(folder, path));
  return path.startsWith('..')
    ? places.map((place) => posix.normalize(place)).filter((place) => !place.startsWith('../'))
    : places;
}
