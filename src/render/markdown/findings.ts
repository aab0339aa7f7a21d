// The verdict and the findings, which the comment and the summary share.
import { groupBy } from '../../base/collections.js';
import { count } from '../../base/text.js';
import { settingAdvice } from '../../report/findings.js';
import { countsOf, type Finding, type Report } from '../../report/report.js';
import { isLive } from '../../rules/ratchet.js';
import type { Remedy } from '../../rules/rule.js';
import { WAIVER_LABEL } from '../../settings/settings.js';
import { tally, verdictLine } from '../verdict.js';
import { folded, paragraphs, type View } from './elements.js';
import { fixesAsDiff } from './fixes.js';
import { byFix, findingList, item, stepByCommand, stepByHand } from './steps.js';

// As much as fits on a screen is shown; the rest is folded.
const OPEN_STEPS = 4;
const DIFF_LINES_PER_ITEM = 12;

/** In the order in which to do them. */
const HEADINGS: [Remedy, string][] = [
  ['configuration', 'What to mend in the configuration'],
  ['plan', 'What a plan edit clears'],
  ['waiver', 'What only a smaller change or a waiver clears'],
];

export function verdictSection({ report }: View): string {
  const { verdict, errors, warnings, unread } = report;
  const icon = verdict === 'fail' ? '❌' : verdict === 'waived' || errors + warnings > 0 ? '⚠️' : '✅';
  return paragraphs(
    `### ${icon} context-gate ${verdictLine(report)}`,
    unread,
    unread !== undefined && verdict === 'fail' && `A maintainer can let the change through with the label \`${WAIVER_LABEL}\`.`,
    ...report.notes.map((note) => `> ${note}`),
  );
}

/** What to do about the findings that matter most, and then, folded, all the others. */
export function findingSections(view: View, most: number): string {
  const live = view.report.findings.filter(isLive);
  const standing = live.filter(({ waived }) => !waived);
  const leading = standing.filter(isLeadingIn(view.report));
  const list = (title: string, findings: Finding[]): string => folded(title, findingList(findings, view, most));
  const isShown = new Set(leading);
  const waived = live.filter((finding) => finding.waived);

  return paragraphs(
    stepsFor(leading, view),
    [
      folded('The fix as a diff', fixesAsDiff(view.fixes, most * DIFF_LINES_PER_ITEM)),
      list(`${count(leading.length, 'finding')} in full`, leading),
      list(`${count(waived.length, 'finding')} waived`, waived),
      ...(['warning', 'notice'] as const).map((severity) => {
        const own = standing.filter((finding) => finding.severity === severity && !isShown.has(finding));
        return list(count(own.length, severity), own);
      }),
    ]
      .filter(Boolean)
      .join('\n'),
  );
}

function isLeadingIn({ failOn, errors }: Report): (finding: Finding) => boolean {
  return ({ severity }) => severity === 'error' || (severity === 'warning' && (failOn === 'warning' || errors === 0));
}

/** Numbered steps under their headings. */
function stepsFor(findings: Finding[], view: View): string {
  let number = 0;
  const sections = HEADINGS.map(([remedy, heading]) => {
    const own = findings.filter(({ clearedBy }) => clearedBy === remedy);
    if (own.length === 0) return '';
    const byCommand = groupBy(own, ({ command }) => command);
    const byHand = byFix(byCommand.get(undefined) ?? []);
    const all = [
      ...[...byCommand].flatMap(([command, fixed]) => (command === undefined ? [] : () => stepByCommand(command, fixed, view))),
      ...byHand.map((entries) => () => stepByHand(entries, view)),
    ];
    const steps = all.slice(0, OPEN_STEPS).map((write) => write());
    if (all.length > OPEN_STEPS) steps.push(`… and ${count(all.length - OPEN_STEPS, 'more step')}, in full below.`);
    const adviceOn = (setting: NonNullable<Finding['setting']>): string | false =>
      own.some((finding) => finding.setting === setting) && settingAdvice(setting, view.report.change !== undefined);
    const ignoring = adviceOn('ignore');
    return paragraphs(
      `#### ${heading} (${tally(countsOf(own))})`,
      // If the file is no plan, none of the steps is needed.
      adviceOn('plans.exclude'),
      steps.map((step) => item(`${++number}.`, step)).join('\n'),
      ignoring && `<sub>${ignoring}</sub>`,
    );
  });
  return paragraphs(...sections);
}
