import { type Field, fieldsFor } from './fields.js';

export interface Estimate {
  /** A number of lines, or scope Large. */
  size: number | 'large';
  /** Where it is written, and as what. */
  line: number;
  text: string;
}

// Of a range, the upper end.
const AMOUNT = String.raw`(?:\d[\d,]{0,6} ?(?:[-–]|to) ?~?)?(\d{1,3}(?:[,.]\d{3})+|\d{1,6})\+?`;
const UNIT = String.raw` ?(?:new )?(?:lines?(?: of code)?|loc\b|linhas|l[ií]neas|lignes|zeilen|行)`;
const APPROXIMATE = new RegExp(
  String.raw`(?:[~≈] ?|\b(?:about|approx\.?|approximately|est\.?|estimated?):? ~?|约|約)(${AMOUNT})${UNIT}`,
  'i',
);
const BRACKETED = new RegExp(String.raw`(?<!\.\w{1,6}\W{0,2})[([](${AMOUNT})${UNIT}[)\]]`, 'i');
const WITH_UNIT = new RegExp(`(${AMOUNT})${UNIT}`, 'i');
const ALONE = new RegExp(String.raw`^[\W_]*(${AMOUNT})[\s"'*_.]*(?:#.*|\(.*)?$`);

// After these words a figure describes code that is there already, or a ceiling.
const NOT_NEW_CODE =
  /^\W*(?:remove|delete|drop|split|extract|move|refactor|reduce|shrink|trim|read|review|audit)\b|\b(?:currently|existing|saves?|removes?|removing|under|below|max|at most|than|from)\W+$/i;

export function readEstimate(title: string, titleLine: number, fields: Field[], prose: string[]): Estimate | undefined {
  for (const { line, values } of fieldsFor(fields, 'estimate')) {
    const value = values.join(' ');
    // Under "Estimate" a bare number is hours or points; under "Lines" a range is a place in a file.
    const source = prose[line - 1] ?? '';
    const countsLines =
      /est[\w.]*[ _-](new[ _])?(lines|loc)|\bloc\b/i.test(source) ||
      (/\blines\W+:|\blines:/i.test(source) && value.startsWith('~'));
    const match = WITH_UNIT.exec(value) ?? (countsLines ? ALONE.exec(value) : null);
    if (match) return estimateOf(match, line);
  }

  const match = APPROXIMATE.exec(title) ?? BRACKETED.exec(title);
  if (match && !NOT_NEW_CODE.test(title.slice(0, match.index))) return estimateOf(match, titleLine);

  for (const { line, values } of fieldsFor(fields, 'scope')) {
    const stated = APPROXIMATE.exec(values[0] ?? '');
    if (stated) return estimateOf(stated, line);
    const text = /^[\W_]*((?:extra[ -]|x-?)?large|xl)(?=[*_`"']*(?:$|[.,;:]| *[(#—–]| -))/i.exec(values[0] ?? '')?.[1];
    if (text) return { size: 'large', line, text };
  }
  const text = /\b(?:estimated )?scope\W{1,4}(large)(?= *(?:$|[).,;\]]))/i.exec(title)?.[1];
  return text ? { size: 'large', line: titleLine, text } : undefined;
}

const estimateOf = ([, text = '', upper = '']: RegExpExecArray, line: number): Estimate => ({
  size: Number(upper.replace(/\D/g, '')),
  line,
  text,
});
