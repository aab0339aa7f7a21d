import { groupBy } from '../base/collections.js';
import { figure, quoteList } from '../base/text.js';
import { nameOfTask } from '../plans/model.js';
import type { Finding } from '../report/report.js';
import { taskName } from '../rules/rule.js';

/** What people read: the same finding on several tasks of one story is one entry, on the first of them. */
export function entriesOf(findings: Finding[]): Finding[] {
  const groups = groupBy(findings, (finding): unknown => {
    const { rule, severity, status, path, story, task, message, help } = finding;
    return task === undefined
      ? finding
      : [rule, severity, status, path, story, message.replace(taskName({ id: task }), ''), help].join('\0');
  });
  return [...groups.values()].map(([first, ...others]) => {
    const names = others.map(({ task = '' }) => nameOfTask({ id: task }));
    const was = first.status === 'worse' && first.before !== undefined ? ` Before this change: ${figure(first.before)}.` : '';
    return { ...first, message: `${first.message}${was}${names.length > 0 ? ` The same goes for ${quoteList(names, 8)}.` : ''}` };
  });
}
