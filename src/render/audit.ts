import { unique } from '../base/collections.js';
import { count, printable, quote, shorten } from '../base/text.js';
import { type Audit, type AuditedChange, SIZE_NAMES, type SizeName } from '../report/audit.js';
import { type Style, wrapped } from './style.js';

const BAR_WIDTH = 30;
const SUBJECT_WIDTH = 44;
/** Where the histogram's rows end, as multiples of the limit. */
const ROW_ENDS = [0.5, 1, 1.5, 2, 3];
const TITLES: Record<SizeName, string> = {
  tasks: 'Tasks in a story',
  files: 'Files that a story creates',
  lines: 'New lines in a worked-on task',
};

export function renderAudit(audit: Audit, branch: string, style: Style): string {
  const { changes, blocked, limits, sizes } = audit;
  if (changes.length === 0) return `${quote(branch)} has no change to replay: that takes a commit with a parent.\n`;
  const { bold } = style.colors;
  const section = (title: string, lines: string[]): string[] => (lines.length > 0 ? [bold(title), ...lines, ''] : []);

  const failures = changes.filter(({ verdict }) => verdict === 'fail').map((change) => failureLine(change, style));
  const rules = Object.entries(audit.blockedByRule).map(
    ([rule, hits]) => `  ${rule.padEnd(22)}${String(hits).padStart(4)}${shareOf(hits, audit).padStart(6)}`,
  );
  const withPlans = changes.filter(({ plans }) => plans.length > 0).length;
  const otherLimits = withPlans > 0 ? SIZE_NAMES.map((name) => otherLimitsLine(name, audit, style)) : [];
  const scope = `the last ${count(changes.length, 'change')} to ${quote(branch)}`;
  const verdict = `${blocked} of ${scope} (${shareOf(blocked, audit)}) would have been blocked; ${withPlans} touched a plan.`;
  return [
    ...section('Would have been blocked', failures),
    ...section('Changes blocked, by rule', rules),
    ...SIZE_NAMES.flatMap((name) =>
      section(`${TITLES[name]} (limit ${limits[name]})`, histogram(sizes[name], limits[name], style)),
    ),
    ...section('Share of changes that each limit alone would block', otherLimits),
    bold(wrapped('', verdict, style)),
    '',
  ].join('\n');
}

function shareOf(part: number, { changes }: Audit): string {
  const percent = Math.round((100 * part) / changes.length);
  return percent === 0 && part > 0 ? '<1%' : `${percent}%`;
}

function failureLine({ commit, subject, blockedBy, unread }: AuditedChange, style: Style): string {
  const title = shorten(printable(subject), SUBJECT_WIDTH).padEnd(SUBJECT_WIDTH);
  const { dim, red } = style.colors;
  return `  ${dim(commit.slice(0, 7))}  ${title}  ${red(unread ?? blockedBy.join(', '))}`;
}

function otherLimitsLine(name: SizeName, audit: Audit, { colors }: Style): string {
  const cells = audit.otherLimits[name].map(({ limit, blocked }) => {
    const cell = `${limit}: ${shareOf(blocked, audit)}`.padEnd(11);
    return limit === audit.limits[name] ? colors.bold(cell) : cell;
  });
  return `  ${`--max-${name}`.padEnd(14)}${cells.join(' ')}`.trimEnd();
}

function histogram(sizes: number[], limit: number, { colors }: Style): string[] {
  const ends = [...unique(ROW_ENDS.map((factor) => Math.ceil(limit * factor))), Infinity];
  const rows = ends.map((end, index) => {
    const start = (ends[index - 1] ?? -1) + 1;
    return { start, end, hits: sizes.filter((size) => size >= start && size <= end).length };
  });
  const most = Math.max(...rows.map(({ hits }) => hits));
  return rows.slice(0, rows.findLastIndex(({ hits }) => hits > 0) + 1).map(({ start, end, hits }) => {
    const tint = start > limit ? colors.red : colors.green;
    const bar = tint('█'.repeat(Math.ceil((BAR_WIDTH * hits) / most)));
    return `  ${labelOf(start, end).padStart(8)} │${bar} ${hits}`;
  });
}

function labelOf(start: number, end: number): string {
  if (end === Infinity) return `${start}+`;
  return end === start ? String(end) : `${start}-${end}`;
}
