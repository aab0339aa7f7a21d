import * as core from '@actions/core';
import { figure, printable } from '../base/text.js';
import { entriesOf } from '../render/entries.js';
import { scopeLine, verdictLine } from '../render/verdict.js';
import { isLive, type Report } from '../report/report.js';
import { SEVERITIES } from '../rules/ratchet.js';

// GitHub shows this many annotations of each level from one step.
const MOST_PER_LEVEL = 10;

export function annotate(report: Report): void {
  if (report.unread !== undefined)
    core[report.verdict === 'fail' ? 'error' : 'warning'](report.unread, { title: 'context-gate' });
  const entries = entriesOf(report.findings.filter(isLive));
  for (const severity of SEVERITIES) {
    const own = entries.filter((entry) => entry.severity === severity);
    for (const { rule, path, line, message, help } of own.slice(0, MOST_PER_LEVEL)) {
      const advice = help.replace(/\n```\w*/g, '');
      core[severity](`${message}\nFix: ${advice}`, { title: `context-gate: ${rule}`, file: printable(path), startLine: line });
    }
    if (own.length > MOST_PER_LEVEL)
      core.info(`The job summary has ${figure(own.length - MOST_PER_LEVEL)} more of severity ${severity}.`);
  }
  for (const note of report.notes) core.info(note);
  if (report.unread === undefined) core.info(scopeLine(report));
  core.info(`context-gate ${verdictLine(report)}`);
}
