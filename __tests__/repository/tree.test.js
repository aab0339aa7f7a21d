import fc from 'fast-check';
import { folderOf } from '../../src/base/paths.js';
import { Tree } from '../../src/repository/tree.js';

// Names that sort just before and just after a slash.
const name = fc.constantFrom('a', 'a.md', 'a-b.md', 'a0', 'b.md', '\uffff', '\uffff.md');
const paths = fc.uniqueArray(fc.array(name, { minLength: 1, maxLength: 3 }).map((names) => names.join('/')));
const isMarkdown = (path) => path.endsWith('.md');
const FOLDERS = ['', 'a', 'a0', 'a/a', '\uffff'];

const answersOf = (tree) => ({
  matching: tree.matching(isMarkdown),
  filesIn: FOLDERS.map((folder) => tree.filesIn(folder, isMarkdown)),
  hasFolder: FOLDERS.map((folder) => tree.hasFolder(folder)),
});

const expectedOf = (all) => ({
  matching: all.filter(isMarkdown).sort(),
  filesIn: FOLDERS.map((folder) => all.filter((path) => isMarkdown(path) && folderOf(path) === folder).sort()),
  hasFolder: FOLDERS.map((folder) => folder === '' || all.some((path) => path.startsWith(`${folder}/`))),
});

test('a tree that is worked out from another answers as a plain search of its files does', () => {
  const property = fc.property(paths, paths, (older, newer) => {
    const changes = [
      ...older.map((path) => ({ path, previousPath: path, status: newer.includes(path) ? 'modified' : 'removed' })),
      ...newer.filter((path) => !older.includes(path)).map((path) => ({ path, previousPath: path, status: 'added' })),
    ];
    const texts = new Map(changes.map(({ path, status }) => [path, status === 'removed' ? undefined : 'text']));
    expect(answersOf(Tree.of(older).after(changes))).toEqual(expectedOf(newer));
    expect(answersOf(Tree.of(older).edited(texts))).toEqual(expectedOf(newer));
    expect(answersOf(Tree.of(newer).before(changes))).toEqual(expectedOf(older));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('it shares a list with that other, unless they differ in one of its files', () => {
  const tree = Tree.of(['a.md', 'b.ts']);
  const withFile = (path) => tree.edited(new Map([[path, '']])).matching(isMarkdown);
  expect(withFile('c.ts')).toBe(tree.matching(isMarkdown));
  expect(withFile('c.md')).toEqual(['a.md', 'c.md']);
});
