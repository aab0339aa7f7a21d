import { readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { closest } from 'fastest-levenshtein';
import { UserError } from '../../base/errors.js';
import { quote } from '../../base/text.js';
import { RULES } from '../../rules/index.js';
import { parseArguments } from '../arguments.js';
import { print } from '../terminal.js';

export function explain(args: string[]): number {
  const id = parseArguments('explain', args, [], 1).positionals[0]?.toLowerCase();
  const ids = RULES.map((rule) => rule.id);
  if (id === undefined) print(RULES.map((rule) => `${rule.id.padEnd(23)}${rule.severity.padEnd(9)}${rule.summary}\n`).join(''));
  else if (ids.includes(id)) print(readFileSync(join(packageRoot(), 'docs', 'rules', `${id}.md`), 'utf8'));
  else
    throw new UserError(
      `${quote(id)} is not a rule; the nearest is \`${closest(id, ids)}\`. \`context-gate explain\` lists them all.`,
    );
  return 0;
}

/** The program is `dist/cli/index.js` in its package, and is usually started through a link. */
const packageRoot = (): string => dirname(dirname(dirname(realpathSync(process.argv[1] ?? ''))));
