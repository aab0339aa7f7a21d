import { readPlan } from '../plans/read-plan.js';
import { parseState } from '../plans/state.js';

const STORY =
  '## Story\n\n- [ ] T1 Add `src/a.ts` (~9 lines)\n  input_contract.files: [a.md]\n  - [x] Step\n- [x] T2 Test\n  - output_contract.files: `b.ts`\n\n';

/** The first parse is ten times slower than the next, as code and patterns are compiled. A caller that is waiting can spend that time now. */
export function warmUp(): void {
  readPlan('tasks.md', `# Plan\n\n${STORY.repeat(3)}`);
  parseState('current_phase: plan\n');
}
