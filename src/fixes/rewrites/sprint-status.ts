import { nameOf } from '../../base/paths.js';
import { Draft } from '../draft.js';
import { type SiblingFile, STORY_NUMBER } from './files.js';

const STORY_KEY = /^\s*["']?(?:story-)?(\d[^:#]*):/;

const numberIn = (name = ''): string | undefined => STORY_NUMBER.exec(name)?.[0].replace(/[._]/g, '-');

/** The sprint status with the story's entry replaced by one for each sibling; the same text if it has none. */
export function sprintStatusAfter(text: string, storyPath: string, siblings: SiblingFile[]): string {
  const draft = Draft.of(text);
  const { lines } = draft;
  const number = numberIn(nameOf(storyPath));
  const index = lines.findIndex((line) => numberIn(STORY_KEY.exec(line)?.[1]) === number);
  const entry = lines[index];
  if (number === undefined || entry === undefined) return text;

  // An entry may be a mapping, with its fields indented below it.
  const end = lines.findIndex((line, at) => at > index && line.search(/\S/) <= entry.search(/\S/));
  const fields = lines.slice(index + 1, end < 0 ? undefined : end);
  const entries = siblings.flatMap(({ suffix }) => [entry.replace(STORY_NUMBER, `$&${suffix}`), ...fields]);
  return draft.edited([entry, ...fields].map((_, at) => ({ line: index + 1 + at, instead: at === 0 ? entries : [] }))).text;
}
