import { count, quote, quoteList } from '../../base/text.js';
import type { PlanFix } from '../../fixes/fixes.js';
import { type Finding, isLive, type Report, type SplitReport } from '../../report/report.js';
import { WAIVER_LABEL } from '../../settings/settings.js';
import { entriesOf } from '../entries.js';
import { editsOf, patchOf } from '../patch.js';
import { verdictLine } from '../verdict.js';
import { fenced, folded, leftOut, type Linker, paragraphs, place, table } from './elements.js';

const OPEN_FINDINGS = 8;
const OPEN_SPLITS = 3;
const PATCH_LINES_PER_ITEM = 6;

export interface View {
  report: Report;
  fixes: PlanFix[];
  link?: Linker;
}

export function findingList(entries: Finding[], link: Linker, most: number): string {
  const helped = new Set<string>();
  const items = entries.slice(0, most).map(({ rule, path, line, message, help }) => {
    // The same advice, rule by rule, is given once.
    const advice = helped.has(help) ? '' : `<br>\n  **Fix:** ${help.replaceAll('\n', '\n  ')}`;
    helped.add(help);
    return `- **${rule}** at ${place(path, line, link)}<br>\n  ${message}${advice}`;
  });
  return paragraphs(items.join('\n'), leftOut(entries.length, most));
}

function splitTable({ path, story, parts }: SplitReport, most: number): string {
  const rows = parts
    .slice(0, Math.max(most, 2))
    .map((part) => [
      part.path === path ? quote(part.title, 90) : quote(part.path.slice(part.path.lastIndexOf('/') + 1)),
      quoteList(part.tasks, 12),
      String(part.creates.length),
    ]);
  const title =
    parts.length > 1
      ? `**${quote(story, 70)} as ${parts.length} stories**`
      : `**${quote(story, 70)} with its large task divided**`;
  return paragraphs(title, table(['Story', 'Tasks', 'New files'], rows), leftOut(parts.length, rows.length));
}

function patches(fixes: PlanFix[], most: number): string {
  const room = most * PATCH_LINES_PER_ITEM;
  const shown: string[] = [];
  // A plan with more changes than there is room for is not worth diffing.
  const sizeOf = (fix: PlanFix): number => fix.contracts.length + (fix.split?.outcomes.length ?? 0);
  const useful = fixes.filter((fix) => sizeOf(fix) > 0);
  const included = useful.filter((fix) => {
    const lines =
      sizeOf(fix) * 3 > room - shown.length
        ? []
        : patchOf(editsOf(fix), 1)
            .trimEnd()
            .split(/\r\n|\r|\n/);
    if (lines.length === 0 || shown.length + lines.length > room) return false;
    shown.push(...lines);
    return true;
  });
  const rest = useful.length - included.length;
  return paragraphs(
    shown.length > 0 && fenced('diff', shown.join('\n')),
    rest > 0 && `The changes to ${count(rest, 'plan')} are too long to show; \`context-gate split PLAN\` prints a plan's splits.`,
  );
}

/** The verdict, what blocks, the splits, and the lesser findings folded. The comment and the summary both start so. */
export function verdictAndFindings({ report, fixes, link }: View, most: number): string {
  const icon = { fail: '❌', waived: '⚠️', pass: report.errors + report.warnings > 0 ? '⚠️' : '✅' }[report.verdict];
  const entries = entriesOf(report.findings.filter(isLive));
  const leading = report.failOn === 'warning' || report.errors === 0 ? ['error', 'warning'] : ['error'];
  const first = entries.filter(({ severity }) => leading.includes(severity));
  const lesser = (severity: string): string => {
    const own = leading.includes(severity) ? [] : entries.filter((entry) => entry.severity === severity);
    const total = report.findings.filter((finding) => isLive(finding) && finding.severity === severity).length;
    return folded(count(total, severity), findingList(own, link, most));
  };
  const open = Math.min(OPEN_FINDINGS, most);
  const splits = report.splits.slice(0, most).map((split) => splitTable(split, most));

  return paragraphs(
    `### ${icon} context-gate ${verdictLine(report)}`,
    report.unread !== undefined &&
      `${report.unread}${report.verdict === 'fail' ? ` A maintainer can let it through with the label \`${WAIVER_LABEL}\`.` : ''}`,
    findingList(first.slice(0, open), link, open),
    folded(`${first.length - open} more like these`, findingList(first.slice(open), link, most)),
    splits.length > 0 && '#### Splits that pass',
    ...splits.slice(0, OPEN_SPLITS),
    folded(
      count(report.splits.length - OPEN_SPLITS, 'more split'),
      paragraphs(...splits.slice(OPEN_SPLITS), leftOut(report.splits.length, most)),
    ),
    folded('The fixes as a diff', patches(fixes, most)),
    lesser('warning'),
    lesser('notice'),
    ...report.notes,
  );
}
