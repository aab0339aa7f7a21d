// Saying less in a plan never lifts the line limit on a file that it is to create.
import fc from 'fast-check';
import { found, judgeChange } from '../support/gate.js';
import { linesOfCode } from '../support/plans.js';

const LIVE = 'openspec/changes/cart/tasks.md';
const ARCHIVED = 'openspec/changes/archive/2025-06-01-cart/tasks.md';

const someTask = fc.record({
  says: fc.constantFrom('Create', 'Implement totals in', 'Extend', 'Sort the rows', 'Run the tests'),
  lines: fc.integer({ min: 1, max: 500 }),
  staysTicked: fc.boolean(),
});
const groups = fc.array(fc.array(someTask, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 2 });

const namesFile = ({ says }) => !/rows|tests/.test(says);
const pathOf = (group, n) => `src/part${group}_${n}.ts`;

const planOf = (all, isTicked) =>
  all
    .map((tasks, group) => {
      const box = (task, n) =>
        `- [${isTicked(task) ? 'x' : ' '}] ${group + 1}.${n + 1} ${task.says} ${namesFile(task) ? `\`${pathOf(group, n)}\`` : `of part ${group}${n}`}\n`;
      return `## ${group + 1}. Part\n\n${tasks.map(box).join('')}`;
    })
    .join('\n');

const codeOf = (all) =>
  all.flatMap((tasks, group) =>
    tasks.flatMap((task, n) => (namesFile(task) ? [[pathOf(group, n), linesOfCode(task.lines, `v${group}_${n}_`)]] : [])),
  );

test('leaving boxes unticked, or the plan alone, and archiving or deleting it, never clears task-lines', async () => {
  let blocked = 0;
  const property = fc.asyncProperty(groups, async (all) => {
    const [open, ticked, partly] = [() => false, () => true, ({ staysTicked }) => staysTicked].map((isTicked) =>
      planOf(all, isTicked),
    );
    const base = { [LIVE]: open, 'openspec/changes/cart/proposal.md': '# Why\n' };
    const isBlocked = async (plans) =>
      found(await judgeChange({ base, files: { ...Object.fromEntries(codeOf(all)), ...plans } }), 'task-lines').length > 0;

    fc.pre(codeOf(all).length > 0 && (await isBlocked({ [LIVE]: ticked })));
    blocked++;
    for (const plans of [{}, { [LIVE]: partly }, { [LIVE]: null }, { [LIVE]: null, [ARCHIVED]: partly }]) {
      expect([plans, await isBlocked(plans)]).toEqual([plans, true]);
    }
  });
  await fc.assert(property, { seed: 11, numRuns: 12 });
  expect(blocked).toBe(12);
});

describe('deleting a task', () => {
  const listOf = (...tasks) => `## 1. Cart\n\n${tasks.map((task) => `- ${task}\n`).join('')}`;
  const base = {
    [LIVE]: listOf('[ ] Create `src/cart.ts`', '[ ] Print the receipt'),
    'openspec/changes/cart/proposal.md': '# Why\n',
  };
  const leaving = (...tasks) => judgeChange({ base, files: { [LIVE]: listOf(...tasks), 'src/cart.ts': linesOfCode(300) } });

  test('does not lift the limit on its file', async () => {
    const result = await leaving('[ ] Print the receipt');
    expect(found(result, 'task-lines')).toMatchObject([{ actual: 300 }]);
    expect(result.report.plans).toHaveLength(1);
  });

  test('for others that divide its work is no silence', async () => {
    expect(found(await leaving('[x] Model the basket', '[x] Sum the prices', '[ ] Print the receipt'), 'task-lines')).toEqual([]);
  });
});

test('cancelling a task does not lift the limit on its file', async () => {
  const plan = (status) => ({
    '.cursor/plans/cart.plan.md': `---\nname: Cart\ntodos:\n  - id: cart\n    content: Create src/cart.ts\n    status: ${status}\n---\n`,
  });
  const code = { 'src/cart.ts': linesOfCode(300) };
  const cancelling = await judgeChange({ base: plan('pending'), files: { ...plan('cancelled'), ...code } });
  expect(found(cancelling, 'task-lines')).toMatchObject([{ actual: 300 }]);
  expect(found(await judgeChange({ base: plan('cancelled'), files: code }), 'task-lines')).toEqual([]);
});

