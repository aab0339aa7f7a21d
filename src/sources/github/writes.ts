// Every request that changes something on the pull request.
import { batchOf } from './batch.js';
import type { Client } from './client.js';
import { type OwnSuggestion, readOwnComments, readOwnSuggestions } from './conversation.js';
import { failedAs } from './failures.js';

const UPDATE = `mutation Update($id: ID!, $body: String!) {
  updateIssueComment(input: { id: $id, body: $body }) { clientMutationId }
}`;

export interface Review {
  commit: string;
  body: string;
  comments: { path: string; line: number; endLine: number; body: string }[];
}

export async function postComment(client: Client, number: number, body: string): Promise<void> {
  await client.create(
    'post the comment',
    async (octokit, call) => (await octokit.rest.issues.createComment({ ...call, issue_number: number, body })).data.id,
    async () => (await readOwnComments(client, number)).length > 0,
  );
}

export async function updateComment(client: Client, id: string, body: string): Promise<void> {
  await client.ask('update the comment', async (octokit, { request }) => {
    const answer = await octokit.graphql<{ updateIssueComment: object | null }>(UPDATE, { id, body, request });
    return answer.updateIssueComment ?? undefined;
  });
}

/** `earlier` are the suggestions that were there before it. */
export async function postReview(client: Client, number: number, review: Review, earlier: OwnSuggestion[]): Promise<void> {
  const comments = review.comments.map(({ path, line, endLine, body }) => ({
    path,
    body,
    line: endLine,
    side: 'RIGHT',
    ...(line < endLine && { start_line: line, start_side: 'RIGHT' }),
  }));
  // With no event, a review stays a draft that nobody sees.
  const fields = { pull_number: number, commit_id: review.commit, event: 'COMMENT' as const, body: review.body, comments };
  const known = new Set(earlier.map(({ id }) => id));
  await client.create(
    'post the review',
    async (octokit, call) => (await octokit.rest.pulls.createReview({ ...call, ...fields })).data.id,
    async () => (await readOwnSuggestions(client, number)).some(({ id }) => !known.has(id)),
  );
}

export const deleteComments = (client: Client, comments: { id: string }[]): Promise<void> =>
  deleteAll(client, 'deleteIssueComment', comments);

export const deleteSuggestions = (client: Client, suggestions: { id: string }[]): Promise<void> =>
  deleteAll(client, 'deletePullRequestReviewComment', suggestions);

async function deleteAll(client: Client, mutation: string, items: { id: string }[]): Promise<void> {
  if (items.length === 0) return;
  const ids = items.map(({ id }) => id);
  const batch = batchOf(ids, 'ID!', (id) => `${mutation}(input: { id: ${id} }) { clientMutationId }`);
  const query = `mutation Delete(${batch.parameters}) { ${batch.fields} }`;
  try {
    await client.ask('remove stale comments', async (octokit, { request }) => {
      const answer = await octokit.graphql<Record<string, object | null>>(query, { ...batch.variables, request });
      return batch.answersIn(answer).every(Boolean) || undefined;
    });
  } catch (error) {
    // Someone else was first, or an attempt whose answer was lost.
    if (!failedAs(error, 'missing')) throw error;
  }
}
