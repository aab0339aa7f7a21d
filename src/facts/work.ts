// Measures a change's new lines against the tasks that may have written them.
import { groupBy, obtain, sum } from '../base/collections.js';
import { allWorkOf } from '../plans/model.js';
import { isTest } from '../repository/file-kinds.js';
import { Tree } from '../repository/tree.js';
import { hasTestBudget, type Limits } from '../settings/settings.js';
import { authorshipOf, type CountedFiles } from './authors.js';
import type { Continuity } from './continuity.js';
import { type Authors, Division, includesAny } from './division.js';
import type { Load, Overload, PlanFacts, TaskFacts, Work } from './facts.js';

export interface WorkSource {
  plans: PlanFacts[];
  continuity: Continuity;
  /** New lines by counted file. */
  counted: Map<string, number>;
  created: Set<string>;
  isRuledOut: CountedFiles['isRuledOut'];
}

interface AuthoredFile {
  path: string;
  lines: number;
  authors: Authors<TaskFacts>;
  isNamed: boolean;
}

export function measureWork({ plans, continuity, counted, created, isRuledOut }: WorkSource): Work {
  const changed = Tree.of([...counted.keys()]);
  const { worked, hasAdvanced, authorsOf } = authorshipOf(plans, continuity, { changed, created, isRuledOut });
  const all = [...counted]
    .filter(([, lines]) => lines > 0)
    .map(([path, lines]): AuthoredFile => ({ path, lines, ...authorsOf(path) }));
  const files = all.filter(({ authors }) => !authors.isEmpty);

  const limits = new Map(plans.flatMap((plan) => allWorkOf(plan).map((task) => [task, plan.settings.limits] as const)));
  const order = new Map([...worked].map((task, index) => [task, index]));
  const inOrder = (tasks: TaskFacts[]): TaskFacts[] => tasks.sort((a, b) => (order.get(a) ?? 0) - (order.get(b) ?? 0));
  const haveTestBudget = includesAny((task: TaskFacts) => hasTestBudget(limits.get(task) as Limits));
  const byBudget = groupBy(files, ({ path, authors }) => (isTest(path) && haveTestBudget(authors) ? 'test-lines' : 'lines'));
  const overloads = [...byBudget].flatMap(([budget, own]) => {
    const limitOf = (task: TaskFacts): number => {
      const { lines, [budget]: limit } = limits.get(task) as Limits;
      return limit === Infinity ? lines : limit;
    };
    return overloadsAmong(own, limitOf).map((overload): Overload => ({ ...overload, budget, tasks: inOrder(overload.tasks) }));
  });

  const unplanned = new Map(all.filter(({ authors }) => authors.isEmpty).map(({ path, lines }) => [path, lines]));
  return { worked, hasAdvanced, overloads, unplanned, loads: ownLoads(files) };
}

/** The narrowest statement that is true: of one task if it can be, else of those that name a file, else of all. */
function overloadsAmong(files: AuthoredFile[], limitOf: (task: TaskFacts) => number): Omit<Overload, 'budget'>[] {
  const division = new Division(limitOf);
  const linesOf = new Map(files.map(({ path, lines }) => [path, lines]));
  const rounds = groupBy(files, ({ authors, isNamed }) => (authors.sole ? 'own' : isNamed ? 'shared' : 'unnamed'));
  const overloads: Omit<Overload, 'budget'>[] = [];

  for (const round of ['own', 'shared', 'unnamed'] as const) {
    if (round === 'unnamed' && overloads.length > 0) break;
    for (const { path, lines, authors } of rounds.get(round) ?? []) division.add(path, lines, authors);
    const blamed = new Set(overloads.flatMap(({ tasks }) => tasks));
    for (const { authors: tasks, files: paths } of division.excesses()) {
      if (tasks.some((task) => blamed.has(task))) continue;
      const largestFirst = paths.sort((a, b) => (linesOf.get(b) ?? 0) - (linesOf.get(a) ?? 0));
      overloads.push({
        tasks,
        files: largestFirst,
        lines: sum(paths, (path) => linesOf.get(path) ?? 0),
        limit: sum(tasks, limitOf),
        isOfAll: round === 'unnamed',
      });
    }
  }
  return overloads;
}

/** The lines of the files that nobody else can have written. */
function ownLoads(files: AuthoredFile[]): Map<TaskFacts, Load> {
  const loads = new Map<TaskFacts, Load>();
  for (const {
    path,
    lines,
    authors: { sole },
  } of files) {
    if (!sole) continue;
    const load = obtain(loads, sole, () => ({ lines: 0, testLines: 0 }));
    load.lines += lines;
    if (isTest(path)) load.testLines += lines;
  }
  return loads;
}
