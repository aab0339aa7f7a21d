// What costs another round trip, and so is loaded only when a rule asks for it.
import { obtain } from '../base/collections.js';
import { messageOf, UserError } from '../base/errors.js';
import { companionsOf } from '../dialects/paths.js';
import type { CommitRun, Facts } from '../facts/facts.js';
import { Revision } from '../facts/revision.js';
import { recordsOf, runOf } from '../judge/commits.js';
import type { Loaded } from '../judge/input.js';
import type { JudgeResult } from '../judge/judge.js';
import { pathsAt } from '../judge/selection.js';
import { blocks } from '../report/report.js';
import type { Content, FileAt, Source } from '../repository/source.js';
import { Tree } from '../repository/tree.js';
import { gravestSeverityOf, RULES } from '../rules/index.js';
import type { Need, Rule } from '../rules/rule.js';
import { readFiles } from './read-files.js';

const MOST_COMMITS = 30;

const LOADERS: Record<Need, (source: Source, loaded: Loaded, facts: Facts) => Promise<Partial<Loaded>>> = {
  commits: async (source, loaded, facts) => ({ commits: await loadCommits(source, loaded, facts) }),
  'sizes at the base': loadBaseSizes,
};

/** What the rules need beyond the first batch. A need that cannot be met fails the check only if its rule could have. */
export async function loadNeeds(
  source: Source,
  loaded: Loaded,
  { facts, findings }: JudgeResult,
): Promise<{ more: Partial<Loaded>; asking: Rule[]; notes: string[] }> {
  const asking: Rule[] = [];
  const notes: string[] = [];
  const parts = RULES.map(async (rule) => {
    const severity = gravestSeverityOf(rule, facts.settings);
    if (severity === 'off') return {};
    const need = rule.needs?.(
      facts,
      findings.filter((finding) => finding.rule === rule.id),
    );
    if (need === undefined) return {};
    asking.push(rule);
    try {
      return await LOADERS[need](source, loaded, facts);
    } catch (error) {
      if (!(error instanceof UserError) || blocks({ severity, status: 'new' }, facts.settings.failOn)) throw error;
      notes.push(`\`${rule.id}\` was not checked. ${messageOf(error)}`);
      return {};
    }
  });
  const more = (await Promise.all(parts)).reduce<Partial<Loaded>>((all, part) => ({ ...all, ...part }), {});
  return { more, asking, notes };
}

/** The base's tree is worked out from the head's, which leaves unknown the old size of a file that the change alters. */
async function loadBaseSizes(source: Source, { snapshot: { change }, selection, base }: Loaded): Promise<Partial<Loaded>> {
  const hasPast = selection.dependent.length > 0 || pathsAt('base', selection.touched).length > 0;
  if (!hasPast || !change?.files.some(({ status }) => status !== 'added')) return {};
  return { base: new Revision(new Tree(await source.entries(change.base)), base.loaded, base.parsing) };
}

/** The change's first commits, each measured by the plans and state files that it touches. */
async function loadCommits(source: Source, { snapshot, head, base }: Loaded, { change }: Facts): Promise<CommitRun[]> {
  const trees = new Map<string, Tree>();
  const treeAt = (revision: string): Tree => trees.get(revision) ?? base.tree;
  const commits = await source.commits(MOST_COMMITS);
  for (const { revision, parent, files } of commits)
    trees.set(revision, revision === snapshot.head ? head.tree : treeAt(parent).after(files));

  const wanted = commits.flatMap(({ revision, parent, files }): FileAt[] => {
    const { plans, states } = recordsOf(files, head.parsing.discovery, treeAt(revision));
    const at = (side: 'head' | 'base', commit: string): FileAt[] => {
      const companions = pathsAt(side, plans).flatMap((path) => companionsOf(path, treeAt(commit)));
      return [...pathsAt(side, [...plans, ...states]), ...companions].map((path) => ({ revision: commit, path }));
    };
    return [...at('head', revision), ...at('base', parent)];
  });
  const known = new Map([
    [snapshot.head, head],
    [snapshot.change?.base, base],
  ]);
  const atHand = ({ revision, path }: FileAt): Content | undefined => known.get(revision)?.loaded(path);
  const contents = await readFiles(
    source,
    snapshot,
    wanted.filter((file) => !atHand(file)),
  );

  const revisions = new Map<string, Revision>();
  const revisionAt = (revision: string): Revision =>
    obtain(revisions, revision, () => {
      const loaded = (path: string): Content | undefined => atHand({ revision, path }) ?? contents({ revision, path });
      return new Revision(treeAt(revision), loaded, head.parsing);
    });
  const isWholeChange = (from: string, to: string): boolean => from === snapshot.change?.base && to === snapshot.head;
  return commits.map(({ revision, parent, subject, files }) => ({
    revision,
    subject,
    run: change && isWholeChange(parent, revision) ? change.run() : runOf(files, revisionAt(parent), revisionAt(revision)),
  }));
}
