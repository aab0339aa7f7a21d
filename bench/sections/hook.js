import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runCli } from '../../__tests__/support/runner.js';
import { bareNode, measure } from '../measure.js';
import { printTable, ratio, time } from '../table.js';

const RUNS = 15;
const WINDOW = 200_000;
const TRANSCRIPTS = { '50 KB': 50_000, '50 MB': 50_000_000 };

function turn(tokens) {
  const usage = {
    input_tokens: 10,
    cache_creation_input_tokens: 990,
    cache_read_input_tokens: tokens - 1000,
    output_tokens: 200,
  };
  const records = [
    {
      type: 'assistant',
      isSidechain: false,
      message: { role: 'assistant', content: [{ type: 'text', text: 'Reading.' }], usage },
    },
    { type: 'user', message: { role: 'user', content: [{ type: 'tool_result', content: 'const value = 1;\n'.repeat(250) }] } },
  ];
  return records.map((record) => `${JSON.stringify(record)}\n`).join('');
}

/** Only the last turn is over the budget, so a denial shows that the hook found it. */
function transcriptOf(bytes) {
  const early = turn(WINDOW * 0.1);
  return early.repeat(bytes / early.length) + turn(WINDOW * 0.7);
}

function hook(cwd, transcript) {
  const input = JSON.stringify({
    session_id: 'benchmark',
    transcript_path: transcript,
    cwd,
    hook_event_name: 'PreToolUse',
    tool_name: 'Read',
    tool_input: { file_path: join(cwd, 'src/order.ts') },
  });
  return {
    run: () => runCli(cwd, ['hook', '--window', String(WINDOW)], { input, env: { CLAUDE_PROJECT_DIR: cwd, TMPDIR: cwd } }),
    didItsJob: ({ code, stdout }) => code === 0 && /"permissionDecision":\s*"deny"/.test(stdout),
  };
}

export async function run() {
  const root = mkdtempSync(join(tmpdir(), 'context-gate-bench-'));
  try {
    const [plain, configured] = ['plain', 'configured'].map((name) => join(root, name));
    for (const project of [plain, configured]) mkdirSync(join(project, '.github'), { recursive: true });
    writeFileSync(join(configured, '.github/context-gate.yml'), 'limits: { tasks: 8 }\nrules: { story-criteria: off }\n');

    const hooks = {};
    for (const [size, bytes] of Object.entries(TRANSCRIPTS)) {
      const transcript = join(root, `${bytes}.jsonl`);
      writeFileSync(transcript, transcriptOf(bytes));
      hooks[size] = hook(plain, transcript);
      hooks[`${size}, with a configuration file`] = hook(configured, transcript);
    }

    const got = await measure({ node: bareNode, ...hooks }, RUNS);
    printTable(
      'The hook',
      `It runs before each of an agent's tool calls. \`node -e 0\` takes ${time(got.node)}.`,
      ['transcript', 'time', '÷ `node -e 0`'],
      Object.keys(hooks).map((name) => [name, time(got[name]), ratio(got[name], got.node)]),
    );
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}
