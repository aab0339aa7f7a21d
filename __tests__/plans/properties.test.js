import fc from 'fast-check';
import { flatten, parseBlocks } from '../../src/markdown/blocks.js';
import { judgeFiles } from '../support/gate.js';
import { numbers } from '../support/plans.js';
import { AT, lines, read } from './reading.js';

const SEEDED = { seed: 20_260_101, numRuns: 40 };

const path = fc.constantFrom('src/cart.ts', 'pkg/__init__.py', '**/*.ts', 'app/[id]/page.tsx', 'docs/café.md');
const task = fc.record({
  title: fc.constantFrom('Add the cart', 'Añadir el carrito', '添加购物车', 'Support a | b & <c>'),
  done: fc.boolean(),
  inputs: fc.uniqueArray(path, { maxLength: 3 }),
  extra: fc.constantFrom([], ['- a note'], ['- [ ] a step'], ['```', '- [ ] T99 code', '```'], ['<!-- - [ ] T99 -->']),
});
const stories = fc.array(fc.array(task, { minLength: 2, maxLength: 8 }), { minLength: 1, maxLength: 4 });
const style = fc.record({
  lineEnd: fc.constantFrom('\n', '\r\n', '\r', '  \n'),
  start: fc.constantFrom('', '\ufeff'),
  indent: fc.constantFrom('  ', '    ', '\t'),
  bullet: fc.constantFrom('-', '*', '+', '1.', '1)'),
  open: fc.constantFrom('[ ]', '[]', '[\u00a0]', '[~]'),
  ticked: fc.constantFrom('[x]', '[X]'),
  isLoose: fc.boolean(),
});

const tNumber = (story, n) => `T${story}0${n}`;
const dotted = (story, n) => `${story}.${n}`;
const LAYOUTS = [
  ['hseos', AT.hseos, (n) => `## Part ${n}`, tNumber],
  ['spec-kit', AT.specKit, (n) => `## Phase ${n}: Part`, tNumber],
  ['openspec', AT.openSpec, (n) => `## ${n}. Part`, dotted],
  ['kiro', AT.kiro, (n) => `- [ ] ${n}. Part`, dotted],
  ['bmad', AT.bmad, () => '## Tasks', tNumber],
];

/** The text of a plan, and the stories that it should read as. */
function write(parts, { lineEnd, start, indent, bullet, open, ticked, isLoose }, opener, idOf) {
  const text = ['# Cart'];
  const expected = parts.map((tasks, story) => {
    text.push('', opener(story + 1));
    return tasks.map(({ title, done, inputs, extra }, index) => {
      const id = idOf(story + 1, index + 1);
      if (isLoose) text.push('');
      const line = text.push(`${bullet} ${done ? ticked : open} ${id} ${title}`);
      const contract = inputs.length > 0 ? [`- input_contract.files: [${inputs.join(', ')}]`] : [];
      text.push(...[...contract, ...extra].map((each) => indent + each));
      return { id, title, line, inputs, status: done ? 'done' : 'open' };
    });
  });
  return { text: start + text.join(lineEnd), expected };
}

test.each(LAYOUTS)('a generated %s plan reads back as generated, however it is saved', (dialect, at, opener, idOf) => {
  const property = fc.property(stories, style, (parts, saved) => {
    const { text, expected } = write(dialect === 'bmad' ? parts.slice(0, 1) : parts, saved, opener, idOf);
    expect(read(text, at)).toMatchObject({ dialect, stories: expected.map((tasks) => ({ tasks })) });
  });
  fc.assert(property, SEEDED);
});

test.each([
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['a byte order mark', (text) => `\ufeff${text}`],
  ['tabs', (text) => text.replaceAll('  ', '\t')],
  ['no-break spaces', (text) => text.replaceAll(' ', '\u00a0')],
])('%s: the same findings on the same lines', async (_, save) => {
  const tasks = numbers(7).flatMap((n) => [
    `- [ ] T${n} Create src/part${n}.ts (~${n * 40} lines)`,
    '  - input_contract.files: [gone.md]',
  ]);
  const files = { [AT.hseos]: lines('## Basket', tasks, '- [ ] T8 Ship'), '.specs/features/cart/state.yaml': 'status: open\n' };
  const findingsOf = async (change) => {
    const { report } = await judgeFiles(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, change(text)])));
    return report.findings.map(({ rule, line, actual }) => ({ rule, line, actual }));
  };
  const clean = await findingsOf((text) => text);
  expect(clean).toContainEqual({ rule: 'story-tasks', line: 1, actual: 8 });
  expect(await findingsOf(save)).toEqual(clean);
});

test('blocks are the same wherever the edge of a parsing window falls', () => {
  const piece = fc.constantFrom(
    ['- [ ] a task'],
    ['- [ ] a task', '  - a note', '', '    more', '  - [ ] a step'],
    ['1. one', '2. two', 'carried on'],
    ['## A heading'],
    ['', 'A heading', '---'],
    ['', 'some text', 'and more'],
    ['```', '- [ ] code', '', '```'],
    ['<!--', '- [ ] a comment', '-->'],
    ['> - [ ] quoted', '> - [ ] again'],
    [''],
  );
  const shapeAfter = (padding, body) =>
    flatten(parseBlocks([...Array(padding).fill('# padding'), ...body]))
      .slice(padding)
      .map(({ kind, line, endLine, children }) => [kind, line - padding, endLine - padding, children.length]);
  const property = fc.property(
    fc.array(piece, { minLength: 12, maxLength: 20 }),
    fc.integer({ min: 180, max: 200 }),
    (pieces, padding) => {
      expect(shapeAfter(padding, pieces.flat())).toEqual(shapeAfter(0, pieces.flat()));
    },
  );
  fc.assert(property, SEEDED);
});
