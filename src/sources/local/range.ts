// Which commits `--base` and `--head`, or their absence, stand for.
import { UserError } from '../../base/errors.js';
import { quote } from '../../base/text.js';
import type { Git } from './git.js';
import { isShallow, type Repository } from './repository.js';

/** The likeliest first. */
const DEFAULT_BRANCHES = [
  'refs/remotes/origin/HEAD',
  'refs/remotes/origin/main',
  'refs/remotes/origin/master',
  'refs/heads/main',
  'refs/heads/master',
  'refs/heads/trunk',
];
const NAME_A_BASE = 'Name the branch to compare with by `--base REF`, or judge plans whole with `check --all`.';
const SHALLOW =
  'This is a shallow clone, which lacks the history to compare with. Fetch it: `git fetch --unshallow origin "+refs/heads/*:refs/remotes/origin/*"`.';

export interface Range {
  /** The merge base. */
  base: string;
  /** The last commit. */
  tip: string;
  /** Whether the head is the working tree, and not that commit. */
  withWorkingTree: boolean;
  /** The base branch as it is now, whose configuration applies. */
  policy: string;
  branch: string;
}

export interface BaseBranch {
  name: string;
  commit: string;
}

export async function rangeOf(
  repository: Repository,
  { base, head }: { base?: string; head?: string },
): Promise<Range & { baseName: string }> {
  const { git, isBare } = repository;
  const withWorkingTree = head === undefined;
  if (isBare && withWorkingTree) throw new UserError('This repository has no working tree. Name the change with `--head REF`.');
  const [target, tip, merging, fullName = ''] = await Promise.all([
    baseBranch(repository, base),
    head === undefined ? git.commitOf('HEAD') : commitNamed(git, '--head', head),
    withWorkingTree ? git.commitOf('MERGE_HEAD') : undefined,
    git.ask('rev-parse', '--verify', '--quiet', '--symbolic-full-name', '--end-of-options', head ?? 'HEAD'),
  ]);
  if (tip === undefined) throw new UserError('This branch has no commit yet. `check --all` judges its plans whole.');

  // In the middle of a merge the working tree holds the other side's commits too, and they are not this change's work.
  const mergeBase = await git.ask('merge-base', target.commit, tip, ...(merging === undefined ? [] : [merging]));
  return {
    base: mergeBase ?? (await refuse(git, `The change has no commit in common with ${quote(target.name)}.`, NAME_A_BASE)),
    tip,
    withWorkingTree,
    policy: target.commit,
    baseName: target.name,
    branch: fullName.replace(/^refs\/(heads|remotes\/[^/]+)\//, ''),
  };
}

/** `--base`, or the default branch. */
export async function baseBranch({ git, isBare }: Repository, base: string | undefined): Promise<BaseBranch> {
  if (base !== undefined) return { name: base, commit: await commitNamed(git, '--base', base) };
  const listed = await git.line('for-each-ref', '--format=%(refname) %(objectname) %(symref)', ...DEFAULT_BRANCHES);
  const refs = listed.split('\n').map((line) => line.split(' '));
  const [ref, commit, pointsAt] = DEFAULT_BRANCHES.flatMap((wanted) => refs.filter(([name]) => name === wanted))[0] ?? [];
  if (ref && commit) return { name: (pointsAt || ref).replace(/^refs\/(heads|remotes)\//, ''), commit };

  const current = await git.commitOf('HEAD');
  if (current === undefined) throw new UserError('This repository has no commit yet. `check --all` judges its plans whole.');
  return isBare ? { name: 'HEAD', commit: current } : refuse(git, 'No default branch was found.', NAME_A_BASE);
}

async function commitNamed(git: Git, flag: string, ref: string): Promise<string> {
  const commit = await git.commitOf(ref);
  if (commit !== undefined) return commit;
  const problem = `${flag} ${quote(ref)} names no commit here.`;
  if (await git.commitOf(`origin/${ref}`)) throw new UserError(`${problem} Did you mean ${quote(`origin/${ref}`)}?`);
  return refuse(git, problem, 'Correct the name, or fetch it.');
}

/** In a shallow clone, what is missing is most likely history. */
async function refuse(git: Git, problem: string, fix: string): Promise<never> {
  throw new UserError(`${problem} ${(await isShallow(git)) ? SHALLOW : fix}`);
}
