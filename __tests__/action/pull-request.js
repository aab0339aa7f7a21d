// A pull request on the stand-in, for the tests of this folder.
import { startGitHub } from '../support/github/index.js';
import { PLAN, planOf, someTasks, SURROUNDINGS } from '../support/plans.js';
import { createRepository } from '../support/repository.js';
import { runAction } from '../support/runner.js';

export const WAIVER = 'context-gate:waive';
export const MARKER = '<!-- context-gate -->';
export const PASSING = { [PLAN]: planOf(someTasks(2)) };
export const FAILING = { [PLAN]: planOf(someTasks(7)) };

/** Call it once in a test file. Everything that the result opens is closed after the file's last test. */
export function pullRequests() {
  const opened = [];
  afterAll(async () => {
    await Promise.all(opened.map(({ github }) => github.close()));
    for (const { repository } of opened) repository.remove();
    expect(opened.flatMap(({ github }) => github.unhandled)).toEqual([]);
  });

  /** Takes the options of `createRepository` and of `startGitHub`. */
  return async ({ base, files = FAILING, renames, commits = [{ files, renames }], baseAfter, ...options } = {}) => {
    const repository = options.repository ?? createRepository({ base: { ...SURROUNDINGS, ...base }, commits, baseAfter });
    const github = await startGitHub(repository, options);
    opened.push({ github, repository });
    return { github, repository, run: (step) => runAction(github, step) };
  };
}

/** The exit code, the verdict, and the rules that block. */
export function outcomeOf({ code, outputs, report }) {
  const blocking = report?.findings.filter(({ severity, status }) => severity === 'error' && status !== 'existing') ?? [];
  return [code, outputs.verdict, ...new Set(blocking.map(({ rule }) => rule).sort())];
}

export const PASSES = [0, 'pass'];
export const TOO_MANY_TASKS = [1, 'fail', 'story-tasks'];
export const UNJUDGED = [1, 'fail'];

export const errorsOf = ({ annotations }) => annotations.filter(({ level }) => level === 'error').map(({ message }) => message);

/** Run options that replay the event as it is now, after the pull request has changed. */
export function replayOf(github) {
  const { payload } = github.event('pull_request');
  return { payload: structuredClone(payload) };
}
