import { groupBy, maxBy } from '../base/collections.js';
import { type Plan, type Story, type Task, tasksOf } from '../plans/model.js';
import { idKey } from '../plans/text/ids.js';

/** For each task and story at the head, the one at the base that it continues. */
export interface Continuity {
  tasks: Map<Task, Task>;
  stories: Map<Story, Story>;
}

/** A plan at the head, and what it was at the base. Either may be absent. */
export interface PlanPair<P extends Plan = Plan> {
  head?: P;
  base?: P;
}

/** A task's words, without what changes as it is worked on. */
const textOf = ({ title }: Task): string =>
  title
    .replace(/\[(P\d?|US\d+)\]|\(P\)|[—–(:-]? *\bIN PROGRESS\b.*$|[—–(-] *(done|completed?)\)?$/gi, '')
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();

const ownId = (task: Task): string => (task.written.entry.id === undefined ? '' : idKey(task.id));

const titleOf = ({ title }: Story): string =>
  title
    .normalize()
    .toLowerCase()
    .replace(/\d+[a-z]?\b|[^\p{L}]/gu, '');

export function continuityOf(pairs: PlanPair[]): Continuity {
  const tasks = new Map<Task, Task>();
  const taken = new Set<Task>();
  if (pairs.every(({ base }) => !base)) return { tasks, stories: new Map() };

  function match(heads: Task[], bases: Task[], keyOf: (task: Task) => string): void {
    const waiting = groupBy(bases.filter((task) => !taken.has(task)).reverse(), keyOf);
    waiting.delete('');
    for (const task of heads) {
      const earlier = tasks.has(task) ? undefined : waiting.get(keyOf(task))?.pop();
      if (!earlier) continue;
      tasks.set(task, earlier);
      taken.add(earlier);
    }
  }

  const sides = pairs.map(({ head, base }) => ({ heads: head ? tasksOf(head) : [], bases: base ? tasksOf(base) : [] }));
  for (const { heads, bases } of sides) {
    match(heads, bases, (task) => ownId(task) && `${ownId(task)} ${textOf(task)}`);
    match(heads, bases, textOf);
  }
  // Tasks move between files when a story file is split.
  match(
    sides.flatMap(({ heads }) => heads),
    sides.flatMap(({ bases }) => bases),
    textOf,
  );
  for (const { heads, bases } of sides) match(heads, bases, ownId);

  return { tasks, stories: continuedStories(pairs, tasks) };
}

function continuedStories(pairs: PlanPair[], tasks: Continuity['tasks']): Continuity['stories'] {
  const storyOf = new Map(
    pairs.flatMap(({ base }) => base?.stories ?? []).flatMap((story) => story.tasks.map((task) => [task, story])),
  );
  const sourcesOf = (story: Story): Map<Story | undefined, Task[]> =>
    groupBy(story.tasks, (task) => {
      const earlier = tasks.get(task);
      return earlier && storyOf.get(earlier);
    });
  const stories = new Map<Story, Story>();
  const sources = new Map(pairs.flatMap(({ head }) => head?.stories ?? []).map((story) => [story, sourcesOf(story)]));
  const stillThere = new Set([...sources.values()].flatMap((each) => [...each.keys()]));

  for (const { head, base } of pairs) {
    const byTitle = groupBy(base?.stories ?? [], titleOf);
    for (const story of head?.stories ?? []) {
      const shared = [...(sources.get(story) ?? [])].flatMap(([from, own]) => (from ? [{ from, count: own.length }] : []));
      const namesakes = byTitle.get(titleOf(story));
      const sameTitle = shared.filter(({ from }) => titleOf(from) === titleOf(story));
      const earlier =
        maxBy(sameTitle, ({ count }) => count)?.from ??
        // A title alone counts once, and only if that story's tasks do not live on elsewhere: "Checkout 2" is a new story.
        namesakes?.find((namesake) => !stillThere.has(namesake)) ??
        shared.find(({ count }) => count * 2 > story.tasks.length)?.from;
      if (!earlier) continue;
      stories.set(story, earlier);
      stillThere.add(earlier);
    }
  }
  return stories;
}
