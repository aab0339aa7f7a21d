import type { View } from '../render/markdown/findings.js';
import { isClean, renderComment } from '../render/markdown/comment.js';
import { COMMENT_MARKER, readOwnComments } from '../sources/github/conversation.js';
import { createOnce, deleteAll } from '../sources/github/writes.js';
import type { Job } from './job.js';

const UPDATE =
  'mutation Update($id: ID!, $body: String!) { updateIssueComment(input: { id: $id, body: $body }) { clientMutationId } }';

/** Keeps one comment up to date. A change that was always clean gets none. */
export async function publishComment({ client, comments, target: { number = 0 } }: Job, view: View): Promise<void> {
  if (!comments) return;
  const [own, ...copies] = await comments;
  if (!own && isClean(view.report)) return;
  const body = `${COMMENT_MARKER}\n${renderComment(view)}`;

  if (!own) {
    const hasLanded = async (): Promise<boolean> => (await readOwnComments(client, number)).length > 0;
    await createOnce(client, 'post the comment', hasLanded, (octokit, call) =>
      octokit.rest.issues.createComment({ ...call, issue_number: number, body }),
    );
  } else if (own.body !== body) {
    await client.ask('update the comment', (octokit, { request }) =>
      octokit.graphql<object | undefined>(UPDATE, { id: own.id, body, request }),
    );
  }
  // Two runs that overlap can each make one.
  await deleteAll(client, 'deleteIssueComment', copies);
}
