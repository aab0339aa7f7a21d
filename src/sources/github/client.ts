import { setTimeout as sleep } from 'node:timers/promises';
import { context, getOctokit } from '@actions/github';
import pLimit from 'p-limit';
import pRetry from 'p-retry';
import { UserError } from '../../base/errors.js';
import { type Failure, failureOf } from './failures.js';
import { Transport } from './transport.js';

const RETRIES = 3;
// GitHub ends its own work on a request after 10 seconds.
const TIMEOUT_SECONDS = 12;
const MOST_TIMEOUTS = 2;
const MOST_WAIT_SECONDS = 60;
// GitHub allows 100 at once, over everything that shares the token.
const CONCURRENCY = 50;

const ADVICE: Record<Failure['kind'], string> = {
  passing: 'Run the job again.',
  'rate-limit': "The token's rate limit is spent; run the job again later.",
  unauthorized: 'GitHub does not accept the token; check the `token` input.',
  refused: 'Give the job `permissions: { contents: read, pull-requests: write }`.',
  rejected: 'Run the job again.',
};

export class RequestError extends UserError {
  constructor(
    what: string,
    readonly failure: Failure,
  ) {
    super(`Could not ${what}: ${failure.detail}. ${ADVICE[failure.kind]}`);
  }
}

export type Octokit = ReturnType<typeof getOctokit>;

/** To be spread into the parameters of a REST call, or the variables of a query. */
export interface Call {
  owner: string;
  repo: string;
  request: { signal: AbortSignal };
}

/** One repository on GitHub, with bounded retries. */
export class Client {
  private readonly octokit: Octokit;
  private readonly transport = new Transport(context.apiUrl);
  private readonly limit = pLimit(CONCURRENCY);
  private readonly open = new Set<AbortController>();

  constructor(
    token: string,
    private readonly repository: { owner: string; repo: string },
  ) {
    this.octokit = getOctokit(token, { userAgent: 'context-gate', request: { fetch: this.transport.fetch } });
  }

  /**
   * `send` gives undefined for an answer that lacks something, which is retried like any fault: Octokit passes
   * a body that was cut off for a success.
   */
  async ask<T>(what: string, send: (octokit: Octokit, call: Call, attempt: number) => Promise<T | undefined>): Promise<T> {
    const cancel = new AbortController();
    let [waited, timeouts] = [0, 0];
    const attempt = async (number: number): Promise<T> => {
      cancel.signal.throwIfAborted();
      const timeout = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
      const call = { ...this.repository, request: { signal: AbortSignal.any([cancel.signal, timeout]) } };
      const answer = await send(this.octokit, call, number).catch((error: unknown) => {
        if (error instanceof RequestError || !timeout.aborted)
          throw error instanceof RequestError ? error : new RequestError(what, failureOf(error));
        return undefined;
      });
      if (answer !== undefined) return answer;
      if (timeout.aborted) timeouts++;
      const detail = timeout.aborted ? `no answer in ${TIMEOUT_SECONDS} seconds` : 'the answer was incomplete';
      throw new RequestError(what, { kind: 'passing', waitSeconds: 0, detail });
    };
    const shouldRetry = async ({ error }: { error: Error }): Promise<boolean> => {
      if (!(error instanceof RequestError)) return false;
      const { kind, waitSeconds } = error.failure;
      waited += waitSeconds;
      if ((kind !== 'passing' && kind !== 'rate-limit') || waited > MOST_WAIT_SECONDS || timeouts >= MOST_TIMEOUTS) return false;
      return sleep(waitSeconds * 1000, true, { signal: cancel.signal });
    };

    this.open.add(cancel);
    try {
      return await pRetry((number) => this.limit(attempt, number), {
        retries: RETRIES,
        minTimeout: 250,
        signal: cancel.signal,
        shouldRetry,
      });
    } finally {
      this.open.delete(cancel);
    }
  }

  sent(): Promise<void> {
    return this.transport.sent();
  }

  /** Drops what is still under way, so that the job can end. */
  cancelAll(): void {
    for (const cancel of this.open) cancel.abort();
  }
}

/** For a request that is started early: its failure is met where it is awaited, if it ever is. */
export function started<T>(request: Promise<T>): Promise<T> {
  request.catch(() => undefined);
  return request;
}
