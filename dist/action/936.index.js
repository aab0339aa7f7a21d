"use strict";
exports.id = 936;
exports.ids = [936];
exports.modules = {

/***/ 8936:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 18 modules
var core = __webpack_require__(6257);
// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(4758);
// EXTERNAL MODULE: ./src/base/collections.ts
var collections = __webpack_require__(3156);
;// CONCATENATED MODULE: ./src/plans/model.ts
const tasksOf = (plan) => plan.stories.flatMap((story) => story.tasks);
const isUnfinished = (task) => task.status !== 'done';
/** `T001`, or `task 2.1` where the id is a bare number. */
const nameOfTask = ({ id }) => (/^\d/.test(id) ? `task ${id}` : id);

;// CONCATENATED MODULE: ./src/markdown/syntax.ts
// What one line of Markdown says, taken from the source so that `__init__.py` and `**/*.ts` stay as typed.
const LIST_MARKER = /^ *(?:> *)*(?:[-*+]|\d{1,9}[.)])(?: +|$|(?=\[.?\]))/;
const ATX_HEADING = /^ *(#{1,6})(?: +|$)/;
const FENCE = /^(`{3,}(?=[^`]*$)|~{3,})/;
const RULE_LINE = /^ *(?:(?:- *)+|=+ *|(?:\* *){3,}|(?:_ *){3,})$/;
const BOLD_LINE = /^(?:\*\*|__)(?:(?!\*\*|__).){1,200}(?:\*\*|__)[:：]? *(?:\(.{0,100}\))?[:：]? *$/;
const BOX = /^(?:[-*+] +)?(?:\*\*|~~)?\\?\[ {0,2}([^\s\]\\\dP]\ufe0f?)? {0,2}\\?\](?!\()(?:\\?\*(?!\*))? */u;
const indentOf = (line) => line.length - line.trimStart().length;
const isItem = (line) => LIST_MARKER.test(line);
/** The line without its indentation, bullet or heading marks. */
const contentOf = (line) => line
    .replace(isItem(line) ? LIST_MARKER : /^ *(?:> *)*(?:#{1,6} +)?/, '')
    .trim();
/** The box that starts an item's text. `[P]` is Spec Kit's tag for parallel work, and `[1]` a footnote. */
function boxOf(text) {
    const match = BOX.exec(text);
    return match ? { mark: match[1] ?? '', rest: text.slice(match[0].length) } : undefined;
}
const isBoxLine = (line) => isItem(line) && boxOf(contentOf(line)) !== undefined;
const isTicked = (mark) => /^[xXхХ×✓✔✅☑√]/u.test(mark);
const isBoldLine = (text) => BOLD_LINE.test(text);
/** Text without bold, strike-through and link marks, for titles. Code spans keep their content. */
const plainText = (text) => text
    .slice(0, 2000)
    .replace(/\[([^[\]]*)\]\([^()]*\)/g, '$1')
    .replace(/`([^`]*)`|\*\*(?!\/)|~~/g, '$1')
    .replace(/\s+/g, ' ')
    .trim();
/** A heading or label reduced to its words: lower case, with no accents, numbering, emoji or closing colon. */
const wordsOf = (title) => plainText(title)
    .normalize('NFD')
    .replace(/(?<=[a-z])\p{M}+/giu, '')
    .normalize()
    .toLowerCase()
    .replace(/^[^\p{L}]+|[\s:：_*#]+$/gu, '');
/** A row's cells. Split here because remark's table extension would cost more than the rest of the parse. */
const cellsOf = (row) => row
    .trim()
    .replace(/^\||(?<!\\)\|$/g, '')
    .split(/(?<!\\)\|/)
    .map((cell) => cell.trim());
const isDelimiterRow = (row) => row.includes('|') && cellsOf(row).every((cell) => /^:?-+:?$/.test(cell));

;// CONCATENATED MODULE: ./src/plans/text/vocabulary.ts
// The words that plans use, in the languages that they are written in. Each pattern takes a title reduced by `wordsOf`.
const anyOf = (...alternatives) => `(?:${alternatives.join('|')})`;
const TASK_WORD = anyOf('task|tarea|tarefa|t[aâ]che|aufgabe|compito|attivit[aà]|taak|zadanie|uppgift|g[oö]rev|tugas|feladat|[uú]kol', 'задача|завдання|任务|任務|タスク|작업|태스크');
const TASKS_TITLE = new RegExp(anyOf(String.raw `\b(?:sub-?)?(?:tasks?|tareas|tarefas|taches|aufgaben|compiti|attivita|taken|zadania|uppgifter|gorevler|tugas|feladatok|ukoly|nhiem vu|cong viec)\b`, 'задачи|завдання|任务|任務|タスク|작업|태스크'));
const CRITERIA_WORDS = anyOf(String.raw `acceptance(?: criteri(?:a|on)| tests?| checklist| scenarios)?(?=$| ?[(:/&–—-]| and | for | \d| met| coverage| validation| verification)`, String.raw `acs?(?=$| ?[(:])|success criteria|(?:completion|exit|done|verification|validation|test) criteria|done when`, "criterios? de aceit\\w+|criterios? de aceptacion|criteres? d['’]acceptation|akzeptanzkriterien|abnahmekriterien|criteri di accettazione", 'acceptatiecriteria|kryteria akceptacji|kabul kriterleri|tieu chi (?:chap nhan|nghiem thu)|критерии при[её]мки', '验收标准|验收条件|驗收標準|驗收條件|完成标准|受け?入れ?(?:基準|条件)|完了条件|인수 (?:기준|조건)|수용 기준|완료 조건');
const CRITERIA = new RegExp(`^${CRITERIA_WORDS}`);
/** Titles over boxes that are not tasks. */
const ASIDE = new RegExp(anyOf(`^(?:(?:phase|story|task|sprint|epic|overall|final|global|general|mvp|project|feature|technical|functional) (?:[\\d.]+ )?)?${CRITERIA_WORDS}`, String.raw `definition of (?:done|ready)|^dod\b|definici[oó]n de (?:hecho|terminado)|definicao de pronto|完成定义|完成の定義|完了の定義`, String.raw `^(?:(?:task |status |progress |priority )*(?:legend|key)|legenda|leyenda|legende|凡例|图例|范例|범례)(?:$| ?[(:])`, String.raw `^(?:(?:code|ai|senior developer|qa|post)[ -])?review (?:follow[ -]?ups?|findings|action items)`));
const REVIEW_TAG = /^\W*\[(?:AI[- ]?|Code[- ])?Review\b/i;
const DONE_WORDS = anyOf('done|completed?|finished|implemented|merged|closed|shipped', 'conclu[ií]d[oa]|completad[oa]|complet[oa]|hecho|feito|termin[eé]e?|erledigt|готово|已?完成|完了|완료');
const DONE = new RegExp(`^${DONE_WORDS}(?![\\p{L}\\d])(?! when)`, 'iu');
const DONE_AT_END = new RegExp(`(?:[—–([]| -) *${DONE_WORDS}[)\\]]?$`, 'iu');
const IN_PROGRESS_WORDS = anyOf('in[ _-]progress|wip|em andamento|en progreso|en curso|en cours|in arbeit|进行中|進行中');
const IN_PROGRESS = new RegExp(`^${IN_PROGRESS_WORDS}`, 'iu');
/** Set apart from the title, which tells the mark from "Show the in-progress spinner". */
const IN_PROGRESS_MARK = new RegExp(`(?:^|[—–:([\\p{Extended_Pictographic}]| -) *${IN_PROGRESS_WORDS} *(?:$|[—–:,;.()\\]]|- )`, 'iu');

;// CONCATENATED MODULE: ./src/plans/text/ids.ts


const END = String.raw `(?![\w]|\.\w|-\w)`;
const NUMBER = String.raw `\d{1,5}[a-z]{0,2}(?:\.\d{1,4}[a-z]{0,2})*`;
const T_NUMBER = String.raw `(?:T-?|TASK[-_]|[Tt]ask[-_])[A-Z]?${NUMBER}(?:[-x_][A-Za-z\d]{1,8}(?<!-T\d+))*[A-Z]?`;
const ID_FORMS = [
    ['t-number', new RegExp(String.raw `^(?:${TASK_WORD.replace('task', '[Tt]ask')} )?\[?(${T_NUMBER})\]?${END}`, 'u')],
    ['worded', new RegExp(String.raw `^${TASK_WORD} ?#?(${NUMBER}(?:-\d+)?|[A-Z]\d*(?:\.\d+)*(?= ?[:.—–-]))${END}`, 'iu')],
    ['code', new RegExp(String.raw `^\[?((?!AC|UTF|SHA|ISO|RFC)[A-Z]{1,6}(?:\d{0,3}(?:-[A-Z]{1,6})?-${NUMBER}|\d{1,3}(?:\.\d+)+|\d{1,4}[a-z]?(?= ?[:.—–])))\]?${END}`)],
    ['dotted', new RegExp(String.raw `^(\d{1,4}[a-z]?(?:\.\d{1,4}[a-z]{0,2})+)${END}`)],
    ['ordinal', /^(\d{1,4}[a-z]{0,2})(?:[.)](?!\d)|:(?= ))/],
];
/** Splits `**T001** [P] Create the model` into its id and its title. */
function labelOf(text) {
    const plain = plainText(text).replace(/^(?:[\p{Extended_Pictographic}\ufe0f✓☐_*] ?)+(?=[\p{L}\d[])/u, '');
    const untagged = plain.replace(/^(?:\[(?:P\d?|US\d+|[A-Z/ ]{3,11})\] *)+/, '');
    for (const [kind, pattern] of ID_FORMS) {
        const match = pattern.exec(untagged);
        if (match)
            return { id: match[1], kind, title: untagged.slice(match[0].length).replace(/^(?:[.*]+(?= )|[ :：)—–·|-])+/, '') };
    }
    return { title: plain };
}
/** Ids are compared in this form, so that `t1`, `T01` and `Task T-001` name one task. */
const idKey = (id) => id
    .toLowerCase()
    .replace(/^task +|^#|\.$/g, '')
    .replace(/^(?:task|t)[-_]?(?=\d)/, 't')
    .replace(/(?<!\d)0+(?=\d)/g, '');
const REFERENCE = new RegExp(String.raw `(?<![\w.])(${T_NUMBER}|[A-Z]{1,6}\d{0,3}-${NUMBER}|${NUMBER})(?!\w)`, 'g');
const RANGE_SIGN = /^ ?(?:[-–—~]|\.{2,3}|through|to) ?$/;
function referencesIn(text) {
    const references = [];
    let end = 0;
    for (const { 0: id, index } of text.matchAll(REFERENCE)) {
        const last = references.at(-1);
        if (last && RANGE_SIGN.test(text.slice(end, index)))
            last.through = id;
        else
            references.push({ id });
        end = index + id.length;
    }
    return references;
}

;// CONCATENATED MODULE: ./src/facts/continuity.ts



/** A task's words, without what changes as it is worked on. */
const textOf = ({ title }) => title
    .replace(/\[(P\d?|US\d+)\]|\(P\)|[—–(:-]? *\bIN PROGRESS\b.*$|[—–(-] *(done|completed?)\)?$/gi, '')
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();
const ownId = (task) => (task.written.entry.id === undefined ? '' : idKey(task.id));
const titleOf = ({ title }) => title
    .normalize()
    .toLowerCase()
    .replace(/\d+[a-z]?\b|[^\p{L}]/gu, '');
function continuityOf(pairs) {
    const tasks = new Map();
    const taken = new Set();
    if (pairs.every(({ base }) => !base))
        return { tasks, stories: new Map() };
    function match(heads, bases, keyOf) {
        const waiting = (0,collections/* groupBy */.$z)(bases.filter((task) => !taken.has(task)).reverse(), keyOf);
        waiting.delete('');
        for (const task of heads) {
            const earlier = tasks.has(task) ? undefined : waiting.get(keyOf(task))?.pop();
            if (!earlier)
                continue;
            tasks.set(task, earlier);
            taken.add(earlier);
        }
    }
    const sides = pairs.map(({ head, base }) => ({ heads: head ? tasksOf(head) : [], bases: base ? tasksOf(base) : [] }));
    for (const { heads, bases } of sides) {
        match(heads, bases, (task) => ownId(task) && `${ownId(task)} ${textOf(task)}`);
        match(heads, bases, textOf);
    }
    // Tasks move between files when a story file is split.
    match(sides.flatMap(({ heads }) => heads), sides.flatMap(({ bases }) => bases), textOf);
    for (const { heads, bases } of sides)
        match(heads, bases, ownId);
    return { tasks, stories: continuedStories(pairs, tasks) };
}
function continuedStories(pairs, tasks) {
    const storyOf = new Map(pairs.flatMap(({ base }) => base?.stories ?? []).flatMap((story) => story.tasks.map((task) => [task, story])));
    const sourcesOf = (story) => (0,collections/* groupBy */.$z)(story.tasks, (task) => {
        const earlier = tasks.get(task);
        return earlier && storyOf.get(earlier);
    });
    const stories = new Map();
    const sources = new Map(pairs.flatMap(({ head }) => head?.stories ?? []).map((story) => [story, sourcesOf(story)]));
    const stillThere = new Set([...sources.values()].flatMap((each) => [...each.keys()]));
    for (const { head, base } of pairs) {
        const byTitle = (0,collections/* groupBy */.$z)(base?.stories ?? [], titleOf);
        for (const story of head?.stories ?? []) {
            const shared = [...(sources.get(story) ?? [])].flatMap(([from, own]) => (from ? [{ from, count: own.length }] : []));
            const namesakes = byTitle.get(titleOf(story));
            const sameTitle = shared.filter(({ from }) => titleOf(from) === titleOf(story));
            const earlier = (0,collections/* maxBy */.Sk)(sameTitle, ({ count }) => count)?.from ??
                // A title alone counts once, and only if that story's tasks do not live on elsewhere: "Checkout 2" is a new story.
                namesakes?.find((namesake) => !stillThere.has(namesake)) ??
                shared.find(({ count }) => count * 2 > story.tasks.length)?.from;
            if (!earlier)
                continue;
            stories.set(story, earlier);
            stillThere.add(earlier);
        }
    }
    return stories;
}

// EXTERNAL MODULE: ./src/base/paths.ts
var paths = __webpack_require__(5997);
;// CONCATENATED MODULE: ./src/plans/locations.ts
// What a path alone says. Kept free of the parser, because the hook asks on every tool call.

const STORY_FOLDER = /(^|\/)(stories|user[-_]stories|implementation[-_]artifacts|sprint[-_]artifacts)\//i;
const STORY_NAME = /(\.story\.md$|^story.*\.md$)/i;
const EPIC_STATE = /^(?:(.*)\/)?(?:\.hseos-output\/(?:[^/]+\/)?|\.hseos\/data\/runs\/(?=epic-))([^/]+)\/state\.ya?ml$/i;
const EPIC_FOLDER = /(?:^|\/)\.hseos-output\/([^/]+)\//;
const ARCHIVED = /^((?:.*\/)?openspec\/changes\/)archive\/(?:\d{4}-\d\d-\d\d-)?(.+)$/;
const isTaskListPath = (path) => /(^|\/)tasks\.md$/i.test(path);
const isStoryPath = (path) => /\.md$/i.test(path) && !isTaskListPath(path) && (STORY_FOLDER.test(path) || STORY_NAME.test((0,paths/* nameOf */.Vb)(path)));
const isPlanPath = (path) => isTaskListPath(path) || isStoryPath(path);
const hasStateName = (path) => /(^|\/)state\.ya?ml$/i.test(path);
const isSprintStatus = (path) => /(^|\/)sprint[-_]status[^/]*\.ya?ml$/i.test(path);
const isBlitzState = (path) => /(^|\/)\.hseos\/data\/runs\/blitz-[^/]*\/state\.ya?ml$/.test(path);
/** `3`, `03` and `Epic-3` are one epic. */
const epicName = (text) => text
    .trim()
    .toLowerCase()
    .replace(/^epic[-_ ]*/, '')
    .replace(/^0+(?=\d)/, '');
const epicOfFolder = (name) => name === undefined || /[-_]artifacts$|^stories$/i.test(name) ? undefined : epicName(name);
/** For an epic's state file: the epic, and the folder of the project that it serves. */
function epicStateAt(path) {
    const [, project = '', folder] = EPIC_STATE.exec(path) ?? [];
    const epic = epicOfFolder(folder);
    return epic === undefined ? undefined : { epic, project };
}
function epicOfPlanPath(path) {
    const underWorkflow = /(?:^|\/)\.hseos-output\/[^/]+\/((?:epic-)[^/]+|\d+)\//i.exec(path)?.[1];
    return epicOfFolder(underWorkflow ?? EPIC_FOLDER.exec(path)?.[1]);
}
/** The folder that holds `.hseos/` or `.hseos-output/`, for a path inside either. */
function hseosProjectOf(path) {
    const index = path.search(/(^|\/)\.hseos(-output)?\//);
    return index < 0 ? undefined : path.slice(0, index);
}
/** For a plan in OpenSpec's archive: where it was before it was archived. */
const pathBeforeArchive = (path) => ARCHIVED.test(path) ? path.replace(ARCHIVED, '$1$2') : undefined;

// EXTERNAL MODULE: ./node_modules/binary-extensions/index.js + 1 modules
var binary_extensions = __webpack_require__(3915);
;// CONCATENATED MODULE: ./src/repository/file-kinds.ts


const words = (text) => new Set(text.split(/\s+/));
const BINARY = new Set([...binary_extensions/* default */.A, 'wasm', 'avif', 'sqlite', 'sqlite3', 'db', 'parquet', 'onnx', 'node']);
const PROSE = words('md mdx mdc markdown txt rst adoc asciidoc org tex rtf mmd puml drawio excalidraw');
const DATA = words(`json jsonc json5 jsonl ndjson geojson yaml yml toml xml ini cfg conf properties env plist csv tsv svg lock
  lockb lockfile sum mod resolved snap snapshot ambr golden map log po pot xliff xlf arb resx strings xcstrings ipynb har pem crt
  patch diff pbxproj csproj fsproj vbproj props sln slnx meta uid tscn tres example sample`);
const CODE = words(`ts tsx mts cts js jsx mjs cjs vue svelte astro py pyi rb erb rake go rs java kt kts scala groovy gradle swift m mm
  c h cc cpp cxx hpp hh cu cs fs vb razor cshtml xaml axaml php dart ex exs heex erl hs ml clj cljs lisp el lua pl r jl zig nim sol
  gd elm sh bash zsh fish ps1 psm1 bat cmd sql prisma graphql gql proto tf hcl bicep nix cmake mk html htm css scss sass less hbs
  ejs pug njk j2 jinja twig liquid tpl tmpl templ feature bats glsl wgsl dockerfile`);
const CODE_NAME = /^(Dockerfile|Containerfile|Makefile|Justfile|Jenkinsfile|Rakefile)(\.[\w-]+)?$/;
const NOT_CODE_NAME = /^(\.[^.]+|\.env\..*|(licen[cs]e|copying|notice|authors|readme|changelog|codeowners|version)(-[\w.]+)?|py\.typed)$/i;
const GENERATED_NAME = /[.-]min\.(js|css)$|[._](generated|gen|pb|pb\.gw|g|freezed|designer)\.\w+$|_pb2(_grpc)?\.pyi?$|^zz_generated|^(gradlew|mvnw)(\.\w+)?$|^\.pnp\./i;
const VENDORED_FOLDER = /(^|\/)(node_modules|bower_components|vendor|vendored|third[_-]party|Pods|\.yarn|\.?venv|dist|generated|__generated__)\//;
const FIXTURE_FOLDER = /(^|\/)(_*fixtures?_*|test[_-]?fixtures|test[_-]?data|__snapshots__|cassettes)\//i;
const AGENT_FOLDER = /(^|\/)(\.(claude|agents?|cursor|codex|gemini|windsurf|roo|opencode|kiro|specify|specs|spec-workflow|hseos|hseos-output|bmad(-[\w-]+)?)|_bmad(-output)?)\//;
const TEST_PATH = /(^|\/)(tests?|__tests__|spec|e2e|[\w.]+\.Tests?)\/|[._-](test|spec|cy)s?\.\w+$|(^|\/)test_[^/]*$|[a-z](Tests?|Spec|IT)\.\w+$/;
const isBinaryPath = (path) => BINARY.has((0,paths/* extensionOf */.je)(path));
const isMarkdown = (path) => /\.(md|markdown)$/i.test(path);
const isVendored = (path) => VENDORED_FOLDER.test(path);
const isFixture = (path) => FIXTURE_FOLDER.test(path);
const isTest = (path) => TEST_PATH.test(path);
/** Whether a name ends as files do, which tells `order.ts` from `os.path`. */
function hasFileName(path) {
    const extension = (0,paths/* extensionOf */.je)(path);
    return [CODE, DATA, PROSE, BINARY].some((known) => known.has(extension)) || CODE_NAME.test((0,paths/* nameOf */.Vb)(path));
}
/** Code and tests. Decided by what a file is not, so that a language unknown here still counts. */
function isCode(path) {
    const [name, extension] = [(0,paths/* nameOf */.Vb)(path), (0,paths/* extensionOf */.je)(path)];
    if (BINARY.has(extension) || PROSE.has(extension) || DATA.has(extension))
        return false;
    return !(NOT_CODE_NAME.test(name) || GENERATED_NAME.test(name) || isVendored(path) || isFixture(path) || AGENT_FOLDER.test(path));
}

// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(4006);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
;// CONCATENATED MODULE: ./src/repository/globs.ts

// Each star multiplies the work of a failing match, and patterns come from pull requests.
const MOST_STARS = 6;
/** Brackets and parentheses do not make a glob: they are common in real paths, such as app/[id]/page.tsx. */
const isGlob = (path) => /[*?]|\{[^{}]*,[^{}]*\}/.test(path);
/** For a glob written in a plan. */
function planGlob(pattern) {
    if (pattern.length > 1000 || (pattern.match(/\*+/g) ?? []).length > MOST_STARS)
        return () => false;
    return picomatch_default()(pattern.replace(/[[\]()]/g, '\\$&'), { dot: true, nonegate: true, noextglob: true });
}
/** For globs from the configuration. A folder covers what it holds, and a bare name matches at any depth. */
function configuredGlobs(patterns) {
    if (patterns.length === 0)
        return () => false;
    const globs = patterns.flatMap((pattern) => {
        const trimmed = pattern.replace(/^\.?\/|\/$/g, '');
        const glob = pattern.replace(/\/$/, '').includes('/') ? trimmed : `**/${trimmed}`;
        return [glob, `${glob}/**`];
    });
    const matches = picomatch_default()(globs, { dot: true, nonegate: true });
    return (path) => matches(path);
}

;// CONCATENATED MODULE: ./src/plans/nomination.ts



const LOOK_ALIKES = [
    [/(^|\/)(node_modules|vendor|third[_-]party)\//, 'vendored'],
    [/(^|\/)(__tests__|__mocks__)\//, 'a test fixture'],
    [/(^|\/)[._]?templates?\/|(^|\/)(story[-_.])?(template|tmpl)([-_.]story)?\.md$/i, 'a template'],
    [/(^|\/)\.[\w-]+\/(commands?|prompts|skills|agents|rules|workflows|steering)\//, 'an agent command'],
    [/(^|\/)(_bmad|\.bmad(-core)?|bmad-core)\/(?!.*(stories|-artifacts)\/)/, "one of BMAD's own files"],
];
// A feature may well be called "templates" or "fixtures".
const FEATURE_FOLDER = /(?<=(?:^|\/)(?:specs|features|changes|archive)\/)[^/]+\/(?=[^/]+$)/;
/** The `named` paths were asked for outright, and are candidates whatever they are called. */
function nominationFor({ include, exclude }, named = []) {
    const asked = new Set(named);
    const [matchesInclude, isExcluded] = [configuredGlobs(include), configuredGlobs(exclude)];
    const isIncluded = (path) => matchesInclude(path) && (isMarkdown(path) || /(^|[/._-])tasks\.ya?ml$/i.test(path));
    function refusal(path) {
        if (asked.has(path) || !(isPlanPath(path) || isIncluded(path)))
            return undefined;
        if (isExcluded(path))
            return 'excluded by the configuration';
        return isIncluded(path) ? undefined : lookAlike(path);
    }
    return { refusal, isCandidate: (path) => (isPlanPath(path) || isIncluded(path) || asked.has(path)) && refusal(path) === undefined };
}
/** What a path is, if it lies where nobody keeps real work. */
function lookAlike(path) {
    const place = path.replace(FEATURE_FOLDER, '');
    return isFixture(place) ? 'a test fixture' : LOOK_ALIKES.find(([pattern]) => pattern.test(place))?.[1];
}

;// CONCATENATED MODULE: ./src/facts/project.ts





/** What lies around the plans in one revision: state files, neighbouring Markdown, HSEOS's folders. */
class Project {
    tree;
    hseosPaths = (0,collections/* once */.Oo)(() => [...this.tree.entries.keys()].filter((path) => path.includes('.hseos') && lookAlike(`${hseosProjectOf(path) ?? ''}/`) === undefined));
    hseosRoots = (0,collections/* once */.Oo)(() => (0,collections/* unique */.Am)(this.hseosPaths().flatMap((path) => hseosProjectOf(path) ?? [])));
    epicStates = (0,collections/* once */.Oo)(() => this.hseosPaths()
        .sort()
        .flatMap((path) => {
        const state = epicStateAt(path);
        return state ? [{ path, ...state }] : [];
    }));
    notable = new Map();
    constructor(tree) {
        this.tree = tree;
    }
    usesHseos(planPath) {
        return this.hseosRoots().some((root) => (0,paths/* isWithin */.UO)(root, planPath));
    }
    /** The state files that may serve a plan, the best first. A plan that names no epic may use any epic's. */
    stateFilesFor(planPath, epic) {
        const beside = this.notableIn((0,paths/* folderOf */.yS)(planPath)).states;
        if (beside.length > 0)
            return beside;
        return this.epicStates()
            .filter((state) => (0,paths/* isWithin */.UO)(state.project, planPath) && (epic === undefined || state.epic === epic))
            .map(({ path }) => path);
    }
    sprintStatusFor(planPath) {
        return (0,paths/* foldersAbove */.Zv)(planPath).flatMap((folder) => this.notableIn(folder).sprints);
    }
    markdownBeside(planPath) {
        return this.tree.filesIn((0,paths/* folderOf */.yS)(planPath)).filter((path) => path !== planPath && isMarkdown(path)).sort();
    }
    notableIn(folder) {
        return (0,collections/* obtain */.AH)(this.notable, folder, () => {
            const files = this.tree.filesIn(folder);
            return { states: files.filter(hasStateName).sort(), sprints: files.filter(isSprintStatus).sort() };
        });
    }
}

// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(766);
;// CONCATENATED MODULE: ./src/rules/blitz-lines.ts


const blitzLines = {
    id: 'blitz-lines',
    severity: 'error',
    summary: 'A solo quick change is too large',
    check({ change, settings, plans }) {
        if (change?.blitz === undefined)
            return [];
        const limit = settings.limits['blitz-lines'];
        const files = [...change.counted, ...change.planning];
        const actual = (0,collections/* sum */.cz)(files, ([, lines]) => lines);
        const path = plans.find(({ stories }) => stories.length > 0)?.path ?? (0,collections/* maxBy */.Sk)(files, ([, lines]) => lines)?.[0];
        if (actual <= limit || path === undefined)
            return [];
        return [
            {
                path,
                line: 1,
                actual,
                limit,
                alwaysNew: true,
                message: `This blitz change (by ${change.blitz}) adds ${(0,base_text/* figure */.vP)(actual)} lines of code, tests, spec and plan; the limit is ${(0,base_text/* figure */.vP)(limit)}.`,
                help: 'Make it smaller, or take the blitz mark off and plan it as ordinary stories and tasks.',
            },
        ];
    },
};

;// CONCATENATED MODULE: ./src/rules/commit-scope.ts

const ROWS = [
    { limit: 'commit-phases', figure: 'phases', says: (n) => `completes ${n} workflow phases`, help: 'Commit the state and start a new session after fewer phases.' },
    {
        limit: 'commit-phases-past-implementation',
        figure: 'phasesPastImplementation',
        says: (n) => `runs from planning on to ${n} of the phases past implementation`,
        help: 'Commit the plan first, and implement it in a new session.',
    },
    { limit: 'commit-feature-documents', figure: 'featureDocuments', says: (n) => `writes ${n} of a feature's documents`, help: 'Commit the spec, and write the design in a new session.' },
    { limit: 'commit-decisions', figure: 'decisions', says: (n) => `adds ${n} decision records`, help: 'Give each decision a session and a commit of its own.' },
    { limit: 'commit-services', figure: 'services', says: (n) => `changes ${n} services`, help: 'Change fewer services in each session and commit.' },
    { limit: 'commit-stories', figure: 'stories', says: (n) => `finishes tasks of ${n} stories`, help: 'Commit and start a new session after each story.' },
    { limit: 'commit-strict-tasks', figure: 'finishedTasks', only: 'strict', says: (n) => `finishes ${n} tasks`, help: 'Commit and start a new session after each task.' },
    {
        limit: 'commit-blitz-tasks',
        figure: 'addedTasks',
        only: 'blitz',
        says: (n) => `adds ${n} to the tasks of a blitz change that had already begun`,
        help: 'Leave the new tasks to another change, or take the blitz mark off.',
    },
];
/** The rows that a run is over. If the whole change is over none, no commit of it needs reading. */
const rowsExceeded = (run, { limits, strict }, isLaterInBlitz) => ROWS.filter(({ limit, figure, only }) => run[figure].length > limits[limit] && (only === 'strict' ? strict : only !== 'blitz' || isLaterInBlitz));
const commitScope = {
    id: 'commit-scope',
    severity: 'warning',
    summary: 'One commit does more than one run of an agent should',
    check: ({ change, settings }) => (change?.commits ?? []).flatMap(({ revision, subject, run }, index) => rowsExceeded(run, settings, change?.blitz !== undefined && index > 0).map(({ limit: name, figure, says, help }) => {
        const [items, limit] = [run[figure], settings.limits[name]];
        const message = `Commit ${(0,base_text/* quote */.hD)(`${revision.slice(0, 7)} ${subject}`, 60)} ${says(items.length)} (${(0,base_text/* quoteList */.JN)(items, 4)}); the limit is ${limit}.`;
        return { path: run.places[figure] ?? '', line: 1, actual: items.length, limit, key: `${name} ${revision}`, alwaysNew: true, message, help };
    })),
};

;// CONCATENATED MODULE: ./src/rules/config-valid.ts
const configValid = {
    id: 'config-valid',
    severity: 'error',
    summary: 'The configuration file is invalid',
    check: ({ configProblem }) => configProblem
        ? [
            {
                path: configProblem.path,
                line: configProblem.error.line,
                alwaysNew: true,
                message: `The configuration is invalid on line ${configProblem.error.line}: ${configProblem.error.message}.`,
                help: 'Correct that line. While the base branch has an invalid file, every change fails but the one that repairs it.',
            },
        ]
        : [],
};

;// CONCATENATED MODULE: ./src/facts/outputs.ts




/** Works out the outputs of one plan's tasks and stories. */
class Outputs {
    plan;
    ground;
    longer = new Map();
    constructor(plan, ground) {
        this.plan = plan;
        this.ground = ground;
        const named = plan.stories.flatMap(({ tasks, files }) => [
            ...files.map(({ path }) => path),
            ...tasks.flatMap((task) => [...task.declaredOutputs, ...task.mentions.map(({ path }) => path)]),
        ]);
        for (const path of (0,collections/* unique */.Am)(named.map((each) => ground.resolver.resolve(each, plan.path)))) {
            this.longer.set((0,paths/* nameOf */.Vb)(path), [...(this.longer.get((0,paths/* nameOf */.Vb)(path)) ?? []).slice(0, 50), path]);
        }
    }
    /** A file that does not exist yet is often named in full once, and by its name alone afterwards. */
    resolve(typed) {
        const path = this.ground.resolver.resolve(typed, this.plan.path);
        if (this.exists(path))
            return path;
        const fuller = this.longer.get((0,paths/* nameOf */.Vb)(path))?.find((other) => other.endsWith(`/${path}`));
        return fuller === undefined ? path : this.resolve(fuller);
    }
    ofTask(task) {
        if (task.declaredOutputs.length > 0)
            return (0,collections/* unique */.Am)(task.declaredOutputs.map((path) => this.resolve(path)));
        const inputs = new Set(task.inputs.map((path) => this.resolve(path)));
        const written = task.mentions.flatMap((mention) => this.ofMention(mention, task.status === 'done'));
        return (0,collections/* unique */.Am)(written).filter((path) => !inputs.has(path));
    }
    listedBy(story) {
        const isFinished = story.tasks.every(({ status }) => status === 'done');
        return story.files.flatMap((file) => this.ofMention(file, isFinished).map((path) => ({ line: file.line, path, isNew: this.created([path], false).length > 0 })));
    }
    /** A folder or a glob creates the files that the change adds under it, but only if a contract names it. */
    created(outputs, areDeclared) {
        const { head, base, moved, isCounted } = this.ground;
        const files = outputs.flatMap((path) => {
            if (head.has(path))
                return [path];
            if (isGlob(path) || head.hasFolder(path))
                return areDeclared ? head.expand(path) : [];
            return hasFileName(path) || /\w\.\w+$/.test((0,paths/* nameOf */.Vb)(path)) ? [path] : [];
        });
        return (0,collections/* unique */.Am)(files).filter((path) => !base.has(path) && !moved.has(path) && isCounted(path));
    }
    ofMention({ path: typed, role }, isFinished) {
        if (role === 'cited')
            return [];
        if (isGlob(typed))
            return isFinished ? [] : [typed];
        const path = this.resolve(typed);
        if (isFinished)
            return this.ground.head.has(path) ? [path] : [];
        return role === 'planned' || this.exists(path) ? [path] : [];
    }
    exists(path) {
        return this.ground.head.has(path) || this.ground.base.has(path);
    }
}

;// CONCATENATED MODULE: ./src/facts/plan-facts.ts




const CONTRACT = 'input_contract';
function planFacts(plan, side) {
    const { ground, settings, project } = side;
    const { tree } = project;
    const literalBecause = settings.strict ? 'strict' : side.usesHseos(plan.path) ? 'hseos' : undefined;
    const outputs = new Outputs(plan, ground);
    const neighbours = plan.neighboursStandIn && !literalBecause ? project.markdownBeside(plan.path) : [];
    const beside = neighbours.length > 0 ? { name: 'Markdown beside it', files: [] } : undefined;
    const inputOf = (typed) => {
        const path = outputs.resolve(typed);
        return { typed, path, files: tree.expand(path) };
    };
    // The tasks of a plan often share their inputs, and those may be whole folders.
    const readings = new Map();
    const readingOf = (typed, others) => (0,collections/* obtain */.AH)(readings, `${others.length}\0${typed.join('\0')}`, () => {
        const reads = (0,collections/* unique */.Am)([...typed.flatMap((path) => inputOf(path).files), ...others]).filter((path) => !isBinaryPath(path));
        reads.sort((a, b) => tree.sizeOf(b) - tree.sizeOf(a));
        return { reads, tokens: Math.ceil((0,collections/* sum */.cz)(reads, (path) => tree.sizeOf(path)) / settings.limits['bytes-per-token']) };
    });
    function taskFacts(task) {
        const standIn = literalBecause || task.hasContract ? undefined : (task.standIn ?? beside);
        const own = outputs.ofTask(task);
        return {
            ...task,
            outputs: own,
            creates: outputs.created(own, task.declaredOutputs.length > 0),
            declaredInputs: task.inputs.map(inputOf),
            inputSource: task.hasContract ? CONTRACT : standIn?.name,
            ...(standIn ? readingOf(standIn.files, neighbours) : readingOf(task.inputs, [])),
        };
    }
    function storyFacts(story) {
        const tasks = story.tasks.map(taskFacts);
        const listed = outputs.listedBy(story);
        return {
            ...story,
            tasks,
            listed,
            outputs: (0,collections/* unique */.Am)([...tasks.flatMap((task) => task.outputs), ...listed.map(({ path }) => path)]).filter(ground.isCounted),
            creates: (0,collections/* unique */.Am)([...tasks.flatMap((task) => task.creates), ...listed.flatMap(({ path, isNew }) => (isNew ? [path] : []))]),
        };
    }
    return { ...plan, stories: plan.stories.map(storyFacts), literalBecause, ...stateOf(plan, side, literalBecause === undefined) };
}
function stateOf(plan, { project, stateAt }, standInsCount) {
    if (plan.stories.length === 0)
        return {};
    const files = project.stateFilesFor(plan.path, plan.epic);
    const sound = files.find((path) => !(stateAt(path) instanceof errors/* ContentError */.yg));
    const sprintStatus = plan.sprintStatusStandsIn ? project.sprintStatusFor(plan.path)[0] : undefined;
    const standIn = standInsCount ? (plan.stateStandIn ?? sprintStatus) : undefined;
    const statePath = sound ?? (standIn === undefined ? files[0] : undefined);
    return { statePath, stateSource: statePath ?? standIn };
}

;// CONCATENATED MODULE: ./src/rules/rule.ts


const storiesIn = ({ plans }) => plans.flatMap((plan) => plan.stories.map((story) => ({ plan, story, path: plan.path, line: story.line })));
const tasksIn = (facts) => storiesIn(facts).flatMap((place) => place.story.tasks.map((task) => ({ ...place, task, line: task.line })));
const unfinishedTasksIn = (facts) => tasksIn(facts).filter(({ task }) => isUnfinished(task));
const taskName = (task) => (0,base_text/* quote */.hD)(nameOfTask(task), 40);
const storyName = ({ title }) => (0,base_text/* quote */.hD)(title, 70);
/** The help for lines that are already written. */
const WRITTEN_WORK_HELP = 'Editing the plan cannot make written code smaller. Split the pull request, list files that are not code under `ignore` in the configuration, or have a maintainer add the label `context-gate:waive`.';

;// CONCATENATED MODULE: ./src/rules/context-budget.ts



/** Percent of the window, rounded up so that a share over a limit never shows as equal to it. */
const windowShare = ({ tokens }, limits) => Math.ceil((tokens * 1000) / limits['context-window']) / 10;
const contextBudget = {
    id: 'context-budget',
    severity: 'error',
    summary: "A task's inputs fill too much of the context window",
    check(facts) {
        const { limits } = facts.settings;
        return unfinishedTasksIn(facts).flatMap((place) => {
            const { task } = place;
            const actual = windowShare(task, limits);
            const band = actual > limits['context-fail'] ? 2 : actual > limits['context-warn'] ? 1 : 0;
            if (band === 0)
                return [];
            const limit = limits[band === 2 ? 'context-fail' : 'context-warn'];
            const isDeclared = task.inputSource === CONTRACT;
            return [
                {
                    ...place,
                    actual,
                    limit,
                    rank: band,
                    atMost: band === 2 && isDeclared ? undefined : 'warning',
                    message: `${taskName(task)} starts by reading about ${(0,base_text/* figure */.vP)(task.tokens)} tokens (an estimate), ${actual}% of the window; the limit is ${limit}%.`,
                    help: isDeclared
                        ? `Name fewer or smaller files in \`input_contract.files\`, or divide the task. The largest: ${(0,base_text/* quoteList */.JN)(task.reads.slice(0, 3))}.`
                        : `Give it an \`input_contract\` that names only what it needs. The largest of its stand-ins: ${(0,base_text/* quoteList */.JN)(task.reads.slice(0, 3))}.`,
                },
            ];
        });
    },
};

;// CONCATENATED MODULE: ./src/facts/dependencies.ts



/** Resolves a plan's dependencies. A story's number stands for its tasks, and a range for all between its ends. */
function dependenciesIn(plan) {
    const tasks = tasksOf(plan).sort((a, b) => a.line - b.line);
    const position = new Map(tasks.map((task, index) => [task, index]));
    const byId = (0,collections/* groupBy */.$z)(tasks, ({ id }) => idKey(id));
    const byStory = new Map(plan.stories.flatMap(({ id, tasks: own }) => (id === undefined ? [] : [[idKey(id), own]])));
    function named(id, from) {
        const key = idKey(id);
        const namesakes = byId.get(key) ?? byId.get(`t${key}`) ?? byId.get(key.replace(/^t(?=\d)/, ''));
        // Where ids start again in each story, the nearest earlier one is meant.
        if (namesakes)
            return [namesakes.findLast(({ line }) => line < from.line) ?? namesakes[0]];
        return byStory.get(key)?.filter((task) => task !== from);
    }
    function resolve({ id, through }, from) {
        const first = named(id, from) ?? [];
        const last = through === undefined ? [] : (named(through, from) ?? []);
        const [start, end] = [first[0], last.at(-1)].map((task) => task && position.get(task));
        return start === undefined || end === undefined ? [...first, ...last] : tasks.slice(start, end + 1).filter((task) => task !== from);
    }
    return {
        of: (task) => task.dependencies.flatMap((reference) => resolve(reference, task)),
        unknown: (task) => task.dependencies.flatMap(({ id, through }) => [id, through ?? id]).filter((id, index, all) => all.indexOf(id) === index && !named(id, task)),
    };
}

;// CONCATENATED MODULE: ./src/rules/contract-dependencies.ts







const contractDependencies = {
    id: 'contract-dependencies',
    severity: 'warning',
    summary: 'A dependency names no task, or dependencies form a cycle',
    check: ({ plans }) => [...(0,collections/* groupBy */.$z)(plans, ({ path }) => (0,paths/* folderOf */.yS)(path)).values()].flatMap((siblings) => {
        // The parts of a split story file depend on each other's tasks.
        const nearby = new Set(siblings.length > 1 ? siblings.flatMap(tasksOf).map(({ id }) => idKey(id)) : []);
        return siblings.flatMap((plan) => checkPlan(plan, nearby));
    }),
};
function checkPlan(plan, nearby) {
    const places = tasksIn({ plans: [plan] }).filter(({ task }) => isUnfinished(task) && task.dependencies.length > 0);
    if (places.length === 0)
        return [];
    const dependencies = dependenciesIn(plan);
    const cycles = cyclesAmong(places.map(({ task }) => task), (task) => dependencies.of(task).filter(isUnfinished));
    return places.flatMap((place) => {
        const { task } = place;
        const unknown = dependencies.unknown(task).filter((id) => !nearby.has(idKey(id)));
        const violations = unknown.map((id) => ({
            ...place,
            key: id,
            message: `${taskName(task)} depends on ${(0,base_text/* quote */.hD)(id, 60)}, which is no task of this plan.`,
            help: "Correct the id. Put what is not a task under the contract's `data`.",
        }));
        const cycle = cycles.get(task);
        if (!cycle)
            return violations;
        const message = `${taskName(task)} can never start, as it depends on itself: ${(0,base_text/* quote */.hD)([...cycle, task].map(({ id }) => id).join(' → '))}.`;
        return [...violations, { ...place, key: 'cycle', message, help: 'Remove one of these dependencies, or move what the tasks share into an earlier task.' }];
    });
}
/** Cycles, by the task at which a depth-first walk enters each. The walk keeps its own stack, as chains can be long. */
function cyclesAmong(tasks, next) {
    const cycles = new Map();
    const seen = new Set();
    const depths = new Map();
    const trail = [];
    const enter = (task) => {
        seen.add(task);
        depths.set(task, trail.length);
        trail.push({ task, waiting: next(task) });
    };
    for (const start of tasks) {
        if (!seen.has(start))
            enter(start);
        for (let top = trail.at(-1); top; top = trail.at(-1)) {
            const task = top.waiting.pop();
            if (!task) {
                depths.delete(top.task);
                trail.pop();
            }
            else if (!seen.has(task))
                enter(task);
            else if (depths.has(task) && !cycles.has(task))
                cycles.set(task, trail.slice(depths.get(task)).map((each) => each.task));
        }
    }
    return cycles;
}

;// CONCATENATED MODULE: ./src/rules/contract-paths.ts





const contractPaths = {
    id: 'contract-paths',
    severity: 'warning',
    summary: 'A contract names a file that nothing provides',
    check(facts) {
        const made = new Set();
        const madeFolders = new Set();
        const madeGlobs = new Map();
        const isMade = (path) => madeFolders.has(path.replace(/\/?[^/]*[*?].*$/, '') || path) ||
            [path, ...(0,paths/* foldersAbove */.Zv)(path)].some((each) => made.has(each)) ||
            [...madeGlobs.values()].some((matches) => matches(path));
        const inOrder = facts.plans.flatMap((plan) => tasksIn({ plans: [plan] }).sort((a, b) => a.line - b.line));
        return inOrder.flatMap((place) => {
            const { task } = place;
            const missing = isUnfinished(task) ? task.declaredInputs.filter(({ path, files }) => files.length === 0 && !isMade(path)) : [];
            for (const output of task.outputs) {
                made.add(output);
                for (const folder of (0,paths/* foldersAbove */.Zv)(output))
                    madeFolders.add(folder);
                if (isGlob(output) && !madeGlobs.has(output))
                    madeGlobs.set(output, planGlob(output));
            }
            return missing.map(({ typed }) => ({
                ...place,
                key: typed,
                message: `${taskName(task)} needs ${(0,base_text/* quote */.hD)(typed)}, which is neither in the repository nor an output of an earlier task.`,
                help: 'Correct the path, commit the file, or list it in the `output_contract.files` of the task that makes it.',
            }));
        });
    },
};

;// CONCATENATED MODULE: ./src/rules/contract-scope.ts



const EVERYTHING = /^(\.?\/?(\*+\/?)*(\*\.\*)?)$/;
const EVERYTHING_IN_WORDS = /\b(whole|entire|full|all( of)? the) (repo(sitory)?|code ?base|project)\b/i;
const CONVERSATION = /\b(as (we |you |I )?(previously |just |already )?(discussed|agreed|talked about)(?! (in|under|at) (?!(the |our )?(chat|conversation|session|call))\S)|as (mentioned|said) (earlier|before)|(per|from|see) (our|the (previous|earlier|last|above)) (conversation|chat|discussion)|(from|in) our (previous|earlier|last) (session|conversation|chat)|(what|that|like) we (discussed|talked about)|conforme (discutido|conversamos)|como (hablamos|se discutió))/i;
const contractScope = {
    id: 'contract-scope',
    severity: 'warning',
    summary: 'A task needs more context than a contract can give',
    check: (facts) => unfinishedTasksIn(facts).flatMap((place) => [breadth(place.task, facts.settings.limits.inputs), conversation(place.task), mode(place.task)].flatMap((complaint) => complaint ? [{ ...place, ...complaint, message: `${taskName(place.task)} ${complaint.message}` }] : [])),
};
function breadth(task, limit) {
    const help = 'Name only the files that it needs, or divide the task.';
    if (task.inputs.some((path) => EVERYTHING.test(path)) || task.inputNotes.some((note) => EVERYTHING_IN_WORDS.test(note))) {
        return { key: 'everything', message: 'takes the whole repository as its input.', help };
    }
    const actual = task.inputSource === CONTRACT ? task.reads.length + task.declaredInputs.filter(({ files }) => files.length === 0).length : 0;
    return actual > limit ? { key: 'files', actual, limit, message: `has ${actual} input files; the limit is ${limit}.`, help } : undefined;
}
function conversation({ text, inputNotes }) {
    const words = CONVERSATION.exec([text, ...inputNotes].join('\n'))?.[0];
    if (words === undefined)
        return undefined;
    const help = 'Write down what was decided, in the task or in a file that its contract names.';
    return { key: 'conversation', message: `points at a conversation (${(0,base_text/* quote */.hD)(words)}), which a new session does not have.`, help };
}
function mode({ executionMode }) {
    if (executionMode === undefined || executionMode.toLowerCase() === 'isolated')
        return undefined;
    const help = 'Put what it needs from other tasks in its contract, and set `execution_mode: isolated`.';
    return { key: 'mode', message: `has the execution mode ${(0,base_text/* quote */.hD)(executionMode, 40)}, so it cannot run in a session of its own.`, help };
}

;// CONCATENATED MODULE: ./src/rules/input-contract.ts


const HELP = 'List what an agent must read first, under the task or its story: `input_contract.files: [src/order.ts]`, or `[]` on a task that needs nothing.';
const inputContract = {
    id: 'input-contract',
    severity: 'error',
    summary: 'An unfinished task does not say what it starts from',
    check(facts) {
        const { change } = facts;
        const bringsCode = [...(change?.counted.values() ?? [])].some((lines) => lines > 0);
        return tasksIn(facts).flatMap((place) => {
            const { task, plan } = place;
            if (task.inputSource !== undefined)
                return [];
            const refused = plan.literalBecause && (task.standIn ?? plan.neighboursStandIn);
            const help = refused ? `${HELP} Stand-ins do not count ${plan.literalBecause === 'strict' ? 'under `strict`' : 'in an HSEOS repository'}.` : HELP;
            if (isUnfinished(task))
                return [{ ...place, help, message: `${taskName(task)} has no \`input_contract\`, so it cannot be started cold.` }];
            if (!bringsCode || !change?.isNew(task))
                return [];
            return [{ ...place, help, atMost: 'warning', message: `${taskName(task)} arrives finished, with its code, and has no \`input_contract\`.` }];
        });
    },
};

;// CONCATENATED MODULE: ./src/rules/plan-unreadable.ts

const IF_NOT_A_PLAN = 'If it is not a plan, add it to `plans.exclude` in the configuration.';
const TASK_FORM = 'Write each task as a box, such as `- [ ] T1 Add the handler`; in a story file, under a `## Tasks` heading.';
const planUnreadable = {
    id: 'plan-unreadable',
    severity: 'error',
    summary: 'A plan cannot be read, or its tasks have gone out of sight',
    check({ unreadable, plans, change }) {
        const lost = change?.lost ?? [];
        const byPath = new Map(plans.map((plan) => [plan.path, plan]));
        const lostPaths = new Set(lost.map(({ path }) => path));
        return [
            ...unreadable.map(refused),
            ...lost.map((plan) => vanished(plan, byPath.get(plan.path))),
            ...plans.filter(({ path }) => !lostPaths.has(path)).flatMap(partlyRead),
        ].map((violation) => ({ ...violation, alwaysNew: true }));
    },
};
function refused({ path, error }) {
    const remedy = error.message.includes('YAML')
        ? 'Mend the YAML on this line; a value with a colon, a star or brackets needs quotes.'
        : /binary|link|submodule/.test(error.message)
            ? 'Commit it as an ordinary UTF-8 text file.'
            : 'Divide it into smaller files, or move finished work out of it.';
    return { path, line: error.line, message: `This plan cannot be judged: ${error.message}.`, help: `${remedy} ${IF_NOT_A_PLAN}` };
}
function vanished({ path, unfinished, how }, plan) {
    const tasks = (0,base_text/* count */.U9)(unfinished, 'unfinished task');
    if (how === 'emptied') {
        const line = plan?.hiddenFrom;
        const help = line ? 'Close the fence or comment that opens on this line.' : `${TASK_FORM} If the work is dropped, delete the file.`;
        return { path, line: line ?? 1, message: `This plan had ${tasks} and now shows no task.`, help };
    }
    const message = `This plan is ${how === 'deleted' ? 'deleted' : 'moved to where it is not judged'} with ${tasks}.`;
    return { path, line: 1, atMost: 'warning', message, help: 'If the work goes on, keep the plan where plans are found, or add its new place to `plans.include`.' };
}
function partlyRead({ path, hiddenFrom, unrecognised }) {
    if (hiddenFrom !== undefined) {
        const message = 'A fence or comment opens here and is never closed, so the boxes after it are not read as tasks.';
        return [{ path, line: hiddenFrom, atMost: 'warning', message, help: 'Close it.' }];
    }
    if (!unrecognised)
        return [];
    const { listLine } = unrecognised;
    const message = `This file lies where plans are kept${listLine ? ' and has a list' : ''}, but no task was recognised in it, so nothing was checked.`;
    return [{ path, line: listLine ?? 1, atMost: listLine ? 'warning' : 'notice', message, help: `${TASK_FORM} ${IF_NOT_A_PLAN}` }];
}

;// CONCATENATED MODULE: ./src/plans/resume-point.ts
const CLAUSE = String.raw `(?:(?![,;.]\s+(?:resume|continue|next|remaining|pick up|then)\b)[^\n;]){1,200}`;
const resume_point_DONE = new RegExp(String.raw `\b(?:completed|finished|done(?! when)|implemented|did|so far)\b[:*\s]+(?!resume|next)\w${CLAUSE}|[^\n:;,—]{1,100} (?:is |are )?(?:done|completed?|finished|written)\b(?! when)`, 'i');
const NEXT = /\b(?:resume|continue|pick up|go on|next(?: step| up)?|remaining|remains|left to do|still to do|todo)\b[:*\s]+\S[^\n]{0,200}/i;
/** What a task says is done and what comes next, in its words or by the ticks on its steps. */
function resumePointOf({ text, steps }) {
    const notes = text.slice(Math.max(0, text.search(/in[ _-]progress/i))).replaceAll(/[*_]{2}|_(?=\w+:)/g, ' ').slice(0, 5000);
    const ticked = steps.filter(({ done }) => done).map((step) => step.text);
    return {
        done: resume_point_DONE.exec(notes)?.[0].trim() ?? (ticked.length > 0 ? ticked.join('; ') : undefined),
        next: NEXT.exec(notes)?.[0].trim() ?? (ticked.length > 0 ? steps.find(({ done }) => !done)?.text : undefined),
    };
}

;// CONCATENATED MODULE: ./src/rules/resume-point.ts


const resumePoint = {
    id: 'resume-point',
    severity: 'warning',
    summary: 'A task in progress does not say where to go on',
    check: (facts) => unfinishedTasksIn(facts).flatMap((place) => {
        if (!place.task.saysInProgress)
            return [];
        const { done, next } = resumePointOf(place.task);
        const missing = [...(done ? [] : ['what is done']), ...(next ? [] : ['where to go on'])];
        if (missing.length === 0)
            return [];
        return [
            {
                ...place,
                rank: missing.length,
                message: `${taskName(place.task)} is in progress and does not say ${missing.join(' or ')}.`,
                help: 'Write, for example, `IN PROGRESS: completed steps 1-3, resume from step 4`, or tick the steps under it that are done.',
            },
        ];
    }),
};

;// CONCATENATED MODULE: ./src/rules/state-file.ts


const STATE = ['status: in_progress', 'current_phase: implementation', 'phases_completed: [preflight, scope, plan]'];
const stateFile = {
    id: 'state-file',
    severity: 'error',
    summary: 'A plan has no state to resume from',
    check: ({ plans }) => plans
        .filter(({ stories, stateSource }) => stories.length > 0 && stateSource === undefined)
        .map(({ path, epic, sprintStatusStandsIn, literalBecause }) => ({
        path,
        line: 1,
        message: `This plan has no \`state.yaml\`${epic === undefined ? '' : `, nor has its epic ${(0,base_text/* quote */.hD)(epic, 40)}`}, so a new session cannot tell where the work stands.`,
        help: [
            (sprintStatusStandsIn && !literalBecause ? 'Add a `Status:` line to the story, or commit' : 'Commit') +
                ` ${(0,base_text/* quote */.hD)((0,paths/* inFolder */._z)((0,paths/* folderOf */.yS)(path), 'state.yaml'))}. If the state is in \`.hseos-output/\`, that folder is often git-ignored: add the file with \`git add -f\`. This is enough:`,
            '```yaml',
            ...STATE,
            '```',
        ].join('\n'),
    })),
};

;// CONCATENATED MODULE: ./src/rules/state-valid.ts


const STATE_HELP = 'Write it as a YAML mapping with a `current_phase`, such as `current_phase: implementation`. The phase may be empty only while `status` is `initialized` or `completed`.';
const SPRINT_HELP = 'Mend the YAML on this line. A value that holds a colon needs quotes.';
const stateValid = {
    id: 'state-valid',
    severity: 'error',
    summary: 'A state file cannot be read, or has no current phase',
    check: ({ stateFiles }) => stateFiles.flatMap(({ path, content }) => content instanceof errors/* ContentError */.yg
        ? [
            {
                path,
                line: content.line,
                key: content.message,
                message: `This state file cannot be resumed from: ${content.message}.`,
                help: isSprintStatus(path) ? SPRINT_HELP : STATE_HELP,
            },
        ]
        : []),
};

;// CONCATENATED MODULE: ./src/rules/story-criteria.ts

const storyCriteria = {
    id: 'story-criteria',
    severity: 'notice',
    summary: 'A story has many acceptance criteria',
    check(facts) {
        const limit = facts.settings.limits.criteria;
        return storiesIn(facts)
            .filter(({ story }) => story.criteria.length > limit)
            .map((place) => ({
            ...place,
            actual: place.story.criteria.length,
            limit,
            message: `${storyName(place.story)} lists ${place.story.criteria.length} acceptance criteria; the limit is ${limit}.`,
            help: 'If they describe more than one outcome, make a story of each.',
        }));
    },
};

;// CONCATENATED MODULE: ./src/rules/story-files.ts


const storyFiles = {
    id: 'story-files',
    severity: 'error',
    summary: 'A story creates too many files',
    check(facts) {
        const limit = facts.settings.limits.files;
        return storiesIn(facts)
            .filter(({ story }) => story.creates.length > limit)
            .map((place) => {
            const { creates, tasks } = place.story;
            const isGuessed = tasks.some((task) => task.creates.length > 0 && task.declaredOutputs.length === 0);
            return {
                ...place,
                actual: creates.length,
                limit,
                message: `${storyName(place.story)} creates ${creates.length} files; the limit is ${limit}: ${(0,base_text/* quoteList */.JN)(creates, limit + 2)}.`,
                help: `Split it into stories that each create at most ${limit}.` +
                    (isGuessed ? ' If a task only refers to one of these, list what it does write in `output_contract.files`.' : ''),
            };
        });
    },
};

;// CONCATENATED MODULE: ./src/rules/story-layers.ts




const storyLayers = {
    id: 'story-layers',
    severity: 'warning',
    summary: 'A story spans too many architectural layers',
    check(facts) {
        const limit = facts.settings.limits.layers;
        const layerOfFolder = new Map(Object.entries(facts.settings.layers).flatMap(([layer, folders]) => folders.map((folder) => [folder.toLowerCase(), layer])));
        /** The outermost folder that names a layer decides; in `Shop.Domain/`, its last word does. */
        const layerOf = (path) => path
            .toLowerCase()
            .split('/')
            .slice(0, hasFileName(path) ? -1 : undefined)
            .flatMap((folder) => layerOfFolder.get(folder) ?? layerOfFolder.get(folder.replace(/^.*\./, '')) ?? [])
            .slice(0, 1);
        return storiesIn(facts).flatMap((place) => {
            const layers = (0,collections/* unique */.Am)(place.story.outputs.flatMap(layerOf));
            if (layers.length <= limit)
                return [];
            const message = `${storyName(place.story)} writes in ${layers.length} layers (${(0,base_text/* quoteList */.JN)(layers)}); the limit is ${limit}.`;
            return [{ ...place, actual: layers.length, limit, message, help: 'Split it by layer, starting with the innermost.' }];
        });
    },
};

;// CONCATENATED MODULE: ./src/rules/story-tasks.ts

const storyTasks = {
    id: 'story-tasks',
    severity: 'error',
    summary: 'A story has too many tasks to finish in one context window',
    check(facts) {
        const limit = facts.settings.limits.tasks;
        return storiesIn(facts)
            .filter(({ story }) => story.tasks.length > limit)
            .map((place) => ({
            ...place,
            actual: place.story.tasks.length,
            limit,
            message: `${storyName(place.story)} has ${place.story.tasks.length} tasks; the limit is ${limit}.`,
            help: `Split it into stories of at most ${limit} tasks.`,
        }));
    },
};

;// CONCATENATED MODULE: ./src/rules/task-lines.ts




const taskLines = {
    id: 'task-lines',
    severity: 'error',
    summary: 'A task is over the limit of new lines, by its estimate or by the diff',
    check: (facts) => [...estimated(facts), ...(facts.change ? measured(facts, facts.change) : [])],
};
function estimated(facts) {
    const limit = facts.settings.limits.lines;
    const help = `Divide it into tasks of at most ${(0,base_text/* figure */.vP)(limit)} lines, each with its own \`input_contract\`.`;
    return tasksIn(facts).flatMap((place) => {
        const size = place.task.estimate?.size;
        const name = taskName(place.task);
        if (size === 'large')
            return [{ ...place, limit, help, message: `${name} has scope Large, which is over the limit of ${(0,base_text/* figure */.vP)(limit)} lines.` }];
        if (size === undefined || size <= limit)
            return [];
        return [{ ...place, actual: size, limit, help, message: `${name} is estimated at ${(0,base_text/* figure */.vP)(size)} lines; the limit is ${(0,base_text/* figure */.vP)(limit)}.` }];
    });
}
function measured(facts, { work, counted }) {
    const each = facts.settings.limits.lines;
    const places = new Map(tasksIn(facts).map((place) => [place.task, place]));
    const arithmetic = (tasks) => (tasks === 1 ? (0,base_text/* figure */.vP)(each) : `${(0,base_text/* figure */.vP)(tasks)} × ${(0,base_text/* figure */.vP)(each)} = ${(0,base_text/* figure */.vP)(tasks * each)}`);
    const violations = work.overloads.flatMap(({ tasks, files, lines, isCertain }) => {
        const place = tasks[0] && places.get(tasks[0]);
        if (!place)
            return [];
        const verb = isCertain ? 'add' : 'may add';
        const who = tasks.length === 1 ? `${taskName(place.task)} ${isCertain ? 'adds' : verb}` : `${(0,base_text/* quoteList */.JN)(tasks.map(nameOfTask))} together ${verb}`;
        const message = `${who} ${(0,base_text/* figure */.vP)(lines)} lines in ${(0,base_text/* quoteList */.JN)(files, 3)}; the limit is ${arithmetic(tasks.length)}.`;
        const figures = { actual: lines, limit: tasks.length * each };
        return [{ ...place, ...figures, message, help: WRITTEN_WORK_HELP, key: 'diff', alwaysNew: true, atMost: isCertain ? undefined : 'warning' }];
    });
    const total = (0,collections/* sum */.cz)(counted.values(), (lines) => lines);
    const worked = [...work.loads.keys()];
    const first = worked[0] && places.get(worked[0]);
    if (!first || total <= worked.length * each || work.overloads.some(({ isCertain }) => isCertain))
        return violations;
    const message = `The change adds ${(0,base_text/* figure */.vP)(total)} lines of code and tests for ${(0,base_text/* count */.U9)(worked.length, 'task')} (${(0,base_text/* quoteList */.JN)(worked.map(nameOfTask))}); ` +
        `the limit is ${arithmetic(worked.length)}, so some task is over.`;
    const help = `If it also does other tasks, tick them. ${WRITTEN_WORK_HELP}`;
    return [...violations, { ...first, actual: total, limit: worked.length * each, message, help, key: 'total', alwaysNew: true }];
}

;// CONCATENATED MODULE: ./src/rules/unplanned-work.ts


const unplannedWork = {
    id: 'unplanned-work',
    severity: 'warning',
    severityUnderStrict: 'error',
    summary: 'A large change works on no task',
    check({ change, settings }) {
        if (!change?.repositoryHasPlans || change.work.loads.size > 0)
            return [];
        const limit = settings.limits['unplanned-lines'];
        const actual = (0,collections/* sum */.cz)(change.counted.values(), (lines) => lines);
        const [path] = (0,collections/* maxBy */.Sk)(change.counted, ([, lines]) => lines) ?? [];
        if (actual <= limit || path === undefined)
            return [];
        return [
            {
                path,
                line: 1,
                actual,
                limit,
                alwaysNew: true,
                message: `The change adds ${(0,base_text/* figure */.vP)(actual)} lines of code and tests and works on no task; the limit is ${(0,base_text/* figure */.vP)(limit)}.`,
                help: 'In this change, tick the tasks that it finishes, mark those that it starts IN PROGRESS, or add a plan for it.',
            },
        ];
    },
};

;// CONCATENATED MODULE: ./src/rules/index.ts


















const RULES = [
    storyTasks,
    storyFiles,
    taskLines,
    inputContract,
    stateFile,
    stateValid,
    planUnreadable,
    configValid,
    contextBudget,
    blitzLines,
    unplannedWork,
    storyLayers,
    storyCriteria,
    contractPaths,
    contractDependencies,
    contractScope,
    resumePoint,
    commitScope,
];
const severityOf = (rule, { rules, strict }) => rules[rule.id] ?? (strict ? rule.severityUnderStrict : undefined) ?? rule.severity;

// EXTERNAL MODULE: external "node:vm"
var external_node_vm_ = __webpack_require__(714);
;// CONCATENATED MODULE: ./src/base/deadline.ts



const PARSE_SECONDS = 5;
const sandbox = (0,collections/* once */.Oo)(() => ({ context: (0,external_node_vm_.createContext)({}), script: new external_node_vm_.Script('work()') }));
/** Runs a synchronous parse, and gives it up when it takes too long or nests too deeply. */
function withinDeadline(work) {
    const { context, script } = sandbox();
    context['work'] = work;
    try {
        return script.runInContext(context, { timeout: PARSE_SECONDS * 1000 });
    }
    catch (error) {
        if (error instanceof RangeError)
            throw new errors/* ContentError */.yg('it is nested too deeply');
        if ((0,collections/* isRecord */.u4)(error) && error['code'] === 'ERR_SCRIPT_EXECUTION_TIMEOUT') {
            throw new errors/* ContentError */.yg(`it could not be parsed in ${PARSE_SECONDS} seconds`);
        }
        throw error;
    }
}

// EXTERNAL MODULE: ./node_modules/remark/index.js + 121 modules
var remark = __webpack_require__(7135);
;// CONCATENATED MODULE: ./src/markdown/skeleton.ts

// Remark's time grows with the square of the depth; past this indentation, items are read as siblings.
const DEEPEST_INDENT = 64;
/**
 * Each line cut down to what decides the block structure. Remark's time goes by the character, so this is
 * several times faster to parse, and it lets forms that people type read as they were meant: `-[ ]`, a step
 * indented less than its parent's number is wide, a list straight after an HTML tag.
 */
function skeletonOf(lines) {
    const shapes = lines.map(shapeOf);
    emptyFences(lines, shapes);
    return shapes.map(({ prefix, rest }) => prefix + rest);
}
function shapeOf(line) {
    const indent = ' '.repeat(Math.min(indentOf(line), DEEPEST_INDENT));
    if (line.trim() === '')
        return { prefix: '', rest: '' };
    if (line.length < 200 && RULE_LINE.test(line))
        return { prefix: indent, rest: line.trim() };
    // An unindented bold label ends a list, where CommonMark would add it to the last item.
    if (isBoldLine(line) && !/contract/i.test(line))
        return { prefix: '', rest: '# x' };
    const quoted = /^ *> ?( *)/.exec(line);
    const bullet = isItem(line) ? '- ' : '';
    const text = line.replace(bullet ? LIST_MARKER : /^[ >]*/, '').trimEnd();
    return { prefix: `${indent}${quoted ? `> ${(quoted[1] ?? '').slice(0, DEEPEST_INDENT)}` : ''}${bullet}`, rest: restOf(text) };
}
function restOf(text) {
    const fence = FENCE.exec(text)?.[0];
    if (fence)
        return fence === text ? fence : `${fence} x`;
    const opening = text.startsWith('<!--') ? '<!--' : ATX_HEADING.test(text) ? '# x' : text && 'x';
    return text.includes('-->') ? `${opening} -->` : opening;
}
/** Code indented less than its fence would end the list item, and its closing fence would then swallow the plan. */
function emptyFences(lines, shapes) {
    let open;
    let inComment = false;
    shapes.forEach(({ prefix, rest }, index) => {
        if (!open) {
            inComment = (inComment || rest.startsWith('<!--')) && !rest.endsWith('-->');
            const fence = FENCE.exec(rest)?.[0];
            if (fence && !inComment && !prefix.includes('>'))
                open = { index, fence, column: prefix.length };
        }
        else if (prefix.trim() === '' && prefix.length <= open.column + 3 && rest.startsWith(open.fence) && !rest.includes(' ')) {
            shapes.fill({ prefix: '', rest: '' }, open.index + 1, index);
            shapes[index] = { prefix: ' '.repeat(open.column), rest };
            open = undefined;
        }
        else if (indentOf(prefix) < open.column && isBoxLine(lines[index] ?? '')) {
            open = undefined;
        }
    });
}

;// CONCATENATED MODULE: ./src/markdown/blocks.ts






const WINDOW_LINES = 200;
const MAX_BLOCK_LINES = 12_800;
/** In a plan, a deeply indented box is a step, not code. */
function withoutIndentedCode() {
    const data = this.data();
    (data.micromarkExtensions ??= []).push({ disable: { null: ['codeIndented'] } });
}
const processor = (0,remark/* remark */.V)().use(withoutIndentedCode).freeze();
/**
 * Remark is quadratic in the length of a list, so it gets a window of lines at a time. The last block of
 * a window may be cut short: the next window starts on it.
 */
function parseBlocks(lines) {
    const skeleton = skeletonOf(lines);
    const blocks = [];
    for (let start = 0, size = WINDOW_LINES; start < lines.length;) {
        const root = processor.parse(skeleton.slice(start, start + size).join('\n'));
        const nodes = root.children.flatMap((node) => (node.type === 'list' ? node.children : [node]));
        const unfinished = start + size < lines.length ? nodes.pop() : undefined;
        for (const node of nodes)
            for (const block of blocksOf(node, lines, start))
                blocks.push(block);
        const advance = unfinished ? spanOf(unfinished, 0).line - 1 : size;
        if (advance === 0 && size >= MAX_BLOCK_LINES) {
            throw new errors/* ContentError */.yg(`one list item, paragraph or fence is over ${(0,base_text/* figure */.vP)(MAX_BLOCK_LINES)} lines long`, start + 1);
        }
        size = advance === 0 ? size * 2 : WINDOW_LINES;
        start += advance;
    }
    return blocks;
}
const spanOf = ({ position }, offset) => ({
    line: (position?.start.line ?? 1) + offset,
    endLine: (position?.end.line ?? 1) + offset,
});
function blocksOf(node, lines, offset) {
    const { line, endLine } = spanOf(node, offset);
    const source = lines[line - 1] ?? '';
    const block = (kind, at = line, end = at, level = 0) => ({
        kind,
        line: at,
        endLine: end,
        text: contentOf(lines[at - 1] ?? ''),
        level,
        children: [],
    });
    const within = (children) => children.flatMap((child) => blocksOf(child, lines, offset));
    switch (node.type) {
        case 'list':
        case 'blockquote':
            return within(node.children);
        case 'listItem':
            return itemWith(block('item'), within(node.children));
        case 'code':
            return [block('fence', line, endLine)];
        case 'html':
            return [block('comment', line, endLine)];
        case 'paragraph':
            return (0,collections/* range */.y1)(line, endLine).map((at) => block('text', at));
        case 'heading': {
            const hashes = ATX_HEADING.exec(source)?.[1];
            if (hashes && line === endLine)
                return [block('heading', line, line, hashes.length)];
            // Dashes under a paragraph or a field are meant as a rule, not as an underlined heading.
            const isUnderlined = endLine === line + 1 && !isBoldLine(source) && !/^\W*[\w. ]+\W*: |\.$|\|/.test(source.slice(0, 300));
            if (isUnderlined)
                return [block('heading', line, endLine, node.depth)];
            return (0,collections/* range */.y1)(line, Math.max(line, endLine - 1)).map((at) => block('text', at));
        }
        default:
            return [];
    }
}
/** A section heading that was indented by accident ends the item, and what follows it is lifted out. */
function itemWith(item, content) {
    const inner = content.filter((block) => block.line > item.line || block.kind === 'fence');
    const end = inner.findIndex(({ kind, level }, index) => kind === 'heading' && (level === 2 || (level > 2 && index === inner.length - 1)));
    const children = end < 0 ? inner : inner.slice(0, end);
    return [{ ...item, children, endLine: children.at(-1)?.endLine ?? item.line }, ...inner.slice(children.length)];
}
function isClosed(block, lines) {
    const last = lines[block.endLine - 1] ?? '';
    if (block.kind === 'comment')
        return last.includes('-->');
    const fence = FENCE.exec(block.text)?.[0] ?? '';
    return block.endLine > block.line && contentOf(last).startsWith(fence);
}
/** The blocks and all that they hold, in the order of the file. */
function flatten(blocks, into = []) {
    for (const block of blocks) {
        into.push(block);
        flatten(block.children, into);
    }
    return into;
}

;// CONCATENATED MODULE: ./src/markdown/document.ts



const LINE_END = /\r\n|\r|\n/;
const linesIn = (lines, { line, endLine }) => lines.slice(line - 1, endLine);
function parseDocument(text) {
    const lines = text
        .replace(/^\ufeff/, '')
        .replace(/[\u00a0\u2000-\u200a\u202f\u3000\u2028\u2029]/g, ' ')
        .replace(/[\u200b\ufeff]/g, '')
        .replaceAll('\t', '    ')
        .split(LINE_END);
    const frontMatter = frontMatterOf(lines);
    const blocks = parseBlocks(frontMatter ? [...lines].fill('', 0, frontMatter.endLine + 1) : lines);
    const hidden = flatten(blocks).filter(({ kind }) => kind === 'fence' || kind === 'comment');
    const prose = lines.map((line) => (line.includes('<!--') ? withoutComments(line) : line));
    for (const block of hidden) {
        prose.fill('', block.line - 1, block.endLine);
        if (!holdsContract(block, lines))
            continue;
        for (const line of (0,collections/* range */.y1)(block.line + 1, block.endLine - 1))
            prose[line - 1] = lines[line - 1] ?? '';
    }
    const hider = hidden.find((block) => !isClosed(block, lines) && linesIn(lines, block).some(isBoxLine));
    return { lines, prose, blocks, frontMatter, fences: hidden.filter(({ kind }) => kind === 'fence'), hider };
}
const withoutComments = (line) => line
    .split('<!--')
    .map((part, index) => (index === 0 ? part : part.includes('-->') ? part.slice(part.indexOf('-->') + 3) : `<!--${part}`))
    .join('');
function frontMatterOf(lines) {
    const start = lines.findIndex((line) => line.trim() !== '');
    if (lines[start]?.trimEnd() !== '---')
        return undefined;
    const end = lines.findIndex((line, index) => index > start && /^(---|\.\.\.) *$/.test(line));
    const content = lines.slice(start + 1, Math.max(0, end)).filter((line) => /^[^#\s]/.test(line));
    // Two rules with tasks between them are not front matter.
    const isMapping = /^["']?[\p{L}\w.\- ]+["']?:/u.test(content[0] ?? '') && !content.some(isBoxLine);
    return isMapping ? { line: start + 2, endLine: end } : undefined;
}
function holdsContract(block, lines) {
    if (block.kind !== 'fence' || !/^[`~]+ *(ya?ml)?$/i.test(block.text))
        return false;
    const content = linesIn(lines, block);
    return content.some((line) => /^ *(in|out)put_contract\b/i.test(line)) && !content.some((line) => /^ *tasks *:/i.test(line) || isBoxLine(line));
}

;// CONCATENATED MODULE: ./src/markdown/sections.ts
/** The level of a bold line that serves as a heading: below all real ones. */
const LABEL_LEVEL = 7;
/** `levelOfLabel` says which lines of text act as headings, and at which level; 0 for the others. */
function sectionsOf(blocks, lineCount, levelOfLabel) {
    const root = { title: '', level: 0, line: 1, endLine: lineCount, blocks: [], children: [] };
    let current = root;
    for (const block of blocks) {
        const level = block.kind === 'text' ? levelOfLabel(block.text) : block.level;
        if (level === 0) {
            current.blocks.push(block);
            continue;
        }
        while (current.parent && current.level >= level) {
            current.endLine = block.line - 1;
            current = current.parent;
        }
        const title = block.text.replace(/ #+$/, '');
        const section = { title, level, line: block.line, endLine: lineCount, blocks: [], children: [], parent: current };
        current.children.push(section);
        current = section;
    }
    return root;
}
/** The section and those within it, in the order of the file. */
const sectionsWithin = (section) => [section, ...section.children.flatMap(sectionsWithin)];
/** The section and those around it, from the innermost to the root. */
const sectionsAround = (section) => [section, ...(section.parent ? sectionsAround(section.parent) : [])];
const covers = (span, line) => span.line <= line && line <= span.endLine;

;// CONCATENATED MODULE: ./src/plans/text/paths.ts
// Finds the files that free text names, and tells those that a task writes from those that it cites.


const LONGEST_LINE = 10_000;
const SEGMENT = String.raw `(?:[\p{Script=Latin}\p{M}\d_@$+~*.\-]|\[{1,2}[\w.\-]{1,60}\]{1,2}|\([\w.\-]{1,60}\)(?=\/)|\{[^{}\s]{1,200}\}|<[\w\-]{1,60}>)+`;
const TOKEN = new RegExp(String.raw `\x60([^\x60]+)\x60|(\/?${SEGMENT}(?:\/${SEGMENT})*\/?)`, 'gu');
const INNER_TOKEN = new RegExp(String.raw `^\/?${SEGMENT.replace(String.raw `\p{Script=Latin}`, String.raw `\p{L} `)}(?:\/.*)?$`, 'u');
const LIBRARY = /^(node|next|nuxt|vue|react|angular|express|nest|ember|backbone|three|d3|chart|p5|moment|day|alpine|solid|pixi|pdf|video|hls|highlight|fabric|konva|anime|socket|passport|auth|nextauth|tone|babylon|leaflet|plotly|cytoscape|mermaid|marked|fuse|sql|xterm|discord|ethers|web3|tensorflow|transformers|tesseract|reveal|prism|popper|sortable|howler|matter|decimal|stripe|wavesurfer|electron|svelte|vanilla|llama|whisper)\.(js|cpp)$/i;
const MEMBER = /^(res|req|resp|response|request|console|process|this|self|window|document|os|sys|math|logger|import\.meta|e|i|a)\.\w+$/i;
const HOST = /^(www\.|[\w.-]+\.(com|org|net|io|dev|ai|app|co|in)(\/|$))/i;
const OUTSIDE = /^(~|\$|\/(etc|usr|tmp|var|opt|dev|proc)\/)|\.\.\.(?![\w]*\])|<|\{[^,]*\}|(^|\/)path\/to\/|X{3}|YYYY|NNN/;
const ROOT_PLACEHOLDER = /^(?:[{<](?:project|repo)?[-_]?root(?:dir)?[}>]|@)\//i;
const CITING = /(?:\b(?:see|per|like|cf|from|based on|follow(?:s|ing)?|according to|as in|mirror(?:s|ing)?|match(?:es|ing)?|(?:patterns?|defined|described|specified|documented|shown|examples?) (?:in|of|at)|refer(?:s|ring)? to|ref(?:erences?)?|source|read|review|study|inspect|reus(?:e|es|ing)|us(?:e|es|ing)|via|imports?|run|execute|similar to|same as|against|instead of|rather than|tests? (?:for|of)|delete|remove|drop|(?:not|never|without|n't) (?:\w+ )?(?:creat|modify|touch|chang|edit)\w*|GET|POST|PUT|PATCH)|参考|参照|参见|删除)[\s:.*_("']*(?:(?:the|existing|old|legacy|file) )*$/i;
const EDITING = /\b(?:update|modify|edit|fix|extend|refactor|change|adjust|open|verify|check|ensure|confirm|rename|move|replace|existing|e\.g\.)[\s:,*_("']*(?:(?:the|file|that) )*$/i;
const TAKING_OUT = /\b(?:remove|extract|move|delete|drop|export|strip)\b.*\bfrom\W*$/i;
const LIST_GAP = /^[\s,;/&+*、]*(?:and|or)?[\s*]*$/;
function mentionsIn(line) {
    if (!/\.\p{L}|file\b/u.test(line))
        return [];
    const text = line
        .slice(0, LONGEST_LINE)
        .replace(/\[[^[\]]*\]\(([^()\s]*)\)/g, ' $1 ')
        .replace(/\b[a-z]{2,10}:\/\/[^\s`)]*/gi, ' ')
        .replace(/\\(?=[_*[\]])/g, '')
        .replace(/(?<=[\w.])\\(?=\w)/g, '/');
    const mentions = [];
    let previous;
    for (const { 0: whole, 1: code, 2: bare, index } of text.matchAll(TOKEN)) {
        const end = index + whole.length;
        const isCall = bare !== undefined && /^\((?!new|modif)/i.test(text.slice(end, end + 6));
        const paths = isCall ? [] : pathsOf(code === undefined ? (bare ?? '') : inCode(code));
        if (paths.length === 0)
            continue;
        const role = previous && LIST_GAP.test(text.slice(previous.end, index)) ? previous.role : roleAfter(text.slice(Math.max(0, index - 120), index));
        previous = { end, role };
        for (const path of paths)
            mentions.push({ path, role: role === 'planned' && !isSurelyFile(path) ? 'existing' : role });
    }
    return mentions;
}
const pathsIn = (line) => mentionsIn(line).map(({ path }) => path);
function roleAfter(before) {
    if (/\[Source:[^\]]*$/i.test(before))
        return 'cited';
    if (TAKING_OUT.test(before) || EDITING.test(before))
        return /\b(?:not|never|n't) \w+\W*$/i.test(before) || CITING.test(before) && /existing $/i.test(before) ? 'cited' : 'existing';
    return CITING.test(before) ? 'cited' : 'planned';
}
/** A code span is one path or none: with several words it is a command or an expression. */
function inCode(code) {
    const text = withoutPosition(code.trim());
    const isOnePath = /^[^\s=;|"'`]+$/.test(text) || /^[\w.-]+\/[^.\s]+(?: [^.\s]+)* [^.\s]+\.\w+$/.test(text);
    return isOnePath && text.length < 400 && INNER_TOKEN.test(text) ? text : '';
}
/** Drops `:12-30`, `::symbol` and `#anchor`. */
const withoutPosition = (path) => path.replace(/(?<=\.\w{1,10})[:#].*$/, '');
function pathsOf(token) {
    if (token.length > 400 || !/\.\p{L}|file\b/u.test(token))
        return [];
    const trimmed = token
        .replace(/^\*{1,2}(?=[\p{L}\d])|^~~|[.*_~+-]+$/gu, '')
        .replace(/^\[([^[\]]*)\]$/, '$1')
        .replace(ROOT_PLACEHOLDER, '');
    return expandBraces(trimmed)
        .flatMap((path) => (isSlashedList(path) ? path.split('/') : [path]))
        .filter(mayBeFile);
}
/** `a.ts/b.ts` names two files. */
const isSlashedList = (path) => path.includes('/') && path.split('/').every((part) => /^\w/.test(part) && hasFileName(part));
function expandBraces(path, depth = 2) {
    const [, before = '', choices, after = ''] = /^([^{]*)\{([^{},]*(?:,[^{},]*){1,15})\}(.*)$/.exec(path) ?? [];
    if (choices === undefined || depth === 0)
        return [path];
    return choices.split(',').flatMap((choice) => expandBraces(before + choice.trim() + after, depth - 1));
}
function mayBeFile(path) {
    if (path.endsWith('/') || OUTSIDE.test(path) || HOST.test(path) || MEMBER.test(path) || /^@[\w-]+\/[^/]*$/.test(path))
        return false;
    if (LIBRARY.test((0,paths/* nameOf */.Vb)(path)) && /^[A-Z][^/]*$|^(?:[A-Z][^/]*\/)+[A-Z][^/]*$|^(?:node|next|vue|nuxt|three|llama)\./.test(path))
        return false;
    return hasFileName(path) || /^\.[a-z][\w.-]+$/.test(path) || (path.includes('/') && /\w\.[a-z]\w*$/.test(path));
}
/** Whether it can only be a file, so that it counts although the tree does not have it yet. */
function isSurelyFile(path) {
    const name = (0,paths/* nameOf */.Vb)(path);
    if (!hasFileName(path) || /^[.*_-](?!_?\w+\.)|^\.|^_(test|spec)\./.test(name) || /[A-Z]\w*$/.test(/\.\w+$/.exec(name)?.[0] ?? ''))
        return false;
    if (path.includes('/'))
        return true;
    // Bare, these are as often a member or an abbreviation: `point.m`, `user.meta`, `app.db`, `config.map`.
    return !isBinaryPath(path) && !/^(m|r|el|pl|ml|ex|fs|cmd|map|meta|sum|mod|log|env|lock|props|org|feature|example|sample|patch|diff)$/.test((0,paths/* extensionOf */.je)(path));
}

;// CONCATENATED MODULE: ./src/plans/text/lists.ts
// The lists of a contract. They look like YAML but often are not: `[*.ts]` and `[app/[id]/page.tsx]` would not parse.

const PLACEHOLDER = /^[\s"'`*_([{<]*(tbd|tbc|tba|todo|fixme|to be (defined|determined|decided|done)|n\/?a|null|unknown|x{3}|[?.…~|>—–-]*)[\s"'`*_)\]}>.:!]*$/i;
const NOTHING = /^[\s"'`*_(]*(\[\s*\]|none)[\s"'`*_).]*$/i;
const isPlaceholder = (text) => text.length < 60 && (PLACEHOLDER.test(text) || NOTHING.test(text));
/** `[]` or "none": a list that is empty on purpose. */
const isEmptyList = (text) => text.length < 60 && NOTHING.test(text);
/** How many brackets `text` leaves open. */
const openBrackets = (text) => text.split(/[[{]/).length - text.split(/[\]}]/).length;
/** Cuts at the commas that are outside brackets, quotes and code spans. */
function splitAtCommas(text) {
    const entries = [];
    let [start, depth] = [0, 0];
    for (const { 0: token, index } of text.matchAll(/`[^`]*`|"[^"]*"|[[\](){},;，、]/g)) {
        if ('[({'.includes(token))
            depth++;
        else if ('])}'.includes(token))
            depth = Math.max(0, depth - 1);
        else if (depth === 0 && token.length === 1) {
            entries.push(text.slice(start, index));
            start = index + 1;
        }
    }
    return [...entries, text.slice(start)].map((entry) => entry.trim()).filter(Boolean);
}
/** The entries of `a, b`, `[a, b]` or `{ a: 1, b: 2 }`. */
function entriesOf(value) {
    const text = value.replace(/(^|\s)# .*$/, '').trim().replace(/^`(\[.*\]|\{.*\})`$/, '$1');
    const inner = /^\[(.*)\](?:\.| +[(—–-].*)?$|^\{(.*:.*)\}$/.exec(text);
    const content = inner?.[1] ?? inner?.[2];
    // In `[id]/a.ts, b/[slug]` the outer brackets are not a pair.
    return splitAtCommas(content === undefined || /^[^[]*\]/.test(content) ? text : content);
}
const unquoted = (entry) => entry.replace(/^(["'`])(.*)\1$/, '$2').trim();
/** The files, folders and globs in one entry of a `files` list, as typed. None if the entry is prose. */
function filesOf(entry) {
    if (isPlaceholder(entry) && !/^["'`]?(\*+|\.)["'`]?$/.test(entry))
        return [];
    if (/^\W?[a-z]+:\/\//i.test(entry))
        return [];
    const spans = [...entry.matchAll(/`([^`]+)`/g)].map(([, span = '']) => span);
    const isLink = /^\[[^[\]]*\]\([^()]*\)/.test(entry);
    if (spans.length > 0 && !isLink)
        return spans.filter((span, index) => (index === 0 && entry.startsWith('`')) || /[./]/.test(span)).flatMap(tidy);
    const text = unquoted(entry.replace(/\s(?:\(|[—–] |--? ).*$/, '').replace(/^\*\*(\w.*)\*\*$/, '$1').trim());
    const hasSpacedName = /^[^\s.]*\/[^.]*\.\w+$|^\.[\w-]+\/[^.]*\.\w+$/.test(text) || (/^["']/.test(entry) && /^[^.]*\.\w+$/.test(text));
    return !isLink && (hasSpacedName || !/\s/.test(text)) ? tidy(text) : pathsIn(entry);
}
const tidy = (path) => expandBraces(withoutPosition(path.replace(/\\(?=[*[\]]|_[^\\]*\\_)/g, '').replaceAll('\\', '/')).replace(/(?<=\w)[.:]$/, '')).filter(Boolean);

;// CONCATENATED MODULE: ./src/plans/text/fields.ts



const KEYS = {
    input: /^input_?contract(\.\w+)?$/,
    output: /^output_?contract(\.\w+)?$/,
    dependencies: /^(depends(_on)?|dependenc(y|ies)|deps|blocked_by|依赖|依存)$/,
    estimate: /^(estimated?_(new_)?(lines|loc|size)|est\.?_(lines|loc)|lines|loc|estimated?)$/,
    scope: /^(estimated_)?scope$/,
    executionMode: /^execution_mode$/,
    status: /^(status|estado|statut|stato|状态|狀態|ステータス|状態|상태|статус)$/,
    epic: /^epic(_id)?$/,
    mode: /^mode$/,
    constraints: /^constraints?$|^restrictions$/,
    where: /^where$/,
    reuses: /^(reuses?|leverage|references?)$/,
    requirements: /^(requirements?|validates|requisitos?|satisface|exigences|anforderungen|требования|요구사항|要件|需求)$/,
    command: /^(prompt|gate|commit|tools)$/,
    source: /^(input|prerequisites)$/,
};
const KEY_PATTERNS = Object.entries(KEYS);
const LABELLED = /^([*_`]{0,3})(\p{L}[\p{L}\p{M}\d\\_. -]{0,40}?)[*_`]{0,3} ?[:：](.*)$/u;
const CONTRACT_IN_LINE = /(?<![\w`])[*_]{0,2}(?:in|out)put_contract(?:\.\w+)?[*_]{0,2}:/gi;
/** The name and the value of `**Name:** value`, `**Name**: value`, `_Name: value_` or `name: value`. */
function labelled(text) {
    const [, opening = '', name, rest = ''] = LABELLED.exec(text) ?? [];
    if (name === undefined)
        return undefined;
    const closesEarly = text.slice(opening.length + name.length).startsWith(opening);
    const value = closesEarly ? rest : rest.startsWith(opening) ? rest.slice(opening.length) : rest.trimEnd().replace(/[*_`]{1,3}$/, '');
    return { name: name.replaceAll('\\', ''), value: value.trim() };
}
function fieldNamed(name) {
    const words = wordsOf(name);
    const spelled = words.replace(/[ -]+/g, '_');
    const key = KEY_PATTERNS.find(([, pattern]) => pattern.test(spelled))?.[0] ?? (CRITERIA.test(words) ? 'criteria' : undefined);
    return key && { key, part: spelled.split('.')[1] ?? '' };
}
function fieldOn(source, line) {
    const text = contentOf(source);
    const isTitle = ATX_HEADING.test(source) || /^\*\*[^*]{1,40}\*\*$/.test(text);
    const label = labelled(text) ?? (isTitle ? { name: text, value: '' } : undefined);
    const named = label && fieldNamed(label.name);
    return named && { ...named, line, endLine: line, values: [label.value] };
}
/** A contract may share its line with the task's title, or with the other contract. */
function splitAtContracts(text) {
    if (!/put_contract/i.test(text))
        return [text];
    const starts = [0, ...[...text.matchAll(CONTRACT_IN_LINE)].map(({ index }) => index)];
    return starts.map((start, index) => text.slice(start, starts[index + 1]).replace(/[ ,;|—–-]{1,9}$/, ''));
}
/** The fields on the given lines of `prose`. */
function readFields(prose, lines) {
    const fields = [];
    let open;
    for (const line of lines) {
        const source = prose[line - 1] ?? '';
        if (source.trim() === '')
            continue;
        const found = splitAtContracts(source).flatMap((piece) => fieldOn(piece, line) ?? []);
        if (open && !found.some(isContract) && belongsTo(open, source, found[0])) {
            const { values } = open.field;
            values.push(open.brackets > 0 ? `${values.pop() ?? ''} ${source.trim()}` : contentOf(source));
            open.brackets += openBrackets(source);
            open.field.endLine = line;
        }
        else {
            fields.push(...found);
            const field = found.at(-1);
            open = field && { field, source, brackets: openBrackets(field.values.join('')) };
        }
    }
    return fields;
}
const isContract = ({ key }) => key === 'input' || key === 'output';
function belongsTo(open, source, inner) {
    const { field } = open;
    const isPart = isContract(field) && field.part === '' && /^(files|data|dependencies|depends.on)$/i.test(labelled(contentOf(source))?.name ?? '');
    if (ATX_HEADING.test(source) || (isBoxLine(source) && field.key !== 'criteria') || (inner && !isPart))
        return false;
    if (isPart || ATX_HEADING.test(open.source) || (open.brackets > 0 && !isItem(source)))
        return true;
    const [value = ''] = field.values;
    if (value.endsWith(']') || isBoxLine(open.source))
        return false;
    if (indentOf(source) > indentOf(open.source))
        return true;
    return value === '' && indentOf(source) === indentOf(open.source) && isItem(source) && !isItem(open.source);
}
const fieldsFor = (fields, key) => fields.filter((field) => field.key === key);
const valuesFor = (fields, key) => fieldsFor(fields, key).flatMap(({ values }) => values.filter(Boolean));

;// CONCATENATED MODULE: ./src/plans/dialects/bmad/files.ts
// The files that a story names outside its tasks: those it wrote (File List) and those it starts from.





const FILE_LIST = /^(file list|files? (changed|modified|created)|lista de (archivos|arquivos)|liste des fichiers|dateiliste|文件列表|文件清单|ファイル(一覧|リスト))/;
const REFERENCES = /^(references?|sources?|code map|context( references?)?|referencias|referenzen|参考\S*|参照\S*)$/;
const REMOVED = /\b(delet\w+|remov\w+|eliminad\w+|supprim\w+|gelöscht)\b|删除|削除|^D\b/i;
const EXISTING = /\b(modif\w+|updat\w+|chang\w+|edit\w+|renam\w+|moved?|actualizad\w+|geändert)\b|修改|更新|変更|^[MR]\b/i;
const CREATED = /\b(new|creat\w+|added|nuev\w+|nov[oa]s?|nouveau\w*|neu\w*)\b|新[增建規]|^A\b/i;
const isUnder = ({ outline }, line, pattern) => sectionsAround(outline.sectionAt(line)).some(({ level, title }) => level > 1 && pattern.test(wordsOf(title)));
/** The shared lines under a heading, or a bold label, whose words fit the pattern. */
function linesUnder(plan, pattern) {
    const { outline } = plan;
    const sections = new Set(outline.sections.filter(({ line, level }) => level > 0 && isUnder(plan, line, pattern)));
    let isLabelled = false;
    return plan.lines.filter((line) => {
        const text = outline.document.prose[line - 1] ?? '';
        if (ATX_HEADING.test(text))
            isLabelled = false;
        else if (text.startsWith('**') && text.length < 40 && pattern.test(wordsOf(text)))
            isLabelled = true;
        return isLabelled || sections.has(outline.sectionAt(line));
    });
}
/** The first word that says what was done: in "modified: removed the flag" the file is still there. */
function actionIn(text) {
    const forms = [[CREATED, 'planned'], [EXISTING, 'existing'], [REMOVED, 'removed']];
    const found = forms.map(([pattern, action]) => ({ at: text.search(pattern), action })).filter(({ at }) => at >= 0);
    return found.sort((a, b) => a.at - b.at)[0]?.action;
}
function fileList(plan) {
    let group;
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
        const remark = text.replaceAll('`', '').replace(path, '').replace(/^[\s|]+/, '');
        const stated = actionIn(remark.slice(0, 30));
        const action = group === undefined || /^\W*(modif|new|delet|creat)/i.test(remark) ? (stated ?? group ?? 'planned') : group;
        return action === 'removed' ? [] : (paths.length > 0 ? paths : [path]).map((each) => ({ path: each, role: action, line }));
    });
}
function sourcesOf(plan) {
    const { prose } = plan.outline.document;
    const excluded = new Set([...linesUnder(plan, FILE_LIST), ...plan.lines.filter((line) => prose[line - 1] && isInTaskList(plan, line))]);
    const references = new Set(linesUnder(plan, REFERENCES));
    const textsOf = (lines) => [...lines].filter((line) => !excluded.has(line)).map((line) => prose[line - 1] ?? '');
    const texts = textsOf(plan.lines);
    const citations = texts.flatMap((text) => [...text.matchAll(/\[(?:Source|Fuente|Fonte|Quelle|来源)[:：]([^\]]{1,400})\]/gi)].map(([, source = '']) => source));
    const inFrontMatter = textsOf(plan.lines.filter((line) => line <= (plan.outline.document.frontMatter?.endLine ?? 0)));
    const files = [...citations, ...textsOf(references), ...inFrontMatter].flatMap(pathsIn);
    const isNamed = (text) => !isPlaceholder(text) && !/<file>|\{\{/.test(text);
    const listed = textsOf(references).filter(isItem).map(contentOf);
    const namesAny = files.length > 0 || [...citations, ...listed].some(isNamed) || texts.some((text) => pathsIn(text).length > 0);
    return namesAny ? { name: 'its references', files } : undefined;
}
const isInTaskList = ({ outline }, line) => {
    const { level, title } = outline.sectionAt(line);
    return level > 1 && TASKS_TITLE.test(wordsOf(title));
};

;// CONCATENATED MODULE: ./src/plans/tasks/boxes.ts





const OTHER_MARK = /^(?:(?:\*\*)?([\p{Extended_Pictographic}✓☐]\ufe0f?)|\[([\p{L}/ _-]{1,12})\](?!\())\s*/u;
const LEGEND_LINE = /^(?:[=:]|[\W_]*(?:pending|to ?do|open|not started|in[ -]progress|done|completed?|blocked|skipped|cancell?ed|deferred)(?: tasks?)?[\W_]*$)/i;
/** A box or, before an id, what people write in its place: `✅ T001`, `[DONE] T002`. */
function markOf(text) {
    const box = boxOf(text);
    if (box)
        return box;
    const other = OTHER_MARK.exec(text);
    const rest = text.slice(other?.[0].length);
    return other && hasTaskNumber(labelOf(rest)) ? { mark: other[1] ?? other[2] ?? '', rest } : undefined;
}
const hasTaskNumber = ({ kind }) => kind === 't-number' || kind === 'worded' || kind === 'dotted';
function itemEntry(block, section, holders = []) {
    const box = markOf(block.text);
    const [text = ''] = splitAtContracts(box?.rest ?? block.text);
    const { line, endLine } = block;
    const boxes = boxesAmong(block.children, section, [...holders, block]);
    return { form: 'item', line, endLine, ...labelOf(text), mark: box?.mark, section, holders, boxes };
}
/** Whether an item has a contract on its own lines, as opposed to those of a box under it. */
function carriesContract(block) {
    const isKey = (text) => /contract/i.test(text) && /^(in|out)put$/.test(fieldNamed(labelled(text)?.name ?? '')?.key ?? '');
    const own = [block, ...block.children.filter((child) => !(child.kind === 'item' && boxOf(child.text)))];
    return own.some(({ text }) => splitAtContracts(text).some(isKey));
}
const isAsideLabel = (text) => text.length < 120 && ASIDE.test(wordsOf(text));
/** The outermost boxes among the blocks, leaving out criteria, legends and review follow-ups. */
function boxesAmong(blocks, section, holders) {
    const entries = [];
    let underAsideLabel = false;
    for (const block of blocks) {
        if (block.kind === 'text' || block.kind === 'heading')
            underAsideLabel = isAsideLabel(block.text) && !labelled(block.text)?.value;
        if (block.kind !== 'item')
            continue;
        const box = markOf(block.text);
        if (!box) {
            // The label's list is not one of boxes, so the next box starts another.
            if (!underAsideLabel && !isAsideLabel(block.text))
                entries.push(...boxesAmong(block.children, section, [...holders, block]));
            underAsideLabel &&= block.children.some((child) => boxOf(child.text));
            continue;
        }
        const entry = itemEntry(block, section, holders);
        if (hasTaskNumber(entry) || carriesContract(block))
            underAsideLabel = false;
        else if (!entry.id && (LEGEND_LINE.test(entry.title) || (entry.boxes.length > 0 && isAsideLabel(entry.title))))
            continue;
        if (!underAsideLabel && !REVIEW_TAG.test(box.rest) && !REVIEW_TAG.test(entry.title))
            entries.push(entry);
    }
    return entries;
}
/** The heading of acceptance criteria, a legend or the like that the section lies under. */
const asideAround = (section) => sectionsAround(section).find(({ level, title }) => level > 1 && isAsideLabel(title));
function boxesOf(section, blockAt) {
    const entries = boxesAmong(section.blocks, section, []);
    const aside = entries.length > 0 && asideAround(section);
    if (!aside)
        return entries;
    // "## 6. Acceptance" with boxes 6.1 and 6.2 is a group like any other.
    const isNumberedGroup = labelOf(aside.title).kind === 'ordinal';
    return entries.filter((entry) => {
        const block = blockAt(entry.line);
        return entry.kind === 't-number' || (isNumberedGroup && entry.kind === 'dotted') || (block && carriesContract(block));
    });
}

;// CONCATENATED MODULE: ./src/plans/tasks/entry.ts
const byLine = (a, b) => a.line - b.line;
/** The boxes under an entry, at any depth. */
const boxesUnder = (entry) => entry.boxes.flatMap((box) => [box, ...boxesUnder(box)]);

;// CONCATENATED MODULE: ./src/plans/tasks/headings.ts







const STORY_ID = /^(US|S|STORY|EPIC|E|M|PHASE)-?\d/;
/** Every heading as an entry, with the boxes of its whole section under it. */
function headingEntries(outline) {
    const boxes = (0,collections/* groupBy */.$z)(outline.boxes, (box) => box.section);
    const entries = new Map();
    for (const section of outline.sections) {
        if (!section.parent || (section === outline.heading && section.level === 1) || asideAround(section))
            continue;
        const box = boxOf(section.title);
        const label = labelOf(box?.rest ?? section.title);
        const mark = box?.mark ?? /^[*_ ]*([✅✓✔☑])/u.exec(section.title)?.[1] ?? boxOf(label.title)?.mark ?? /\[([ xX✓])\]\W*$/.exec(section.title)?.[1];
        const under = sectionsWithin(section).flatMap((each) => boxes.get(each) ?? []);
        const { line, endLine } = section;
        entries.set(section, { form: 'heading', line, endLine, ...label, mark, section: section.parent, holders: [], boxes: under });
    }
    return entries;
}
/** Of headings that lie within each other, the innermost. */
function innermost(headings) {
    const outer = new Set(headings.flatMap(({ section }) => sectionsAround(section).filter(({ level }) => level > 0).map(({ line }) => line)));
    return headings.filter(({ line }) => !outer.has(line));
}
/** The headings of a task list that are its tasks. Headings of one level and one form of id are judged together. */
function headingTasks(outline, headingsFirst) {
    const allBoxes = outline.boxes.flatMap((box) => [box, ...boxesUnder(box)]);
    const boxIds = new Set(allBoxes.flatMap(({ id }) => (id ? [idKey(id)] : [])));
    const hasNumberedBoxes = allBoxes.some(({ kind }) => kind === 't-number' || kind === 'dotted' || kind === 'worded');
    const has = (section, ...keys) => outline.leadingFields(section).some(({ key }) => keys.includes(key)) ||
        section.children.some(({ title }) => keys.some((key) => key === fieldNamed(title)?.key));
    const candidates = [...headingEntries(outline)].filter(([section, entry]) => {
        const isRepeated = entry.id !== undefined && entry.kind === 't-number' && boxIds.has(idKey(entry.id));
        return !isRepeated && !holdsTasks(entry) && !fieldNamed(section.title);
    });
    const families = (0,collections/* groupBy */.$z)(candidates, ([{ level }, { kind, id = '' }]) => `${level} ${kind ?? ''} ${STORY_ID.test(id)}`);
    const tasks = [...families.values()].flatMap((family) => {
        const [[{ level }, { kind, id = '' }]] = family;
        const entries = family.map(([, entry]) => entry);
        const any = (...keys) => family.some(([section]) => has(section, ...keys));
        const mostHaveBoxes = entries.filter(({ boxes }) => boxes.length > 0).length * 2 > entries.length;
        const standsAlone = outline.boxes.length === 0 && outline.yaml.length === 0;
        if (kind === undefined)
            return standsAlone ? family.flatMap(([section, entry]) => (has(section, 'input', 'output') ? [entry] : [])) : [];
        if (entries.every(({ mark }) => mark !== undefined) && entries.every(({ boxes }) => boxes.length === 0) && !hasNumberedBoxes)
            return entries;
        if (kind === 't-number')
            return level === LABEL_LEVEL && hasNumberedBoxes ? [] : entries;
        if (kind === 'worded')
            return any('input', 'output', 'where') || ((!mostHaveBoxes || (headingsFirst && level > 2)) && !hasNumberedBoxes) ? entries : [];
        const mayHaveSteps = kind === 'code' && !STORY_ID.test(id);
        if (any('input', 'output', 'where'))
            return mayHaveSteps || entries.every(({ boxes }) => boxes.length === 0) ? entries : [];
        return standsAlone && any('status', 'dependencies', 'criteria') ? entries : [];
    });
    return innermost(tasks);
}
/** Whether the boxes under a heading have T-numbers of their own; `T1.2` under `T1` is a step. */
function holdsTasks({ id, kind, boxes }) {
    const prefix = kind === 't-number' && id ? idKey(id) : undefined;
    const isStep = (other) => prefix !== undefined && other.startsWith(prefix) && /^\D/.test(other.slice(prefix.length));
    return boxes.some((box) => box.kind === 't-number' && !isStep(idKey(box.id ?? '')));
}

;// CONCATENATED MODULE: ./src/markdown/tables.ts

function tablesIn(blocks) {
    const tables = [];
    let open;
    blocks.forEach((block, index) => {
        const previous = blocks[index - 1];
        if (block.kind !== 'text' || !block.text.includes('|') || previous?.line !== block.line - 1) {
            open = undefined;
        }
        else if (open) {
            open.rows.push({ line: block.line, cells: cellsOf(block.text) });
        }
        else if (isDelimiterRow(block.text)) {
            open = { line: previous.line, header: cellsOf(previous.text), rows: [] };
            tables.push(open);
        }
    });
    return tables;
}

;// CONCATENATED MODULE: ./src/plans/tasks/rows.ts





const ID_COLUMN = /^((task )?(id|no\.?|number)|)$/;
const TITLE_COLUMN = /^(title|name|description|summary|what|work|action|item)$/;
/** The rows of a section's task tables: those with a contract column, or with tasks that have ids or a status. */
function rowsOf(section, lines) {
    return tablesIn(section.blocks).flatMap((table) => {
        const rows = rows_entriesOf(table, section, lines);
        const keys = table.header.map((name) => fieldNamed(name)?.key);
        const namesTasks = table.header.some((name) => name.length < 20 && TASKS_TITLE.test(wordsOf(name)));
        const isTracked = keys.includes('status') || rows.some(({ mark }) => mark !== undefined);
        const isTaskTable = keys.includes('input') || keys.includes('output') || (namesTasks && isTracked) || rows.every(({ kind }) => kind === 't-number');
        return isTaskTable ? rows : [];
    });
}
function rows_entriesOf({ line, header, rows }, section, lines) {
    const names = header.map(wordsOf);
    const idColumn = names.findIndex((name, index) => ID_COLUMN.test(name) && header[index] !== '');
    const titleColumns = names.flatMap((name, index) => (index !== idColumn && (TASKS_TITLE.test(name) || TITLE_COLUMN.test(name)) ? [index] : []));
    const columns = header.map(fieldNamed);
    const endLine = rows.at(-1)?.line ?? line;
    const container = { kind: 'table', line, endLine, opening: lines.slice(line - 1, line + 1), closing: [] };
    return rows.flatMap(({ line: at, cells }) => {
        const mark = cells.map((cell) => boxOf(cell)?.mark).find((each) => each !== undefined);
        const text = [idColumn, ...titleColumns].map((index) => cells[index] ?? '').map((cell) => boxOf(cell)?.rest ?? cell);
        const [idCell = '', ...titles] = text.map(plainText);
        const label = labelOf(`${/^\d+$/.test(idCell) ? `${idCell}.` : idCell} ${titles.join(' ')}`.trim());
        if (label.title === '' && !label.id)
            return [];
        const fields = columns.flatMap((column, index) => column ? [{ ...column, line: at, endLine: at, values: (cells[index] ?? '').split(/<br *\/?>/) }] : []);
        const prose = cells.filter((_, index) => !columns[index]);
        return [{ form: 'row', line: at, endLine: at, ...label, mark, section, holders: [], boxes: [], structured: { container, fields, text: prose } }];
    });
}

;// CONCATENATED MODULE: ./src/plans/dialects/bmad/tasks.ts











/** Sections that report on the work, and often repeat its tasks. */
const RECORD = /^(dev(eloper)? agent record|qa (results|review)|(senior developer|code|ai|adversarial) review|review( notes)?$|change ?log|completion notes|previous story)/;
const NOT_THE_LIST = /\b(deprecated|original|superseded|obsolete|old|validation|verification|summary|follow[ -]?ups?|future|deferred|remaining|related|dependencies|out of scope)\b/;
const THE_LIST = /^(\p{L}+ ){0,2}(sub-?)?tasks?( ?([/&(:—–-]|and |list|breakdown|checklist|to |for ).*)?$/u;
const OTHER_NAME = /^(implementation|development|execution)( (plan|steps|checklist))?$|^(to-?do|work items|checklist)$/;
const isLive = (section) => !asideAround(section) && !sectionsAround(section).some(({ level, title }) => level > 1 && RECORD.test(wordsOf(title)));
const isTaskHeading = ({ kind }) => kind === 'worded' || kind === 't-number';
/** The top-level items and `### Task` headings of a story's Tasks section. */
function tasks_storyTasks(outline) {
    if (outline.yaml.length > 0)
        return outline.yaml;
    const live = outline.sections.filter((section) => section.level > 0 && section !== outline.heading && isLive(section));
    const named = live.filter(({ title }) => TASKS_TITLE.test(wordsOf(title)) && !NOT_THE_LIST.test(wordsOf(title)) && !isTaskHeading(labelOf(title)));
    const titled = named.filter(({ title }) => THE_LIST.test(wordsOf(title)) || !/\btasks?\b/.test(wordsOf(title)));
    const top = titled.reduce((least, { level }) => Math.min(least, level), Infinity);
    const headings = headingEntries(outline);
    const within = (sections, mayBeBare) => tasksWithin([...new Set(sections.flatMap(sectionsWithin))].filter(isLive), outline, headings, mayBeBare);
    const attempts = [
        () => within(titled.filter(({ level }) => level === top), true),
        () => within(named, false),
        () => within(live.filter(({ title }) => isTaskHeading(labelOf(title))), false),
        // In a language not known here, the list is the one whose boxes refer to criteria or are numbered as tasks.
        () => within(sectionsOfBoxes(outline, (box) => isTaskHeading(box) || /\((AC|CA)\b/.test(box.title) || hasContract(outline, box)), false),
        () => within(live.filter(({ title }) => OTHER_NAME.test(wordsOf(title))), false),
    ];
    for (const attempt of attempts) {
        const tasks = attempt();
        if (tasks.length > 0)
            return tasks;
    }
    return [];
}
function hasContract(outline, { line }) {
    const block = outline.blockAt(line);
    return block !== undefined && carriesContract(block);
}
const sectionsOfBoxes = (outline, test) => [...new Set(outline.boxes.filter(test).map(({ section }) => section))].map((section) => ({ ...section, children: [] }));
function tasksWithin(sections, outline, headings, mayBeBare) {
    const lines = new Set(sections.map(({ line, level }) => (level === 0 ? 0 : line)));
    const labelledHeadings = sections.flatMap((section) => headings.get(section) ?? []).filter(({ id }) => id !== undefined);
    const taskHeadings = outermost(labelledHeadings.filter(isTaskHeading));
    const covered = new Set(taskHeadings.flatMap(({ line, endLine }) => (0,collections/* range */.y1)(line, endLine)));
    const boxes = outline.boxes.filter(({ section }) => lines.has(section.level === 0 ? 0 : section.line));
    // A box under a plain bullet is a subtask of that bullet.
    const items = new Map();
    for (const box of boxes) {
        const [holder] = box.holders;
        if (!covered.has(box.line) && !items.has(holder?.line ?? box.line))
            items.set(holder?.line ?? box.line, holder ? itemEntry(holder, box.section) : box);
    }
    const withContracts = boxes.flatMap((box) => [box, ...boxesUnder(box)]).filter((box) => !items.has(box.line) && hasContract(outline, box));
    const tasks = [...taskHeadings, ...items.values(), ...withContracts].sort(byLine);
    if (tasks.length > 0 || !mayBeBare)
        return tasks;
    const numbered = innermost(labelledHeadings);
    if (numbered.length > 0)
        return numbered;
    const bare = sections.flatMap(bareItems);
    return bare.length > 0 ? bare : sections.flatMap((section) => rowsOf(section, outline.document.lines));
}
function outermost(headings) {
    let end = 0;
    return headings.filter(({ line, endLine }) => line > end && (end = endLine) > 0);
}
/** The items of a list with no boxes, up to a label such as "Acceptance Criteria". */
function bareItems(section) {
    const end = section.blocks.findIndex(({ kind, text }) => kind === 'text' && ASIDE.test(wordsOf(labelled(text)?.name ?? text)));
    return section.blocks
        .slice(0, end < 0 ? undefined : end)
        .filter(({ kind, text }) => kind === 'item' && !boxOf(text) && !REVIEW_TAG.test(text) && !isPlaceholder(text))
        .map((block) => itemEntry(block, section));
}

;// CONCATENATED MODULE: ./src/plans/dialects/bmad/index.ts








const STORY_TITLE = /^[^\p{L}\d]*(?:user )?(?:story|historia|história|histoire|storia|история|故事|ストーリー|스토리)[ :#-]*(?:[A-Z]{1,8}-?)?\d/iu;
const NUMBERED_NAME = /^(?:story[-_. ]?)?(\d{1,3})[-._]\d{1,3}[a-z]?(?![\d])/i;
const REPORTS = [
    [/(^|[-_ .])retro(spective|spectiva)?([-_ .:]|$)/i, 'a retrospective'],
    [/(^|[-_ .])(validation|readiness|completion|review|test|qa)[-_ ](report|summary)|^(code[-_ ]review|validation|sprint[-_ ]change)\b/i, 'a report'],
    [/^(readme|index|backlog|deferred[-_ ]work|changelog|tech[-_ ]spec[-_ ]epic)\b/i, 'an index or a note'],
    [/(^|[-_])(template|tmpl)(\.md)?$|^(story[-_ ](draft|dod)|atdd)[-_ ]checklist/i, 'a template'],
];
const hasStoryTitle = ({ title }) => STORY_TITLE.test(title);
const bmad = {
    name: 'bmad',
    // A folder called "stories" may hold anything.
    isAtHome: (file) => hasStoryTitle(file) ||
        /\.story\.md$|^(tech-)?spec-/i.test((0,paths/* nameOf */.Vb)(file.path)) ||
        NUMBERED_NAME.test((0,paths/* nameOf */.Vb)(file.path)) ||
        file.sections.some(({ title }) => /^(tasks\b|story$)/.test(wordsOf(title)) || CRITERIA.test(wordsOf(title))),
    claims: (file) => isStoryPath(file.path) || (!isTaskListPath(file.path) && hasStoryTitle(file)),
    lookAlike(file) {
        const name = (0,paths/* nameOf */.Vb)(file.path);
        // A story may well be about retrospectives or templates.
        if (hasStoryTitle(file) && !/^(validation|code-review)/i.test(name) && !/^\S+ \S+:? (validation|review|completion) (report|summary)/i.test(file.title))
            return undefined;
        if (file.sections.filter(({ title }) => STORY_TITLE.test(title)).length > 1)
            return 'an epic or an index of stories';
        if (/^(tech-)?spec-(?!epic)/i.test(name))
            return undefined;
        return REPORTS.find(([pattern]) => pattern.test(file.title) || (!NUMBERED_NAME.test(name) && pattern.test(name)))?.[1];
    },
    stories(file) {
        const entries = tasks_storyTasks(file);
        const { heading, root } = file;
        const title = file.title || (0,paths/* nameOf */.Vb)(file.path);
        return entries.length > 0 ? [{ kind: 'file', title, line: heading?.line ?? 1, endLine: root.endLine, level: heading?.level ?? 0, entries }] : [];
    },
    contractStandIn(plan) {
        const standIn = sourcesOf(plan);
        return () => standIn;
    },
    stateStandIn({ fields, outline }) {
        const inTitle = outline.document.prose.some((line) => /^\W*status\W{0,4}\|\W*\w|\| *\*\*status\W*:\W*\w/i.test(line));
        return inTitle || valuesFor(fields, 'status').some((status) => !isPlaceholder(status)) ? 'its Status' : undefined;
    },
    sprintStatusStandsIn: true,
    storyFiles: fileList,
    epic: ({ outline }) => NUMBERED_NAME.exec((0,paths/* nameOf */.Vb)(outline.path))?.[1] ?? /^\W*story (\d+)[.-]\d/i.exec(outline.title)?.[1],
    splitForm: 'files',
};

;// CONCATENATED MODULE: ./src/plans/tasks/grouping.ts




const nearest = (around) => around.find(({ level }) => level < LABEL_LEVEL);
const secondLevel = (around) => around.find(({ level }) => level === 2) ?? nearest(around);
/** The outermost section whose title fits, the document's own title aside. */
const titled = (pattern) => (around) => around.findLast(({ level, title }) => level > 1 && level < LABEL_LEVEL && pattern.test(plainText(title)));
/** A `##` section, unless a single one such as "## Tasks" holds every group. */
function outerGroups(entries) {
    const outer = new Set(entries.map(({ section }) => secondLevel(sectionsAround(section))));
    return outer.size > 1 ? secondLevel : nearest;
}
function groupOfSection(section, entries) {
    const { line, endLine, level } = section;
    const title = plainText(section.title);
    return { kind: 'section', title, id: labelOf(title).id ?? /^\p{L}+ (\d+)\b/u.exec(title)?.[1], line, endLine, level, entries };
}
function bySection(entries, pick) {
    const groups = (0,collections/* groupBy */.$z)(entries, ({ section, structured }) => structured?.container.kind === 'nested' ? structured.container : (pick(sectionsAround(section)) ?? section));
    return [...groups].map(([holder, members]) => 'level' in holder
        ? groupOfSection(holder, members)
        : { kind: 'parent', title: holder.title ?? '', line: holder.line, endLine: holder.line, level: 0, entries: members });
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
;// CONCATENATED MODULE: ./src/base/yaml.ts




// The library's check for duplicate keys is quadratic.
const DUPLICATE_CHECK_LENGTH = 32_000;
/** Keys are compared in this form, so that `Current-Phase` and `current_phase` are one. */
const keyName = (key) => key.trim().toLowerCase().replace(/[\s-]+/g, '_');
const withKeyNames = (record) => Object.fromEntries(Object.entries(record).map(([key, value]) => [keyName(key), value]));
const scalarText = (value) => typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
function parseYaml(text, { firstLine = 1, allowDuplicates = false } = {}) {
    const spaced = text
        .replace(/\r\n?/g, '\n')
        .replaceAll('\u00a0', ' ')
        .replace(/^\t+/gm, (tabs) => '  '.repeat(tabs.length));
    const lineCounter = new dist/* LineCounter */.HN();
    const lineAt = (offset) => lineCounter.linePos(offset).line + firstLine - 1;
    const uniqueKeys = !allowDuplicates && text.length <= DUPLICATE_CHECK_LENGTH;
    return withinDeadline(() => {
        const document = (0,dist/* parseDocument */.Tp)(spaced, { lineCounter, uniqueKeys, merge: true, prettyErrors: false, logLevel: 'error' });
        const [error] = document.errors;
        if (error)
            throw invalid(error, lineAt(Math.min(error.pos[0], spaced.trimEnd().length)));
        try {
            return { document, value: document.toJS({ maxAliasCount: 1000 }), lineAt };
        }
        catch (aliasError) {
            throw invalid(aliasError, firstLine);
        }
    });
}
const invalid = (error, line) => new errors/* ContentError */.yg(`its YAML does not parse: ${(0,base_text/* quote */.hD)((0,errors/* messageOf */.bD)(error))}`, line);

;// CONCATENATED MODULE: ./src/plans/tasks/yaml-lists.ts







const TASKS_KEY = /^ *(?:- +)?["']?tasks["']? *:/i;
const FIRST_ENTRY = /^ *(?:- +(?:\{|["']?(?:id|name|title|task\w*|description|status|\w+_contract)["']? *:)|- *$|[\w-]+: *$)/i;
const CONTRACT_KEY = /(?:in|out)put_contract[\w."']* *:/i;
const TASK_ID = /\bid["']? *: *["']?T(?:ASK)?-?\d/i;
/** The stretches of YAML that hold a plan's tasks, as opposed to an example of some other tool's `tasks:`. */
function yamlRegions(document, isHseosPlace) {
    const { lines, prose, fences, frontMatter } = document;
    if (!lines.some((line) => TASKS_KEY.test(line)))
        return [];
    const regions = fences
        .filter(({ text }) => /^[`~]+ *(ya?ml\b.*)?$/i.test(text))
        .map(({ line, endLine }) => {
        const [opener = '', closer = ''] = [lines[line - 1], lines[endLine - 1]];
        const isClosed = endLine > line && /^ *[`~]{3}/.test(closer);
        return { kind: 'fence', line: line + 1, endLine: isClosed ? endLine - 1 : endLine, opening: [opener], closing: [opener.replace(/[^`~]*$/, '')] };
    });
    if (frontMatter)
        regions.push({ kind: 'front-matter', ...frontMatter, opening: [], closing: [] });
    for (let line = (frontMatter?.endLine ?? 0) + 1; line <= lines.length; line++) {
        const bare = TASKS_KEY.test(prose[line - 1] ?? '') ? bareRegion(lines, line) : undefined;
        if (bare)
            regions.push({ kind: 'bare', ...bare, opening: [], closing: [] });
        line = bare?.endLine ?? line;
    }
    const hasBoxes = prose.some((line) => /^ *[-*+] \[.?\]/.test(line));
    return regions.filter((region) => {
        const content = linesIn(lines, region);
        const start = content.findIndex((line) => TASKS_KEY.test(line));
        const list = content.slice(start).join('\n');
        if (start < 0 || /^[^\n]*: *\d+ *(\n|$)/.test(list))
            return false;
        return CONTRACT_KEY.test(list) || (isHseosPlace ? !hasBoxes || TASK_ID.test(list) : !hasBoxes && TASK_ID.test(list));
    });
}
function bareRegion(lines, line) {
    const key = lines[line - 1] ?? '';
    const startsList = /^[^:]*: *(#.*)?$/.test(key) && FIRST_ENTRY.test(lines.slice(line, line + 10).find((each) => !/^ *(#|$)/.test(each)) ?? '');
    if (!startsList && !/^[^:]*: *\[ *(\{|$)/.test(key))
        return undefined;
    let endLine = line;
    for (let next = line + 1; next <= lines.length; next++) {
        const text = lines[next - 1] ?? '';
        if (/^ *(#|$)/.test(text))
            continue;
        const isSibling = indentOf(text) === indentOf(key) && (/^ *\]/.test(text) || (/^ *-/.test(text) && FIRST_ENTRY.test(text)));
        if (indentOf(text) <= indentOf(key) && !isSibling)
            break;
        endLine = next;
    }
    return { line, endLine };
}
function yamlEntries(region, lines, sectionAt) {
    const yaml = parseYaml(linesIn(lines, region).join('\n'), { firstLine: region.line, allowDuplicates: true });
    const entries = [];
    (0,dist/* visit */.YR)(yaml.document, {
        Pair(_, pair, ancestors) {
            if (keyOf(pair) !== 'tasks')
                return undefined;
            const { line } = yaml_lists_spanOf(pair.key, yaml);
            const holder = ancestors.at(-1);
            const isNested = ancestors.length > 2 || (region.kind === 'bare' && indentOf(lines[line - 1] ?? '') > 0);
            const title = (0,dist/* isMap */.jh)(holder) ? ['title', 'name', 'id'].map((key) => scalarText(holder.get(key))).find(Boolean) : undefined;
            const container = isNested
                ? { ...region, kind: 'nested', line, title }
                : { ...region, opening: [...region.opening, lines[line - 1] ?? ''] };
            if ((0,dist/* isScalar */.jn)(pair.value) && pair.value.value === null)
                return dist/* visit */.YR.SKIP;
            if (!(0,dist/* isSeq */.oP)(pair.value) && !(0,dist/* isMap */.jh)(pair.value))
                throw new errors/* ContentError */.yg('its YAML `tasks` is not a list', line);
            for (const item of pair.value.items)
                entries.push(entryOf(item, yaml, container, sectionAt(line), lines));
            return dist/* visit */.YR.SKIP;
        },
    });
    return entries;
}
const keyOf = (pair) => keyName((0,dist/* isScalar */.jn)(pair.key) ? scalarText(pair.key.value) : '');
function yaml_lists_spanOf(node, yaml, last = node) {
    const start = (0,dist/* isNode */.Ll)(node) ? (node.range?.[0] ?? 0) : 0;
    const end = (0,dist/* isNode */.Ll)(last) ? (last.range?.[1] ?? 0) : 0;
    return { line: yaml.lineAt(start), endLine: yaml.lineAt(Math.max(start, end - 1)) };
}
function yaml_lists_valueOf(node, yaml) {
    return (0,dist/* isNode */.Ll)(node) ? node.toJS(yaml.document, { maxAliasCount: 1000 }) : undefined;
}
function entryOf(item, yaml, container, section, lines) {
    const node = (0,dist/* isPair */.tO)(item) ? item.value : item;
    const value = yaml_lists_valueOf(node, yaml);
    const record = (0,collections/* isRecord */.u4)(value) ? withKeyNames(value) : { name: value };
    const span = yaml_lists_spanOf((0,dist/* isPair */.tO)(item) ? item.key : item, yaml, node);
    // A dash may stand alone on the line above its mapping.
    if (lines[span.line - 2]?.trim() === '-')
        span.line--;
    const spans = new Map((0,dist/* isMap */.jh)(node) ? node.items.map((pair) => [keyOf(pair), yaml_lists_spanOf(pair.key, yaml, pair.value)]) : []);
    const fields = Object.entries(record).flatMap(([key, content]) => fieldsOf(key, content, spans.get(key) ?? span));
    const prose = ['name', 'title', 'task', 'description', 'steps', 'notes', 'files'].flatMap((key) => textsOf(record[key]));
    const id = scalarText(record['id'] ?? record['task_id'] ?? ((0,dist/* isPair */.tO)(item) ? yaml_lists_valueOf(item.key, yaml) : ''));
    const idAsTyped = (0,dist/* isMap */.jh)(node) && typeof record['id'] === 'number' ? node.get('id', true)?.source : undefined;
    return {
        form: 'yaml',
        ...span,
        ...(id && { id: idAsTyped ?? id, kind: 't-number' }),
        title: prose[0] ?? '',
        mark: record['done'] === true || record['completed'] === true ? 'x' : undefined,
        section,
        holders: [],
        boxes: [],
        structured: { container, fields, text: [...prose, ...textsOf(record['resume'] ?? record['resume_point'] ?? record['progress'])] },
    };
}
function textsOf(value) {
    const items = Array.isArray(value) ? value : [value];
    return items.flatMap((item) => {
        const text = (0,collections/* isRecord */.u4)(item) ? scalarText(item['path'] ?? item['file'] ?? item['id'] ?? Object.keys(item)[0]) : scalarText(item);
        return text.split('\n').filter(Boolean);
    });
}
function fieldsOf(key, content, span) {
    const named = fieldNamed(key);
    if (!named)
        return [];
    const isContract = named.key === 'input' || named.key === 'output';
    const parts = isContract && (0,collections/* isRecord */.u4)(content) ? Object.entries(withKeyNames(content)) : [[named.part, content]];
    return parts.map(([part, value]) => {
        if (!isContract || !Array.isArray(value))
            return { key: named.key, part, ...span, values: textsOf(value) };
        const entries = textsOf(value).map((text) => (/\s/.test(text) ? `"${text}"` : `\`${text}\``));
        return { key: named.key, part, ...span, values: value.length === 0 ? ['[]'] : entries };
    });
}
const linesOfRegions = (regions) => new Set(regions.flatMap(({ line, endLine }) => (0,collections/* range */.y1)(line, endLine)));

;// CONCATENATED MODULE: ./src/plans/tasks/outline.ts











const HSEOS_PLACE = /(^|\/)(\.specs\/features\/.+|\.hseos(-output)?(\/.+)?)\/tasks\.md$/i;
const STORY_PART = /^(story|status|dev(eloper)? (notes|agent record)|technical notes|notes|file list|references|testing|change log|qa results)$/;
function outlineOf(path, text) {
    const document = parseDocument(text);
    const { lines, prose } = document;
    const regions = yamlRegions(document, HSEOS_PLACE.test(path));
    const yamlLines = linesOfRegions(regions);
    for (const line of yamlLines)
        prose[line - 1] = lines[line - 1] ?? '';
    const blocks = document.blocks.filter(({ line }) => !yamlLines.has(line));
    const root = sectionsOf(blocks, lines.length, labelLevels(path, blocks));
    const sections = sectionsWithin(root);
    const items = (0,collections/* once */.Oo)(() => new Map(flatten(blocks).flatMap((block) => (block.kind === 'item' ? [[block.line, block]] : []))));
    const blockAt = (line) => items().get(line);
    const owners = (0,collections/* once */.Oo)(() => sections.reduce((all, section) => all.fill(section, section.line, section.endLine + 1), new Array(lines.length + 1)));
    const sectionAt = (line) => owners()[line] ?? root;
    const [first] = root.children;
    const heading = first && (first.level === 1 || root.children.length === 1) ? first : undefined;
    const boxes = sections.flatMap((section) => boxesOf(section, blockAt));
    const firstBoxes = new Map(boxes.toReversed().map(({ section, line }) => [section, line]));
    const leadingFields = (section) => readFields(prose, (0,collections/* range */.y1)(section.line + 1, (firstBoxes.get(section) ?? section.children[0]?.line ?? section.endLine + 1) - 1));
    const yaml = regions.flatMap((region) => yamlEntries(region, lines, sectionAt));
    return { path, document, root, sections, heading, title: plainText(heading?.title ?? ''), boxes, yaml, blockAt, sectionAt, leadingFields };
}
/** `**Task 2: …**` is always a heading. In a story file with no Tasks heading, so are `**Tasks**` and its like. */
function labelLevels(path, blocks) {
    const usesLabels = isStoryPath(path) && !blocks.some(({ level, text }) => level > 1 && TASKS_TITLE.test(wordsOf(text)));
    return (text) => {
        const isBold = /^(\*\*|__)/.test(text);
        if (isBold && /^(worded|t-number)$/.test(labelOf(text).kind ?? ''))
            return LABEL_LEVEL;
        if (!usesLabels || text.length > 50 || !(isBold || /[:：]$/.test(text)))
            return 0;
        const words = wordsOf(text);
        return TASKS_TITLE.test(words) || CRITERIA.test(words) || STORY_PART.test(words) ? LABEL_LEVEL - 1 : 0;
    };
}

;// CONCATENATED MODULE: ./src/plans/dialects/hseos.ts


const hseos = {
    name: 'hseos',
    isAtHome: ({ path }) => HSEOS_PLACE.test(path),
    claims({ path, tasks, yaml, document }) {
        if (HSEOS_PLACE.test(path) || yaml.length > 0)
            return true;
        // Giving a plain plan its contracts must not merge its `###` stories into one.
        return document.prose.some((line) => /(in|out)put_contract/i.test(line)) && tasks.every(({ section }) => section.level <= 2);
    },
    stories: ({ tasks }) => bySection(tasks, secondLevel),
    splitForm: 'sections',
};

;// CONCATENATED MODULE: ./src/plans/dialects/dialect.ts




const boxesAsState = ({ outline }) => outline.document.prose.some((line) => isBoxLine(line) || /^\W*status\W*:|^#+ +\[.?\]|\| *(status|\[.?\]) *\|/i.test(line)) ? 'its boxes' : undefined;
/** A stand-in made of those of the fields that have one of the keys and say something. */
function standInFrom(name, fields, ...keys) {
    const values = keys.flatMap((key) => fieldsFor(fields, key)).flatMap((field) => field.values.filter((value) => !isPlaceholder(value)));
    return values.length > 0 ? { name, files: values.flatMap(pathsIn) } : undefined;
}
const mostly = (tasks, test) => tasks.filter(test).length * 2 > tasks.length;

;// CONCATENATED MODULE: ./src/plans/dialects/kiro.ts





const HOME = /(^|\/)(\.kiro\/specs|\.spec-workflow)\/.*tasks\.md$/i;
const isNumbered = ({ form, id = '' }) => form === 'item' && /^\d/.test(id);
const isChild = (entry) => isNumbered(entry) && (entry.id ?? '').includes('.');
const parentNumber = ({ id = '' }) => id.split('.', 1).join('');
const kiro = {
    name: 'kiro',
    isAtHome: ({ path }) => HOME.test(path),
    claims: ({ path, tasks, document }) => HOME.test(path) || (mostly(tasks, isNumbered) && document.prose.some((line) => /^\W*_Requirements?:/i.test(line))),
    stories,
    progressMark: '-',
    contractStandIn: () => ({ written: { fields, inherited } }) => standInFrom('_Requirements_', [...fields, ...inherited], 'requirements'),
    neighboursStandIn: true,
    stateStandIn: boxesAsState,
    splitForm: 'numbered',
};
function stories({ tasks }) {
    if (!tasks.some(isNumbered))
        return bySection(tasks, nearest);
    // Children are often not indented, so the numbers decide: 2.1 belongs to the last item numbered 2.
    const parents = new Map();
    const childrenOf = new Map();
    const orphans = [];
    const seen = new Set(tasks);
    for (const entry of tasks) {
        if (isChild(entry)) {
            const parent = parents.get(parentNumber(entry));
            (parent ? (childrenOf.get(parent) ?? orphans) : orphans).push(entry);
        }
        else {
            if (isNumbered(entry))
                parents.set(parentNumber(entry), entry);
            childrenOf.set(entry, entry.boxes.filter((box) => isChild(box) && !seen.has(box)));
        }
    }
    const groups = [];
    const loose = [];
    for (const [parent, entries] of childrenOf) {
        const { id, title, line } = parent;
        if ((0,collections/* isNonEmpty */.J_)(entries))
            groups.push({ kind: 'parent', id, title: `${id ?? ''}. ${title}`, line, endLine: (0,collections/* lastOf */.g1)(entries).endLine, level: 0, entries });
        else
            loose.push(parent);
    }
    for (const entries of (0,collections/* groupBy */.$z)(orphans, parentNumber).values())
        groups.push(groupOfOrphans(entries, orphans));
    if ((0,collections/* isNonEmpty */.J_)(loose)) {
        groups.push({ kind: 'loose', title: 'Top-level tasks', line: loose[0].line, endLine: (0,collections/* lastOf */.g1)(loose).endLine, level: 0, entries: loose });
    }
    return groups.sort(byLine);
}
/** Children whose parent is a heading, or is not written at all. */
function groupOfOrphans(entries, all) {
    const [first] = entries;
    const id = parentNumber(first);
    const around = sectionsAround(first.section);
    const section = around.findLast(({ level, title }) => level > 1 && /\d+[a-z]?/.exec(title)?.[0] === id) ?? nearest(around) ?? first.section;
    const previous = all[all.indexOf(first) - 1];
    if (!previous || previous.line < section.line)
        return { ...groupOfSection(section, entries), id };
    return { kind: 'parent', id, title: `Tasks ${id}.x`, line: first.line, endLine: (0,collections/* lastOf */.g1)(entries).endLine, level: 0, entries };
}

;// CONCATENATED MODULE: ./src/plans/dialects/openspec.ts


const openspec_HOME = /(^|\/)\.?openspec\/(changes|archive)\/.+\/tasks\.md$/i;
const NUMBERED = /^(\p{L}+ )?\d+\b/u;
const openSpec = {
    name: 'openspec',
    isAtHome: ({ path }) => openspec_HOME.test(path),
    claims: ({ path }) => openspec_HOME.test(path),
    headingsFirst: true,
    stories({ tasks }) {
        const otherwise = outerGroups(tasks);
        return bySection(tasks, (around) => titled(NUMBERED)(around) ?? otherwise(around));
    },
    neighboursStandIn: true,
    stateStandIn: boxesAsState,
    splitForm: 'numbered',
};

;// CONCATENATED MODULE: ./src/plans/dialects/plain.ts

const plain = {
    name: 'plain',
    isAtHome: () => false,
    claims: () => true,
    stories: ({ tasks }) => bySection(tasks, nearest),
    lookAlike({ path, tasks, document }) {
        // A tutorial has "Task 1" headings too, but keeps no account of them.
        const isTracked = document.prose.some((line) => /[✅✔⬜⏳]|\[[ xX]\]|^\W*(status|depend\w+( on)?|acceptance criteria|priority|estimate)\b/iu.test(line));
        const isInDocs = /(^|\/)(docs?|documentation|guides?|tutorials?|content|wiki|website)\//i.test(path);
        return isInDocs && !isTracked && tasks.length > 0 && tasks.every(({ kind }) => kind !== 't-number') ? 'documentation' : undefined;
    },
    splitForm: 'sections',
};

;// CONCATENATED MODULE: ./src/plans/dialects/spec-kit.ts



const spec_kit_HOME = /(?<!\.kiro|\.spec-workflow)(^|\/)specs\/.+\/tasks\.md$/i;
const OTHER_HOME = /(^|\/)(\.kiro|\.spec-workflow|openspec)\//;
const PHASE = /^[^\p{L}]*(phase|fase|etapa|étape|фаза|этап|阶段|階段|第.{1,3}[阶階]段|フェーズ|단계)/iu;
const specKit = {
    name: 'spec-kit',
    isAtHome: ({ path }) => spec_kit_HOME.test(path),
    claims({ path, tasks, yaml, sections, document }) {
        if (yaml.length > 0)
            return false;
        const hasItsIds = mostly(tasks, ({ id = '' }) => /^T-?\d{3}/.test(id));
        const hasPhases = sections.some(({ title }) => PHASE.test(title));
        const hasItsMarks = document.prose.some((line) => /^\*\*Input(\*\*:|:\*\*)/i.test(line)) || tasks.some(({ title }) => /\[US\d/.test(title));
        if (hasItsIds && hasItsMarks)
            return true;
        if (spec_kit_HOME.test(path))
            return hasItsIds || hasItsMarks || tasks.length === 0 || (hasPhases && mostly(tasks, ({ kind }) => kind === 't-number'));
        return hasItsIds && hasPhases && !HSEOS_PLACE.test(path) && !OTHER_HOME.test(path);
    },
    headingsFirst: true,
    stories({ tasks }) {
        const otherwise = outerGroups(tasks);
        return bySection(tasks, (around) => titled(PHASE)(around) ?? otherwise(around));
    },
    contractStandIn({ fields }) {
        const standIn = standInFrom('its Input line', fields, 'source');
        return () => standIn;
    },
    neighboursStandIn: true,
    stateStandIn: boxesAsState,
    splitForm: 'sections',
};

;// CONCATENATED MODULE: ./src/plans/dialects/specs-features.ts



const ITS_FIELD = /^\W*(what|where|reuses|requirement|done when)\W{0,2}:/i;
const specsFeatures = {
    name: 'specs-features',
    isAtHome: ({ path }) => HSEOS_PLACE.test(path),
    claims({ path, tasks, document: { prose } }) {
        if (!mostly(tasks, ({ form }) => form === 'heading'))
            return false;
        if (!HSEOS_PLACE.test(path))
            return prose.some((line) => /^\W*where\W{0,2}:/i.test(line));
        return prose.some((line) => ITS_FIELD.test(line)) || !prose.some((line) => /put_contract/i.test(line));
    },
    stories: ({ tasks }) => bySection(tasks, nearest),
    contractStandIn: () => ({ written: { fields } }) => standInFrom('Where, Reuses or Requirement', fields, 'where', 'reuses', 'requirements'),
    stateStandIn: boxesAsState,
    splitForm: 'sections',
};

;// CONCATENATED MODULE: ./src/plans/dialects/index.ts







/** The first that claims a file reads it. */
const DIALECTS = [bmad, specKit, openSpec, kiro, specsFeatures, hseos, plain];

;// CONCATENATED MODULE: ./src/plans/tasks/criteria.ts


/** The acceptance criteria on the lines under their heading or label, in whichever form they are written. */
function criteriaIn(lines) {
    const filled = lines.filter((line) => line.trim() !== '');
    const items = filled.filter(isItem);
    const outerIndent = items.reduce((least, line) => Math.min(least, indentOf(line)), Infinity);
    const outerItems = items.filter((line) => indentOf(line) <= outerIndent + 1);
    const starting = (pattern) => filled.filter((line) => indentOf(line) <= outerIndent + 1 && pattern.test(plainText(contentOf(line))));
    const byNumber = (0,collections/* groupBy */.$z)(starting(/^\W*AC[ #-]*\d/i), (line) => /AC[ #-]*([\d.]*\d[a-z]?\b)/i.exec(line)?.[1]);
    const delimiter = filled.findIndex(isDelimiterRow);
    const forms = [
        [...byNumber.values()].map(([first]) => first),
        filled.filter((line) => /^ {0,2}\d+[.)] /.test(line)),
        starting(/^(Scenario|Cenário|Escenario|Scénario|Szenario)\b/i),
        filled.filter((line) => !isItem(line) && /^\W*(Given|Dado|Étant donné|Gegeben)\b/i.test(line)),
        outerItems.filter((line) => !/^\W*(When|Then|And|But)\b/.test(contentOf(line)) || !outerItems.some((other) => /^\W*Given\b/.test(other))),
        delimiter < 0 ? [] : filled.slice(delimiter + 1).filter((line) => line.includes('|')),
        filled.filter((line) => ATX_HEADING.test(line)),
    ];
    return (forms.find((form) => form.length > 0) ?? []).map((line) => plainText(contentOf(line)));
}

;// CONCATENATED MODULE: ./src/plans/tasks/find.ts
// Which entries of a task list are its tasks. Every dialect but BMAD shares this.








/** With `headingsFirst`, `### Task 1.1` is a task even when the boxes under it could be the tasks. */
function findTasks(outline, headingsFirst = false) {
    const hasContract = ({ line }) => {
        const block = outline.blockAt(line);
        return block !== undefined && carriesContract(block);
    };
    const standsOnItsOwn = (box) => box.kind === 't-number' || hasContract(box);
    /** The box, and those under it that are tasks rather than steps. */
    function tasksFrom(box, isStep) {
        const inner = box.boxes.flatMap((each) => tasksFrom(each, true));
        const isTask = isStep ? standsOnItsOwn(box) : inner.length === 0 || box.id !== undefined;
        return isTask ? [box, ...inner] : inner;
    }
    const headings = headingTasks(outline, headingsFirst);
    const underHeadings = new Set(headings.flatMap(({ line, endLine }) => (0,collections/* range */.y1)(line, endLine)));
    const boxes = withoutEchoes(outline, outline.boxes).flatMap((box) => underHeadings.has(box.line) ? tasksFrom(box, true).filter(hasContract) : tasksFrom(box, false));
    const rows = outline.sections.flatMap((section) => (asideAround(section) ? [] : rowsOf(section, outline.document.lines)));
    const bare = find_bareItems(outline).filter(({ line }) => !underHeadings.has(line));
    const written = [...outline.yaml, ...headings, ...boxes];
    const listed = [...rows, ...bare].sort(byLine);
    const known = new Set(written.flatMap(({ id }) => (id ? [idKey(id)] : [])));
    const hasContracts = rows.some(({ structured }) => structured?.fields.some(isContract)) || bare.some(hasContract);
    // Tables and bullets mostly sum up tasks that are written out elsewhere.
    const isOnlyList = written.every(({ id }) => id === undefined) && (written.length === 0 || rows.some(({ kind }) => kind === 't-number'));
    const others = listed.filter((entry) => {
        const isWanted = isOnlyList || (hasContracts && (entry.structured ? entry.structured.fields.some(isContract) : hasContract(entry)));
        if (!isWanted || (entry.id !== undefined && known.has(idKey(entry.id))))
            return false;
        if (entry.kind === 't-number')
            known.add(idKey(entry.id ?? ''));
        return true;
    });
    return withoutChecklists([...written, ...others].sort(byLine), hasContract);
}
const ABOUT_ORDER = /^(?:[,→←+&/]|->|(?:and|blocks|before|after|depends|must|can)\b)/;
/** Bullets with a T-number and no box. */
function find_bareItems(outline) {
    return outline.sections.flatMap((section) => section.blocks
        .filter((block) => block.kind === 'item' && !boxOf(block.text) && /^\W*T(ASK)?-?\d/i.test(block.text) && !asideAround(section))
        .map((block) => itemEntry(block, section))
        .filter(({ kind, mark, title }) => kind === 't-number' && mark === undefined && !ABOUT_ORDER.test(title)));
}
/** `- ✅ T001` in a progress note repeats a task that has a real box, as does a box in the acceptance criteria. */
function withoutEchoes(outline, boxes) {
    const isProper = (box) => boxOf(outline.blockAt(box.line)?.text ?? '') !== undefined && !asideAround(box.section);
    const proper = new Set(boxes.filter(isProper));
    const ids = new Set([...proper].flatMap(({ id }) => (id ? [idKey(id)] : [])));
    const kinds = new Set([...proper].map(({ kind }) => kind));
    return boxes.filter((box) => {
        if (proper.has(box) || box.id === undefined)
            return true;
        const isEcho = ids.has(idKey(box.id)) || (proper.size > 0 && box.kind !== 't-number' && !kinds.has(box.kind));
        ids.add(idKey(box.id));
        return !isEcho;
    });
}
/** Where tasks are numbered, unnumbered boxes in a section without one are a checklist. */
function withoutChecklists(tasks, hasContract) {
    const numbered = tasks.filter(({ id }) => id !== undefined);
    const weakly = numbered.every(({ kind }) => kind === 'ordinal' || kind === 'code');
    const isNumbered = numbered.some(({ kind }) => kind === 't-number') || numbered.length >= (weakly ? Math.max(2, tasks.length / 3) : 2);
    if (!isNumbered)
        return tasks;
    const sections = new Set(numbered.flatMap(({ form, section }) => (form === 'item' ? [section] : [])));
    return tasks.filter((task) => task.id !== undefined || task.form !== 'item' || sections.has(task.section) || hasContract(task));
}

;// CONCATENATED MODULE: ./src/plans/tasks/inheritance.ts



const INHERITED = ['input', 'output', 'executionMode', 'constraints', 'requirements'];
function ownership(outline, entries, isOneStory) {
    const { prose } = outline.document;
    const owners = new Array(prose.length + 1);
    for (const entry of entries)
        owners.fill(entry, entry.line, entry.endLine + 1);
    const lines = (0,collections/* groupBy */.$z)((0,collections/* range */.y1)(1, prose.length), (line) => owners[line]);
    const sharedLines = lines.get(undefined) ?? [];
    const sharedFields = runsOf(sharedLines).flatMap((run) => readFields(prose, run));
    const holding = new Set(entries.flatMap(({ section }) => sectionsAround(section)));
    const holders = new Map();
    for (const holder of new Set(entries.flatMap((entry) => entry.holders))) {
        for (const line of (0,collections/* range */.y1)(holder.line, holder.endLine))
            holders.set(line, holder.line);
    }
    const firstLine = entries[0]?.line ?? 0;
    /** The item or section whose tasks a field is for. One in a later story that has no tasks yet is for none. */
    function scopeOf(field) {
        const holder = holders.get(field.line);
        const section = outline.sectionAt(field.line);
        if (holder !== undefined || holding.has(section))
            return holder ?? section;
        const isItsHeading = section.line === field.line;
        const around = sectionsAround(section).find((each) => holding.has(each));
        if (around && around.level > 1)
            return isItsHeading || field.line < firstLine ? around : undefined;
        return isItsHeading || isOneStory || field.line < firstLine ? outline.root : undefined;
    }
    const scopes = (0,collections/* groupBy */.$z)(sharedFields.filter(({ key }) => INHERITED.includes(key)), scopeOf);
    return {
        sharedLines,
        sharedFields,
        isShared: (line) => owners[line] === undefined,
        linesOf: (entry) => lines.get(entry) ?? [],
        inheritedBy: (entry) => [...entry.holders.map(({ line }) => line).reverse(), ...sectionsAround(entry.section)].flatMap((scope) => scopes.get(scope) ?? []),
    };
}
function runsOf(lines) {
    return [...(0,collections/* groupBy */.$z)(lines.entries(), ([index, line]) => line - index).values()].map((run) => run.map(([, line]) => line));
}

;// CONCATENATED MODULE: ./src/plans/text/contracts.ts





const hasContent = ({ files, dependencies, notes }) => files.length + dependencies.length + notes.length > 0;
function readContract(fields, key) {
    const contract = { files: [], dependencies: [], notes: [], needsNoFiles: false };
    for (const field of fieldsFor(fields, key)) {
        let part = field.part;
        for (const value of field.values.flatMap((each) => (/^`?\{.*:.*\}`?$/.test(each) ? entriesOf(each) : [each]))) {
            const label = field.part ? undefined : labelled(value);
            const startsPart = label && /^(files?|data|dependencies|depends.on|\w+_\w+)$/i.test(label.name);
            if (startsPart)
                part = label.name.toLowerCase();
            add(contract, part, startsPart ? label.value : value);
        }
    }
    return { ...contract, files: (0,collections/* unique */.Am)(contract.files) };
}
function add(contract, part, value) {
    const isFiles = part.startsWith('file');
    if (isEmptyList(value)) {
        contract.needsNoFiles ||= isFiles;
        return;
    }
    const isList = isFiles || part.startsWith('depend') || value.startsWith('[');
    for (const entry of isList ? entriesOf(value) : [value]) {
        if (part.startsWith('depend'))
            contract.dependencies.push(...dependenciesOf(entry));
        else {
            const files = isFiles ? filesOf(entry) : part === '' ? pathsIn(entry) : [];
            contract.files.push(...files);
            const isProse = files.length === 0 || (!isFiles && /\s/.test(entry));
            if (isProse && !isPlaceholder(entry))
                contract.notes.push(unquoted(entry));
        }
    }
}
/** In a contract an entry is meant as an id, whatever it looks like. */
function dependenciesOf(entry) {
    if (isPlaceholder(entry))
        return [];
    const text = unquoted(entry.replace(/ \(.*$/, ''));
    const references = referencesIn(text);
    const isOneOddId = !/\s/.test(text) && references.map(({ id, through = '' }) => id + through).join('').length < text.length - 3;
    return references.length === 0 || isOneOddId ? [{ id: text }] : references;
}

;// CONCATENATED MODULE: ./src/plans/text/estimates.ts

// Of a range, the upper end.
const AMOUNT = String.raw `(?:\d[\d,]{0,6} ?(?:[-–]|to) ?~?)?(\d{1,3}(?:[,.]\d{3})+|\d{1,6})\+?`;
const UNIT = String.raw ` ?(?:new )?(?:lines?(?: of code)?|loc\b|linhas|l[ií]neas|lignes|zeilen|行)`;
const APPROXIMATE = new RegExp(String.raw `(?:[~≈] ?|\b(?:about|approx\.?|approximately|est\.?|estimated?):? ~?|约|約)(${AMOUNT})${UNIT}`, 'i');
const BRACKETED = new RegExp(String.raw `(?<!\.\w{1,6}\W{0,2})[([](${AMOUNT})${UNIT}[)\]]`, 'i');
const WITH_UNIT = new RegExp(`(${AMOUNT})${UNIT}`, 'i');
const ALONE = new RegExp(String.raw `^[\W_]*(${AMOUNT})[\s"'*_.]*(?:#.*|\(.*)?$`);
// After these words a figure describes code that is there already, or a ceiling.
const NOT_NEW_CODE = /^\W*(?:remove|delete|drop|split|extract|move|refactor|reduce|shrink|trim|read|review|audit)\b|\b(?:currently|existing|saves?|removes?|removing|under|below|max|at most|than|from)\W+$/i;
function readEstimate(title, titleLine, fields, prose) {
    for (const { line, values } of fieldsFor(fields, 'estimate')) {
        const value = values.join(' ');
        // Under "Estimate" a bare number is hours or points; under "Lines" a range is a place in a file.
        const source = prose[line - 1] ?? '';
        const countsLines = /est[\w.]*[ _-](new[ _])?(lines|loc)|\bloc\b/i.test(source) || (/\blines\W+:|\blines:/i.test(source) && value.startsWith('~'));
        const match = WITH_UNIT.exec(value) ?? (countsLines ? ALONE.exec(value) : null);
        if (match)
            return estimateOf(match, line);
    }
    const match = APPROXIMATE.exec(title) ?? BRACKETED.exec(title);
    if (match && !NOT_NEW_CODE.test(title.slice(0, match.index)))
        return estimateOf(match, titleLine);
    for (const { line, values } of fieldsFor(fields, 'scope')) {
        const stated = APPROXIMATE.exec(values[0] ?? '');
        if (stated)
            return estimateOf(stated, line);
        const text = /^[\W_]*((?:extra[ -]|x-?)?large|xl)(?=[*_`"']*(?:$|[.,;:]| *[(#—–]| -))/i.exec(values[0] ?? '')?.[1];
        if (text)
            return { size: 'large', line, text };
    }
    const text = /\b(?:estimated )?scope\W{1,4}(large)(?= *(?:$|[).,;\]]))/i.exec(title)?.[1];
    return text ? { size: 'large', line: titleLine, text } : undefined;
}
const estimateOf = ([, text = '', upper = ''], line) => ({
    size: Number(upper.replace(/\D/g, '')),
    line,
    text,
});

;// CONCATENATED MODULE: ./src/plans/tasks/status.ts


function statusOf(entry, { stated = '', boxes, progressMark }) {
    const value = plainText(stated).replace(/^["']/, '');
    const words = (boxOf(value)?.rest ?? value).replace(/^[^\p{L}]+/u, '');
    const mark = entry.mark ?? boxOf(value)?.mark ?? /^[✅✓✔☑]/u.exec(value)?.[0];
    const isMarkedDone = mark !== undefined && (DONE.test(mark) || (mark.length <= 2 && isTicked(mark)));
    const saysDone = entry.mark === undefined && (DONE.test(words) || (entry.form !== 'yaml' && /[✅✓✔]/u.test(entry.title)) || DONE_AT_END.test(entry.title));
    const hasAllTicked = entry.form === 'heading' && boxes.length > 0 && boxes.every(isTicked);
    if (isMarkedDone || saysDone || hasAllTicked)
        return { status: 'done', saysInProgress: false };
    const saysInProgress = IN_PROGRESS.test(words) || IN_PROGRESS.test(mark ?? '') || IN_PROGRESS_MARK.test(entry.title) || /\bIN PROGRESS(:|$)/.test(entry.title);
    const isStarted = saysInProgress || (mark !== undefined && (mark === progressMark || /^[🔄🚧]/u.test(mark)));
    return { status: isStarted ? 'in-progress' : 'open', saysInProgress };
}

;// CONCATENATED MODULE: ./src/plans/tasks/task.ts










/** What the paths in a field can be at most. Elsewhere the words before a path decide. */
const ROLE_IN_FIELD = {
    input: 'none',
    output: 'none',
    command: 'none',
    dependencies: 'none',
    reuses: 'cited',
    requirements: 'cited',
    source: 'cited',
    constraints: 'cited',
    criteria: 'existing',
};
const DEPENDS_IN_TITLE = /\b(?:depends? on|dependencies|deps|blocked by):? ((?:(?:tasks? )?[\w.-]*\d\w*(?:[,&/ –-]|and |through )*)+)/i;
function readTask({ entry, id, lines, inherited, progressMark }, document) {
    const { prose } = document;
    const fields = entry.structured?.fields ?? readFields(prose, lines).filter((field) => field.line > entry.line || /put$/.test(field.key));
    const own = readContract(fields, 'input');
    const input = inherited.length > 0 ? readContract([...fields, ...inherited], 'input') : own;
    const outputs = readContract(fields, 'output').files;
    const ownLines = lines.map((line) => prose[line - 1] ?? '');
    const boxes = ownLines.slice(1).flatMap((line) => (isBoxLine(line) ? [boxOf(contentOf(line))?.mark ?? ''] : []));
    const looseDependencies = [...valuesFor(fields, 'dependencies'), DEPENDS_IN_TITLE.exec(entry.title)?.[1] ?? ''];
    return {
        id,
        title: entry.title,
        line: entry.line,
        endLine: entry.endLine,
        ...statusOf(entry, { stated: valuesFor(fields, 'status')[0], boxes, progressMark }),
        text: ownLines.join('\n').trimEnd(),
        hasContract: hasContent(input) || own.needsNoFiles,
        inputs: input.files,
        inputNotes: input.notes,
        declaredOutputs: outputs.length > 0 ? outputs : readContract(inherited, 'output').files,
        mentions: entry.structured ? structuredMentions(entry.structured) : mentionsOn(lines, fields, prose),
        dependencies: [...own.dependencies, ...looseDependencies.flatMap((text) => referencesLike(entry, text))],
        estimate: readEstimate(entry.title, entry.line, fields, prose),
        executionMode: valuesFor([...fields, ...inherited], 'executionMode').map((mode) => unquoted(plainText(mode.replace(/ #.*/, ''))))[0],
        criteria: valuesFor(fields, 'criteria').map((text) => boxOf(text)?.rest ?? text),
        constraints: valuesFor([...fields, ...inherited], 'constraints'),
        steps: boxesUnder(entry).map((box) => ({ text: [box.id, box.title].filter(Boolean).join(' '), done: isTicked(box.mark ?? '') })),
        written: { entry, fields, inherited },
    };
}
const withRole = (mentions, most) => most === 'none' ? [] : mentions.map(({ path, role }) => ({ path, role: most === undefined || role === 'cited' ? role : most }));
function mentionsOn(lines, fields, prose) {
    const keys = new Map(fields.flatMap(({ key, line, endLine }) => (0,collections/* range */.y1)(line, endLine).map((each) => [each, key])));
    return lines.flatMap((line, index) => {
        const source = prose[line - 1] ?? '';
        if (index === 0)
            return mentionsIn(splitAtContracts(source)[0] ?? '');
        const key = keys.get(line);
        return withRole(mentionsIn(source), key && ROLE_IN_FIELD[key]);
    });
}
const structuredMentions = ({ text, fields }) => [
    ...text.flatMap(mentionsIn),
    ...fields.flatMap(({ key, values }) => withRole(values.flatMap(mentionsIn), ROLE_IN_FIELD[key])),
];
/** In free text only what has the form of the task's own id is a task: "T3, after React 19 is in" names one. */
function referencesLike({ id = '' }, text) {
    const letters = (each) => /^[A-Z]*/i.exec(each)?.[0]?.toUpperCase().replace('TASK', 'T') ?? '';
    const isNumeric = /^\d/.test(id);
    const plain = plainText(text);
    const head = isNumeric ? (/^(?:tasks?|and|through|to|[\d\s.,&#[\]–-])*/i.exec(plain)?.[0] ?? '') : plain;
    return id === '' ? [] : (0,collections/* unique */.Am)(referencesIn(head)).filter((reference) => letters(reference.id) === letters(id));
}

;// CONCATENATED MODULE: ./src/plans/read-plan.ts



















const read_plan_PLACEHOLDER = /\{\{[^{}]{1,60}\}\}|\[(FEATURE[ _]?(NAME)?|Title|Entity\d?|endpoint|name)\]|\bTXXX\b/i;
/** Reads a plan of any dialect. Throws a ContentError if it cannot be read. */
const readPlan = (path, text) => withinDeadline(() => read(path, text));
function read(path, text) {
    const outline = outlineOf(path, text);
    const file = { ...outline, tasks: findTasks(outline) };
    const dialect = DIALECTS.find(({ claims }) => claims(file)) ?? plain;
    if (dialect.headingsFirst && file.tasks.some(({ id }) => id === undefined))
        file.tasks = findTasks(outline, true);
    const found = dialect.stories(file).map(openLoneBox);
    const skipped = isTemplate(file, dialect) ? 'a template' : dialect.lookAlike?.(file);
    const groups = skipped ? [] : found;
    const entries = groups.flatMap((group) => group.entries).sort(byLine);
    const owned = ownership(outline, entries, dialect.splitForm === 'files');
    const surroundings = { outline, lines: owned.sharedLines, fields: owned.sharedFields };
    const tasks = readTasks(entries, owned, dialect, surroundings);
    const header = owned.sharedFields.filter(({ line }) => line < (entries[0]?.line ?? 0));
    const epic = epicIn(header, outline.document.prose) ?? dialect.epic?.(surroundings) ?? epicOfPlanPath(path);
    const isUnrecognised = !skipped && groups.length === 0 && dialect.isAtHome(file);
    return {
        path,
        text,
        dialect: dialect.name,
        title: outline.title,
        stories: groups.map((group) => storyOf(group, tasks, owned, dialect, surroundings)),
        epic: epic && epicName(epic),
        isBlitz: valuesFor(owned.sharedFields, 'mode').some((mode) => /^\W*blitz\b/i.test(mode)),
        constraints: valuesFor(header, 'constraints'),
        neighboursStandIn: dialect.neighboursStandIn ?? false,
        stateStandIn: dialect.stateStandIn?.(surroundings),
        sprintStatusStandsIn: dialect.sprintStatusStandsIn ?? false,
        splitForm: dialect.splitForm,
        hiddenFrom: skipped ? undefined : outline.document.hider?.line,
        skipped: skipped ?? (groups.length === 0 ? 'no task in it' : undefined),
        unrecognised: isUnrecognised ? { listLine: flatten(outline.document.blocks).find(({ kind }) => kind === 'item')?.line } : undefined,
    };
}
/** In a framework's place, a title that nobody filled in does not make a template of real tasks. */
function isTemplate(file, dialect) {
    if (!read_plan_PLACEHOLDER.test(file.title))
        return false;
    return !dialect.isAtHome(file) || file.boxes.some(({ title }) => read_plan_PLACEHOLDER.test(title) || /^\(AC: #( if applicable)?\)$/.test(title));
}
/** A story's only box, if it has boxes under it, is a heading for them. */
function openLoneBox(group) {
    const [only, second] = group.entries;
    const isLone = group.kind !== 'file' && only?.form === 'item' && only.boxes.length > 0 && (!second || (group.entries.at(-1)?.line ?? 0) <= only.endLine);
    return isLone ? openLoneBox({ ...group, entries: (0,collections/* unique */.Am)([...only.boxes, ...group.entries.slice(1)]).sort(byLine) }) : group;
}
function readTasks(entries, owned, dialect, plan) {
    const standInOf = entries.length > 0 ? dialect.contractStandIn?.(plan) : undefined;
    const taken = new Set(entries.map(({ id }) => id));
    return new Map(entries.map((entry, index) => {
        const position = String(index + 1);
        const id = entry.id ?? (taken.has(position) ? `n${position}` : position);
        const source = { entry, id, lines: owned.linesOf(entry), inherited: owned.inheritedBy(entry), progressMark: dialect.progressMark };
        const task = readTask(source, plan.outline.document);
        return [entry, { ...task, standIn: standInOf?.(task) }];
    }));
}
function storyOf(group, tasks, owned, dialect, plan) {
    const { outline } = plan;
    const { prose } = outline.document;
    const holders = (0,collections/* unique */.Am)(group.entries.flatMap((entry) => entry.holders));
    const start = group.kind === 'file' ? 1 : group.line;
    const lines = group.kind === 'loose' ? [] : (0,collections/* range */.y1)(start, group.endLine).filter(owned.isShared);
    const fields = readFields(prose, lines);
    // What the box or the contract over the tasks names, the story creates.
    const holderLines = holders.flatMap(({ line, endLine }) => (0,collections/* range */.y1)(line, endLine).filter(owned.isShared));
    const named = mentionsOn(holderLines, fields, prose).filter(({ role }) => role !== 'cited');
    const declared = group.level === 1 && group.kind !== 'file' ? [] : readContract(fields, 'output').files;
    const files = [...named, ...declared.map((path) => ({ path, role: 'planned' }))].map((file) => ({ ...file, line: group.line }));
    return {
        title: group.title || outline.title || (0,paths/* nameOf */.Vb)(outline.path),
        line: group.line,
        id: group.id,
        tasks: group.entries.flatMap((entry) => tasks.get(entry) ?? []),
        criteria: criteriaOf(group, fields, owned, plan),
        files: [...files, ...(dialect.storyFiles?.(plan) ?? [])],
        written: group,
    };
}
function criteriaOf(group, fields, owned, { outline }) {
    const { lines } = outline.document;
    const scope = group.kind === 'file' ? outline.root : group.kind === 'section' ? outline.sectionAt(group.line) : undefined;
    const sections = scope && (group.kind === 'file' || group.level > 1) ? sectionsWithin(scope) : (scope?.children ?? []);
    const section = sections.find(({ line, title, level }) => level > 1 && owned.isShared(line) && CRITERIA.test(wordsOf(title)));
    const span = section ?? fieldsFor(fields, 'criteria')[0];
    return span ? criteriaIn(linesIn(lines, span).slice(1)) : [];
}
/** `epic: 3`, `epic_id: "epic-3"`, or `**Epic:** 3 (Checkout)`. */
function epicIn(header, prose) {
    const [value] = fieldsFor(header, 'epic').flatMap(({ line, values }) => (prose[line - 1]?.startsWith('#') && !values[0] ? [] : values.slice(0, 1)));
    const text = plainText(value ?? '').replace(/ #.*|["']/g, '');
    return /^(?:epic[ -]*)?(\d+[a-z]?(?:\.\d+)?)(?=$|[ :,])/i.exec(text)?.[1] ?? (text.replace(/ +/g, '-') || undefined);
}

;// CONCATENATED MODULE: ./src/fixes/draft.ts

/**
 * A plan being rewritten. Each original line has a slot that holds what it has become, so that untouched lines
 * keep their bytes and any edit can be traced back to the lines that a suggestion must replace.
 */
class Draft {
    slots;
    ends;
    mark;
    constructor(slots, ends, mark) {
        this.slots = slots;
        this.ends = ends;
        this.mark = mark;
    }
    static of(text) {
        const mark = text.startsWith('\ufeff') ? '\ufeff' : '';
        const lines = text.slice(mark.length).split(LINE_END);
        return new Draft(lines.map((line) => [line]), text.match(new RegExp(LINE_END, 'g')) ?? [], mark);
    }
    get lines() {
        return this.slots.flat();
    }
    get text() {
        const usual = this.ends[0] ?? '\n';
        return this.mark + this.slots.map((slot, index) => (slot.length === 0 ? '' : slot.join(usual) + (this.ends[index] ?? ''))).join('');
    }
    /** For each present line, from the first, the original line that it came from. */
    origins() {
        return this.slots.flatMap((slot, index) => slot.map(() => index + 1));
    }
    /** What these original lines have become. */
    slotsIn({ line, endLine }) {
        return this.slots.slice(line - 1, endLine).map((slot, index) => (line === 1 && index === 0 ? slot.with(0, this.mark + (slot[0] ?? '')) : slot));
    }
    edited(edits) {
        const byLine = new Map();
        for (const { line, before = [], instead, after = [] } of edits) {
            const known = byLine.get(line);
            byLine.set(line, { before: [...(known?.before ?? []), ...before], instead: instead ?? known?.instead, after: [...(known?.after ?? []), ...after] });
        }
        let line = 0;
        const slots = this.slots.map((slot) => slot.flatMap((text) => {
            const edit = byLine.get(++line);
            return edit ? [...edit.before, ...(edit.instead ?? [text]), ...edit.after] : [text];
        }));
        return new Draft(slots, this.ends, this.mark);
    }
}

;// CONCATENATED MODULE: ./src/fixes/rewrites/fields.ts
/** The indentation of what belongs to a task: of its keys in YAML, of its sub-bullets in Markdown. */
function innerIndent({ line, endLine, written: { entry } }, lines) {
    if (entry.form === 'heading')
        return '';
    const first = lines[line - 1] ?? '';
    const marker = /^\s*(?:[-*+]|\d+[.)])?\s*/.exec(first)?.[0] ?? '';
    const aligned = marker.replace(/\S/g, ' ');
    const below = lines.slice(line, endLine);
    if (entry.form === 'yaml')
        return /^\s*- +\S/.test(first) ? aligned : (/^\s*/.exec(below[0] ?? '')?.[0] ?? aligned);
    return below.map((text) => /^(\s+)[-*+] /.exec(text)?.[1]).find((indent) => indent !== undefined) ?? aligned;
}
function contractLine(task, key, files, lines) {
    const indent = innerIndent(task, lines);
    if (task.written.entry.form === 'yaml')
        return `${indent}${key}_contract: { files: [${files.map((file) => JSON.stringify(file)).join(', ')}] }`;
    return `${indent}- ${key}_contract.files: [${files.map((file) => `\`${file}\``).join(', ')}]`;
}
/** Whether lines can be added to a task: not to a table row, nor to YAML written on one line. */
const takesFields = ({ line, written: { entry } }, lines) => entry.form === 'yaml' ? /^\s*- +["']?\w+["']?:/.test(lines[line - 1] ?? '') : entry.form !== 'row' && !/^\s*>/.test(lines[line - 1] ?? '');
/** The last line of a task that has text on it, a closing rule aside. */
function lastLineOf({ line, endLine }, lines) {
    let last = endLine;
    while (last > line && /^\s*(-{3,})?\s*$/.test(lines[last - 1] ?? ''))
        last--;
    return last;
}
function addFields(task, fields, lines) {
    if (task.written.entry.form !== 'heading')
        return { line: lastLineOf(task, lines), after: fields };
    return { line: task.line, after: ['', ...fields, ...(lines[task.line]?.trim() ? [''] : [])] };
}

;// CONCATENATED MODULE: ./src/fixes/contracts.ts








/** The files that a task names and that are there before it starts. Nothing is invented. */
function namedInputsIn(plan, ground) {
    const outputs = new Outputs(plan, ground);
    const firstMade = new Map(tasksOf(plan).toReversed().flatMap(({ creates, line }) => creates.map((path) => [path, line])));
    return (task) => (0,collections/* unique */.Am)([...task.mentions.map(({ path }) => path), ...task.declaredOutputs, ...(task.standIn?.files ?? [])].map((path) => outputs.resolve(path))).filter((path) => (firstMade.has(path) ? (firstMade.get(path) ?? 0) < task.line : ground.head.has(path)) && !path.includes('`'));
}
/** Contracts for those of the tasks that name a file, each checked by reading the plan again. */
function draftContracts(plan, tasks, ground) {
    const draft = Draft.of(plan.text);
    const { lines } = draft;
    const namedInputs = namedInputsIn(plan, ground);
    const drafts = tasks.flatMap((task) => {
        const files = namedInputs(task);
        const wouldRepeatKey = task.written.entry.form === 'yaml' && fieldsFor(task.written.fields, 'input').length > 0;
        if (files.length === 0 || wouldRepeatKey || !takesFields(task, lines))
            return [];
        const { line, after = [] } = addFields(task, [contractLine(task, 'input', files, lines)], lines);
        return [{ task, line, after }];
    });
    if (drafts.length === 0)
        return [];
    const reread = (0,errors/* orProblem */.bC)(() => readPlan(plan.path, draft.edited(drafts).text));
    const [before, after] = [tasksOf(plan), reread instanceof errors/* ContentError */.yg ? [] : tasksOf(reread)];
    const cleared = new Set(before.length === after.length ? before.filter((_, index) => after[index]?.hasContract) : []);
    return drafts.filter(({ task }) => cleared.has(task));
}

;// CONCATENATED MODULE: ./src/fixes/partition.ts
const isCheaper = (a, b) => (a[0] - b[0] || a[1] - b[1] || a[2] - b[2]) < 0;
/**
 * The positions at which the parts start: the fewest parts that fit, then the cuts that the fewest files and
 * dependencies cross, then the most even. Undefined if no cutting fits.
 */
function partition(pieces, { tasks, files, allows = () => true }) {
    const crossings = crossingsBefore(pieces);
    const best = new Map([[0, { cost: [0, 0, 0], start: 0 }]]);
    for (let start = 0; start < pieces.length; start++) {
        const reached = best.get(start)?.cost;
        const created = new Set();
        for (let end = start + 1; reached && end <= Math.min(pieces.length, start + tasks); end++) {
            for (const path of pieces[end - 1]?.creates ?? [])
                created.add(path);
            if (created.size > files)
                break;
            const cost = [reached[0] + 1, reached[1] + (crossings[start] ?? 0), reached[2] + (end - start) ** 2];
            const known = best.get(end);
            // On a tie the later cut wins, so that the larger parts come first.
            if (allows(start, end) && (!known || !isCheaper(known.cost, cost)))
                best.set(end, { cost, start });
        }
    }
    if (!best.has(pieces.length))
        return undefined;
    const starts = [];
    for (let end = pieces.length; end > 0; end = best.get(end)?.start ?? 0)
        starts.push(best.get(end)?.start ?? 0);
    return starts.reverse();
}
/** For each position, how many files and dependencies reach across a cut just before it. */
function crossingsBefore(pieces) {
    const spans = new Map();
    pieces.forEach(({ files, dependsOn }, position) => {
        for (const path of files)
            spans.set(path, [spans.get(path)?.[0] ?? position, position]);
        for (const other of dependsOn)
            spans.set(`\0${position} ${other}`, [Math.min(position, other), Math.max(position, other)]);
    });
    const steps = new Array(pieces.length + 1).fill(0);
    for (const [first, last] of spans.values()) {
        steps[first + 1] = (steps[first + 1] ?? 0) + 1;
        steps[last + 1] = (steps[last + 1] ?? 0) - 1;
    }
    let open = 0;
    return steps.map((step) => (open += step));
}

;// CONCATENATED MODULE: ./src/fixes/parts.ts
// Decides the parts of one story. How they are written down is the business of `rewrites/`.





/** The parts, or why there are none. */
function partsOf(story, plan, dependencies, limits) {
    const { tasks } = story;
    const listed = listedByTask(story);
    const position = new Map(tasks.map((task, index) => [task, index]));
    const createdBy = (task) => (0,collections/* unique */.Am)([...task.creates, ...(listed.get(task) ?? []).flatMap(({ path, isNew }) => (isNew ? [path] : []))]);
    const pieces = tasks.map((task) => ({
        creates: createdBy(task),
        files: [...task.outputs, ...task.declaredInputs.map(({ path }) => path)],
        dependsOn: dependencies.of(task).flatMap((other) => position.get(other) ?? []),
    }));
    const heavy = tasks.find((task) => createdBy(task).length > limits.files);
    if (heavy)
        return `${(0,base_text/* quote */.hD)(nameOfTask(heavy))} alone would create ${createdBy(heavy).length} files, counting those that the story lists as a whole`;
    const obstacle = obstacles(story, plan);
    const starts = partition(pieces, { ...limits, allows: (start, end) => obstacle(start, end) === undefined });
    if (!starts) {
        const ideal = partition(pieces, limits) ?? [];
        return ideal.map((start, index) => obstacle(start, ideal[index + 1] ?? tasks.length)).find(Boolean) ?? 'no order-keeping cut fits';
    }
    return starts.flatMap((start, index) => {
        const own = tasks.slice(start, starts[index + 1]);
        const listedLines = own.flatMap((task) => (listed.get(task) ?? []).map(({ line }) => line));
        return (0,collections/* isNonEmpty */.J_)(own) ? [{ topic: topicOf(own), tasks: own, creates: (0,collections/* unique */.Am)(own.flatMap(createdBy)), listedLines }] : [];
    });
}
/** What in the plan's form rules out a part, if anything. */
function obstacles({ tasks, written }, plan) {
    let reach = 0;
    const isNested = tasks.map(({ line, endLine }) => line <= reach || (reach = endLine) < 0);
    const order = written.kind === 'loose' ? tasksOf(plan).sort((a, b) => a.line - b.line) : tasks;
    const rank = new Map(order.map((task, index) => [task, index]));
    return (start, end) => {
        const [first, last] = [tasks[start], tasks[end - 1]];
        if (!first || !last)
            return undefined;
        const { entry } = first.written;
        const name = (0,base_text/* quote */.hD)(nameOfTask(first));
        if (start > 0 && isNested[start])
            return `${name} lies inside another task, or on its line, so no story can start with it`;
        if (start > 0 && entry.structured?.container.kind === 'nested')
            return 'its tasks are a list inside other YAML, which cannot take a heading';
        if (written.kind !== 'file' && entry.form === 'item' && entry.boxes.length > 0 && last.line <= first.endLine) {
            return `${name} would be alone in its story, where the boxes under it would count as tasks`;
        }
        const isScattered = start > 0 && (rank.get(last) ?? 0) - (rank.get(first) ?? 0) >= end - start;
        return isScattered ? `other stories lie between the tasks from ${name} on, so they cannot share a parent` : undefined;
    };
}
/** Gives each line of a File List to the tasks that name its file, else to the one that speaks of it or has most room. */
function listedByTask({ tasks, listed }) {
    const given = new Map(tasks.map((task) => [task, []]));
    const loads = new Map(tasks.map((task) => [task, new Set(task.creates)]));
    for (const files of (0,collections/* groupBy */.$z)(listed, ({ line }) => line).values()) {
        const stem = (0,paths/* nameOf */.Vb)(files[0].path).replace(/([._-](test|spec))?\.\w+$|^test_/gi, '').toLowerCase();
        const affinity = (task) => {
            const load = loads.get(task)?.size ?? 0;
            return (task.outputs.includes(files[0].path) ? 1000 : 0) + (task.text.toLowerCase().includes(stem) ? 2.5 : 0) - load;
        };
        const owner = (0,collections/* maxBy */.Sk)(tasks, affinity);
        if (!owner)
            continue;
        given.get(owner)?.push(...files);
        for (const { path, isNew } of files)
            if (isNew)
                loads.get(owner)?.add(path);
    }
    return given;
}
/** The subheading that the tasks share, if the first of them opens it; else the gist of the first task. */
function topicOf([first, ...others]) {
    const { section } = first.written.entry;
    const opensSection = section.level > 2 && others.every((task) => task.written.entry.section === section);
    const isFirstInIt = section.blocks.find(({ kind }) => kind === 'item')?.line === first.line;
    const gist = (opensSection && isFirstInIt ? section.title : first.title)
        .replace(/\[[^\]]{0,20}\]|\((P|AC\b[^)]*|[~≈][^)]*)\)|\bIN PROGRESS\b.*$|[✅✓✔]|<[^>]*>|[*#`|]/gu, '')
        .replace(/(?<=.{12}) (?:in|at|to|with|for|from|using|--?|[—–]) .*$|(?<=.{12})[:;,(（：].*$/u, '')
        .replace(/[\w.@-]+\/(?=[\w.@/-]*\.\w)/g, '')
        .replace(/\s+/g, ' ')
        .replace(/^[\s:—–-]+|[\s:.—–-]+$/g, '');
    return (0,base_text/* shorten */.ml)(gist || nameOfTask(first), 56);
}

;// CONCATENATED MODULE: ./src/fixes/rewrites/sections.ts



/** `a`, `b` … `z`, `za`, `zb` … */
const letter = (index) => 'z'.repeat(Math.floor(index / 26)) + String.fromCharCode(97 + (index % 26));
/** "Phase 3: Pay" goes on as "Phase 3b: Pay — its topic"; a title with no number gets "part 2". */
function continuedTitle(title, index, topic) {
    const numbered = /^((?:\p{L}+ )?\d+(?:\.\d+)*[a-z]*)(?=[:.) ]|$)(.*)$/u.exec(title);
    const rest = (numbered?.[2] ?? title).replace(/ *\(.*$|[\p{Extended_Pictographic}].*$/u, '').trimEnd();
    return numbered ? `${numbered[1] ?? ''}${letter(index)}${rest} — ${topic}` : `${rest || title}, part ${index + 1}: ${topic}`;
}
/** Opens each part after the first with a heading. `titles` has one for every part. */
function cutWithHeadings({ story, parts }, titles, lines) {
    const { level: own } = story.written;
    const [{ written }] = parts[0]?.tasks ?? [{ written: undefined }];
    const taskLevel = written?.entry.form === 'heading' ? (/^ *(#*)/.exec(lines[written.entry.line - 1] ?? '')?.[1]?.length ?? 0) : 0;
    const level = own > 1 ? own : taskLevel === 2 ? 1 : 2;
    return parts.flatMap((part, index) => {
        const previous = parts[index - 1];
        const heading = `${'#'.repeat(level)} ${titles[index] ?? ''}`;
        return previous ? openPart(part, (0,collections/* lastOf */.g1)(previous.tasks), story.written.level === 0 ? 0 : story.line, [heading, ''], lines) : [];
    });
}
/** The edit that starts a part with `opening`, and writes again what its first task stood under. */
function openPart(part, previous, storyLine, opening, lines) {
    const [task] = part.tasks;
    const { entry, inherited } = task.written;
    const container = entry.structured?.container;
    if (container?.kind === 'front-matter')
        return moveOutOfFrontMatter(part, opening, lines);
    const isUnderHeading = opening[0]?.startsWith('#') ?? false;
    const subsections = isUnderHeading ? sectionsAround(entry.section).filter(({ line, level }) => line > storyLine && level > 1 && level <= LABEL_LEVEL) : [];
    const starts = [...subsections, ...entry.holders].map(({ line }) => line).filter((line) => line > storyLine).sort((a, b) => a - b);
    const isSameList = container !== undefined && previous.written.entry.structured?.container === container;
    const listStart = container && !isSameList ? [container.line - (container.kind === 'fence' ? 1 : 0)] : [];
    const line = [...starts, ...listStart].find((start) => start > previous.endLine) ?? task.line;
    // Repeated in their order: the headings and boxes that it was under, and the contracts that it inherited there.
    const fields = inherited.filter((field) => field.line > storyLine && (isUnderHeading || field.line < line) && !(storyLine === 0 && entry.section.level === 0));
    const repeated = [
        ...starts.filter((start) => start < line).map((start) => ({ line: start, endLine: start })),
        ...fields.filter((field) => field.line < line),
    ].sort((a, b) => a.line - b.line);
    const context = repeated.flatMap((span) => [...linesIn(lines, span), ...(/^\s/.test(lines[span.endLine] ?? '') || !isUnderHeading ? [] : [''])]);
    const closing = isSameList ? container.closing : [];
    const gap = isUnderHeading && (closing.length > 0 || lines[line - 2]?.trim() !== '') ? [''] : [];
    return [{ line, before: [...closing, ...gap, ...opening, ...context, ...(isSameList ? container.opening : [])] }];
}
/** Front matter cannot take a heading, so the part becomes a fenced list at the end of the file. */
function moveOutOfFrontMatter({ tasks }, opening, lines) {
    const span = { line: tasks[0].line, endLine: (0,collections/* lastOf */.g1)(tasks).endLine };
    const end = lines.at(-1) === '' ? lines.length - 1 : lines.length;
    return [
        ...(0,collections/* range */.y1)(span.line, span.endLine).map((line) => ({ line, instead: [] })),
        { line: end, after: ['', ...opening, '```yaml', 'tasks:', ...linesIn(lines, span), '```'] },
    ];
}

;// CONCATENATED MODULE: ./src/fixes/rewrites/divide.ts
// Turns one task that is too large into sibling tasks, with its files divided among them.








/** How many tasks it takes to do this one within the limits. */
function tasksNeeded({ creates, estimate }, limits) {
    const size = estimate?.size ?? 0;
    const byLines = size === 'large' ? (limits.lines === Infinity ? 1 : 2) : Math.ceil(size / limits.lines);
    return Math.max(1, byLines, Math.ceil(creates.length / limits.files));
}
/** The edits, or why it cannot be divided. */
function divide(task, limits, around) {
    const { lines } = around;
    const needed = tasksNeeded(task, limits);
    const name = (0,base_text/* quote */.hD)(nameOfTask(task));
    if (task.outputs.length < needed)
        return `${name} needs to become ${needed} tasks, and names ${(0,base_text/* count */.U9)(task.outputs.length, 'output')} to divide among them`;
    if (!takesFields(task, lines))
        return `${name} must be divided, and is written in a form that cannot take a contract of its own`;
    const [kept = [], ...moved] = shareOut(task, needed);
    const typed = new Map(task.declaredOutputs.map((path) => [around.resolve(path), path]));
    const asTyped = (paths) => paths.map((path) => typed.get(path) ?? path);
    const inputs = task.hasContract ? task.inputs : around.namedInputs(task);
    const ownOutputs = fieldsFor(task.written.fields, 'output');
    const { edits: removals, remarks } = withoutFiles(ownOutputs.flatMap(({ line, endLine }) => (0,collections/* range */.y1)(line, endLine)), asTyped(moved.flat()), lines);
    const size = task.estimate?.size === 'large' ? 'Medium' : task.estimate && String(Math.ceil(task.estimate.size / needed));
    const added = [
        ...(task.hasContract ? [] : [contractLine(task, 'input', inputs, lines)]),
        ...(ownOutputs.length > 0 ? [] : [contractLine(task, 'output', kept, lines)]),
    ];
    let suffix = 0;
    const siblings = moved.flatMap((files, index) => {
        do
            suffix++;
        while (around.isIdTaken(task.id + letter(suffix)));
        const earlier = asTyped([kept, ...moved][index] ?? []);
        const own = asTyped(files);
        const fields = [contractLine(task, 'input', (0,collections/* unique */.Am)([...inputs, ...earlier]), lines), contractLine(task, 'output', own, lines)];
        return sibling(task, letter(suffix), own, [...fields, ...own.flatMap((path) => remarks.get(path) ?? []).map((remark) => noteLine(task, remark, lines))], size, lines);
    });
    const edits = [...removals, ...(added.length > 0 ? [addFields(task, added, lines)] : []), { line: lastLineOf(task, lines), after: siblings }];
    if (task.estimate && size) {
        const { line, text } = task.estimate;
        const current = removals.find((edit) => edit.line === line)?.instead?.[0] ?? lines[line - 1] ?? '';
        const at = current.lastIndexOf(text);
        edits.push({ line, instead: [current.slice(0, at) + size + current.slice(at + text.length)] });
    }
    return edits;
}
/** New files evenly and in their order. The others stay with the first, unless the lines are what is over. */
function shareOut({ outputs, creates, estimate }, parts) {
    const created = outputs.filter((path) => creates.includes(path));
    const others = outputs.filter((path) => !creates.includes(path));
    const shares = (0,collections/* range */.y1)(0, parts - 1).map((index) => created.slice(Math.ceil((index * created.length) / parts), Math.ceil(((index + 1) * created.length) / parts)));
    for (const path of others)
        (estimate ? shares.reduce((least, share) => (share.length < least.length ? share : least)) : shares[0])?.push(path);
    return shares;
}
/** Takes files out of a list. A line that held only one of them goes, and what it said about the file is kept. */
function withoutFiles(numbers, files, lines) {
    const remarks = new Map();
    const edits = (0,collections/* unique */.Am)(numbers).flatMap((line) => {
        const original = lines[line - 1] ?? '';
        let text = original;
        for (const file of files) {
            const entry = String.raw `(?<![\w./-])(["'\x60]?)${file.replace(/[^\w/]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`)}\1(?![\w./-])`;
            const alone = isItem(text) ? new RegExp(`^${entry}(?!\\s*,)(.*)$`).exec(contentOf(text)) : null;
            if (alone) {
                if (alone[2]?.trim())
                    remarks.set(file, contentOf(text));
                return [{ line, instead: [] }];
            }
            text = text.replace(new RegExp(String.raw `, *${entry}`), '').replace(new RegExp(String.raw `${entry},? *`), '');
        }
        return text === original ? [] : [{ line, instead: text.trim() === '' ? [] : [text] }];
    });
    return { edits, remarks };
}
const noteLine = (task, remark, lines) => `${innerIndent(task, lines)}${task.written.entry.form === 'yaml' ? '#' : '-'} ${remark}`;
function sibling(task, suffix, files, fields, size, lines) {
    const { entry } = task.written;
    const first = lines[task.line - 1] ?? '';
    const indent = innerIndent(task, lines);
    const isDone = task.status === 'done';
    const title = `Continue ${entry.id === undefined ? 'the task above' : nameOfTask(task)} with ${files.map(paths/* nameOf */.Vb).join(', ')}`;
    const estimate = size && (size === 'Medium' ? 'scope: Medium' : `estimated_lines: ${size}`);
    if (entry.form === 'yaml') {
        const keys = [`name: ${JSON.stringify(title)}`, ...(isDone ? ['status: done'] : []), ...(estimate ? [estimate] : [])];
        return [`${indent.slice(2)}- id: ${JSON.stringify(task.id + suffix)}`, ...keys.map((key) => indent + key), ...fields];
    }
    const marker = /^\s*(?:#+ |(?:[-*+]|\d+[.)])\s*)?/.exec(first)?.[0] ?? '';
    const id = entry.id === undefined ? '' : entry.kind === 'worded' ? `Task ${entry.id}${suffix}: ` : `${entry.id}${suffix}${entry.kind === 'ordinal' ? '.' : ''} `;
    const notes = [...fields, ...(estimate ? [`${indent}- ${estimate}`] : [])];
    if (entry.form === 'item')
        return [`${marker}[${isDone ? 'x' : ' '}] ${id}${title}`, ...notes];
    return ['', marker.includes('#') ? `${marker}${id}${title}` : `**${id}${title}**`, '', ...notes, ...(isDone ? ['- Status: done'] : [])];
}

;// CONCATENATED MODULE: ./src/fixes/rewrites/files.ts
// BMAD, where a story is a file: its parts are sibling files that each keep all but the other parts' tasks.





const STORY_NUMBER = /\d+[-._]\d+(?:[-._]\d+(?=[-._]))?[a-z]{0,2}(?![a-z\d])/;
const withSuffix = (name, suffix) => STORY_NUMBER.test(name) ? name.replace(STORY_NUMBER, `$&${suffix}`) : name.replace(/(\.story)?\.md$/i, `-${suffix}$&`);
function siblingsOf(path, draft, cut, isTaken) {
    const { story, parts } = cut;
    const { lines } = draft;
    let next = 0;
    return parts.map((part, index) => {
        const pathFor = (suffix) => (0,paths/* inFolder */._z)((0,paths/* folderOf */.yS)(path), withSuffix((0,paths/* nameOf */.Vb)(path), suffix));
        while (isTaken(pathFor(letter(next))))
            next++;
        const suffix = letter(next++);
        const retitled = (title) => `${title.replace(STORY_NUMBER, `$&${suffix}`).trimEnd()} (part ${index + 1}: ${part.topic})`;
        const heading = story.written.level > 0 ? [{ line: story.line, instead: [retitled(lines[story.line - 1] ?? '')] }] : [];
        return { path: pathFor(suffix), suffix, text: draft.edited([...heading, ...withoutOthers(part, cut, lines)]).text };
    });
}
function withoutOthers(part, { story, parts }, lines) {
    const others = parts.filter((other) => other !== part);
    const tasks = others.flatMap((other) => other.tasks);
    const dropped = new Set([
        ...tasks.flatMap(({ line, endLine }) => (0,collections/* range */.y1)(line, lines[endLine] === '' && lines[line - 2] === '' ? endLine + 1 : endLine)),
        ...others.flatMap(({ listedLines }) => listedLines).filter((line) => line !== story.line),
    ]);
    // A heading over nothing but dropped tasks goes with them.
    for (const section of new Set(tasks.flatMap(({ written }) => sectionsAround(written.entry.section)))) {
        const isEmptied = (0,collections/* range */.y1)(section.line + 1, section.endLine).every((line) => dropped.has(line) || lines[line - 1]?.trim() === '');
        if (isEmptied)
            for (const line of (0,collections/* range */.y1)(section.line, section.endLine))
                dropped.add(line);
    }
    return [...dropped].map((line) => ({ line, instead: [] }));
}
/** The sprint status with the story's entry replaced by one for each sibling; the same text if it has none. */
function sprintStatusAfter(text, storyPath, siblings) {
    const draft = Draft.of(text);
    const numberIn = (name) => STORY_NUMBER.exec(name)?.[0].replace(/[._]/g, '-');
    const number = numberIn((0,paths/* nameOf */.Vb)(storyPath));
    const { lines } = draft;
    const index = lines.findIndex((line) => number !== undefined && numberIn(/^\s*["']?(?:story-)?(\d[^:#]*):/.exec(line)?.[1] ?? '') === number);
    const entry = lines[index];
    if (entry === undefined)
        return text;
    const indent = entry.search(/\S/);
    const end = lines.findIndex((line, at) => at > index && line.search(/\S/) <= indent);
    const body = lines.slice(index + 1, end < 0 ? undefined : end);
    const instead = siblings.flatMap(({ suffix }) => [entry.replace(STORY_NUMBER, `$&${suffix}`), ...body]);
    return draft.edited([{ line: index + 1, instead }, ...body.map((_, at) => ({ line: index + 2 + at, instead: [] }))]).text;
}

;// CONCATENATED MODULE: ./src/fixes/rewrites/numbered.ts
// Kiro and OpenSpec, where the id 2.1 says which story a task is in.





const numbered_NUMBER = String.raw `\d+[a-z]*(?:\.\d+[a-z]*)*`;
const CITED_TASKS = new RegExp(String.raw `\b((?:sub-?)?tasks?|depends(?:[ _]on)?|dependenc(?:y|ies)|blocked by|blocks|after|before|see|in|groups?)([:*_\s[(#]+)(${numbered_NUMBER}(?:(?:[,&/–~ -]|and |through |to )+${numbered_NUMBER})*)(?![\w%]|\.\w| ?(?:s|ms|sec\w*|min\w*|hours?|days?|[KMG]B)\b)`, 'gi');
const numbered_isNumbered = ({ tasks }) => tasks.every(({ written }) => written.entry.form === 'item') && tasks.some(({ written }) => /^\d/.test(written.entry.id ?? ''));
function cutAndRenumber(plan, cuts, lines) {
    const cutOf = new Map(cuts.map((cut) => [cut.story, cut]));
    const titles = new Map();
    const renamed = new Map();
    const newIds = new Map();
    const openings = [];
    const rename = (line, from, to) => {
        if (from === undefined || from === to || !/^\d/.test(from))
            return;
        newIds.set(line, [from, to]);
        if (!renamed.has(from))
            renamed.set(from, to);
    };
    const renameTask = ({ line, written: { entry } }, to) => {
        rename(line, entry.id, to);
        for (const step of boxesUnder(entry))
            if (step.id?.startsWith(`${entry.id ?? ''}.`))
                rename(step.line, step.id, to + step.id.slice(entry.id?.length));
    };
    function unitsOf(story) {
        const cut = cutOf.get(story);
        const [first, ...later] = cut?.parts ?? [];
        const kept = first?.tasks ?? story.tasks;
        const own = story.written.kind === 'loose'
            ? kept.map(({ line, written }) => ({ line, id: written.entry.id }))
            : [{ line: story.line, id: /^\d/.test(story.id ?? '') ? story.id : /^\d+/.exec(kept[0]?.written.entry.id ?? '')?.[0], tasks: kept }];
        if (!cut)
            return own;
        const stem = story.written.kind === 'loose' ? '' : `${story.title.replace(/^(\p{L}+ )?\d+[a-z]*[.):]* */u, '')}: `;
        const prefix = /^\p{L}+ (?=\d)/u.exec(story.title)?.[0];
        const opened = later.map((part, index) => {
            const open = (number) => {
                const title = `${prefix === undefined ? `${number}.` : `${prefix}${number}:`} ${stem}${part.topic}`;
                titles.set(part, title);
                const previous = (0,collections/* lastOf */.g1)((cut.parts[index] ?? part).tasks);
                if (story.written.kind !== 'section')
                    openings.push((renumbered) => openWithParent(part, previous, story, title, renumbered));
            };
            return { line: part.tasks[0].line, id: undefined, tasks: part.tasks, open };
        });
        if (story.written.kind === 'section') {
            openings.push((renumbered) => cutWithHeadings(cut, cut.parts.map((part) => titles.get(part) ?? ''), renumbered));
        }
        return [...own, ...opened];
    }
    const cutTasks = new Set(cuts.flatMap(({ story }) => story.tasks));
    const units = plan.stories.filter(numbered_isNumbered).flatMap(unitsOf).sort((a, b) => a.line - b.line);
    let last = 0;
    let isShifting = false;
    for (const { line, id, tasks = [], open } of units) {
        if (id === undefined && !open)
            continue;
        const stated = parseInt(id ?? '0', 10);
        const isMoved = open !== undefined || (isShifting && stated <= last) || /^\d+[a-z]/.test(id ?? '') && isShifting;
        const number = isMoved ? last + 1 : stated;
        isShifting = isMoved;
        last = number;
        open?.(number);
        if (isMoved && tasks[0]?.line !== line)
            rename(line, id, String(number));
        const numbered = tasks.filter(({ written }) => /^\d/.test(written.entry.id ?? ''));
        numbered.forEach((task, index) => {
            if (open || (cutTasks.has(task) && numbered.some((each) => /[a-z]$/.test(each.id))))
                renameTask(task, `${number}.${index + 1}`);
            else if (isMoved)
                renameTask(task, task.id.replace(/^\d+[a-z]*(?=\.)/, String(number)));
        });
    }
    const renumbered = lines.map((text, index) => withNewId(withNewReferences(text, renamed), newIds.get(index + 1)));
    const replaced = (0,collections/* range */.y1)(1, lines.length).flatMap((line) => (renumbered[line - 1] === lines[line - 1] ? [] : [{ line, instead: renumbered.slice(line - 1, line) }]));
    return [...replaced, ...openings.flatMap((open) => open(renumbered))];
}
function openWithParent(part, previous, story, title, lines) {
    const model = lines[(story.written.kind === 'loose' ? part.tasks[0].line : story.line) - 1] ?? '';
    const bullet = /^\s*(?:[-*+]|\d+[.)])\s+/.exec(model)?.[0] ?? '- ';
    const isDone = part.tasks.every(({ status }) => status === 'done');
    const storyLine = story.written.kind === 'loose' ? part.tasks[0].line - 1 : story.line;
    return openPart(part, previous, storyLine, [`${bullet}[${isDone ? 'x' : ' '}] ${title}`], lines);
}
function withNewId(text, change) {
    if (!change)
        return text;
    const [from, to] = change;
    const marker = /^\s*(?:\d+[.)]\s+(?=\[))?/.exec(text)?.[0] ?? '';
    // "5." is a top-level number and "5.1" a child's, which takes no closing dot.
    const dot = to.includes('.') && !from.includes('.') ? String.raw `\.?` : '';
    return marker + text.slice(marker.length).replace(new RegExp(String.raw `(?<![\d.])${from.replaceAll('.', String.raw `\.`)}(?!\d)${dot}`), to);
}
/** Only after a word that announces a task, and never in `_Requirements: 1.2_`, which numbers something else. */
function withNewReferences(text, renamed) {
    const content = contentOf(text);
    if (/^(requirements?|validates)$/i.test(labelled(content)?.name ?? ''))
        return text;
    const ownId = text.indexOf(content) + (/^(?:\[.?\]\*? *)?\W*(?:task )?[\d.]+/i.exec(content)?.[0].length ?? 0);
    return text.replace(CITED_TASKS, (whole, cue, gap, ids, offset) => {
        const isSure = /task|depend|block/i.test(cue);
        const isOtherNumbering = /\b(requirements?|req|design|spec|version|rfc|\w+\.md)\W*$/i.test(text.slice(Math.max(0, offset - 30), offset));
        if (offset < ownId || isOtherNumbering)
            return whole;
        return cue + gap + ids.replace(new RegExp(numbered_NUMBER, 'g'), (id) => (isSure || id.includes('.') || /group/i.test(cue) ? (renamed.get(id) ?? id) : id));
    });
}

;// CONCATENATED MODULE: ./src/fixes/verify.ts


/**
 * The stories that each cut became, if the rewritten files hold the same tasks in the same order, grouped
 * exactly as intended, with every new story within the limits.
 */
function verified(before, cuts, after, limits) {
    const essence = (task) => {
        const isRenumbered = before.splitForm === 'numbered';
        const id = isRenumbered || task.written.entry.id === undefined ? '' : task.id;
        const title = isRenumbered ? task.title.replace(/\d[\d.]*[a-z]?/g, '') : task.title;
        return JSON.stringify([id, title, task.status, task.steps.length, task.inputs.toSorted(), task.declaredOutputs, task.inputSource === undefined]);
    };
    const oldTasks = tasksOf(before).sort(byLine);
    const newTasks = after.flatMap((plan) => tasksOf(plan).sort(byLine));
    const isSame = oldTasks.length === newTasks.length && oldTasks.every((task, index) => newTasks[index] && essence(task) === essence(newTasks[index]));
    if (!isSame || after.some(({ dialect }) => dialect !== before.dialect))
        return undefined;
    const placeOf = new Map(after.flatMap(({ path, stories }) => stories.flatMap((story) => story.tasks.map((task) => [task, { path, story }]))));
    const successor = new Map(oldTasks.map((task, index) => [task, newTasks[index]]));
    const storyHolding = (tasks) => {
        const moved = tasks.map((task) => successor.get(task));
        const placed = moved[0] && placeOf.get(moved[0]);
        return placed?.story.tasks.length === tasks.length && placed.story.tasks.every((task, index) => task === moved[index]) ? placed : undefined;
    };
    const cutStories = new Set(cuts.map(({ story }) => story));
    if (before.stories.some((story) => !cutStories.has(story) && !storyHolding(story.tasks)))
        return undefined;
    const fits = ({ story }) => story.tasks.length <= limits.tasks && story.creates.length <= limits.files;
    const placed = new Map(cuts.map((cut) => [cut, cut.parts.flatMap(({ tasks }) => storyHolding(tasks) ?? []).filter(fits)]));
    return cuts.every((cut) => placed.get(cut)?.length === cut.parts.length) ? placed : undefined;
}

;// CONCATENATED MODULE: ./src/fixes/attempt.ts
// One try at splitting some stories of a plan: divide, cut, rewrite, read again, verify.















const UNVERIFIED = 'the rewritten plan would not read back with the same tasks within the limits';
/** The verified rewrite; or the targets that stand in its way, none if the culprit is not known. */
function attempt(plan, targets, side, limits) {
    const refusals = new Map();
    const reread = (path, text) => {
        const read = (0,errors/* orProblem */.bC)(() => readPlan(path, text));
        return read instanceof errors/* ContentError */.yg ? undefined : planFacts(read, side);
    };
    const original = Draft.of(plan.text);
    const divisions = divideTasks(plan, targets, side, limits, refusals);
    if (refusals.size > 0)
        return refusals;
    const divisionEdits = [...divisions.values()].flat();
    const divided = original.edited(divisionEdits);
    const middle = divisionEdits.length > 0 ? reread(plan.path, divided.text) : plan;
    const extra = (0,collections/* sum */.cz)(targets.flatMap((target) => target.divide), (task) => tasksNeeded(task, limits) - 1);
    if (middle?.stories.length !== plan.stories.length || tasksOf(middle).length !== tasksOf(plan).length + extra)
        return refusals;
    const dependencies = dependenciesIn(middle);
    const position = new Map(plan.stories.map((story, index) => [story, index]));
    const cuts = new Map();
    for (const target of targets) {
        const story = middle.stories[position.get(target.story) ?? 0] ?? target.story;
        const parts = partsOf(story, middle, dependencies, limits);
        if (typeof parts === 'string')
            refusals.set(target, parts);
        else
            cuts.set(target, { story, parts });
    }
    if (refusals.size > 0)
        return refusals;
    const [only] = cuts.values();
    const asFiles = plan.splitForm === 'files' && only && only.parts.length > 1;
    const siblings = asFiles ? siblingsOf(plan.path, divided, only, (path) => side.ground.head.has(path)) : [];
    const cutEdits = asFiles ? new Map() : editsFor(middle, [...cuts.values()], divided.lines);
    const draft = divided.edited([...new Set(cutEdits.values())].flat());
    const results = (asFiles ? siblings : [{ path: plan.path, text: draft.text }]).flatMap(({ path, text }) => reread(path, text) ?? []);
    const parts = verified(middle, [...cuts.values()], results, limits);
    if (!parts)
        return refusals;
    const origins = divided.origins();
    const outcomes = [...cuts].map(([target, cut]) => {
        const touched = [...(divisions.get(target) ?? []).map(({ line }) => line), ...(cutEdits.get(cut) ?? []).map(({ line }) => origins[line - 1] ?? line)];
        const span = { line: touched.reduce((a, b) => Math.min(a, b), Infinity), endLine: touched.reduce((a, b) => Math.max(a, b), 0) };
        const idsOf = (index) => cut.parts[index]?.tasks.map(({ id }) => id) ?? [];
        return { target, span, parts: (parts.get(cut) ?? []).map((part, index) => ({ ...part, ids: idsOf(index) })) };
    });
    return { draft, siblings, outcomes };
}
function divideTasks(plan, targets, side, limits, refusals) {
    const divisions = new Map();
    if (targets.every((target) => target.divide.length === 0))
        return divisions;
    const outputs = new Outputs(plan, side.ground);
    const ids = new Set(tasksOf(plan).map(({ id }) => id));
    const around = {
        lines: Draft.of(plan.text).lines,
        resolve: (typed) => outputs.resolve(typed),
        namedInputs: namedInputsIn(plan, side.ground),
        isIdTaken: (id) => ids.has(id),
    };
    for (const target of targets) {
        const results = target.divide.map((task) => divide(task, limits, around));
        const reason = results.find((result) => typeof result === 'string');
        if (reason !== undefined)
            refusals.set(target, reason);
        divisions.set(target, results.flatMap((result) => (typeof result === 'string' ? [] : result)));
    }
    return divisions;
}
/** Renumbering runs through the plan, so the cuts that call for it share one list of edits. */
function editsFor(plan, cuts, lines) {
    const numbered = new Set(cuts.filter(({ story }) => plan.splitForm === 'numbered' && numbered_isNumbered(story)));
    const shared = numbered.size > 0 ? cutAndRenumber(plan, [...numbered], lines) : [];
    const titlesOf = ({ story, parts }) => parts.map(({ topic }, index) => continuedTitle(story.title, index, topic));
    return new Map(cuts.map((cut) => [cut, numbered.has(cut) ? shared : cutWithHeadings(cut, titlesOf(cut), lines)]));
}

;// CONCATENATED MODULE: ./src/fixes/fixes.ts










// Finding which story spoils a rewrite takes a parse for each.
const MOST_TRIED_ALONE = 40;
const callsForSplit = ({ rule, alwaysNew }) => !alwaysNew && [storyTasks, storyFiles, taskLines].some(({ id }) => id === rule);
/** Verified fixes for the findings that the change brings. */
function fixesFor(plans, findings, context) {
    const byPath = (0,collections/* groupBy */.$z)(findings.filter(({ status }) => status !== 'existing'), ({ path }) => path);
    const { settings, ground } = context.side;
    const inForce = (rule, limit) => (severityOf(rule, settings) === 'off' ? Infinity : limit);
    const { tasks, files, lines } = settings.limits;
    const limits = { tasks: inForce(storyTasks, tasks), files: inForce(storyFiles, files), lines: inForce(taskLines, lines) };
    const sprintTexts = new Map();
    return plans.flatMap((plan) => {
        const own = byPath.get(plan.path) ?? [];
        const targets = targetsOf(own.filter(callsForSplit), limits);
        const { split, refused } = splitPlan(plan, targets, context.side, limits);
        const divided = new Set(split?.outcomes.flatMap(({ target }) => target.divide));
        const bare = own.flatMap(({ rule, task }) => (rule === inputContract.id && task && !divided.has(task) ? [task] : []));
        const contracts = bare.length > 0 ? draftContracts(plan, bare, ground) : [];
        if (targets.length === 0 && contracts.length === 0)
            return [];
        return [{ plan, split, refused, contracts, files: split ? fixes_filesOf(plan, split, context, sprintTexts) : [] }];
    });
}
function targetsOf(findings, limits) {
    const overEstimate = new Set(findings.flatMap(({ task }) => task ?? []));
    return (0,collections/* unique */.Am)(findings.flatMap(({ story }) => story ?? [])).map((story) => ({
        story,
        divide: story.tasks.filter((task) => {
            const needed = tasksNeeded(task, limits);
            // A task that cannot be divided by its estimate need not hold up the split of its story.
            return task.creates.length > limits.files || (overEstimate.has(task) && (task.outputs.length >= needed || fitsAlready(story, limits)));
        }),
    }));
}
const fitsAlready = ({ tasks, creates }, limits) => tasks.length <= limits.tasks && creates.length <= limits.files;
function splitPlan(plan, targets, side, limits) {
    const refused = new Map();
    const works = (target) => !(attempt(plan, [target], side, limits) instanceof Map);
    for (let left = targets; left.length > 0; left = left.filter(({ story }) => !refused.has(story))) {
        const result = attempt(plan, left, side, limits);
        if (!(result instanceof Map))
            return { split: result, refused };
        const culprits = result.size > 0 || left.length === 1 || left.length > MOST_TRIED_ALONE ? [...result.keys()] : left.filter((target) => !works(target));
        for (const target of culprits.length > 0 ? culprits : left)
            refused.set(target.story, result.get(target) ?? UNVERIFIED);
    }
    return { refused };
}
function fixes_filesOf(plan, { draft, siblings }, { side, textAt }, sprintTexts) {
    const source = { from: plan.path, before: plan.text };
    if (siblings.length === 0)
        return [{ ...source, path: plan.path, after: draft.text }];
    const sprints = side.project.sprintStatusFor(plan.path).flatMap((path) => {
        // Several stories may be split at once, each changing the file further.
        const before = sprintTexts.get(path) ?? textAt(path) ?? '';
        const after = sprintStatusAfter(before, plan.path, siblings);
        sprintTexts.set(path, after);
        return after === before ? [] : [{ path, from: path, before, after }];
    });
    return [...siblings.map(({ path, text }) => ({ ...source, path, after: text })), ...sprints];
}

;// CONCATENATED MODULE: ./src/rules/ratchet.ts


const SEVERITIES = ['error', 'warning', 'notice'];
const isGraver = (a, b) => SEVERITIES.indexOf(a) < SEVERITIES.indexOf(b);
function applyRules(facts) {
    return RULES.flatMap((rule) => {
        const severity = severityOf(rule, facts.settings);
        if (severity === 'off')
            return [];
        return rule.check(facts).map((violation) => {
            const { atMost = severity } = violation;
            return { ...violation, rule: rule.id, severity: isGraver(severity, atMost) ? atMost : severity };
        });
    });
}
/** Holds each finding at the head against the same rule's finding on whatever it continues at the base. */
function ratchet(head, base, continuity, pathAtBase) {
    const bySubject = (0,collections/* groupBy */.$z)(base, ({ task, story, path }) => task ?? story ?? path);
    return head.map((finding) => {
        const { task, story, path } = finding;
        const subject = task ? continuity.tasks.get(task) : story ? continuity.stories.get(story) : pathAtBase(path);
        const earlier = finding.alwaysNew ? undefined : bySubject.get(subject)?.find(({ rule, key }) => rule === finding.rule && key === finding.key);
        if (!earlier)
            return { ...finding, status: 'new' };
        const [now, before] = [finding, earlier].map(({ rank, actual }) => rank ?? actual);
        const hasGrown = now !== undefined && before !== undefined && now > before;
        return { ...finding, before: earlier.actual, status: hasGrown || isGraver(finding.severity, earlier.severity) ? 'worse' : 'existing' };
    });
}

// EXTERNAL MODULE: ./src/settings/settings.ts
var settings_settings = __webpack_require__(7100);
;// CONCATENATED MODULE: ./src/report/report.ts
const report_isLive = ({ status }) => status !== 'existing';
const blocks = (finding, failOn) => report_isLive(finding) && failOn !== 'never' && (finding.severity === 'error' || (finding.severity === 'warning' && failOn === 'warning'));

;// CONCATENATED MODULE: ./src/report/build.ts









function buildReport(outcome) {
    const { settings, labels, unread, plans = [], fixes = [], change, skipped = [], notes = [] } = outcome;
    const findings = findingsOf(outcome);
    const fails = outcome.isBroken === true || findings.some((finding) => blocks(finding, settings.failOn));
    const live = (severity) => findings.filter((finding) => report_isLive(finding) && finding.severity === severity).length;
    const limitOf = (value) => (value === Infinity ? null : value);
    return {
        version: 1,
        verdict: !fails ? 'pass' : labels.some((label) => label.toLowerCase() === settings_settings/* WAIVER_LABEL */.aG) ? 'waived' : 'fail',
        failOn: settings.failOn,
        strict: settings.strict,
        errors: live('error'),
        warnings: live('warning'),
        unread,
        change: change && { files: change.files, countedLines: (0,collections/* sum */.cz)(change.counted.values(), (lines) => lines) },
        findings,
        plans: plans.filter(({ stories }) => stories.length > 0).map((plan) => planReport(plan, outcome)),
        splits: fixes.flatMap(splitReports),
        skipped: [...skipped, ...plans.flatMap(({ path, skipped: reason }) => (reason ? [{ path, reason }] : []))].sort((a, b) => (0,collections/* compareText */.n6)(a.path, b.path)),
        limits: Object.fromEntries(settings_settings/* LIMIT_NAMES */.x3.map((name) => [name, { value: limitOf(settings.limits[name]), source: settings.origins[name] ?? 'default' }])),
        notes,
    };
}
function findingsOf({ findings = [], fixes = [], textAt }) {
    const advice = new Map(fixes.flatMap(({ plan, split, refused }) => [
        ...[...refused].map(([story, reason]) => [story, ` No split is offered: ${reason}.`]),
        ...(split?.outcomes ?? []).map(({ target }) => [target.story, ` ${(0,base_text/* quote */.hD)(splitCommand(plan.path), 400)} does that.`]),
    ]));
    // Findings are in the order of their files here, so one file's lines at a time are enough.
    const lines = new Map();
    const sourceOf = (path, line) => {
        if (!lines.has(path))
            lines.clear();
        return (0,collections/* obtain */.AH)(lines, path, () => textAt?.(path)?.split(LINE_END) ?? [])[line - 1]?.trim().slice(0, 200);
    };
    return findings
        .toSorted((a, b) => (0,collections/* compareText */.n6)(a.path, b.path) || a.line - b.line)
        .map((finding) => {
        const { rule, severity, status, path, line, actual, limit, before, message, story, task, key } = finding;
        const [instruction = '', ...rest] = finding.help.split(/(?<=\.)(?= )/);
        const help = [instruction, report_isLive(finding) && callsForSplit(finding) ? (advice.get(story) ?? '') : '', ...rest].join('');
        return { rule, severity, status, path, line, actual, limit, before, message, help, story: story?.title, task: task?.id, key, source: sourceOf(path, line) };
    })
        .sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
}
/** People will paste it into a shell, so the path must stay one word there. */
function splitCommand(path) {
    const word = path.startsWith('-') ? `./${path}` : path;
    return `context-gate split ${/^[\w./@+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`} --write`;
}
function planReport({ path, dialect, epic, stateSource, stories }, outcome) {
    return {
        path,
        dialect,
        epic,
        stateFrom: stateSource,
        stories: stories.map(({ title, line, criteria, creates, tasks }) => ({
            title,
            line,
            criteria: criteria.length,
            creates,
            contextShare: tasks.filter(isUnfinished).reduce((most, task) => Math.max(most, windowShare(task, outcome.settings.limits)), 0),
            tasks: tasks.map((task) => taskReport(task, outcome)),
        })),
    };
}
function taskReport(task, { change, settings }) {
    const { id, title, line, status, inputs, outputs, inputSource, tokens, estimate } = task;
    const load = change?.work.loads.get(task);
    const limit = settings.limits.lines;
    const work = load && { ...load, size: load.lines > limit ? 'large' : load.lines > limit / 2 ? 'medium' : 'small' };
    return { id, title, line, status, inputs, outputs, inputsFrom: inputSource, tokens, estimate: estimate?.size, work };
}
function splitReports({ plan, split }) {
    return (split?.outcomes ?? []).map(({ target, parts }) => ({
        path: plan.path,
        line: target.story.line,
        story: target.story.title,
        parts: parts.map(({ path, story, ids }) => ({ title: story.title, path, tasks: ids, creates: story.creates })),
    }));
}

;// CONCATENATED MODULE: ./src/repository/tree.ts



/** Names are compared as people type them: whatever the letter case or the composition of accents. */
const folded = (path) => path.normalize().toLowerCase();
/** The files of one revision. Each index is built when it is first needed. */
class Tree {
    entries;
    byFolder = (0,collections/* once */.Oo)(() => (0,collections/* groupBy */.$z)(this.entries.keys(), paths/* folderOf */.yS));
    byName = (0,collections/* once */.Oo)(() => (0,collections/* groupBy */.$z)(this.entries.keys(), (path) => folded((0,paths/* nameOf */.Vb)(path))));
    sorted = (0,collections/* once */.Oo)(() => [...this.entries.keys()].sort());
    expansions = new Map();
    constructor(entries) {
        this.entries = entries;
    }
    has(path) {
        return this.entries.has(path);
    }
    sizeOf(path) {
        return this.entries.get(path)?.size ?? 0;
    }
    hasFolder(folder) {
        return folder === '' || (this.sorted()[this.firstFrom(`${folder}/`)]?.startsWith(`${folder}/`) ?? false);
    }
    /** The files directly in a folder. */
    filesIn(folder) {
        return this.byFolder().get(folder) ?? [];
    }
    named(name) {
        return this.byName().get(folded(name)) ?? [];
    }
    /** The files that a path, a folder or a glob stands for. */
    expand(pattern) {
        if (this.has(pattern))
            return [pattern];
        return (0,collections/* obtain */.AH)(this.expansions, pattern, () => {
            if (!isGlob(pattern))
                return this.startingWith(pattern ? `${pattern}/` : '');
            const matches = planGlob(pattern);
            return this.startingWith(/^[^*?{]*/.exec(pattern)?.[0] ?? '').filter((path) => matches(path));
        });
    }
    /** The tree as it was before `changes`. A file that they alter keeps its present size. */
    before(changes) {
        const entries = new Map(this.entries);
        const gone = { kind: 'file', size: 0 };
        for (const { path, status } of changes)
            if (status === 'added' || status === 'renamed')
                entries.delete(path);
        for (const { path, previousPath, status } of changes) {
            if (status !== 'added')
                entries.set(previousPath, this.entries.get(path) ?? gone);
        }
        return new Tree(entries);
    }
    startingWith(prefix) {
        return this.sorted().slice(this.firstFrom(prefix), this.firstFrom(`${prefix}\uffff`));
    }
    firstFrom(text) {
        const paths = this.sorted();
        let [low, high] = [0, paths.length];
        while (low < high) {
            const middle = (low + high) >> 1;
            if ((paths[middle] ?? '') < text)
                low = middle + 1;
            else
                high = middle;
        }
        return low;
    }
}

;// CONCATENATED MODULE: ./src/facts/shares.ts

/**
 * Divides files' lines among the tasks that may have written them. Nobody knows who wrote what, so tasks are
 * over the limit only if no division keeps them all within it. That is a maximum flow, found by augmenting paths.
 */
class Shares {
    limit;
    files = new Map();
    loads = new Map();
    constructor(limit) {
        this.limit = limit;
    }
    /** Deals the lines out evenly among `likely`; balancing may pass them to any of `owners`. */
    add(name, lines, owners, likely = owners) {
        const file = { name, lines: new Map(owners.map((owner) => [owner, 0])) };
        for (const owner of owners)
            (0,collections/* obtain */.AH)(this.files, owner, () => []).push(file);
        likely.forEach((owner, index) => {
            this.give(file, owner, Math.floor(lines / likely.length) + (index < lines % likely.length ? 1 : 0));
        });
    }
    loadOf(owner) {
        return this.loads.get(owner) ?? 0;
    }
    /** The lines that an owner holds, by file. */
    heldBy(owner) {
        return (this.files.get(owner) ?? []).flatMap(({ name, lines }) => {
            const held = lines.get(owner) ?? 0;
            return held > 0 ? [[name, held]] : [];
        });
    }
    /** Moves lines to owners with room, and returns the groups that have none left. */
    balance() {
        const groups = new Map();
        for (const owner of this.loads.keys()) {
            while (this.loadOf(owner) > this.limit && !groups.has(owner)) {
                const reached = this.relieve(owner, groups);
                const group = new Set(reached?.flatMap((member) => [...(groups.get(member) ?? [member])]));
                for (const member of group)
                    groups.set(member, group);
            }
        }
        return [...new Set(groups.values())].map((group) => [...group]);
    }
    total(owners) {
        return (0,collections/* sum */.cz)(owners, (owner) => this.loadOf(owner));
    }
    give(file, owner, lines) {
        file.lines.set(owner, (file.lines.get(owner) ?? 0) + lines);
        this.loads.set(owner, this.loadOf(owner) + lines);
    }
    /** Passes some of an owner's excess along a chain of shared files. If none leads to room, returns all that it reached. */
    relieve(start, full) {
        const steps = new Map([[start, undefined]]);
        const seen = new Set();
        for (const from of steps.keys()) {
            for (const file of full.has(from) ? [] : (this.files.get(from) ?? [])) {
                if (seen.has(file) || file.lines.get(from) === 0)
                    continue;
                seen.add(file);
                for (const owner of file.lines.keys()) {
                    if (steps.has(owner))
                        continue;
                    steps.set(owner, { from, file });
                    if (this.loadOf(owner) >= this.limit)
                        continue;
                    this.pass(start, owner, steps);
                    return undefined;
                }
            }
        }
        return [...steps.keys()];
    }
    pass(start, end, steps) {
        const chain = [];
        for (let to = end, step = steps.get(to); step; to = step.from, step = steps.get(to))
            chain.push({ ...step, to });
        const room = Math.min(this.loadOf(start) - this.limit, this.limit - this.loadOf(end));
        const lines = chain.reduce((least, { from, file }) => Math.min(least, file.lines.get(from) ?? 0), room);
        for (const { from, to, file } of chain) {
            this.give(file, from, -lines);
            this.give(file, to, lines);
        }
    }
}

;// CONCATENATED MODULE: ./src/facts/work.ts
// Which tasks a change works on, and whose its new lines are.






const ABOUT_TESTS = /test|\bspecs?\b|coverage|e2e|prueba|测试|テスト|테스트|тест/i;
// No path is empty or has a NUL, so these stand for all the code and all the tests that no task names.
const [OTHER_CODE, OTHER_TESTS] = ['', '\0'];
function measureWork({ plans, continuity, files, limit }) {
    const changed = new Tree(new Map(files.map(({ path }) => [path, { kind: 'file', size: 0 }])));
    const named = namedFiles(plans, continuity, changed);
    const worked = workedOn(plans, continuity, changed, named);
    const { listers, mentioners } = ownersOf(plans, worked, named);
    const shares = new Shares(limit);
    const order = new Map([...worked].map((task, index) => [task, index]));
    const overloadsAfter = (added, isCertain) => {
        for (const { path, addedLines = 0 } of added)
            shares.add(path, addedLines, (0,collections/* unique */.Am)(listers.get(path) ?? mentioners.get(path) ?? []));
        return shares.balance().map((group) => {
            const tasks = group.sort((a, b) => (order.get(a) ?? 0) - (order.get(b) ?? 0));
            const held = (0,collections/* unique */.Am)(tasks.flatMap((task) => shares.heldBy(task).map(([path]) => path)));
            return { tasks, files: held, lines: shares.total(tasks), isCertain };
        });
    };
    const isCertain = ({ path, status }) => listers.has(path) || (mentioners.has(path) && status === 'added');
    const certain = overloadsAfter(files.filter(isCertain), true);
    const blamed = new Set(certain.flatMap(({ tasks }) => tasks));
    const likely = overloadsAfter(files.filter((file) => !isCertain(file) && mentioners.has(file.path)), false);
    const unnamed = files.filter(({ path }) => !listers.has(path) && !mentioners.has(path));
    const idle = [...worked].filter((task) => shares.loadOf(task) === 0);
    for (const name of [OTHER_CODE, OTHER_TESTS]) {
        const lines = (0,collections/* sum */.cz)(unnamed, ({ path, addedLines = 0 }) => (isTest(path) === (name === OTHER_TESTS) ? addedLines : 0));
        if (lines > 0)
            shares.add(name, lines, [...worked], idle.length > 0 ? idle : [...worked]);
    }
    shares.balance();
    const loadOf = (task) => ({
        lines: shares.loadOf(task),
        testLines: (0,collections/* sum */.cz)(shares.heldBy(task), ([path, lines]) => (path === OTHER_TESTS || isTest(path) ? lines : 0)),
    });
    return {
        loads: new Map([...worked].map((task) => [task, loadOf(task)])),
        overloads: [...certain, ...likely.filter(({ tasks }) => !tasks.some((task) => blamed.has(task)))],
    };
}
/** The changed files that each task names. One finished before the change answers only for files that no other task names. */
function namedFiles(plans, continuity, changed) {
    const filesOf = ({ outputs, declaredOutputs }) => (0,collections/* unique */.Am)(outputs.flatMap((path) => (declaredOutputs.length > 0 || !isGlob(path) ? changed.expand(path) : [])));
    const wasFinished = (task) => task.status === 'done' && continuity.tasks.get(task)?.status === 'done';
    const named = new Map(plans.flatMap(tasksOf).map((task) => [task, filesOf(task)]));
    const claimed = new Set([...named].flatMap(([task, files]) => (wasFinished(task) ? [] : files)));
    for (const [task, files] of named)
        if (wasFinished(task))
            named.set(task, files.filter((path) => !claimed.has(path)));
    return named;
}
function workedOn(plans, continuity, changed, named) {
    const hasAdvanced = (task) => {
        const before = continuity.tasks.get(task);
        if (task.status === 'in-progress')
            return before?.status !== 'in-progress' || before.text !== task.text;
        return task.status === 'done' && before?.status !== 'done';
    };
    const worked = plans.flatMap(({ stories }) => stories).flatMap(({ tasks, listed }) => {
        const own = tasks.filter((task) => hasAdvanced(task) || (named.get(task) ?? []).length > 0);
        // A File List may be all that names the files.
        return own.length === 0 && listed.some(({ path }) => changed.has(path)) ? tasks.filter(({ status }) => status !== 'done') : own;
    });
    return new Set(worked);
}
function ownersOf(plans, worked, named) {
    const [listers, mentioners] = [new Map(), new Map()];
    for (const plan of plans) {
        // "Create X" is often followed by tasks that fill X without naming it.
        let filling = [];
        for (const task of tasksOf(plan).sort((a, b) => a.line - b.line)) {
            const files = named.get(task) ?? [];
            const isDeclared = task.declaredOutputs.length > 0;
            const isFiller = worked.has(task) && files.length === 0;
            if (!isFiller)
                filling = isDeclared ? [] : files;
            const owned = isFiller ? filling.filter((path) => !isTest(path) || ABOUT_TESTS.test(task.title)) : files;
            for (const path of owned)
                (0,collections/* obtain */.AH)(isDeclared && !isFiller ? listers : mentioners, path, () => []).push(task);
        }
    }
    return { listers, mentioners };
}

;// CONCATENATED MODULE: ./src/gate/change.ts





const SPEC_FOLDER = /(^|\/)(\.?specs?|openspec|\.spec-workflow|\.specify|\.hseos-output|\.hseos\/data\/runs)\//;
const linesByPath = (files) => new Map(files.map(({ path, addedLines = 0 }) => [path, addedLines]));
function changeFacts(reading, pairs, continuity, lineLimit) {
    const { library, atHead, isCounted } = reading;
    const present = reading.files.filter(({ status }) => status !== 'removed');
    const counted = present.filter(({ path, addedLines, status }) => isCounted(path) && !(status === 'renamed' && addedLines === 0));
    const plans = pairs.flatMap(({ head, isTouched }) => (head && isTouched && head.stories.length > 0 ? [head] : []));
    const planPaths = new Set(plans.map(({ path }) => path));
    const planFolders = new Set(plans.map(({ path }) => (0,paths/* folderOf */.yS)(path)));
    const isPlanning = (path) => planPaths.has(path) || (isMarkdown(path) && (SPEC_FOLDER.test(path) || (planFolders.has((0,paths/* folderOf */.yS)(path)) && /(^|\/)(spec|design|plan|proposal|requirements)\.md$/i.test(path))));
    return {
        counted: linesByPath(counted),
        planning: linesByPath(present.filter(({ path }) => isPlanning(path))),
        work: measureWork({ plans, continuity, files: counted, limit: lineLimit }),
        isNew: (task) => !continuity.tasks.has(task),
        blitz: blitzMark(reading, pairs),
        repositoryHasPlans: plans.length > 0 || reading.samples.some((path) => library.readablePlan(atHead(path))?.stories.length !== 0),
        lost: lostPlans(pairs, continuity),
    };
}
function blitzMark({ snapshot: { labels, branch }, files }, pairs) {
    if (labels.some((label) => label.toLowerCase() === 'blitz'))
        return 'its label';
    if (/^blitz\//i.test(branch))
        return 'its branch';
    if (pairs.some(({ head, isTouched }) => isTouched && head?.isBlitz))
        return '`mode: blitz` in its plan';
    return files.some(({ path, status }) => status !== 'removed' && isBlitzState(path)) ? 'its state file' : undefined;
}
function lostPlans(pairs, continuity) {
    const continued = new Set(continuity.tasks.values());
    return pairs.flatMap(({ head, base, paths }) => {
        const isUnreadable = paths.head !== undefined && !head;
        if (!base || isUnreadable || head?.stories.length || pathBeforeArchive(base.path))
            return [];
        // Tasks that live on in another file, as after a split, are not lost.
        const unfinished = tasksOf(base).filter((task) => isUnfinished(task) && !continued.has(task)).length;
        const how = head ? 'emptied' : paths.wasMoved ? 'moved' : 'deleted';
        return unfinished > 0 ? [{ path: head?.path ?? base.path, unfinished, how }] : [];
    });
}

// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(1916);
// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var valibot_dist = __webpack_require__(7934);
// EXTERNAL MODULE: ./src/repository/source.ts
var source = __webpack_require__(2427);
;// CONCATENATED MODULE: ./src/config/schema.ts



const list = (what) => valibot_dist/* array */.YOg(valibot_dist/* pipe */.FsL(valibot_dist/* string */.YjP(`a list of ${what}`), valibot_dist/* minLength */.BpQ(1, `a list of ${what}`), valibot_dist/* maxLength */.Ru6(1000, `a list of ${what}`)), `a list of ${what}`);
function limit(name) {
    const { meaning, value, optional, fractional } = (0,settings_settings/* definitionOf */.Fg)(name);
    const least = optional ? 0 : 1;
    const expected = `${fractional ? 'a number' : 'a whole number'} of ${least} or more${optional ? ', or `off`' : ''}`;
    const atLeast = valibot_dist/* pipe */.FsL(valibot_dist/* number */.aig(expected), valibot_dist/* minValue */.Wwf(least, expected));
    const number = fractional ? atLeast : valibot_dist/* pipe */.FsL(atLeast, valibot_dist/* integer */.ndf(expected));
    const described = valibot_dist/* description */.h_(`${meaning}. Default: ${value}.`);
    const allowed = optional ? valibot_dist/* union */.KCZ([number, valibot_dist/* literal */.euz('off'), valibot_dist/* literal */.euz(false)], expected) : number;
    return valibot_dist/* pipe */.FsL(allowed, described);
}
const severity = (summary) => valibot_dist/* pipe */.FsL(valibot_dist/* union */.KCZ([valibot_dist/* picklist */.KIO(['error', 'warning', 'notice', 'off']), valibot_dist/* literal */.euz(false)], 'one of `error`, `warning`, `notice` and `off`'), valibot_dist/* description */.h_(summary));
const SECTIONS = {
    limits: Object.fromEntries(settings_settings/* LIMIT_NAMES */.x3.map((name) => [name, valibot_dist/* optional */.lqM(limit(name))])),
    rules: Object.fromEntries(RULES.map(({ id, summary }) => [id, valibot_dist/* optional */.lqM(severity(summary))])),
    plans: {
        include: valibot_dist/* optional */.lqM(valibot_dist/* pipe */.FsL(list('globs'), valibot_dist/* description */.h_('More files to read as plans.'))),
        exclude: valibot_dist/* optional */.lqM(valibot_dist/* pipe */.FsL(list('globs'), valibot_dist/* description */.h_('Files never to read as plans.'))),
    },
};
/** Validates the configuration file; `schema/` is generated from it. Each message says what was expected. */
const configSchema = valibot_dist/* strictObject */.rej({
    strict: valibot_dist/* optional */.lqM(valibot_dist/* pipe */.FsL(valibot_dist/* boolean */.zMY('`true` or `false`'), valibot_dist/* description */.h_('Accept no stand-in for a contract or for state.'))),
    limits: valibot_dist/* optional */.lqM(valibot_dist/* strictObject */.rej(SECTIONS.limits, 'a mapping')),
    rules: valibot_dist/* optional */.lqM(valibot_dist/* strictObject */.rej(SECTIONS.rules, 'a mapping')),
    plans: valibot_dist/* optional */.lqM(valibot_dist/* strictObject */.rej(SECTIONS.plans, 'a mapping')),
    ignore: valibot_dist/* optional */.lqM(valibot_dist/* pipe */.FsL(list('globs'), valibot_dist/* description */.h_('More files that are not counted.'))),
    layers: valibot_dist/* optional */.lqM(valibot_dist/* pipe */.FsL(valibot_dist/* record */.g1P(valibot_dist/* string */.YjP(), list('folder names'), 'a mapping'), valibot_dist/* description */.h_('Folder names by architectural layer.'))),
}, 'a mapping');

;// CONCATENATED MODULE: ./src/config/read-config.ts










const spelled = (key) => keyName(key).replaceAll('_', '-');
/** What the configuration file says. Throws a ContentError that names the line and, for an unknown key, the nearest one. */
function readConfig(path, content) {
    if ((0,source/* isMissing */.b2)(content))
        return { origin: path };
    const yaml = parseYaml((0,source/* textOf */.b6)(content));
    if (Array.isArray(yaml.value))
        throw new errors/* ContentError */.yg('the file must be a mapping');
    const result = valibot_dist/* safeParse */.xLC(configSchema, evened(yaml.value ?? {}, 2), { abortEarly: true });
    if (!result.success)
        throw problemOf(result.issues[0], yaml);
    const { limits = {}, rules = {}, ...rest } = result.output;
    const overrides = {
        ...rest,
        origin: path,
        limits: Object.fromEntries(Object.entries(limits).map(([name, value]) => [name, typeof value === 'number' ? value : Infinity])),
        rules: Object.fromEntries(Object.entries(rules).map(([id, severity]) => [id, severity === false ? 'off' : severity])),
    };
    const { 'context-warn': warn, 'context-fail': fail } = (0,settings_settings/* settingsFrom */.ms)(overrides).limits;
    if (warn > fail && limits['context-warn'] !== undefined) {
        throw new errors/* ContentError */.yg(`\`context-warn\` (${warn}) must not be over \`context-fail\` (${fail})`, lineOf(['limits', 'context-warn'], yaml));
    }
    return overrides;
}
/** Letter case, quotes round a number and a key left empty make no difference. Lists stay as they are. */
function evened(value, depth) {
    if ((0,collections/* isRecord */.u4)(value) && depth > 0) {
        const entries = Object.entries(value).filter(([key, each]) => key !== '$schema' && (each !== null || depth < 2 || !(spelled(key) in configSchema.entries)));
        return Object.fromEntries(entries.map(([key, each]) => [spelled(key), evened(each, depth - 1)]));
    }
    if (typeof value !== 'string')
        return value;
    const word = value.trim().toLowerCase();
    if (/^(true|yes|on|false|no|off)$/.test(word))
        return /^(true|yes|on)$/.test(word);
    return /^\d+(\.\d+)?$/.test(word) ? Number(word) : word;
}
function problemOf(issue, yaml) {
    const keys = (issue.path ?? []).map(({ key }) => key).filter((key) => typeof key === 'string');
    const line = lineOf(keys, yaml);
    if (keys.length === 0)
        return new errors/* ContentError */.yg('the file must be a mapping', line);
    if (issue.expected !== 'never')
        return new errors/* ContentError */.yg(`${(0,base_text/* quote */.hD)(keys.join('.'))} must be ${issue.message}`, line);
    const [section = '', key] = keys;
    const known = Object.entries(SECTIONS).map(([name, entries]) => ({ name, keys: Object.keys(entries) }));
    const misplaced = key === undefined ? known.find((each) => each.keys.includes(section.replace(/^max-/, ''))) : undefined;
    const nearest = misplaced
        ? `${misplaced.name}.${section.replace(/^max-/, '')}`
        : (0,mod/* closest */.kp)((key ?? section).slice(0, 100), key === undefined ? Object.keys(configSchema.entries) : (known.find(({ name }) => name === section)?.keys ?? []));
    return new errors/* ContentError */.yg(`${(0,base_text/* quote */.hD)(keys.join('.'))} is not a key; the nearest is \`${nearest}\``, line);
}
function lineOf(keys, yaml) {
    let node = yaml.document.contents;
    let offset = 0;
    for (const key of keys) {
        const pair = (0,dist/* isMap */.jh)(node) ? node.items.find((each) => (0,dist/* isScalar */.jn)(each.key) && spelled(scalarText(each.key.value)) === key) : undefined;
        if ((0,dist/* isScalar */.jn)(pair?.key))
            offset = pair.key.range?.[0] ?? offset;
        node = pair?.value;
    }
    return yaml.lineAt(offset);
}

;// CONCATENATED MODULE: ./src/gate/configuration.ts





function problemIn(path, content) {
    const error = (0,errors/* orProblem */.bC)(() => readConfig(path, content));
    return error instanceof errors/* ContentError */.yg ? { path, error } : undefined;
}
/** The settings in force. A change that touches an invalid file may be its repair, and is judged by the defaults. */
function configure({ config, change }, path, overrides) {
    const isTouched = change?.files.some((file) => file.path === path || file.previousPath === path) ?? false;
    if ((0,source/* isMissing */.b2)(config) && path !== settings_settings/* CONFIG_PATH */.tF && !isTouched) {
        throw new errors/* UserError */.yo(`The configuration file ${(0,base_text/* quote */.hD)(path)} does not exist${change ? ' on the base branch' : ''}. Correct the path, or leave it unset.`);
    }
    const file = (0,errors/* orProblem */.bC)(() => readConfig(path, config));
    if (!(file instanceof errors/* ContentError */.yg))
        return { settings: (0,settings_settings/* settingsFrom */.ms)(file, overrides) };
    return { settings: (0,settings_settings/* settingsFrom */.ms)(overrides), problem: isTouched ? undefined : { path, error: file } };
}

;// CONCATENATED MODULE: ./src/repository/attributes.ts


const ATTRIBUTES = ['linguist-generated', 'linguist-vendored'];
const isAttributesFile = (path) => (0,paths/* nameOf */.Vb)(path) === '.gitattributes';
/** Whether `.gitattributes` files, given as path and text, mark a path generated or vendored. */
function generatedOrVendored(files) {
    // As in git, a deeper file wins over a higher one, and a later line over an earlier one.
    const assignments = [...files]
        .sort(([a], [b]) => a.length - b.length)
        .flatMap(([path, text]) => text.split('\n').flatMap((line) => assignmentsOf(line.trim(), (0,paths/* folderOf */.yS)(path))));
    return (path) => ATTRIBUTES.some((attribute) => assignments.findLast((each) => each.attribute === attribute && each.matches(path))?.isSet);
}
function assignmentsOf(line, folder) {
    const [, quoted, bare, rest = ''] = /^(?:"([^"]+)"|([^\s#!]\S*))\s(.*)$/.exec(line) ?? [];
    const pattern = quoted ?? bare;
    if (!pattern || !rest.includes('linguist-'))
        return [];
    const glob = pattern.includes('/') ? pattern.replace(/^\/(?=.)/, '') : `**/${pattern}`;
    const isMatch = picomatch_default()(glob, { dot: true, nobrace: true, noextglob: true, posix: true });
    const matches = (path) => (0,paths/* isWithin */.UO)(folder, path) && isMatch(folder ? path.slice(folder.length + 1) : path);
    return rest.split(/\s+/).map((word) => ({
        attribute: word.replace(/^[-!]|=.*$/g, ''),
        isSet: !/^[-!]|=false$/.test(word),
        matches,
    }));
}

;// CONCATENATED MODULE: ./src/gate/added-lines.ts




const MAX_COUNTED_BYTES = 20_000_000;
/** Counts the lines of files for which the source gave no count, so that a huge diff cannot pass for an empty one. */
async function countUnknown(source, { head, entries }, base, files) {
    const counts = { lines: new Map(), binary: new Set() };
    const unknown = files.filter(({ path, addedLines }) => {
        const entry = entries.get(path);
        return addedLines === undefined && entry?.kind === 'file' && entry.size > 0;
    });
    // Most are renames or changes of mode, which an unchanged id explains.
    const earlier = unknown.some(({ status }) => status !== 'added') ? await source.entries(base) : undefined;
    const altered = unknown.filter(({ path, previousPath }) => !earlier?.get(previousPath)?.oid || earlier.get(previousPath)?.oid !== entries.get(path)?.oid);
    if (altered.length === 0)
        return counts;
    const sides = altered.flatMap(({ path, previousPath, status }) => [{ revision: head, path }, ...(status === 'added' ? [] : [{ revision: base, path: previousPath }])]);
    const contents = (await source.read(sides, MAX_COUNTED_BYTES)).reverse();
    for (const { path, status } of altered) {
        const [after, before] = [contents.pop(), status === 'added' ? undefined : contents.pop()];
        if (after && 'text' in after)
            counts.lines.set(path, linesGained(after.text, before));
        else if (after?.problem === 'binary')
            counts.binary.add(path);
        else
            throw new errors/* UserError */.yo(`The lines of ${(0,base_text/* quote */.hD)(path)} could not be counted: it is over 20 MB. If it is not code, list it under \`ignore\` in the configuration.`);
    }
    return counts;
}
/** Lines that are merely reordered do not count, so this is never more than a diff would show. */
function linesGained(text, before) {
    const tally = (content) => (0,collections/* groupBy */.$z)(content.replace(/\n$/, '').split('\n'), (line) => line);
    const earlier = before && 'text' in before ? tally(before.text) : undefined;
    return (0,collections/* sum */.cz)(tally(text), ([line, copies]) => Math.max(0, copies.length - (earlier?.get(line)?.length ?? 0)));
}

;// CONCATENATED MODULE: ./src/plans/state.ts



const PHASES = [
    'preflight',
    'scope',
    'plan',
    'architecture',
    'story-prep',
    'implementation',
    'validation',
    'publish',
    'gitops-deploy',
    'runtime',
    'consolidation',
];
function parseState(text) {
    const { value } = parseYaml(text);
    if (!(0,collections/* isRecord */.u4)(value))
        throw new errors/* ContentError */.yg('it is not a YAML mapping');
    const fields = withKeyNames(value);
    const status = keyName(scalarText(fields['status']));
    const phase = phaseName(fields['current_phase']);
    if (!phase && !/^(initiali[sz]ed|completed)$/.test(status)) {
        const line = text.split('\n').findIndex((each) => /^\W*current.phase/i.test(each)) + 1;
        throw new errors/* ContentError */.yg('it has no `current_phase`', line || 1);
    }
    const listed = [fields['phases_completed'], fields['completed_phases']].flat().map(phaseName);
    return { status, phase, completed: (0,collections/* unique */.Am)([...listed, ...completedAmong(fields['phases'])]).filter(Boolean) };
}
/** Agents often repeat a story's key there, and BMAD reads such a file. */
function checkSprintStatus(text) {
    parseYaml(text, { allowDuplicates: true });
}
function phaseName(value) {
    const fields = (0,collections/* isRecord */.u4)(value) ? withKeyNames(value) : { name: value };
    const name = keyName(scalarText(fields['name'] ?? fields['id'] ?? fields['phase'])).replaceAll('_', '-');
    return /^\d+$/.test(name) ? (PHASES[Number(name)] ?? name) : name.replace(/^(phase-)?\d+-/, '');
}
function completedAmong(phases) {
    const isDone = (phase) => phase === true || /^(completed?|done)$/i.test(scalarText((0,collections/* isRecord */.u4)(phase) ? withKeyNames(phase)['status'] : phase));
    const fromMap = (map) => (0,collections/* isRecord */.u4)(map) ? Object.entries(map).flatMap(([name, phase]) => (isDone(phase) ? [phaseName(name)] : [])) : [];
    return Array.isArray(phases) ? phases.flatMap((phase) => (isDone(phase) ? [phaseName(phase)] : fromMap(phase))) : fromMap(phases);
}

;// CONCATENATED MODULE: ./src/gate/library.ts





const library_keyOf = ({ revision, path }) => `${revision}:${path}`;
/** The files read so far, each read and parsed once. */
class Library {
    source;
    snapshot;
    contents = new Map();
    plans = new Map();
    states = new Map();
    constructor(source, snapshot) {
        this.source = source;
        this.snapshot = snapshot;
    }
    /** Fetches in one batch those that are not here yet. */
    async load(files) {
        const wanted = new Map();
        for (const file of files) {
            const known = this.contents.get(library_keyOf(file)) ?? this.knownFromTree(file);
            if (known)
                this.contents.set(library_keyOf(file), known);
            else
                wanted.set(library_keyOf(file), file);
        }
        const contents = wanted.size > 0 ? await this.source.read([...wanted.values()]) : [];
        [...wanted.keys()].forEach((key, index) => this.contents.set(key, contents[index] ?? source/* MISSING */.lV));
    }
    content(file) {
        const content = this.contents.get(library_keyOf(file));
        if (!content)
            throw new Error(`${library_keyOf(file)} was used before it was loaded`);
        return content;
    }
    /** Undefined if the file has no text, or was not loaded. */
    text(file) {
        const content = this.contents.get(library_keyOf(file));
        return content && 'text' in content ? content.text : undefined;
    }
    plan(file) {
        return (0,collections/* obtain */.AH)(this.plans, library_keyOf(file), () => (0,errors/* orProblem */.bC)(() => readPlan(file.path, (0,source/* textOf */.b6)(this.content(file)))));
    }
    readablePlan(file) {
        const plan = this.plan(file);
        return plan instanceof errors/* ContentError */.yg ? undefined : plan;
    }
    state(file) {
        const text = this.text(file);
        // State files are often alike, and their path makes no difference.
        return (0,collections/* obtain */.AH)(this.states, text ?? `\0${library_keyOf(file)}`, () => (0,errors/* orProblem */.bC)(() => parseState((0,source/* textOf */.b6)(this.content(file)))));
    }
    knownFromTree({ revision, path }) {
        if (revision !== this.snapshot.head)
            return undefined;
        const entry = this.snapshot.entries.get(path);
        if (!entry)
            return source/* MISSING */.lV;
        if (entry.kind !== 'file')
            return { problem: entry.kind };
        return entry.size > source/* MAX_FILE_BYTES */.gZ ? { problem: 'too-large' } : undefined;
    }
}

;// CONCATENATED MODULE: ./src/facts/runs.ts




const IMPLEMENTATION = PHASES.indexOf('implementation');
const FEATURE_DOCUMENT = /(^|\/)\.specs\/.+\/(spec|design)\.md$/i;
const DECISION_FOLDER = /(^|\/)(adrs?|decisions|decision-records|architecture-decisions?(-records)?)\//i;
const SERVICE = /^services\/[^/]+(?=\/)/;
function measureRun({ files, plans, continuity, states }) {
    const written = files.filter(({ status, addedLines }) => status !== 'removed' && !(status === 'renamed' && addedLines === 0));
    const documents = (0,collections/* groupBy */.$z)(written.map(({ path }) => path).filter((path) => FEATURE_DOCUMENT.test(path)), paths/* folderOf */.yS);
    const featureDocuments = (0,collections/* maxBy */.Sk)(documents.values(), (paths) => paths.length) ?? [];
    const decisions = files.flatMap(({ path, status }) => (status === 'added' && isDecisionRecord(path) ? [path] : []));
    const inServices = files.map(({ path }) => path).filter((path) => SERVICE.test(path));
    const tasks = plans.flatMap(({ head }) => (head?.stories ?? []).flatMap((story) => story.tasks.map((task) => ({ path: head?.path, story, task, before: continuity.tasks.get(task) }))));
    const finished = tasks.filter(({ task, before }) => task.status === 'done' && before?.status !== 'done');
    const added = tasks.filter(({ before }) => before === undefined);
    const longest = (0,collections/* maxBy */.Sk)(states, (state) => completedBy(state).length);
    const furthest = (0,collections/* maxBy */.Sk)(states, (state) => pastImplementation(state).length);
    return {
        phases: longest ? completedBy(longest) : [],
        phasesPastImplementation: furthest ? pastImplementation(furthest) : [],
        featureDocuments,
        decisions,
        services: (0,collections/* unique */.Am)(inServices.map((path) => SERVICE.exec(path)?.[0] ?? '')),
        stories: (0,collections/* unique */.Am)(finished.map(({ story }) => story)).map(({ title }) => title),
        finishedTasks: finished.map(({ task }) => task.id),
        addedTasks: added.map(({ task }) => task.id),
        places: {
            phases: longest?.path,
            phasesPastImplementation: furthest?.path,
            featureDocuments: featureDocuments[0],
            decisions: decisions[0],
            services: inServices[0],
            stories: finished[0]?.path,
            finishedTasks: finished[0]?.path,
            addedTasks: added[0]?.path,
        },
    };
}
function isDecisionRecord(path) {
    const name = (0,paths/* nameOf */.Vb)(path);
    return isMarkdown(path) && !/^(readme|index)\.|(^|[-_])template\./i.test(name) && (DECISION_FOLDER.test(path) || /^adr[-_]?\d/i.test(name));
}
const completedBy = ({ before, after }) => after.completed.filter((phase) => !before?.completed.includes(phase));
/** The phases after implementation that a run reached, if it began in planning. */
function pastImplementation(state) {
    const completed = completedBy(state);
    const isPlanning = (phase) => PHASES.slice(0, IMPLEMENTATION).includes(phase ?? '');
    const beganInPlanning = isPlanning(state.before?.phase) || state.before?.status === 'initialized' || completed.some(isPlanning);
    return beganInPlanning ? (0,collections/* unique */.Am)([...completed, state.after.phase]).filter((phase) => PHASES.indexOf(phase) > IMPLEMENTATION) : [];
}

;// CONCATENATED MODULE: ./src/gate/selection.ts
// Which files a change puts before the gate, as far as paths alone can tell.





function selectChanged(files, nomination, head, base) {
    const present = files.filter(({ status }) => status !== 'removed');
    const gone = new Set(files.filter(({ status }) => status === 'removed' || status === 'renamed').map(({ previousPath }) => previousPath));
    const { touched, archived } = touchedBy(files, nomination);
    const touchedPaths = new Set([...touched.map((paths) => paths.head), ...archived]);
    const bereft = new Set([...gone].filter(isMarkdown).map(paths/* folderOf */.yS));
    const lostState = [...gone].some((path) => hasStateName(path) || isSprintStatus(path));
    const isSuspect = (path) => (isTaskListPath(path) && bereft.has((0,paths/* folderOf */.yS)(path))) ||
        (lostState && [...base.stateFilesFor(path), ...base.sprintStatusFor(path)].some((state) => gone.has(state)));
    const candidates = lostState ? [...head.tree.entries.keys()] : [...bereft].flatMap((folder) => head.tree.filesIn(folder));
    return {
        touched,
        suspects: candidates.filter((path) => nomination.isCandidate(path) && !touchedPaths.has(path) && !pathBeforeArchive(path) && isSuspect(path)).sort(),
        states: statesAmong(present.map(({ path }) => path), nomination, head),
        skipped: [...skippedAmong(present.map(({ path }) => path), nomination), ...archived.map((path) => ({ path, reason: 'archived' }))],
    };
}
/** With no base, each of the paths counts as changed. */
function selectWhole(paths, nomination, head) {
    const touched = paths.filter(nomination.isCandidate).sort(collections/* compareText */.n6).map((path) => ({ head: path }));
    return { touched, suspects: [], states: statesAmong(paths, nomination, head), skipped: skippedAmong(paths, nomination) };
}
function touchedBy(files, { isCandidate }) {
    const removed = new Set(files.filter(({ status }) => status === 'removed').map(({ path }) => path));
    // Git sees no rename when much of the file changed on the way.
    const isArchived = ({ path, previousPath, status }) => pathBeforeArchive(path) !== undefined && (status === 'added' ? removed.has(pathBeforeArchive(path) ?? '') : isCandidate(previousPath));
    const archived = new Set(files.filter((file) => isCandidate(file.path) && isArchived(file)).map(({ path }) => path));
    const retired = new Set([...archived].map(pathBeforeArchive));
    const touched = files.flatMap(({ path, previousPath, status }) => {
        if (archived.has(path) || (status === 'removed' && retired.has(path)))
            return [];
        const head = status !== 'removed' && isCandidate(path) ? path : undefined;
        const base = status !== 'added' && isCandidate(previousPath) ? previousPath : undefined;
        return (head ?? base) === undefined ? [] : [{ head, base, wasMoved: head === undefined && status === 'renamed' }];
    });
    return { touched, archived: [...archived].filter((path) => !removed.has(path)) };
}
/** The files beside a `state.yaml` that would make it a plan's state. */
const plansBeside = (path, nomination, { tree }) => tree.filesIn((0,paths/* folderOf */.yS)(path)).filter(nomination.isCandidate).sort();
function statesAmong(paths, nomination, project) {
    const isState = (path) => isSprintStatus(path) || epicStateAt(path)
        ? lookAlike(path) === undefined
        : plansBeside(path, nomination, project).length > 0;
    return (0,collections/* unique */.Am)(paths.filter((path) => (hasStateName(path) || isSprintStatus(path)) && isState(path))).sort();
}
const skippedAmong = (paths, { refusal }) => paths.flatMap((path) => {
    const reason = refusal(path);
    return reason === undefined ? [] : [{ path, reason }];
});

;// CONCATENATED MODULE: ./src/gate/runs.ts





const MOST_COMMITS = 30;
function runs_filesOf({ revision, parent, files }, { nomination, project }) {
    const at = (side, path) => (path === undefined ? undefined : { revision: side, path });
    const present = files.filter(({ path, status }) => status !== 'removed' && hasStateName(path));
    const states = new Set(statesAmong(present.map(({ path }) => path), nomination, project));
    return {
        plans: touchedBy(files, nomination).touched.map(({ head, base }) => ({ head: at(revision, head), base: at(parent, base) })),
        states: present
            .filter(({ path }) => states.has(path))
            .map(({ path, previousPath, status }) => ({ head: at(revision, path), base: at(parent, status === 'added' ? undefined : previousPath) })),
    };
}
/** The plans and state files, on both sides, that measuring a step reads. */
function needsOf(step, reader) {
    const { plans, states } = runs_filesOf(step, reader);
    return [...plans, ...states].flatMap(({ head, base }) => [head ?? [], base ?? []].flat());
}
function runOf(step, reader) {
    const { library } = reader;
    const files = runs_filesOf(step, reader);
    const plans = files.plans.map(({ head, base }) => ({ head: head && library.readablePlan(head), base: base && library.readablePlan(base) }));
    const states = files.states.flatMap(({ head, base }) => {
        const [after, before] = [head, base].map((file) => file && library.state(file));
        return head && after && !(after instanceof errors/* ContentError */.yg) && !(before instanceof errors/* ContentError */.yg) ? [{ path: head.path, before, after }] : [];
    });
    return measureRun({ files: step.files, plans, states, continuity: continuityOf(plans) });
}
async function commitRuns(source, reader) {
    const commits = await source.commits(MOST_COMMITS);
    await reader.library.load(commits.flatMap((commit) => needsOf(commit, reader)));
    return commits.map((commit) => ({ revision: commit.revision, subject: commit.subject, run: runOf(commit, reader) }));
}

;// CONCATENATED MODULE: ./src/gate/reading.ts
// Reads all that the rules will need, in one batch wherever paths alone say what that is.












// Before a plan is parsed its epic is unknown, so this many epics' states are fetched on the chance.
const MOST_GUESSED_STATES = 100;
const MOST_SAMPLED_PLANS = 12;
async function readChange(source, snapshot, settings, scope) {
    const { change, entries } = snapshot;
    const changed = change?.files ?? scope.since ?? [];
    const head = new Project(new Tree(entries));
    const base = changed.length > 0 ? new Project(head.tree.before(changed)) : head;
    const nomination = nominationFor(settings.plans, scope.only?.named);
    const selection = change ? selectChanged(changed, nomination, head, base) : selectWhole(scope.only?.files ?? [...entries.keys()], nomination, head);
    const altered = new Set(changed.map(({ previousPath }) => previousPath));
    const atHead = (path) => ({ revision: snapshot.head, path });
    const atBase = (path) => (change && altered.has(path) ? { revision: change.base, path } : atHead(path));
    const attributeFiles = (0,collections/* unique */.Am)(['.gitattributes', ...[...base.tree.entries.keys()].filter((path) => isAttributesFile(path) && !isVendored(path))]);
    const isIgnored = configuredGlobs(settings.ignore);
    const mayCount = (path) => isCode(path) && !isIgnored(path);
    const headPlans = [...selection.touched.flatMap((paths) => paths.head ?? []), ...selection.suspects];
    const basePlans = [...selection.touched.flatMap((paths) => paths.base ?? []), ...selection.suspects];
    const guessedStates = (project, plans) => {
        const states = (0,collections/* unique */.Am)(plans.flatMap((path) => project.stateFilesFor(path)));
        return [...states.filter((path) => !epicStateAt(path)), ...states.filter(epicStateAt).slice(0, MOST_GUESSED_STATES)];
    };
    const mayBeLarge = changed.some(({ path, addedLines }) => addedLines !== 0 && mayCount(path));
    const samples = change && mayBeLarge ? samplesOf(head.tree, nomination) : [];
    const neighbours = selection.states.flatMap((path) => (isSprintStatus(path) ? [] : plansBeside(path, nomination, head).slice(0, MOST_SAMPLED_PLANS)));
    const sprints = (0,collections/* unique */.Am)(headPlans.filter(isStoryPath).flatMap((path) => head.sprintStatusFor(path)));
    const library = new Library(source, snapshot);
    const uncounted = changed.filter(({ path }) => mayCount(path));
    const count = (files) => countUnknown(source, snapshot, change?.base ?? '', change ? files : []);
    // Most such files are small; a huge one waits until .gitattributes has had its say.
    const isHuge = ({ path }) => head.tree.sizeOf(path) > 500_000;
    const [early] = await Promise.all([
        count(uncounted.filter((file) => !isHuge(file))),
        library.load([
            ...[...headPlans, ...selection.states, ...guessedStates(head, headPlans), ...sprints, ...neighbours, ...samples].map(atHead),
            ...[...basePlans, ...guessedStates(base, basePlans)].map(atBase),
            ...attributeFiles.map((path) => ({ revision: snapshot.policy, path })),
            ...(changed.some(({ path }) => path === scope.configPath) ? [atHead(scope.configPath)] : []),
            ...(change ? needsOf({ revision: snapshot.head, parent: change.base, files: changed }, { library, nomination, project: head }) : []),
        ]),
    ]);
    const isMarked = generatedOrVendored(new Map(attributeFiles.map((path) => [path, library.text({ revision: snapshot.policy, path }) ?? ''])));
    const late = await count(uncounted.filter((file) => isHuge(file) && !isMarked(file.path)));
    const isText = (path) => !early.binary.has(path) && !late.binary.has(path) && (!altered.has(path) || (entries.get(path)?.kind ?? 'file') === 'file');
    const isCounted = (path) => mayCount(path) && !isMarked(path) && isText(path);
    const files = changed.map((file) => ({ ...file, addedLines: file.addedLines ?? early.lines.get(file.path) ?? late.lines.get(file.path) ?? 0 }));
    return { snapshot, library, nomination, selection, head, base, files, isCounted, atHead, atBase, samples };
}
/** Those in a framework's place first, as they are the likeliest to be real. */
function samplesOf(tree, { isCandidate }) {
    const isLikely = (path) => Number(/specs|openspec|\d/.test(path));
    const candidates = [...tree.entries.keys()].filter(isCandidate).sort();
    return candidates.sort((a, b) => isLikely(b) - isLikely(a)).slice(0, MOST_SAMPLED_PLANS);
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./src/facts/resolver.ts






/** Finds the file that a plan means. Both sides of a change use one resolver, so that only edits to a plan move its figures. */
class Resolver {
    trees;
    changed;
    known = new Map();
    constructor(trees, changed) {
        this.trees = trees;
        this.changed = changed;
    }
    /** The path from the root; for a file that does not exist, where it would be. */
    resolve(typed, planPath) {
        return (0,collections/* obtain */.AH)(this.known, `${(0,paths/* folderOf */.yS)(planPath)}\0${typed}`, () => this.find(typed, planPath));
    }
    exists = (path) => this.trees.some((tree) => tree.has(path));
    isFolder = (path) => this.trees.some((tree) => tree.hasFolder(path));
    find(typed, planPath) {
        const path = external_node_path_.posix.normalize(typed).replace(/^\/|\/$/g, '').replace(/^\.$/, '');
        if (path === '')
            return path;
        const above = (0,paths/* foldersAbove */.Zv)(planPath);
        const isRelative = /^\.\.?\//.test(typed);
        // A bare "spec.md" is the one beside the plan; a longer path starts at the root or at a project's folder.
        const starts = isRelative || !path.includes('/') ? above : ['', ...above];
        const places = starts.map((folder) => external_node_path_.posix.join(folder, path)).filter((place) => !place.startsWith('../'));
        if (isGlob(path))
            return places.findLast((place) => this.trees.some((tree) => tree.expand(place).length > 0)) ?? path;
        const exact = places.find(this.exists) ?? places.find(this.isFolder);
        if (exact !== undefined)
            return exact;
        const tail = path.replace(/^(\.\.\/)+/, '');
        const home = tail.includes('/') ? places.find((place) => this.isFolder((0,paths/* folderOf */.yS)(place))) : undefined;
        // Where its folder exists the path is taken at its word, unless the change shows that another file was meant.
        const matches = this.endingIn(tail).filter((match) => home === undefined || this.changed.has(match) || folded(match) === folded(home));
        const likeness = (match) => (this.changed.has(match) ? 1e6 : 0) + (match.endsWith(tail) ? 1e5 : 0) + sharedFolders(match, planPath) * 1e3 - match.split('/').length;
        return (0,collections/* maxBy */.Sk)(matches, likeness) ?? home ?? this.withoutPrefix(tail, typed.startsWith('/')) ?? tail;
    }
    endingIn(path) {
        const suffix = `/${folded(path)}`;
        const named = this.trees.flatMap((tree) => tree.named((0,paths/* nameOf */.Vb)(path)));
        return named.filter((file) => `/${folded(file)}`.endsWith(suffix) && !isVendored(file)).sort();
    }
    /** A path may start with the checkout's own folder or, if absolute, with someone's home. */
    withoutPrefix(path, isAbsolute) {
        const segments = path.split('/');
        if (this.isFolder(segments[0] ?? ''))
            return undefined;
        const tails = segments.slice(1, isAbsolute ? undefined : 2).map((_, index) => segments.slice(index + 1).join('/'));
        const deep = tails.filter((tail) => isAbsolute || tail.includes('/'));
        return deep.find(this.exists) ?? (isAbsolute ? deep.find((tail) => tail.includes('/') && this.isFolder((0,paths/* folderOf */.yS)(tail))) : undefined);
    }
}
const sharedFolders = (a, b) => (0,paths/* foldersAbove */.Zv)(a).filter((folder) => b.startsWith(`${folder}/`)).length;

;// CONCATENATED MODULE: ./src/gate/sides.ts
// Turns what was read into the facts of the head and of the merge base.










async function parsePlans(reading, onProgress) {
    const { library, selection, atHead, atBase, head, base } = reading;
    const unreadable = [];
    const touched = selection.touched.map((paths, index) => {
        onProgress?.(index, selection.touched.length);
        const plan = paths.head === undefined ? undefined : library.plan(atHead(paths.head));
        if (plan instanceof errors/* ContentError */.yg)
            unreadable.push({ path: paths.head ?? '', error: plan });
        const earlier = paths.base === undefined ? undefined : library.readablePlan(atBase(paths.base));
        return { paths, isTouched: true, head: plan instanceof errors/* ContentError */.yg ? undefined : plan, base: earlier };
    });
    const bereft = new Set(reading.files.filter(({ previousPath }) => isMarkdown(previousPath) && !head.tree.has(previousPath)).map(({ previousPath }) => (0,paths/* folderOf */.yS)(previousPath)));
    const reliedOnIt = ({ path, epic, sprintStatusStandsIn }) => bereft.has((0,paths/* folderOf */.yS)(path)) || [...base.stateFilesFor(path, epic), ...(sprintStatusStandsIn ? base.sprintStatusFor(path) : [])].some((state) => !head.tree.has(state));
    const orphaned = selection.suspects.flatMap((path) => {
        const plan = library.readablePlan(atHead(path));
        return plan?.stories.length && reliedOnIt(plan) ? [{ paths: { head: path, base: path }, isTouched: false, head: plan, base: plan }] : [];
    });
    const pairs = [...touched, ...orphaned];
    const statesOf = (plan, project) => (plan ? project.stateFilesFor(plan.path, plan.epic) : []);
    await library.load(pairs.flatMap((pair) => [...statesOf(pair.head, head).map(atHead), ...statesOf(pair.base, base).map(atBase)]));
    return { pairs, unreadable };
}
function sidesOf({ head, base, files, isCounted, library, atHead, atBase }, settings) {
    const ground = {
        head: head.tree,
        base: base.tree,
        moved: new Set(files.filter(({ status }) => status === 'renamed').map(({ path }) => path)),
        isCounted,
        resolver: new Resolver((0,collections/* unique */.Am)([head.tree, base.tree]), new Set(files.map(({ path }) => path))),
    };
    const side = (project, at) => ({
        ground,
        settings,
        project,
        // Deleting `.hseos/` in a change does not loosen its gate.
        usesHseos: (path) => project.usesHseos(path) || base.usesHseos(path),
        stateAt: (path) => library.state(at(path)),
    });
    return { head: side(head, atHead), base: side(base, atBase) };
}
const factsOf = (plan, side) => plan && planFacts(plan, side);
/** The state files that the plans need, and those of `changed` that are a plan's or an epic's. */
function stateFilesOf(plans, changed, side, reading) {
    const { library, nomination, head, atHead } = reading;
    const isOfAPlan = (path) => plansBeside(path, nomination, head).some((plan) => library.text(atHead(plan)) === undefined || library.readablePlan(atHead(plan))?.stories.length !== 0);
    const ofChanged = changed.flatMap((file) => {
        const { path } = file;
        if (isSprintStatus(path))
            return [{ path, content: (0,errors/* orProblem */.bC)(() => checkSprintStatus((0,source/* textOf */.b6)(library.content(file)))) }];
        return epicStateAt(path) || isOfAPlan(path) ? [{ path, content: library.state(file) }] : [];
    });
    const needed = plans.flatMap(({ statePath }) => (statePath === undefined ? [] : [{ path: statePath, content: side.stateAt(statePath) }]));
    return [...new Map([...ofChanged, ...needed].map((file) => [file.path, file])).values()];
}

;// CONCATENATED MODULE: ./src/gate/judge.ts
















/** The whole gate. The Action and the CLI differ only in the source that they give it. */
async function judge(source, request) {
    const snapshot = await source.snapshot();
    const { labels } = snapshot;
    const { settings, problem } = configure(snapshot, request.configPath, request.overrides);
    if (problem) {
        const raised = applyRules({ settings, plans: [], stateFiles: [], unreadable: [], configProblem: problem });
        const textAt = () => ('text' in snapshot.config ? snapshot.config.text : undefined);
        return { fixes: [], report: buildReport({ settings, labels, textAt, isBroken: true, findings: raised.map((each) => ({ ...each, status: 'new' })) }) };
    }
    const reading = await readChange(source, snapshot, settings, request);
    const parsed = await parsePlans(reading, request.onProgress);
    const notes = [];
    let assessment = assess(reading, parsed, settings, request, []);
    // Two things cost another round trip, and are fetched only for a change that turns out to need them.
    const { change } = assessment.facts;
    const [commits, base] = await Promise.all([
        change ? commitsIfNeeded(source, reading, settings, change, notes) : [],
        snapshot.change && needsBaseSizes(assessment.findings, reading) ? source.entries(snapshot.change.base) : undefined,
    ]);
    const complete = base ? { ...reading, base: new Project(new Tree(base)) } : reading;
    if (commits.length > 0 || base)
        assessment = assess(complete, parsed, settings, request, commits);
    const { facts, findings, side } = assessment;
    const textAt = (path) => reading.library.text(reading.atHead(path));
    const fixes = request.withoutFixes ? [] : fixesFor(facts.plans, findings, { side, textAt });
    const measured = facts.change && { ...facts.change, files: reading.files.length };
    return {
        report: buildReport({ settings, labels, findings, fixes, notes, textAt, plans: facts.plans, change: measured, skipped: reading.selection.skipped }),
        fixes,
        facts,
        findingsUnder: (limits) => assess(complete, parsed, { ...settings, limits: { ...settings.limits, ...limits } }, request, commits).findings,
    };
}
function assess(reading, parsed, settings, { configPath }, commits) {
    const { library, selection, atHead, atBase, files } = reading;
    const sides = sidesOf(reading, settings);
    const pairs = parsed.pairs.map((pair) => ({ ...pair, head: factsOf(pair.head, sides.head), base: factsOf(pair.base, sides.base) }));
    const plansAt = (side) => pairs.flatMap((pair) => pair[side] ?? []);
    const continuity = continuityOf(pairs);
    const hasChange = reading.snapshot.change !== undefined;
    const facts = {
        settings,
        plans: plansAt('head'),
        stateFiles: stateFilesOf(plansAt('head'), selection.states.map(atHead), sides.head, reading),
        unreadable: parsed.unreadable,
        configProblem: hasChange && files.some(({ path }) => path === configPath) ? problemIn(configPath, library.content(atHead(configPath))) : undefined,
        change: hasChange ? { ...changeFacts(reading, pairs, continuity, settings.limits.lines), commits } : undefined,
    };
    const previous = new Map(files.map(({ path, previousPath }) => [path, previousPath]));
    const pathAtBase = (path) => previous.get(path) ?? path;
    // A state file that the change edits must come out sound, so only those that it leaves alone have a past.
    const untouchedStates = stateFilesOf(plansAt('base'), [], sides.base, reading).filter(({ path }) => atBase(path).revision === atHead(path).revision);
    const before = applyRules({ settings, plans: plansAt('base'), stateFiles: untouchedStates, unreadable: [] });
    return { facts, side: sides.head, findings: ratchet(applyRules(facts), before, continuity, pathAtBase) };
}
/** The base's tree is worked out from the head's, which leaves unknown the old size of a file that the change alters. */
function needsBaseSizes(findings, { files, selection }) {
    const hasPast = selection.suspects.length > 0 || selection.touched.some(({ base }) => base !== undefined);
    return hasPast && files.some(({ status }) => status !== 'added') && findings.some(({ rule }) => rule === contextBudget.id);
}
async function commitsIfNeeded(source, reading, settings, change, notes) {
    const { snapshot, library, nomination, head, files } = reading;
    const reader = { library, nomination, project: head };
    const severity = severityOf(commitScope, settings);
    if (severity === 'off')
        return [];
    const whole = runOf({ revision: snapshot.head, parent: snapshot.change?.base ?? '', files }, reader);
    if (rowsExceeded(whole, settings, change.blitz !== undefined).length === 0)
        return [];
    try {
        return await commitRuns(source, reader);
    }
    catch (error) {
        if (!(error instanceof errors/* UserError */.yo) || blocks({ severity, status: 'new' }, settings.failOn))
            throw error;
        notes.push(`\`${commitScope.id}\` was not checked. ${(0,errors/* messageOf */.bD)(error)}`);
        return [];
    }
}

;// CONCATENATED MODULE: ./src/gate/warm-up.ts


const STORY = '## Story\n\n- [ ] T1 Add `src/a.ts` (~9 lines)\n  input_contract.files: [a.md]\n  - [x] Step\n- [x] T2 Test\n  - output_contract.files: `b.ts`\n\n';
/** The first parse is ten times slower than the next, as code and patterns are compiled. A caller that is waiting can spend that time now. */
function warmUp() {
    readPlan('tasks.md', `# Plan\n\n${STORY.repeat(3)}`);
    parseState('current_phase: plan\n');
}

// EXTERNAL MODULE: ./src/sources/github/client.ts + 6 modules
var client = __webpack_require__(9638);
;// CONCATENATED MODULE: ./src/render/entries.ts




/** What people read: the same finding on several tasks of one story is one entry, on the first of them. */
function entries_entriesOf(findings) {
    const groups = (0,collections/* groupBy */.$z)(findings, (finding) => {
        const { rule, severity, status, path, story, task, message, help } = finding;
        return task === undefined ? finding : [rule, severity, status, path, story, message.replace(taskName({ id: task }), ''), help].join('\0');
    });
    return [...groups.values()].map(([first, ...others]) => {
        const names = others.map(({ task = '' }) => nameOfTask({ id: task }));
        const was = first.status === 'worse' && first.before !== undefined ? ` Before this change: ${(0,base_text/* figure */.vP)(first.before)}.` : '';
        return { ...first, message: `${first.message}${was}${names.length > 0 ? ` The same goes for ${(0,base_text/* quoteList */.JN)(names, 8)}.` : ''}` };
    });
}

;// CONCATENATED MODULE: ./src/render/verdict.ts


/** "2 errors and 1 warning", or nothing. */
const tally = ({ errors, warnings }) => [errors > 0 && (0,base_text/* count */.U9)(errors, 'error'), warnings > 0 && (0,base_text/* count */.U9)(warnings, 'warning')].filter(Boolean).join(' and ');
/** The verdict as it follows the name "context-gate". */
function verdictLine(report) {
    const found = report.unread === undefined ? tally(report) : 'the change could not be read';
    if (report.verdict === 'fail')
        return `fails: ${found}`;
    if (report.verdict === 'waived')
        return `is waived by the label \`${settings_settings/* WAIVER_LABEL */.aG}\`: ${found}`;
    if (report.errors > 0)
        return `passes only because \`fail-on\` is \`never\`: ${found}`;
    return found ? `passes, with ${found}` : 'passes';
}
/** What was looked at, so that a pass is not a gate that saw nothing. */
function scopeLine({ plans, change }) {
    const stories = plans.flatMap((plan) => plan.stories);
    const tasks = stories.flatMap((story) => story.tasks);
    const judged = plans.length === 0 ? undefined : `Judged ${(0,base_text/* count */.U9)(plans.length, 'plan')}: ${(0,base_text/* count */.U9)(stories.length, 'story', 'stories')}, ${(0,base_text/* count */.U9)(tasks.length, 'task')}.`;
    if (!change)
        return judged ?? 'No plan was found.';
    const size = `${(0,base_text/* count */.U9)(change.files, 'file')} and adds ${(0,base_text/* count */.U9)(change.countedLines, 'line')} of code and tests`;
    return judged ? `${judged} The change touches ${size}.` : `The change touches no plan. It touches ${size}.`;
}

;// CONCATENATED MODULE: ./src/action/annotations.ts






// GitHub shows this many annotations of each level from one step.
const MOST_PER_LEVEL = 10;
function annotate(report) {
    if (report.unread !== undefined)
        core[report.verdict === 'fail' ? 'error' : 'warning'](report.unread, { title: 'context-gate' });
    const entries = entries_entriesOf(report.findings.filter(report_isLive));
    for (const severity of SEVERITIES) {
        const own = entries.filter((entry) => entry.severity === severity);
        for (const { rule, path, line, message, help } of own.slice(0, MOST_PER_LEVEL)) {
            const advice = help.replace(/\n```\w*/g, '');
            core[severity](`${message}\nFix: ${advice}`, { title: `context-gate: ${rule}`, file: (0,base_text/* printable */.g$)(path), startLine: line });
        }
        if (own.length > MOST_PER_LEVEL)
            core.info(`The job summary has ${(0,base_text/* figure */.vP)(own.length - MOST_PER_LEVEL)} more of severity ${severity}.`);
    }
    for (const note of report.notes)
        core.info(note);
    if (report.unread === undefined)
        core.info(scopeLine(report));
    core.info(`context-gate ${verdictLine(report)}`);
}

;// CONCATENATED MODULE: ./src/render/markdown/elements.ts
// Users' text reaches Markdown only inside code spans (see `quote`) and fences, where nothing links, mentions or renders.

function fenced(language, text) {
    const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
    const fence = '`'.repeat(longest + 1);
    return `${fence}${language}\n${text}\n${fence}`;
}
const linked = (text, path, line, link) => (link ? `[${text}](${link(path, line)})` : text);
const place = (path, line, link) => linked((0,base_text/* quote */.hD)(`${path}:${line}`, 300), path, line, link);
function table(header, rows) {
    const row = (cells) => `| ${cells.map((cell) => cell.replace(/\\*\|/g, '\\|')).join(' | ')} |`;
    return [row(header), row(header.map(() => '---')), ...rows.map(row)].join('\n');
}
const elements_folded = (title, body) => (body ? `<details><summary>${title}</summary>\n\n${body}\n\n</details>` : '');
const paragraphs = (...parts) => parts.filter(Boolean).join('\n\n');
const leftOut = (total, shown) => (total > shown ? `… and ${(0,base_text/* figure */.vP)(total - shown)} more in the JSON report.` : '');
/** The fullest rendering that fits, given one that shows at most so many items of each list. */
function fitted(render, fits, most) {
    const text = render(most);
    return fits(text) || most === 0 ? text : fitted(render, fits, Math.floor(most / 2));
}

// EXTERNAL MODULE: ./node_modules/diff/libesm/patch/create.js + 3 modules
var create = __webpack_require__(6563);
;// CONCATENATED MODULE: ./src/render/patch.ts


/** A patch that `git apply` takes. The parts of a story file show as copies of it, the last as its rename. */
function patchOf(files, context = 3) {
    return files
        .map((file) => {
        const { path, from, before, after } = file;
        const isRename = path !== from && files.findLast((other) => other.from === from) === file;
        const patch = (0,create/* structuredPatch */.YB)(`a/${from}`, `b/${path}`, before, after, undefined, undefined, { context });
        return (0,create/* formatPatch */.Gu)({ ...patch, isGit: true, isRename, isCopy: path !== from && !isRename });
    })
        .join('');
}
/** A plan's split and its drafted contracts as one set of edits. */
function editsOf({ plan, split, contracts, files }) {
    if (contracts.length === 0 || split?.siblings.length)
        return files;
    const draft = split?.draft ?? Draft.of(plan.text);
    const lastFrom = new Map(draft.origins().map((origin, index) => [origin, index + 1]));
    const edits = contracts.flatMap(({ line, after }) => (lastFrom.has(line) ? [{ line: lastFrom.get(line) ?? line, after }] : []));
    return [{ path: plan.path, from: plan.path, before: plan.text, after: draft.edited(edits).text }];
}

;// CONCATENATED MODULE: ./src/render/markdown/findings.ts







const OPEN_FINDINGS = 8;
const OPEN_SPLITS = 3;
const PATCH_LINES_PER_ITEM = 6;
function findingList(entries, link, most) {
    const helped = new Set();
    const items = entries.slice(0, most).map(({ rule, path, line, message, help }) => {
        // The same advice, rule by rule, is given once.
        const advice = helped.has(help) ? '' : `<br>\n  **Fix:** ${help.replaceAll('\n', '\n  ')}`;
        helped.add(help);
        return `- **${rule}** at ${place(path, line, link)}<br>\n  ${message}${advice}`;
    });
    return paragraphs(items.join('\n'), leftOut(entries.length, most));
}
function splitTable({ path, story, parts }, most) {
    const rows = parts.slice(0, Math.max(most, 2)).map((part) => [
        part.path === path ? (0,base_text/* quote */.hD)(part.title, 90) : (0,base_text/* quote */.hD)(part.path.slice(part.path.lastIndexOf('/') + 1)),
        (0,base_text/* quoteList */.JN)(part.tasks, 12),
        String(part.creates.length),
    ]);
    const title = parts.length > 1 ? `**${(0,base_text/* quote */.hD)(story, 70)} as ${parts.length} stories**` : `**${(0,base_text/* quote */.hD)(story, 70)} with its large task divided**`;
    return paragraphs(title, table(['Story', 'Tasks', 'New files'], rows), leftOut(parts.length, rows.length));
}
function patches(fixes, most) {
    const room = most * PATCH_LINES_PER_ITEM;
    const shown = [];
    // A plan with more changes than there is room for is not worth diffing.
    const sizeOf = (fix) => fix.contracts.length + (fix.split?.outcomes.length ?? 0);
    const useful = fixes.filter((fix) => sizeOf(fix) > 0);
    const included = useful.filter((fix) => {
        const lines = sizeOf(fix) * 3 > room - shown.length ? [] : patchOf(editsOf(fix), 1).trimEnd().split(/\r\n|\r|\n/);
        if (lines.length === 0 || shown.length + lines.length > room)
            return false;
        shown.push(...lines);
        return true;
    });
    const rest = useful.length - included.length;
    return paragraphs(shown.length > 0 && fenced('diff', shown.join('\n')), rest > 0 && `The changes to ${(0,base_text/* count */.U9)(rest, 'plan')} are too long to show; \`context-gate split PLAN\` prints a plan's splits.`);
}
/** The verdict, what blocks, the splits, and the lesser findings folded. The comment and the summary both start so. */
function verdictAndFindings({ report, fixes, link }, most) {
    const icon = { fail: '❌', waived: '⚠️', pass: report.errors + report.warnings > 0 ? '⚠️' : '✅' }[report.verdict];
    const entries = entries_entriesOf(report.findings.filter(report_isLive));
    const leading = report.failOn === 'warning' || report.errors === 0 ? ['error', 'warning'] : ['error'];
    const first = entries.filter(({ severity }) => leading.includes(severity));
    const lesser = (severity) => {
        const own = leading.includes(severity) ? [] : entries.filter((entry) => entry.severity === severity);
        const total = report.findings.filter((finding) => report_isLive(finding) && finding.severity === severity).length;
        return elements_folded((0,base_text/* count */.U9)(total, severity), findingList(own, link, most));
    };
    const open = Math.min(OPEN_FINDINGS, most);
    const splits = report.splits.slice(0, most).map((split) => splitTable(split, most));
    return paragraphs(`### ${icon} context-gate ${verdictLine(report)}`, report.unread !== undefined && `${report.unread}${report.verdict === 'fail' ? ` A maintainer can let it through with the label \`${settings_settings/* WAIVER_LABEL */.aG}\`.` : ''}`, findingList(first.slice(0, open), link, open), elements_folded(`${first.length - open} more like these`, findingList(first.slice(open), link, most)), splits.length > 0 && '#### Splits that pass', ...splits.slice(0, OPEN_SPLITS), elements_folded((0,base_text/* count */.U9)(report.splits.length - OPEN_SPLITS, 'more split'), paragraphs(...splits.slice(OPEN_SPLITS), leftOut(report.splits.length, most))), elements_folded('The fixes as a diff', patches(fixes, most)), lesser('warning'), lesser('notice'), ...report.notes);
}

;// CONCATENATED MODULE: ./src/render/markdown/comment.ts





/** GitHub refuses a body over 65,536 characters. This leaves room for a marker. */
const MAX_BODY_LENGTH = 65_000;
const isClean = ({ errors, warnings, unread }) => errors + warnings === 0 && unread === undefined;
function renderComment(view) {
    const { report } = view;
    if (isClean(report))
        return '### ✅ context-gate passes\n\nWhat was reported here earlier is fixed.';
    const footer = report.unread === undefined && `<sub>${scopeLine(report)} The job summary lists every story; \`context-gate explain RULE\` explains a rule.</sub>`;
    return fitted((most) => paragraphs(verdictAndFindings(view, most), footer), (text) => text.length <= MAX_BODY_LENGTH, 50);
}
function renderSuggestion({ stories, tasks, replacement }) {
    const names = (0,base_text/* quoteList */.JN)(tasks.map((id) => nameOfTask({ id })));
    return paragraphs(stories.length > 0 && `This splits ${(0,base_text/* quoteList */.JN)(stories, 3)} within the limits. The plan was read back with it applied, and has the same work.`, tasks.length > 0 && `This gives ${names} an \`input_contract\`, drafted from the files named there. Add whatever else an agent must read first.`, fenced('suggestion', replacement.join('\n')));
}
const renderReviewBody = (suggestions) => `context-gate has ${(0,base_text/* count */.U9)(suggestions, 'suggestion')} that can be committed from here${suggestions > 1 ? ', one by one or in a batch' : ''}.`;

// EXTERNAL MODULE: ./src/sources/github/conversation.ts
var github_conversation = __webpack_require__(2053);
;// CONCATENATED MODULE: ./src/sources/github/writes.ts
/** A write whose answer is lost may have been made, so it is tried again only after a look shows that it was not. */
async function createOnce(client, what, hasLanded, send) {
    await client.ask(what, async (octokit, call, attempt) => (attempt > 1 && (await hasLanded())) || send(octokit, call));
}
async function deleteAll(client, mutation, items) {
    if (items.length === 0)
        return;
    const query = `mutation Delete(${items.map((_, index) => `$d${index}: ID!`).join(', ')}) {
    ${items.map((_, index) => `d${index}: ${mutation}(input: { id: $d${index} }) { clientMutationId }`).join(' ')}
  }`;
    const variables = Object.fromEntries(items.map(({ id }, index) => [`d${index}`, id]));
    await client.ask('remove stale comments', (octokit, { request }) => octokit.graphql(query, { ...variables, request }));
}

;// CONCATENATED MODULE: ./src/action/comment.ts



const UPDATE = 'mutation Update($id: ID!, $body: String!) { updateIssueComment(input: { id: $id, body: $body }) { clientMutationId } }';
/** Keeps one comment up to date. A change that was always clean gets none. */
async function publishComment({ client, comments, target: { number = 0 } }, view) {
    if (!comments)
        return;
    const [own, ...copies] = await comments;
    if (!own && isClean(view.report))
        return;
    const body = `${github_conversation/* COMMENT_MARKER */.JO}\n${renderComment(view)}`;
    if (!own) {
        const hasLanded = async () => (await (0,github_conversation/* readOwnComments */.po)(client, number)).length > 0;
        await createOnce(client, 'post the comment', hasLanded, (octokit, call) => octokit.rest.issues.createComment({ ...call, issue_number: number, body }));
    }
    else if (own.body !== body) {
        await client.ask('update the comment', (octokit, { request }) => octokit.graphql(UPDATE, { id: own.id, body, request }));
    }
    // Two runs that overlap can each make one.
    await deleteAll(client, 'deleteIssueComment', copies);
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
;// CONCATENATED MODULE: ./src/render/json.ts
/** Escaped so that the Actions runner finds no `##[command]` in it if it is printed to a log. It parses the same. */
const renderJson = (value) => `${JSON.stringify(value, null, 2).replaceAll('##[', '#\\u0023[')}\n`;

;// CONCATENATED MODULE: ./src/render/markdown/summary.ts









// Over 1 MiB, GitHub drops the whole summary.
const MAX_BYTES = 1_000_000;
function renderSummary(view) {
    return `${fitted((most) => summary(view, most), (text) => Buffer.byteLength(text) <= MAX_BYTES, 1000)}\n`;
}
function summary(view, most) {
    const { report, link } = view;
    if (report.unread !== undefined)
        return verdictAndFindings(view, most);
    const existing = report.findings.filter((finding) => !report_isLive(finding));
    const skipped = report.skipped.slice(0, most).map(({ path, reason }) => `- ${(0,base_text/* quote */.hD)(path, 300)}: ${reason}`);
    return paragraphs(verdictAndFindings(view, most), '#### What was looked at', scopeLine(report), ...report.plans.slice(0, most).map((plan) => planTable(plan, report, link, most)), leftOut(report.plans.length, most), report.plans.length > 0 &&
        `<sub>Lines and context are those of a story's largest task. Context is its inputs' share of the window; tokens are an estimate, at ${report.limits['bytes-per-token']?.value ?? ''} bytes each.</sub>`, workTable(report, link, most), elements_folded(`${(0,base_text/* count */.U9)(existing.length, 'finding')} from before this change, not blocking`, findingList(entries_entriesOf(existing), link, most)), elements_folded(`${(0,base_text/* count */.U9)(report.skipped.length, 'file')} skipped`, paragraphs(skipped.join('\n'), leftOut(report.skipped.length, most))), limits(report));
}
function planTable({ path, dialect, stateFrom, stories }, report, link, most) {
    const against = (actual, name) => {
        const limit = report.limits[name]?.value ?? Infinity;
        return actual > limit ? `**${(0,base_text/* figure */.vP)(actual)}/${(0,base_text/* figure */.vP)(limit)}** ⚠️` : `${(0,base_text/* figure */.vP)(actual)}/${(0,base_text/* figure */.vP)(limit)}`;
    };
    const row = ({ title, line, tasks, creates, contextShare }) => {
        const lines = tasks.reduce((largest, { work, estimate }) => Math.max(largest, work?.lines ?? (typeof estimate === 'number' ? estimate : -1)), -1);
        return [
            linked((0,base_text/* quote */.hD)(title, 70), path, line, link),
            against(tasks.length, 'tasks'),
            against(creates.length, 'files'),
            lines < 0 ? '–' : against(lines, 'lines'),
            `${contextShare}%`,
            (0,collections/* unique */.Am)(tasks.map(({ inputsFrom, status }) => inputsFrom?.replaceAll('_', '\\_') ?? (status === 'done' ? '' : '**missing**'))).filter(Boolean).join(', ') || '–',
        ];
    };
    const state = stateFrom === undefined ? '**no state**' : `state from ${/\.ya?ml$/i.test(stateFrom) ? (0,base_text/* quote */.hD)(stateFrom, 300) : stateFrom}`;
    return paragraphs(`**${(0,base_text/* quote */.hD)(path, 300)}** (${dialect}; ${state})`, table(['Story', 'Tasks', 'New files', 'Lines', 'Context', 'Inputs from'], stories.slice(0, most).map(row)), leftOut(stories.length, most));
}
function workTable({ plans }, link, most) {
    const worked = plans.flatMap(({ path, stories }) => stories.flatMap(({ tasks }) => tasks.flatMap((task) => (task.work ? [{ path, task, ...task.work }] : []))));
    const rows = worked.slice(0, most).map(({ path, task, lines, testLines, size }) => [
        linked((0,base_text/* quote */.hD)(`${nameOfTask(task)}: ${task.title}`, 70), path, task.line, link),
        (0,base_text/* figure */.vP)(lines),
        size,
        lines > 0 ? `${Math.round((100 * testLines) / lines)}%` : '–',
    ]);
    return elements_folded(`${(0,base_text/* count */.U9)(worked.length, 'task')} worked on`, paragraphs(rows.length > 0 && table(['Task', 'New lines', 'Size', 'Tests'], rows), leftOut(worked.length, most)));
}
function limits({ limits: values, strict, failOn }) {
    const rows = settings_settings/* LIMIT_NAMES */.x3.map((name) => {
        const { value = null, source = '' } = values[name] ?? {};
        return [`\`${name}\``, (0,settings_settings/* definitionOf */.Fg)(name).meaning, value === null ? 'off' : (0,base_text/* figure */.vP)(value), /^(default|input|flag)$/.test(source) ? source : (0,base_text/* quote */.hD)(source)];
    });
    return elements_folded('Limits in force', paragraphs(`\`strict\` is ${strict ? 'on' : 'off'}, and \`fail-on\` is \`${failOn}\`.`, table(['Limit', 'Of', 'Value', 'Set by'], rows)));
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
;// CONCATENATED MODULE: ./package.json
const package_namespaceObject = {"rE":"1.0.0"};
;// CONCATENATED MODULE: ./src/base/identity.ts

const VERSION = package_namespaceObject.rE;
/** What follows `uses:` in a workflow. The owner and the name come from `repository` in package.json. */
const ACTION_REFERENCE = (/* unused pure expression or super */ null && (`${manifest.repository.replace('github:', '')}@v${VERSION.split('.', 1).join('')}`));

;// CONCATENATED MODULE: ./src/render/sarif.ts





const levelOf = (severity) => (severity === 'notice' ? 'note' : severity);
/** In SARIF's plain text, `[text](target)` is a link and `{0}` a placeholder. */
const literal = (text) => text.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&');
/** SARIF 2.1.0, with the findings that are new or worse. */
function renderSarif(report) {
    const seen = new Map();
    // From what a finding is about and not its line or figure, so that it outlives edits around it.
    function fingerprint({ rule, path, story, task, key }) {
        const subject = JSON.stringify([rule, path, story, task, key]);
        seen.set(subject, (seen.get(subject) ?? 0) + 1);
        return `${(0,external_node_crypto_.createHash)('sha256').update(subject).digest('hex').slice(0, 32)}:${seen.get(subject) ?? 1}`;
    }
    const rules = RULES.map(({ id, summary, severity }) => ({
        id,
        shortDescription: { text: summary },
        fullDescription: { text: `${summary}.` },
        help: { text: `Run: context-gate explain ${id}` },
        defaultConfiguration: { level: levelOf(severity) },
    }));
    const results = report.findings.filter(report_isLive).map((finding) => {
        const hash = fingerprint(finding);
        const uri = finding.path.split('/').map(encodeURIComponent).join('/');
        return {
            ruleId: finding.rule,
            ruleIndex: RULES.findIndex(({ id }) => id === finding.rule),
            level: levelOf(finding.severity),
            message: { text: literal(`${finding.message} ${finding.help}`) },
            locations: [{ physicalLocation: { artifactLocation: { uri }, region: { startLine: finding.line } } }],
            // GitHub matches alerts by this one key alone.
            partialFingerprints: { primaryLocationLineHash: hash },
        };
    });
    const notifications = report.unread === undefined ? [] : [{ level: 'error', message: { text: literal(report.unread) } }];
    return renderJson({
        $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
        version: '2.1.0',
        runs: [
            {
                tool: { driver: { name: 'context-gate', semanticVersion: VERSION, rules } },
                invocations: [{ executionSuccessful: report.unread === undefined, toolExecutionNotifications: notifications }],
                results,
            },
        ],
    });
}

;// CONCATENATED MODULE: ./src/action/results.ts









/** The outputs, the JSON report, the job summary and SARIF. */
async function writeResults(view, sarifFile) {
    const { report } = view;
    (0,core.setOutput)('verdict', report.verdict);
    (0,core.setOutput)('errors', report.errors);
    (0,core.setOutput)('warnings', report.warnings);
    await results_attempt('the JSON report', () => {
        const file = (0,external_node_path_.join)((0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(process.env['RUNNER_TEMP'] ?? (0,external_node_os_.tmpdir)(), 'context-gate-')), 'report.json');
        (0,external_node_fs_.writeFileSync)(file, renderJson(report));
        (0,core.setOutput)('report', file);
    });
    await results_attempt('the job summary', () => core.summary.addRaw(renderSummary(view)).write());
    if (sarifFile === undefined)
        return;
    await results_attempt('the SARIF file', () => {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(sarifFile), { recursive: true });
        (0,external_node_fs_.writeFileSync)(sarifFile, renderSarif(report));
    });
}
async function results_attempt(what, write) {
    try {
        await write();
    }
    catch (error) {
        (0,core.info)(`Could not write ${what}: ${(0,base_text/* quote */.hD)((0,errors/* messageOf */.bD)(error))}.`);
    }
}

;// CONCATENATED MODULE: ./src/fixes/suggestions.ts



/** Those of a plan's fixes that lie where a suggestion can be made. They never overlap. */
function suggestionsFor({ plan, split, contracts }, canSuggest) {
    const original = Draft.of(plan.text);
    const outcomes = split && split.siblings.length === 0 ? split.outcomes : [];
    const spans = [];
    for (const { span, target } of outcomes.toSorted((a, b) => byLine(a.span, b.span))) {
        const last = spans.at(-1);
        if (last && span.line <= last.endLine)
            Object.assign(last, { endLine: Math.max(last.endLine, span.endLine), stories: [...last.stories, target.story.title] });
        else
            spans.push({ ...span, stories: [target.story.title] });
    }
    const waiting = (0,collections/* groupBy */.$z)(contracts, ({ line }) => line);
    const suggestion = (span, stories, draft) => {
        const tasks = [];
        const replacement = draft.slotsIn(span).flatMap((slot, index) => {
            const drafts = waiting.get(span.line + index) ?? [];
            waiting.delete(span.line + index);
            tasks.push(...drafts.map(({ task }) => task.id));
            return [...slot, ...drafts.flatMap(({ after }) => after)];
        });
        return { path: plan.path, line: span.line, endLine: span.endLine, original: original.slotsIn(span).flat(), replacement, stories, tasks };
    };
    const splits = spans.filter(canSuggest).map((span) => suggestion(span, span.stories, split?.draft ?? original));
    const alone = [...waiting.values()].map((drafts) => ({ line: drafts[0].line, endLine: (0,collections/* lastOf */.g1)(drafts).line })).filter(canSuggest);
    return [...splits, ...alone.map((span) => suggestion(span, [], original))];
}

;// CONCATENATED MODULE: ./src/action/review.ts





const MOST_SUGGESTIONS = 30;
/** From what it does and not where, so that lines added above it do not make it a new one. */
const fingerprintOf = ({ path, original, replacement, stories, tasks }) => (0,external_node_crypto_.createHash)('sha256').update(JSON.stringify([path, original, replacement, stories, tasks])).digest('hex').slice(0, 20);
/** One comment on a line outside the diff, or across two hunks, makes GitHub refuse the whole review. */
function withinOneHunk(patch = '') {
    const hunks = [...patch.matchAll(/(?:^|\n)@@ -[\d,]+ \+(\d+)(?:,(\d+))? @@/g)].map(([, start, length = 1]) => ({ first: Number(start), end: Number(start) + Number(length) }));
    return ({ line, endLine }) => hunks.some(({ first, end }) => first <= line && endLine < end);
}
/** Posts as one review the suggestions that are not there yet, and removes those that no longer apply. */
async function publishReview({ client, source, suggestions, target }, { report, fixes }) {
    if (!suggestions || report.unread !== undefined)
        return;
    const [posted, { patches }] = await Promise.all([suggestions, source.changes]);
    const number = target.number ?? 0;
    const wanted = fixes
        // Git does not end a line at a lone carriage return, so its line numbers would not be ours.
        .filter(({ plan }) => !/\r(?!\n)/.test(plan.text))
        .flatMap((fix) => suggestionsFor(fix, withinOneHunk(patches.get(fix.plan.path))))
        .map((suggestion) => ({ ...suggestion, fingerprint: fingerprintOf(suggestion), text: renderSuggestion(suggestion) }))
        .filter(({ text }) => text.length <= MAX_BODY_LENGTH)
        .slice(0, MOST_SUGGESTIONS);
    const current = new Set(wanted.map(({ fingerprint }) => fingerprint));
    const standing = posted.filter(({ fingerprint, isOutdated, isAnswered }) => current.has(fingerprint) && (!isOutdated || isAnswered));
    const fresh = wanted.filter(({ fingerprint }) => !standing.some((each) => each.fingerprint === fingerprint));
    if (fresh.length > 0) {
        const comments = fresh.map(({ path, line, endLine, fingerprint, text }) => ({
            path,
            body: `${(0,github_conversation/* suggestionMarker */.XY)(fingerprint)}\n${text}`,
            line: endLine,
            side: 'RIGHT',
            ...(line < endLine && { start_line: line, start_side: 'RIGHT' }),
        }));
        const known = new Set(posted.map(({ id }) => id));
        const hasLanded = async () => (await (0,github_conversation/* readOwnSuggestions */.of)(client, number)).some(({ id }) => !known.has(id));
        await createOnce(client, 'post the review', hasLanded, (octokit, call) => octokit.rest.pulls.createReview({ ...call, pull_number: number, commit_id: target.head, event: 'COMMENT', body: renderReviewBody(fresh.length), comments }));
    }
    await deleteAll(client, 'deletePullRequestReviewComment', posted.filter((each) => !standing.includes(each) && !each.hasReplies));
}

;// CONCATENATED MODULE: ./src/action/run.ts











async function run(job) {
    warmUp();
    const { report, fixes } = await judgeOrSayWhyNot(job);
    const encoded = (path) => path.split('/').map(encodeURIComponent).join('/').replaceAll('(', '%28').replaceAll(')', '%29');
    const view = { report, fixes, link: (path, line) => `${job.filesUrl}/${encoded(path)}?plain=1#L${line}` };
    // The comment takes a round trip, so it goes first; nothing below waits for it or depends on it.
    const published = publish(job, view);
    await job.client.sent();
    annotate(report);
    await writeResults(view, job.inputs.sarifFile);
    await published;
    return report.verdict;
}
async function judgeOrSayWhyNot({ source, inputs }) {
    try {
        return await judge(source, inputs);
    }
    catch (error) {
        const labels = await source.live.then((live) => live.labels, () => []);
        return { fixes: [], report: buildReport({ settings: (0,settings_settings/* settingsFrom */.ms)(inputs.overrides), labels, isBroken: true, unread: (0,errors/* explained */.to)(error) }) };
    }
}
/** A write that fails is a line in the log, and never changes the verdict. */
async function publish(job, view) {
    const isStale = await job.source.live.then((live) => live.isStale, () => undefined);
    if (isStale)
        (0,core.info)('The pull request has moved on since this run began, so nothing is written to it.');
    if (isStale !== false)
        return;
    const writes = { comment: publishComment, review: publishReview };
    for (const [name, write] of Object.entries(writes)) {
        try {
            await write(job, view);
        }
        catch (error) {
            const isReadOnly = error instanceof client/* RequestError */.GI && error.failure.kind === 'refused';
            (0,core.info)(`No ${name} was written. ${isReadOnly ? 'The token is read-only, as it is for a fork; elsewhere give the job `pull-requests: write`.' : (0,errors/* explained */.to)(error)}`);
            if (isReadOnly)
                return;
        }
    }
}


/***/ })

};
;