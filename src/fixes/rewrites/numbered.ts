// Kiro and OpenSpec, where the id 2.1 says which story a task is in.
import { lastOf, range } from '../../base/collections.js';
import type { PlanFacts, StoryFacts, TaskFacts } from '../../facts/facts.js';
import { labelled } from '../../plans/text/fields.js';
import { contentOf } from '../../markdown/syntax.js';
import { boxesUnder } from '../../plans/tasks/entry.js';
import type { Edit } from '../draft.js';
import type { Cut, Part } from '../parts.js';
import { cutWithHeadings, openPart } from './sections.js';

const NUMBER = String.raw`\d+[a-z]*(?:\.\d+[a-z]*)*`;
const CITED_TASKS = new RegExp(
  String.raw`\b((?:sub-?)?tasks?|depends(?:[ _]on)?|dependenc(?:y|ies)|blocked by|blocks|after|before|see|in|groups?)([:*_\s[(#]+)(${NUMBER}(?:(?:[,&/–~ -]|and |through |to )+${NUMBER})*)(?![\w%]|\.\w| ?(?:s|ms|sec\w*|min\w*|hours?|days?|[KMG]B)\b)`,
  'gi',
);

export const isNumbered = ({ tasks }: StoryFacts): boolean =>
  tasks.every(({ written }) => written.entry.form === 'item') && tasks.some(({ written }) => /^\d/.test(written.entry.id ?? ''));

/** One number of the plan's top level: a story, a part of one, or a childless item. */
interface Unit {
  line: number;
  id: string | undefined;
  /** Tasks to number under it, where they change. */
  tasks?: TaskFacts[];
  /** Set once the number is known. */
  open?: (number: number) => void;
}

export function cutAndRenumber(plan: PlanFacts, cuts: Cut[], lines: string[]): Edit[] {
  const cutOf = new Map(cuts.map((cut) => [cut.story, cut]));
  const titles = new Map<Part, string>();
  const renamed = new Map<string, string>();
  const newIds = new Map<number, [from: string, to: string]>();
  const openings: ((renumbered: string[]) => Edit[])[] = [];

  const rename = (line: number, from: string | undefined, to: string): void => {
    if (from === undefined || from === to || !/^\d/.test(from)) return;
    newIds.set(line, [from, to]);
    if (!renamed.has(from)) renamed.set(from, to);
  };
  const renameTask = ({ line, written: { entry } }: TaskFacts, to: string): void => {
    rename(line, entry.id, to);
    for (const step of boxesUnder(entry))
      if (step.id?.startsWith(`${entry.id ?? ''}.`)) rename(step.line, step.id, to + step.id.slice(entry.id?.length));
  };

  function unitsOf(story: StoryFacts): Unit[] {
    const cut = cutOf.get(story);
    const [first, ...later] = cut?.parts ?? [];
    const kept = first?.tasks ?? story.tasks;
    const own: Unit[] =
      story.written.kind === 'loose'
        ? kept.map(({ line, written }) => ({ line, id: written.entry.id }))
        : [
            {
              line: story.line,
              id: /^\d/.test(story.id ?? '') ? story.id : /^\d+/.exec(kept[0]?.written.entry.id ?? '')?.[0],
              tasks: kept,
            },
          ];
    if (!cut) return own;
    const stem = story.written.kind === 'loose' ? '' : `${story.title.replace(/^(\p{L}+ )?\d+[a-z]*[.):]* */u, '')}: `;
    const prefix = /^\p{L}+ (?=\d)/u.exec(story.title)?.[0];
    const opened = later.map((part, index): Unit => {
      const open = (number: number): void => {
        const title = `${prefix === undefined ? `${number}.` : `${prefix}${number}:`} ${stem}${part.topic}`;
        titles.set(part, title);
        const previous = lastOf((cut.parts[index] ?? part).tasks);
        if (story.written.kind !== 'section')
          openings.push((renumbered) => openWithParent(part, previous, story, title, renumbered));
      };
      return { line: part.tasks[0].line, id: undefined, tasks: part.tasks, open };
    });
    if (story.written.kind === 'section') {
      openings.push((renumbered) =>
        cutWithHeadings(
          cut,
          cut.parts.map((part) => titles.get(part) ?? ''),
          renumbered,
        ),
      );
    }
    return [...own, ...opened];
  }

  const cutTasks = new Set(cuts.flatMap(({ story }) => story.tasks));
  const units = plan.stories
    .filter(isNumbered)
    .flatMap(unitsOf)
    .sort((a, b) => a.line - b.line);
  let last = 0;
  let isShifting = false;
  for (const { line, id, tasks = [], open } of units) {
    if (id === undefined && !open) continue;
    const stated = parseInt(id ?? '0', 10);
    const isMoved: boolean = open !== undefined || (isShifting && stated <= last) || (/^\d+[a-z]/.test(id ?? '') && isShifting);
    const number = isMoved ? last + 1 : stated;
    isShifting = isMoved;
    last = number;
    open?.(number);
    if (isMoved && tasks[0]?.line !== line) rename(line, id, String(number));
    const numbered = tasks.filter(({ written }) => /^\d/.test(written.entry.id ?? ''));
    numbered.forEach((task, index) => {
      if (open || (cutTasks.has(task) && numbered.some((each) => /[a-z]$/.test(each.id))))
        renameTask(task, `${number}.${index + 1}`);
      else if (isMoved) renameTask(task, task.id.replace(/^\d+[a-z]*(?=\.)/, String(number)));
    });
  }

  const renumbered = lines.map((text, index) => withNewId(withNewReferences(text, renamed), newIds.get(index + 1)));
  const replaced = range(1, lines.length).flatMap((line) =>
    renumbered[line - 1] === lines[line - 1] ? [] : [{ line, instead: renumbered.slice(line - 1, line) }],
  );
  return [...replaced, ...openings.flatMap((open) => open(renumbered))];
}

