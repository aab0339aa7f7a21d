import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { messageOf, UserError } from '../../base/errors.js';
import { printable, quote } from '../../base/text.js';
import { judge, type Judgement } from '../../gate/judge.js';
import type { Scope } from '../../gate/reading.js';
import { renderJson } from '../../render/json.js';
import { renderSummary } from '../../render/markdown/summary.js';
import { renderSarif } from '../../render/sarif.js';
import { renderText } from '../../render/text.js';
import type { Source } from '../../repository/source.js';
import { CONFIG_PATH } from '../../settings/settings.js';
import { GitSource } from '../../sources/local/git-source.js';
import { rangeOf, repositoryAt } from '../../sources/local/range.js';
import { type Arguments, LIMIT_FLAGS, parseArguments } from '../arguments.js';
import { colors, print, withProgress } from '../terminal.js';
import { configPathIn, openWorkspace } from '../workspace.js';

const FORMATS = {
  text: ({ report }: Judgement): string => renderText(report, colors),
  json: ({ report }: Judgement): string => renderJson(report),
  sarif: ({ report }: Judgement): string => renderSarif(report),
  markdown: (judgement: Judgement): string => renderSummary(judgement).split('\n').map(printable).join('\n'),
};

export async function check(args: string[]): Promise<number> {
  const given = parseArguments(
    'check',
    args,
    ['all', 'base', 'head', 'label', 'format', 'sarif-file', 'fail-on', ...LIMIT_FLAGS],
    Infinity,
  );
  const { options } = given;
  const format = options.choice('format', Object.keys(FORMATS) as (keyof typeof FORMATS)[]) ?? 'text';
  const overrides = options.overrides();
  const { source, scope } = await open(given);

  const judgement = await withProgress('Reading plan', (onProgress) => judge(source, { ...scope, overrides, onProgress }));
  const sarifFile = options.text('sarif-file');
  if (sarifFile !== undefined) save(sarifFile, FORMATS.sarif(judgement));
  print(FORMATS[format](judgement));
  return judgement.report.verdict === 'fail' ? 1 : 0;
}

async function open({ options, positionals, all }: Arguments): Promise<{ source: Source; scope: Scope }> {
  const [base, head, config, labels] = [options.text('base'), options.text('head'), options.text('config'), all('label')];
  if (options.boolean('all') === true || positionals.length > 0) {
    if ((base ?? head) !== undefined)
      throw new UserError('--base and --head name a change, while --all and paths judge plans whole. Give one or the other.');
    return openWorkspace(positionals, { config, labels });
  }
  const repository = await repositoryAt(process.cwd());
  const range = await rangeOf(repository, { base, head });
  const configPath = repository.isBare ? (config ?? CONFIG_PATH) : configPathIn(repository.git.folder, config);
  return { source: new GitSource(repository.git, range, { configPath, labels }), scope: { configPath } };
}

function save(file: string, text: string): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  } catch (error) {
    throw new UserError(`${quote(file)} could not be written: ${quote(messageOf(error))}.`);
  }
}
