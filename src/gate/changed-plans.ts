// Follows each plan from its path before a change to its path after it.
import { pathBeforeArchive } from '../plans/locations.js';
import type { Nomination } from '../plans/nomination.js';
import type { ChangedFile } from '../repository/source.js';

/** A plan's path at the head and at the base. It has at least one. */
export interface PlanPaths {
  head?: string;
  base?: string;
  /** The change took it out of scope by a rename. */
  wasMoved?: boolean;
}

const isInArchive = (path: string | undefined): boolean => path !== undefined && pathBeforeArchive(path) !== undefined;

export function changedPlans(files: ChangedFile[], { isCandidate }: Nomination): Record<'touched' | 'archived', PlanPaths[]> {
  const plans = files.flatMap(({ path, previousPath, status }): PlanPaths[] => {
    const head = status !== 'removed' && isCandidate(path) ? path : undefined;
    const base = status !== 'added' && isCandidate(previousPath) ? previousPath : undefined;
    if (head === undefined && base === undefined) return [];
    return [{ head, base, wasMoved: head === undefined && status === 'renamed' }];
  });
  const joined = joinArchiveMoves(plans);
  // One that is added to the archive outright was never judged, so it is judged now.
  const isArchived = ({ head, base }: PlanPaths): boolean => base !== undefined && isInArchive(head ?? base);
  return {
    touched: joined.filter((paths) => !isArchived(paths)),
    archived: joined.filter((paths) => isArchived(paths) && paths.head !== undefined),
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
