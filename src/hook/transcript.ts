// Claude Code's transcript is JSON lines in a format of its own, which may change: what is not understood is skipped.
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { isRecord } from '../base/collections.js';

const FIRST_TAIL_BYTES = 64 * 1024;
const LONGEST_TAIL_BYTES = 16 * 1024 * 1024;

export interface Usage {
  /** Undefined if the transcript does not say. */
  tokens?: number;
  /** The files that the end of the transcript shows being read since the last compaction. */
  filesRead: string[];
}

/** Reads from the end, so that the cost does not grow with the session. */
export function readUsage(file: string, isSubagent: boolean): Usage {
  const descriptor = openSync(file, 'r');
  try {
    const { size } = fstatSync(descriptor);
    for (let length = FIRST_TAIL_BYTES; ; length *= 4) {
      const tail = Buffer.allocUnsafe(Math.min(length, size));
      const read = readSync(descriptor, tail, 0, tail.length, size - tail.length);
      const { isSettled, ...usage } = scan(tail.subarray(0, read), isSubagent);
      if (isSettled || length >= Math.min(size, LONGEST_TAIL_BYTES)) return usage;
    }
  } finally {
    closeSync(descriptor);
  }
}

function scan(tail: Buffer, isSubagent: boolean): Usage & { isSettled: boolean } {
  const filesRead: string[] = [];
  let tokens: number | undefined;
  for (let end = tail.length, start: number; end > 0; end = start - 1) {
    start = tail.lastIndexOf('\n', end - 1) + 1;
    const line = tail.subarray(start, end);
    const matters =
      (tokens === undefined && line.includes('"usage"')) || line.includes('"Read"') || line.includes('"compact_boundary"');
    const record = matters ? parsed(line) : undefined;
    if (!record || (record['isSidechain'] === true && !isSubagent)) continue;

    if (record['type'] === 'system' && record['subtype'] === 'compact_boundary') {
      const after = isRecord(record['compactMetadata']) ? record['compactMetadata']['postTokens'] : undefined;
      return { tokens: tokens ?? (typeof after === 'number' ? after : undefined), filesRead, isSettled: true };
    }
    if (record['type'] !== 'assistant' || !isRecord(record['message'])) continue;
    tokens ??= promptTokens(record['message']['usage']);
    filesRead.push(...readsIn(record['message']['content']));
  }
  return { tokens, filesRead, isSettled: tokens !== undefined };
}

function parsed(line: Buffer): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(line.toString());
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

const recordsIn = (value: unknown): Record<string, unknown>[] => (Array.isArray(value) ? value.filter(isRecord) : []);

/** The top-level counts add up a response's iterations, so the last of those is the truer. Zero is a synthetic record. */
function promptTokens(usage: unknown): number | undefined {
  if (!isRecord(usage)) return undefined;
  const counts = recordsIn(usage['iterations']).findLast(({ type }) => type === 'message') ?? usage;
  const total = ['input_tokens', 'cache_creation_input_tokens', 'cache_read_input_tokens'].reduce(
    (all, key) => all + (Number(counts[key]) || 0),
    0,
  );
  return total > 0 ? total : undefined;
}

const readsIn = (content: unknown): string[] =>
  recordsIn(content).flatMap(({ name, input }) =>
    name === 'Read' && isRecord(input) && typeof input['file_path'] === 'string' ? [input['file_path']] : [],
  );
