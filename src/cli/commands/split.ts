import { UserError } from '../../base/errors.js';
import { count, printable, quote } from '../../base/text.js';
import { judge } from '../../gate/judge.js';
import { patchOf } from '../../render/patch.js';
import type { ChangedFile } from '../../repository/source.js';
import { GitSource } from '../../sources/local/git-source.js';
import { rangeOf, repositoryAt } from '../../sources/local/range.js';
import { LIMIT_FLAGS, parseArguments } from '../arguments.js';
import { onlyPlan, planArgument } from '../one-plan.js';
import { colors, isTerminal, print, tell } from '../terminal.js';
import { openWorkspace, type Workspace } from '../workspace.js';
import { writeAllOrNothing } from '../write-files.js';

export async function split(args: string[]): Promise<number> {
  const { options, positionals } = parseArguments('split', args, ['write', 'base', ...LIMIT_FLAGS], 1);
  const typed = planArgument('split', positionals[0]);
  const overrides = options.overrides();
  const workspace = await openWorkspace([typed], { config: options.text('config') });
  const since = await changesSince(workspace, options.text('base'));
  const judgement = await judge(workspace.source, { ...workspace.scope, since, overrides });
  const plan = onlyPlan(judgement, typed);
  const { files = [], refused = new Map<never, never>() } = judgement.fixes.find((fix) => fix.plan === plan) ?? {};

  const isWriting = options.boolean('write') === true;
  if (isWriting) writeAllOrNothing(workspace.disk, files);
  else print(isTerminal ? coloured(patchOf(files)) : patchOf(files));

  for (const { story, parts } of judgement.report.splits) {
    tell(
      `${quote(story, 70)} ${isWriting ? 'is now' : 'would become'} ${count(parts.length, 'story', 'stories')} of ${parts.map(({ tasks }) => tasks.length).join(' + ')} tasks.`,
    );
  }
  for (const [story, reason] of refused) tell(`${quote(story.title, 70)} cannot be split: ${reason}.`);
  if (files.length > 0)
    tell(isWriting ? `Wrote ${files.map(({ path }) => quote(path, 300)).join(', ')}.` : 'Add --write to apply this.');
  else if (refused.size === 0) tell(`Nothing in ${quote(plan.path, 300)} needs splitting.`);
  return refused.size > 0 ? 1 : 0;
}

/** The gate counts a file as new if the base lacks it, though it is on disk by now. With no base to be found, the disk decides. */
async function changesSince({ disk, scope }: Workspace, base: string | undefined): Promise<ChangedFile[] | undefined> {
  try {
    const repository = await repositoryAt(disk.root);
    return await new GitSource(repository.git, await rangeOf(repository, { base }), { ...scope, labels: [] }).changes();
  } catch (error) {
    if (base === undefined && error instanceof UserError) return undefined;
    throw error;
  }
}

function coloured(patch: string): string {
  const tints: Partial<Record<string, (text: string) => string>> = {
    '+': colors.green,
    '-': colors.red,
    '@': colors.cyan,
    d: colors.bold,
  };
  return patch
    .split('\n')
    .map((line) => (tints[line.charAt(0)] ?? String)(printable(line)))
    .join('\n');
}
