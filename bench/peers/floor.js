// The least that any such check can cost: Node's start and three round trips, one after another, with nothing judged.
const { GITHUB_API_URL, GITHUB_GRAPHQL_URL, GITHUB_REPOSITORY, GITHUB_TOKEN } = process.env;
const repository = `${GITHUB_API_URL}/repos/${GITHUB_REPOSITORY}`;

async function request(url, body) {
  const headers = { authorization: `token ${GITHUB_TOKEN}` };
  const response = await fetch(url, body ? { method: 'POST', headers, body: JSON.stringify(body) } : { headers });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response.json();
}

const [, number] = /^refs\/pull\/(\d+)/.exec(process.env.GITHUB_REF);
await request(`${repository}/pulls/${number}/files?per_page=1`);
await request(GITHUB_GRAPHQL_URL, { query: '{ viewer { login } }' });
await request(`${repository}/issues/${number}/comments`, { body: 'Done' });
