// From paths as the user types them, on any system, to paths from the root.
import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { UserError } from '../base/errors.js';
import { quote } from '../base/text.js';
import { CONFIG_PATH } from '../settings/settings.js';
import { slashed, statOf } from '../sources/local/disk.js';
import type { Repository } from '../sources/local/repository.js';

/** Undefined if it is outside the root. Links are not looked at. */
export function pathUnder(root: string, typed: string): string | undefined {
  const path = relative(root, resolve(typed));
  // A path on another drive comes back absolute.
  return path.split(sep)[0] === '..' || isAbsolute(path) ? undefined : slashed(path);
}

/** In the letter case that it has on disk. A link at its end is left as it is, so that it is seen to be one. */
export function realPath(path: string): string {
  if (statOf(path)?.isSymbolicLink() === false) return realpathSync.native(path);
  const folder = dirname(path);
  return folder === path ? path : join(existsSync(folder) ? realpathSync.native(folder) : realPath(folder), basename(path));
}

export function fromRoot(root: string, typed: string, cwd: string): string {
  const path = pathUnder(realpathSync.native(root), realPath(resolve(cwd, typed)));
  if (path !== undefined) return path;
  throw new UserError(
    `${quote(typed, 300)} is outside ${quote(root, 300)}, or a link leads out of it. Run the command where the file really is.`,
  );
}

export const configPathIn = (root: string, typed: string | undefined, cwd: string): string =>
  typed === undefined ? CONFIG_PATH : fromRoot(root, typed, cwd);

/** A bare repository has no folder to start from, so there the path is one from the root. */
export const configPathOf = ({ git, isBare }: Repository, typed: string | undefined, cwd = process.cwd()): string =>
  isBare ? slashed(typed ?? CONFIG_PATH) : configPathIn(git.folder, typed, cwd);

export const overlayUnder = (root: string, cwd: string, overlay: Record<string, string> = {}): Map<string, string> =>
  new Map(Object.entries(overlay).map(([typed, text]) => [fromRoot(root, typed, cwd), text]));

/** The way back: a path from the root as it is typed in `cwd`. */
export function typedIn(cwd: string, root: string): (path: string) => string {
  const [from, top] = [realpathSync.native(cwd), realpathSync.native(root)];
  return (path) => slashed(relative(from, join(top, path)));
}
