export { VERSION } from '../base/identity.js';

const LIMIT_FLAGS = `  --config PATH     the configuration file (default .github/context-gate.yml)
  --max-tasks N     most tasks in a story (default 6)
  --max-files N     most files that a story creates (default 4)
  --max-lines N     most new lines in a task (default 200)
  --strict          accept no stand-in for a contract or for state`;

const COMMANDS = [
  {
    synopsis: 'check [PATH...]',
    summary: 'judge the working tree against the default branch, or the given plans whole',
    flags: `  --all             judge every plan whole, with no ratchet; needs no git
  --base REF        the branch that the change is for (default: the default branch)
  --head REF        judge this commit instead of the working tree
  --label NAME      act as if the pull request had this label; may be repeated
  --format FORMAT   text, json, sarif or markdown (default text)
  --sarif-file PATH also write SARIF to this file
  --fail-on LEVEL   error, warning or never (default error)
${LIMIT_FLAGS}`,
  },
  {
    synopsis: 'split PLAN',
    summary: "show the splits of a plan's oversized stories and tasks as a diff",
    flags: `  --write           apply them
  --base REF        files that this branch lacks count as new (default: the default branch)
${LIMIT_FLAGS}`,
  },
  {
    synopsis: 'resume PLAN [TASK]',
    summary: 'print the prompt that starts a task cold; with no task, the one in progress or the next',
    flags: '  --config PATH     the configuration file (default .github/context-gate.yml)',
  },
  {
    synopsis: 'hook',
    summary: 'enforce the context budget live, as a Claude Code hook',
    flags: '  --window TOKENS   the size of the context window; if it is not known, the hook only warns',
  },
  {
    synopsis: 'audit',
    summary: 'show what the gate would have said of the last merged changes',
    flags: `  --last N          how many changes (default 50)
  --base REF        the branch to replay (default: the default branch)
  --format FORMAT   text or json (default text)
  --fail-on LEVEL   error or warning (default error)
${LIMIT_FLAGS}`,
  },
  { synopsis: 'init', summary: 'find the plans here and write the workflow', flags: '' },
  { synopsis: 'explain [RULE]', summary: "print a rule's page, or list the rules", flags: '' },
];

export function usage(name?: string): string {
  const command = COMMANDS.find(({ synopsis }) => synopsis.split(' ')[0] === name);
  if (command) {
    const { synopsis, summary, flags } = command;
    return `Usage: context-gate ${synopsis}${flags && ' [flags]'}\n\n${summary.charAt(0).toUpperCase()}${summary.slice(1)}.\n${flags && `\n${flags}\n`}`;
  }
  return `Usage: context-gate COMMAND [flags]

Keeps work planned for AI coding agents small enough to finish, and startable from what is written down.

${COMMANDS.map(({ synopsis, summary }) => `  ${synopsis.padEnd(20)}${summary}`).join('\n')}

  --help, -h          this text; after a command, its flags
  --version, -v       the version

Exit codes: 0 pass, 1 fail, 2 could not run.
`;
}
