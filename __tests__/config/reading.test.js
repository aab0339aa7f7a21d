import { orProblem } from '../../src/base/errors.js';
import { readConfig } from '../../src/config/read-config.js';
import { Options } from '../../src/settings/options.js';
import { settingsAt, settingsFrom } from '../../src/settings/settings.js';
import { judgeFiles, raised } from '../support/gate.js';
import { CONFIG, PLAN, planOf, someTasks } from '../support/plans.js';
import { judgeInProject } from '../rules/support.js';

const settingsOf = (text) => settingsFrom(readConfig(CONFIG, { text }));
const CLEAN =
  'strict: true\nlimits:\n  blitz-lines: 90\n  commit-services: off\nrules:\n  story-criteria: off\nignore:\n  - Gen/**\n';

const OVERRIDE = 'overrides:\n  - paths: [apps]\n';

test('a clean file', () => {
  expect(settingsOf(CLEAN)).toMatchObject({
    strict: true,
    limits: { tasks: 6, 'blitz-lines': 90, 'commit-services': Infinity },
    rules: { 'story-criteria': 'off' },
    ignore: ['Gen/**'],
  });
});

test.each([
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['a byte order mark', `\ufeff${CLEAN}`],
  ['tabs', CLEAN.replaceAll('  ', '\t')],
  ['no-break spaces', CLEAN.replaceAll(' ', '\u00a0')],
  ['loose spacing', CLEAN.replaceAll(':', ' :  ').replaceAll('\n', ' \n\n')],
  ['capitals', CLEAN.toUpperCase().replace('GEN', 'Gen')],
  ['underscores', CLEAN.replace(/(?<=\w)-/g, '_')],
  ['quotes', CLEAN.replace(/90|true|off/g, '"$&"')],
  ['other words for true and off', CLEAN.replace('true', 'yes').replaceAll('off', 'false')],
  ['keys left empty', `${CLEAN.replace('limits:', 'limits:\n  tasks:')}layers:\nplans:\n  include:\n    # - notes/*.md\n`],
  ['comments and a schema', `---\n# Ours\n$schema: ./schema.json\n${CLEAN}`],
])('a file with %s reads the same', (_, text) => {
  expect(settingsOf(text)).toEqual(settingsOf(CLEAN));
});

test.each(['', '# Nothing yet\n', '{}'])('%j gives the defaults', (text) => {
  expect(settingsOf(text)).toEqual(settingsFrom());
});

test.each([
  ['strict: true\r\nlimts: {}', 2, '`limts` is not a key; the nearest is `limits`'],
  ['rules:\n  story-tasks: off\n  Story_File: off', 3, '`rules.story-file` is not a key; the nearest is `story-files`'],
  ['max-tasks: 8', 1, '`max-tasks` is not a key; the nearest is `limits.tasks`'],
  ['limits:\n  max-lines: 8', 2, '`limits.max-lines` is not a key; the nearest is `lines`'],
  ['limits:\n  taks:', 2, '`limits.taks` is not a key; the nearest is `tasks`'],
  ['limits:\n  tasks: 0', 2, '`limits.tasks` must be a whole number of 1 or more'],
  ['limits:\n  tasks: 6.5', 2, '`limits.tasks` must be a whole number of 1 or more'],
  ['limits:\n  tasks: off', 2, '`limits.tasks` must be a whole number of 1 or more'],
  ['limits:\n  commit-phases: -1', 2, '`limits.commit-phases` must be a whole number of 0 or more, or `off`'],
  ['limits:\n  context-warn: 70', 2, '`context-warn` (70) must not be over `context-fail` (60)'],
  ['rules:\n  story-tasks: warn', 2, '`rules.story-tasks` must be one of `error`, `warning`, `notice` and `off`'],
  ['rules: [story-tasks]', 1, '`rules` must be a mapping'],
  ['strict: maybe', 1, '`strict` must be `true` or `false`'],
  ['ignore: gen/**', 1, '`ignore` must be a list of globs'],
  ['limits:\n  test-lines: off', 2, '`limits.test-lines` must be a whole number of 1 or more'],
  ['written: off', 1, '`written` must be one of `error`, `warning` and `notice`'],
  ['promotions: develop', 1, '`promotions` must be a list of branch names'],
  ['overrides:\n  paths: [a]', 1, '`overrides` must be a list'],
  [`${OVERRIDE}  - apps/web`, 3, '`overrides` must be a list of mappings'],
  [`${OVERRIDE}  - limits: { tasks: 8 }`, 3, '`overrides.paths` is missing'],
  [`${OVERRIDE}  - limits: {}\n    path: [a]`, 4, '`overrides.path` is not a key; the nearest is `paths`'],
  [`${OVERRIDE}    tasks: 8`, 3, '`overrides.tasks` is not a key; the nearest is `limits.tasks`'],
  [`${OVERRIDE}    rules:\n      story-file: off`, 4, '`overrides.rules.story-file` is not a key; the nearest is `story-files`'],
  [`${OVERRIDE}    limits: { commit-phases: 1 }`, 3, expect.stringContaining('measures a whole change')],
  [`${OVERRIDE}    limits: { context-warn: 70 }`, 3, '`context-warn` (70) must not be over `context-fail` (60)'],
  [`${OVERRIDE}  - paths: []`, 3, '`overrides.paths` must be a list of globs'],
  ...['', '!a', 'a\\b', '../a', '.', 'a/{b,c', 'a/[b'].map((glob) => [
    `${OVERRIDE}  - paths:\n      - a\n      - '${glob}'`,
    5,
    expect.stringContaining('`overrides.paths` must be'),
  ]),
  ['- strict', 1, 'the file must be a mapping'],
  ['strict', 1, 'the file must be a mapping'],
  ['strict: true\nstrict: false', 2, expect.stringContaining('does not parse')],
])('%j is refused on line %i', (text, line, message) => {
  const { line: actualLine, message: actualMessage } = orProblem(() => settingsOf(text));
  expect([actualLine, actualMessage]).toEqual([line, message]);
});

