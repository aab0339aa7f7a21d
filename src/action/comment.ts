import { isClean, renderComment } from '../render/markdown/comment.js';
import type { View } from '../render/markdown/findings.js';
import { COMMENT_MARKER } from '../sources/github/conversation.js';
import { deleteComments, postComment, updateComment } from '../sources/github/writes.js';
import type { Job } from './job.js';

/** Keeps one comment up to date. A change that was always clean gets none. */
export async function publishComment({ client, comments }: Job, number: number, view: View): Promise<void> {
  if (!comments) return;
  const [own, ...copies] = await comments;
  if (!own && isClean(view.report)) return;

  const body = `${COMMENT_MARKER}\n${renderComment(view)}`;
  if (!own) await postComment(client, number, body);
  else if (own.body !== body) await updateComment(client, own.id, body);
  // Two runs that overlap can each make one.
  await deleteComments(client, copies);
}
