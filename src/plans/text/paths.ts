// Finds the files that free text names, and tells those that a task writes from those that it cites.
import { extensionOf, nameOf } from '../../base/paths.js';
import { hasFileName, isBinaryPath } from '../../repository/file-kinds.js';

export interface Mention {
  path: string;
  /** `planned` may not exist yet, `existing` counts only if the tree has it, and `cited` is only read. */
  role: 'planned' | 'existing' | 'cited';
}

const LONGEST_LINE = 10_000;
const SEGMENT = String.raw`(?:[\p{Script=Latin}\p{M}\d_@$+~*.\-]|\[{1,2}[\w.\-]{1,60}\]{1,2}|\([\w.\-]{1,60}\)(?=\/)|\{[^{}\s]{1,200}\}|<[\w\-]{1,60}>)+`;
const TOKEN = new RegExp(String.raw`\x60([^\x60]+)\x60|(\/?${SEGMENT}(?:\/${SEGMENT})*\/?)`, 'gu');
const INNER_TOKEN = new RegExp(
  String.raw`^\/?${SEGMENT.replace(String.raw`\p{Script=Latin}`, String.raw`\p{L} `)}(?:\/.*)?$`,
  'u',
);

const LIBRARY =
  /^(node|next|nuxt|vue|react|angular|express|nest|ember|backbone|three|d3|chart|p5|moment|day|alpine|solid|pixi|pdf|video|hls|highlight|fabric|konva|anime|socket|passport|auth|nextauth|tone|babylon|leaflet|plotly|cytoscape|mermaid|marked|fuse|sql|xterm|discord|ethers|web3|tensorflow|transformers|tesseract|reveal|prism|popper|sortable|howler|matter|decimal|stripe|wavesurfer|electron|svelte|vanilla|llama|whisper)\.(js|cpp)$/i;
const MEMBER =
  /^(res|req|resp|response|request|console|process|this|self|window|document|os|sys|math|logger|import\.meta|e|i|a)\.\w+$/i;
const HOST = /^(www\.|[\w.-]+\.(com|org|net|io|dev|ai|app|co|in)(\/|$))/i;
const OUTSIDE = /^(~|\$|\/(etc|usr|tmp|var|opt|dev|proc)\/)|\.\.\.(?![\w]*\])|<|\{[^,]*\}|(^|\/)path\/to\/|X{3}|YYYY|NNN/;
const ROOT_PLACEHOLDER = /^(?:[{<](?:project|repo)?[-_]?root(?:dir)?[}>]|@)\//i;

