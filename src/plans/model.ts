// The one model that every dialect is read into. Paths are as typed; `facts/` resolves them against the tree.
import { byLine, compareText, groupBy, type NonEmpty } from '../base/collections.js';
import type { Span } from '../markdown/blocks.js';
import type { OtherBox } from './boxes.js';
import type { StoryLayout, TaskLayout } from './layout.js';
import { familyOf } from './locations.js';
import type { Estimate } from './text/estimates.js';
import type { Reference } from './text/ids.js';
import type { Mention } from './text/paths.js';

export type Status = 'open' | 'in-progress' | 'done';

/** A check only runs or verifies something, so it is not counted and writes no lines. */
export type TaskKind = 'task' | 'check';

/** A framework's own convention, counted in place of a contract. */
export interface StandIn {
  name: string;
  files: string[];
}

export interface Task extends Span {
  /** Its own id or, if it has none, its position in the plan. */
  id: string;
  hasOwnId: boolean;
  title: string;
  kind: TaskKind;
  status: Status;
  /** Its own lines. */
  text: string;
  /** Whether its words say IN PROGRESS, and not only its box. */
  saysInProgress: boolean;
  hasContract: boolean;
  standIn?: StandIn;
  /** `input_contract.files`, with those that it inherits. */
  inputs: string[];
  /** The prose and `data` of its input contract. */
  inputNotes: string[];
  /** `output_contract.files`. */
  declaredOutputs: string[];
  /** The files that its text names. */
  mentions: Mention[];
  dependencies: Reference[];
  estimate?: Estimate;
  /** It gives its scope as Medium. */
  isMedium?: true;
  executionMode?: string;
  criteria: string[];
  constraints: string[];
  steps: { text: string; done: boolean }[];
  /** How its framework marks it done, as a clause in the imperative. */
  howToFinish?: string;
  /** The same, for a task that is left in progress. */
  howToPause?: string;
  /** It was called off. It is then a finished check. */
  isCancelled?: true;
  /** Why its framework would not give it to an agent now, as a sentence. */
  hold?: string;
  /** Of the tasks that are ready, its framework takes the one with the highest. */
  priority?: number;
  layout?: TaskLayout;
}

/** A file that a story names as a whole, as in a File List. */
export interface ListedFile extends Mention {
  line: number;
}

export interface Story {
  title: string;
  line: number;
  /** The number by which tasks may depend on it. */
  id?: string;
  /** What it is for, in its author's Markdown. */
  goal?: string;
  tasks: Task[];
  /** The work that its own box describes, where its tasks only test that. It writes lines, and is not counted as a task. */
  ownWork?: Task;
  criteria: string[];
  /** The other parts of it, if a split left some of its criteria in their files. */
  moreCriteriaIn?: string[];
  files: ListedFile[];
  layout?: StoryLayout;
}

export interface Plan {
  path: string;
  text: string;
  dialect: string;
  /** Why it is read in that dialect, as the words after "because". */
  evidence: string;
  title: string;
  stories: Story[];
  /** Its boxes that are neither tasks nor checks, in the order of the file. */
  otherBoxes: OtherBox[];
  epic?: string;
  isBlitz: boolean;
  constraints: string[];
  /** What its framework gives an agent to read with it, as paths from the root. They stand in for a contract. */
  documents: string[];
  /** The paths of the unfinished plans that it depends on. */
  awaits?: string[];
  /** Its framework does its stories one after the other. */
  isInOrder?: true;
  /** The path of a file in which its framework keeps its state. It is no stand-in, and so always counts. */
  ownState?: string;
  /** What stands in for a state file. */
  stateStandIn?: string;
  /** How to give it such a stand-in, as the start of a sentence. */
  stateAdvice?: string;
  /** How to write a task in it, as a sentence, if not as a box. */
  taskForm?: string;
  /** Where a fence or comment that is never closed hides boxes. */
  hiddenFrom?: number;
  /** Why it is not a plan after all. It then has no stories. */
  skipped?: string;
  /** It lies where a framework keeps its plans, yet no task was recognised. */
  unrecognised?: { listLine?: number };
}

export const tasksOf = <T>(plan: { stories: { tasks: T[] }[] }): T[] => plan.stories.flatMap((story) => story.tasks);

/** All in a story that may write lines. */
export const workOf = <T>({ ownWork, tasks }: { ownWork?: T; tasks: T[] }): T[] => (ownWork ? [ownWork, ...tasks] : tasks);

export const allWorkOf = <T>(plan: { stories: { ownWork?: T; tasks: T[] }[] }): T[] => plan.stories.flatMap(workOf);

/** In the order of the file, which the stories' own may not be. */
export const tasksInOrder = <T extends Span>(plan: { stories: { tasks: T[] }[] }): T[] => tasksOf(plan).sort(byLine);

/** The same with the stories' own work, which comes before its tests. */
export const workInOrder = <T extends Span>(plan: { stories: { ownWork?: T; tasks: T[] }[] }): T[] =>
  allWorkOf(plan).sort(byLine);

/** Plans by their families, each in the order of their numbers: 3.9 before 3.10. */
export function familiesOf<T>(plans: T[], pathOf: (plan: T) => string): NonEmpty<T>[] {
  const ranked = plans.map((plan) => ({ plan, rank: pathOf(plan).replace(/\d+/g, (number) => number.padStart(9, '0')) }));
  const inOrder = ranked.sort((a, b) => compareText(a.rank, b.rank)).map(({ plan }) => plan);
  return [...groupBy(inOrder, (plan) => familyOf(pathOf(plan))).values()];
}

export const hasTasks = <P extends Plan>(plan: P | undefined): plan is P => plan !== undefined && plan.stories.length > 0;

export const hasOutputContract = (task: Task): boolean => task.declaredOutputs.length > 0;

export const isCheck = ({ kind }: Task): boolean => kind === 'check';

export const isUnfinished = (task: Task): boolean => task.status !== 'done';

/** As a user is told it. */
export const shownStatus = ({ status, isCancelled }: Task): Status | 'cancelled' => (isCancelled ? 'cancelled' : status);

/** Checks that are left open do not keep work unfinished. */
export const isFinished = (tasks: Task[]): boolean => !tasks.every(isUnfinished) && tasks.filter(isUnfinished).every(isCheck);

export const hasOpenWork = (tasks: Task[]): boolean => tasks.length > 0 && !isFinished(tasks);

/** `T001`, or `task 2.1` where the id is a bare number. */
export const nameOfTask = ({ id }: { id: string }): string => (/^\d/.test(id) ? `task ${id}` : id);
