// The state files that are judged: those that the change touches, and those that its plans need.
import { unique } from '../base/collections.js';
import { ContentError, orProblem } from '../base/errors.js';
import type { PlanFacts, StateFile } from '../facts/facts.js';
import { isInStatePlace, isSprintStatus } from '../plans/locations.js';
import { parseSprintStatus } from '../plans/state.js';
import { type FileAt, textOf } from '../repository/source.js';
import { earlierStates } from './first-batch.js';
import type { Library } from './library.js';
import type { Reading } from './reading.js';
import { plansBeside } from './selection.js';

const neededBy = (plans: PlanFacts[]): string[] => plans.flatMap(({ statePath }) => statePath ?? []);

export function stateFilesAtHead(plans: PlanFacts[], reading: Reading): StateFile[] {
  const changed = reading.selection.states.filter((path) => isOurs(path, reading));
  return stateFilesAmong(unique([...changed, ...neededBy(plans)]).map(reading.atHead), reading.library);
}

/** An old fault is no excuse for a plan that is new: it must start with state that can be resumed from. */
export function stateFilesAtBase(plans: PlanFacts[], newPlans: PlanFacts[], reading: Reading): StateFile[] {
  const earlier = earlierStates(reading);
  const inexcusable = new Set(neededBy(newPlans).map((path) => earlier.get(path) ?? path));
  const paths = unique([...earlier.values(), ...neededBy(plans)]).filter((path) => !inexcusable.has(path));
  return stateFilesAmong(paths.map(reading.atBase), reading.library);
}

function isOurs(path: string, { library, nomination, head, atHead }: Reading): boolean {
  if (isSprintStatus(path) || isInStatePlace(path)) return true;
  return plansBeside(path, nomination, head).some((plan) => library.mayHoldTasks(atHead(plan)));
}

/** A sprint-status file holds no state of a run, so it is listed only if it does not parse. */
function stateFilesAmong(files: FileAt[], library: Library): StateFile[] {
  return files.flatMap((file): StateFile[] => {
    const { path } = file;
    if (!isSprintStatus(path)) return [{ path, content: library.state(file) }];
    const status = orProblem(() => parseSprintStatus(textOf(library.content(file))));
    return status instanceof ContentError ? [{ path, content: status }] : [];
  });
}
