import { nameOf } from '../../base/paths.js';
import type { TaskFacts } from '../../facts/facts.js';
import { nameOfTask } from '../../plans/model.js';
import type { Entry } from '../../plans/tasks/entry.js';
import { contractLine, innerIndent } from '../rewrites/fields.js';

export interface Sibling {
  /** The letter that follows the original's id. */
  suffix: string;
  inputs: string[];
  outputs: string[];
  remarks: string[];
  size?: number | 'Medium';
}

function idPrefix({ id, kind }: Entry, suffix: string): string {
  if (id === undefined) return '';
  if (kind === 'worded') return `Task ${id}${suffix}: `;
  return `${id}${suffix}${kind === 'ordinal' ? '.' : ''} `;
}

/** The lines of a task that takes over part of `task`, written in the same form. */
export function siblingLines(task: TaskFacts, { suffix, inputs, outputs, remarks, size }: Sibling, lines: string[]): string[] {
  const { entry } = task.written;
  const indent = innerIndent(task, lines);
  const isDone = task.status === 'done';
  const title = `Continue ${entry.id === undefined ? 'the task above' : nameOfTask(task)} with ${outputs.map(nameOf).join(', ')}`;
  const contracts = [contractLine(task, 'input', inputs, lines), contractLine(task, 'output', outputs, lines)];
  const estimate = size === undefined ? [] : [size === 'Medium' ? 'scope: Medium' : `estimated_lines: ${size}`];

  if (entry.form === 'yaml') {
    const keys = [
      `name: ${JSON.stringify(title)}`,
      ...(isDone ? ['status: done'] : []),
      ...estimate,
      ...remarks.map((remark) => `# ${remark}`),
    ];
    return [`${indent.slice(2)}- id: ${JSON.stringify(task.id + suffix)}`, ...keys.map((key) => indent + key), ...contracts];
  }

  const marker = /^\s*(?:#+ |(?:[-*+]|\d+[.)])\s*)?/.exec(lines[task.line - 1] ?? '')?.[0] ?? '';
  const label = idPrefix(entry, suffix) + title;
  const body = [...contracts, ...[...estimate, ...remarks].map((note) => `${indent}- ${note}`)];
  if (entry.form === 'item') return [`${marker}[${isDone ? 'x' : ' '}] ${label}`, ...body];
  return ['', marker.includes('#') ? marker + label : `**${label}**`, '', ...body, ...(isDone ? ['- Status: done'] : [])];
}
