// Which files are put to the dialects: those that lie where a framework keeps plans, and those that the user chooses.
import type { PlanFile } from '../plans/reader.js';
import { configuredGlobs, type Matcher } from '../repository/globs.js';
import type { Settings } from '../settings/settings.js';
import { hasPlanFormat, isPlanPath, lookAlike, pathBeforeArchive } from './paths.js';

export interface Discovery {
  /** Whether it lies where plans are kept, or was chosen. It may still be refused. */
  hasPlanName: (path: string) => boolean;
  /** Whether the path may be a plan's. Its content decides. */
  isCandidate: (path: string) => boolean;
  /** Why a file with a plan's name is not read. */
  refusal: (path: string) => string | undefined;
  choiceOf: (path: string) => PlanFile['chosen'];
}

/** What is configured for a plan holds in the archive too. */
export function planGlobs(globs: string[]): Matcher {
  const matches = configuredGlobs(globs);
  return (path) => globs.length > 0 && (matches(path) || matches(pathBeforeArchive(path) ?? path));
}

/** The `named` paths were asked for outright, and are candidates whatever they are called. */
export function discoveryFor({ include, exclude }: Settings['plans'], named: string[] = []): Discovery {
  const asked = new Set(named);
  const [isIncluded, isExcluded] = [configuredGlobs(include), planGlobs(exclude)];
  const choiceOf: Discovery['choiceOf'] = (path) =>
    asked.has(path) ? 'named' : isIncluded(path) && hasPlanFormat(path) ? 'included' : undefined;
  const hasPlanName = (path: string): boolean => choiceOf(path) !== undefined || isPlanPath(path);

  function refusal(path: string): string | undefined {
    if (asked.has(path) || !hasPlanName(path)) return undefined;
    if (isExcluded(path)) return 'excluded by the configuration';
    return choiceOf(path) ? undefined : lookAlike(path);
  }
  return { hasPlanName, refusal, choiceOf, isCandidate: (path) => hasPlanName(path) && refusal(path) === undefined };
}
