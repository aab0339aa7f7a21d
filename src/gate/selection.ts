// Which files a change puts before the gate, as far as paths alone can tell.
import { compareText, unique } from '../base/collections.js';
import { folderOf } from '../base/paths.js';
import type { Project } from '../facts/project.js';
import { hasStateName, isInStatePlace, isSprintStatus, isTaskListPath, pathBeforeArchive } from '../plans/locations.js';
import { lookAlike, type Nomination } from '../plans/nomination.js';
import type { Report } from '../report/report.js';
import { isMarkdown } from '../repository/file-kinds.js';
import type { ChangedFile } from '../repository/source.js';
import { changedPlans, type PlanPaths } from './changed-plans.js';

export interface Selection {
  /** The plans that the change adds, edits, moves or deletes. */
  touched: PlanPaths[];
  /** The plans that it moves into OpenSpec's archive, or edits there. They are not judged. */
  archived: PlanPaths[];
  /** Untouched plans that may have relied on a file that it removes. */
  suspects: string[];
  /** Changed state and sprint-status files. */
  states: string[];
  skipped: Report['skipped'];
}

export function selectChanged(files: ChangedFile[], nomination: Nomination, head: Project, base: Project): Selection {
  const present = files.filter(({ status }) => status !== 'removed').map(({ path }) => path);
  const { touched, archived } = changedPlans(files, nomination);
  const touchedPaths = new Set(touched.map((paths) => paths.head));
  const isUntouchedPlan = (path: string): boolean =>
    nomination.isCandidate(path) && !touchedPaths.has(path) && pathBeforeArchive(path) === undefined;

  return {
    touched,
    archived,
    suspects: mayRelyOn(gonePaths(files), isUntouchedPlan, head, base),
    states: statesAmong(present, nomination, head),
    skipped: [...skippedAmong(present, nomination), ...archived.map(({ head: path = '' }) => ({ path, reason: 'archived' }))],
  };
}

/** With no base, each of the paths counts as changed. */
export function selectWhole(paths: string[], nomination: Nomination, head: Project): Selection {
  const plans = paths.filter(nomination.isCandidate).sort(compareText);
  return {
    touched: plans.map((path) => ({ head: path })),
    archived: [],
    suspects: [],
    states: statesAmong(paths, nomination, head),
    skipped: skippedAmong(paths, nomination),
  };
}

const gonePaths = (files: ChangedFile[]): string[] =>
  files.filter(({ status }) => status === 'removed' || status === 'renamed').map(({ previousPath }) => previousPath);

/** The folders from which the change takes Markdown, which may have stood in for a contract. */
export const foldersLosingMarkdown = (files: ChangedFile[]): Set<string> => markdownFolders(gonePaths(files));

const markdownFolders = (paths: string[]): Set<string> => new Set(paths.filter(isMarkdown).map(folderOf));

const holdsState = (path: string): boolean => hasStateName(path) || isSprintStatus(path);

function mayRelyOn(gone: string[], isPlan: (path: string) => boolean, head: Project, base: Project): string[] {
  const neighbours = [...markdownFolders(gone)].flatMap((folder) => head.tree.filesIn(folder)).filter(isTaskListPath);
  const goneStates = new Set(gone.filter(holdsState));
  const losesState = (path: string): boolean =>
    [...base.stateFilesFor(path), ...base.sprintStatusFor(path)].some((state) => goneStates.has(state));
  const stateless = goneStates.size > 0 ? [...head.tree.entries.keys()].filter(isPlan).filter(losesState) : [];
  return unique([...neighbours.filter(isPlan), ...stateless]).sort();
}

/** The files beside a `state.yaml` that would make it a plan's state. */
export const plansBeside = (path: string, nomination: Nomination, { tree }: Project): string[] =>
  tree.filesIn(folderOf(path)).filter(nomination.isCandidate).sort();

/** Other tools write a `state.yaml` too, so the name is not enough. */
export function statesAmong(paths: string[], nomination: Nomination, project: Project): string[] {
  const isOurs = (path: string): boolean =>
    isSprintStatus(path) || isInStatePlace(path)
      ? lookAlike(path) === undefined
      : plansBeside(path, nomination, project).length > 0;
  return unique(paths.filter(holdsState).filter(isOurs)).sort();
}

const skippedAmong = (paths: string[], { refusal }: Nomination): Report['skipped'] =>
  paths.flatMap((path) => {
    const reason = refusal(path);
    return reason === undefined ? [] : [{ path, reason }];
  });
