// What the gate would have said of past changes. The names in `Audit` are a public interface.
import { groupBy, unique } from '../base/collections.js';
import { SIZE_RULES } from '../fixes/limits.js';
import type { Commit } from '../repository/source.js';
import { planUnreadable } from '../rules/plan-unreadable.js';
import { budgetedLines, type Limits } from '../settings/settings.js';
import { countedTasks, limitOf, type Report } from './report.js';
import { type Blocker, blockersIn, bySize, climb, rungAt, type SizeName, type Trial } from './trials.js';

/** The other limits that are tried, as multiples of the one in force. */
const FACTORS = [2 / 3, 1, 4 / 3, 2, 3];

export interface AuditedChange {
  commit: string;
  subject: string;
  verdict: Report['verdict'];
  /** The rules that would have blocked it. */
  blockedBy: string[];
  /** If it is blocked: whether a plan edit would have cleared all that blocks it. */
  clearedByPlanEdit?: boolean;
  plans: string[];
  /** Why it could not be judged. */
  unread?: string;
}

/** All that the audit keeps of one change. */
export interface Replay {
  change: AuditedChange;
  /** By story for tasks and files, by task for lines. */
  sizes: Record<SizeName, [key: string, size: number][]>;
  /** What blocks it at each of the other limits. */
  ladder: Blocker[][];
}

export interface Audit {
  version: 1;
  changes: AuditedChange[];
  blocked: number;
  unread: number;
  /** Of the changes that touched a plan. */
  withPlans: { changes: number; blocked: number; clearedByPlanEdit: number };
  blockedByRule: Record<string, number>;
  limits: Record<SizeName, number>;
  /** Each story once, at its largest. */
  sizes: Record<SizeName, number[]>;
  /** How many changes each size rule alone would block at other limits. */
  otherLimits: Record<SizeName, { limit: number; blocked: number }[]>;
}

export const isBlocked = ({ verdict, unread }: Pick<Report, 'verdict' | 'unread'>): boolean =>
  verdict === 'fail' && unread === undefined;

/** A plan that cannot be read is not among `plans`. */
export const touchesPlan = ({ plans, blockedBy }: AuditedChange): boolean =>
  plans.length > 0 || blockedBy.includes(planUnreadable.id);

export function auditedChange({ revision, subject }: Omit<Commit, 'files'>, report: Report): AuditedChange {
  const { verdict, plans, unread } = report;
  const blockers = blockersIn(report);
  return {
    commit: revision,
    subject,
    verdict,
    blockedBy: unique(blockers.map(({ rule }) => rule)),
    clearedByPlanEdit: isBlocked(report) ? blockers.every(({ clearedBy }) => clearedBy === 'plan') : undefined,
    plans: plans.map(({ path }) => path),
    unread,
  };
}

export function replayOf(change: AuditedChange, report: Report, limits: Limits, trial: Trial): Replay {
  const rungs = FACTORS.map((factor) => rungAt(limits, factor));
  const isTried = report.plans.length > 0 && report.verdict !== 'waived';
  const ladder = isTried ? climb(rungs, (rung, index) => (FACTORS[index] === 1 ? blockersIn(report) : trial(rung))) : [];
  return { change, sizes: sizesIn(report, change.commit), ladder };
}

function sizesIn(report: Report, revision: string): Replay['sizes'] {
  const stories = report.plans.flatMap((plan) =>
    plan.stories.map((story) => ({ plan, story, key: `${plan.path}\0${story.title}` })),
  );
  return {
    tasks: stories.map(({ key, story }) => [key, countedTasks(story)]),
    files: stories.map(({ key, story }) => [key, story.creates.length]),
    lines: stories.flatMap(({ key, plan, story }) => {
      const areTestsApart = limitOf(report, plan, 'test-lines') !== undefined;
      return story.tasks.flatMap(({ line, work }): [string, number][] =>
        work ? [[`${revision}\0${key}\0${line}`, budgetedLines(work, areTestsApart)]] : [],
      );
    }),
  };
}

export function auditOf(replays: Replay[], limits: Limits): Audit {
  const changes = replays.map(({ change }) => change);
  const withPlans = changes.filter(touchesPlan);
  return {
    version: 1,
    changes,
    blocked: changes.filter(isBlocked).length,
    unread: changes.filter(({ unread }) => unread !== undefined).length,
    withPlans: {
      changes: withPlans.length,
      blocked: withPlans.filter(isBlocked).length,
      clearedByPlanEdit: withPlans.filter(({ clearedByPlanEdit }) => clearedByPlanEdit).length,
    },
    blockedByRule: commonestFirst(changes.flatMap(({ blockedBy }) => blockedBy)),
    limits: bySize((name) => limits[name]),
    sizes: bySize((name) => largestOfEach(replays.flatMap(({ sizes }) => sizes[name]))),
    otherLimits: bySize((name) => blockedAtEach(name, replays, limits)),
  };
}

function commonestFirst(rules: string[]): Record<string, number> {
  const tallies = [...groupBy(rules, (rule) => rule)].map(([rule, hits]) => [rule, hits.length] as const);
  return Object.fromEntries(tallies.sort(([, a], [, b]) => b - a));
}

function largestOfEach(sizes: Replay['sizes'][SizeName]): number[] {
  const largest = new Map<string, number>();
  for (const [key, size] of sizes) largest.set(key, Math.max(size, largest.get(key) ?? 0));
  return [...largest.values()].sort((a, b) => a - b);
}

function blockedAtEach(name: SizeName, replays: Replay[], limits: Limits): Audit['otherLimits'][SizeName] {
  const byLimit = new Map(FACTORS.map((factor, index) => [rungAt(limits, factor)[name], index]));
  return [...byLimit].map(([limit, index]) => ({
    limit,
    blocked: replays.filter(({ ladder }) => ladder[index]?.some(({ rule }) => rule === SIZE_RULES[name].id)).length,
  }));
}
