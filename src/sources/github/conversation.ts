// What this Action wrote on the pull request in earlier runs.
import type { Client } from './client.js';

/** Every workflow shares one bot, and a person may quote us, so a comment is ours by author and by a marker at its very start. */
export const COMMENT_MARKER = '<!-- context-gate -->';
export const suggestionMarker = (fingerprint: string): string => `<!-- context-gate suggestion ${fingerprint} -->`;
const SUGGESTION_MARKER = /^<!-- context-gate suggestion (\w+) -->/;

export interface OwnComment {
  id: string;
  body: string;
}

export interface OwnSuggestion {
  id: string;
  fingerprint: string;
  isOutdated: boolean;
  isResolved: boolean;
  hasReplies: boolean;
}

interface Authored extends OwnComment {
  viewerDidAuthor: boolean;
  author: { login: string; __typename: string } | null;
}

interface Thread {
  isOutdated: boolean;
  isResolved: boolean;
  comments: { totalCount: number; nodes: (Authored | null)[] };
}

interface Page<T> {
  nodes: (T | null)[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

interface Answer<T> {
  viewer: { login: string };
  repository: { pullRequest: { page: Page<T> } };
}

const AUTHORED = 'id body viewerDidAuthor author { login __typename }';
const THREAD = `isOutdated isResolved comments(first: 1) { totalCount nodes { ${AUTHORED} } }`;

export async function readOwnComments(client: Client, number: number): Promise<OwnComment[]> {
  const { nodes, viewer } = await readAll<Authored>(client, number, 'comments', AUTHORED);
  return nodes.filter((comment) => isBy(viewer, comment) && comment.body.startsWith(COMMENT_MARKER));
}

export async function readOwnSuggestions(client: Client, number: number): Promise<OwnSuggestion[]> {
  const { nodes, viewer } = await readAll<Thread>(client, number, 'reviewThreads', THREAD);
  return nodes.flatMap(({ isOutdated, isResolved, comments }) => {
    const [first] = comments.nodes;
    if (!first || !isBy(viewer, first)) return [];
    const fingerprint = SUGGESTION_MARKER.exec(first.body)?.[1];
    return fingerprint ? [{ id: first.id, fingerprint, isOutdated, isResolved, hasReplies: comments.totalCount > 1 }] : [];
  });
}

function isBy(viewer: string, { viewerDidAuthor, author }: Authored): boolean {
  // A bot's login has "[bot]" as the viewer and not as an author, where a person could have the same name.
  const login = author?.__typename === 'Bot' ? `${author.login.replace(/\[bot\]$/, '')}[bot]` : author?.login;
  return viewerDidAuthor || login === viewer;
}

async function readAll<T>(
  client: Client,
  number: number,
  connection: string,
  fields: string,
): Promise<{ nodes: T[]; viewer: string }> {
  const query = `query Conversation($owner: String!, $repo: String!, $number: Int!, $after: String) {
    viewer { login }
    repository(owner: $owner, name: $repo) {
      pullRequest(number: $number) {
        page: ${connection}(first: 100, after: $after) { nodes { ${fields} } pageInfo { hasNextPage endCursor } }
      }
    }
  }`;
  const readPage = (after: string | null): Promise<{ viewer: string; nodes: T[]; next: string | null }> =>
    client.ask("read the pull request's comments", async (octokit, call) => {
      const { viewer, repository } = await octokit.graphql<Answer<T>>(query, { ...call, number, after });
      const { nodes, pageInfo } = repository.pullRequest.page;
      const next = pageInfo.hasNextPage ? pageInfo.endCursor : null;
      return { viewer: viewer.login, nodes: nodes.filter((node) => node !== null), next };
    });

  let page = await readPage(null);
  const { nodes, viewer } = page;
  while (page.next !== null) {
    page = await readPage(page.next);
    nodes.push(...page.nodes);
  }
  return { nodes, viewer };
}
