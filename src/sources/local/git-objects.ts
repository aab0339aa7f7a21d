import { compareText } from '../../base/collections.js';
import {
  type ChangedFile,
  type Content,
  contentOf,
  type Entries,
  type FileAt,
  kindOfMode,
  MISSING,
} from '../../repository/source.js';
import type { Git } from './git.js';

// Whatever the user's configuration says, nothing is run and renames are found as GitHub finds them.
const DIFF_FLAGS = [
  '-z',
  '--raw',
  '--numstat',
  '--find-renames',
  '-l3000',
  '--no-ext-diff',
  '--no-textconv',
  '--no-relative',
  '--no-color',
  '--diff-algorithm=myers',
  '--ignore-submodules=dirty',
];
const STATUSES: Partial<Record<string, ChangedFile['status']>> = { A: 'added', D: 'removed', R: 'renamed' };

export async function listTree(git: Git, revision: string): Promise<Entries> {
  const entries: Entries = new Map();
  for (const line of await git.fields(['ls-tree', '-r', '-l', '-z', '--full-tree', revision])) {
    const tab = line.indexOf('\t');
    const [mode = '', , oid, size] = line.slice(0, tab).split(/ +/);
    entries.set(line.slice(tab + 1), { kind: kindOfMode(mode), size: Number(size) || 0, oid });
  }
  return entries;
}

/** Between two commits or, given one, between it and the working tree. */
export async function diff(git: Git, revisions: string[], env?: Record<string, string>): Promise<ChangedFile[]> {
  const fields = (await git.fields(['diff', ...DIFF_FLAGS, ...revisions, '--'], { env })).reverse();
  const next = (): string => fields.pop() ?? '';
  const listed = new Map<string, Omit<ChangedFile, 'addedLines'>>();
  while (fields.at(-1)?.startsWith(':')) {
    const status = STATUSES[next().split(' ')[4]?.[0] ?? ''] ?? 'modified';
    const previousPath = next();
    const path = status === 'renamed' ? next() : previousPath;
    listed.set(path, { path, previousPath, status });
  }
  const files: ChangedFile[] = [];
  while (fields.length > 0) {
    const [, added = '', name = ''] = /^(\S+)\t\S+\t(.*)$/s.exec(next()) ?? [];
    const file = listed.get(name === '' ? (next(), next()) : name);
    if (file) files.push({ ...file, addedLines: added === '-' ? undefined : Number(added) });
  }
  return files.sort((a, b) => compareText(a.path, b.path));
}

/** Sizes are asked first, so that a huge file is never loaded. */
export async function readObjects(git: Git, files: FileAt[], maxBytes: number): Promise<Content[]> {
  if (files.length === 0) return [];
  const headers = await describe(git, files);
  const wanted = headers.flatMap((header) => (header && header.size <= maxBytes ? [header.oid] : []));
  const output =
    wanted.length > 0 ? await git.run(['cat-file', '--batch'], { input: `${wanted.join('\n')}\n` }) : Buffer.alloc(0);

  let end = -1;
  return headers.map((header) => {
    if (!header) return MISSING;
    if (header.size > maxBytes) return { problem: 'too-large' };
    const start = output.indexOf('\n', end + 1) + 1;
    end = start + header.size;
    return contentOf(output.subarray(start, end));
  });
}

async function describe(git: Git, files: FileAt[]): Promise<({ oid: string; size: number } | undefined)[]> {
  // The batch takes a name a line, so a path with a line break in it is looked up by itself.
  const names = await Promise.all(
    files.map(async ({ revision, path }) =>
      /[\r\n]/.test(path) ? ((await git.ask('rev-parse', `${revision}:${path}`)) ?? '-') : `${revision}:${path}`,
    ),
  );
  const lines = (await git.run(['cat-file', '--batch-check'], { input: `${names.join('\n')}\n` })).toString().split('\n');
  return files.map((_, index) => {
    const [, oid, size] = /^([\da-f]+) blob (\d+)$/.exec(lines[index] ?? '') ?? [];
    return oid === undefined ? undefined : { oid, size: Number(size) };
  });
}
