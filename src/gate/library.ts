import { obtain, sum } from '../base/collections.js';
import { withinDeadline } from '../base/deadline.js';
import { ContentError, orProblem } from '../base/errors.js';
import type { Plan } from '../plans/model.js';
import { readPlan } from '../plans/read-plan.js';
import { parseState, type State } from '../plans/state.js';
import { type Content, type FileAt, MAX_FILE_BYTES, MISSING, type Snapshot, type Source, textOf } from '../repository/source.js';

const SMALL_PLAN_LENGTH = 20_000;

const keyOf = ({ revision, path }: FileAt): string => `${revision}:${path}`;

/** The files read so far, each read and parsed once. */
export class Library {
  private readonly contents = new Map<string, Content>();
  private readonly plans = new Map<string, Plan | ContentError>();
  private readonly states = new Map<string, State | ContentError>();

  constructor(
    private readonly source: Source,
    private readonly snapshot: Snapshot,
    private readonly parsed?: Map<string, Plan>,
  ) {}

  /** Fetches in one batch those that are not here yet. */
  async load(files: FileAt[]): Promise<void> {
    const wanted = new Map<string, FileAt>();
    for (const file of files) {
      const known = this.contents.get(keyOf(file)) ?? this.knownFromTree(file);
      if (known) this.contents.set(keyOf(file), known);
      else wanted.set(keyOf(file), file);
    }
    const contents = wanted.size > 0 ? await this.source.read([...wanted.values()]) : [];
    [...wanted.keys()].forEach((key, index) => this.contents.set(key, contents[index] ?? MISSING));
  }

  content(file: FileAt): Content {
    const content = this.contents.get(keyOf(file));
    if (!content) throw new Error(`${keyOf(file)} was used before it was loaded`);
    return content;
  }

  /** Undefined if the file has no text, or was not loaded. */
  text(file: FileAt): string | undefined {
    const content = this.contents.get(keyOf(file));
    return content && 'text' in content ? content.text : undefined;
  }

  plan(file: FileAt): Plan | ContentError {
    const ready = this.parsed?.get(file.path);
    if (ready && ready.text === this.text(file)) return ready;
    return obtain(this.plans, keyOf(file), () => orProblem(() => readPlan(file.path, textOf(this.content(file)))));
  }

  /** Parses the small ones under one deadline, which is cheaper than one each. What that leaves undone, `plan` does later. */
  parseTogether(files: FileAt[]): void {
    const lengthOf = (file: FileAt): number => this.text(file)?.length ?? 0;
    const small = files.filter((file) => lengthOf(file) <= SMALL_PLAN_LENGTH);
    orProblem(() => withinDeadline(sum(small, lengthOf), () => small.map((file) => this.plan(file))));
  }

  /** Lets go of every plan that was parsed, and of its text. */
  forgetPlans(): void {
    for (const key of this.plans.keys()) this.contents.delete(key);
    this.plans.clear();
  }

  readablePlan(file: FileAt): Plan | undefined {
    const plan = this.plan(file);
    return plan instanceof ContentError ? undefined : plan;
  }

  /** Only a file that was read, and has none, is known to hold no task. */
  mayHoldTasks(file: FileAt): boolean {
    return this.text(file) === undefined || this.readablePlan(file)?.stories.length !== 0;
  }

  state(file: FileAt): State | ContentError {
    const text = this.text(file);
    // State files are often alike, and their path makes no difference.
    return obtain(this.states, text ?? `\0${keyOf(file)}`, () => orProblem(() => parseState(textOf(this.content(file)))));
  }

  private knownFromTree({ revision, path }: FileAt): Content | undefined {
    if (revision !== this.snapshot.head) return undefined;
    const entry = this.snapshot.entries.get(path);
    if (!entry) return MISSING;
    if (entry.kind !== 'file') return { problem: entry.kind };
    return entry.size > MAX_FILE_BYTES ? { problem: 'too-large' } : undefined;
  }
}
