// What an agent reads to start a task. Many tasks list the same folders, so those are gone through once.
import { obtain, oncePer, sum, unique } from '../base/collections.js';
import { isBinaryPath } from '../repository/file-kinds.js';
import type { Tree } from '../repository/tree.js';

/** Text files. */
export interface Reads {
  count: number;
  bytes: number;
  /** The largest first: all of them, or the first few. */
  paths: (most?: number) => string[];
}

interface Bulk {
  members: Set<string>;
  largestFirst: string[];
  bytes: number;
}

const knownIn = oncePer<Tree, { numbers: Map<string[], number>; bulks: Map<string, Bulk> }>(() => ({
  numbers: new Map(),
  bulks: new Map(),
}));

/** Each of `inputs` has the files of one path, folder or glob. */
export function readsOf(inputs: string[][], tree: Tree): Reads {
  const textsOf = (some: string[][]): string[] => unique(some.flat()).filter((path) => !isBinaryPath(path));
  const sorted = (paths: string[]): string[] => paths.toSorted((a, b) => tree.sizeOf(b) - tree.sizeOf(a));
  const bytesOf = (paths: string[]): number => sum(paths, (path) => tree.sizeOf(path));

  const { numbers, bulks } = knownIn(tree);
  const folders = inputs.filter(({ length }) => length > 1);
  const key = folders.map((files) => obtain(numbers, files, () => numbers.size)).join();
  const bulk = obtain(bulks, key, () => {
    const paths = textsOf(folders);
    return { members: new Set(paths), largestFirst: sorted(paths), bytes: bytesOf(paths) };
  });
  const others = textsOf(inputs.filter(({ length }) => length === 1)).filter((path) => !bulk.members.has(path));
  return {
    count: bulk.members.size + others.length,
    bytes: bulk.bytes + bytesOf(others),
    paths: (most) => sorted([...others, ...bulk.largestFirst.slice(0, most)]).slice(0, most),
  };
}
