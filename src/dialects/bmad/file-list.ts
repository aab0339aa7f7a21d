// A story's File List: marked line by line, grouped under labels, bare, or a table.
import { contentOf, indentOf, isItem } from '../../markdown/syntax.js';
import type { ListedFile } from '../../plans/model.js';
import { pathsIn } from '../../plans/text/paths.js';
import type { Surroundings } from '../../plans/markdown-dialect.js';
import { linesUnder } from './parts.js';

export const FILE_LIST =
  /^(file list|files? (changed|modified|created)|lista de (archivos|arquivos)|liste des fichiers|dateiliste|文件列表|文件清单|ファイル(一覧|リスト))/;

type Action = 'planned' | 'existing' | 'removed';

/** The single letters are those of `git status`. */
const ACTIONS: [Action, RegExp][] = [
  ['planned', /\b(new|creat\w+|added|nuev\w+|nov[oa]s?|nouveau\w*|neu\w*)\b|新[增建規]|^A\b/i],
  ['existing', /\b(modif\w+|updat\w+|chang\w+|edit\w+|renam\w+|moved?|actualizad\w+|geändert)\b|修改|更新|変更|^[MR]\b/i],
  ['removed', /\b(delet\w+|remov\w+|eliminad\w+|supprim\w+|gelöscht)\b|删除|削除|^D\b/i],
];
/** `(new)` or `- modified:`, which outweigh the label of the group. "New flag" describes an edit. */
const OUTRIGHT_MARK = /^\W*(modif\w*|new( file)?|delet\w*|creat\w*) *($|[^\w\s])/i;
/** `deleteAll`, `remove_item` or `update()`. */
const IDENTIFIER = /\b[a-z]+(?:(?:[A-Z]|_[a-z])\w*|\(\))/g;
const MARK_LENGTH = 30;
/** What follows a name describes the file, and may name others. */
const START_OF_REMARK = / (?:--?|[—–]) | \(|(?<=`):/;

export function fileList(plan: Surroundings): ListedFile[] {
  const files: ListedFile[] = [];
  // A label holds for what is indented at least as far, so a remark under one file says nothing of the next.
  let labels: { indent: number; action?: Action }[] = [];
  for (const line of linesUnder(plan, FILE_LIST)) {
    // Not the prose: the list is often in a fence.
    const source = plan.outline.document.lines[line - 1] ?? '';
    const text = contentOf(source);
    if (text === '') continue;
    const indent = indentOf(source);
    labels = labels.filter((label) => label.indent <= indent);
    const ofGroup = labels.at(-1)?.action;
    const paths = pathsListedIn(text);
    if (paths[0] === undefined) {
      labels = [...labels.filter((label) => label.indent < indent), { indent, action: groupAfter(source, ofGroup) }];
      continue;
    }
    const action = actionFor(text, paths[0], ofGroup);
    if (action === 'removed') continue;
    for (const path of paths)
      files.push({ path, line, role: action ?? 'planned', ...(action === 'planned' && { isCreated: true }) });
  }
  return files;
}

function pathsListedIn(text: string): string[] {
  if (text.startsWith('<!--')) return [];
  const named = text.startsWith('|') ? [] : pathsIn(text.split(START_OF_REMARK, 1).join(''));
  return named.length > 0 ? named : pathsIn(text).slice(0, 1);
}

/** A line that names no file may be a label, such as "New files:", for those below it. */
function groupAfter(source: string, current: Action | undefined): Action | undefined {
  const text = contentOf(source);
  const isFolder = isItem(source) && text.includes('/');
  if (/^[|`~]/.test(text) || isFolder) return current;
  return actionIn(text) ?? (isItem(source) ? current : undefined);
}

function actionFor(text: string, path: string, ofGroup: Action | undefined): Action | undefined {
  const remark = text
    .replaceAll('`', '')
    .replace(path, '')
    .replace(/^[\s|]+/, '');
  if (ofGroup !== undefined && !OUTRIGHT_MARK.test(remark)) return ofGroup;
  return actionIn(remark.slice(0, MARK_LENGTH)) ?? ofGroup;
}

/** The first word that says what was done: in "modified: removed the flag" the file is still there. */
function actionIn(text: string): Action | undefined {
  const words = text.replace(IDENTIFIER, '');
  const found = ACTIONS.map(([action, pattern]) => ({ action, at: words.search(pattern) })).filter(({ at }) => at >= 0);
  return found.sort((a, b) => a.at - b.at)[0]?.action;
}
