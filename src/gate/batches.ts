import { groupBy } from '../base/collections.js';
import { folderOf } from '../base/paths.js';
import { familyOf } from '../plans/locations.js';
import { mergeReports } from '../report/merge.js';
import type { Report } from '../report/report.js';
import type { Progress } from './pairs.js';
import type { Reading } from './reading.js';
import type { Selection } from './selection.js';

const PLANS_PER_BATCH = 20;

/** In a change, tasks may move between any two plans, so all must be held at once. */
export const isWorthBatching = ({ snapshot, selection }: Reading): boolean =>
  !snapshot.change && selection.touched.length > PLANS_PER_BATCH;

/** Judges a few plans at a time, and keeps only their reports. */
export async function inBatches(
  reading: Reading,
  reportOn: (batch: Reading, onProgress: Progress) => Promise<Report>,
  onProgress?: Progress,
): Promise<Report> {
  const reports: Report[] = [];
  let done = 0;
  for (const selection of batchesOf(reading.selection)) {
    const report = await reportOn({ ...reading, selection }, (index) =>
      onProgress?.(done + index, reading.selection.touched.length),
    );
    // A copy, because a string cut from a plan keeps the whole plan in memory.
    reports.push(structuredClone(report));
    reading.library.forgetPlans();
    done += selection.touched.length;
  }
  return mergeReports(reports);
}

/** Cuts a selection that has no base into batches that can be judged apart: no rule looks beyond a plan's family. */
function batchesOf({ touched, states, ...rest }: Selection): Selection[] {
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
