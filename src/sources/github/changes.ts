import { compareText, range } from '../../base/collections.js';
import { UserError } from '../../base/errors.js';
import { figure } from '../../base/text.js';
import type { ChangedFile, Commit } from '../../repository/source.js';
import { type Client, started } from './client.js';
import type { Live, Target } from './pull.js';

// GitHub cuts these lists at these lengths without saying so.
const COMPARE_FILES = 300;
const PULL_FILES = 3000;
const PAGE = 100;

interface FileEntry {
  filename: string;
  previous_filename?: string;
  status: string;
  additions: number;
  deletions: number;
  patch?: string;
}

export interface Changes {
  base: string;
  files: ChangedFile[];
  /** The diff of each file, where GitHub gives one. */
  patches: Map<string, string>;
}

function changedFile({ filename, previous_filename, status, additions, deletions, patch }: FileEntry): ChangedFile {
  const kind =
    status === 'removed' || status === 'renamed' ? status : status === 'added' || status === 'copied' ? 'added' : 'modified';
  const isUncounted = (additions + deletions === 0 && patch === undefined) || status === 'copied';
  return {
    path: filename,
    previousPath: kind === 'renamed' ? (previous_filename ?? filename) : filename,
    status: kind,
    addedLines: isUncounted ? undefined : additions,
  };
}

export async function readChanges(client: Client, target: Target, live: Promise<Live>): Promise<Changes> {
  const expected = target.changedFiles ?? 0;
  const early = expected >= COMPARE_FILES && expected <= PULL_FILES ? started(pullFiles(client, target, expected)) : undefined;
  const comparison = client.ask('compare the change with its base', async (octokit, call) => {
    const { data } = await octokit.rest.repos.compareCommitsWithBasehead({
      ...call,
      basehead: `${target.base}...${target.head}`,
      per_page: 1,
    });
    return { base: data.merge_base_commit.sha, compared: data.files };
  });
  const [{ base, compared }, { isStale, changedFiles = 0 }] = await Promise.all([comparison, live]);

  let entries: FileEntry[] | undefined = compared;
  if (!entries || entries.length >= COMPARE_FILES || (!isStale && !target.isQueued && entries.length < changedFiles)) {
    if (changedFiles > PULL_FILES) {
      throw new UserError(
        `The change has ${figure(changedFiles)} files and GitHub lists at most ${figure(PULL_FILES)}, so it cannot be judged. Split the pull request.`,
      );
    }
    // The pull request's own list is always of its present head.
    if (isStale)
      throw new UserError(
        `This run is for an earlier head, of which GitHub lists only ${COMPARE_FILES} files. The run for the newest commit judges the pull request.`,
      );
    if (target.number === undefined)
      throw new UserError(
        `The queued change has ${COMPARE_FILES} files or more, and its branch names no pull request to list them from. Split it.`,
      );
    entries = await (early && expected === changedFiles ? early : pullFiles(client, target, changedFiles));
  }
  const files = entries.map(changedFile).sort((a, b) => compareText(a.path, b.path));
  return {
    base,
    files,
    patches: new Map(entries.flatMap(({ filename, patch }) => (patch === undefined ? [] : [[filename, patch]]))),
  };
}

async function pullFiles(client: Client, { number = 0 }: Target, total: number): Promise<FileEntry[]> {
  const pages = range(1, Math.ceil(total / PAGE)).map((page) =>
    client.ask("list the pull request's files", async (octokit, call) => {
      const { data } = await octokit.rest.pulls.listFiles({ ...call, pull_number: number, per_page: PAGE, page });
      return Array.isArray(data) && data.length === Math.min(PAGE, total - (page - 1) * PAGE) ? data : undefined;
    }),
  );
  return (await Promise.all(pages)).flat();
}

export async function readCommits(client: Client, target: Target, most: number): Promise<Commit[]> {
  const listed = await client.ask("list the change's commits", async (octokit, call) => {
    const { data } = await octokit.rest.repos.compareCommitsWithBasehead({
      ...call,
      basehead: `${target.base}...${target.head}`,
      per_page: PAGE,
      page: 1,
    });
    return data.commits.filter(({ parents }) => parents.length === 1);
  });
  return Promise.all(
    listed.slice(0, most).map(async ({ sha, parents, commit }) => ({
      revision: sha,
      parent: parents[0]?.sha ?? '',
      subject: commit.message.split('\n', 1).join(''),
      files: (await commitFiles(client, sha, 1)).map(changedFile).sort((a, b) => compareText(a.path, b.path)),
    })),
  );
}

async function commitFiles(client: Client, ref: string, page: number): Promise<FileEntry[]> {
  const { files, hasMore } = await client.ask(`read commit ${ref.slice(0, 7)}`, async (octokit, call) => {
    const { data, headers } = await octokit.rest.repos.getCommit({ ...call, ref, page });
    return data.files && { files: data.files, hasMore: headers.link?.includes('rel="next"') };
  });
  return hasMore ? [...files, ...(await commitFiles(client, ref, page + 1))] : files;
}
