import { boxOf, isTicked, plainText } from '../../markdown/syntax.js';
import type { Status } from '../model.js';
import { DONE, DONE_AT_END, IN_PROGRESS, IN_PROGRESS_MARK } from '../text/vocabulary.js';
import type { Entry } from './entry.js';

interface Marks {
  /** The value of its own Status field. */
  stated: string | undefined;
  /** The marks of every box under it, criteria included. */
  boxes: string[];
  /** The box that means "in progress" in this dialect. */
  progressMark: string | undefined;
}

export function statusOf(entry: Entry, { stated = '', boxes, progressMark }: Marks): { status: Status; saysInProgress: boolean } {
  const value = plainText(stated).replace(/^["']/, '');
  const words = (boxOf(value)?.rest ?? value).replace(/^[^\p{L}]+/u, '');
  const mark = entry.mark ?? boxOf(value)?.mark ?? /^[✅✓✔☑]/u.exec(value)?.[0];

  const isMarkedDone = mark !== undefined && (DONE.test(mark) || (mark.length <= 2 && isTicked(mark)));
  const saysDone =
    entry.mark === undefined &&
    (DONE.test(words) || (entry.form !== 'yaml' && /[✅✓✔]/u.test(entry.title)) || DONE_AT_END.test(entry.title));
  const hasAllTicked = entry.form === 'heading' && boxes.length > 0 && boxes.every(isTicked);
  if (isMarkedDone || saysDone || hasAllTicked) return { status: 'done', saysInProgress: false };

  const saysInProgress =
    IN_PROGRESS.test(words) ||
    IN_PROGRESS.test(mark ?? '') ||
    IN_PROGRESS_MARK.test(entry.title) ||
    /\bIN PROGRESS(:|$)/.test(entry.title);
  const isStarted = saysInProgress || (mark !== undefined && (mark === progressMark || /^[🔄🚧]/u.test(mark)));
  return { status: isStarted ? 'in-progress' : 'open', saysInProgress };
}
