// The event that starts a workflow, as it would be if it fired now.
import { pullJson, repositoryJson, userJson } from './shapes.js';

export function eventOf(site, name) {
  const { pull, code } = site;
  const { main, head } = code.shas;
  const common = { repository: repositoryJson(site), sender: userJson('ada') };
  const baseRef = `refs/heads/${pull.baseRef}`;

  if (name === 'merge_group') {
    const ref = `refs/heads/gh-readonly-queue/${pull.baseRef}/pr-${pull.number}-${main}`;
    const sha = code.queueCommit(main, head);
    const group = { head_sha: sha, head_ref: ref, base_sha: main, base_ref: baseRef, head_commit: { id: sha } };
    return { ref, sha, payload: { action: 'checks_requested', merge_group: group, ...common } };
  }
  if (name !== 'pull_request' && name !== 'pull_request_target') return { ref: baseRef, sha: main, payload: common };

  const payload = { action: 'synchronize', number: pull.number, pull_request: pullJson(site), ...common };
  if (name === 'pull_request_target') return { ref: baseRef, sha: main, payload };
  // GITHUB_SHA is a test merge here. One that does not exist shows up any code that takes it for the head.
  return { ref: `refs/pull/${pull.number}/merge`, sha: 'f'.repeat(40), payload };
}
