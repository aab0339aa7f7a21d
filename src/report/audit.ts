import { groupBy, unique } from '../base/collections.js';
import type { Limits } from '../settings/settings.js';
import { blocks, type Finding, type Report } from './report.js';

const SIZE_RULES = { tasks: 'story-tasks', files: 'story-files', lines: 'task-lines' } as const;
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

type FindingsUnder = (limits: Partial<Limits>) => Pick<Finding, 'rule' | 'severity' | 'status'>[];

export function replayOf(commit: string, subject: string, report: Report, findingsUnder?: FindingsUnder): Replay {
  const { verdict, failOn, findings, plans, unread } = report;
  const stories = plans.flatMap(({ path, stories: own }) => own.map((story) => ({ ...story, key: `${path}\0${story.title}` })));
  const limitsFor = (name: SizeName): number[] =>
    unique(FACTORS.map((factor) => roughly((report.limits[name]?.value ?? 1) * factor, factor === 1)));
  const isBlockedAt = (name: SizeName, limit: number): boolean =>
    plans.length > 0 &&
    (findingsUnder?.({ [name]: limit }) ?? []).some((finding) => finding.rule === SIZE_RULES[name] && blocks(finding, failOn));
  return {
    change: {
      commit,
      subject,
      verdict,
      unread,
      plans: plans.map(({ path }) => path),
      blockedBy: unique(findings.filter((each) => blocks(each, failOn)).map(({ rule }) => rule)),
    },
    sizes: {
      tasks: stories.map(({ key, tasks }) => [key, tasks.length]),
      files: stories.map(({ key, creates }) => [key, creates.length]),
      lines: stories.flatMap(({ key, tasks }) =>
        tasks.flatMap(({ id, work }): [string, number][] => (work ? [[`${commit}\0${key}\0${id}`, work.lines]] : [])),
      ),
    },
    blockedAt: bySize((name) => limitsFor(name).map((limit) => [limit, isBlockedAt(name, limit)])),
  };
}

const roughly = (value: number, isExact: boolean): number =>
  Math.max(1, isExact || value < 100 ? Math.round(value) : Math.round(value / 50) * 50);

export function auditOf(replays: Replay[], limits: Pick<Limits, SizeName>): Audit {
  const changes = replays.map(({ change }) => change);
  const byRule = [
    ...groupBy(
      changes.flatMap(({ blockedBy }) => blockedBy),
      (rule) => rule,
    ),
  ].sort(([, a], [, b]) => b.length - a.length);
  const largest = (name: SizeName): number[] =>
    [
      ...groupBy(
        replays.flatMap(({ sizes }) => sizes[name]),
        ([key]) => key,
      ).values(),
    ].map((seen) => seen.reduce((most, [, size]) => Math.max(most, size), 0));
  return {
    version: 1,
    changes,
    blocked: changes.filter(({ verdict }) => verdict === 'fail').length,
    blockedByRule: Object.fromEntries(byRule.map(([rule, hits]) => [rule, hits.length])),
    limits: bySize((name) => limits[name]),
    sizes: bySize((name) => largest(name).sort((a, b) => a - b)),
    otherLimits: bySize((name) =>
      [
        ...groupBy(
          replays.flatMap(({ blockedAt }) => blockedAt[name]),
          ([limit]) => limit,
        ),
      ].map(([limit, results]) => ({
        limit,
        blocked: results.filter(([, isBlocked]) => isBlocked).length,
      })),
    ),
  };
}
