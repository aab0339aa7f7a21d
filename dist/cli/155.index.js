"use strict";
exports.id = 155;
exports.ids = [155];
exports.modules = {

/***/ 3156:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   AH: () => (/* binding */ obtain),
/* harmony export */   Am: () => (/* binding */ unique),
/* harmony export */   J_: () => (/* binding */ isNonEmpty),
/* harmony export */   Oo: () => (/* binding */ once),
/* harmony export */   Sk: () => (/* binding */ maxBy),
/* harmony export */   cz: () => (/* binding */ sum),
/* harmony export */   g1: () => (/* binding */ lastOf),
/* harmony export */   n6: () => (/* binding */ compareText),
/* harmony export */   u4: () => (/* binding */ isRecord),
/* harmony export */   y1: () => (/* binding */ range)
/* harmony export */ });
/* unused harmony export chunk */
const unique = (items) => [...new Set(items)];
function sum(items, valueOf) {
    let total = 0;
    for (const item of items)
        total += valueOf(item);
    return total;
}
/** The first of the items with the highest score. */
function maxBy(items, scoreOf) {
    let best;
    for (const item of items) {
        const score = scoreOf(item);
        if (!best || score > best.score)
            best = { item, score };
    }
    return best?.item;
}
/** The value under `key`, made and stored first if there is none. */
function obtain(map, key, make) {
    if (!map.has(key))
        map.set(key, make());
    return map.get(key);
}
const isNonEmpty = (items) => items.length > 0;
const lastOf = (items) => items.at(-1);
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}
/** The whole numbers from `first` to `last`, both included. */
function range(first, last) {
    const numbers = [];
    for (let number = first; number <= last; number++)
        numbers.push(number);
    return numbers;
}
const chunk = (items, size) => range(1, Math.ceil(items.length / size)).map((n) => items.slice((n - 1) * size, n * size));
const isRecord = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
/** Orders by code unit, so that a report does not depend on the machine's locale. */
const compareText = (a, b) => (a < b ? -1 : a > b ? 1 : 0);
function once(make) {
    let made;
    return () => (made ??= { value: make() }).value;
}


/***/ }),

/***/ 5997:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   Zv: () => (/* binding */ foldersAbove),
/* harmony export */   _z: () => (/* binding */ inFolder),
/* harmony export */   je: () => (/* binding */ extensionOf),
/* harmony export */   yS: () => (/* binding */ folderOf)
/* harmony export */ });
// Paths in a repository are relative to its root and use "/" on every system. The root itself is "".
const folderOf = (path) => path.slice(0, Math.max(0, path.lastIndexOf('/')));
const nameOf = (path) => path.slice(path.lastIndexOf('/') + 1);
const extensionOf = (path) => /\.([^./]+)$/.exec(nameOf(path))?.[1]?.toLowerCase() ?? '';
const inFolder = (folder, name) => (folder ? `${folder}/${name}` : name);
const isWithin = (folder, path) => !folder || path === folder || path.startsWith(`${folder}/`);
/** The folders that hold `path`, from its own up to the root. */
function foldersAbove(path) {
    const folders = [];
    for (let folder = folderOf(path); folder; folder = folderOf(folder))
        folders.push(folder);
    return [...folders, ''];
}


/***/ }),

/***/ 155:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  hook: () => (/* binding */ hook)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/base/collections.ts
var collections = __webpack_require__(3156);
// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(4758);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(766);
// EXTERNAL MODULE: ./src/settings/settings.ts
var settings_settings = __webpack_require__(7100);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
;// CONCATENATED MODULE: ./src/hook/memory.ts
// What the hook keeps between calls, in a folder of the user's own under the system's temporary one.



