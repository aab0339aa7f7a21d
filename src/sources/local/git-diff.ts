import { byPath } from '../../base/paths.js';
import type { ChangedFile } from '../../repository/source.js';
import type { Git } from './git.js';

// Whatever the user's configuration says, no diff program is run and renames are found as GitHub finds them.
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

/** Between two commits or, given one, between it and the working tree. */
export async function diff(git: Git, revisions: string[]): Promise<ChangedFile[]> {
  const fields = (await git.fields(['diff', ...DIFF_FLAGS, ...revisions, '--'])).reverse();
  const next = (): string => fields.pop() ?? '';

  // First a record for each file: ":mode mode id id status", then its path, or two for a rename.
  const listed = new Map<string, Omit<ChangedFile, 'addedLines'>>();
  while (fields.at(-1)?.startsWith(':')) {
    const letter = next().split(' ')[4]?.[0] ?? '';
    const status = STATUSES[letter] ?? 'modified';
    const previousPath = next();
    const path = status === 'renamed' ? next() : previousPath;
    listed.set(path, { path, previousPath, status });
  }

  // Then "added, deleted, path" for each. A rename has an empty path there, and its two paths after it.
  const files: ChangedFile[] = [];
  while (fields.length > 0) {
    const [, added = '', path = ''] = /^(\S+)\t\S+\t(.*)$/s.exec(next()) ?? [];
    const [, renamedTo] = path === '' ? [next(), next()] : [];
    const file = listed.get(renamedTo ?? path);
    if (file) files.push({ ...file, addedLines: added === '-' ? undefined : Number(added) });
  }
  return files.sort(byPath);
}
