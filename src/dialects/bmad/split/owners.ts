// A criterion goes to the last part that has a task citing it. One that no task cites goes with the last task.
import { groupBy } from '../../../base/collections.js';
import type { Span } from '../../../markdown/blocks.js';
import { contentOf } from '../../../markdown/syntax.js';
import { isCheck, type Task } from '../../../plans/model.js';
import { GIVEN, LATER_CLAUSE } from '../../../plans/tasks/criteria.js';
import { numberOfCriterion } from '../../../plans/text/citations.js';

/** `owner` is the position of a part. */
export type Owned = Span & { owner: number };

interface Citer {
  task: Task;
  owner: number;
  cites: (number: number) => boolean;
}

/** A closing check cites all that it verifies, and so takes a criterion only if no task does. */
export function withOwners(criteria: Span[], citers: Citer[], lines: string[]): Owned[] {
  const numbered = criteria.map((span, index) => {
    const source = lines[span.line - 1] ?? '';
    return { span, text: contentOf(source), number: numberOfCriterion(source) ?? index + 1 };
  });
  return inScenarios(numbered).flatMap((clauses) => {
    const citing = citers.filter(({ cites }) => clauses.some(({ number }) => cites(number)));
    const { owner = 0 } = citing.findLast(({ task }) => !isCheck(task)) ?? citing.at(-1) ?? citers.at(-1) ?? {};
    return clauses.map(({ span }) => ({ ...span, owner }));
  });
}

/** Given, When and Then may each have a number, and are one scenario all the same. A When after a Then starts the next. */
function inScenarios<T extends { text: string }>(criteria: T[]): T[][] {
  let open: { first: T; hasThen: boolean } | undefined;
  const scenarios = groupBy(criteria, (criterion) => {
    const { text } = criterion;
    const starts = GIVEN.test(text) || (/^\W*When\b/.test(text) && (open?.hasThen ?? false));
    if (starts) open = { first: criterion, hasThen: false };
    else if (!LATER_CLAUSE.test(text)) open = undefined;
    if (open) open.hasThen ||= /\bthen\b/i.test(text);
    return open?.first ?? criterion;
  });
  return [...scenarios.values()];
}
