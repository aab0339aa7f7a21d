import { unique } from '../../base/collections.js';
import { type Field, fieldsFor, labelled } from './fields.js';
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

export function readContract(fields: Field[], key: 'input' | 'output'): Contract {
  const contract: Contract = { files: [], dependencies: [], notes: [], needsNoFiles: false };
  for (const field of fieldsFor(fields, key)) {
    let part = field.part;
    for (const value of field.values.flatMap((each) => (/^`?\{.*:.*\}`?$/.test(each) ? entriesOf(each) : [each]))) {
      const label = field.part ? undefined : labelled(value);
      const startsPart = label && /^(files?|data|dependencies|depends.on|\w+_\w+)$/i.test(label.name);
      if (startsPart) part = label.name.toLowerCase();
      add(contract, part, startsPart ? label.value : value);
    }
  }
  return { ...contract, files: unique(contract.files) };
}

function add(contract: Contract, part: string, value: string): void {
  const isFiles = part.startsWith('file');
  if (isEmptyList(value)) {
    contract.needsNoFiles ||= isFiles;
    return;
  }
  const isList = isFiles || part.startsWith('depend') || value.startsWith('[');
  for (const entry of isList ? entriesOf(value) : [value]) {
    if (part.startsWith('depend')) contract.dependencies.push(...dependenciesOf(entry));
    else {
      const files = isFiles ? filesOf(entry) : part === '' ? pathsIn(entry) : [];
      contract.files.push(...files);
      const isProse = files.length === 0 || (!isFiles && /\s/.test(entry));
      if (isProse && !isPlaceholder(entry)) contract.notes.push(unquoted(entry));
    }
  }
}

/** In a contract an entry is meant as an id, whatever it looks like. */
function dependenciesOf(entry: string): Reference[] {
  if (isPlaceholder(entry)) return [];
  const text = unquoted(entry.replace(/ \(.*$/, ''));
  const references = referencesIn(text);
  const isOneOddId = !/\s/.test(text) && references.map(({ id, through = '' }) => id + through).join('').length < text.length - 3;
  return references.length === 0 || isOneOddId ? [{ id: text }] : references;
}
