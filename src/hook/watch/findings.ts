// The findings of `check` as an agent is told them: short, with the fix, and each once.
import { isAbsolute, join, sep } from 'node:path';
import { groupBy, sum } from '../../base/collections.js';
import { count, printable, printableLines } from '../../base/text.js';
import type { Judgement } from '../../load/gate.js';
import { entriesOf } from '../../render/entries.js';
import { fixInWords } from '../../report/findings.js';
import type { Finding } from '../../report/report.js';
import { planUnreadable } from '../../rules/plan-unreadable.js';
import { isLive } from '../../rules/ratchet.js';
import { tasksIn } from '../../rules/rule.js';
import { invocation } from './invocation.js';
import type { Project } from './project.js';

const MOST_FIXES = 4;
const MOST_WITH_ONE_FIX = 3;

export interface Identified extends Finding {
  /** The same for as long as it stands, though its figure grows, its line moves and its task's story is split. */
  identity: string;
}

export function liveFindings({ report, facts }: Judgement): Identified[] {
  // The id of a task that has none of its own is its position.
  const titles = new Map(
    (facts ? tasksIn(facts) : []).flatMap(({ path, task }) => (task.hasOwnId ? [] : [[`${task.id} ${path}`, task.title]])),
  );
  const counts = new Map<string, number>();
  return report.findings.filter(isLive).map((finding) => {
    const { rule, severity, cause, key, path, story, task } = finding;
    // A finding on the whole change is shown on whichever of its files is the largest.
    const place = facts?.change?.counted.has(path) ? '' : path;
    const subject = task === undefined ? story : (titles.get(`${task} ${path}`) ?? task);
    const kind = JSON.stringify([rule, severity, cause, key, place, subject]);
    const namesakes = counts.get(kind) ?? 0;
    counts.set(kind, namesakes + 1);
    return { ...finding, identity: `${kind} ${namesakes}` };
  });
}

/** The same findings, each with the command that fixes it if there is one. */
export function withFixes(findings: Identified[], judgement: Judgement): Finding[] {
  if (!judgement.withFixes || !findings.some(({ clearedBy }) => clearedBy === 'plan')) return findings;
  const wanted = new Set(findings.map(({ identity }) => identity));
  return liveFindings(judgement.withFixes()).filter(({ identity }) => wanted.has(identity));
}

export const newFindings = (findings: Finding[], project: Project): string =>
  `context-gate: the check on this change would report:\n${listOf(findings, project)}`;

export const errorsLeft = (findings: Finding[], project: Project): string =>
  `context-gate: this session leaves ${count(findings.length, 'error')} that an edit to the plan can clear:\n${listOf(findings, project)}`;

/** Findings that have one fix are listed together, with that fix after the last. */
function listOf(findings: Finding[], { root, event: { cwd } }: Project): string {
  const elsewhere = isAbsolute(root) && !`${cwd}${sep}`.startsWith(root + sep) ? root : undefined;
  const { runnable, note, isSpelledOut } = invocation(cwd, elsewhere);
  const lineOf = ({ path, line, severity, rule, message }: Finding): string =>
    `- ${printable(elsewhere ? join(elsewhere, path) : path)}:${line} ${severity} ${rule}: ${message}`;

  const entries = entriesOf(findings);
  const groups = [...groupBy(entries, (finding) => fixOf(finding, runnable))].slice(0, MOST_FIXES);
  const lists = groups.map(([fix, all]) => {
    const lines = all.slice(0, MOST_WITH_ONE_FIX).map(lineOf);
    return `${lines.join('\n')}${lines.length > 1 ? '\n  Fix for each:' : ' Fix:'} ${fix}`;
  });
  const rest = entries.length - sum(groups, ([, all]) => Math.min(all.length, MOST_WITH_ONE_FIX));
  const givesCommand = rest > 0 || entries.some(({ command }) => command);
  // That rule's advice has a command among its words.
  const needsNote = (givesCommand && !isSpelledOut) || entries.some(({ rule }) => rule === planUnreadable.id);
  return [...lists, rest > 0 && `- And ${rest} more, which \`${runnable('context-gate check')}\` lists.`, needsNote && note]
    .filter(Boolean)
    .join('\n');
}

/** An agent can mend the plan. The configuration and the labels are for its user to decide. */
function fixOf(finding: Finding, runnable: (command: string) => string): string {
  const { command, example } = finding;
  const words = fixInWords({ ...finding, command: command && runnable(command), setting: undefined, waiver: undefined }, false);
  return example && !command ? `${words} For example:\n${printableLines(example.text).replace(/^/gm, '    ')}` : words;
}
