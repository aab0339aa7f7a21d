// The label that starts a field, in all its spellings: bold, italic, in a bullet, as a heading, or amid a line.
import { remembering } from '../../base/collections.js';
import { ATX_HEADING, boxOf, contentOf, isItem, RULE_LINE, wordsOf } from '../../markdown/syntax.js';
import { CRITERIA } from './vocabulary.js';

const KEYS = {
  input: /^input_contract(\.\w+)?$/,
  output: /^output_contract(\.\w+)?$/,
  dependencies: /^(depends(_on)?|dependenc(y|ies|ias?)|deps|blocked_by|depende_de|依赖|依存)$/,
  estimate: /^(estimated?_(new_)?(lines|loc|size)|est\.?_(lines|loc)|lines|loc|estimated?)$/,
  scope: /^(estimated_)?scope$/,
  executionMode: /^execution_mode$/,
  status: /^(status|estado|statut|stato|状态|狀態|ステータス|状態|상태|статус)$/,
  epic: /^epic(_id)?$/,
  mode: /^mode$/,
  constraints: /^constraints?$|^restrictions$/,
  where: /^(where|onde|donde)$/,
  reuses: /^(reuses?|reutiliza|reusa|leverage|references?)$/,
  requirements: /^(requirements?|validates|requisitos?|satisface|exigences|anforderungen|требования|요구사항|要件|需求)$/,
  command: /^(prompt|gate|commit|tools)$/,
  source: /^(input|prerequisites|entradas?|entree|eingabe|вход|входные_данные|输入|輸入|入力|입력)$/,
};

export type FieldKey = keyof typeof KEYS | 'criteria';

export interface FieldName {
  key: FieldKey;
  /** What follows the dot in `input_contract.files`. */
  part: string;
}

