import type { Task } from './model.js';

const CLAUSE = String.raw`(?:(?![,;.]\s+(?:resume|continue|next|remaining|pick up|then)\b)[^\n;]){1,200}`;
const DONE = new RegExp(
  String.raw`\b(?:completed|finished|done(?! when)|implemented|did|so far)\b[:*\s]+(?!resume|next)\w${CLAUSE}|[^\n:;,—]{1,100} (?:is |are )?(?:done|completed?|finished|written)\b(?! when)`,
  'i',
);
const NEXT =
  /\b(?:resume|continue|pick up|go on|next(?: step| up)?|remaining|remains|left to do|still to do|todo)\b[:*\s]+\S[^\n]{0,200}/i;

/** What a task says is done and what comes next, in its words or by the ticks on its steps. */
export function resumePointOf({ text, steps }: Task): { done?: string; next?: string } {
  const notes = text
    .slice(Math.max(0, text.search(/in[ _-]progress/i)))
    .replaceAll(/[*_]{2}|_(?=\w+:)/g, ' ')
    .slice(0, 5000);
  const ticked = steps.filter(({ done }) => done).map((step) => step.text);
  return {
    done: DONE.exec(notes)?.[0].trim() ?? (ticked.length > 0 ? ticked.join('; ') : undefined),
    next: NEXT.exec(notes)?.[0].trim() ?? (ticked.length > 0 ? steps.find(({ done }) => !done)?.text : undefined),
  };
}
