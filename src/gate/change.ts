// The facts of the change itself: its lines, the tasks that it works on, and the plans that it takes away.
import { sum } from '../base/collections.js';
import { folderOf } from '../base/paths.js';
import { type Continuity, continuityOf, isFinishedByChange } from '../facts/continuity.js';
import type { ChangeFacts, LostPlan, PlanFacts } from '../facts/facts.js';
import { isWritten } from '../facts/runs.js';
import { measureWork } from '../facts/work.js';
import { isBlitzState, pathBeforeArchive } from '../plans/locations.js';
import { hasTasks, isUnfinished, type Plan, tasksOf } from '../plans/model.js';
import { isMarkdown } from '../repository/file-kinds.js';
import type { ChangedFile } from '../repository/source.js';
import { type Pair, pairAt } from './pairs.js';
import type { Reading } from './reading.js';

const SPEC_FOLDER = /(^|\/)(\.?specs?|openspec|\.spec-workflow|\.specify|\.hseos-output|\.hseos\/data\/runs)\//;
const SPEC_NAME = /(^|\/)(spec|design|plan|proposal|requirements)\.md$/i;

const linesByPath = (files: ChangedFile[]): Map<string, number> =>
  new Map(files.map(({ path, addedLines = 0 }) => [path, addedLines]));

export function changeFacts(
  reading: Reading,
  pairs: Pair<PlanFacts>[],
  continuity: Continuity,
  lineLimit: number,
): Omit<ChangeFacts, 'commits'> {
  const written = reading.files.filter(isWritten);
  const counted = written.filter(({ path }) => reading.isCounted(path));
  const plans = pairs.flatMap(({ head, isTouched }) => (isTouched && hasTasks(head) ? [head] : []));
  const linesByFile = linesByPath(counted);
  return {
    counted: linesByFile,
    countedLines: sum(linesByFile.values(), (lines) => lines),
    planning: linesByPath(planningAmong(written, plans)),
    work: measureWork({ plans, continuity, files: counted, paths: workedPaths(reading, plans), limit: lineLimit }),
    archivedTasks: finishedInArchive(reading),
    isNew: (task) => !continuity.tasks.has(task),
    blitz: blitzMark(reading, pairs),
    repositoryHasPlans: repositoryHasPlans(reading, pairs),
    lost: lostPlans(pairs, continuity),
  };
}

/** Keeping plans and state up to date is not work on a task that happens to name them. */
function workedPaths({ files, selection }: Reading, plans: Plan[]): string[] {
  const records = new Set([...plans.map(({ path }) => path), ...selection.states]);
  return files.map(({ path }) => path).filter((path) => !records.has(path));
}

/** Plans, and the documents that specify their work. */
function planningAmong(files: ChangedFile[], plans: Plan[]): ChangedFile[] {
  const planPaths = new Set(plans.map(({ path }) => path));
  const planFolders = new Set(plans.map(({ path }) => folderOf(path)));
  const isSpec = (path: string): boolean =>
    (isMarkdown(path) && SPEC_FOLDER.test(path)) || (SPEC_NAME.test(path) && planFolders.has(folderOf(path)));
  return files.filter(({ path }) => planPaths.has(path) || isSpec(path));
}

/** In OpenSpec one change often finishes a plan's tasks and archives it. Those lines were planned all the same. */
function finishedInArchive(reading: Reading): number {
  const pairs = reading.background.archived.map((paths) => pairAt(paths, reading));
  const continuity = continuityOf(pairs);
  return pairs.flatMap(({ head }) => (head ? tasksOf(head) : [])).filter((task) => isFinishedByChange(task, continuity)).length;
}

/** The base's plans count too, so deleting the last one does not excuse a change from having one. */
const repositoryHasPlans = ({ library, background, atHead }: Reading, pairs: Pair[]): boolean =>
  pairs.some(({ head, base }) => hasTasks(head) || hasTasks(base)) ||
  background.samples.some((path) => library.mayHoldTasks(atHead(path)));

function blitzMark({ snapshot: { labels, branch }, files }: Reading, pairs: Pair[]): string | undefined {
  if (labels.some((label) => label.toLowerCase() === 'blitz')) return 'its label';
  if (/^blitz\//i.test(branch)) return 'its branch';
  if (pairs.some(({ head, isTouched }) => isTouched && head?.isBlitz)) return '`mode: blitz` in its plan';
  return files.some(({ path, status }) => status !== 'removed' && isBlitzState(path)) ? 'its state file' : undefined;
}

function lostPlans(pairs: Pair[], continuity: Continuity): LostPlan[] {
  const continued = new Set(continuity.tasks.values());
  return pairs.flatMap(({ head, base, paths }): LostPlan[] => {
    const isUnreadable = paths.head !== undefined && !head;
    if (!base || isUnreadable || hasTasks(head) || pathBeforeArchive(base.path)) return [];
    // Tasks that live on in another file, as after a split, are not lost.
    const unfinished = tasksOf(base).filter((task) => isUnfinished(task) && !continued.has(task)).length;
    if (unfinished === 0) return [];
    if (paths.head !== undefined) return [{ path: paths.head, unfinished, how: 'emptied' }];
    return [{ path: base.path, unfinished, how: paths.wasMoved ? 'moved' : 'deleted' }];
  });
}
