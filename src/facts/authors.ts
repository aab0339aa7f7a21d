// Which tasks a change works on, and which of them may have written each changed file.
import { groupBy, obtain } from '../base/collections.js';
import { folderOf } from '../base/paths.js';
import { allWorkOf, hasOutputContract, isCheck, isUnfinished, type Task, workOf } from '../plans/model.js';
import { ABOUT_TESTS, editsDocuments, SAYS_BUILD } from '../plans/text/work-words.js';
import { isProse, isTest } from '../repository/file-kinds.js';
import type { Tree } from '../repository/tree.js';
import { type Continuity, hasAdvanced, wasFinished } from './continuity.js';
import { Authors } from './division.js';
import type { PlanFacts, StoryFacts, TaskFacts } from './facts.js';
import { stemOfStory } from './wording.js';

const FILE_NAME = /[\w./-]{1,200}\.[a-z]+/gi;

export interface CountedFiles {
  /** The counted files that the change writes. */
  changed: Tree;
  created: Set<string>;
  /** Whether a task is known not to have written a file that it names. */
  isRuledOut: (task: TaskFacts, path: string) => boolean;
}

export interface Authorship {
  /** In the order of the plans. */
  worked: Set<TaskFacts>;
  /** Whether the change finishes or starts a task that could write code. */
  hasAdvanced: boolean;
  /** Empty if no task answers for the file. */
  authorsOf: (path: string) => { authors: Authors<TaskFacts>; isNamed: boolean };
}

/** Tasks, of which those that were finished before the change answer only for the files that it creates. */
type Answering = Record<'created' | 'edited', Authors<TaskFacts>>;

/** A check writes nothing, and neither does a task that is only about documents. */
function mayWriteCode(task: Task): boolean {
  const named = hasOutputContract(task)
    ? task.declaredOutputs
    : task.mentions.flatMap(({ path, role }) => (role === 'cited' ? [] : [path]));
  const namesOnlyProse = named.length === 0 ? editsDocuments(task.title) : named.every(isProse);
  return !isCheck(task) && (!namesOnlyProse || SAYS_BUILD.test(task.text) || ABOUT_TESTS.test(task.title.replace(FILE_NAME, '')));
}

export function authorshipOf(
  plans: PlanFacts[],
  continuity: Continuity,
  { changed, created, isRuledOut }: CountedFiles,
): Authorship {
  const writers = new Set(plans.flatMap(allWorkOf).filter(mayWriteCode));
  const advanced = new Set([...writers].filter((task) => hasAdvanced(task, continuity)));
  const isOld = (task: TaskFacts): boolean => wasFinished(task, continuity);
  const answering = (tasks: TaskFacts[]): Answering => ({
    created: new Authors(tasks),
    edited: new Authors(tasks.filter((task) => !isOld(task))),
  });
  const kindOf = (path: string): keyof Answering => (created.has(path) ? 'created' : 'edited');

  // A folder or a glob in a task's text says where it works, not that all the work there is its own.
  const reach = new Map<string, { changes: boolean; creates: boolean }>();
  const reachOf = (output: string): { changes: boolean; creates: boolean } =>
    obtain(reach, output, () => ({
      changes: changed.expand(output).length > 0,
      creates: changed.expand(output).some((path) => created.has(path)),
    }));
  const namedBy = (task: TaskFacts): string[] =>
    task.outputs.filter(
      (output) =>
        (hasOutputContract(task) || changed.has(output)) &&
        !isRuledOut(task, output) &&
        reachOf(output)[isOld(task) ? 'creates' : 'changes'],
    );
  const named = new Map([...writers].map((task) => [task, namedBy(task)]));
  const namesFile = (task: TaskFacts): boolean => (named.get(task) ?? []).length > 0;

  const inContracts = new Map<string, Authors<TaskFacts>[]>();
  const inText = new Map<string, Authors<TaskFacts>[]>();
  const inLists = new Map<string, Authors<TaskFacts>[]>();
  const note = (index: typeof inText, path: string, authors: Authors<TaskFacts>): void => {
    if (!authors.isEmpty) obtain(index, path, () => []).push(authors);
  };

  const working = new Set([...writers].filter((task) => advanced.has(task) || namesFile(task)));
  for (const story of plans.flatMap(({ stories }) => stories)) {
    const tasks = workOf(story);
    const files = story.listed.filter(({ path }) => changed.has(path));
    // A story's list of files may be all that names them.
    if (files.length > 0 && !tasks.some((task) => working.has(task))) {
      for (const task of tasks) if (writers.has(task) && isUnfinished(task)) working.add(task);
    }
    const authors = answering(tasks.filter((task) => working.has(task)));
    for (const { path } of files) note(inLists, path, authors[kindOf(path)]);
  }

  const contracts = [...named].flatMap(([task, outputs]) =>
    hasOutputContract(task) ? outputs.map((output) => ({ task, output })) : [],
  );
  for (const [output, listers] of groupBy(contracts, (each) => each.output)) {
    const authors = answering(listers.map(({ task }) => task));
    for (const path of changed.expand(output)) note(inContracts, path, authors[kindOf(path)]);
  }

  for (const tasks of wholeStories(plans)) {
    // "Create X" is often followed by tasks that fill X without naming it.
    let later = { code: new Authors<TaskFacts>([]), tests: new Authors<TaskFacts>([]) };
    for (const task of tasks.filter((each) => working.has(each)).reverse()) {
      if (!namesFile(task)) {
        later = {
          code: new Authors([task], [later.code]),
          tests: ABOUT_TESTS.test(task.text) ? new Authors([task], [later.tests]) : later.tests,
        };
      } else if (!hasOutputContract(task)) {
        for (const path of named.get(task) ?? [])
          note(inText, path, new Authors([task], [isTest(path) ? later.tests : later.code]));
      }
    }
  }

  const worked = new Set([...writers].filter((task) => working.has(task)));
  const everyone = answering([...worked]);
  return {
    worked,
    hasAdvanced: advanced.size > 0,
    authorsOf(path) {
      const namers = inContracts.get(path) ?? inText.get(path) ?? (advanced.size > 0 ? undefined : inLists.get(path));
      if (namers) return { authors: new Authors([], namers), isNamed: true };
      return { authors: advanced.size > 0 ? everyone[kindOf(path)] : new Authors([]), isNamed: false };
    },
  };
}

/** The tasks of each story, with those of its lettered parts. Parts lie in one plan or, where a story is a file, in one folder. */
function wholeStories(plans: PlanFacts[]): TaskFacts[][] {
  const keyed = plans.flatMap(({ path, stories }) =>
    stories.map((story): [string, StoryFacts] => [
      `${stories.length === 1 ? folderOf(path) : path}\0${stemOfStory(story)}`,
      story,
    ]),
  );
  return [...groupBy(keyed, ([key]) => key).values()].map((parts) => parts.flatMap(([, story]) => workOf(story)));
}
