import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { UserError } from '../../base/errors.js';
import { Git } from './git.js';

export interface Repository {
  /** Runs at the top of the working tree, if there is one. */
  git: Git;
  isBare: boolean;
}

/** The repository around a folder. Throws a UserError if there is none. */
export async function repositoryAt(folder: string): Promise<Repository> {
  const checkout = await checkoutAt(folder);
  if (checkout) return { git: checkout, isBare: false };
  const git = await gitFor(folder);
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

/** Git at the top of the working tree around a folder, if there are both. */
export async function checkoutAt(folder: string): Promise<Git | undefined> {
  const git = await gitFor(folder);
  const top = await git.ask('rev-parse', '--show-toplevel');
  return top ? git.in(top) : undefined;
}

export const isShallow = async (git: Git): Promise<boolean> => (await git.ask('rev-parse', '--is-shallow-repository')) === 'true';

/** A git hook sets GIT_DIR, under which git takes whatever folder it runs in for the top. It is kept only where it is needed. */
async function gitFor(folder: string): Promise<Git> {
  const { GIT_DIR: named, GIT_WORK_TREE: workTree } = process.env;
  if (!named) return new Git(folder);
  const unaided = new Git(folder, { GIT_DIR: undefined });
  const found = workTree ? undefined : await unaided.ask('rev-parse', '--absolute-git-dir');
  const isNeedless = found !== undefined && (!existsSync(named) || realpathSync.native(named) === realpathSync.native(found));
  return isNeedless ? unaided : new Git(folder, { GIT_DIR: resolve(named), GIT_WORK_TREE: workTree && resolve(workTree) });
}
