import { found, judgeChange, judgeFiles } from '../support/gate.js';
import { PLAN, planOf, task } from '../support/plans.js';
import { code, lines, numbered, pick, readFound, withCrlfAndMark, writtenBy } from './support.js';

const HSEOS = { 'README.md': '# Shop\n', '.hseos/config/hseos.config.yaml': 'framework: hseos\n' };
const sizes = ({ stories }) => stories.map(({ title, tasks }) => [title, tasks.length]);
const isStateless = async (files) => found(await judgeFiles({ ...HSEOS, ...files }), 'state-file').length > 0;

describe('state', () => {
  const running = 'status: in_progress\ncurrent_phase: plan\n';
  const plans = {
    'of epic 3': `epic: 3\n\n${planOf([task(1)])}`,
    'of no epic': planOf([task(1)]),
    'that is finished': planOf([task(1, { done: true })]),
  };

  test.each([
    ['.hseos/runs/epic-delivery/epic-3.yaml', running, 'of epic 3', true],
    ['.hseos/runs/epic-delivery/spring.yaml', `epic_id: "03"\n${running}`, 'of epic 3', true],
    ['.hseos/runs/epic-delivery/3.yaml', `epic_id: 4\n${running}`, 'of epic 3', false],
    ['.hseos-output/delivery/epic-03/state.yaml', running, 'of epic 3', true],
    ['.hseos/data/runs/epic-3/state.yml', 'status: completed\n', 'of epic 3', true],
    ['.hseos/data/runs/blitz-tax/state.yaml', running, 'of no epic', true],
    ['.hseos/data/runs/blitz-tax/state.yaml', running, 'of epic 3', false],
    ['.hseos-output/epic-3/state.yaml', running, 'of no epic', true],
    ['.hseos-output/epic-3/state.yaml', 'status: completed\n', 'of no epic', false],
    ['.hseos-output/epic-3/state.yaml', 'status: completed\n', 'that is finished', true],
    ['.hseos/runs/kube-deploy/friday.yaml', running, 'of no epic', false],
    ['.hseos-output/implementation-artifacts/state.yaml', running, 'of no epic', false],
    ['shop/.hseos/runs/epic-delivery/epic-3.yaml', running, 'of epic 3', false],
  ])('%s with %j serves a plan %s: %s', async (path, state, plan, serves) => {
    expect(await isStateless({ [PLAN]: plans[plan], [path]: state })).toBe(!serves);
  });
});

describe('marks below the tasks', () => {
  const marks = lines(
    '## Progress',
    '- [x] T01 — complete',
    '- [ ] T02 — IN PROGRESS: completed steps 1-3, resume from step 4',
    '         input_contract.files: [src/step.ts]',
  );
  const each = (make) => numbered(3, (n) => make(`T0${n}`));

  test.each([
    ['YAML', ['```yaml', 'tasks:', ...each((id) => `  - { id: ${id}, name: Add it, input_contract: { files: [a.ts] } }`), '```']],
    ['headings', each((id) => `### ${id}: Add it\n\ninput_contract.files: [a.ts]\n`)],
    ['rows', ['| ID | Task | input_contract.files |', '|---|---|---|', ...each((id) => `| ${id} | Add it | a.ts |`)]],
  ])('are the status of tasks written as %s', (_, tasks) => {
    const plan = readFound(lines('# Pay', '## Card', tasks, '', marks), PLAN);
    expect(sizes(plan)).toEqual([['Card', 3]]);
    expect(pick(plan, 'title', 'status', 'inputs')).toEqual([
      ['Add it', 'done', ['a.ts']],
      ['Add it', 'in-progress', ['a.ts', 'src/step.ts']],
      ['Add it', 'open', ['a.ts']],
    ]);
    expect(plan.otherBoxes.map(({ role }) => role)).toEqual(['record', 'record']);
  });

  test('are the tasks where there are no others', () => {
    expect(pick(readFound(marks, PLAN), 'status')).toEqual(['done', 'in-progress']);
  });
});

