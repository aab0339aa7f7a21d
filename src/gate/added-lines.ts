import { groupBy, sum } from '../base/collections.js';
import { UserError } from '../base/errors.js';
import { quote } from '../base/text.js';
import { type ChangedFile, type Content, type Snapshot, type Source } from '../repository/source.js';

const MAX_COUNTED_BYTES = 20_000_000;

export interface Counts {
  lines: Map<string, number>;
  binary: Set<string>;
}

/** Counts the lines of files for which the source gave no count, so that a huge diff cannot pass for an empty one. */
export async function countUnknown(
  source: Source,
  { head, entries }: Snapshot,
  base: string,
  files: ChangedFile[],
): Promise<Counts> {
  const counts: Counts = { lines: new Map(), binary: new Set() };
  const unknown = files.filter(({ path, addedLines }) => {
    const entry = entries.get(path);
    return addedLines === undefined && entry?.kind === 'file' && entry.size > 0;
  });
  // Most are renames or changes of mode, which an unchanged id explains.
  const earlier = unknown.some(({ status }) => status !== 'added') ? await source.entries(base) : undefined;
  const altered = unknown.filter(
    ({ path, previousPath }) => !earlier?.get(previousPath)?.oid || earlier.get(previousPath)?.oid !== entries.get(path)?.oid,
  );
  if (altered.length === 0) return counts;

  const sides = altered.flatMap(({ path, previousPath, status }) => [
    { revision: head, path },
    ...(status === 'added' ? [] : [{ revision: base, path: previousPath }]),
  ]);
  const contents = (await source.read(sides, MAX_COUNTED_BYTES)).reverse();
  for (const { path, status } of altered) {
    const [after, before] = [contents.pop(), status === 'added' ? undefined : contents.pop()];
    if (after && 'text' in after) counts.lines.set(path, linesGained(after.text, before));
    else if (after?.problem === 'binary') counts.binary.add(path);
    else
      throw new UserError(
        `The lines of ${quote(path)} could not be counted: it is over 20 MB. If it is not code, list it under \`ignore\` in the configuration.`,
      );
  }
  return counts;
}

/** Lines that are merely reordered do not count, so this is never more than a diff would show. */
function linesGained(text: string, before: Content | undefined): number {
  const tally = (content: string): Map<string, string[]> => groupBy(content.replace(/\n$/, '').split('\n'), (line) => line);
  const earlier = before && 'text' in before ? tally(before.text) : undefined;
  return sum(tally(text), ([line, copies]) => Math.max(0, copies.length - (earlier?.get(line)?.length ?? 0)));
}
