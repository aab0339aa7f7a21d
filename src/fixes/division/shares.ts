import { maxBy, range } from '../../base/collections.js';
import type { TaskFacts } from '../../facts/facts.js';
import type { SizeLimits } from '../limits.js';

/** How many tasks it takes to do this one within the limits. */
export function tasksNeeded({ creates, estimate }: TaskFacts, limits: SizeLimits): number {
  const size = estimate?.size ?? 0;
  const byLines = size === 'large' ? (limits.lines === Infinity ? 1 : 2) : Math.ceil(size / limits.lines);
  return Math.max(1, byLines, Math.ceil(creates.length / limits.files));
}

/** New files evenly and in their order. The others stay with the first share, unless there are lines to even out. */
export function shareOutputs({ outputs, creates, estimate }: TaskFacts, parts: number): string[][] {
  const isNew = new Set(creates);
  const created = outputs.filter((path) => isNew.has(path));
  const startOf = (part: number): number => Math.ceil((part * created.length) / parts);
  const shares = range(0, parts - 1).map((part) => created.slice(startOf(part), startOf(part + 1)));
  for (const path of outputs.filter((each) => !isNew.has(each))) {
    const share = estimate ? maxBy(shares, ({ length }) => -length) : shares[0];
    share?.push(path);
  }
  return shares;
}
