import { unique } from '../base/collections.js';
import type { PlanFacts, StoryFacts, TaskFacts } from '../facts/facts.js';
import { CONTRACT } from '../facts/plan-facts.js';
import { nameOfTask } from '../plans/model.js';
import { resumePointOf } from '../plans/resume-point.js';
import type { State } from '../plans/state.js';
import { fenced, paragraphs } from './markdown/elements.js';

const MOST_LISTED = 40;

export interface Resumption {
  plan: PlanFacts;
  story: StoryFacts;
  task: TaskFacts;
  dependencies: TaskFacts[];
  state?: State;
}

function section(title: string, items: (string | false | undefined)[]): string {
  const lines = unique(items.filter((item) => typeof item === 'string' && item !== '')).map((item) => `- ${String(item)}`);
  const rest = lines.length > MOST_LISTED ? [`- … and ${lines.length - MOST_LISTED} more`] : [];
  return lines.length > 0 ? `## ${title}\n\n${[...lines.slice(0, MOST_LISTED), ...rest].join('\n')}` : '';
}

const described = (task: TaskFacts): string => `${nameOfTask(task)}: ${task.title}`;

/** A prompt that starts a task in an agent that knows nothing else. */
export function renderResume({ plan, story, task, dependencies, state }: Resumption): string {
  const { done, next } = task.status === 'in-progress' || task.steps.some((step) => step.done) ? resumePointOf(task) : {};
  const earlier = unique([...story.tasks, ...dependencies]).filter((other) => other !== task && other.status === 'done');
  const following = story.tasks.find((other) => other.line > task.line && other.status !== 'done');
  const inputs =
    task.inputSource === CONTRACT
      ? task.declaredInputs.map(
          ({ path, files }) => `\`${path || '.'}\`${files.length === 0 ? ' (not in the repository yet)' : ''}`,
        )
      : task.reads.toSorted().map((path) => `\`${path}\``);
  const hasSteps = task.steps.length > 0;

  return `${paragraphs(
    `# ${{ open: 'Start', 'in-progress': 'Resume', done: 'Review the finished' }[task.status]} ${described(task)}`,
    `It is on line ${task.line} of \`${plan.path}\`, in the story "${story.title}". Do this one task only. All that you need is written here or in the files named.`,
    state &&
      `${plan.epic === undefined ? 'The work' : `Epic ${plan.epic}`} is ${state.phase ? `in the ${state.phase} phase` : state.status} (\`${plan.statePath ?? ''}\`).` +
        (state.completed.length > 0 ? ` Phases completed: ${state.completed.join(', ')}.` : ''),
    `## The task\n\n${fenced(task.written.entry.form === 'yaml' ? 'yaml' : 'markdown', task.text)}`,
    section('Read first', [
      ...inputs,
      ...task.inputNotes,
      inputs.length + task.inputNotes.length === 0 && 'The plan names no input file for it.',
    ]),
    section(
      'Write',
      task.outputs.map((path) => `\`${path}\``),
    ),
    section('Done so far', [...earlier.map(described), done && `In this task: ${done}`]),
    section('Next', [
      ...dependencies
        .filter(({ status }) => status !== 'done')
        .map((other) => `It depends on a task that is not finished, ${described(other)}`),
      next && !(hasSteps && task.steps.some(({ text }) => text === next)) && next,
      ...task.steps.filter((step) => !step.done).map(({ text }) => text),
      !next && !hasSteps && task.status !== 'done' && 'Do the task from its beginning.',
      following && `Left for a later session: ${described(following)}`,
    ]),
    section('Constraints', [...task.constraints, ...plan.constraints]),
    section('Acceptance criteria', task.criteria.length > 0 ? task.criteria : story.criteria),
    '## When you stop',
    `If it is finished, mark it done in \`${plan.path}\`. If not, write \`IN PROGRESS: completed …, resume from …\` on it. Then commit.`,
  )}\n`;
}
