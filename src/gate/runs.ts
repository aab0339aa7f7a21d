import { ContentError } from '../base/errors.js';
import { continuityOf } from '../facts/continuity.js';
import type { CommitRun, Run } from '../facts/facts.js';
import type { Project } from '../facts/project.js';
import { measureRun } from '../facts/runs.js';
import { hasStateName } from '../plans/locations.js';
import type { Nomination } from '../plans/nomination.js';
import type { Commit, FileAt, Source } from '../repository/source.js';
import type { Library } from './library.js';
import { statesAmong, touchedBy } from './selection.js';

export const MOST_COMMITS = 30;

type Step = Pick<Commit, 'revision' | 'parent' | 'files'>;

export interface RunReader {
  library: Library;
  nomination: Nomination;
  project: Project;
}

function filesOf(
  { revision, parent, files }: Step,
  { nomination, project }: RunReader,
): Record<'plans' | 'states', { head?: FileAt; base?: FileAt }[]> {
  const at = (side: string, path: string | undefined): FileAt | undefined =>
    path === undefined ? undefined : { revision: side, path };
  const present = files.filter(({ path, status }) => status !== 'removed' && hasStateName(path));
  const states = new Set(
    statesAmong(
      present.map(({ path }) => path),
      nomination,
      project,
    ),
  );
  return {
    plans: touchedBy(files, nomination).touched.map(({ head, base }) => ({ head: at(revision, head), base: at(parent, base) })),
    states: present
      .filter(({ path }) => states.has(path))
      .map(({ path, previousPath, status }) => ({
        head: at(revision, path),
        base: at(parent, status === 'added' ? undefined : previousPath),
      })),
  };
}

/** The plans and state files, on both sides, that measuring a step reads. */
export function needsOf(step: Step, reader: RunReader): FileAt[] {
  const { plans, states } = filesOf(step, reader);
  return [...plans, ...states].flatMap(({ head, base }) => [head ?? [], base ?? []].flat());
}

export function runOf(step: Step, reader: RunReader): Run {
  const { library } = reader;
  const files = filesOf(step, reader);
  const plans = files.plans.map(({ head, base }) => ({
    head: head && library.readablePlan(head),
    base: base && library.readablePlan(base),
  }));
  const states = files.states.flatMap(({ head, base }) => {
    const [after, before] = [head, base].map((file) => file && library.state(file));
    return head && after && !(after instanceof ContentError) && !(before instanceof ContentError)
      ? [{ path: head.path, before, after }]
      : [];
  });
  return measureRun({ files: step.files, plans, states, continuity: continuityOf(plans) });
}

export async function commitRuns(source: Source, reader: RunReader): Promise<CommitRun[]> {
  const commits = await source.commits(MOST_COMMITS);
  await reader.library.load(commits.flatMap((commit) => needsOf(commit, reader)));
  return commits.map((commit) => ({ revision: commit.revision, subject: commit.subject, run: runOf(commit, reader) }));
}
