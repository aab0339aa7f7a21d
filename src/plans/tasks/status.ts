import { boxOf, contentOf, isBoxLine, isTicked, plainText } from '../../markdown/syntax.js';
import type { Task } from '../model.js';
import { DONE, DONE_AT_END, IN_PROGRESS, IN_PROGRESS_MARK, isProgressNote } from '../text/vocabulary.js';
import type { Entry } from './entry.js';

/** A tick that ends a title, or opens a note on it. In "Show a ✓ when saved" it is neither. */
const TICK_IN_TITLE = /^\W*[✅✓✔]|[✅✓✔]\ufe0f? *(?:$|[^a-z\s\ufe0f]|done|complete)/u;

const ON_HOLD = /^(?:deferred|postponed|on[ _-]hold|skipped)\b/i;
const CANCELLED = /^(?:cancell?ed|dropped|descoped|won['’]?t (?:do|fix))\b/i;

/** What an agent is asked to write on a task that it leaves unfinished. */
export const PROGRESS_NOTE = 'IN PROGRESS: completed …, resume from …';

interface Marks {
  /** The value of its own Status field. */
  stated: string | undefined;
  /** Its lines after the first. */
  body: string[];
  /** The box that means "in progress" in this dialect. */
  progressMark: string | undefined;
}

export function statusOf(
  entry: Entry,
  { stated = '', body, progressMark }: Marks,
): Pick<Task, 'status' | 'saysInProgress' | 'hold' | 'isCancelled'> {
  const value = plainText(stated).replace(/^["']/, '');
  const words = (boxOf(value)?.rest ?? value).replace(/^[^\p{L}]+/u, '');
  const mark = entry.mark ?? boxOf(value)?.mark ?? /^[✅✓✔☑]/u.exec(value)?.[0] ?? '';

  const isMarkedDone = DONE.test(mark) || (mark.length <= 2 && isTicked(mark));
  // A box outweighs words.
  const saysDone = entry.mark === undefined && (DONE.test(words) || titleSaysDone(entry));
  if (isMarkedDone || saysDone || (entry.form === 'heading' && areAllTicked(body)))
    return { status: 'done', saysInProgress: false };

  if (CANCELLED.test(words) || CANCELLED.test(mark)) return { status: 'done', saysInProgress: false, isCancelled: true };

  const saysInProgress =
    IN_PROGRESS.test(words) || IN_PROGRESS.test(mark) || titleSaysInProgress(entry) || body.some(isProgressNote);
  const isStarted = saysInProgress || mark === progressMark || /^[🔄🚧]/u.test(mark);
  const held = (ON_HOLD.exec(words) ?? ON_HOLD.exec(mark))?.[0];
  return { status: isStarted ? 'in-progress' : 'open', saysInProgress, hold: held && `Its status is ${held}.` };
}

const titleSaysDone = ({ form, title }: Entry): boolean =>
  (form !== 'yaml' && TICK_IN_TITLE.test(title)) || DONE_AT_END.test(title);

const titleSaysInProgress = ({ title }: Entry): boolean => IN_PROGRESS_MARK.test(title) || /\bIN PROGRESS(:|$)/.test(title);

/** Every box counts here, those of criteria too. */
function areAllTicked(lines: string[]): boolean {
  const boxes = lines.filter(isBoxLine);
  return boxes.length > 0 && boxes.every((line) => isTicked(boxOf(contentOf(line))?.mark ?? ''));
}
