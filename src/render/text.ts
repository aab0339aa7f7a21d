import type { createColors } from 'picocolors';
import { count, printable, shorten } from '../base/text.js';
import { type Finding, isLive, type Report, type SplitReport } from '../report/report.js';
import { entriesOf } from './entries.js';
import { scopeLine, verdictLine } from './verdict.js';

export type Colors = ReturnType<typeof createColors>;

export function renderText(report: Report, colors: Colors): string {
  const { bold, dim, green, red, yellow } = colors;
  const splits = new Map(report.splits.map((split) => [`${split.path}\0${split.story}`, split]));
  const entries = entriesOf(report.findings.filter(isLive)).map((finding) => {
    const key = `${finding.path}\0${finding.story ?? ''}`;
    const split = finding.help.includes('context-gate split') ? splits.get(key) : undefined;
    if (split) splits.delete(key);
    return [...findingLines(finding, colors), ...(split ? splitLines(split, colors) : []), ''].join('\n');
  });

  const existing = report.findings.filter((finding) => !isLive(finding)).length;
  const skipped = report.skipped.map(({ path, reason }) => `Skipped ${printable(path)}: ${reason}.`);
  const context = [
    ...(skipped.length > 10 ? [`Skipped ${count(skipped.length, 'file')}; --format markdown lists them.`] : skipped),
    ...report.notes,
    ...(existing > 0
      ? [`${count(existing, 'finding')} from before this change, not blocking; --format markdown lists them.`]
      : []),
    scopeLine(report),
  ];
  const tint = { pass: report.errors + report.warnings > 0 ? yellow : green, fail: red, waived: yellow }[report.verdict];
  return [...entries, ...context.map(dim), bold(tint(`context-gate ${verdictLine(report)}`)), ''].join('\n');
}

function findingLines(
  { rule, severity, path, line, source, message, help }: Finding,
  { bold, dim, red, yellow, blue, green }: Colors,
): string[] {
  const tint = { error: red, warning: yellow, notice: blue }[severity];
  const [advice = '', ...example] = help.split('\n');
  return [
    `${bold(printable(`${path}:${line}`))}  ${bold(tint(severity))}  ${rule}`,
    ...(source ? [dim(`  ${line} │ ${shorten(printable(source), 110)}`)] : []),
    `  ${message}`,
    `  ${green('Fix:')} ${advice}`,
    ...example.filter((text) => !text.startsWith('```')).map((text) => `       ${text}`),
  ];
}

const splitLines = ({ parts }: SplitReport, { dim }: Colors): string[] =>
  parts.map(
    ({ title, tasks }, index) =>
      `    ${dim(`${index + 1}.`)} ${shorten(printable(title), 80)}  ${dim(printable(tasks.join(', ')))}`,
  );
