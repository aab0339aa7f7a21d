// Reads what a step printed and wrote, by the rules of GitHub's runner.

const ANNOTATIONS = ['error', 'warning', 'notice'];
const COMMANDS = new Set([
  ...ANNOTATIONS,
  ...['debug', 'group', 'endgroup', 'echo', 'stop-commands', 'add-mask', 'add-matcher', 'remove-matcher'],
  ...['add-path', 'set-env', 'set-output', 'save-state'],
]);
const FORMS = [
  { legacy: false, pattern: /^\s*::([^\s:]+)(?: (.*?))?::(.*)$/s, separator: ',' },
  // The runner still obeys this form, and anywhere in a line.
  { legacy: true, pattern: /##\[([^\s\]]+)(?: ([^\]]*))?](.*)$/s, separator: ';' },
];

const unescape = (text, escapes) => text.replace(escapes, decodeURIComponent);

export function parseCommands(log) {
  const commands = [];
  let resumeToken;
  for (const line of log.split(/\r\n|\r|\n/)) {
    const command = parseLine(line, (name) => (resumeToken ? name === resumeToken : COMMANDS.has(name.toLowerCase())));
    if (!command) continue;
    if (!resumeToken) commands.push(command);
    resumeToken = command.name === 'stop-commands' ? command.message : undefined;
  }
  return commands;
}

function parseLine(line, isObeyed) {
  for (const { legacy, pattern, separator } of FORMS) {
    const [, name, list = '', message] = pattern.exec(line) ?? [];
    if (!name || !isObeyed(name)) continue;
    const pairs = list
      .split(separator)
      .map((pair) => /^\s*([^=]+)=(.*)$/s.exec(pair))
      .filter(Boolean);
    const properties = Object.fromEntries(pairs.map(([, key, value]) => [key, unescape(value, /%(?:25|0D|0A|3A|2C)/g)]));
    return { name: name.toLowerCase(), properties, message: unescape(message, /%(?:25|0D|0A)/g), legacy };
  }
}

export const annotationsOf = (commands) =>
  commands
    .filter(({ name }) => ANNOTATIONS.includes(name))
    .map(({ name, message, properties }) => {
      const positions = ['line', 'endLine', 'col', 'endColumn'].filter((key) => key in properties);
      return {
        level: name,
        message,
        ...properties,
        ...Object.fromEntries(positions.map((key) => [key, Number(properties[key])])),
      };
    });

/** The GITHUB_OUTPUT file: `name=value` lines and `name<<delimiter` blocks. */
export function parseOutputs(text) {
  const entries = text.matchAll(/^([\w-]+)(?:=(.*)|<<(.+)\r?\n([^]*?)\r?\n\3)$/gm);
  return Object.fromEntries([...entries].map(([, name, line, , block]) => [name, line ?? block]));
}
