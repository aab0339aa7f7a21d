import { openWorkspace } from '../../library/workspace.js';
import { runGate } from '../../load/gate.js';
import { renderOutline } from '../../render/outline.js';
import { parseArguments } from '../arguments.js';
import { onlyPlan, planArgument } from '../one-plan.js';
import { print, style } from '../terminal.js';

export async function outline(args: string[]): Promise<number> {
  const { options, operands } = parseArguments('outline', args);
  const typed = planArgument('outline', operands[0]);
  const { source, scope } = await openWorkspace([typed], { config: options.text('config') });
  const judgement = await runGate(source, { ...scope, overrides: { origin: 'outline' }, withoutFixes: true });
  // A file in which no task was found is the one that a user most needs to see.
  const [plan, other] = judgement.facts?.plans ?? [];
  print(renderOutline(plan && !other ? plan : onlyPlan(judgement, typed), style));
  return 0;
}
