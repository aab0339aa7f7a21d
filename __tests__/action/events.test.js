import { CONFIG, PLAN } from '../support/plans.js';
import {
  errorsOf,
  FAILING,
  outcomeOf,
  PASSES,
  PASSING,
  pullRequests,
  replayOf,
  TOO_MANY_TASKS,
  UNJUDGED,
  WAIVER,
} from './pull-request.js';

const open = pullRequests();
const WAIVED = [0, 'waived', 'story-tasks'];

describe('events', () => {
  test.concurrent.each([
    ['pull_request', 2],
    ['pull_request_target', 2],
    ['merge_group', 0],
  ])('%s is judged, with %i writes', async (event, writes) => {
    const { github, run } = await open({ baseRef: 'release/pr-9-x', baseAfter: { 'src/other.ts': 'export {};\n' } });
    const result = await run({ event });
    expect(outcomeOf(result)).toEqual(TOO_MANY_TASKS);
    expect(result.report.change.files).toBe(1);
    expect(github.writes()).toHaveLength(writes);
  });

  test.concurrent.each([
    [{ event: 'push' }, /cannot run on the event `push`\. Run it on `pull_request`/],
    [{ payload: { pull_request: undefined } }, /has no `pull_request.head.sha`/],
    [{ payload: { pull_request: { number: undefined } } }, /has no `pull_request.number`/],
  ])('%j fails before any request', async (step, message) => {
    const { github, run } = await open({ files: PASSING });
    const result = await run(step);
    expect(outcomeOf(result)).toEqual(UNJUDGED);
    expect(errorsOf(result)).toEqual([expect.stringMatching(message)]);
    expect(github.requests).toEqual([]);
  });

  test.concurrent('a merged or closed pull request is judged, and nothing is written to it', async () => {
    const { github, run } = await open({ closed: true });
    expect(outcomeOf(await run())).toEqual(TOO_MANY_TASKS);
    expect(github.writes()).toEqual([]);
  });

  test.concurrent.each([
    ['pull_request', ['commit-scope']],
    ['merge_group', []],
  ])('%s finds %j in a large commit, which in a queue may be a squash', async (event, rules) => {
    const { run } = await open({ files: { 'docs/adr/0001-queue.md': '# Queue\n', 'docs/adr/0002-store.md': '# Store\n' } });
    expect((await run({ event })).report.findings.map(({ rule }) => rule)).toEqual(rules);
  });

  test.concurrent('a commit that only moves documents does not write them', async () => {
    const at = (folder) => ['spec.md', 'design.md'].map((name) => `.specs/features/${folder}/${name}`);
    const { run } = await open({
      base: Object.fromEntries(at('a').map((path) => [path, `# ${path}\n`])),
      commits: [
        { renames: Object.fromEntries(at('a').map((path, index) => [path, at('b')[index]])) },
        { files: { 'docs/adr/0001-queue.md': '# Queue\n' } },
        { files: { 'docs/adr/0002-store.md': '# Store\n' } },
      ],
    });
    expect((await run()).report.findings).toEqual([]);
  });

  test.concurrent('a read-only token gets the same findings, and one line on the comment', async () => {
    const { github, run } = await open({ readOnly: true });
    const fork = await run({ payload: { pull_request: { head: { repo: null }, changed_files: undefined } } });
    expect(github.writes()).toHaveLength(1);
    expect(fork.stdout.match(/^No comment was written.*read-only.*pull-requests: write/gm)).toHaveLength(1);

    github.settings.readOnly = false;
    const own = await run();
    expect(outcomeOf(fork)).toEqual(TOO_MANY_TASKS);
    expect([fork.annotations, fork.summary]).toEqual([own.annotations, own.summary]);
  });

  test.concurrent('GitHub Enterprise Server is asked at its own addresses, and linked to', async () => {
    const { github, repository, run } = await open({ enterprise: true });
    expect(outcomeOf(await run())).toEqual(TOO_MANY_TASKS);
    expect(github.requests.filter(({ url }) => !/^\/api\/(v3\/|graphql$)/.test(url.pathname))).toEqual([]);
    expect(github.comments[0].body).toContain(`(${github.serverUrl}/acme/shop/blob/${repository.shas.head}/${PLAN}?plain=1#L3)`);
  });
});

