import { oncePer, remembering, unique } from '../../base/collections.js';
import { type Field, fieldsFor } from './fields.js';
import { labelled } from './labels.js';
import { type Reference, referencesIn } from './ids.js';
import { entriesOf, filesOf, isEmptyList, isPlaceholder, unquoted } from './lists.js';
import { pathsIn } from './paths.js';

export interface Contract {
  files: string[];
  dependencies: Reference[];
  /** Prose and `data`. */
  notes: string[];
  /** It says `files: []`. */
  needsNoFiles: boolean;
}

export const hasContent = ({ files, dependencies, notes }: Contract): boolean =>
  files.length + dependencies.length + notes.length > 0;

const NO_CONTRACT: Contract = { files: [], dependencies: [], notes: [], needsNoFiles: false };

const PART_NAME = /^(files?|data|dependencies|depends.on|\w+_\w+)$/i;
const FLOW_MAPPING = /^`?\{[^:]*:.*\}`?$/;

// A plan's own contract is read for each of its tasks.
const parsed = oncePer(parse);

/** All that the fields say of one of the two contracts. */
export function readContract(fields: Field[], key: 'input' | 'output'): Contract {
  const contracts = fieldsFor(fields, key).map(parsed);
  return contracts.length > 1 ? merged(contracts) : (contracts[0] ?? NO_CONTRACT);
}

const merged = (contracts: Partial<Contract>[]): Contract => ({
  files: unique(contracts.flatMap(({ files = [] }) => files)),
  dependencies: contracts.flatMap(({ dependencies = [] }) => dependencies),
  notes: contracts.flatMap(({ notes = [] }) => notes),
  needsNoFiles: contracts.some(({ needsNoFiles }) => needsNoFiles),
});

function parse(field: Field): Contract {
  let { part } = field;
  const values = field.values.flatMap((value) => (FLOW_MAPPING.test(value) ? entriesOf(value) : [value]));
  const pieces = values.flatMap((value) => {
    const label = field.part ? undefined : labelled(value);
    if (!label || !PART_NAME.test(label.name)) return piecesOf(part, value);
    part = label.name.toLowerCase();
    return piecesOf(part, label.value);
  });
  return merged(pieces);
}

function piecesOf(part: string, value: string): Partial<Contract>[] {
  const isFiles = part.startsWith('file');
  if (isEmptyList(value)) return [{ needsNoFiles: isFiles }];
  if (part.startsWith('depend')) return [{ dependencies: entriesOf(value).flatMap(dependenciesOf) }];
  if (isFiles) return fileList(value);

  return (value.startsWith('[') ? entriesOf(value) : [value]).map((entry) => {
    if (part !== '') return noteOf(entry);
    // Directly under the key, files and prose come mixed.
    if (/\s/.test(entry)) return { ...noteOf(entry), files: pathsIn(entry) };
    return filesOrNote(entry, entry.includes('/') ? filesOf(entry) : pathsIn(entry));
  });
}

const fileList = remembering((value) => entriesOf(value).map((entry) => filesOrNote(entry, filesOf(entry))));

const noteOf = (entry: string): Partial<Contract> => (isPlaceholder(entry) ? {} : { notes: [unquoted(entry)] });

const filesOrNote = (entry: string, files: string[]): Partial<Contract> => (files.length > 0 ? { files } : noteOf(entry));

/** In a contract an entry is meant as an id, whatever it looks like. */
function dependenciesOf(entry: string): Reference[] {
  if (isPlaceholder(entry)) return [];
  const text = unquoted(entry.replace(/ \(.*$/, ''));
  const references = referencesIn(text);
  const recognised = references.map(({ id, through = '' }) => id + through).join('');
  // `setup-db-2` is one id, although a number can be found in it.
  const isOneOddId = !/\s/.test(text) && text.length - recognised.length > 3;
  return references.length === 0 || isOneOddId ? [{ id: text }] : references;
}
