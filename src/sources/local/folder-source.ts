import { once } from '../../base/collections.js';
import {
  type Commit,
  type Content,
  type Entries,
  type FileAt,
  MAX_FILE_BYTES,
  type Snapshot,
  type Source,
} from '../../repository/source.js';
import type { Disk } from './disk.js';
import type { Git } from './git.js';
import { isFileName } from './working-tree.js';

export const ON_DISK = 'disk';

export interface FolderOptions {
  /** If the folder is the top of a working tree. */
  git?: Git;
  configPath: string;
  labels: string[];
  /** Files and folders to see even if git ignores them. */
  also: string[];
}

/** The files as they are on disk, with no base. In a repository, git says which of them count. */
export class FolderSource implements Source {
  constructor(
    private readonly disk: Disk,
    private readonly options: FolderOptions,
  ) {}

  readonly entries = once(async (): Promise<Entries> => {
    const { disk } = this;
    const { git, also } = this.options;
    const paths = git ? [...(await unignored(git)), ...also.flatMap((path) => disk.filesAt(path))] : disk.filesAt('');
    return new Map(paths.map((path) => [path, disk.entry(path)]));
  });

  async snapshot(): Promise<Snapshot> {
    const { configPath, labels } = this.options;
    return {
      head: ON_DISK,
      policy: ON_DISK,
      entries: await this.entries(),
      config: this.disk.read(configPath, MAX_FILE_BYTES),
      labels,
      branch: '',
    };
  }

  read(files: FileAt[], maxBytes = MAX_FILE_BYTES): Promise<Content[]> {
    return Promise.resolve(files.map(({ path }) => this.disk.read(path, maxBytes)));
  }

  commits(): Promise<Commit[]> {
    return Promise.resolve([]);
  }
}

async function unignored(git: Git): Promise<string[]> {
  const [all, deleted] = await Promise.all([
    git.fields(['ls-files', '-z', '--cached', '--others', '--exclude-standard']),
    git.fields(['ls-files', '-z', '--deleted']),
  ]);
  const gone = new Set(deleted);
  return all.filter((path) => isFileName(path) && !gone.has(path));
}
