import { AT, lines, tasksIn } from './reading.js';

const kindOf = (text, story = 'Basket') =>
  tasksIn(lines(`## 1. ${story}`, `- [ ] 1.1 ${text}`, '- [ ] 1.2 Add the cart'), AT.openSpec)[0].kind;

test.each([
  'Run the tests',
  'Validate and verify\n  - [ ] Run `manage.py makemigrations --check`\n  - [ ] Manual: pay as a guest',
  'Verification & Integration Testing\n  - [ ] `npm test`\n  - [ ] Verify the totals',
  '验证接口输出符合设计',
  '确认添加和修改功能正常',
  '[P] [US1] **Re-run** `./scripts/lint.sh`',
  'Verify that a guest can sign in and create an order',
  'Verify create, update and delete',
  'Confirm that src/cart.ts is unchanged',
  'Check that cents are rounded',
  'Checkpoint - Ensure all tests pass\n  - Ensure all tests pass, ask the user if questions arise.',
  'Manually test the basket',
  'Final verification (AC: 1)\n  - [ ] Run the build\n  - [ ] `src/cart.ts` has no warning',
  '`npm run lint` passes',
  'cargo test --all',
  '`pnpm --filter web test`',
  '`./gradlew :app:assembleDebug`',
  '`python -m pytest`',
  '`php artisan test`',
  'make test passes',
  '`tool validate add-cart --strict`',
  'Run the tests in test/cart.test.ts',
  'Check if the totals match',
  'Final validation (AC: all)',
  '사용자 테스트 실행 (AC: 2)',
  '빌드 검증 — `npm run build`',
  'Führe die Tests aus',
  '`./scripts/coverage` green',
  'hk check green',
  'Build and test verification',
  '最終品質チェック',
  '验证导出的文件无错误',
  '验证：点击按钮后下载文件',
  'Run the generator tests',
  'Ejecutar las pruebas',
  'Vérifier que le total est juste',
  'Убедиться, что сборка проходит',
  '运行全部测试',
  'テストが通ることを確認する',
  '체크포인트 - 모든 테스트',
])('%j is a check', (text) => {
  expect(kindOf(text)).toBe('check');
});

test.each([
  'Verify and fix the totals',
  'Run the linter, then fix what it finds',
  'Run the tests\n  - [ ] Add a case for refunds',
  'Run the generator',
  'Run `npx create-next-app`',
  'Verify the totals in tests/cart.test.ts',
  'Run the import\n  - output_contract.files: [src/seed.ts]',
  'Check for null in the parser',
  'Validate voucher codes',
  'Validate the form\n  - [ ] Verify the address\n  - [ ] Verify the card',
  'Build form validation\n  - [ ] Verify the card\n  - [ ] Run the tests',
  'Validate the form\n  - [ ] Show the errors\n  - [ ] Run the tests',
  'Unit tests for the cart\n  - [ ] Verify the totals\n  - [ ] Run them',
  'Verify and correct the totals',
  '确认和修改配置',
  '验证：添加邮箱格式校验',
  '确认依赖已引入；若缺失则添加',
  'Test the basket',
  'Ensure that prices are positive',
  'Review page',
  'Make tests pass',
  'Make test data shorter',
  'Go build the cart page',
  'Run the linter, fix what it finds',
  'Run `rails g model Cart`',
  'Build verification page',
  'Confirm dialog for refunds',
  'Runtime settings',
  'Jest configuration',
  'verify-password route',
  'Ejecutar las pruebas y corregir los fallos',
  '运行测试并修复失败',
  '确认弹窗',
])('%j is a task', (text) => {
  expect(kindOf(text)).toBe('task');
});

test('a story titled only Verification holds checks, but for what writes', () => {
  expect(kindOf('An empty basket shows 0', 'Verification')).toBe('check');
  expect(kindOf('SEO: correct title', 'Verification')).toBe('check');
  expect(kindOf('Presets save and delete properly', 'Verification')).toBe('check');
  expect(kindOf('Add a test for refunds', 'Verification')).toBe('task');
  expect(kindOf('An empty basket shows 0', 'Email verification')).toBe('task');
});
