// Which files a change puts before the gate, as far as paths alone can tell.
import { compareText, unique } from '../base/collections.js';
import { folderOf } from '../base/paths.js';
import type { Project } from '../facts/project.js';
import { hasStateName, isInStatePlace, isSprintStatus, isTaskListPath, pathBeforeArchive } from '../plans/locations.js';
import { lookAlike, type Nomination } from '../plans/nomination.js';
import { isMarkdown } from '../repository/file-kinds.js';
import type { ChangedFile } from '../repository/source.js';
import type { Report } from '../report/report.js';

/** A plan's path at the head and at the base. It has at least one. */
export interface PlanPaths {
  head?: string;
  base?: string;
  /** The change took it out of scope by a rename. */
  wasMoved?: boolean;
}

export interface Selection {
  /** Those that the change adds, edits, moves or deletes. */
  touched: PlanPaths[];
  /** Untouched plans that may have relied on a file that the change removes. */
  suspects: string[];
  /** Changed state and sprint-status files. */
  states: string[];
  skipped: Report['skipped'];
}

export function selectChanged(files: ChangedFile[], nomination: Nomination, head: Project, base: Project): Selection {
  const present = files.filter(({ status }) => status !== 'removed');
  const gone = new Set(
    files.filter(({ status }) => status === 'removed' || status === 'renamed').map(({ previousPath }) => previousPath),
  );
  const { touched, archived } = touchedBy(files, nomination);
  const touchedPaths = new Set([...touched.map((paths) => paths.head), ...archived]);

  const bereft = new Set([...gone].filter(isMarkdown).map(folderOf));
  const lostState = [...gone].some((path) => hasStateName(path) || isSprintStatus(path));
  const isSuspect = (path: string): boolean =>
    (isTaskListPath(path) && bereft.has(folderOf(path))) ||
    (lostState && [...base.stateFilesFor(path), ...base.sprintStatusFor(path)].some((state) => gone.has(state)));
  const candidates = lostState ? [...head.tree.entries.keys()] : [...bereft].flatMap((folder) => head.tree.filesIn(folder));

  return {
    touched,
    suspects: candidates
      .filter((path) => nomination.isCandidate(path) && !touchedPaths.has(path) && !pathBeforeArchive(path) && isSuspect(path))
      .sort(),
    states: statesAmong(
      present.map(({ path }) => path),
      nomination,
      head,
    ),
    skipped: [
      ...skippedAmong(
        present.map(({ path }) => path),
        nomination,
      ),
      ...archived.map((path) => ({ path, reason: 'archived' })),
    ],
  };
}

/** With no base, each of the paths counts as changed. */
export function selectWhole(paths: string[], nomination: Nomination, head: Project): Selection {
  const touched = paths
    .filter(nomination.isCandidate)
    .sort(compareText)
    .map((path) => ({ head: path }));
  return { touched, suspects: [], states: statesAmong(paths, nomination, head), skipped: skippedAmong(paths, nomination) };
}

export function touchedBy(files: ChangedFile[], { isCandidate }: Nomination): { touched: PlanPaths[]; archived: string[] } {
  const removed = new Set(files.filter(({ status }) => status === 'removed').map(({ path }) => path));
  // Git sees no rename when much of the file changed on the way.
  const isArchived = ({ path, previousPath, status }: ChangedFile): boolean =>
    pathBeforeArchive(path) !== undefined &&
    (status === 'added' ? removed.has(pathBeforeArchive(path) ?? '') : isCandidate(previousPath));
  const archived = new Set(files.filter((file) => isCandidate(file.path) && isArchived(file)).map(({ path }) => path));
  const retired = new Set([...archived].map(pathBeforeArchive));

  const touched = files.flatMap(({ path, previousPath, status }): PlanPaths[] => {
    if (archived.has(path) || (status === 'removed' && retired.has(path))) return [];
    const head = status !== 'removed' && isCandidate(path) ? path : undefined;
    const base = status !== 'added' && isCandidate(previousPath) ? previousPath : undefined;
    return (head ?? base) === undefined ? [] : [{ head, base, wasMoved: head === undefined && status === 'renamed' }];
  });
  return { touched, archived: [...archived].filter((path) => !removed.has(path)) };
}

/** The files beside a `state.yaml` that would make it a plan's state. */
export const plansBeside = (path: string, nomination: Nomination, { tree }: Project): string[] =>
  tree.filesIn(folderOf(path)).filter(nomination.isCandidate).sort();

export function statesAmong(paths: string[], nomination: Nomination, project: Project): string[] {
  const isState = (path: string): boolean =>
    isSprintStatus(path) || isInStatePlace(path)
      ? lookAlike(path) === undefined
      : plansBeside(path, nomination, project).length > 0;
  return unique(paths.filter((path) => (hasStateName(path) || isSprintStatus(path)) && isState(path))).sort();
}

const skippedAmong = (paths: string[], { refusal }: Nomination): Report['skipped'] =>
  paths.flatMap((path) => {
    const reason = refusal(path);
    return reason === undefined ? [] : [{ path, reason }];
  });
