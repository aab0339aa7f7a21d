import { mentionsIn } from '../../src/plans/text/paths.js';
import { taskWith } from './reading.js';

const rolesIn = (text) => Object.fromEntries(mentionsIn(text).map(({ path, role }) => [path, role]));

test.each([
  'src/cart.ts',
  'logger.ts',
  'request.py',
  'src/__init__.py',
  '__init__.py',
  'app/(shop)/[id]/page.tsx',
  'app/[[...slug]]/page.tsx',
  'src/routes/+page.svelte',
  'Shop.App/Program.cs',
  'docker/Dockerfile.dev',
  'Makefile',
  'src/Chart.js',
  'Header.js',
  'src/café.ts',
  '../shared/cart.go',
  '/home/me/shop/src/cart.ts',
])('%s is a path, bare or in a code span', (path) => {
  for (const text of [`Create ${path}.`, `Create \`${path}\`, then stop`, `Create (${path})`]) {
    expect(rolesIn(text)).toEqual({ [path]: 'planned' });
  }
});

test.each([
  'Node.js',
  'React/Next.js',
  'os.path',
  'res.json',
  'process.env',
  'this.c',
  'cart.add()',
  'e.g.',
  'v1.2.3',
  'and/or',
  'https://example.com/cart.js',
  'example.com/cart.html',
  '/api/orders/:id',
  '@shop/cart.js',
  '~/.config/shop.sh',
  '/etc/init.sh',
  'src/.../cart.ts',
  'src/<name>.ts',
  'src/{name}.ts',
  'path/to/cart.ts',
  'db/YYYYMMDD_cart.sql',
  'src/models/',
  '`npx jest src/cart.test.ts`',
])('%s is not', (word) => {
  expect(mentionsIn(`Create ${word} today`)).toEqual([]);
});

test.each([
  ['Add it to `src/cart.ts:10-20`', ['src/cart.ts']],
  ['Add **src/cart.ts**', ['src/cart.ts']],
  ['Add [the cart](src/cart.ts)', ['src/cart.ts']],
  ['Add src\\pages\\_app.tsx and C:\\shop\\cart.ts', ['src/pages/_app.tsx', '/shop/cart.ts']],
  ['Add src/\\_\\_init\\_\\_.py and order\\_service.py', ['src/__init__.py', 'order_service.py']],
  ['Add src/{cart,order}.ts', ['src/cart.ts', 'src/order.ts']],
  ['Add cart.ts/order.ts', ['cart.ts', 'order.ts']],
  ['Add `@/lib/cart.ts`', ['lib/cart.ts']],
  ['Add `src/**/*.ts`', ['src/**/*.ts']],
  ['src/cart.tsを作成', ['src/cart.ts']],
  ['Create `index.ts` and `cart.ts` in `src/cart/`', ['src/cart/index.ts', 'src/cart/cart.ts']],
  ['Create the Dockerfile in db/Dockerfile', ['db/Dockerfile']],
])('%j names %j', (text, paths) => {
  expect(Object.keys(rolesIn(text))).toEqual(paths);
});

