// Lists in which a task names the files that it writes, such as `**Files:**` over `- Create: a.ts`.
import { contentOf, indentOf, isBoxLine, isItem, wordsOf } from '../../markdown/syntax.js';
import { labelOrTitleOf } from './labels.js';
import { type Role, weakerOf } from './path-roles.js';
import { type Mention, mentionsIn } from './paths.js';

const FILES =
  /^(?:(?:new|target|modified) )?(?:files?|file\(s\)|arquivos?|archivos?|fichiers?|dateien|файлы?)(?:$| (?:to|a|à) |(?: \p{L}+ed)$| \()|^.{0,4}(?:文件|檔案|ファイル|파일)$/u;
const CREATES = /\b(?:create|new|add|criar|crear|creer|erstellen|neu)|созда|新建|创建|新增|作成|新規|생성/;
const IS_DOUBTFUL = /\b(?:optional|possibl|maybe|later|future|if)/;
const ONLY_REFERS = /^(?:read|ref|see|verify|inspect|review|check|keep|run|delete|remove|no change)|删除|参考|削除/;
const MAY_CREATE = /^$|test|测试|テスト|테스트|тест|^files?$/;
const REMARK = / \([^()]*\)|(?: [—–] | --? | # ).*/g;

/** The files of one line of such a list, where `label` is what stands before its colon. Those in a remark are only cited. */
export function filesOnLine(text: string, label = ''): Mention[] {
  const words = wordsOf(label);
  const creates = CREATES.test(words) && !IS_DOUBTFUL.test(words);
  const most: Role = creates || MAY_CREATE.test(words) ? 'planned' : ONLY_REFERS.test(words) ? 'cited' : 'existing';
  const head = text.replace(REMARK, '');
  const inRemarks = new Set(mentionsIn(text).map(({ path }) => path));
  for (const { path } of mentionsIn(head)) inRemarks.delete(path);

  // The word keeps a first path such as `run.py` from being read as a verb.
  return mentionsIn(`File: ${text}`).map(({ path, role: worded, isCreated }) => {
    const role = inRemarks.has(path) ? 'cited' : weakerOf(worded, most);
    return role === 'planned' && (creates || isCreated) ? { path, role, isCreated: true } : { path, role };
  });
}

/** The files in the lists under a `Files` label. Undefined if the lines have no such label. */
export function filesListedIn(lines: string[]): Mention[] | undefined {
  let files: Mention[] | undefined;
  // The label of the list, then those of the items that the line may be nested in.
  let labels: { name: string; indent: number }[] = [];
  for (const line of lines.filter((each) => each.trim() !== '')) {
    const text = contentOf(line);
    const own = labelOrTitleOf(text, line);
    const label = own && !own.name.includes('.') ? own : undefined;
    const indent = isItem(line) ? indentOf(line) : -1;

    if (label && FILES.test(wordsOf(label.name))) {
      files ??= [];
      labels = [{ name: / |^new/.test(wordsOf(label.name)) ? label.name : '', indent }];
      files.push(...filesOnLine(label.value, labels[0]?.name));
      continue;
    }
    labels =
      isBoxLine(line) || (indent < 0 && indentOf(line) === 0) ? [] : labels.filter((each) => indent < 0 || each.indent < indent);
    const over = labels.at(-1);
    if (!over || indent < 0) continue;
    // Under an item that names its file, the lines are about that file.
    const name = label?.name ?? over.name;
    const named = filesOnLine(label?.value ?? text, name);
    files?.push(...named);
    labels.push({ name: named.length > 0 ? 'see' : name, indent });
  }
  return files;
}

export const isWritten = ({ role }: Mention): boolean => role !== 'cited';
