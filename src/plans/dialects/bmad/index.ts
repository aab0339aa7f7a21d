import { nameOf } from '../../../base/paths.js';
import { wordsOf } from '../../../markdown/syntax.js';
import { isStoryPath, isTaskListPath } from '../../locations.js';
import type { Outline } from '../../tasks/outline.js';
import { valuesFor } from '../../text/fields.js';
import { isPlaceholder } from '../../text/lists.js';
import { CRITERIA } from '../../text/vocabulary.js';
import type { Dialect } from '../dialect.js';
import { fileList, sourcesOf } from './files.js';
import { storyTasks } from './tasks.js';

const STORY_TITLE =
  /^[^\p{L}\d]*(?:user )?(?:story|historia|história|histoire|storia|история|故事|ストーリー|스토리)[ :#-]*(?:[A-Z]{1,8}-?)?\d/iu;
const NUMBERED_NAME = /^(?:story[-_. ]?)?(\d{1,3})[-._]\d{1,3}[a-z]?(?![\d])/i;

const REPORTS: [RegExp, string][] = [
  [/(^|[-_ .])retro(spective|spectiva)?([-_ .:]|$)/i, 'a retrospective'],
  [
    /(^|[-_ .])(validation|readiness|completion|review|test|qa)[-_ ](report|summary)|^(code[-_ ]review|validation|sprint[-_ ]change)\b/i,
    'a report',
  ],
  [/^(readme|index|backlog|deferred[-_ ]work|changelog|tech[-_ ]spec[-_ ]epic)\b/i, 'an index or a note'],
  [/(^|[-_])(template|tmpl)(\.md)?$|^(story[-_ ](draft|dod)|atdd)[-_ ]checklist/i, 'a template'],
];

const hasStoryTitle = ({ title }: Outline): boolean => STORY_TITLE.test(title);

export const bmad: Dialect = {
  name: 'bmad',
  // A folder called "stories" may hold anything.
  isAtHome: (file) =>
    hasStoryTitle(file) ||
    /\.story\.md$|^(tech-)?spec-/i.test(nameOf(file.path)) ||
    NUMBERED_NAME.test(nameOf(file.path)) ||
    file.sections.some(({ title }) => /^(tasks\b|story$)/.test(wordsOf(title)) || CRITERIA.test(wordsOf(title))),
  claims: (file) => isStoryPath(file.path) || (!isTaskListPath(file.path) && hasStoryTitle(file)),
  lookAlike(file) {
    const name = nameOf(file.path);
    // A story may well be about retrospectives or templates.
    if (
      hasStoryTitle(file) &&
      !/^(validation|code-review)/i.test(name) &&
      !/^\S+ \S+:? (validation|review|completion) (report|summary)/i.test(file.title)
    )
      return undefined;
    if (file.sections.filter(({ title }) => STORY_TITLE.test(title)).length > 1) return 'an epic or an index of stories';
    if (/^(tech-)?spec-(?!epic)/i.test(name)) return undefined;
    return REPORTS.find(([pattern]) => pattern.test(file.title) || (!NUMBERED_NAME.test(name) && pattern.test(name)))?.[1];
  },
  stories(file) {
    const entries = storyTasks(file);
    const { heading, root } = file;
    const title = file.title || nameOf(file.path);
    return entries.length > 0
      ? [{ kind: 'file', title, line: heading?.line ?? 1, endLine: root.endLine, level: heading?.level ?? 0, entries }]
      : [];
  },
  contractStandIn(plan) {
    const standIn = sourcesOf(plan);
    return () => standIn;
  },
  stateStandIn({ fields, outline }) {
    const inTitle = outline.document.prose.some((line) => /^\W*status\W{0,4}\|\W*\w|\| *\*\*status\W*:\W*\w/i.test(line));
    return inTitle || valuesFor(fields, 'status').some((status) => !isPlaceholder(status)) ? 'its Status' : undefined;
  },
  sprintStatusStandsIn: true,
  storyFiles: fileList,
  epic: ({ outline }) => NUMBERED_NAME.exec(nameOf(outline.path))?.[1] ?? /^\W*story (\d+)[.-]\d/i.exec(outline.title)?.[1],
  splitForm: 'files',
};
