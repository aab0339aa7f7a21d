// Kiro and OpenSpec, where the id 2.1 says which story a task is in: a new story takes the next number, and those after it move up.
import type { PlanFacts, StoryFacts, TaskFacts } from '../../facts/facts.js';
import { tasksOf } from '../../plans/model.js';
import { byLine } from '../../plans/tasks/entry.js';
import type { Edit } from '../draft.js';
import type { Cut, Part } from '../parts.js';
import { Renumbering } from './renumbering.js';
import { cutWithHeadings, laterParts, openPart } from './sections.js';
import { renumberedTitle } from './titles.js';

const numberOf = ({ written: { entry } }: TaskFacts): string | undefined => (/^\d/.test(entry.id ?? '') ? entry.id : undefined);

export const isNumbered = ({ tasks }: StoryFacts): boolean =>
  tasks.every(({ written }) => written.entry.form === 'item') && tasks.some((task) => numberOf(task) !== undefined);

/** What has, or is to get, a number at the plan's top level: a story, a new part of one, or a childless item. */
interface Unit {
  line: number;
  /** Absent for a new part. */
  id?: string;
  children: TaskFacts[];
  part?: Part;
  /** A divided task left ids with letters in it, which give way to plain numbers. */
  hasLetters?: boolean;
}

function unitsOf(story: StoryFacts, cut: Cut | undefined): Unit[] {
  const kept = cut?.parts[0]?.tasks ?? story.tasks;
  const added = (cut?.parts.slice(1) ?? []).map((part) => ({ line: part.tasks[0].line, children: part.tasks, part }));
  if (story.written.kind === 'loose') {
    const items = kept
      .filter(numberOf)
      .map(({ line, id }) => ({ line, id, children: [], hasLetters: cut?.hasNewTasks && /[a-z]$/.test(id) }));
    return [...items, ...added];
  }
  const id = /^\d/.test(story.id ?? '') ? story.id : /^\d+/.exec(kept.map(numberOf).find(Boolean) ?? '')?.[0];
  return [{ line: story.line, id, children: kept, hasLetters: cut?.hasNewTasks }, ...added];
}

/** Numbers the new parts, and moves later units up as far as their numbers would clash. */
function renumber(units: Unit[], renumbering: Renumbering): Map<Part, number> {
  const numbers = new Map<Part, number>();
  let last = 0;
  let isMoving = false;
  for (const { line, id, children, part, hasLetters = false } of units.sort(byLine)) {
    const stated = parseInt(id ?? '0', 10);
    isMoving = part !== undefined || (hasLetters && children.length === 0) || (isMoving && stated <= last);
    last = isMoving ? last + 1 : stated;
    if (part) numbers.set(part, last);
    else if (isMoving && children[0]?.line !== line) renumbering.move(line, id, String(last));

    children.filter(numberOf).forEach((task, index) => {
      if (part !== undefined || hasLetters) renumbering.moveTask(task, `${last}.${index + 1}`);
      else if (isMoving) renumbering.moveTask(task, task.id.replace(/^\d+[a-z]*(?=\.)/, String(last)));
    });
  }
  return numbers;
}

export function cutAndRenumber(plan: PlanFacts, cuts: Cut[], lines: string[]): Edit[] {
  const cutOf = new Map(cuts.map((cut) => [cut.story, cut]));
  const renumbering = new Renumbering();
  const numbers = renumber(
    plan.stories.filter(isNumbered).flatMap((story) => unitsOf(story, cutOf.get(story))),
    renumbering,
  );
  const renumbered = renumbering.applyTo(lines, tasksOf(plan));

  const openings = cuts.flatMap((cut) => {
    const { kind } = cut.story.written;
    const titleOf = (part: Part): string =>
      renumberedTitle(kind === 'loose' ? '' : cut.story.title, numbers.get(part) ?? 0, part.topic);
    return kind === 'section' ? cutWithHeadings(cut, titleOf, renumbered) : cutWithParents(cut, titleOf, renumbered);
  });
  return [
    ...renumbered.flatMap((text, index) => (text === lines[index] ? [] : [{ line: index + 1, instead: [text] }])),
    ...openings,
  ];
}

function cutWithParents(cut: Cut, titleOf: (part: Part) => string, lines: string[]): Edit[] {
  const { story } = cut;
  return laterParts(cut).flatMap(({ part, previous }) => {
    // Childless items have no parent to copy, so the new one is written like the first of them.
    const model = story.written.kind === 'loose' ? part.tasks[0].line : story.line;
    const bullet = /^\s*(?:[-*+]|\d+[.)])\s+/.exec(lines[model - 1] ?? '')?.[0] ?? '- ';
    const box = part.tasks.every(({ status }) => status === 'done') ? '[x]' : '[ ]';
    return openPart({ part, previous, coveredTo: model, text: `${bullet}${box} ${titleOf(part)}` }, lines);
  });
}
