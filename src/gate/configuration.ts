import { ContentError, orProblem, UserError } from '../base/errors.js';
import { quote } from '../base/text.js';
import { readConfig } from '../config/read-config.js';
import type { Problem } from '../facts/facts.js';
import { type Content, isMissing, type Snapshot } from '../repository/source.js';
import { CONFIG_PATH, type Overrides, type Settings, settingsFrom } from '../settings/settings.js';

export function problemIn(path: string, content: Content): Problem | undefined {
  const error = orProblem(() => readConfig(path, content));
  return error instanceof ContentError ? { path, error } : undefined;
}

/** The settings in force. A change that touches an invalid file may be its repair, and is judged by the defaults. */
export function configure(
  { config, change }: Pick<Snapshot, 'config' | 'change'>,
  path: string,
  overrides: Overrides,
): { settings: Settings; problem?: Problem } {
  const isTouched = change?.files.some((file) => file.path === path || file.previousPath === path) ?? false;
  if (isMissing(config) && path !== CONFIG_PATH && !isTouched) {
    throw new UserError(
      `The configuration file ${quote(path)} does not exist${change ? ' on the base branch' : ''}. Correct the path, or leave it unset.`,
    );
  }
  const file = orProblem(() => readConfig(path, config));
  if (!(file instanceof ContentError)) return { settings: settingsFrom(file, overrides) };
  return { settings: settingsFrom(overrides), problem: isTouched ? undefined : { path, error: file } };
}
