// Worded as facts: an agent may take text that sounds like a command for an injection.
import { figure } from '../base/text.js';
import type { Budget } from './budget.js';
import type { HookEvent } from './event.js';

const SAVING = 'save the state, mark the task in its plan with "IN PROGRESS: completed …, resume from …", commit';
const FRESH_START = 'start a fresh session with the prompt from `context-gate resume PLAN`';

function usage(tokens: number, { window }: Budget, who = 'this session'): string {
  // Rounded up, so that what is over a limit never shows as the limit itself.
  const percent = Math.ceil((tokens * 100) / window);
  return `context-gate: ${who} has used ${percent}% of its context window (${figure(tokens)} of ${figure(window)} tokens)`;
}

export function warning(tokens: number, budget: Budget): string {
  const { 'context-warn': warn, 'context-fail': fail } = budget.settings.limits;
  const ahead = budget.isKnown
    ? `Over ${fail}%, tool calls other than saving work are denied.`
    : 'That window is an assumption (--window sets it), so nothing will be denied.';
  return `${usage(tokens, budget)}; work is best kept under ${warn}%. ${ahead}`;
}

export const tooManyFiles = (files: number, { settings }: Budget): string =>
  `context-gate: this session has read ${files} files; a task should need at most ${settings.limits.inputs}.`;

export const denial = (tokens: number, budget: Budget): string =>
  `${usage(tokens, budget)}, over the limit of ${budget.settings.limits['context-fail']}%. Only reading and editing plan and state files, and committing, are still possible.`;

export const wayOut = ({ subagent }: HookEvent): string =>
  subagent === ''
    ? `The way on is to ${SAVING}, and ${FRESH_START}.`
    : 'The way on is to end with a report of what is done and what is left, from which a fresh agent can resume.';

export const noticeToUser = (tokens: number, budget: Budget, { subagent }: HookEvent): string =>
  subagent === ''
    ? `${usage(tokens, budget)}, so the agent can only save its work. To go on, ${FRESH_START}, or run /compact.`
    : `${usage(tokens, budget, 'a sub-agent')}, so it can only save its work and report.`;
