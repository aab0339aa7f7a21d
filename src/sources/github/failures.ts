// What a failed request means, from GitHub's documented answers.
import { isRecord } from '../../base/collections.js';
import { messageOf } from '../../base/errors.js';
import { quote } from '../../base/text.js';

const UNSTATED_WAIT_SECONDS = 60;

export interface Failure {
  kind: 'passing' | 'rate-limit' | 'unauthorized' | 'refused' | 'rejected';
  /** How long GitHub asks to be left alone. */
  waitSeconds: number;
  detail: string;
}

const field = (value: unknown, name: string): unknown => (isRecord(value) ? value[name] : undefined);

export function failureOf(error: unknown): Failure {
  const status = field(error, 'status');
  const errors = field(error, 'errors');
  // GraphQL reports errors under status 200; Octokit then gives the headers on the error itself, and no status.
  const headers = field(error, 'headers') ?? field(field(error, 'response'), 'headers');
  const types = Array.isArray(errors) ? errors.map((each) => field(each, 'type')) : [];
  const header = (name: string): number => Number(field(headers, name) ?? NaN);
  const message = Array.isArray(errors) ? String(field(errors[0], 'message')) : messageOf(error);
  const answered = field(error, 'response') !== undefined && typeof status === 'number';
  const failure = (kind: Failure['kind'], waitSeconds = 0): Failure => ({
    kind,
    waitSeconds,
    detail: quote(answered ? `${status} ${message}` : message, 200),
  });

  const isSpent = header('x-ratelimit-remaining') === 0;
  const mayBeLimit = status === 403 || types.length > 0;
  if (
    status === 429 ||
    types.includes('RATE_LIMITED') ||
    (mayBeLimit && (isSpent || header('retry-after') >= 0 || /rate limit/i.test(message)))
  ) {
    const waits = [header('retry-after'), isSpent ? Math.max(1, header('x-ratelimit-reset') - Date.now() / 1000) : NaN];
    return failure('rate-limit', waits.find((seconds) => seconds >= 0) ?? UNSTATED_WAIT_SECONDS);
  }
  if (status === 401) return failure('unauthorized');
  if (status === 403 || status === 404 || types.includes('FORBIDDEN') || types.includes('NOT_FOUND')) return failure('refused');
  if (typeof status === 'number' && status < 500 && status !== 408) return failure('rejected');
  return failure('passing', header('retry-after') || 0);
}
