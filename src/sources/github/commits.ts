import type { Commit } from '../../repository/source.js';
import type { Client } from './client.js';
import { byPath, commitFiles } from './file-lists.js';

const COMMITS_LISTED = 100;

/** The first commits from `base` to `head`, without merges. Their files cost a request each. */
export async function readCommits(client: Client, base: string, head: string, most: number): Promise<Commit[]> {
  const listed = await client.ask("list the change's commits", async (octokit, call) => {
    const page = { basehead: `${base}...${head}`, per_page: COMMITS_LISTED, page: 1 };
    const { data } = await octokit.rest.repos.compareCommitsWithBasehead({ ...call, ...page });
    return data.commits.filter(({ parents }) => parents.length === 1);
  });
  return Promise.all(
    listed.slice(0, most).map(async ({ sha, parents, commit }) => ({
      revision: sha,
      parent: parents[0]?.sha ?? '',
      subject: commit.message.split('\n', 1).join(''),
      files: (await commitFiles(client, sha)).sort(byPath),
    })),
  );
}
