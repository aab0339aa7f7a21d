// What a failed request means, from GitHub's documented answers.
import { valueUnder } from '../../base/collections.js';
import { messageOf, UserError } from '../../base/errors.js';
import { quote } from '../../base/text.js';

const UNSTATED_WAIT_SECONDS = 60;
const PERMISSIONS = 'Give the job `permissions: { contents: read, pull-requests: write }`.';

const ADVICE = {
  passing: 'Run the job again.',
  timeout: 'Run the job again.',
  'rate-limit': "The token's rate limit is spent; run the job again later.",
  unauthorized: 'GitHub does not accept the token; check the `token` input.',
  refused: PERMISSIONS,
  missing: `It is gone, or the token may not see it. ${PERMISSIONS}`,
  rejected: 'Run the job again, and report it if it stays.',
};

export interface Failure {
  kind: keyof typeof ADVICE;
  detail: string;
  /** How long GitHub asks to be left alone. */
  waitSeconds?: number;
}

export const INCOMPLETE: Failure = { kind: 'passing', detail: 'the answer was incomplete' };

export class RequestError extends UserError {
  constructor(
    what: string,
    readonly failure: Failure,
  ) {
    super(`Could not ${what}: ${failure.detail}. ${ADVICE[failure.kind]}`);
  }
}

export const failedAs = (error: unknown, kind: Failure['kind']): error is RequestError =>
  error instanceof RequestError && error.failure.kind === kind;

/** A REST error or a GraphQL one. The latter comes under status 200, and Octokit gives it types but no status. */
interface Complaint {
  status?: number;
  types: unknown[];
  message: string;
  /** NaN for a header that is absent. */
  header: (name: string) => number;
}

export function failureOf(error: unknown): Failure {
  // Octokit wraps its own failures, so these come from an answer that lacks a part or breaks off.
  if (error instanceof TypeError || error instanceof SyntaxError) return INCOMPLETE;
  const complaint = complaintOf(error);
  const { status, message, header } = complaint;
  const detail = quote(status === undefined ? message : `${status} ${message}`, 200);
  if (isRateLimit(complaint)) return { kind: 'rate-limit', detail, waitSeconds: secondsUntilAllowed(complaint) };
  return { kind: kindOf(complaint), detail, waitSeconds: header('retry-after') || 0 };
}

function complaintOf(error: unknown): Complaint {
  const headers = valueUnder(error, 'headers') ?? valueUnder(error, 'response', 'headers');
  const header = (name: string): number => Number(valueUnder(headers, name) ?? NaN);
  const errors = valueUnder(error, 'errors');
  if (Array.isArray(errors)) {
    return { types: errors.map((each) => valueUnder(each, 'type')), message: String(valueUnder(errors[0], 'message')), header };
  }
  // The error's own status is 500 also when nothing answered.
  const status = valueUnder(error, 'response', 'status');
  return { status: typeof status === 'number' ? status : undefined, types: [], message: messageOf(rootCause(error)), header };
}

/** `fetch` reports a proxy's refusal as "Request was cancelled", with the reason two causes down. */
const rootCause = (error: unknown): unknown => (error instanceof Error && error.cause ? rootCause(error.cause) : error);

function isRateLimit({ status, types, message, header }: Complaint): boolean {
  if (status === 429 || types.includes('RATE_LIMITED')) return true;
  if (status !== 403 && types.length === 0) return false;
  return header('x-ratelimit-remaining') === 0 || header('retry-after') >= 0 || /rate limit/i.test(message);
}

function secondsUntilAllowed({ header }: Complaint): number {
  if (header('retry-after') >= 0) return header('retry-after');
  const reset = header('x-ratelimit-remaining') === 0 ? header('x-ratelimit-reset') : NaN;
  return Number.isNaN(reset) ? UNSTATED_WAIT_SECONDS : Math.max(1, reset - Date.now() / 1000);
}

function kindOf({ status, types }: Complaint): Failure['kind'] {
  if (status === 401) return 'unauthorized';
  // REST answers 404 for what a token may not see.
  if (status === 403 || status === 404 || types.includes('FORBIDDEN') || types.includes('INSUFFICIENT_SCOPES')) return 'refused';
  if (types.length > 0 && types.every((type) => type === 'NOT_FOUND')) return 'missing';
  return status === undefined || status === 408 || status >= 500 ? 'passing' : 'rejected';
}
