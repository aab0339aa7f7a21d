// One try at splitting some stories of a plan: divide, cut, rewrite, read again, verify.
import { sum } from '../base/collections.js';
import { ContentError, orProblem } from '../base/errors.js';
import { dependenciesIn } from '../facts/dependencies.js';
import type { PlanFacts, StoryFacts, TaskFacts } from '../facts/facts.js';
import { Outputs } from '../facts/outputs.js';
import { planFacts, type Side } from '../facts/plan-facts.js';
import type { Span } from '../markdown/blocks.js';
import { tasksOf } from '../plans/model.js';
import { readPlan } from '../plans/read-plan.js';
import { namedInputsIn } from './contracts.js';
import { Draft, type Edit } from './draft.js';
import { type Cut, partsOf, type SizeLimits } from './parts.js';
import { divide, tasksNeeded } from './rewrites/divide.js';
import { type Sibling, siblingsOf } from './rewrites/files.js';
import { cutAndRenumber, isNumbered } from './rewrites/numbered.js';
import { cutWithHeadings } from './rewrites/sections.js';
import { continuedTitle } from './rewrites/titles.js';
import { verified } from './verify.js';

export interface Target {
  story: StoryFacts;
  /** Its tasks that are too large themselves. */
  divide: TaskFacts[];
}

export interface Outcome {
  target: Target;
  /** The stories that it becomes, as read back from the rewrite, with their tasks' ids before any renumbering. */
  parts: { path: string; story: StoryFacts; ids: string[] }[];
  /** The original lines that its rewrite touches. */
  span: Span;
}

export interface Attempt {
  draft: Draft;
  siblings: Sibling[];
  outcomes: Outcome[];
}

/** The targets for which there is no split, with the reasons. */
export type Refusals = Map<Target, string>;

export const UNVERIFIED = 'the rewritten plan would not read back with the same tasks within the limits';

/** The verified rewrite; or the targets that stand in its way, none if the culprit is not known. */
export function attempt(plan: PlanFacts, targets: Target[], side: Side, limits: SizeLimits): Attempt | Refusals {
  const refusals: Refusals = new Map();
  const reread = (path: string, text: string): PlanFacts | undefined => {
    const read = orProblem(() => readPlan(path, text));
    return read instanceof ContentError ? undefined : planFacts(read, side);
  };

  const original = Draft.of(plan.text);
  const divisions = divideTasks(plan, targets, side, limits, refusals);
  if (refusals.size > 0) return refusals;
  const divisionEdits = [...divisions.values()].flat();
  const divided = original.edited(divisionEdits);
  const middle = divisionEdits.length > 0 ? reread(plan.path, divided.text) : plan;
  const extra = sum(
    targets.flatMap((target) => target.divide),
    (task) => tasksNeeded(task, limits) - 1,
  );
  if (middle?.stories.length !== plan.stories.length || tasksOf(middle).length !== tasksOf(plan).length + extra) return refusals;

  const dependencies = dependenciesIn(middle);
  const position = new Map(plan.stories.map((story, index) => [story, index]));
  const cuts = new Map<Target, Cut>();
  for (const target of targets) {
    const story = middle.stories[position.get(target.story) ?? 0] ?? target.story;
    const parts = partsOf(story, middle, dependencies, limits);
    if (typeof parts === 'string') refusals.set(target, parts);
    else cuts.set(target, { story, parts });
  }
  if (refusals.size > 0) return refusals;

  const [only] = cuts.values();
  const asFiles = plan.splitForm === 'files' && only && only.parts.length > 1;
  const siblings = asFiles ? siblingsOf(plan.path, divided, only, (path) => side.ground.head.has(path)) : [];
  const cutEdits = asFiles ? new Map<Cut, Edit[]>() : editsFor(middle, [...cuts.values()], divided.lines);
  const draft = divided.edited([...new Set(cutEdits.values())].flat());
  const results = (asFiles ? siblings : [{ path: plan.path, text: draft.text }]).flatMap(
    ({ path, text }) => reread(path, text) ?? [],
  );

  const parts = verified(middle, [...cuts.values()], results, limits);
  if (!parts) return refusals;
  const origins = divided.origins();
  const outcomes = [...cuts].map(([target, cut]) => {
    const touched = [
      ...(divisions.get(target) ?? []).map(({ line }) => line),
      ...(cutEdits.get(cut) ?? []).map(({ line }) => origins[line - 1] ?? line),
    ];
    const span = {
      line: touched.reduce((a, b) => Math.min(a, b), Infinity),
      endLine: touched.reduce((a, b) => Math.max(a, b), 0),
    };
    const idsOf = (index: number): string[] => cut.parts[index]?.tasks.map(({ id }) => id) ?? [];
    return { target, span, parts: (parts.get(cut) ?? []).map((part, index) => ({ ...part, ids: idsOf(index) })) };
  });
  return { draft, siblings, outcomes };
}

function divideTasks(
  plan: PlanFacts,
  targets: Target[],
  side: Side,
  limits: SizeLimits,
  refusals: Refusals,
): Map<Target, Edit[]> {
  const divisions = new Map<Target, Edit[]>();
  if (targets.every((target) => target.divide.length === 0)) return divisions;
  const outputs = new Outputs(plan, side.ground);
  const ids = new Set(tasksOf(plan).map(({ id }) => id));
  const around = {
    lines: Draft.of(plan.text).lines,
    resolve: (typed: string) => outputs.resolve(typed),
    namedInputs: namedInputsIn(plan, side.ground),
    isIdTaken: (id: string) => ids.has(id),
  };
  for (const target of targets) {
    const results = target.divide.map((task) => divide(task, limits, around));
    const reason = results.find((result) => typeof result === 'string');
    if (reason !== undefined) refusals.set(target, reason);
    divisions.set(
      target,
      results.flatMap((result) => (typeof result === 'string' ? [] : result)),
    );
  }
  return divisions;
}

/** Renumbering runs through the plan, so the cuts that call for it share one list of edits. */
function editsFor(plan: PlanFacts, cuts: Cut[], lines: string[]): Map<Cut, Edit[]> {
  const numbered = new Set(cuts.filter(({ story }) => plan.splitForm === 'numbered' && isNumbered(story)));
  const shared = numbered.size > 0 ? cutAndRenumber(plan, [...numbered], lines) : [];
  const withHeadings = (cut: Cut): Edit[] =>
    cutWithHeadings(cut, ({ topic }, index) => continuedTitle(cut.story.title, index, topic), lines);
  return new Map(cuts.map((cut) => [cut, numbered.has(cut) ? shared : withHeadings(cut)]));
}
