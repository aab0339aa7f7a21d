import { groupBy, type NonEmpty } from '../../base/collections.js';
import { figure } from '../../base/text.js';
import type { Finding } from '../../report/report.js';
import { leftOut, type Linker, paragraphs, place } from './elements.js';

/** Findings that have one fix are shown together, under it. */
export const byAdvice = (entries: Finding[]): NonEmpty<Finding>[] => [
  ...groupBy(entries, ({ rule, help }) => `${rule}\0${help}`).values(),
];

/** One item of a list, with at most `most` of the places. */
export function findingItem(entries: NonEmpty<Finding>, link: Linker, most: number): string {
  const [{ rule, help, path, line, message }] = entries;
  const places = entries.slice(0, most).map((entry) => `${place(entry.path, entry.line, link)} ${entry.message}`);
  const lines =
    entries.length === 1
      ? [`**${rule}** at ${place(path, line, link)}`, message]
      : [
          `**${rule}** in ${figure(entries.length)} places`,
          ...places,
          ...(entries.length > most ? [`… and ${figure(entries.length - most)} more.`] : []),
        ];
  return `- ${[...lines, `**Fix:** ${help}`].join('<br>\n').replaceAll('\n', '\n  ')}`;
}

export function findingList(entries: Finding[], link: Linker, most: number): string {
  const items = byAdvice(entries.slice(0, most)).map((group) => findingItem(group, link, most));
  return paragraphs(items.join('\n'), leftOut(entries.length, most));
}
