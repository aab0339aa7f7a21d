import { byPath } from '../base/paths.js';
import { stateValid } from '../rules/state-valid.js';
import { byPlace, bySeverity } from './order.js';
import { countsOf, type Report } from './report.js';

/** The report that judging all the batches' plans at once would have given. */
export function mergeReports(reports: Report[]): Report {
  // Plans in several batches may need the same broken state file.
  const brokenStates = new Set<string>();
  const findings = reports
    .flatMap((report) => report.findings)
    .filter(({ rule, path }) => rule !== stateValid.id || (!brokenStates.has(path) && brokenStates.add(path)))
    .sort((a, b) => bySeverity(a, b) || byPlace(a, b));

  return {
    ...reports.reduce((chosen, report) => (chosen.verdict === 'pass' ? report : chosen)),
    ...countsOf(findings),
    findings,
    plans: reports.flatMap(({ plans }) => plans).sort(byPath),
    splits: reports.flatMap(({ splits }) => splits).sort(byPath),
    skipped: reports.flatMap(({ skipped }) => skipped).sort(byPath),
  };
}
