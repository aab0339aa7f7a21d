/** Remembers results by their arguments, which must be strings or numbers. */
export function memoize(compute) {
  const results = new Map();
  return (...args) => {
    const key = args.join('\0');
    if (!results.has(key)) results.set(key, compute(...args));
    return results.get(key);
  };
}
