// What `fix` and `split` share: print the edits or write them, and say what became of each story.
import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { sum } from '../base/collections.js';
import { UserError } from '../base/errors.js';
import { count, printable, quote, quoteList } from '../base/text.js';
import { type FileEdit, filesOf } from '../fixes/files.js';
import type { PlanFix, StorySplit } from '../fixes/plan-fix.js';
import { isCheck } from '../plans/model.js';
import { patchOf } from '../render/patch.js';
import type { Disk } from '../sources/local/disk.js';
import { isTerminal, print, style, tell } from './terminal.js';
import { writeFiles } from './write-files.js';

interface Mode {
  isWriting: boolean;
  /** False where standard output is kept for a report. */
  printsPatch?: boolean;
}

/** Gives the exit code: 1 if a story cannot be split. */
export function applyFixes(disk: Disk, fixes: PlanFix[], { isWriting, printsPatch = true }: Mode): number {
  const files = filesOf(fixes);
  if (isWriting) writeFiles(disk, files);
  else if (printsPatch) print(isTerminal ? coloured(patchOf(files)) : patchOf(files));

  for (const { plan, splits, contracts, refused } of fixes) {
    for (const split of splits) tell(outcomeOf(split, isWriting));
    const drafted = sum(contracts, ({ tasks }) => tasks.length);
    if (drafted > 0)
      tell(`${count(drafted, 'task')} of ${quote(plan.path, 300)} ${isWriting ? 'got' : 'would get'} an \`input_contract\`.`);
    for (const [{ title }, reason] of refused) tell(`${quote(title, 70)} cannot be split: ${reason}.`);
  }
  if (files.length > 0) tell(isWriting ? writtenBy(files) : 'Add --write to apply this.');
  return fixes.some(({ refused }) => refused.size > 0) ? 1 : 0;
}

/** Throws a UserError if applying the fixes to the files on disk, by a patch or directly, would lose anything. */
export function assertLossless(disk: Disk, fixes: PlanFix[]): void {
  for (const { path, from, before } of filesOf(fixes)) {
    const bytes = disk.stat(from)?.isFile() && !disk.isLinked(from) ? readFileSync(disk.locate(from)) : undefined;
    // Other bytes would be written back altered.
    if (bytes && !isUtf8(bytes))
      throw new UserError(
        `${quote(from, 300)} is not valid UTF-8, so nothing was changed. Save it as UTF-8, and run this again.`,
      );
    if (!bytes?.equals(Buffer.from(before)))
      throw new UserError(
        `${quote(from, 300)} is not on disk as it was judged, so nothing was changed. Run this on the working tree.`,
      );
    if (path !== from && disk.stat(path))
      throw new UserError(`The split needs the name ${quote(path, 300)}, which is taken. Move that file and run this again.`);
  }
}

function outcomeOf({ story, parts }: StorySplit, isWritten: boolean): string {
  const sizes = parts.map((part) => part.story.tasks.filter((task) => !isCheck(task)).length).join(' + ');
  const stories = count(parts.length, 'story', 'stories');
  return `${quote(story.title, 70)} ${isWritten ? 'is now' : 'would become'} ${stories} of ${sizes} tasks.`;
}

function writtenBy(files: FileEdit[]): string {
  const list = (paths: string[]): string => quoteList(paths, 20);
  const removed = files.flatMap(({ from, removesSource }) => (removesSource ? [from] : []));
  return `Wrote ${list(files.map(({ path }) => path))}.${removed.length > 0 ? ` Removed ${list(removed)}.` : ''}`;
}

function coloured(patch: string): string {
  const { bold, cyan, green, red } = style.colors;
  const tints: Partial<Record<string, typeof bold>> = { '+': green, '-': red, '@': cyan, d: bold };
  return patch
    .split('\n')
    .map((line) => (tints[line.charAt(0)] ?? String)(printable(line)))
    .join('\n');
}
