// How the agent can run this program. It is seldom on the PATH, and what fetches it by its bare name may get a stranger's.
import { basename, dirname, relative, sep } from 'node:path';
import { quote } from '../../base/text.js';
import { shellWord } from '../../report/command.js';
import { slashed } from '../../sources/local/disk.js';

const NAME = 'context-gate';
const LONGEST_PATH = 1000;

interface Invocation {
  /** A command that starts with the program's name, as the agent is to type it. */
  runnable: (command: string) => string;
  /** False if that still needs the note. A plugin's path is long, so it is given once. */
  isSpelledOut: boolean;
  /** What the name stands for, unless it is on the PATH. */
  note?: string;
}

/** `elsewhere` is the folder in which to run it, if that is not the agent's own. */
export function invocation(cwd: string, elsewhere?: string): Invocation {
  const [, running = ''] = process.argv;
  const word = (path: string): string => shellWord(slashed(path));
  const isScript = basename(running) !== NAME;
  const isInstalled = !isScript && basename(dirname(running)) === '.bin';
  const isBelow = elsewhere === undefined && running.startsWith(cwd + sep);
  const program = isScript ? `node ${word(running)}` : word(isBelow ? relative(cwd, running) : running);
  const prefix = elsewhere === undefined ? '' : `cd ${word(elsewhere)} && `;
  return {
    runnable: (command) => prefix + (isInstalled ? program + command.slice(NAME.length) : command),
    isSpelledOut: !isScript,
    note: isScript || isInstalled ? `Here \`${NAME}\` is ${quote(program, LONGEST_PATH)}.` : undefined,
  };
}
