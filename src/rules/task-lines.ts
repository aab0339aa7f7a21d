import { groupBy } from '../base/collections.js';
import { count, figure, quoteList, shorten } from '../base/text.js';
import type { Facts, Overload } from '../facts/facts.js';
import { nameOfTask } from '../plans/model.js';
import { hasTestBudget, type Limits } from '../settings/settings.js';
import {
  type Rule,
  taskName,
  type TaskPlace,
  tasksIn,
  type Violation,
  workIn,
  measuredPlans,
  mildestOf,
  ON_WRITTEN_WORK,
} from './rule.js';

type Measure = Omit<Violation, keyof TaskPlace>;

export const taskLines: Rule = {
  id: 'task-lines',
  severity: 'error',
  summary: 'A task is over the limit of new lines, by its estimate or by the diff',
  check: (facts) => [...tasksIn(facts).flatMap(estimated), ...measured(facts)],
};

function estimated(place: TaskPlace): Violation[] {
  const limit = place.plan.settings.limits.lines;
  const size = place.task.estimate?.size;
  if (size === undefined || (size !== 'large' && size <= limit)) return [];
  const name = taskName(place.task);
  const help = `Divide it into tasks of at most ${figure(limit)} lines, each with its own \`input_contract\`.`;
  if (size === 'large') {
    return [
      {
        ...place,
        limit,
        limitName: 'lines',
        help,
        message: `${name} has scope Large, which is over the limit of ${figure(limit)} lines.`,
      },
    ];
  }
  if (place.task.estimate?.isOfCodeShown) {
    const message = `${name} shows ${figure(size)} lines of code in the plan; the limit is ${figure(limit)}.`;
    const divide = `If it adds them all, divide it into tasks of at most ${figure(limit)} lines.`;
    return [{ ...place, actual: size, limit, limitName: 'lines', atMost: 'warning', help: divide, message }];
  }
  const message = `${name} is estimated at ${figure(size)} lines; the limit is ${figure(limit)}.`;
  return [{ ...place, actual: size, limit, limitName: 'lines', help, message }];
}

function measured(facts: Facts): Violation[] {
  const overloads = facts.change?.work.overloads ?? [];
  if (overloads.length === 0) return [];
  const placeOf = new Map<unknown, TaskPlace>(workIn(measuredPlans(facts)).map((place) => [place.task, place]));
  return overloads.flatMap((overload) => {
    const places = overload.tasks.flatMap((task) => placeOf.get(task) ?? []);
    const place = mildestOf(places, taskLines);
    return place ? [{ ...place, ...ON_WRITTEN_WORK, ...described(overload, namesOf(places), place.plan.settings.limits) }] : [];
  });
}

/** Stories may each have a task 1. */
function namesOf(places: TaskPlace[]): string {
  const namesakes = groupBy(places, ({ task }) => task.id);
  const whose = ({ task, story }: TaskPlace): string =>
    namesakes.get(task.id)?.length === 1 ? '' : ` of ${shorten(story.title, 40)}`;
  return quoteList(places.map((place) => nameOfTask(place.task) + whose(place)));
}

function described({ tasks, files, lines, limit, budget, isOfAll }: Overload, names: string, limits: Limits): Measure {
  const amount = `${figure(lines)} lines${budget === 'test-lines' ? ' of tests' : hasTestBudget(limits) ? ' of code' : ''}`;
  const each = limits[budget];
  const bound =
    tasks.length > 1 && tasks.length * each === limit
      ? `${figure(tasks.length)} × ${figure(each)} = ${figure(limit)}`
      : figure(limit);
  const figures = {
    actual: lines,
    limit,
    limitName: budget,
    key: `${isOfAll ? 'total' : 'diff'}${budget === 'test-lines' ? ' tests' : ''}`,
  };
  if (isOfAll) {
    const message = `The change adds ${amount} for ${count(tasks.length, 'task')} (${names}); the limit is ${bound}, so some task is over.`;
    return { ...figures, message, help: `If the change also does other tasks, tick them. ${ON_WRITTEN_WORK.help}` };
  }
  const who = tasks.length === 1 ? `${names} adds` : `${names} together add`;
  return {
    ...figures,
    message: `${who} ${amount} in ${quoteList(files, 3)}; the limit is ${bound}.`,
    help: ON_WRITTEN_WORK.help,
  };
}
