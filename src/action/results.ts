// What a run leaves that needs no token.
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import * as core from '@actions/core';
import { messageOf } from '../base/errors.js';
import { figure, printable, quote, jsonText, shorten } from '../base/text.js';
import { entriesOf } from '../render/entries.js';
import type { View } from '../render/markdown/elements.js';
import { renderSummary } from '../render/markdown/summary.js';
import { renderSarif } from '../render/sarif.js';
import { scopeLine, verdictLine } from '../render/verdict.js';
import { fixInWords } from '../report/findings.js';
import type { Finding, Report } from '../report/report.js';
import { isLive } from '../rules/ratchet.js';
import { SEVERITIES } from '../settings/settings.js';

// GitHub shows this many annotations of each level from one step, and this many characters of each.
const MOST_PER_LEVEL = 10;
const MOST_CHARACTERS = 4096;

/** The annotations, the outputs, the JSON report, the job summary and SARIF. */
export async function writeResults(view: View, sarifFile: string | undefined): Promise<void> {
  const { report } = view;
  annotate(report);
  core.setOutput('verdict', report.verdict);
  core.setOutput('errors', report.errors);
  core.setOutput('warnings', report.warnings);

  await attempt('the JSON report', () => {
    const file = join(mkdtempSync(join(process.env['RUNNER_TEMP'] ?? tmpdir(), 'context-gate-')), 'report.json');
    writeFileSync(file, jsonText(report));
    core.setOutput('report', file);
  });
  await attempt('the job summary', () => core.summary.addRaw(renderSummary(view)).write());
  if (sarifFile === undefined) return;
  await attempt('the SARIF file', () => {
    mkdirSync(dirname(sarifFile), { recursive: true });
    writeFileSync(sarifFile, renderSarif(report));
  });
}

/** Prints the findings as workflow commands, which need no token, and the verdict last. */
function annotate(report: Report): void {
  const entries = entriesOf(report.findings.filter(isLive));
  for (const severity of SEVERITIES) {
    const own = entries.filter((entry) => entry.severity === severity);
    own.slice(0, MOST_PER_LEVEL).forEach((finding) => {
      annotateFinding(finding, report);
    });
    const rest = own.length - MOST_PER_LEVEL;
    if (rest > 0) core.info(`The job summary has ${figure(rest)} more of severity ${severity}.`);
  }
  for (const note of report.notes) core.info(note);

  if (report.unread === undefined) core.info(scopeLine(report));
  else core[report.verdict === 'fail' ? 'error' : 'warning'](report.unread, { title: 'context-gate' });
  core.info(`context-gate ${verdictLine(report)}`);
}

function annotateFinding(finding: Finding, { change }: Report): void {
  const { rule, severity, path, line, message, example } = finding;
  const fix = fixInWords(finding, change !== undefined) + (example ? ` For example:\n${example.text}` : '');
  const text = shorten(`${message}\nFix: ${fix}`, MOST_CHARACTERS);
  core[severity](text, { title: `context-gate: ${rule}`, file: printable(path), startLine: line });
}

/** A failed write never changes the verdict. */
async function attempt(what: string, write: () => unknown): Promise<void> {
  try {
    await write();
  } catch (error) {
    core.warning(`Could not write ${what}: ${quote(messageOf(error), 300)}.`, { title: 'context-gate' });
  }
}