test.each([
  '`src/{basket,cart}.ts`',
  'src/{basket.ts,cart.ts}',
  '`src/{basket, cart}.ts`',
  '`src/cart.{ts,css}`',
  '`{lib,src}/cart.ts`',
])('a plan that is left alone answers for a file that it names as %s', async (path) => {
  const base = { [LIVE]: `## 1. Cart\n\n- [ ] 1.1 Create ${path}\n` };
  const result = await judgeChange({ base, files: { 'src/cart.ts': linesOfCode(300) } });
  expect(found(result, 'task-lines')).toMatchObject([{ actual: 300 }]);
});

describe('a story for later that names a file too', () => {
  const story = (number, box) =>
    `# Story ${number}: Cart\nStatus: ready\n[Source: README.md]\n## Tasks\n- ${box} \`src/cart.ts\`\n`;
  const [NOW, LATER] = ['docs/stories/1.1.story.md', 'docs/stories/1.2.story.md'];
  const judged = (files, lines) =>
    judgeChange({
      base: { [NOW]: story(1.1, '[ ] Task 1: Create'), [LATER]: story(1.2, '[ ] Task 1: Extend') },
      files: { ...files, 'src/cart.ts': linesOfCode(lines) },
    });

  test('lends no lines to the task that is ticked for creating it', async () => {
    const findings = found(await judged({ [NOW]: story(1.1, '[x] Task 1: Create') }, 390), 'task-lines');
    expect(findings).toMatchObject([{ path: NOW, actual: 390, limit: 200 }]);
  });

  test('nor does it once another file brings it in', async () => {
    const later = `${story(1.2, '[ ] Task 1: Extend')}- [ ] Task 2: Create \`src/tax.ts\`\n`;
    const files = {
      [NOW]: story(1.1, '[x] Task 1: Create'),
      'src/cart.ts': linesOfCode(390),
      'src/tax.ts': linesOfCode(1, 'tax'),
    };
    const judgement = await judgeChange({ base: { [NOW]: story(1.1, '[ ] Task 1: Create'), [LATER]: later }, files });
    expect(found(judgement, 'task-lines')).toMatchObject([{ path: NOW, actual: 390, limit: 200 }]);
  });

  test('may have written them if neither is ticked, and the two tasks are told apart', async () => {
    const [{ message }] = found(await judged({}, 401), 'task-lines');
    expect(message).toMatch(/^`task 1 of Story 1.1: Cart`, `task 1 of Story 1.2: Cart` together add 401 /);
  });
});

test('two tasks of a story that are each over the limit have a finding each', async () => {
  const plan = (box) => `## 1. Cart\n- [${box}] 1.1 Create \`src/a.ts\`\n- [${box}] 1.2 Create \`src/b.ts\`\n`;
  const files = { [LIVE]: plan('x'), 'src/a.ts': linesOfCode(210, 'a'), 'src/b.ts': linesOfCode(600, 'b') };
  const findings = found(await judgeChange({ base: { [LIVE]: plan(' ') }, files }), 'task-lines');
  expect(findings.map(({ actual }) => actual)).toEqual([210, 600]);
});

test('a task that creates a file by its bare name lends nothing to an old file of that name', async () => {
  const plan = (box) => `## 1. Export\n- [${box}] 1.1 Create \`index.ts\`\n- [${box}] 1.2 Extend \`api/index.ts\`\n`;
  const base = { [LIVE]: plan(' '), 'api/index.ts': '' };
  const files = { [LIVE]: plan('x'), 'api/index.ts': linesOfCode(250, 'a'), 'app/export/index.ts': linesOfCode(20, 'b') };
  expect(found(await judgeChange({ base, files }), 'task-lines')).toMatchObject([{ task: '1.2', actual: 250 }]);
});
