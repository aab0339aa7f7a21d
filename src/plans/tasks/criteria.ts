import { groupBy } from '../../base/collections.js';
import { ATX_HEADING, contentOf, indentOf, isDelimiterRow, isItem, plainText } from '../../markdown/syntax.js';

/** The acceptance criteria on the lines under their heading or label, in whichever form they are written. */
export function criteriaIn(lines: string[]): string[] {
  const filled = lines.filter((line) => line.trim() !== '');
  const items = filled.filter(isItem);
  const outerIndent = items.reduce((least, line) => Math.min(least, indentOf(line)), Infinity);
  const outerItems = items.filter((line) => indentOf(line) <= outerIndent + 1);
  const starting = (pattern: RegExp): string[] =>
    filled.filter((line) => indentOf(line) <= outerIndent + 1 && pattern.test(plainText(contentOf(line))));
  const byNumber = groupBy(starting(/^\W*AC[ #-]*\d/i), (line) => /AC[ #-]*([\d.]*\d[a-z]?\b)/i.exec(line)?.[1]);
  const delimiter = filled.findIndex(isDelimiterRow);

  const forms = [
    [...byNumber.values()].map(([first]) => first),
    filled.filter((line) => /^ {0,2}\d+[.)] /.test(line)),
    starting(/^(Scenario|Cenário|Escenario|Scénario|Szenario)\b/i),
    filled.filter((line) => !isItem(line) && /^\W*(Given|Dado|Étant donné|Gegeben)\b/i.test(line)),
    outerItems.filter(
      (line) => !/^\W*(When|Then|And|But)\b/.test(contentOf(line)) || !outerItems.some((other) => /^\W*Given\b/.test(other)),
    ),
    delimiter < 0 ? [] : filled.slice(delimiter + 1).filter((line) => line.includes('|')),
    filled.filter((line) => ATX_HEADING.test(line)),
  ];
  return (forms.find((form) => form.length > 0) ?? []).map((line) => plainText(contentOf(line)));
}