function folder() {
    const user = process.getuid?.();
    const path = (0,external_node_path_.join)((0,external_node_os_.tmpdir)(), `context-gate-${user ?? 'hook'}`);
    (0,external_node_fs_.mkdirSync)(path, { recursive: true, mode: 0o700 });
    if (user !== undefined && (0,external_node_fs_.lstatSync)(path).uid !== user)
        throw new Error(`${path} belongs to another user`);
    return path;
}
/** A set of short notes under a name. Calls run side by side, so notes are only appended. Without a disk, it forgets. */
class Memory {
    notes;
    file;
    constructor(name) {
        let text = '';
        try {
            this.file = (0,external_node_path_.join)(folder(), name.replace(/[^\w-]/g, '_').slice(-200));
            text = (0,external_node_fs_.readFileSync)(this.file, 'utf8');
        }
        catch {
            // Nothing is remembered yet.
        }
        this.notes = new Set(text.split('\n').filter(Boolean));
    }
    /** Whether the note is a new one. */
    add(note) {
        const line = note.replaceAll('\n', ' ');
        if (this.notes.has(line))
            return false;
        this.notes.add(line);
        this.save(external_node_fs_.appendFileSync, `${line}\n`);
        return true;
    }
    clear() {
        this.notes.clear();
        this.save(external_node_fs_.writeFileSync, '');
    }
    valuesOf(kind) {
        return [...this.notes].filter((note) => note.startsWith(`${kind} `)).map((note) => note.slice(kind.length + 1));
    }
    save(write, text) {
        try {
            if (this.file !== undefined)
                write(this.file, text);
        }
        catch {
            // The worst of forgetting is a warning that is given twice.
        }
    }
}

;// CONCATENATED MODULE: ./src/hook/budget.ts





function tokensIn(text, source) {
    if (text === undefined || text === '')
        return undefined;
    if (!/^[1-9]\d*$/.test(text))
        throw new errors/* UserError */.yo(`${source} must be a number of tokens, such as 200000.`);
    return Number(text);
}
/** Read by hand: loading a parser of arguments would take a good part of the hook's time. */
function windowFlag(args) {
    if (args.length === 0)
        return undefined;
    const value = /^--window[= ](\S+)$/.exec(args.join(' '))?.[1];
    if (value === undefined)
        throw new errors/* UserError */.yo('The hook takes only `--window TOKENS`.');
    return tokensIn(value, '--window');
}
function projectRoot(folder, start = folder) {
    if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, settings_settings/* CONFIG_PATH */.tF)) || (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, '.git')))
        return folder;
    return (0,external_node_path_.dirname)(folder) === folder ? start : projectRoot((0,external_node_path_.dirname)(folder), start);
}
async function budgetFor(args, cwd) {
    const { env } = process;
    const flag = windowFlag(args);
    const root = projectRoot((0,external_node_path_.resolve)(env['CLAUDE_PROJECT_DIR'] ?? cwd));
    const settings = (0,settings_settings/* settingsFrom */.ms)(await configIn((0,external_node_path_.join)(root, settings_settings/* CONFIG_PATH */.tF)));
    const assumed = settings.limits['context-window'];
    const known = flag ??
        (settings.origins['context-window'] === undefined ? undefined : assumed) ??
        tokensIn(env['CONTEXT_GATE_WINDOW'], 'CONTEXT_GATE_WINDOW') ??
        tokensIn(env['CLAUDE_CODE_MAX_CONTEXT_TOKENS'], 'CLAUDE_CODE_MAX_CONTEXT_TOKENS') ??
        (/^(1|true)$/i.test(env['CLAUDE_CODE_DISABLE_1M_CONTEXT'] ?? '') ? 200_000 : undefined);
    return { root, settings, window: known ?? assumed, isKnown: known !== undefined };
}
/** Loading the YAML parser takes longer than all the rest, so the result is remembered for as long as the text is the same. */
async function configIn(file) {
    if (!(0,external_node_fs_.existsSync)(file))
        return { origin: settings_settings/* CONFIG_PATH */.tF };
    const text = (0,external_node_fs_.readFileSync)(file, 'utf8');
    const memory = new Memory(`config-${file}`);
    const [remembered] = memory.valuesOf(JSON.stringify(text));
    if (remembered !== undefined)
        return JSON.parse(remembered);
    const { readConfig } = await Promise.all(/* import() */[__webpack_require__.e(625), __webpack_require__.e(505), __webpack_require__.e(56), __webpack_require__.e(628)]).then(__webpack_require__.bind(__webpack_require__, 7628));
    const config = (0,errors/* orProblem */.bC)(() => readConfig(settings_settings/* CONFIG_PATH */.tF, { text }));
    if (config instanceof errors/* ContentError */.yg)
        throw new errors/* UserError */.yo(`${settings_settings/* CONFIG_PATH */.tF} is invalid on line ${config.line}: ${config.message}.`);
    memory.clear();
    memory.add(`${JSON.stringify(text)} ${JSON.stringify(config)}`);
    return config;
}

