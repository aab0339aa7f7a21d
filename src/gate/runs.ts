// Reads one commit, or the whole change, as one run of an agent.
import { ContentError } from '../base/errors.js';
import { continuityOf } from '../facts/continuity.js';
import type { CommitRun, Run } from '../facts/facts.js';
import { measureRun, type StatePair } from '../facts/runs.js';
import { hasStateName } from '../plans/locations.js';
import type { Commit, FileAt, Source } from '../repository/source.js';
import { changedPlans } from './changed-plans.js';
import type { Library } from './library.js';
import type { Reading, Survey } from './reading.js';
import { statesAmong } from './selection.js';

export const MOST_COMMITS = 30;

type Step = Pick<Commit, 'revision' | 'parent' | 'files'>;

interface FilePair {
  head?: FileAt;
  base?: FileAt;
}

function filesOf({ revision, parent, files }: Step, { nomination, head }: Survey): Record<'plans' | 'states', FilePair[]> {
  const pairOf = (after: string | undefined, before: string | undefined): FilePair => ({
    head: after === undefined ? undefined : { revision, path: after },
    base: before === undefined ? undefined : { revision: parent, path: before },
  });
  const present = files.filter(({ path, status }) => status !== 'removed' && hasStateName(path));
  const paths = present.map(({ path }) => path);
  const states = new Set(statesAmong(paths, nomination, head));
  return {
    plans: changedPlans(files, nomination).touched.map((plan) => pairOf(plan.head, plan.base)),
    states: present
      .filter(({ path }) => states.has(path))
      .map(({ path, previousPath, status }) => pairOf(path, status === 'added' ? undefined : previousPath)),
  };
}

/** The plans and state files, on both sides, that measuring a step reads. */
export function needsOf(step: Step, survey: Survey): FileAt[] {
  const { plans, states } = filesOf(step, survey);
  return [...plans, ...states].flatMap(({ head, base }) => [head, base]).filter((file) => file !== undefined);
}

export function runOf(step: Step, reading: Reading): Run {
  const { library } = reading;
  const files = filesOf(step, reading);
  const plans = files.plans.map(({ head, base }) => ({
    head: head && library.readablePlan(head),
    base: base && library.readablePlan(base),
  }));
  const states = files.states.flatMap((pair) => statePairOf(pair, library) ?? []);
  return measureRun({ files: step.files, plans, states, continuity: continuityOf(plans) });
}

/** Where either side cannot be read, there is no telling how far the run went. */
function statePairOf({ head, base }: FilePair, library: Library): StatePair | undefined {
  if (!head) return undefined;
  const [after, before] = [library.state(head), base && library.state(base)];
  return after instanceof ContentError || before instanceof ContentError ? undefined : { path: head.path, before, after };
}

export async function commitRuns(source: Source, reading: Reading): Promise<CommitRun[]> {
  const commits = await source.commits(MOST_COMMITS);
  await reading.library.load(commits.flatMap((commit) => needsOf(commit, reading)));
  return commits.map((commit) => ({ revision: commit.revision, subject: commit.subject, run: runOf(commit, reading) }));
}
