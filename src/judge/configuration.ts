import { ContentError, orProblem, UserError } from '../base/errors.js';
import { folderOf } from '../base/paths.js';
import { quote, quoteList } from '../base/text.js';
import { readConfig } from '../config/read-config.js';
import type { Problem } from '../facts/facts.js';
import { lookAlikeAt } from '../plans/locations.js';
import { MERGE_FIRST } from '../report/findings.js';
import { isVendored } from '../repository/file-kinds.js';
import { type Entries, isMissing, type Snapshot, unreadable } from '../repository/source.js';
import { CONFIG_PATH, type Overrides, type Settings, settingsFrom } from '../settings/settings.js';
import type { Loaded } from './input.js';

const touches = (change: Snapshot['change'], path: string): boolean =>
  change?.files.some((file) => file.path === path || file.previousPath === path) ?? false;

/** The settings in force. A change that touches an invalid file may be its repair, and is judged by the defaults. */
export function configure(
  { config, change, entries }: Pick<Snapshot, 'config' | 'change'> & { entries?: Entries },
  path: string,
  overrides: Overrides,
): { settings: Settings; problem?: Problem } {
  const isTouched = touches(change, path);
  if (isMissing(config) && path !== CONFIG_PATH && !isTouched) {
    throw new UserError(
      `The configuration file ${quote(path)} does not exist${change ? ' on the base branch' : ''}. Correct the path, or leave it unset.`,
    );
  }
  const file = orProblem(() => readConfig(path, config));
  if (!(file instanceof ContentError)) return { settings: settingsFrom(file, overrides) };
  // From a commit, a link is read as the path that it leads to.
  const error = entries?.get(path)?.kind === 'symlink' ? unreadable('symlink') : file;
  return { settings: settingsFrom(overrides), problem: isTouched ? undefined : { path, error } };
}

/** What is wrong with the configuration file as the change leaves it. */
export function problemAtHead({ snapshot, head, configPath: path }: Loaded): Problem | undefined {
  if (!snapshot.change?.files.some((file) => file.path === path)) return undefined;
  const error = orProblem(() => readConfig(path, head.content(path)));
  return error instanceof ContentError ? { path, error } : undefined;
}

/** What its authors may think is in force, and is not. */
export function notesOnConfiguration({ snapshot: { config, change }, head: { tree }, configPath: path }: Loaded): string[] {
  const misnamed = path.replace(/\.yml$/, '.yaml');
  const isMisnamed = isMissing(config) && !tree.has(path) && tree.has(misnamed);
  // With another path given, the others are likely those of other jobs.
  const strays = path === CONFIG_PATH ? tree.matching(isStray) : [];
  const isEditedWithOthers = touches(change, path) && change?.files.length !== 1;
  return [
    ...(isMisnamed ? [`${quote(misnamed)} is not read. Rename it to ${quote(path)}.`] : []),
    ...(strays.length > 0
      ? [`Not read: ${quoteList(strays, 3)}. Only ${quote(path)} is; its \`overrides\` give a folder limits of its own.`]
      : []),
    ...(isEditedWithOthers ? [`This change edits ${quote(path)}, and is judged by the base branch's. ${MERGE_FIRST}`] : []),
  ];
}

const CONFIG_NAME = /(^|\/)context-gate\.ya?ml$/i;

/** The workflow has the same name, and other tools keep their own files in hidden folders. */
function isStray(path: string): boolean {
  if (!CONFIG_NAME.test(path)) return false;
  const folder = folderOf(path).replace(/\/\.github$/, '');
  return !/(^|\/)\./.test(folder) && !isVendored(path) && lookAlikeAt(path) === undefined;
}
