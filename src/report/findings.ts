// From what the rules raised to the report's findings, each with its fix as fields and in words.
import { obtain } from '../base/collections.js';
import { quote } from '../base/text.js';
import { callsForSplit } from '../fixes/limits.js';
import type { PlanFix } from '../fixes/plan-fix.js';
import { LINE_END } from '../markdown/document.js';
import { inputContract } from '../rules/input-contract.js';
import { isLive, type Judged } from '../rules/ratchet.js';
import { type Settings, settingsAt } from '../settings/settings.js';
import { blocks, byPlace, bySeverity, type Finding } from './report.js';
import type { Waivers } from './waivers.js';

const LONGEST_SOURCE = 200;

const SETTING_ADVICE = {
  ignore: 'If files were counted that are not code, list them under `ignore` in the configuration.',
  'plans.exclude': 'If a file is not a plan, list it under `plans.exclude` in the configuration.',
};

export interface FindingContext {
  settings: Settings;
  fixes: PlanFix[];
  commandFor?: (path: string) => string;
  waivers: Waivers;
  /** Whether a change is judged, and so by its base branch's configuration. */
  isChange: boolean;
  textAt?: (path: string) => string | undefined;
  textBefore?: (path: string) => string | undefined;
}

export function findingsOf(judged: Judged[], context: FindingContext): Finding[] {
  const { settings, fixes, commandFor, waivers, isChange } = context;
  const fixOf = fixFinder(fixes, commandFor);
  const linesOf = lineReader(context);
  return judged
    .toSorted(byPlace)
    .map((raised): Finding => {
      const { rule, severity, status, path, line, story, task, limitName } = raised;
      const finding = {
        rule,
        severity,
        status,
        path,
        line,
        ...spanOf(raised, linesOf(path)),
        cause: raised.cause,
        actual: raised.actual,
        limit: raised.limit,
        limitName,
        limitSource: limitName && (settingsAt(settings, path).origins[limitName] ?? 'default'),
        before: raised.before,
        message: raised.message,
        story: story?.title,
        storyLine: story?.line,
        task: task?.id,
        key: raised.key,
        written: raised.written,
        clearedBy: raised.clearedBy ?? 'plan',
        advice: raised.help,
        example: raised.example,
        setting: raised.setting,
        ...(isLive(raised) && fixOf(raised)),
        ...(blocks(raised, settings.failOn) && waivers.of(rule)),
      };
      return { ...finding, help: helpOf(finding, isChange) };
    })
    .sort(bySeverity);
}

function fixFinder(
  fixes: PlanFix[],
  commandFor: FindingContext['commandFor'],
): (finding: Judged) => Pick<Finding, 'command' | 'noSplit'> {
  const refusals = new Map<unknown, string>(fixes.flatMap(({ refused }) => [...refused]));
  const split = new Set<unknown>(fixes.flatMap(({ splits }) => splits).map(({ story }) => story));
  const drafted = new Set<unknown>(fixes.flatMap(({ contracts }) => contracts).flatMap(({ tasks }) => tasks));
  return (finding) => {
    const { rule, path, story, task } = finding;
    const command = commandFor?.(path);
    if (!callsForSplit(finding)) return rule === inputContract.id && drafted.has(task) ? { command } : {};
    return split.has(story) && !refusals.has(task) ? { command } : { noSplit: refusals.get(task) ?? refusals.get(story) };
  };
}

interface Lines {
  lines: string[];
  /** Those at the merge base, if the file was there. */
  old?: Set<string>;
}

function spanOf({ line, story, task }: Judged, { lines, old }: Lines): Pick<Finding, 'source' | 'endLine' | 'changedLine'> {
  const end = (task ?? story?.layout)?.endLine;
  const own = lines.slice(line - 1, end ?? line);
  const firstAdded = old ? own.findIndex((text) => text !== '' && !old.has(text)) : 0;
  const lastWritten = own.findLastIndex((text) => text.trim() !== '');
  return {
    source: own[0]?.trim().slice(0, LONGEST_SOURCE),
    endLine: end && line + Math.max(0, lastWritten),
    changedLine: firstAdded > 0 ? line + firstAdded : undefined,
  };
}

/** It is asked in the order of the files, so it keeps one file's lines at a time. */
function lineReader({ textAt, textBefore }: FindingContext): (path: string) => Lines {
  const kept = new Map<string, Lines>();
  return (path) => {
    if (!kept.has(path)) kept.clear();
    return obtain(kept, path, () => {
      const before = textBefore?.(path)?.split(LINE_END);
      return { lines: textAt?.(path)?.split(LINE_END) ?? [], old: before && new Set(before) };
    });
  };
}

export const MERGE_FIRST = 'The configuration must merge first, in a pull request of its own.';

/** What `setting` comes to, for people. */
export const settingAdvice = (setting: NonNullable<Finding['setting']>, isChange: boolean): string =>
  isChange ? `${SETTING_ADVICE[setting]} ${MERGE_FIRST}` : SETTING_ADVICE[setting];

/** All of the fix but its example, as sentences. */
export function fixInWords(finding: Omit<Finding, 'help'>, isChange: boolean): string {
  const { advice, command, noSplit, setting, clearedBy, waiver, waived } = finding;
  return [
    command ? `Run ${quote(command, 1000)}, or by hand: ${advice.charAt(0).toLowerCase()}${advice.slice(1)}` : advice,
    noSplit && `No split is offered: ${noSplit}.`,
    clearedBy === 'waiver' && waiver && !waived && `Or a maintainer can add the label \`${waiver}\`.`,
    setting && settingAdvice(setting, isChange),
  ]
    .filter(Boolean)
    .join(' ');
}

function helpOf(finding: Omit<Finding, 'help'>, isChange: boolean): string {
  const { example } = finding;
  const words = fixInWords(finding, isChange);
  return example ? `${words} For example:\n\`\`\`${example.language}\n${example.text}\n\`\`\`` : words;
}
