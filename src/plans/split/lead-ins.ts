// What leads in to a task: its story's own words, and the subheadings, labels and boxes that it stands under.
import { range, unique } from '../../base/collections.js';
import { linesIn } from '../../markdown/document.js';
import { isBoldLine, isItem, isUnderlined, RULE_LINE } from '../../markdown/syntax.js';
import type { Story, Task } from '../model.js';

interface LeadIn {
  /** Where a part that starts with the task starts. */
  line: number;
  /** What stands above that line and holds for the task too. */
  repeated: string[];
  /** What stands below it and holds for the task before too. */
  closedBy: string[];
}

const ascending = (a: number, b: number): number => a - b;

const CHECKPOINT =
  /^[^\p{L}]*(?:checkpoint|punto de control|ponto de (?:verificação|controle)|检查点|檢查點|チェックポイント|체크포인트)/iu;
const COMMENT_LINE = /^<!--.*-->\s*$/;

/** `**Server**`, `Then the client:` or `<!-- client -->`. A checkpoint closes what is above it, however it is written. */
function isLabel(text: string): boolean {
  const introduces = /^[^\s#|]/.test(text) && !isItem(text) && /[:：][*_]{0,3}$/.test(text.trimEnd());
  return (isBoldLine(text) || introduces || COMMENT_LINE.test(text)) && !/contract/i.test(text) && !CHECKPOINT.test(text);
}

/** The tasks before which the author has made a break: a subheading, a label, a checkpoint or a rule between boxes. */
export function afterBreaks(story: Story, lines: string[]): Set<Task> {
  const over = subheadingsIn(story, lines);
  return new Set(
    story.tasks.filter((task, index) => {
      const previous = story.tasks[index - 1];
      const between = lines.slice(previous?.endLine ?? task.line, task.line - 1);
      const isBreak = (text: string): boolean => CHECKPOINT.test(text) || (task.layout?.form === 'item' && RULE_LINE.test(text));
      return (over.get(task)?.at(-1) ?? 0) > (previous?.line ?? 0) || between.some(isBreak);
    }),
  );
}

/** For each task of the story, the lines of the subheadings, the label and the boxes over it. */
function subheadingsIn({ tasks, line: storyLine }: Story, lines: string[]): Map<Task, number[]> {
  const over = new Map<Task, number[]>();
  let label = 0;
  let reach = 0;
  for (const task of tasks) {
    const { headings = [], holders = [] } = task.layout ?? {};
    const start = holders.find(({ line }) => line > reach)?.line ?? listStartOf(task) ?? task.line;
    const above = lines[start - 2]?.trim() === '' ? start - 2 : start - 1;
    if (above > reach && isLabel(lines[above - 1] ?? '')) label = above;
    if (label <= (headings.at(-1)?.line ?? 0)) label = 0;
    const starts = [...headings.filter(({ level }) => level > 1), ...holders].map(({ line }) => line);
    over.set(task, [...starts, label].filter((line) => line > storyLine).sort(ascending));
    reach = Math.max(reach, task.endLine);
  }
  return over;
}

/** The first line of its table, or of its YAML list and the fence around that. */
function listStartOf({ layout }: Task): number | undefined {
  const container = layout?.container;
  return container && container.line - (container.kind === 'fence' ? 1 : 0);
}

export function leadInsOf(story: Story, lines: string[]): (task: Task, previous: Task) => LeadIn {
  const over = subheadingsIn(story, lines);
  const stops = unique(story.tasks.flatMap((task) => [...(over.get(task) ?? []), listStartOf(task) ?? task.line])).sort(
    ascending,
  );
  const upToNextStop = (line: number): number[] => range(line, (stops.find((stop) => stop > line) ?? line + 1) - 1);
  // What a document says under its title reaches every part as it is.
  const isDocument = story.layout?.form === 'section' && story.layout.level <= 1;
  const titleLines = story.layout?.form === 'section' && isUnderlined(story.line, lines) ? 2 : 1;
  const ownWords = isDocument ? [] : upToNextStop(story.line).slice(titleLines);
  const coveredTo = isDocument ? (stops[0] ?? 0) - 1 : story.line;

  return (task, previous) => {
    const starts = over.get(task) ?? [];
    const isCommented = task.layout?.form === 'yaml' && /^\s*#/.test(lines[task.line - 2] ?? '');
    const line =
      [...starts, listStartOf(task) ?? 0].find((start) => start > previous.endLine) ?? task.line - (isCommented ? 1 : 0);

    const fields = (task.layout?.inherited ?? []).filter((field) => field.line > coveredTo);
    const above = new Set([...ownWords, ...starts.filter((start) => start < line).flatMap(upToNextStop)]);
    const strays = fields.filter((field) => field.line < line && !above.has(field.line));
    const below = fields.filter((field) => field.line > line && previous.layout?.inherited.includes(field));
    const words = [...above].map((each) => lines[each - 1] ?? '');
    const closedBy = story.layout?.form === 'section' ? below.flatMap((field) => ['', ...linesIn(lines, field)]) : [];
    return {
      line,
      repeated: [...(isDocument ? [''] : []), ...words, ...strays.flatMap((field) => [...linesIn(lines, field), ''])],
      closedBy: [...closedBy, ...endsOfFolds(words)],
    };
  };
}

/** A `<details>` that is opened again must be closed first, or the later part would be folded away inside the earlier. */
function endsOfFolds(repeated: string[]): string[] {
  const count = (tag: RegExp): number => repeated.filter((text) => tag.test(text)).length;
  return range(1, count(/^\s*<details\b/) - count(/<\/details>/)).flatMap(() => ['', '</details>']);
}
