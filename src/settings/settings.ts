export const CONFIG_PATH = '.github/context-gate.yml';
export const WAIVER_LABEL = 'context-gate:waive';

export type Severity = 'error' | 'warning' | 'notice';

export const FAIL_ON = ['error', 'warning', 'never'] as const;
export type FailOn = (typeof FAIL_ON)[number];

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

/** A limit that is switched off is Infinity. */
export type Limits = Record<LimitName, number>;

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
  plans: { include: string[]; exclude: string[] };
  ignore: string[];
  layers: Record<string, string[]>;
}

/** What one source of settings says: the configuration file, or the inputs or flags. */
export interface Overrides extends Partial<Omit<Settings, 'limits' | 'origins' | 'plans'>> {
  origin: string;
  limits?: Partial<Limits>;
  plans?: Partial<Settings['plans']>;
}

/** The defaults with each of `sources` laid over them; a later one wins. */
export function settingsFrom(...sources: Overrides[]): Settings {
  const defaults: Settings = {
    strict: false,
    failOn: 'error',
    limits: Object.fromEntries(LIMIT_NAMES.map((name) => [name, LIMITS[name].value])) as Limits,
    origins: {},
    rules: {},
    plans: { include: [], exclude: [] },
    ignore: [],
    layers: DEFAULT_LAYERS,
  };
  return sources.reduce<Settings>(
    (settings, { origin, limits = {}, plans, ...rest }) => ({
      ...settings,
      ...rest,
      limits: { ...settings.limits, ...limits },
      origins: { ...settings.origins, ...Object.fromEntries(Object.keys(limits).map((name) => [name, origin])) },
      plans: { ...settings.plans, ...plans },
    }),
    defaults,
  );
}
