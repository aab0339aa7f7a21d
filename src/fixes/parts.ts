// Decides the parts of one story. How they are written down is its dialect's business.
import { isNonEmpty, maxBy } from '../base/collections.js';
import { nameOf } from '../base/paths.js';
import { Dependencies } from '../facts/dependencies.js';
import type { StoryFacts, TaskFacts } from '../facts/facts.js';
import { isCheck, type Task } from '../plans/model.js';
import { afterBreaks } from '../plans/split/lead-ins.js';
import { MOST_PARTS, type Part, type StoryWriter } from '../plans/split/splitter.js';
import { isTest } from '../repository/file-kinds.js';
import { taskName } from '../rules/rule.js';
import { awaitedTests, saysItFails, testedBy, writtenFirst, WRITES_TESTS } from './test-tasks.js';
import type { SizeLimits } from './limits.js';
import { partition, type Piece } from './partition.js';

const MOST_TASKS = 250;
const TOO_LARGE = `no story of more than ${MOST_TASKS} tasks, or ${MOST_PARTS} parts, is rewritten; divide it by hand first`;
const TEST_MARK_AND_EXTENSION = /([._-](test|spec))?\.\w+$|^test_/gi;

interface Holding {
  task: TaskFacts;
  /** Its own new files, and those of the story's that it is given. */
  creates: Set<string>;
  listed: Part['listed'];
}

/** The parts, or why there are none. */
export function partsOf(story: StoryFacts, limits: SizeLimits, lines: string[], { obstacle }: StoryWriter): Part[] | string {
  const { tasks } = story;
  if (tasks.length > MOST_TASKS || story.creates.length > MOST_PARTS * limits.files) return TOO_LARGE;
  const holdings = dealListedFiles(story, limits.files);
  const heavy = holdings.find(({ creates }) => creates.size > limits.files);
  if (heavy) {
    return `the story lists more new files than its tasks can share out, so that ${taskName(heavy.task)} alone would create ${heavy.creates.size}; add tasks for them`;
  }

  const pieces = piecesOf(story, holdings, afterBreaks(story, lines));
  const awaited = awaitedTests(tasks, saysItFails);
  function obstacleTo(start: number, end: number): string | undefined {
    const part = tasks.slice(start, end);
    if (!isNonEmpty(part)) return undefined;
    const [first] = part;
    const test = awaited.get(first);
    if (test)
      return `a cut would fall between the failing test ${taskName(test)} and the task that makes it pass; put each test just before its task`;
    if (start > 0 && isCheck(first) && (!pieces[start]?.followsBreak || part.every(isCheck)))
      return `${taskName(first)} would be parted from the work that it checks`;
    return obstacle?.(part, story);
  }

  // A whole subsection of tests stays with the first task after it if it can. If it cannot, its author has set it apart.
  const batch = writtenFirst(story, lines);
  const afterBatch = awaitedTests(tasks, (task) => batch.has(task) || saysItFails(task));
  const staysInBatch = tasks.map((task) => afterBatch.has(task));
  const allows = (start: number, end: number): boolean => obstacleTo(start, end) === undefined;
  const starts =
    partition(pieces, { ...limits, allows: (start, end) => !staysInBatch[start] && allows(start, end) }) ??
    partition(pieces, { ...limits, allows });
  if (!starts) {
    // The best cutting that is ruled out shows what is in the way.
    const best = partition(pieces, limits) ?? [];
    return best.map((start, index) => obstacleTo(start, best[index + 1] ?? tasks.length)).find(Boolean) ?? 'no cutting fits';
  }
  if (starts.length > MOST_PARTS) return TOO_LARGE;
  return starts.flatMap((start, index) => {
    const own = tasks.slice(start, starts[index + 1]);
    const listed = holdings.slice(start, starts[index + 1]).flatMap((holding) => holding.listed);
    return isNonEmpty(own) ? [{ tasks: own, listed }] : [];
  });
}

function piecesOf(story: StoryFacts, holdings: Holding[], breaks: Set<Task>): Piece[] {
  const position = new Map(story.tasks.map((task, index) => [task, index]));
  const written = new Set(story.tasks.flatMap(({ outputs }) => outputs));
  const dependencies = new Dependencies({ stories: [{ tasks: story.tasks }] });
  return holdings.map(({ task, creates }, index) => ({
    counts: !isCheck(task),
    creates: [...creates],
    files: [...task.outputs, ...task.declaredInputs.map(({ path }) => path).filter((path) => written.has(path))],
    dependsOn: [...dependencies.endsOf(task).flatMap((other) => position.get(other) ?? []), ...testedBy(index, story.tasks)],
    followsBreak: breaks.has(task),
  }));
}

/**
 * Deals out the files that a story file lists as a whole: each to a task that names it, else to one that has room and
 * speaks of it or, for a test, of tests, else to the one with the most room. Those that a heading or a parent box names stay with the first part.
 */
function dealListedFiles({ tasks, listed, layout }: StoryFacts, mostFiles: number): Holding[] {
  const holdings = tasks.map((task): Holding => ({ task, creates: new Set(task.creates), listed: [] }));
  const takers = layout?.form === 'file' ? holdings.filter(({ task }) => !isCheck(task)) : holdings.slice(0, 1);
  const namers = new Map(takers.toReversed().flatMap((holding) => holding.task.outputs.map((path) => [path, holding])));
  const texts = new Map(takers.map((holding) => [holding, holding.task.text.toLowerCase()]));
  for (const file of listed) {
    const stem = nameOf(file.path).replace(TEST_MARK_AND_EXTENSION, '').toLowerCase();
    const hasRoom = ({ creates }: Holding): boolean => !file.isNew || creates.size < mostFiles;
    const writesTests = (holding: Holding): boolean => isTest(file.path) && WRITES_TESTS.test(holding.task.title);
    const owner =
      namers.get(file.path) ??
      takers.find((holding) => hasRoom(holding) && texts.get(holding)?.includes(stem)) ??
      takers.find((holding) => hasRoom(holding) && writesTests(holding)) ??
      maxBy(takers, ({ creates }) => -creates.size);
    owner?.listed.push(file);
    if (file.isNew) owner?.creates.add(file.path);
  }
  return holdings;
}
