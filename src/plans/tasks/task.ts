import { unique } from '../../base/collections.js';
import type { Document } from '../../markdown/document.js';
import { type Section, sectionsAround } from '../../markdown/sections.js';
import { boxOf, isTicked, plainText } from '../../markdown/syntax.js';
import type { Heading, TaskLayout } from '../layout.js';
import type { StandIn, Task } from '../model.js';
import { kindOf } from '../text/checks.js';
import { hasContent, readContract } from '../text/contracts.js';
import { readEstimate, saysMedium } from '../text/estimates.js';
import { type Field, isContract, readFields, valuesFor } from '../text/fields.js';
import { fieldStartedBy, splitAtFields } from '../text/labels.js';
import { type Reference, referencesIn } from '../text/ids.js';
import { unquoted } from '../text/lists.js';
import { mentionsIn, withoutBareRepeats } from '../text/paths.js';
import { asCancelled } from './adjustments.js';
import { boxesUnder, type Entry } from './entry.js';
import { staysTaskWhenAlone } from './grouping.js';
import { atMost, mentionsAmong, passagesOn, structuredPassages, withoutMarks } from './passages.js';
import { statusOf } from './status.js';

/** Captures the rest of the clause. */
const DEPENDS_IN_TITLE = /\b(?:depends? on|blocked by|dependencies:|deps:)(.*?)(?:[();]|\. |$)/i;

interface TaskSource {
  entry: Entry;
  id: string;
  /** Its lines, less those of tasks nested in it. */
  lines: number[];
  inherited: Field[];
  storyTitle: string;
  progressMark: string | undefined;
  standInOf?: (own: Field[], inherited: Field[]) => StandIn | undefined;
}

export function readTask(source: TaskSource, document: Document): Task {
  const { entry, id, lines, inherited, storyTitle, progressMark, standInOf } = source;
  const { prose } = document;
  const fields = entry.structured?.fields ?? fieldsOn(lines, entry, prose);
  const own = readContract(fields, 'input');
  const input = inherited.length > 0 ? readContract([...fields, ...inherited], 'input') : own;
  const outputs = readContract(fields, 'output').files;
  const ownLines = lines.map((line) => prose[line - 1] ?? '');
  const [mode] = valuesFor([...fields, ...inherited], 'executionMode');
  const looseDependencies = [...valuesFor(fields, 'dependencies'), DEPENDS_IN_TITLE.exec(entry.title)?.[1] ?? ''].filter(Boolean);
  const passages = entry.structured ? structuredPassages(entry.structured) : passagesOn(lines, fields, prose);
  const mentions = withoutBareRepeats(mentionsAmong(passages), ({ role }) => role === 'planned');
  const hasOutput =
    outputs.length > 0 ||
    mentions.some(({ isCreated }) => isCreated) ||
    [entry.title, ...valuesFor(fields, 'where')].flatMap(mentionsIn).some(({ role }) => role === 'planned');
  const steps = passages.slice(1).flatMap(({ key, text }) => (key ? [] : withoutMarks(text)));
  const kind = kindOf({ title: entry.title, steps, storyTitle, hasOutput });
  const stated = valuesFor(fields, 'status')[0];
  const { status, saysInProgress, hold, isCancelled } = statusOf(entry, { stated, body: ownLines.slice(1), progressMark });

  const task: Task = {
    id,
    hasOwnId: entry.id !== undefined,
    title: entry.title,
    kind,
    line: entry.line,
    endLine: entry.endLine,
    status,
    saysInProgress,
    hold,
    text: ownLines.join('\n').trimEnd(),
    hasContract: hasContent(input) || own.needsNoFiles,
    inputs: input.files,
    inputNotes: input.notes,
    declaredOutputs: outputs.length > 0 ? outputs : readContract(inherited, 'output').files,
    mentions: kind === 'check' ? atMost('existing', mentions) : mentions,
    dependencies: [...own.dependencies, ...looseDependencies.flatMap((text) => referencesLike(entry, text))],
    estimate: readEstimate({ title: entry.title, lines, fields }, prose),
    isMedium: saysMedium({ title: entry.title, fields }) || undefined,
    executionMode: mode && unquoted(plainText(mode.replace(/ #.*/, ''))),
    criteria: valuesFor(fields, 'criteria').map((text) => boxOf(text)?.rest ?? text),
    constraints: valuesFor([...fields, ...inherited], 'constraints'),
    steps: boxesUnder(entry).map((box) => ({
      text: [box.id, box.title].filter(Boolean).join(' '),
      done: isTicked(box.mark ?? ''),
    })),
    standIn: standInOf?.(fields, inherited),
    layout: layoutOf(entry, fields, inherited),
  };
  return isCancelled ? asCancelled(task) : task;
}

/** A title such as "Status: show it" is no field, but a field may follow it on its line. */
function fieldsOn(lines: number[], { line }: Entry, prose: string[]): Field[] {
  const fields = readFields(prose, lines);
  const [title = ''] = splitAtFields(prose[line - 1] ?? '');
  const isTitle = fieldStartedBy(title).some((field) => !isContract(field));
  return isTitle ? fields.slice(1) : fields;
}

export const headingOf = ({ line, endLine, level, title }: Section): Heading => ({ line, endLine, level, title });

const layoutOf = (entry: Entry, fields: Field[], inherited: Field[]): TaskLayout => ({
  form: entry.form,
  container: entry.structured?.container,
  headings: sectionsAround(entry.section)
    .filter(({ level }) => level > 0)
    .map(headingOf)
    .reverse(),
  holders: entry.holders.map(({ line, endLine }) => ({ line, endLine })),
  fields,
  inherited,
  canStandAlone: staysTaskWhenAlone(entry),
});

/** In free text only what has the form of the task's own id is a task: "T3, after React 19 is in" names one. */
function referencesLike({ id = '' }: Entry, text: string): Reference[] {
  const letters = (each: string): string => /^[A-Z]*/i.exec(each)?.[0]?.toUpperCase().replace('TASK', 'T') ?? '';
  const isNumeric = /^\d/.test(id);
  const plain = plainText(text);
  const head = isNumeric ? (/^(?:tasks?|and|through|to|[\d\s.,&#[\]–-])*/i.exec(plain)?.[0] ?? '') : plain;
  return id === '' ? [] : unique(referencesIn(head)).filter((reference) => letters(reference.id) === letters(id));
}
