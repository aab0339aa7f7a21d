// Judges the project, and holds the result against the last time to see what the session has done.
import { unique } from '../../base/collections.js';
import { slashed } from '../../sources/local/disk.js';
import { Saved } from '../memory.js';
import { type Identified, liveFindings } from './findings.js';
import { judgeCommits, judgeProject, type ProjectJudgement } from './judge.js';
import { keyOfTask, tasksFinished } from './progress.js';
import { type LastSeen, type Project, type SeenFile, stampOf } from './project.js';
import type { Step } from './session-scope.js';

const NOTHING: LastSeen = { files: [], standing: [], figures: [], finished: [], phases: [], phasesPastImplementation: [] };

export interface Review extends Step {
  judgement: ProjectJudgement;
  seen: LastSeen;
  findings: Identified[];
  /** Those that have come or grown since the last time, and of those the ones that are not another session's doing. */
  arisen: Identified[];
  made: Identified[];
}

/** Nothing that has changed is put down to the session. */
export async function reviewAtStart(project: Project): Promise<Review | undefined> {
  const judgement = await judgeProject(project);
  return judgement && reviewOf(judgement, project.earlier ?? NOTHING);
}

export async function reviewAfterWrite(project: Project): Promise<Review | undefined> {
  const judgement = await judgeProject(project);
  if (!judgement) return undefined;
  const { earlier } = project;
  if (earlier) return reviewOf(judgement, earlier, isOnOtherBranch(judgement, earlier) ? undefined : project);
  // The session's start was not seen here, so what is not committed is taken for its work.
  const committed = await judgeCommits(judgement);
  return reviewOf(judgement, committed ? reviewOf(committed, NOTHING).seen : NOTHING, project);
}

/** A new branch begins at the commit where the old one stands. */
function isOnOtherBranch({ comparison: now }: ProjectJudgement, { comparison: then }: LastSeen): boolean {
  return now?.range.branch !== then?.range.branch && now?.range.tip !== then?.range.tip;
}

/** With no `writer`, what differs from `earlier` is nobody's doing. */
function reviewOf(judgement: ProjectJudgement, earlier: LastSeen, writer?: Project): Review {
  const { facts, comparison, time } = judgement;
  const filesBefore = new Map(earlier.files.map((file) => [file.path, file]));
  const files = judgement.files.map((file): SeenFile => ({
    ...file,
    ...stampOf(comparison?.top ?? '', file.path, time),
    countedLines: facts?.change?.counted.get(file.path),
    isOwn: filesBefore.get(file.path)?.isOwn === true,
  }));
  const changed = files.filter(({ path, stamp, addedLines }) => {
    const before = filesBefore.get(path);
    return writer && (stamp !== before?.stamp || addedLines !== before?.addedLines);
  });
  const ofOthers = writer ? writtenByOthers(changed, files, writer) : new Set();
  const isOwn = ({ path }: { path: string }): boolean => !ofOthers.has(path);
  const written = changed.filter(isOwn);
  for (const file of written) file.isOwn = true;

  const findings = liveFindings(judgement);
  const figures = new Map(earlier.figures);
  const arisen = findings.filter(({ identity, actual = 0 }) => writer && actual > (figures.get(identity) ?? -1));
  for (const { identity, actual = 0 } of findings) figures.set(identity, actual);

  const finished = tasksFinished(facts);
  const { phases = [], phasesPastImplementation = [] } = facts?.change?.run() ?? {};
  function newAmong<T>(items: T[], before: string[], keyOf: (item: T) => string = String): T[] {
    const old = new Set(before);
    return writer ? items.filter((item) => !old.has(keyOf(item))) : [];
  }

  return {
    judgement,
    findings,
    arisen,
    made: arisen.filter(isOwn),
    written,
    ticked: newAmong(finished, earlier.finished, ({ task }) => keyOfTask(task)).filter(isOwn),
    phases: newAmong(phases, earlier.phases),
    phasesPastImplementation: newAmong(phasesPastImplementation, earlier.phasesPastImplementation),
    seen: {
      comparison,
      files,
      standing: findings.map(({ identity }) => identity),
      figures: [...figures],
      finished: unique([...earlier.finished, ...finished.map(({ task }) => keyOfTask(task))]),
      phases: unique([...earlier.phases, ...phases]),
      phasesPastImplementation: unique([...earlier.phasesPastImplementation, ...phasesPastImplementation]),
    },
  };
}

/** Sessions may share a working tree. A write is that of the one whose tool names the file, or else that sees it first. */
function writtenByOthers(changed: SeenFile[], files: SeenFile[], { root, event: { session, call } }: Project): Set<string> {
  const saved = new Saved<[string, string][]>(`writers-${root}`);
  const writers = new Map(saved.load());
  const versionOf = ({ path, stamp }: SeenFile): string => `${stamp ?? session} ${path}`;
  const isNamed = ({ path }: SeenFile): boolean => call.files.some((file) => slashed(file).endsWith(`/${path}`));

  for (const file of changed) if (isNamed(file) || !writers.has(versionOf(file))) writers.set(versionOf(file), session);
  const current = new Set(files.map(versionOf));
  saved.save([...writers].filter(([version]) => current.has(version)));
  return new Set(changed.filter((file) => writers.get(versionOf(file)) !== session).map(({ path }) => path));
}
