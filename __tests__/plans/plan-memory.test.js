import { indexOfFiles } from '../../src/dialects/dialect.js';
import { PlanMemory } from '../../src/plans/plan-memory.js';
import { Tree } from '../../src/repository/tree.js';

const fileWith = ({ text = 'a', paths = ['spec.md'], status = 'open', chosen } = {}) => ({
  path: 'tasks.md',
  text,
  chosen,
  tree: new Tree(new Map(paths.map((path) => [path, { kind: 'file', size: 1 }]))),
  textAt: () => status,
});

const readPlan = ({ text, tree, textAt }) => ({ text, hasSpec: tree.has('spec.md'), status: textAt('status.yaml') });

test.each([
  ['a file that its reader did not ask about', { paths: ['spec.md', 'a.ts'] }, true],
  ['its text', { text: 'b' }, false],
  ['how it was chosen', { chosen: 'named' }, false],
  ['a file that its reader looked for', { paths: [] }, false],
  ['a text that its reader read', { status: 'done' }, false],
])('after a change to %s (%j), the plan is the remembered one: %s', (_, change, isSame) => {
  const memory = new PlanMemory();
  const [first, second] = [fileWith(), fileWith(change)].map((file) => memory.read(file, readPlan));
  expect([second === first, second]).toEqual([isSame, readPlan(fileWith(change))]);
});

test('an index of the tree is made once, however many plans ask for it', () => {
  const indexed = [];
  const specsIn = indexOfFiles(
    (path) => path.endsWith('spec.md'),
    (paths) => indexed.push(paths),
  );
  const [memory, { tree }] = [new PlanMemory(), fileWith({ paths: ['b/spec.md', 'a.ts', 'a/spec.md'] })];
  for (const text of ['a', 'b', 'c']) memory.read({ ...fileWith({ text }), tree }, (file) => ({ text, at: specsIn(file.tree) }));
  expect(indexed).toEqual([['a/spec.md', 'b/spec.md']]);
});
