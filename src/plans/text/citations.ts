// How a task cites its story's criteria, as in `(AC: 1, 3-5)`, and how a criterion gives its number.
import { contentOf, LIST_NUMBER } from '../../markdown/syntax.js';

const NUMBER = String.raw`\d{1,3}(?:\.\d{1,3}){0,3}`;
const LABEL = String.raw`(?:AC|CA)s?[ :#*-]{0,4}`;
const CITATION = new RegExp(
  String.raw`\b${LABEL}(all\b|${NUMBER}(?:[a-z]?(?:[ ,&/–-]|and|to|through){1,5}(?:${LABEL})?#?${NUMBER})*)`,
  'gi',
);
const ONE_OR_RANGE = new RegExp(String.raw`(${NUMBER})(?: ?(?:[–-]|to|through) ?(?:${LABEL})?#?(${NUMBER}))?`, 'gi');
const OWN_LABEL = new RegExp(String.raw`^\W*${LABEL}(${NUMBER})`, 'i');

/** `AC-4.1.3` is the third criterion of story 4.1. */
const valueOf = (number: string): number => Number(number.slice(number.lastIndexOf('.') + 1));

/** Tells whether the text cites the criterion of a number. */
export function citedBy(text: string): (number: number) => boolean {
  const ranges = [...text.matchAll(CITATION)].flatMap(([, list = '']): [number, number][] =>
    /^all/i.test(list)
      ? [[0, Infinity]]
      : [...list.matchAll(ONE_OR_RANGE)].map(([, first = '', last = first]) => [valueOf(first), valueOf(last)]),
  );
  return (number) => ranges.some(([first, last]) => first <= number && number <= last);
}

/** The number that a criterion's first line gives it, if any. */
export function numberOfCriterion(source: string): number | undefined {
  const own = OWN_LABEL.exec(contentOf(source))?.[1] ?? LIST_NUMBER.exec(source)?.[1];
  return own === undefined ? undefined : valueOf(own);
}
