import { nameOf } from '../../base/paths.js';
import { textOfKey } from '../../markdown/front-matter.js';
import { ATX_HEADING, RULE_LINE, wordsOf } from '../../markdown/syntax.js';
import { isTaskListPath } from '../../plans/locations.js';
import type { Group } from '../../plans/tasks/entry.js';
import type { Outline } from '../../plans/tasks/outline.js';
import { valuesFor } from '../../plans/text/fields.js';
import { isPlaceholder } from '../../plans/text/lists.js';
import { CRITERIA, TASKS_TITLE } from '../../plans/text/vocabulary.js';
import type { Surroundings } from '../../plans/markdown-dialect.js';
import { parseYaml } from '../../base/yaml.js';
import type { Reader } from '../../plans/reader.js';
import { isStoryPath, otherPartsOf, sprintStatusFor } from './index.js';
import { fileList } from './file-list.js';
import { lookAlike } from './look-alikes.js';
import { isSpecName, isStoryTitle, NUMBERED_NAME } from './names.js';
import { linesUnder } from './parts.js';
import { sourcesOf } from './sources.js';
import { isNoteOnCriteria } from './split/criteria.js';
import { siblingStories } from './split/index.js';
import { asideIn, storyTasks } from './tasks.js';
import { markdownReader, type Refinement } from '../../plans/markdown-reader.js';

/** `| Status | Draft |`, or `Epic: 3 Status: Draft`. */
const STATUS_AMONG_CELLS = /^\W*status\W{0,4}\|\W*\w|^\W*(?:epic|story|id|priority)\b.{0,200}\bstatus\W{0,2}:\W*\w/i;

const GOAL =
  /^((user )?story( statement)?|intent|goal|problem statement|solution|historia( de usuario)?|用户故事|故事|ストーリー)$/;

const refine: Refinement = (plan, around) => {
  const { outline } = around;
  const said = linesUnder(around, GOAL).map((line) => outline.document.prose[line - 1] ?? '');
  const goal =
    said.filter((text) => text.trim() !== '' && !ATX_HEADING.test(text) && !RULE_LINE.test(text)).join('\n') || undefined;
  const moreCriteriaIn = outline.document.lines.some(isNoteOnCriteria)
    ? otherPartsOf(outline.path, outline.source.tree)
    : undefined;
  return { title: titleOf(outline), stories: plan.stories.map((story) => ({ ...story, goal, moreCriteriaIn })) };
};

const storyReader = markdownReader(
  {
    outlineOptions: (path) => ({ labelsAreHeadings: isStoryPath(path) }),
    isAtHome: looksLikeStory,
    evidence,
    asideIn,
    lookAlike,
    stories,
    contractStandIn(plan) {
      const standIn = sourcesOf(plan);
      return () => standIn;
    },
    stateStandIn: (plan) => (hasStatus(plan) ? 'its Status' : sprintStatusFor(plan.outline.path, plan.outline.source.tree)[0]),
    stateAdvice: 'Add a `Status:` line to the story',
    storyFiles: fileList,
    epic: ({ outline }) => NUMBERED_NAME.exec(nameOf(outline.path))?.[1],
    split: siblingStories,
  },
  refine,
);

export const reader: Reader = {
  ...storyReader,
  // Agents often repeat a story's key in the sprint status, and BMAD reads such a file.
  checkStatus: (text) => void parseYaml(text, { allowDuplicates: true }),
};

function evidence({ path, title, sections }: Outline): string | undefined {
  if (isStoryPath(path)) return 'it has the name or the folder of a story file';
  if (isTaskListPath(path)) return undefined;
  if (isStoryTitle(title)) return 'its title is that of a story';
  const titles = sections.map((section) => wordsOf(section.title));
  const hasItsParts = [TASKS_TITLE, CRITERIA, /^dev (notes|agent record)/].every((part) =>
    titles.some((words) => part.test(words)),
  );
  return hasItsParts ? 'it has the sections of a story file' : undefined;
}

/** A folder called "stories" may hold anything. */
function looksLikeStory({ path, title, sections }: Outline): boolean {
  const name = nameOf(path);
  const hasStoryName = /\.story\.md$/i.test(name) || isSpecName(name) || NUMBERED_NAME.test(name);
  const isStoryPart = (words: string): boolean => /^(tasks\b|story$)/.test(words) || CRITERIA.test(words);
  return hasStoryName || isStoryTitle(title) || sections.some((section) => isStoryPart(wordsOf(section.title)));
}

/** A build spec has no heading of the first level. */
const titleOf = ({ heading, title, document }: Outline): string =>
  heading?.level === 1 ? title : textOfKey(document, 'title') || title;

function stories(file: Outline): Group[] {
  const entries = storyTasks(file);
  if (entries.length === 0) return [];
  const { line = 1, level = 0 } = file.heading ?? {};
  return [{ kind: 'file', title: titleOf(file) || nameOf(file.path), line, endLine: file.root.endLine, level, entries }];
}

const hasStatus = ({ fields, outline }: Surroundings): boolean =>
  valuesFor(fields, 'status').some((status) => !isPlaceholder(status)) ||
  outline.document.prose.some((line) => STATUS_AMONG_CELLS.test(line));
