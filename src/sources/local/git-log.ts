import type { Commit } from '../../repository/source.js';
import type { Git } from './git.js';

export type LoggedCommit = Omit<Commit, 'files'>;

const LOG_FLAGS = ['-z', '--no-show-signature', '--encoding=UTF-8', '--format=%H%n%P%n%s'];

/** The commits that `git log` selects, each with its first parent. One that has none is left out. */
export async function logOf(git: Git, selection: string[]): Promise<LoggedCommit[]> {
  const records = await git.fields(['log', ...LOG_FLAGS, ...selection, '--']);
  return records.flatMap((record) => {
    const [revision = '', parents = '', subject = ''] = record.split('\n');
    const [parent] = parents.split(' ');
    return parent ? [{ revision, parent, subject }] : [];
  });
}
