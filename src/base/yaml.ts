import { type Document, isAlias, LineCounter, type Node, parseDocument, visit } from 'yaml';
import { withinDeadline } from './deadline.js';
import { ContentError, messageOf } from './errors.js';
import { quote } from './text.js';

// The library's check for duplicate keys is quadratic.
const DUPLICATE_CHECK_LENGTH = 32_000;

const ALIAS_LIMIT = { maxAliasCount: 1000 };

export interface Yaml {
  document: Document;
  /** Aliases are shared references and may be circular: read this to a fixed depth only. */
  value: unknown;
  valueAt: (node: Node) => unknown;
  lineAt: (offset: number) => number;
}

interface YamlOptions {
  /** The line of the file on which `text` starts. */
  firstLine?: number;
  allowDuplicates?: boolean;
}

/** Keys are compared in this form, so that `Current-Phase` and `current_phase` are one. */
export const keyName = (key: string): string =>
  key
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, '_');

export const withKeyNames = (record: Record<string, unknown>): Record<string, unknown> =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [keyName(key), value]));

export const scalarText = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';

export function parseYaml(text: string, { firstLine = 1, allowDuplicates = false }: YamlOptions = {}): Yaml {
  const spaced = text
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00a0', ' ')
    .replace(/^\t+/gm, (tabs) => '  '.repeat(tabs.length))
    // A file written like front matter: its closing dashes would start a second document.
    .replace(/\n---\s*$/, '\n');
  const lineCounter = new LineCounter();
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line + firstLine - 1;
  const uniqueKeys = !allowDuplicates && text.length <= DUPLICATE_CHECK_LENGTH;

  return withinDeadline(text.length, () => {
    const document = parseDocument(spaced, { lineCounter, uniqueKeys, merge: true, prettyErrors: false, logLevel: 'error' });
    const [error] = document.errors;
    if (error) throw invalid(error, lineAt(Math.min(error.pos[0], spaced.trimEnd().length)));
    const valueAt = (node: Node): unknown => node.toJS(document, ALIAS_LIMIT);
    try {
      return { document, value: document.toJS(ALIAS_LIMIT) as unknown, valueAt, lineAt };
    } catch (aliasError) {
      throw invalid(aliasError, lineAt(offsetOfLooseAlias(document)));
    }
  });
}

/** Most often this is a glob such as `*.ts` that lacks its quotes. */
function offsetOfLooseAlias(document: Document): number {
  const anchors = new Set<string | undefined>();
  let offset = 0;
  visit(document, {
    Node(_, node) {
      if (!isAlias(node)) anchors.add(node.anchor);
      else if (!anchors.has(node.source)) offset ||= node.range?.[0] ?? 0;
    },
  });
  return offset;
}

const invalid = (error: unknown, line: number): ContentError =>
  new ContentError(`its YAML does not parse: ${quote(messageOf(error))}`, line);
