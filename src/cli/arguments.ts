import { parseArgs } from 'node:util';
import { closest } from 'fastest-levenshtein';
import { UserError } from '../base/errors.js';
import { quote } from '../base/text.js';
import { Options } from '../settings/options.js';

export const LIMIT_FLAGS = ['config', 'max-tasks', 'max-files', 'max-lines', 'strict'];

const SWITCHES = new Set(['all', 'write', 'strict']);

export interface Arguments {
  options: Options;
  positionals: string[];
  /** Every value of a flag that may be repeated. */
  all: (name: string) => string[];
}

export function parseArguments(command: string, args: string[], flags: string[], mostPositionals: number): Arguments {
  const options = Object.fromEntries(flags.map((name) => [name, { type: SWITCHES.has(name) ? 'boolean' : 'string' } as const]));
  // Not strict, so that the messages are ours and `--strict=false` works as the Action's input does.
  const { tokens, positionals } = parseArgs({ args, options, strict: false, tokens: true, allowPositionals: true });
  const refuse = (problem: string): never => {
    throw new UserError(`${problem} See \`context-gate ${command} --help\`.`);
  };

  const given = tokens.flatMap((token) => (token.kind === 'option' ? [token] : []));
  for (const { name, rawName, value, inlineValue } of given) {
    if (!flags.includes(name))
      refuse(
        `${quote(rawName)} is not a flag of ${command}${flags.length > 0 ? `; the nearest is \`--${closest(name, flags)}\`` : ''}.`,
      );
    if (!SWITCHES.has(name) && (!value || (!inlineValue && value.startsWith('--')))) refuse(`The flag ${rawName} needs a value.`);
  }
  if (positionals.length > mostPositionals) refuse(`${quote(positionals[mostPositionals] ?? '')} is one argument too many.`);

  const all = (name: string): string[] => given.filter((token) => token.name === name).map(({ value }) => value ?? 'true');
  return { positionals, all, options: new Options('flag', (name) => all(name).at(-1)) };
}
