// Finds the numbers in a line that refer to tasks, as opposed to versions, requirements and amounts.
import { contentOf } from '../../markdown/syntax.js';
import { fieldNamed, labelled } from '../../plans/text/fields.js';

const NUMBER = /(?<![\w.])\d+[a-z]{0,2}(?:\.\d+[a-z]{0,2})*(?![a-z\d%]|\.\w)/g;
const REACH = 40;

const GAP = String.raw`[:*_\s[(#"'\x60]{0,8}$`;
const AFTER_TASK_WORD = new RegExp(
  String.raw`(?<![a-z])(?:(?:sub-?)?tasks?|groups?|depends(?:[ _]on)?|dependenc(?:y|ies)|blocked by)${GAP}`,
  'i',
);
// After these only a dotted number is a task: "after 3 retries" is not one.
const AFTER_ORDER_WORD = new RegExp(
  String.raw`(?<![a-z])(?:after|before|blocks|see|from|in|on|with|once|until|requires|needs|prerequisites?|steps?)${GAP}`,
  'i',
);
const AFTER_OTHER_NUMBERING = /\b(?:requirements?|design|spec|section|version|rfc|\w+\.md)\W*(?:(?:in|see) )?$/i;
const BEFORE_OTHER_MEANING =
  /^\W{0,2} ?(?:(?:of|in) (?!this|the plan|parallel|group|task)|(?:times|m?s|sec\w*|min\w*|hours?|days?|[KMG]B)\b)/i;
const BEFORE_ORDER_WORD = /^\W{0,2} (?:must|blocks|depends|needs|requires|before|after)\b/i;
const BEFORE_ARROW = /^\W{0,3}(?:→|-+>)/;
const AFTER_ARROW = /(?:→|-+>)\W{0,3}$/;
/** All that stands between two references of one list. */
const LIST_GAP = /^(?:[\s,&/–~"'`*-]|\([^()]*\)|and|or|to|through)*$/;

/**
 * The line with `renamed` applied to each reference in it. In a list of dependencies every number outside
 * parentheses is one; elsewhere the words around it decide.
 */
export function withReferences(text: string, renamed: (id: string) => string, isDependencyList = false): string {
  if (fieldNamed(labelled(contentOf(text))?.name ?? '')?.key === 'requirements') return text;
  const start = text.lastIndexOf(contentOf(text));
  let listEnd: number | undefined;

  return text.replace(NUMBER, (id, at: number) => {
    const before = text.slice(Math.max(0, at - REACH), at);
    const after = text.slice(at + id.length, at + id.length + REACH);
    if (at < start || BEFORE_OTHER_MEANING.test(after)) return id;
    const isListed = listEnd !== undefined && at - listEnd < 2 * REACH && LIST_GAP.test(text.slice(listEnd, at));
    const isSure = isListed || AFTER_TASK_WORD.test(before) || (isDependencyList && !/\([^()]*$/.test(before));
    if (!isSure && !(id.includes('.') && speaksOfOrder(before, after))) return id;
    listEnd = at + id.length;
    return renamed(id);
  });
}

const speaksOfOrder = (before: string, after: string): boolean =>
  !AFTER_OTHER_NUMBERING.test(before) &&
  (AFTER_ORDER_WORD.test(before) ||
    BEFORE_ORDER_WORD.test(after) ||
    AFTER_ARROW.test(before) ||
    BEFORE_ARROW.test(after) ||
    isFirstCell(before, after));

const isFirstCell = (before: string, after: string): boolean => /^\s*\|\W*$/.test(before) && /^\W*\|/.test(after);
