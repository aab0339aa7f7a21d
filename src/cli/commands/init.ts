import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { groupBy } from '../../base/collections.js';
import { messageOf, UserError } from '../../base/errors.js';
import { ACTION_REFERENCE } from '../../base/identity.js';
import { count, quote } from '../../base/text.js';
import { judge } from '../../gate/judge.js';
import type { Report } from '../../report/report.js';
import { WAIVER_LABEL } from '../../settings/settings.js';
import type { Disk } from '../../sources/local/disk.js';
import { parseArguments } from '../arguments.js';
import { print, withProgress } from '../terminal.js';
import { openWorkspace } from '../workspace.js';

const WORKFLOW_PATH = '.github/workflows/context-gate.yml';

// No `paths:` filter: a required check that is skipped stays pending for ever.
const WORKFLOW = `name: context-gate
on:
  pull_request:
    types: [opened, synchronize, reopened, edited, labeled, unlabeled]
  merge_group:
permissions:
  contents: read
  pull-requests: write
concurrency:
  group: context-gate-\${{ github.event.pull_request.number || github.ref }}
  cancel-in-progress: true
jobs:
  context-gate:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - uses: ${ACTION_REFERENCE}
`;

const NEXT_STEPS = `Next:
  1. Run \`context-gate audit\` to see what it would have blocked, and set other limits in .github/context-gate.yml if you want them.
  2. Commit the workflow and open a pull request.
  3. In the branch's ruleset, require the status check "context-gate".
  4. Create the label ${WAIVER_LABEL}, with which a maintainer lets a change through.
`;

export async function init(args: string[]): Promise<number> {
  const { options } = parseArguments('init', args, [], 0);
  const { disk, source, scope } = await openWorkspace([], {});
  const { report } = await withProgress('Reading plan', (onProgress) =>
    judge(source, { ...scope, overrides: options.overrides(), withoutFixes: true, onProgress }),
  );
  writeWorkflow(disk);
  print(`${found(report)}\nWrote ${WORKFLOW_PATH}.\n\n${NEXT_STEPS}`);
  return 0;
}

function found({ plans, findings }: Report): string {
  const broken = findings.find(({ rule }) => rule === 'config-valid');
  if (broken) return `${quote(broken.path)}: ${broken.message}`;
  if (plans.length === 0)
    return 'Found no plan yet. The gate reads every tasks.md and story file; name other files under `plans.include`.';
  const dialects = [...groupBy(plans, ({ dialect }) => dialect)].map(
    ([dialect, own]) => `  ${dialect}: ${count(own.length, 'plan')}, such as ${quote(own[0].path, 300)}`,
  );
  const failing = new Set(findings.filter(({ severity }) => severity === 'error').map(({ path }) => path)).size;
  const debt =
    failing > 0
      ? [
          `${count(failing, 'file')} would fail if new (\`context-gate check --all\`). That blocks nothing until a change makes it worse.`,
        ]
      : [];
  return [`Found ${count(plans.length, 'plan')}:`, ...dialects, ...debt].join('\n');
}

function writeWorkflow(disk: Disk): void {
  const existing = [WORKFLOW_PATH, WORKFLOW_PATH.replace(/yml$/, 'yaml')].find((path) => disk.stat(path));
  if (existing !== undefined)
    throw new UserError(`${existing} exists already, and was left as it is. Delete it first to have it written anew.`);
  const link = ['.github', '.github/workflows'].find((path) => disk.stat(path)?.isSymbolicLink());
  if (link !== undefined) throw new UserError(`${link} is a symbolic link, and links are not followed. Make it a folder.`);
  try {
    mkdirSync(join(disk.root, '.github', 'workflows'), { recursive: true });
    writeFileSync(join(disk.root, WORKFLOW_PATH), WORKFLOW, { flag: 'wx' });
  } catch (error) {
    throw new UserError(`${WORKFLOW_PATH} could not be written: ${quote(messageOf(error))}.`);
  }
}
