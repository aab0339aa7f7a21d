import { groupBy } from '../../base/collections.js';
import type { ChangedFile, Entries } from '../../repository/source.js';

/**
 * The changes between two trees that `listed` leaves out. Their lines are not counted, and a file is seen to be
 * renamed only if its content is the same.
 */
export function unlistedChanges(before: Entries, after: Entries, listed: ChangedFile[]): ChangedFile[] {
  const known = new Set(listed.flatMap(({ path, previousPath }) => [path, previousPath]));
  const gone = [...before.keys()].filter((path) => !after.has(path) && !known.has(path));
  const goneByContent = groupBy(gone, (path) => before.get(path)?.oid);

  const changes: ChangedFile[] = [];
  for (const [path, { oid }] of after) {
    if (known.has(path) || before.get(path)?.oid === oid) continue;
    const isModified = before.has(path);
    const original = isModified ? undefined : goneByContent.get(oid)?.pop();
    if (original !== undefined) changes.push({ path, previousPath: original, status: 'renamed', addedLines: 0 });
    else changes.push({ path, previousPath: path, status: isModified ? 'modified' : 'added', addedLines: undefined });
  }
  const removed = [...goneByContent.values()].flat();
  return [...changes, ...removed.map((path): ChangedFile => ({ path, previousPath: path, status: 'removed', addedLines: 0 }))];
}