const CITING =
  /(?:\b(?:see|per|like|cf|from|based on|follow(?:s|ing)?|according to|as in|mirror(?:s|ing)?|match(?:es|ing)?|(?:patterns?|defined|described|specified|documented|shown|examples?) (?:in|of|at)|refer(?:s|ring)? to|ref(?:erences?)?|source|read|review|study|inspect|reus(?:e|es|ing)|us(?:e|es|ing)|via|imports?|run|execute|similar to|same as|against|instead of|rather than|tests? (?:for|of)|delete|remove|drop|(?:not|never|without|n't) (?:\w+ )?(?:creat|modify|touch|chang|edit)\w*|GET|POST|PUT|PATCH)|参考|参照|参见|删除)[\s:.*_("']*(?:(?:the|existing|old|legacy|file) )*$/i;
const EDITING =
  /\b(?:update|modify|edit|fix|extend|refactor|change|adjust|open|verify|check|ensure|confirm|rename|move|replace|existing|e\.g\.)[\s:,*_("']*(?:(?:the|file|that) )*$/i;
const TAKING_OUT = /\b(?:remove|extract|move|delete|drop|export|strip)\b.*\bfrom\W*$/i;
const LIST_GAP = /^[\s,;/&+*、]*(?:and|or)?[\s*]*$/;

export function mentionsIn(line: string): Mention[] {
  if (!/\.\p{L}|file\b/u.test(line)) return [];
  const text = line
    .slice(0, LONGEST_LINE)
    .replace(/\[[^[\]]*\]\(([^()\s]*)\)/g, ' $1 ')
    .replace(/\b[a-z]{2,10}:\/\/[^\s`)]*/gi, ' ')
    .replace(/\\(?=[_*[\]])/g, '')
    .replace(/(?<=[\w.])\\(?=\w)/g, '/');
  const mentions: Mention[] = [];
  let previous: { end: number; role: Mention['role'] } | undefined;

  for (const { 0: whole, 1: code, 2: bare, index } of text.matchAll(TOKEN)) {
    const end = index + whole.length;
    const isCall = bare !== undefined && /^\((?!new|modif)/i.test(text.slice(end, end + 6));
    const paths = isCall ? [] : pathsOf(code === undefined ? (bare ?? '') : inCode(code));
    if (paths.length === 0) continue;
    const role =
      previous && LIST_GAP.test(text.slice(previous.end, index))
        ? previous.role
        : roleAfter(text.slice(Math.max(0, index - 120), index));
    previous = { end, role };
    for (const path of paths) mentions.push({ path, role: role === 'planned' && !isSurelyFile(path) ? 'existing' : role });
  }
  return mentions;
}

export const pathsIn = (line: string): string[] => mentionsIn(line).map(({ path }) => path);

function roleAfter(before: string): Mention['role'] {
  if (/\[Source:[^\]]*$/i.test(before)) return 'cited';
  if (TAKING_OUT.test(before) || EDITING.test(before))
    return /\b(?:not|never|n't) \w+\W*$/i.test(before) || (CITING.test(before) && /existing $/i.test(before))
      ? 'cited'
      : 'existing';
  return CITING.test(before) ? 'cited' : 'planned';
}

/** A code span is one path or none: with several words it is a command or an expression. */
function inCode(code: string): string {
  const text = withoutPosition(code.trim());
  const isOnePath = /^[^\s=;|"'`]+$/.test(text) || /^[\w.-]+\/[^.\s]+(?: [^.\s]+)* [^.\s]+\.\w+$/.test(text);
  return isOnePath && text.length < 400 && INNER_TOKEN.test(text) ? text : '';
}

/** Drops `:12-30`, `::symbol` and `#anchor`. */
export const withoutPosition = (path: string): string => path.replace(/(?<=\.\w{1,10})[:#].*$/, '');

function pathsOf(token: string): string[] {
  if (token.length > 400 || !/\.\p{L}|file\b/u.test(token)) return [];
  const trimmed = token
    .replace(/^\*{1,2}(?=[\p{L}\d])|^~~|[.*_~+-]+$/gu, '')
    .replace(/^\[([^[\]]*)\]$/, '$1')
    .replace(ROOT_PLACEHOLDER, '');
  return expandBraces(trimmed)
    .flatMap((path) => (isSlashedList(path) ? path.split('/') : [path]))
    .filter(mayBeFile);
}

/** `a.ts/b.ts` names two files. */
const isSlashedList = (path: string): boolean =>
  path.includes('/') && path.split('/').every((part) => /^\w/.test(part) && hasFileName(part));

export function expandBraces(path: string, depth = 2): string[] {
  const [, before = '', choices, after = ''] = /^([^{]*)\{([^{},]*(?:,[^{},]*){1,15})\}(.*)$/.exec(path) ?? [];
  if (choices === undefined || depth === 0) return [path];
  return choices.split(',').flatMap((choice) => expandBraces(before + choice.trim() + after, depth - 1));
}

function mayBeFile(path: string): boolean {
  if (path.endsWith('/') || OUTSIDE.test(path) || HOST.test(path) || MEMBER.test(path) || /^@[\w-]+\/[^/]*$/.test(path))
    return false;
  if (LIBRARY.test(nameOf(path)) && /^[A-Z][^/]*$|^(?:[A-Z][^/]*\/)+[A-Z][^/]*$|^(?:node|next|vue|nuxt|three|llama)\./.test(path))
    return false;
  return hasFileName(path) || /^\.[a-z][\w.-]+$/.test(path) || (path.includes('/') && /\w\.[a-z]\w*$/.test(path));
}

/** Whether it can only be a file, so that it counts although the tree does not have it yet. */
function isSurelyFile(path: string): boolean {
  const name = nameOf(path);
  if (
    !hasFileName(path) ||
    /^[.*_-](?!_?\w+\.)|^\.|^_(test|spec)\./.test(name) ||
    /[A-Z]\w*$/.test(/\.\w+$/.exec(name)?.[0] ?? '')
  )
    return false;
  if (path.includes('/')) return true;
  // Bare, these are as often a member or an abbreviation: `point.m`, `user.meta`, `app.db`, `config.map`.
  return (
    !isBinaryPath(path) &&
    !/^(m|r|el|pl|ml|ex|fs|cmd|map|meta|sum|mod|log|env|lock|props|org|feature|example|sample|patch|diff)$/.test(
      extensionOf(path),
    )
  );
}
