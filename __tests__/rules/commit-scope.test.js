import { CONFIG, numbers, PLAN, planOf, someTasks, STATE, story, task } from '../support/plans.js';
import { findingsOfChange } from './support.js';

const RULE = 'commit-scope';
const PHASES = ['preflight', 'scope', 'plan', 'architecture'];
const state = (phase, done = 0) => ({
  [STATE]: `status: in_progress\ncurrent_phase: ${phase}\nphases_completed: [${PHASES.slice(0, done)}]\n`,
});
const filesAt = (...paths) => Object.fromEntries(paths.map((path) => [path, `${path}\n`]));
const services = (...names) => filesAt(...names.map((name) => `services/${name}/main.ts`));
const stories = (finished) => ({
  [PLAN]: numbers(4)
    .map((n) => story(`Part ${n}`, [task(n, { done: n <= finished })]))
    .join('\n'),
});
const commitsOf = (...changes) => changes.map((files) => ({ files }));

// `first` is at the row's limit, and `second` takes the change over it.
describe.each([
  {
    name: 'commit-phases',
    base: state('preflight'),
    first: state('architecture', 3),
    second: state('story-prep', 4),
    path: STATE,
    limit: 3,
  },
  {
    name: 'commit-phases-past-implementation',
    base: state('plan'),
    first: state('implementation'),
    second: state('validation'),
    path: STATE,
    limit: 0,
  },
  {
    name: 'commit-feature-documents',
    first: filesAt('.specs/features/cart/spec.md'),
    second: filesAt('.specs/features/cart/design.md'),
    path: '.specs/features/cart/design.md',
    limit: 1,
  },
  {
    name: 'commit-decisions',
    first: filesAt('docs/adr/0001-queue.md'),
    second: filesAt('docs/adr/0002-store.md'),
    path: 'docs/adr/0001-queue.md',
    limit: 1,
  },
  { name: 'commit-services', first: services('a', 'b', 'c'), second: services('d'), path: 'services/a/main.ts', limit: 3 },
  { name: 'commit-stories', base: stories(0), first: stories(3), second: stories(4), path: PLAN, limit: 3 },
  {
    name: 'commit-strict-tasks',
    base: stories(0),
    first: stories(1),
    second: stories(2),
    path: PLAN,
    limit: 1,
    overrides: { strict: true },
  },
])('$name', ({ name, base, first, second, path, limit, overrides }) => {
  const files = { ...first, ...second };

  test('warns of one commit over the limit', async () => {
    expect(await findingsOfChange(RULE, { base, files, overrides })).toMatchObject([
      { severity: 'warning', status: 'new', path, line: 1, actual: limit + 1, limit, key: expect.stringContaining(`${name} `) },
    ]);
  });

  test('passes the same in two commits', async () => {
    expect(await findingsOfChange(RULE, { base, commits: commitsOf(first, second), overrides })).toEqual([]);
  });

  test('can be switched off', async () => {
    expect(await findingsOfChange(RULE, { base: { ...base, [CONFIG]: `limits: { ${name}: off }` }, files, overrides })).toEqual(
      [],
    );
  });
});

describe('commit-blitz-tasks', () => {
  const commits = commitsOf({ [PLAN]: planOf(someTasks(2)) }, { [PLAN]: planOf(someTasks(3)) });

  test('warns of a task added after the first commit', async () => {
    expect(await findingsOfChange(RULE, { labels: ['blitz'], commits })).toMatchObject([
      { path: PLAN, actual: 1, limit: 0, message: expect.stringContaining('adds 1 task to a blitz change') },
    ]);
  });

  test.each([
    ['in the first commit', { labels: ['blitz'], commits: commits.slice(1) }],
    ['in a change that is no blitz', { commits }],
    ['when it is off', { labels: ['blitz'], commits, base: { [CONFIG]: 'limits: { commit-blitz-tasks: off }' } }],
  ])('passes tasks added %s', async (_, change) => {
    expect(await findingsOfChange(RULE, change)).toEqual([]);
  });
});

test.each([
  ['documents of two features', { files: filesAt('.specs/features/a/spec.md', '.specs/features/b/design.md') }],
  [
    'a record with an index and a template',
    { files: filesAt('docs/adr/0001-a.md', 'docs/adr/README.md', 'docs/adr/template.md') },
  ],
  ['two tasks without strict', { base: stories(0), files: stories(2) }],
])('%s pass', async (_, change) => {
  expect(await findingsOfChange(RULE, change)).toEqual([]);
});

test.each([
  [29, 1],
  [30, 0],
])('after %i other commits it gives %i findings', async (others, count) => {
  const commits = commitsOf(...numbers(others).map((n) => filesAt(`notes/${n}.txt`)), services('a', 'b', 'c', 'd'));
  expect(await findingsOfChange(RULE, { commits })).toHaveLength(count);
});

test('a run from planning to completion is past implementation, though it names no phase', async () => {
  const findings = await findingsOfChange(RULE, { base: state('plan'), files: { [STATE]: 'status: completed\n' } });
  expect(findings).toMatchObject([{ path: STATE, message: expect.stringContaining('past implementation') }]);
});