describe("a squad's plan", () => {
  const RUN = '.hseos/runs/dev-squad/export';
  const SQUAD = `${RUN}/PLAN.md`;
  const text = lines(
    '# PLAN — Export',
    '## Tasks',
    numbered(3, (n) => `### T1.${n} — Part ${n}\n**File:** \`src/part${n}.ts\` (new)\n`),
    '## Risk Flags',
    '- T1.4 may be needed too',
  );

  test('has its tasks and their files, however it is saved', () => {
    const plan = readFound(withCrlfAndMark(text), SQUAD);
    expect(sizes(plan)).toEqual([['Tasks', 3]]);
    expect(writtenBy(plan.stories[0].tasks[0])).toEqual({ 'src/part1.ts': 'created' });
  });

  test.each([
    [
      '| Task | Status |\n|---|---|\n| T1.1 | ✅ OK |\n| T1.2 | IN_PROGRESS |\n| T1.3 | PENDING |',
      ['done', 'in-progress', 'open'],
    ],
    ['| Wave | Task | State |\n|---|---|---|\n| 1 | T1.2 rows | merged |', ['open', 'done', 'open']],
    ['- T1.1: OK\n- T1.2: BLOCKED', ['done', 'open', 'open']],
    ['**Status:** ✅ ALL WAVES COMPLETE', ['done', 'done', 'done']],
  ])('takes its progress from the status %j', (status, expected) => {
    expect(pick(readFound(text, SQUAD, { [`${RUN}/STATUS.md`]: status }), 'status')).toEqual(expected);
  });

  test.each([
    ['sections', ['## Waves', '### Wave 1', '- T1 Rows', '- T2 Cells', '### Wave 2', '- T3 Files']],
    [
      'a column',
      ['## Tasks', '| ID | Wave | Goal |', '|---|---|---|', '| T1 | 1 | Rows |', '| T2 | 1 | Cells |', '| T3 | 2 | Files |'],
    ],
  ])('has a story for each wave, given as %s', (_, plan) => {
    expect(sizes(readFound(lines(plan), SQUAD))).toEqual([
      ['Wave 1', 2],
      ['Wave 2', 1],
    ]);
  });

  test('may give each task a section, and has none as a scaffold', () => {
    const sections = lines('# PLAN', '## Server (T7.2)', '## T7.3 Page', '## Risk Flags', '- T7.2 must drain');
    expect(pick(readFound(sections, SQUAD), 'id', 'title')).toEqual([
      ['T7.2', 'Server'],
      ['T7.3', 'Page'],
    ]);
    expect(readFound(lines('## Waves', '- [ ] Wave 1: (tasks TBD)'), SQUAD).stories).toEqual([]);
  });

  test('answers for the lines of a task that only its status finishes', async () => {
    const status = (word) => ({ [`${RUN}/STATUS.md`]: `- T1.1: ${word}\n` });
    const base = { ...HSEOS, [SQUAD]: text, ...status('PENDING'), 'src/part1.ts': code(1) };
    const judged = await judgeChange({ base, files: { ...status('OK'), 'src/part1.ts': code(210) } });
    expect(found(judged, 'task-lines')).toMatchObject([{ path: SQUAD, actual: 209 }]);
  });

  test('has each commit measured by its status at that commit', async () => {
    const waves = numbered(4, (n) => lines(`## Wave ${n}`, `### T${n}.1 — Add part ${n}`)).join('\n');
    const status = (done) => ({
      [`${RUN}/STATUS.md`]: lines(
        '# STATUS',
        numbered(done, (n) => `- T${n}.1: OK`),
      ),
    });
    const scopeOf = async (...steps) => {
      const commits = steps.map((done) => ({ files: status(done) }));
      return found(await judgeChange({ base: { ...HSEOS, [SQUAD]: waves, ...status(0) }, commits }), 'commit-scope');
    };
    expect(await scopeOf(1, 2, 3, 4)).toEqual([]);
    expect(await scopeOf(4)).toMatchObject([{ actual: 4 }]);
  });

  test('has the state of its own run, and no other', async () => {
    const state = 'current_phase: execute\n';
    expect(await isStateless({ [SQUAD]: text, [`${RUN}/STATUS.md`]: '# STATUS\n' })).toBe(false);
    expect(await isStateless({ [SQUAD]: text, [`${RUN}.yaml`]: state })).toBe(false);
    expect(await isStateless({ [SQUAD]: text, [`${RUN}-2.yaml`]: state })).toBe(true);
  });
});

