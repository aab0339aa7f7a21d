import { UserError } from '../../base/errors.js';
import { quote } from '../../base/text.js';
import type { Range } from './git-source.js';
import { Git } from './git.js';

const DEFAULT_BRANCHES = [
  'remotes/origin/HEAD',
  'remotes/origin/main',
  'remotes/origin/master',
  'heads/main',
  'heads/master',
  'heads/trunk',
].map((name) => `refs/${name}`);
const SHALLOW =
  "This is a shallow clone, which lacks the history to compare with. Fetch it: `git fetch --unshallow origin '+refs/heads/*:refs/remotes/origin/*'`.";

export interface Repository {
  git: Git;
  isBare: boolean;
}

export async function repositoryAt(folder: string): Promise<Repository> {
  const git = new Git(folder);
  const top = await git.ask('rev-parse', '--show-toplevel');
  if (top) return { git: new Git(top), isBare: false };
  try {
    await git.run(['rev-parse', '--git-dir']);
    return { git, isBare: true };
  } catch (error) {
    if (!(error instanceof UserError) || !error.message.includes('not a git repository')) throw error;
    throw new UserError(
      'This is not a git repository, so there is no change to judge. `check --all` and `check PATH` judge plans whole.',
    );
  }
}

export const isShallow = async (git: Git): Promise<boolean> => (await git.ask('rev-parse', '--is-shallow-repository')) === 'true';

async function refuse(git: Git, message: string): Promise<never> {
  throw new UserError((await isShallow(git)) ? `${message} ${SHALLOW}` : message);
}

/** The commit of `--base`, or of the default branch. */
export async function baseTip({ git, isBare }: Repository, base: string | undefined): Promise<string> {
  if (base !== undefined) return (await git.commitOf(base)) ?? refuse(git, `--base ${quote(base)} names no commit here.`);
  const listed = await git.ask('for-each-ref', '--format=%(refname) %(objectname)', ...DEFAULT_BRANCHES);
  const tips = new Map(listed?.split('\n').map((line) => line.split(' ') as [string, string]));
  const tip = DEFAULT_BRANCHES.map((ref) => tips.get(ref)).find(Boolean) ?? (isBare ? await git.commitOf('HEAD') : undefined);
  return tip ?? refuse(git, 'No default branch was found. Name one with `--base REF`, or judge plans whole with `check --all`.');
}

export async function rangeOf(repository: Repository, { base, head }: { base?: string; head?: string }): Promise<Range> {
  const { git, isBare } = repository;
  if (isBare && head === undefined)
    throw new UserError('This repository has no working tree. Name the change with `--head REF`.');
  const [policy, tip, name] = await Promise.all([
    baseTip(repository, base),
    git.commitOf(head ?? 'HEAD'),
    git.ask('rev-parse', '--verify', '--quiet', '--symbolic-full-name', '--end-of-options', head ?? 'HEAD'),
  ]);
  if (tip === undefined)
    return refuse(
      git,
      head === undefined ? 'This branch has no commit yet. Use `check --all`.' : `--head ${quote(head)} names no commit here.`,
    );
  const mergeBase =
    (await git.ask('merge-base', policy, tip)) ?? (await refuse(git, 'The change has no commit in common with its base.'));
  return {
    base: mergeBase,
    tip,
    policy,
    withWorkingTree: head === undefined,
    branch: name?.replace(/^refs\/(heads|remotes\/[^/]+)\//, '') ?? '',
  };
}
