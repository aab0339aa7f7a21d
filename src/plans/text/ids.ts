import { remembering } from '../../base/collections.js';
import { anyOf } from '../../base/text.js';
import { plainText } from '../../markdown/syntax.js';
import { TASK_WORD } from './vocabulary.js';

/** `T001` or `TASK-01`; `Task 1.2`; `W4-02a` or `P1.1.2`; `2.1`, `B.1` or `2.V`; `2.` */
type IdKind = 't-number' | 'worded' | 'code' | 'dotted' | 'ordinal';

export interface Label {
  id?: string;
  kind?: IdKind;
  title: string;
}

const END = String.raw`(?![\w]|\.\w|-\w)`;
const NUMBER = String.raw`\d{1,5}[a-z]{0,2}(?:\.\d{1,4}[a-z]{0,2})*`;
const T_NUMBER = String.raw`(?:T-?|TASK[-_]|[Tt]ask[-_])[A-Z]?${NUMBER}(?:[-x_][A-Za-z\d]{1,8}(?<!-T\d+))*[A-Z]?`;

const WORDED_NUMBER = anyOf(String.raw`${NUMBER}(?:-\d+)?`, String.raw`(?<= )[A-Z]\d*(?:\.\d+)*(?= ?[:.—–-])`);
const CODE_PREFIX = '(?!AC|UTF|SHA|ISO|RFC)[A-Z]{1,6}';
const CODE_NUMBER = anyOf(
  String.raw`\d{0,3}(?:-[A-Z]{1,6})?-${NUMBER}`, // W4-02a
  String.raw`\d{1,3}-[A-Z]{1,2}\d{1,3}`, // M1-T2
  String.raw`\d{1,3}(?:\.\d+)+`, // P1.1.2
  String.raw`\d{1,4}[a-z]?(?= ?[:.—–])`, // B2:
);

const ID_FORMS: [IdKind, RegExp][] = [
  ['t-number', new RegExp(String.raw`^(?:${TASK_WORD.replace('task', '[Tt]ask')} )?\[?(${T_NUMBER})\]?${END}`, 'u')],
  ['worded', new RegExp(`^${TASK_WORD} ?#?(${WORDED_NUMBER})${END}`, 'iu')],
  ['code', new RegExp(String.raw`^\[?(${CODE_PREFIX}${CODE_NUMBER})\]?${END}`)],
  ['dotted', new RegExp(String.raw`^((?:\d{1,4}[a-z]?|[A-Z](?=\.\d))(?:\.\d{1,4}[a-z]{0,2}|\.[A-Z]\d{0,2})+)${END}`)],
  ['ordinal', /^(\d{1,4}[a-z]{0,2})(?:[.)](?!\d)|:(?= ))/],
];

const LEADING_SYMBOLS = /^(?:[\p{Extended_Pictographic}\ufe0f✓☐_*] ?)+(?=[\p{L}\d[])/u;
/** `[P]`, `[US1]`, `[BLOCKED]` */
const LEADING_TAGS = /^(?:\[(?:P\d?|US\d+|[A-Z/ ]{3,11})\] *)+/;
const SEPARATOR = /^(?:[.*]+(?= )|[ :：)—–·|-])+/;

/** Editors save `1. Add` as `1\. Add`, and `[P]` as `\[P\]`. */
const withoutEscapes = (text: string): string => text.replace(/\\(?=[-.*_#[\]()+~:])/g, '');

/** Splits `**T001** [P] Create the model` into its id and its title. */
export const labelOf = remembering((text): Label => {
  const plain = plainText(withoutEscapes(text)).replace(LEADING_SYMBOLS, '');
  const untagged = plain.replace(LEADING_TAGS, '');
  for (const [kind, pattern] of ID_FORMS) {
    const match = pattern.exec(untagged);
    if (match) return { id: match[1], kind, title: untagged.slice(match[0].length).replace(SEPARATOR, '') };
  }
  return { title: plain };
});

export const hasId = ({ id }: Label): boolean => id !== undefined;

export const hasTNumber = ({ kind }: Label): boolean => kind === 't-number';

/** `T001` or `Task 1`: an id that only a task has. */
export const isCalledTask = ({ kind }: Label): boolean => kind === 't-number' || kind === 'worded';

/** The same for `T2` as for `2`. */
export const idNumber = (id: string): string => idKey(id).replace(/^t(?=\d)/, '');

/** `T1.2` is a part of `T1`, and `1.2` of `Task 1`. */
export function isPartOf({ id = '' }: Label, whole: Label): boolean {
  const [own, other] = [idNumber(id), idNumber(whole.id ?? '')];
  return other !== '' && own.startsWith(other) && /^\D/.test(own.slice(other.length));
}

export const hasTaskNumber = (label: Label): boolean => isCalledTask(label) || label.kind === 'dotted';

/** Ids are compared in this form, so that `t1`, `T01` and `Task T-001` name one task. */
export const idKey = remembering((id) =>
  id
    .toLowerCase()
    .replace(/^task +|^#|\.$/g, '')
    .replace(/^(?:task|t)[-_]?(?=\d)/, 't')
    .replace(/(?<!\d)0+(?=\d)/g, ''),
);

export const idKeysOf = (labels: Label[]): Set<string> => new Set(labels.flatMap(({ id }) => (id ? [idKey(id)] : [])));

const REFERENCE = new RegExp(String.raw`(?<![\w.])(${T_NUMBER}|[A-Z]{1,6}\d{0,3}-${NUMBER}|(?:[A-Z]\.)?${NUMBER})(?!\w)`, 'g');
const RANGE_SIGN = /^ ?(?:[-–—~]|\.{2,3}|through|to) ?$/;

/** A dependency: one task, or all from `id` to `through`. */
export interface Reference {
  id: string;
  through?: string;
}

export function referencesIn(text: string): Reference[] {
  const references: Reference[] = [];
  let end = 0;
  for (const { 0: id, index } of text.matchAll(REFERENCE)) {
    const last = references.at(-1);
    if (last && RANGE_SIGN.test(text.slice(end, index))) last.through = id;
    else references.push({ id });
    end = index + id.length;
  }
  return references;
}
