// Whether a word is a file's path, by its shape alone.
import { extensionOf, nameOf } from '../../base/paths.js';
import { anyOf } from '../../base/text.js';
import { hasFileName, isBinaryPath, isCode } from '../../repository/file-kinds.js';

const LIBRARY_NAMES = anyOf(
  'node|next|nuxt|vue|react|angular|express|nest|ember|backbone|alpine|solid|electron|svelte|vanilla',
  'three|d3|chart|p5|pixi|fabric|konva|anime|babylon|leaflet|plotly|cytoscape|mermaid|matter|reveal|popper|sortable',
  'pdf|video|hls|tone|howler|wavesurfer|highlight|prism|marked|xterm|moment|day|decimal|fuse|sql',
  'socket|passport|auth|nextauth|discord|stripe|ethers|web3|tensorflow|transformers|tesseract|llama|whisper',
);
const LIBRARY = new RegExp(String.raw`^${LIBRARY_NAMES}\.(?:js|cpp)$`, 'i');
const LIBRARY_IN_LOWER_CASE = /^(node|next|vue|nuxt|three|llama)\./;

const RECEIVER = /^(res|req|resp|response|request|console|process|window|document|os|sys|math|logger|import\.meta)\.\w+$/i;
const OWN_MEMBER = /^(this|self)\.\w+$/;
const HOST = /^(www\.|[a-z\d][a-z\d.-]*\.(com|org|net|io|dev|ai|app|co|in)(\/|$))/;
const PACKAGE = /^@[\w-]+\/[^/]*$/;
const OUTSIDE_REPOSITORY = /^(~|\$|\/(etc|usr|tmp|var|opt|dev|proc)\/)/;
const LEFT_TO_FILL_IN = new RegExp(
  anyOf(
    String.raw`\.\.\.(?!\w*\])`, // an ellipsis, which `[...slug]` is not
    String.raw`<|\{[^,]*\}`,
    '(?:^|/)path/to/',
    'XXX|xxxx|YYYY|NNN',
  ),
);

const DOTFILE = /^\.[a-z][\w.-]+$/;
const ANY_EXTENSION = /\w\.[a-z]\w*$/;
/** `.test.ts`, `*.ts`, `_test.go`: the end of a name, not a name. */
const ENDING = /^_?[.*-]|^_(test|spec)\./;
/** A path that a server answers at, such as `/sw.js` or `/api/openapi.json`. */
const ROUTE = /^\/([^/]+$|(api|v\d+|\.well-known)\/)/;
/** Without a folder, these are as often a member or an abbreviation: `point.m`, `user.meta`, `config.map`. */
const DOUBTFUL_EXTENSION =
  /^(m|r|el|pl|ml|ex|fs|cmd|map|meta|sum|mod|log|env|lock|props|org|feature|example|sample|patch|diff|bak|backup|orig|old)$/;

/** `Node.js` and `React/Next.js`, but not `src/Chart.js`. */
function isLibrary(path: string): boolean {
  const isCapitalised = path.split('/').every((part) => /^[A-Z]/.test(part));
  return LIBRARY.test(nameOf(path)) && (isCapitalised || LIBRARY_IN_LOWER_CASE.test(path));
}

const COMMON_FILE_NAME = /^(auth|socket|stripe|pdf|video|sql|passport|discord|chart|highlight|day|electron|express|web3)\./;

/** Most libraries are named with a capital, and too many to list. */
export const isNamedLikeLibrary = (path: string): boolean =>
  /^[A-Z]\w*\.js$/.test(path) || (LIBRARY.test(path) && !COMMON_FILE_NAME.test(path));

/** `res.json` and `process.env`, but not `logger.ts`. */
const isMember = (path: string): boolean => OWN_MEMBER.test(path) || (RECEIVER.test(path) && !isCode(path));

export function mayBeFile(path: string): boolean {
  const isNamedLikeOne = hasFileName(path) || DOTFILE.test(path) || (path.includes('/') && ANY_EXTENSION.test(path));
  if (!isNamedLikeOne || isLibrary(path) || isMember(path)) return false;
  return ![HOST, PACKAGE, OUTSIDE_REPOSITORY, LEFT_TO_FILL_IN].some((pattern) => pattern.test(path));
}

/** Whether it can only be a file, so that it counts although the tree does not have it yet. */
export function isSurelyFile(path: string): boolean {
  const isClassMember = /\.\w*[A-Z]\w*$/.test(path);
  if (!hasFileName(path) || isClassMember || ENDING.test(nameOf(path)) || ROUTE.test(path)) return false;
  return path.includes('/') || !(isBinaryPath(path) || DOUBTFUL_EXTENSION.test(extensionOf(path)));
}

const ESCAPED_MARK = /\\(?=[*[\]])/g;
/** In `pkg\__init__.py` and `src\pages\_app.tsx` the backslash is a separator. */
const ESCAPED_UNDERSCORE = /\\(?=_(?!_))(?<!\\[a-z][\w.-]{0,60}\\)/gi;
/** What a formatter makes of `__init__.py` and `__tests__/`. */
const NAME_MADE_BOLD = /\*\*([a-z]+)\*\*(?=\.py\b|\/\w)/g;
const DRIVE = /\b[A-Z]:[\\/](?=\w)/g;
const WINDOWS_SEPARATOR = /(?<=[\w.])\\(?=[\w.(])/g;

/** Drops Markdown's escapes, and writes a Windows path as any other. */
export const withSlashes = (text: string): string =>
  text
    .replace(NAME_MADE_BOLD, '__$1__')
    .replace(ESCAPED_MARK, '')
    .replace(ESCAPED_UNDERSCORE, '')
    .replace(DRIVE, '/')
    .replace(WINDOWS_SEPARATOR, '/');

/** Drops `:12-30`, `::symbol` and `#anchor`. */
export const withoutPosition = (path: string): string => path.replace(/(?<=\.\w{1,10})[:#].*$/, '');

const BRACES = /^([^{]*)\{([^{},]*(?:,[^{},]*){1,15})\}(.*)$/;

/** `src/{a,b}.ts` names two files. */
export function expandBraces(path: string, depth = 2): string[] {
  const [, before = '', choices, after = ''] = BRACES.exec(path) ?? [];
  if (choices === undefined || depth === 0) return [path];
  return choices.split(',').flatMap((choice) => expandBraces(before + choice.trim() + after, depth - 1));
}
