import { nameOf } from '../../base/paths.js';
import { count, quote } from '../../base/text.js';
import type { PlanFix } from '../../fixes/fixes.js';
import { LINE_END } from '../../markdown/document.js';
import type { SplitReport } from '../../report/report.js';
import { editsOf, patchOf } from '../patch.js';
import { fenced, leftOut, paragraphs, table } from './elements.js';

const LEAST_LINES_PER_FIX = 3;

export function splitTable({ path, story, parts }: SplitReport, most: number): string {
  const rows = parts
    .slice(0, Math.max(most, 2))
    .map((part) => [
      quote(part.path === path ? part.title : nameOf(part.path), 90),
      quote(part.tasks.join(', ')),
      String(part.creates.length),
    ]);
  const outcome = parts.length > 1 ? `as ${parts.length} stories` : 'with its large task divided';
  return paragraphs(
    `**${quote(story, 70)} passes ${outcome}:**`,
    table(['Story', 'Tasks', 'New files'], rows),
    leftOut(parts.length, rows.length),
  );
}

/** The diffs of as many whole plans as fit in so many lines. */
export function fixesAsDiff(fixes: PlanFix[], mostLines: number): string {
  const shown: string[] = [];
  let omitted = 0;
  for (const fix of fixes) {
    const changes = fix.contracts.length + (fix.split?.outcomes.length ?? 0);
    const room = mostLines - shown.length;
    if (changes === 0) continue;
    // What cannot fit is not worth diffing.
    const lines = changes * LEAST_LINES_PER_FIX <= room ? patchOf(editsOf(fix), 1).trimEnd().split(LINE_END) : undefined;
    if (lines && lines.length <= room) shown.push(...lines);
    else omitted++;
  }
  return paragraphs(
    shown.length > 0 && fenced('diff', shown.join('\n')),
    omitted > 0 &&
      `The changes to ${count(omitted, 'plan')} are too long to show; \`context-gate split PLAN\` prints a plan's splits.`,
  );
}