// EXTERNAL MODULE: ./src/plans/locations.ts
var locations = __webpack_require__(5420);
;// CONCATENATED MODULE: ./src/hook/saving.ts
// What an agent over its budget may still do: read and save plans and state, and commit.


const HARMLESS_TOOLS = new Set(['TodoWrite', 'AskUserQuestion']);
const HERE_DOCUMENT = /<<-?\s*(['"]?)(\w+)\1\n[\s\S]*?\n\s*\2(?=\s|\)|$)/g;
const SAVING_COMMAND = /^(git( -C \S+)? (add|commit|status|diff|log|push|stash|branch|rev-parse)|(npx( -\S+)* )?context-gate|cd|pwd|true)( |$)/;
const FILE_COMMAND = /^(cat|head|tail|tee|sed|echo|printf|mkdir) /;
async function isSavingWork(tool, input, cwd, { root, settings }) {
    const { include } = settings.plans;
    const isIncluded = include.length > 0 ? (await Promise.all(/* import() */[__webpack_require__.e(625), __webpack_require__.e(975)]).then(__webpack_require__.bind(__webpack_require__, 9975))).configuredGlobs(include) : undefined;
    const isRecordOfWork = (file) => {
        const path = (0,external_node_path_.relative)(root, (0,external_node_path_.resolve)(cwd, file)).split(external_node_path_.sep).join('/');
        return (0,locations/* isPlanPath */.pU)(path) || (0,locations/* hasStateName */.n)(path) || (0,locations/* isSprintStatus */.pD)(path) || /(^|\/)\.hseos(-output)?\//.test(path) || (isIncluded?.(path) ?? false);
    };
    const { command, file_path: file = input['path'] } = input;
    if (typeof command === 'string')
        return onlySaves(command, isRecordOfWork);
    return HARMLESS_TOOLS.has(tool) || (typeof file === 'string' && isRecordOfWork(file));
}
/** A guide for an agent that means well, not a sandbox: quoted text is passed over, and each command left must save work. */
function onlySaves(script, isRecordOfWork) {
    const bare = script
        .replace(HERE_DOCUMENT, '')
        .replace(/\\\n|\d?>&\d/g, ' ')
        .replace(/'([^']*)'|"((?:[^"\\]|\\[\s\S])*)"/g, (_, single, double) => (single ?? double ?? '').replace(/[^\w./-]/g, '_'));
    const commands = bare.split(/&&|\|\||[;|&\n]/).map((each) => each.trim().replace(/\s+/g, ' ')).filter(Boolean);
    const isSaving = (each) => SAVING_COMMAND.test(each) || /^(head|tail)( -n)?( -?\d+)?$/.test(each) || (FILE_COMMAND.test(each) && isRecordOfWork(each.split(/[ >]/).at(-1) ?? ''));
    return !/\$\(|`/.test(bare) && commands.length > 0 && commands.every(isSaving);
}

;// CONCATENATED MODULE: ./src/hook/transcript.ts
// Claude Code's transcript is JSON lines in a format of its own, which may change: what is not understood is skipped.


const FIRST_TAIL_BYTES = 64 * 1024;
const LONGEST_TAIL_BYTES = 16 * 1024 * 1024;
/** Reads from the end, so that the cost does not grow with the session. */
function readUsage(file, isSubagent) {
    const descriptor = (0,external_node_fs_.openSync)(file, 'r');
    try {
        const { size } = (0,external_node_fs_.fstatSync)(descriptor);
        for (let length = FIRST_TAIL_BYTES;; length *= 4) {
            const tail = Buffer.allocUnsafe(Math.min(length, size));
            const read = (0,external_node_fs_.readSync)(descriptor, tail, 0, tail.length, size - tail.length);
            const { isSettled, ...usage } = scan(tail.subarray(0, read), isSubagent);
            if (isSettled || length >= Math.min(size, LONGEST_TAIL_BYTES))
                return usage;
        }
    }
    finally {
        (0,external_node_fs_.closeSync)(descriptor);
    }
}
function scan(tail, isSubagent) {
    const filesRead = [];
    let tokens;
    for (let end = tail.length, start = end; end > 0; end = start - 1) {
        start = tail.lastIndexOf('\n', end - 1) + 1;
        const line = tail.subarray(start, end);
        const matters = (tokens === undefined && line.includes('"usage"')) || line.includes('"Read"') || line.includes('"compact_boundary"');
        const record = matters ? parsed(line) : undefined;
        if (!record || (record['isSidechain'] === true && !isSubagent))
            continue;
        if (record['type'] === 'system' && record['subtype'] === 'compact_boundary') {
            const after = (0,collections/* isRecord */.u4)(record['compactMetadata']) ? record['compactMetadata']['postTokens'] : undefined;
            return { tokens: tokens ?? (typeof after === 'number' ? after : undefined), filesRead, isSettled: true };
        }
        if (record['type'] !== 'assistant' || !(0,collections/* isRecord */.u4)(record['message']))
            continue;
        tokens ??= promptTokens(record['message']['usage']);
        filesRead.push(...readsIn(record['message']['content']));
    }
    return { tokens, filesRead, isSettled: tokens !== undefined };
}
function parsed(line) {
    try {
        const value = JSON.parse(line.toString());
        return (0,collections/* isRecord */.u4)(value) ? value : undefined;
    }
    catch {
        return undefined;
    }
}
const recordsIn = (value) => (Array.isArray(value) ? value.filter(collections/* isRecord */.u4) : []);
/** The top-level counts add up a response's iterations, so the last of those is the truer. Zero is a synthetic record. */
function promptTokens(usage) {
    if (!(0,collections/* isRecord */.u4)(usage))
        return undefined;
    const counts = recordsIn(usage['iterations']).findLast(({ type }) => type === 'message') ?? usage;
    const total = ['input_tokens', 'cache_creation_input_tokens', 'cache_read_input_tokens'].reduce((all, key) => all + (Number(counts[key]) || 0), 0);
    return total > 0 ? total : undefined;
}
const readsIn = (content) => recordsIn(content).flatMap(({ name, input }) => (name === 'Read' && (0,collections/* isRecord */.u4)(input) && typeof input['file_path'] === 'string' ? [input['file_path']] : []));

;// CONCATENATED MODULE: ./src/hook/hook.ts









const STDIN_MILLISECONDS = 2000;
// A warning is given again each time this many more percent are used.
const WARNING_STEP = 10;
const TAKES_CONTEXT = new Set(['PreToolUse', 'PostToolUse', 'PostToolUseFailure', 'PostToolBatch', 'UserPromptSubmit', 'SessionStart']);
const WAY_OUT = 'The way on is to save the state, mark the task in its plan with "IN PROGRESS: completed …, resume from …", commit, and start a fresh session with the prompt from `context-gate resume PLAN`.';
/** Never answers "allow", which would skip the user's permission prompt. A fault is thrown, and ends in exit 0 with no decision. */
async function hook(args) {
    const event = await readEvent();
    const text = (key) => (typeof event[key] === 'string' ? event[key] : '');
    const [name, agent, cwd] = [text('hook_event_name'), text('agent_id'), text('cwd') || process.cwd()];
    if (!TAKES_CONTEXT.has(name) || /[^\w-]/.test(agent))
        return 0;
    const budget = await budgetFor(args, cwd);
    const main = text('transcript_path');
    const isOwn = agent === '' || main.endsWith(`agent-${agent}.jsonl`);
    const { tokens, filesRead } = readUsage(isOwn ? main : (0,external_node_path_.join)(main.replace(/\.jsonl$/, ''), 'subagents', `agent-${agent}.jsonl`), agent !== '');
    const input = (0,collections/* isRecord */.u4)(event['tool_input']) ? event['tool_input'] : {};
    const reading = text('tool_name') === 'Read' && typeof input['file_path'] === 'string' ? [input['file_path']] : [];
    const isSpent = budget.isKnown && tokens !== undefined && isOver(tokens, budget, 'context-fail');
    const answer = isSpent && name === 'PreToolUse' && !(await isSavingWork(text('tool_name'), input, cwd, budget))
        ? { permissionDecision: 'deny', permissionDecisionReason: denial(tokens, budget) }
        : warning(remembered(`${text('session_id')}-${agent}`, tokens, [...filesRead, ...reading]), tokens, budget);
    if (answer)
        (0,external_node_fs_.writeSync)(1, `${JSON.stringify({ hookSpecificOutput: { hookEventName: name, ...answer } })}\n`);
    return 0;
}
function readEvent() {
    const { stdin } = process;
    const timer = setTimeout(() => stdin.destroy(), STDIN_MILLISECONDS);
    let text = '';
    stdin.setEncoding('utf8').on('data', (part) => (text += part));
    return new Promise((resolve) => stdin.on('end', resolve).on('close', resolve).on('error', resolve)).then(() => {
        clearTimeout(timer);
        if (!/^\s*\{[\s\S]*\}\s*$/.test(text))
            throw new errors/* UserError */.yo("The hook expects the agent's event as JSON on standard input.");
        return JSON.parse(text);
    });
}
const isOver = (tokens, { window, settings }, limit) => tokens * 100 > window * settings.limits[limit];
const percent = (tokens, { window }) => Math.ceil((tokens * 100) / window);
const usage = (tokens, budget) => `context-gate: this session has used ${percent(tokens, budget)}% of its context window (${(0,base_text/* figure */.vP)(tokens)} of ${(0,base_text/* figure */.vP)(budget.window)} tokens)`;
const denial = (tokens, budget) => `${usage(tokens, budget)}, over the limit of ${budget.settings.limits['context-fail']}%. Only reading and editing plan and state files, and committing, are still possible. ${WAY_OUT}`;
/** The session's memory, begun afresh after a compaction, which shows as a fall in the tokens used. */
function remembered(session, tokens, files) {
    const memory = new Memory(`session-${session}`);
    const last = Number(memory.valuesOf('tokens').at(-1) ?? 0);
    if (last > 0 && (tokens ?? 0) < last * 0.8)
        memory.clear();
    if (tokens !== undefined)
        memory.add(`tokens ${tokens}`);
    for (const file of files)
        memory.add(`read ${file}`);
    return memory;
}
function warning(memory, tokens, budget) {
    const { 'context-warn': warn, 'context-fail': fail, inputs } = budget.settings.limits;
    const facts = [];
    if (tokens !== undefined && isOver(tokens, budget, 'context-warn')) {
        const step = isOver(tokens, budget, 'context-fail') ? 'spent' : Math.floor((percent(tokens, budget) - warn - 1) / WARNING_STEP);
        const ahead = budget.isKnown
            ? `Over ${fail}%, tool calls other than saving work are denied.`
            : 'That window is an assumption (--window sets it), so nothing will be denied.';
        if (memory.add(`warned ${step}`))
            facts.push(`${usage(tokens, budget)}; work is best kept under ${warn}%. ${ahead}`);
    }
    const files = memory.valuesOf('read').length;
    if (files > inputs && memory.add('warned files'))
        facts.push(`context-gate: this session has read ${files} files; a task should need at most ${inputs}.`);
    return facts.length > 0 ? { additionalContext: `${facts.join(' ')} ${WAY_OUT}` } : undefined;
}


/***/ }),

/***/ 5420:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HZ: () => (/* binding */ isStoryPath),
/* harmony export */   Hx: () => (/* binding */ isBlitzState),
/* harmony export */   L_: () => (/* binding */ isTaskListPath),
/* harmony export */   js: () => (/* binding */ hseosProjectOf),
/* harmony export */   mo: () => (/* binding */ epicStateAt),
/* harmony export */   n: () => (/* binding */ hasStateName),
/* harmony export */   nL: () => (/* binding */ pathBeforeArchive),
/* harmony export */   p0: () => (/* binding */ epicOfPlanPath),
/* harmony export */   pD: () => (/* binding */ isSprintStatus),
/* harmony export */   pU: () => (/* binding */ isPlanPath),
/* harmony export */   vI: () => (/* binding */ epicName)
/* harmony export */ });
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5997);
// What a path alone says. Kept free of the parser, because the hook asks on every tool call.

const STORY_FOLDER = /(^|\/)(stories|user[-_]stories|implementation[-_]artifacts|sprint[-_]artifacts)\//i;
const STORY_NAME = /(\.story\.md$|^story.*\.md$)/i;
const EPIC_STATE = /^(?:(.*)\/)?(?:\.hseos-output\/(?:[^/]+\/)?|\.hseos\/data\/runs\/(?=epic-))([^/]+)\/state\.ya?ml$/i;
const EPIC_FOLDER = /(?:^|\/)\.hseos-output\/([^/]+)\//;
const ARCHIVED = /^((?:.*\/)?openspec\/changes\/)archive\/(?:\d{4}-\d\d-\d\d-)?(.+)$/;
const isTaskListPath = (path) => /(^|\/)tasks\.md$/i.test(path);
const isStoryPath = (path) => /\.md$/i.test(path) && !isTaskListPath(path) && (STORY_FOLDER.test(path) || STORY_NAME.test((0,_base_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path)));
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


/***/ }),

/***/ 7100:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fg: () => (/* binding */ definitionOf),
/* harmony export */   aG: () => (/* binding */ WAIVER_LABEL),
/* harmony export */   d$: () => (/* binding */ FAIL_ON),
/* harmony export */   ms: () => (/* binding */ settingsFrom),
/* harmony export */   tF: () => (/* binding */ CONFIG_PATH),
/* harmony export */   x3: () => (/* binding */ LIMIT_NAMES)
/* harmony export */ });
/* unused harmony export LIMITS */
const CONFIG_PATH = '.github/context-gate.yml';
const WAIVER_LABEL = 'context-gate:waive';
const FAIL_ON = ['error', 'warning', 'never'];
const LIMITS = {
    tasks: { value: 6, meaning: 'Tasks in a story' },
    files: { value: 4, meaning: 'Files that a story creates' },
    lines: { value: 200, meaning: 'New lines in a task' },
    'blitz-lines': { value: 150, meaning: 'New lines in a blitz change' },
    'unplanned-lines': { value: 200, meaning: 'New lines in a change that works on no task' },
    layers: { value: 2, meaning: 'Architectural layers in a story' },
    criteria: { value: 3, meaning: 'Acceptance criteria of a story' },
    inputs: { value: 15, meaning: 'Files that a task or a session reads' },
    'context-window': { value: 200_000, meaning: "Tokens in the agent's context window" },
    'context-warn': { value: 40, meaning: 'Percent of the window over which to warn', fractional: true },
    'context-fail': { value: 60, meaning: 'Percent of the window over which to block', fractional: true },
    'bytes-per-token': { value: 3.5, meaning: 'Bytes that make one token', fractional: true },
    'commit-phases': { value: 3, meaning: 'Workflow phases completed in a commit', optional: true },
    'commit-phases-past-implementation': {
        value: 0,
        meaning: 'Phases past implementation reached by a commit that began in planning',
        optional: true,
    },
    'commit-feature-documents': { value: 1, meaning: "How many of a feature's spec.md and design.md a commit writes", optional: true },
    'commit-decisions': { value: 1, meaning: 'Architecture decision records added in a commit', optional: true },
    'commit-services': { value: 3, meaning: 'Services changed in a commit', optional: true },
    'commit-stories': { value: 3, meaning: 'Stories with tasks finished in a commit', optional: true },
    'commit-strict-tasks': { value: 1, meaning: 'Tasks finished in a commit, under strict', optional: true },
    'commit-blitz-tasks': { value: 0, meaning: 'Tasks added to a blitz change after its first commit', optional: true },
};
const LIMIT_NAMES = Object.keys(LIMITS);
const definitionOf = (name) => LIMITS[name];
const DEFAULT_LAYERS = {
    domain: ['domain'],
    application: ['application', 'usecase', 'usecases', 'use-cases', 'use_cases'],
    infrastructure: ['infrastructure', 'infra', 'adapters', 'persistence'],
    interface: ['interface', 'interfaces', 'presentation', 'controllers', 'ui'],
};
/** The defaults with each of `sources` laid over them; a later one wins. */
function settingsFrom(...sources) {
    const defaults = {
        strict: false,
        failOn: 'error',
        limits: Object.fromEntries(LIMIT_NAMES.map((name) => [name, LIMITS[name].value])),
        origins: {},
        rules: {},
        plans: { include: [], exclude: [] },
        ignore: [],
        layers: DEFAULT_LAYERS,
    };
    return sources.reduce((settings, { origin, limits = {}, plans, ...rest }) => ({
        ...settings,
        ...rest,
        limits: { ...settings.limits, ...limits },
        origins: { ...settings.origins, ...Object.fromEntries(Object.keys(limits).map((name) => [name, origin])) },
        plans: { ...settings.plans, ...plans },
    }), defaults);
}


/***/ })

};
;