const KEY_PATTERNS = Object.entries(KEYS) as [FieldKey, RegExp][];
const LABELLED = /^([*_`]{0,3})(\p{L}[\p{L}\p{M}\d\\_. -]{0,40}?)[*_`]{0,3} ?[:：](.*)$/u;
const CONTRACT_IN_LINE = String.raw`(?<![\w\x60])[*_]{0,2}(?:in|out)put\\?_contract(?:\.\w+)?[*_]{0,2}:`;
const LABEL_IN_LINE = String.raw`(?<=[^\s*+-] )(?:\*\*\p{L}[\p{L} ]{1,30}(?::\*\*|\*\*:)|_\p{L}{2,30}: )`;
const FIELDS_IN_LINE = [new RegExp(CONTRACT_IN_LINE, 'gi'), new RegExp(LABEL_IN_LINE, 'gu')];

/** `| **Where** | src/cart.ts |` */
const FIELD_AS_ROW = /^\| *(\*\*[^*|]{1,40}\*\*) *\|([^|]*)\|$/;

const CONTRACT_PART = '(files?|data|dependencies|depends[ _]on)';
/** A contract's key as people mistype it: `Input contracts (files)`, `**inputContract**.files`, `input_contract files`. */
const CONTRACT_KEY = String.raw`^([*_\x60]{0,3})(in|out)puts?\\?[ _-]?contracts?(?:[*_\x60]{0,3}[ .(_]{1,2}${CONTRACT_PART}\)?)?`;
const MISTYPED_CONTRACT = new RegExp(String.raw`${CONTRACT_KEY}([*_\x60]{0,3})(?: ?[:：=]| (?=\[)|$)`, 'i');

/** The text with a contract's key, if it starts with one, in the usual spelling. */
const respelled = (text: string): string =>
  text.replace(MISTYPED_CONTRACT, (typed, opening: string, side: string, part: string | undefined, closing: string) => {
    const isClosedEarly = opening !== '' && typed.includes(opening, opening.length) && opening !== '_';
    return `${opening}${side}put_contract${part ? `.${part}` : ''}${isClosedEarly ? opening : closing}:`;
  });

/** The name and the value of `**Name:** value`, `**Name**: value`, `_Name: value_` or `name: value`. */
export function labelled(text: string): { name: string; value: string } | undefined {
  const [, opening = '', name, rest = ''] = LABELLED.exec(text) ?? [];
  if (name === undefined) return undefined;
  const closesEarly = text.slice(opening.length + name.length).startsWith(opening);
  const value = closesEarly
    ? rest
    : rest.startsWith(opening)
      ? rest.slice(opening.length)
      : rest.trimEnd().replace(/[*_`]{1,3}$/, '');
  return { name: name.replaceAll('\\', ''), value: value.trim() };
}

/** A heading, or a line in bold, is a label with no value. `text` is the content of the line `source`. */
export const labelOrTitleOf = (text: string, source: string): ReturnType<typeof labelled> =>
  labelled(text) ?? (ATX_HEADING.test(source) || /^\*\*[^*]+\*\*$/.test(text) ? { name: text, value: '' } : undefined);

export const fieldNamed = remembering((name): FieldName | undefined => {
  const words = wordsOf(respelled(name));
  const spelled = words.replace(/[ -]+/g, '_');
  const key =
    KEY_PATTERNS.find(([, pattern]) => pattern.test(spelled))?.[0] ??
    (CRITERIA.test(words.replaceAll('_', ' ')) ? 'criteria' : undefined);
  return key && { key, part: spelled.split('.')[1] ?? '' };
});

type FieldStart = FieldName & { value: string };

export const fieldsStartingOn = remembering((source): FieldStart[] => splitAtFields(source).flatMap(fieldStartedBy));

export const fieldStartedBy = remembering((source): FieldStart[] => {
  const text = respelled(contentOf(source).replace(FIELD_AS_ROW, '$1: $2'));
  const label = labelOrTitleOf(text, source);
  const named = label && fieldNamed(label.name);
  return named ? [{ ...named, value: label.value }] : [];
});

/** Fields may share a line with a title or with each other, as when a formatter joins the lines of a paragraph. */
export const splitAtFields = remembering((text): string[] => {
  if (!/put\\?_contract|:\*\*|\*\*:| _/i.test(text)) return [text];
  const startsField = ({ 0: label, index }: RegExpExecArray, at: number): boolean =>
    index > 0 && (at > 0 || labelled(contentOf(text)) !== undefined || fieldStartedBy(label).length > 0);
  const labels = FIELDS_IN_LINE.flatMap((pattern) => [...text.matchAll(pattern)]).sort((a, b) => a.index - b.index);
  const starts = [0, ...labels.filter(startsField).map(({ index }) => index)];
  return starts.map((start, index) =>
    text.slice(start, starts[index + 1]).replace(/[ ,;|—–-]{1,9}$/, (end) => (index === starts.length - 1 ? end : '')),
  );
});

/** Moves the start of a label that was wrapped in its middle, as `**Depends` above `on**:`, down to the rest of it. */
export function mendWrappedLabels(prose: string[]): void {
  for (const [index, text] of prose.entries()) {
    const rest = /^( *)(\p{L}{1,20}(?:\*\*:|:\*\*).*)/u.exec(text);
    const start = rest && / (\*\*\p{L}{1,20})$/u.exec(prose[index - 1] ?? '');
    if (start)
      prose.splice(index - 1, 2, start.input.slice(0, start.index), `${rest[1] ?? ''}${start[1] ?? ''} ${rest[2] ?? ''}`);
  }
}

/** Whether a line may be the rest of the one above it, wrapped. */
export const mayBeWrapped = (source: string, above: string): boolean =>
  /\S/.test(above) &&
  !/ {2}$|\\$/.test(above) &&
  !ATX_HEADING.test(above) &&
  /^ *[^\s#|>]/.test(source) &&
  !isItem(source) &&
  !boxOf(source.trim()) &&
  !RULE_LINE.test(source) &&
  !startsWithLabel(source.trim());

const startsWithLabel = (text: string): boolean =>
  fieldStartedBy(text).length > 0 || (/^[*_A-Z]/.test(text) && /^\S+( \S+)?$/.test(labelled(text)?.name ?? ''));
