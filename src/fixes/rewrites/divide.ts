// Turns one task that is too large into sibling tasks, with its files divided among them.
import { range, unique } from '../../base/collections.js';
import { nameOf } from '../../base/paths.js';
import { count, quote } from '../../base/text.js';
import type { TaskFacts } from '../../facts/facts.js';
import { contentOf, isItem } from '../../markdown/syntax.js';
import { nameOfTask } from '../../plans/model.js';
import { fieldsFor } from '../../plans/text/fields.js';
import type { Edit } from '../draft.js';
import type { SizeLimits } from '../parts.js';
import { addFields, contractLine, innerIndent, lastLineOf, takesFields } from './fields.js';
import { letter } from './titles.js';

export interface Surroundings {
  lines: string[];
  resolve: (typed: string) => string;
  /** What an agent reads first, for a task that has no contract. */
  namedInputs: (task: TaskFacts) => string[];
  isIdTaken: (id: string) => boolean;
}

/** How many tasks it takes to do this one within the limits. */
export function tasksNeeded({ creates, estimate }: TaskFacts, limits: SizeLimits): number {
  const size = estimate?.size ?? 0;
  const byLines = size === 'large' ? (limits.lines === Infinity ? 1 : 2) : Math.ceil(size / limits.lines);
  return Math.max(1, byLines, Math.ceil(creates.length / limits.files));
}

/** The edits, or why it cannot be divided. */
export function divide(task: TaskFacts, limits: SizeLimits, around: Surroundings): Edit[] | string {
  const { lines } = around;
  const needed = tasksNeeded(task, limits);
  const name = quote(nameOfTask(task));
  if (task.outputs.length < needed)
    return `${name} needs to become ${needed} tasks, and names ${count(task.outputs.length, 'output')} to divide among them`;
  if (!takesFields(task, lines))
    return `${name} must be divided, and is written in a form that cannot take a contract of its own`;

  const [kept = [], ...moved] = shareOut(task, needed);
  const typed = new Map(task.declaredOutputs.map((path) => [around.resolve(path), path]));
  const asTyped = (paths: string[]): string[] => paths.map((path) => typed.get(path) ?? path);
  const inputs = task.hasContract ? task.inputs : around.namedInputs(task);
  const ownOutputs = fieldsFor(task.written.fields, 'output');
  const { edits: removals, remarks } = withoutFiles(
    ownOutputs.flatMap(({ line, endLine }) => range(line, endLine)),
    asTyped(moved.flat()),
    lines,
  );
  const size = task.estimate?.size === 'large' ? 'Medium' : task.estimate && String(Math.ceil(task.estimate.size / needed));

  const added = [
    ...(task.hasContract ? [] : [contractLine(task, 'input', inputs, lines)]),
    ...(ownOutputs.length > 0 ? [] : [contractLine(task, 'output', kept, lines)]),
  ];
  let suffix = 0;
  const siblings = moved.flatMap((files, index) => {
    do suffix++;
    while (around.isIdTaken(task.id + letter(suffix)));
    const earlier = asTyped([kept, ...moved][index] ?? []);
    const own = asTyped(files);
    const fields = [
      contractLine(task, 'input', unique([...inputs, ...earlier]), lines),
      contractLine(task, 'output', own, lines),
    ];
    return sibling(
      task,
      letter(suffix),
      own,
      [...fields, ...own.flatMap((path) => remarks.get(path) ?? []).map((remark) => noteLine(task, remark, lines))],
      size,
      lines,
    );
  });

  const edits = [
    ...removals,
    ...(added.length > 0 ? [addFields(task, added, lines)] : []),
    { line: lastLineOf(task, lines), after: siblings },
  ];
  if (task.estimate && size) {
    const { line, text } = task.estimate;
    const current = removals.find((edit) => edit.line === line)?.instead?.[0] ?? lines[line - 1] ?? '';
    const at = current.lastIndexOf(text);
    edits.push({ line, instead: [current.slice(0, at) + size + current.slice(at + text.length)] });
  }
  return edits;
}

/** New files evenly and in their order. The others stay with the first, unless the lines are what is over. */
function shareOut({ outputs, creates, estimate }: TaskFacts, parts: number): string[][] {
  const created = outputs.filter((path) => creates.includes(path));
  const others = outputs.filter((path) => !creates.includes(path));
  const shares = range(0, parts - 1).map((index) =>
    created.slice(Math.ceil((index * created.length) / parts), Math.ceil(((index + 1) * created.length) / parts)),
  );
  for (const path of others)
    (estimate ? shares.reduce((least, share) => (share.length < least.length ? share : least)) : shares[0])?.push(path);
  return shares;
}

/** Takes files out of a list. A line that held only one of them goes, and what it said about the file is kept. */
function withoutFiles(numbers: number[], files: string[], lines: string[]): { edits: Edit[]; remarks: Map<string, string> } {
  const remarks = new Map<string, string>();
  const edits = unique(numbers).flatMap((line): Edit[] => {
    const original = lines[line - 1] ?? '';
    let text = original;
    for (const file of files) {
      const entry = String.raw`(?<![\w./-])(["'\x60]?)${file.replace(/[^\w/]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`)}\1(?![\w./-])`;
      const alone = isItem(text) ? new RegExp(`^${entry}(?!\\s*,)(.*)$`).exec(contentOf(text)) : null;
      if (alone) {
        if (alone[2]?.trim()) remarks.set(file, contentOf(text));
        return [{ line, instead: [] }];
      }
      text = text.replace(new RegExp(String.raw`, *${entry}`), '').replace(new RegExp(String.raw`${entry},? *`), '');
    }
    return text === original ? [] : [{ line, instead: text.trim() === '' ? [] : [text] }];
  });
  return { edits, remarks };
}

const noteLine = (task: TaskFacts, remark: string, lines: string[]): string =>
  `${innerIndent(task, lines)}${task.written.entry.form === 'yaml' ? '#' : '-'} ${remark}`;

function sibling(
  task: TaskFacts,
  suffix: string,
  files: string[],
  fields: string[],
  size: string | undefined,
  lines: string[],
): string[] {
  const { entry } = task.written;
  const first = lines[task.line - 1] ?? '';
  const indent = innerIndent(task, lines);
  const isDone = task.status === 'done';
  const title = `Continue ${entry.id === undefined ? 'the task above' : nameOfTask(task)} with ${files.map(nameOf).join(', ')}`;
  const estimate = size && (size === 'Medium' ? 'scope: Medium' : `estimated_lines: ${size}`);

  if (entry.form === 'yaml') {
    const keys = [`name: ${JSON.stringify(title)}`, ...(isDone ? ['status: done'] : []), ...(estimate ? [estimate] : [])];
    return [`${indent.slice(2)}- id: ${JSON.stringify(task.id + suffix)}`, ...keys.map((key) => indent + key), ...fields];
  }
  const marker = /^\s*(?:#+ |(?:[-*+]|\d+[.)])\s*)?/.exec(first)?.[0] ?? '';
  const id =
    entry.id === undefined
      ? ''
      : entry.kind === 'worded'
        ? `Task ${entry.id}${suffix}: `
        : `${entry.id}${suffix}${entry.kind === 'ordinal' ? '.' : ''} `;
  const notes = [...fields, ...(estimate ? [`${indent}- ${estimate}`] : [])];
  if (entry.form === 'item') return [`${marker}[${isDone ? 'x' : ' '}] ${id}${title}`, ...notes];
  return [
    '',
    marker.includes('#') ? `${marker}${id}${title}` : `**${id}${title}**`,
    '',
    ...notes,
    ...(isDone ? ['- Status: done'] : []),
  ];
}
