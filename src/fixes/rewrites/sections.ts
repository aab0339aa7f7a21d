import { lastOf, range } from '../../base/collections.js';
import type { TaskFacts } from '../../facts/facts.js';
import { linesIn } from '../../markdown/document.js';
import { LABEL_LEVEL, sectionsAround } from '../../markdown/sections.js';
import type { Edit } from '../draft.js';
import type { Cut, Part } from '../parts.js';

/** `a`, `b` … `z`, `za`, `zb` … */
export const letter = (index: number): string => 'z'.repeat(Math.floor(index / 26)) + String.fromCharCode(97 + (index % 26));

/** "Phase 3: Pay" goes on as "Phase 3b: Pay — its topic"; a title with no number gets "part 2". */
export function continuedTitle(title: string, index: number, topic: string): string {
  const numbered = /^((?:\p{L}+ )?\d+(?:\.\d+)*[a-z]*)(?=[:.) ]|$)(.*)$/u.exec(title);
  const rest = (numbered?.[2] ?? title).replace(/ *\(.*$|[\p{Extended_Pictographic}].*$/u, '').trimEnd();
  return numbered ? `${numbered[1] ?? ''}${letter(index)}${rest} — ${topic}` : `${rest || title}, part ${index + 1}: ${topic}`;
}

/** Opens each part after the first with a heading. `titles` has one for every part. */
export function cutWithHeadings({ story, parts }: Cut, titles: string[], lines: string[]): Edit[] {
  const { level: own } = story.written;
  const [{ written }] = parts[0]?.tasks ?? [{ written: undefined }];
  const taskLevel =
    written?.entry.form === 'heading' ? (/^ *(#*)/.exec(lines[written.entry.line - 1] ?? '')?.[1]?.length ?? 0) : 0;
  const level = own > 1 ? own : taskLevel === 2 ? 1 : 2;

  return parts.flatMap((part, index) => {
    const previous = parts[index - 1];
    const heading = `${'#'.repeat(level)} ${titles[index] ?? ''}`;
    return previous
      ? openPart(part, lastOf(previous.tasks), story.written.level === 0 ? 0 : story.line, [heading, ''], lines)
      : [];
  });
}

/** The edit that starts a part with `opening`, and writes again what its first task stood under. */
export function openPart(part: Part, previous: TaskFacts, storyLine: number, opening: string[], lines: string[]): Edit[] {
  const [task] = part.tasks;
  const { entry, inherited } = task.written;
  const container = entry.structured?.container;
  if (container?.kind === 'front-matter') return moveOutOfFrontMatter(part, opening, lines);

  const isUnderHeading = opening[0]?.startsWith('#') ?? false;
  const subsections = isUnderHeading
    ? sectionsAround(entry.section).filter(({ line, level }) => line > storyLine && level > 1 && level <= LABEL_LEVEL)
    : [];
  const starts = [...subsections, ...entry.holders]
    .map(({ line }) => line)
    .filter((line) => line > storyLine)
    .sort((a, b) => a - b);
  const isSameList = container !== undefined && previous.written.entry.structured?.container === container;
  const listStart = container && !isSameList ? [container.line - (container.kind === 'fence' ? 1 : 0)] : [];
  const line = [...starts, ...listStart].find((start) => start > previous.endLine) ?? task.line;

  // Repeated in their order: the headings and boxes that it was under, and the contracts that it inherited there.
  const fields = inherited.filter(
    (field) => field.line > storyLine && (isUnderHeading || field.line < line) && !(storyLine === 0 && entry.section.level === 0),
  );
  const repeated = [
    ...starts.filter((start) => start < line).map((start) => ({ line: start, endLine: start })),
    ...fields.filter((field) => field.line < line),
  ].sort((a, b) => a.line - b.line);
  const context = repeated.flatMap((span) => [
    ...linesIn(lines, span),
    ...(/^\s/.test(lines[span.endLine] ?? '') || !isUnderHeading ? [] : ['']),
  ]);

  const closing = isSameList ? container.closing : [];
  const gap = isUnderHeading && (closing.length > 0 || lines[line - 2]?.trim() !== '') ? [''] : [];
  return [{ line, before: [...closing, ...gap, ...opening, ...context, ...(isSameList ? container.opening : [])] }];
}

/** Front matter cannot take a heading, so the part becomes a fenced list at the end of the file. */
function moveOutOfFrontMatter({ tasks }: Part, opening: string[], lines: string[]): Edit[] {
  const span = { line: tasks[0].line, endLine: lastOf(tasks).endLine };
  const end = lines.at(-1) === '' ? lines.length - 1 : lines.length;
  return [
    ...range(span.line, span.endLine).map((line) => ({ line, instead: [] })),
    { line: end, after: ['', ...opening, '```yaml', 'tasks:', ...linesIn(lines, span), '```'] },
  ];
}
