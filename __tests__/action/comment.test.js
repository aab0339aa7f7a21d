import { VIEWERS } from '../support/github/index.js';
import { numbers, PLAN, planOf, someTasks } from '../support/plans.js';
import { MARKER, outcomeOf, PASSING, pullRequests, TOO_MANY_TASKS } from './pull-request.js';

const open = pullRequests();
const ALONE = { inputs: { review: 'false' } };
const EARLIER = `${MARKER}\nAn earlier verdict`;

test.concurrent('one comment is posted, left alone, updated, and says when all is fixed', async () => {
  const { github, run } = await open();
  const state = () => github.comments.map(({ body, edits }) => [body, edits]);

  await run(ALONE);
  await run(ALONE);
  expect(state()).toEqual([[expect.stringMatching(/^<!-- context-gate -->\n.*fails[^]*7 tasks/), 0]]);

  github.push({ files: { [PLAN]: planOf(someTasks(8)) } });
  await run(ALONE);
  expect(state()).toEqual([[expect.stringContaining('8 tasks'), 1]]);

  github.push({ files: PASSING });
  await run(ALONE);
  github.push({ files: { 'notes.md': 'More\n' } });
  await run(ALONE);
  expect(state()).toEqual([[expect.stringMatching(/passes[^]*fixed/), 2]]);
});

test.concurrent.each([
  [VIEWERS.actions, true],
  [VIEWERS.actions, false],
  [VIEWERS.app, false],
  [VIEWERS.person, true],
])("%s finds its own, and edits nobody else's (viewerDidAuthor served: %s)", async (viewer, reportsViewerDidAuthor) => {
  const namesake = viewer.endsWith('[bot]') ? viewer.replace('[bot]', '') : `${viewer}[bot]`;
  const others = [
    { author: 'reviewer', body: EARLIER },
    { author: namesake, body: EARLIER },
    { author: null, body: EARLIER },
    { author: viewer, body: `> ${EARLIER}` },
  ];
  const { github, run } = await open({ viewer, reportsViewerDidAuthor, comments: [...others, { body: EARLIER }] });
  await run(ALONE);
  expect(github.comments.map(({ edits }) => edits)).toEqual([0, 0, 0, 0, 1]);
});

test.concurrent('it is found past the first pages, and a copy from an overlapping run goes', async () => {
  const talk = numbers(120).map((n) => ({ author: 'reviewer', body: `Remark ${n}` }));
  const { github, run } = await open({ comments: [...talk, { body: EARLIER }, ...talk, { body: EARLIER }] });
  await run(ALONE);
  expect(github.comments).toHaveLength(241);
  expect(github.comments[120].body).toContain('7 tasks');
});

test.concurrent('a comment that is deleted during the run does not pass for a read-only token', async () => {
  const { github, run } = await open({ comments: [{ body: EARLIER }] });
  github.fail({ match: /mutation Update/, status: 200, body: { errors: [{ type: 'NOT_FOUND', message: 'No such node' }] } });
  const result = await run();
  expect(outcomeOf(result)).toEqual(TOO_MANY_TASKS);
  expect(result.stdout).toMatch(/^The comment may be missing or out of date.*No such node/m);
  expect(github.reviews).toHaveLength(1);
});
