// Writes looser settings into a configuration file, and keeps all else in it, comments too.
import { isAlias, isMap, isScalar, isSeq, type YAMLMap } from 'yaml';
import { parseYaml, scalarText } from '../base/yaml.js';
import { RULES, severityOf } from '../rules/index.js';
import type { Rule } from '../rules/rule.js';
import { definitionOf, isGraver, type LimitName, type Limits, settingsFrom, type Severity } from '../settings/settings.js';
import { readConfig, spelled } from './read-config.js';

const OWN_LIMITS: LimitName[] = ['tasks', 'files', 'lines', 'test-lines'];

export interface Loosening {
  limits: Partial<Limits>;
  /** Whether findings on work already written cease to block. */
  sparesWritten: boolean;
  /** The rules that cease to block, at every path. */
  rules: string[];
}

/** The size limits and `written` become the loosening's, or else the policy's. `harmless` is a severity that does not block. */
export function loosened(text: string, { limits, sparesWritten, rules }: Loosening, harmless: Severity): string {
  const { document } = parseYaml(text, { withNumbers: true });
  const root = isMap(document.contents) ? document.contents : document.createNode({});
  document.contents = root;
  const resolved = (node: unknown): unknown => (isAlias(node) ? node.resolve(document) : node);
  const section = (parent: YAMLMap, name: string, values: [string, unknown][]): void => {
    const found = resolved(parent.get(keyIn(parent, name)));
    const mapping = isMap(found) ? found : document.createNode({});
    for (const [key, value] of values) put(mapping, key, value);
    if (mapping.items.length === 0 && !mapping.anchor) put(parent, name, undefined);
    else if (mapping !== found) put(parent, name, mapping);
  };
  const lower = (parent: YAMLMap, severityIn: (rule: Rule) => Severity | 'off' | undefined): void => {
    const blocking = RULES.filter((rule) => rules.includes(rule.id) && isGraver(severityIn(rule) ?? 'off', harmless));
    section(
      parent,
      'rules',
      blocking.map(({ id }) => [id, harmless]),
    );
  };

  section(
    root,
    'limits',
    OWN_LIMITS.map((name) => [name, limits[name] === definitionOf(name).value ? undefined : limits[name]]),
  );
  put(root, 'written', sparesWritten ? harmless : undefined);

  // A flag may have turned `strict` on.
  const settings = settingsFrom({ ...readConfig('', { text }), strict: true });
  lower(root, (rule) => severityOf(rule, settings));
  const overrides = root.get(keyIn(root, 'overrides'));
  for (const [index, override] of (isSeq(overrides) ? overrides.items.map(resolved) : []).entries())
    if (isMap(override)) lower(override, ({ id }) => settings.pathOverrides[index]?.rules[id]);
  return root.items.length > 0 ? document.toString({ lineWidth: 0 }) : '';
}

/** As the file spells it. */
function keyIn(mapping: YAMLMap, name: string): string {
  const keys = mapping.items.map(({ key }) => scalarText(isScalar(key) ? key.value : key));
  return keys.find((key) => spelled(key) === name) ?? name;
}

function put(mapping: YAMLMap, name: string, value: unknown): void {
  if (value === undefined) mapping.delete(keyIn(mapping, name));
  else mapping.set(keyIn(mapping, name), value);
}
