import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import { valueUnder } from '../../base/collections.js';
import { countAt, type Fields, textAt } from '../fields.js';
import { type Agent, toolsByKind, type Usage } from './agent.js';
import { claude } from './claude.js';

export const copilot: Agent = {
  // It gives most of its tools the names that they have in Claude Code.
  tools: new Map([
    ...claude.tools,
    ...toolsByKind({ write: ['apply_patch'], shell: ['powershell'], harmless: ['report_intent'] }),
  ]),
  transcript: { locate, marks: ['"session.usage_record"', '"session.compaction_complete"'], usageIn },
  advisesBeforeTool: true,
  showsNotices: false,
  reply: (answer, moment, eventName) => ({
    ...claude.reply(answer, moment, eventName),
    // At the start and after a tool, the CLI reads only this form.
    ...((moment === 'start' || moment === 'after-tool') && { additionalContext: answer.advice }),
  }),
};

/** A tool's event does not name it. Sub-agents share their parent's. */
function locate(event: Fields): string {
  const home = process.env['COPILOT_HOME'] || join(homedir(), '.copilot');
  const session = textAt(event, 'parent_agent_id') || textAt(event, 'session_id');
  return textAt(event, 'transcript_path') || join(home, 'session-state', basename(session), 'events.jsonl');
}

function usageIn(record: Fields, subagent: string): Usage | undefined {
  if (textAt(record, 'agentId') !== subagent) return undefined;
  if (record['type'] === 'session.compaction_complete') return { isCompaction: valueUnder(record, 'data', 'success') !== false };
  const usage = record['type'] === 'session.usage_record' ? valueUnder(record, 'data', 'usage') : undefined;
  return { tokens: countAt(usage, 'inputTokens'), window: countAt(usage, 'maxPromptTokens') };
}
