import { byPath } from '../../base/paths.js';
import type { Commit } from '../../repository/source.js';
import type { Changes } from './changes.js';
import type { Client } from './client.js';
import { commitFiles } from './file-lists.js';

/** The change's first commits. Their files cost a request each, unless one commit is the whole change. */
export function readCommits(client: Client, { base, files, commits }: Changes, head: string, most: number): Promise<Commit[]> {
  return Promise.all(
    commits.slice(0, most).map(async (commit) => {
      const isWholeChange = commit.parent === base && commit.revision === head;
      return { ...commit, files: isWholeChange ? files : (await commitFiles(client, commit.revision)).sort(byPath) };
    }),
  );
}
