// Fixes for the findings that a change brings. One is offered only if the change, judged again with it, is no worse.
import { groupBy, obtain } from '../base/collections.js';
import { folderOf } from '../base/paths.js';
import { companionsOf } from '../dialects/paths.js';
import type { PlanFacts } from '../facts/facts.js';
import type { PlanContext } from '../facts/plan-facts.js';
import type { Edits } from '../facts/revision.js';
import { Draft } from '../plans/split/draft.js';
import { isMarkdown } from '../repository/file-kinds.js';
import { isLive, type Judged } from '../rules/ratchet.js';
import { type Fault, faultFinder } from './faults.js';
import { callsForSplit } from './limits.js';
import { Needs } from './needs.js';
import { fixPlan, type PlanFix } from './plan-fix.js';

// The change is judged once a round, however many plans have fixes.
const MOST_ROUNDS = 3;

interface FixContext {
  context: PlanContext;
  /** The findings of the same change with these edits made. */
  rejudge: (edits: Edits) => Judged[];
  withoutContracts?: boolean;
}

export function fixesFor(plans: PlanFacts[], findings: Judged[], { context, rejudge, withoutContracts }: FixContext): PlanFix[] {
  const live = findings.filter(isLive);
  const byPath = groupBy(withoutContracts ? live.filter(callsForSplit) : live, ({ path }) => path);
  const needs = plans.map((plan) => new Needs(plan, byPath.get(plan.path) ?? [])).filter(({ isEmpty }) => !isEmpty);
  const fix = fixer(context);
  const fixes = new Map(needs.map((each) => [each, fix(each)]));
  const faultsOf = faultFinder(findings, rejudge, context.settings.failOn);

  for (let round = 1; ; round++) {
    const offered = [...fixes].filter(([, { drafts }]) => drafts.size > 0);
    const faults = offered.length > 0 ? faultsOf(offered.map(([, offer]) => offer)) : [];
    const [first] = faults;
    if (!first) return [...fixes.values()].filter(({ drafts, refused }) => drafts.size + refused.size > 0);

    // If no fix can be blamed, or blaming has not helped, all are.
    const blamed = groupBy(round < MOST_ROUNDS ? faults.filter((fault) => fault.fix) : [], (fault) => fault.fix);
    for (const [each, offer] of offered) {
      const own = blamed.size > 0 ? (blamed.get(offer) ?? []) : [{ rule: first.rule }];
      for (const fault of own) withdraw(each, fault);
      if (own.length > 0) fixes.set(each, fix(each));
    }
  }
}

/** Takes out what brought the fault: a drafted contract, else a story's split, else all of the plan's fix. */
function withdraw(needs: Needs, { rule, contract, story }: Fault): void {
  const reason = `with it, the change would fail \`${rule}\`; divide the work by hand`;
  if (contract) {
    for (const task of contract.tasks) needs.contracts.delete(task);
  } else if (story) {
    needs.refuseStory(story, reason);
  } else {
    needs.refuseAll(reason);
  }
}

/** Fixes plans one by one, so that no two take the same name for a new file, and none edits a plan that another rewrites. */
function fixer(context: PlanContext): (needs: Needs) => PlanFix {
  const { revision } = context;
  const lines = new Map<string, string[]>();
  const reservers = new Map<string, Needs>();
  const edited = { plans: new Set<string>(), companions: new Set<string>() };

  function fix(needs: Needs): PlanFix {
    const { plan } = needs;
    const split = revision.parsing.readers.of(plan)?.split;
    if (typeof split !== 'function')
      for (const story of needs.stories.keys())
        needs.refuseStory(story, `plans of this kind are not rewritten${split ? `. To split it, ${split.advice(story)}` : ''}`);
    return fixPlan(needs, {
      context,
      splitter: typeof split === 'function' ? split : undefined,
      companions: companionsOf(plan.path, revision.tree).map((path) => ({
        path,
        lines: obtain(lines, path, () => Draft.of(revision.text(path) ?? '').lines),
      })),
      neighbours: revision.tree.filesIn(folderOf(plan.path), isMarkdown),
      reserve: (name) => obtain(reservers, name, () => needs) === needs,
    });
  }

  return (needs) => {
    const offer = fix(needs);
    const companions = offer.companions.map(({ path }) => path);
    if (edited.companions.has(needs.plan.path) || companions.some((path) => edited.plans.has(path))) {
      needs.refuseAll('it shares a file with a story that is fixed first; apply that fix, and this one is offered next');
      return fix(needs);
    }
    if (offer.drafts.size > 0) edited.plans.add(needs.plan.path);
    for (const path of companions) edited.companions.add(path);
    return offer;
  };
}
