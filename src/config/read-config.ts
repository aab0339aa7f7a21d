import { closest } from 'fastest-levenshtein';
import * as v from 'valibot';
import { isMap, isScalar } from 'yaml';
import { isRecord } from '../base/collections.js';
import { ContentError } from '../base/errors.js';
import { quote } from '../base/text.js';
import { keyName, parseYaml, scalarText, type Yaml } from '../base/yaml.js';
import { type Content, isMissing, textOf } from '../repository/source.js';
import { type Overrides, settingsFrom } from '../settings/settings.js';
import { configSchema, SECTIONS } from './schema.js';

const spelled = (key: string): string => keyName(key).replaceAll('_', '-');

const BOOLEANS = new Map([
  ...['true', 'yes', 'on'].map((word) => [word, true] as const),
  ...['false', 'no', 'off'].map((word) => [word, false] as const),
]);

/** The keys of the file itself, or of one of its sections. `layers` has no fixed ones. */
function keysOf(section?: string): string[] {
  if (section === undefined) return Object.keys(configSchema.entries);
  return Object.keys(Object.entries(SECTIONS).find(([name]) => name === section)?.[1] ?? {});
}

/** What the configuration file says. Throws a ContentError that names the line and, for an unknown key, the nearest one. */
export function readConfig(path: string, content: Content): Overrides {
  if (isMissing(content)) return { origin: path };
  const yaml = parseYaml(textOf(content));
  const written = yaml.value ?? {};
  if (!isRecord(written)) throw new ContentError('the file must be a mapping');
  const result = v.safeParse(configSchema, evened(written), { abortEarly: true });
  if (!result.success) throw problemOf(result.issues[0], yaml);

  const { limits = {}, rules = {}, ...rest } = result.output;
  const overrides: Overrides = {
    ...rest,
    origin: path,
    limits: Object.fromEntries(
      Object.entries(limits).map(([name, value]) => [name, typeof value === 'number' ? value : Infinity]),
    ),
    rules: Object.fromEntries(Object.entries(rules).map(([id, severity]) => [id, severity === false ? 'off' : severity])),
  };
  const { 'context-warn': warn, 'context-fail': fail } = settingsFrom(overrides).limits;
  if (warn > fail && limits['context-warn'] !== undefined) {
    throw new ContentError(
      `\`context-warn\` (${warn}) must not be over \`context-fail\` (${fail})`,
      lineOf(['limits', 'context-warn'], yaml),
    );
  }
  return overrides;
}

/** Letter case, quotes round a number and a key left empty make no difference. Lists stay as they are. */
function evened(mapping: Record<string, unknown>, section?: string): Record<string, unknown> {
  const known = keysOf(section);
  const entries = Object.entries(mapping)
    .map(([key, value]) => [spelled(key), value] as const)
    .filter(([key, value]) => key !== '$schema' && !(value === null && known.includes(key)));
  return Object.fromEntries(
    entries.map(([key, value]) => [key, section === undefined ? evenedSection(value, key) : evenedScalar(value)]),
  );
}

function evenedSection(value: unknown, key: string): unknown {
  if (isRecord(value)) return evened(value, key);
  // The validator would take a list for a mapping with the keys 0, 1 and so on.
  const isListForMapping = Array.isArray(value) && key !== 'ignore';
  return isListForMapping ? null : evenedScalar(value);
}

function evenedScalar(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  const word = value.trim().toLowerCase();
  return BOOLEANS.get(word) ?? (/^\d+(\.\d+)?$/.test(word) ? Number(word) : word);
}

function problemOf(issue: v.BaseIssue<unknown>, yaml: Yaml): ContentError {
  const keys = (issue.path ?? []).map(({ key }) => key).filter((key) => typeof key === 'string');
  const isUnknownKey = issue.expected === 'never';
  const fault = isUnknownKey ? `is not a key; the nearest is \`${nearestKey(keys)}\`` : `must be ${issue.message}`;
  return new ContentError(`${quote(keys.join('.'))} ${fault}`, lineOf(keys, yaml));
}

function nearestKey([first = '', second]: string[]): string {
  // The inputs are called `max-tasks` and so on.
  const typed = (second ?? first).replace(/^max-/, '').slice(0, 100);
  if (second !== undefined) return closest(typed, keysOf(first));
  const home = Object.keys(SECTIONS).find((section) => keysOf(section).includes(typed));
  return home === undefined ? closest(typed, keysOf()) : `${home}.${typed}`;
}

function lineOf(keys: string[], yaml: Yaml): number {
  let node: unknown = yaml.document.contents;
  let offset = 0;
  for (const key of keys) {
    const pair = isMap(node)
      ? node.items.find((each) => isScalar(each.key) && spelled(scalarText(each.key.value)) === key)
      : undefined;
    if (isScalar(pair?.key)) offset = pair.key.range?.[0] ?? offset;
    node = pair?.value;
  }
  return yaml.lineAt(offset);
}
