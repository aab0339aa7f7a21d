import type { CommitRun } from '../facts/facts.js';
import type { Resolver } from '../facts/resolver.js';
import type { Revision } from '../facts/revision.js';
import type { Matcher } from '../repository/globs.js';
import type { ChangedFile, Snapshot } from '../repository/source.js';
import type { Selection } from './selection.js';

/** All that was loaded. Judging is a function of this and the settings. */
export interface Loaded {
  snapshot: Snapshot;
  configPath: string;
  selection: Selection;
  /** The changed files, with the lines of all that matter counted. */
  files: ChangedFile[];
  head: Revision;
  /** The merge base. With none, the files are those of the head. */
  base: Revision;
  resolver: Resolver;
  isCounted: Matcher;
  /** The same, whatever the file's folder is called. */
  mayCount: Matcher;
  /** The new lines of each file that counts: those added, less those that the change removes from a file that counts. */
  countLines: (isCounted: Matcher) => Map<string, number>;
  /** Only if a rule needs them. */
  commits: CommitRun[];
}
