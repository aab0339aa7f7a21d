import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from 'yaml';
import { PLAN, SURROUNDINGS } from '../support/plans.js';
import { folder, LARGE_PLAN, read } from './support.js';

const PROJECT = fileURLToPath(new URL('../..', import.meta.url));
const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

test('the packed tarball installs with no network and no build, and works outside the checkout', () => {
  const dir = folder({ 'package.json': '{ "type": "module" }\n', ...SURROUNDINGS, [PLAN]: LARGE_PLAN });
  const npm = (...args) => run(dir, 'npm', ...args, '--offline', '--cache', join(dir, 'node_modules/.cache'));
  const tarball = npm('pack', '--silent', PROJECT).trim();
  npm('install', '--no-audit', '--save-dev', `./${tarball}`);

  const program = join(dir, 'node_modules/.bin/context-gate');
  expect(run(dir, program, 'explain', 'story-tasks')).toBe(read(PROJECT, 'docs/rules/story-tasks.md'));
  expect(run(dir, program, 'split', PLAN, '--write')).toBe('');
  expect(run(dir, program, 'check', '--all')).toContain('2 stories, 7 tasks');
});

test('npm finds no script that it would run on installing from git', () => {
  const { scripts, dependencies } = JSON.parse(read(PROJECT, 'package.json'));
  expect(Object.keys(scripts).filter((name) => /^((pre|post)?install|prepare|prepack|build)$/.test(name))).toEqual([]);
  expect(dependencies).toBeUndefined();
});

test("pre-commit's hook runs `check` from the committed bundle", () => {
  const [{ id, entry, pass_filenames: passesNames }] = parse(read(PROJECT, '.pre-commit-hooks.yaml'));
  const [script, ...args] = entry.split(' ');
  expect({ id, args, passesNames }).toEqual({ id: 'context-gate', args: ['check'], passesNames: false });
  expect(statSync(join(PROJECT, script)).mode & 0o100).toBe(0o100);
});
