// The JSON report. Its names are a public interface.
import { byLine } from '../base/collections.js';
import { byPath } from '../base/paths.js';
import type { Status, TaskKind } from '../plans/model.js';
import { type FindingStatus, isLive } from '../rules/ratchet.js';
import type { Example, Remedy, Setting } from '../rules/rule.js';
import { type FailOn, isGrave, type LimitName, mildnessOf, type Severity } from '../settings/settings.js';

export type Verdict = 'pass' | 'fail' | 'waived';

export interface Finding {
  rule: string;
  severity: Severity;
  status: FindingStatus;
  path: string;
  line: number;
  /** The last line of its task or story. */
  endLine?: number;
  /** The first line up to `endLine` that the change adds, if that is not `line` itself. */
  changedLine?: number;
  /** Which of its rule's causes it is, if there are several. */
  cause?: string;
  actual?: number;
  limit?: number;
  /** The setting that `limit` comes from, and where that was set. */
  limitName?: LimitName;
  limitSource?: string;
  /** Its figure at the merge base. */
  before?: number;
  message: string;
  /** The whole fix in words. The fields from `advice` on are its parts. */
  help: string;
  story?: string;
  storyLine?: number;
  task?: string;
  /** Tells apart the findings of one rule on one story or task. */
  key?: string;
  /** The text of the line. */
  source?: string;
  /** It is about work already written. */
  written?: true;
  clearedBy: Remedy;
  /** What to do by hand. */
  advice: string;
  example?: Example;
  /** The command that clears it, if a fix is offered. */
  command?: string;
  /** Why a story or task that is too large is offered no split. */
  noSplit?: string;
  /** A key of the configuration that clears it if the gate has mistaken a file. */
  setting?: Setting;
  /** If it blocks: the label that waives it, and whether it is waived. */
  waiver?: string;
  waived?: true;
}

/** By name. A limit that is switched off, or unset, is null. */
export type LimitsReport = Partial<Record<LimitName, { value: number | null; source: string }>>;

export interface TaskReport {
  id: string;
  kind: TaskKind;
  title: string;
  line: number;
  status: Status | 'cancelled';
  inputs: string[];
  outputs: string[];
  inputsFrom?: string;
  /** An estimate of what it reads first. */
  tokens: number;
  estimate?: number | 'large';
  /** Present if some of the change's new lines can only be its own. */
  work?: { lines: number; testLines: number; size: 'small' | 'medium' | 'large' };
}

export interface StoryReport {
  title: string;
  line: number;
  criteria: number;
  creates: string[];
  /** Percent of the window that its largest unfinished task reads. */
  contextShare: number;
  tasks: TaskReport[];
}

export interface PlanReport {
  path: string;
  dialect: string;
  epic?: string;
  stateFrom?: string;
  /** Those that an override sets for it. */
  limits?: LimitsReport;
  stories: StoryReport[];
}

export interface SplitReport {
  path: string;
  line: number;
  story: string;
  parts: { title: string; path: string; tasks: string[]; creates: string[] }[];
}

export interface Report {
  version: 1;
  verdict: Verdict;
  /** If the verdict is `waived`: the labels that did it, or the branch that is promoted. */
  waivedBy?: { labels?: string[]; promotion?: string };
  failOn: FailOn;
  strict: boolean;
  /** Of the findings that are new or worse. */
  errors: number;
  warnings: number;
  /** What could not be read. Nothing was judged then. */
  unread?: string;
  change?: { files: number; countedLines: number };
  findings: Finding[];
  plans: PlanReport[];
  splits: SplitReport[];
  skipped: { path: string; reason: string }[];
  limits: LimitsReport;
  notes: string[];
}

export const blocks = (finding: Pick<Finding, 'status' | 'severity'>, failOn: FailOn): boolean =>
  isLive(finding) && failOn !== 'never' && isGrave(finding.severity, failOn);

export function countsOf(findings: Finding[]): Pick<Report, 'errors' | 'warnings'> {
  const live = (severity: Severity): number =>
    findings.filter((finding) => isLive(finding) && finding.severity === severity).length;
  return { errors: live('error'), warnings: live('warning') };
}

type Order<K extends keyof Finding> = (a: Pick<Finding, K>, b: Pick<Finding, K>) => number;

export const byPlace: Order<'path' | 'line'> = (a, b) => byPath(a, b) || byLine(a, b);

export const bySeverity: Order<'severity'> = (a, b) => mildnessOf(a.severity) - mildnessOf(b.severity);

/** The tasks that count against a story's limit. */
export const countedTasks = ({ tasks }: StoryReport): number => tasks.filter(({ kind }) => kind === 'task').length;

/** The limit that holds for a plan, unless it is off. */
export const limitOf = ({ limits }: Report, plan: PlanReport | undefined, name: LimitName): number | undefined =>
  (plan?.limits?.[name] ?? limits[name])?.value ?? undefined;
