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
  /** Someone replied to it or resolved it. */
  isAnswered: boolean;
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

const AUTHORED = 'id body viewerDidAuthor author { login __typename }';

export async function readOwnComments(client: Client, number: number): Promise<OwnComment[]> {
  const { nodes, isOwn } = await readAll<Authored>(client, number, 'comments', AUTHORED);
  return nodes.filter((comment) => isOwn(comment) && comment.body.startsWith(COMMENT_MARKER));
}

export async function readOwnSuggestions(client: Client, number: number): Promise<OwnSuggestion[]> {
  const { nodes, isOwn } = await readAll<Thread>(
    client,
    number,
    'reviewThreads',
    `isOutdated isResolved comments(first: 1) { totalCount nodes { ${AUTHORED} } }`,
  );
  return nodes.flatMap(
    ({
      isOutdated,
      isResolved,
      comments: {
        totalCount,
        nodes: [first],
      },
    }) => {
      const fingerprint = first && isOwn(first) ? SUGGESTION_MARKER.exec(first.body)?.[1] : undefined;
      return first && fingerprint
        ? [{ id: first.id, fingerprint, isOutdated, hasReplies: totalCount > 1, isAnswered: isResolved || totalCount > 1 }]
        : [];
    },
  );
}

async function readAll<T>(
  client: Client,
  number: number,
  connection: string,
  fields: string,
): Promise<{ nodes: T[]; isOwn: (item: Authored) => boolean }> {
  const query = `query Conversation($owner: String!, $repo: String!, $number: Int!, $after: String) {
    viewer { login }
    repository(owner: $owner, name: $repo) {
      pullRequest(number: $number) { page: ${connection}(first: 100, after: $after) { nodes { ${fields} } pageInfo { hasNextPage endCursor } } }
    }
  }`;
  const nodes: T[] = [];
  let viewer = '';
  let after: string | null = null;
  do {
    const cursor: string | null = after;
    const page: Page<T> = await client.ask("read the pull request's comments", async (octokit, call) => {
      const answer = await octokit.graphql<{ viewer: { login: string }; repository: { pullRequest: { page: Page<T> } } }>(query, {
        ...call,
        number,
        after: cursor,
      });
      viewer = answer.viewer.login;
      return { ...answer.repository.pullRequest.page, nodes: [...answer.repository.pullRequest.page.nodes] };
    });
    nodes.push(...page.nodes.filter((node) => node !== null));
    after = page.pageInfo.hasNextPage ? page.pageInfo.endCursor : null;
  } while (after !== null);

  // A bot's login has "[bot]" as the viewer and not as an author, where a person could have the same name.
  const loginOf = ({ author }: Authored): string | undefined =>
    author?.__typename === 'Bot' ? `${author.login.replace(/\[bot\]$/, '')}[bot]` : author?.login;
  return { nodes, isOwn: (item) => item.viewerDidAuthor || loginOf(item) === viewer };
}
