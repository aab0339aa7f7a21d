import { closeSync, fchmodSync, openSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { groupBy, lastOf } from '../base/collections.js';
import { messageOf, UserError } from '../base/errors.js';
import { quote } from '../base/text.js';
import type { FileEdit } from '../fixes/fixes.js';
import type { Disk } from '../sources/local/disk.js';

/** Throws a UserError if applying the edits, by a patch or directly, would lose anything. */
export function assertLossless(disk: Disk, edits: FileEdit[]): void {
  for (const { path, from, before } of edits) {
    // Bytes that are not UTF-8 did not survive reading, and would be written back altered.
    if (disk.isLinked(from) || !readFileSync(disk.locate(from)).equals(Buffer.from(before))) {
      throw new UserError(
        `${quote(from, 300)} is not valid UTF-8, or has just been changed, so it was left as it is. Save it as UTF-8 and run this again.`,
      );
    }
    if (path !== from && disk.stat(path))
      throw new UserError(`The split needs the name ${quote(path, 300)}, which is taken. Move that file and run this again.`);
  }
}

/** Applies the edits, and removes a file that others are made from. If a step fails, the earlier ones are undone. */
export function writeAllOrNothing(disk: Disk, edits: FileEdit[]): void {
  const transaction = new Transaction();
  try {
    for (const [from, made] of groupBy(edits, (edit) => edit.from)) {
      const original = disk.locate(from);
      const { mode } = statSync(original);
      if (made[0].path === from) {
        transaction.replace(original, lastOf(made).after, mode);
      } else {
        for (const { path, after } of made) transaction.create(disk.locate(path), after, mode);
        transaction.remove(original);
      }
    }
  } catch (error) {
    transaction.rollBack();
    throw new UserError(`Nothing was written: ${quote(messageOf(error), 300)}.`);
  }
  transaction.commit();
}

/** Changes to files that can be taken back until the last has worked. No file is ever written over. */
class Transaction {
  private readonly steps: ({ created: string } | { from: string; to: string })[] = [];
  private readonly setAside: string[] = [];

  create(file: string, text: string, mode: number): void {
    const descriptor = openSync(file, 'wx');
    this.steps.push({ created: file });
    try {
      writeFileSync(descriptor, text);
      // A mode given to `open` would be cut by the umask.
      fchmodSync(descriptor, mode);
    } finally {
      closeSync(descriptor);
    }
  }

  remove(file: string): void {
    const aside = this.scratchBeside(file);
    this.move(file, aside);
    this.setAside.push(aside);
  }

  replace(file: string, text: string, mode: number): void {
    const fresh = this.scratchBeside(file);
    this.create(fresh, text, mode);
    this.remove(file);
    this.move(fresh, file);
  }

  commit(): void {
    for (const file of this.setAside) rmSync(file);
  }

  rollBack(): void {
    for (const step of this.steps.toReversed()) {
      if ('created' in step) rmSync(step.created);
      else renameSync(step.to, step.from);
    }
  }

  private move(from: string, to: string): void {
    renameSync(from, to);
    this.steps.push({ from, to });
  }

  private scratchBeside(file: string): string {
    return join(dirname(file), `.context-gate-${process.pid}-${this.steps.length}`);
  }
}
