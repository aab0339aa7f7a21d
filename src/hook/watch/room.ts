// How much more a change can take before the hook could have anything new to say of it.
import { minOf, unique } from '../../base/collections.js';
import { foldersAbove } from '../../base/paths.js';
import type { Facts } from '../../facts/facts.js';
import { least, mostLinesUnread } from '../../load/load.js';
import { isUnfinished, type Plan, tasksOf } from '../../plans/model.js';
import type { Finding } from '../../report/report.js';
import { isPackageMarker } from '../../repository/file-kinds.js';
import { isGlob } from '../../repository/globs.js';
import type { ChangedFile } from '../../repository/source.js';
import type { Limits, Settings } from '../../settings/settings.js';
import type { ProjectJudgement } from './judge.js';
import { type Filling, NEARLY_FULL } from './progress.js';
import type { Room } from './project.js';

const LINE_LIMITS = ['lines', 'test-lines', 'blitz-lines', 'unplanned-lines'] as const;
/** Each that is tried costs a judgement. */
const SHARES_TRIED = [1, 1 / 2, 1 / 8];

/** `untold` are the tasks of which the agent has yet to hear that they are nearly full. */
export function roomIn(judgement: ProjectJudgement, untold: Filling[]): Room | undefined {
  const { facts, files, wasRead } = judgement;
  if (!facts?.change) return undefined;
  const { settings, plans, change } = facts;

  // Past this total the gate reads more plans. And the first line of all makes a change one that writes code.
  const beforeMorePlans = mostLinesUnread(settings, NEARLY_FULL) - change.countedLines;
  const ceilings = [
    change.countedLines === 0 && files.length > 0 ? 0 : mostLinesUnread(settings, 1 / 2),
    beforeMorePlans < 0 ? Infinity : beforeMorePlans,
    minOf(untold, ({ spare }) => spare),
  ];
  const tried = SHARES_TRIED.map((share) => Math.floor(Math.min(...ceilings) * share));

  const judged = [...plans, ...change.awaiting];
  const isBlitz = change.blitz !== undefined;
  // A package's marker counts as a file once it is large enough, and a rename counts as a write once it has an edit.
  const isSensitive = ({ path, status, addedLines }: ChangedFile): boolean =>
    wasRead?.(path) !== false ||
    (isBlitz && change.planning.has(path)) ||
    (status === 'added' && isPackageMarker(path, 0)) ||
    (status === 'renamed' && addedLines === 0);
  return {
    lines: tried.find((lines) => lines > 0 && bears(lines, judgement, settings)) ?? -1,
    bytes: Math.min(bytesIn(facts), Number.MAX_SAFE_INTEGER),
    sensitive: files.filter(isSensitive).map(({ path }) => path),
    // A new file counts for a story, or may be named by a plan that was not parsed.
    newFiles: beforeMorePlans < 0 ? 0 : judged.length > 0 ? least(settings, 'files') : Number.MAX_SAFE_INTEGER,
    takesOthers: !isBlitz && settings.plans.include.length === 0,
    names: unique(judged.flatMap(pathsIn).map(lastNameIn)),
    planFolders: unique(judged.flatMap(({ path }) => foldersAbove(path).filter((folder, depth) => folder !== '' || depth === 0))),
  };
}

/** As they are typed. */
const pathsIn = (plan: Plan): string[] => [
  ...plan.documents,
  ...plan.stories.flatMap(({ files }) => files.map(({ path }) => path)),
  ...tasksOf(plan).flatMap(({ inputs, declaredOutputs, mentions, standIn }) => [
    ...inputs,
    ...declaredOutputs,
    ...mentions.map(({ path }) => path),
    ...(standIn?.files ?? []),
  ]),
];

/** Wherever a typed path leads, the files that it stands for have this name in their own paths. Empty if there is no such name. */
function lastNameIn(typed: string): string {
  const names = typed.split('/').filter((name) => name !== '');
  const wild = isGlob(typed) ? names.findIndex((name) => /[*?{]/.test(name)) : names.length;
  return names[wild - 1]?.replace(/^\.\.?$/, '') ?? '';
}

/** More lines, wherever they go, break a limit only if a limit that is lower by as many is broken now. So the rules are asked. */
function bears(lines: number, { report, findingsUnder }: ProjectJudgement, settings: Settings): boolean {
  const lowered = <Some extends Partial<Limits>>(limits: Some): Some => ({
    ...limits,
    ...Object.fromEntries(LINE_LIMITS.flatMap((name) => (name in limits ? [[name, Number(limits[name]) - lines]] : []))),
  });
  const pathOverrides = settings.pathOverrides.map((override) => ({ ...override, limits: lowered(override.limits) }));
  const stricter = { ...settings, limits: lowered(settings.limits), pathOverrides };
  if ([stricter, ...pathOverrides].some(({ limits }) => LINE_LIMITS.some((name) => Number(limits[name]) < 1))) return false;

  const placeOf = ({ rule, severity, key, path, line }: Pick<Finding, 'rule' | 'severity' | 'key' | 'path' | 'line'>): string =>
    [rule, severity, key, path, line].join(' ');
  const known = new Set(report.findings.map(placeOf));
  return findingsUnder?.(stricter).every((finding) => !finding.measured || known.has(placeOf(finding))) ?? false;
}

/** A file that grows may be one that a task is to read first. */
const bytesIn = ({ plans }: Facts): number =>
  minOf(plans, (plan) => {
    const { limits } = plan.settings;
    const ceilings = [limits['context-warn'], limits['context-fail']].map((share) => (limits['context-window'] * share) / 100);
    return minOf(tasksOf(plan).filter(isUnfinished), ({ tokens }) =>
      minOf(ceilings, (ceiling) => (ceiling >= tokens ? (ceiling - tokens - 1) * limits['bytes-per-token'] : Infinity)),
    );
  });
