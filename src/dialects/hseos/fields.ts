// The fields of a task that only HSEOS writes.
import { range } from '../../base/collections.js';
import { linesIn } from '../../markdown/document.js';
import { cellsOf, wordsOf } from '../../markdown/syntax.js';
import type { Container } from '../../plans/layout.js';
import type { Task } from '../../plans/model.js';
import type { Outline } from '../../plans/tasks/outline.js';
import { readContract } from '../../plans/text/contracts.js';
import { readFields } from '../../plans/text/fields.js';

const ALLOWED_PATHS = /allowed\\?_paths/i;
const OUTPUTS = 'output_contract.files';

/** For a task in a table: its cell in the first column whose name fits. */
export function cellOf(line: number, table: Container | undefined, name: RegExp, { document }: Outline): string | undefined {
  if (table?.kind !== 'table') return undefined;
  const column = cellsOf(table.opening[0] ?? '').findIndex((cell) => name.test(wordsOf(cell)));
  return cellsOf(document.lines[line - 1] ?? '')[column];
}

/** The paths that a task is allowed to write are its outputs, unless it has a contract for those. */
export function withAllowedPaths(task: Task, outline: Outline): Task {
  if (task.declaredOutputs.length > 0) return task;
  const cell = cellOf(task.line, task.layout?.container, ALLOWED_PATHS, outline);
  const own = cell === undefined ? linesIn(outline.document.prose, task) : [`allowed_paths: ${cell.replace(/<br *\/?>/g, ', ')}`];
  if (!own.some((line) => ALLOWED_PATHS.test(line))) return task;
  const asContract = own.map((line) => line.replace(ALLOWED_PATHS, OUTPUTS));
  const { files } = readContract(readFields(asContract, range(1, own.length)), 'output');
  return files.length > 0 && !task.isCancelled ? { ...task, kind: 'task', declaredOutputs: files } : task;
}
