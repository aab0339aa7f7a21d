import { count } from '../base/text.js';
import type { Report } from '../report/report.js';
import { WAIVER_LABEL } from '../settings/settings.js';

/** "2 errors and 1 warning", or nothing. */
export const tally = ({ errors, warnings }: Report): string =>
  [errors > 0 && count(errors, 'error'), warnings > 0 && count(warnings, 'warning')].filter(Boolean).join(' and ');

/** The verdict as it follows the name "context-gate". */
export function verdictLine(report: Report): string {
  const found = report.unread === undefined ? tally(report) : 'the change could not be read';
  if (report.verdict === 'fail') return `fails: ${found}`;
  if (report.verdict === 'waived') return `is waived by the label \`${WAIVER_LABEL}\`: ${found}`;
  if (report.errors > 0) return `passes only because \`fail-on\` is \`never\`: ${found}`;
  return found ? `passes, with ${found}` : 'passes';
}

/** What was looked at, so that a pass is not a gate that saw nothing. */
export function scopeLine({ plans, change }: Report): string {
  const stories = plans.flatMap((plan) => plan.stories);
  const tasks = stories.flatMap((story) => story.tasks);
  const judged =
    plans.length === 0
      ? undefined
      : `Judged ${count(plans.length, 'plan')}: ${count(stories.length, 'story', 'stories')}, ${count(tasks.length, 'task')}.`;
  if (!change) return judged ?? 'No plan was found.';
  const size = `${count(change.files, 'file')} and adds ${count(change.countedLines, 'line')} of code and tests`;
  return judged ? `${judged} The change touches ${size}.` : `The change touches no plan. It touches ${size}.`;
}
