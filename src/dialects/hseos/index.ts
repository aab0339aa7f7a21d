import { unique } from '../../base/collections.js';
import { isWithin } from '../../base/paths.js';
import { isTaskListPath, lookAlikeAt } from '../../plans/locations.js';
import { isMarkdown } from '../../repository/file-kinds.js';
import type { Tree } from '../../repository/tree.js';
import { type Dialect, filesBeside, indexOfFiles } from '../dialect.js';
import { featureDocuments } from '../specs-features/index.js';
import { epicAt, isBlitz, runAt, statesAmong } from './runs.js';

export const HSEOS_PLACE = /(^|\/)(\.specs\/features\/.+|\.hseos(-output)?(\/.+)?)\/tasks\.md$/i;
export const SQUAD_PLAN = /(^|\/)\.hseos\/runs\/dev-squad\/[^/]+\/plan\.md$/i;
export const HSEOS_CONTRACT = /(in|out)put_contract|allowed_paths/i;

const SQUAD_STATUS = /(^|\/)\.hseos\/runs\/dev-squad\/[^/]+\/STATUS\.md$/;
const OWN_FOLDER = /(^|\/)\.hseos(-output)?\//;
/** An epic has a tech spec too, and one that was set aside is renamed. */
const BLITZ_SPEC = /(^|\/)\.hseos-output\/(.+\/)?tech-spec-(?!epic-|template\.|.*-archived-)[^/]+\.md$/i;

const projectOf = (path: string): string => path.slice(0, path.search(OWN_FOLDER));

const isOwnFile = (path: string): boolean => OWN_FOLDER.test(path) && !lookAlikeAt(`${projectOf(path)}/`);

/** The projects of a tree that use HSEOS, and the states of their runs. */
const usesIn = indexOfFiles(isOwnFile, (paths) => ({
  projects: unique(paths.map(projectOf)),
  statesFor: statesAmong(paths.flatMap((path) => runAt(path) ?? [])),
}));

export const isInHseosProject = (path: string, tree: Tree): boolean =>
  usesIn(tree).projects.some((project) => isWithin(project, path));

/** Where a squad records its tasks' progress. */
export const squadStatusFor = (path: string, tree: Tree): string[] =>
  SQUAD_PLAN.test(path) ? filesBeside(path, tree, 'STATUS.md') : [];

/** What a backlog's project keeps its state in. */
export const projectStateFor = (path: string, tree: Tree): string[] =>
  isInHseosProject(path, tree) ? filesBeside(path, tree, 'STATE.md') : [];

const recordsOf = (path: string, tree: Tree): string[] => [...squadStatusFor(path, tree), ...projectStateFor(path, tree)];

function blitzMarkOf(path: string): string | undefined {
  const run = runAt(path);
  return BLITZ_SPEC.test(path) ? 'its tech spec' : run && isBlitz(run) ? 'its state file' : undefined;
}

export const hseos: Dialect = {
  name: 'hseos',
  reader: async () => (await import('./reader.js')).reader,
  isPlanPath: (path) => isTaskListPath(path) || SQUAD_PLAN.test(path),
  canRead: (path) => isMarkdown(path) || /(^|[/._-])tasks\.ya?ml$/i.test(path),
  companions: squadStatusFor,
  reliesOn: recordsOf,
  plansAdvancedBy: (path, tree) => (SQUAD_STATUS.test(path) ? filesBeside(path, tree, 'PLAN.md') : []),
  guides: (path, tree) => [
    ...featureDocuments(path, tree),
    ...recordsOf(path, tree),
    ...(SQUAD_PLAN.test(path) ? filesBeside(path, tree, 'handoffs').filter(isMarkdown) : []),
  ],
  isStatePath: (path) => runAt(path) !== undefined,
  sharedStates: (planPath, tree) => usesIn(tree).statesFor(planPath),
  stateFolders: ['.hseos-output', '.hseos'],
  epicAt,
  refusesStandIns: (planPath, tree) => (isInHseosProject(planPath, tree) ? 'in an HSEOS repository' : undefined),
  blitzMarkOf,
  ownFolder: OWN_FOLDER,
  specFolder: /(^|\/)(\.hseos-output|\.hseos\/(data\/)?runs)\//,
  planFolder: /\/(\.hseos-output(\/.+)?|\.hseos\/runs\/.+)$/,
};
