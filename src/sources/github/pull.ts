// What is true of the pull request now. An event may be old: a re-run replays it.
import { UserError } from '../../base/errors.js';
import { quote } from '../../base/text.js';
import type { Content } from '../../repository/source.js';
import { type Blob, BLOB_FIELDS, contentOfBlob } from './blobs.js';
import type { Client } from './client.js';

/** The change that an event is about. */
export interface Target {
  /** Absent in a merge queue whose branch name does not give it. */
  number?: number;
  head: string;
  base: string;
  baseBranch: string;
  /** The pull request's own, which a merge queue's event does not give. */
  branch?: string;
  isQueued: boolean;
  /** As the event has it, if it does. */
  changedFiles?: number;
}

export interface Pull {
  number: number;
  head: string;
  branch: string;
  baseBranch: string;
  changedFiles: number;
  labels: string[];
}

export interface Live {
  pull?: Pull;
  /** The commit to compare the head with. */
  base: string;
  /** The tip of the base branch. */
  policy: string;
  config: Content;
}

interface PullNode {
  number: number;
  headRefOid: string;
  headRefName: string;
  baseRefName: string;
  changedFiles: number;
  labels: { nodes: { name: string }[] };
}

interface Answer {
  repository: { ref: { target: { oid: string } } | null; config?: Blob | null; pullRequest: PullNode };
}

const PULL_FIELDS = 'number headRefOid headRefName baseRefName changedFiles labels(first: 100) { nodes { name } }';

const PULL_QUERY = `query Pull($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) { pullRequest(number: $number) { ${PULL_FIELDS} } }
}`;

const LIVE_QUERY = `query Live($owner: String!, $repo: String!, $base: String!, $config: String!, $number: Int!, $hasPull: Boolean!) {
  repository(owner: $owner, name: $repo) {
    ref(qualifiedName: $base) { target { oid } }
    config: object(expression: $config) { ${BLOB_FIELDS} }
    pullRequest(number: $number) @include(if: $hasPull) { ${PULL_FIELDS} }
  }
}`;

/** Whether the pull request has had a push since the event. A queue's head is never the pull request's. */
export const hasNewHead = (target: Target, pull: Pull): boolean => !target.isQueued && pull.head !== target.head;

export const hasNewBase = (target: Target, pull: Pull): boolean => !target.isQueued && pull.baseBranch !== target.baseBranch;

export async function readLive(client: Client, target: Target, configPath: string): Promise<Live> {
  let { baseBranch } = target;
  let live = await readWithBase(client, target, baseBranch, configPath);
  // The check stays on the head when the base is changed, so a verdict against the old base would count for the new one.
  if (live.pull && hasNewBase(target, live.pull)) {
    baseBranch = live.pull.baseBranch;
    live = await readWithBase(client, target, baseBranch, configPath);
  }
  const { pull, policy, config } = live;
  if (policy === undefined) {
    throw new UserError(`The base branch ${quote(baseBranch)} no longer exists. Give the pull request another base.`);
  }
  return { pull, policy, config, base: baseBranch === target.baseBranch ? target.base : policy };
}

export function readPull(client: Client, number: number): Promise<Pull> {
  return client.ask('read the pull request', async (octokit, call) => {
    const { repository } = await octokit.graphql<Answer>(PULL_QUERY, { ...call, number });
    return pullOf(repository.pullRequest);
  });
}

function readWithBase(
  client: Client,
  { number }: Target,
  baseBranch: string,
  configPath: string,
): Promise<{ pull?: Pull; policy?: string; config: Content }> {
  const base = `refs/heads/${baseBranch}`;
  const hasPull = number !== undefined;
  const variables = { base, config: `${base}:${configPath}`, number: number ?? 0, hasPull };
  return client.ask('read the pull request and the configuration on its base branch', async (octokit, call) => {
    const { repository } = await octokit.graphql<Answer>(LIVE_QUERY, { ...call, ...variables });
    const config = repository.config === undefined ? undefined : contentOfBlob(repository.config);
    return config && { config, policy: repository.ref?.target.oid, pull: hasPull ? pullOf(repository.pullRequest) : undefined };
  });
}

const pullOf = ({ number, headRefOid, headRefName, baseRefName, changedFiles, labels }: PullNode): Pull => ({
  number,
  head: headRefOid,
  branch: headRefName,
  baseBranch: baseRefName,
  changedFiles,
  labels: labels.nodes.map(({ name }) => name),
});
