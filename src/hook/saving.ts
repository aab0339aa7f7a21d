// What an agent over its budget may still do: read and save plans and state, and commit.
import { relative, resolve, sep } from 'node:path';
import { hasStateName, isPlanPath, isSprintStatus } from '../plans/locations.js';
import type { Budget } from './budget.js';

const HARMLESS_TOOLS = new Set(['TodoWrite', 'AskUserQuestion']);
const HERE_DOCUMENT = /<<-?\s*(['"]?)(\w+)\1\n[\s\S]*?\n\s*\2(?=\s|\)|$)/g;
const SAVING_COMMAND =
  /^(git( -C \S+)? (add|commit|status|diff|log|push|stash|branch|rev-parse)|(npx( -\S+)* )?context-gate|cd|pwd|true)( |$)/;
const FILE_COMMAND = /^(cat|head|tail|tee|sed|echo|printf|mkdir) /;

export async function isSavingWork(
  tool: string,
  input: Record<string, unknown>,
  cwd: string,
  { root, settings }: Budget,
): Promise<boolean> {
  const { include } = settings.plans;
  const isIncluded = include.length > 0 ? (await import('../repository/globs.js')).configuredGlobs(include) : undefined;
  const isRecordOfWork = (file: string): boolean => {
    const path = relative(root, resolve(cwd, file)).split(sep).join('/');
    return (
      isPlanPath(path) ||
      hasStateName(path) ||
      isSprintStatus(path) ||
      /(^|\/)\.hseos(-output)?\//.test(path) ||
      (isIncluded?.(path) ?? false)
    );
  };

  const { command, file_path: file = input['path'] } = input;
  if (typeof command === 'string') return onlySaves(command, isRecordOfWork);
  return HARMLESS_TOOLS.has(tool) || (typeof file === 'string' && isRecordOfWork(file));
}

/** A guide for an agent that means well, not a sandbox: quoted text is passed over, and each command left must save work. */
function onlySaves(script: string, isRecordOfWork: (file: string) => boolean): boolean {
  const bare = script
    .replace(HERE_DOCUMENT, '')
    .replace(/\\\n|\d?>&\d/g, ' ')
    .replace(/'([^']*)'|"((?:[^"\\]|\\[\s\S])*)"/g, (_, single?: string, double?: string) =>
      (single ?? double ?? '').replace(/[^\w./-]/g, '_'),
    );
  const commands = bare
    .split(/&&|\|\||[;|&\n]/)
    .map((each) => each.trim().replace(/\s+/g, ' '))
    .filter(Boolean);
  const isSaving = (each: string): boolean =>
    SAVING_COMMAND.test(each) ||
    /^(head|tail)( -n)?( -?\d+)?$/.test(each) ||
    (FILE_COMMAND.test(each) && isRecordOfWork(each.split(/[ >]/).at(-1) ?? ''));
  return !/\$\(|`/.test(bare) && commands.length > 0 && commands.every(isSaving);
}
