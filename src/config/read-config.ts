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

/** What the configuration file says. Throws a ContentError that names the line and, for an unknown key, the nearest one. */
export function readConfig(path: string, content: Content): Overrides {
  if (isMissing(content)) return { origin: path };
  const yaml = parseYaml(textOf(content));
  if (Array.isArray(yaml.value)) throw new ContentError('the file must be a mapping');
  const result = v.safeParse(configSchema, evened(yaml.value ?? {}, 2), { abortEarly: true });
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
function evened(value: unknown, depth: number): unknown {
  if (isRecord(value) && depth > 0) {
    const entries = Object.entries(value).filter(
      ([key, each]) => key !== '$schema' && (each !== null || depth < 2 || !(spelled(key) in configSchema.entries)),
    );
    return Object.fromEntries(entries.map(([key, each]) => [spelled(key), evened(each, depth - 1)]));
  }
  if (typeof value !== 'string') return value;
  const word = value.trim().toLowerCase();
  if (/^(true|yes|on|false|no|off)$/.test(word)) return /^(true|yes|on)$/.test(word);
  return /^\d+(\.\d+)?$/.test(word) ? Number(word) : word;
}

function problemOf(issue: v.BaseIssue<unknown>, yaml: Yaml): ContentError {
  const keys = (issue.path ?? []).map(({ key }) => key).filter((key) => typeof key === 'string');
  const line = lineOf(keys, yaml);
  if (keys.length === 0) return new ContentError('the file must be a mapping', line);
  if (issue.expected !== 'never') return new ContentError(`${quote(keys.join('.'))} must be ${issue.message}`, line);

  const [section = '', key] = keys;
  const known = Object.entries(SECTIONS).map(([name, entries]) => ({ name, keys: Object.keys(entries) }));
  const misplaced = key === undefined ? known.find((each) => each.keys.includes(section.replace(/^max-/, ''))) : undefined;
  const nearest = misplaced
    ? `${misplaced.name}.${section.replace(/^max-/, '')}`
    : closest(
        (key ?? section).slice(0, 100),
        key === undefined ? Object.keys(configSchema.entries) : (known.find(({ name }) => name === section)?.keys ?? []),
      );
  return new ContentError(`${quote(keys.join('.'))} is not a key; the nearest is \`${nearest}\``, line);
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
