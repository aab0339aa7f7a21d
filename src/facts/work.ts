// Which tasks a change works on, and whose its new lines are.
import { obtain, sum, unique } from '../base/collections.js';
import { tasksOf } from '../plans/model.js';
import { isTest } from '../repository/file-kinds.js';
import { isGlob } from '../repository/globs.js';
import type { ChangedFile } from '../repository/source.js';
import { Tree } from '../repository/tree.js';
import type { Continuity } from './continuity.js';
import type { Load, Overload, PlanFacts, TaskFacts, Work } from './facts.js';
import { Shares } from './shares.js';

const ABOUT_TESTS = /test|\bspecs?\b|coverage|e2e|prueba|测试|テスト|테스트|тест/i;

// No path is empty or has a NUL, so these stand for all the code and all the tests that no task names.
const [OTHER_CODE, OTHER_TESTS] = ['', '\0'];

export interface WorkSource {
  plans: PlanFacts[];
  continuity: Continuity;
  /** The counted files that the change adds or alters. */
  files: ChangedFile[];
  limit: number;
}

export function measureWork({ plans, continuity, files, limit }: WorkSource): Work {
  const changed = new Tree(new Map(files.map(({ path }) => [path, { kind: 'file', size: 0 }])));
  const named = namedFiles(plans, continuity, changed);
  const worked = workedOn(plans, continuity, changed, named);
  const { listers, mentioners } = ownersOf(plans, worked, named);

  const shares = new Shares<TaskFacts>(limit);
  const order = new Map([...worked].map((task, index) => [task, index]));
  const overloadsAfter = (added: ChangedFile[], isCertain: boolean): Overload[] => {
    for (const { path, addedLines = 0 } of added)
      shares.add(path, addedLines, unique(listers.get(path) ?? mentioners.get(path) ?? []));
    return shares.balance().map((group) => {
      const tasks = group.sort((a, b) => (order.get(a) ?? 0) - (order.get(b) ?? 0));
      const held = unique(tasks.flatMap((task) => shares.heldBy(task).map(([path]) => path)));
      return { tasks, files: held, lines: shares.total(tasks), isCertain };
    });
  };

  const isCertain = ({ path, status }: ChangedFile): boolean => listers.has(path) || (mentioners.has(path) && status === 'added');
  const certain = overloadsAfter(files.filter(isCertain), true);
  const blamed = new Set(certain.flatMap(({ tasks }) => tasks));
  const likely = overloadsAfter(
    files.filter((file) => !isCertain(file) && mentioners.has(file.path)),
    false,
  );

  const unnamed = files.filter(({ path }) => !listers.has(path) && !mentioners.has(path));
  const idle = [...worked].filter((task) => shares.loadOf(task) === 0);
  for (const name of [OTHER_CODE, OTHER_TESTS]) {
    const lines = sum(unnamed, ({ path, addedLines = 0 }) => (isTest(path) === (name === OTHER_TESTS) ? addedLines : 0));
    if (lines > 0) shares.add(name, lines, [...worked], idle.length > 0 ? idle : [...worked]);
  }
  shares.balance();

  const loadOf = (task: TaskFacts): Load => ({
    lines: shares.loadOf(task),
    testLines: sum(shares.heldBy(task), ([path, lines]) => (path === OTHER_TESTS || isTest(path) ? lines : 0)),
  });
  return {
    loads: new Map([...worked].map((task) => [task, loadOf(task)])),
    overloads: [...certain, ...likely.filter(({ tasks }) => !tasks.some((task) => blamed.has(task)))],
  };
}

/** The changed files that each task names. One finished before the change answers only for files that no other task names. */
function namedFiles(plans: PlanFacts[], continuity: Continuity, changed: Tree): Map<TaskFacts, string[]> {
  const filesOf = ({ outputs, declaredOutputs }: TaskFacts): string[] =>
    unique(outputs.flatMap((path) => (declaredOutputs.length > 0 || !isGlob(path) ? changed.expand(path) : [])));
  const wasFinished = (task: TaskFacts): boolean => task.status === 'done' && continuity.tasks.get(task)?.status === 'done';
  const named = new Map(plans.flatMap(tasksOf).map((task) => [task, filesOf(task)]));
  const claimed = new Set([...named].flatMap(([task, files]) => (wasFinished(task) ? [] : files)));
  for (const [task, files] of named)
    if (wasFinished(task))
      named.set(
        task,
        files.filter((path) => !claimed.has(path)),
      );
  return named;
}

function workedOn(plans: PlanFacts[], continuity: Continuity, changed: Tree, named: Map<TaskFacts, string[]>): Set<TaskFacts> {
  const hasAdvanced = (task: TaskFacts): boolean => {
    const before = continuity.tasks.get(task);
    if (task.status === 'in-progress') return before?.status !== 'in-progress' || before.text !== task.text;
    return task.status === 'done' && before?.status !== 'done';
  };
  const worked = plans
    .flatMap(({ stories }) => stories)
    .flatMap(({ tasks, listed }) => {
      const own = tasks.filter((task) => hasAdvanced(task) || (named.get(task) ?? []).length > 0);
      // A File List may be all that names the files.
      return own.length === 0 && listed.some(({ path }) => changed.has(path))
        ? tasks.filter(({ status }) => status !== 'done')
        : own;
    });
  return new Set(worked);
}

type Owners = Map<string, TaskFacts[]>;

function ownersOf(
  plans: PlanFacts[],
  worked: Set<TaskFacts>,
  named: Map<TaskFacts, string[]>,
): { listers: Owners; mentioners: Owners } {
  const [listers, mentioners]: [Owners, Owners] = [new Map<string, TaskFacts[]>(), new Map<string, TaskFacts[]>()];
  for (const plan of plans) {
    // "Create X" is often followed by tasks that fill X without naming it.
    let filling: string[] = [];
    for (const task of tasksOf(plan).sort((a, b) => a.line - b.line)) {
      const files = named.get(task) ?? [];
      const isDeclared = task.declaredOutputs.length > 0;
      const isFiller = worked.has(task) && files.length === 0;
      if (!isFiller) filling = isDeclared ? [] : files;
      const owned = isFiller ? filling.filter((path) => !isTest(path) || ABOUT_TESTS.test(task.title)) : files;
      for (const path of owned) obtain(isDeclared && !isFiller ? listers : mentioners, path, () => []).push(task);
    }
  }
  return { listers, mentioners };
}
