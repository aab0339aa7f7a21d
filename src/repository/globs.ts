import picomatch from 'picomatch';

// Each star multiplies the work of a failing match, and patterns come from pull requests.
const MOST_STARS = 6;

export type Matcher = (path: string) => boolean;

/** Brackets and parentheses do not make a glob: they are common in real paths, such as app/[id]/page.tsx. */
export const isGlob = (path: string): boolean => /[*?]|\{[^{}]*,[^{}]*\}/.test(path);

/** For a glob written in a plan. */
export function planGlob(pattern: string): Matcher {
  if (pattern.length > 1000 || (pattern.match(/\*+/g) ?? []).length > MOST_STARS) return () => false;
  const matches = picomatch(pattern.replace(/[[\]()]/g, '\\$&'), { dot: true, nonegate: true, noextglob: true });
  // Given a second argument, as by `some` or `filter`, it answers with an object.
  return (path) => matches(path);
}

/** For globs from the configuration. A folder covers what it holds, and a bare name matches at any depth. */
export function configuredGlobs(patterns: string[]): Matcher {
  if (patterns.length === 0) return () => false;
  const globs = patterns.flatMap((pattern) => {
    const trimmed = pattern.replace(/^\.?\/|\/$/g, '');
    const glob = pattern.replace(/\/$/, '').includes('/') ? trimmed : `**/${trimmed}`;
    return [glob, `${glob}/**`];
  });
  const matches = picomatch(globs.filter(Boolean), { dot: true, nonegate: true });
  return (path) => matches(path);
}

/** For branch names from the configuration, as in a workflow's `branches`: `*` stops at a slash, and `**` does not. */
export function branchGlobs(patterns: string[]): Matcher {
  const matches = picomatch(patterns, { dot: true, nonegate: true });
  return (branch) => matches(branch);
}
