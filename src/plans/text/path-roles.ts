// What the words around a path say that a task does with it.
import { anyOf } from './patterns.js';

/** `planned` may not exist yet, `existing` counts only if the tree has it, and `cited` is only read. */
export type Role = 'planned' | 'existing' | 'cited';

const WEAKEST_FIRST: Role[] = ['cited', 'existing', 'planned'];

export const weakerOf = (a: Role, b: Role): Role => (WEAKEST_FIRST.indexOf(a) < WEAKEST_FIRST.indexOf(b) ? a : b);

/** Matches text that ends in one of the cues, with nothing after it but marks and words such as "the". */
const endingIn = (...cues: string[]): RegExp =>
  new RegExp(String.raw`(?<![a-z])${anyOf(...cues)}[\s:：,.*_("']*(?:(?:the|an?|root|existing|old|legacy|file|that) )*$`, 'i');

const FORBIDDING = endingIn(
  String.raw`(?:not|never|without|\w+n't) (?:\w+ )?(?:creat|add|modify|touch|chang|edit|updat)\w*`,
  'no (?:changes?|edits?) (?:to|in)',
);
const CITING = endingIn(
  'see|per|cf|from|via|source|ref(?:erences?)?|refer(?:s|ring)? to|according to|based on|参考|参照|参见',
  'like|as in|similar to|same as|follow(?:s|ing)?|mirror(?:s|ing)?|match(?:es|ing)?|against|instead of|rather than',
  '(?:patterns?|defined|described|specified|documented|shown|examples?) (?:in|of|at)',
  'read|review|study|inspect|(?:re)?us(?:e|es|ing)|imports?|run|execute|(?:verify|confirm|check) with',
  '(?:tests?|coverage) (?:for|of)',
  'delete|remove|drop|删除',
  'GET|POST|PUT|PATCH',
);
const EDITING = endingIn(
  'update|modify|edit|fix|extend|refactor|change|adjust|open|rename|move|replace|existing|修改|更新',
  'verify|check|ensure|confirm',
  String.raw`e\.g\.|such as|for example|optionally`,
);
const CREATING = endingIn('create|generate|write|new|in|into|to|at|file|创建|新建|新規');
const TAKING_OUT = /\b(?:remove|extract|move|delete|drop|export|strip)\w{0,3}\b.*\bfrom\W*$/i;
const IN_SOURCE_NOTE = /\[Source:[^\]]*$/i;
const IF_IT_IS_THERE = /^[`*]* ?\((?:if (?:present|any|needed|it exists)|optional|existing|modif|updat|edit)/i;

const CITING_LABEL =
  /^[\s*_>+-]*(?:specs?|design|docs?|context|patterns?|examples?|inputs?|reads?|sources?|see(?: also)?)[*_]*[:：]/i;
const CHECKING_LINE = /^[^a-z]*(?:x\][^a-z]*)?(?:(?:T\d+|\[\w+\])[^a-z]*)*(?:manually )?(?:verify|confirm|run)\b/i;

export const isCreatedAfter = (before: string): boolean => CREATING.test(before);

/** By the words directly before the path. */
export function roleAfter(before: string): Role {
  if (IN_SOURCE_NOTE.test(before) || FORBIDDING.test(before)) return 'cited';
  if (TAKING_OUT.test(before)) return 'existing';
  if (CITING.test(before)) return 'cited';
  return EDITING.test(before) ? 'existing' : 'planned';
}

/** The most that a remark directly after the path leaves it. */
export const roleBefore = (after: string): Role => (IF_IT_IS_THERE.test(after) ? 'existing' : 'planned');

/** The most that any path can be on a line that starts `Spec:` or "Verify that". */
export function roleOnLine(start: string): Role {
  if (CITING_LABEL.test(start)) return 'cited';
  return CHECKING_LINE.test(start) ? 'existing' : 'planned';
}
