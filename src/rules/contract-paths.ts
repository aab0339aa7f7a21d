import { foldersAbove } from '../base/paths.js';
import { quote } from '../base/text.js';
import { isUnfinished } from '../plans/model.js';
import { isGlob, planGlob } from '../repository/globs.js';
import { type Rule, taskName, tasksIn, type Violation } from './rule.js';

export const contractPaths: Rule = {
  id: 'contract-paths',
  severity: 'warning',
  summary: 'A contract names a file that nothing provides',
  check(facts) {
    const made = new Set<string>();
    const madeFolders = new Set<string>();
    const madeGlobs = new Map<string, (path: string) => boolean>();
    const isMade = (path: string): boolean =>
      madeFolders.has(path.replace(/\/?[^/]*[*?].*$/, '') || path) ||
      [path, ...foldersAbove(path)].some((each) => made.has(each)) ||
      [...madeGlobs.values()].some((matches) => matches(path));

    const inOrder = facts.plans.flatMap((plan) => tasksIn({ plans: [plan] }).sort((a, b) => a.line - b.line));
    return inOrder.flatMap((place): Violation[] => {
      const { task } = place;
      const missing = isUnfinished(task)
        ? task.declaredInputs.filter(({ path, files }) => files.length === 0 && !isMade(path))
        : [];
      for (const output of task.outputs) {
        made.add(output);
        for (const folder of foldersAbove(output)) madeFolders.add(folder);
        if (isGlob(output) && !madeGlobs.has(output)) madeGlobs.set(output, planGlob(output));
      }
      return missing.map(({ typed }) => ({
        ...place,
        key: typed,
        message: `${taskName(task)} needs ${quote(typed)}, which is neither in the repository nor an output of an earlier task.`,
        help: 'Correct the path, commit the file, or list it in the `output_contract.files` of the task that makes it.',
      }));
    });
  },
};
