import { resolve } from 'node:path';
import { ContentError, orProblem, UserError } from '../base/errors.js';
import { isMissing, MAX_FILE_BYTES } from '../repository/source.js';
import { CONFIG_PATH, type Overrides, type Settings, settingsFrom } from '../settings/settings.js';
import { Disk } from '../sources/local/disk.js';
import { markedRootAbove } from '../sources/local/project-root.js';
import { Memory } from './memory.js';

const SMALL_WINDOW = 200_000;
const LARGE_WINDOW = 1_000_000;
const UNITS: Partial<Record<string, number>> = { k: 1000, m: 1_000_000 };

export interface Budget {
  /** The project's folder. */
  root: string;
  settings: Settings;
  window: number;
  /** False if the window is only a guess, which may be five times too small. */
  isKnown: boolean;
}

export const isOver = (tokens: number, { window, settings }: Budget, limit: 'context-warn' | 'context-fail'): boolean =>
  tokens * 100 > window * settings.limits[limit];

export async function budgetFor(args: string[], cwd: string, tokensUsed = 0): Promise<Budget> {
  const folder = resolve(process.env['CLAUDE_PROJECT_DIR'] || cwd);
  const root = markedRootAbove(folder) ?? folder;
  const settings = settingsFrom(await configIn(root));
  const configured = settings.origins['context-window'] === undefined ? undefined : settings.limits['context-window'];
  const known = windowFlag(args) ?? configured ?? windowOfEnvironment();
  const guess = tokensUsed > SMALL_WINDOW ? LARGE_WINDOW : SMALL_WINDOW;
  return { root, settings, window: known ?? guess, isKnown: known !== undefined };
}

/** Read by hand: loading a parser of arguments would take a good part of the hook's time. */
function windowFlag(args: string[]): number | undefined {
  if (args.length === 0) return undefined;
  const value = /^--window[= ](\S+)$/.exec(args.join(' '))?.[1];
  if (value === undefined) throw new UserError('The hook takes only `--window TOKENS`.');
  return tokensIn(value, '--window');
}

function windowOfEnvironment(): number | undefined {
  for (const name of ['CONTEXT_GATE_WINDOW', 'CLAUDE_CODE_MAX_CONTEXT_TOKENS']) {
    const value = process.env[name];
    if (value) return tokensIn(value, name);
  }
  return /^(1|true)$/i.test(process.env['CLAUDE_CODE_DISABLE_1M_CONTEXT'] ?? '') ? SMALL_WINDOW : undefined;
}

function tokensIn(text: string, source: string): number {
  const [, digits, unit = ''] = /^([1-9]\d*)([km]?)$/.exec(text.toLowerCase().replace(/[,_]/g, '')) ?? [];
  if (digits === undefined) throw new UserError(`${source} must be a number of tokens, such as 200000, 200k or 1m.`);
  return Number(digits) * (UNITS[unit] ?? 1);
}

/** Loading the YAML parser takes longer than all the rest, so the result is remembered for as long as the text is the same. */
async function configIn(root: string): Promise<Overrides> {
  const content = new Disk(root).read(CONFIG_PATH, MAX_FILE_BYTES);
  if (isMissing(content)) return { origin: CONFIG_PATH };
  const memory = new Memory(`config-${root}`);
  const key = JSON.stringify(content);
  const [remembered] = memory.valuesOf(key);
  if (remembered !== undefined) return JSON.parse(remembered) as Overrides;

  const { readConfig } = await import('../config/read-config.js');
  const config = orProblem(() => readConfig(CONFIG_PATH, content));
  if (config instanceof ContentError) throw new UserError(`${CONFIG_PATH} is invalid on line ${config.line}: ${config.message}.`);
  memory.clear();
  memory.add(key, JSON.stringify(config));
  return config;
}
