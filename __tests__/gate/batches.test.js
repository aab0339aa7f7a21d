import { judgeFiles, raised } from '../support/gate.js';
import { numbers, planOf, someTasks, task } from '../support/plans.js';

const storyFile = (number, lines) => `# Story ${number}: Pay\n\n## Tasks\n\n${lines.join('\n')}\n`;

test('many plans judged in batches give the report that judging them at once does', async () => {
  const files = Object.fromEntries([
    ['README.md', '# Shop\n'],
    ['.hseos-output/epic-1/state.yaml', 'status: [\n'],
    ['templates/tasks.md', planOf(someTasks(9))],
    ['zz/tasks.md', 'Prose.\n'],
    ...numbers(45).map((n) => [`features/f${n}/tasks.md`, planOf(someTasks(4 + (n % 5)))]),
    ...numbers(10).map((n) => [`features/f${n * 4}/state.yaml`, n % 2 ? 'current_phase: plan\n' : 'status: going\n']),
    ...numbers(30).map((n) => [
      `docs/stories/1.${n + 10}.story.md`,
      storyFile(`1.${n + 10}`, [task(1, { reads: [`src/made${n - 1}.ts`], writes: [`src/made${n}.ts`] })]),
    ]),
  ]);
  const [atOnce, inBatches] = await Promise.all([judgeFiles(files), judgeFiles(files, { reportOnly: true })]);
  expect(inBatches.facts).toBeUndefined();
  expect([raised(atOnce), raised(atOnce, 'warning')]).toEqual([['state-valid', 'story-tasks'], ['contract-paths']]);
  expect(inBatches.report).toEqual(atOnce.report);
});
