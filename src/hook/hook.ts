import { writeSync } from 'node:fs';
import { join } from 'node:path';
import { isRecord } from '../base/collections.js';
import { UserError } from '../base/errors.js';
import { figure } from '../base/text.js';
import { type Budget, budgetFor } from './budget.js';
import { Memory } from './memory.js';
import { isSavingWork } from './saving.js';
import { readUsage } from './transcript.js';

const STDIN_MILLISECONDS = 2000;
// A warning is given again each time this many more percent are used.
const WARNING_STEP = 10;
const TAKES_CONTEXT = new Set([
  'PreToolUse',
  'PostToolUse',
  'PostToolUseFailure',
  'PostToolBatch',
  'UserPromptSubmit',
  'SessionStart',
]);

const WAY_OUT =
  'The way on is to save the state, mark the task in its plan with "IN PROGRESS: completed …, resume from …", commit, and start a fresh session with the prompt from `context-gate resume PLAN`.';

type Answer = { additionalContext: string } | { permissionDecision: 'deny'; permissionDecisionReason: string };

/** Never answers "allow", which would skip the user's permission prompt. A fault is thrown, and ends in exit 0 with no decision. */
export async function hook(args: string[]): Promise<number> {
  const event = await readEvent();
  const text = (key: string): string => (typeof event[key] === 'string' ? event[key] : '');
  const [name, agent, cwd] = [text('hook_event_name'), text('agent_id'), text('cwd') || process.cwd()];
  if (!TAKES_CONTEXT.has(name) || /[^\w-]/.test(agent)) return 0;

  const budget = await budgetFor(args, cwd);
  const main = text('transcript_path');
  const isOwn = agent === '' || main.endsWith(`agent-${agent}.jsonl`);
  const { tokens, filesRead } = readUsage(
    isOwn ? main : join(main.replace(/\.jsonl$/, ''), 'subagents', `agent-${agent}.jsonl`),
    agent !== '',
  );
  const input = isRecord(event['tool_input']) ? event['tool_input'] : {};
  const reading = text('tool_name') === 'Read' && typeof input['file_path'] === 'string' ? [input['file_path']] : [];

  const isSpent = budget.isKnown && tokens !== undefined && isOver(tokens, budget, 'context-fail');
  const answer: Answer | undefined =
    isSpent && name === 'PreToolUse' && !(await isSavingWork(text('tool_name'), input, cwd, budget))
      ? { permissionDecision: 'deny', permissionDecisionReason: denial(tokens, budget) }
      : warning(remembered(`${text('session_id')}-${agent}`, tokens, [...filesRead, ...reading]), tokens, budget);
  if (answer) writeSync(1, `${JSON.stringify({ hookSpecificOutput: { hookEventName: name, ...answer } })}\n`);
  return 0;
}

function readEvent(): Promise<Record<string, unknown>> {
  const { stdin } = process;
  const timer = setTimeout(() => stdin.destroy(), STDIN_MILLISECONDS);
  let text = '';
  stdin.setEncoding('utf8').on('data', (part: string) => (text += part));
  return new Promise<void>((resolve) => stdin.on('end', resolve).on('close', resolve).on('error', resolve)).then(() => {
    clearTimeout(timer);
    if (!/^\s*\{[\s\S]*\}\s*$/.test(text)) throw new UserError("The hook expects the agent's event as JSON on standard input.");
    return JSON.parse(text) as Record<string, unknown>;
  });
}

const isOver = (tokens: number, { window, settings }: Budget, limit: 'context-warn' | 'context-fail'): boolean =>
  tokens * 100 > window * settings.limits[limit];

const percent = (tokens: number, { window }: Budget): number => Math.ceil((tokens * 100) / window);

const usage = (tokens: number, budget: Budget): string =>
  `context-gate: this session has used ${percent(tokens, budget)}% of its context window (${figure(tokens)} of ${figure(budget.window)} tokens)`;

const denial = (tokens: number, budget: Budget): string =>
  `${usage(tokens, budget)}, over the limit of ${budget.settings.limits['context-fail']}%. Only reading and editing plan and state files, and committing, are still possible. ${WAY_OUT}`;

/** The session's memory, begun afresh after a compaction, which shows as a fall in the tokens used. */
function remembered(session: string, tokens: number | undefined, files: string[]): Memory {
  const memory = new Memory(`session-${session}`);
  const last = Number(memory.valuesOf('tokens').at(-1) ?? 0);
  if (last > 0 && (tokens ?? 0) < last * 0.8) memory.clear();
  if (tokens !== undefined) memory.add(`tokens ${tokens}`);
  for (const file of files) memory.add(`read ${file}`);
  return memory;
}

function warning(memory: Memory, tokens: number | undefined, budget: Budget): Answer | undefined {
  const { 'context-warn': warn, 'context-fail': fail, inputs } = budget.settings.limits;
  const facts: string[] = [];
  if (tokens !== undefined && isOver(tokens, budget, 'context-warn')) {
    const step = isOver(tokens, budget, 'context-fail')
      ? 'spent'
      : Math.floor((percent(tokens, budget) - warn - 1) / WARNING_STEP);
    const ahead = budget.isKnown
      ? `Over ${fail}%, tool calls other than saving work are denied.`
      : 'That window is an assumption (--window sets it), so nothing will be denied.';
    if (memory.add(`warned ${step}`)) facts.push(`${usage(tokens, budget)}; work is best kept under ${warn}%. ${ahead}`);
  }
  const files = memory.valuesOf('read').length;
  if (files > inputs && memory.add('warned files'))
    facts.push(`context-gate: this session has read ${files} files; a task should need at most ${inputs}.`);
  return facts.length > 0 ? { additionalContext: `${facts.join(' ')} ${WAY_OUT}` } : undefined;
}
