// The facts of the change itself: its lines, the tasks that it works on, and the plans that it takes away.
import { once, sum, unique } from '../base/collections.js';
import { folderOf } from '../base/paths.js';
import { blitzMarkOf, isArchived, isSpecDocument } from '../dialects/paths.js';
import { type Continuity, hasAdvanced, isFinishedByChange } from '../facts/continuity.js';
import type { ChangeFacts, LostPlan, PlanFacts, StoryFacts, TaskFacts } from '../facts/facts.js';
import { countedIn } from '../facts/new-files.js';
import type { Paths } from '../facts/outputs.js';
import { factsOfPlans, type PlanContext } from '../facts/plan-facts.js';
import { isWritten } from '../facts/runs.js';
import { measureWork } from '../facts/work.js';
import { allWorkOf, hasTasks, isCheck, isUnfinished, type Plan, tasksOf } from '../plans/model.js';
import { isPackageMarker } from '../repository/file-kinds.js';
import type { ChangedFile } from '../repository/source.js';
import { runOf } from './commits.js';
import type { Loaded } from './input.js';
import { awaits, type Pair } from './pairs.js';

const SPEC_NAME = /(^|\/)(spec|design|plan|proposal|requirements)\.md$/i;

/** The files that the change creates, and that count or would if a contract named them. */
export const createdFiles = ({ snapshot, mayCount }: Loaded): Set<string> =>
  new Set(snapshot.change?.files.flatMap(({ path, status }) => (status === 'added' && mayCount(path) ? [path] : [])));

/** New lines by counted file. What a contract of one of the plans names counts, whatever its folder is called. */
export function countedLines({ snapshot, countLines }: Loaded, plans: Plan[], paths: Paths): Map<string, number> {
  if (!snapshot.change) return new Map();
  const { head, resolver, isCounted } = paths;
  const outputs = plans.flatMap((plan) =>
    tasksOf(plan).flatMap((task) => task.declaredOutputs.map((typed) => resolver.resolve(typed, plan.path))),
  );
  const declared = new Set(
    unique(outputs).flatMap((output) => head.expand(output).filter(countedIn(output, !head.has(output), paths))),
  );
  return countLines((path) => declared.has(path) || isCounted(path));
}

export const hasNewLines = (counted: Map<string, number>): boolean => [...counted.values()].some((lines) => lines > 0);

interface ChangeSource {
  loaded: Loaded;
  context: PlanContext;
  pairs: Pair<PlanFacts>[];
  continuity: Continuity;
  /** The plans that the change leaves alone, and whose files it creates. */
  untouched: Plan[];
  counted: Map<string, number>;
  created: Set<string>;
}

export function changeFacts(source: ChangeSource): ChangeFacts {
  const { loaded, pairs, counted, created } = source;
  const touched = pairs.flatMap(({ head, isTouched }) => (isTouched && hasTasks(head) ? [head] : []));
  const answering = pairs.flatMap(({ head, isTouched }) =>
    hasTasks(head) && (isTouched || awaits(head, created, source.context.paths)) ? [head] : [],
  );
  const workAtHead = pairs.flatMap(({ head }) => (head ? allWorkOf(head) : []));
  const inHand = filesInHand(workAtHead, source.continuity);
  const awaiting = awaitingPlans(source, workAtHead, inHand);
  const continuity = withUnchanged(source.continuity, awaiting);
  const forLater = new Set(awaiting.flatMap(allWorkOf));
  const isRuledOut = (task: TaskFacts, path: string): boolean => forLater.has(task) && inHand.has(path);
  const planning = planningAmong(loaded.files.filter(isWritten), touched);
  return {
    counted,
    countedLines: sum(counted.values(), (lines) => lines),
    created: [...created].filter((path) => (counted.get(path) ?? 0) > 0 && !isPackageMarker(path, loaded.head.tree.sizeOf(path))),
    planning: new Map(planning.map(({ path, addedLines = 0 }) => [path, addedLines])),
    awaiting,
    work: measureWork({ plans: [...answering, ...awaiting], continuity, counted, created, isRuledOut }),
    createdAtBase: (story) => (continuity.stories.get(story) as StoryFacts | undefined)?.creates ?? [],
    isNew: (task) => !continuity.tasks.has(task),
    isFinished: (task) => isFinishedByChange(task, continuity),
    blitz: blitzMark(loaded, pairs),
    repositoryHasPlans: () => repositoryHasPlans(loaded, pairs),
    lost: lostPlans(pairs, source.continuity),
    run: once(() => runOf(loaded.files, loaded.base, loaded.head)),
    commits: loaded.commits,
  };
}

