import { groupBy, unique } from '../base/collections.js';
import type { PlanFacts, StoryFacts, TaskFacts } from '../facts/facts.js';
import type { Side } from '../facts/plan-facts.js';
import { severityOf } from '../rules/index.js';
import { inputContract } from '../rules/input-contract.js';
import type { Judged } from '../rules/ratchet.js';
import type { Rule } from '../rules/rule.js';
import { storyFiles } from '../rules/story-files.js';
import { storyTasks } from '../rules/story-tasks.js';
import { taskLines } from '../rules/task-lines.js';
import { type Attempt, attempt, type Target, UNVERIFIED } from './attempt.js';
import { type ContractDraft, draftContracts } from './contracts.js';
import type { SizeLimits } from './parts.js';
import { tasksNeeded } from './rewrites/divide.js';
import { sprintStatusAfter } from './rewrites/files.js';

// Finding which story spoils a rewrite takes a parse for each.
const MOST_TRIED_ALONE = 40;

/** A file as a fix leaves it. */
export interface FileEdit {
  path: string;
  /** The file that it is made from: itself, or the story that it is a part of. */
  from: string;
  before: string;
  after: string;
}

export interface PlanFix {
  plan: PlanFacts;
  split?: Attempt;
  /** What the split writes. A story file that is not among their paths is replaced by them. */
  files: FileEdit[];
  /** Why there is no split, by story. */
  refused: Map<StoryFacts, string>;
  contracts: ContractDraft[];
}

export interface FixContext {
  side: Side;
  /** The text of a sprint-status file. */
  textAt: (path: string) => string | undefined;
}

export const callsForSplit = ({ rule, alwaysNew }: Judged): boolean =>
  !alwaysNew && [storyTasks, storyFiles, taskLines].some(({ id }) => id === rule);

/** Verified fixes for the findings that the change brings. */
export function fixesFor(plans: PlanFacts[], findings: Judged[], context: FixContext): PlanFix[] {
  const byPath = groupBy(
    findings.filter(({ status }) => status !== 'existing'),
    ({ path }) => path,
  );
  const { settings, ground } = context.side;
  const inForce = (rule: Rule, limit: number): number => (severityOf(rule, settings) === 'off' ? Infinity : limit);
  const { tasks, files, lines } = settings.limits;
  const limits = { tasks: inForce(storyTasks, tasks), files: inForce(storyFiles, files), lines: inForce(taskLines, lines) };
  const sprintTexts = new Map<string, string>();

  return plans.flatMap((plan) => {
    const own = byPath.get(plan.path) ?? [];
    const targets = targetsOf(own.filter(callsForSplit), limits);
    const { split, refused } = splitPlan(plan, targets, context.side, limits);
    const divided = new Set(split?.outcomes.flatMap(({ target }) => target.divide));
    const bare = own.flatMap(({ rule, task }): TaskFacts[] =>
      rule === inputContract.id && task && !divided.has(task) ? [task] : [],
    );
    const contracts = bare.length > 0 ? draftContracts(plan, bare, ground) : [];
    if (targets.length === 0 && contracts.length === 0) return [];
    return [{ plan, split, refused, contracts, files: split ? filesOf(plan, split, context, sprintTexts) : [] }];
  });
}

function targetsOf(findings: Judged[], limits: SizeLimits): Target[] {
  const overEstimate = new Set(findings.flatMap(({ task }) => task ?? []));
  return unique(findings.flatMap(({ story }) => story ?? [])).map((story) => ({
    story,
    divide: story.tasks.filter((task) => {
      const needed = tasksNeeded(task, limits);
      // A task that cannot be divided by its estimate need not hold up the split of its story.
      return (
        task.creates.length > limits.files ||
        (overEstimate.has(task) && (task.outputs.length >= needed || fitsAlready(story, limits)))
      );
    }),
  }));
}

const fitsAlready = ({ tasks, creates }: StoryFacts, limits: SizeLimits): boolean =>
  tasks.length <= limits.tasks && creates.length <= limits.files;

function splitPlan(plan: PlanFacts, targets: Target[], side: Side, limits: SizeLimits): Pick<PlanFix, 'split' | 'refused'> {
  const refused = new Map<StoryFacts, string>();
  const works = (target: Target): boolean => !(attempt(plan, [target], side, limits) instanceof Map);
  for (let left = targets; left.length > 0; left = left.filter(({ story }) => !refused.has(story))) {
    const result = attempt(plan, left, side, limits);
    if (!(result instanceof Map)) return { split: result, refused };
    const culprits =
      result.size > 0 || left.length === 1 || left.length > MOST_TRIED_ALONE
        ? [...result.keys()]
        : left.filter((target) => !works(target));
    for (const target of culprits.length > 0 ? culprits : left) refused.set(target.story, result.get(target) ?? UNVERIFIED);
  }
  return { refused };
}

function filesOf(
  plan: PlanFacts,
  { draft, siblings }: Attempt,
  { side, textAt }: FixContext,
  sprintTexts: Map<string, string>,
): FileEdit[] {
  const source = { from: plan.path, before: plan.text };
  if (siblings.length === 0) return [{ ...source, path: plan.path, after: draft.text }];
  const sprints = side.project.sprintStatusFor(plan.path).flatMap((path) => {
    // Several stories may be split at once, each changing the file further.
    const before = sprintTexts.get(path) ?? textAt(path) ?? '';
    const after = sprintStatusAfter(before, plan.path, siblings);
    sprintTexts.set(path, after);
    return after === before ? [] : [{ path, from: path, before, after }];
  });
  return [...siblings.map(({ path, text }) => ({ ...source, path, after: text })), ...sprints];
}