describe('the waiver', () => {
  test.concurrent('is read live, and leaves the findings in view', async () => {
    const { github, run } = await open();
    const unlabelled = replayOf(github);
    github.pull.labels.push(WAIVER);
    const labelled = replayOf(github);

    const waived = await run(unlabelled);
    expect(outcomeOf(waived)).toEqual(WAIVED);
    expect(errorsOf(waived)).toHaveLength(1);
    expect(github.comments[0].body).toMatch(/is waived[^]*story-tasks/);

    github.pull.labels.pop();
    expect(outcomeOf(await run(labelled))).toEqual(TOO_MANY_TASKS);
  });

  test.concurrent('cannot be given in text', async () => {
    const files = { [PLAN]: `${FAILING[PLAN]}\n${WAIVER}\n` };
    const { run } = await open({ files, title: WAIVER, body: WAIVER, comments: [{ author: 'maintainer', body: WAIVER }] });
    expect(outcomeOf(await run())).toEqual(TOO_MANY_TASKS);
  });

  test.concurrent('comes, in a queue, from the pull request that the branch names', async () => {
    const { run } = await open({ labels: [WAIVER] });
    expect(outcomeOf(await run({ event: 'merge_group' }))).toEqual(WAIVED);
    const payload = { merge_group: { head_ref: 'refs/heads/gh-readonly-queue/pr-7-x/other' } };
    expect(outcomeOf(await run({ event: 'merge_group', payload }))).toEqual(TOO_MANY_TASKS);
  });

  test.concurrent.each(['pull_request', 'merge_group'])("covers a promotion on %s, but not a fork's branch", async (event) => {
    const { github, run } = await open({ base: { [CONFIG]: 'promotions: [develop]\n' }, headRef: 'develop' });
    expect(outcomeOf(await run({ event }))).toEqual(WAIVED);
    github.pull.fork = true;
    expect(outcomeOf(await run({ event }))).toEqual(TOO_MANY_TASKS);
  });

  test.concurrent('holds when the configuration cannot be fetched', async () => {
    const { github, run } = await open({ labels: [WAIVER] });
    github.fail({ match: /context-gate\.yml/, times: Infinity });
    const result = await run();
    expect(outcomeOf(result)).toEqual([0, 'waived']);
    expect(result.annotations).toMatchObject([{ level: 'warning', message: expect.stringContaining('configuration') }]);
  });
});

describe('a run of an old event', () => {
  const LOOSE = { [CONFIG]: 'limits: { tasks: 7 }\n' };

  test.concurrent('judges its own commits, and writes nothing', async () => {
    const { github, run } = await open();
    const old = replayOf(github);
    github.push({ files: PASSING });
    const result = await run(old);
    expect(outcomeOf(result)).toEqual(TOO_MANY_TASKS);
    expect(result.stdout).toContain('has moved on');
    expect(github.writes()).toEqual([]);
  });

  test.concurrent('takes the configuration from the base branch as it is now, never from the change', async () => {
    const { github, run } = await open({ files: { ...FAILING, ...LOOSE } });
    const old = replayOf(github);
    expect(outcomeOf(await run(old))).toEqual(TOO_MANY_TASKS);
    github.pushToMain({ files: LOOSE });
    expect(outcomeOf(await run(old))).toEqual(PASSES);
  });

  test.concurrent('is judged against the new base once that is changed', async () => {
    const { github, repository, run } = await open({ commits: [{ files: FAILING }, { files: { 'notes.md': 'More\n' } }] });
    const stacked = { pull_request: { base: { ref: 'first-half', sha: repository.shas.commits[0] } } };
    expect(outcomeOf(await run({ payload: stacked }))).toEqual(TOO_MANY_TASKS);
    expect(github.writes()).toEqual([]);
  });

  test.concurrent('is not blamed for what the base branch has gained since', async () => {
    const { github, repository, run } = await open({ commits: [{ files: FAILING }, { files: { 'notes.md': 'More\n' } }] });
    const old = replayOf(github);
    repository.shas.main = repository.shas.commits[0];
    const result = await run(old);
    expect([outcomeOf(result), result.report.change.files]).toEqual([PASSES, 1]);
  });

  test.concurrent('says so if the base branch is gone', async () => {
    const { run } = await open({ files: PASSING });
    const result = await run({ event: 'merge_group', payload: { merge_group: { base_ref: 'refs/heads/gone' } } });
    expect(outcomeOf(result)).toEqual(UNJUDGED);
    expect(errorsOf(result)).toEqual([expect.stringContaining('`gone` no longer exists')]);
  });
});
