// The plans that are judged, each read at the head and at the merge base.
import { ContentError } from '../base/errors.js';
import { folded, nameOf } from '../base/paths.js';
import { isArchived, mayBeNote, reliedOnBy } from '../dialects/paths.js';
import type { PlanPair } from '../facts/continuity.js';
import type { UnreadablePlan } from '../facts/facts.js';
import type { Paths } from '../facts/outputs.js';
import { type Revision, statesServing } from '../facts/revision.js';
import { wholeWordsOfTask } from '../facts/wording.js';
import { allWorkOf, hasTasks, isCheck, isFinished, isUnfinished, type Plan, tasksOf } from '../plans/model.js';
import { expandBraces } from '../plans/text/path-shapes.js';
import type { Loaded } from './input.js';
import type { PlanPaths } from './selection.js';

/** After its folder, or in a code span that its folder follows. */
const FILE_NAME = /[/`]([^\s/`]{1,255})/g;
/** A name with choices in it, such as `{a,b}.ts`. */
const WITH_BRACES = /[/`]([^\s/`{]{0,255}\{[^{}\n]{1,200}\}[^\s`]{0,255})/g;
const END_OF_WORD = /[\p{L}\d](?![a-z\d])/gu;

export interface Pair<P extends Plan = Plan> extends PlanPair<P> {
  paths: PlanPaths;
  /** False for a plan that is judged only because a file that it relied on is gone. */
  isTouched: boolean;
}

/** A side is absent where there is no such file, or it cannot be read. */
export const pairAt = (paths: PlanPaths, { head, base }: Record<'head' | 'base', Revision>): PlanPair => ({
  head: paths.head === undefined ? undefined : head.readablePlan(paths.head),
  base: paths.base === undefined ? undefined : base.readablePlan(paths.base),
});

export function touchedPairs(plans: PlanPaths[], loaded: Loaded): Pair[] {
  return plans.map((paths) => {
    const { head, base } = pairAt(paths, loaded);
    return { head, base: base ?? originalOf(head, paths, loaded.base), paths, isTouched: true };
  });
}

/** The plan that a finished one is a copy of: one that has over half of its tasks, steps and all. Checks are alike in many. */
function originalOf(copy: Plan | undefined, { likes = [] }: PlanPaths, base: Revision): Plan | undefined {
  if (!hasTasks(copy) || likes.length === 0 || !isFinished(tasksOf(copy))) return undefined;
  const tasks = tasksOf(copy)
    .filter((task) => !isCheck(task))
    .map(wholeWordsOfTask);
  return likes
    .flatMap((path) => base.readablePlan(path) ?? [])
    .find((plan) => {
      const own = new Set(tasksOf(plan).map(wholeWordsOfTask));
      return tasks.filter((words) => own.has(words)).length * 2 > tasks.length;
    });
}

/** The untouched plans whose state, or stand-in for a contract, the change removes. */
export function dependentPairs(loaded: Loaded): Pair[] {
  const { selection, head, base } = loaded;
  const losesFile = (plan: Plan): boolean =>
    [...statesServing(plan, base), ...reliedOnBy(plan.path, base.tree)].some((each) => !head.tree.has(each));
  return selection.dependent
    .map((path): Pair => ({ ...pairAt({ head: path, base: path }, loaded), paths: { head: path, base: path }, isTouched: false }))
    .filter((pair) => hasTasks(pair.head) && losesFile(pair.head));
}

export function unreadablePlans(pairs: Pair[], head: Revision): UnreadablePlan[] {
  return pairs.flatMap(({ paths: { head: path }, base }) => {
    const error = path === undefined ? undefined : head.plan(path);
    if (path === undefined || !(error instanceof ContentError)) return [];
    const isKnownPlan = head.parsing.discovery.choiceOf(path) !== undefined || hasTasks(base);
    return [{ path, error, mayBeNote: !isKnownPlan && mayBeNote(path) }];
  });
}

/** The untouched plans whose text has the name of one of these files. No other is worth parsing. */
export function untouchedPlansNaming(files: Set<string>, { selection, head }: Loaded): Plan[] {
  if (files.size === 0) return [];
  const names = new Set([...files].map((path) => folded(nameOf(path))));
  const startsWithName = (word: string): boolean =>
    [...word.matchAll(END_OF_WORD)].some(({ index }) => names.has(word.slice(0, index + 1)));
  const mayName = (text = ''): boolean => {
    const spelled = folded(text)
      .replace(/\\(?=[\W_])/g, '')
      .replaceAll('\\', '/');
    for (const [, word = ''] of spelled.matchAll(FILE_NAME)) if (startsWithName(word)) return true;
    for (const [, word = ''] of spelled.matchAll(WITH_BRACES))
      if (expandBraces(word).map(nameOf).some(startsWithName)) return true;
    return false;
  };
  return selection.untouched
    .filter((path) => !isArchived(path) && mayName(head.text(path)))
    .flatMap((path) => head.readablePlan(path) ?? []);
}

/** Whether an unfinished task names one of these files with its folder. A bare name is too weak a sign to wake a plan for. */
export function awaits(plan: Plan, files: Set<string>, { resolver, isCounted }: Paths): boolean {
  const isAwaited = (typed: string, isDeclared: boolean): boolean => {
    const path = typed.includes('/') ? resolver.resolve(typed, plan.path) : '';
    return files.has(path) && (isDeclared || isCounted(path));
  };
  return allWorkOf(plan)
    .filter((task) => isUnfinished(task) && !isCheck(task))
    .some(
      ({ declaredOutputs, mentions }) =>
        declaredOutputs.some((path) => isAwaited(path, true)) ||
        mentions.some(({ path, role }) => role !== 'cited' && isAwaited(path, false)),
    );
}