test.each([
  ['Create new.ts based on old.ts', { 'new.ts': 'planned', 'old.ts': 'cited' }],
  [
    'Add new.ts (see one.ts, two.ts and three.ts)',
    { 'new.ts': 'planned', 'one.ts': 'cited', 'two.ts': 'cited', 'three.ts': 'cited' },
  ],
  ['Write tests for cart.ts in cart.test.ts', { 'cart.ts': 'cited', 'cart.test.ts': 'planned' }],
  ['Add totals [Source: docs/money.md]', { 'docs/money.md': 'cited' }],
  ['- **Spec**: [the design](docs/cart.md)', { 'docs/cart.md': 'cited' }],
  ["Don't touch cart.ts", { 'cart.ts': 'cited' }],
  ['No changes to cart.ts', { 'cart.ts': 'cited' }],
  ['Delete the old cart.ts', { 'cart.ts': 'cited' }],
  ['Update one.ts (totals), two.ts', { 'one.ts': 'existing', 'two.ts': 'existing' }],
  ['Move totals from cart.ts to totals.ts', { 'cart.ts': 'existing', 'totals.ts': 'planned' }],
  ['Create cart.ts or basket.ts', { 'cart.ts': 'planned', 'basket.ts': 'existing' }],
  ['Add a helper, e.g. `money.ts`', { 'money.ts': 'existing' }],
  ['Add `money.ts` (if needed)', { 'money.ts': 'existing' }],
  ['- [ ] T4 [P] Run the linter with `lint.sh`', { 'lint.sh': 'cited' }],
  ['- [x] Verify that the fixture is in conftest.py', { 'conftest.py': 'cited' }],
  ['Verify the totals in tests/cart.test.ts', { 'tests/cart.test.ts': 'planned' }],
  ['Set up Commander.js', { 'Commander.js': 'existing' }],
  ['- [ ] T4 [P] Update Main.ts to pass the theme down, in `src/app/Main.ts`', { 'src/app/Main.ts': 'existing' }],
  ['- [x] 2.1 Extend the basket with vouchers in cart.ts', { 'cart.ts': 'existing' }],
  ['Add a total() method to `cart.ts`', { 'cart.ts': 'existing' }],
  ['Add a script to seed the data in seed.ts', { 'seed.ts': 'planned' }],
  ['Implement create and update for orders in order.ts', { 'order.ts': 'planned' }],
  ['Create cart.ts and update the exports in index.ts', { 'cart.ts': 'planned', 'index.ts': 'existing' }],
  ['Update the router and create cart.ts', { 'cart.ts': 'planned' }],
  ['Refactor the totals into totals.ts', { 'totals.ts': 'planned' }],
  ['`cart.ts` -- Update the totals', { 'cart.ts': 'existing' }],
  ['Actualizar el total en cart.ts', { 'cart.ts': 'existing' }],
  ['- [ ] T4 In `cart.ts` drop the flag', { 'cart.ts': 'existing' }],
  ['通过 tests.md 创建测试', { 'tests.md': 'cited' }],
  ['cart.ts を更新', { 'cart.ts': 'existing' }],
  ['Serve /sw.js', { '/sw.js': 'existing' }],
  ['Name them `.test.ts`, and show `user.meta`', { '.test.ts': 'existing', 'user.meta': 'existing' }],
])('the roles in %j', (text, roles) => {
  expect(rolesIn(text)).toEqual(roles);
});

test.each([
  ['- [ ] T1 [P] Create the model in `a.ts` and `b.ts`', ['a.ts', 'b.ts']],
  ['Create a.ts, which calls b.ts', ['a.ts']],
  ['Add `a.ts`', ['a.ts']],
  ['Create `a.ts` in `src/a.ts`', ['src/a.ts']],
  ['Totals: `a.ts` (new)', ['a.ts']],
  ['Run the generator to create `a.ts`', ['a.ts']],
  ['Implement find() in a.ts', []],
  ['Create a find method in a.ts', []],
  ['Add paging in a.ts', []],
])('%j says outright that it creates %j', (text, paths) => {
  expect(mentionsIn(text).flatMap(({ path, isCreated }) => (isCreated ? [path] : []))).toEqual(paths);
});

test('a field limits the paths in it, and code names none', () => {
  const body = [
    '- Write src/cart.ts',
    '- _Leverage: src/order.ts_',
    '- Gate: node check.js',
    '- input_contract.files: [src/money.ts]',
    '- Done when: src/total.ts compiles',
    '```',
    'src/example.ts',
    '```',
  ];
  expect(taskWith(body.join('\n')).mentions).toEqual([
    { path: 'src/cart.ts', role: 'planned', isCreated: true },
    { path: 'src/order.ts', role: 'cited' },
    { path: 'src/total.ts', role: 'existing' },
  ]);
});

test.each([
  ['Wire the cart into src/app.ts', 'existing'],
  ['Integrate the cart in src/app.ts', 'existing'],
  ['Verify that src/app.ts compiles', 'cited'],
  ['Verify and fix the totals in src/app.ts', 'existing'],
  ['Review existing mock data in src/app.ts', 'cited'],
  ['Review the totals and round them in src/app.ts', 'planned'],
  ['Review page in src/app.ts', 'planned'],
  ['Refactor the cart into src/app.ts', 'planned'],
  ['Create db/xxxx_xx_xx_create_carts.php', undefined],
])('in %j the file is %s', (text, role) => {
  expect(Object.values(rolesIn(text))[0]).toBe(role);
});

test.each([
  ['Make xterm.js render spaces', 'existing'],
  ['Implement the terminal in xterm.js', 'planned'],
  ['Implement stripe.js with billing', 'planned'],
])("in %j, a library's name in lower case is at most %s", (text, role) => {
  expect(mentionsIn(text).map((mention) => mention.role)).toEqual([role]);
});

test('a task that gives a name, and on another line the path, creates one file', () => {
  const { mentions } = taskWith('- Create Cart.vue\n- **Where**: `src/ui/Cart.vue`');
  expect(mentions).toEqual([{ path: 'src/ui/Cart.vue', role: 'planned', isCreated: true }]);
});
