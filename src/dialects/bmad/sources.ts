// What a story starts from: the files and sources that it names outside its task list and its File List.
import { range } from '../../base/collections.js';
import { isTitled } from '../../markdown/sections.js';
import { ATX_HEADING, contentOf, isItem } from '../../markdown/syntax.js';
import type { StandIn } from '../../plans/model.js';
import { isPlaceholder } from '../../plans/text/lists.js';
import { pathsIn } from '../../plans/text/paths.js';
import { TASKS_TITLE } from '../../plans/text/vocabulary.js';
import type { Surroundings } from '../../plans/markdown-dialect.js';
import { FILE_LIST } from './file-list.js';
import { linesUnder } from './parts.js';

const REFERENCES = /^(references?|sources?|code map|context( references?)?|referencias|referenzen|参考\S*|参照\S*)$/;
const DEV_NOTES = /^(dev(eloper)?|technical) notes/;
const SOURCE = '(?:Source|Fuente|Fonte|Quelle|来源)';
/** In square brackets, or as the label of a line. */
const CITATION = new RegExp(String.raw`(?:\[|^[\s>*_-]{0,20})${SOURCE}[*_]{0,2}[:：][*_]{0,2}([^\]]{1,400})`, 'gi');

const isFilledIn = (text: string): boolean => !isPlaceholder(text) && !/<file>|\{\{/.test(text);

export function sourcesOf(plan: Surroundings): StandIn | undefined {
  const { prose, frontMatter } = plan.outline.document;
  const excluded = new Set([...linesUnder(plan, FILE_LIST), ...linesOfTaskList(plan)]);
  const textsOf = (lines: number[]): string[] => lines.filter((line) => !excluded.has(line)).map((line) => prose[line - 1] ?? '');

  const texts = textsOf(plan.lines);
  const references = textsOf(linesUnder(plan, REFERENCES));
  const citations = texts.flatMap((text) => [...text.matchAll(CITATION)].map(([, source = '']) => source));
  const inFrontMatter = textsOf(frontMatter ? range(frontMatter.line, frontMatter.endLine) : []);

  const namesSource = [...citations, ...references.filter(isItem).map(contentOf)].some(isFilledIn);
  if (!namesSource && !texts.some((text) => pathsIn(text).length > 0)) return notesOf(plan);
  // A file named in passing shows that the story has sources, but need not be read to start it.
  return { name: 'its references', files: [...citations, ...references, ...inFrontMatter].flatMap(pathsIn) };
}

/** Dev Notes that name no file are enough to start from if the tasks say where the work is. */
function notesOf(plan: Surroundings): StandIn | undefined {
  const { lines, prose } = plan.outline.document;
  const shared = new Set(plan.lines);
  const notes = linesUnder(plan, DEV_NOTES).map((line) => lines[line - 1] ?? '');
  const hasNotes = notes.some((text) => !ATX_HEADING.test(text) && isFilledIn(contentOf(text)));
  const tasksNameFiles = prose.some((text, index) => !shared.has(index + 1) && pathsIn(text).length > 0);
  return hasNotes && tasksNameFiles ? { name: 'its Dev Notes', files: [] } : undefined;
}

function linesOfTaskList({ outline, lines }: Surroundings): number[] {
  const sections = new Set(outline.sections.filter((section) => isTitled(TASKS_TITLE, section)));
  return lines.filter((line) => sections.has(outline.sectionAt(line)));
}
