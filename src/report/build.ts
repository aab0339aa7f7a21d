import { obtain } from '../base/collections.js';
import { byPath } from '../base/paths.js';
import { quote } from '../base/text.js';
import type { ChangeFacts, PlanFacts, StoryFacts, TaskFacts } from '../facts/facts.js';
import { callsForSplit, type PlanFix } from '../fixes/fixes.js';
import { LINE_END } from '../markdown/document.js';
import { hasTasks, isUnfinished } from '../plans/model.js';
import { windowShare } from '../rules/context-budget.js';
import type { Judged } from '../rules/ratchet.js';
import { LIMIT_NAMES, type Settings, WAIVER_LABEL } from '../settings/settings.js';
import { byPlace, bySeverity } from './order.js';
import {
  blocks,
  countsOf,
  type Finding,
  isLive,
  type PlanReport,
  type Report,
  type SplitReport,
  type TaskReport,
} from './report.js';

export interface Outcome {
  settings: Settings;
  labels: string[];
  /** Set if it fails whatever `fail-on` says. */
  isBroken?: boolean;
  unread?: string;
  findings?: Judged[];
  plans?: PlanFacts[];
  fixes?: PlanFix[];
  change?: ChangeFacts & { files: number };
  skipped?: Report['skipped'];
  notes?: string[];
  textAt?: (path: string) => string | undefined;
}

export function buildReport(outcome: Outcome): Report {
  const { settings, labels, unread, plans = [], fixes = [], change, skipped = [], notes = [] } = outcome;
  const findings = findingsOf(outcome);
  const fails = outcome.isBroken === true || findings.some((finding) => blocks(finding, settings.failOn));
  const limitOf = (value: number): number | null => (value === Infinity ? null : value);
  return {
    version: 1,
    verdict: !fails ? 'pass' : labels.some((label) => label.toLowerCase() === WAIVER_LABEL) ? 'waived' : 'fail',
    failOn: settings.failOn,
    strict: settings.strict,
    ...countsOf(findings),
    unread,
    change: change && { files: change.files, countedLines: change.countedLines },
    findings,
    plans: plans.filter(hasTasks).map((plan) => planReport(plan, outcome)),
    splits: fixes.flatMap(splitReports),
    skipped: [...skipped, ...plans.flatMap(({ path, skipped: reason }) => (reason ? [{ path, reason }] : []))].sort(byPath),
    limits: Object.fromEntries(
      LIMIT_NAMES.map((name) => [name, { value: limitOf(settings.limits[name]), source: settings.origins[name] ?? 'default' }]),
    ),
    notes,
  };
}

function findingsOf({ findings = [], fixes = [], textAt }: Outcome): Finding[] {
  const advice = new Map<StoryFacts | TaskFacts | undefined, string>(
    fixes.flatMap(({ plan, split, refused }) => [
      ...[...refused].map(([subject, reason]) => [subject, ` No split is offered: ${reason}.`] as const),
      ...(split?.outcomes ?? []).map(
        ({ target }) => [target.story, ` ${quote(splitCommand(plan.path), 400)} does that.`] as const,
      ),
    ]),
  );
  // Findings are in the order of their files here, so one file's lines at a time are enough.
  const lines = new Map<string, string[]>();
  const sourceOf = (path: string, line: number): string | undefined => {
    if (!lines.has(path)) lines.clear();
    const text = obtain(lines, path, () => textAt?.(path)?.split(LINE_END) ?? [])[line - 1];
    return text?.trim().slice(0, 200);
  };

  return findings
    .toSorted(byPlace)
    .map((finding): Finding => {
      const { rule, severity, status, path, line, actual, limit, before, message, story, task, key } = finding;
      const [instruction = '', ...rest] = finding.help.split(/(?<=\.)(?= )/);
      const help = [
        instruction,
        isLive(finding) && callsForSplit(finding) ? (advice.get(task) ?? advice.get(story) ?? '') : '',
        ...rest,
      ].join('');
      return {
        rule,
        severity,
        status,
        path,
        line,
        actual,
        limit,
        before,
        message,
        help,
        story: story?.title,
        task: task?.id,
        key,
        source: sourceOf(path, line),
      };
    })
    .sort(bySeverity);
}

/** People will paste it into a shell, so the path must stay one word there. */
export function splitCommand(path: string): string {
  const word = path.startsWith('-') ? `./${path}` : path;
  return `context-gate split ${/^[\w./@+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`} --write`;
}

function planReport({ path, dialect, epic, stateSource, stories }: PlanFacts, outcome: Outcome): PlanReport {
  return {
    path,
    dialect,
    epic,
    stateFrom: stateSource,
    stories: stories.map(({ title, line, criteria, creates, tasks }) => ({
      title,
      line,
      criteria: criteria.length,
      creates,
      contextShare: tasks
        .filter(isUnfinished)
        .reduce((most, task) => Math.max(most, windowShare(task, outcome.settings.limits)), 0),
      tasks: tasks.map((task) => taskReport(task, outcome)),
    })),
  };
}

function taskReport(task: TaskFacts, { change, settings }: Outcome): TaskReport {
  const { id, title, line, status, inputs, outputs, inputSource, tokens, estimate } = task;
  const load = change?.work.loads.get(task);
  const limit = settings.limits.lines;
  const work: TaskReport['work'] = load && {
    ...load,
    size: load.lines > limit ? 'large' : load.lines > limit / 2 ? 'medium' : 'small',
  };
  return { id, title, line, status, inputs, outputs, inputsFrom: inputSource, tokens, estimate: estimate?.size, work };
}

function splitReports({ plan, split }: PlanFix): SplitReport[] {
  return (split?.outcomes ?? []).map(({ target, parts }) => ({
    path: plan.path,
    line: target.story.line,
    story: target.story.title,
    parts: parts.map(({ path, story, ids }) => ({ title: story.title, path, tasks: ids, creates: story.creates })),
  }));
}
