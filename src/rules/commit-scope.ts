import { quote, quoteList } from '../base/text.js';
import type { Run } from '../facts/facts.js';
import type { LimitName, Settings } from '../settings/settings.js';
import type { Rule, Violation } from './rule.js';

interface Row {
  limit: LimitName;
  figure: Exclude<keyof Run, 'places'>;
  says: (actual: number) => string;
  help: string;
  only?: 'strict' | 'blitz';
}

const ROWS: Row[] = [
  {
    limit: 'commit-phases',
    figure: 'phases',
    says: (n) => `completes ${n} workflow phases`,
    help: 'Commit the state and start a new session after fewer phases.',
  },
  {
    limit: 'commit-phases-past-implementation',
    figure: 'phasesPastImplementation',
    says: (n) => `runs from planning on to ${n} of the phases past implementation`,
    help: 'Commit the plan first, and implement it in a new session.',
  },
  {
    limit: 'commit-feature-documents',
    figure: 'featureDocuments',
    says: (n) => `writes ${n} of a feature's documents`,
    help: 'Commit the spec, and write the design in a new session.',
  },
  {
    limit: 'commit-decisions',
    figure: 'decisions',
    says: (n) => `adds ${n} decision records`,
    help: 'Give each decision a session and a commit of its own.',
  },
  {
    limit: 'commit-services',
    figure: 'services',
    says: (n) => `changes ${n} services`,
    help: 'Change fewer services in each session and commit.',
  },
  {
    limit: 'commit-stories',
    figure: 'stories',
    says: (n) => `finishes tasks of ${n} stories`,
    help: 'Commit and start a new session after each story.',
  },
  {
    limit: 'commit-strict-tasks',
    figure: 'finishedTasks',
    only: 'strict',
    says: (n) => `finishes ${n} tasks`,
    help: 'Commit and start a new session after each task.',
  },
  {
    limit: 'commit-blitz-tasks',
    figure: 'addedTasks',
    only: 'blitz',
    says: (n) => `adds ${n} to the tasks of a blitz change that had already begun`,
    help: 'Leave the new tasks to another change, or take the blitz mark off.',
  },
];

/** The rows that a run is over. If the whole change is over none, no commit of it needs reading. */
export const rowsExceeded = (run: Run, { limits, strict }: Settings, isLaterInBlitz: boolean): Row[] =>
  ROWS.filter(
    ({ limit, figure, only }) =>
      run[figure].length > limits[limit] && (only === 'strict' ? strict : only !== 'blitz' || isLaterInBlitz),
  );

export const commitScope: Rule = {
  id: 'commit-scope',
  severity: 'warning',
  summary: 'One commit does more than one run of an agent should',
  check: ({ change, settings }) =>
    (change?.commits ?? []).flatMap(({ revision, subject, run }, index) =>
      rowsExceeded(run, settings, change?.blitz !== undefined && index > 0).map(
        ({ limit: name, figure, says, help }): Violation => {
          const [items, limit] = [run[figure], settings.limits[name]];
          const message = `Commit ${quote(`${revision.slice(0, 7)} ${subject}`, 60)} ${says(items.length)} (${quoteList(items, 4)}); the limit is ${limit}.`;
          return {
            path: run.places[figure] ?? '',
            line: 1,
            actual: items.length,
            limit,
            key: `${name} ${revision}`,
            alwaysNew: true,
            message,
            help,
          };
        },
      ),
    ),
};
