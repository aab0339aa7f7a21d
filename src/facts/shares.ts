import { obtain, sum } from '../base/collections.js';

interface SharedFile<T> {
  name: string;
  lines: Map<T, number>;
}

interface Step<T> {
  from: T;
  file: SharedFile<T>;
}

/**
 * Divides files' lines among the tasks that may have written them. Nobody knows who wrote what, so tasks are
 * over the limit only if no division keeps them all within it. That is a maximum flow, found by augmenting paths.
 */
export class Shares<T> {
  private readonly files = new Map<T, SharedFile<T>[]>();
  private readonly loads = new Map<T, number>();

  constructor(private readonly limit: number) {}

  /** Deals the lines out evenly among `likely`; balancing may pass them to any of `owners`. */
  add(name: string, lines: number, owners: T[], likely = owners): void {
    const file: SharedFile<T> = { name, lines: new Map(owners.map((owner) => [owner, 0])) };
    for (const owner of owners) obtain(this.files, owner, () => []).push(file);
    likely.forEach((owner, index) => {
      this.give(file, owner, Math.floor(lines / likely.length) + (index < lines % likely.length ? 1 : 0));
    });
  }

  loadOf(owner: T): number {
    return this.loads.get(owner) ?? 0;
  }

  /** The lines that an owner holds, by file. */
  heldBy(owner: T): [string, number][] {
    return (this.files.get(owner) ?? []).flatMap(({ name, lines }): [string, number][] => {
      const held = lines.get(owner) ?? 0;
      return held > 0 ? [[name, held]] : [];
    });
  }

  /** Moves lines to owners with room, and returns the groups that have none left. */
  balance(): T[][] {
    const groups = new Map<T, Set<T>>();
    for (const owner of this.loads.keys()) {
      while (this.loadOf(owner) > this.limit && !groups.has(owner)) {
        const reached = this.relieve(owner, groups);
        const group = new Set(reached?.flatMap((member) => [...(groups.get(member) ?? [member])]));
        for (const member of group) groups.set(member, group);
      }
    }
    return [...new Set(groups.values())].map((group) => [...group]);
  }

  total(owners: T[]): number {
    return sum(owners, (owner) => this.loadOf(owner));
  }

  private give(file: SharedFile<T>, owner: T, lines: number): void {
    file.lines.set(owner, (file.lines.get(owner) ?? 0) + lines);
    this.loads.set(owner, this.loadOf(owner) + lines);
  }

  /** Passes some of an owner's excess along a chain of shared files. If none leads to room, returns all that it reached. */
  private relieve(start: T, full: Map<T, unknown>): T[] | undefined {
    const steps = new Map<T, Step<T> | undefined>([[start, undefined]]);
    const seen = new Set<SharedFile<T>>();
    for (const from of steps.keys()) {
      for (const file of full.has(from) ? [] : (this.files.get(from) ?? [])) {
        if (seen.has(file) || file.lines.get(from) === 0) continue;
        seen.add(file);
        for (const owner of file.lines.keys()) {
          if (steps.has(owner)) continue;
          steps.set(owner, { from, file });
          if (this.loadOf(owner) >= this.limit) continue;
          this.pass(start, owner, steps);
          return undefined;
        }
      }
    }
    return [...steps.keys()];
  }

  private pass(start: T, end: T, steps: Map<T, Step<T> | undefined>): void {
    const chain: (Step<T> & { to: T })[] = [];
    for (let to = end, step = steps.get(to); step; to = step.from, step = steps.get(to)) chain.push({ ...step, to });
    const room = Math.min(this.loadOf(start) - this.limit, this.limit - this.loadOf(end));
    const lines = chain.reduce((least, { from, file }) => Math.min(least, file.lines.get(from) ?? 0), room);
    for (const { from, to, file } of chain) {
      this.give(file, from, -lines);
      this.give(file, to, lines);
    }
  }
}
