import { writeSync } from 'node:fs';
import { type Budget, budgetFor, isOver } from './budget.js';
import { type HookEvent, readEvent } from './event.js';
import { denial, noticeToUser, tooManyFiles, warning, wayOut } from './messages.js';
import { isSavingWork } from './saving.js';
import { type Session, sessionOf } from './session.js';

// A warning is given again each time this many more percent are used.
const WARNING_STEP = 10;
/** The events whose answer can put a warning before the agent. */
const TAKES_CONTEXT = ['PreToolUse', 'PostToolUse', 'PostToolUseFailure', 'PostToolBatch', 'UserPromptSubmit', 'SessionStart'];

/** Never "allow", which would skip the user's permission prompt. */
type Decision = { additionalContext: string } | { permissionDecision: 'deny'; permissionDecisionReason: string };

/** A fault is thrown, and ends in exit 0 with no decision. */
export async function hook(args: string[]): Promise<number> {
  const event = await readEvent();
  if (!TAKES_CONTEXT.includes(event.name)) return 0;
  const session = sessionOf(event);
  const { tokens } = session;
  const budget = await budgetFor(args, event.cwd, tokens);

  const isSpent = tokens !== undefined && budget.isKnown && isOver(tokens, budget, 'context-fail');
  if (isSpent && event.name === 'PreToolUse' && !(await isSavingWork(event, budget))) {
    const reason = `${denial(tokens, budget)} ${wayOut(event)}`;
    const notice = session.isFirst('denial') ? noticeToUser(tokens, budget, event) : undefined;
    answer(event, { permissionDecision: 'deny', permissionDecisionReason: reason }, notice);
  } else {
    const facts = newWarnings(session, budget);
    if (facts.length > 0) answer(event, { additionalContext: [...facts, wayOut(event)].join(' ') });
  }
  return 0;
}

/** Each warning costs context, so none is given twice. */
function newWarnings({ tokens, filesRead, isFirst }: Session, budget: Budget): string[] {
  const facts: string[] = [];
  if (tokens !== undefined && isOver(tokens, budget, 'context-warn') && isFirst(stageOf(tokens, budget)))
    facts.push(warning(tokens, budget));
  if (filesRead > budget.settings.limits.inputs && isFirst('files')) facts.push(tooManyFiles(filesRead, budget));
  return facts;
}

function stageOf(tokens: number, budget: Budget): string {
  if (isOver(tokens, budget, 'context-fail')) return 'spent';
  const excess = (tokens * 100) / budget.window - budget.settings.limits['context-warn'];
  return `step-${Math.ceil(excess / WARNING_STEP)}`;
}

/** The agent reads the decision, and the user the `systemMessage`. */
function answer({ name }: HookEvent, decision: Decision, systemMessage?: string): void {
  writeSync(1, `${JSON.stringify({ hookSpecificOutput: { hookEventName: name, ...decision }, systemMessage })}\n`);
}
