// The limits of `commit-scope` are meant for one session. The gate has only commits to go by; here the session is known.
import { once } from '../../base/collections.js';
import { quoteList } from '../../base/text.js';
import { continuityOf } from '../../facts/continuity.js';
import type { Run } from '../../facts/facts.js';
import { measureRun } from '../../facts/runs.js';
import type { Finding } from '../../report/report.js';
import type { ChangedFile } from '../../repository/source.js';
import { commitScope, rowsExceeded } from '../../rules/commit-scope.js';
import { severityOf } from '../../rules/index.js';
import type { TaskPlace } from '../../rules/rule.js';
import type { Settings } from '../../settings/settings.js';
import type { HookEvent } from '../event.js';
import { Memory } from '../memory.js';

/** What has happened since the project was last judged. */
export interface Step extends Pick<Run, 'phases' | 'phasesPastImplementation'> {
  written: ChangedFile[];
  ticked: TaskPlace[];
}

/** A sub-agent is a session of its own. */
const memoryOf = ({ session, subagent }: HookEvent): Memory => new Memory(`scope-${session}-${subagent}`);

/** The findings, less those that say of a commit what the agent has heard of its session. */
export function untoldOfSession<F extends Finding>(findings: F[], event: HookEvent): F[] {
  const memory = once(() => memoryOf(event));
  return findings.filter(
    ({ rule, limitName }) => rule !== commitScope.id || limitName === undefined || !memory().isClaimed(limitName),
  );
}

/** Adds a step to what the agent has done, and tells each limit that this takes it over. */
export function limitsPassed(event: HookEvent, step: Step, settings: Settings): string[] {
  if (severityOf(commitScope, settings) === 'off') return [];
  const memory = memoryOf(event);
  const soFar = <T>(kind: string, more: T[]): T[] => {
    for (const each of more) memory.add(kind, JSON.stringify(each));
    return memory.valuesOf(kind).map((note) => JSON.parse(note) as T);
  };
  const files = soFar(
    'files',
    step.written.map(({ path, previousPath, status, addedLines }) => ({ path, previousPath, status, addedLines })),
  );
  const latest = new Map(files.map((file) => [file.path, file]));
  const run: Run = {
    ...measureRun({ files: [...latest.values()], plans: [], states: [], continuity: continuityOf([]) }),
    phases: soFar('phases', step.phases),
    phasesPastImplementation: soFar('later phases', step.phasesPastImplementation),
    stories: soFar(
      'stories',
      step.ticked.map(({ path, story }) => ({ path, title: story.title })),
    ).map(({ title }) => title),
    finishedTasks: soFar(
      'tasks',
      step.ticked.map(({ path, task }) => ({ path, id: task.id })),
    ).map(({ id }) => id),
  };

  return rowsExceeded(run, settings, false)
    .filter(({ limit }) => memory.claim(limit))
    .map(({ limit, figure, says, help }) => {
      const fact = `${says(run[figure].length)} (${quoteList(run[figure], 4)})`;
      return `context-gate (${commitScope.id}): this session ${fact}; the limit is ${settings.limits[limit]}. ${help}`;
    });
}
