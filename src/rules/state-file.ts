import { folderOf, inFolder } from '../base/paths.js';
import { quote } from '../base/text.js';
import { hasTasks } from '../plans/model.js';
import type { Rule } from './rule.js';

const STATE = ['status: in_progress', 'current_phase: implementation', 'phases_completed: [preflight, scope, plan]'];

export const stateFile: Rule = {
  id: 'state-file',
  severity: 'error',
  summary: 'A plan has no state to resume from',
  check: ({ plans }) =>
    plans
      .filter((plan) => hasTasks(plan) && plan.stateSource === undefined)
      .map(({ path, epic, sprintStatusStandsIn, literalBecause }) => ({
        path,
        line: 1,
        message: `This plan has no \`state.yaml\`${epic === undefined ? '' : `, nor has its epic ${quote(epic, 40)}`}, so a new session cannot tell where the work stands.`,
        help: [
          (sprintStatusStandsIn && !literalBecause ? 'Add a `Status:` line to the story, or commit' : 'Commit') +
            ` ${quote(inFolder(folderOf(path), 'state.yaml'))}. If the state is in \`.hseos-output/\`, that folder is often git-ignored: add the file with \`git add -f\`. This is enough:`,
          '```yaml',
          ...STATE,
          '```',
        ].join('\n'),
      })),
};
