import { context } from '@actions/github';
import { Client, started } from '../sources/github/client.js';
import { type OwnComment, type OwnSuggestion, readOwnComments, readOwnSuggestions } from '../sources/github/conversation.js';
import { GitHubSource } from '../sources/github/github-source.js';
import type { Target } from '../sources/github/pull.js';
import { targetOfEvent } from './event.js';
import { type Inputs, readInputs } from './inputs.js';

export interface Job {
  inputs: Inputs;
  target: Target;
  client: Client;
  source: GitHubSource;
  /** The address of the head's files on the web. */
  filesUrl: string;
  /** What is there already. Absent for what is not to be written. */
  comments?: Promise<OwnComment[]>;
  suggestions?: Promise<OwnSuggestion[]>;
}

/** Sends every request that can be made before anything is known. */
export function startJob(): Job {
  const target = targetOfEvent();
  const inputs = readInputs();
  const { owner, repo } = context.repo;
  const client = new Client(inputs.token, { owner, repo });
  const number = target.isQueued ? undefined : target.number;
  return {
    inputs,
    target,
    client,
    source: new GitHubSource(client, target, inputs.configPath),
    filesUrl: `${context.serverUrl}/${owner}/${repo}/blob/${target.head}`,
    comments: number !== undefined && inputs.comment ? started(readOwnComments(client, number)) : undefined,
    suggestions: number !== undefined && inputs.review ? started(readOwnSuggestions(client, number)) : undefined,
  };
}
