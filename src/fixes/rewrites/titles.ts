import type { NonEmpty } from '../../base/collections.js';
import { shorten } from '../../base/text.js';
import type { TaskFacts } from '../../facts/facts.js';
import { nameOfTask } from '../../plans/model.js';

const TOPIC_LENGTH = 56;

const TAGS_AND_MARKS = /\[[^\]]{0,20}\]|\((?:P|AC\b[^)]*|[~≈][^)]*)\)|\bIN PROGRESS\b.*$|[✅✓✔]|<[^>]*>|[*#`|]/gu;
const FOLDERS = /[\w.@-]+\/(?=[\w.@/-]*\.\w)/g;
// Past its first words, a title goes on to say where and how.
const DETAILS = /(?<=.{12})(?: (?:in|at|to|with|for|from|using|that|when|which|--?|[—–])(?: .*)?|[:;,(（：].*)$/u;
const LEADING_NUMBER = /^(?:\p{L}+ )?\d+(?:\.\d+)*[a-z]*(?=[:.) ]|$)/u;

/** `a`, `b` … `z`, `za`, `zb` … */
const letter = (index: number): string => 'z'.repeat(Math.floor(index / 26)) + String.fromCharCode(97 + (index % 26));

/** The first so many letters that are not taken. */
export function freeLetters(count: number, isTaken: (letter: string) => boolean): string[] {
  const letters: string[] = [];
  for (let index = 0; letters.length < count; index++) if (!isTaken(letter(index))) letters.push(letter(index));
  return letters;
}

/** What some tasks are about: the subheading that they open and share, else the gist of the first. */
export function topicOf([first, ...others]: NonEmpty<TaskFacts>): string {
  const { section } = first.written.entry;
  const sharesSubsection = section.level > 2 && others.every((task) => task.written.entry.section === section);
  const opensIt = sharesSubsection && section.blocks.find(({ kind }) => kind === 'item')?.line === first.line;
  const gist = (opensIt ? section.title.replace(/^[\d.]+ /, '') : first.title)
    .slice(0, 300)
    .replace(TAGS_AND_MARKS, '')
    .replace(FOLDERS, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(DETAILS, '')
    .replace(/^[ :—–-]+|[ :.—–-]+$/g, '');
  return shorten(gist || nameOfTask(first), TOPIC_LENGTH);
}

const withoutAsides = (title: string): string => title.replace(/ *[(\p{Extended_Pictographic}].*$/u, '');

/** "Phase 3: Pay" goes on as "Phase 3b: Pay — topic", and "Pay" as "Pay, part 2: topic". */
export function continuedTitles(title: string, topics: string[], takenNumbers: Set<string | undefined>): string[] {
  const number = leadingNumberOf(title);
  const stem = withoutAsides(title.slice(number?.length)) || title;
  const letters = freeLetters(topics.length, (each) => each === 'a' || takenNumbers.has(`${number ?? ''}${each}`));
  return topics.map((topic, index) => {
    if (number !== undefined) return `${number}${letters[index] ?? ''}${title === number ? '' : stem} — ${topic}`;
    return `${title === '' ? 'Part' : `${stem}, part`} ${index + 2}: ${topic}`;
  });
}

export const leadingNumberOf = (title: string): string | undefined => LEADING_NUMBER.exec(title)?.[0];

/** "2. Pay" goes on as "3. Pay: topic", and "Phase 2: Pay" as "Phase 3: Pay: topic". */
export function renumberedTitle(title: string, number: number, topic: string): string {
  const word = /^\p{L}+ (?=\d)/u.exec(title)?.[0];
  const stem = withoutAsides(title.replace(LEADING_NUMBER, '').replace(/^[.):\s—–-]+/, ''));
  return `${word === undefined ? `${number}.` : `${word}${number}:`} ${stem && `${stem}: `}${topic}`;
}
