import { UserError } from '../../base/errors.js';
import { printable, quote, shorten } from '../../base/text.js';
import { isInStatePlace } from '../../dialects/paths.js';
import type { PlanFacts, TaskFacts } from '../../facts/facts.js';
import { nextTask } from '../../facts/readiness.js';
import { fromRoot } from '../../library/paths.js';
import { judgementOf, projectPrompt, promptOfServed, statePrompt, taskPrompt, workspaceOf } from '../../library/resume.js';
import { hasStateName } from '../../plans/locations.js';
import { hasTasks, isUnfinished, shownStatus, tasksInOrder, workInOrder, workOf } from '../../plans/model.js';
import { inParts } from '../../plans/split/titles.js';
import { idKey, idNumber } from '../../plans/text/ids.js';
import { parseArguments } from '../arguments.js';
import { onlyPlan } from '../one-plan.js';
import { print } from '../terminal.js';

export async function resume(args: string[]): Promise<number> {
  const { options, operands } = parseArguments('resume', args);
  const [typed, id] = operands;
  const config = options.text('config');
  print(typed === undefined ? await projectPrompt({ config }) : await promptFor(typed, id, config));
  return 0;
}

async function promptFor(typed: string, id: string | undefined, config: string | undefined): Promise<string> {
  const workspace = await workspaceOf([typed], { config });
  const path = fromRoot(workspace.disk.root, typed, process.cwd());
  if (hasStateName(path) || isInStatePlace(path)) {
    if (id !== undefined)
      throw new UserError(`${quote(path, 300)} is a state file, and has no tasks. Give it alone, or name a plan.`);
    return statePrompt(workspace, path);
  }
  const judgement = await judgementOf(workspace);
  const served = judgement.facts?.plans.some(hasTasks) ? undefined : await promptOfServed(workspace, path);
  if (served !== undefined) return served;
  const plan = onlyPlan(judgement, typed);
  const task = id === undefined ? taskToStart(plan) : taskNamed(id, plan);
  if (!task) return `Every task of ${quote(plan.path, 300)} is done: there is nothing to resume.\n`;
  return taskPrompt(workspace, judgement, plan, task);
}

/** None if the plan is finished. */
function taskToStart(plan: PlanFacts): TaskFacts | undefined {
  const [next, unfinished] = [nextTask(plan), workInOrder(plan).filter(isUnfinished)];
  if (next || unfinished.length === 0) return next;
  throw new UserError(`Every unfinished task waits for another, or is on hold. Name the one to start:\n${listOf(unfinished)}`);
}

/** `2` finds T002 if no task is just 2, and failing that the tasks of story 2. Of several, the first that is not done. */
function taskNamed(id: string, plan: PlanFacts): TaskFacts {
  const tasks = tasksInOrder(plan);
  const exact = tasks.filter((task) => idKey(task.id) === idKey(id));
  const byNumber = tasks.filter((task) => idNumber(task.id) === idNumber(id));
  const named = [exact, byNumber, workOfStory(id, plan)].find(({ length }) => length > 0) ?? [];
  const task = named.find(isUnfinished) ?? named[0];
  if (!task) throw new UserError(`The plan has no task ${quote(id, 40)}. Its tasks are:\n${listOf(tasks)}`);
  return task;
}

/** The number of a story that was split stands for all its parts, and `3b` for that one. */
function workOfStory(id: string, { stories }: PlanFacts): TaskFacts[] {
  const story = stories.find((each) => each.id !== undefined && idKey(each.id) === idKey(id));
  return story ? (inParts(stories).find(([first]) => first === story) ?? [story]).flatMap(workOf) : [];
}

const listOf = (tasks: TaskFacts[]): string =>
  tasks.map((task) => printable(`  ${task.id.padEnd(8)} ${shownStatus(task).padEnd(12)}${shorten(task.title, 80)}`)).join('\n');
