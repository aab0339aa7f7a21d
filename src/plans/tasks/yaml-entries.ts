import { isMap, isNode, isPair, isScalar, isSeq, type Pair, visit } from 'yaml';
import { isRecord } from '../../base/collections.js';
import { ContentError } from '../../base/errors.js';
import { keyName, parseYaml, scalarText, withKeyNames, type Yaml } from '../../base/yaml.js';
import type { Span } from '../../markdown/blocks.js';
import { linesIn } from '../../markdown/document.js';
import type { Section } from '../../markdown/sections.js';
import { indentOf } from '../../markdown/syntax.js';
import type { Container } from '../layout.js';
import { type Field, isContract } from '../text/fields.js';
import { fieldNamed } from '../text/labels.js';
import type { Entry } from './entry.js';

/** The keys whose values are a task's text. The first that it has is its title. */
const PROSE_KEYS = ['name', 'title', 'task', 'content', 'description', 'steps', 'notes', 'files'];

/** The entries of every list or map in the region that stands under the key. */
export function yamlEntries(
  region: Container,
  lines: string[],
  sectionAt: (line: number) => Section,
  listKey = 'tasks',
): Entry[] {
  const yaml = parseYaml(linesIn(lines, region).join('\n'), { firstLine: region.line, allowDuplicates: true });
  const entries: Entry[] = [];
  visit(yaml.document, {
    Pair(_, pair, ancestors) {
      if (keyOf(pair) !== listKey) return undefined;
      const { line } = spanOf(pair.key, yaml);
      const holder = ancestors.at(-1);
      const isNested = ancestors.length > 2 || (region.kind === 'bare' && indentOf(lines[line - 1] ?? '') > 0);
      const title = isMap(holder) ? ['title', 'name', 'id'].map((key) => scalarText(holder.get(key))).find(Boolean) : undefined;
      const container: Container = isNested
        ? { ...region, kind: 'nested', line, title }
        : { ...region, opening: [...region.opening, lines[line - 1] ?? ''] };

      if (isScalar(pair.value) && pair.value.value === null) return visit.SKIP;
      if (!isSeq(pair.value) && !isMap(pair.value)) throw new ContentError(`its YAML \`${listKey}\` is not a list`, line, 'yaml');
      for (const item of pair.value.items) entries.push(entryOf(item, yaml, container, sectionAt(line), lines));
      return visit.SKIP;
    },
  });
  return entries;
}

const keyOf = (pair: Pair): string => keyName(isScalar(pair.key) ? scalarText(pair.key.value) : '');

function spanOf(node: unknown, yaml: Yaml, last: unknown = node): Span {
  const start = isNode(node) ? (node.range?.[0] ?? 0) : 0;
  const end = isNode(last) ? (last.range?.[1] ?? 0) : 0;
  return { line: yaml.lineAt(start), endLine: yaml.lineAt(Math.max(start, end - 1)) };
}

const valueOf = (node: unknown, yaml: Yaml): unknown => (isNode(node) ? yaml.valueAt(node) : undefined);

function entryOf(item: unknown, yaml: Yaml, container: Container, section: Section, lines: string[]): Entry {
  const node = isPair(item) ? item.value : item;
  const value = valueOf(node, yaml);
  const record = isRecord(value) ? withKeyNames(value) : { name: value };
  const span = spanOf(isPair(item) ? item.key : item, yaml, node);
  // A dash may stand alone on the line above its mapping.
  if (lines[span.line - 2]?.trim() === '-') span.line--;

  const spans = new Map(isMap(node) ? node.items.map((pair) => [keyOf(pair), spanOf(pair.key, yaml, pair.value)]) : []);
  const fields = Object.entries(record).flatMap(([key, content]) => fieldsOf(key, content, spans.get(key) ?? span));
  const prose = PROSE_KEYS.flatMap((key) => textsOf(record[key]));
  const id = scalarText(record['id'] ?? record['task_id'] ?? (isPair(item) ? valueOf(item.key, yaml) : ''));
  return {
    form: 'yaml',
    ...span,
    ...(id && { id, kind: 't-number' as const }),
    title: prose[0] ?? '',
    mark: record['done'] === true || record['completed'] === true ? 'x' : undefined,
    section,
    holders: [],
    boxes: [],
    structured: {
      container,
      fields,
      text: [...prose, ...textsOf(record['resume'] ?? record['resume_point'] ?? record['progress'])],
    },
  };
}

function textsOf(value: unknown): string[] {
  const items: unknown[] = Array.isArray(value) ? value : [value];
  return items.flatMap((item) => {
    const text = isRecord(item)
      ? scalarText(item['path'] ?? item['file'] ?? item['id'] ?? Object.keys(item)[0])
      : scalarText(item);
    return text.split('\n').filter(Boolean);
  });
}

function fieldsOf(name: string, content: unknown, span: Span): Field[] {
  const named = fieldNamed(name);
  if (!named) return [];
  if (!isContract(named)) return [{ ...named, ...span, values: textsOf(content) }];
  const parts = named.part === '' ? partsOf(content) : [[named.part, content] as const];
  return parts.map(([part, value]) => ({ key: named.key, part, ...span, values: contractValues(value) }));
}

/** `{ files: […] }`, or the same as a list, as in Markdown: `- files: […]`. */
function partsOf(contract: unknown): (readonly [string, unknown])[] {
  if (isRecord(contract)) return Object.entries(withKeyNames(contract));
  if (!Array.isArray(contract)) return [['', contract]];
  const isPart = (item: unknown): item is Record<string, unknown> => isRecord(item) && !('path' in item || 'file' in item);
  return [
    ...contract.filter(isPart).flatMap((item) => Object.entries(withKeyNames(item))),
    ['', contract.filter((item) => !isPart(item))],
  ];
}

/** The entries of a list are quoted, so that each stays whole when it is read like a Markdown contract. */
function contractValues(value: unknown): string[] {
  if (!Array.isArray(value)) return textsOf(value);
  return value.length === 0 ? ['[]'] : textsOf(value).map((text) => (/\s/.test(text) ? `"${text}"` : `\`${text}\``));
}
