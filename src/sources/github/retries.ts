import { setTimeout as sleep } from 'node:timers/promises';
import pRetry from 'p-retry';
import { type Failure, RequestError } from './failures.js';

const RETRIES = 3;
const FIRST_PAUSE_MILLISECONDS = 250;
const MOST_TIMEOUTS = 2;
const MOST_WAIT_SECONDS = 60;
const WORTH_RETRYING = new Set<Failure['kind']>(['passing', 'timeout', 'rate-limit']);

/** Tries again after a failure that may pass, waiting as long as GitHub asks, within bounds. Attempts count from 1. */
export function withRetries<T>(attempt: (number: number) => Promise<T>, signal: AbortSignal): Promise<T> {
  let waited = 0;
  let timeouts = 0;
  const shouldRetry = async ({ error }: { error: Error }): Promise<boolean> => {
    if (!(error instanceof RequestError)) return false;
    const { kind, waitSeconds = 0 } = error.failure;
    waited += waitSeconds;
    if (kind === 'timeout') timeouts++;
    if (!WORTH_RETRYING.has(kind) || waited > MOST_WAIT_SECONDS || timeouts >= MOST_TIMEOUTS) return false;
    return sleep(waitSeconds * 1000, true, { signal });
  };
  return pRetry(attempt, { retries: RETRIES, minTimeout: FIRST_PAUSE_MILLISECONDS, signal, shouldRetry });
}
