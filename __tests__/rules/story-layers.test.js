import { CONFIG, planOf, task } from '../support/plans.js';
import { findingsOn } from './support.js';

const RULE = 'story-layers';
const writingIn = (...folders) => planOf(folders.map((folder, index) => task(index + 1, { writes: [`${folder}/order.ts`] })));

test('2 layers pass and 3 warn', async () => {
  expect(await findingsOn(RULE, writingIn('src/domain', 'src/infra', 'src/adapters', 'src/lib'))).toEqual([]);
  expect(await findingsOn(RULE, writingIn('src/domain', 'src/infra', 'src/ui'))).toMatchObject([
    { severity: 'warning', line: 3, actual: 3, limit: 2 },
  ]);
});

test.each([
  [['Shop.Domain', 'Shop.Application', 'Shop.Infrastructure'], 1],
  [['domain/interfaces', 'domain/usecases', 'domain/adapters'], 0],
])('%j gives %i findings', async (folders, count) => {
  expect(await findingsOn(RULE, writingIn(...folders))).toHaveLength(count);
});

test('configured layers replace the default ones', async () => {
  const config = { [CONFIG]: 'limits: { layers: 1 }\nlayers: { core: [Core], web: [pages] }' };
  expect(await findingsOn(RULE, writingIn('core', 'pages', 'domain'), config)).toMatchObject([{ actual: 2, limit: 1 }]);
});
