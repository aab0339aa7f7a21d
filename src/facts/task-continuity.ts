// Which task at the base each task at the head continues: the one with its text, else its id.
import { distance } from 'fastest-levenshtein';
import { groupBy } from '../base/collections.js';
import { isUnfinished, type Plan, type Task, workOf } from '../plans/model.js';
import { idKey } from '../plans/text/ids.js';
import { wordsOfStory, wordsOfTask } from './wording.js';

// A reworded task is looked for this far on from its place, as others may have been deleted before it.
const MOST_SKIPPED = 3;
const COMPARED_LENGTH = 200;

/** A task with what it is known by. `id` is empty if it has none of its own. */
interface Known {
  task: Task;
  story: string;
  /** The tasks of its story. */
  fellows: Task[];
  id: string;
  text: string;
}

interface Sides {
  heads: Known[];
  bases: Known[];
}

/** An empty key matches nothing. */
type Key = (known: Known) => string;

// The surest first, because texts such as "Write tests", and ids too, may come again in every story.
const TEXT_KEYS: Key[] = [
  ({ story, id, text }) => id && `${story}\n${id}\n${text}`,
  ({ story, text }) => text && `${story}\n${text}`,
  ({ id, text }) => id && `${id}\n${text}`,
  ({ text }) => text,
];
// Whoever renumbers a task changes the references in its text too.
const RENUMBERED_KEY: Key = ({ id, text }) => (/^\d/.test(id) ? text.replace(/\d+( \d+)*/g, '#') : '');
const ID_KEYS: Key[] = [({ story, id }) => id && `${story}\n${id}`, ({ id }) => id];

export function continuedTasks(pairs: { head?: Plan; base?: Plan }[]): Map<Task, Task> {
  const matching = new Matching();
  const files = pairs.map(({ head, base }): Sides => ({ heads: knownIn(head), bases: knownIn(base) }));
  const everywhere = { heads: files.flatMap(({ heads }) => heads), bases: files.flatMap(({ bases }) => bases) };

  for (const file of files) matching.byKeys(file, TEXT_KEYS);
  // Tasks move between files when a story file is split.
  matching.byKeys(everywhere, [({ text }) => text]);
  for (const file of files.filter(({ heads }) => heads.some(({ task }) => !matching.earlier.has(task)))) {
    matching.byKeys(file, [RENUMBERED_KEY], (head, base) => isUnfinished(base.task) || !isUnfinished(head.task));
    const knownStories = new Set(file.heads.filter(({ task }) => matching.earlier.has(task)).map(({ fellows }) => fellows));
    // The id of a finished task may be given to a new one. What is done in a story that is otherwise known is only reworded.
    const isSameTask = (head: Known, base: Known): boolean => {
      const [isDone, isInKnownStory] = [!isUnfinished(head.task), knownStories.has(head.fellows)];
      const enough = isDone || isInKnownStory ? 1 / 2 : 1;
      return isUnfinished(base.task) || (isDone && isInKnownStory) || sharedWords(head, base) >= enough;
    };
    matching.byKeys(file, ID_KEYS, isSameTask);
    matching.byLikeness(file);
  }
  return matching.earlier;
}

function knownIn(plan: Plan | undefined): Known[] {
  return (plan?.stories ?? []).flatMap((story) => {
    const title = wordsOfStory(story);
    return workOf(story).map((task) => {
      const id = task.hasOwnId ? idKey(task.id) : '';
      return { task, story: title, fellows: story.tasks, id, text: wordsOfTask(task) };
    });
  });
}

/** Pairs tasks off, each at most once. */
class Matching {
  readonly earlier = new Map<Task, Task>();
  private readonly taken = new Set<Task>();

  byKeys({ heads, bases }: Sides, keys: Key[], fits: (head: Known, base: Known) => boolean = () => true): void {
    for (const keyOf of keys) {
      const unmatched = heads.filter(({ task }) => !this.earlier.has(task));
      if (unmatched.length === 0) return;
      const waiting = groupBy(bases.filter(({ task }) => !this.taken.has(task)).reverse(), keyOf);
      waiting.delete('');
      for (const head of unmatched) {
        const namesakes = waiting.get(keyOf(head));
        const base = namesakes?.at(-1);
        if (base && fits(head, base)) this.pair(head, namesakes?.pop());
      }
    }
  }

  /** A task with no id survives a mended typo or an added note, if it stays in its place. */
  byLikeness({ heads, bases }: Sides): void {
    const positions = new Map<Task | undefined, number>(bases.map(({ task }, index) => [task, index]));
    let place = 0;
    for (const head of heads) {
      if (!this.earlier.has(head.task)) {
        const nearby = bases.slice(place, place + MOST_SKIPPED + 1).filter(({ task }) => !this.taken.has(task));
        const reworded = nearby.find((base) => isRewording(head, base));
        this.pair(head, reworded);
      }
      const position = positions.get(this.earlier.get(head.task));
      if (position !== undefined) place = position + 1;
    }
  }

  private pair(head: Known, base: Known | undefined): void {
    if (!base) return;
    this.earlier.set(head.task, base.task);
    this.taken.add(base.task);
  }
}

/** The share of the shorter text's words that are in the other. */
function sharedWords(head: Known, base: Known): number {
  const [now, before] = [new Set(head.text.split(' ')), new Set(base.text.split(' '))];
  return [...now].filter((word) => before.has(word)).length / Math.min(now.size, before.size);
}

/** One text begins with the other, or at most a third of it differs. Two ids that differ make two tasks. */
function isRewording(head: Known, base: Known): boolean {
  const [now, before] = [head.text.slice(0, COMPARED_LENGTH), base.text.slice(0, COMPARED_LENGTH)];
  if ((head.id && base.id) || !now || !before) return false;
  if (now.startsWith(`${before} `) || before.startsWith(`${now} `)) return true;
  return distance(now, before) * 3 <= Math.max(now.length, before.length);
}
