// What the hook keeps between calls, in a folder of the user's own under the system's temporary one.
import { appendFileSync, lstatSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const LONGEST_NAME = 200;

/** The worst of having no disk is a warning that is given twice. */
function ifPossible<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function ownFolder(): string | undefined {
  const user = process.getuid?.();
  const path = join(tmpdir(), `context-gate-${user ?? 'hook'}`);
  mkdirSync(path, { recursive: true, mode: 0o700 });
  return user === undefined || lstatSync(path).uid === user ? path : undefined;
}

/** A set of notes, each a kind and a value. Calls run side by side, so notes are only appended. */
export class Memory {
  private readonly file: string | undefined;
  private notes: Set<string>;

  constructor(name: string) {
    const folder = ifPossible(ownFolder);
    this.file = folder && join(folder, name.replace(/[^\w-]/g, '_').slice(-LONGEST_NAME));
    this.notes = this.load();
  }

  /** Oldest first. */
  valuesOf(kind: string): string[] {
    return [...this.notes].filter((note) => note.startsWith(`${kind} `)).map((note) => note.slice(kind.length + 1));
  }

  add(kind: string, value: string): void {
    const note = `${kind} ${value}`.replaceAll('\n', ' ');
    if (this.notes.has(note)) return;
    this.notes.add(note);
    this.onFile((file) => {
      appendFileSync(file, `${note}\n`);
    });
  }

  /** Whether this call is the first to claim the thing. Of calls that claim it at once, the one whose note lands first. */
  claim(thing: string): boolean {
    const kind = `claimed-${thing}`;
    const claimant = String(process.pid);
    if (this.valuesOf(kind).length > 0) return false;
    this.add(kind, claimant);
    this.notes = new Set([...this.load(), ...this.notes]);
    return this.valuesOf(kind)[0] === claimant;
  }

  clear(): void {
    this.notes.clear();
    this.onFile((file) => {
      writeFileSync(file, '');
    });
  }

  private load(): Set<string> {
    return new Set(this.onFile((file) => readFileSync(file, 'utf8').split('\n')));
  }

  private onFile<T>(work: (file: string) => T): T | undefined {
    const { file } = this;
    return file === undefined ? undefined : ifPossible(() => work(file));
  }
}
