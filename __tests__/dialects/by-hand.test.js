import { found, judgeFiles, raised } from '../support/gate.js';
import { lines, numbered } from './support.js';

const inPhases = lines(
  '# Cart',
  '- A note.',
  '### Phase 1: Totals',
  numbered(7, (n) => `- [ ] Add rule ${n}`),
);
const asHeadings = lines(
  '# Cart',
  '',
  '',
  numbered(7, (n) => `### Task ${n}: Add rule ${n}`),
);

describe.each(['docs/plans', '.cursor/plans'])('in %s', (folder) => {
  const path = `${folder}/cart.md`;

  test.each([inPhases, asHeadings])('a plan in no known form gets a warning, whose advice works (%#)', async (text) => {
    expect((await judgeFiles({ [path]: text })).report.findings).toMatchObject([
      { rule: 'plan-unreadable', severity: 'warning', line: 4, help: expect.stringContaining('`plans.include`') },
    ]);
    expect(raised(await judgeFiles({ [path]: text }, { overrides: { plans: { include: [folder] } } }))).toContain('story-tasks');
  });

  test.each([
    [
      'cart.md',
      lines(
        '# Cart',
        '## Open questions',
        numbered(7, (n) => `- [ ] Question ${n}`),
      ),
    ],
    ['ROADMAP.md', inPhases],
  ])('the note %s gets none', async (name, text) => {
    expect(found(await judgeFiles({ [`${folder}/${name}`]: text }), 'plan-unreadable')).toEqual([]);
  });
});
