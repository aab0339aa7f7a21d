// Judges a change again with its fixes, and says which of them brought what.
import { groupBy } from '../base/collections.js';
import type { StoryFacts } from '../facts/facts.js';
import type { Edits } from '../facts/revision.js';
import { isLive, type Judged } from '../rules/ratchet.js';
import { type FailOn, isGrave } from '../settings/settings.js';
import type { ContractDraft } from './contracts.js';
import { editsOf, filesOf } from './files.js';
import { callsForSplit } from './limits.js';
import type { PlanFix } from './plan-fix.js';

/** A finding that the fixes bring, or leave on a story that they split; and, as far as it is known, what is to blame. */
export interface Fault {
  rule: string;
  fix?: PlanFix;
  /** The story whose split it is in. */
  story?: StoryFacts;
  contract?: ContractDraft;
}

/** A finding that is measured from the diff may move from one task to another and still be the same. */
const identityOf = ({ rule, task, measured, key = '' }: Judged, path: string): string =>
  [rule, path, ...(measured ? [] : [task?.hasOwnId && task.id, key])].join('\0');

const storyKey = (path: string, story?: StoryFacts): string => [path, story?.title, story?.tasks[0]?.title].join('\0');

export function faultFinder(
  before: Judged[],
  rejudge: (edits: Edits) => Judged[],
  failOn: FailOn,
): (fixes: PlanFix[]) => Fault[] {
  const counts = (finding: Judged): boolean => isLive(finding) && isGrave(finding.severity, failOn);
  const known = new Set(before.filter(counts).map((finding) => identityOf(finding, finding.path)));

  return (fixes) => {
    const makers = new Map(fixes.flatMap((fix) => [fix.plan.path, ...fix.drafts.keys()].map((path) => [path, fix])));
    const splits = fixes.flatMap((fix) => fix.splits);
    const wholes = new Map(splits.flatMap(({ story, parts }) => parts.map((part) => [storyKey(part.path, part.story), story])));
    const drafted = groupBy(
      fixes.flatMap(({ plan, contracts }) =>
        contracts.flatMap((contract) => contract.tasks.map((task) => ({ plan, contract, task }))),
      ),
      ({ plan, task }) => `${plan.path}\0${task.title}`,
    );

    return rejudge(editsOf(filesOf(fixes))).flatMap((finding) => {
      const { rule, path, task, measured } = finding;
      const fix = makers.get(path);
      const origin = fix?.plan.path ?? path;
      const story = wholes.get(storyKey(path, finding.story));
      const isStillOver = story !== undefined && !task && callsForSplit(finding);
      if (!counts(finding) || (known.has(identityOf(finding, origin)) && !isStillOver)) return [];
      const contract = task && !measured ? drafted.get(`${origin}\0${task.title}`)?.[0].contract : undefined;
      return [{ rule, fix, story, contract }];
    });
  };
}
