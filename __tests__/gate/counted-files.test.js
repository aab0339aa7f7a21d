import { judgeChange } from '../support/gate.js';
import { CONFIG, linesOfCode } from '../support/plans.js';

const TEN = linesOfCode(10);
const countedLines = async (change) => (await judgeChange(change)).report.change.countedLines;
const filesAt = (paths) => Object.fromEntries(paths.map((path) => [path, TEN]));

test('code and tests count, in any language', async () => {
  const paths = ['src/a.ts', 'tests/test_a.py', 'Dockerfile', 'bin/deploy', 'db/001.sql', 'src/a.unheard'];
  expect(await countedLines({ files: filesAt(paths) })).toBe(60);
});

test('prose, data, lockfiles, fixtures, agent folders, generated and vendored files do not', async () => {
  const paths = [
    'docs/a.md',
    'data/a.json',
    'yarn.lock',
    'a.test.js.snap',
    'test/fixtures/a.js',
    '.claude/hook.js',
    '.agents/a.py',
    'api.pb.go',
    'a.min.js',
    'vendor/a.go',
  ];
  expect(await countedLines({ files: filesAt(paths) })).toBe(0);
});

test.each([
  ['a binary', { files: { 'bin/tool': Buffer.from('\0\n'.repeat(10)) } }, 0],
  ['a link', { files: { 'src/a.ts': { symlink: 'b.ts' } } }, 0],
  ['a deletion', { base: { 'a.ts': TEN }, files: { 'a.ts': null } }, 0],
  ['a rename', { base: { 'a.ts': TEN }, renames: { 'a.ts': 'b.ts' } }, 0],
  ['a rename with an edit', { base: { 'a.ts': TEN }, files: { 'a.ts': null, 'b.ts': linesOfCode(12) } }, 2],
  ['code that git is told not to diff', { base: { '.gitattributes': '*.ts -diff\n' }, files: { 'a.ts': TEN } }, 10],
])('%s', async (_, change, lines) => {
  expect(await countedLines(change)).toBe(lines);
});

describe.each([
  ['linguist-generated', { '.gitattributes': 'api/** linguist-generated\n' }],
  ['linguist-vendored, with CRLF', { '.gitattributes': '# Clients\r\nclient.ts linguist-vendored=true\r\n' }],
  ['ignore', { [CONFIG]: 'ignore: [api]' }],
])('%s', (_, policy) => {
  const files = filesAt(['api/client.ts', 'src/a.ts']);

  test('applies from the base branch as it is now', async () => {
    expect(await countedLines({ base: policy, files })).toBe(10);
    expect(await countedLines({ baseAfter: policy, files })).toBe(10);
  });

  test('does not apply from the change itself', async () => {
    expect(await countedLines({ files: { ...files, ...policy } })).toBe(20);
  });
});

test('a deeper .gitattributes wins', async () => {
  const base = { '.gitattributes': '*.ts linguist-generated\n', 'src/.gitattributes': '*.ts -linguist-generated\n' };
  expect(await countedLines({ base, files: filesAt(['api/client.ts', 'src/a.ts']) })).toBe(10);
});
