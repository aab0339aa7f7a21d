// Parses each plan that is judged, at the head and at the merge base.
import { chunk } from '../base/collections.js';
import { ContentError } from '../base/errors.js';
import { folderOf } from '../base/paths.js';
import type { PlanPair } from '../facts/continuity.js';
import type { Problem } from '../facts/facts.js';
import type { Project } from '../facts/project.js';
import { hasTasks, type Plan } from '../plans/model.js';
import type { PlanPaths } from './changed-plans.js';
import type { Reading } from './reading.js';
import { foldersLosingMarkdown } from './selection.js';

const PLANS_PER_WATCH = 10;

export interface Pair<P extends Plan = Plan> extends PlanPair<P> {
  paths: PlanPaths;
  /** False for a plan that is judged only because a file that it relied on is gone. */
  isTouched: boolean;
}

export interface Parsed {
  pairs: Pair[];
  unreadable: Problem[];
}

export type Progress = (done: number, total: number) => void;

export async function parsePlans(reading: Reading, onProgress?: Progress): Promise<Parsed> {
  const { library, selection, atHead, atBase, head, base } = reading;
  const touched = chunk(selection.touched, PLANS_PER_WATCH).flatMap((group, index) => {
    onProgress?.(index * PLANS_PER_WATCH, selection.touched.length);
    const pathsAt = (side: 'head' | 'base'): string[] => group.flatMap((paths) => paths[side] ?? []);
    library.parseTogether([...pathsAt('head').map(atHead), ...pathsAt('base').map(atBase)]);
    return group.map((paths): Pair => ({ ...pairAt(paths, reading), paths, isTouched: true }));
  });
  const pairs = [...touched, ...orphans(reading)];

  // Now that the epics are known. The first batch has nearly always brought these already.
  const statesOf = (plan: Plan | undefined, project: Project): string[] =>
    plan ? project.stateFilesFor(plan.path, plan.epic) : [];
  await library.load(
    pairs.flatMap((pair) => [...statesOf(pair.head, head).map(atHead), ...statesOf(pair.base, base).map(atBase)]),
  );
  return { pairs, unreadable: unreadablePlans(reading) };
}

/** A side is absent where there is no such file, or it cannot be read. */
export const pairAt = ({ head, base }: PlanPaths, { library, atHead, atBase }: Reading): PlanPair => ({
  head: head === undefined ? undefined : library.readablePlan(atHead(head)),
  base: base === undefined ? undefined : library.readablePlan(atBase(base)),
});

function unreadablePlans({ library, selection, atHead }: Reading): Problem[] {
  const paths = selection.touched.flatMap(({ head }) => head ?? []);
  return paths.flatMap((path) => {
    const plan = library.plan(atHead(path));
    return plan instanceof ContentError ? [{ path, error: plan }] : [];
  });
}

/** The untouched plans whose state, or neighbouring Markdown, the change removes. */
function orphans({ library, selection, files, atHead, head, base }: Reading): Pair[] {
  const folders = foldersLosingMarkdown(files);
  function losesState({ path, epic, sprintStatusStandsIn }: Plan): boolean {
    const states = [...base.stateFilesFor(path, epic), ...(sprintStatusStandsIn ? base.sprintStatusFor(path) : [])];
    return states.some((state) => !head.tree.has(state));
  }
  return selection.suspects
    .flatMap((path) => library.readablePlan(atHead(path)) ?? [])
    .filter((plan) => hasTasks(plan) && (folders.has(folderOf(plan.path)) || losesState(plan)))
    .map((plan) => ({ head: plan, base: plan, paths: { head: plan.path, base: plan.path }, isTouched: false }));
}
