// Lets `npm test` and `npm run bench` work on a fresh clone: installs each named folder's lockfile unless that is done.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';

const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const folders = process.argv.length > 2 ? process.argv.slice(2) : ['.'];

for (const cwd of folders) {
  if (modified(join(cwd, 'node_modules/.package-lock.json')) < modified(join(cwd, 'package-lock.json'))) {
    execSync('npm ci --include=dev --loglevel=error', { cwd, stdio: 'inherit' });
  }
}
