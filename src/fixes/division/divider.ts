import { once, range, unique } from '../../base/collections.js';
import { count } from '../../base/text.js';
import type { PlanFacts, TaskFacts } from '../../facts/facts.js';
import { type Ground, Outputs } from '../../facts/outputs.js';
import { tasksOf } from '../../plans/model.js';
import { fieldsFor } from '../../plans/text/fields.js';
import { taskName } from '../../rules/rule.js';
import { namedInputsIn } from '../contracts.js';
import { Draft, type Edit } from '../draft.js';
import type { SizeLimits } from '../limits.js';
import { addFields, contractLine, lastLineOf, takesFields } from '../rewrites/fields.js';
import { freeLetters } from '../rewrites/titles.js';
import { withoutFiles } from './file-list.js';
import { shareOutputs, tasksNeeded } from './shares.js';
import { type Sibling, siblingLines } from './sibling.js';

/** Turns a task that is too large into sibling tasks, with its files divided among them. */
export class Divider {
  // Few plans have such a task, so nothing is prepared until one is met.
  private readonly lines = once(() => Draft.of(this.plan.text).lines);
  private readonly outputs = once(() => new Outputs(this.plan, this.ground));
  private readonly namedInputs = once(() => namedInputsIn(this.plan, this.ground));
  private readonly ids = once(() => new Set(tasksOf(this.plan).map(({ id }) => id)));

  constructor(
    private readonly plan: PlanFacts,
    private readonly ground: Ground,
    private readonly limits: SizeLimits,
  ) {}

  /** Why the task cannot be divided, if it cannot. */
  obstacle(task: TaskFacts): string | undefined {
    const needed = tasksNeeded(task, this.limits);
    if (task.outputs.length < needed) {
      return `${taskName(task)} needs to become ${needed} tasks, and names ${count(task.outputs.length, 'output')} to divide among them`;
    }
    if (!takesFields(task, this.lines()))
      return `${taskName(task)} must be divided, and is written in a form that cannot take more lines`;
    return undefined;
  }

  divide(task: TaskFacts): Edit[] {
    const lines = this.lines();
    const shares = this.sharesOf(task);
    const [kept = [], ...moved] = shares;
    const inputs = task.hasContract ? task.inputs : unique([...this.namedInputs()(task), ...task.reads.toSorted()]);
    const size = task.estimate && (task.estimate.size === 'large' ? 'Medium' : Math.ceil(task.estimate.size / shares.length));

    const outputLines = unique(fieldsFor(task.written.fields, 'output').flatMap(({ line, endLine }) => range(line, endLine)));
    const thinned = new Map(outputLines.map((line) => [line, withoutFiles(lines[line - 1] ?? '', moved.flat())]));
    const remarks = [...thinned.values()].flatMap(({ remark }) => remark ?? []);
    const texts = new Map([...thinned].map(([line, { text }]) => [line, text]));
    if (task.estimate) {
      const { line, text } = task.estimate;
      texts.set(line, replaceLast(texts.get(line) ?? lines[line - 1] ?? '', text, String(size)));
    }

    const suffixes = freeLetters(moved.length, (letter) => letter === 'a' || this.ids().has(task.id + letter));
    const siblings = moved.map((outputs, index): Sibling => ({
      suffix: suffixes[index] ?? '',
      inputs: unique([...inputs, ...(shares[index] ?? [])]),
      outputs,
      remarks: remarks.filter(({ file }) => outputs.includes(file)).map(({ text }) => text),
      size,
    }));
    const missing = [
      ...(task.hasContract ? [] : [contractLine(task, 'input', inputs, lines)]),
      ...(outputLines.length > 0 ? [] : [contractLine(task, 'output', kept, lines)]),
    ];
    return [
      ...[...texts].map(([line, text]) => ({ line, instead: text === undefined ? [] : [text] })),
      ...(missing.length > 0 ? [addFields(task, missing, lines)] : []),
      { line: lastLineOf(task, lines), after: siblings.flatMap((sibling) => siblingLines(task, sibling, lines)) },
    ];
  }

  /** Each file spelled as its contract has it. */
  private sharesOf(task: TaskFacts): string[][] {
    const typed = new Map(task.declaredOutputs.map((path) => [this.outputs().resolve(path), path]));
    return shareOutputs(task, tasksNeeded(task, this.limits)).map((share) => share.map((path) => typed.get(path) ?? path));
  }
}

function replaceLast(text: string, old: string, replacement: string): string {
  const at = text.lastIndexOf(old);
  return at < 0 ? text : text.slice(0, at) + replacement + text.slice(at + old.length);
}
