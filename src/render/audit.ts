import { unique } from '../base/collections.js';
import { count, printable, shorten } from '../base/text.js';
import { type Audit, SIZE_NAMES, type SizeName } from '../report/audit.js';
import type { Colors } from './text.js';

const BAR_WIDTH = 30;
const TITLES: Record<SizeName, string> = {
  tasks: 'Tasks in a story',
  files: 'Files that a story creates',
  lines: 'New lines in a worked-on task',
};

export function renderAudit(audit: Audit, colors: Colors): string {
  const { bold, dim, red } = colors;
  const { changes, blocked } = audit;
  const share = (part: number): string => `${Math.round((100 * part) / Math.max(1, changes.length))}%`;
  const withPlans = changes.filter(({ plans }) => plans.length > 0).length;

  const failed = changes
    .filter(({ verdict }) => verdict === 'fail')
    .map(
      ({ commit, subject, blockedBy, unread }) =>
        `  ${dim(commit.slice(0, 7))}  ${shorten(printable(subject), 50).padEnd(50)}  ${red(unread ?? blockedBy.join(', '))}`,
    );
  const rules = Object.entries(audit.blockedByRule).map(
    ([rule, hits]) => `  ${rule.padEnd(22)}${String(hits).padStart(4)}  ${share(hits)}`,
  );
  const others = SIZE_NAMES.map((name) => {
    const cells = audit.otherLimits[name].map(({ limit, blocked: hits }) => {
      const cell = `${limit}: ${share(hits)}`.padEnd(11);
      return limit === audit.limits[name] ? bold(cell) : cell;
    });
    return `  ${`max-${name}`.padEnd(11)}${cells.join(' ')}`.trimEnd();
  });

  const sections: [string, string[]][] = [
    ['Would have been blocked', failed],
    ['Changes blocked, by rule', rules],
    ...SIZE_NAMES.map((name): [string, string[]] => [
      `${TITLES[name]} (limit ${audit.limits[name]})`,
      histogram(audit.sizes[name], audit.limits[name], colors),
    ]),
    ['Share of changes that each limit alone would block', withPlans > 0 ? others : []],
  ];
  const verdict = `${blocked} of the last ${count(changes.length, 'change')} (${share(blocked)}) would have been blocked; ${withPlans} touched a plan.`;
  return `${[...sections.filter(([, lines]) => lines.length > 0).map(([title, lines]) => [bold(title), ...lines, ''].join('\n')), bold(verdict)].join('\n')}\n`;
}

function histogram(sizes: number[], limit: number, { green, red }: Colors): string[] {
  if (sizes.length === 0) return [];
  const tops = [...unique([0.5, 1, 1.5, 2, 3].map((factor) => Math.ceil(limit * factor))), Infinity];
  const buckets = tops.map((top, index) => {
    const bottom = (tops[index - 1] ?? -1) + 1;
    const label = top === Infinity ? `${bottom}+` : top === bottom ? String(top) : `${bottom}-${top}`;
    return { label, isOver: bottom > limit, hits: sizes.filter((size) => size >= bottom && size <= top).length };
  });
  const most = Math.max(...buckets.map(({ hits }) => hits));
  return buckets.map(
    ({ label, isOver, hits }) =>
      `  ${label.padStart(8)} ${(isOver ? red : green)('█'.repeat(Math.ceil((BAR_WIDTH * hits) / most)))} ${hits}`,
  );
}
