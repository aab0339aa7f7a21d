import { groupBy } from '../base/collections.js';
import { folderOf } from '../base/paths.js';
import { familyOf } from '../plans/locations.js';
import type { Selection } from './selection.js';

export const PLANS_PER_BATCH = 20;

/** Cuts a selection that has no base into batches that can be judged apart: no rule looks beyond a plan's family. */
export function batchesOf({ touched, states, ...rest }: Selection): Selection[] {
  const first: Selection = { ...rest, touched: [], states: [] };
  const batches = [first];
  const byFolder = new Map<string, Selection>();
  let batch = first;
  for (const family of groupBy(touched, ({ head = '' }) => familyOf(head)).values()) {
    if (batch.touched.length >= PLANS_PER_BATCH) {
      batch = { ...rest, touched: [], states: [], skipped: [] };
      batches.push(batch);
    }
    batch.touched = batch.touched.concat(family);
    byFolder.set(folderOf(family[0].head ?? ''), batch);
  }
  // Whether a state file is a plan's depends on the plans beside it, which its batch parses anyway.
  for (const path of states) (byFolder.get(folderOf(path)) ?? first).states.push(path);
  return batches;
}
