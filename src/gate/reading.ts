// Reads all that the rules will need, in one batch wherever paths alone say what that is.
import { unique } from '../base/collections.js';
import { Project } from '../facts/project.js';
import { epicStateAt, isSprintStatus, isStoryPath } from '../plans/locations.js';
import type { Plan } from '../plans/model.js';
import { type Nomination, nominationFor } from '../plans/nomination.js';
import { generatedOrVendored, isAttributesFile } from '../repository/attributes.js';
import { isCode, isVendored } from '../repository/file-kinds.js';
import { configuredGlobs, type Matcher } from '../repository/globs.js';
import type { ChangedFile, FileAt, Snapshot, Source } from '../repository/source.js';
import { Tree } from '../repository/tree.js';
import type { Settings } from '../settings/settings.js';
import { countUnknown } from './added-lines.js';
import { Library } from './library.js';
import { needsOf } from './runs.js';
import { plansBeside, type Selection, selectChanged, selectWhole } from './selection.js';

// Before a plan is parsed its epic is unknown, so this many epics' states are fetched on the chance.
const MOST_GUESSED_STATES = 100;
const MOST_SAMPLED_PLANS = 12;

export interface Scope {
  configPath: string;
  /** With no base: the files to judge, if not all. Those named outright are read as plans whatever they are called. */
  only?: { files: string[]; named: string[] };
  /** With no base: the changes since one, so that a file which they add still counts as created. */
  since?: ChangedFile[];
  /** Plans parsed in advance. One is used only if its text proves to be the file's. */
  parsed?: Map<string, Plan>;
}

export interface Reading {
  snapshot: Snapshot;
  library: Library;
  nomination: Nomination;
  selection: Selection;
  head: Project;
  base: Project;
  /** The change's files, with the lines of all that matter counted. */
  files: ChangedFile[];
  isCounted: Matcher;
  atHead: (path: string) => FileAt;
  atBase: (path: string) => FileAt;
  /** Some of the repository's plans, to tell whether it has any. */
  samples: string[];
}

export async function readChange(source: Source, snapshot: Snapshot, settings: Settings, scope: Scope): Promise<Reading> {
  const { change, entries } = snapshot;
  const changed = change?.files ?? scope.since ?? [];
  const head = new Project(new Tree(entries));
  const base = changed.length > 0 ? new Project(head.tree.before(changed)) : head;
  const nomination = nominationFor(settings.plans, scope.only?.named);
  const selection = change
    ? selectChanged(changed, nomination, head, base)
    : selectWhole(scope.only?.files ?? [...entries.keys()], nomination, head);

  const altered = new Set(changed.map(({ previousPath }) => previousPath));
  const atHead = (path: string): FileAt => ({ revision: snapshot.head, path });
  const atBase = (path: string): FileAt => (change && altered.has(path) ? { revision: change.base, path } : atHead(path));
  const attributeFiles = unique([
    '.gitattributes',
    ...[...base.tree.entries.keys()].filter((path) => isAttributesFile(path) && !isVendored(path)),
  ]);
  const isIgnored = configuredGlobs(settings.ignore);
  const mayCount = (path: string): boolean => isCode(path) && !isIgnored(path);

  const headPlans = [...selection.touched.flatMap((paths) => paths.head ?? []), ...selection.suspects];
  const basePlans = [...selection.touched.flatMap((paths) => paths.base ?? []), ...selection.suspects];
  const guessedStates = (project: Project, plans: string[]): string[] => {
    const states = unique(plans.flatMap((path) => project.stateFilesFor(path)));
    return [...states.filter((path) => !epicStateAt(path)), ...states.filter(epicStateAt).slice(0, MOST_GUESSED_STATES)];
  };
  const mayBeLarge = changed.some(({ path, addedLines }) => addedLines !== 0 && mayCount(path));
  const samples = change && mayBeLarge ? samplesOf(head.tree, nomination) : [];
  const neighbours = selection.states.flatMap((path) =>
    isSprintStatus(path) ? [] : plansBeside(path, nomination, head).slice(0, MOST_SAMPLED_PLANS),
  );
  const sprints = unique(headPlans.filter(isStoryPath).flatMap((path) => head.sprintStatusFor(path)));

  const library = new Library(source, snapshot, scope.parsed);
  const uncounted = changed.filter(({ path }) => mayCount(path));
  const count = (files: ChangedFile[]): ReturnType<typeof countUnknown> =>
    countUnknown(source, snapshot, change?.base ?? '', change ? files : []);
  // Most such files are small; a huge one waits until .gitattributes has had its say.
  const isHuge = ({ path }: ChangedFile): boolean => head.tree.sizeOf(path) > 500_000;
  const [early] = await Promise.all([
    count(uncounted.filter((file) => !isHuge(file))),
    library.load([
      ...[...headPlans, ...selection.states, ...guessedStates(head, headPlans), ...sprints, ...neighbours, ...samples].map(
        atHead,
      ),
      ...[...basePlans, ...guessedStates(base, basePlans)].map(atBase),
      ...attributeFiles.map((path) => ({ revision: snapshot.policy, path })),
      ...(changed.some(({ path }) => path === scope.configPath) ? [atHead(scope.configPath)] : []),
      ...(change
        ? needsOf({ revision: snapshot.head, parent: change.base, files: changed }, { library, nomination, project: head })
        : []),
    ]),
  ]);

  const isMarked = generatedOrVendored(
    new Map(attributeFiles.map((path) => [path, library.text({ revision: snapshot.policy, path }) ?? ''])),
  );
  const late = await count(uncounted.filter((file) => isHuge(file) && !isMarked(file.path)));
  const isText = (path: string): boolean =>
    !early.binary.has(path) && !late.binary.has(path) && (!altered.has(path) || (entries.get(path)?.kind ?? 'file') === 'file');
  const isCounted = (path: string): boolean => mayCount(path) && !isMarked(path) && isText(path);
  const files = changed.map((file) => ({
    ...file,
    addedLines: file.addedLines ?? early.lines.get(file.path) ?? late.lines.get(file.path) ?? 0,
  }));
  return { snapshot, library, nomination, selection, head, base, files, isCounted, atHead, atBase, samples };
}

/** Those in a framework's place first, as they are the likeliest to be real. */
function samplesOf(tree: Tree, { isCandidate }: Nomination): string[] {
  const isLikely = (path: string): number => Number(/specs|openspec|\d/.test(path));
  const candidates = [...tree.entries.keys()].filter(isCandidate).sort();
  return candidates.sort((a, b) => isLikely(b) - isLikely(a)).slice(0, MOST_SAMPLED_PLANS);
}
