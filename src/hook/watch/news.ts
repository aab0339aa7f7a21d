// What there is to say once a project has been judged.
import type { TaskPlace } from '../../rules/rule.js';
import { errorsLeft, liveFindings, newFindings, withFixes } from './findings.js';
import { judgeProject } from './judge.js';
import { keyOfTask, nearlyFullAdvice, placeToStop, tasksFilling } from './progress.js';
import type { Project } from './project.js';
import { type Review, reviewAfterWrite, reviewAtStart } from './review.js';
import { roomIn } from './room.js';
import { limitsPassed, untoldOfSession } from './session-scope.js';

const claimOn = (about: string, { path, task }: TaskPlace): string => `${about} ${path} ${keyOfTask(task)}`;

export async function noteStart(project: Project): Promise<void> {
  const review = await reviewAtStart(project);
  if (review) save(project, review);
}

/** All that the agent has yet to hear. */
export async function news(project: Project): Promise<string> {
  const review = await reviewAfterWrite(project);
  if (!review) return '';
  const { event, memory, earlier } = project;
  const { judgement, seen } = review;
  const { facts } = judgement;
  const limits = facts ? limitsPassed(event, review, facts.settings) : [];

  // A finding that is cleared and comes back is news again, but not one that was left on another branch.
  const standing = new Set(seen.standing);
  if (earlier && earlier.comparison?.range.branch === seen.comparison?.range.branch)
    for (const identity of earlier.standing) if (!standing.has(identity)) memory.release(`told ${identity}`);
  for (const { identity } of review.made) memory.add('made', identity);

  // One that the session found there is its business once it writes in that file.
  const written = new Set(review.written.map(({ path }) => path));
  const due = new Set([...memory.valuesOf('made'), ...review.arisen.map(({ identity }) => identity)]);
  const findings = review.findings.filter(({ identity, path }) => due.has(identity) || written.has(path) || !earlier);
  const untold = memory.claimAll(untoldOfSession(findings, event), ({ identity }) => `told ${identity}`);
  const filled = tasksFilling(facts).filter(({ spare }) => spare < 0);
  const nearlyFull = memory.claimAll(filled, (each) => claimOn('nearly full', each));
  const lastStop = review.ticked.findLast((each) => placeToStop(each, event));
  const messages = [
    untold.length > 0 && newFindings(withFixes(untold, judgement), project),
    ...nearlyFull.map(nearlyFullAdvice),
    ...limits,
    // Each of those ends in the same advice.
    limits.length === 0 && lastStop && memory.claim(claimOn('ticked', lastStop)) && placeToStop(lastStop, event),
  ];
  save(project, review);
  return messages.filter(Boolean).join('\n');
}

/** The errors that the session made and an edit to a plan can clear, unless it has been asked about them. */
export async function lastRequest(project: Project): Promise<string> {
  const { memory } = project;
  const judgement = await judgeProject(project);
  if (!judgement) return '';
  const made = new Set(memory.valuesOf('made'));
  const errors = liveFindings(judgement).filter(
    ({ identity, severity, clearedBy }) => made.has(identity) && severity === 'error' && clearedBy === 'plan',
  );
  const unasked = memory.claimAll(errors, ({ identity }) => `asked ${identity}`);
  return unasked.length > 0 ? errorsLeft(withFixes(unasked, judgement), project) : '';
}

function save({ memory, saved }: Project, { judgement, seen }: Review): void {
  const untold = tasksFilling(judgement.facts).filter((each) => !memory.isClaimed(claimOn('nearly full', each)));
  saved.save({ ...seen, room: roomIn(judgement, untold) });
}
