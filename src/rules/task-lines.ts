import { sum } from '../base/collections.js';
import { count, figure, quoteList } from '../base/text.js';
import type { ChangeFacts, Facts } from '../facts/facts.js';
import { nameOfTask } from '../plans/model.js';
import { type Rule, taskName, tasksIn, type Violation, WRITTEN_WORK_HELP } from './rule.js';

export const taskLines: Rule = {
  id: 'task-lines',
  severity: 'error',
  summary: 'A task is over the limit of new lines, by its estimate or by the diff',
  check: (facts) => [...estimated(facts), ...(facts.change ? measured(facts, facts.change) : [])],
};

function estimated(facts: Facts): Violation[] {
  const limit = facts.settings.limits.lines;
  const help = `Divide it into tasks of at most ${figure(limit)} lines, each with its own \`input_contract\`.`;
  return tasksIn(facts).flatMap((place): Violation[] => {
    const size = place.task.estimate?.size;
    const name = taskName(place.task);
    if (size === 'large')
      return [{ ...place, limit, help, message: `${name} has scope Large, which is over the limit of ${figure(limit)} lines.` }];
    if (size === undefined || size <= limit) return [];
    return [
      {
        ...place,
        actual: size,
        limit,
        help,
        message: `${name} is estimated at ${figure(size)} lines; the limit is ${figure(limit)}.`,
      },
    ];
  });
}

function measured(facts: Facts, { work, counted }: ChangeFacts): Violation[] {
  const each = facts.settings.limits.lines;
  const places = new Map(tasksIn(facts).map((place) => [place.task, place]));
  const arithmetic = (tasks: number): string =>
    tasks === 1 ? figure(each) : `${figure(tasks)} × ${figure(each)} = ${figure(tasks * each)}`;

  const violations = work.overloads.flatMap(({ tasks, files, lines, isCertain }): Violation[] => {
    const place = tasks[0] && places.get(tasks[0]);
    if (!place) return [];
    const verb = isCertain ? 'add' : 'may add';
    const who =
      tasks.length === 1
        ? `${taskName(place.task)} ${isCertain ? 'adds' : verb}`
        : `${quoteList(tasks.map(nameOfTask))} together ${verb}`;
    const message = `${who} ${figure(lines)} lines in ${quoteList(files, 3)}; the limit is ${arithmetic(tasks.length)}.`;
    const figures = { actual: lines, limit: tasks.length * each };
    return [
      {
        ...place,
        ...figures,
        message,
        help: WRITTEN_WORK_HELP,
        key: 'diff',
        alwaysNew: true,
        atMost: isCertain ? undefined : 'warning',
      },
    ];
  });

  const total = sum(counted.values(), (lines) => lines);
  const worked = [...work.loads.keys()];
  const first = worked[0] && places.get(worked[0]);
  if (!first || total <= worked.length * each || work.overloads.some(({ isCertain }) => isCertain)) return violations;
  const message =
    `The change adds ${figure(total)} lines of code and tests for ${count(worked.length, 'task')} (${quoteList(worked.map(nameOfTask))}); ` +
    `the limit is ${arithmetic(worked.length)}, so some task is over.`;
  const help = `If it also does other tasks, tick them. ${WRITTEN_WORK_HELP}`;
  return [...violations, { ...first, actual: total, limit: worked.length * each, message, help, key: 'total', alwaysNew: true }];
}
