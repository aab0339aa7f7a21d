// A folder of plans may hold one that was written by hand, in no framework's form. It is not judged, but nor is it passed over in silence.
import { minOf } from '../../base/collections.js';
import { nameOf } from '../../base/paths.js';
import { sectionsAround } from '../../markdown/sections.js';
import { isCalledTask } from '../text/ids.js';
import { PHASE } from '../text/vocabulary.js';
import { headingEntries } from './headings.js';
import type { Outline } from './outline.js';

const FEWEST_TASKS = 3;

export const NO_PLAN_NAME = /^(?:readme|roadmap|index|changelog)\b/i;

export const INCLUDE_IT = 'To have it judged as a list of tasks, which needs contracts and state, add it to `plans.include`.';

/** The line of the first of its boxes under phases, or of its `Task N` headings. */
export function firstTaskByHand(file: Outline): number | undefined {
  const inPhases = file.boxes.filter(({ section }) => sectionsAround(section).some(({ title }) => PHASE.test(title)));
  const tasks = [...inPhases, ...[...headingEntries(file).values()].filter(isCalledTask)];
  return tasks.length >= FEWEST_TASKS && !NO_PLAN_NAME.test(nameOf(file.path)) ? minOf(tasks, ({ line }) => line) : undefined;
}

export const hasTasksByHand = (file: Outline): boolean => firstTaskByHand(file) !== undefined;
