import { messageOf, UserError } from '../base/errors.js';
import { continuityOf } from '../facts/continuity.js';
import type { ChangeFacts, CommitRun, Facts, PlanFacts } from '../facts/facts.js';
import type { Side } from '../facts/plan-facts.js';
import { Project } from '../facts/project.js';
import { fixesFor, type PlanFix } from '../fixes/fixes.js';
import { buildReport } from '../report/build.js';
import { blocks, type Report } from '../report/report.js';
import type { Source } from '../repository/source.js';
import { Tree } from '../repository/tree.js';
import { commitScope, rowsExceeded } from '../rules/commit-scope.js';
import { contextBudget } from '../rules/context-budget.js';
import { severityOf } from '../rules/index.js';
import { applyRules, type Judged, ratchet } from '../rules/ratchet.js';
import type { Limits, Overrides, Settings } from '../settings/settings.js';
import { changeFacts } from './change.js';
import { configure, problemIn } from './configuration.js';
import { readChange, type Reading, type Scope } from './reading.js';
import { commitRuns, runOf } from './runs.js';
import { factsOf, type Parsed, parsePlans, type Progress, sidesOf, stateFilesOf } from './sides.js';

export interface Request extends Scope {
  overrides: Overrides;
  withoutFixes?: boolean;
  onProgress?: Progress;
}

export interface Judgement {
  report: Report;
  fixes: PlanFix[];
  facts?: Facts;
  /** The findings that other limits would have given. */
  findingsUnder?: (limits: Partial<Limits>) => Judged[];
}

/** The whole gate. The Action and the CLI differ only in the source that they give it. */
export async function judge(source: Source, request: Request): Promise<Judgement> {
  const snapshot = await source.snapshot();
  const { labels } = snapshot;
  const { settings, problem } = configure(snapshot, request.configPath, request.overrides);
  if (problem) {
    const raised = applyRules({ settings, plans: [], stateFiles: [], unreadable: [], configProblem: problem });
    const textAt = (): string | undefined => ('text' in snapshot.config ? snapshot.config.text : undefined);
    return {
      fixes: [],
      report: buildReport({
        settings,
        labels,
        textAt,
        isBroken: true,
        findings: raised.map((each) => ({ ...each, status: 'new' })),
      }),
    };
  }

  const reading = await readChange(source, snapshot, settings, request);
  const parsed = await parsePlans(reading, request.onProgress);
  const notes: string[] = [];
  let assessment = assess(reading, parsed, settings, request, []);

  // Two things cost another round trip, and are fetched only for a change that turns out to need them.
  const { change } = assessment.facts;
  const [commits, base] = await Promise.all([
    change ? commitsIfNeeded(source, reading, settings, change, notes) : [],
    snapshot.change && needsBaseSizes(assessment.findings, reading) ? source.entries(snapshot.change.base) : undefined,
  ]);
  const complete = base ? { ...reading, base: new Project(new Tree(base)) } : reading;
  if (commits.length > 0 || base) assessment = assess(complete, parsed, settings, request, commits);

  const { facts, findings, side } = assessment;
  const textAt = (path: string): string | undefined => reading.library.text(reading.atHead(path));
  const fixes = request.withoutFixes ? [] : fixesFor(facts.plans, findings, { side, textAt });
  const measured = facts.change && { ...facts.change, files: reading.files.length };
  return {
    report: buildReport({
      settings,
      labels,
      findings,
      fixes,
      notes,
      textAt,
      plans: facts.plans,
      change: measured,
      skipped: reading.selection.skipped,
    }),
    fixes,
    facts,
    findingsUnder: (limits) =>
      assess(complete, parsed, { ...settings, limits: { ...settings.limits, ...limits } }, request, commits).findings,
  };
}

function assess(
  reading: Reading,
  parsed: Parsed,
  settings: Settings,
  { configPath }: Scope,
  commits: CommitRun[],
): { facts: Facts; findings: Judged[]; side: Side } {
  const { library, selection, atHead, atBase, files } = reading;
  const sides = sidesOf(reading, settings);
  const pairs = parsed.pairs.map((pair) => ({
    ...pair,
    head: factsOf(pair.head, sides.head),
    base: factsOf(pair.base, sides.base),
  }));
  const plansAt = (side: 'head' | 'base'): PlanFacts[] => pairs.flatMap((pair) => pair[side] ?? []);
  const continuity = continuityOf(pairs);
  const hasChange = reading.snapshot.change !== undefined;

  const facts: Facts = {
    settings,
    plans: plansAt('head'),
    stateFiles: stateFilesOf(plansAt('head'), selection.states.map(atHead), sides.head, reading),
    unreadable: parsed.unreadable,
    configProblem:
      hasChange && files.some(({ path }) => path === configPath)
        ? problemIn(configPath, library.content(atHead(configPath)))
        : undefined,
    change: hasChange ? { ...changeFacts(reading, pairs, continuity, settings.limits.lines), commits } : undefined,
  };

  const previous = new Map(files.map(({ path, previousPath }) => [path, previousPath]));
  const pathAtBase = (path: string): string => previous.get(path) ?? path;
  // A state file that the change edits must come out sound, so only those that it leaves alone have a past.
  const untouchedStates = stateFilesOf(plansAt('base'), [], sides.base, reading).filter(
    ({ path }) => atBase(path).revision === atHead(path).revision,
  );
  const before = applyRules({ settings, plans: plansAt('base'), stateFiles: untouchedStates, unreadable: [] });
  return { facts, side: sides.head, findings: ratchet(applyRules(facts), before, continuity, pathAtBase) };
}

/** The base's tree is worked out from the head's, which leaves unknown the old size of a file that the change alters. */
function needsBaseSizes(findings: Judged[], { files, selection }: Reading): boolean {
  const hasPast = selection.suspects.length > 0 || selection.touched.some(({ base }) => base !== undefined);
  return hasPast && files.some(({ status }) => status !== 'added') && findings.some(({ rule }) => rule === contextBudget.id);
}

async function commitsIfNeeded(
  source: Source,
  reading: Reading,
  settings: Settings,
  change: ChangeFacts,
  notes: string[],
): Promise<CommitRun[]> {
  const { snapshot, library, nomination, head, files } = reading;
  const reader = { library, nomination, project: head };
  const severity = severityOf(commitScope, settings);
  if (severity === 'off') return [];
  const whole = runOf({ revision: snapshot.head, parent: snapshot.change?.base ?? '', files }, reader);
  if (rowsExceeded(whole, settings, change.blitz !== undefined).length === 0) return [];
  try {
    return await commitRuns(source, reader);
  } catch (error) {
    if (!(error instanceof UserError) || blocks({ severity, status: 'new' }, settings.failOn)) throw error;
    notes.push(`\`${commitScope.id}\` was not checked. ${messageOf(error)}`);
    return [];
  }
}
