import { maxBy } from '../../base/collections.js';
import type { Section } from '../../markdown/sections.js';
import { boxOf, plainText, wordsOf } from '../../markdown/syntax.js';
import { type Table, tablesIn } from '../../markdown/tables.js';
import type { Container } from '../layout.js';
import { type Field, isContract } from '../text/fields.js';
import { type FieldName, fieldNamed } from '../text/labels.js';
import { hasId, hasTNumber, labelOf } from '../text/ids.js';
import { ONLY_STATUS, TASKS_TITLE } from '../text/vocabulary.js';
import type { Entry } from './entry.js';

const ID_COLUMN = /^((task )?(id|no\.?|number)|)$/;
const CROSS_REFERENCE = /\b(traceability|coverage|mapping|matrix|dependenc\w+)\b/;
const TITLE_COLUMN =
  /^(title|name|description|summary|what|work|action|item|titulo|nome|nombre|descricao|descripcion|entrega|escopo)$/;

/** The rows of a section's task tables: those with a contract column, or with tasks that have ids or a status. */
export function rowsOf(section: Section, lines: string[]): Entry[] {
  return tablesIn(section.blocks).flatMap((table) => {
    const columns = fieldsOf(table);
    const rows = entriesOf(table, columns, section, lines);
    const keys = columns.map((field) => field?.key);
    const namesTasks = table.header.some((name) => name.length < 20 && TASKS_TITLE.test(wordsOf(name)));
    const title = wordsOf(section.title);
    const isAboutTasks = (namesTasks || TASKS_TITLE.test(title)) && !CROSS_REFERENCE.test(title);
    const group = labelOf(section.title);
    const isNumberedGroup = group.kind === 'ordinal' && !CROSS_REFERENCE.test(title);
    const isTracked = keys.includes('status') || rows.some(({ mark }) => mark !== undefined);
    const isTaskTable =
      keys.includes('input') ||
      keys.includes('output') ||
      rows.every(hasTNumber) ||
      (isNumberedGroup && rows.every(({ id = '' }) => id.startsWith(`${group.id ?? ''}.`))) ||
      rows.every(({ mark }) => mark !== undefined) ||
      (isTracked && namesTasks) ||
      (rows.every(hasId) && (isAboutTasks || isTracked));
    return isTaskTable ? rows : [];
  });
}

/** The field that each column is, if any. */
type ColumnFields = (FieldName | undefined)[];

/** A column of words such as "done" and "todo" is the status, whatever it is called. */
function fieldsOf({ header, rows }: Table): ColumnFields {
  const isStatus = (index: number): boolean =>
    rows.length > 0 && rows.every(({ cells }) => ONLY_STATUS.test(plainText(cells[index] ?? '')));
  return header.map((name, index) => fieldNamed(name) ?? (isStatus(index) ? { key: 'status', part: '' } : undefined));
}

const ID_CELL = /^\d{1,4}$/;

/** By their names or, where those are not known, by what they hold. */
function columnsOf({ header, rows }: Table, fields: ColumnFields): { idColumn: number; titleColumns: number[] } {
  const names = header.map(wordsOf);
  const cellsIn = (index: number): string[] => rows.map(({ cells }) => textOf(cells[index] ?? ''));
  const isId = (cell: string): boolean => ID_CELL.test(cell) || (cell !== '' && labelOf(cell).title === '');
  const named = names.findIndex((name, index) => ID_COLUMN.test(name) && header[index] !== '');
  const idColumn = named >= 0 ? named : names.findIndex((_, index) => index < 2 && cellsIn(index).every(isId));

  const others = [...names.keys()].filter((index) => index !== idColumn);
  const titleColumns = others.filter((index) => TASKS_TITLE.test(names[index] ?? '') || TITLE_COLUMN.test(names[index] ?? ''));
  if (titleColumns.length > 0) return { idColumn, titleColumns };
  const wordiest = maxBy(
    others.filter((index) => !fields[index]),
    (index) => cellsIn(index).join('').length,
  );
  return { idColumn, titleColumns: wordiest === undefined ? [] : [wordiest] };
}

const textOf = (cell: string): string => plainText(boxOf(cell)?.rest ?? cell);

function entriesOf(table: Table, columns: ColumnFields, section: Section, lines: string[]): Entry[] {
  const { line, rows } = table;
  const { idColumn, titleColumns } = columnsOf(table, columns);
  const endLine = rows.at(-1)?.line ?? line;
  const container: Container = { kind: 'table', line, endLine, opening: lines.slice(line - 1, line + 1), closing: [] };

  return rows.flatMap(({ line: at, cells }): Entry[] => {
    const mark = cells.map((cell) => boxOf(cell)?.mark).find((each) => each !== undefined);
    const [idCell = '', ...titles] = [idColumn, ...titleColumns].map((index) => textOf(cells[index] ?? ''));
    const label = labelOf(`${ID_CELL.test(idCell) ? `${idCell}.` : idCell} ${titles.join(' ')}`.trim());
    if (label.title === '' && !label.id) return [];
    const fields = columns.flatMap((column, index): Field[] =>
      column ? [{ ...column, line: at, endLine: at, values: (cells[index] ?? '').split(/<br *\/?>/) }] : [],
    );
    const prose = cells.filter((_, index) => !columns[index]);
    const written = { mark, carriesContract: fields.some(isContract), structured: { container, fields, text: prose } };
    return [{ form: 'row', line: at, endLine: at, ...label, ...written, section, holders: [], boxes: [] }];
  });
}
