import { isMap, isNode, isPair, isScalar, isSeq, type Node, type Pair, visit } from 'yaml';
import { isRecord, range } from '../../base/collections.js';
import { ContentError } from '../../base/errors.js';
import { keyName, parseYaml, scalarText, withKeyNames, type Yaml } from '../../base/yaml.js';
import type { Span } from '../../markdown/blocks.js';
import { type Document, linesIn } from '../../markdown/document.js';
import type { Section } from '../../markdown/sections.js';
import { indentOf } from '../../markdown/syntax.js';
import { type Field, fieldNamed } from '../text/fields.js';
import type { Container, Entry } from './entry.js';

const TASKS_KEY = /^ *(?:- +)?["']?tasks["']? *:/i;
const FIRST_ENTRY = /^ *(?:- +(?:\{|["']?(?:id|name|title|task\w*|description|status|\w+_contract)["']? *:)|- *$|[\w-]+: *$)/i;
const CONTRACT_KEY = /(?:in|out)put_contract[\w."']* *:/i;
const TASK_ID = /\bid["']? *: *["']?T(?:ASK)?-?\d/i;

/** The stretches of YAML that hold a plan's tasks, as opposed to an example of some other tool's `tasks:`. */
export function yamlRegions(document: Document, isHseosPlace: boolean): Container[] {
  const { lines, prose, fences, frontMatter } = document;
  if (!lines.some((line) => TASKS_KEY.test(line))) return [];
  const regions: Container[] = fences
    .filter(({ text }) => /^[`~]+ *(ya?ml\b.*)?$/i.test(text))
    .map(({ line, endLine }) => {
      const [opener = '', closer = ''] = [lines[line - 1], lines[endLine - 1]];
      const isClosed = endLine > line && /^ *[`~]{3}/.test(closer);
      return {
        kind: 'fence',
        line: line + 1,
        endLine: isClosed ? endLine - 1 : endLine,
        opening: [opener],
        closing: [opener.replace(/[^`~]*$/, '')],
      };
    });
  if (frontMatter) regions.push({ kind: 'front-matter', ...frontMatter, opening: [], closing: [] });

  for (let line = (frontMatter?.endLine ?? 0) + 1; line <= lines.length; line++) {
    const bare = TASKS_KEY.test(prose[line - 1] ?? '') ? bareRegion(lines, line) : undefined;
    if (bare) regions.push({ kind: 'bare', ...bare, opening: [], closing: [] });
    line = bare?.endLine ?? line;
  }

  const hasBoxes = prose.some((line) => /^ *[-*+] \[.?\]/.test(line));
  return regions.filter((region) => {
    const content = linesIn(lines, region);
    const start = content.findIndex((line) => TASKS_KEY.test(line));
    const list = content.slice(start).join('\n');
    if (start < 0 || /^[^\n]*: *\d+ *(\n|$)/.test(list)) return false;
    return CONTRACT_KEY.test(list) || (isHseosPlace ? !hasBoxes || TASK_ID.test(list) : !hasBoxes && TASK_ID.test(list));
  });
}

function bareRegion(lines: string[], line: number): Span | undefined {
  const key = lines[line - 1] ?? '';
  const startsList =
    /^[^:]*: *(#.*)?$/.test(key) && FIRST_ENTRY.test(lines.slice(line, line + 10).find((each) => !/^ *(#|$)/.test(each)) ?? '');
  if (!startsList && !/^[^:]*: *\[ *(\{|$)/.test(key)) return undefined;
  let endLine = line;
  for (let next = line + 1; next <= lines.length; next++) {
    const text = lines[next - 1] ?? '';
    if (/^ *(#|$)/.test(text)) continue;
    const isSibling = indentOf(text) === indentOf(key) && (/^ *\]/.test(text) || (/^ *-/.test(text) && FIRST_ENTRY.test(text)));
    if (indentOf(text) <= indentOf(key) && !isSibling) break;
    endLine = next;
  }
  return { line, endLine };
}

export function yamlEntries(region: Container, lines: string[], sectionAt: (line: number) => Section): Entry[] {
  const yaml = parseYaml(linesIn(lines, region).join('\n'), { firstLine: region.line, allowDuplicates: true });
  const entries: Entry[] = [];
  visit(yaml.document, {
    Pair(_, pair, ancestors) {
      if (keyOf(pair) !== 'tasks') return undefined;
      const { line } = spanOf(pair.key, yaml);
      const holder = ancestors.at(-1);
      const isNested = ancestors.length > 2 || (region.kind === 'bare' && indentOf(lines[line - 1] ?? '') > 0);
      const title = isMap(holder) ? ['title', 'name', 'id'].map((key) => scalarText(holder.get(key))).find(Boolean) : undefined;
      const container: Container = isNested
        ? { ...region, kind: 'nested', line, title }
        : { ...region, opening: [...region.opening, lines[line - 1] ?? ''] };

      if (isScalar(pair.value) && pair.value.value === null) return visit.SKIP;
      if (!isSeq(pair.value) && !isMap(pair.value)) throw new ContentError('its YAML `tasks` is not a list', line);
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

function valueOf(node: unknown, yaml: Yaml): unknown {
  return isNode(node) ? (node as Node).toJS(yaml.document, { maxAliasCount: 1000 }) : undefined;
}

function entryOf(item: unknown, yaml: Yaml, container: Container, section: Section, lines: string[]): Entry {
  const node = isPair(item) ? item.value : item;
  const value = valueOf(node, yaml);
  const record = isRecord(value) ? withKeyNames(value) : { name: value };
  const span = spanOf(isPair(item) ? item.key : item, yaml, node);
  // A dash may stand alone on the line above its mapping.
  if (lines[span.line - 2]?.trim() === '-') span.line--;

  const spans = new Map(isMap(node) ? node.items.map((pair) => [keyOf(pair), spanOf(pair.key, yaml, pair.value)]) : []);
  const fields = Object.entries(record).flatMap(([key, content]) => fieldsOf(key, content, spans.get(key) ?? span));
  const prose = ['name', 'title', 'task', 'description', 'steps', 'notes', 'files'].flatMap((key) => textsOf(record[key]));
  const id = scalarText(record['id'] ?? record['task_id'] ?? (isPair(item) ? valueOf(item.key, yaml) : ''));
  const idAsTyped = isMap(node) && typeof record['id'] === 'number' ? node.get('id', true)?.source : undefined;
  return {
    form: 'yaml',
    ...span,
    ...(id && { id: idAsTyped ?? id, kind: 't-number' as const }),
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

function fieldsOf(key: string, content: unknown, span: Span): Field[] {
  const named = fieldNamed(key);
  if (!named) return [];
  const isContract = named.key === 'input' || named.key === 'output';
  const parts: [string, unknown][] =
    isContract && isRecord(content) ? Object.entries(withKeyNames(content)) : [[named.part, content]];
  return parts.map(([part, value]) => {
    if (!isContract || !Array.isArray(value)) return { key: named.key, part, ...span, values: textsOf(value) };
    const entries = textsOf(value).map((text) => (/\s/.test(text) ? `"${text}"` : `\`${text}\``));
    return { key: named.key, part, ...span, values: value.length === 0 ? ['[]'] : entries };
  });
}

export const linesOfRegions = (regions: Container[]): Set<number> =>
  new Set(regions.flatMap(({ line, endLine }) => range(line, endLine)));
