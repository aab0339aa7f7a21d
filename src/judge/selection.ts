// Which files a change puts before the gate, as far as paths alone can tell.
import { compareText, firstNotBelow, groupBy, once, unique } from '../base/collections.js';
import { folderOf, nameOf } from '../base/paths.js';
import type { Discovery } from '../dialects/discovery.js';
import {
  isArchived,
  isFinishedAt,
  isInStatePlace,
  lookAlike,
  pathBeforeArchive,
  plansAdvancedBy,
  reliedOnBy,
} from '../dialects/paths.js';
import { stateFilesFor } from '../facts/revision.js';
import { hasStateName, isTaskListPath } from '../plans/locations.js';
import type { Report } from '../report/report.js';
import { isCode, isCodeByName } from '../repository/file-kinds.js';
import type { ChangedFile } from '../repository/source.js';
import type { Tree } from '../repository/tree.js';

const MOST_SAMPLES = 12;
const MOST_LIKES = 2;
const NOTE_BYTES = 100;
const LIKELY_PLAN = /spec|\d/;

/** A plan's path at the head and at the base. It has at least one. */
export interface PlanPaths {
  head?: string;
  base?: string;
  /** The change took it out of scope by a rename. */
  wasMoved?: boolean;
  /** Of a new plan: old ones with its name or nearly its size, of which it may be a copy. */
  likes?: string[];
}

export const pathsAt = (side: 'head' | 'base', plans: PlanPaths[]): string[] => plans.flatMap((paths) => paths[side] ?? []);

export interface Selection {
  /** The plans that the change adds, edits, moves, deletes or records progress of. */
  touched: PlanPaths[];
  /** The plans that it puts in an archive, or edits there. */
  archived: PlanPaths[];
  /** Untouched plans that may have relied on a file that it removes. */
  dependent: string[];
  /** Untouched plans to look through: for the files that the change creates or, if it creates none, to tell that there are plans. */
  untouched: string[];
  /** Changed state and status files. */
  states: string[];
  skipped: Report['skipped'];
}

export function selectChanged(files: ChangedFile[], discovery: Discovery, head: Tree, base: Tree, isLarge: boolean): Selection {
  const present = files.filter(({ status }) => status !== 'removed').map(({ path }) => path);
  const { touched, archived } = changedPlans(files, discovery, head);
  const changedPaths = new Set(pathsAt('head', [...touched, ...archived]));
  const others = once(() => head.matching(discovery.isCandidate).filter((path) => !changedPaths.has(path)));
  const live = (): string[] => others().filter((path) => !isArchived(path) && !isFinishedAt(path, head));
  const createsCode = files.some(({ path, status }) => status === 'added' && isCodeByName(path));

  const gone = new Set(files.map(({ previousPath }) => previousPath).filter((path) => !head.has(path) && !isCode(path)));
  const losesFile = (path: string): boolean =>
    [...stateFilesFor(base, path), ...reliedOnBy(path, base)].some((each) => gone.has(each));
  return {
    touched: withLikes(touched, others, head),
    archived: withLikes(archived, others, head),
    dependent: gone.size > 0 ? live().filter(losesFile) : [],
    untouched: isLarge ? unique([...samplesOf(others()), ...(createsCode ? live() : [])]) : [],
    states: statesAmong(present, discovery, head),
    skipped: skippedAmong(present, discovery),
  };
}

/** The likeliest to be real come first. */
const samplesOf = (plans: string[]): string[] =>
  unique([...plans.filter((path) => LIKELY_PLAN.test(path)), ...plans]).slice(0, MOST_SAMPLES);

