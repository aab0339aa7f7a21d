// The whole list of changed files, from the cheapest place that has it.
import { UserError } from '../../base/errors.js';
import { byPath } from '../../base/paths.js';
import { figure } from '../../base/text.js';
import type { Entries } from '../../repository/source.js';
import { type Client, started } from './client.js';
import { compare, type Comparison, type ListedFile, MOST_COMPARED_FILES, MOST_PULL_FILES, pullFiles } from './file-lists.js';
import { hasNewHead, type Live, type Target } from './pull.js';
import { unlistedChanges } from './tree-difference.js';

export interface Changes {
  /** The merge base. */
  base: string;
  files: ListedFile[];
  commits: Comparison['commits'];
}

export async function readChanges(
  client: Client,
  target: Target,
  live: Promise<Live>,
  entries: (revision: string) => Promise<Entries>,
): Promise<Changes> {
  // These go out on the event's word, before it is known whether that still holds.
  const earlyComparison = started(compare(client, target.base, target.head));
  const earlyList = startPullFiles(client, target);

  const { pull, base } = await live;
  const { mergeBase, files, commits } = await (base === target.base ? earlyComparison : compare(client, base, target.head));
  const compared = files ?? [];
  const changesOf = (all: ListedFile[]): Changes => ({ base: mergeBase, files: all.sort(byPath), commits });

  // The pull request's own count and list are of its present head, and the count has been seen to be too low.
  const isListable = pull !== undefined && !hasNewHead(target, pull) && pull.changedFiles >= compared.length;
  const isShort = isListable && !target.isQueued && compared.length < pull.changedFiles;
  if (files && files.length < MOST_COMPARED_FILES && !isShort) return changesOf(files);

  if (isListable && pull.changedFiles > 0) {
    refuseIfTooMany(pull.changedFiles);
    const list = pull.changedFiles === target.changedFiles ? earlyList : undefined;
    return changesOf(await (list ?? pullFiles(client, pull.number, pull.changedFiles)));
  }
  const [before, after] = await Promise.all([entries(mergeBase), entries(target.head)]);
  const all = [...compared, ...unlistedChanges(before, after, compared)];
  refuseIfTooMany(all.length);
  return changesOf(all);
}

function startPullFiles(client: Client, { number, changedFiles = 0 }: Target): Promise<ListedFile[]> | undefined {
  const isNeeded = changedFiles >= MOST_COMPARED_FILES && changedFiles <= MOST_PULL_FILES;
  return isNeeded && number !== undefined ? started(pullFiles(client, number, changedFiles)) : undefined;
}

function refuseIfTooMany(files: number): void {
  if (files <= MOST_PULL_FILES) return;
  throw new UserError(
    `The change has ${figure(files)} files and GitHub lists at most ${figure(MOST_PULL_FILES)}, so it cannot be judged. Split the pull request.`,
  );
}
