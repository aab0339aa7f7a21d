import pLimit from 'p-limit';
import { UserError } from '../../base/errors.js';
import { quote } from '../../base/text.js';
import { configure } from '../../gate/configuration.js';
import { judge } from '../../gate/judge.js';
import { renderAudit } from '../../render/audit.js';
import { renderJson } from '../../render/json.js';
import { auditOf, type Replay, replayOf } from '../../report/audit.js';
import { buildReport } from '../../report/build.js';
import { type Commit, MAX_FILE_BYTES, MISSING } from '../../repository/source.js';
import { CONFIG_PATH } from '../../settings/settings.js';
import { Disk } from '../../sources/local/disk.js';
import { readObjects } from '../../sources/local/git-objects.js';
import { GitSource, logOf } from '../../sources/local/git-source.js';
import { baseTip, isShallow, repositoryAt } from '../../sources/local/range.js';
import { LIMIT_FLAGS, parseArguments } from '../arguments.js';
import { colors, print, tell, withProgress } from '../terminal.js';
import { configPathIn } from '../workspace.js';

const DEFAULT_CHANGES = 50;
// Git works on the next changes while this process judges one.
const AT_ONCE = 4;

export async function audit(args: string[]): Promise<number> {
  const { options } = parseArguments('audit', args, ['last', 'base', 'format', 'fail-on', ...LIMIT_FLAGS], 0);
  const [last = DEFAULT_CHANGES, format, overrides] = [
    options.wholeNumber('last'),
    options.choice('format', ['text', 'json']),
    options.overrides(),
  ];
  const repository = await repositoryAt(process.cwd());
  const { git, isBare } = repository;
  const policy = await baseTip(repository, options.text('base'));

  // Today's configuration, even uncommitted, as the point is to try limits out.
  const configPath = isBare ? (options.text('config') ?? CONFIG_PATH) : configPathIn(git.folder, options.text('config'));
  const [config = MISSING] = isBare
    ? await readObjects(git, [{ revision: policy, path: configPath }], MAX_FILE_BYTES)
    : [new Disk(git.folder).read(configPath, MAX_FILE_BYTES)];
  const { settings, problem } = configure({ config }, configPath, overrides);
  if (problem) throw new UserError(`${quote(configPath)} is invalid on line ${problem.error.line}: ${problem.error.message}.`);

  // Along first parents, a merge and a squash are each one change.
  const commits = await logOf(git, ['--first-parent', `--max-count=${last}`, policy]);
  if (commits.length < last && (await isShallow(git)))
    tell(`This shallow clone has only ${commits.length} changes. \`git fetch --unshallow\` gets the rest.`);

  async function replay({ revision, parent, subject }: Omit<Commit, 'files'>): Promise<Replay> {
    const range = {
      base: parent,
      tip: revision,
      policy,
      withWorkingTree: false,
      branch: /^Merge (?:pull request \S+ from [^/]+\/|branch ')(\S+)/.exec(subject)?.[1] ?? '',
    };
    try {
      const source = new GitSource(git, range, { configPath, config, labels: [] });
      const { report, findingsUnder } = await judge(source, { configPath, overrides, withoutFixes: true });
      return replayOf(revision, subject, report, findingsUnder);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return replayOf(revision, subject, buildReport({ settings, labels: [], isBroken: true, unread: error.message }));
    }
  }

  const replays = await withProgress('Replaying change', (onProgress) =>
    pLimit(AT_ONCE).map(commits, (commit, index) => {
      onProgress(index, commits.length);
      return replay(commit);
    }),
  );
  const result = auditOf(replays, settings.limits);
  print(format === 'json' ? renderJson(result) : renderAudit(result, colors));
  return 0;
}
