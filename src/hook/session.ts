import { resolve } from 'node:path';
import type { HookEvent } from './event.js';
import { Memory } from './memory.js';
import { fileReadBy, readUsage, type Usage } from './transcript.js';

// Later calls remember the reads that earlier ones saw, and so need look back less far.
const FIRST_LOOK_BYTES = 1024 * 1024;
const LATER_LOOK_BYTES = 64 * 1024;
/** Use that falls below this share of what it was shows a compaction, even one whose record is out of sight. */
const FALL = 0.8;

/** An agent's context since its last compaction. */
export interface Session {
  /** Undefined if the transcript does not say. */
  tokens?: number;
  filesRead: number;
  /** True only the first time that it is asked about a thing. */
  isFirst: (thing: string) => boolean;
}

export function sessionOf({ session, subagent, transcript, cwd, tool, input }: HookEvent): Session {
  const memory = new Memory(`session-${session}-${subagent}`);
  const lookBack = memory.valuesOf('tokens').length === 0 ? FIRST_LOOK_BYTES : LATER_LOOK_BYTES;
  const usage = readUsage(transcript, { isSubagent: subagent !== '', lookBack });

  if (wasCompacted(usage, memory)) memory.clear();
  if (usage.compactedAt !== undefined) memory.add('compacted', String(usage.compactedAt));
  if (usage.tokens !== undefined) memory.add('tokens', String(usage.tokens));
  for (const file of [...usage.filesRead, ...fileReadBy(tool, input)]) memory.add('read', resolve(cwd, file));
  return { tokens: usage.tokens, filesRead: memory.valuesOf('read').length, isFirst: (thing) => memory.claim(thing) };
}

function wasCompacted({ tokens, compactedAt }: Usage, memory: Memory): boolean {
  const isNewBoundary = compactedAt !== undefined && !memory.valuesOf('compacted').includes(String(compactedAt));
  const before = Number(memory.valuesOf('tokens').at(-1) ?? 0);
  return isNewBoundary || (tokens !== undefined && tokens < before * FALL);
}
