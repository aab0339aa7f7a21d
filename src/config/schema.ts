import * as v from 'valibot';
import { RULES } from '../rules/index.js';
import { definitionOf, LIMIT_NAMES, type LimitName } from '../settings/settings.js';

const list = (what: string): v.GenericSchema<string[]> =>
  v.array(
    v.pipe(v.string(`a list of ${what}`), v.minLength(1, `a list of ${what}`), v.maxLength(1000, `a list of ${what}`)),
    `a list of ${what}`,
  );

function limit(name: LimitName): v.GenericSchema<number | 'off' | false> {
  const { meaning, value, optional, fractional } = definitionOf(name);
  const least = optional ? 0 : 1;
  const expected = `${fractional ? 'a number' : 'a whole number'} of ${least} or more${optional ? ', or `off`' : ''}`;
  const atLeast = v.pipe(v.number(expected), v.minValue(least, expected));
  const number = fractional ? atLeast : v.pipe(atLeast, v.integer(expected));
  const described = v.description<number | 'off' | false, string>(`${meaning}. Default: ${value}.`);
  const allowed: v.GenericSchema<number | 'off' | false> = optional
    ? v.union([number, v.literal('off'), v.literal(false)], expected)
    : number;
  return v.pipe(allowed, described);
}

const severity = (summary: string): v.GenericSchema<'error' | 'warning' | 'notice' | 'off' | false> =>
  v.pipe(
    v.union(
      [v.picklist(['error', 'warning', 'notice', 'off']), v.literal(false)],
      'one of `error`, `warning`, `notice` and `off`',
    ),
    v.description(summary),
  );

export const SECTIONS = {
  limits: Object.fromEntries(LIMIT_NAMES.map((name) => [name, v.optional(limit(name))])),
  rules: Object.fromEntries(RULES.map(({ id, summary }) => [id, v.optional(severity(summary))])),
  plans: {
    include: v.optional(v.pipe(list('globs'), v.description('More files to read as plans.'))),
    exclude: v.optional(v.pipe(list('globs'), v.description('Files never to read as plans.'))),
  },
};

/** Validates the configuration file; `schema/` is generated from it. Each message says what was expected. */
export const configSchema = v.strictObject(
  {
    strict: v.optional(v.pipe(v.boolean('`true` or `false`'), v.description('Accept no stand-in for a contract or for state.'))),
    limits: v.optional(v.strictObject(SECTIONS.limits, 'a mapping')),
    rules: v.optional(v.strictObject(SECTIONS.rules, 'a mapping')),
    plans: v.optional(v.strictObject(SECTIONS.plans, 'a mapping')),
    ignore: v.optional(v.pipe(list('globs'), v.description('More files that are not counted.'))),
    layers: v.optional(
      v.pipe(v.record(v.string(), list('folder names'), 'a mapping'), v.description('Folder names by architectural layer.')),
    ),
  },
  'a mapping',
);
