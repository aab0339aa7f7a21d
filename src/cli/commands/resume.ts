import { ContentError, UserError } from '../../base/errors.js';
import { printable, quote, shorten } from '../../base/text.js';
import { dependenciesIn } from '../../facts/dependencies.js';
import type { TaskFacts } from '../../facts/facts.js';
import { judge } from '../../gate/judge.js';
import { isUnfinished, tasksOf } from '../../plans/model.js';
import { byLine } from '../../plans/tasks/entry.js';
import { idKey } from '../../plans/text/ids.js';
import { renderResume } from '../../render/resume.js';
import { parseArguments } from '../arguments.js';
import { onlyPlan, planArgument } from '../one-plan.js';
import { print } from '../terminal.js';
import { openWorkspace } from '../workspace.js';

export async function resume(args: string[]): Promise<number> {
  const { options, positionals } = parseArguments('resume', args, ['config'], 2);
  const [path, id] = positionals;
  const typed = planArgument('resume', path);
  const { source, scope } = await openWorkspace([typed], {
    config: options.text('config'),
    alsoIgnored: ['.hseos-output', '.hseos'],
  });
  const judgement = await judge(source, { ...scope, overrides: options.overrides(), withoutFixes: true });
  const plan = onlyPlan(judgement, typed);

  const tasks = tasksOf(plan).sort(byLine);
  const dependencies = dependenciesIn(plan);
  const unfinished = tasks.filter(isUnfinished);
  const isReady = (task: TaskFacts): boolean => !dependencies.of(task).some(isUnfinished);
  const task =
    id === undefined
      ? (unfinished.find(({ status }) => status === 'in-progress') ?? unfinished.find(isReady))
      : taskNamed(id, tasks);
  const story = plan.stories.find((each) => task && each.tasks.includes(task));
  if (unfinished.length > 0 && !task)
    throw new UserError(
      `Every unfinished task waits for another; \`context-gate check\` shows the cycle. Or name one:\n${listOf(unfinished)}`,
    );
  if (!task || !story) {
    print(`Every task of ${quote(plan.path, 300)} is done: there is nothing to resume.\n`);
    return 0;
  }

  const state = judgement.facts?.stateFiles.find((file) => file.path === plan.statePath)?.content;
  const prompt = renderResume({
    plan,
    story,
    task,
    dependencies: dependencies.of(task),
    state: state instanceof ContentError ? undefined : state,
  });
  print(prompt.split('\n').map(printable).join('\n'));
  return 0;
}

/** Where ids start again in each story, the first such task that is not done. */
function taskNamed(id: string, tasks: TaskFacts[]): TaskFacts {
  const matching = (same: (a: string, b: string) => boolean): TaskFacts[] =>
    tasks.filter((task) => same(idKey(task.id), idKey(id)));
  const exact = matching((a, b) => a === b);
  const named = exact.length > 0 ? exact : matching((a, b) => a.replace(/^t/, '') === b.replace(/^t/, ''));
  const task = named.find(isUnfinished) ?? named[0];
  if (!task) throw new UserError(`The plan has no task ${quote(id, 40)}. Its tasks are:\n${listOf(tasks)}`);
  return task;
}

const listOf = (tasks: TaskFacts[]): string =>
  tasks.map(({ id, status, title }) => `  ${printable(`${id.padEnd(8)} ${status.padEnd(12)}${shorten(title, 80)}`)}`).join('\n');
