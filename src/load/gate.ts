import type { Facts, Problem } from '../facts/facts.js';
import { fixesFor } from '../fixes/fixes.js';
import type { PlanFix } from '../fixes/plan-fix.js';
import { configure, notesOnConfiguration } from '../judge/configuration.js';
import type { Loaded } from '../judge/input.js';
import { judge, withEdits } from '../judge/judge.js';
import { hasTasks } from '../plans/model.js';
import { buildReport } from '../report/build.js';
import { fixCommand } from '../report/command.js';
import type { Report } from '../report/report.js';
import type { Snapshot, Source } from '../repository/source.js';
import { withoutMildRules } from '../rules/index.js';
import { applyRules, type Judged } from '../rules/ratchet.js';
import type { Overrides, Settings } from '../settings/settings.js';
import { inBatches, isWorthBatching, type Progress } from './batches.js';
import { type Listing, listingOf, load, type Scope } from './load.js';
import { loadNeeds } from './needs.js';

export interface Request extends Scope {
  overrides: Overrides;
  withoutFixes?: boolean;
  withoutContracts?: boolean;
  /** The caller can do with the report alone, so that many plans with no base need not all be held at once. */
  reportOnly?: boolean;
  onProgress?: Progress;
}

export interface Judgement {
  report: Report;
  fixes: PlanFix[];
  facts?: Facts;
  /** The findings that other settings would have given for the files that were loaded. */
  findingsUnder?: (settings: Settings) => Judged[];
  /** The same with its fixes, for a caller that went without and turns out to need them. Nothing is loaded again. */
  withFixes?: () => Judgement;
  /** Whether the text of a file at the head was loaded. Of any other, only the name and the lines or size can matter. */
  wasRead?: (path: string) => boolean;
}

/** The whole gate: load, judge, fix, report. Its callers differ only in the source that they give it. */
export async function runGate(source: Source, request: Request): Promise<Judgement> {
  const snapshot = await source.snapshot();
  const { settings, problem } = configure(snapshot, request.configPath, request.overrides);
  if (problem) return { report: misconfigured(snapshot, settings, problem), fixes: [] };

  const listing = listingOf(snapshot, settings, request);
  const resultOf = (part: Listing, taken?: Set<string>): Promise<Judgement> =>
    loadAndJudge(source, part, settings, request, taken);
  if (!request.reportOnly || !isWorthBatching(listing)) return resultOf(listing);
  return { report: await inBatches(listing, resultOf, request.onProgress), fixes: [] };
}

async function loadAndJudge(
  source: Source,
  listing: Listing,
  settings: Settings,
  request: Request,
  taken?: Set<string>,
): Promise<Judgement> {
  const first = await load(source, listing, settings);
  const firstResult = judge(first, settings, taken);
  const { more, asking, notes } = await loadNeeds(source, first, firstResult);
  const loaded: Loaded = { ...first, ...more };
  const { commits, ...others } = more;
  const { facts, findings, context, archived } =
    Object.keys(others).length > 0 ? judge(loaded, settings) : commits ? firstResult.withCommits(commits, asking) : firstResult;

  const listed = new Set(facts.plans.filter(hasTasks).map(({ path }) => path));
  const pathsBefore = new Map(loaded.selection.touched.map(({ head, base }) => [head, base]));
  const judgementWith = (fixes: PlanFix[]): Judgement => ({
    report: buildReport({
      settings,
      pull: loaded.snapshot,
      findings,
      fixes,
      commandFor: fixCommand(request, loaded.snapshot.change !== undefined),
      textAt: loaded.head.text,
      textBefore: (path) => facts.change && loaded.base.text(pathsBefore.get(path) ?? path),
      plans: [...facts.plans, ...(facts.change?.awaiting ?? []).filter(({ path }) => !listed.has(path))],
      change: facts.change && { ...facts.change, files: loaded.files.length },
      skipped: [...loaded.selection.skipped, ...archived.map((path) => ({ path, reason: 'archived' }))],
      notes: [...notesOnConfiguration(loaded), ...notes],
    }),
    fixes,
    facts,
    findingsUnder: (other) => judge(loaded, other).findings,
    wasRead: (path) => loaded.head.loaded(path) !== undefined,
  });
  const withFixes = (): Judgement =>
    judgementWith(
      fixesFor(facts.plans, findings, {
        context,
        withoutContracts: request.withoutContracts,
        rejudge: (edits) => judge(withEdits(loaded, edits), { ...settings, rules: withoutMildRules(settings) }).findings,
      }),
    );
  return request.withoutFixes ? { ...judgementWith([]), withFixes } : withFixes();
}

/** With the limits unknown, nothing else can be judged. */
function misconfigured(pull: Snapshot, settings: Settings, configProblem: Problem): Report {
  const { config } = pull;
  const raised = applyRules({ settings, plans: [], stateFiles: [], unreadable: [], configProblem });
  return buildReport({
    settings,
    pull,
    isBroken: true,
    findings: raised.map((finding) => ({ ...finding, status: 'new' })),
    textAt: () => ('text' in config ? config.text : undefined),
  });
}
