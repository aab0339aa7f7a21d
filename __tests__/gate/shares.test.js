import fc from 'fast-check';
import { Shares } from '../../src/facts/shares.js';
import { numbers } from '../support/plans.js';

const LIMIT = 3;
const OWNERS = ['a', 'b', 'c', 'd'];
const files = fc.array(fc.record({ lines: fc.nat(6), owners: fc.subarray(OWNERS, { minLength: 1 }) }), { maxLength: 5 });

/** The most lines that can be placed with nobody over the limit, by trying every owner for every line. */
function mostThatFit(changed) {
  let reachable = new Map([['', OWNERS.map(() => 0)]]);
  for (const { owners } of changed.flatMap((file) => numbers(file.lines).map(() => file))) {
    const next = [...reachable.values()].flatMap((loads) =>
      owners.map((owner) => loads.map((load, index) => Math.min(LIMIT, load + Number(OWNERS[index] === owner)))),
    );
    reachable = new Map(next.map((loads) => [loads.join(), loads]));
  }
  return Math.max(...[...reachable.values()].map(total));
}

const total = (values) => values.reduce((sum, value) => sum + value, 0);
const linesIn = (changed) => total(changed.map(({ lines }) => lines));

function check(assertion) {
  const property = fc.property(files, (changed) => {
    const shares = new Shares(LIMIT);
    changed.forEach(({ lines, owners }, index) => shares.add(String(index), lines, owners));
    assertion(changed, shares, shares.balance());
  });
  fc.assert(property, { seed: 4, numRuns: 300 });
}

test('the excess is the least that any division leaves', () => {
  check((changed, shares, groups) => {
    const excess = total(groups.map((group) => shares.total(group) - group.length * LIMIT));
    expect(excess).toBe(linesIn(changed) - mostThatFit(changed));
  });
});

test('a group is blamed only for lines that nobody outside it can have written', () => {
  check((changed, shares, groups) => {
    const own = (group) => linesIn(changed.filter(({ owners }) => owners.every((owner) => group.includes(owner))));
    expect(groups.filter((group) => shares.total(group) <= group.length * LIMIT || shares.total(group) > own(group))).toEqual([]);
  });
});

test('every line stays with an owner of its file', () => {
  check((changed, shares) => {
    const held = changed.map(({ owners }, index) =>
      total(owners.map((owner) => new Map(shares.heldBy(owner)).get(String(index)) ?? 0)),
    );
    expect(held).toEqual(changed.map(({ lines }) => lines));
  });
});
