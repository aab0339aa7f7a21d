// Loads all that judging will need, in one batch wherever paths alone say what that is.
import { setImmediate } from 'node:timers/promises';
import { once, remembering, sum, unique } from '../base/collections.js';
import { foldersAbove, nameOf } from '../base/paths.js';
import { discoveryFor, type Discovery } from '../dialects/discovery.js';
import { companionsOf, hasPlanFormat, isInFrameworkFolder, isStatusPath } from '../dialects/paths.js';
import { Readers } from '../dialects/readers.js';
import { Resolver } from '../facts/resolver.js';
import { Revision, stateFilesFor } from '../facts/revision.js';
import type { Loaded } from '../judge/input.js';
import { pathsAt, plansBeside, type Selection, selectChanged, selectWhole } from '../judge/selection.js';
import { earlierStates } from '../judge/state-files.js';
import { PlanMemory } from '../plans/plan-memory.js';
import { generatedOrVendored, isAttributesFile } from '../repository/attributes.js';
import { isCode, isCodeByName, isVendored } from '../repository/file-kinds.js';
import { isJournalled, isStockComponent } from '../repository/generated.js';
import { configuredGlobs, type Matcher } from '../repository/globs.js';
import { type ChangedFile, type FileAt, MAX_FILE_BYTES, type Snapshot, type Source } from '../repository/source.js';
import { Tree } from '../repository/tree.js';
import type { LimitName, Settings } from '../settings/settings.js';
import { AddedLines } from './added-lines.js';
import { readFiles } from './read-files.js';

const MOST_PLANS_BESIDE = 12;

export interface Scope {
  configPath: string;
  /** What a change is compared with, as `--base` takes it, unless that is the default branch. */
  otherBase?: string;
  /** A path from the root as it is typed in the working folder, for the commands that are shown. */
  asTyped?: (path: string) => string;
  /** With no base: the files to judge, if not all. Those named outright are read as plans whatever they are called. */
  only?: { files: string[]; named: string[] };
  /** With no base: the changes since one, so that a file which they add still counts as created. */
  since?: ChangedFile[];
  /** Read the plans that a change leaves alone from this share of a task's lines on, though it breaks no limit yet. */
  untouchedFrom?: number;
  /** For a caller that judges many changes, in most of which a plan is as it was. */
  memory?: PlanMemory;
}

/** What is known before any file is read. */
export interface Listing {
  snapshot: Snapshot;
  configPath: string;
  discovery: Discovery;
  selection: Selection;
  files: ChangedFile[];
  head: Tree;
  base: Tree;
  memory?: PlanMemory;
}

export function listingOf(snapshot: Snapshot, settings: Settings, scope: Scope): Listing {
  const { configPath, only, since, untouchedFrom, memory } = scope;
  const { change, entries } = snapshot;
  const files = change?.files ?? since ?? [];
  const head = new Tree(entries);
  const base = files.length > 0 ? head.before(files) : head;
  const discovery = discoveryFor(settings.plans, only?.named);
  const selection = change
    ? selectChanged(files, discovery, head, base, couldBreakLimit(files, settings, untouchedFrom))
    : selectWhole(only?.files ?? [...entries.keys()], discovery, head);
  return { snapshot, configPath, discovery, selection, files, head, base, memory };
}

/** The strictest that a limit is at any path. */
export const least = ({ limits, pathOverrides }: Settings, name: LimitName): number =>
  Math.min(limits[name], ...pathOverrides.map((override) => override.limits[name] ?? Infinity));

/** Up to this many lines, no plan that a change leaves alone can matter. */
export const mostLinesUnread = (settings: Settings, untouchedFrom = 1): number =>
  Math.min(
    Math.floor(least(settings, 'lines') * untouchedFrom),
    least(settings, 'test-lines'),
    least(settings, 'unplanned-lines'),
  );

/** By the most lines and files that the change can turn out to add. */
function couldBreakLimit(files: ChangedFile[], settings: Settings, untouchedFrom: number | undefined): boolean {
  const code = files.filter(({ path, status }) => status !== 'removed' && isCodeByName(path));
  const lines = sum(code, ({ addedLines = Infinity }) => addedLines);
  const created = code.filter(({ status }) => status === 'added').length;
  return lines > mostLinesUnread(settings, untouchedFrom) || created > least(settings, 'files');
}