function openWithParent(part: Part, previous: TaskFacts, story: StoryFacts, title: string, lines: string[]): Edit[] {
  const model = lines[(story.written.kind === 'loose' ? part.tasks[0].line : story.line) - 1] ?? '';
  const bullet = /^\s*(?:[-*+]|\d+[.)])\s+/.exec(model)?.[0] ?? '- ';
  const isDone = part.tasks.every(({ status }) => status === 'done');
  const storyLine = story.written.kind === 'loose' ? part.tasks[0].line - 1 : story.line;
  return openPart(part, previous, storyLine, [`${bullet}[${isDone ? 'x' : ' '}] ${title}`], lines);
}

function withNewId(text: string, change: [string, string] | undefined): string {
  if (!change) return text;
  const [from, to] = change;
  const marker = /^\s*(?:\d+[.)]\s+(?=\[))?/.exec(text)?.[0] ?? '';
  // "5." is a top-level number and "5.1" a child's, which takes no closing dot.
  const dot = to.includes('.') && !from.includes('.') ? String.raw`\.?` : '';
  return (
    marker +
    text.slice(marker.length).replace(new RegExp(String.raw`(?<![\d.])${from.replaceAll('.', String.raw`\.`)}(?!\d)${dot}`), to)
  );
}

/** Only after a word that announces a task, and never in `_Requirements: 1.2_`, which numbers something else. */
function withNewReferences(text: string, renamed: Map<string, string>): string {
  const content = contentOf(text);
  if (/^(requirements?|validates)$/i.test(labelled(content)?.name ?? '')) return text;
  const ownId = text.indexOf(content) + (/^(?:\[.?\]\*? *)?\W*(?:task )?[\d.]+/i.exec(content)?.[0].length ?? 0);
  return text.replace(CITED_TASKS, (whole, cue: string, gap: string, ids: string, offset: number) => {
    const isSure = /task|depend|block/i.test(cue);
    const isOtherNumbering = /\b(requirements?|req|design|spec|version|rfc|\w+\.md)\W*$/i.test(
      text.slice(Math.max(0, offset - 30), offset),
    );
    if (offset < ownId || isOtherNumbering) return whole;
    return (
      cue +
      gap +
      ids.replace(new RegExp(NUMBER, 'g'), (id) =>
        isSure || id.includes('.') || /group/i.test(cue) ? (renamed.get(id) ?? id) : id,
      )
    );
  });
}
