// What a plan starts from: the files that it cites with `@`, the state, its phase's decisions, and the plans before it.
import { groupBy, unique } from '../../base/collections.js';
import { folderOf, inFolder, nameOf } from '../../base/paths.js';
import { linesOfKey } from '../../markdown/front-matter.js';
import type { Candidate } from '../../plans/markdown-dialect.js';
import { idKey } from '../../plans/text/ids.js';
import { entriesOf, unquoted } from '../../plans/text/lists.js';
import { indexOfFiles } from '../dialect.js';
import { isPlanPath, OWN_FOLDER, stateOf, summaryOf } from './index.js';

const REFERENCE = /^ *(?:- +)?@(?:\.\/)?(\S+)/;
/** The framework's own workflows, which a plan cites too. */
const INSTALLATION = /(^|\/)(get-shit-done|gsd-core)\//;

const isDecisions = (path: string): boolean => /[/-]CONTEXT\.md$/.test(path);

const projectOf = (path: string): string => path.slice(0, Math.max(0, path.search(OWN_FOLDER)));

/** `02-01` or `2-1`, within the folder that holds the phases. */
const keyOf = (path: string, id: string): string => `${folderOf(folderOf(path))}/${idKey(id)}`;

const plansById = indexOfFiles(isPlanPath, (plans) =>
  groupBy(plans, (path) => keyOf(path, /^[\d.]+(-\d+)?/.exec(nameOf(path))?.[0] ?? '')),
);

/** The plans under `depends_on`. A number alone means a plan of the same phase. */
export function plansBefore({ path, document, source }: Candidate): string[] {
  const [phase = ''] = nameOf(path).split('-', 1);
  const ids = linesOfKey(document, 'depends_on').flatMap(({ text }) => entriesOf(text).map(unquoted));
  return ids.flatMap((typed) => {
    const id = /^[\d.]+-\d+/.exec(typed)?.[0] ?? `${phase}-${typed}`;
    return plansById(source.tree).get(keyOf(path, id))?.[0] ?? [];
  });
}

export function documentsOf(file: Candidate): string[] {
  const { path, document, source } = file;
  const { tree } = source;
  const cited = document.prose.flatMap((line) => REFERENCE.exec(line)?.[1] ?? []).filter((each) => !INSTALLATION.test(each));
  const documents = [
    stateOf(path, tree),
    ...tree.filesIn(folderOf(path), isDecisions),
    ...cited.map((each) => inFolder(projectOf(path), each)),
    ...plansBefore(file).map((plan) => summaryOf(plan, tree)),
  ];
  return unique(documents).flatMap((each) => (each !== undefined && each !== path && tree.has(each) ? [each] : []));
}
