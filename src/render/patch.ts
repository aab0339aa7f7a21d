import { formatPatch, structuredPatch } from 'diff';
import { Draft } from '../fixes/draft.js';
import type { FileEdit, PlanFix } from '../fixes/fixes.js';

/** A patch that `git apply` takes. The parts of a story file show as copies of it, the last as its rename. */
export function patchOf(files: FileEdit[], context = 3): string {
  return files
    .map((file) => {
      const { path, from, before, after } = file;
      const isRename = path !== from && files.findLast((other) => other.from === from) === file;
      const patch = structuredPatch(`a/${from}`, `b/${path}`, before, after, undefined, undefined, { context });
      return formatPatch({ ...patch, isGit: true, isRename, isCopy: path !== from && !isRename });
    })
    .join('');
}

/** A plan's split and its drafted contracts as one set of edits. */
export function editsOf({ plan, split, contracts, files }: PlanFix): FileEdit[] {
  if (contracts.length === 0 || split?.siblings.length) return files;
  const draft = split?.draft ?? Draft.of(plan.text);
  const lastFrom = new Map(draft.origins().map((origin, index) => [origin, index + 1]));
  const edits = contracts.flatMap(({ line, after }) => (lastFrom.has(line) ? [{ line: lastFrom.get(line) ?? line, after }] : []));
  return [{ path: plan.path, from: plan.path, before: plan.text, after: draft.edited(edits).text }];
}
