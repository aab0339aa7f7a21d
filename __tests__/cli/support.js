// Folders and working copies that go when their test ends, and the built CLI run in them.
import { createHash } from 'node:crypto';
import { lstatSync, mkdirSync, readdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createFolder } from '../support/gate.js';
import { planOf, someTasks, SURROUNDINGS } from '../support/plans.js';
import { createRepository } from '../support/repository.js';
import { runCli } from '../support/runner.js';

export const SMALL_PLAN = planOf(someTasks(2));
export const LARGE_PLAN = planOf(someTasks(7));

const made = [];
afterEach(() => made.splice(0).forEach(({ remove }) => remove()));

export function folder(files = {}) {
  made.push(createFolder(files));
  return realpathSync(made.at(-1).dir);
}

export function repository({ base, ...rest } = {}) {
  made.push(createRepository({ base: { ...SURROUNDINGS, ...base }, ...rest }));
  return made.at(-1);
}

/** A working copy on the branch `pr`, with `files` written and not added. */
export function checkout({ files = {}, ...history } = {}) {
  const dir = repository(history).clone();
  write(dir, files);
  return dir;
}

export function write(dir, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), content);
  }
}

export const read = (dir, path) => readFileSync(join(dir, path), 'utf8');

/** The mode and content of each file and link under a folder, by path. */
export function contentsOf(dir) {
  const files = readdirSync(dir, { recursive: true }).flatMap((path) => {
    const stats = lstatSync(join(dir, path));
    const hash = stats.isFile()
      ? createHash('sha1')
          .update(readFileSync(join(dir, path)))
          .digest('hex')
      : '';
    return stats.isDirectory() ? [] : [[path, `${stats.mode.toString(8)} ${hash}`]];
  });
  return Object.fromEntries(files);
}

/** `check` as JSON. `errors` are those that are new or worse, each as "rule path". */
export async function check(dir, args = [], options) {
  const { code, stdout, stderr } = await runCli(dir, ['check', '--format', 'json', ...args], options);
  if (code === 2) throw new Error(stderr);
  const report = JSON.parse(stdout);
  const errors = report.findings.filter(({ severity, status }) => severity === 'error' && status !== 'existing');
  return { code, report, errors: errors.map(({ rule, path }) => `${rule} ${path}`) };
}

/** Exit 2, nothing on standard output, and a message that names the cause. */
export function expectRefusal({ code, stdout, stderr }, message) {
  expect(stderr).toMatch(message);
  expect(stderr).toMatch(/^context-gate: /);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
}
