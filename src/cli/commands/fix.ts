import { UserError } from '../../base/errors.js';
import { count } from '../../base/text.js';
import { blocks } from '../../report/report.js';
import { applyFixes, assertLossless } from '../apply-fixes.js';
import { parseArguments } from '../arguments.js';
import { tell } from '../terminal.js';
import { formatOf, judge, publish } from './check.js';

export async function fix(args: string[]): Promise<number> {
  const given = parseArguments('fix', args);
  const { options } = given;
  const isWriting = options.boolean('write') === true;
  const format = formatOf(given);
  const judged = await judge(given, { reportOnly: false });
  const { disk, report, fixes, facts } = judged;
  const [problem] = facts ? [] : report.findings;
  if (problem) throw new UserError(`${problem.message} ${problem.help}`);

  // A commit's patch can be shown whatever is checked out.
  if (isWriting || options.text('head') === undefined) assertLossless(disk, fixes);
  const code = applyFixes(disk, fixes, { isWriting, printsPatch: format === 'text' });
  const left = report.findings.filter((finding) => blocks(finding, report.failOn) && !finding.command && !finding.waived).length;
  if (left > 0) tell(`This command leaves ${count(left, 'finding')}; \`context-gate check\` says what to do.`);
  else if (fixes.length === 0) tell('Nothing needs fixing.');

  if (format === 'text' && options.text('sarif-file') === undefined) return code;
  // The report is of the files as they are now.
  await publish(isWriting ? await judge(given, { reportOnly: true }) : judged, given, format === 'text' ? undefined : format);
  return code;
}
