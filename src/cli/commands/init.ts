import { groupBy } from '../../base/collections.js';
import { UserError } from '../../base/errors.js';
import { ACTION_REFERENCE } from '../../base/identity.js';
import { folderOf } from '../../base/paths.js';
import { count, quote } from '../../base/text.js';
import { openWorkspace } from '../../library/workspace.js';
import { runGate } from '../../load/gate.js';
import { wrapped } from '../../render/style.js';
import type { Report } from '../../report/report.js';
import type { Entries } from '../../repository/source.js';
import { configValid } from '../../rules/config-valid.js';
import { CONFIG_PATH, WAIVER_LABEL } from '../../settings/settings.js';
import type { Disk } from '../../sources/local/disk.js';
import { parseArguments } from '../arguments.js';
import { numbered, print, style, withProgress } from '../terminal.js';
import { writeFiles } from '../write-files.js';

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
  cancel-in-progress: false
jobs:
  context-gate:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - uses: ${ACTION_REFERENCE}
`;

const NEXT_STEPS = [
  `Run \`context-gate audit\` to see what the gate would have blocked. Other limits go in ${CONFIG_PATH}.`,
  ...(ACTION_REFERENCE.startsWith('OWNER/') ? ['In the workflow, replace OWNER with the account that hosts the Action.'] : []),
  'Commit the workflow and open a pull request.',
  'In the default branch\'s ruleset, require the status check "context-gate".',
  `Create the label ${WAIVER_LABEL}, with which a maintainer lets a change through.`,
  'Run `context-gate init --agent NAME`, so that your coding agent hears the same findings while it plans.',
];

export async function init(args: string[]): Promise<number> {
  const { valuesOf } = parseArguments('init', args);
  const workspace = await openWorkspace([]);
  const agents = valuesOf('agent');
  if (agents.length > 0) {
    await (await import('./init-agents.js')).initAgents(workspace, agents);
    return 0;
  }
  const { disk, source, scope } = workspace;
  assertPlaceIsFree(disk, (await source.snapshot()).entries);
  const { report } = await withProgress('Reading plan', (onProgress) =>
    runGate(source, { ...scope, overrides: { origin: 'init' }, withoutFixes: true, reportOnly: true, onProgress }),
  );
  writeFiles(disk, [{ path: WORKFLOW_PATH, after: WORKFLOW }]);
  print([...survey(report), '', `Wrote ${WORKFLOW_PATH}. Next:`, ...numbered(NEXT_STEPS), ''].join('\n'));
  return 0;
}

function survey({ plans, findings }: Report): string[] {
  const sentence = (text: string): string => wrapped('', text, style);
  const broken = findings.find(({ rule }) => rule === configValid.id);
  if (broken) return [sentence(`${quote(`${broken.path}:${broken.line}`)}: ${broken.message} ${broken.help}`)];
  if (plans.length === 0)
    return [sentence('Found no plan yet. The gate reads every tasks.md and story file; name others under `plans.include`.')];

  const dialects = [...groupBy(plans, ({ dialect }) => dialect)].map(
    ([dialect, own]) => `  ${dialect}: ${count(own.length, 'plan')}, such as ${quote(own[0].path, 300)}`,
  );
  const failing = new Set(findings.filter(({ severity }) => severity === 'error').map(({ path }) => path)).size;
  const debt = `${count(failing, 'file')} would fail if new; \`context-gate check --all\` shows why. That blocks nothing until a change makes it worse.`;
  return [`Found ${count(plans.length, 'plan')}:`, ...dialects, ...(failing > 0 ? [sentence(debt)] : [])];
}

/** `entries` has what a sparse checkout leaves out, and the disk what git ignores. */
function assertPlaceIsFree(disk: Disk, entries: Entries): void {
  const folder = folderOf(WORKFLOW_PATH);
  if (disk.isLinked(folder))
    throw new UserError(`${folder} leads through a symbolic link, and links are not followed. Make it a plain folder.`);
  const existing = [WORKFLOW_PATH, WORKFLOW_PATH.replace(/yml$/, 'yaml')].find((path) => entries.has(path) || disk.stat(path));
  if (existing !== undefined)
    throw new UserError(`${existing} exists already, and was left as it is. Delete it first to have it written anew.`);
}
