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
import { readBlobs, type WantedFile } from './blobs.js';
import { type Changes, readChanges } from './changes.js';
import { type Client, started } from './client.js';
import { readCommits } from './commits.js';
import { type Live, type Pull, readLive, readPull, type Target } from './pull.js';
import { readTree } from './trees.js';

/** A pull request on GitHub. Its first round of requests goes out as it is made. */
export class GitHubSource implements Source {
  /** Undefined if there is none, or it cannot be read. */
  readonly pull: Promise<Pull | undefined>;
  readonly changes: Promise<Changes>;
  private readonly live: Promise<Live>;
  private readonly trees = new Map<string, Promise<Entries>>();

  constructor(
    private readonly client: Client,
    private readonly target: Target,
    configPath: string,
  ) {
    this.live = readLive(client, target, configPath);
    this.pull = this.live.then(({ pull }) => pull).catch(() => this.pullAlone());
    this.changes = started(readChanges(client, target, this.live, (revision) => this.entries(revision)));
    void this.entries(target.head);
  }

  async snapshot(): Promise<Snapshot> {
    const { head } = this.target;
    const [{ policy, config, pull }, change, entries] = await Promise.all([this.live, this.changes, this.entries(head)]);
    return {
      head,
      policy,
      entries,
      config,
      labels: pull?.labels ?? [],
      branch: this.target.branch ?? pull?.branch ?? '',
      change,
    };
  }

  async read(files: FileAt[], maxBytes = MAX_FILE_BYTES): Promise<Content[]> {
    const { head } = this.target;
    const [change, entries] = await Promise.all([this.changes, this.entries(head)]);
    const kept = change.files.filter(({ status }) => status === 'modified' || status === 'renamed');
    const pathAtHead = new Map(kept.map(({ previousPath, path }) => [previousPath, path]));
    const wanted = files.map(({ revision, path }): WantedFile => {
      const successor = revision === change.base ? pathAtHead.get(path) : undefined;
      const entry = entries.get(successor ?? path);
      const isInRevision = revision === head || successor !== undefined;
      return { revision, path, mustExist: isInRevision && entry?.kind === 'file', likelySize: entry?.size ?? 0 };
    });
    return readBlobs(this.client, wanted, maxBytes);
  }

  entries(revision: string): Promise<Entries> {
    return obtain(this.trees, revision, () => started(readTree(this.client, revision)));
  }

  async commits(most: number): Promise<Commit[]> {
    return readCommits(this.client, await this.changes, this.target.head, most);
  }

  /** The waiver must be found also when the configuration, which is asked for with it, cannot be read. */
  private async pullAlone(): Promise<Pull | undefined> {
    const { number } = this.target;
    return number === undefined ? undefined : readPull(this.client, number).catch(() => undefined);
  }
}
