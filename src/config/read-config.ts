import { closest } from 'fastest-levenshtein';
import * as v from 'valibot';
import { isMap, isNode, isScalar, isSeq } from 'yaml';
import { isRecord } from '../base/collections.js';
import { ContentError } from '../base/errors.js';
import { quote } from '../base/text.js';
import { keyName, parseYaml, scalarText, type Yaml } from '../base/yaml.js';
import { planGlobs } from '../dialects/discovery.js';
import { type Content, isMissing, textOf } from '../repository/source.js';
import { isOnWholeChange, laidOver, type Overrides, type PathOverride, settingsFrom } from '../settings/settings.js';
import { type Config, configSchema } from './schema.js';

/** The way to a value: keys of mappings, and places in lists. */
type Keys = (string | number)[];

/** As much of a schema as says how its value is nested. */
interface Shape {
  type: string;
  wrapped?: Shape;
  entries?: Record<string, Shape>;
  item?: Shape;
}

const BOOLEANS = new Map([
  ...['true', 'yes', 'on'].map((word) => [word, true] as const),
  ...['false', 'no', 'off'].map((word) => [word, false] as const),
]);

export const spelled = (key: string): string => keyName(key).replaceAll('_', '-');

/** What the configuration file says. Throws a ContentError that names the line and, for an unknown key, the nearest one. */
export function readConfig(path: string, content: Content): Overrides {
  if (isMissing(content)) return { origin: path };
  const yaml = parseYaml(textOf(content), { withNumbers: true });
  const written = yaml.value ?? {};
  if (!isRecord(written)) throw new ContentError('the file must be a mapping');
  const result = v.safeParse(configSchema, evened(written, configSchema), { abortEarly: true });
  if (!result.success) throw problemOf(result.issues[0], yaml);

  const { overrides: byPath = [], ...rest } = result.output;
  const pathOverrides = byPath.map((override) => ({
    origin: `${path}, overrides for ${override.paths.join(' ')}`,
    covers: planGlobs(override.paths),
    ...limitsAndRules(override),
  }));
  const file = { ...rest, ...limitsAndRules(rest), origin: path, pathOverrides };
  refuseCrossedBands(file, yaml);
  return file;
}

const limitsAndRules = ({ limits = {}, rules = {} }: Config): Pick<PathOverride, 'limits' | 'rules'> => ({
  limits: Object.fromEntries(Object.entries(limits).map(([name, value]) => [name, typeof value === 'number' ? value : Infinity])),
  rules: Object.fromEntries(Object.entries(rules).map(([id, severity]) => [id, severity === false ? 'off' : severity])),
});

function refuseCrossedBands(file: Overrides, yaml: Yaml): void {
  const settings = settingsFrom(file);
  const parts = [file, ...settings.pathOverrides];
  for (const [index, { origin, limits }] of parts.entries()) {
    const { 'context-warn': warn, 'context-fail': fail } = laidOver(settings, { origin, limits }).limits;
    if (warn <= fail || limits?.['context-warn'] === undefined) continue;
    const keys = [...(index > 0 ? ['overrides', index - 1] : []), 'limits', 'context-warn'];
    throw new ContentError(`\`context-warn\` (${warn}) must not be over \`context-fail\` (${fail})`, lineOf(keys, yaml));
  }
}

function shapeUnder(shape: Shape | undefined, key: Keys[number]): Shape | undefined {
  const inner = typeof key === 'number' ? shape?.item : Object.entries(shape?.entries ?? {}).find(([name]) => name === key)?.[1];
  return inner?.wrapped ?? inner;
}

/** Letter case, quotes round a number and a key left empty make no difference. The texts in a list stay as they are. */
function evened(value: unknown, shape: Shape | undefined): unknown {
  if (!shape) return value;
  if (Array.isArray(value)) {
    // The validator would take a list for a mapping with the keys 0, 1 and so on.
    if (!shape.item) return null;
    return shape.item.entries ? value.map((item) => evened(item, shape.item)) : value;
  }
  if (!isRecord(value)) return evenedScalar(value);
  const entries = Object.entries(value)
    .map(([key, inner]) => [spelled(key), inner] as const)
    .filter(([key, inner]) => key !== '$schema' && !(inner === null && shapeUnder(shape, key)));
  return Object.fromEntries(entries.map(([key, inner]) => [key, evened(inner, shapeUnder(shape, key))]));
}

function evenedScalar(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  const word = value.trim().toLowerCase();
  return BOOLEANS.get(word) ?? (/^\d+(\.\d+)?$/.test(word) ? Number(word) : word);
}

function problemOf(issue: v.BaseIssue<unknown>, yaml: Yaml): ContentError {
  const steps = issue.path ?? [];
  const keys = steps.map(({ key }) => (typeof key === 'number' ? key : String(key)));
  const { origin, input } = steps.at(-1) ?? {};
  const problem = (at: Keys, fault: string): ContentError =>
    new ContentError(`${quote(at.filter((key) => typeof key === 'string').join('.'))} ${fault}`, lineOf(at, yaml));
  if (origin !== 'key') return problem(keys, `must be ${issue.message}`);

  // A key that is missing is most often there, misspelt.
  const above = keys.slice(0, -1);
  const shape = above.reduce<Shape | undefined>(shapeUnder, configSchema);
  const unknown = Object.keys(isRecord(input) ? input : {}).find((key) => !shapeUnder(shape, key));
  if (unknown === undefined) return problem(keys, 'is missing');
  if (above.length > 1 && isOnWholeChange(unknown))
    return problem([...above, unknown], 'measures a whole change, so it can be set only in the `limits` at the top');
  return problem([...above, unknown], `is not a key; the nearest is \`${nearestKey(unknown, shape)}\``);
}

function nearestKey(unknown: string, shape: Shape | undefined): string {
  // The inputs are called `max-tasks` and so on.
  const typed = unknown.replace(/^max-/, '').slice(0, 100);
  const known = Object.keys(shape?.entries ?? {});
  const home = known.find((section) => shapeUnder(shapeUnder(shape, section), typed));
  return home === undefined ? closest(typed, known) : `${home}.${typed}`;
}

function lineOf(keys: Keys, yaml: Yaml): number {
  let node: unknown = yaml.document.contents;
  let offset = 0;
  for (const key of keys) {
    const pair = isMap(node)
      ? node.items.find((each) => isScalar(each.key) && spelled(scalarText(each.key.value)) === key)
      : undefined;
    node = isSeq(node) && typeof key === 'number' ? node.items[key] : pair?.value;
    const start = pair?.key ?? node;
    if (isNode(start)) offset = start.range?.[0] ?? offset;
  }
  return yaml.lineAt(offset);
}
