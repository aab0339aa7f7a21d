import { firstNotBelow, groupBy, obtain, once } from '../base/collections.js';
import { folded, folderOf, inFolder, nameOf } from '../base/paths.js';
import { isGlob, type Matcher, planGlob } from './globs.js';
import { type ChangedFile, type Entries, entriesAfter, type TreeEntry } from './source.js';

const UNSIZED: TreeEntry = { kind: 'file', size: 0 };

const pathsOf = (changes: ChangedFile[]): string[] =>
  changes.filter(({ status }) => status !== 'modified').flatMap(({ path, previousPath }) => [path, previousPath]);

const isAnyFile: Matcher = () => true;

/** The tree that another was worked out from, and the paths that only one of them has. */
interface Origin {
  tree: Tree;
  differing: string[];
}

/** The files of one revision. Each index is built when it is first needed. */
export class Tree {
  private readonly byName = once(() => groupBy(this.entries.keys(), (path) => folded(nameOf(path))));
  private readonly byEnding = new Map<string, Map<string, string[]>>();
  private readonly sorted = once(() => this.matching(isAnyFile));
  private readonly matches = new Map<Matcher, string[]>();
  private readonly filtered = new Map<Matcher, Map<string, string[]>>();
  private readonly differingFolders = once(() => new Set(this.origin?.differing.map(folderOf)));
  private readonly expansions = new Map<string, string[]>();

  constructor(
    readonly entries: Entries,
    private readonly origin?: Origin,
  ) {}

  /** Of files whose sizes do not matter. */
  static of(paths: string[]): Tree {
    return new Tree(new Map(paths.map((path) => [path, UNSIZED])));
  }

  has(path: string): boolean {
    return this.entries.has(path);
  }

  sizeOf(path: string): number {
    return this.entries.get(path)?.size ?? 0;
  }

  hasFolder(folder: string): boolean {
    return folder === '' || (this.sorted()[this.firstFrom(`${folder}/`)]?.startsWith(`${folder}/`) ?? false);
  }

  /** The files that pass the test, sorted. The same test gives the same list, also in a tree that differs only elsewhere. */
  matching(test: Matcher): string[] {
    const { origin } = this;
    return obtain(this.matches, test, () =>
      origin && !origin.differing.some(test) ? origin.tree.matching(test) : [...this.entries.keys()].filter(test).sort(),
    );
  }

  /** The files directly in a folder that pass the test, sorted. Many plans share a folder, so each test is made once there. */
  filesIn(folder: string, test: Matcher): string[] {
    if (this.origin && !this.differingFolders().has(folder)) return this.origin.tree.filesIn(folder, test);
    const known = obtain(this.filtered, test, () => new Map<string, string[]>());
    return obtain(known, folder, () => this.directlyIn(folder).filter(test));
  }

  /** The files whose path ends in these folders and this name. Each step narrows the last, as a name may be very common. */
  endingIn(tail: string): string[] {
    const [name = '', ...folders] = folded(tail).split('/').reverse();
    let files: string[] = this.byName().get(name) ?? [];
    let ending = name;
    for (const [depth, folder] of folders.entries()) {
      const wider = files;
      const byFolder = obtain(this.byEnding, ending, () =>
        groupBy(wider, (path) => folded(path.split('/').at(-depth - 2) ?? '')),
      );
      files = byFolder.get(folder) ?? [];
      ending = `${folder}/${ending}`;
    }
    return files;
  }

  /** The files that a path, a folder or a glob stands for. */
  expand(pattern: string): string[] {
    if (this.has(pattern)) return [pattern];
    return obtain(this.expansions, pattern, () => {
      if (!isGlob(pattern)) return this.startingWith(pattern ? `${pattern}/` : '');
      const matches = planGlob(pattern);
      return this.startingWith(/^[^*?{]*/.exec(pattern)?.[0] ?? '').filter((path) => matches(path));
    });
  }

  /** The tree as it was before `changes`. A file that they alter keeps its present size. */
  before(changes: ChangedFile[]): Tree {
    const entries = new Map(this.entries);
    for (const { path, status } of changes) if (status === 'added' || status === 'renamed') entries.delete(path);
    for (const { path, previousPath, status } of changes) {
      if (status !== 'added') entries.set(previousPath, this.entries.get(path) ?? UNSIZED);
    }
    return this.derived(entries, pathsOf(changes));
  }

  /** The tree as `changes` leave it. What they write has no size. */
  after(changes: ChangedFile[]): Tree {
    return this.derived(
      entriesAfter(this.entries, changes, () => UNSIZED),
      pathsOf(changes),
    );
  }

  /** The tree with these texts saved. Undefined removes the file. */
  edited(texts: Map<string, string | undefined>): Tree {
    const entries = new Map(this.entries);
    for (const [path, text] of texts) {
      if (text === undefined) entries.delete(path);
      else entries.set(path, { kind: 'file', size: Buffer.byteLength(text) });
    }
    return this.derived(entries, [...texts.keys()]);
  }

  private derived(entries: Entries, touched: string[]): Tree {
    return new Tree(entries, { tree: this, differing: touched.filter((path) => entries.has(path) !== this.has(path)) });
  }

  private directlyIn(folder: string): string[] {
    const prefix = inFolder(folder, '');
    const files: string[] = [];
    for (let at = this.firstFrom(prefix), end = this.firstAfter(prefix); at < end;) {
      const path = this.sorted()[at] ?? '';
      const subfolder = path.slice(0, path.indexOf('/', prefix.length) + 1);
      if (!subfolder) files.push(path);
      at = subfolder ? this.firstAfter(subfolder) : at + 1;
    }
    return files;
  }

  private startingWith(prefix: string): string[] {
    return this.sorted().slice(this.firstFrom(prefix), this.firstAfter(prefix));
  }

  private firstFrom(text: string): number {
    return firstNotBelow(this.sorted(), (path) => path < text);
  }

  private firstAfter(prefix: string): number {
    return firstNotBelow(this.sorted(), (path) => path < prefix || path.startsWith(prefix));
  }
}
