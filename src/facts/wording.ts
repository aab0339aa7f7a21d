// Titles as they are compared between the base and the head.
import { remembering } from '../base/collections.js';
import { folded } from '../base/paths.js';
import type { Story, Task } from '../plans/model.js';
import { PART_LABEL } from '../plans/split/titles.js';

const TAGS = /\[(P\d?|US\d+)\]|\(P\)/gi;
const PROGRESS_NOTE = /\bIN PROGRESS\b.*$/i;
const DONE_NOTE = /[—–(-] *(done|completed?)\)?$/i;
const NUMBER = /\d+[a-z]?\b/g;

const lastingWords = remembering((title) => {
  const lasting = title.replace(TAGS, '').replace(PROGRESS_NOTE, '').replace(DONE_NOTE, '');
  return folded(lasting)
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();
});

/** A task's words, without what changes as it is worked on. */
export const wordsOfTask = ({ title }: Task): string => lastingWords(title);

/** A task with its steps and notes, however they are ticked or wrapped. */
export const wholeWordsOfTask = ({ text }: Task): string => folded(text).replace(/\[.?\]|[^\p{L}\d]/gu, '');

const lettersOf = remembering((title) => folded(title).replace(NUMBER, '').replace(/\P{L}/gu, ''));

/** A story's letters, so that renumbering it changes nothing. */
export const wordsOfStory = ({ title }: Story): string => lettersOf(title);

const LEADING_NUMBER = /^[^\p{L}\d]*(?:\p{L}+[ -])?(\d+(?:[.-]\d+)*)/u;
// As the first release titled a part.
const OLD_PART_LABEL = /, part \d+:.*/i;

/** What the lettered parts of one story share: their number, else their title. */
export const stemOfStory = ({ title }: Story): string =>
  LEADING_NUMBER.exec(title)?.[1] ?? title.replace(PART_LABEL, '').replace(OLD_PART_LABEL, '').trim();
