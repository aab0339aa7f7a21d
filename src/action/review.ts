import { createHash } from 'node:crypto';
import { type Suggestion, suggestionsFor } from '../fixes/suggestions.js';
import type { Span } from '../markdown/blocks.js';
import { MAX_BODY_LENGTH, renderReviewBody, renderSuggestion } from '../render/markdown/comment.js';
import type { View } from '../render/markdown/findings.js';
import { readOwnSuggestions, suggestionMarker } from '../sources/github/conversation.js';
import { createOnce, deleteAll } from '../sources/github/writes.js';
import type { Job } from './job.js';

const MOST_SUGGESTIONS = 30;

/** From what it does and not where, so that lines added above it do not make it a new one. */
const fingerprintOf = ({ path, original, replacement, stories, tasks }: Suggestion): string =>
  createHash('sha256')
    .update(JSON.stringify([path, original, replacement, stories, tasks]))
    .digest('hex')
    .slice(0, 20);

/** One comment on a line outside the diff, or across two hunks, makes GitHub refuse the whole review. */
function withinOneHunk(patch = ''): (span: Span) => boolean {
  const hunks = [...patch.matchAll(/(?:^|\n)@@ -[\d,]+ \+(\d+)(?:,(\d+))? @@/g)].map(([, start, length = 1]) => ({
    first: Number(start),
    end: Number(start) + Number(length),
  }));
  return ({ line, endLine }) => hunks.some(({ first, end }) => first <= line && endLine < end);
}

/** Posts as one review the suggestions that are not there yet, and removes those that no longer apply. */
export async function publishReview({ client, source, suggestions, target }: Job, { report, fixes }: View): Promise<void> {
  if (!suggestions || report.unread !== undefined) return;
  const [posted, { patches }] = await Promise.all([suggestions, source.changes]);
  const number = target.number ?? 0;
  const wanted = fixes
    // Git does not end a line at a lone carriage return, so its line numbers would not be ours.
    .filter(({ plan }) => !/\r(?!\n)/.test(plan.text))
    .flatMap((fix) => suggestionsFor(fix, withinOneHunk(patches.get(fix.plan.path))))
    .map((suggestion) => ({ ...suggestion, fingerprint: fingerprintOf(suggestion), text: renderSuggestion(suggestion) }))
    .filter(({ text }) => text.length <= MAX_BODY_LENGTH)
    .slice(0, MOST_SUGGESTIONS);

  const current = new Set(wanted.map(({ fingerprint }) => fingerprint));
  const standing = posted.filter(
    ({ fingerprint, isOutdated, isAnswered }) => current.has(fingerprint) && (!isOutdated || isAnswered),
  );
  const fresh = wanted.filter(({ fingerprint }) => !standing.some((each) => each.fingerprint === fingerprint));

  if (fresh.length > 0) {
    const comments = fresh.map(({ path, line, endLine, fingerprint, text }) => ({
      path,
      body: `${suggestionMarker(fingerprint)}\n${text}`,
      line: endLine,
      side: 'RIGHT',
      ...(line < endLine && { start_line: line, start_side: 'RIGHT' }),
    }));
    const known = new Set(posted.map(({ id }) => id));
    const hasLanded = async (): Promise<boolean> => (await readOwnSuggestions(client, number)).some(({ id }) => !known.has(id));
    await createOnce(client, 'post the review', hasLanded, (octokit, call) =>
      octokit.rest.pulls.createReview({
        ...call,
        pull_number: number,
        commit_id: target.head,
        event: 'COMMENT',
        body: renderReviewBody(fresh.length),
        comments,
      }),
    );
  }
  await deleteAll(
    client,
    'deletePullRequestReviewComment',
    posted.filter((each) => !standing.includes(each) && !each.hasReplies),
  );
}
