// The fix of one plan, in two steps that are each read back: edits within tasks, then the cuts between them.
import { groupBy, range } from '../base/collections.js';
import { quote } from '../base/text.js';
import type { Discovery } from '../dialects/discovery.js';
import type { PlanFacts, StoryFacts } from '../facts/facts.js';
import type { PlanContext } from '../facts/plan-facts.js';
import type { Span } from '../markdown/blocks.js';
import type { Draft } from '../plans/split/draft.js';
import type { Cut, FileRewrite, Rewrite, SplitSource, Splitter } from '../plans/split/splitter.js';
import type { ContractDraft } from './contracts.js';
import { type Needs, UNVERIFIED } from './needs.js';
import { partsOf } from './parts.js';
import { type EditedPlan, editTasks } from './task-edits.js';
import { factsOf, type PlacedStory, readBack } from './verify.js';

// An attempt leaves out all that spoilt the one before, so there is one for each way to fail.
const MOST_ATTEMPTS = 6;

export interface StorySplit {
  story: StoryFacts;
  /** The stories that it becomes, as read back. */
  parts: PlacedStory[];
  /** The plan's lines that its rewrite touches. */
  span: Span;
}

export interface PlanFix {
  plan: PlanFacts;
  splits: StorySplit[];
  contracts: ContractDraft[];
  /** Why there is no split for a story, or for a task that is too large itself. */
  refused: Needs['refused'];
  /** What the plan becomes, by path: nothing if it stays as it is. If its own path is not among them, they replace it. */
  drafts: Map<string, Draft>;
  /** The edits that keep its dialect's records true. */
  companions: (FileRewrite & { text: string })[];
}

type Surroundings = Omit<SplitSource, 'plan' | 'lines'>;

interface Tools extends Surroundings {
  context: PlanContext;
  splitter?: Splitter;
}

export function fixPlan(needs: Needs, tools: Tools): PlanFix {
  for (let attempt = 0; attempt < MOST_ATTEMPTS && !needs.isEmpty; attempt++) {
    const edited = editTasks(needs, tools.context);
    const fix = edited && cutStories(needs, edited, tools);
    if (fix) return fix;
  }
  needs.refuseAll(UNVERIFIED);
  return { plan: needs.plan, refused: needs.refused, splits: [], contracts: [], drafts: new Map(), companions: [] };
}

/** A story of the edited plan: its original, and how it is to be cut, if at all. */
interface Successor {
  original: StoryFacts;
  story: StoryFacts;
  cut?: Cut;
  rewrite?: Rewrite;
}

/** Undefined if something had to be taken out of `needs`. */
function cutStories(needs: Needs, edited: EditedPlan, { context, splitter, ...source }: Tools): PlanFix | undefined {
  const { plan, refused } = needs;
  const origins = edited.draft.origins();
  const wanted = needs.stories.size;
  const successors = splitter && wanted > 0 ? successorsOf(needs, edited, origins, splitter, source, context) : [];
  if (needs.stories.size < wanted) return undefined;

  const rewrites = successors.flatMap(({ rewrite }) => rewrite ?? []);
  const byPath = groupBy(
    rewrites.flatMap(({ plans }) => plans),
    ({ path }) => path,
  );
  const drafts = new Map([...byPath].map(([path, own]) => [path, edited.draft.edited(own.flatMap(({ edits }) => edits))]));
  const cuts = successors.flatMap(({ cut }) => cut ?? []);
  const after = factsOf(drafts, plan, context);
  const read = cuts.length > 0 ? readBack(edited.plan, cuts, after) : undefined;
  for (const { original, cut } of successors) if (cut && !read?.has(cut)) needs.refuseStory(original, whyMisread(original));
  if (needs.stories.size < wanted) return undefined;

  const splits = [...groupBy(successors, ({ original }) => original)].map(([story, own]): StorySplit => {
    const edits = own.flatMap(({ rewrite }) => rewrite?.plans ?? []).flatMap((file) => file.edits);
    return {
      story,
      parts: own.flatMap((each) => (each.cut && read?.get(each.cut)) ?? { path: plan.path, story: each.story }),
      span: spanOf([...edits.map(({ line }) => origins[line - 1] ?? line), ...(edited.changedLines.get(story) ?? [])]),
    };
  });
  if (drafts.size === 0 && edited.plan !== plan) drafts.set(plan.path, edited.draft);
  const companions = rewrites.flatMap((rewrite) => rewrite.companions ?? []).filter(({ edits }) => edits.length > 0);
  const withText = companions.map((each) => ({ ...each, text: context.revision.text(each.path) ?? '' }));
  return { plan, refused, splits, contracts: edited.contracts, drafts, companions: withText };
}

const whyMisread = ({ tasks, layout }: StoryFacts): string =>
  layout?.form === 'file' && tasks.every((task) => task.layout?.holders.length)
    ? 'its tasks are nested in one box, where so few would be read as its steps; move them to the top level'
    : UNVERIFIED;

/** Where each task is a story of its own, a story whose task was divided has several successors. */
function successorsOf(
  needs: Needs,
  { plan, draft, changedLines }: EditedPlan,
  origins: number[],
  splitter: Splitter,
  source: Surroundings,
  { revision }: PlanContext,
): Successor[] {
  const { lines } = draft;
  const writer = splitter({ ...source, plan, lines });
  const owners = new Map(
    [...needs.stories.keys()].flatMap((story) =>
      story.tasks.flatMap(({ line, endLine }) => range(line, endLine).map((each) => [each, story])),
    ),
  );
  const successors = plan.stories.flatMap((story): Successor[] => {
    const original = plan === needs.plan ? story : owners.get(origins[(story.tasks[0]?.line ?? 0) - 1] ?? 0);
    if (!original || !needs.stories.has(original)) return [];
    const parts = partsOf(story, needs.limits, lines, writer);
    if (typeof parts === 'string') needs.refuseStory(original, parts);
    else if (parts.length > 1) return [{ original, story, cut: { story, parts } }];
    else if (changedLines.has(original)) return [{ original, story }];
    else needs.refuseStory(original, 'no cut between its tasks mends it');
    return [];
  });

  const cuts = new Map(successors.flatMap(({ cut }) => (cut ? [[cut.story, cut]] : [])));
  return successors.flatMap((successor) => {
    const rewrite = successor.cut && inSight(writer.write(successor.cut, cuts), revision.parsing.discovery);
    if (typeof rewrite !== 'string') return [{ ...successor, rewrite }];
    needs.refuseStory(successor.original, rewrite);
    return [];
  });
}

/** A plan that is read only because its very path was given has parts that would not be. */
function inSight(rewrite: Rewrite | string, { hasPlanName }: Discovery): Rewrite | string {
  if (typeof rewrite === 'string') return rewrite;
  const unseen = rewrite.plans.findLast(({ path }) => !hasPlanName(path));
  return unseen
    ? `its part ${quote(unseen.path)} would not be read as a plan; cover it with a glob in \`plans.include\``
    : rewrite;
}

const spanOf = (lines: number[]): Span =>
  lines.reduce((span, line) => ({ line: Math.min(span.line, line), endLine: Math.max(span.endLine, line) }), {
    line: Infinity,
    endLine: 0,
  });
