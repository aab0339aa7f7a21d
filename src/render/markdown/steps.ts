// What to do about findings, as the items of a list: in brief, and in full.
import { groupBy, type NonEmpty, unique } from '../../base/collections.js';
import { rulePage } from '../../base/identity.js';
import { count, figure, quote, quoteList } from '../../base/text.js';
import { nameOfTask } from '../../plans/model.js';
import { fixInWords } from '../../report/findings.js';
import { type Finding, limitOf, type SplitReport } from '../../report/report.js';
import { taskName } from '../../rules/rule.js';
import type { LimitName } from '../../settings/settings.js';
import { entriesOf, type Entry, spanOfIds } from '../entries.js';
import { fenced, leftOut, linked, paragraphs, type View } from './elements.js';

const MOST_PLACES = 4;
const MOST_PARTS = 4;
const TITLE_LENGTH = 48;

const UNITS: Partial<Record<LimitName, string>> = {
  tasks: 'tasks',
  files: 'new files',
  lines: 'lines',
  'test-lines': 'lines of tests',
};

const ruleLink = (rule: string): string => `**[${rule}](${rulePage(rule)})**`;

/** A list item whose later lines are indented under its first. GitHub shows each line end as a break. */
export const item = (marker: string, text: string): string =>
  `${marker} ${text.replaceAll('\n', `\n${' '.repeat(marker.length + 1)}`)}`;

function bullets<T>(items: T[], said: (each: T) => string, most: number): string[] {
  const rest = items.length > most ? [`… and ${figure(items.length - most)} more`] : [];
  return [...items.slice(0, most).map(said), ...rest].map((line) => `- ${line}`);
}

/** Findings that have one fix are shown together, under it. */
export const byFix = (findings: Finding[]): NonEmpty<Entry>[] => [
  ...groupBy(entriesOf(findings), ({ rule, help }) => `${rule}\0${help}`).values(),
];

function step(entries: NonEmpty<Entry>, fix: string, said: (entry: Entry) => string, most: number): string {
  const [first] = entries;
  const lead = `${ruleLink(first.rule)}:`;
  const code = first.example ? [fenced(first.example.language, first.example.text)] : [];
  const lines =
    entries.length > 1 ? [`${lead} ${fix}`, ...code, ...bullets(entries, said, most)] : [`${lead} ${said(first)}`, fix, ...code];
  return lines.join('\n');
}

/** One fix, with no more words than it takes to see where it is needed. */
export function stepByHand(entries: NonEmpty<Entry>, view: View): string {
  const [first] = entries;
  const said = (entry: Entry): string => sizeInBrief(entry, view) ?? `${entry.message} ${placeOf(entry, view, true)}`;
  return step(entries, fixInWords({ ...first, setting: undefined }, false), said, MOST_PLACES);
}

/** The figures alone, where the message would list files. */
function sizeInBrief(entry: Entry, { report, link }: View): string | undefined {
  const { path, line, story, task, actual, limit, limitName, clearedBy, remarks } = entry;
  const unit = limitName && UNITS[limitName];
  if (!limitName || !unit || story === undefined || actual === undefined || limit === undefined) return undefined;
  const own = linked(task === undefined ? quote(story, TITLE_LENGTH) : taskName({ id: task }), path, line, link);
  // Each plan has its own "task 3".
  const name = task !== undefined && report.plans.length > 1 ? `${own} of ${quote(story, TITLE_LENGTH / 2)}` : own;
  const plan = report.plans.find((each) => each.path === path);
  // Tasks that are too large only together have the sum of their limits.
  const isShared = task !== undefined && limit !== limitOf(report, plan, limitName);
  const who = isShared
    ? `${name} and others have`
    : task === undefined && clearedBy === 'waiver'
      ? `The work on ${name} has`
      : `${name} has`;
  return [`${who} ${figure(actual)} ${unit}; the limit is ${figure(limit)}.`, ...remarks].join(' ');
}

/** In brief, a link into a story is named by its line alone. */
function placeOf({ path, line, story }: Finding, { link }: View, isBrief = false): string {
  const name = isBrief && link && story !== undefined ? `line ${line}` : quote(`${path}:${line}`, 300);
  return `(${linked(name, path, line, link)})`;
}

/** All that one run of `command` clears. */
export function stepByCommand(command: string, findings: Finding[], { report }: View): string {
  const stories = new Set(findings.flatMap(({ limit, path, storyLine = 0 }) => (limit ? `${storyLine} ${path}` : [])));
  const splits = report.splits.filter(({ line, path }) => stories.has(`${line} ${path}`));
  const bare = findings.flatMap(({ limit, task }) => (limit || task === undefined ? [] : nameOfTask({ id: task })));
  const drafts = `- drafts an \`input_contract\` for ${bare.length > 3 ? count(bare.length, 'task') : quoteList(bare)}`;
  const rules = unique(findings.map(({ rule }) => rule)).map(ruleLink);
  const lead = `${rules.join(', ')}: Run ${quote(command, 1000)}, which`;
  return [lead, ...bullets(splits, whatSplitDoes, MOST_PLACES), ...(bare.length > 0 ? [drafts] : [])].join('\n');
}

function whatSplitDoes({ story, parts }: SplitReport): string {
  const title = quote(story, TITLE_LENGTH);
  if (parts.length === 1) return `divides what is too large for one task in ${title}`;
  const spans = parts.map(({ tasks }) => spanOfIds(tasks));
  return `splits ${title} into ${parts.length} stories${parts.length > MOST_PARTS ? '' : `: ${quote(spans.join(', '), 90)}`}`;
}

/** Every finding in full, at most `most` of them. */
export function findingList(findings: Finding[], view: View, most: number): string {
  const said = (entry: Entry): string => `${entry.message} ${placeOf(entry, view)}`;
  const isChange = view.report.change !== undefined;
  const items = byFix(findings.slice(0, most)).map((own) => item('-', step(own, fixInWords(own[0], isChange), said, most)));
  return paragraphs(items.join('\n'), leftOut(findings.length, most));
}
