import { VERSION } from '../base/identity.js';
import { urlEncoded } from '../base/paths.js';
import { jsonText } from '../base/text.js';
import type { Report } from '../report/report.js';
import { RULES } from '../rules/index.js';
import { isLive } from '../rules/ratchet.js';
import type { Severity } from '../settings/settings.js';
import { fingerprinter } from './fingerprints.js';

// Code scanning names its own check after the tool, and that must not be the name of the required check.
const TOOL = 'context-gate findings';

const levelOf = (severity: Severity): string => (severity === 'notice' ? 'note' : severity);

/** In SARIF's plain text, `[text](target)` is a link and `{0}` a placeholder. */
const literal = (text: string): string => text.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&');

/** SARIF 2.1.0, with the findings that are new or worse. */
export function renderSarif(report: Report): string {
  const fingerprint = fingerprinter();
  const rules = RULES.map(({ id, summary, severity }) => ({
    id,
    shortDescription: { text: summary },
    fullDescription: { text: `${summary}.` },
    help: { text: `Run: context-gate explain ${id}` },
    defaultConfiguration: { level: levelOf(severity) },
  }));
  const results = report.findings.filter(isLive).map((finding) => {
    const hash = fingerprint(finding);
    const uri = urlEncoded(finding.path);
    // On a pull request, code scanning shows an alert only if all of its lines are in the diff.
    const region = { startLine: finding.changedLine ?? finding.line };
    return {
      ruleId: finding.rule,
      ruleIndex: RULES.findIndex(({ id }) => id === finding.rule),
      // Code scanning ignores suppressions, and would fail its check on a waived error.
      level: levelOf(finding.waived ? 'notice' : finding.severity),
      suppressions: finding.waived ? [{ kind: 'external', status: 'accepted' }] : [],
      message: { text: literal(`${finding.message} ${finding.help}`) },
      locations: [{ physicalLocation: { artifactLocation: { uri }, region } }],
      // GitHub matches alerts by this one key alone.
      partialFingerprints: { primaryLocationLineHash: hash },
    };
  });
  const notifications = report.unread === undefined ? [] : [{ level: 'error', message: { text: literal(report.unread) } }];
  return jsonText({
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: TOOL, semanticVersion: VERSION, rules } },
        invocations: [{ executionSuccessful: report.unread === undefined, toolExecutionNotifications: notifications }],
        results,
      },
    ],
  });
}
