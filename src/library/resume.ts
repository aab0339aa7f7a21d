// The prompts of `resume`, which the hook also gives to a session that starts.
import { compareText, unique } from '../base/collections.js';
import { ContentError, orProblem, UserError } from '../base/errors.js';
import { printableLines, quote } from '../base/text.js';
import { epicAt, guidesFor, isArchived, isStatusPath, reliedOnBy } from '../dialects/paths.js';
import type { PlanFacts, StoryFacts, TaskFacts } from '../facts/facts.js';
import { isInProgress, nextTask } from '../facts/readiness.js';
import { type Revision, statesServing } from '../facts/revision.js';
import { configure } from '../judge/configuration.js';
import { type Judgement, runGate } from '../load/gate.js';
import { listingOf, load } from '../load/load.js';
import { hasOpenWork, type Plan, workInOrder, workOf } from '../plans/model.js';
import { parseState } from '../plans/state.js';
import { renderOpenPlans, renderOthersInProgress, renderPhasePrompt } from '../render/resume/plans.js';
import { renderTaskPrompt } from '../render/resume/task.js';
import { MAX_FILE_BYTES, textOf } from '../repository/source.js';
import type { Selector } from './options.js';
import { openWorkspace, type Workspace } from './workspace.js';

type Place = Pick<Selector, 'cwd' | 'config'>;

const NO_OVERRIDES = { origin: 'resume' };

export const workspaceOf = (paths: string[], place: Place): Promise<Workspace> =>
  openWorkspace(paths, { ...place, withIgnoredState: true });

export const judgementOf = ({ source, scope }: Workspace): Promise<Judgement> =>
  runGate(source, { ...scope, overrides: NO_OVERRIDES, withoutFixes: true });

/** The plans with open work among the files, or in the whole project, the one that was edited last first. They are not judged. */
async function openPlans({ source, scope, disk }: Workspace, files?: string[]): Promise<{ plans: Plan[]; head: Revision }> {
  const snapshot = await source.snapshot();
  const { settings, problem } = configure(snapshot, scope.configPath, NO_OVERRIDES);
  if (problem) throw unusable(problem.path, problem.error);
  const only = { files: (files ?? [...snapshot.entries.keys()]).filter((path) => !isArchived(path)), named: [] };
  const { head, selection } = await load(source, listingOf(snapshot, settings, { ...scope, only }), settings);
  const plans = selection.touched
    .flatMap(({ head: path = '' }) => head.readablePlan(path) ?? [])
    .filter((plan) => hasOpenWork(workInOrder(plan)))
    .map((plan) => ({ plan, edited: disk.stat(plan.path)?.mtimeMs ?? 0 }))
    .sort((a, b) => b.edited - a.edited || compareText(a.plan.path, b.plan.path));
  return { plans: plans.map(({ plan }) => plan), head };
}

const unusable = (path: string, { line, message }: ContentError): UserError =>
  new UserError(`${quote(`${path}:${line}`, 300)} cannot be used: ${message}.`);

export async function taskPrompt(workspace: Workspace, { facts }: Judgement, plan: PlanFacts, task: TaskFacts): Promise<string> {
  const story = plan.stories.find((each) => workOf(each).includes(task)) as StoryFacts;
  const state = facts?.stateFiles.find(({ path }) => path === plan.statePath);
  const inputs = new Set(task.reads.paths().filter((path) => path !== plan.path));
  const parts = story.moreCriteriaIn ?? [];
  const { plans, head } = await openPlans(workspace, unique([...inputs, ...parts]));
  const openInputs = plans.map(({ path }) => path).filter((path) => inputs.has(path));
  const otherParts = parts.flatMap((path) => (head.text(path) === undefined ? [] : (head.readablePlan(path) ?? [])));
  const files = [...task.outputs, ...task.mentions.map(({ path }) => path), ...task.inputs];
  const needsGuide = head.parsing.readers.of(plan)?.needsGuide;
  const guides = guidesFor(plan, head.tree).filter((path) => {
    if (!needsGuide) return true;
    const content = workspace.disk.read(path, MAX_FILE_BYTES);
    return !('text' in content) || needsGuide(content.text, files);
  });
  return printableLines(renderTaskPrompt({ plan, story, task, state, guides, openInputs, otherParts }));
}

async function inProgressAmong(plans: Plan[], { disk }: Workspace, place: Place): Promise<string | undefined> {
  const [first, ...others] = plans.filter((plan) => workInOrder(plan).some(isInProgress));
  if (!first) return undefined;
  const workspace = await workspaceOf([disk.locate(first.path)], place);
  const judgement = await judgementOf(workspace);
  const plan = judgement.facts?.plans.find(({ path }) => path === first.path);
  const task = plan && nextTask(plan);
  return task && (await taskPrompt(workspace, judgement, plan, task)) + printableLines(renderOthersInProgress(others));
}

/** The prompt of the task in progress: of several, that of the plan which was edited last. Undefined if there is none. */
export async function promptInProgress(place: Place): Promise<string | undefined> {
  const workspace = await workspaceOf([], place);
  return inProgressAmong((await openPlans(workspace)).plans, workspace, place);
}

/** That prompt or, failing it, the plans with open work. */
export async function projectPrompt(place: Place): Promise<string> {
  const workspace = await workspaceOf([], place);
  const { plans } = await openPlans(workspace);
  return (await inProgressAmong(plans, workspace, place)) ?? printableLines(renderOpenPlans(plans));
}

/** For a file that is no plan, such as a framework's own state: the open plans that rely on it. Undefined if there is none. */
export async function promptOfServed(workspace: Workspace, path: string): Promise<string | undefined> {
  const { plans, head } = await openPlans(workspace);
  const served = plans.filter((plan) => reliedOnBy(plan.path, head.tree).includes(path));
  return served.length > 0 ? printableLines(renderOpenPlans(served)) : undefined;
}

/** For a state file, the prompt of its phase. A framework's status file has no phase, only plans. */
export async function statePrompt(workspace: Workspace, path: string): Promise<string> {
  if (isStatusPath(path)) return (await promptOfServed(workspace, path)) ?? renderOpenPlans([]);

  const { plans, head } = await openPlans(workspace);
  const state = orProblem(() => parseState(textOf(workspace.disk.read(path, MAX_FILE_BYTES))));
  if (state instanceof ContentError) throw unusable(path, state);
  const served = plans.filter((plan) => statesServing(plan, head).includes(path));
  return printableLines(renderPhasePrompt(path, { ...state, epic: state.epic ?? epicAt(path) }, served));
}
