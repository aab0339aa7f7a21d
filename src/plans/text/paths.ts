// Finds the files that free text names.
import { remembering } from '../../base/collections.js';
import { inFolder, nameOf } from '../../base/paths.js';
import { anyOf } from '../../base/text.js';
import { hasFileName, isTest } from '../../repository/file-kinds.js';
import { isCreatedAfter, type Role, roleAfter, roleBefore, roleOnLine, saysCreated, weakerOf } from './path-roles.js';
import { expandBraces, isNamedLikeLibrary, isSurelyFile, mayBeFile, withoutPosition, withSlashes } from './path-shapes.js';

export interface Mention {
  path: string;
  role: Role;
  /** Of a `planned` file: the text says outright that it is created, as "Implement find() in X" does not. */
  isCreated?: true;
}

/** A word or a code span that names files, and where it stands in its line. */
interface Token {
  paths: string[];
  isCode: boolean;
  start: number;
  end: number;
}

const LONGEST_LINE = 10_000;
const LONGEST_PATH = 400;
/** How far before and after a path words are taken to be about it. */
const REACH = 200;

const segmentOf = (letters: string): string =>
  anyOf(
    String.raw`[${letters}\p{M}\d_@$+~*.\-]`,
    String.raw`\[{1,2}[\w.\-]{1,60}\]{1,2}`, // app/[id]/
    String.raw`\([\w.\-]{1,60}\)(?=\/)`, // app/(shop)/
    String.raw`\{[^{}\s]{1,200}\}`,
    String.raw`<[\w\-]{1,60}>`,
  ) + '+';

// Outside a code span only Latin letters count, as Chinese and Japanese put no space around a path.
const BARE_SEGMENT = segmentOf(String.raw`\p{Script=Latin}`);
const BARE_PATH = String.raw`\/?${BARE_SEGMENT}(?:\/${BARE_SEGMENT})*\/?`;
const CODE_OR_WORD = new RegExp(`\`([^\`]+)\`|${BARE_PATH}`, 'gu');
const PATH_IN_CODE = new RegExp(String.raw`^\/?${segmentOf(String.raw`\p{L} `)}(?:\/.*)?$`, 'u');
const IN_FOLDER = new RegExp(`^ (?:file )?(?:in|under|inside) (?:the )?\`?(${BARE_PATH})(?<=\\/)(?![\\w{<[])`, 'u');

