import { lstatSync, readdirSync, readFileSync, realpathSync, type Stats } from 'node:fs';
import { dirname, join } from 'node:path';
import { messageOf, UserError } from '../../base/errors.js';
import { inFolder } from '../../base/paths.js';
import { quote } from '../../base/text.js';
import { type Content, contentOf, MISSING, type TreeEntry } from '../../repository/source.js';

const NEVER_WALKED = new Set(['.git', 'node_modules']);

function statOf(file: string): Stats | undefined {
  try {
    return lstatSync(file);
  } catch {
    return undefined;
  }
}

/** Asks the disk only when it is asked itself, since few of a tree's files matter. */
class DiskEntry implements TreeEntry {
  private stats?: Stats;

  constructor(
    private readonly root: string,
    private readonly path: string,
  ) {}

  get kind(): TreeEntry['kind'] {
    const stats = this.stat();
    return stats?.isSymbolicLink() ? 'symlink' : stats?.isDirectory() ? 'submodule' : 'file';
  }

  get size(): number {
    return this.stat()?.size ?? 0;
  }

  private stat(): Stats | undefined {
    return (this.stats ??= statOf(join(this.root, this.path)));
  }
}

/** The files under one folder. No link is ever followed, so nothing outside it is read. */
export class Disk {
  readonly root: string;

  constructor(root: string) {
    this.root = realpathSync.native(root);
  }

  entry(path: string): TreeEntry {
    return new DiskEntry(this.root, path);
  }

  stat(path: string): Stats | undefined {
    return statOf(join(this.root, path));
  }

  /** Whether the file, or a folder on the way to it, is a link. */
  isLinked(path: string): boolean {
    const file = join(this.root, path);
    return (
      this.stat(path)?.isSymbolicLink() === true ||
      realpathSync.native(dirname(file)).toLowerCase() !== dirname(file).toLowerCase()
    );
  }

  read(path: string, maxBytes: number): Content {
    const stats = this.stat(path);
    if (!stats) return MISSING;
    if (this.isLinked(path)) return { problem: 'symlink' };
    if (!stats.isFile()) return { problem: stats.isDirectory() ? 'submodule' : 'binary' };
    if (stats.size > maxBytes) return { problem: 'too-large' };
    return contentOf(this.attempt(path, () => readFileSync(join(this.root, path))));
  }

  walk(folder = '', found: string[] = []): string[] {
    for (const entry of this.attempt(folder, () => readdirSync(join(this.root, folder), { withFileTypes: true }))) {
      if (NEVER_WALKED.has(entry.name)) continue;
      if (entry.isDirectory()) this.walk(inFolder(folder, entry.name), found);
      else found.push(inFolder(folder, entry.name));
    }
    return found;
  }

  private attempt<T>(path: string, read: () => T): T {
    try {
      return read();
    } catch (error) {
      throw new UserError(`${quote(path || '.')} could not be read: ${quote(messageOf(error))}.`);
    }
  }
}
