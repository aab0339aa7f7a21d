import { groupBy } from '../../base/collections.js';
import { folderOf, foldersAbove, inFolder, nameOf } from '../../base/paths.js';
import { isTaskListPath } from '../../plans/locations.js';
import type { Tree } from '../../repository/tree.js';
import { type Dialect, indexOfFiles, nearestOf, partsBeside, type PlanningRules } from '../dialect.js';
import { isSpecName, NUMBERED_NAME, withoutLetter } from './names.js';

const STORY_FOLDER = /(^|\/)(stories|user[-_]stories|implementation[-_]artifacts|sprint[-_]artifacts)\//i;
const STORY_NAME = /(\.story\.md$|^story.*\.md$)/i;
const INSTALLATION = /(^|\/)(_bmad|\.bmad(-core)?|bmad-core)\/(?!.*(stories|-artifacts)\/)/;

export const isStoryPath = (path: string): boolean =>
  /\.md$/i.test(path) && !isTaskListPath(path) && (STORY_FOLDER.test(path) || STORY_NAME.test(nameOf(path)));

const isSprintStatus = (path: string): boolean => /(^|\/)sprint[-_]status[^/]*\.ya?ml$/i.test(path);

const sprintStatusesIn = indexOfFiles(isSprintStatus, (paths) => groupBy(paths, folderOf));

/** The nearest first. */
export const sprintStatusFor = (storyPath: string, tree: Tree): string[] =>
  foldersAbove(storyPath).flatMap((folder) => sprintStatusesIn(tree).get(folder) ?? []);

const EPIC_FOLDERS = ['', 'epics', 'prd', 'planning-artifacts', 'planning-artifacts/epics'];
/** `epics.md` lists every epic, and `epic-3-checkout.md` or `6-epic-3.md` the one that it captures. */
const EPIC_LIST = /(?:^|\/)(?:\d+-)?(?:epics(?:[-_][\w-]+)?|epic[-_]0*(\d+)(?![-_]retro)(?:[-_.][^/]+)?)\.md$/i;

const epicListsIn = indexOfFiles(
  (path) => EPIC_LIST.test(path),
  (paths) => groupBy(paths, (path) => inFolder(folderOf(path), EPIC_LIST.exec(path)?.[1] ?? '*')),
);

export const otherPartsOf = partsBeside(withoutLetter);

/** What must follow a story's split: the sprint status, a manifest of stories, its epic's list, and its other parts. */
function recordsOf(storyPath: string, tree: Tree): string[] {
  const manifest = inFolder(folderOf(folderOf(storyPath)), 'stories.yaml');
  const epic = /^(?:story\W?)?0*(\d+)[-._]\d/i.exec(nameOf(storyPath))?.[1];
  const listsAround = (folder: string): string[] =>
    EPIC_FOLDERS.flatMap((name) =>
      ['*', epic ?? ''].flatMap((which) => epicListsIn(tree).get([folder, name, which].filter(Boolean).join('/')) ?? []),
    );
  const epicLists =
    epic === undefined
      ? []
      : foldersAbove(storyPath)
          .map(listsAround)
          .find(({ length }) => length > 0);
  return [
    ...sprintStatusFor(storyPath, tree),
    ...(tree.has(manifest) ? [manifest] : []),
    ...(epicLists ?? []),
    ...otherPartsOf(storyPath, tree),
  ];
}

/** What its developer loads with every story, unless a team has configured others. */
const standards = nearestOf(
  ...['', 'docs/', '_bmad-output/'].map((folder) => `${folder}project-context.md`),
  ...['coding-standards', 'tech-stack', 'source-tree'].map((name) => `docs/architecture/${name}.md`),
);

function guides(storyPath: string, tree: Tree): string[] {
  // A part keeps the context that was written for the whole story.
  const context = [storyPath, withoutLetter(storyPath)]
    .map((path) => path.replace(/\.md$/i, '.context.xml'))
    .find((path) => tree.has(path));
  return [...(context === undefined ? [] : [context]), ...standards(storyPath, tree)];
}

/** The workflows that write tasks: today's, and the one before it. */
const WORKFLOWS = ['bmad-build', 'bmad-create-story'];

/** A team's overrides outlast an upgrade, and their lists are added to the workflow's own. */
const planningRules: PlanningRules = (has) =>
  has('_bmad')
    ? WORKFLOWS.map((name) => ({ path: `_bmad/custom/${name}.toml`, reader: 'BMAD', list: ['workflow', 'persistent_facts'] }))
    : [];

export const bmad: Dialect = {
  name: 'bmad',
  reader: async () => (await import('./reader.js')).reader,
  isPlanPath: isStoryPath,
  lookAlike: (path) => (INSTALLATION.test(path) ? "one of BMAD's own files" : undefined),
  mayBeNote: (path) => ![STORY_NAME, NUMBERED_NAME].some((name) => name.test(nameOf(path))) && !isSpecName(nameOf(path)),
  companions: recordsOf,
  reliesOn: sprintStatusFor,
  guides,
  isStatusPath: isSprintStatus,
  ownFolder: /(^|\/)(\.bmad(-[\w-]+)?|_bmad(-output)?)\//,
  planFolder: /\/(_bmad-output(\/.+)?|(docs\/)?(stories|sprint-artifacts))$/,
  planningRules,
};
