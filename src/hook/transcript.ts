// Claude Code's transcript is JSON lines in a format of its own, which may change: what is not understood is skipped.
import { isRecord, sum } from '../base/collections.js';
import { parsedRecord } from './event.js';
import { linesFromEnd } from './lines-from-end.js';

const FURTHEST_BYTES = 64 * 1024 * 1024;
const PROMPT_COUNTS = ['input_tokens', 'cache_creation_input_tokens', 'cache_read_input_tokens'];

export interface Usage {
  /** Undefined if the transcript does not say. */
  tokens?: number;
  /** The files that the end of the transcript shows being read since the last compaction. */
  filesRead: string[];
  /** Where in the file that compaction is, if it was in sight. */
  compactedAt?: number;
}

/** Reads from the end, so that the cost does not grow with the session: to the last count, and at least `lookBack` bytes. */
export function readUsage(file: string, { isSubagent, lookBack }: { isSubagent: boolean; lookBack: number }): Usage {
  const usage: Usage = { filesRead: [] };
  for (const { bytes, offset, depth } of linesFromEnd(file, FURTHEST_BYTES)) {
    const record = mayMatter(bytes, usage) ? parsedRecord(bytes.toString()) : undefined;
    if (record && (isSubagent || record['isSidechain'] !== true)) {
      const { type, subtype, message, compactMetadata } = record;
      if (type === 'system' && subtype === 'compact_boundary')
        return { ...usage, tokens: usage.tokens ?? tokensAfter(compactMetadata), compactedAt: offset };
      if (type === 'assistant' && isRecord(message)) {
        usage.tokens ??= promptTokens(message['usage']);
        usage.filesRead.push(...recordsIn(message['content']).flatMap(({ name, input }) => fileReadBy(name, input)));
      }
    }
    if (usage.tokens !== undefined && depth >= lookBack) break;
  }
  return usage;
}

/** The file that a tool call reads, if it reads one. */
export const fileReadBy = (tool: unknown, input: unknown): string[] =>
  tool === 'Read' && isRecord(input) && typeof input['file_path'] === 'string' ? [input['file_path']] : [];

/** Spares parsing the results of tools, which are most of a transcript. */
const mayMatter = (line: Buffer, { tokens }: Usage): boolean =>
  (tokens === undefined && line.includes('"usage"')) || line.includes('"Read"') || line.includes('"compact_boundary"');

const recordsIn = (value: unknown): Record<string, unknown>[] => (Array.isArray(value) ? value.filter(isRecord) : []);

const tokensAfter = (compaction: unknown): number | undefined =>
  isRecord(compaction) && typeof compaction['postTokens'] === 'number' ? compaction['postTokens'] : undefined;

/** The top-level counts add up a response's iterations, so the last of those is the truer. Zero is a synthetic record. */
function promptTokens(usage: unknown): number | undefined {
  if (!isRecord(usage)) return undefined;
  const counts = recordsIn(usage['iterations']).findLast(({ type }) => type === 'message') ?? usage;
  const total = sum(PROMPT_COUNTS, (key) => Number(counts[key]) || 0);
  return total > 0 ? total : undefined;
}
