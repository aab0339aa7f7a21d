// A folder of plans may hold one that was written by hand, in no framework's form. It is not judged, but nor is it passed over in silence.
import { nameOf } from '../../base/paths.js';
import { sectionsAround } from '../../markdown/sections.js';
import { isCalledTask } from '../text/ids.js';
import { PHASE } from '../text/vocabulary.js';
import { headingEntries } from './headings.js';
import type { Outline } from './outline.js';

const FEWEST_TASKS = 3;

export const NO_PLAN_NAME = /^(?:readme|roadmap|index|changelog)\b/i;

export const INCLUDE_IT = 'To have it read as a list of tasks, add it to `plans.include`.';

/** Whether it has boxes under phases, or `Task N` headings. */
export function hasTasksByHand(file: Outline): boolean {
  const inPhases = file.boxes.filter(({ section }) => sectionsAround(section).some(({ title }) => PHASE.test(title)));
  const headings = [...headingEntries(file).values()].filter(isCalledTask);
  return inPhases.length + headings.length >= FEWEST_TASKS && !NO_PLAN_NAME.test(nameOf(file.path));
}
