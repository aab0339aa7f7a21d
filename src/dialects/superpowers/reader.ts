import { posix } from 'node:path';
import { range, sum, unique } from '../../base/collections.js';
import { folderOf, foldersAbove, inFolder } from '../../base/paths.js';
import { linesIn } from '../../markdown/document.js';
import { contentOf, wordsOf } from '../../markdown/syntax.js';
import { type Candidate, mostly } from '../../plans/markdown-dialect.js';
import { markdownReader, type Refinement } from '../../plans/markdown-reader.js';
import { type Task, tasksOf } from '../../plans/model.js';
import type { Reader } from '../../plans/reader.js';
import { asNotes, whereCertain, withListedFiles } from '../../plans/tasks/adjustments.js';
import { hasTasksByHand, INCLUDE_IT } from '../../plans/tasks/by-hand.js';
import type { Entry, Group } from '../../plans/tasks/entry.js';
import { groupOfItem, groupOfSection } from '../../plans/tasks/grouping.js';
import { passagesOn } from '../../plans/tasks/passages.js';
import { filesListedIn } from '../../plans/text/file-lists.js';
import { isCalledTask } from '../../plans/text/ids.js';
import { pathsIn } from '../../plans/text/paths.js';
import { isStoryPath } from '../bmad/index.js';
import { linesOfCode, withoutInnerFences } from './fences.js';
import { HOME } from './index.js';
import { hasSteps, headingsLikeTasks, listsFiles, taskHeadings } from './tasks.js';

const HEADER_LINES = 30;
const SKILL = /superpowers:|\b(?:executing-plans|subagent-driven-development)\b/;
const SPEC = /(^|\/)specs\/.+\.md$|[-_.](design|spec)\.md$/i;
const SUMMARY = /^\*\*(?:goal|architecture|tech stack)\W/i;
const CONSUMES = /^\W{0,10}consumes\W{0,2}:/i;
const SPLIT =
  'cut it between two test cycles, and give the second half its own Files and a `Task` heading with a whole number that the plan does not use yet';

const namesSkill = ({ document }: Candidate): boolean => document.prose.slice(0, HEADER_LINES).some((line) => SKILL.test(line));

/** Outside its own folder, much that is no plan has `Task` headings, and a design may name the skill too. */
function evidence(file: Candidate): string | undefined {
  if (HOME.test(file.path)) return 'it lies where Superpowers keeps its plans';
  const tasks = taskHeadings(file);
  const mayBeOtherKind = SPEC.test(file.path) || file.source.chosen === 'included';
  if (namesSkill(file) && (tasks.length > 0 || !mayBeOtherKind)) return 'it names a Superpowers skill';
  const hasItsForm = mostly(tasks, (task) => listsFiles(task, file)) && mostly(tasks, (task) => hasSteps(task, file));
  return hasItsForm ? 'its `Task` sections have Files and numbered steps' : undefined;
}

function stories(file: Candidate): Group[] {
  const called = taskHeadings(file);
  const ofSections = (tasks: Entry[]): Group[] => tasks.map((task) => groupOfSection(file.sectionAt(task.line), [task]));
  if (called.length > 0 || SPEC.test(file.path)) return ofSections(called);
  const items = file.boxes.filter(isCalledTask);
  return items.length > 0 ? items.map((item) => groupOfItem(item)) : ofSections(headingsLikeTasks(file));
}

const refine: Refinement = (plan, { outline: file }) => {
  const { lines, prose, fences } = file.document;
  const code = new Map(fences.map((fence) => [fence.line, linesOfCode(fence, lines)]));
  const header = passagesOn(range(1, (tasksOf(plan)[0]?.line ?? 1) - 1), [], prose).map(({ text }) => text);
  const goal = header.filter((text) => SUMMARY.test(text)).join('\n') || undefined;
  const constraints = file.sections.find(({ title }) => wordsOf(title) === 'global constraints');

  function refined(read: Task): Task {
    const listed = filesListedIn(linesIn(prose, read).slice(1));
    const size = sum(range(read.line, read.endLine), (line) => code.get(line) ?? 0);
    const isBox = read.layout?.form === 'item';
    const isWrittenOut = linesIn(lines, read).some((text, index) => index > 0 && /[\p{L}\d]/u.test(text));
    const consumed = linesIn(prose, read).filter((text) => CONSUMES.test(text));
    const files = [...(listed ?? []).map(({ path }) => path), ...consumed.flatMap(pathsIn)];
    const task: Task = {
      ...read,
      status: read.status === 'open' && read.steps.some(({ done }) => done) ? 'in-progress' : read.status,
      mentions: whereCertain(read.mentions),
      standIn: isWrittenOut ? { name: 'its Files and steps', files } : undefined,
      estimate: read.estimate ?? (size > 0 ? { size, line: read.line, text: '', isOfCodeShown: true } : undefined),
      howToFinish: isBox ? 'tick its box' : read.steps.length > 0 ? 'tick each of its steps' : 'end its heading with ✅',
    };
    return withListedFiles(task, listed);
  }

  return {
    stories: plan.stories.map((story) => ({ ...story, goal, tasks: story.tasks.map(refined) })),
    isInOrder: true,
    otherBoxes: asNotes(plan.otherBoxes),
    taskForm: 'Write each task under a heading such as `### Task 1: Add the handler`.',
    constraints: constraints
      ? passagesOn(range(constraints.line + 1, constraints.blocks.at(-1)?.endLine ?? 0), [], prose)
          .map(({ text }) => contentOf(text))
          .filter((text) => /\p{L}/u.test(text))
      : plan.constraints,
    documents: specsAmong(header.flatMap(pathsIn), file),
  };
};

/** The design that the plan was made from, which its header names by a link or from the project's root. */
function specsAmong(typed: string[], { path, source }: Candidate): string[] {
  const found = (spec: string): string | undefined =>
    [folderOf(path), ...foldersAbove(path)]
      .map((folder) => posix.normalize(inFolder(folder, spec)))
      .find((each) => source.tree.has(each));
  return unique(typed.filter((each) => SPEC.test(each)).flatMap((each) => found(each) ?? [])).filter((each) => each !== path);
}

const markdown = markdownReader(
  {
    isAtHome: (file) => (HOME.test(file.path) || namesSkill(file)) && !SPEC.test(file.path) && !/\/readme\.md$/i.test(file.path),
    evidence,
    stories,
    // Its own ledger is ignored by git, and a plan that is carried out is often never ticked.
    stateStandIn: () => 'its task headings',
    split: { advice: () => SPLIT },
  },
  refine,
);

/** Whatever no later dialect would read. */
const isUnread = (file: Candidate): boolean =>
  file.source.chosen === undefined && !isStoryPath(file.path) && !SPEC.test(file.path) && hasTasksByHand(file);

const byHand = markdownReader(
  { isAtHome: () => true, evidence: (file) => (isUnread(file) ? 'it lies in a folder of plans' : undefined), stories: () => [] },
  () => ({ taskForm: INCLUDE_IT }),
);

export const reader: Reader = {
  ...markdown,
  read(file) {
    const text = withoutInnerFences(file.text);
    const mended = text === file.text ? file : { ...file, text };
    return markdown.read(mended) ?? byHand.read(mended);
  },
};
