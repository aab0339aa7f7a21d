import { obtain } from '../../base/collections.js';
import {
  type Commit,
  type Content,
  type Entries,
  type FileAt,
  MAX_FILE_BYTES,
  type Snapshot,
  type Source,
} from '../../repository/source.js';
import { readBlobs } from './blobs.js';
import { type Changes, readChanges, readCommits } from './changes.js';
import { type Client, started } from './client.js';
import { type Live, readLive, type Target } from './pull.js';
import { readTree } from './trees.js';

/** A pull request on GitHub. Its first round of requests goes out as it is made. */
export class GitHubSource implements Source {
  readonly live: Promise<Live>;
  readonly changes: Promise<Changes>;
  private readonly trees = new Map<string, Promise<Entries>>();

  constructor(
    private readonly client: Client,
    private readonly target: Target,
    configPath: string,
  ) {
    this.live = started(readLive(client, target, configPath));
    this.changes = started(readChanges(client, target, this.live));
    void this.entries(target.head);
  }

  async snapshot(): Promise<Snapshot> {
    const { head } = this.target;
    const [{ policy, config, labels, branch }, { base, files }, entries] = await Promise.all([
      this.live,
      this.changes,
      this.entries(head),
    ]);
    return { head, policy, entries, config, labels, branch, change: { base, files } };
  }

  async read(files: FileAt[], maxBytes = MAX_FILE_BYTES): Promise<Content[]> {
    const { head, entries, change } = await this.snapshot();
    const atBase = new Set(change?.files.flatMap(({ status, previousPath }) => (status === 'added' ? [] : [previousPath])));
    const isSubmodule = (path: string): boolean => entries.get(path)?.kind === 'submodule';
    const mustExist = ({ revision, path }: FileAt): boolean =>
      !isSubmodule(path) &&
      (revision === head ? entries.has(path) : revision === change?.base && atBase.has(path) && entries.has(path));
    return readBlobs(this.client, files, maxBytes, mustExist);
  }

  entries(revision: string): Promise<Entries> {
    return obtain(this.trees, revision, () => started(readTree(this.client, revision)));
  }

  commits(most: number): Promise<Commit[]> {
    return readCommits(this.client, this.target, most);
  }
}
