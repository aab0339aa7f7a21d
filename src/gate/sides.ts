// Turns what was read into the facts of the head and of the merge base.
import { unique } from '../base/collections.js';
import { ContentError, orProblem } from '../base/errors.js';
import { folderOf } from '../base/paths.js';
import type { PlanPair } from '../facts/continuity.js';
import type { Facts, PlanFacts, Problem, StateFile } from '../facts/facts.js';
import type { Ground } from '../facts/outputs.js';
import { planFacts, type Side } from '../facts/plan-facts.js';
import type { Project } from '../facts/project.js';
import { Resolver } from '../facts/resolver.js';
import { isInStatePlace, isSprintStatus } from '../plans/locations.js';
import type { Plan } from '../plans/model.js';
import { parseSprintStatus } from '../plans/state.js';
import { isMarkdown } from '../repository/file-kinds.js';
import { type FileAt, textOf } from '../repository/source.js';
import type { Settings } from '../settings/settings.js';
import type { Reading } from './reading.js';
import { type PlanPaths, plansBeside } from './selection.js';

export interface ParsedPair extends PlanPair {
  paths: PlanPaths;
  /** False for a plan that is judged only because a file that it relied on is gone. */
  isTouched: boolean;
}

export interface Parsed {
  pairs: ParsedPair[];
  unreadable: Problem[];
}

export type Progress = (done: number, total: number) => void;

export async function parsePlans(reading: Reading, onProgress?: Progress): Promise<Parsed> {
  const { library, selection, atHead, atBase, head, base } = reading;
  const unreadable: Problem[] = [];
  const touched = selection.touched.map((paths, index): ParsedPair => {
    onProgress?.(index, selection.touched.length);
    const plan = paths.head === undefined ? undefined : library.plan(atHead(paths.head));
    if (plan instanceof ContentError) unreadable.push({ path: paths.head ?? '', error: plan });
    const earlier = paths.base === undefined ? undefined : library.readablePlan(atBase(paths.base));
    return { paths, isTouched: true, head: plan instanceof ContentError ? undefined : plan, base: earlier };
  });

  const bereft = new Set(
    reading.files
      .filter(({ previousPath }) => isMarkdown(previousPath) && !head.tree.has(previousPath))
      .map(({ previousPath }) => folderOf(previousPath)),
  );
  const reliedOnIt = ({ path, epic, sprintStatusStandsIn }: Plan): boolean =>
    bereft.has(folderOf(path)) ||
    [...base.stateFilesFor(path, epic), ...(sprintStatusStandsIn ? base.sprintStatusFor(path) : [])].some(
      (state) => !head.tree.has(state),
    );
  const orphaned = selection.suspects.flatMap((path): ParsedPair[] => {
    const plan = library.readablePlan(atHead(path));
    return plan?.stories.length && reliedOnIt(plan)
      ? [{ paths: { head: path, base: path }, isTouched: false, head: plan, base: plan }]
      : [];
  });

  const pairs = [...touched, ...orphaned];
  const statesOf = (plan: Plan | undefined, project: Project): string[] =>
    plan ? project.stateFilesFor(plan.path, plan.epic) : [];
  await library.load(
    pairs.flatMap((pair) => [...statesOf(pair.head, head).map(atHead), ...statesOf(pair.base, base).map(atBase)]),
  );
  return { pairs, unreadable };
}

export function sidesOf(
  { head, base, files, isCounted, library, atHead, atBase }: Reading,
  settings: Settings,
): { head: Side; base: Side } {
  const ground: Ground = {
    head: head.tree,
    base: base.tree,
    moved: new Set(files.filter(({ status }) => status === 'renamed').map(({ path }) => path)),
    isCounted,
    resolver: new Resolver(unique([head.tree, base.tree]), new Set(files.map(({ path }) => path))),
  };
  const side = (project: Project, at: (path: string) => FileAt): Side => ({
    ground,
    settings,
    project,
    // Deleting `.hseos/` in a change does not loosen its gate.
    usesHseos: (path) => project.usesHseos(path) || base.usesHseos(path),
    stateAt: (path) => library.state(at(path)),
  });
  return { head: side(head, atHead), base: side(base, atBase) };
}

export const factsOf = (plan: Plan | undefined, side: Side): PlanFacts | undefined => plan && planFacts(plan, side);

/** The state files that the plans need, and those of `changed` that are a plan's or an epic's. */
export function stateFilesOf(plans: PlanFacts[], changed: FileAt[], side: Side, reading: Reading): Facts['stateFiles'] {
  const { library, nomination, head, atHead } = reading;
  const isOfAPlan = (path: string): boolean =>
    plansBeside(path, nomination, head).some(
      (plan) => library.text(atHead(plan)) === undefined || library.readablePlan(atHead(plan))?.stories.length !== 0,
    );
  const ofChanged = changed.flatMap((file): StateFile[] => {
    const { path } = file;
    if (isSprintStatus(path)) {
      const status = orProblem(() => parseSprintStatus(textOf(library.content(file))));
      return status instanceof ContentError ? [{ path, content: status }] : [];
    }
    return isInStatePlace(path) || isOfAPlan(path) ? [{ path, content: library.state(file) }] : [];
  });
  const needed = plans.flatMap(({ statePath }) =>
    statePath === undefined ? [] : [{ path: statePath, content: side.stateAt(statePath) }],
  );
  return [...new Map([...ofChanged, ...needed].map((file) => [file.path, file])).values()];
}
