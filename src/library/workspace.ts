// The files on disk that a command works on when it judges plans whole.
import { dirname, resolve, sep } from 'node:path';
import { unique } from '../base/collections.js';
import { UserError } from '../base/errors.js';
import { folderOf, foldersAbove, inFolder, isWithin } from '../base/paths.js';
import { quote } from '../base/text.js';
import type { Scope } from '../load/load.js';
import { hasPlanFormat, isInStatePlace, isPlanPath, projectAround, stateFolders } from '../dialects/paths.js';
import { hasStateName } from '../plans/locations.js';
import type { Source } from '../repository/source.js';
import { withOverlay } from '../sources/overlay.js';
import { Disk, markedRootAbove, slashed, statOf } from '../sources/local/disk.js';
import { FolderSource } from '../sources/local/folder-source.js';
import type { Git } from '../sources/local/git.js';
import { checkoutAt } from '../sources/local/repository.js';
import type { Selector } from './options.js';
import { configPathIn, fromRoot, overlayUnder, pathUnder } from './paths.js';

export interface Workspace {
  disk: Disk;
  /** If the root is the top of a working tree. */
  git?: Git;
  source: Source;
  scope: Scope;
}

interface WorkspaceOptions extends Pick<Selector, 'cwd' | 'config' | 'labels' | 'overlay'> {
  /** Whether to see a framework's state even if git ignores it, which the gate itself cannot. */
  withIgnoredState?: boolean;
}

/** With no paths, everything is in scope. */
export async function openWorkspace(typed: string[], options: WorkspaceOptions = {}): Promise<Workspace> {
  const { cwd = process.cwd() } = options;
  const unsaved = new Set(Object.keys(options.overlay ?? {}).map((path) => resolve(cwd, path)));
  const missing = typed.find((path) => !unsaved.has(resolve(cwd, path)) && !statOf(resolve(cwd, path)));
  if (missing !== undefined)
    throw new UserError(`${quote(missing, 300)} does not exist. Give the path of a plan, or of a folder that holds plans.`);
  const { root, git } = await rootFor(cwd, typed[0]);
  const disk = new Disk(root);
  const paths = typed.map((path) => fromRoot(root, path, cwd));
  const files = paths.filter((path) => !disk.stat(path)?.isDirectory());
  const folders = paths.filter((path) => disk.stat(path)?.isDirectory());
  const configPath = configPathIn(root, options.config, cwd);

  const ignoredState = options.withIgnoredState ? paths.flatMap(stateFoldersFor) : [];
  // Whoever names a plan in an ignored folder means what lies beside it too.
  const also = [
    ...files.filter((path) => disk.stat(path)),
    ...ignoredState,
    ...(git ? await ignoredAmong(git, [...folders, ...files.map(folderOf)]) : []),
  ];
  const saved = new FolderSource(disk, { git, configPath, labels: options.labels ?? [], also });
  const source = withOverlay(saved, overlayUnder(root, cwd, options.overlay), configPath);
  if (paths.length === 0) return { disk, git, source, scope: { configPath } };

  const named = files.filter((path) => !hasStateName(path) && !isInStatePlace(path) && path !== configPath);
  for (const path of named) refuseIfNoPlan(disk, path);
  const within = [...(await source.snapshot()).entries.keys()].filter((path) => folders.some((folder) => isWithin(folder, path)));
  return { disk, git, source, scope: { configPath, only: { named, files: unique([...files, ...within]) } } };
}

/** The project around the working folder or, for a path elsewhere, around that path. */
async function rootFor(cwd: string, typed: string | undefined): Promise<{ root: string; git?: Git }> {
  const rootAround = async (folder: string): Promise<{ root: string; git?: Git }> => {
    const git = await checkoutAt(folder);
    return { git, root: git?.folder ?? markedRootAbove(folder) ?? (typed === undefined ? folder : abovePlanPlace(folder)) };
  };
  const here = await rootAround(cwd);
  const path = resolve(cwd, typed ?? '');
  if (typed === undefined || pathUnder(here.root, path) !== undefined) return here;
  return rootAround(statOf(path)?.isDirectory() ? path : dirname(path));
}

/** With nothing else to tell the root by, a framework's folder does. */
function abovePlanPlace(folder: string): string {
  const project = projectAround(slashed(folder));
  return project ? `${folder.slice(0, project.length)}${sep}` : folder;
}

const stateFoldersFor = (path: string): string[] =>
  foldersAbove(path).flatMap((folder) => stateFolders().map((name) => inFolder(folder, name)));

export async function ignoredAmong(git: Git, paths: string[]): Promise<string[]> {
  const asked = unique(paths).filter((path) => path !== '');
  if (asked.length === 0) return [];
  // Git fails if none is ignored.
  const listed = await git.run(['check-ignore', '-z', '--stdin'], asked.join('\0')).catch(() => '');
  return listed.toString().split('\0').filter(Boolean);
}

function refuseIfNoPlan(disk: Disk, path: string): void {
  if (isPlanPath(path) || hasPlanFormat(path) || /\.ya?ml$/i.test(path)) return;
  const problem = disk.isLinked(path)
    ? 'is a symbolic link, and links are not followed. Give the path that it leads to'
    : 'is not a plan. Give a Markdown file, or a folder that holds plans';
  throw new UserError(`${quote(path, 300)} ${problem}.`);
}
