// Reads all that the rules will need, in one batch wherever paths alone say what that is.
import { sum } from '../base/collections.js';
import { Project } from '../facts/project.js';
import type { Plan } from '../plans/model.js';
import { type Nomination, nominationFor } from '../plans/nomination.js';
import { generatedOrVendored } from '../repository/attributes.js';
import { isCode } from '../repository/file-kinds.js';
import { configuredGlobs, type Matcher } from '../repository/globs.js';
import { type ChangedFile, type FileAt, MAX_FILE_BYTES, type Snapshot, type Source } from '../repository/source.js';
import { Tree } from '../repository/tree.js';
import type { Settings } from '../settings/settings.js';
import { countUnknown } from './added-lines.js';
import type { PlanPaths } from './changed-plans.js';
import { attributeFilesOf, firstBatch, samplePlans } from './first-batch.js';
import { Library } from './library.js';
import { type Selection, selectChanged, selectWhole } from './selection.js';

export interface Scope {
  configPath: string;
  /** With no base: the files to judge, if not all. Those named outright are read as plans whatever they are called. */
  only?: { files: string[]; named: string[] };
  /** With no base: the changes since one, so that a file which they add still counts as created. */
  since?: ChangedFile[];
  /** Plans parsed in advance. One is used only if its text proves to be the file's. */
  parsed?: Map<string, Plan>;
}

/** What is known of a change before any file is read. */
export interface Survey {
  snapshot: Snapshot;
  nomination: Nomination;
  selection: Selection;
  head: Project;
  base: Project;
  files: ChangedFile[];
  /** Whether a file is code that the configuration does not ignore. `.gitattributes` may yet rule it out. */
  mayCount: Matcher;
  atHead: (path: string) => FileAt;
  /** A file that the change leaves alone is read once, at the head. */
  atBase: (path: string) => FileAt;
  /** What may account for a change's lines besides its own plans. Empty if it is too small for that to matter. */
  background: { samples: string[]; archived: PlanPaths[] };
}

/** The survey with its files read, and the lines of all that matter counted. */
export interface Reading extends Survey {
  library: Library;
  isCounted: Matcher;
}

export async function readChange(source: Source, snapshot: Snapshot, settings: Settings, scope: Scope): Promise<Reading> {
  const survey = surveyOf(snapshot, settings, scope);
  const { files, head, mayCount } = survey;
  const library = new Library(source, snapshot, scope.parsed);

  // A huge file is probably generated, so counting its lines waits until .gitattributes has had its say.
  const code = files.filter(({ path }) => mayCount(path));
  const isHuge = ({ path }: ChangedFile): boolean => head.tree.sizeOf(path) > MAX_FILE_BYTES;
  const ordinary = code.filter((file) => !isHuge(file));
  const [early] = await Promise.all([
    countUnknown(source, snapshot, ordinary),
    library.load(firstBatch(survey, scope.configPath)),
  ]);
  const isMarked = generatedOrVendored(new Map(attributeFilesOf(survey).map((file) => [file.path, library.text(file) ?? ''])));
  const huge = code.filter((file) => isHuge(file) && !isMarked(file.path));
  const late = await countUnknown(source, snapshot, huge);

  const lines = new Map([...early.lines, ...late.lines]);
  const links = code.map(({ path }) => path).filter((path) => (snapshot.entries.get(path)?.kind ?? 'file') !== 'file');
  const notText = new Set([...early.binary, ...late.binary, ...links]);
  return {
    ...survey,
    library,
    files: files.map((file) => ({ ...file, addedLines: file.addedLines ?? lines.get(file.path) ?? 0 })),
    isCounted: (path) => mayCount(path) && !isMarked(path) && !notText.has(path),
  };
}

function surveyOf(snapshot: Snapshot, { plans, ignore, limits }: Settings, scope: Scope): Survey {
  const { change, entries } = snapshot;
  const files = change?.files ?? scope.since ?? [];
  const head = new Project(new Tree(entries));
  const base = files.length > 0 ? new Project(head.tree.before(files)) : head;
  const nomination = nominationFor(plans, scope.only?.named);
  const selection = change
    ? selectChanged(files, nomination, head, base)
    : selectWhole(scope.only?.files ?? [...entries.keys()], nomination, head);

  const isIgnored = configuredGlobs(ignore);
  const mayCount: Matcher = (path) => isCode(path) && !isIgnored(path);
  const mostLines = sum(change?.files ?? [], ({ path, addedLines = Infinity }) => (mayCount(path) ? addedLines : 0));
  const background =
    mostLines > Math.min(limits.lines, limits['unplanned-lines'])
      ? { samples: samplePlans(head.tree, nomination), archived: selection.archived }
      : { samples: [], archived: [] };

  const altered = new Set(files.map(({ previousPath }) => previousPath));
  const atHead = (path: string): FileAt => ({ revision: snapshot.head, path });
  const atBase = (path: string): FileAt => (change && altered.has(path) ? { revision: change.base, path } : atHead(path));
  return { snapshot, nomination, selection, head, base, files, mayCount, atHead, atBase, background };
}
