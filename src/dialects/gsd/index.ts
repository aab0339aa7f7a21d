import { groupBy, oncePer } from '../../base/collections.js';
import { folderOf, foldersAbove, inFolder, nameOf } from '../../base/paths.js';
import type { Tree } from '../../repository/tree.js';
import type { Dialect } from '../dialect.js';

export const OWN_FOLDER = /(^|\/)\.planning\//;
const PLAN_NAME = /(^|-)PLAN(-\d[^/]*)?\.md$/;
const NO_PLAN_NAME = /(-OUTLINE|-REVIEW|-SUMMARY|\.pre-bounce)\.md$/i;
const ARCHIVED = /^((?:.*\/)?\.planning\/)milestones\/[^/]+?[-/](phases|quick)\//;

export const isPlanPath = (path: string): boolean =>
  OWN_FOLDER.test(path) && PLAN_NAME.test(nameOf(path)) && !NO_PLAN_NAME.test(path);

/** Where the summary that finishes a plan may be. That of `02-01-rows-PLAN.md` may also be `02-01-SUMMARY.md`, or named after its folder. */
export function summariesFor(planPath: string): [string, ...string[]] {
  const name = nameOf(planPath);
  const [, phase, plan] = /^([\d.]+[A-Z]?)-(?:PLAN-)?(\d+)\b/.exec(name) ?? [];
  const beside = (each: string): string => inFolder(folderOf(planPath), each);
  const byNumber = phase && plan ? [phase, nameOf(folderOf(planPath))].map((each) => `${each}-${plan}-SUMMARY.md`) : [];
  // A quick task's folder holds one plan.
  const bare = /\/quick\/[^/]+\/[^/]+$/.test(planPath) ? ['SUMMARY.md'] : [];
  return [beside(name.replace('PLAN', 'SUMMARY')), ...[name.replace(/\.md$/, '-SUMMARY.md'), ...byNumber, ...bare].map(beside)];
}

export const summaryOf = (planPath: string, tree: Tree): string | undefined =>
  summariesFor(planPath).find((path) => tree.has(path));

/** The files of that name in its folders around a plan, the nearest first. */
const around = (planPath: string, tree: Tree, name: string): string[] =>
  foldersAbove(planPath)
    .map((folder) => inFolder(folder, name))
    .filter((path) => OWN_FOLDER.test(path) && tree.has(path));

export const stateOf = (planPath: string, tree: Tree): string | undefined => around(planPath, tree, 'STATE.md')[0];

const plansBySummary = oncePer((tree: Tree) => groupBy(tree.matching(isPlanPath), (path) => summaryOf(path, tree)));

export const gsd: Dialect = {
  name: 'gsd',
  reader: async () => (await import('./reader.js')).reader,
  isPlanPath,
  pathBeforeArchive: (path) => (ARCHIVED.test(path) ? path.replace(ARCHIVED, '$1$2/') : undefined),
  reliesOn: (path, tree) => [stateOf(path, tree) ?? []].flat(),
  // What it writes when work is paused.
  guides: (path, tree) => ['.continue-here.md', 'HANDOFF.json'].flatMap((name) => around(path, tree, name)),
  isFinishedAt: (path, tree) => summaryOf(path, tree) !== undefined,
  plansAdvancedBy: (path, tree, isNew) => (isNew && path.includes('SUMMARY') ? (plansBySummary(tree).get(path) ?? []) : []),
  statePrograms: ['gsd-tools', 'gsd-sdk'],
  ownFolder: OWN_FOLDER,
  specFolder: /(^|\/)\.planning\/(phases|quick)\//,
  planFolder: /\/\.planning(\/.+)?$/,
};
