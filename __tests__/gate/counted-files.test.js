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
    'probe/nohup.out',
    'docs/status.html',
    'Shop/obj/Debug/net8.0/Shop.AssemblyInfo.cs',
    'specs/001-cart/contracts/api.ts',
    'openspec/changes/cart/probe.sh',
  ];
  expect(await countedLines({ files: filesAt(paths) })).toBe(0);
});

test('the output of well-known generators does not count, and hand-written code beside it does', async () => {
  const generated = [
    'coverage.html',
    'CHANGELOG.html',
    '.hypothesis/constants/0a1b2c3d4e5f6071',
    'api/target/maven-status/createdFiles.lst',
    'site/assets/index-BpSTGwtY.js',
    'public/373-bf922a92800b3c78e013.js',
    'lighthouse-report.html',
    'test-results/report.html',
    'server/drizzle/0001_calm_otter.sql',
    'db/out/0001_calm_otter.sql',
    'prisma/migrations/20260101120000_init/migration.sql',
    'shop/migrations/0001_initial.py',
    'alembic/versions/1975ea83b712_add_carts.py',
    'Shop/Migrations/20260101120000_AddCarts.cs',
    'db/schema.rb',
    'coverage/index.html',
    'e2e/playwright-report/index.html',
    'api/cart_pb.d.ts',
    'store/query.sql.go',
    'next-env.d.ts',
  ];
  const written = [
    'migrations/0001_carts.sql',
    'db/migrate/20260101120000_create_carts.rb',
    'drizzle/schema.ts',
    'prisma/seed.ts',
    'src/coverage/index.html',
    'coverage/policy.ts',
    'src/generator.ts',
    'jobs/backfill-20260101120000123.js',
    'site/assets/index-sections.css',
    'src/report_gen.py',
    'src/form_designer.py',
    'templates/report.html',
    'templates/reports/list.html',
  ];
  const { facts } = await judgeChange({ files: filesAt([...generated, ...written, 'db/out/meta/_journal.json']) });
  expect([...facts.change.counted.keys()]).toEqual(written.toSorted());
});

test.each([
  ['a binary', { files: { 'bin/tool': Buffer.from('\0\n'.repeat(10)) } }, 0],
  ['a large binary of an unknown kind', { files: { 'model.weights': Buffer.alloc(21e6) } }, 0],
  ['UTF-16', { files: { 'a.ps1': Buffer.from(`\ufeff${TEN}`, 'utf16le') } }, 10],
  ['UTF-16, big end first', { files: { 'a.ps1': Buffer.from(`\ufeff${TEN}`, 'utf16le').swap16() } }, 10],
  ['a change of encoding', { base: { 'a.ps1': TEN }, files: { 'a.ps1': Buffer.from(`\ufeff${TEN}`, 'utf16le') } }, 0],
  ['new indentation and line ends', { base: { 'a.ts': TEN }, files: { 'a.ts': TEN.replace(/(.*)\n/g, '\t$1\r\n') } }, 0],
  ['a move to another file', { base: { 'a.ts': TEN }, files: { 'a.ts': 'one\n', 'b.ts': TEN } }, 1],
  ['a move out of a deleted file', { base: { 'a.ts': TEN }, files: { 'a.ts': null, 'b.ts': linesOfCode(50) } }, 40],
  ['a move to two files', { base: { 'a.ts': TEN }, files: { 'a.ts': '', 'b.ts': TEN, 'c.ts': TEN } }, 10],
  ['a copy', { base: { 'a.ts': TEN }, files: { 'b.ts': TEN } }, 10],
  ['a move out of a file that does not count', { base: { 'a.md': TEN }, files: { 'a.md': 'one\n', 'b.ts': TEN } }, 10],
  ['a link', { files: { 'src/a.ts': { symlink: 'b.ts' } } }, 0],
  ['a deletion', { base: { 'a.ts': TEN }, files: { 'a.ts': null } }, 0],
  ['a rename', { base: { 'a.ts': TEN }, renames: { 'a.ts': 'b.ts' } }, 0],
  ['a rename with an edit', { base: { 'a.ts': TEN }, files: { 'a.ts': null, 'b.ts': linesOfCode(12) } }, 2],
  ['code that git is told not to diff', { base: { '.gitattributes': '*.ts -diff\n' }, files: { 'a.ts': TEN } }, 10],
])('%s', async (_, change, lines) => {
  expect(await countedLines(change)).toBe(lines);
});

test('common lines excuse the file that the code moved to', async () => {
  const functions = (name) => linesOfCode(5, name).replaceAll('\n', '\n}\n');
  const files = { 'old.ts': '', 'a.ts': functions('fresh'), 'z.ts': functions('moved') };
  const { facts } = await judgeChange({ base: { 'old.ts': functions('moved') }, files });
  expect(Object.fromEntries(facts.change.counted)).toEqual({ 'a.ts': 10, 'old.ts': 0, 'z.ts': 0 });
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
