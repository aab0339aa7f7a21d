import type { Call, Client, Octokit } from './client.js';

/** A write whose answer is lost may have been made, so it is tried again only after a look shows that it was not. */
export async function createOnce(
  client: Client,
  what: string,
  hasLanded: () => Promise<boolean>,
  send: (octokit: Octokit, call: Call) => Promise<unknown>,
): Promise<void> {
  await client.ask(what, async (octokit, call, attempt) => (attempt > 1 && (await hasLanded())) || send(octokit, call));
}

export async function deleteAll(
  client: Client,
  mutation: 'deleteIssueComment' | 'deletePullRequestReviewComment',
  items: { id: string }[],
): Promise<void> {
  if (items.length === 0) return;
  const query = `mutation Delete(${items.map((_, index) => `$d${index}: ID!`).join(', ')}) {
    ${items.map((_, index) => `d${index}: ${mutation}(input: { id: $d${index} }) { clientMutationId }`).join(' ')}
  }`;
  const variables = Object.fromEntries(items.map(({ id }, index) => [`d${index}`, id]));
  await client.ask('remove stale comments', (octokit, { request }) =>
    octokit.graphql<object | undefined>(query, { ...variables, request }),
  );
}
