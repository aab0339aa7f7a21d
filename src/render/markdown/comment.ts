import { count, quoteList } from '../../base/text.js';
import type { Suggestion } from '../../fixes/suggestions.js';
import { nameOfTask } from '../../plans/model.js';
import type { Report } from '../../report/report.js';
import { fenced, fitted, paragraphs } from './elements.js';
import { verdictAndFindings, type View } from './findings.js';

/** GitHub refuses a body over 65,536 characters. This leaves room for a marker. */
export const MAX_BODY_LENGTH = 65_000;

export const isClean = ({ errors, warnings, unread }: Report): boolean => errors + warnings === 0 && unread === undefined;

export function renderComment(view: View): string {
  const { report } = view;
  if (isClean(report)) return '### ✅ context-gate passes\n\nWhat was reported here earlier is fixed.';
  const footer =
    report.unread === undefined && '<sub>The job summary lists every story. `context-gate explain RULE` explains a rule.</sub>';
  return fitted(
    (most) => paragraphs(verdictAndFindings(view, most), footer),
    (text) => text.length <= MAX_BODY_LENGTH,
    50,
  );
}

export function renderSuggestion({ stories, tasks, replacement }: Suggestion): string {
  const names = quoteList(tasks.map((id) => nameOfTask({ id })));
  return paragraphs(
    stories.length > 0 &&
      `This splits ${quoteList(stories, 3)} within the limits. The plan was read back with it applied, and has the same work.`,
    tasks.length > 0 &&
      `This gives ${names} an \`input_contract\`, drafted from the files named there. Add whatever else an agent must read first.`,
    fenced('suggestion', replacement.join('\n')),
  );
}

export const renderReviewBody = (suggestions: number): string =>
  `context-gate has ${count(suggestions, 'suggestion')} that can be committed from here${suggestions > 1 ? ', one by one or in a batch' : ''}.`;