export async function load(source: Source, listing: Listing, { ignore }: Settings): Promise<Loaded> {
  const { snapshot, configPath, discovery, selection, files, head, base } = listing;
  const { change } = snapshot;
  const isIgnored = configuredGlobs(ignore);
  const mayBeCode = remembering((path) => isCodeByName(path) && !isJournalled(path, head) && !isIgnored(path));
  const isLikelyCode = remembering(
    (path) => mayBeCode(path) && isCode(path) && !isInFrameworkFolder(path) && !isStockComponent(path, head),
  );

  const altered = new Set(files.map(({ previousPath }) => previousPath));
  const atHead = (path: string): FileAt => ({ revision: snapshot.head, path });
  // A file that the change leaves alone is read once, at the head.
  const atBase = (path: string): FileAt => (change && altered.has(path) ? { revision: change.base, path } : atHead(path));
  // They are read from the base branch, so that a change cannot mark its own code as generated.
  const attributes = attributeFilesIn(base).map((path) => ({ revision: snapshot.policy, path }));
  const wanted = [...wantedAtHead(listing).map(atHead), ...wantedAtBase(listing).map(atBase), ...attributes];

  // A plan's and a spec's lines count in a blitz change. With no count, a rename is most likely nothing more.
  const uncounted = files.filter(
    ({ path, status, addedLines }) => addedLines === undefined && status !== 'renamed' && hasPlanFormat(path),
  );
  const documents = new Set(uncounted.map(({ path }) => path));
  const lines = new AddedLines(source, snapshot, [...files.filter(({ path }) => mayBeCode(path)), ...uncounted]);
  // A huge file is probably generated, so reading it waits until .gitattributes has had its say.
  const isReadFirst: Matcher = (path) => (isLikelyCode(path) || documents.has(path)) && head.sizeOf(path) <= MAX_FILE_BYTES;
  const [contents, readers] = await Promise.all([
    readFiles(source, snapshot, wanted),
    Readers.load(),
    // Comparing lines holds up the process, so the reads leave first.
    setImmediate().then(() => lines.load(isReadFirst)),
  ]);
  const textAt = (file: FileAt): string => {
    const content = contents(file);
    return content && 'text' in content ? content.text : '';
  };
  const isMarked = generatedOrVendored(new Map(attributes.map((file) => [file.path, textAt(file)])));
  // A file in a folder such as vendor/ counts only as a task's output, so it is read only if a plan has its name or folder.
  const words = once(() => new Set(wanted.flatMap((file) => namesIn(textAt(file)))));
  const mayBeOutput: Matcher = (path) =>
    words().has(nameOf(path)) || foldersAbove(path).some((folder) => folder !== '' && words().has(`${folder}/`));
  await lines.load((path) => !isMarked(path) && (isLikelyCode(path) || mayBeOutput(path)));
  const mayCount: Matcher = (path) => mayBeCode(path) && !isMarked(path) && lines.isText(path);

  const parsing = { readers, discovery, memory: listing.memory ?? new PlanMemory(), states: new Map() };
  return {
    snapshot,
    configPath,
    selection,
    commits: [],
    head: new Revision(head, (path) => contents(atHead(path)), parsing),
    base: new Revision(base, (path) => contents(atBase(path)), parsing),
    resolver: Resolver.of(head, base, files),
    files: files.map((file) => ({ ...file, addedLines: lines.addedTo(file) })),
    isCounted: (path) => isLikelyCode(path) && mayCount(path),
    mayCount,
    countLines: lines.count,
  };
}

/** Each word of a text that could be a path, as a file's name and as a folder. */
const namesIn = (text: string): string[] =>
  text.split(/[^\p{L}\p{N}./_-]+/u).flatMap((word) => [nameOf(word), `${word.replace(/^\.\/|\/$/g, '')}/`]);

/** Until a plan is parsed its epic is unknown, so any epic's state may be the one. That is cheaper than another round trip. */
function plansWithRecords(side: 'head' | 'base', listing: Listing): string[] {
  const { touched, archived, dependent } = listing.selection;
  const changed = [...touched, ...archived];
  const plans = [...pathsAt(side, changed), ...dependent, ...(side === 'base' ? changed.flatMap(({ likes = [] }) => likes) : [])];
  return [...plans, ...stateFilesFor(listing[side], ...plans), ...plans.flatMap((path) => companionsOf(path, listing[side]))];
}

function wantedAtHead(listing: Listing): string[] {
  const { configPath, discovery, selection, files, head } = listing;
  const besideStates = selection.states
    .filter((path) => !isStatusPath(path))
    .flatMap((path) => plansBeside(path, discovery, head).slice(0, MOST_PLANS_BESIDE));
  const changedConfig = files.some(({ path }) => path === configPath) ? [configPath] : [];
  return [...plansWithRecords('head', listing), ...selection.untouched, ...selection.states, ...besideStates, ...changedConfig];
}

const wantedAtBase = (listing: Listing): string[] => [
  ...plansWithRecords('base', listing),
  ...earlierStates(listing.snapshot, listing.selection).values(),
];

const attributeFilesIn = (tree: Tree): string[] =>
  unique(['.gitattributes', ...tree.matching(isAttributesFile).filter((path) => !isVendored(path))]);
