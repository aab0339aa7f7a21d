import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CONFIG_PATH } from '../../settings/settings.js';

/** Without asking git: the nearest folder, from this one up, that has a `.git` or the configuration file. */
export function markedRootAbove(folder: string): string | undefined {
  if (existsSync(join(folder, CONFIG_PATH)) || existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? undefined : markedRootAbove(dirname(folder));
}
