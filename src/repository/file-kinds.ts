import binaryExtensions from 'binary-extensions';
import { remembering, setOfWords } from '../base/collections.js';
import { extensionOf, nameOf } from '../base/paths.js';
import { isGenerated, isInOutputFolder } from './generated.js';

const BINARY = new Set([
  ...binaryExtensions,
  ...setOfWords('wasm avif sqlite sqlite3 db parquet onnx node safetensors gguf tflite npy npz pkl glb'),
]);
const PROSE = setOfWords('md mdx mdc markdown txt rst adoc asciidoc org tex rtf mmd puml drawio excalidraw');
const DATA =
  setOfWords(`json jsonc json5 jsonl ndjson geojson yaml yml toml xml ini cfg conf properties env plist csv tsv svg lock
  lockb lockfile sum mod resolved snap snapshot ambr golden map log po pot xliff xlf arb resx strings xcstrings ipynb har pem crt
  patch diff pbxproj csproj fsproj vbproj props sln slnx meta uid tscn tres example sample storyboard xib nib xcscheme
  xcworkspacedata xcsettings entitlements xcconfig tsbuildinfo lcov avsc webmanifest tfvars cff out cache
  bak backup orig rej old`);
const CODE =
  setOfWords(`ts tsx mts cts js jsx mjs cjs vue svelte astro py pyi rb erb rake go rs java kt kts scala groovy gradle swift m mm
  c h cc cpp cxx hpp hh cu cs fs vb razor cshtml xaml axaml php dart ex exs heex erl hs ml clj cljs lisp el lua pl r jl zig nim sol
  gd elm sh bash zsh fish ps1 psm1 bat cmd sql prisma graphql gql proto tf hcl bicep nix cmake mk html htm css scss sass less hbs
  ejs pug njk j2 jinja twig liquid tpl tmpl templ feature bats glsl wgsl dockerfile`);

const CODE_NAME = /^(Dockerfile|Containerfile|Makefile|Justfile|Jenkinsfile|Rakefile)(\.[\w-]+)?$/;
const NOT_CODE_NAME =
  /^(\.[^.]+|\.env\..*|(licen[cs]e|copying|notice|authors|readme|changelog|codeowners|version)(-[\w.]+)?|(readme|changelog)\.html?|py\.typed)$/i;
const VENDORED_FOLDER =
  /(^|\/)(node_modules|bower_components|vendor|vendored|third[_-]party|Pods|Carthage|Godeps|site-packages|\.yarn|\.?venv|dist|generated|_generated|__generated__)\//;
const FIXTURE_FOLDER = /(^|\/)(_*fixtures?_*|test[_-]?fixtures|test[_-]?data|__snapshots__|cassettes)\//i;
const AGENT_FOLDER = /(^|\/)\.(claude|agents?|cursor|codex|gemini|windsurf|roo|opencode|github\/skills)\//;
const TEST_PATH =
  /(^|\/)(tests?|__tests__|spec|e2e|[\w.]+\.Tests?)\/|[._-](test|spec|cy)s?\.\w+$|(^|\/)test_[^/]*$|[a-z](Tests?|Spec|IT)\.\w+$/;

export const isBinaryPath = (path: string): boolean => BINARY.has(extensionOf(path));
export const isMarkdown = (path: string): boolean => /\.(md|markdown)$/i.test(path);
export const isProse = (path: string): boolean => PROSE.has(extensionOf(path));
export const isVendored = (path: string): boolean => VENDORED_FOLDER.test(path);
export const isFixture = (path: string): boolean => FIXTURE_FOLDER.test(path);
export const isTest = (path: string): boolean => TEST_PATH.test(path);

const MOST_MARKER_BYTES = 500;

/** A file that only makes its folder a package, with at most a description or a few imports in it. */
export const isPackageMarker = (path: string, bytes: number): boolean =>
  /^(__init__\.py|package-info\.java)$/.test(nameOf(path)) && bytes <= MOST_MARKER_BYTES;

/** Whether a name ends as files do, which tells `order.ts` from `os.path`. */
export function hasFileName(path: string): boolean {
  const extension = extensionOf(path);
  return [CODE, DATA, PROSE, BINARY].some((known) => known.has(extension)) || CODE_NAME.test(nameOf(path));
}

/** Code and tests, wherever they lie. Decided by what a file is not, so that a language unknown here still counts. */
export const isCodeByName = remembering((path): boolean => {
  const extension = extensionOf(path);
  if (BINARY.has(extension) || PROSE.has(extension) || DATA.has(extension)) return false;
  return !NOT_CODE_NAME.test(nameOf(path)) && !isGenerated(path);
});

/** Code by its name, and not in a folder of other people's code, of a tool's output, of fixtures or of an agent's. */
export const isCode = remembering(
  (path): boolean =>
    isCodeByName(path) && !isVendored(path) && !isInOutputFolder(path) && !isFixture(path) && !AGENT_FOLDER.test(path),
);
