import { context } from '@actions/github';
import { isRecord } from '../base/collections.js';
import { UserError } from '../base/errors.js';
import { quote } from '../base/text.js';
import type { Target } from '../sources/github/pull.js';

function text(value: unknown, ...keys: string[]): string {
  const found = keys.reduce((each, key) => (isRecord(each) ? each[key] : undefined), value);
  if (typeof found === 'string' && found !== '') return found;
  throw new UserError(`The ${context.eventName} event has no \`${keys.join('.')}\`. Run the job from a real pull request.`);
}

export function targetOfEvent(): Target {
  const { eventName, payload } = context;
  if (eventName === 'pull_request' || eventName === 'pull_request_target') {
    const changedFiles: unknown = payload.pull_request?.['changed_files'];
    return {
      head: text(payload, 'pull_request', 'head', 'sha'),
      base: text(payload, 'pull_request', 'base', 'sha'),
      baseBranch: text(payload, 'pull_request', 'base', 'ref'),
      number: payload.pull_request?.number,
      changedFiles: typeof changedFiles === 'number' ? changedFiles : undefined,
      isQueued: false,
    };
  }
  if (eventName === 'merge_group') {
    const number = /\/pr-(\d+)-[^/]*$/.exec(text(payload, 'merge_group', 'head_ref'))?.[1];
    return {
      head: text(payload, 'merge_group', 'head_sha'),
      base: text(payload, 'merge_group', 'base_sha'),
      baseBranch: text(payload, 'merge_group', 'base_ref').replace(/^refs\/heads\//, ''),
      number: number === undefined ? undefined : Number(number),
      isQueued: true,
    };
  }
  throw new UserError(
    `context-gate judges pull requests, and cannot run on the event ${quote(eventName || 'none')}. Run it on \`pull_request\`, \`pull_request_target\` or \`merge_group\`.`,
  );
}
