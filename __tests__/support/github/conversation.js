// What is written on the pull request, and GitHub's rules for writing it. REST and GraphQL both come here.
import { liesInOneHunk } from './diff.js';
import { forbidden, notFound, unprocessable } from './refusal.js';

// Real ids no longer fit GraphQL's 32-bit Int, which is why `fullDatabaseId` exists.
const FIRST_ID = 3_000_000_000;

export function openConversation({ code, settings, caps }) {
  const comments = [];
  const reviews = [];
  const threads = [];
  let nextId = FIRST_ID;

  function newComment(kind, { body, author = settings.viewer }) {
    const id = nextId++;
    return { id, nodeId: `${kind}_${id}`, body, author, edits: 0 };
  }

  function checkWrite(...bodies) {
    if (settings.readOnly) throw forbidden();
    for (const body of bodies) {
      if (typeof body !== 'string' || body.trim() === '') throw unprocessable('Body cannot be blank');
      if ([...body].length > caps.commentCharacters) {
        throw unprocessable(`Body is too long (maximum is ${caps.commentCharacters} characters)`);
      }
    }
  }

  function find(list, id) {
    const comment = list.find((candidate) => candidate.id === id || candidate.nodeId === id);
    if (comment) return comment;
    throw typeof id === 'string' ? notFound(`Could not resolve to a node with the global id of '${id}'`) : notFound();
  }

  const remove = (list, item) => list.splice(list.indexOf(item), 1);

  function addComment(comment) {
    comments.push(newComment('IC', comment));
    return comments.at(-1);
  }

  function addThread({
    path,
    line,
    startLine = null,
    commit = code.shas.head,
    isOutdated = false,
    isResolved = false,
    ...first
  }) {
    threads.push({ id: nextId++, path, line, startLine, commit, isOutdated, isResolved, comments: [newComment('PRRC', first)] });
    return threads.at(-1);
  }

  return {
    comments,
    reviews,
    threads,
    addComment,
    addThread,
    reply: (thread, { body, author = 'reviewer' }) => void thread.comments.push(newComment('PRRC', { body, author })),

    postComment(body) {
      checkWrite(body);
      return addComment({ body });
    },
    updateComment(id, body) {
      checkWrite(body);
      const comment = find(comments, id);
      return Object.assign(comment, { body, edits: comment.edits + 1 });
    },
    deleteComment(id) {
      checkWrite();
      remove(comments, find(comments, id));
    },
    postReview({ commit_id: commit = code.shas.head, body = '', event, comments: inline = [] }) {
      checkWrite(...inline.map((comment) => comment.body), ...(body || inline.length === 0 ? [body] : []));
      if (code.get(commit)?.type !== 'commit') throw unprocessable('The commit is not part of the pull request');
      const patches = new Map(code.pullFiles(commit).map((file) => [file.filename, file.patch]));
      for (const { path, side, line, start_line: first } of inline) {
        // GitHub does not say which comment was at fault, and keeps none of them.
        if (!liesInOneHunk(patches.get(path), side, first ?? line, line)) throw unprocessable('Line could not be resolved');
        if (first === line) throw unprocessable('Start line must precede the end line');
      }
      reviews.push({ id: nextId++, author: settings.viewer, commit, body, event, comments: inline });
      // With no event, a review is a draft that nobody else sees.
      if (event)
        inline.forEach(({ path, line, start_line: startLine, body }) => addThread({ path, line, startLine, commit, body }));
      return reviews.at(-1);
    },
    deleteReviewComment(id) {
      checkWrite();
      const comment = find(
        threads.flatMap((thread) => thread.comments),
        id,
      );
      const thread = threads.find((candidate) => candidate.comments.includes(comment));
      remove(thread.comments, comment);
      if (thread.comments.length === 0) remove(threads, thread);
    },

    /** Simpler than GitHub, which follows lines that merely moved. */
    outdateChangedThreads() {
      for (const thread of threads) {
        const linesAt = (commit) => code.linesAt(commit, thread.path, thread.startLine ?? thread.line, thread.line);
        thread.isOutdated ||= linesAt(thread.commit) !== linesAt(code.shas.head);
      }
    },
  };
}