describe('overrides', () => {
  const text = `limits: { files: 5 }
rules: { story-layers: off }
overrides:
  - { paths: [apps/**], Limits: { tasks: '7', lines: 300 }, rules: { story-files: Warning } }
  - { paths: [apps/Mobile], limits: { tasks: 8 } }`;

  test('are laid over the rest of the file key by key, and the last wins', () => {
    expect(settingsAt(settingsOf(text), 'apps/Mobile/tasks.md')).toMatchObject({
      limits: { tasks: 8, files: 5, lines: 300 },
      origins: { tasks: `${CONFIG}, overrides for apps/Mobile`, files: CONFIG, lines: `${CONFIG}, overrides for apps/**` },
      rules: { 'story-layers': 'off', 'story-files': 'warning' },
    });
    expect(settingsAt(settingsOf(text), 'apps/web/tasks.md').limits.tasks).toBe(7);
    expect(settingsAt(settingsOf(text), 'tasks.md').limits.tasks).toBe(6);
  });

  test('yield to a flag, as all of the file does', () => {
    const settings = settingsFrom(readConfig(CONFIG, { text }), { origin: 'flag', limits: { tasks: 3 } });
    expect(settingsAt(settings, 'apps/Mobile/tasks.md')).toMatchObject({
      limits: { tasks: 3, lines: 300 },
      origins: { tasks: 'flag' },
    });
  });
});

describe('inputs and flags', () => {
  const overridesOf = (values) => new Options('input', (name) => values[name]).overrides();

  test('win over the file, unless they are empty', async () => {
    const overrides = overridesOf({ 'max-tasks': ' 3 ', 'max-files': '', strict: 'False' });
    const { report } = await judgeFiles({ [CONFIG]: 'strict: true\nlimits: { tasks: 9, files: 9 }' }, { overrides });
    expect(report).toMatchObject({
      strict: false,
      limits: {
        tasks: { value: 3, source: 'input' },
        files: { value: 9, source: CONFIG },
        lines: { value: 200, source: 'default' },
      },
    });
  });

  test.each([
    ['max-tasks', 'six'],
    ['max-lines', '0'],
    ['strict', 'maybe'],
    ['fail-on', 'notice'],
  ])('%s refuses %s', (name, value) => {
    expect(() => overridesOf({ [name]: value })).toThrow(`The input ${name} is \`${value}\`. Set it to`);
  });
});

describe('in force', () => {
  const seven = { [PLAN]: planOf(someTasks(7)) };

  test.each(['limits: { tasks: 7 }', 'rules: { story-tasks: warning }', 'plans: { exclude: [.specs] }'])(
    'is %j on the base branch, and not in the change',
    async (text) => {
      expect(raised(await judgeInProject({ baseAfter: { [CONFIG]: text }, files: seven }))).toEqual([]);
      expect(raised(await judgeInProject({ files: { ...seven, [CONFIG]: text } }))).toEqual(['story-tasks']);
    },
  );

  test('are the plans that it includes', async () => {
    const { report } = await judgeFiles({ [CONFIG]: 'plans: { include: [planning] }', 'planning/cart.md': seven[PLAN] });
    expect(report.plans).toMatchObject([{ path: 'planning/cart.md' }]);
  });

  test('is not a file named .yaml, and the report says so', async () => {
    const { report } = await judgeFiles({ '.github/context-gate.yaml': 'strict: true' });
    expect(report).toMatchObject({ strict: false, notes: [expect.stringContaining(`Rename it to \`${CONFIG}\``)] });
  });
});

test('a glob of nothing but slashes matches nothing', async () => {
  const files = { [PLAN]: planOf(someTasks(7)), [CONFIG]: 'plans: { exclude: ["//"] }\n' };
  expect(raised(await judgeFiles(files))).toContain('story-tasks');
});
