// Builds dist/ and schema/ from src/.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import ncc from '@vercel/ncc';

function save(path, content, mode) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, { mode });
}

async function bundle(name) {
  // CommonJS starts sooner than a module, which the hook needs.
  const options = {
    esm: false,
    cache: false,
    minify: true,
    quiet: true,
    license: 'licenses.txt',
    assetBuilds: false,
    target: 'es2022',
  };
  const { code, assets } = await ncc(resolve(`src/${name}/main.ts`), options);
  save(join('dist', name, 'index.js'), code, name === 'cli' ? 0o755 : 0o644);
  for (const [path, { source }] of Object.entries(assets)) save(join('dist', name, path), source);
}

rmSync('dist', { recursive: true, force: true });
await bundle('action');
await bundle('cli');
save('dist/package.json', '{ "type": "commonjs" }\n');
