import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { ContentError, orProblem, UserError } from '../base/errors.js';
import { CONFIG_PATH, type Overrides, type Settings, settingsFrom } from '../settings/settings.js';
import { Memory } from './memory.js';

export interface Budget {
  /** The project's folder. */
  root: string;
  settings: Settings;
  window: number;
  /** False if the window is only the default, which may be five times too small. */
  isKnown: boolean;
}

function tokensIn(text: string | undefined, source: string): number | undefined {
  if (text === undefined || text === '') return undefined;
  if (!/^[1-9]\d*$/.test(text)) throw new UserError(`${source} must be a number of tokens, such as 200000.`);
  return Number(text);
}

/** Read by hand: loading a parser of arguments would take a good part of the hook's time. */
function windowFlag(args: string[]): number | undefined {
  if (args.length === 0) return undefined;
  const value = /^--window[= ](\S+)$/.exec(args.join(' '))?.[1];
  if (value === undefined) throw new UserError('The hook takes only `--window TOKENS`.');
  return tokensIn(value, '--window');
}

function projectRoot(folder: string, start = folder): string {
  if (existsSync(join(folder, CONFIG_PATH)) || existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? start : projectRoot(dirname(folder), start);
}

export async function budgetFor(args: string[], cwd: string): Promise<Budget> {
  const { env } = process;
  const flag = windowFlag(args);
  const root = projectRoot(resolve(env['CLAUDE_PROJECT_DIR'] ?? cwd));
  const settings = settingsFrom(await configIn(join(root, CONFIG_PATH)));
  const assumed = settings.limits['context-window'];
  const known =
    flag ??
    (settings.origins['context-window'] === undefined ? undefined : assumed) ??
    tokensIn(env['CONTEXT_GATE_WINDOW'], 'CONTEXT_GATE_WINDOW') ??
    tokensIn(env['CLAUDE_CODE_MAX_CONTEXT_TOKENS'], 'CLAUDE_CODE_MAX_CONTEXT_TOKENS') ??
    (/^(1|true)$/i.test(env['CLAUDE_CODE_DISABLE_1M_CONTEXT'] ?? '') ? 200_000 : undefined);
  return { root, settings, window: known ?? assumed, isKnown: known !== undefined };
}

/** Loading the YAML parser takes longer than all the rest, so the result is remembered for as long as the text is the same. */
async function configIn(file: string): Promise<Overrides> {
  if (!existsSync(file)) return { origin: CONFIG_PATH };
  const text = readFileSync(file, 'utf8');
  const memory = new Memory(`config-${file}`);
  const [remembered] = memory.valuesOf(JSON.stringify(text));
  if (remembered !== undefined) return JSON.parse(remembered) as Overrides;

  const { readConfig } = await import('../config/read-config.js');
  const config = orProblem(() => readConfig(CONFIG_PATH, { text }));
  if (config instanceof ContentError) throw new UserError(`${CONFIG_PATH} is invalid on line ${config.line}: ${config.message}.`);
  memory.clear();
  memory.add(`${JSON.stringify(text)} ${JSON.stringify(config)}`);
  return config;
}
