import { folderOf } from '../base/paths.js';
import type { Continuity, PlanPair } from '../facts/continuity.js';
import type { ChangeFacts, LostPlan, PlanFacts } from '../facts/facts.js';
import { measureWork } from '../facts/work.js';
import { isBlitzState, pathBeforeArchive } from '../plans/locations.js';
import { isUnfinished, tasksOf } from '../plans/model.js';
import { isMarkdown } from '../repository/file-kinds.js';
import type { ChangedFile } from '../repository/source.js';
import type { Reading } from './reading.js';
import type { ParsedPair } from './sides.js';

const SPEC_FOLDER = /(^|\/)(\.?specs?|openspec|\.spec-workflow|\.specify|\.hseos-output|\.hseos\/data\/runs)\//;

export type JudgedPair = Pick<ParsedPair, 'paths' | 'isTouched'> & PlanPair<PlanFacts>;

const linesByPath = (files: ChangedFile[]): Map<string, number> =>
  new Map(files.map(({ path, addedLines = 0 }) => [path, addedLines]));

export function changeFacts(
  reading: Reading,
  pairs: JudgedPair[],
  continuity: Continuity,
  lineLimit: number,
): Omit<ChangeFacts, 'commits'> {
  const { library, atHead, isCounted } = reading;
  const present = reading.files.filter(({ status }) => status !== 'removed');
  const counted = present.filter(
    ({ path, addedLines, status }) => isCounted(path) && !(status === 'renamed' && addedLines === 0),
  );
  const plans = pairs.flatMap(({ head, isTouched }) => (head && isTouched && head.stories.length > 0 ? [head] : []));
  const planPaths = new Set(plans.map(({ path }) => path));
  const planFolders = new Set(plans.map(({ path }) => folderOf(path)));
  const isPlanning = (path: string): boolean =>
    planPaths.has(path) ||
    (isMarkdown(path) &&
      (SPEC_FOLDER.test(path) ||
        (planFolders.has(folderOf(path)) && /(^|\/)(spec|design|plan|proposal|requirements)\.md$/i.test(path))));

  return {
    counted: linesByPath(counted),
    planning: linesByPath(present.filter(({ path }) => isPlanning(path))),
    work: measureWork({ plans, continuity, files: counted, limit: lineLimit }),
    isNew: (task) => !continuity.tasks.has(task),
    blitz: blitzMark(reading, pairs),
    repositoryHasPlans:
      plans.length > 0 || reading.samples.some((path) => library.readablePlan(atHead(path))?.stories.length !== 0),
    lost: lostPlans(pairs, continuity),
  };
}

function blitzMark({ snapshot: { labels, branch }, files }: Reading, pairs: JudgedPair[]): string | undefined {
  if (labels.some((label) => label.toLowerCase() === 'blitz')) return 'its label';
  if (/^blitz\//i.test(branch)) return 'its branch';
  if (pairs.some(({ head, isTouched }) => isTouched && head?.isBlitz)) return '`mode: blitz` in its plan';
  return files.some(({ path, status }) => status !== 'removed' && isBlitzState(path)) ? 'its state file' : undefined;
}

function lostPlans(pairs: JudgedPair[], continuity: Continuity): LostPlan[] {
  const continued = new Set(continuity.tasks.values());
  return pairs.flatMap(({ head, base, paths }): LostPlan[] => {
    const isUnreadable = paths.head !== undefined && !head;
    if (!base || isUnreadable || head?.stories.length || pathBeforeArchive(base.path)) return [];
    // Tasks that live on in another file, as after a split, are not lost.
    const unfinished = tasksOf(base).filter((task) => isUnfinished(task) && !continued.has(task)).length;
    const how = head ? 'emptied' : paths.wasMoved ? 'moved' : 'deleted';
    return unfinished > 0 ? [{ path: head?.path ?? base.path, unfinished, how }] : [];
  });
}
