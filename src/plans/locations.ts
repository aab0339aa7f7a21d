// What a path alone says. Kept free of the parser, because the hook asks on every tool call.
import { folderOf, nameOf } from '../base/paths.js';

const STORY_FOLDER = /(^|\/)(stories|user[-_]stories|implementation[-_]artifacts|sprint[-_]artifacts)\//i;
const STORY_NAME = /(\.story\.md$|^story.*\.md$)/i;
const EPIC_STATE = /^(?:(.*)\/)?(?:\.hseos-output\/(?:[^/]+\/)?|\.hseos\/data\/runs\/(?=epic-))([^/]+)\/state\.ya?ml$/i;
const EPIC_FOLDER = /(?:^|\/)\.hseos-output\/([^/]+)\//;
const ARCHIVED = /^((?:.*\/)?openspec\/changes\/)archive\/(?:\d{4}-\d\d-\d\d-)?(.+)$/;

export const isTaskListPath = (path: string): boolean => /(^|\/)tasks\.md$/i.test(path);

export const isStoryPath = (path: string): boolean =>
  /\.md$/i.test(path) && !isTaskListPath(path) && (STORY_FOLDER.test(path) || STORY_NAME.test(nameOf(path)));

export const isPlanPath = (path: string): boolean => isTaskListPath(path) || isStoryPath(path);

/** Plans that may build on each other's tasks: those of one folder and, among story files, of one epic. */
export const familyOf = (path: string): string => `${folderOf(path)}/${/\d+/.exec(nameOf(path))?.[0] ?? ''}`;

export const hasStateName = (path: string): boolean => /(^|\/)state\.ya?ml$/i.test(path);

export const isSprintStatus = (path: string): boolean => /(^|\/)sprint[-_]status[^/]*\.ya?ml$/i.test(path);

export const isBlitzState = (path: string): boolean => /(^|\/)\.hseos\/data\/runs\/blitz-[^/]*\/state\.ya?ml$/.test(path);

/** `3`, `03` and `Epic-3` are one epic. */
export const epicName = (text: string): string =>
  text
    .trim()
    .toLowerCase()
    .replace(/^epic[-_ ]*/, '')
    .replace(/^0+(?=\d)/, '');

const epicOfFolder = (name: string | undefined): string | undefined =>
  name === undefined || /[-_]artifacts$|^stories$/i.test(name) ? undefined : epicName(name);

/** For an epic's state file: the epic, and the folder of the project that it serves. */
export function epicStateAt(path: string): { epic: string; project: string } | undefined {
  const [, project = '', folder] = EPIC_STATE.exec(path) ?? [];
  const epic = epicOfFolder(folder);
  return epic === undefined ? undefined : { epic, project };
}

/** Where a `state.yaml` is one of ours even with no plan beside it. */
export const isInStatePlace = (path: string): boolean =>
  epicStateAt(path) !== undefined || /(^|\/)\.specs\/features\/[^/]+\/[^/]+$/.test(path);

export function epicOfPlanPath(path: string): string | undefined {
  const underWorkflow = /(?:^|\/)\.hseos-output\/[^/]+\/((?:epic-)[^/]+|\d+)\//i.exec(path)?.[1];
  return epicOfFolder(underWorkflow ?? EPIC_FOLDER.exec(path)?.[1]);
}

/** The folder that holds `.hseos/` or `.hseos-output/`, for a path inside either. */
export function hseosProjectOf(path: string): string | undefined {
  const index = path.search(/(^|\/)\.hseos(-output)?\//);
  return index < 0 ? undefined : path.slice(0, index);
}

/** For a plan in OpenSpec's archive: where it was before it was archived. */
export const pathBeforeArchive = (path: string): string | undefined =>
  ARCHIVED.test(path) ? path.replace(ARCHIVED, '$1$2') : undefined;
