import { obtain, sum, unique } from '../base/collections.js';
import { ContentError } from '../base/errors.js';
import { hasOutputContract, type Plan, type StandIn, type Story, type Task } from '../plans/model.js';
import type { State } from '../plans/state.js';
import { isBinaryPath } from '../repository/file-kinds.js';
import type { Settings } from '../settings/settings.js';
import type { Input, PlanFacts, StoryFacts, TaskFacts } from './facts.js';
import { type Ground, Outputs } from './outputs.js';
import type { Project } from './project.js';

export const CONTRACT = 'input_contract';

/** One side of the change: the head or the merge base. */
export interface Side {
  ground: Ground;
  settings: Settings;
  project: Project;
  usesHseos: (planPath: string) => boolean;
  stateAt: (path: string) => State | ContentError;
}

export function planFacts(plan: Plan, side: Side): PlanFacts {
  const { ground, settings, project } = side;
  const { tree } = project;
  const literalBecause = settings.strict ? 'strict' : side.usesHseos(plan.path) ? 'hseos' : undefined;
  const outputs = new Outputs(plan, ground);
  const neighbours = plan.neighboursStandIn && !literalBecause ? project.markdownBeside(plan.path) : [];
  const beside: StandIn | undefined = neighbours.length > 0 ? { name: 'Markdown beside it', files: [] } : undefined;

  const inputOf = (typed: string): Input => {
    const path = outputs.resolve(typed);
    return { typed, path, files: tree.expand(path) };
  };

  // The tasks of a plan often share their inputs, and those may be whole folders.
  const readings = new Map<string, Pick<TaskFacts, 'reads' | 'tokens'>>();
  const readingOf = (typed: string[], others: string[]): Pick<TaskFacts, 'reads' | 'tokens'> =>
    obtain(readings, `${others.length}\0${typed.join('\0')}`, () => {
      const reads = unique([...typed.flatMap((path) => inputOf(path).files), ...others]).filter((path) => !isBinaryPath(path));
      reads.sort((a, b) => tree.sizeOf(b) - tree.sizeOf(a));
      return { reads, tokens: Math.ceil(sum(reads, (path) => tree.sizeOf(path)) / settings.limits['bytes-per-token']) };
    });

  function taskFacts(task: Task): TaskFacts {
    const standIn = literalBecause || task.hasContract ? undefined : (task.standIn ?? beside);
    const own = outputs.ofTask(task);
    const { reads, tokens } = standIn ? readingOf(standIn.files, neighbours) : readingOf(task.inputs, []);
    return {
      outputs: own,
      creates: outputs.created(own, hasOutputContract(task)),
      declaredInputs: task.inputs.map(inputOf),
      inputSource: task.hasContract ? CONTRACT : standIn?.name,
      reads,
      tokens,
      ...task,
    };
  }

  function storyFacts(story: Story): StoryFacts {
    const tasks = story.tasks.map(taskFacts);
    const listed = outputs.listedBy(story);
    return {
      ...story,
      tasks,
      listed,
      outputs: unique([...tasks.flatMap((task) => task.outputs), ...listed.map(({ path }) => path)]).filter(ground.isCounted),
      creates: unique([...tasks.flatMap((task) => task.creates), ...listed.flatMap(({ path, isNew }) => (isNew ? [path] : []))]),
    };
  }

  return { ...plan, stories: plan.stories.map(storyFacts), literalBecause, ...stateOf(plan, side, literalBecause === undefined) };
}

function stateOf(plan: Plan, { project, stateAt }: Side, standInsCount: boolean): Pick<PlanFacts, 'statePath' | 'stateSource'> {
  if (plan.stories.length === 0) return {};
  const files = project.stateFilesFor(plan.path, plan.epic);
  const sound = files.find((path) => !(stateAt(path) instanceof ContentError));
  const sprintStatus = plan.sprintStatusStandsIn ? project.sprintStatusFor(plan.path)[0] : undefined;
  const standIn = standInsCount ? (plan.stateStandIn ?? sprintStatus) : undefined;
  const statePath = sound ?? (standIn === undefined ? files[0] : undefined);
  return { statePath, stateSource: statePath ?? standIn };
}
