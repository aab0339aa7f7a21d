// The lists of changed files that GitHub's REST API gives, each with a cap of its own.
import { range } from '../../base/collections.js';
import type { ChangedFile, Commit } from '../../repository/source.js';
import { type Client, parsedPlainly, streamed } from './client.js';

// GitHub cuts these lists at these lengths without saying so.
export const MOST_COMPARED_FILES = 300;
export const MOST_PULL_FILES = 3000;
const PAGE_SIZE = 100;

export interface Comparison {
  mergeBase: string;
  files?: ChangedFile[];
  commitCount: number;
  /** Of the first page, oldest first, without merges. */
  commits: Omit<Commit, 'files'>[];
}

interface FileEntry {
  filename: string;
  previous_filename?: string;
  status: string;
  additions: number;
  deletions: number;
  patch?: string;
}

const STATUSES: Record<string, ChangedFile['status']> = {
  added: 'added',
  copied: 'added',
  removed: 'removed',
  renamed: 'renamed',
};

export function compare(client: Client, base: string, head: string): Promise<Comparison> {
  return client.ask('compare the change with its base', async (octokit, call) => {
    // Pages are of commits; the files all come with the first.
    const page = { basehead: `${base}...${head}`, per_page: PAGE_SIZE };
    const { data } = await parsedPlainly(octokit.rest.repos.compareCommitsWithBasehead({ ...streamed(call), ...page }));
    const commits = data.commits.flatMap(({ sha, parents: [parent, merged], commit }) =>
      parent && !merged ? [{ revision: sha, parent: parent.sha, subject: commit.message.split('\n', 1).join('') }] : [],
    );
    return {
      mergeBase: data.merge_base_commit.sha,
      files: data.files?.map(listedFile),
      commitCount: data.total_commits,
      commits,
    };
  });
}

/** Always of the pull request's present head. The pages that `expected` files fill are asked for at once, and any more in turn. */
export async function pullFiles(client: Client, number: number, expected: number): Promise<ChangedFile[]> {
  const readPage = (page: number): Promise<{ files: ChangedFile[]; hasMore: boolean }> =>
    client.ask("list the pull request's files", async (octokit, call) => {
      const { data, headers } = await parsedPlainly(
        octokit.rest.pulls.listFiles({ ...streamed(call), pull_number: number, per_page: PAGE_SIZE, page }),
      );
      return { files: data.map(listedFile), hasMore: hasNextPage(headers) };
    });
  const pages = await Promise.all(range(1, Math.ceil(Math.max(1, expected) / PAGE_SIZE)).map(readPage));
  while (pages.at(-1)?.hasMore && pages.length < MOST_PULL_FILES / PAGE_SIZE) pages.push(await readPage(pages.length + 1));
  return pages.flatMap(({ files }) => files);
}

export async function commitFiles(client: Client, ref: string, page = 1): Promise<ChangedFile[]> {
  const { files, hasMore } = await client.ask(`read commit ${ref.slice(0, 7)}`, async (octokit, call) => {
    const { data, headers } = await octokit.rest.repos.getCommit({ ...call, ref, page });
    return data.files && { files: data.files.map(listedFile), hasMore: hasNextPage(headers) };
  });
  return hasMore ? [...files, ...(await commitFiles(client, ref, page + 1))] : files;
}

const hasNextPage = ({ link = '' }: { link?: string }): boolean => link.includes('rel="next"');

function listedFile({ filename, previous_filename = filename, status, additions, deletions, patch }: FileEntry): ChangedFile {
  // Zeros with no patch may be a binary or a diff too large to count, and a copy is counted against its original.
  const isUncounted = (additions + deletions === 0 && patch === undefined) || status === 'copied';
  return {
    path: filename,
    previousPath: status === 'renamed' ? previous_filename : filename,
    status: STATUSES[status] ?? 'modified',
    addedLines: isUncounted ? undefined : additions,
    removedLines: isUncounted ? undefined : deletions,
    patch,
  };
}
