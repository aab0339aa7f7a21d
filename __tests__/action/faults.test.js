// Fails each request of a run in turn. The outcome is the right verdict or a clear failure, and never two comments.
import { CONFIG, PLAN, planOf, someTasks, SURROUNDINGS } from '../support/plans.js';
import { createRepository } from '../support/repository.js';
import { errorsOf, MARKER, outcomeOf, pullRequests, TOO_MANY_TASKS, UNJUDGED } from './pull-request.js';

const open = pullRequests();

// Only the configuration makes the plan too large, so going on without any one part would pass.
const repository = createRepository({
  base: { ...SURROUNDINGS, [CONFIG]: 'limits: { tasks: 2 }\n' },
  commits: [{ files: { [PLAN]: planOf(someTasks(3)) } }],
});
const LEFTOVERS = {
  comments: [{ body: `${MARKER}\nAn earlier verdict` }],
  threads: [{ path: PLAN, line: 1, body: '<!-- context-gate suggestion 0 -->' }],
};

const REQUESTS = [
  { name: 'the pull request', match: /query Live/, isNeeded: true, isGraphql: true },
  { name: 'the comparison', match: /^GET .*\/compare\//, isNeeded: true },
  { name: 'the tree', match: /^GET .*\/git\/trees\//, isNeeded: true },
  { name: 'the plans', match: /query Files/, isNeeded: true, isGraphql: true },
  { name: 'the comments', match: /page: comments/, isGraphql: true, before: LEFTOVERS },
  { name: 'the threads', match: /page: reviewThreads/, isGraphql: true },
  { name: 'a new comment', match: /^POST \S+\/comments$/ },
  { name: 'the review', match: /^POST \S+\/reviews$/ },
  { name: 'the update', match: /mutation Update/, isGraphql: true, before: LEFTOVERS },
  { name: 'the removal', match: /mutation Delete/, isGraphql: true, before: LEFTOVERS },
];

const SOMETHING_WRONG = [{ message: 'Something went wrong' }];
const nulled = (object) => Object.fromEntries(Object.keys(object).map((key) => [key, null]));

function partOf({ body: { data } }) {
  if (!data) return { body: {} };
  return { body: { data: data.repository ? { ...data, repository: nulled(data.repository) } : nulled(data) } };
}

function faultsFor({ isGraphql }) {
  const limited = isGraphql
    ? { status: 200, body: { errors: [{ type: 'RATE_LIMITED', message: 'API rate limit exceeded' }] } }
    : { status: 403, body: { message: 'You have exceeded a secondary rate limit' } };
  return {
    'a 502': { status: 502, headers: { 'content-type': 'text/html' }, body: '<h1>Bad gateway</h1>' },
    'a lost answer': { drop: true, afterWrite: true },
    'partial data': { edit: partOf },
    'a rate limit': { ...limited, headers: { 'retry-after': '0' } },
    ...(isGraphql && { 'errors under 200': { edit: ({ body }) => ({ body: { ...body, errors: SOMETHING_WRONG } }) } }),
  };
}

const CASES = REQUESTS.flatMap((request) =>
  Object.entries(faultsFor(request)).map(([kind, fault]) => ({ ...request, kind, fault })),
);

async function runWith({ match, fault, before }, times) {
  const { github, run } = await open({ repository, ...before });
  const injected = github.fail({ match, times, ...fault });
  return { github, result: await run(), injected };
}

test.concurrent('the sweep covers every request of a run', async () => {
  const pulls = await Promise.all([open({ repository }), open({ repository, ...LEFTOVERS })]);
  await Promise.all(pulls.map(({ run }) => run()));
  const made = pulls.flatMap(({ github }) => github.requests);
  const names = made.map(({ summary }) => REQUESTS.find(({ match }) => match.test(summary))?.name ?? summary);
  expect(new Set(names)).toEqual(new Set(REQUESTS.map(({ name }) => name)));
});

test.concurrent.each(CASES)('$name meets $kind, once and then for good', async (each) => {
  const [passing, lasting] = await Promise.all([runWith(each, 1), runWith(each, Infinity)]);

  expect(passing.injected.hits).toBe(1);
  expect(outcomeOf(passing.result)).toEqual(TOO_MANY_TASKS);
  expect(passing.result.stdout).not.toMatch(/Could not|No \w+ was written/);
  expect(passing.github.comments.map(({ body }) => body)).toEqual([expect.stringContaining('3 tasks')]);
  expect([passing.github.reviews.length, passing.github.threads.length]).toEqual([1, 1]);

  expect(lasting.injected.hits).toBeGreaterThan(0);
  expect(lasting.injected.hits).toBeLessThanOrEqual(4);
  expect(outcomeOf(lasting.result)).toEqual(each.isNeeded ? UNJUDGED : TOO_MANY_TASKS);
  expect(errorsOf(lasting.result)).toEqual([expect.stringMatching(each.isNeeded ? /^Could not .+: .+ job again/ : /3 tasks/)]);
  expect(lasting.result.stdout + lasting.result.stderr).not.toMatch(/undefined|\bnull\b|fault of its own|^\s+at /m);
  expect(Math.max(lasting.github.comments.length, lasting.github.reviews.length)).toBeLessThanOrEqual(1);
});

test.concurrent('a comment is not sent again while it is unknown whether it arrived', async () => {
  const { github, run } = await open({ repository });
  github.fail({ match: /^POST \S+\/comments$/, drop: true, afterWrite: true });
  github.fail({ match: /page: comments/, nth: 2, times: Infinity });
  const result = await run();
  expect(outcomeOf(result)).toEqual(TOO_MANY_TASKS);
  expect(result.stdout).toContain('It is not known whether');
  expect(github.comments).toHaveLength(1);
});

test.concurrent.each([
  [{ 'retry-after': '1' }, TOO_MANY_TASKS],
  [{ 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '1' }, TOO_MANY_TASKS],
  [{ 'retry-after': '61' }, UNJUDGED],
  [{ 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '99999999999' }, UNJUDGED],
])('a rate limit is waited out only if it ends within a minute: %j', async (headers, outcome) => {
  const { github, run } = await open({ repository });
  github.fail({ match: /compare/, status: 403, headers, body: { message: 'Slow down' } });
  expect(outcomeOf(await run())).toEqual(outcome);
});