const HINT_OF_FILE = /\.\{?\p{L}|file\b/u;
const ROOT_PLACEHOLDER = /^(?:[{<](?:project|repo)?[-_]?root(?:dir)?[}>]|@)\//i;
const EMPHASIS_AND_STOPS = /^\*{1,2}(?=[\p{L}\d])|^~~|[.*_~+-]+$/gu;
const CALL = /^\((?!new|modif)/i;
/** All that may stand between two paths of one list: a remark in brackets, commas, "and", "or". */
const LIST_GAP = /^(?: ?\([^()]*\)(?=,| and))?[\s,;/&+*、]*(?:(and|or)[\s*]*)?$/;
const RUNS = /\b(?:run|execute|ejecutar|executar|rodar)\b/i;

export const mentionsIn = remembering((line): Mention[] => {
  if (!HINT_OF_FILE.test(line)) return [];
  const text = withoutMarkup(line.slice(0, LONGEST_LINE));
  const lists = listsOf(tokensIn(text), text);
  if (lists.length === 0) return [];
  const ofLine = roleOnLine(text);
  const mentions = lists.flatMap((list, index) => mentionsOf(list, text, ofLine, lists[index - 1]?.end ?? 0));
  return withoutBareRepeats(mentions, ({ role }) => role !== 'cited');
});

/** "Create the Dockerfile in db/Dockerfile" names one file. `standsForName` says of which paths that may be assumed. */
export function withoutBareRepeats(mentions: Mention[], standsForName: (mention: Mention) => boolean): Mention[] {
  if (mentions.length < 2) return mentions;
  const inFolders = new Set(
    mentions.flatMap((each) => (each.path.includes('/') && standsForName(each) ? [nameOf(each.path)] : [])),
  );
  const created = new Set(mentions.flatMap(({ path, isCreated }) => (isCreated ? [path] : [])));
  return mentions
    .filter(({ path }) => !inFolders.has(path))
    .map((each) => (each.role === 'planned' && created.has(nameOf(each.path)) ? { ...each, isCreated: true } : each));
}

export const pathsIn = (line: string): string[] => mentionsIn(line).map(({ path }) => path);

const LINK = /\[[^[\]]*\]\(([^()\s]*)\)/g;
const URL = /\b[a-z]{2,10}:\/\/[^\s`)]*/gi;

/** Of a link only the target is left, and nothing of a URL. */
const withoutMarkup = (line: string): string => withSlashes(line.replace(LINK, ' $1 ').replace(URL, ' '));

function tokensIn(text: string): Token[] {
  return [...text.matchAll(CODE_OR_WORD)].flatMap(({ 0: whole, 1: code, index: start }) => {
    const end = start + whole.length;
    const isCode = code !== undefined;
    if (!HINT_OF_FILE.test(whole)) return [];
    if (!isCode && CALL.test(text.slice(end, end + REACH))) return [];
    const paths = pathsOf(isCode ? pathInCode(code) : whole);
    return paths.length > 0 ? [{ paths, isCode, start, end }] : [];
  });
}

/** A code span is one path or none: with several words it is a command or an expression. */
function pathInCode(code: string): string {
  if (code.length > LONGEST_PATH) return '';
  const text = withoutPosition(code.trim());
  const isOneWord = /^[^\s=;|"']+$/.test(text);
  const hasSpacedName = /^[\w.-]+\/[^.\s]+(?: [^.\s]+)+\.\w+$/.test(text);
  return (isOneWord || hasSpacedName) && PATH_IN_CODE.test(text) ? text : '';
}

function pathsOf(word: string): string[] {
  if (word.length > LONGEST_PATH || !HINT_OF_FILE.test(word)) return [];
  const trimmed = word
    .replace(EMPHASIS_AND_STOPS, '')
    .replace(/^\[([^[\]]*)\]$/, '$1')
    .replace(ROOT_PLACEHOLDER, '');
  return expandBraces(trimmed).flatMap(splitAtSlashes).filter(mayBeFile);
}

/** `a.ts/b.ts` names two files. */
function splitAtSlashes(path: string): string[] {
  const parts = path.split('/');
  return parts.every((part) => /^\w/.test(part) && hasFileName(part)) ? parts : [path];
}

/** Paths that follow each other share the words before the first and after the last. */
interface List {
  items: (Token & { isAlternative: boolean })[];
  start: number;
  end: number;
}

function listsOf(tokens: Token[], text: string): List[] {
  const lists: List[] = [];
  for (const token of tokens) {
    const list = lists.at(-1);
    const gap = list && token.start - list.end <= REACH ? LIST_GAP.exec(text.slice(list.end, token.start)) : null;
    const item = { ...token, isAlternative: gap?.[1] === 'or' };
    if (list && gap) {
      list.items.push(item);
      list.end = token.end;
    } else {
      lists.push({ items: [item], start: token.start, end: token.end });
    }
  }
  return lists;
}

function mentionsOf(
  { items, start, end }: List,
  text: string,
  ofLine: ReturnType<typeof roleOnLine>,
  previousEnd: number,
): Mention[] {
  const before = text.slice(Math.max(0, start - REACH), start);
  const folder = IN_FOLDER.exec(text.slice(end, end + REACH))?.[1]?.slice(0, -1) ?? '';
  const ofList = roleAfter(before);
  const ownWords = text.slice(Math.max(previousEnd, start - REACH), start);

  return items.flatMap((item) =>
    item.paths.map((typed): Mention => {
      const inNamedFolder = inFolder(folder, typed);
      const path = !typed.includes('/') && mayBeFile(inNamedFolder) ? inNamedFolder : typed;
      const mayBeLibrary = !item.isCode && isNamedLikeLibrary(path) && !isCreatedAfter(before);
      const isDoubtful = item.isAlternative || mayBeLibrary || !isSurelyFile(path);
      const after = text.slice(item.end, item.end + REACH);
      const isCreated = saysCreated(ownWords, after);
      // "Verify the totals in tests/cart.test.ts" writes that test, and "Run the tests in" it does not.
      const isWritten = ofLine.isChecking && (isCreated || (isTest(path) && isCreatedAfter(before) && !RUNS.test(before)));
      const limits: Role[] = [isWritten ? 'planned' : ofLine.most, isDoubtful ? 'existing' : 'planned', roleBefore(after)];
      const role = limits.reduce(weakerOf, ofList);
      return role === 'planned' && isCreated ? { path, role, isCreated } : { path, role };
    }),
  );
}
