// The JSON objects that REST answers and event payloads share.

const ACTIONS_BOT_ID = 41_898_282;

export const isBot = (login) => login.endsWith('[bot]');

export const userJson = (login) =>
  login && { login, id: login === 'github-actions[bot]' ? ACTIONS_BOT_ID : 1000, type: isBot(login) ? 'Bot' : 'User' };

export function repositoryJson({ owner, repo, serverUrl, pull }) {
  const fullName = `${owner}/${repo}`;
  return {
    name: repo,
    full_name: fullName,
    owner: userJson(owner),
    html_url: `${serverUrl}/${fullName}`,
    default_branch: pull.baseRef,
  };
}

export function pullJson(site) {
  const { pull, code } = site;
  const repo = repositoryJson(site);
  return {
    number: pull.number,
    state: 'open',
    title: pull.title,
    body: pull.body,
    user: userJson('ada'),
    html_url: `${repo.html_url}/pull/${pull.number}`,
    labels: pull.labels.map((name) => ({ name })),
    head: { ref: pull.headRef, sha: code.shas.head, repo },
    base: { ref: pull.baseRef, sha: code.shas.main, repo },
    commits: code.commitsBetween(code.shas.main, code.shas.head).length,
    changed_files: code.pullFiles().length,
  };
}

export function commitJson({ code }, sha) {
  const { tree, parents, author, message } = code.commit(sha);
  return {
    sha,
    commit: { message, author, committer: author, tree: { sha: tree } },
    parents: parents.map((parent) => ({ sha: parent })),
  };
}

export const commentJson = (site, { id, nodeId, body, author }) => ({
  id,
  node_id: nodeId,
  body,
  user: userJson(author),
  html_url: `${repositoryJson(site).html_url}/pull/${site.pull.number}#issuecomment-${id}`,
});
