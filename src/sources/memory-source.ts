import {
  type ChangedFile,
  type Commit,
  type Content,
  type Entries,
  type FileAt,
  MISSING,
  type Snapshot,
  type Source,
} from '../repository/source.js';

const HEAD = 'head';

/** A change that adds these files to an empty repository. */
export class MemorySource implements Source {
  constructor(private readonly texts: Record<string, string>) {}

  async snapshot(): Promise<Snapshot> {
    const files = Object.entries(this.texts).map(([path, text]): ChangedFile => ({
      path,
      previousPath: path,
      status: 'added',
      addedLines: text.split('\n').length - 1,
    }));
    return {
      head: HEAD,
      policy: '',
      entries: await this.entries(HEAD),
      config: MISSING,
      labels: [],
      branch: '',
      change: { base: '', files },
    };
  }

  read(files: FileAt[]): Promise<Content[]> {
    const texts = files.map(({ revision, path }) => (revision === HEAD ? this.texts[path] : undefined));
    return Promise.resolve(texts.map((text) => (text === undefined ? MISSING : { text })));
  }

  entries(revision: string): Promise<Entries> {
    const texts = revision === HEAD ? Object.entries(this.texts) : [];
    return Promise.resolve(new Map(texts.map(([path, text]) => [path, { kind: 'file', size: text.length }])));
  }

  commits(): Promise<Commit[]> {
    return Promise.resolve([]);
  }
}
