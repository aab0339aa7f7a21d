// Runs the built Action as GitHub's runner would, and the built CLI as a person would: each in a process of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { parse } from 'yaml';
import { annotationsOf, parseCommands, parseOutputs } from './github/step-output.js';
import { isolatedEnv } from './repository.js';

const PROJECT = fileURLToPath(new URL('../..', import.meta.url));

/** Never synchronous, because the stand-in for GitHub answers from this process. `env` is all that the child gets. */
export async function runNode(args, { cwd, env, input, timeout = 100_000 } = {}) {
  const child = spawn(process.execPath, args, { cwd, env: { ...isolatedEnv, ...env }, timeout });
  // Started after the fork, whose cost depends on the size of this process and not on the child.
  const started = performance.now();
  // A child may exit without reading its input.
  child.stdin.on('error', () => {}).end(input);
  const [stdout, stderr, [code, signal]] = await Promise.all([buffer(child.stdout), buffer(child.stderr), once(child, 'close')]);
  return { code, signal, milliseconds: performance.now() - started, stdout: stdout.toString(), stderr: stderr.toString() };
}

export const runCli = (cwd, args, options) => runNode([join(PROJECT, 'dist/cli/index.js'), ...args], { ...options, cwd });

/** Takes the options of `runStep`, and `inputs` by their names in action.yml. */
export async function runAction(github, { inputs = {}, env, ...options } = {}) {
  const action = parse(readFileSync(join(PROJECT, 'action.yml'), 'utf8'));
  const undeclared = Object.keys(inputs).find((name) => !(name in action.inputs));
  if (undeclared) throw new Error(`action.yml has no input "${undeclared}"`);

  const inputEnv = Object.entries(action.inputs).map(([name, { default: fallback = '' }]) => [
    `INPUT_${name.replaceAll(' ', '_').toUpperCase()}`,
    String(inputs[name] ?? String(fallback).replace(/\${{\s*github\.token\s*}}/, github.token)),
  ]);
  return runStep(github, [join(PROJECT, action.runs.main)], { ...options, env: { ...Object.fromEntries(inputEnv), ...env } });
}

/**
 * Runs Node as a step with an empty workspace. `payload` is merged into the event's (undefined removes a key), or is a function
 * that edits it. `collect` names files to read from the workspace before it goes.
 */
export async function runStep(github, args, { event = 'pull_request', payload: patch = {}, env, collect = [], timeout } = {}) {
  const root = mkdtempSync(join(tmpdir(), 'context-gate-step-'));
  try {
    const step = prepareStep(github, root, event, patch);
    const result = await runNode(args, { cwd: step.GITHUB_WORKSPACE, env: { ...step, ...env }, timeout });
    const read = (path) => {
      const file = resolve(step.GITHUB_WORKSPACE, path);
      return existsSync(file) ? readFileSync(file, 'utf8') : undefined;
    };
    const commands = [result.stdout, result.stderr].flatMap(parseCommands);
    const outputs = parseOutputs(read(step.GITHUB_OUTPUT));
    return {
      ...result,
      commands,
      annotations: annotationsOf(commands),
      outputs,
      summary: read(step.GITHUB_STEP_SUMMARY),
      report: outputs.report ? JSON.parse(read(outputs.report)) : undefined,
      files: Object.fromEntries(collect.map((path) => [path, read(path)])),
    };
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

function prepareStep(github, root, event, patch) {
  const { ref, sha, payload: original } = github.event(event);
  // A copy, so that head.repo and base.repo can be edited apart.
  const payload = JSON.parse(JSON.stringify(original));
  if (typeof patch === 'function') patch(payload);
  else mergeInto(payload, patch);

  const file = (name, content = '') => {
    writeFileSync(join(root, name), content);
    return join(root, name);
  };
  const folder = (name) => {
    mkdirSync(join(root, name));
    return join(root, name);
  };
  return {
    CI: 'true',
    HOME: folder('home'),
    RUNNER_TEMP: folder('temp'),
    GITHUB_WORKSPACE: folder('workspace'),
    GITHUB_EVENT_PATH: file('event.json', JSON.stringify(payload)),
    GITHUB_OUTPUT: file('output'),
    GITHUB_STEP_SUMMARY: file('summary'),
    GITHUB_ACTIONS: 'true',
    GITHUB_WORKFLOW: 'Plans',
    GITHUB_JOB: 'context-gate',
    GITHUB_RUN_ID: '4242',
    GITHUB_RUN_NUMBER: '1',
    GITHUB_RUN_ATTEMPT: '1',
    GITHUB_ACTOR: original.sender.login,
    GITHUB_EVENT_NAME: event,
    GITHUB_REF: ref,
    GITHUB_SHA: sha,
    GITHUB_HEAD_REF: payload.pull_request?.head?.ref ?? '',
    GITHUB_BASE_REF: payload.pull_request?.base?.ref ?? '',
    GITHUB_REPOSITORY: `${github.owner}/${github.repo}`,
    GITHUB_REPOSITORY_OWNER: github.owner,
    GITHUB_SERVER_URL: github.serverUrl,
    GITHUB_API_URL: github.apiUrl,
    GITHUB_GRAPHQL_URL: github.graphqlUrl,
  };
}

function mergeInto(target, patch) {
  const isMapping = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
  for (const [key, value] of Object.entries(patch)) {
    if (isMapping(value) && isMapping(target[key])) mergeInto(target[key], value);
    else target[key] = value;
  }
}
