// Shorthand for the tests of the rules.
import { found, judgeChange, judgeFiles } from '../support/gate.js';
import { PLAN, SURROUNDINGS } from '../support/plans.js';

/** A rule's findings on one plan, judged whole. */
export const findingsOn = async (rule, plan, files = {}, overrides = {}) =>
  found(await judgeFiles({ ...SURROUNDINGS, [PLAN]: plan, ...files }, { overrides }), rule);

/** The judgement of a change to a project that has a state file for PLAN. */
export const judgeInProject = ({ base, ...change }) => judgeChange({ base: { ...SURROUNDINGS, ...base }, ...change });

export const findingsOfChange = async (rule, change) => found(await judgeInProject(change), rule);

/** A change that edits PLAN, and perhaps other files. */
export const edit = (before, after, files = {}) => ({ base: { [PLAN]: before }, files: { [PLAN]: after, ...files } });

export const boxes = (titles, mark = ' ') => titles.map((title) => `- [${mark}] ${title}\n`).join('');

export const STORY = 'docs/stories/3.2.story.md';

export const storyFile = (tasks, { title = 'Story 3.2: Checkout', status = 'Status: draft', rest = '' } = {}) =>
  `# ${title}\n\n${status}\n\n## Tasks\n\n${tasks}\n${rest}`;

export const REFERENCES = '## Dev Notes\n\n### References\n\n- [Source: README.md#basket]\n';

export const SPEC_KIT = {
  'specs/001-cart/tasks.md': '# Tasks: Cart\n\n## Phase 1: Setup\n\n- [ ] T001 Add the basket\n',
  'specs/001-cart/spec.md': '# Cart\n',
};
