// What a framework knows better than the shared reading does, applied to what has been read.
import { ASIDES, isAside, type OtherBox } from '../boxes.js';
import type { Task } from '../model.js';
import { isWritten } from '../text/file-lists.js';
import type { Mention } from '../text/paths.js';
import { atMost } from './passages.js';

/** A task that lists the files that it writes only refers to the others that it names. */
export const withListedFiles = (task: Task, listed: Mention[] | undefined): Task =>
  listed?.some(isWritten) && !task.isCancelled
    ? { ...task, kind: 'task', mentions: [...listed, ...atMost('cited', task.mentions)] }
    : task;

/** In long prose most paths are context, so a new file is only one that is said to be created, and a bare name is in passing. */
export const whereCertain = (mentions: Mention[]): Mention[] =>
  mentions.flatMap((mention) =>
    mention.isCreated ? [mention] : atMost(mention.path.includes('/') ? 'existing' : 'cited', [mention]),
  );

export const asCheck = (task: Task): Task => ({ ...task, kind: 'check', mentions: atMost('existing', task.mentions) });

/** A task that is called off is over, is not counted and writes nothing: a finished check. */
export const asCancelled = (task: Task): Task => ({
  ...task,
  kind: 'check',
  status: 'done',
  isCancelled: true,
  mentions: [],
  declaredOutputs: [],
  estimate: undefined,
});

/** Where tasks are never boxes, no box that is set aside can be one. */
export const asNotes = (boxes: OtherBox[]): OtherBox[] =>
  boxes.map((box) => (isAside(box.role) && !ASIDES[box.role].isCertain ? { ...box, role: 'note' } : box));
