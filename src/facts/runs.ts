import { groupBy, maxBy, unique } from '../base/collections.js';
import { folderOf } from '../base/paths.js';
import { isFeatureDocument } from '../dialects/paths.js';
import { isDecisionRecord, serviceOf } from '../plans/locations.js';
import { PHASES, type State } from '../plans/state.js';
import type { ChangedFile } from '../repository/source.js';
import { type Continuity, isFinishedByChange, type PlanPair } from './continuity.js';
import type { Run } from './facts.js';

const IMPLEMENTATION = PHASES.indexOf('implementation');

export interface StatePair {
  path: string;
  before?: State;
  after: State;
}

export interface RunSource {
  files: ChangedFile[];
  plans: PlanPair[];
  continuity: Continuity;
  states: StatePair[];
}

/** Whether the change writes in a file, and does not just delete or move it. GitHub counts no lines for a mere move. */
export const isWritten = ({ status, addedLines = 0 }: ChangedFile): boolean =>
  status !== 'removed' && !(status === 'renamed' && addedLines === 0);

export function measureRun({ files, plans, continuity, states }: RunSource): Run {
  const written = files.filter(isWritten).map(({ path }) => path);
  const documents = groupBy(written.filter(isFeatureDocument), folderOf);
  const featureDocuments = maxBy(documents.values(), (paths) => paths.length) ?? [];
  const decisions = files.flatMap(({ path, status }) => (status === 'added' && isDecisionRecord(path) ? [path] : []));
  const inServices = files.map(({ path }) => path).filter(serviceOf);

  const tasks = plans.flatMap(({ head }) =>
    (head?.stories ?? []).flatMap((story) => story.tasks.map((task) => ({ path: head?.path, story, task }))),
  );
  const finished = tasks.filter(({ task }) => isFinishedByChange(task, continuity));
  const added = tasks.filter(({ task }) => !continuity.tasks.has(task));
  const longest = maxBy(states, (state) => completedBy(state).length);
  const furthest = maxBy(states, (state) => pastImplementation(state).length);

  return {
    phases: longest ? completedBy(longest) : [],
    phasesPastImplementation: furthest ? pastImplementation(furthest) : [],
    featureDocuments,
    decisions,
    services: unique(inServices.flatMap((path) => serviceOf(path) ?? [])),
    stories: unique(finished.map(({ story }) => story)).map(({ title }) => title),
    finishedTasks: finished.map(({ task }) => task.id),
    addedTasks: added.map(({ task }) => task.id),
    places: {
      phases: longest?.path,
      phasesPastImplementation: furthest?.path,
      featureDocuments: featureDocuments[0],
      decisions: decisions[0],
      services: inServices[0],
      stories: finished[0]?.path,
      finishedTasks: finished[0]?.path,
      addedTasks: added[0]?.path,
    },
  };
}

const completedBy = ({ before, after }: StatePair): string[] =>
  after.completed.filter((phase) => !before?.completed.includes(phase));

/** The phases after implementation that a run reached, if it began in planning. */
function pastImplementation(state: StatePair): string[] {
  const completed = completedBy(state);
  const isPlanning = (phase: string | undefined): boolean => PHASES.slice(0, IMPLEMENTATION).includes(phase ?? '');
  const beganInPlanning = isPlanning(state.before?.phase) || state.before?.status === 'initialized' || completed.some(isPlanning);
  // A completed run names no phase, having been through them all.
  const reached = state.after.phase || (state.after.status === 'completed' ? (PHASES.at(-1) ?? '') : '');
  return beganInPlanning ? unique([...completed, reached]).filter((phase) => PHASES.indexOf(phase) > IMPLEMENTATION) : [];
}
