// A repository's git objects, read by one process and held in memory, so that no request waits for git.
import { git, gitBytes } from '../repository.js';
import { memoize } from './memoize.js';

const TYPE_OF_MODE = { '040000': 'tree', 160000: 'commit' };
const OID_BYTES = 20;
const BYTES_SEARCHED_FOR_NUL = 8000;

export const isBinary = (bytes) => bytes.subarray(0, BYTES_SEARCHED_FOR_NUL).includes(0);

/** Call `refresh` after the repository gains a commit. */
export function openObjects(repository, branchTips) {
  let loaded;
  const get = (oid) => (loaded ??= readAll(repository.dir)).get(oid);

  const commit = memoize((oid) => parseCommit(get(oid)));
  const entries = memoize((oid) => parseTree(get(oid).bytes, get));
  const treeOf = (object) => (object?.type === 'commit' ? get(commit(object.oid).tree) : object);

  const revision = (name) => get(branchTips()[name.replace(/^refs\/heads\//, '')] ?? name);

  function atPath(start, path) {
    let object = treeOf(start);
    for (const name of path.split('/').filter(Boolean)) {
      object = object?.type === 'tree' ? get(entries(object.oid).get(name)?.oid) : undefined;
    }
    return object;
  }

  function* walk(oid, prefix = '') {
    for (const entry of entries(oid).values()) {
      yield { ...entry, path: prefix + entry.name };
      if (entry.type === 'tree') yield* walk(entry.oid, `${prefix}${entry.name}/`);
    }
  }

  return {
    get,
    commit,
    entries,
    treeOf,
    revision,
    atPath,
    walk,
    mergeBase: memoize((a, b) => git(repository.dir, 'merge-base', a, b)),
    commitsBetween: memoize((a, b) => git(repository.dir, 'rev-list', '--reverse', `${a}..${b}`).split('\n').filter(Boolean)),
    refresh: () => (loaded = undefined),
  };
}

function readAll(dir) {
  const output = gitBytes(dir, ['cat-file', '--batch', '--batch-all-objects', '--unordered', '--buffer']);
  const objects = new Map();
  for (let at = 0; at < output.length;) {
    const start = output.indexOf(0x0a, at) + 1;
    const [oid, type, size] = output.toString('latin1', at, start - 1).split(' ');
    objects.set(oid, { oid, type, bytes: output.subarray(start, start + Number(size)) });
    at = start + Number(size) + 1;
  }
  return objects;
}

function parseCommit({ bytes }) {
  const [header, ...paragraphs] = bytes.toString().split('\n\n');
  const [, name, email, seconds] = /^author (.*) <(.*)> (\d+)/m.exec(header);
  return {
    tree: /^tree (\w+)/.exec(header)[1],
    parents: [...header.matchAll(/^parent (\w+)/gm)].map((match) => match[1]),
    author: { name, email, date: new Date(seconds * 1000).toISOString() },
    message: paragraphs.join('\n\n').trimEnd(),
  };
}

function parseTree(bytes, get) {
  const entries = new Map();
  for (let at = 0; at < bytes.length;) {
    const space = bytes.indexOf(0x20, at);
    const nul = bytes.indexOf(0, space);
    const mode = bytes.toString('latin1', at, space).padStart(6, '0');
    const name = bytes.toString('utf8', space + 1, nul);
    at = nul + 1 + OID_BYTES;
    const oid = bytes.toString('hex', nul + 1, at);
    const type = TYPE_OF_MODE[mode] ?? 'blob';
    entries.set(name, { name, mode, type, oid, size: type === 'blob' ? get(oid).bytes.length : undefined });
  }
  return entries;
}
