// The JSON report. Its names are a public interface.
import type { Status } from '../plans/model.js';
import type { FindingStatus } from '../rules/ratchet.js';
import type { FailOn, Severity } from '../settings/settings.js';

export type Verdict = 'pass' | 'fail' | 'waived';

export interface Finding {
  rule: string;
  severity: Severity;
  status: FindingStatus;
  path: string;
  line: number;
  actual?: number;
  limit?: number;
  /** Its figure at the merge base. */
  before?: number;
  message: string;
  help: string;
  story?: string;
  task?: string;
  /** Tells apart the findings of one rule on one story or task. */
  key?: string;
  /** The text of the line. */
  source?: string;
}

export interface TaskReport {
  id: string;
  title: string;
  line: number;
  status: Status;
  inputs: string[];
  outputs: string[];
  inputsFrom?: string;
  /** An estimate of what it reads first. */
  tokens: number;
  estimate?: number | 'large';
  /** Present if the change works on it. */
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
  /** A limit that is switched off is null. */
  limits: Record<string, { value: number | null; source: string }>;
  notes: string[];
}

export const isLive = ({ status }: Pick<Finding, 'status'>): boolean => status !== 'existing';

export const blocks = (finding: Pick<Finding, 'status' | 'severity'>, failOn: FailOn): boolean =>
  isLive(finding) &&
  failOn !== 'never' &&
  (finding.severity === 'error' || (finding.severity === 'warning' && failOn === 'warning'));

export function countsOf(findings: Finding[]): Pick<Report, 'errors' | 'warnings'> {
  const live = (severity: Severity): number =>
    findings.filter((finding) => isLive(finding) && finding.severity === severity).length;
  return { errors: live('error'), warnings: live('warning') };
}
