// Tests belong with their work. A part that ended on a test written to fail could not even be merged.
import { isCheck, type Story, type Task } from '../plans/model.js';

export const WRITES_TESTS = /\b(?:tests?|specs?)\b|测试|テスト/i;
const OPENS_WITH_TESTS = /^(?:\W*\[[^\]]*\])*\W*(?:[\p{L}/-]+ ){0,4}?(?:tests?|specs?)\b|测试|テスト/iu;
const MEANT_TO_FAIL =
  /\bfailing (?:[\w/-]+ ){0,3}(?:tests?|specs?)\b|\b(?:must|should|will|to|they) fail\b(?! (?:with|on|when|if|for|fast|closed))|\btests?[ -]first\b|失败的?测试|失敗するテスト/i;
const SEES_FAILURE = /\btests? fail\b(?! (?:with|on|when|if|for))/i;
const RED_PHASE = /\bRED\b|\([Rr]ed\)|\b[Rr]ed (?:tests?|phase)\b/;
const MAKES_PASS =
  /\bGREEN\b|\b(?:make|makes|until|so) .{0,60}\bpass\b|\b(?:then|and) (?:implement|fix)\b|^\W*(?:fix|implement)\b/i;

/** The tests whose titles say that they are to fail at first. */
export const saysItFails = ({ title }: Task): boolean =>
  (RED_PHASE.test(title) || (MEANT_TO_FAIL.test(title) && WRITES_TESTS.test(title))) && !MAKES_PASS.test(title);

/** The tests under a heading, or a note below it, that says so for all of them. */
function announcedToFail({ tasks }: Story, lines: string[]): Task[] {
  let leadIn: string[] = [];
  return tasks.filter((task, index) => {
    const heading = task.layout?.headings.at(-1)?.line ?? 0;
    if (heading > (tasks[index - 1]?.line ?? 0)) leadIn = lines.slice(heading - 1, task.line - 1);
    const isTest = OPENS_WITH_TESTS.test(task.title) || OPENS_WITH_TESTS.test(leadIn[0] ?? '');
    return isTest && !MAKES_PASS.test(task.title) && leadIn.some((text) => MEANT_TO_FAIL.test(text) || RED_PHASE.test(text));
  });
}

/** The tests just before a check that they fail. */
function checkedToFail({ tasks }: Story): Task[] {
  let isChecked = false;
  return tasks.toReversed().filter((task) => {
    isChecked = isCheck(task) ? SEES_FAILURE.test(task.title) || saysItFails(task) : isChecked && WRITES_TESTS.test(task.title);
    return isChecked && !isCheck(task);
  });
}

/** The tests that are to fail at first, though their own titles may not say so. */
export const writtenFirst = (story: Story, lines: string[]): Set<Task> =>
  new Set([...announcedToFail(story, lines), ...checkedToFail(story)]);

/** For each task that may not start a part: the failing test before it, which only it or a later task makes pass. */
export function awaitedTests(tasks: Task[], fails: (task: Task) => boolean): Map<Task, Task> {
  const awaited = new Map<Task, Task>();
  let waiting: { test: Task; since: Task[] } | undefined;
  for (const task of tasks) {
    waiting?.since.push(task);
    if (isCheck(task)) continue;
    if (fails(task)) {
      waiting ??= { test: task, since: [] };
    } else if (waiting) {
      for (const each of waiting.since) awaited.set(each, waiting.test);
      waiting = undefined;
    }
  }
  return awaited;
}

const wordsOf = ({ title }: Task): Set<string> => new Set(title.toLowerCase().match(/\p{L}{3,}/gu));

/** For a task that writes tests: the position of the neighbour whose work they test, if their titles tell. */
export function testedBy(index: number, tasks: Task[]): number[] {
  const test = tasks[index];
  if (!test || !OPENS_WITH_TESTS.test(test.title)) return [];
  const own = wordsOf(test);
  const [before = 0, after = 0] = [tasks[index - 1], tasks[index + 1]].map((other) =>
    other && !OPENS_WITH_TESTS.test(other.title) ? [...wordsOf(other)].filter((word) => own.has(word)).length : 0,
  );
  return before === after ? [] : [before > after ? index - 1 : index + 1];
}
