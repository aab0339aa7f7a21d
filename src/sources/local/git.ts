import { spawn } from 'node:child_process';
import { buffer } from 'node:stream/consumers';
import { UserError } from '../../base/errors.js';
import { quote } from '../../base/text.js';

/** Laid over this process's environment; undefined unsets. */
type Environment = Record<string, string | undefined>;

// No lock is taken that an editor's git could trip over, and git's messages are in the language that we recognise.
const QUIET_ENVIRONMENT = { GIT_OPTIONAL_LOCKS: '0', LC_ALL: 'C' };

/** Runs git in one folder. */
export class Git {
  constructor(
    readonly folder: string,
    private readonly env: Environment = {},
    /** Settings, as `key=value`, that win over the user's own. */
    private readonly config: string[] = [],
  ) {}

  in(folder: string): Git {
    return new Git(folder, this.env, this.config);
  }

  with(env: Environment, config: string[] = []): Git {
    return new Git(this.folder, { ...this.env, ...env }, [...this.config, ...config]);
  }

  /** Its output, or a UserError with git's own words. */
  async run(args: string[], input: string | Buffer = ''): Promise<Buffer> {
    const child = spawn('git', [...this.config.flatMap((setting) => ['-c', setting]), ...args], {
      cwd: this.folder,
      env: { ...process.env, ...QUIET_ENVIRONMENT, ...this.env },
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
  async fields(args: string[], encoding: BufferEncoding = 'utf8'): Promise<string[]> {
    return (await this.run(args)).toString(encoding).split('\0').slice(0, -1);
  }

  /** Output of one line. */
  async line(...args: string[]): Promise<string> {
    return (await this.run(args)).toString().replace(/\r?\n$/, '');
  }

  /** The answer to a question that may have none. */
  ask(...args: string[]): Promise<string | undefined> {
    return this.line(...args).catch(() => undefined);
  }

  commitOf(ref: string): Promise<string | undefined> {
    return this.ask('rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`);
  }
}
