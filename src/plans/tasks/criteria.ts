import { groupBy, minOf, range } from '../../base/collections.js';
import type { Span } from '../../markdown/blocks.js';
import { ATX_HEADING, contentOf, FENCE, indentOf, isDelimiterRow, isItem, plainText, RULE_LINE } from '../../markdown/syntax.js';
import type { CriterionSpan } from '../layout.js';

const AC_LABEL = /^\W*AC[ #-]*(\d+(?:\.\d+)*[a-z]?\b)/i;
const NUMBERED_ITEM = /^ {0,2}\d+[.)] /;
const SCENARIO = /^(Scenario|Cenário|Escenario|Scénario|Szenario)\b/i;
export const GIVEN = /^\W*(Given|Dado|Étant donné|Gegeben)\b/i;
export const LATER_CLAUSE = /^\W*(When|Then|And|But)\b/;

const textOf = (line: string): string => plainText(contentOf(line));

export interface Criterion extends CriterionSpan {
  /** Of its first line. */
  text: string;
}

interface Line {
  line: number;
  source: string;
}

/** The acceptance criteria under a heading or label, in whichever form they are written. */
export function criteriaIn(lines: string[], span: Span): Criterion[] {
  const filled = range(span.line + 1, span.endLine)
    .map((line) => ({ line, source: lines[line - 1] ?? '' }))
    .filter(({ source }) => source.trim() !== '');
  const outerIndent = minOf(those(filled, isItem), ({ source }) => indentOf(source));
  const outer = those(filled, (line) => indentOf(line) <= outerIndent + 1);

  // The forms nest in this order: an `AC1` may hold a numbered list, whose items hold clauses.
  const forms = [
    labelledOnce(outer),
    those(filled, (line) => NUMBERED_ITEM.test(line)),
    those(outer, (line) => SCENARIO.test(textOf(line))),
    those(filled, (line) => !isItem(line) && GIVEN.test(line)),
    withoutLaterClauses(those(outer, isItem)),
    bodyRows(filled),
    those(filled, (line) => ATX_HEADING.test(line)),
  ];
  const starts = forms.find((form) => form.length > 0) ?? [];
  return starts.map((start, index) => ({
    line: start.line,
    endLine: endOf(start, (starts[index + 1]?.line ?? span.endLine + 1) - 1, lines),
    text: textOf(start.source),
  }));
}

const those = (lines: Line[], test: (source: string) => boolean): Line[] => lines.filter(({ source }) => test(source));

/** A criterion ends before a rule, or a heading that is no lower than its own. An item also ends before a paragraph beside it. */
function endOf({ line, source }: Line, last: number, lines: string[]): number {
  const levelOf = (text: string): number => ATX_HEADING.exec(text)?.[1]?.length ?? Infinity;
  let end = line;
  let beforeOpenFence: number | undefined;
  for (let next = line + 1; next <= last && !source.trimStart().startsWith('|'); next++) {
    const text = lines[next - 1] ?? '';
    if (text.trim() === '') continue;
    const isParagraph =
      isItem(source) && next > end + 1 && indentOf(text) <= indentOf(source) && !LATER_CLAUSE.test(text) && !GIVEN.test(text);
    if (isParagraph || RULE_LINE.test(text) || (ATX_HEADING.test(text) && levelOf(text) <= levelOf(source))) break;
    if (FENCE.test(text.trim())) beforeOpenFence = beforeOpenFence === undefined ? end : undefined;
    end = next;
  }
  // A fence with no partner among its lines is around it.
  return beforeOpenFence ?? end;
}

/** The first line that starts with each `AC` number. */
function labelledOnce(lines: Line[]): Line[] {
  const byNumber = groupBy(lines, ({ source }) => AC_LABEL.exec(textOf(source))?.[1]);
  byNumber.delete(undefined);
  return [...byNumber.values()].map(([first]) => first);
}

const withoutLaterClauses = (items: Line[]): Line[] =>
  items.some(({ source }) => GIVEN.test(source)) ? those(items, (item) => !LATER_CLAUSE.test(contentOf(item))) : items;

function bodyRows(lines: Line[]): Line[] {
  const delimiter = lines.findIndex(({ source }) => isDelimiterRow(source));
  return delimiter < 0 ? [] : those(lines.slice(delimiter + 1), (line) => line.includes('|'));
}
