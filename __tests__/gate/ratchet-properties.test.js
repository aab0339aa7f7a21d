import fc from 'fast-check';
import { judgeChange } from '../support/gate.js';
import { numbers, PLAN, story, task } from '../support/plans.js';

const RUNS = { seed: 20, numRuns: 20 };
const WORDS = ['basket', 'voucher', 'receipt', 'payment', 'shipping'];

const tasks = fc.array(fc.record({ done: fc.boolean(), hasContract: fc.boolean(), writes: fc.nat(2), tick: fc.boolean() }), {
  minLength: 1,
  maxLength: 10,
  size: 'max',
});
const plans = fc.array(tasks, { minLength: 1, maxLength: WORDS.length });
const edits = fc.record({
  firstId: fc.integer({ min: 1, max: 30 }),
  retitle: fc.boolean(),
  reverse: fc.boolean(),
  move: fc.boolean(),
  crlf: fc.boolean(),
});

function write(stories, { firstId = 1, retitle, reverse, crlf, ticking } = {}) {
  let id = firstId;
  const sections = stories.map((own, index) => {
    const word = WORDS[index];
    const written = own.map(({ done, hasContract, writes, tick }, n) =>
      task(id++, {
        title: `Build ${word} ${n}`,
        done: done || (ticking && tick),
        reads: hasContract ? ['README.md'] : null,
        writes: writes > 0 && numbers(writes).map((file) => `src/${word}${n}-${file}.ts`),
      }),
    );
    return story(retitle ? `All about the ${word}` : word, written);
  });
  const text = (reverse ? sections.reverse() : sections).join('\n');
  return crlf ? text.replaceAll('\n', '\r\n') : text;
}

async function liveFindings(before, after, { move }) {
  const files = move ? { [PLAN]: null, [PLAN.replace('cart', 'shop')]: after } : { [PLAN]: `${after}\n` };
  const { report } = await judgeChange({ base: { [PLAN]: before }, files });
  // Ticking boxes in many stories at once is rightly a finding on the commit.
  return report.findings.filter(({ rule, status }) => status !== 'existing' && rule !== 'commit-scope');
}

test('no mix of ticking, renumbering, retitling, reordering and moving brings a finding', async () => {
  const property = fc.asyncProperty(plans, edits, async (stories, how) => {
    expect(await liveFindings(write(stories), write(stories, { ...how, ticking: true }), how)).toEqual([]);
  });
  await fc.assert(property, RUNS);
});

test('no such mix hides a task that is added', async () => {
  const property = fc.asyncProperty(plans, edits, async ([first, ...rest], how) => {
    const grown = [...first, { done: false, hasContract: false, writes: 0 }];
    const findings = await liveFindings(write([first, ...rest]), write([grown, ...rest], how), how);
    expect(findings.map(({ rule }) => rule)).toEqual([...(grown.length > 6 ? ['story-tasks'] : []), 'input-contract']);
  });
  await fc.assert(property, RUNS);
});
