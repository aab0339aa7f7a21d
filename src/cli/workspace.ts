// Where on disk a command works, and how the user's paths map to paths from that root.
import { existsSync, lstatSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { UserError } from '../base/errors.js';
import { isWithin } from '../base/paths.js';
import { quote } from '../base/text.js';
import type { Scope } from '../gate/reading.js';
import { hasStateName, isSprintStatus } from '../plans/locations.js';
import { isMarkdown } from '../repository/file-kinds.js';
import { CONFIG_PATH } from '../settings/settings.js';
import { Disk } from '../sources/local/disk.js';
import { FolderSource } from '../sources/local/folder-source.js';
import { Git } from '../sources/local/git.js';

const FRAMEWORK_FOLDER = /[\\/](\.specs|\.kiro|\.spec-workflow|openspec|specs|\.hseos-output|_bmad-output|docs)[\\/].*$/;

export interface Workspace {
  disk: Disk;
  source: FolderSource;
  scope: Scope;
}

const isOutside = (path: string): boolean => path === '..' || path.startsWith(`..${sep}`) || isAbsolute(path);

/** The last part is left as it is, so that a link is seen to be one. */
function located(typed: string): string {
  const path = resolve(typed);
  return existsSync(dirname(path)) ? join(realpathSync.native(dirname(path)), basename(path)) : path;
}

export function fromRoot(root: string, typed: string): string {
  const path = relative(realpathSync.native(root), located(typed));
  if (isOutside(path))
    throw new UserError(
      `${quote(typed)} is outside ${quote(root, 300)}, or a link leads out of it. Run the command where the file really is.`,
    );
  return path.split(sep).join('/');
}

export const configPathIn = (root: string, typed: string | undefined): string =>
  typed === undefined ? CONFIG_PATH : fromRoot(root, typed);

/** The repository around the working folder or, for a path elsewhere, around that. Without git, the folder itself. */
async function rootFor(typed: string | undefined): Promise<{ root: string; isRepository: boolean }> {
  const rootAround = async (folder: string, otherwise: string): Promise<{ root: string; isRepository: boolean }> => {
    const top = await new Git(folder).ask('rev-parse', '--show-toplevel');
    return top ? { root: top, isRepository: true } : { root: otherwise, isRepository: false };
  };
  const here = await rootAround(process.cwd(), process.cwd());
  const path = resolve(typed ?? '.');
  if (typed === undefined || !isOutside(relative(here.root, path))) return here;
  const folder = lstatSync(path).isDirectory() ? path : dirname(path);
  return rootAround(folder, `${folder}${sep}`.replace(FRAMEWORK_FOLDER, '') || folder);
}

/** With no paths, everything is in scope. `alsoIgnored` are folders to see even if git ignores them. */
export async function openWorkspace(
  typed: string[],
  options: { config?: string; labels?: string[]; alsoIgnored?: string[] },
): Promise<Workspace> {
  const missing = typed.find((path) => !lstatSync(path, { throwIfNoEntry: false }));
  if (missing !== undefined)
    throw new UserError(`${quote(missing, 300)} does not exist. Give the path of a plan, or of a folder that holds plans.`);
  const { root, isRepository } = await rootFor(typed[0]);
  const disk = new Disk(root);
  const paths = typed.map((path) => fromRoot(root, path));
  const files = paths.filter((path) => !disk.stat(path)?.isDirectory());
  const configPath = configPathIn(root, options.config);
  const source = new FolderSource(disk, {
    isRepository,
    configPath,
    labels: options.labels ?? [],
    also: [...files, ...(options.alsoIgnored ?? [])],
  });
  if (paths.length === 0) return { disk, source, scope: { configPath } };

  const named = files.filter((path) => !hasStateName(path) && !isSprintStatus(path) && path !== configPath);
  const stranger = named.find((path) => !isMarkdown(path) && !/\.ya?ml$/i.test(path));
  if (stranger !== undefined) throw new UserError(`${quote(stranger, 300)} is not a plan: plans are Markdown files.`);
  const folders = paths.filter((path) => !files.includes(path));
  const within =
    folders.length > 0
      ? [...(await source.entries()).keys()].filter((path) => folders.some((folder) => isWithin(folder, path)))
      : [];
  return { disk, source, scope: { configPath, only: { named, files: [...new Set([...files, ...within])] } } };
}
