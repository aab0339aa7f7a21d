// The reading that the Markdown dialects share: from a file's outline to the model.
import { obtain, oncePer } from '../base/collections.js';
import { flatten } from '../markdown/blocks.js';
import { plainText } from '../markdown/syntax.js';
import { epicName } from './locations.js';
import type { Candidate, MarkdownDialect, Surroundings } from './markdown-dialect.js';
import type { PlanContent, PlanFile, Reader } from './reader.js';
import { letteredParts } from './split/lettered.js';
import { readStories } from './stories.js';
import { otherBoxesOf } from './tasks/account.js';
import { firstTaskByHand } from './tasks/by-hand.js';
import type { Group } from './tasks/entry.js';
import { findTasks } from './tasks/find.js';
import { openLoneBox } from './tasks/grouping.js';
import { ownership } from './tasks/inheritance.js';
import { type OutlineOptions, outlineOf } from './tasks/outline.js';
import { type Field, fieldsFor, valuesFor } from './text/fields.js';
import { isPlaceholder } from './text/lists.js';

const TASKS_KEY = /^[^\p{L}\n]{0,80}tasks["']?\s*:/imu;
const TO_FILL_IN = /\{\{[^{}]{1,60}\}\}|\[(FEATURE[ _]?(NAME)?|Title|Entity\d?|endpoint|name)\]|\bTXXX\b/i;
const UNFILLED_CRITERION = /^\(AC: #( if applicable)?\)$/;

type Content = Omit<PlanContent, 'evidence'>;

/** What a framework's own conventions change in a plan that has been read. */
export type Refinement = (plan: Content, around: Surroundings, groups: Group[]) => Partial<Content>;

// A file is offered to several dialects, and parsed once for all that read it the same way.
const candidates = oncePer<PlanFile, Map<string, Candidate>>(() => new Map());

function candidateOf(source: PlanFile, { labelsAreHeadings = false, anyYamlIsTasks = false }: OutlineOptions): Candidate {
  const options = { labelsAreHeadings, anyYamlIsTasks: anyYamlIsTasks && TASKS_KEY.test(source.text) };
  return obtain(candidates(source), JSON.stringify(options), () => {
    const outline = outlineOf(source.path, source.text, options);
    return { ...outline, source, tasks: findTasks(outline) };
  });
}

export const markdownReader = (dialect: MarkdownDialect, refine?: Refinement): Reader => ({
  split: dialect.split ?? letteredParts(),
  read(source) {
    const file = candidateOf(source, dialect.outlineOptions?.(source.path) ?? {});
    const evidence = dialect.evidence(file);
    if (evidence === undefined) return undefined;
    const mayHaveTakenSteps = dialect.headingsFirst && file.tasks.some(({ id }) => id === undefined);
    const tasks = mayHaveTakenSteps ? findTasks(file, { headingsFirst: true }) : file.tasks;
    return { ...planIn({ ...file, tasks }, dialect, refine), evidence };
  },
});

function planIn(file: Candidate, dialect: MarkdownDialect, refine?: Refinement): Content {
  const lookAlike = isTemplate(file, dialect) ? 'a template' : dialect.lookAlike?.(file);
  const groups = lookAlike ? [] : dialect.stories(file).map(openLoneBox);
  const plan = contentOf(file, dialect, groups, refine);
  if (lookAlike) return { ...plan, otherBoxes: [], skipped: lookAlike };

  const hiddenFrom = file.document.hider?.line;
  if (groups.length > 0) return { ...plan, hiddenFrom };
  const listLine = (): number | undefined =>
    firstTaskByHand(file) ?? flatten(file.document.blocks).find(({ kind }) => kind === 'item')?.line;
  return {
    ...plan,
    hiddenFrom,
    skipped: 'no task in it',
    unrecognised: dialect.isAtHome(file) ? { listLine: listLine() } : undefined,
  };
}

/** In a framework's place, a title that nobody filled in does not make a template of real tasks. */
function isTemplate(file: Candidate, dialect: MarkdownDialect): boolean {
  if (!TO_FILL_IN.test(file.title)) return false;
  return !dialect.isAtHome(file) || file.boxes.some(({ title }) => TO_FILL_IN.test(title) || UNFILLED_CRITERION.test(title));
}

function contentOf(outline: Candidate, dialect: MarkdownDialect, groups: Group[], refine?: Refinement): Content {
  const owned = ownership(outline, groups);
  const surroundings: Surroundings = { outline, lines: owned.sharedLines, fields: owned.sharedFields };
  const header = owned.sharedFields.filter(({ line }) => line < (owned.entries[0]?.line ?? 0));
  const plan: Content = {
    title: outline.title,
    stories: groups.length > 0 ? readStories(groups, { owned, dialect, surroundings }) : [],
    otherBoxes: otherBoxesOf(outline, groups, dialect.asideIn),
    epic: epicOf(header, dialect.epic?.(surroundings), [outline.title, ...groups.map(({ title }) => title)]),
    isBlitz: valuesFor(owned.sharedFields, 'mode').some((mode) => /^\W*blitz\b/i.test(mode)),
    constraints: valuesFor(header, 'constraints'),
    documents: dialect.documents?.(outline.path, outline.source.tree) ?? [],
    stateStandIn: dialect.stateStandIn?.(surroundings),
    stateAdvice: dialect.stateAdvice,
  };
  return { ...plan, ...refine?.(plan, surroundings, groups) };
}

const EPIC_NUMBER = /^(?:epic[ -]*)?#?(\d+[a-z]?(?:\.\d+)?)(?=$|[ :,])/i;

const STORY_NUMBER = /^\W*story (\d+)[.-]\d/i;

/** The epic that a plan's header names, else that of the number in its file's name or in a title. */
function epicOf(header: Field[], ofName: string | undefined, titles: string[]): string | undefined {
  const [stated] = fieldsFor(header, 'epic').flatMap(epicIn);
  const ofTitle = titles.map((title) => STORY_NUMBER.exec(title)?.[1]).find(Boolean);
  const epic = stated ?? ofName ?? ofTitle;
  return epic && epicName(epic);
}

/** `epic: 3`, `epic_id: "epic-3"`, or `**Epic:** 3 (Checkout)`. */
function epicIn({ values: [value = ''] }: Field): string[] {
  const text = plainText(value).replace(/ #(?!\d).*|["']/g, '');
  return isPlaceholder(text) ? [] : [EPIC_NUMBER.exec(text)?.[1] ?? text.replaceAll(' ', '-')];
}
