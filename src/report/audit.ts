import { groupBy, unique } from '../base/collections.js';
import type { Commit } from '../repository/source.js';
import type { Limits } from '../settings/settings.js';
import { blocks, type Finding, type Report } from './report.js';

const SIZE_RULES = { tasks: 'story-tasks', files: 'story-files', lines: 'task-lines' } as const;
/** The other limits that are tried, as multiples of the one in force. */
const FACTORS = [2 / 3, 1, 4 / 3, 2, 3];

export type SizeName = keyof typeof SIZE_RULES;
export const SIZE_NAMES = Object.keys(SIZE_RULES) as SizeName[];

export interface AuditedChange {
  commit: string;
  subject: string;
  verdict: Report['verdict'];
  /** The rules that would have blocked it. */
  blockedBy: string[];
  plans: string[];
  /** Why it could not be judged. */
  unread?: string;
}

/** All that the audit keeps of one change. */
export interface Replay {
  change: AuditedChange;
  /** By story for tasks and files, by worked-on task for lines. */
  sizes: Record<SizeName, [key: string, size: number][]>;
  blockedAt: Record<SizeName, [limit: number, isBlocked: boolean][]>;
}

export interface Audit {
  version: 1;
  changes: AuditedChange[];
  blocked: number;
  blockedByRule: Record<string, number>;
  limits: Record<SizeName, number>;
  /** Each story once, at its largest. */
  sizes: Record<SizeName, number[]>;
  /** How many changes each size rule alone would block at other limits. */
  otherLimits: Record<SizeName, { limit: number; blocked: number }[]>;
}

const bySize = <T>(make: (name: SizeName) => T): Record<SizeName, T> => ({
  tasks: make('tasks'),
  files: make('files'),
  lines: make('lines'),
});

interface Outcome {
  report: Report;
  findingsUnder?: (limits: Partial<Limits>) => Pick<Finding, 'rule' | 'severity' | 'status'>[];
}

export function replayOf({ revision, subject }: Omit<Commit, 'files'>, outcome: Outcome, limits: Limits): Replay {
  const { verdict, failOn, findings, plans, unread } = outcome.report;
  const blockedBy = unique(findings.filter((finding) => blocks(finding, failOn)).map(({ rule }) => rule));
  return {
    change: { commit: revision, subject, verdict, blockedBy, plans: plans.map(({ path }) => path), unread },
    sizes: sizesIn(outcome.report, revision),
    blockedAt: bySize((name) => limitsAround(limits[name]).map((limit) => [limit, isBlockedAt(name, limit, outcome)])),
  };
}

function sizesIn({ plans }: Report, revision: string): Replay['sizes'] {
  const stories = plans.flatMap((plan) => plan.stories.map((story) => ({ ...story, key: `${plan.path}\0${story.title}` })));
  return {
    tasks: stories.map(({ key, tasks }) => [key, tasks.length]),
    files: stories.map(({ key, creates }) => [key, creates.length]),
    lines: stories.flatMap(({ key, tasks }) =>
      tasks.flatMap(({ line, work }): [string, number][] => (work ? [[`${revision}\0${key}\0${line}`, work.lines]] : [])),
    ),
  };
}

function limitsAround(limit: number): number[] {
  const rounded = (value: number): number => (value < 100 ? Math.round(value) : Math.round(value / 50) * 50);
  return unique(FACTORS.map((factor) => (factor === 1 ? limit : rounded(limit * factor))));
}

function isBlockedAt(name: SizeName, limit: number, { report, findingsUnder }: Outcome): boolean {
  if (!findingsUnder || report.plans.length === 0) return false;
  return findingsUnder({ [name]: limit }).some((finding) => finding.rule === SIZE_RULES[name] && blocks(finding, report.failOn));
}

export function auditOf(replays: Replay[], limits: Limits): Audit {
  const changes = replays.map(({ change }) => change);
  return {
    version: 1,
    changes,
    blocked: changes.filter(({ verdict }) => verdict === 'fail').length,
    blockedByRule: commonestFirst(changes.flatMap(({ blockedBy }) => blockedBy)),
    limits: bySize((name) => limits[name]),
    sizes: bySize((name) => largestOfEach(replays.flatMap(({ sizes }) => sizes[name]))),
    otherLimits: bySize((name) => blockedAtEach(replays.flatMap(({ blockedAt }) => blockedAt[name]))),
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

function blockedAtEach(trials: Replay['blockedAt'][SizeName]): Audit['otherLimits'][SizeName] {
  const byLimit = groupBy(trials, ([limit]) => limit);
  return [...byLimit].map(([limit, own]) => ({ limit, blocked: own.filter(([, isBlocked]) => isBlocked).length }));
}
