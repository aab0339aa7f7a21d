import { posix } from 'node:path';
import { maxBy, obtain } from '../base/collections.js';
import { folderOf, foldersAbove, inFolder, nameOf } from '../base/paths.js';
import { isVendored } from '../repository/file-kinds.js';
import { isGlob } from '../repository/globs.js';
import { folded, type Tree } from '../repository/tree.js';

/** Finds the file that a plan means. Both sides of a change use one resolver, so that only edits to a plan move its figures. */
export class Resolver {
  private readonly known = new Map<string, string>();

  constructor(
    private readonly trees: Tree[],
    private readonly changed: Set<string>,
  ) {}

  /** The path from the root; for a file that does not exist, where it would be. */
  resolve(typed: string, planPath: string): string {
    return obtain(this.known, `${folderOf(planPath)}\0${typed}`, () => this.find(typed, planPath));
  }

  private exists = (path: string): boolean => this.trees.some((tree) => tree.has(path));

  private isFolder = (path: string): boolean => this.trees.some((tree) => tree.hasFolder(path));

  private find(typed: string, planPath: string): string {
    const path = posix
      .normalize(typed)
      .replace(/^\/|\/$/g, '')
      .replace(/^\.$/, '');
    if (path === '') return path;
    const above = foldersAbove(planPath);
    const isRelative = /^\.\.?\//.test(typed);
    // A bare "spec.md" is the one beside the plan; a longer path starts at the root or at a project's folder.
    const starts = isRelative || !path.includes('/') ? above : ['', ...above];
    const places = starts
      .map((folder) => (isRelative ? posix.join(folder, path) : inFolder(folder, path)))
      .filter((place) => !place.startsWith('../'));

    if (isGlob(path)) return places.findLast((place) => this.trees.some((tree) => tree.expand(place).length > 0)) ?? path;
    const exact = places.find(this.exists) ?? places.find(this.isFolder);
    if (exact !== undefined) return exact;

    const tail = path.replace(/^(\.\.\/)+/, '');
    const home = tail.includes('/') ? places.find((place) => this.isFolder(folderOf(place))) : undefined;
    // Where its folder exists the path is taken at its word, unless the change shows that another file was meant.
    const matches = this.endingIn(tail).filter(
      (match) => home === undefined || this.changed.has(match) || folded(match) === folded(home),
    );
    const likeness = (match: string): number =>
      (this.changed.has(match) ? 1e6 : 0) +
      (match.endsWith(tail) ? 1e5 : 0) +
      sharedFolders(match, planPath) * 1e3 -
      match.split('/').length;
    return maxBy(matches, likeness) ?? home ?? this.withoutPrefix(tail, typed.startsWith('/')) ?? tail;
  }

  private endingIn(path: string): string[] {
    const suffix = `/${folded(path)}`;
    const named = this.trees.flatMap((tree) => tree.named(nameOf(path)));
    return named.filter((file) => `/${folded(file)}`.endsWith(suffix) && !isVendored(file)).sort();
  }

  /** A path may start with the checkout's own folder or, if absolute, with someone's home. */
  private withoutPrefix(path: string, isAbsolute: boolean): string | undefined {
    const segments = path.split('/');
    if (this.isFolder(segments[0] ?? '')) return undefined;
    const tails = segments.slice(1, isAbsolute ? undefined : 2).map((_, index) => segments.slice(index + 1).join('/'));
    const deep = tails.filter((tail) => isAbsolute || tail.includes('/'));
    return (
      deep.find(this.exists) ??
      (isAbsolute ? deep.find((tail) => tail.includes('/') && this.isFolder(folderOf(tail))) : undefined)
    );
  }
}

const sharedFolders = (a: string, b: string): number => foldersAbove(a).filter((folder) => b.startsWith(`${folder}/`)).length;
