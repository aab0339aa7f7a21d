// Real git repositories for tests, written with fast-import so that 100,000 files take seconds.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const AUTHOR = { name: 'Ada Author', email: 'ada@example.com' };
const FIRST_COMMIT_TIME = 1_750_000_000;

/** An environment in which nobody's own git configuration can change a result. */
export const isolatedEnv = {
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: devNull,
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_NAME: AUTHOR.name,
  GIT_AUTHOR_EMAIL: AUTHOR.email,
  GIT_COMMITTER_NAME: AUTHOR.name,
  GIT_COMMITTER_EMAIL: AUTHOR.email,
};

export const gitBytes = (cwd, args, input) =>
  execFileSync('git', args, { cwd, input, env: isolatedEnv, maxBuffer: Infinity, stdio: 'pipe' });

export const git = (cwd, ...args) => gitBytes(cwd, args).toString().trimEnd();

/**
 * A bare repository: `main` holds `base`, `pr` adds `commits` to it, and then `main` moves on by the files in `baseAfter`.
 * A commit is `{ message, files, renames: { from: to } }`. A file is text, a Buffer, null (deleted), `{ symlink: target }`
 * or `{ submodule: sha }`.
 */
export function createRepository({ base = {}, commits = [], baseAfter } = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'context-gate-repository-')));
  const dir = join(root, 'origin.git');
  git(root, 'init', '--quiet', '--bare', '--template=', '--initial-branch=main', dir);

  let time = FIRST_COMMIT_TIME;
  const write = (branch, parent, changes) => {
    const stream = changes.flatMap((change, index) => commitCommands(branch, index === 0 && parent, change, time++));
    const input = Buffer.concat(stream.map((part) => Buffer.from(part)));
    return gitBytes(dir, ['fast-import', '--quiet'], input).toString().split('\n').filter(Boolean);
  };

  const [forkPoint] = write('main', undefined, [{ message: 'Start the project', files: base }]);
  const shas = { base: forkPoint, main: forkPoint, head: forkPoint, commits: [] };
  if (commits.length === 0) git(dir, 'branch', 'pr', 'main');

  const repository = {
    dir,
    /** Kept current: `base` is where `pr` left `main`, `main` and `head` are the two tips, `commits` are those of `pr`. */
    shas,
    commit(...changes) {
      shas.commits.push(...write('pr', shas.head, changes));
      return (shas.head = shas.commits.at(-1));
    },
    commitToMain: (...changes) => (shas.main = write('main', shas.main, changes).at(-1)),
    /** A working copy whose `origin/HEAD` is `main`. It goes when the repository does. */
    clone({ branch = 'pr', depth } = {}) {
      const target = mkdtempSync(join(root, 'clone-'));
      // git ignores --depth for a plain path.
      const source = depth ? [`--depth=${depth}`, '--no-single-branch', pathToFileURL(dir).href] : [dir];
      git(root, 'clone', '--quiet', `--branch=${branch}`, ...source, target);
      return target;
    },
    remove: () => rmSync(root, { recursive: true, force: true }),
  };

  if (commits.length > 0) repository.commit(...commits);
  if (baseAfter) repository.commitToMain({ message: 'Move on', files: baseAfter });
  return repository;
}

function commitCommands(branch, parent, { message = 'Change things', files = {}, renames = {} }, time) {
  return [
    `commit refs/heads/${branch}\nmark :1\ncommitter ${AUTHOR.name} <${AUTHOR.email}> ${time} +0000\n`,
    ...dataCommand(message),
    parent ? `from ${parent}\n` : '',
    ...Object.entries(renames).map(([from, to]) => `R ${quote(from)} ${quote(to)}\n`),
    ...Object.entries(files).flatMap(([path, content]) => fileCommands(quote(path), content)),
    '\nget-mark :1\n',
  ];
}

function fileCommands(path, content) {
  if (content === null) return [`D ${path}\n`];
  if (content.submodule) return [`M 160000 ${content.submodule} ${path}\n`];
  if (content.symlink) return [`M 120000 inline ${path}\n`, ...dataCommand(content.symlink)];
  return [`M 100644 inline ${path}\n`, ...dataCommand(content)];
}

const dataCommand = (content) => [`data ${Buffer.byteLength(content)}\n`, content, '\n'];

const quote = (path) => `"${path.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`;
