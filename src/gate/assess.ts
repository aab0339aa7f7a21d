// From parsed plans to findings: the rules at the head, held against the rules at the merge base.
import { continuityOf } from '../facts/continuity.js';
import type { CommitRun, Facts } from '../facts/facts.js';
import { planFacts, type Side } from '../facts/plan-facts.js';
import { RULES } from '../rules/index.js';
import { applyRules, type Judged, ratchet } from '../rules/ratchet.js';
import type { Settings } from '../settings/settings.js';
import { changeFacts } from './change.js';
import { problemAtHead } from './configuration.js';
import type { Parsed } from './pairs.js';
import type { Reading } from './reading.js';
import { sidesOf } from './sides.js';
import { stateFilesAtBase, stateFilesAtHead } from './state-files.js';

export interface Evidence extends Parsed {
  reading: Reading;
  configPath: string;
  commits: CommitRun[];
}

export interface Assessment {
  facts: Facts;
  findings: Judged[];
  /** The head, against which a fix is verified. */
  side: Side;
}

export function assess({ reading, pairs: parsed, unreadable, configPath, commits }: Evidence, settings: Settings): Assessment {
  const sides = sidesOf(reading, settings);
  const pairs = parsed.map((pair) => ({
    ...pair,
    head: pair.head && planFacts(pair.head, sides.head),
    base: pair.base && planFacts(pair.base, sides.base),
  }));
  const continuity = continuityOf(pairs);
  const plans = pairs.flatMap(({ head }) => head ?? []);
  const basePlans = pairs.flatMap(({ base }) => base ?? []);
  const newPlans = plans.filter((plan) => !continuity.plans.has(plan));

  const facts: Facts = {
    settings,
    plans,
    unreadable,
    stateFiles: stateFilesAtHead(plans, reading),
    configProblem: problemAtHead(configPath, reading),
    change: reading.snapshot.change && { ...changeFacts(reading, pairs, continuity, settings.limits.lines), commits },
  };
  const factsAtBase: Facts = {
    settings,
    plans: basePlans,
    unreadable: [],
    stateFiles: stateFilesAtBase(basePlans, newPlans, reading),
  };

  const earlierPaths = new Map([
    ...reading.files.map(({ path, previousPath }) => [path, previousPath] as const),
    ...[...continuity.plans].map(([head, base]) => [head.path, base.path] as const),
  ]);
  const raised = applyRules(facts);
  const raisedAtBase = applyRules(
    factsAtBase,
    RULES.filter(({ id }) => raised.some(({ rule }) => rule === id)),
  );
  const findings = ratchet(raised, raisedAtBase, continuity, (path) => earlierPaths.get(path) ?? path);
  return { facts, findings, side: sides.head };
}
