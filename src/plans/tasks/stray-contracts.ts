import { type Block, isBox } from '../../markdown/blocks.js';
import { opensContract } from '../text/fields.js';

const isContract = (block: Block): boolean => !isBox(block) && opensContract(block.text);

/**
 * A section's blocks, with each contract that follows its task unindented moved into that task. A story's
 * own contract stands before its first box or after its last, so one between two boxes shows this style.
 */
export function withStrayContractsAdopted(blocks: Block[]): Block[] {
  const firstContract = blocks.findIndex(isContract);
  if (firstContract < blocks.findIndex(isBox) || firstContract > blocks.findLastIndex(isBox)) return blocks;

  const kept: Block[] = [];
  let isAdopting = false;
  for (const block of blocks) {
    const task = kept.at(-1);
    const continuesContract: boolean = isAdopting && !isBox(block) && block.line === (task?.endLine ?? 0) + 1;
    isAdopting = task !== undefined && isBox(task) && (continuesContract || isContract(block));
    if (task && isAdopting) {
      task.children.push(block);
      task.endLine = block.endLine;
    } else {
      kept.push(block);
    }
  }
  return kept;
}
