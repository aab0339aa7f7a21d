// The difference between two commits, as the file entries that GitHub's REST API lists.
import { gitBytes } from '../repository.js';

const STATUS = { A: 'added', D: 'removed', M: 'modified', R: 'renamed', T: 'changed' };
const EMPTY_TREE = '4b825dc642cb6eb9a060e54bf8d69288fbee4904';

export function changedFiles(dir, from, to, caps) {
  const diff = (...format) => gitBytes(dir, ['diff-tree', '-r', '-M', '-l0', ...format, from ?? EMPTY_TREE, to]).toString();
  const fields = diff('--raw', '-z').split('\0');
  const sections = diff('--patch').split(/(?:^|\n)diff --git /);

  const files = [];
  for (let field = 0, section = 1; fields[field];) {
    const [, , oldOid, newOid, [letter]] = fields[field++].split(' ');
    const previous = letter === 'R' ? { previous_filename: fields[field++] } : {};
    // git prints a change of type, such as file to symlink, as a removal and then an addition.
    const own = sections.slice(section, (section += letter === 'T' ? 2 : 1));
    const patch = own.map(hunksOf).filter(Boolean).join('\n');
    const sha = letter === 'D' ? oldOid : newOid;
    files.push({ sha, filename: fields[field++], status: STATUS[letter], ...previous, ...measure(patch, caps) });
  }
  return files;
}

function hunksOf(section) {
  const start = section.indexOf('\n@@ ');
  return start === -1 ? '' : section.slice(start + 1).replace(/\n$/, '');
}

function measure(patch, caps) {
  const bytes = Buffer.byteLength(patch);
  if (bytes === 0 || bytes > caps.countedPatchBytes) return { additions: 0, deletions: 0, changes: 0 };
  const additions = patch.split('\n+').length - 1;
  const deletions = patch.split('\n-').length - 1;
  const changes = additions + deletions;
  return { additions, deletions, changes, ...(changes <= caps.patchLines && bytes <= caps.patchBytes && { patch }) };
}

/** Whether one hunk shows every line from `first` to `last` on that side, which is what a review comment needs. */
export function liesInOneHunk(patch = '', side, first, last) {
  return [...patch.matchAll(/(?:^|\n)@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/g)].some((header) => {
    const [start, length = 1] = side === 'LEFT' ? header.slice(1, 3) : header.slice(3, 5);
    return Number(start) <= first && first <= last && last < Number(start) + Number(length);
  });
}
