// Plans that were read before. The same text comes again at a commit, with its fix, and in the next change of an audit.
import { isDeepStrictEqual } from 'node:util';
import type { Tree } from '../repository/tree.js';
import type { Plan } from './model.js';
import type { PlanFile } from './reader.js';

const VERSIONS_KEPT = 4;

/** Whether another file's surroundings answer a question as these did. */
type Answer = (other: PlanFile) => boolean;

export class PlanMemory {
  private readonly byPath = new Map<string, { plan: Plan; chosen: PlanFile['chosen']; answers: Answer[] }[]>();

  /** A plan is the same if its text is, and all that its reader asked of the files around it. */
  read(file: PlanFile, readPlan: (file: PlanFile) => Plan): Plan {
    const versions = this.byPath.get(file.path) ?? [];
    const known = versions.find(
      ({ plan, chosen, answers }) => plan.text === file.text && chosen === file.chosen && answers.every((holds) => holds(file)),
    );
    if (known) return known.plan;
    const answers: Answer[] = [];
    const plan = readPlan(recording(file, answers));
    this.byPath.set(file.path, [{ plan, chosen: file.chosen, answers }, ...versions].slice(0, VERSIONS_KEPT));
    return plan;
  }
}

function recording(file: PlanFile, answers: Answer[]): PlanFile {
  function noted<T>(ask: (each: PlanFile) => T): T {
    const answer = ask(file);
    answers.push(sameAnswer(ask, answer));
    return answer;
  }
  const tree = new Proxy(file.tree, {
    get: (own, name: keyof Tree) =>
      typeof own[name] === 'function' ? (...args: unknown[]) => noted(calling(name, args)) : noted(getting(name)),
  });
  return { ...file, tree, textAt: (path) => noted(textOf(path)) };
}

// Made out here, so that what is remembered does not hold on to a whole tree.
const sameAnswer =
  (ask: (file: PlanFile) => unknown, answer: unknown): Answer =>
  (other) =>
    isDeepStrictEqual(ask(other), answer);
const calling = (name: keyof Tree, args: unknown[]) => (file: PlanFile) =>
  (file.tree[name] as (...all: unknown[]) => unknown)(...args);
const getting = (name: keyof Tree) => (file: PlanFile) => Reflect.get(file.tree, name) as unknown;
const textOf = (path: string) => (file: PlanFile) => file.textAt(path);
