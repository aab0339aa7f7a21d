import { unique } from '../../base/collections.js';
import { count } from '../../base/text.js';
import { Dependencies } from '../../facts/dependencies.js';
import type { PlanFacts, StateFile, StoryFacts, TaskFacts } from '../../facts/facts.js';
import { CONTRACT } from '../../facts/plan-facts.js';
import { storiesAwaitedBy } from '../../facts/readiness.js';
import { holdsFor } from '../../plans/layout.js';
import { isCheck, isUnfinished, nameOfTask, type Plan, type Story, type Task, workInOrder, workOf } from '../../plans/model.js';
import { resumePointOf } from '../../plans/resume-point.js';
import { PROGRESS_NOTE } from '../../plans/tasks/status.js';
import { paragraphs } from '../markdown/elements.js';
import { citedCriteriaAsWritten, criteriaAsWritten, linesOf, storyAsWritten, taskAsWritten } from './as-written.js';
import { code, described, type Item, phaseOf, section } from './elements.js';

const VERBS = { open: 'Start', 'in-progress': 'Resume', done: 'Review the finished' };

export interface Resumption {
  plan: PlanFacts;
  story: StoryFacts;
  task: TaskFacts;
  state?: StateFile;
  /** What its framework has an agent read with any plan. */
  guides: string[];
  /** Those of its inputs that are plans with open work, as the part before is for a part of a split story. */
  openInputs: string[];
  /** The other parts of its story that may hold its criteria. */
  otherParts: Plan[];
}

/** A prompt that starts a task in an agent that knows nothing else. */
export function renderTaskPrompt(resumption: Resumption): string {
  const { plan, story, task, state } = resumption;
  const lines = linesOf(plan);
  const hasBegun = task.status === 'in-progress' || task.steps.some(({ done }) => done);
  const point = hasBegun ? resumePointOf({ ...task, text: latestNoteOn(task) }) : {};
  const dependencies = new Dependencies(plan).of(task);
  return `${paragraphs(
    `# ${VERBS[task.status]} ${described(task)}`,
    `It is on line ${task.line} of ${code(plan.path)}${task === story.ownWork ? '' : inStory(story)}. Do this one task only, from what is written here and in the files named.`,
    state && phaseOf(state, plan.epic),
    isUnfinished(task) && section('Not ready', waitsOf(resumption, dependencies)),
    task !== story.ownWork && headed('The story', storyAsWritten(story, plan, lines)),
    headed('The task', taskAsWritten(task, lines)),
    section('Read first', inputsOf(resumption)),
    section('Write', task.outputs.map(code)),
    section('Done so far', doneSoFar(resumption, dependencies, point.done)),
    section('Next', stillToDo(resumption, point.next)),
    section('Constraints', [...task.constraints, ...plan.constraints]),
    section('Acceptance criteria', task.criteria),
    ...criteriaOfStory(resumption, lines),
    '## When you stop',
    `If it is finished, ${task.howToFinish ?? `mark it done in ${code(plan.path)}`}. If not, ${howToPause(task)}. Then commit.`,
  )}\n`;
}

/** If a split has left the task none, the parts that have them. */
function criteriaOfStory({ story, task, otherParts }: Resumption, lines: string[]): string[] {
  const quoted = [
    headed("The story's acceptance criteria", criteriaAsWritten(story, task, lines)),
    ...otherParts.map((part) => headed(`Its criteria that are in ${code(part.path)}`, citedCriteriaAsWritten(part, task))),
  ];
  const holders = otherParts.filter(({ stories }) =>
    stories.some(({ layout }) => layout?.criteria.some((each) => holdsFor(each, task))),
  );
  return quoted.some(Boolean)
    ? quoted
    : [
        section(
          "The story's acceptance criteria",
          holders.map(({ path }) => `In ${code(path)}`),
        ),
      ];
}

/** Without a note, words such as "completed" and "continue" are only a part of what the task asks for. */
function latestNoteOn({ text: written, saysInProgress, layout }: Task): string {
  const text = layout?.form === 'yaml' ? written.replace(/"$/gm, '') : written;
  const start = text.lastIndexOf('IN PROGRESS:');
  return start >= 0 ? text.slice(start) : saysInProgress || /\bresume from\b/i.test(text) ? text : '';
}

/** In YAML, the colon of the usual note would break the file. */
const howToPause = (task: Task): string =>
  task.howToPause ??
  (task.layout?.form === 'yaml'
    ? 'set its `status` to `in_progress`, and give it the key `progress: "completed …, resume from …"`'
    : `write ${code(PROGRESS_NOTE)} on it`);

/** A task that is a story of its own is not named twice. */
const isOneTask = ({ title, tasks: [task, other] }: Story): boolean => task !== undefined && !other && title.endsWith(task.title);

const inStory = (story: Story): string => (isOneTask(story) ? '' : `, in the story "${story.title}"`);

const headed = (title: string, body: string): string => body && `## ${title}\n\n${body}`;

