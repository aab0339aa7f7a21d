// Contracts drafted from what a plan already names. Nothing is invented.
import { groupBy, unique } from '../base/collections.js';
import type { PlanFacts, StoryFacts, TaskFacts } from '../facts/facts.js';
import { tasksOf } from '../plans/model.js';
import type { Edit } from '../plans/split/draft.js';
import { atTopOf } from '../plans/split/siblings.js';
import { withoutBareRepeats } from '../plans/text/paths.js';
import type { Tree } from '../repository/tree.js';
import { addFields, contractLine, takesFields } from './fields.js';

export interface ContractDraft {
  /** One task, or those of a story file. */
  tasks: TaskFacts[];
  edit: Edit;
}

/** The files that a task names, less a bare name that it also gives with its folder. */
const readBy = ({ mentions }: TaskFacts): string[] => withoutBareRepeats(mentions, () => true).map(({ path }) => path);

export function draftContracts(
  plan: PlanFacts,
  bare: Set<TaskFacts>,
  lines: string[],
  resolve: (typed: string) => string,
  tree: Tree,
): ContractDraft[] {
  const creators = groupBy(
    tasksOf(plan).flatMap(({ creates, line }) => creates.map((path) => ({ path, line }))),
    ({ path }) => path,
  );
  /** Those of the files that are there before the task starts. */
  const ready = (typed: string[], { line }: { line: number }): string[] =>
    unique(typed.map(resolve)).filter((path) => {
      const [creator] = creators.get(path) ?? [];
      return (creator ? creator.line < line : tree.has(path)) && path !== plan.path && !path.includes('`');
    });

  function forTask(task: TaskFacts): ContractDraft[] {
    const files = ready([...readBy(task), ...task.declaredOutputs, ...(task.standIn?.files ?? [])], task);
    const wouldRepeatKey = task.layout?.form === 'yaml' && task.layout.fields.some(({ key }) => key === 'input');
    if (files.length === 0 || wouldRepeatKey || !takesFields(task, lines)) return [];
    return [{ tasks: [task], edit: addFields(task, [contractLine(task, 'input', files, lines)], lines) }];
  }

  function forStory(story: StoryFacts): ContractDraft[] {
    const tasks = story.tasks.filter((task) => bare.has(task));
    const isMarkdownFile = story.layout?.form === 'file' && tasks[0]?.layout !== undefined;
    const references = isMarkdownFile ? ready(tasks[0]?.standIn?.files ?? [], story) : [];
    if (references.length === 0) return tasks.flatMap(forTask);
    const contract = `input_contract.files: [${references.map((path) => `\`${path}\``).join(', ')}]`;
    return [{ tasks, edit: atTopOf(story, [contract], lines) }];
  }

  return plan.stories.flatMap(forStory);
}
