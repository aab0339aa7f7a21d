import { isFixture, isMarkdown } from '../repository/file-kinds.js';
import { configuredGlobs } from '../repository/globs.js';
import type { Settings } from '../settings/settings.js';
import { isPlanPath } from './locations.js';

const LOOK_ALIKES: [RegExp, string][] = [
  [/(^|\/)(node_modules|vendor|third[_-]party)\//, 'vendored'],
  [/(^|\/)(__tests__|__mocks__)\//, 'a test fixture'],
  [/(^|\/)[._]?templates?\/|(^|\/)(story[-_.])?(template|tmpl)([-_.]story)?\.md$/i, 'a template'],
  [/(^|\/)\.[\w-]+\/(commands?|prompts|skills|agents|rules|workflows|steering)\//, 'an agent command'],
  [/(^|\/)(_bmad|\.bmad(-core)?|bmad-core)\/(?!.*(stories|-artifacts)\/)/, "one of BMAD's own files"],
];

// A feature may well be called "templates" or "fixtures".
const FEATURE_FOLDER = /(?<=(?:^|\/)(?:specs|features|changes|archive)\/)[^/]+\/(?=[^/]+$)/;

export interface Nomination {
  /** Whether the path may be a plan's. Its content decides. */
  isCandidate: (path: string) => boolean;
  /** Why a file with a plan's name is not read. */
  refusal: (path: string) => string | undefined;
}

/** The `named` paths were asked for outright, and are candidates whatever they are called. */
export function nominationFor({ include, exclude }: Settings['plans'], named: string[] = []): Nomination {
  const asked = new Set(named);
  const [matchesInclude, isExcluded] = [configuredGlobs(include), configuredGlobs(exclude)];
  const isIncluded = (path: string): boolean =>
    matchesInclude(path) && (isMarkdown(path) || /(^|[/._-])tasks\.ya?ml$/i.test(path));

  function refusal(path: string): string | undefined {
    if (asked.has(path) || !(isPlanPath(path) || isIncluded(path))) return undefined;
    if (isExcluded(path)) return 'excluded by the configuration';
    return isIncluded(path) ? undefined : lookAlike(path);
  }
  return {
    refusal,
    isCandidate: (path) => (isPlanPath(path) || isIncluded(path) || asked.has(path)) && refusal(path) === undefined,
  };
}

/** What a path is, if it lies where nobody keeps real work. */
export function lookAlike(path: string): string | undefined {
  const place = path.replace(FEATURE_FOLDER, '');
  return isFixture(place) ? 'a test fixture' : LOOK_ALIKES.find(([pattern]) => pattern.test(place))?.[1];
}
