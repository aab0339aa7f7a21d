import { jsonText } from '../base/text.js';
import { fixInWords } from '../report/findings.js';
import type { Report } from '../report/report.js';
import { isLive } from '../rules/ratchet.js';
import { fingerprinter } from './fingerprints.js';

const LEVELS = { error: 'major', warning: 'minor', notice: 'info' };

/** GitLab's Code Quality report, with the findings that are new or worse. */
export function renderCodeQuality({ findings, change }: Report): string {
  const fingerprint = fingerprinter();
  return jsonText(
    findings.filter(isLive).map((finding) => ({
      description: `${finding.message} ${fixInWords(finding, change !== undefined)}`,
      check_name: finding.rule,
      fingerprint: fingerprint(finding),
      severity: finding.waived ? 'info' : LEVELS[finding.severity],
      location: { path: finding.path, lines: { begin: finding.line } },
    })),
  );
}
