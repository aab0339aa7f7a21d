import { mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CONFIG, PLAN, planOf, STATE, task } from '../support/plans.js';
import { runCli } from '../support/runner.js';
import { check, checkout, contentsOf, expectRefusal, folder, LARGE_PLAN, SMALL_PLAN } from './support.js';

const MARK = 'outside-the-repository';
let outside;

beforeEach(() => {
  outside = folder({
    'tasks.md': LARGE_PLAN.replace('Basket', MARK),
    'state.yaml': `current_phase: ${MARK}\n`,
    'context-gate.yml': `${MARK}: true\n`,
    'large.ts': 'a'.repeat(490_000),
  });
});

function linked(path, target, options) {
  const dir = checkout(options);
  rmSync(join(dir, path), { recursive: true, force: true });
  mkdirSync(dirname(join(dir, path)), { recursive: true });
  symlinkSync(join(outside, target), join(dir, path));
  return dir;
}

const WITH_PLAN = { base: { [PLAN]: SMALL_PLAN } };

test.each([
  [PLAN, 'tasks.md', ['check'], 1],
  [PLAN, 'tasks.md', ['check', PLAN], 1],
  [PLAN, 'tasks.md', ['split', PLAN, '--write'], 2],
  [PLAN, 'tasks.md', ['resume', PLAN], 2],
  [STATE, 'state.yaml', ['check'], 1],
  [STATE, 'state.yaml', ['resume', PLAN], 0],
  ['.specs/features/cart', '.', ['check'], 0],
  ['.specs/features/cart', '.', ['check', '--all'], 1],
  ['.specs/features/cart', '.', ['check', '.specs/features/cart/'], 2],
  ['.specs/features/cart', '.', ['split', PLAN, '--write'], 2],
  [CONFIG, 'context-gate.yml', ['check', '--all'], 1],
  ['.github', '.', ['audit'], 2],
  ['.github', '.', ['init'], 2],
  ['.github/workflows', '.', ['init'], 2],
  ['.github/workflows/context-gate.yml', 'new.yml', ['init'], 2],
  ['out.sarif', 'tasks.md', ['check', '--sarif-file', 'out.sarif'], 2],
  ['out', '.', ['check', '--sarif-file', 'out/new/out.sarif'], 2],
])('with %s a link to %s elsewhere, %j reads and writes nothing there', async (path, target, args, expected) => {
  const before = contentsOf(outside);
  const { code, stdout, stderr } = await runCli(linked(path, target, WITH_PLAN), args);
  expect(stdout + stderr).not.toContain(MARK);
  expect(code).toBe(expected);
  if (code !== 0) expect(stdout + stderr).toMatch(/link|exists already/);
  expect(contentsOf(outside)).toEqual(before);
});

test('not even the size of a file behind a link is taken', async () => {
  const base = { [PLAN]: planOf([task(1, { reads: ['src/large.ts'] })]), 'src/large.ts': 'a\n' };
  const { report } = await check(linked('src', '.', { base }), ['--all']);
  expect(report.plans[0].stories[0].tasks[0].tokens).toBeLessThan(100);
});

test('a path that climbs out of the repository is refused beside one inside it', async () => {
  expectRefusal(await runCli(checkout(WITH_PLAN), ['check', PLAN, join(outside, 'tasks.md')]), /is outside/);
});

test('a repository that is itself reached through a link works', async () => {
  const alias = join(folder(), 'alias');
  symlinkSync(checkout({ base: { [PLAN]: LARGE_PLAN } }), alias);
  expect((await check(alias, [join(alias, PLAN)])).errors).toEqual([`story-tasks ${PLAN}`]);
});
