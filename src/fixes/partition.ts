/** A task, as far as cutting its story is concerned. */
export interface Piece {
  creates: string[];
  /** Every file that it reads or writes. */
  files: string[];
  /** The positions of the tasks that it depends on. */
  dependsOn: number[];
}

export interface Bounds {
  tasks: number;
  files: number;
  /** Whether the plan's form allows a part of the pieces from `start` up to, not including, `end`. */
  allows?: (start: number, end: number) => boolean;
}

type Cost = [parts: number, crossings: number, unevenness: number];

const isCheaper = (a: Cost, b: Cost): boolean => (a[0] - b[0] || a[1] - b[1] || a[2] - b[2]) < 0;

/**
 * The positions at which the parts start: the fewest parts that fit, then the cuts that the fewest files and
 * dependencies cross, then the most even. Undefined if no cutting fits.
 */
export function partition(pieces: Piece[], { tasks, files, allows = () => true }: Bounds): number[] | undefined {
  const crossings = crossingsBefore(pieces);
  const best = new Map<number, { cost: Cost; start: number }>([[0, { cost: [0, 0, 0], start: 0 }]]);

  for (let start = 0; start < pieces.length; start++) {
    const reached = best.get(start)?.cost;
    const created = new Set<string>();
    for (let end = start + 1; reached && end <= Math.min(pieces.length, start + tasks); end++) {
      for (const path of pieces[end - 1]?.creates ?? []) created.add(path);
      if (created.size > files) break;
      const cost: Cost = [reached[0] + 1, reached[1] + (crossings[start] ?? 0), reached[2] + (end - start) ** 2];
      const known = best.get(end);
      // On a tie the later cut wins, so that the larger parts come first.
      if (allows(start, end) && (!known || !isCheaper(known.cost, cost))) best.set(end, { cost, start });
    }
  }

  if (!best.has(pieces.length)) return undefined;
  const starts: number[] = [];
  for (let end = pieces.length; end > 0; end = best.get(end)?.start ?? 0) starts.push(best.get(end)?.start ?? 0);
  return starts.reverse();
}

/** For each position, how many files and dependencies reach across a cut just before it. */
function crossingsBefore(pieces: Piece[]): number[] {
  const spans = new Map<string, [number, number]>();
  pieces.forEach(({ files, dependsOn }, position) => {
    for (const path of files) spans.set(path, [spans.get(path)?.[0] ?? position, position]);
    for (const other of dependsOn) spans.set(`\0${position} ${other}`, [Math.min(position, other), Math.max(position, other)]);
  });
  const steps = new Array<number>(pieces.length + 1).fill(0);
  for (const [first, last] of spans.values()) {
    steps[first + 1] = (steps[first + 1] ?? 0) + 1;
    steps[last + 1] = (steps[last + 1] ?? 0) - 1;
  }
  let open = 0;
  return steps.map((step) => (open += step));
}
