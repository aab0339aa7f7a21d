import { groupBy, type NonEmpty, unique } from '../../base/collections.js';
import { count, figure, quote } from '../../base/text.js';
import { nameOfTask } from '../../plans/model.js';
import type { Report, TaskReport } from '../../report/report.js';
import { isLive } from '../../rules/ratchet.js';
import { stateFile } from '../../rules/state-file.js';
import { definitionOf, LIMIT_NAMES } from '../../settings/settings.js';
import { sourceName } from '../entries.js';
import { scopeLine } from '../verdict.js';
import { fitted, folded, leftOut, linked, type Linker, paragraphs, table, type View } from './elements.js';
import { findingSections, verdictSection } from './findings.js';
import { findingList } from './steps.js';
import { figureColumns, type StoryRow, storyRows } from './stories.js';

// Over 1 MiB, GitHub drops the whole summary.
const MAX_BYTES = 1_000_000;

export function renderSummary(view: View): string {
  return `${fitted(
    (most) => summary(view, most),
    (text) => Buffer.byteLength(text) <= MAX_BYTES,
    1000,
  )}\n`;
}

function summary(view: View, most: number): string {
  const { report, link } = view;
  if (report.unread !== undefined) return verdictSection(view);
  const plans = [...groupBy(storyRows(report), ({ plan }) => plan).values()];
  const existing = report.findings.filter((finding) => !isLive(finding));
  const skipped = report.skipped.slice(0, most).map(({ path, reason }) => `- ${quote(path, 300)}: ${reason}`);
  return paragraphs(
    verdictSection(view),
    findingSections(view, most),
    '#### What was looked at',
    scopeLine(report),
    ...plans.slice(0, most).map((rows) => planTable(rows, view, most)),
    leftOut(report.plans.length, most),
    report.plans.length > 0 &&
      `Lines and context are those of a story's largest task. Context is the share of the window that its inputs fill; tokens are an estimate, at ${report.limits['bytes-per-token']?.value ?? ''} bytes each.`,
    workTable(report, link, most),
    folded(`${count(existing.length, 'finding')} from before this change, not blocking`, findingList(existing, view, most)),
    folded(
      `${count(report.skipped.length, 'file')} skipped`,
      paragraphs(skipped.join('\n'), leftOut(report.skipped.length, most)),
    ),
    limits(report),
  );
}

function planTable(rows: NonEmpty<StoryRow>, { report, link }: View, most: number): string {
  const [{ plan }] = rows;
  const { path, dialect, stateFrom } = plan;
  const { headings, cellsOf } = figureColumns(rows, report);
  const row = (each: StoryRow): string[] => {
    const { title, line, tasks, contextShare } = each.story;
    return [linked(quote(title, 70), path, line, link), inputSources(tasks), ...cellsOf(each), `${contextShare}%`];
  };
  // The state of a plan that is only measured is never read, so only a finding says that there is none.
  const lacksState = (): boolean => report.findings.some((finding) => finding.rule === stateFile.id && finding.path === path);
  const state = stateFrom !== undefined ? `; state from ${named(stateFrom)}` : lacksState() ? '; **no state**' : '';
  const overridden = Object.entries(plan.limits ?? {}).map(
    ([name, { value, source }]) => `\`${name}\` is ${valueOf(value)} here, set by ${sourceName(source)}.`,
  );
  return paragraphs(
    [`**${quote(path, 300)}** (${dialect}${state})`, ...overridden].join('\n'),
    table(['Story', 'Inputs from', ...headings, 'Context'], rows.slice(0, most).map(row), headings.length + 1),
    leftOut(rows.length, most),
  );
}

/** A path or a key is code; the name of a stand-in is plain words. */
const named = (source: string): string => (/^[a-z' ]+$/i.test(source) ? source : quote(source, 300));

const valueOf = (limit: number | null): string => (limit === null ? 'not set' : figure(limit));

function inputSources(tasks: TaskReport[]): string {
  const missing = tasks.filter(
    ({ inputsFrom, status }) => inputsFrom === undefined && status !== 'done' && status !== 'cancelled',
  ).length;
  const sources = unique(tasks.flatMap(({ inputsFrom }) => inputsFrom ?? [])).map(named);
  return [...sources, ...(missing > 0 ? [`**${missing} without**`] : [])].join(', ') || '–';
}

function workTable({ plans }: Report, link: Linker, most: number): string {
  const worked = plans.flatMap(({ path, stories }) =>
    stories.flatMap(({ tasks }) => tasks.flatMap((task) => (task.work ? [{ path, task, ...task.work }] : []))),
  );
  const rows = worked
    .slice(0, most)
    .map(({ path, task, lines, testLines, size }) => [
      linked(quote(`${nameOfTask(task)}: ${task.title}`, 70), path, task.line, link),
      figure(lines),
      size,
      lines > 0 ? `${Math.round((100 * testLines) / lines)}%` : '–',
    ]);
  return folded(
    `${count(worked.length, 'task')} with new lines of ${worked.length === 1 ? 'its' : 'their'} own`,
    paragraphs(rows.length > 0 && table(['Task', 'New lines', 'Size', 'Tests'], rows, 3), leftOut(worked.length, most)),
  );
}

/** The three size limits and all that are not at their default, then the others in a line. */
function limits({ limits: values, strict, failOn }: Report): string {
  const all = LIMIT_NAMES.map((name) => {
    const { value = null, source = 'default' } = values[name] ?? {};
    return { name, source, value: valueOf(value) };
  });
  const shown = all.filter(({ name, source }) => source !== 'default' || ['tasks', 'files', 'lines'].includes(name));
  const rows = shown.map(({ name, value, source }) => [definitionOf(name).meaning, value, sourceName(source)]);
  const others = all.filter((limit) => !shown.includes(limit)).map(({ name, value }) => `\`${name}\` ${value}`);
  return folded(
    'Limits in force',
    paragraphs(
      table(['Limit', 'Value', 'Set by'], rows),
      `\`strict\` is ${strict ? 'on' : 'off'}, and \`fail-on\` is \`${failOn}\`.`,
      others.length > 0 && `At their defaults: ${others.join(', ')}.`,
    ),
  );
}
