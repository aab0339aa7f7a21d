import { info } from '@actions/core';
import { explained } from '../base/errors.js';
import { judge, type Judgement } from '../gate/judge.js';
import type { Plan } from '../plans/model.js';
import type { View } from '../render/markdown/findings.js';
import { buildReport } from '../report/build.js';
import type { Verdict } from '../report/report.js';
import { settingsFrom } from '../settings/settings.js';
import { RequestError, started } from '../sources/github/client.js';
import { annotate } from './annotations.js';
import { publishComment } from './comment.js';
import { parseAddedPlans, rehearse } from './head-start.js';
import type { Job } from './job.js';
import { writeResults } from './results.js';
import { publishReview } from './review.js';

export async function run(job: Job): Promise<Verdict> {
  const { report, fixes } = await judgeOrSayWhyNot(job);
  const encoded = (path: string): string =>
    path.split('/').map(encodeURIComponent).join('/').replaceAll('(', '%28').replaceAll(')', '%29');
  const view: View = { report, fixes, link: (path, line) => `${job.filesUrl}/${encoded(path)}?plain=1#L${line}` };

  // The comment takes a round trip, so it goes first; nothing below waits for it or depends on it.
  const published = publish(job, view);
  await job.client.sent();
  annotate(report);
  await writeResults(view, job.inputs.sarifFile);
  await published;
  return report.verdict;
}

async function judgeOrSayWhyNot({ source, inputs, client }: Job): Promise<Judgement> {
  const parsed = new Map<string, Plan>();
  try {
    const judged = started(judge(source, { ...inputs, parsed }));
    await rehearse();
    await source.snapshot();
    await client.sent();
    parseAddedPlans(await source.changes, parsed);
    return await judged;
  } catch (error) {
    const labels = await source.live.then(
      (live) => live.labels,
      () => [],
    );
    return {
      fixes: [],
      report: buildReport({ settings: settingsFrom(inputs.overrides), labels, isBroken: true, unread: explained(error) }),
    };
  }
}

/** A write that fails is a line in the log, and never changes the verdict. */
async function publish(job: Job, view: View): Promise<void> {
  const isStale = await job.source.live.then(
    (live) => live.isStale,
    () => undefined,
  );
  if (isStale) info('The pull request has moved on since this run began, so nothing is written to it.');
  if (isStale !== false) return;

  const writes = { comment: publishComment, review: publishReview };
  for (const [name, write] of Object.entries(writes)) {
    try {
      await write(job, view);
    } catch (error) {
      const isReadOnly = error instanceof RequestError && error.failure.kind === 'refused';
      info(
        `No ${name} was written. ${isReadOnly ? 'The token is read-only, as it is for a fork; elsewhere give the job `pull-requests: write`.' : explained(error)}`,
      );
      if (isReadOnly) return;
    }
  }
}
