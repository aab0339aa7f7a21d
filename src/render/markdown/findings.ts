import { count } from '../../base/text.js';
import type { PlanFix } from '../../fixes/fixes.js';
import { type Finding, isLive, type Report } from '../../report/report.js';
import { type Severity, WAIVER_LABEL } from '../../settings/settings.js';
import { entriesOf } from '../entries.js';
import { verdictLine } from '../verdict.js';
import { folded, leftOut, type Linker, paragraphs } from './elements.js';
import { byAdvice, findingItem, findingList } from './finding-list.js';
import { fixesAsDiff, splitTable } from './fixes.js';

// As much as fits on a screen is shown; the rest is folded.
const OPEN = { items: 5, places: 3, splits: 2 };
const DIFF_LINES_PER_ITEM = 12;

export interface View {
  report: Report;
  fixes: PlanFix[];
  link?: Linker;
}

/** The verdict, what blocks, the splits, and the lesser findings folded. The comment and the summary both start so. */
export function verdictAndFindings({ report, fixes, link }: View, most: number): string {
  const live = report.findings.filter(isLive);
  const leading: Severity[] = report.failOn === 'warning' || report.errors === 0 ? ['error', 'warning'] : ['error'];
  const lesser = (['warning', 'notice'] as const).filter((severity) => !leading.includes(severity));
  const splits = report.splits.slice(0, most).map((split) => splitTable(split, most));

  return paragraphs(
    `### ${iconOf(report)} context-gate ${verdictLine(report)}`,
    report.unread,
    report.unread !== undefined &&
      report.verdict === 'fail' &&
      `A maintainer can let the change through with the label \`${WAIVER_LABEL}\`.`,
    leadingFindings(entriesOf(live.filter(({ severity }) => leading.includes(severity))), link, most),
    ...splits.slice(0, OPEN.splits),
    folded(
      count(report.splits.length - OPEN.splits, 'more split'),
      paragraphs(...splits.slice(OPEN.splits), leftOut(report.splits.length, most)),
    ),
    folded('The fixes as a diff', fixesAsDiff(fixes, most * DIFF_LINES_PER_ITEM)),
    ...lesser.map((severity) => {
      const own = live.filter((finding) => finding.severity === severity);
      return folded(count(own.length, severity), findingList(entriesOf(own), link, most));
    }),
    ...report.notes,
  );
}

function iconOf({ verdict, errors, warnings }: Report): string {
  if (verdict === 'fail') return '❌';
  return verdict === 'waived' || errors + warnings > 0 ? '⚠️' : '✅';
}

function leadingFindings(entries: Finding[], link: Linker, most: number): string {
  const open = byAdvice(entries).slice(0, Math.min(OPEN.items, most));
  const shown = new Set(open.flatMap((group) => group.slice(0, OPEN.places)));
  const rest = entries.filter((entry) => !shown.has(entry));
  return paragraphs(
    open.map((group) => findingItem(group, link, OPEN.places)).join('\n'),
    folded(`The other ${count(rest.length, 'place')}`, findingList(rest, link, most)),
  );
}
