// The files that a story names outside its tasks: those it wrote (File List) and those it starts from.
import { sectionsAround } from '../../../markdown/sections.js';
import { ATX_HEADING, contentOf, isItem, wordsOf } from '../../../markdown/syntax.js';
import type { ListedFile, StandIn } from '../../model.js';
import { isPlaceholder } from '../../text/lists.js';
import { pathsIn } from '../../text/paths.js';
import { TASKS_TITLE } from '../../text/vocabulary.js';
import type { Surroundings } from '../dialect.js';

const FILE_LIST =
  /^(file list|files? (changed|modified|created)|lista de (archivos|arquivos)|liste des fichiers|dateiliste|文件列表|文件清单|ファイル(一覧|リスト))/;
const REFERENCES = /^(references?|sources?|code map|context( references?)?|referencias|referenzen|参考\S*|参照\S*)$/;
const REMOVED = /\b(delet\w+|remov\w+|eliminad\w+|supprim\w+|gelöscht)\b|删除|削除|^D\b/i;
const EXISTING = /\b(modif\w+|updat\w+|chang\w+|edit\w+|renam\w+|moved?|actualizad\w+|geändert)\b|修改|更新|変更|^[MR]\b/i;
const CREATED = /\b(new|creat\w+|added|nuev\w+|nov[oa]s?|nouveau\w*|neu\w*)\b|新[增建規]|^A\b/i;

const isUnder = ({ outline }: Surroundings, line: number, pattern: RegExp): boolean =>
  sectionsAround(outline.sectionAt(line)).some(({ level, title }) => level > 1 && pattern.test(wordsOf(title)));

/** The shared lines under a heading, or a bold label, whose words fit the pattern. */
function linesUnder(plan: Surroundings, pattern: RegExp): number[] {
  const { outline } = plan;
  const sections = new Set(outline.sections.filter(({ line, level }) => level > 0 && isUnder(plan, line, pattern)));
  let isLabelled = false;
  return plan.lines.filter((line) => {
    const text = outline.document.prose[line - 1] ?? '';
    if (ATX_HEADING.test(text)) isLabelled = false;
    else if (text.startsWith('**') && text.length < 40 && pattern.test(wordsOf(text))) isLabelled = true;
    return isLabelled || sections.has(outline.sectionAt(line));
  });
}

type Action = 'removed' | ListedFile['role'];

/** The first word that says what was done: in "modified: removed the flag" the file is still there. */
function actionIn(text: string): Action | undefined {
  const forms: [RegExp, Action][] = [
    [CREATED, 'planned'],
    [EXISTING, 'existing'],
    [REMOVED, 'removed'],
  ];
  const found = forms.map(([pattern, action]) => ({ at: text.search(pattern), action })).filter(({ at }) => at >= 0);
  return found.sort((a, b) => a.at - b.at)[0]?.action;
}

export function fileList(plan: Surroundings): ListedFile[] {
  let group: Action | undefined;
  return linesUnder(plan, FILE_LIST).flatMap((line) => {
    const source = plan.outline.document.lines[line - 1] ?? '';
    const text = contentOf(source);
    const [path] = text.startsWith('<!--') ? [] : pathsIn(text);
    if (path === undefined) {
      if (text !== '' && !text.startsWith('|') && !(isItem(source) && text.includes('/')))
        group = actionIn(text) ?? (isItem(source) ? group : undefined);
      return [];
    }
    // What follows the name describes the file, and may name others.
    const [names = ''] = text.split(/ (?:--?|[—–]) | \(|(?<=`):/);
    const paths = text.startsWith('|') ? [path] : pathsIn(names);
    const remark = text
      .replaceAll('`', '')
      .replace(path, '')
      .replace(/^[\s|]+/, '');
    const stated = actionIn(remark.slice(0, 30));
    const action = group === undefined || /^\W*(modif|new|delet|creat)/i.test(remark) ? (stated ?? group ?? 'planned') : group;
    return action === 'removed' ? [] : (paths.length > 0 ? paths : [path]).map((each) => ({ path: each, role: action, line }));
  });
}

export function sourcesOf(plan: Surroundings): StandIn | undefined {
  const { prose } = plan.outline.document;
  const excluded = new Set([
    ...linesUnder(plan, FILE_LIST),
    ...plan.lines.filter((line) => prose[line - 1] && isInTaskList(plan, line)),
  ]);
  const references = new Set(linesUnder(plan, REFERENCES));
  const textsOf = (lines: Iterable<number>): string[] =>
    [...lines].filter((line) => !excluded.has(line)).map((line) => prose[line - 1] ?? '');

  const texts = textsOf(plan.lines);
  const citations = texts.flatMap((text) =>
    [...text.matchAll(/\[(?:Source|Fuente|Fonte|Quelle|来源)[:：]([^\]]{1,400})\]/gi)].map(([, source = '']) => source),
  );
  const inFrontMatter = textsOf(plan.lines.filter((line) => line <= (plan.outline.document.frontMatter?.endLine ?? 0)));
  const files = [...citations, ...textsOf(references), ...inFrontMatter].flatMap(pathsIn);
  const isNamed = (text: string): boolean => !isPlaceholder(text) && !/<file>|\{\{/.test(text);
  const listed = textsOf(references).filter(isItem).map(contentOf);
  const namesAny = files.length > 0 || [...citations, ...listed].some(isNamed) || texts.some((text) => pathsIn(text).length > 0);
  return namesAny ? { name: 'its references', files } : undefined;
}

const isInTaskList = ({ outline }: Surroundings, line: number): boolean => {
  const { level, title } = outline.sectionAt(line);
  return level > 1 && TASKS_TITLE.test(wordsOf(title));
};