function withLikes(plans: PlanPaths[], others: () => string[], tree: Tree): PlanPaths[] {
  const ownName = (path: string): string =>
    (isTaskListPath(path) ? nameOf(folderOf(path)) : nameOf(path)).replace(/^\d{4}-\d\d-\d\d-/, '');
  const byName = once(() => groupBy(others(), ownName));
  const bySize = once(() => others().toSorted((a, b) => tree.sizeOf(a) - tree.sizeOf(b)));

  // A copy may have gained a note, or other line ends.
  function nearInSize(size: number): string[] {
    const at = firstNotBelow(bySize(), (path) => tree.sizeOf(path) < size);
    return bySize()
      .slice(Math.max(0, at - MOST_LIKES), at + MOST_LIKES)
      .filter((path) => Math.abs(tree.sizeOf(path) - size) <= NOTE_BYTES + size / 20);
  }
  return plans.map((paths) => {
    const { head, base } = paths;
    if (head === undefined || base !== undefined) return paths;
    const namesakes = byName().get(ownName(head))?.slice(0, MOST_LIKES) ?? [];
    return { ...paths, likes: unique([...namesakes, ...nearInSize(tree.sizeOf(head))]) };
  });
}

/** With no base, each of the paths counts as changed. */
export function selectWhole(paths: string[], discovery: Discovery, head: Tree): Selection {
  const plans = paths.filter(discovery.isCandidate).sort(compareText);
  return {
    touched: plans.map((path) => ({ head: path })),
    archived: [],
    dependent: [],
    untouched: [],
    states: statesAmong(paths, discovery, head),
    skipped: skippedAmong(paths, discovery),
  };
}

/** Follows each plan from its path before a change to its path after it. */
export function changedPlans(
  files: ChangedFile[],
  { isCandidate }: Discovery,
  tree: Tree,
): Pick<Selection, 'touched' | 'archived'> {
  const plans = files.flatMap(({ path, previousPath, status }): PlanPaths[] => {
    const head = status !== 'removed' && isCandidate(path) ? path : undefined;
    const base = status !== 'added' && isCandidate(previousPath) ? previousPath : undefined;
    if (head === undefined && base === undefined) return [];
    return [{ head, base, wasMoved: head === undefined && status === 'renamed' }];
  });
  const changed = new Set(files.map(({ path }) => path));
  const advanced = unique(
    files.flatMap(({ path, status }) => (status === 'removed' ? [] : plansAdvancedBy(path, tree, status === 'added'))),
  )
    .filter((path) => !changed.has(path) && isCandidate(path))
    .map((path) => ({ head: path, base: path }));

  const joined = [...joinArchiveMoves(plans), ...advanced];
  const isInArchive = ({ head, base }: PlanPaths): boolean => isArchived(head ?? base ?? '');
  return {
    touched: joined.filter((paths) => !isInArchive(paths)),
    archived: joined.filter((paths) => isInArchive(paths) && paths.head !== undefined),
  };
}

/** Git reports a deletion and an addition, not a rename, when much of a file changed on its way to the archive. */
function joinArchiveMoves(plans: PlanPaths[]): PlanPaths[] {
  const deleted = new Set(plans.filter(({ head, wasMoved }) => head === undefined && !wasMoved).map(({ base }) => base));
  const joined = plans.map((paths) => {
    const origin = paths.base === undefined ? pathBeforeArchive(paths.head ?? '') : undefined;
    return origin !== undefined && deleted.delete(origin) ? { ...paths, base: origin } : paths;
  });
  return joined.filter(({ head, base, wasMoved }) => head !== undefined || wasMoved === true || deleted.has(base));
}

/** The files beside a `state.yaml` that would make it a plan's state. */
export const plansBeside = (path: string, discovery: Discovery, tree: Tree): string[] =>
  tree.filesIn(folderOf(path), discovery.isCandidate);

/** Other tools write a `state.yaml` too, so the name is not enough. */
export function statesAmong(paths: string[], discovery: Discovery, tree: Tree): string[] {
  const isOurs = (path: string): boolean =>
    isInStatePlace(path) ? lookAlike(path) === undefined : hasStateName(path) && plansBeside(path, discovery, tree).length > 0;
  return unique(paths.filter(isOurs)).sort();
}

const skippedAmong = (paths: string[], { refusal }: Discovery): Report['skipped'] =>
  paths.flatMap((path) => {
    const reason = refusal(path);
    return reason === undefined ? [] : [{ path, reason }];
  });
