export const unique = <T>(items: Iterable<T>): T[] => [...new Set(items)];

/** The words of a text, between any white space. */
export const setOfWords = (text: string): Set<string> => new Set(text.split(/\s+/));

export function sum<T>(items: Iterable<T>, valueOf: (item: T) => number): number {
  let total = 0;
  for (const item of items) total += valueOf(item);
  return total;
}

/** Infinity if there are none. */
export const minOf = <T>(items: T[], valueOf: (item: T) => number): number =>
  items.reduce((least, item) => Math.min(least, valueOf(item)), Infinity);

/** The first of the items with the highest score. */
export function maxBy<T>(items: Iterable<T>, scoreOf: (item: T) => number): T | undefined {
  let best: { item: T; score: number } | undefined;
  for (const item of items) {
    const score = scoreOf(item);
    if (!best || score > best.score) best = { item, score };
  }
  return best?.item;
}

/** The value under `key`, made and stored first if there is none. */
export function obtain<K, V>(
  map: Pick<Map<K, V>, 'has' | 'get'> & { set: (key: K, value: V) => unknown },
  key: K,
  make: () => V,
): V {
  const known = map.get(key);
  if (known !== undefined || map.has(key)) return known as V;
  const made = make();
  map.set(key, made);
  return made;
}

export type NonEmpty<T> = [T, ...T[]];

export const isNonEmpty = <T>(items: T[]): items is NonEmpty<T> => items.length > 0;

export const lastOf = <T>(items: NonEmpty<T>): T => items.at(-1) as T;

export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, NonEmpty<T>> {
  const groups = new Map<K, NonEmpty<T>>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The whole numbers from `first` to `last`, both included. */
export function range(first: number, last: number): number[] {
  const numbers: number[] = [];
  for (let number = first; number <= last; number++) numbers.push(number);
  return numbers;
}

export const chunk = <T>(items: T[], size: number): T[][] =>
  range(1, Math.ceil(items.length / size)).map((n) => items.slice((n - 1) * size, n * size));

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** What lies under these keys, one within the other, in data of unknown shape. */
export const valueUnder = (value: unknown, ...keys: string[]): unknown =>
  keys.reduce((parent, key) => (isRecord(parent) ? parent[key] : undefined), value);

/** Orders by code unit, so that a report does not depend on the machine's locale. */
export const compareText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

export const byLine = (a: { line: number }, b: { line: number }): number => a.line - b.line;

export function once<T>(make: () => T): () => T {
  let made: { value: T } | undefined;
  return () => (made ??= { value: make() }).value;
}

/** Makes a value once for each object, and keeps it as long as that lives. */
export function oncePer<K extends object, T>(make: (key: K) => T): (key: K) => T {
  const made = new WeakMap<K, T>();
  return (key) => obtain(made, key, () => make(key));
}

/** In sorted items: the index of the first that is not below what is looked for. */
export function firstNotBelow<T>(items: T[], isBelow: (item: T) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isBelow(items[middle] as T)) low = middle + 1;
    else high = middle;
  }
  return low;
}

const LONGEST_REMEMBERED = 400;
const MOST_REMEMBERED = 3000;

/**
 * A pure function of short texts that keeps its recent results, which callers must not alter. Most lines are read
 * more than once: at the head, at the base, and again in a split.
 */
export function remembering<T>(compute: (text: string) => T): (text: string) => T {
  const results = new Map<string, T>();
  return (text) => {
    if (text.length > LONGEST_REMEMBERED) return compute(text);
    const known = results.get(text);
    if (known !== undefined || results.has(text)) return known as T;
    if (results.size >= MOST_REMEMBERED) results.clear();
    const result = compute(text);
    results.set(text, result);
    return result;
  };
}
