import { copyFileSync, existsSync, mkdirSync, mkdtempSync, rmSync, statSync, utimesSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { obtain } from '../../base/collections.js';
import {
  type ChangedFile,
  type Commit,
  type Content,
  type Entries,
  type FileAt,
  MAX_FILE_BYTES,
  MISSING,
  type Snapshot,
  type Source,
} from '../../repository/source.js';
import { Disk } from './disk.js';
import { ON_DISK } from './folder-source.js';
import { diff, listTree, readObjects } from './git-objects.js';
import type { Git } from './git.js';

export interface Range {
  /** The merge base. */
  base: string;
  /** The last commit. */
  tip: string;
  /** Whether the head is the working tree, and not that commit. */
  withWorkingTree: boolean;
  policy: string;
  branch: string;
}

/** A change in a local repository. */
export class GitSource implements Source {
  private readonly trees = new Map<string, Promise<Entries>>();

  constructor(
    private readonly git: Git,
    private readonly range: Range,
    private readonly options: { configPath: string; labels: string[]; config?: Content },
  ) {}

  async snapshot(): Promise<Snapshot> {
    const { base, tip, withWorkingTree, policy, branch } = this.range;
    const [files, committed, [config = MISSING]] = await Promise.all([
      this.changes(),
      this.entries(withWorkingTree ? base : tip),
      this.options.config ? [this.options.config] : this.read([{ revision: policy, path: this.options.configPath }]),
    ]);
    const entries = withWorkingTree ? withChanges(committed, files, new Disk(this.git.folder)) : committed;
    return {
      head: withWorkingTree ? ON_DISK : tip,
      policy,
      entries,
      config,
      labels: this.options.labels,
      branch,
      change: { base, files },
    };
  }

  changes(): Promise<ChangedFile[]> {
    const { base, tip, withWorkingTree } = this.range;
    return withWorkingTree ? workingChanges(this.git, base) : diff(this.git, [base, tip]);
  }

  async read(files: FileAt[], maxBytes = MAX_FILE_BYTES): Promise<Content[]> {
    const disk = new Disk(this.git.folder);
    // A sparse checkout lacks files that the change leaves as they were.
    const located = files.map((file) =>
      file.revision === ON_DISK && !disk.stat(file.path) ? { ...file, revision: this.range.tip } : file,
    );
    const stored = (
      await readObjects(
        this.git,
        located.filter(({ revision }) => revision !== ON_DISK),
        maxBytes,
      )
    ).reverse();
    return located.map(({ revision, path }) => (revision === ON_DISK ? disk.read(path, maxBytes) : (stored.pop() ?? MISSING)));
  }

  entries(revision: string): Promise<Entries> {
    return obtain(this.trees, revision, () => listTree(this.git, revision));
  }

  async commits(most: number): Promise<Commit[]> {
    const log = await logOf(this.git, ['--reverse', '--no-merges', `${this.range.base}..${this.range.tip}`]);
    return Promise.all(
      log.slice(0, most).map(async (commit) => ({ ...commit, files: await diff(this.git, [commit.parent, commit.revision]) })),
    );
  }
}

/** The commits that `git log` selects, each with its first parent. One that has none is left out. */
export async function logOf(git: Git, selection: string[]): Promise<Omit<Commit, 'files'>[]> {
  const records = await git.fields(['log', '-z', '--no-show-signature', '--format=%H%n%P%n%s', ...selection, '--']);
  return records.flatMap((record) => {
    const [revision = '', parents = '', subject = ''] = record.split('\n');
    return parents ? [{ revision, parent: parents.split(' ', 1).join(''), subject }] : [];
  });
}

function withChanges(base: Entries, files: ChangedFile[], disk: Disk): Entries {
  const entries = new Map(base);
  for (const { previousPath } of files) entries.delete(previousPath);
  for (const { path, status } of files) if (status !== 'removed') entries.set(path, disk.entry(path));
  return entries;
}

/** Untracked files go into a scratch copy of the index, so that git counts them and finds renames. The repository is not written to. */
async function workingChanges(git: Git, base: string): Promise<ChangedFile[]> {
  const untracked = (await git.fields(['ls-files', '-z', '--others', '--exclude-standard'])).filter(
    (path) => !path.endsWith('/'),
  );
  if (untracked.length === 0) return diff(git, [base]);

  const paths = await git.run(['rev-parse', '--git-path', 'index', '--git-path', 'objects']);
  const [index = '', objects = ''] = paths
    .toString()
    .trimEnd()
    .split('\n')
    .map((path) => resolve(git.folder, path));
  const scratch = mkdtempSync(join(tmpdir(), 'context-gate-'));
  try {
    const env = {
      GIT_INDEX_FILE: join(scratch, 'index'),
      GIT_OBJECT_DIRECTORY: join(scratch, 'objects'),
      GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(objects),
    };
    mkdirSync(env.GIT_OBJECT_DIRECTORY);
    if (existsSync(index)) {
      copyFileSync(index, env.GIT_INDEX_FILE);
      // Git tells by the index's own time which entries it must not trust.
      const { atime, mtime } = statSync(index);
      utimesSync(env.GIT_INDEX_FILE, atime, mtime);
    }
    const add = [
      '-c',
      'core.splitIndex=false',
      '--literal-pathspecs',
      'add',
      '--intent-to-add',
      '--pathspec-from-file=-',
      '--pathspec-file-nul',
    ];
    await git.run(add, { env, input: untracked.join('\0') });
    return await diff(git, [base], env);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
