import { spawn } from 'node:child_process';
import { buffer } from 'node:stream/consumers';
import { UserError } from '../../base/errors.js';
import { quote } from '../../base/text.js';

interface RunOptions {
  input?: string;
  env?: Record<string, string>;
}

export class Git {
  constructor(readonly folder: string) {}

  /** Its output, or a UserError with git's own words. */
  async run(args: string[], { input = '', env }: RunOptions = {}): Promise<Buffer> {
    const child = spawn('git', args, {
      cwd: this.folder,
      env: { ...process.env, GIT_OPTIONAL_LOCKS: '0', ...env },
      windowsHide: true,
    });
    const exit = new Promise<number | null>((resolve, reject) => {
      child.on('close', resolve).on('error', () => {
        reject(new UserError('Git could not be started. Install it, or use `check --all`, which needs none.'));
      });
    });
    // If git has already left, its exit code tells the story.
    child.stdin.on('error', () => undefined).end(input);
    const [code, stdout, stderr] = await Promise.all([exit, buffer(child.stdout), buffer(child.stderr)]);
    if (code !== 0) throw new UserError(`\`git ${args[0] ?? ''}\` failed: ${quote(stderr.toString(), 400)}`);
    return stdout;
  }

  /** Output whose fields end in NUL. */
  async fields(args: string[], options?: RunOptions): Promise<string[]> {
    return (await this.run(args, options)).toString().split('\0').slice(0, -1);
  }

  /** The answer to a question that may have none. */
  async ask(...args: string[]): Promise<string | undefined> {
    return this.run(args).then(
      (output) => output.toString().replace(/\r?\n$/, ''),
      () => undefined,
    );
  }

  commitOf(ref: string): Promise<string | undefined> {
    return this.ask('rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`);
  }
}
