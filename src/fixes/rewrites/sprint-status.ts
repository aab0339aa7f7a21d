import { nameOf } from '../../base/paths.js';
import { Draft, type Edit } from '../draft.js';
import { type SiblingFile, STORY_NUMBER } from './files.js';

/** `1-4-pay:` or `- id: 1-4-pay`, at the start of an entry. */
const ENTRY = /^\s*(?:["']?(?:story-)?(\d[^:#]*):|- +(?:id|key|story): *["']?(\d\S*))/;
/** `1-4-pay: drafted`, among others between braces. */
const FLOW_ENTRY = /(?<=[{,] *)["']?\d[^:,{}]*: *[\w"'-]+/g;

const numberIn = (name = ''): string | undefined => STORY_NUMBER.exec(name)?.[0].replace(/[._]/g, '-');

/** The sprint status with each entry of the story replaced by one for each sibling; the same text if it has none. */
export function sprintStatusAfter(text: string, storyPath: string, siblings: SiblingFile[]): string {
  const number = numberIn(nameOf(storyPath));
  if (number === undefined) return text;
  const draft = Draft.of(text);
  const { lines } = draft;
  const forSibling = (each: string, { suffix }: SiblingFile): string =>
    numberIn(each) === number ? each.replace(STORY_NUMBER, `$&${suffix}`) : each;

  const edits = lines.flatMap((line, index): Edit[] => {
    const [, key, id] = ENTRY.exec(line) ?? [];
    if (numberIn(key ?? id) !== number) {
      const forAll = (entry: string): string =>
        numberIn(entry) === number ? siblings.map((sibling) => forSibling(entry, sibling)).join(', ') : entry;
      return line.includes('{') ? [{ line: index + 1, instead: [line.replace(FLOW_ENTRY, forAll)] }] : [];
    }
    // An entry may be a mapping, with its fields indented below it.
    const end = lines.findIndex((other, at) => at > index && other.search(/\S/) <= line.search(/\S/));
    const entry = lines.slice(index, end < 0 ? undefined : end);
    const entries = siblings.flatMap((sibling) => entry.map((each) => forSibling(each, sibling)));
    return entry.map((_, at) => ({ line: index + 1 + at, instead: at === 0 ? entries : [] }));
  });
  return draft.edited(edits).text;
}
