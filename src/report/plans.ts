// The plans and splits of the report.
import type { Load, PlanFacts, TaskFacts, Work } from '../facts/facts.js';
import type { PlanFix } from '../fixes/plan-fix.js';
import { isUnfinished, shownStatus } from '../plans/model.js';
import { windowShare } from '../rules/context-budget.js';
import { budgetedLines, hasTestBudget, LIMIT_NAMES, type LimitName, type Limits, type Settings } from '../settings/settings.js';
import type { LimitsReport, PlanReport, SplitReport, TaskReport } from './report.js';

export const limitsReport = ({ limits, origins }: Settings, names: LimitName[] = LIMIT_NAMES): LimitsReport =>
  Object.fromEntries(
    names.map((name) => [name, { value: limits[name] === Infinity ? null : limits[name], source: origins[name] ?? 'default' }]),
  );

export function planReport(
  { path, dialect, epic, stateSource, stories, settings: own }: PlanFacts,
  settings: Settings,
  work?: Work,
): PlanReport {
  const overridden = LIMIT_NAMES.filter((name) => own.origins[name] !== settings.origins[name]);
  return {
    path,
    dialect,
    epic,
    stateFrom: stateSource,
    limits: overridden.length > 0 ? limitsReport(own, overridden) : undefined,
    stories: stories.map(({ title, line, criteria, creates, tasks }) => ({
      title,
      line,
      criteria: criteria.length,
      creates,
      contextShare: tasks.filter(isUnfinished).reduce((most, task) => Math.max(most, windowShare(task, own.limits)), 0),
      tasks: tasks.map((task) => taskReport(task, own.limits, work)),
    })),
  };
}

function taskReport(task: TaskFacts, limits: Limits, all: Work | undefined): TaskReport {
  const { id, kind, title, line, inputs, outputs, inputSource, tokens, estimate } = task;
  const status = shownStatus(task);
  const load = all?.loads.get(task);
  const work = load && { ...load, size: sizeOf(load, limits) };
  return { id, kind, title, line, status, inputs, outputs, inputsFrom: inputSource, tokens, estimate: estimate?.size, work };
}

function sizeOf(load: Load, limits: Limits): NonNullable<TaskReport['work']>['size'] {
  const share = Math.max(budgetedLines(load, hasTestBudget(limits)) / limits.lines, load.testLines / limits['test-lines']);
  return share > 1 ? 'large' : share > 0.5 ? 'medium' : 'small';
}

export function splitReports({ plan, splits }: PlanFix): SplitReport[] {
  return splits.map(({ story: { line, title }, parts }) => ({
    path: plan.path,
    line,
    story: title,
    parts: parts.map(({ path, story }) => ({
      title: story.title,
      path,
      tasks: story.tasks.map(({ id }) => id),
      creates: story.creates,
    })),
  }));
}
