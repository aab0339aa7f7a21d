import { posix } from 'node:path';
import { UserError } from '../base/errors.js';
import { quote } from '../base/text.js';
import { Options } from '../settings/options.js';
import { CONFIG_PATH, type Overrides } from '../settings/settings.js';

export interface Inputs {
  token: string;
  configPath: string;
  overrides: Overrides;
  comment: boolean;
  review: boolean;
  sarifFile?: string;
}

export function readInputs(): Inputs {
  // Not `getInput`: loading @actions/core would hold up the first requests.
  const options = new Options('input', (name) => process.env[`INPUT_${name.toUpperCase()}`]);
  const token = options.text('token');
  if (token === undefined) throw new UserError("The input token is empty. Leave it out to use the job's own token.");
  const configPath = posix.normalize(options.text('config') ?? CONFIG_PATH);
  if (posix.isAbsolute(configPath) || configPath.split('/').includes('..')) {
    throw new UserError(`The input config is ${quote(configPath)}. Set it to a path from the repository's root.`);
  }
  return {
    token,
    configPath,
    overrides: options.overrides(),
    comment: options.boolean('comment') ?? true,
    review: options.boolean('review') ?? true,
    sarifFile: options.text('sarif-file'),
  };
}
