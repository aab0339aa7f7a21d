import { groupBy, obtain, unique } from '../base/collections.js';
import { ContentError, orProblem } from '../base/errors.js';
import { folderOf, nameOf } from '../base/paths.js';
import type { SharedState } from '../dialects/dialect.js';
import type { Discovery } from '../dialects/discovery.js';
import { maxBytesOf, sharedStates } from '../dialects/paths.js';
import type { Readers } from '../dialects/readers.js';
import { epicName, hasStateName } from '../plans/locations.js';
import { hasOpenWork, type Plan, tasksOf } from '../plans/model.js';
import type { PlanMemory } from '../plans/plan-memory.js';
import { parseState, type State } from '../plans/state.js';
import { type Content, MISSING, textOf } from '../repository/source.js';
import type { Tree } from '../repository/tree.js';

/** New texts by path. Undefined removes the file. */
export type Edits = Map<string, string | undefined>;

export interface Parsing {
  readers: Readers;
  discovery: Discovery;
  memory: PlanMemory;
  /** By their text: state files are often alike, and the same in every revision. */
  states: Map<string, State | ContentError>;
}

const statesBeside = (planPath: string, tree: Tree): string[] => tree.filesIn(folderOf(planPath), hasStateName);

/** The state files that may serve any of the plans, as far as paths can tell. */
export function stateFilesFor(tree: Tree, ...planPaths: string[]): string[] {
  const apart = planPaths.filter((path) => statesBeside(path, tree).length === 0);
  const shared = unique(apart.map((path) => sharedStates(path, tree))).flat();
  return [...planPaths.flatMap((path) => statesBeside(path, tree)), ...shared.map(({ path }) => path)];
}

/** Those that do, the best first. A plan that names no epic may use any run's, but not a finished one for its open work. */
export function statesServing(plan: Plan, revision: Revision): string[] {
  const beside = statesBeside(plan.path, revision.tree);
  if (beside.length > 0) return beside;

  const { own, byEpic, unfinished, all } = revision.runsFor(plan.path);
  const named = [...own, ...(byEpic.get(plan.epic ?? epicName(nameOf(folderOf(plan.path)))) ?? []).map(({ path }) => path)];
  if (named.length > 0 || plan.epic !== undefined) return unique(named);
  return hasOpenWork(tasksOf(plan)) ? unfinished : all;
}

/** The paths of the shared state files that may serve a plan, by what they say. */
interface Runs {
  own: string[];
  byEpic: Map<string | undefined, SharedState[]>;
  unfinished: string[];
  all: string[];
}

function runsAmong(states: SharedState[], revision: Revision): Runs {
  function stated({ path }: SharedState): State | undefined {
    const state = revision.state(path);
    return state instanceof ContentError ? undefined : state;
  }
  const pathsOf = (some: SharedState[]): string[] => some.map(({ path }) => path);
  return {
    own: pathsOf(states.filter(({ isOwn }) => isOwn)),
    byEpic: groupBy(states, (each) => stated(each)?.epic ?? each.epic),
    unfinished: pathsOf(states.filter((each) => stated(each)?.status !== 'completed')),
    all: pathsOf(states),
  };
}

/** The repository at one revision: its tree, and the files that were loaded, each parsed once. */
export class Revision {
  private readonly plans = new Map<string, Plan | ContentError>();
  private readonly runs = new Map<SharedState[], Runs>();
  private readonly statusProblems = new Map<string, ContentError | undefined>();

  constructor(
    readonly tree: Tree,
    readonly loaded: (path: string) => Content | undefined,
    readonly parsing: Parsing,
  ) {}

  content(path: string): Content {
    const content = this.loaded(path);
    if (!content) throw new Error(`${path} was used before it was loaded`);
    return content;
  }

  /** Undefined if the file has no text, or was not loaded. */
  readonly text = (path: string): string | undefined => {
    const content = this.loaded(path);
    return content && 'text' in content ? content.text : undefined;
  };

  plan(path: string): Plan | ContentError {
    return obtain(this.plans, path, () => {
      const text = orProblem(() => textOf(this.content(path), maxBytesOf(path)));
      return text instanceof ContentError ? text : this.planOf(path, text);
    });
  }

  /** The plan that this text would be at this path. */
  planOf(path: string, text: string): Plan | ContentError {
    const { readers, discovery, memory } = this.parsing;
    const file = { path, text, chosen: discovery.choiceOf(path), tree: this.tree, textAt: this.text };
    return orProblem(() => memory.read(file, (each) => readers.readPlan(each)));
  }

  readablePlan(path: string): Plan | undefined {
    const plan = this.plan(path);
    return plan instanceof ContentError ? undefined : plan;
  }

  /** Only a file that was read, and has none, is known to hold no task. */
  mayHoldTasks(path: string): boolean {
    return this.text(path) === undefined || this.readablePlan(path)?.stories.length !== 0;
  }

  state(path: string): State | ContentError {
    const text = orProblem(() => textOf(this.content(path)));
    return text instanceof ContentError ? text : obtain(this.parsing.states, text, () => orProblem(() => parseState(text)));
  }

  runsFor(planPath: string): Runs {
    const states = sharedStates(planPath, this.tree);
    return obtain(this.runs, states, () => runsAmong(states, this));
  }

  /** What is wrong with a framework's status file, if anything. */
  statusProblem(path: string): ContentError | undefined {
    return obtain(this.statusProblems, path, () =>
      orProblem(() => {
        this.parsing.readers.checkStatus(path, textOf(this.content(path)));
        return undefined;
      }),
    );
  }

  edited(edits: Edits): Revision {
    const loaded = (path: string): Content | undefined => {
      const text = edits.get(path);
      return text !== undefined ? { text } : edits.has(path) ? MISSING : this.loaded(path);
    };
    return new Revision(this.tree.edited(edits), loaded, this.parsing);
  }
}
