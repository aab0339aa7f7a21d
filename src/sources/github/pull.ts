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
  isQueued: boolean;
  /** As the event has it, if it does. */
  changedFiles?: number;
}

/** What is true now. An event may be old: a re-run replays it. */
export interface Live {
  policy: string;
  config: Content;
  labels: string[];
  branch: string;
  changedFiles?: number;
  /** The pull request has moved on since the event. */
  isStale: boolean;
}

const QUERY = `query Live($owner: String!, $repo: String!, $base: String!, $config: String!, $number: Int!, $hasPull: Boolean!) {
  repository(owner: $owner, name: $repo) {
    ref(qualifiedName: $base) { target { oid } }
    config: object(expression: $config) { ${BLOB_FIELDS} }
    pullRequest(number: $number) @include(if: $hasPull) {
      headRefOid headRefName baseRefName changedFiles
      labels(first: 100) { nodes { name } }
    }
  }
}`;

interface Answer {
  repository?: {
    ref?: { target?: { oid?: string } | null } | null;
    config?: Blob | null;
    pullRequest?: {
      headRefOid?: string;
      headRefName: string;
      baseRefName: string;
      changedFiles: number;
      labels?: { nodes?: ({ name: string } | null)[] | null } | null;
    } | null;
  } | null;
}

export function readLive(client: Client, target: Target, configPath: string): Promise<Live> {
  const base = `refs/heads/${target.baseBranch}`;
  const hasPull = target.number !== undefined;
  return client.ask('read the pull request and the configuration on its base branch', async (octokit, call) => {
    const variables = { ...call, base, config: `${base}:${configPath}`, number: target.number ?? 0, hasPull };
    const { ref, config, pullRequest: pull } = (await octokit.graphql<Answer | undefined>(QUERY, variables))?.repository ?? {};
    const policy = ref?.target?.oid;
    const content = config === undefined ? undefined : contentOfBlob(config);
    if (policy === undefined || content === undefined || (hasPull && !(pull?.headRefOid && pull.labels?.nodes))) return undefined;
    return {
      policy,
      config: content,
      labels: pull?.labels?.nodes?.flatMap((label) => label?.name ?? []) ?? [],
      branch: pull?.headRefName ?? '',
      changedFiles: pull?.changedFiles,
      isStale: !target.isQueued && (pull?.headRefOid !== target.head || pull.baseRefName !== target.baseBranch),
    };
  });
}
