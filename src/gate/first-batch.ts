// The files to ask for before any plan is parsed. A file asked for on the chance is cheaper than another round trip.
import { unique } from '../base/collections.js';
import type { Project } from '../facts/project.js';
import { epicStateAt, isSprintStatus, isStoryPath } from '../plans/locations.js';
import type { Nomination } from '../plans/nomination.js';
import { isAttributesFile } from '../repository/attributes.js';
import { isVendored } from '../repository/file-kinds.js';
import type { FileAt } from '../repository/source.js';
import type { Tree } from '../repository/tree.js';
import type { Survey } from './reading.js';
import { needsOf } from './runs.js';
import { plansBeside } from './selection.js';

const MOST_GUESSED_STATES = 100;
const MOST_SAMPLED_PLANS = 12;
const LIKELY_PLAN = /specs|openspec|\d/;

export function firstBatch(survey: Survey, configPath: string): FileAt[] {
  const { snapshot, nomination, selection, background, head, base, files, atHead, atBase } = survey;
  const plansAt = (side: 'head' | 'base'): string[] => [
    ...selection.touched.flatMap((paths) => paths[side] ?? []),
    ...selection.suspects,
  ];
  const archivedAt = (side: 'head' | 'base'): string[] => background.archived.flatMap((paths) => paths[side] ?? []);
  const [headPlans, basePlans] = [plansAt('head'), plansAt('base')];

  const sprintStatuses = unique(headPlans.filter(isStoryPath).flatMap((path) => head.sprintStatusFor(path)));
  const besideStates = selection.states
    .filter((path) => !isSprintStatus(path))
    .flatMap((path) => plansBeside(path, nomination, head).slice(0, MOST_SAMPLED_PLANS));
  const changedConfig = files.map(({ path }) => path).filter((path) => path === configPath);
  const wholeChange = snapshot.change && { revision: snapshot.head, parent: snapshot.change.base, files };

  return [
    ...[...headPlans, ...guessedStates(head, headPlans), ...sprintStatuses].map(atHead),
    ...[...selection.states, ...besideStates, ...changedConfig, ...background.samples, ...archivedAt('head')].map(atHead),
    ...[...basePlans, ...guessedStates(base, basePlans), ...archivedAt('base')].map(atBase),
    ...[...earlierStates(survey).values()].map(atBase),
    ...attributeFilesOf(survey),
    ...(wholeChange ? needsOf(wholeChange, survey) : []),
  ];
}

/** The path at the base of each state file that the change edits or moves. */
export function earlierStates({ snapshot, selection }: Survey): Map<string, string> {
  const states = new Set(selection.states);
  const altered = (snapshot.change?.files ?? []).filter(({ path, status }) => status !== 'added' && states.has(path));
  return new Map(altered.map(({ path, previousPath }) => [path, previousPath]));
}

/** They are read from the base branch, so that a change cannot mark its own code as generated. */
export function attributeFilesOf({ snapshot, base }: Survey): FileAt[] {
  const known = [...base.tree.entries.keys()].filter((path) => isAttributesFile(path) && !isVendored(path));
  return unique(['.gitattributes', ...known]).map((path) => ({ revision: snapshot.policy, path }));
}

/** Some files with a plan's name, to tell whether the repository has plans. The likeliest to be real come first. */
export function samplePlans(tree: Tree, { isCandidate }: Nomination): string[] {
  const candidates = [...tree.entries.keys()].filter(isCandidate).sort();
  return unique([...candidates.filter((path) => LIKELY_PLAN.test(path)), ...candidates]).slice(0, MOST_SAMPLED_PLANS);
}

/** Until a plan is parsed its epic is unknown, so any epic's state may be the one. */
function guessedStates(project: Project, plans: string[]): string[] {
  const states = unique(plans.flatMap((path) => project.stateFilesFor(path)));
  return [...states.filter((path) => !epicStateAt(path)), ...states.filter(epicStateAt).slice(0, MOST_GUESSED_STATES)];
}
