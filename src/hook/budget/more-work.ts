// What an agent over its budget is denied. This is a guide for an agent that means well, not a sandbox.
import { dirname, relative, resolve, sep } from 'node:path';
import { nameOf } from '../../base/paths.js';
import { isInFrameworkFolder, isInStatePlace, isPlanPath, statePrograms } from '../../dialects/paths.js';
import { isProse } from '../../repository/file-kinds.js';
import type { Settings } from '../../settings/settings.js';
import { markedRootAbove, slashed } from '../../sources/local/disk.js';
import type { HookEvent } from '../event.js';
import { onlySaves } from './saving-commands.js';

/** Data, or a file with no extension, whose name says that it keeps track of work. */
const NOTE_NAME =
  /^\.?[^.]*(note|hand-?o(ff|ver)|progress|state|status|todo|checkpoint|commit|msg|message)[^.]*(\.(jsonl?|ya?ml|toml|log|tmp))?$/i;
const GIT_FOLDER = /(^|\/)\.git\//;

const isNote = (path: string): boolean => isProse(path) || NOTE_NAME.test(nameOf(path).slice(0, 255)) || GIT_FOLDER.test(path);
const RECORDS = [isNote, isPlanPath, isInStatePlace, (path: string) => isInFrameworkFolder(`${path}/`)];

/** Only what is known to be more work: tools come and go, and a new one may well be the way to hand over. */
export async function isMoreWork({ call, cwd }: HookEvent, { plans }: Settings): Promise<boolean> {
  const isIncluded = plans.include.length > 0 && (await import('../../repository/globs.js')).configuredGlobs(plans.include);
  function isRecord(typed: string): boolean {
    const path = pathInProject(resolve(cwd, typed));
    return RECORDS.some((test) => test(path)) || (isIncluded && isIncluded(path));
  }

  switch (call.kind) {
    case 'read':
    case 'write':
      return !call.files.every(isRecord);
    case 'search':
      return !call.files.some(isRecord);
    case 'shell':
      return !onlySaves(call.command, { isRecord, programs: statePrograms() });
    default:
      // An event that names no tool is someone's trial of the limit.
      return call.kind === 'delegate' || call.kind === 'fetch' || call.name === '';
  }
}

/** The project may be a worktree, and not the one in which the agent was started. */
const pathInProject = (file: string): string => slashed(relative(markedRootAbove(dirname(file)) ?? sep, file));