describe('a backlog', () => {
  const backlog = lines(
    '# Task Backlog',
    '## In Progress',
    '- [~] T1 — [GHOST] Add the form',
    '## Pending',
    numbered(7, (n) => `- [ ] T${n + 1} — [GHOST] Add part ${n}`),
    '## Blocked',
    '- [~] T9 — [ORBIT] Ship it',
    '## Completed (last sprint)',
    '- [x] T10 — [RAZOR] Plan it',
  );

  test('has a story for each item, with the status of its section', () => {
    const plan = readFound(backlog, 'TASKS.md', HSEOS);
    expect(plan.stories).toHaveLength(10);
    expect(pick(plan, 'status')).toEqual(['in-progress', ...numbered(8, () => 'open'), 'done']);
  });

  test('is an ordinary list outside an HSEOS project', () => {
    expect(sizes(readFound(backlog, 'TASKS.md'))).toContainEqual(['Pending', 7]);
  });

  test("has the project's state", async () => {
    expect(await isStateless({ 'TASKS.md': backlog })).toBe(true);
    expect(await isStateless({ 'TASKS.md': backlog, 'STATE.md': '# State\n' })).toBe(false);
  });
});

test('a table in Portuguese has titles, statuses, dependencies and criteria', () => {
  const table = lines(
    '| ID | Entrega | Dependência | Aceite | Estado |',
    '|---|---|---|---|---|',
    '| T1 | Cesta | W0 | rejeitar quantidade negativa | verificado; matriz final |',
    '| T2 | Totais | T1 | somar os itens | em andamento |',
  );
  expect(pick(readFound(table, PLAN), 'title', 'status', 'dependencies', 'criteria')).toEqual([
    ['Cesta', 'done', [], ['rejeitar quantidade negativa']],
    ['Totais', 'in-progress', [{ id: 'T1' }], ['somar os itens']],
  ]);
});

test.each([
  ['a box', '- [ ] T1 Add it\n  - allowed_paths: `src/a.ts`, `test/**`'],
  ['a heading', '### T1: Add it\n\n- allowed_paths:\n  - `src/a.ts`\n  - `test/**`'],
  [
    'YAML',
    '```yaml\ntasks:\n  - id: T1\n    name: Add it\n    allowed_paths:\n      - src/a.ts\n      - "test/**"\n    risk: low\n```',
  ],
  ['a row', '| ID | Task | allowed_paths |\n|---|---|---|\n| T1 | Add it | `src/a.ts`<br>`test/**` |'],
])('the allowed paths of %s are its outputs', (_, text) => {
  expect(pick(readFound(`# Pay\n\n${text}\n`, PLAN), 'declaredOutputs')).toEqual([['src/a.ts', 'test/**']]);
});

test.each([
  ['.hseos-output/implementation-artifacts/tech-spec-export.md', 1],
  ['.hseos-output/implementation-artifacts/tech-spec-epic-3.md', 0],
  ['_bmad-output/implementation-artifacts/tech-spec-export.md', 0],
])('writing to %s gives %i blitz findings', async (path, count) => {
  const spec = (mark) => ({ [path]: `# Tech-Spec: Export\n\n## Tasks\n\n- [${mark}] Task 1: Write the rows\n` });
  const judged = await judgeChange({ base: { ...HSEOS, ...spec(' ') }, files: { ...spec('x'), 'src/rows.ts': code(160) } });
  expect(found(judged, 'blitz-lines').map(({ message }) => /by its tech spec/.test(message))).toEqual(
    numbered(count, () => true),
  );
});
