import { count, printable, quote, shorten } from '../base/text.js';
import { fixInWords } from '../report/findings.js';
import type { Finding, Report, SplitReport } from '../report/report.js';
import { isLive } from '../rules/ratchet.js';
import { entriesOf, spanOfIds } from './entries.js';
import { type Style, wrapped } from './style.js';
import { scopeLine, verdictLine } from './verdict.js';

const MOST_SKIPPED = 10;
const LONGEST_SOURCE_LINE = 120;

/** The findings, then what was looked at, then the verdict. `baseName` is what a change was compared with. */
export function renderText(report: Report, style: Style, baseName?: string): string {
  const { bold, dim, green, red, yellow } = style.colors;
  const context = contextOf(report, baseName).map((line) => dim(wrapped('', line, style)));
  const isClean = report.verdict === 'pass' && report.errors + report.warnings === 0;
  const tint = report.verdict === 'fail' ? red : isClean ? green : yellow;
  return [...entryLines(report, style), ...context, bold(tint(`context-gate ${verdictLine(report)}`)), ''].join('\n');
}

function entryLines({ findings, splits, change }: Report, style: Style): string[] {
  // A split is shown once, under the first finding that calls for it.
  const unshown = new Map(splits.map((split) => [`${split.line} ${split.path}`, split]));
  return entriesOf(findings.filter(isLive)).flatMap((finding) => {
    const { command, limit, storyLine = 0, path } = finding;
    const key = command !== undefined && limit !== undefined ? `${storyLine} ${path}` : '';
    const split = unshown.get(key);
    unshown.delete(key);
    return [...findingLines(finding, change !== undefined, style), ...(split ? splitLines(split, style) : []), ''];
  });
}

function findingLines(finding: Finding, isChange: boolean, style: Style): string[] {
  const { rule, severity, waived, path, line, source, message, example } = finding;
  const { bold, dim, red, yellow, blue, green } = style.colors;
  const tint = { error: red, warning: yellow, notice: blue }[severity];
  return [
    `${bold(printable(`${path}:${line}`))}  ${bold(tint(severity))}  ${rule}${waived ? dim('  waived') : ''}`,
    ...(source ? [dim(shorten(`  ${line} │ ${printable(source)}`, Math.min(style.width, LONGEST_SOURCE_LINE)))] : []),
    wrapped('  ', message, style),
    wrapped(`  ${green('Fix:')} `, fixInWords(finding, isChange), style),
    ...(example?.text.split('\n') ?? []).map((text) => `         ${text}`),
  ];
}

const splitLines = ({ parts }: SplitReport, style: Style): string[] =>
  parts.map(({ title, tasks }) => wrapped('       - ', printable(`${shorten(title, 70)}: ${spanOfIds(tasks)}`), style));

function contextOf(report: Report, baseName: string | undefined): string[] {
  const { skipped, notes, findings } = report;
  const existing = findings.filter((finding) => !isLive(finding)).length;
  const skips =
    skipped.length > MOST_SKIPPED
      ? [`Skipped ${count(skipped.length, 'file')}; --format markdown lists them.`]
      : skipped.map(({ path, reason }) => `Skipped ${quote(path, 300)}: ${reason}.`);
  const old = `${count(existing, 'finding')} from before this change, not blocking; see --format markdown.`;
  return [...skips, ...notes, ...(existing > 0 ? [old] : []), comparisonOf(report, baseName)];
}

/** On the default branch itself a pass says nothing of the plans, which a first-time user would not guess. */
function comparisonOf(report: Report, baseName: string | undefined): string {
  if (baseName === undefined || !report.change) return scopeLine(report);
  return report.change.files === 0
    ? `Nothing differs from ${quote(baseName)}. \`context-gate check --all\` judges every plan.`
    : `Compared with ${quote(baseName)}. ${scopeLine(report)}`;
}
