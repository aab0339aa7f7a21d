import { groupBy } from '../../base/collections.js';
import { ATX_HEADING, contentOf, indentOf, isDelimiterRow, isItem, plainText } from '../../markdown/syntax.js';

const AC_LABEL = /^\W*AC[ #-]*(\d+(?:\.\d+)*[a-z]?\b)/i;
const NUMBERED_ITEM = /^ {0,2}\d+[.)] /;
const SCENARIO = /^(Scenario|Cenário|Escenario|Scénario|Szenario)\b/i;
const GIVEN = /^\W*(Given|Dado|Étant donné|Gegeben)\b/i;
const LATER_CLAUSE = /^\W*(When|Then|And|But)\b/;

const textOf = (line: string): string => plainText(contentOf(line));

/** The acceptance criteria on the lines under their heading or label, in whichever form they are written. */
export function criteriaIn(lines: string[]): string[] {
  const filled = lines.filter((line) => line.trim() !== '');
  const outerIndent = filled.filter(isItem).reduce((least, line) => Math.min(least, indentOf(line)), Infinity);
  const outer = filled.filter((line) => indentOf(line) <= outerIndent + 1);

  // The forms nest in this order: an `AC1` may hold a numbered list, whose items hold clauses.
  const forms = [
    labelledOnce(outer),
    filled.filter((line) => NUMBERED_ITEM.test(line)),
    outer.filter((line) => SCENARIO.test(textOf(line))),
    filled.filter((line) => !isItem(line) && GIVEN.test(line)),
    withoutLaterClauses(outer.filter(isItem)),
    bodyRows(filled),
    filled.filter((line) => ATX_HEADING.test(line)),
  ];
  return (forms.find((form) => form.length > 0) ?? []).map(textOf);
}

/** The first line that starts with each `AC` number. */
function labelledOnce(lines: string[]): string[] {
  const byNumber = groupBy(lines, (line) => AC_LABEL.exec(textOf(line))?.[1]);
  byNumber.delete(undefined);
  return [...byNumber.values()].map(([first]) => first);
}

const withoutLaterClauses = (items: string[]): string[] =>
  items.some((item) => GIVEN.test(item)) ? items.filter((item) => !LATER_CLAUSE.test(contentOf(item))) : items;

function bodyRows(lines: string[]): string[] {
  const delimiter = lines.findIndex(isDelimiterRow);
  return delimiter < 0 ? [] : lines.slice(delimiter + 1).filter((line) => line.includes('|'));
}
