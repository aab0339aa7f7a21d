// What Claude Code gives a hook on standard input.
import { join } from 'node:path';
import { isRecord } from '../base/collections.js';
import { UserError } from '../base/errors.js';

const STDIN_MILLISECONDS = 2000;

export interface HookEvent {
  name: string;
  session: string;
  /** Empty for the main agent. */
  subagent: string;
  /** That of the agent which makes the call. */
  transcript: string;
  cwd: string;
  tool: string;
  input: Record<string, unknown>;
}

export async function readEvent(): Promise<HookEvent> {
  const fields = parsedRecord(await standardInput());
  if (!fields) throw new UserError("The hook expects the agent's event as JSON on standard input.");
  const text = (key: string): string => (typeof fields[key] === 'string' ? fields[key] : '');
  const subagent = text('agent_id');
  if (/[^\w-]/.test(subagent)) throw new UserError("The event's `agent_id` cannot be part of a file name.");
  return {
    name: text('hook_event_name'),
    session: text('session_id') || text('transcript_path'),
    subagent,
    transcript: transcriptOf(subagent, text('transcript_path')),
    cwd: text('cwd') || process.cwd(),
    tool: text('tool_name'),
    input: isRecord(fields['tool_input']) ? fields['tool_input'] : {},
  };
}

export function parsedRecord(json: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(json);
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** A sub-agent's events may name its parent's transcript. */
function transcriptOf(subagent: string, named: string): string {
  const own = `agent-${subagent}.jsonl`;
  return subagent === '' || named.endsWith(own) ? named : join(named.replace(/\.jsonl$/, ''), 'subagents', own);
}

/** What has come by the time it ends, or by the deadline. */
function standardInput(): Promise<string> {
  const { stdin } = process;
  let text = '';
  return new Promise((resolve) => {
    const timer = setTimeout(finish, STDIN_MILLISECONDS);
    function finish(): void {
      clearTimeout(timer);
      stdin.destroy();
      resolve(text);
    }
    stdin.setEncoding('utf8').on('data', (part: string) => (text += part));
    stdin.on('end', finish).on('error', finish);
  });
}
