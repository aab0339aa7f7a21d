// From what was loaded to findings: the rules at the head, held against the rules at the merge base. Nothing here waits.
import { type Continuity, continuityOf } from '../facts/continuity.js';
import type { CommitRun, Facts, PlanFacts } from '../facts/facts.js';
import type { Paths } from '../facts/outputs.js';
import { factsOfPlans, type PlanContext } from '../facts/plan-facts.js';
import { Resolver } from '../facts/resolver.js';
import type { Edits } from '../facts/revision.js';
import type { Plan } from '../plans/model.js';
import type { ChangedFile } from '../repository/source.js';
import { RULES } from '../rules/index.js';
import { applyRules, type Judged, ratchet } from '../rules/ratchet.js';
import type { Rule } from '../rules/rule.js';
import type { Settings } from '../settings/settings.js';
import { baselineOf, isOnlyMoved } from './baseline.js';
import { changeFacts, countedLines, createdFiles, hasNewLines } from './change.js';
import { problemAtHead } from './configuration.js';
import type { Loaded } from './input.js';
import { awaits, dependentPairs, type Pair, touchedPairs, unreadablePlans, untouchedPlansNaming } from './pairs.js';
import type { PlanPaths } from './selection.js';
import { stateFilesAtBase, stateFilesAtHead, withState } from './state-files.js';

export interface JudgeResult {
  facts: Facts;
  findings: Judged[];
  /** What a plan at the head is resolved against. */
  context: PlanContext;
  /** The plans in an archive that were passed over. */
  archived: string[];
  /** The same judgement once the commits are loaded, which matter only to the rules that asked for them. */
  withCommits: (commits: CommitRun[], asking: Rule[]) => JudgeResult;
}

/** `taken` has the new files of the plans that were judged in earlier batches. */
export function judge(loaded: Loaded, settings: Settings, taken?: Set<string>): JudgeResult {
  const { selection, head } = loaded;
  const context: PlanContext = { paths: pathsOf(loaded), settings, revision: head };
  const { paths } = context;

  const created = createdFiles(loaded);
  const touched = touchedPairs(selection.touched, loaded);
  const archived = touchedPairs(selection.archived, loaded);
  const dependent = dependentPairs(loaded);
  const isJudged = new Set(dependent.map((pair) => pair.paths.head));
  const untouched = untouchedPlansNaming(created, loaded).filter(
    (plan) => !isJudged.has(plan.path) && awaits(plan, created, paths),
  );
  const everyPlan = [...[...touched, ...archived, ...dependent].flatMap((pair) => pair.head ?? pair.base ?? []), ...untouched];
  const counted = countedLines(loaded, everyPlan, paths);

  // An archive is only a record, unless code arrives with it.
  const bringsCode = hasNewLines(counted);
  const changed = bringsCode ? [...touched, ...archived] : touched;
  const { pairs, continuity } = resolved([...changed, ...dependent], context, loaded, bringsCode, taken);
  const plans = pairs.flatMap((pair) => pair.head ?? []);
  const basePlans = pairs.flatMap((pair) => pair.base ?? []);
  const newPlans = plans.filter((plan) => !continuity.plans.has(plan));

  const facts: Facts = {
    settings,
    plans,
    unreadable: unreadablePlans(changed, head),
    stateFiles: stateFilesAtHead(plans, loaded),
    configProblem: problemAtHead(loaded),
    change: loaded.snapshot.change && changeFacts({ loaded, context, pairs, continuity, untouched, counted, created }),
  };
  const atBase: Facts = { settings, plans: basePlans, unreadable: [], stateFiles: stateFilesAtBase(basePlans, newPlans, loaded) };
  const resultOf = (known: Facts, findings: Judged[]): JudgeResult => ({
    facts: known,
    findings,
    context,
    archived: bringsCode ? [] : archived.flatMap((pair) => pair.paths.head ?? []),
    withCommits(commits, asking) {
      const fuller = { ...known, change: known.change && { ...known.change, commits } };
      const others = findings.filter(({ rule }) => !asking.some(({ id }) => id === rule));
      return resultOf(fuller, [...others, ...findingsOf(asking, fuller, atBase, continuity, loaded)]);
    },
  });
  return resultOf(facts, findingsOf(RULES, facts, atBase, continuity, loaded));
}

