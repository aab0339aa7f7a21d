// Builds dist/ and schema/ from src/.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import ncc from '@vercel/ncc';
import { minify } from 'terser';

// Node would print the offending line of ncc's own code, which is megabytes long.
process.on('uncaughtException', (error) => {
  console.error(error.message);
  process.exit(1);
});

function save(path, content, mode) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, { mode });
}

// CommonJS starts sooner than a module, which the hook needs.
const compile = (entry) =>
  ncc(resolve(entry), { esm: false, cache: false, quiet: true, license: 'licenses.txt', assetBuilds: false });

/** ncc would minify the entry alone, and not the chunks that hold most of the code. */
async function bundle(name) {
  const { code, assets } = await compile(`src/${name}/main.ts`);
  const files = [['index.js', code], ...Object.entries(assets).map(([path, { source }]) => [path, String(source)])];
  const small = async (text) => (await minify(text, { ecma: 2020, compress: { passes: 1 }, format: { max_line_len: 500 } })).code;
  return Promise.all(
    files.map(async ([path, text]) => [join('dist', name, path), path.endsWith('.js') ? await small(text) : text]),
  );
}

async function configurationSchema() {
  const folder = mkdtempSync(join(tmpdir(), 'context-gate-'));
  try {
    save(join(folder, 'schema.cjs'), (await compile('src/config/json-schema.ts')).code);
    return `${JSON.stringify(createRequire(import.meta.url)(join(folder, 'schema.cjs')).jsonSchema, null, 2)}\n`;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const files = [
  ...(await bundle('action')),
  ...(await bundle('cli')),
  ['dist/package.json', '{ "type": "commonjs" }\n'],
  ['schema/context-gate.schema.json', await configurationSchema()],
];
rmSync('dist', { recursive: true, force: true });
for (const [path, text] of files) save(path, text, text.startsWith('#!') ? 0o755 : 0o644);