function waitsOf({ plan, story, task, openInputs }: Resumption, dependencies: Task[]): Item[] {
  const named = new Set(dependencies);
  const earlier = workOf(story).filter(
    (other) => other.line < task.line && isUnfinished(other) && !isCheck(other) && !named.has(other),
  );
  return [
    task.hold,
    ...dependencies.filter(isUnfinished).map((other) => `It depends on ${described(other)}, which is not finished.`),
    ...storiesAwaitedBy(story, plan).map(stillOpen),
    ...(plan.awaits ?? []).map((path) => `Its plan depends on ${code(path)}, which is not finished.`),
    ...openInputs.map((path) => `It starts from ${code(path)}, a plan that is not finished.`),
    earlier.length > 0 && `Earlier in its story, and not finished: ${namesOf(earlier)}.`,
  ];
}

const stillOpen = (story: Story): string =>
  `"${story.title}" comes first, and is not finished${isOneTask(story) ? '' : `: ${namesOf(workOf(story).filter(isUnfinished))}`}.`;

const MOST_NAMED = 8;

const namesOf = (tasks: Task[]): string =>
  tasks.slice(0, MOST_NAMED).map(nameOfTask).join(', ') +
  (tasks.length > MOST_NAMED ? ` and ${tasks.length - MOST_NAMED} more` : '');

function inputsOf({ plan, story, task, guides }: Resumption): Item[] {
  const inputs = [
    // A story that is a whole file has its notes there.
    ...(story.layout?.form === 'file' ? [code(plan.path)] : []),
    ...ownInputsOf(task),
    ...[...plan.documents, ...guides].map(code),
    ...task.inputNotes,
  ];
  return inputs.length > 0 ? inputs : ['The plan names no input file for it.'];
}

function ownInputsOf({ inputSource, declaredInputs, reads, standIn }: TaskFacts): string[] {
  if (inputSource === CONTRACT)
    return declaredInputs.map(
      ({ path, files }) => `${code(path || '.')}${files.length > 0 ? '' : ' (not in the repository yet)'}`,
    );
  // Where the gate accepts no stand-in, its files still help the agent.
  return (inputSource === undefined ? (standIn?.files ?? []) : reads.paths().sort()).map(code);
}

function doneSoFar({ plan, story, task }: Resumption, dependencies: Task[], done: string | undefined): Item[] {
  const isDone = (other: Task): boolean => other !== task && !isUnfinished(other) && !other.isCancelled;
  const near = unique([...workOf(story), ...dependencies]).filter(isDone);
  const elsewhere = workInOrder(plan).filter(isDone).length - near.length;
  return [
    done && `In this task: ${done}`,
    ...near.map(described),
    elsewhere > 0 && `${count(elsewhere, 'task')} of other stories`,
  ];
}

function stillToDo({ story, task }: Resumption, next: string | undefined): Item[] {
  const steps = task.steps.filter(({ done }) => !done).map(({ text }) => text);
  const following = story.tasks.find((other) => other.line > task.line && isUnfinished(other));
  const unguided = {
    open: 'Do the task from its beginning.',
    'in-progress': 'The plan does not say where to go on. See what its files and `git log` show, and finish it.',
    done: `Nothing: it is ${task.isCancelled ? 'cancelled' : 'marked done'}.`,
  }[task.status];
  return [
    next,
    ...steps,
    !next && steps.length === 0 && unguided,
    following && `Left for a later session: ${described(following)}`,
  ];
}
