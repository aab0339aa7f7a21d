// Which tasks a change works on, and which of them may have written each changed file.
import { obtain, unique } from '../base/collections.js';
import { hasOutputContract, tasksInOrder, tasksOf } from '../plans/model.js';
import { isTest } from '../repository/file-kinds.js';
import { Tree } from '../repository/tree.js';
import { type Continuity, isFinishedByChange } from './continuity.js';
import type { PlanFacts, StoryFacts, TaskFacts } from './facts.js';

const ABOUT_TESTS = /(?<![a-z])(py|unit|vi|re)?test(?!imon)|\bspecs?\b|coverage|e2e|prueba|测试|テスト|테스트|тест/i;

type Owners = Map<string, TaskFacts[]>;
type FilesOf = (task: TaskFacts) => string[];

export interface Attribution {
  worked: TaskFacts[];
  /** By file: the tasks that have it in `output_contract.files`. */
  listers: Owners;
  /** By file: the tasks that only mention it, and those that follow them. */
  mentioners: Owners;
}

export function attribute(plans: PlanFacts[], continuity: Continuity, changedPaths: string[]): Attribution {
  const changed = new Tree(new Map(changedPaths.map((path) => [path, { kind: 'file', size: 0 }])));
  const filesOf = namedFiles(plans.flatMap(tasksOf), continuity, changed);

  function workedIn({ tasks, listed }: StoryFacts): TaskFacts[] {
    const worked = tasks.filter((task) => hasAdvanced(task, continuity) || filesOf(task).length > 0);
    // A File List may be all that names the files.
    const onlyListed = worked.length === 0 && listed.some(({ path }) => changed.has(path));
    return onlyListed ? tasks.filter(({ status }) => status !== 'done') : worked;
  }

  const worked = plans.flatMap(({ stories }) => stories).flatMap(workedIn);
  return { worked, ...ownersOf(plans, new Set(worked), filesOf) };
}

function hasAdvanced(task: TaskFacts, continuity: Continuity): boolean {
  if (task.status !== 'in-progress') return isFinishedByChange(task, continuity);
  const before = continuity.tasks.get(task);
  return before?.status !== 'in-progress' || before.text !== task.text;
}

/** The changed files that each task names. One finished before the change answers only for files that no other task names. */
function namedFiles(tasks: TaskFacts[], continuity: Continuity, changed: Tree): FilesOf {
  // A folder or a glob in a task's text says where it works, not that all the work there is its own.
  const changedOutputs: FilesOf = (task) =>
    hasOutputContract(task)
      ? unique(task.outputs.flatMap((path) => changed.expand(path)))
      : task.outputs.filter((path) => changed.has(path));
  const wasFinished = (task: TaskFacts): boolean => task.status === 'done' && !isFinishedByChange(task, continuity);

  const claimed = new Set(tasks.filter((task) => !wasFinished(task)).flatMap(changedOutputs));
  return (task) => changedOutputs(task).filter((path) => !(wasFinished(task) && claimed.has(path)));
}

function ownersOf(plans: PlanFacts[], worked: Set<TaskFacts>, filesOf: FilesOf): Omit<Attribution, 'worked'> {
  const listers: Owners = new Map();
  const mentioners: Owners = new Map();
  const own = (owners: Owners, task: TaskFacts, paths: string[]): void => {
    for (const path of paths) obtain(owners, path, () => []).push(task);
  };

  for (const plan of plans) {
    // "Create X" is often followed by tasks that fill X without naming it.
    let beingFilled: string[] = [];
    for (const task of tasksInOrder(plan)) {
      const files = filesOf(task);
      if (worked.has(task) && files.length === 0) {
        own(mentioners, task, ABOUT_TESTS.test(task.title) ? beingFilled : beingFilled.filter((path) => !isTest(path)));
      } else {
        own(hasOutputContract(task) ? listers : mentioners, task, files);
        beingFilled = hasOutputContract(task) ? [] : files;
      }
    }
  }
  return { listers, mentioners };
}
