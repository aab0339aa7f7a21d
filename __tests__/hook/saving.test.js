import { isSavingWork } from '../../src/hook/saving.js';
import { settingsFrom } from '../../src/settings/settings.js';
import { PLAN, STATE } from '../support/plans.js';

const budget = { root: '/shop', settings: settingsFrom({ origin: 'flag', plans: { include: ['plans/*.md'] } }) };
const isSaving = (tool, input) => isSavingWork({ tool, input, cwd: '/shop/src' }, budget);

test.each([
  ['Edit', { file_path: `/shop/${PLAN}` }, true],
  ['Write', { file_path: `/shop/${STATE}` }, true],
  ['Read', { file_path: '/shop/docs/stories/1.2.story.md' }, true],
  ['Edit', { file_path: '/shop/docs/sprint-status.yaml' }, true],
  ['Write', { file_path: '/shop/.hseos-output/3/handoff.md' }, true],
  ['Edit', { file_path: '../plans/cart.md' }, true],
  ['Grep', { pattern: 'T2', path: `/shop/${PLAN}` }, true],
  ['Glob', { pattern: '**/tasks.md' }, true],
  ['TodoWrite', {}, true],
  ['Edit', { file_path: '/shop/src/cart.ts' }, false],
  ['Edit', { file_path: '/shop/.hseos/../src/cart.ts' }, false],
  ['Edit', { file_path: '/shop/.github/context-gate.yml' }, false],
  ['Grep', { pattern: 'tasks.md' }, false],
  ['Task', { prompt: 'Go on' }, false],
])('%s %j: %s', async (tool, input, expected) => {
  expect(await isSaving(tool, input)).toBe(expected);
});

test.each([
  'git add -A && git commit -m "Add totals; round later (see #2 & \\`cart\\`)"',
  `git commit -m "$(cat <<'EOF'\nDon't round; "yet" (T2)\n\nnpm test passes\nEOF\n)"`,
  "git commit -F - <<'EOF' && git push\nAdd totals\nEOF",
  "git commit -m 'Use `$(total)`' \\\n  --no-verify",
  'cd /shop && git --no-pager log --oneline -5 2>&1 | head -n 3',
  'HUSKY=0 git -C "/my shop" -c user.name="A B" commit -am wip && echo saved',
  "# don't lose it\ngit switch -c wip",
  `mkdir -p ../.hseos-output/3 && cat <<EOF > ../${STATE}\ncurrent_phase: plan\nEOF`,
  `echo "status: paused" | tee -a ${STATE} >/dev/null`,
  `sed -i 's/- \\[ \\] T2/- [x] T2/' ${PLAN}`,
  `cat "${PLAN}" 2>/dev/null | grep T2`,
  `npx --no-install context-gate resume ${PLAN}`,
  `./node_modules/.bin/context-gate resume ${PLAN}`,
])('%j saves work', async (command) => {
  expect(await isSaving('Bash', { command })).toBe(true);
});

test.each([
  'npm test',
  'git commit -m wip && npm test',
  'git commit -m wip\nnpm test',
  'git status & npm test',
  '(npm test)',
  'git commit -m "$(npm test)"',
  'git commit -m `npm test`',
  'git reset --hard',
  'git diff > src/cart.ts',
  'cat > src/cart.ts <<EOF\ntasks.md\nEOF',
  `cat src/cart.ts ${PLAN}`,
  'grep total src/cart.ts',
  'grep -rn total',
  'RESULT=$(npm test)',
  `npm test # ${PLAN}`,
])('%j does not', async (command) => {
  expect(await isSaving('Bash', { command })).toBe(false);
});