function findingsOf(rules: Rule[], facts: Facts, atBase: Facts, continuity: Continuity, loaded: Loaded): Judged[] {
  const raised = applyRules(facts, rules);
  const raisedAtBase = applyRules(
    atBase,
    rules.filter(({ id }) => raised.some(({ rule }) => rule === id)),
  );

  const earlierPaths = new Map([
    ...loaded.files.map(({ path, previousPath }) => [path, previousPath] as const),
    ...[...continuity.plans].map(([now, before]) => [now.path, before.path] as const),
  ]);
  const moved = new Set(facts.plans.filter((plan) => isOnlyMoved(plan, continuity)).map(({ path }) => path));
  return ratchet(raised, raisedAtBase, continuity, (path) => earlierPaths.get(path) ?? path).map((finding): Judged =>
    moved.has(finding.path) && !finding.measured ? { ...finding, status: 'existing' } : finding,
  );
}

/** Both sides resolved against their trees, and what at the head continues what at the base. */
function resolved(
  read: Pair[],
  context: PlanContext,
  loaded: Loaded,
  bringsCode: boolean,
  taken?: Set<string>,
): { pairs: Pair<PlanFacts>[]; continuity: Continuity } {
  function factsAt(side: 'head' | 'base', plans: (Plan | undefined)[]): (PlanFacts | undefined)[] {
    const revision = loaded[side];
    const all = factsOfPlans(
      plans.flatMap((plan) => plan ?? []),
      { ...context, revision },
      side === 'head' ? taken : undefined,
    );
    return plans.map((plan) => plan && withState(all.get(plan) as PlanFacts, revision));
  }
  const heads = factsAt(
    'head',
    read.map(({ head }) => head),
  );
  const against = (basePlans: (Plan | undefined)[]): ReturnType<typeof resolved> => {
    const bases = factsAt('base', basePlans);
    const pairs = read.map((pair, index) => ({ ...pair, head: heads[index], base: bases[index] }));
    return { pairs, continuity: continuityOf(pairs) };
  };

  const asWritten = against(read.map(({ base }) => base));
  const successors = new Map([...asWritten.continuity.tasks].map(([now, before]) => [before, now]));
  const baselines = asWritten.pairs.map((pair) => baselineOf(pair, asWritten.continuity, successors, bringsCode));
  return baselines.some(Boolean) ? against(baselines.map((plan, index) => plan ?? read[index]?.base)) : asWritten;
}

const pathsOf = ({ head, base, files, resolver, isCounted, mayCount }: Loaded): Paths => ({
  head: head.tree,
  base: base.tree,
  moved: new Set(files.filter(({ status }) => status === 'renamed').map(({ path }) => path)),
  isCounted,
  mayCount,
  resolver,
});

/** The same change, with these edits to its plans and their records made as part of it. */
export function withEdits(loaded: Loaded, edits: Edits): Loaded {
  const { selection, head, base, resolver } = loaded;
  const isRemoved = (path: string | undefined): boolean => path !== undefined && edits.has(path) && edits.get(path) === undefined;
  const added = [...edits.keys()].filter((path) => !head.tree.has(path) && !isRemoved(path));
  const kept = (plans: PlanPaths[]): PlanPaths[] =>
    plans.flatMap((paths) => (!isRemoved(paths.head) ? [paths] : paths.base === undefined ? [] : [{ base: paths.base }]));
  const newFiles = added.map((path): ChangedFile => ({ path, previousPath: path, status: 'added', addedLines: 0 }));
  const files = [...loaded.files.filter(({ path }) => !isRemoved(path)), ...newFiles];
  const edited = head.edited(edits);
  const keepsPaths = added.length === 0 && ![...edits.keys()].some(isRemoved);
  return {
    ...loaded,
    head: edited,
    files,
    resolver: keepsPaths ? resolver : Resolver.of(edited.tree, base.tree, files),
    selection: {
      ...selection,
      touched: [...kept(selection.touched), ...added.map((path) => ({ head: path }))],
      archived: kept(selection.archived),
    },
  };
}
