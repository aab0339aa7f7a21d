import { obtain, once, unique } from '../base/collections.js';
import { folderOf, foldersAbove, isWithin } from '../base/paths.js';
import { epicStateAt, hasStateName, hseosProjectOf, isSprintStatus } from '../plans/locations.js';
import { lookAlike } from '../plans/nomination.js';
import { isMarkdown } from '../repository/file-kinds.js';
import type { Tree } from '../repository/tree.js';

/** What lies around the plans in one revision: state files, neighbouring Markdown, HSEOS's folders. */
export class Project {
  private readonly hseosPaths = once(() =>
    [...this.tree.entries.keys()].filter(
      (path) => path.includes('.hseos') && lookAlike(`${hseosProjectOf(path) ?? ''}/`) === undefined,
    ),
  );
  private readonly hseosRoots = once(() => unique(this.hseosPaths().flatMap((path) => hseosProjectOf(path) ?? [])));
  private readonly epicStates = once(() =>
    this.hseosPaths()
      .sort()
      .flatMap((path) => {
        const state = epicStateAt(path);
        return state ? [{ path, ...state }] : [];
      }),
  );
  private readonly notable = new Map<string, { states: string[]; sprints: string[] }>();

  constructor(readonly tree: Tree) {}

  usesHseos(planPath: string): boolean {
    return this.hseosRoots().some((root) => isWithin(root, planPath));
  }

  /** The state files that may serve a plan, the best first. A plan that names no epic may use any epic's. */
  stateFilesFor(planPath: string, epic?: string): string[] {
    const beside = this.notableIn(folderOf(planPath)).states;
    if (beside.length > 0) return beside;
    return this.epicStates()
      .filter((state) => isWithin(state.project, planPath) && (epic === undefined || state.epic === epic))
      .map(({ path }) => path);
  }

  sprintStatusFor(planPath: string): string[] {
    return foldersAbove(planPath).flatMap((folder) => this.notableIn(folder).sprints);
  }

  markdownBeside(planPath: string): string[] {
    return this.tree
      .filesIn(folderOf(planPath))
      .filter((path) => path !== planPath && isMarkdown(path))
      .sort();
  }

  private notableIn(folder: string): { states: string[]; sprints: string[] } {
    return obtain(this.notable, folder, () => {
      const files = this.tree.filesIn(folder);
      return { states: files.filter(hasStateName).sort(), sprints: files.filter(isSprintStatus).sort() };
    });
  }
}
