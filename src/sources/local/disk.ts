import { existsSync, lstatSync, readdirSync, readFileSync, realpathSync, type Stats } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { obtain } from '../../base/collections.js';
import { messageOf, UserError } from '../../base/errors.js';
import { folderOf, inFolder } from '../../base/paths.js';
import { quote } from '../../base/text.js';
import { type Content, contentOf, MISSING, type TreeEntry } from '../../repository/source.js';
import { CONFIG_PATH } from '../../settings/settings.js';

const NEVER_WALKED = new Set(['.git', 'node_modules']);

/** A path of this system, written as a repository writes one. */
export const slashed = (path: string): string => path.replaceAll(sep, '/');

/** What is at a path, a link being itself. Nothing, if there is no telling. */
export function statOf(file: string): Stats | undefined {
  try {
    return lstatSync(file, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

function kindOf(stats: Stats | undefined): TreeEntry['kind'] {
  if (stats?.isSymbolicLink()) return 'symlink';
  return stats?.isDirectory() ? 'submodule' : 'file';
}

/** Asks the disk only when it is asked itself, since few of a tree's files matter. */
class DiskEntry implements TreeEntry {
  private stats?: Stats;

  constructor(
    private readonly disk: Disk,
    private readonly path: string,
  ) {}

  get kind(): TreeEntry['kind'] {
    return kindOf(this.stat());
  }

  get size(): number {
    return this.stat()?.size ?? 0;
  }

  private stat(): Stats | undefined {
    return (this.stats ??= this.disk.stat(this.path));
  }
}

/** The files under one folder. No link is ever followed, so nothing outside it is read. */
export class Disk {
  readonly root: string;
  private readonly linksByFolder = new Map<string, Stats | undefined>();

  constructor(root: string) {
    this.root = realpathSync.native(root);
  }

  /** The path as this system spells it. */
  locate(path: string): string {
    return join(this.root, path);
  }

  entry(path: string): TreeEntry {
    return new DiskEntry(this, path);
  }

  /** Whatever lies behind a linked folder shows as that link. */
  stat(path: string): Stats | undefined {
    return this.linkAt(folderOf(path)) ?? statOf(this.locate(path));
  }

  /** Whether the file, or a folder on the way to it, is a link. */
  isLinked(path: string): boolean {
    return kindOf(this.stat(path)) === 'symlink';
  }

  read(path: string, maxBytes: number): Content {
    const stats = this.stat(path);
    if (!stats) return MISSING;
    const kind = kindOf(stats);
    if (kind !== 'file') return { problem: kind };
    // Reading a pipe or a device might never end.
    if (!stats.isFile()) return { problem: 'binary' };
    if (stats.size > maxBytes) return { problem: 'too-large' };
    return contentOf(this.attempt(path, (file) => readFileSync(file)));
  }

  /** The file itself, or all those under a folder. */
  filesAt(path: string): string[] {
    const stats = this.stat(path);
    if (!stats) return [];
    return stats.isDirectory() ? this.walk(path, []) : [path];
  }

  private walk(folder: string, found: string[]): string[] {
    for (const entry of this.attempt(folder, (file) => readdirSync(file, { withFileTypes: true }))) {
      if (NEVER_WALKED.has(entry.name)) continue;
      if (entry.isDirectory()) this.walk(inFolder(folder, entry.name), found);
      else found.push(inFolder(folder, entry.name));
    }
    return found;
  }

  private linkAt(folder: string): Stats | undefined {
    if (folder === '') return undefined;
    return obtain(this.linksByFolder, folder, () => {
      const stats = this.stat(folder);
      return stats?.isSymbolicLink() ? stats : undefined;
    });
  }

  private attempt<T>(path: string, read: (file: string) => T): T {
    try {
      return read(this.locate(path));
    } catch (error) {
      throw new UserError(`${quote(path || '.')} could not be read: ${quote(messageOf(error))}.`);
    }
  }
}

/** Without asking git: the nearest folder, from this one up, that has a `.git` or the configuration file. */
export function markedRootAbove(folder: string): string | undefined {
  if (existsSync(join(folder, CONFIG_PATH)) || existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? undefined : markedRootAbove(dirname(folder));
}
