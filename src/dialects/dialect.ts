import { groupBy, oncePer, unique } from '../base/collections.js';
import { folderOf, foldersAbove, inFolder } from '../base/paths.js';
import { isMarkdown } from '../repository/file-kinds.js';
import type { Reader } from '../plans/reader.js';
import type { Tree } from '../repository/tree.js';

type PathTest = (path: string) => boolean;

/** A state file that lies apart from the plans that it serves. */
export interface SharedState {
  path: string;
  /** The one that its path names. Its content may name another. */
  epic?: string;
  /** It is the state of the plan's own run. */
  isOwn?: boolean;
}

/** A file in which a framework takes a team's own rules for planning. */
export interface RulesFile {
  path: string;
  /** The framework, as a message names it. */
  reader: string;
  /** In YAML or TOML, the keys that lead to the list of rules. A Markdown file gets a section. */
  list?: string[];
  /** What a new file starts with. */
  blank?: string;
}

/** None, unless the project uses the framework. `has` tells whether it has a file or a folder. */
export type PlanningRules = (has: PathTest) => RulesFile[];

/** All that paths say of one framework. It imports no parser, as the hook asks on every tool call; `reader` brings that. */
export interface Dialect {
  name: string;
  reader: () => Promise<Reader>;

  /** Whether a file here may be one of its plans. The reader decides. */
  isPlanPath: PathTest;
  /** Which files it can read if the user chooses them, wherever they lie. By default, Markdown. */
  canRead?: PathTest;
  /** What a file with a plan's name is instead, if it is one of the framework's own. */
  lookAlike?: (path: string) => string | undefined;
  /** Whether a file in its plans' folder may as well be a note, by its name. */
  mayBeNote?: PathTest;
  /** The size of its largest plan, if that is more than the usual limit. */
  maxBytes?: number;
  /** For a plan in its archive: where that was before. */
  pathBeforeArchive?: (path: string) => string | undefined;

  /** The files that are loaded with a plan, to read it or to split it. */
  companions?: (planPath: string, tree: Tree) => string[];
  /** The files that stand in for a plan's contract or state. A change that removes one has the plan judged again. */
  reliesOn?: (planPath: string, tree: Tree) => string[];
  /** Whether the files around a plan show that it is finished, so that it need not be read unless a change touches it. */
  isFinishedAt?: (planPath: string, tree: Tree) => boolean;
  /** What else it has an agent read with a plan, such as the project's rules. Only `resume` asks, and they stand in for nothing. */
  guides?: (planPath: string, tree: Tree) => string[];
  /** The plans whose progress this file records, so that writing it touches them. */
  plansAdvancedBy?: (path: string, tree: Tree, isNew: boolean) => string[];

  /** Where it keeps a state file, in the form of `state.yaml`, even with no plan beside it. */
  isStatePath?: PathTest;
  /** Where it tracks its plans in a form of its own. */
  isStatusPath?: PathTest;
  /** The state files that may serve a plan of any dialect, the best first. Plans that have the same ones get the same array. */
  sharedStates?: (planPath: string, tree: Tree) => SharedState[];
  /** Folders of state that git often ignores, by their names. */
  stateFolders?: string[];
  /** The programs with which an agent records its progress, by their names with no extension. */
  statePrograms?: string[];
  /** The epic that the path of a plan, of any dialect, or of a state file names. */
  epicAt?: (planPath: string) => string | undefined;
  /** Where no stand-in counts, for a plan of any dialect: the end of "Stand-ins do not count …". */
  refusesStandIns?: (planPath: string, tree: Tree) => string | undefined;
  /** If writing this file makes a change a blitz: what it is to the change, as in "its state file". */
  blitzMarkOf?: (path: string) => string | undefined;

  /** Its own folders, in which nothing is code. */
  ownFolder?: RegExp;
  /** The folders in which Markdown specifies planned work. */
  specFolder?: RegExp;
  /** The documents of a feature that are each meant for a session of their own. */
  featureDocument?: RegExp;
  /** The end of the path of a plan's folder, from the project's root down. It tells the root where git cannot. */
  planFolder?: RegExp;

  /** Where `init --agent` puts the limits, so that the framework plans within them. */
  planningRules?: PlanningRules;
}

/** An index of the files that pass a test, made once for each list of them. */
export function indexOfFiles<T>(test: PathTest, index: (paths: string[]) => T): (tree: Tree) => T {
  const indexOf = oncePer(index);
  return (tree) => indexOf(tree.matching(test));
}

/** The other parts of a plan that was split into files. `wholeOf` gives the path that a file has without its letter. */
export function partsBeside(wholeOf: (path: string) => string): (path: string, tree: Tree) => string[] {
  const byWhole = oncePer((files: string[]) => groupBy(files, wholeOf));
  return (path, tree) => {
    const parts = byWhole(tree.filesIn(folderOf(path), isMarkdown));
    return parts.get(wholeOf(path))?.filter((other) => other !== path) ?? [];
  };
}

/** A feature's task list may lie this many folders below its other documents. */
const DEEPEST_SUBFOLDER = 2;

/** The nearest folder at or above a plan that holds each of the documents. */
export function folderWith(names: string[], path: string, tree: Tree): string | undefined {
  const folders = foldersAbove(path).slice(0, DEEPEST_SUBFOLDER + 1);
  // Documents at the root are the whole project's, and say nothing of a plan further down.
  return folders.find(
    (folder, depth) => (folder !== '' || depth === 0) && names.every((name) => tree.has(inFolder(folder, name))),
  );
}

/** The Markdown beside a plan and, for one in a subfolder, beside its feature's `main` document. Then the feature's `more`. */
export const documentsWith =
  (main: string, more: (feature: string, tree: Tree) => string[] = () => []) =>
  (path: string, tree: Tree): string[] => {
    const feature = folderWith([main], path, tree) ?? folderOf(path);
    const beside = unique([folderOf(path), feature]).flatMap((folder) => tree.filesIn(folder, isMarkdown));
    // At the root, a folder of such a name is the whole project's.
    return unique([...beside, ...(feature === '' ? [] : more(feature, tree))]).filter((other) => other !== path);
  };

/** Those of the files and folders that the nearest folder above a plan has, if it has any. */
export const nearestOf =
  (...names: string[]) =>
  (path: string, tree: Tree): string[] =>
    foldersAbove(path)
      .map((folder) => names.flatMap((name) => filesAt(inFolder(folder, name), tree)))
      .find(({ length }) => length > 0) ?? [];

/** Those of the files and folders that lie beside a plan. */
export const filesBeside = (path: string, tree: Tree, ...names: string[]): string[] =>
  names.flatMap((name) => filesAt(inFolder(folderOf(path), name), tree));

/** A file, or all that a folder holds. */
export const filesAt = (path: string, tree: Tree): string[] => (tree.has(path) || tree.hasFolder(path) ? tree.expand(path) : []);
