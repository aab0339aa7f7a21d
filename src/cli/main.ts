#!/usr/bin/env node
import { explained, UserError } from '../base/errors.js';
import { quote } from '../base/text.js';

export type Command = (args: string[]) => number | Promise<number>;

// Each command loads only its own code: the hook runs on every tool call.
const COMMANDS = new Map<string, () => Promise<Command>>([
  ['check', async () => (await import('./commands/check.js')).check],
  ['split', async () => (await import('./commands/split.js')).split],
  ['resume', async () => (await import('./commands/resume.js')).resume],
  ['hook', async () => (await import('../hook/hook.js')).hook],
  ['audit', async () => (await import('./commands/audit.js')).audit],
  ['init', async () => (await import('./commands/init.js')).init],
  ['explain', async () => (await import('./commands/explain.js')).explain],
]);

async function main([name, ...args]: string[]): Promise<number> {
  const load = COMMANDS.get(name ?? '');
  if (load && !args.includes('--help') && !args.includes('-h')) return (await load())(args);

  const { usage, VERSION } = await import('./usage.js');
  if (name === undefined) {
    process.stderr.write(usage());
    return 2;
  }
  if (/^(--version|-[vV])$/.test(name)) process.stdout.write(`${VERSION}\n`);
  else if (load || /^(help|--help|-h)$/.test(name)) process.stdout.write(usage(load ? name : args[0]));
  else throw new UserError(`${quote(name)} is not a command. The commands are ${[...COMMANDS.keys()].join(', ')}.`);
  return 0;
}

main(process.argv.slice(2)).then(
  (code) => (process.exitCode = code),
  (error: unknown) => {
    process.stderr.write(`context-gate: ${explained(error)}\n`);
    // To an agent, a hook's exit code 2 blocks every tool call.
    process.exitCode = process.argv[2] === 'hook' ? 0 : 2;
  },
);
