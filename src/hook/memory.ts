// What the hook keeps between calls, in a folder of the user's own under the system's temporary one.
import { appendFileSync, lstatSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

function folder(): string {
  const user = process.getuid?.();
  const path = join(tmpdir(), `context-gate-${user ?? 'hook'}`);
  mkdirSync(path, { recursive: true, mode: 0o700 });
  if (user !== undefined && lstatSync(path).uid !== user) throw new Error(`${path} belongs to another user`);
  return path;
}

/** A set of short notes under a name. Calls run side by side, so notes are only appended. Without a disk, it forgets. */
export class Memory {
  readonly notes: Set<string>;
  private file?: string;

  constructor(name: string) {
    let text = '';
    try {
      this.file = join(folder(), name.replace(/[^\w-]/g, '_').slice(-200));
      text = readFileSync(this.file, 'utf8');
    } catch {
      // Nothing is remembered yet.
    }
    this.notes = new Set(text.split('\n').filter(Boolean));
  }

  /** Whether the note is a new one. */
  add(note: string): boolean {
    const line = note.replaceAll('\n', ' ');
    if (this.notes.has(line)) return false;
    this.notes.add(line);
    this.save(appendFileSync, `${line}\n`);
    return true;
  }

  clear(): void {
    this.notes.clear();
    this.save(writeFileSync, '');
  }

  valuesOf(kind: string): string[] {
    return [...this.notes].filter((note) => note.startsWith(`${kind} `)).map((note) => note.slice(kind.length + 1));
  }

  private save(write: typeof appendFileSync, text: string): void {
    try {
      if (this.file !== undefined) write(this.file, text);
    } catch {
      // The worst of forgetting is a warning that is given twice.
    }
  }
}
