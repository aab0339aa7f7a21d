// Divides files' lines among those who may have written them. Nobody knows who wrote what, so authors are over their
// limit only if no division keeps them all within it. That is a maximum flow, found by augmenting paths.
import { obtain, unique } from '../base/collections.js';

/** A set of authors. Sets are built from others, so that many files can share one without repeating it. */
export class Authors<T> {
  /** Any two of them, or as many as there are. */
  private readonly some: T[];

  constructor(
    readonly members: T[],
    readonly included: Authors<T>[] = [],
  ) {
    this.some = unique([...members, ...included.flatMap(({ some }) => some)]).slice(0, 2);
  }

  get isEmpty(): boolean {
    return this.some.length === 0;
  }

  /** The only one, if there is only one. */
  get sole(): T | undefined {
    return this.some.length === 1 ? this.some[0] : undefined;
  }
}

/** Tells whether a set has such an author. Each set is looked through once, however many include it. */
export function includesAny<T>(matches: (author: T) => boolean): (authors: Authors<T>) => boolean {
  const known = new Map<Authors<T>, boolean>();
  return (root) => {
    const waiting = [root];
    for (let set = waiting.pop(); set; set = waiting.pop()) {
      if (known.has(set)) continue;
      const unknown = set.included.filter((each) => !known.has(each));
      if (unknown.length === 0) known.set(set, set.members.some(matches) || set.included.some((each) => known.get(each)));
      else for (const each of [set, ...unknown]) waiting.push(each);
    }
    return known.get(root) === true;
  };
}

/** Authors who cannot keep the lines of these files within their limits. */
export interface Excess<T> {
  authors: T[];
  files: string[];
}

/** A file, a set of authors, or an author. Lines flow in that order. */
interface Node<T> {
  file?: string;
  author?: T;
  /** Of an author: the lines that it can still take. */
  room: number;
  /** Where its lines may go. */
  next: Node<T>[];
  /** The lines that it has taken, by where they came from. They can be sent back. */
  taken: Map<Node<T>, number>;
  /** No room can be reached from it, and none ever will. */
  isFull: boolean;
}

const node = <T>(own: Partial<Node<T>>): Node<T> => ({ room: 0, next: [], taken: new Map(), isFull: false, ...own });

export class Division<T> {
  private readonly nodes = new Map<T | Authors<T>, Node<T>>();
  private readonly overflowing: Node<T>[] = [];

  constructor(private readonly limitOf: (author: T) => number) {}

  add(file: string, lines: number, authors: Authors<T>): void {
    const start = node<T>({ file, next: [this.nodeOf(authors)] });
    for (let left = lines; left > 0;) {
      const placed = place(start, left);
      if (placed === 0) return void this.overflowing.push(start);
      left -= placed;
    }
  }

  /** The groups that are over their limits with the files added so far. */
  excesses(): Excess<T>[] {
    const links = new Map<Node<T>, Node<T>[]>(this.overflowing.map((file) => [file, []]));
    for (const [from, own] of links) {
      for (const to of [...from.next, ...from.taken.keys()]) {
        own.push(to);
        obtain(links, to, () => []).push(from);
      }
    }
    const seen = new Set<Node<T>>();
    return this.overflowing.flatMap((file) => {
      if (seen.has(file)) return [];
      const group = new Set([file]);
      for (const member of group) for (const other of links.get(member) ?? []) group.add(other);
      for (const member of group) seen.add(member);
      return [
        { authors: [...group].flatMap(({ author }) => author ?? []), files: [...group].flatMap(({ file: name }) => name ?? []) },
      ];
    });
  }

  /** Without recursion, as each task of a long story includes the set of the next. */
  private nodeOf(root: Authors<T>): Node<T> {
    const fresh: Authors<T>[] = [];
    const ofSet = (set: Authors<T>): Node<T> => obtain(this.nodes, set, () => (fresh.push(set), node({})));
    const ofAuthor = (author: T): Node<T> => obtain(this.nodes, author, () => node({ author, room: this.limitOf(author) }));
    const first = ofSet(root);
    // An empty set would tie together authors who share nothing.
    for (const set of fresh)
      ofSet(set).next = [...set.members.map(ofAuthor), ...set.included.filter(({ isEmpty }) => !isEmpty).map(ofSet)];
    return first;
  }
}

/** Sends lines along a shortest way to an author with room, and says how many. None if there is no such way. */
function place<T>(start: Node<T>, lines: number): number {
  const cameFrom = new Map<Node<T>, Node<T>>([[start, start]]);
  for (const from of cameFrom.keys()) {
    for (const neighbours of [from.next, from.taken.keys()]) {
      for (const to of neighbours) {
        if (to.isFull || cameFrom.has(to)) continue;
        cameFrom.set(to, from);
        if (to.room > 0) return send(to, Math.min(lines, to.room), cameFrom);
      }
    }
  }
  for (const reached of cameFrom.keys()) reached.isFull = true;
  return 0;
}

function send<T>(end: Node<T>, most: number, cameFrom: Map<Node<T>, Node<T>>): number {
  const steps: [from: Node<T>, to: Node<T>][] = [];
  for (let to = end, from = cameFrom.get(to); from && from !== to; to = from, from = cameFrom.get(to)) steps.push([from, to]);
  // A step back undoes an earlier one, and can undo no more than that sent.
  const lines = steps.reduce((least, [from, to]) => Math.min(least, from.taken.get(to) ?? Infinity), most);
  for (const [from, to] of steps) {
    const sent = from.taken.get(to);
    if (sent === undefined) to.taken.set(from, (to.taken.get(from) ?? 0) + lines);
    else if (sent > lines) from.taken.set(to, sent - lines);
    else from.taken.delete(to);
  }
  end.room -= lines;
  return lines;
}
