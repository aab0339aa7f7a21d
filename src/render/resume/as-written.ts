// The parts of a plan that a prompt quotes. They come from the file itself, since the model leaves out code blocks.
import { groupBy, lastOf, type NonEmpty, range, unique } from '../../base/collections.js';
import { linesCoveredBy, type Span } from '../../markdown/blocks.js';
import { LINE_END, linesIn } from '../../markdown/document.js';
import { ATX_HEADING, RULE_LINE } from '../../markdown/syntax.js';
import { type CriterionSpan, holdsFor } from '../../plans/layout.js';
import { type Plan, type Story, type Task, tasksOf } from '../../plans/model.js';
import { citedBy, numberOfCriterion } from '../../plans/text/citations.js';
import { fenced } from '../markdown/elements.js';

const MOST_LINES_OF_STORY = 40;

const quoted = (lines: string[], language = 'markdown'): string =>
  lines.some((line) => line.trim() !== '')
    ? fenced(
        language,
        lines
          .join('\n')
          .replaceAll('\t', '    ')
          .replace(/^\s*\n/, '')
          .trimEnd(),
      )
    : '';

export const linesOf = ({ text }: Plan): string[] => text.replace(/^\ufeff/, '').split(LINE_END);

/** A table's row needs its header. */
export function taskAsWritten(task: Task, lines: string[]): string {
  if (!task.layout) return quoted([task.text]);
  const { form, container } = task.layout;
  const header = form === 'row' ? (container?.opening ?? []) : [];
  return quoted([...header, ...linesIn(lines, task)], form === 'yaml' ? 'yaml' : 'markdown');
}

/** Those that hold for the task, each with its sub-items. */
export function criteriaAsWritten({ criteria, layout }: Story, task: Task, lines: string[]): string {
  const spans = layout?.criteria ?? [];
  if (spans.length !== criteria.length) return quoted(criteria.map((text) => `- ${text}`));
  return quoted(
    listsFor(task, spans).flatMap((list, index) => [
      ...(index > 0 ? [''] : []),
      ...headerOver(list[0], lines),
      ...linesIn(lines, { line: list[0].line, endLine: lastOf(list).endLine }),
    ]),
  );
}

const listsFor = (task: Task, spans: CriterionSpan[]): NonEmpty<CriterionSpan>[] =>
  [...groupBy(spans, ({ section }) => section).values()].filter(([first]) => holdsFor(first, task));

/** Those in another part of its story that are for the task's section, or that it cites. With no number, there is no telling. */
export function citedCriteriaAsWritten(part: Plan, task: Task): string {
  const lines = linesOf(part);
  const cites = citedBy(task.text);
  const isCited = ({ line, section }: CriterionSpan): boolean => {
    const number = numberOfCriterion(lines[line - 1] ?? '');
    return section !== undefined || number === undefined || cites(number);
  };
  const spans = part.stories.flatMap(({ layout }) => layout?.criteria ?? []);
  return quoted(
    listsFor(task, spans).flatMap((list) => {
      const cited = list.filter(isCited).flatMap((span) => linesIn(lines, span));
      return cited.length > 0 ? [...headerOver(list[0], lines), ...cited] : [];
    }),
  );
}

/** The first row of a table has its header above it. */
const headerOver = ({ line }: Span, lines: string[]): string[] =>
  lines[line - 1]?.trimStart().startsWith('|') ? linesIn(lines, { line: line - 2, endLine: line - 1 }) : [];

/** Its goal or, if its dialect knows none, all that it says besides its tasks and criteria. */
export function storyAsWritten(story: Story, plan: Plan, lines: string[]): string {
  const { goal, layout } = story;
  if (goal !== undefined || !layout || layout.form === 'file') return quoted([goal ?? '']);

  const next = plan.stories.find(({ line }) => line > story.line)?.line ?? Infinity;
  const records = plan.otherBoxes.filter(({ role }) => role === 'record').map(({ line }) => ({ line, endLine: line }));
  const taken = linesCoveredBy([...spansOfTasks(tasksOf(plan)), ...layout.criteria, ...records]);
  const filled = range(
    layout.line + (layout.form === 'section' && layout.level === 0 ? 0 : 1),
    Math.min(layout.endLine, next - 1),
  )
    .map((line) => ({ line, text: lines[line - 1] ?? '' }))
    .filter(({ text }) => text.trim() !== '' && !RULE_LINE.test(text));
  const isText = (each?: { line: number; text: string }): boolean =>
    each !== undefined && !taken.has(each.line) && !ATX_HEADING.test(each.text);
  // A heading that stands over tasks alone says nothing without them.
  const own = filled.filter((each, index) => isText(each) || (!taken.has(each.line) && isText(filled[index + 1])));

  const shown = own
    .slice(0, MOST_LINES_OF_STORY)
    .map(({ line, text }, index) => (own[index - 1]?.line === line - 1 ? text : `\n${text}`));
  const rest = own[MOST_LINES_OF_STORY];
  return quoted(shown) + (rest ? `\n\nIt goes on at line ${rest.line}.` : '');
}

/** With the tables and the YAML around them. */
function spansOfTasks(tasks: Task[]): Span[] {
  const containers = unique(tasks.flatMap(({ layout }) => layout?.container ?? []));
  return [
    ...tasks,
    ...containers.map(({ line, endLine, closing: { length } }) => ({ line: line - length, endLine: endLine + length })),
  ];
}