/** What the tasks that the change finishes or starts create. A plan for later that names such a file has not written it. */
const filesInHand = (work: TaskFacts[], continuity: Continuity): Set<string> =>
  new Set(work.flatMap((task) => (hasAdvanced(task, continuity) && !isCheck(task) ? task.creates : [])));

/** The untouched plans, and the tasks that the change deletes or cancels, with their plan or alone, and puts nothing in place of. */
function awaitingPlans(
  { context, pairs, continuity, untouched, created }: ChangeSource,
  work: TaskFacts[],
  inHand: Set<string>,
): PlanFacts[] {
  const continued = new Set([...continuity.tasks].flatMap(([now, before]) => (now.isCancelled ? [] : [before])));
  const named = new Set(work.flatMap(({ outputs, isCancelled }) => (isCancelled ? [] : outputs)));
  const unnamed = new Set([...created].filter((path) => !named.has(path)));
  const unclaimed = new Set([...created].filter((path) => !inHand.has(path)));
  const woken = untouched.filter((plan) => awaits(plan, unclaimed, context.paths));
  const deleted = pairs.flatMap(({ head, base }): Plan[] => {
    if (!base || (head && tasksOf(head).some((task) => !continuity.tasks.has(task)))) return [];
    const stories = base.stories.map((story) => ({
      ...story,
      tasks: story.tasks.filter((task) => !continued.has(task)),
      ownWork: story.ownWork && !continued.has(story.ownWork) ? story.ownWork : undefined,
    }));
    const left = { ...base, stories: stories.filter(({ tasks }) => tasks.length > 0) };
    return awaits(left, unnamed, context.paths) ? [left] : [];
  });
  return [...factsOfPlans([...woken, ...deleted], context, new Set(work.flatMap(({ creates }) => creates))).values()];
}

/** In these plans, each story and task continues itself. */
function withUnchanged({ tasks, stories, plans }: Continuity, unchanged: Plan[]): Continuity {
  const itself = <T>(item: T): [T, T] => [item, item];
  return {
    plans,
    stories: new Map([...stories, ...unchanged.flatMap((plan) => plan.stories).map(itself)]),
    tasks: new Map([...tasks, ...unchanged.flatMap(allWorkOf).map(itself)]),
  };
}

/** Plans, and the documents that specify their work. */
function planningAmong(files: ChangedFile[], plans: Plan[]): ChangedFile[] {
  const planPaths = new Set(plans.map(({ path }) => path));
  const planFolders = new Set(plans.map(({ path }) => folderOf(path)));
  const isSpec = (path: string): boolean => isSpecDocument(path) || (SPEC_NAME.test(path) && planFolders.has(folderOf(path)));
  return files.filter(({ path }) => planPaths.has(path) || isSpec(path));
}

/** The base's plans count too, so deleting the last one does not excuse a change from having one. */
const repositoryHasPlans = ({ head, selection }: Loaded, pairs: Pair[]): boolean =>
  pairs.some((pair) => hasTasks(pair.head) || hasTasks(pair.base)) || selection.untouched.some((path) => head.mayHoldTasks(path));

function blitzMark({ snapshot: { labels, branch }, files }: Loaded, pairs: Pair[]): string | undefined {
  if (labels.some((label) => label.toLowerCase() === 'blitz')) return 'its label';
  if (/^blitz\//i.test(branch)) return 'its branch';
  if (pairs.some(({ head, isTouched }) => isTouched && head?.isBlitz)) return '`mode: blitz` in its plan';
  return files.filter(isWritten).flatMap(({ path }) => blitzMarkOf(path) ?? [])[0];
}

function lostPlans(pairs: Pair[], continuity: Continuity): LostPlan[] {
  const continued = new Set(continuity.tasks.values());
  return pairs.flatMap(({ head, base, paths }): LostPlan[] => {
    const isUnreadable = paths.head !== undefined && !head;
    if (!base || isUnreadable || hasTasks(head) || isArchived(base.path)) return [];
    // Tasks that live on in another file, as after a split, are not lost.
    const unfinished = tasksOf(base).filter((task) => isUnfinished(task) && !continued.has(task)).length;
    if (unfinished === 0) return [];
    if (paths.head !== undefined) return [{ path: paths.head, unfinished, how: 'emptied' }];
    return [{ path: base.path, unfinished, how: paths.wasMoved ? 'moved' : 'deleted' }];
  });
}
