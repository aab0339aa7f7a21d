// Enough of the shell's grammar to see which programs a script runs and which files it redirects.

export interface ShellCommand {
  words: string[];
  /** The files after `>`, `>>` and `<`. */
  redirected: string[];
}

/** From `<<END` to the line `END`. The rest of its first line is the third group. */
const HERE_DOCUMENT = /<<-?[ \t]*(['"]?)(\w+)\1(.*)\n(?:.*\n)*?[ \t]*\2(?=[\s)]|$)/g;
/** What is left of `$(cat <<END … END)`, in which agents write a commit's message. */
const EMPTY_SUBSTITUTION = /\$\(\s*cat\s*\)/g;
const JOINED_STREAMS = /\d?>&\d/g;

const COMMENT = /#.*/;
const SEPARATOR = /(?<separator>&&|\|\||[;|\n()]|&(?!>))/;
const REDIRECTION = /(?<redirection>[\d&]?>>?|<)/;
const WORD = /(?<word>(?:'[^']*'|"(?:[^"\\]|\\[^])*"|\\.|[^\s;&|<>()'"\\])+)/;
const TOKEN = new RegExp([COMMENT, SEPARATOR, REDIRECTION, WORD].map(({ source }) => source).join('|'), 'g');
/** Outside quotes, the word ends before the bracket of `$(`. */
const SUBSTITUTION = /\$\(|\$$|`/;
const LITERAL_PARTS = /'[^']*'|\\./g;

/** The commands of a script, or undefined if it runs something inside a word, where it cannot be told what. */
export function commandsIn(script: string): ShellCommand[] | undefined {
  const plain = script
    .replace(/\r\n/g, '\n')
    .replace(HERE_DOCUMENT, '$3')
    .replace(EMPTY_SUBSTITUTION, '')
    .replace(JOINED_STREAMS, ' ')
    .replaceAll('\\\n', ' ');

  let command: ShellCommand = { words: [], redirected: [] };
  const commands = [command];
  let isRedirected = false;
  for (const { groups: { separator, redirection, word } = {} } of plain.matchAll(TOKEN)) {
    if (separator) {
      command = { words: [], redirected: [] };
      commands.push(command);
    } else if (word) {
      if (SUBSTITUTION.test(word.replace(LITERAL_PARTS, ''))) return undefined;
      (isRedirected ? command.redirected : command.words).push(word.replace(/['"]/g, ''));
    }
    isRedirected = redirection !== undefined;
  }
  return commands.filter(({ words, redirected }) => words.length + redirected.length > 0);
}
