import { readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { groupBy, lastOf } from '../base/collections.js';
import { messageOf, UserError } from '../base/errors.js';
import { quote } from '../base/text.js';
import type { FileEdit } from '../fixes/fixes.js';
import type { Disk } from '../sources/local/disk.js';

/** Applies the edits, and removes a file that others are made from. If a step fails, the earlier ones are undone. */
export function writeAllOrNothing(disk: Disk, edits: FileEdit[]): void {
  const onDisk = (path: string): string => join(disk.root, path);
  const sources = groupBy(edits, ({ from }) => from);
  for (const [from, [{ before }]] of sources) {
    // Bytes that are not UTF-8 did not survive reading, and would be written back altered.
    if (disk.isLinked(from) || !readFileSync(onDisk(from)).equals(Buffer.from(before))) {
      throw new UserError(
        `${quote(from, 300)} is not valid UTF-8, or has just been changed, so nothing was written. Save it as UTF-8 and run this again.`,
      );
    }
  }

  const undo: (() => void)[] = [];
  const scratch: string[] = [];
  const create = (file: string, text: string, like: string): void => {
    const existed = statSync(file, { throwIfNoEntry: false }) !== undefined;
    if (!existed)
      undo.push(() => {
        rmSync(file, { force: true });
      });
    writeFileSync(file, text, { flag: 'wx', mode: statSync(like).mode });
  };

  try {
    for (const [from, made] of sources) {
      const original = onDisk(from);
      const [fresh, aside] = [`${original}.${process.pid}.new`, `${original}.${process.pid}.old`];
      const isInPlace = made[0].path === from;
      if (isInPlace) create(fresh, lastOf(made).after, original);
      else for (const { path, after } of made) create(onDisk(path), after, original);

      renameSync(original, aside);
      undo.push(() => {
        renameSync(aside, original);
      });
      scratch.push(aside);
      if (isInPlace) renameSync(fresh, original);
    }
  } catch (error) {
    for (const step of undo.reverse()) step();
    throw new UserError(`Nothing was written: ${quote(messageOf(error), 300)}.`);
  }
  for (const file of scratch) rmSync(file);
}
