export const CONFIG_PATH = '.github/context-gate.yml';
export const WAIVER_LABEL = 'context-gate:waive';

/** The gravest first. */
export const SEVERITIES = ['error', 'warning', 'notice'] as const;
export type Severity = (typeof SEVERITIES)[number];

/** 0 for an error, and the most for a rule that is off. */
export const mildnessOf = (severity: Severity | 'off'): number => [...SEVERITIES, 'off'].indexOf(severity);

export const isGraver = (a: Severity | 'off', b: Severity | 'off'): boolean => mildnessOf(a) < mildnessOf(b);

export const FAIL_ON = ['error', 'warning', 'never'] as const;
export type FailOn = (typeof FAIL_ON)[number];

/** Whether a finding of this severity fails the check, or would if `fail-on` were not `never`. */
export const isGrave = (severity: Severity | 'off', failOn: FailOn): boolean =>
  severity === 'error' || (severity === 'warning' && failOn === 'warning');

interface LimitDefinition {
  value: number;
  meaning: string;
  /** Whether the configuration may set it to `off`. */
  optional?: true;
  fractional?: true;
}

export const LIMITS = {
  tasks: { value: 6, meaning: 'Tasks in a story' },
  files: { value: 4, meaning: 'Files that a story creates' },
  lines: { value: 200, meaning: 'New lines in a task' },
  'test-lines': { value: Infinity, meaning: 'New lines of tests in a task, which then do not count in `lines`' },
  'blitz-lines': { value: 150, meaning: 'New lines in a blitz change' },
  'unplanned-lines': { value: 200, meaning: 'New lines in a change that works on no task' },
  layers: { value: 2, meaning: 'Architectural layers in a story' },
  criteria: { value: 3, meaning: 'Acceptance criteria of a story' },
  inputs: { value: 15, meaning: 'Files that a task or a session reads' },
  'context-window': { value: 200_000, meaning: "Tokens in the agent's context window" },
  'context-warn': { value: 40, meaning: 'Percent of the window over which to warn', fractional: true },
  'context-fail': { value: 60, meaning: 'Percent of the window over which to block', fractional: true },
  'bytes-per-token': { value: 3.5, meaning: 'Bytes that make one token', fractional: true },
  'commit-phases': { value: 3, meaning: 'Workflow phases completed in a commit', optional: true },
  'commit-phases-past-implementation': {
    value: 0,
    meaning: 'Phases past implementation reached by a commit that began in planning',
    optional: true,
  },
  'commit-feature-documents': {
    value: 1,
    meaning: "How many of a feature's spec.md and design.md a commit writes",
    optional: true,
  },
  'commit-decisions': { value: 1, meaning: 'Architecture decision records added in a commit', optional: true },
  'commit-services': { value: 3, meaning: 'Services changed in a commit', optional: true },
  'commit-stories': { value: 3, meaning: 'Stories with tasks finished in a commit', optional: true },
  'commit-strict-tasks': { value: 1, meaning: 'Tasks finished in a commit, under strict', optional: true },
  'commit-blitz-tasks': { value: 0, meaning: 'Tasks added to a blitz change after its first commit', optional: true },
} satisfies Record<string, LimitDefinition>;

export type LimitName = keyof typeof LIMITS;
export const LIMIT_NAMES = Object.keys(LIMITS) as LimitName[];
export const definitionOf = (name: LimitName): LimitDefinition => LIMITS[name];

/** These measure a commit or a whole change, so an override for some plans cannot set them. */
export const isOnWholeChange = (name: string): boolean => /^(commit|blitz|unplanned)-/.test(name);

/** A limit that is switched off, or unset, is Infinity. */
export type Limits = Record<LimitName, number>;

export const hasTestBudget = (limits: Limits): boolean => limits['test-lines'] !== Infinity;

/** Those of a task's lines that count against `lines`. */
export const budgetedLines = (work: { lines: number; testLines: number }, areTestsApart: boolean): number =>
  work.lines - (areTestsApart ? work.testLines : 0);

const DEFAULT_LAYERS = {
  domain: ['domain'],
  application: ['application', 'usecase', 'usecases', 'use-cases', 'use_cases'],
  infrastructure: ['infrastructure', 'infra', 'adapters', 'persistence'],
  interface: ['interface', 'interfaces', 'presentation', 'controllers', 'ui'],
};

export interface Settings {
  strict: boolean;
  failOn: FailOn;
  limits: Limits;
  /** Where each limit that is not the default was set. */
  origins: Partial<Record<LimitName, string>>;
  rules: Partial<Record<string, Severity | 'off'>>;
  /** The most that a finding on work already written can be. */
  written: Severity;
  /** Globs of the branches whose pull requests were gated on the way in. */
  promotions: string[];
  /** The file's `overrides`. */
  pathOverrides: PathOverride[];
  plans: { include: string[]; exclude: string[] };
  ignore: string[];
  layers: Record<string, string[]>;
}

/** Other limits and severities for the plans at some paths. */
export interface PathOverride {
  origin: string;
  covers: (path: string) => boolean;
  limits: Partial<Limits>;
  rules: Settings['rules'];
}

/** What one source of settings says: the configuration file, or the inputs or flags. */
export interface Overrides extends Partial<Omit<Settings, 'limits' | 'origins' | 'plans'>> {
  origin: string;
  limits?: Partial<Limits>;
  plans?: Partial<Settings['plans']>;
}

const DEFAULTS: Settings = {
  strict: false,
  failOn: 'error',
  limits: Object.fromEntries(LIMIT_NAMES.map((name) => [name, LIMITS[name].value])) as Limits,
  origins: {},
  rules: {},
  written: 'error',
  promotions: [],
  pathOverrides: [],
  plans: { include: [], exclude: [] },
  ignore: [],
  layers: DEFAULT_LAYERS,
};

/** The defaults with each of `sources` laid over them; a later one wins. */
export const settingsFrom = (...sources: Overrides[]): Settings => sources.reduce(laidOver, DEFAULTS);

/** A limit that `source` sets holds for every path: a flag wins over all of the file, its overrides too. */
export function laidOver(settings: Settings, source: Overrides): Settings {
  const { origin, limits = {}, rules, plans, ...rest } = source;
  const yielding = (override: PathOverride): PathOverride => ({
    ...override,
    limits: Object.fromEntries(Object.entries(override.limits).filter(([name]) => !(name in limits))),
  });
  return {
    ...settings,
    pathOverrides: settings.pathOverrides.map(yielding),
    ...rest,
    limits: { ...settings.limits, ...limits },
    origins: { ...settings.origins, ...Object.fromEntries(Object.keys(limits).map((name) => [name, origin])) },
    rules: { ...settings.rules, ...rules },
    plans: { ...settings.plans, ...plans },
  };
}

/** The settings for the plan at `path`. Of the overrides that cover it, the last to set a key wins. */
export function settingsAt(settings: Settings, path: string): Settings {
  const covering = settings.pathOverrides.filter(({ covers }) => covers(path));
  return covering.reduce(
    (own, { origin, limits, rules }) => laidOver(own, { origin, limits, rules, pathOverrides: [] }),
    settings,
  );
}
