import { subscribe } from 'node:diagnostics_channel';
import { setMaxListeners } from 'node:events';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { getOctokit } from '@actions/github';
import pLimit from 'p-limit';
import pRetry from 'p-retry';
import { explained, UserError } from '../../base/errors.js';
import { type Failure, failureOf, INCOMPLETE, RequestError } from './failures.js';

// GitHub ends its own work on a request after 10 seconds.
const TIMEOUT_SECONDS = 12;
const TIMED_OUT: Failure = { kind: 'timeout', detail: `no answer in ${TIMEOUT_SECONDS} seconds` };
// GitHub allows 100 at once, over everything that shares the token.
const CONCURRENCY = 50;
const LONGEST_SEND_MILLISECONDS = 150;

const RETRIES = 3;
const FIRST_PAUSE_MILLISECONDS = 250;
const MOST_TIMEOUTS = 2;
const MOST_WAIT_SECONDS = 60;
const WORTH_RETRYING = new Set<Failure['kind']>(['passing', 'timeout', 'rate-limit']);

type Octokit = ReturnType<typeof getOctokit>;

/** To be spread into the parameters of a REST call, or the variables of a query. */
interface Call {
  owner: string;
  repo: string;
  request: { signal: AbortSignal; parseSuccessResponseBody?: false };
}

/** Gives undefined for an answer that lacks something: Octokit passes any body under status 200 for a success. */
type Send<T> = (octokit: Octokit, call: Call) => Promise<T | undefined>;

/** One repository on GitHub. `what` completes "Could not …" in the message of a request that fails for good. */
export class Client {
  private readonly octokit: Octokit;
  private readonly limit = pLimit(CONCURRENCY);
  private readonly cancel = new AbortController();

  constructor(
    token: string,
    private readonly repository: { owner: string; repo: string },
  ) {
    this.octokit = getOctokit(token, { userAgent: 'context-gate' });
    setMaxListeners(Infinity, this.cancel.signal);
  }

  /** For a request that does no harm if it is made twice. */
  ask<T>(what: string, send: Send<T>): Promise<T> {
    return withRetries(() => this.attempt(what, send), this.cancel.signal);
  }

  /** A write whose answer is lost may have been made, so it is sent again only after a look shows that it was not. */
  async create(what: string, send: Send<unknown>, hasLanded: () => Promise<boolean>): Promise<void> {
    const giveUp = (error: unknown): never => {
      throw new UserError(`It is not known whether the attempt to ${what} worked. ${explained(error)}`);
    };
    await withRetries(async (number) => {
      if (number > 1 && (await hasLanded().catch(giveUp))) return;
      await this.attempt(what, send);
    }, this.cancel.signal);
  }

  /** Drops what is still under way, so that the job can end. */
  cancelAll(): void {
    this.cancel.abort();
  }

  private attempt<T>(what: string, send: Send<T>): Promise<T> {
    return this.limit(async () => {
      this.cancel.signal.throwIfAborted();
      const timeout = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
      const call = { ...this.repository, request: { signal: AbortSignal.any([this.cancel.signal, timeout]) } };
      const answer = await send(this.octokit, call).catch((error: unknown) => {
        throw new RequestError(what, timeout.aborted ? TIMED_OUT : failureOf(error));
      });
      if (answer === undefined) throw new RequestError(what, INCOMPLETE);
      return answer;
    });
  }
}

/** Tries again after a failure that may pass, waiting as long as GitHub asks, within bounds. Attempts count from 1. */
function withRetries<T>(attempt: (number: number) => Promise<T>, signal: AbortSignal): Promise<T> {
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

/**
 * Resolves once the requests just made have left, so that work which blocks the process overlaps with their round trip.
 * It listens to the diagnostics of undici, the toolkit's transport, and gives up soon if there are none.
 */
export async function requestsSent(): Promise<void> {
  let unsent = 0;
  const sent = new Promise((resolve) => {
    subscribe('undici:request:create', () => unsent++);
    subscribe('undici:request:bodySent', () => {
      if (--unsent === 0) setImmediate(resolve);
    });
  });
  await Promise.race([sent, sleep(LONGEST_SEND_MILLISECONDS, undefined, { ref: false })]);
}

/** The same call, whose answer has a stream of bytes for its `data`. */
export const streamed = (call: Call): Call => ({ ...call, request: { ...call.request, parseSuccessResponseBody: false } });

/** For a long answer to a `streamed` call. Octokit's own parser looks for big integers, at several times the cost. */
export async function parsedPlainly<Answer extends { data: unknown }>(request: Promise<Answer>): Promise<Answer> {
  const answer = await request;
  return { ...answer, data: await json(answer.data as AsyncIterable<Uint8Array>) };
}

/** For a request that is started early: its failure is met where it is awaited, if it ever is. */
export function started<T>(request: Promise<T>): Promise<T> {
  request.catch(() => undefined);
  return request;
}
