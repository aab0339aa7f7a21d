import { info } from '@actions/core';
import { explained } from '../base/errors.js';
import type { View } from '../render/markdown/findings.js';
import { failedAs } from '../sources/github/failures.js';
import { hasNewBase, hasNewHead } from '../sources/github/pull.js';
import { publishComment } from './comment.js';
import type { Job } from './job.js';
import { publishReview } from './review.js';

const READ_ONLY = "A fork's token is read-only; elsewhere give the job `pull-requests: write`.";

/** Writes to the pull request. A write that fails is a line in the log, and never changes the verdict. */
export async function publish(job: Job, view: View): Promise<void> {
  const pull = await job.source.pull;
  if (!pull) return;
  if (hasNewHead(job.target, pull) || hasNewBase(job.target, pull)) {
    info('The pull request has moved on since this run began, so nothing is written to it.');
    return;
  }

  for (const [name, write] of Object.entries({ comment: publishComment, review: publishReview })) {
    try {
      await write(job, pull.number, view);
    } catch (error) {
      if (failedAs(error, 'refused')) {
        info(`No ${name} was written: GitHub answered ${error.failure.detail}. ${READ_ONLY}`);
        return;
      }
      info(`The ${name} may be missing or out of date. ${explained(error)}`);
    }
  }
}
