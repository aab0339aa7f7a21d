// The pull request's code: its branches, what they change, and the ways in which they move.
import { git } from '../repository.js';
import { changedFiles } from './diff.js';
import { memoize } from './memoize.js';
import { openObjects } from './objects.js';

export function openCode(repository, pull, caps) {
  const { dir, shas } = repository;
  const objects = openObjects(repository, () => ({ HEAD: shas.main, [pull.baseRef]: shas.main, [pull.headRef]: shas.head }));
  const filesBetween = memoize((from, to) => changedFiles(dir, from, to, caps));

  return {
    ...objects,
    shas,
    filesBetween,
    pullFiles: (head = shas.head) => filesBetween(objects.mergeBase(shas.main, head), head),
    linesAt(commit, path, first, last) {
      const text = objects.atPath(objects.get(commit), path)?.bytes.toString() ?? '';
      return text
        .split('\n')
        .slice(first - 1, last)
        .join('\n');
    },
    /** The commit that a merge queue tests. It is not the pull request's head, and code must not assume that it is. */
    queueCommit: memoize((main, head) => {
      const tree = git(dir, 'merge-tree', '--write-tree', main, head);
      objects.refresh();
      return git(dir, 'commit-tree', tree, '-p', main, '-p', head, '-m', `Merge pull request #${pull.number}`);
    }),
  };
}
