import { once, unique } from '../base/collections.js';
import { foldersAbove } from '../base/paths.js';
import { hasOutputContract, type Plan, type Story, type Task, tasksOf } from '../plans/model.js';
import type { Mention } from '../plans/text/paths.js';
import { isGlob, type Matcher } from '../repository/globs.js';
import type { Tree } from '../repository/tree.js';
import type { Claim } from './new-files.js';
import type { Resolver } from './resolver.js';

/** The change, as far as it decides what a plan's paths are and which of them are new. */
export interface Paths {
  head: Tree;
  /** With no base, the same as `head`. */
  base: Tree;
  /** Where renames put files. */
  moved: Set<string>;
  isCounted: Matcher;
  /** Whether a file would count if a contract named it. */
  mayCount: Matcher;
  resolver: Resolver;
}

type Written = Pick<Claim, 'output' | 'sureness'>;

const endingsOf = (path: string): string[] =>
  foldersAbove(path).flatMap((folder) => (folder ? [path.slice(folder.length + 1)] : []));

/** Works out the outputs of one plan's tasks and stories. */
export class Outputs {
  /** For each end of a path that the plan names, such as `order.ts`, the first path that ends so. */
  private readonly byEnding = once(() => this.pathsByEnding());

  constructor(
    private readonly plan: Plan,
    private readonly paths: Paths,
  ) {}

  /** A file that does not exist yet is often named in full once, and by its name alone afterwards. */
  resolve(typed: string): string {
    const path = this.paths.resolver.resolve(typed, this.plan.path);
    const fuller = this.exists(path) ? undefined : this.byEnding().get(path);
    return fuller === undefined ? path : this.resolve(fuller);
  }

  ofTask(task: Task): Written[] {
    if (hasOutputContract(task)) return task.declaredOutputs.map((path) => ({ output: this.resolve(path), sureness: 'created' }));
    const inputs = new Set(task.inputs.map((path) => this.resolve(path)));
    return task.mentions
      .flatMap((mention) => this.ofMention(mention, task.status === 'done'))
      .filter(({ output }) => !inputs.has(output));
  }

  listedBy(story: Story): (Written & { line: number })[] {
    const isFinished = story.tasks.every(({ status }) => status === 'done');
    return story.files.flatMap((file) => this.ofMention(file, isFinished).map((written) => ({ ...written, line: file.line })));
  }

  private pathsByEnding(): Map<string, string> {
    const { plan, paths } = this;
    const resolved = (typed: string[]): string[] => unique(typed.map((path) => paths.resolver.resolve(path, plan.path)));
    const declared = resolved(tasksOf(plan).flatMap((task) => task.declaredOutputs));
    const mentions = plan.stories.flatMap(({ tasks, files }) => [...files, ...tasks.flatMap((task) => task.mentions)]);
    const byEnding = new Map<string, string>();
    for (const path of new Set([...declared, ...resolved(mentions.map((mention) => mention.path))])) {
      for (const ending of endingsOf(path)) if (!byEnding.has(ending)) byEnding.set(ending, path);
    }
    // A contract that gives a folder means that file, however the path of another one ends.
    for (const path of declared) if (path.includes('/')) byEnding.delete(path);
    return byEnding;
  }

  private ofMention({ path: typed, role, isCreated }: Mention, isFinished: boolean): Written[] {
    if (role === 'cited') return [];
    const resolved = isGlob(typed) ? typed : this.resolve(typed);
    // "Create index.ts" does not mean an old file of that name, though the change edits that too.
    const output = (isCreated && this.paths.base.has(resolved) ? this.paths.resolver.addedAs(typed) : undefined) ?? resolved;
    const isReal = isFinished ? this.paths.head.has(output) : role === 'planned' || isGlob(typed) || this.exists(output);
    return isReal ? [{ output, sureness: role === 'existing' ? 'updated' : isCreated ? 'created' : 'named' }] : [];
  }

  private exists(path: string): boolean {
    return this.paths.head.has(path) || this.paths.base.has(path);
  }
}
