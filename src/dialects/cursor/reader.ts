import { unique } from '../../base/collections.js';
import { nameOf } from '../../base/paths.js';
import { spanOfKey, textOfKey } from '../../markdown/front-matter.js';
import { isTitled, isUnder, type Section, sectionsAround } from '../../markdown/sections.js';
import type { Candidate } from '../../plans/markdown-dialect.js';
import { markdownReader, type Refinement } from '../../plans/markdown-reader.js';
import type { Task } from '../../plans/model.js';
import { asNotes } from '../../plans/tasks/adjustments.js';
import { hasTasksByHand, INCLUDE_IT, NO_PLAN_NAME } from '../../plans/tasks/by-hand.js';
import type { Entry, Group } from '../../plans/tasks/entry.js';
import { headingEntries } from '../../plans/tasks/headings.js';
import { yamlEntries } from '../../plans/tasks/yaml-entries.js';
import { valuesFor } from '../../plans/text/fields.js';
import { mentionsIn, pathsIn } from '../../plans/text/paths.js';
import { HOME } from './index.js';
import { siblingPlans } from './split.js';

/** The first line of the older form. */
const ID_COMMENT = /^<!-- [\da-f-]{36} [\da-f-]{36} -->/;
/** The list that Cursor appends in that form, after which any other only repeats it. */
const OWN_LIST = /^to-dos$/;
const TODOS = /^(?:implementation )?to[ -]?dos?(?: list)?$/;
/** What people call that list in a plan that they write by hand. */
const OTHER_LIST = /^(?:implementation )?(?:tasks|work(?: items)?)$/;
const LINK_TARGET = /(?<=\]\()[^()\s]+(?=\))/g;

function evidence(file: Candidate): string | undefined {
  const { path, document, source } = file;
  if (spanOfKey(document, 'todos') ?? spanOfKey(document, 'isProject')) return "it has Cursor's front matter";
  if (ID_COMMENT.test(document.lines[0] ?? '')) return "it starts with Cursor's ids";
  // A file that the configuration calls a plan may be one of another kind.
  if (source.chosen === 'included' && todosIn(file).length === 0) return undefined;
  return HOME.test(path) ? 'it lies where Cursor keeps its plans' : undefined;
}

/** The entries of every `todos` list at or under a key of the front matter. */
function todosAt(key: string, { document, sectionAt }: Candidate): Entry[] {
  const span = spanOfKey(document, key);
  return span ? yamlEntries({ kind: 'front-matter', ...span, opening: [], closing: [] }, document.lines, sectionAt, 'todos') : [];
}

function todosIn(file: Candidate): Entry[] {
  // A project may list its todos only under its `phases`.
  const own = todosAt('todos', file);
  const listed = own.length > 0 ? own : todosAt('phases', file);
  if (listed.length > 0 || NO_PLAN_NAME.test(nameOf(file.path))) return listed;
  const todos = [OWN_LIST, TODOS].map((title) => boxesInSection(title, file)).find(({ length }) => length > 0);
  if (todos) return todos;

  // In a list that is written by hand, the boxes under a subheading are its steps.
  const headings = headingEntries(file);
  const partOf = (box: Entry): Section | undefined =>
    sectionsAround(box.section).find(({ parent }) => parent && isTitled(OTHER_LIST, parent));
  return unique(boxesInSection(OTHER_LIST, file).map((box) => headings.get(partOf(box) ?? file.root) ?? box));
}

const boxesInSection = (title: RegExp, { boxes }: Candidate): Entry[] => boxes.filter(({ section }) => isUnder(title, section));

function stories(file: Candidate): Group[] {
  const entries = todosIn(file);
  if (entries.length === 0) return [];
  const name = textOfKey(file.document, 'name');
  const line = (name ? spanOfKey(file.document, 'name') : file.heading)?.line ?? 1;
  const level = name ? 0 : (file.heading?.level ?? 0);
  return [{ kind: 'file', title: name || file.title || nameOf(file.path), line, endLine: file.root.endLine, level, entries }];
}

const refine: Refinement = (plan, { outline: { path, document }, lines }, [group]) => {
  const body = lines.filter((line) => line > (document.frontMatter?.endLine ?? 0));
  const named = body.flatMap((line) => mentionsIn(document.prose[line - 1] ?? '').map((mention) => ({ ...mention, line })));
  // A todo is one line, and the body says what it means.
  const hasBody = body.some((line) => /^[^#<]*\p{L}/u.test(document.prose[line - 1] ?? ''));
  const linked = body.flatMap((line) => document.prose[line - 1]?.match(LINK_TARGET) ?? []).flatMap(pathsIn);
  const standIn = hasBody ? { name: 'the body of its plan', files: unique([path, ...linked]) } : undefined;

  function refined(read: Task, entry: Entry | undefined): Task {
    const fields = entry?.structured?.fields;
    if (!fields) return { ...read, standIn };
    return {
      ...read,
      standIn,
      // Cursor sets `in_progress` itself, with no note of where to go on.
      saysInProgress: false,
      dependencies: valuesFor(fields, 'dependencies').map((id) => ({ id })),
      howToFinish: 'set its `status` to `completed`',
    };
  }

  return {
    stories: plan.stories.map((story) => ({
      ...story,
      goal: textOfKey(document, 'overview') || undefined,
      tasks: story.tasks.map((task, index) => refined(task, group?.entries[index])),
      files: named.filter(({ isCreated }) => isCreated),
    })),
    isInOrder: true,
    otherBoxes: asNotes(plan.otherBoxes),
    taskForm: `Write each task as an entry of \`todos\` in the front matter.${document.frontMatter ? '' : ` ${INCLUDE_IT}`}`,
  };
};

export const reader = markdownReader(
  {
    // Cursor itself saves plans with no todos, so only tasks that could not be read are worth a word.
    isAtHome: (file) => file.document.prose.some((line) => /^ *- id: /.test(line)) || hasTasksByHand(file),
    evidence,
    stories,
    stateStandIn: () => 'the status of its todos',
    split: siblingPlans,
  },
  refine,
);
