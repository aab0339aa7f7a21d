import { isatty } from 'node:tty';
import picocolors from 'picocolors';
import { isRecord } from '../base/collections.js';
import type { Colors } from '../render/text.js';

const QUIET_MILLISECONDS = 700;
const REDRAW_MILLISECONDS = 100;

export const isTerminal = isatty(1);

export const colors: Colors = picocolors.createColors(isTerminal && !process.env['NO_COLOR'] && process.env['TERM'] !== 'dumb');

export function print(text: string): void {
  // A reader such as `head` may leave early.
  process.stdout.on('error', (error: unknown) => {
    if (!isRecord(error) || error['code'] !== 'EPIPE') throw error;
  });
  process.stdout.write(text);
}

export function tell(line: string): void {
  process.stderr.write(`${line}\n`);
}

/** Runs `work`, and shows how far it is if it takes long and someone is watching. */
export async function withProgress<T>(
  verb: string,
  work: (onProgress: (done: number, total: number) => void) => Promise<T>,
): Promise<T> {
  const start = performance.now();
  let next = start + QUIET_MILLISECONDS;
  try {
    return await work((done, total) => {
      if (performance.now() < next || !isatty(2)) return;
      next = performance.now() + REDRAW_MILLISECONDS;
      process.stderr.write(`\r\x1b[K${verb} ${done + 1} of ${total}`);
    });
  } finally {
    if (next > start + QUIET_MILLISECONDS) process.stderr.write('\r\x1b[K');
  }
}
