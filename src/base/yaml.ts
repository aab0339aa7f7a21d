import {
  Composer,
  CST,
  type Document,
  isAlias,
  isCollection,
  isNode,
  isPair,
  Lexer,
  LineCounter,
  type Node,
  Parser,
  type Tags,
} from 'yaml';
import { toJS, type ToJSContext } from 'yaml/util';
import { sum } from './collections.js';
import { ContentError, messageOf } from './errors.js';
import { figure, quote } from './text.js';

// The library recurses into what is nested, and is quadratic in aliases and in its check for duplicate keys.
const MAX_DEPTH = 100;
const MAX_REFERENCES = 2000;
const DUPLICATE_CHECK_LENGTH = 32_000;
/** How many values, with each alias written out, a character of the text may stand for. */
const MAX_EXPANSION = 4;
const CHARACTERS_PER_VALUE = 16;

type LineAt = (offset: number) => number;

export interface Yaml {
  document: Document;
  /** An alias is a shared reference. */
  value: unknown;
  valueAt: (node: Node) => unknown;
  lineAt: LineAt;
}

interface YamlOptions {
  /** The line of the file on which `text` starts. */
  firstLine?: number;
  allowDuplicates?: boolean;
  /** Otherwise a number stays text, so that the id `1.10` is not `1.1`. */
  withNumbers?: boolean;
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

const withoutNumbers = (tags: Tags): Tags => tags.filter((each) => typeof each === 'string' || !/:(int|float)$/.test(each.tag));

export function parseYaml(text: string, { firstLine = 1, allowDuplicates = false, withNumbers = false }: YamlOptions = {}): Yaml {
  const spaced = text
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00a0', ' ')
    .replace(/^\t+/gm, (tabs) => '  '.repeat(tabs.length))
    // A file written like front matter: its closing dashes would start a second document.
    .replace(/\n---\s*$/, '\n');
  const lineCounter = new LineCounter();
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line + firstLine - 1;
  const uniqueKeys = !allowDuplicates && text.length <= DUPLICATE_CHECK_LENGTH;

  const composer = new Composer({ uniqueKeys, merge: true, logLevel: 'error', customTags: withNumbers ? null : withoutNumbers });
  const [document, second] = composer.compose(tokensOf(spaced, lineCounter, lineAt), true, spaced.length);
  if (!document) throw invalid('it is empty', firstLine);
  const [error] = document.errors;
  if (error) throw invalid(error.message, lineAt(Math.min(error.pos[0], spaced.trimEnd().length)));
  if (second) throw invalid('a second document starts here', lineAt(second.range[0]));
  if (expandedSize(document.contents, new Map(), lineAt) > MAX_EXPANSION * (text.length + 1)) {
    throw new ContentError('its YAML aliases multiply into too many values', firstLine, 'too-big');
  }

  // One context for all nodes, or each would search the whole document for its anchors.
  const context: ToJSContext = {
    doc: document,
    anchors: new Map(),
    keep: true,
    mapAsMap: false,
    mapKeyWarned: true,
    maxAliasCount: -1,
  };
  const valueAt = (node: Node | null): unknown => {
    try {
      return toJS(node, '', context);
    } catch (mergeError) {
      throw invalid(messageOf(mergeError), lineAt(node?.range?.[0] ?? 0));
    }
  };
  return { document, value: valueAt(document.contents), valueAt, lineAt };
}

/** The library's syntax tree, given up at the first token that is past a limit. */
function* tokensOf(text: string, lineCounter: LineCounter, lineAt: LineAt): Generator<CST.Token> {
  const parser = new Parser(lineCounter.addNewLine);
  const tooBig = (what: string): ContentError => new ContentError(`its YAML ${what}`, lineAt(parser.offset - 1), 'too-big');
  let references = 0;
  lineCounter.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    const type = CST.tokenType(lexeme);
    if (type === 'anchor' || type === 'alias') references++;
    if (references > MAX_REFERENCES) throw tooBig(`has over ${figure(MAX_REFERENCES)} anchors and aliases`);
    if (parser.stack.length > MAX_DEPTH) throw tooBig(`is nested over ${MAX_DEPTH} levels deep`);
  }
  yield* parser.end();
}

/** The library's own count lets through aliases that are circular, or that multiply an empty list. */
function expandedSize(node: unknown, anchors: Map<string, number>, lineAt: LineAt): number {
  const sizeOf = (child: unknown): number => expandedSize(child, anchors, lineAt);
  if (isPair(node)) return sizeOf(node.key) + sizeOf(node.value);
  if (!isNode(node)) return 0;
  const [start = 0, end = 0] = node.range ?? [];
  if (isAlias(node)) {
    const size = anchors.get(node.source);
    // Most often this is a glob such as `*.ts` that lacks its quotes.
    if (size === undefined)
      throw invalid(`*${node.source} is an alias, and no anchor of that name ends before it`, lineAt(start));
    return size;
  }
  if (node.anchor) anchors.delete(node.anchor);
  const size = 1 + (isCollection(node) ? sum<unknown>(node.items, sizeOf) : (end - start) / CHARACTERS_PER_VALUE);
  if (node.anchor) anchors.set(node.anchor, size);
  return size;
}

const invalid = (reason: string, line: number): ContentError =>
  new ContentError(`its YAML does not parse: ${quote(reason)}`, line, 'yaml');
