// Stories' figures against their limits, as the cells of a table.
import { groupBy, maxBy, unique } from '../../base/collections.js';
import { folderOf, nameOf } from '../../base/paths.js';
import { count, figure, quote } from '../../base/text.js';
import { countedTasks, type Finding, limitOf, type PlanReport, type Report, type StoryReport } from '../../report/report.js';
import { isLive } from '../../rules/ratchet.js';
import { budgetedLines } from '../../settings/settings.js';
import { folded, leftOut, linked, paragraphs, table, type View } from './elements.js';

const OPEN_ROWS = 8;
const TITLE_LENGTH = 52;

const HEADINGS = { tasks: 'Tasks', files: 'New files', lines: 'Task lines', 'test-lines': 'Test lines' };
type Column = keyof typeof HEADINGS;

export interface StoryRow {
  plan: PlanReport;
  story: StoryReport;
  /** Those on the story and its tasks. */
  findings: Finding[];
}

export function storyRows({ plans, findings }: Report): StoryRow[] {
  const byStory = groupBy(findings, ({ path, storyLine = 0 }) => `${storyLine} ${path}`);
  return plans.flatMap((plan) =>
    plan.stories.map((story) => ({ plan, story, findings: byStory.get(`${story.line} ${plan.path}`) ?? [] })),
  );
}

/** For lines, that of its largest task: by the diff or, failing that, by its estimate. */
function figureOf(column: Column, row: StoryRow, report: Report): number | undefined {
  const { story } = row;
  if (column === 'tasks') return countedTasks(story);
  if (column === 'files') return story.creates.length;
  const areApart = limitOf(report, row.plan, 'test-lines') !== undefined;
  const sizes = story.tasks.flatMap(({ work, estimate }) => {
    if (column === 'test-lines') return work && areApart ? work.testLines : [];
    if (work) return budgetedLines(work, areApart);
    return typeof estimate === 'number' ? estimate : [];
  });
  return maxBy(sizes, (lines) => lines);
}

/** How much a finding asks of the reader. */
function weightOf(finding: Finding): number {
  if (!isLive(finding) || finding.severity === 'notice') return 0;
  return finding.severity === 'error' && !finding.waived ? 2 : 1;
}

const heaviest = (findings: Finding[]): number => maxBy(findings.map(weightOf), (weight) => weight) ?? 0;

/** A finding's own figures win, as they may be those of several tasks together. */
function cellOf(column: Column, row: StoryRow, report: Report): string | undefined {
  const own = row.findings.filter(({ limitName }) => limitName === column);
  const weight = heaviest(own);
  const finding = maxBy(own, (each) => (weightOf(each) === weight ? (each.actual ?? 0) : -1));
  if (weight > 0 && finding?.limit !== undefined) {
    const actual = finding.actual === undefined ? 'Large' : figure(finding.actual);
    return `${weight === 2 ? '❌' : '⚠️'}&nbsp;**${actual}/${figure(finding.limit)}**`;
  }
  const [actual, limit] = [figureOf(column, row, report), limitOf(report, row.plan, column)];
  if (actual === undefined || limit === undefined) return undefined;
  return `${finding && !isLive(finding) ? '(old) ' : ''}${figure(actual)}/${figure(limit)}`;
}

/** The columns in which some row has a figure. */
export function figureColumns(rows: StoryRow[], report: Report): { headings: string[]; cellsOf: (row: StoryRow) => string[] } {
  const all = Object.keys(HEADINGS) as Column[];
  const columns = all.filter((column) => rows.some((row) => cellOf(column, row, report) !== undefined));
  return {
    headings: columns.map((column) => HEADINGS[column]),
    cellsOf: (row) => columns.map((column) => cellOf(column, row, report) ?? '–'),
  };
}

/** A row for each story. Where there are many, those with nothing to report are folded. */
export function storyTable({ report, link }: View, most: number): string {
  const rows = storyRows(report);
  const worst = [2, 1].flatMap((weight) => rows.filter(({ findings }) => heaviest(findings) === weight));
  const open = new Set(rows.length <= OPEN_ROWS ? rows : worst.slice(0, OPEN_ROWS));
  const rest = rows.filter((row) => !open.has(row));
  // "Phase 1: Setup" is in many a plan.
  const folders = unique(report.plans.map(({ path }) => folderOf(path)));
  const namesakes = groupBy(folders, nameOf);
  const named = (folder: string): string =>
    namesakes.get(nameOf(folder))?.length === 1 ? quote(`${nameOf(folder) || '.'}/`, TITLE_LENGTH) : quote(`${folder}/`);

  function tableOf(shown: StoryRow[]): string {
    if (shown.length === 0) return '';
    const { headings, cellsOf } = figureColumns(shown, report);
    const row = (each: StoryRow): string[] => [
      linked(quote(each.story.title, TITLE_LENGTH), each.plan.path, each.story.line, link),
      ...cellsOf(each),
    ];
    const cells = [...groupBy(shown, ({ plan }) => folderOf(plan.path))].flatMap(([folder, own]) => [
      ...(folders.length > 1 ? [[`In ${named(folder)}`, ...headings.map(() => '')]] : []),
      ...own.map(row),
    ]);
    return table(['Story', ...headings], cells, headings.length);
  }

  return paragraphs(
    tableOf(rows.filter((row) => open.has(row))),
    folded(
      open.size > 0 ? count(rest.length, 'more story', 'more stories') : count(rest.length, 'story', 'stories'),
      paragraphs(tableOf(rest.slice(0, most)), leftOut(rest.length, most)),
    ),
  );
}
