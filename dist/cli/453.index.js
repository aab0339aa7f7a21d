"use strict";
exports.id = 453;
exports.ids = [453,628];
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

/***/ 6277:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ withinDeadline)
/* harmony export */ });
/* unused harmony export PARSE_SECONDS */
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(714);
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_vm__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3156);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4758);



const PARSE_SECONDS = 5;
const sandbox = (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .once */ .Oo)(() => ({ context: (0,node_vm__WEBPACK_IMPORTED_MODULE_0__.createContext)({}), script: new node_vm__WEBPACK_IMPORTED_MODULE_0__.Script('work()') }));
/** Runs a synchronous parse, and gives it up when it takes too long or nests too deeply. */
function withinDeadline(work) {
    const { context, script } = sandbox();
    context['work'] = work;
    try {
        return script.runInContext(context, { timeout: PARSE_SECONDS * 1000 });
    }
    catch (error) {
        if (error instanceof RangeError)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ContentError */ .yg('it is nested too deeply');
        if ((0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .isRecord */ .u4)(error) && error['code'] === 'ERR_SCRIPT_EXECUTION_TIMEOUT') {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ContentError */ .yg(`it could not be parsed in ${PARSE_SECONDS} seconds`);
        }
        throw error;
    }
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

/***/ 5958:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GG: () => (/* binding */ withKeyNames),
/* harmony export */   hN: () => (/* binding */ parseYaml),
/* harmony export */   ws: () => (/* binding */ scalarText),
/* harmony export */   xT: () => (/* binding */ keyName)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);
/* harmony import */ var _deadline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6277);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4758);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(766);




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
    const lineCounter = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .LineCounter */ .HN();
    const lineAt = (offset) => lineCounter.linePos(offset).line + firstLine - 1;
    const uniqueKeys = !allowDuplicates && text.length <= DUPLICATE_CHECK_LENGTH;
    return (0,_deadline_js__WEBPACK_IMPORTED_MODULE_1__/* .withinDeadline */ .i)(() => {
        const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(spaced, { lineCounter, uniqueKeys, merge: true, prettyErrors: false, logLevel: 'error' });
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
const invalid = (error, line) => new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ContentError */ .yg(`its YAML does not parse: ${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)((0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error))}`, line);


/***/ }),

/***/ 407:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Y: () => (/* binding */ LIMIT_FLAGS),
  W: () => (/* binding */ parseArguments)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(1916);
// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(4758);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(766);
// EXTERNAL MODULE: ./src/settings/settings.ts
var settings = __webpack_require__(7100);
;// CONCATENATED MODULE: ./src/settings/options.ts



const LIMIT_OPTIONS = { 'max-tasks': 'tasks', 'max-files': 'files', 'max-lines': 'lines' };
/** Reads the Action's inputs or the CLI's flags by name. An empty one is not set. */
class Options {
    kind;
    valueOfOption;
    constructor(kind, valueOfOption) {
        this.kind = kind;
        this.valueOfOption = valueOfOption;
    }
    text(name) {
        const text = this.valueOfOption(name)?.trim();
        return text === '' ? undefined : text;
    }
    choice(name, choices) {
        const text = this.text(name);
        if (text === undefined)
            return undefined;
        return choices.find((choice) => choice === text.toLowerCase()) ?? this.refuse(name, text, `one of ${choices.join(', ')}`);
    }
    boolean(name) {
        const choice = this.choice(name, ['true', 'false']);
        return choice && choice === 'true';
    }
    wholeNumber(name) {
        const text = this.text(name);
        if (text === undefined)
            return undefined;
        return /^[1-9]\d{0,8}$/.test(text) ? Number(text) : this.refuse(name, text, 'a whole number of 1 or more');
    }
    overrides() {
        const limits = {};
        for (const [name, limit] of Object.entries(LIMIT_OPTIONS)) {
            const value = this.wholeNumber(name);
            if (value !== undefined)
                limits[limit] = value;
        }
        const strict = this.boolean('strict');
        const failOn = this.choice('fail-on', settings/* FAIL_ON */.d$);
        return { origin: this.kind, limits, ...(strict !== undefined && { strict }), ...(failOn && { failOn }) };
    }
    refuse(name, text, expected) {
        throw new errors/* UserError */.yo(`The ${this.kind} ${this.kind === 'flag' ? '--' : ''}${name} is ${(0,base_text/* quote */.hD)(text)}. Set it to ${expected}.`);
    }
}

;// CONCATENATED MODULE: ./src/cli/arguments.ts





const LIMIT_FLAGS = ['config', 'max-tasks', 'max-files', 'max-lines', 'strict'];
const SWITCHES = new Set(['all', 'write', 'strict']);
function parseArguments(command, args, flags, mostPositionals) {
    const options = Object.fromEntries(flags.map((name) => [name, { type: SWITCHES.has(name) ? 'boolean' : 'string' }]));
    // Not strict, so that the messages are ours and `--strict=false` works as the Action's input does.
    const { tokens, positionals } = (0,external_node_util_.parseArgs)({ args, options, strict: false, tokens: true, allowPositionals: true });
    const refuse = (problem) => {
        throw new errors/* UserError */.yo(`${problem} See \`context-gate ${command} --help\`.`);
    };
    const given = tokens.flatMap((token) => (token.kind === 'option' ? [token] : []));
    for (const { name, rawName, value, inlineValue } of given) {
        if (!flags.includes(name))
            refuse(`${(0,base_text/* quote */.hD)(rawName)} is not a flag of ${command}${flags.length > 0 ? `; the nearest is \`--${(0,mod/* closest */.kp)(name, flags)}\`` : ''}.`);
        if (!SWITCHES.has(name) && (!value || (!inlineValue && value.startsWith('--'))))
            refuse(`The flag ${rawName} needs a value.`);
    }
    if (positionals.length > mostPositionals)
        refuse(`${(0,base_text/* quote */.hD)(positionals[mostPositionals] ?? '')} is one argument too many.`);
    const all = (name) => given.filter((token) => token.name === name).map(({ value }) => value ?? 'true');
    return { positionals, all, options: new Options('flag', (name) => all(name).at(-1)) };
}


/***/ }),

/***/ 1028:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E0: () => (/* binding */ withProgress),
/* harmony export */   Hd: () => (/* binding */ isTerminal),
/* harmony export */   Tj: () => (/* binding */ colors),
/* harmony export */   qz: () => (/* binding */ tell),
/* harmony export */   yy: () => (/* binding */ print)
/* harmony export */ });
/* harmony import */ var node_tty__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7066);
/* harmony import */ var node_tty__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_tty__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7336);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(picocolors__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3156);



const QUIET_MILLISECONDS = 700;
const REDRAW_MILLISECONDS = 100;
const isTerminal = (0,node_tty__WEBPACK_IMPORTED_MODULE_0__.isatty)(1);
const colors = picocolors__WEBPACK_IMPORTED_MODULE_1___default().createColors(isTerminal && !process.env['NO_COLOR'] && process.env['TERM'] !== 'dumb');
function print(text) {
    // A reader such as `head` may leave early.
    process.stdout.on('error', (error) => {
        if (!(0,_base_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .isRecord */ .u4)(error) || error['code'] !== 'EPIPE')
            throw error;
    });
    process.stdout.write(text);
}
function tell(line) {
    process.stderr.write(`${line}\n`);
}
/** Runs `work`, and shows how far it is if it takes long and someone is watching. */
async function withProgress(verb, work) {
    const start = performance.now();
    let next = start + QUIET_MILLISECONDS;
    try {
        return await work((done, total) => {
            if (performance.now() < next || !(0,node_tty__WEBPACK_IMPORTED_MODULE_0__.isatty)(2))
                return;
            next = performance.now() + REDRAW_MILLISECONDS;
            process.stderr.write(`\r\x1b[K${verb} ${done + 1} of ${total}`);
        });
    }
    finally {
        if (next > start + QUIET_MILLISECONDS)
            process.stderr.write('\r\x1b[K');
    }
}


/***/ }),

/***/ 5107:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HI: () => (/* binding */ configPathIn),
/* harmony export */   OH: () => (/* binding */ openWorkspace)
/* harmony export */ });
/* unused harmony export fromRoot */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4758);
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(5997);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(766);
/* harmony import */ var _plans_locations_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(5420);
/* harmony import */ var _repository_file_kinds_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6942);
/* harmony import */ var _settings_settings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7100);
/* harmony import */ var _sources_local_disk_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(377);
/* harmony import */ var _sources_local_folder_source_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7528);
/* harmony import */ var _sources_local_git_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(998);
// Where on disk a command works, and how the user's paths map to paths from that root.











const FRAMEWORK_FOLDER = /[\\/](\.specs|\.kiro|\.spec-workflow|openspec|specs|\.hseos-output|_bmad-output|docs)[\\/].*$/;
const isOutside = (path) => path === '..' || path.startsWith(`..${node_path__WEBPACK_IMPORTED_MODULE_1__.sep}`) || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(path);
/** The last part is left as it is, so that a link is seen to be one. */
function located(typed) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(typed);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path)) ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path)), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path)) : path;
}
function fromRoot(root, typed) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(root), located(typed));
    if (isOutside(path))
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_8__/* .quote */ .hD)(typed)} is outside ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_8__/* .quote */ .hD)(root, 300)}, or a link leads out of it. Run the command where the file really is.`);
    return path.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).join('/');
}
const configPathIn = (root, typed) => (typed === undefined ? _settings_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .CONFIG_PATH */ .tF : fromRoot(root, typed));
/** The repository around the working folder or, for a path elsewhere, around that. Without git, the folder itself. */
async function rootFor(typed) {
    const rootAround = async (folder, otherwise) => {
        const top = await new _sources_local_git_js__WEBPACK_IMPORTED_MODULE_7__/* .Git */ .T(folder).ask('rev-parse', '--show-toplevel');
        return top ? { root: top, isRepository: true } : { root: otherwise, isRepository: false };
    };
    const here = await rootAround(process.cwd(), process.cwd());
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(typed ?? '.');
    if (typed === undefined || !isOutside((0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(here.root, path)))
        return here;
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path).isDirectory() ? path : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path);
    return rootAround(folder, `${folder}${node_path__WEBPACK_IMPORTED_MODULE_1__.sep}`.replace(FRAMEWORK_FOLDER, '') || folder);
}
/** With no paths, everything is in scope. `alsoIgnored` are folders to see even if git ignores them. */
async function openWorkspace(typed, options) {
    const missing = typed.find((path) => !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path, { throwIfNoEntry: false }));
    if (missing !== undefined)
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_8__/* .quote */ .hD)(missing, 300)} does not exist. Give the path of a plan, or of a folder that holds plans.`);
    const { root, isRepository } = await rootFor(typed[0]);
    const disk = new _sources_local_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .Disk */ .m(root);
    const paths = typed.map((path) => fromRoot(root, path));
    const files = paths.filter((path) => !disk.stat(path)?.isDirectory());
    const configPath = configPathIn(root, options.config);
    const source = new _sources_local_folder_source_js__WEBPACK_IMPORTED_MODULE_6__/* .FolderSource */ .W(disk, { isRepository, configPath, labels: options.labels ?? [], also: [...files, ...(options.alsoIgnored ?? [])] });
    if (paths.length === 0)
        return { disk, source, scope: { configPath } };
    const named = files.filter((path) => !(0,_plans_locations_js__WEBPACK_IMPORTED_MODULE_9__/* .hasStateName */ .n)(path) && !(0,_plans_locations_js__WEBPACK_IMPORTED_MODULE_9__/* .isSprintStatus */ .pD)(path) && path !== configPath);
    const stranger = named.find((path) => !(0,_repository_file_kinds_js__WEBPACK_IMPORTED_MODULE_3__/* .isMarkdown */ .sl)(path) && !/\.ya?ml$/i.test(path));
    if (stranger !== undefined)
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_8__/* .quote */ .hD)(stranger, 300)} is not a plan: plans are Markdown files.`);
    const folders = paths.filter((path) => !files.includes(path));
    const within = folders.length > 0 ? [...(await source.entries()).keys()].filter((path) => folders.some((folder) => (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_10__/* .isWithin */ .UO)(folder, path))) : [];
    return { disk, source, scope: { configPath, only: { named, files: [...new Set([...files, ...within])] } } };
}


/***/ }),

/***/ 7628:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readConfig: () => (/* binding */ readConfig)
});

// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(1916);
// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(7934);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var yaml_dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./src/base/collections.ts
var collections = __webpack_require__(3156);
// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(4758);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(766);
// EXTERNAL MODULE: ./src/base/yaml.ts
var base_yaml = __webpack_require__(5958);
// EXTERNAL MODULE: ./src/repository/source.ts
var source = __webpack_require__(2427);
// EXTERNAL MODULE: ./src/settings/settings.ts
var settings = __webpack_require__(7100);
// EXTERNAL MODULE: ./src/rules/index.ts + 12 modules
var rules = __webpack_require__(2056);
;// CONCATENATED MODULE: ./src/config/schema.ts



const list = (what) => dist/* array */.YOg(dist/* pipe */.FsL(dist/* string */.YjP(`a list of ${what}`), dist/* minLength */.BpQ(1, `a list of ${what}`), dist/* maxLength */.Ru6(1000, `a list of ${what}`)), `a list of ${what}`);
function limit(name) {
    const { meaning, value, optional, fractional } = (0,settings/* definitionOf */.Fg)(name);
    const least = optional ? 0 : 1;
    const expected = `${fractional ? 'a number' : 'a whole number'} of ${least} or more${optional ? ', or `off`' : ''}`;
    const atLeast = dist/* pipe */.FsL(dist/* number */.aig(expected), dist/* minValue */.Wwf(least, expected));
    const number = fractional ? atLeast : dist/* pipe */.FsL(atLeast, dist/* integer */.ndf(expected));
    const described = dist/* description */.h_(`${meaning}. Default: ${value}.`);
    const allowed = optional ? dist/* union */.KCZ([number, dist/* literal */.euz('off'), dist/* literal */.euz(false)], expected) : number;
    return dist/* pipe */.FsL(allowed, described);
}
const severity = (summary) => dist/* pipe */.FsL(dist/* union */.KCZ([dist/* picklist */.KIO(['error', 'warning', 'notice', 'off']), dist/* literal */.euz(false)], 'one of `error`, `warning`, `notice` and `off`'), dist/* description */.h_(summary));
const SECTIONS = {
    limits: Object.fromEntries(settings/* LIMIT_NAMES */.x3.map((name) => [name, dist/* optional */.lqM(limit(name))])),
    rules: Object.fromEntries(rules/* RULES */.y.map(({ id, summary }) => [id, dist/* optional */.lqM(severity(summary))])),
    plans: {
        include: dist/* optional */.lqM(dist/* pipe */.FsL(list('globs'), dist/* description */.h_('More files to read as plans.'))),
        exclude: dist/* optional */.lqM(dist/* pipe */.FsL(list('globs'), dist/* description */.h_('Files never to read as plans.'))),
    },
};
/** Validates the configuration file; `schema/` is generated from it. Each message says what was expected. */
const configSchema = dist/* strictObject */.rej({
    strict: dist/* optional */.lqM(dist/* pipe */.FsL(dist/* boolean */.zMY('`true` or `false`'), dist/* description */.h_('Accept no stand-in for a contract or for state.'))),
    limits: dist/* optional */.lqM(dist/* strictObject */.rej(SECTIONS.limits, 'a mapping')),
    rules: dist/* optional */.lqM(dist/* strictObject */.rej(SECTIONS.rules, 'a mapping')),
    plans: dist/* optional */.lqM(dist/* strictObject */.rej(SECTIONS.plans, 'a mapping')),
    ignore: dist/* optional */.lqM(dist/* pipe */.FsL(list('globs'), dist/* description */.h_('More files that are not counted.'))),
    layers: dist/* optional */.lqM(dist/* pipe */.FsL(dist/* record */.g1P(dist/* string */.YjP(), list('folder names'), 'a mapping'), dist/* description */.h_('Folder names by architectural layer.'))),
}, 'a mapping');

;// CONCATENATED MODULE: ./src/config/read-config.ts










const spelled = (key) => (0,base_yaml/* keyName */.xT)(key).replaceAll('_', '-');
/** What the configuration file says. Throws a ContentError that names the line and, for an unknown key, the nearest one. */
function readConfig(path, content) {
    if ((0,source/* isMissing */.b2)(content))
        return { origin: path };
    const yaml = (0,base_yaml/* parseYaml */.hN)((0,source/* textOf */.b6)(content));
    if (Array.isArray(yaml.value))
        throw new errors/* ContentError */.yg('the file must be a mapping');
    const result = dist/* safeParse */.xLC(configSchema, evened(yaml.value ?? {}, 2), { abortEarly: true });
    if (!result.success)
        throw problemOf(result.issues[0], yaml);
    const { limits = {}, rules = {}, ...rest } = result.output;
    const overrides = {
        ...rest,
        origin: path,
        limits: Object.fromEntries(Object.entries(limits).map(([name, value]) => [name, typeof value === 'number' ? value : Infinity])),
        rules: Object.fromEntries(Object.entries(rules).map(([id, severity]) => [id, severity === false ? 'off' : severity])),
    };
    const { 'context-warn': warn, 'context-fail': fail } = (0,settings/* settingsFrom */.ms)(overrides).limits;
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
        const pair = (0,yaml_dist/* isMap */.jh)(node) ? node.items.find((each) => (0,yaml_dist/* isScalar */.jn)(each.key) && spelled((0,base_yaml/* scalarText */.ws)(each.key.value)) === key) : undefined;
        if ((0,yaml_dist/* isScalar */.jn)(pair?.key))
            offset = pair.key.range?.[0] ?? offset;
        node = pair?.value;
    }
    return yaml.lineAt(offset);
}


/***/ }),

/***/ 3496:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ Draft)
/* harmony export */ });
/* harmony import */ var _markdown_document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8872);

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
        const lines = text.slice(mark.length).split(_markdown_document_js__WEBPACK_IMPORTED_MODULE_0__/* .LINE_END */ .J2);
        return new Draft(lines.map((line) => [line]), text.match(new RegExp(_markdown_document_js__WEBPACK_IMPORTED_MODULE_0__/* .LINE_END */ .J2, 'g')) ?? [], mark);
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


/***/ }),

/***/ 8632:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $: () => (/* binding */ callsForSplit),
  f: () => (/* binding */ fixesFor)
});

// EXTERNAL MODULE: ./src/base/collections.ts
var collections = __webpack_require__(3156);
// EXTERNAL MODULE: ./src/rules/index.ts + 12 modules
var rules = __webpack_require__(2056);
// EXTERNAL MODULE: ./src/rules/input-contract.ts
var input_contract = __webpack_require__(3650);
// EXTERNAL MODULE: ./src/rules/story-files.ts
var story_files = __webpack_require__(2716);
// EXTERNAL MODULE: ./src/rules/story-tasks.ts
var story_tasks = __webpack_require__(8133);
// EXTERNAL MODULE: ./src/rules/task-lines.ts
var task_lines = __webpack_require__(472);
// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(4758);
// EXTERNAL MODULE: ./src/facts/dependencies.ts
var facts_dependencies = __webpack_require__(5230);
// EXTERNAL MODULE: ./src/facts/outputs.ts
var facts_outputs = __webpack_require__(6249);
// EXTERNAL MODULE: ./src/facts/plan-facts.ts
var plan_facts = __webpack_require__(1210);
// EXTERNAL MODULE: ./src/plans/model.ts
var model = __webpack_require__(6769);
// EXTERNAL MODULE: ./src/plans/read-plan.ts + 25 modules
var read_plan = __webpack_require__(2595);
// EXTERNAL MODULE: ./src/plans/text/fields.ts
var fields = __webpack_require__(9865);
// EXTERNAL MODULE: ./src/fixes/draft.ts
var fixes_draft = __webpack_require__(3496);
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
    const outputs = new facts_outputs/* Outputs */.t(plan, ground);
    const firstMade = new Map((0,model/* tasksOf */.a4)(plan).toReversed().flatMap(({ creates, line }) => creates.map((path) => [path, line])));
    return (task) => (0,collections/* unique */.Am)([...task.mentions.map(({ path }) => path), ...task.declaredOutputs, ...(task.standIn?.files ?? [])].map((path) => outputs.resolve(path))).filter((path) => (firstMade.has(path) ? (firstMade.get(path) ?? 0) < task.line : ground.head.has(path)) && !path.includes('`'));
}
/** Contracts for those of the tasks that name a file, each checked by reading the plan again. */
function draftContracts(plan, tasks, ground) {
    const draft = fixes_draft/* Draft */.K.of(plan.text);
    const { lines } = draft;
    const namedInputs = namedInputsIn(plan, ground);
    const drafts = tasks.flatMap((task) => {
        const files = namedInputs(task);
        const wouldRepeatKey = task.written.entry.form === 'yaml' && (0,fields/* fieldsFor */.VV)(task.written.fields, 'input').length > 0;
        if (files.length === 0 || wouldRepeatKey || !takesFields(task, lines))
            return [];
        const { line, after = [] } = addFields(task, [contractLine(task, 'input', files, lines)], lines);
        return [{ task, line, after }];
    });
    if (drafts.length === 0)
        return [];
    const reread = (0,errors/* orProblem */.bC)(() => (0,read_plan/* readPlan */.m)(plan.path, draft.edited(drafts).text));
    const [before, after] = [(0,model/* tasksOf */.a4)(plan), reread instanceof errors/* ContentError */.yg ? [] : (0,model/* tasksOf */.a4)(reread)];
    const cleared = new Set(before.length === after.length ? before.filter((_, index) => after[index]?.hasContract) : []);
    return drafts.filter(({ task }) => cleared.has(task));
}

// EXTERNAL MODULE: ./src/base/paths.ts
var paths = __webpack_require__(5997);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(766);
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
        return `${(0,base_text/* quote */.hD)((0,model/* nameOfTask */.s0)(heavy))} alone would create ${createdBy(heavy).length} files, counting those that the story lists as a whole`;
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
    const order = written.kind === 'loose' ? (0,model/* tasksOf */.a4)(plan).sort((a, b) => a.line - b.line) : tasks;
    const rank = new Map(order.map((task, index) => [task, index]));
    return (start, end) => {
        const [first, last] = [tasks[start], tasks[end - 1]];
        if (!first || !last)
            return undefined;
        const { entry } = first.written;
        const name = (0,base_text/* quote */.hD)((0,model/* nameOfTask */.s0)(first));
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
    return (0,base_text/* shorten */.ml)(gist || (0,model/* nameOfTask */.s0)(first), 56);
}

// EXTERNAL MODULE: ./src/markdown/syntax.ts
var syntax = __webpack_require__(1626);
// EXTERNAL MODULE: ./src/markdown/document.ts
var markdown_document = __webpack_require__(8872);
// EXTERNAL MODULE: ./src/markdown/sections.ts
var sections = __webpack_require__(2869);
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
    const subsections = isUnderHeading ? (0,sections/* sectionsAround */.sx)(entry.section).filter(({ line, level }) => line > storyLine && level > 1 && level <= sections/* LABEL_LEVEL */.i2) : [];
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
    const context = repeated.flatMap((span) => [...(0,markdown_document/* linesIn */.hl)(lines, span), ...(/^\s/.test(lines[span.endLine] ?? '') || !isUnderHeading ? [] : [''])]);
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
        { line: end, after: ['', ...opening, '```yaml', 'tasks:', ...(0,markdown_document/* linesIn */.hl)(lines, span), '```'] },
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
    const name = (0,base_text/* quote */.hD)((0,model/* nameOfTask */.s0)(task));
    if (task.outputs.length < needed)
        return `${name} needs to become ${needed} tasks, and names ${(0,base_text/* count */.U9)(task.outputs.length, 'output')} to divide among them`;
    if (!takesFields(task, lines))
        return `${name} must be divided, and is written in a form that cannot take a contract of its own`;
    const [kept = [], ...moved] = shareOut(task, needed);
    const typed = new Map(task.declaredOutputs.map((path) => [around.resolve(path), path]));
    const asTyped = (paths) => paths.map((path) => typed.get(path) ?? path);
    const inputs = task.hasContract ? task.inputs : around.namedInputs(task);
    const ownOutputs = (0,fields/* fieldsFor */.VV)(task.written.fields, 'output');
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
            const alone = (0,syntax/* isItem */.WZ)(text) ? new RegExp(`^${entry}(?!\\s*,)(.*)$`).exec((0,syntax/* contentOf */.$E)(text)) : null;
            if (alone) {
                if (alone[2]?.trim())
                    remarks.set(file, (0,syntax/* contentOf */.$E)(text));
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
    const title = `Continue ${entry.id === undefined ? 'the task above' : (0,model/* nameOfTask */.s0)(task)} with ${files.map(paths/* nameOf */.Vb).join(', ')}`;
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
    for (const section of new Set(tasks.flatMap(({ written }) => (0,sections/* sectionsAround */.sx)(written.entry.section)))) {
        const isEmptied = (0,collections/* range */.y1)(section.line + 1, section.endLine).every((line) => dropped.has(line) || lines[line - 1]?.trim() === '');
        if (isEmptied)
            for (const line of (0,collections/* range */.y1)(section.line, section.endLine))
                dropped.add(line);
    }
    return [...dropped].map((line) => ({ line, instead: [] }));
}
/** The sprint status with the story's entry replaced by one for each sibling; the same text if it has none. */
function sprintStatusAfter(text, storyPath, siblings) {
    const draft = fixes_draft/* Draft */.K.of(text);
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

// EXTERNAL MODULE: ./src/plans/tasks/entry.ts
var tasks_entry = __webpack_require__(2185);
;// CONCATENATED MODULE: ./src/fixes/rewrites/numbered.ts
// Kiro and OpenSpec, where the id 2.1 says which story a task is in.





const NUMBER = String.raw `\d+[a-z]*(?:\.\d+[a-z]*)*`;
const CITED_TASKS = new RegExp(String.raw `\b((?:sub-?)?tasks?|depends(?:[ _]on)?|dependenc(?:y|ies)|blocked by|blocks|after|before|see|in|groups?)([:*_\s[(#]+)(${NUMBER}(?:(?:[,&/–~ -]|and |through |to )+${NUMBER})*)(?![\w%]|\.\w| ?(?:s|ms|sec\w*|min\w*|hours?|days?|[KMG]B)\b)`, 'gi');
const isNumbered = ({ tasks }) => tasks.every(({ written }) => written.entry.form === 'item') && tasks.some(({ written }) => /^\d/.test(written.entry.id ?? ''));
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
        for (const step of (0,tasks_entry/* boxesUnder */.E)(entry))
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
    const units = plan.stories.filter(isNumbered).flatMap(unitsOf).sort((a, b) => a.line - b.line);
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
    const content = (0,syntax/* contentOf */.$E)(text);
    if (/^(requirements?|validates)$/i.test((0,fields/* labelled */.wW)(content)?.name ?? ''))
        return text;
    const ownId = text.indexOf(content) + (/^(?:\[.?\]\*? *)?\W*(?:task )?[\d.]+/i.exec(content)?.[0].length ?? 0);
    return text.replace(CITED_TASKS, (whole, cue, gap, ids, offset) => {
        const isSure = /task|depend|block/i.test(cue);
        const isOtherNumbering = /\b(requirements?|req|design|spec|version|rfc|\w+\.md)\W*$/i.test(text.slice(Math.max(0, offset - 30), offset));
        if (offset < ownId || isOtherNumbering)
            return whole;
        return cue + gap + ids.replace(new RegExp(NUMBER, 'g'), (id) => (isSure || id.includes('.') || /group/i.test(cue) ? (renamed.get(id) ?? id) : id));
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
    const oldTasks = (0,model/* tasksOf */.a4)(before).sort(tasks_entry/* byLine */.u);
    const newTasks = after.flatMap((plan) => (0,model/* tasksOf */.a4)(plan).sort(tasks_entry/* byLine */.u));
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
        const read = (0,errors/* orProblem */.bC)(() => (0,read_plan/* readPlan */.m)(path, text));
        return read instanceof errors/* ContentError */.yg ? undefined : (0,plan_facts/* planFacts */.p)(read, side);
    };
    const original = fixes_draft/* Draft */.K.of(plan.text);
    const divisions = divideTasks(plan, targets, side, limits, refusals);
    if (refusals.size > 0)
        return refusals;
    const divisionEdits = [...divisions.values()].flat();
    const divided = original.edited(divisionEdits);
    const middle = divisionEdits.length > 0 ? reread(plan.path, divided.text) : plan;
    const extra = (0,collections/* sum */.cz)(targets.flatMap((target) => target.divide), (task) => tasksNeeded(task, limits) - 1);
    if (middle?.stories.length !== plan.stories.length || (0,model/* tasksOf */.a4)(middle).length !== (0,model/* tasksOf */.a4)(plan).length + extra)
        return refusals;
    const dependencies = (0,facts_dependencies/* dependenciesIn */.T)(middle);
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
    const outputs = new facts_outputs/* Outputs */.t(plan, side.ground);
    const ids = new Set((0,model/* tasksOf */.a4)(plan).map(({ id }) => id));
    const around = {
        lines: fixes_draft/* Draft */.K.of(plan.text).lines,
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
    const numbered = new Set(cuts.filter(({ story }) => plan.splitForm === 'numbered' && isNumbered(story)));
    const shared = numbered.size > 0 ? cutAndRenumber(plan, [...numbered], lines) : [];
    const titlesOf = ({ story, parts }) => parts.map(({ topic }, index) => continuedTitle(story.title, index, topic));
    return new Map(cuts.map((cut) => [cut, numbered.has(cut) ? shared : cutWithHeadings(cut, titlesOf(cut), lines)]));
}

;// CONCATENATED MODULE: ./src/fixes/fixes.ts










// Finding which story spoils a rewrite takes a parse for each.
const MOST_TRIED_ALONE = 40;
const callsForSplit = ({ rule, alwaysNew }) => !alwaysNew && [story_tasks/* storyTasks */.Y, story_files/* storyFiles */.p, task_lines/* taskLines */.z].some(({ id }) => id === rule);
/** Verified fixes for the findings that the change brings. */
function fixesFor(plans, findings, context) {
    const byPath = (0,collections/* groupBy */.$z)(findings.filter(({ status }) => status !== 'existing'), ({ path }) => path);
    const { settings, ground } = context.side;
    const inForce = (rule, limit) => ((0,rules/* severityOf */.x)(rule, settings) === 'off' ? Infinity : limit);
    const { tasks, files, lines } = settings.limits;
    const limits = { tasks: inForce(story_tasks/* storyTasks */.Y, tasks), files: inForce(story_files/* storyFiles */.p, files), lines: inForce(task_lines/* taskLines */.z, lines) };
    const sprintTexts = new Map();
    return plans.flatMap((plan) => {
        const own = byPath.get(plan.path) ?? [];
        const targets = targetsOf(own.filter(callsForSplit), limits);
        const { split, refused } = splitPlan(plan, targets, context.side, limits);
        const divided = new Set(split?.outcomes.flatMap(({ target }) => target.divide));
        const bare = own.flatMap(({ rule, task }) => (rule === input_contract/* inputContract */.l.id && task && !divided.has(task) ? [task] : []));
        const contracts = bare.length > 0 ? draftContracts(plan, bare, ground) : [];
        if (targets.length === 0 && contracts.length === 0)
            return [];
        return [{ plan, split, refused, contracts, files: split ? filesOf(plan, split, context, sprintTexts) : [] }];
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
function filesOf(plan, { draft, siblings }, { side, textAt }, sprintTexts) {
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


/***/ }),

/***/ 8877:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ problemIn),
/* harmony export */   j: () => (/* binding */ configure)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4758);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(766);
/* harmony import */ var _config_read_config_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7628);
/* harmony import */ var _repository_source_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2427);
/* harmony import */ var _settings_settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7100);





function problemIn(path, content) {
    const error = (0,_base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .orProblem */ .bC)(() => (0,_config_read_config_js__WEBPACK_IMPORTED_MODULE_1__.readConfig)(path, content));
    return error instanceof _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ContentError */ .yg ? { path, error } : undefined;
}
/** The settings in force. A change that touches an invalid file may be its repair, and is judged by the defaults. */
function configure({ config, change }, path, overrides) {
    const isTouched = change?.files.some((file) => file.path === path || file.previousPath === path) ?? false;
    if ((0,_repository_source_js__WEBPACK_IMPORTED_MODULE_2__/* .isMissing */ .b2)(config) && path !== _settings_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .CONFIG_PATH */ .tF && !isTouched) {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`The configuration file ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(path)} does not exist${change ? ' on the base branch' : ''}. Correct the path, or leave it unset.`);
    }
    const file = (0,_base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .orProblem */ .bC)(() => (0,_config_read_config_js__WEBPACK_IMPORTED_MODULE_1__.readConfig)(path, config));
    if (!(file instanceof _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ContentError */ .yg))
        return { settings: (0,_settings_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .settingsFrom */ .ms)(file, overrides) };
    return { settings: (0,_settings_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .settingsFrom */ .ms)(overrides), problem: isTouched ? undefined : { path, error: file } };
}


/***/ }),

/***/ 9824:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S: () => (/* binding */ judge)
});

// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(4758);
// EXTERNAL MODULE: ./src/base/collections.ts
var collections = __webpack_require__(3156);
// EXTERNAL MODULE: ./src/plans/model.ts
var model = __webpack_require__(6769);
// EXTERNAL MODULE: ./src/plans/text/ids.ts
var ids = __webpack_require__(124);
;// CONCATENATED MODULE: ./src/facts/continuity.ts



/** A task's words, without what changes as it is worked on. */
const textOf = ({ title }) => title
    .replace(/\[(P\d?|US\d+)\]|\(P\)|[—–(:-]? *\bIN PROGRESS\b.*$|[—–(-] *(done|completed?)\)?$/gi, '')
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();
const ownId = (task) => (task.written.entry.id === undefined ? '' : (0,ids/* idKey */.T4)(task.id));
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
    const sides = pairs.map(({ head, base }) => ({ heads: head ? (0,model/* tasksOf */.a4)(head) : [], bases: base ? (0,model/* tasksOf */.a4)(base) : [] }));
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
// EXTERNAL MODULE: ./src/plans/locations.ts
var locations = __webpack_require__(5420);
// EXTERNAL MODULE: ./src/repository/file-kinds.ts
var file_kinds = __webpack_require__(6942);
// EXTERNAL MODULE: ./src/repository/globs.ts
var globs = __webpack_require__(9975);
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
    const [matchesInclude, isExcluded] = [(0,globs.configuredGlobs)(include), (0,globs.configuredGlobs)(exclude)];
    const isIncluded = (path) => matchesInclude(path) && ((0,file_kinds/* isMarkdown */.sl)(path) || /(^|[/._-])tasks\.ya?ml$/i.test(path));
    function refusal(path) {
        if (asked.has(path) || !((0,locations/* isPlanPath */.pU)(path) || isIncluded(path)))
            return undefined;
        if (isExcluded(path))
            return 'excluded by the configuration';
        return isIncluded(path) ? undefined : lookAlike(path);
    }
    return { refusal, isCandidate: (path) => ((0,locations/* isPlanPath */.pU)(path) || isIncluded(path) || asked.has(path)) && refusal(path) === undefined };
}
/** What a path is, if it lies where nobody keeps real work. */
function lookAlike(path) {
    const place = path.replace(FEATURE_FOLDER, '');
    return (0,file_kinds/* isFixture */.AQ)(place) ? 'a test fixture' : LOOK_ALIKES.find(([pattern]) => pattern.test(place))?.[1];
}

;// CONCATENATED MODULE: ./src/facts/project.ts





/** What lies around the plans in one revision: state files, neighbouring Markdown, HSEOS's folders. */
class Project {
    tree;
    hseosPaths = (0,collections/* once */.Oo)(() => [...this.tree.entries.keys()].filter((path) => path.includes('.hseos') && lookAlike(`${(0,locations/* hseosProjectOf */.js)(path) ?? ''}/`) === undefined));
    hseosRoots = (0,collections/* once */.Oo)(() => (0,collections/* unique */.Am)(this.hseosPaths().flatMap((path) => (0,locations/* hseosProjectOf */.js)(path) ?? [])));
    epicStates = (0,collections/* once */.Oo)(() => this.hseosPaths()
        .sort()
        .flatMap((path) => {
        const state = (0,locations/* epicStateAt */.mo)(path);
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
        return this.tree.filesIn((0,paths/* folderOf */.yS)(planPath)).filter((path) => path !== planPath && (0,file_kinds/* isMarkdown */.sl)(path)).sort();
    }
    notableIn(folder) {
        return (0,collections/* obtain */.AH)(this.notable, folder, () => {
            const files = this.tree.filesIn(folder);
            return { states: files.filter(locations/* hasStateName */.n).sort(), sprints: files.filter(locations/* isSprintStatus */.pD).sort() };
        });
    }
}

// EXTERNAL MODULE: ./src/fixes/fixes.ts + 10 modules
var fixes_fixes = __webpack_require__(8632);
// EXTERNAL MODULE: ./src/report/build.ts
var build = __webpack_require__(5066);
// EXTERNAL MODULE: ./src/report/report.ts
var report = __webpack_require__(8850);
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
            if (!(0,globs.isGlob)(pattern))
                return this.startingWith(pattern ? `${pattern}/` : '');
            const matches = (0,globs.planGlob)(pattern);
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

// EXTERNAL MODULE: ./src/rules/commit-scope.ts
var commit_scope = __webpack_require__(9695);
// EXTERNAL MODULE: ./src/rules/context-budget.ts
var context_budget = __webpack_require__(9228);
// EXTERNAL MODULE: ./src/rules/index.ts + 12 modules
var rules = __webpack_require__(2056);
// EXTERNAL MODULE: ./src/rules/ratchet.ts
var ratchet = __webpack_require__(3906);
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
        const lines = (0,collections/* sum */.cz)(unnamed, ({ path, addedLines = 0 }) => ((0,file_kinds/* isTest */.Nu)(path) === (name === OTHER_TESTS) ? addedLines : 0));
        if (lines > 0)
            shares.add(name, lines, [...worked], idle.length > 0 ? idle : [...worked]);
    }
    shares.balance();
    const loadOf = (task) => ({
        lines: shares.loadOf(task),
        testLines: (0,collections/* sum */.cz)(shares.heldBy(task), ([path, lines]) => (path === OTHER_TESTS || (0,file_kinds/* isTest */.Nu)(path) ? lines : 0)),
    });
    return {
        loads: new Map([...worked].map((task) => [task, loadOf(task)])),
        overloads: [...certain, ...likely.filter(({ tasks }) => !tasks.some((task) => blamed.has(task)))],
    };
}
/** The changed files that each task names. One finished before the change answers only for files that no other task names. */
function namedFiles(plans, continuity, changed) {
    const filesOf = ({ outputs, declaredOutputs }) => (0,collections/* unique */.Am)(outputs.flatMap((path) => (declaredOutputs.length > 0 || !(0,globs.isGlob)(path) ? changed.expand(path) : [])));
    const wasFinished = (task) => task.status === 'done' && continuity.tasks.get(task)?.status === 'done';
    const named = new Map(plans.flatMap(model/* tasksOf */.a4).map((task) => [task, filesOf(task)]));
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
        for (const task of (0,model/* tasksOf */.a4)(plan).sort((a, b) => a.line - b.line)) {
            const files = named.get(task) ?? [];
            const isDeclared = task.declaredOutputs.length > 0;
            const isFiller = worked.has(task) && files.length === 0;
            if (!isFiller)
                filling = isDeclared ? [] : files;
            const owned = isFiller ? filling.filter((path) => !(0,file_kinds/* isTest */.Nu)(path) || ABOUT_TESTS.test(task.title)) : files;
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
    const isPlanning = (path) => planPaths.has(path) || ((0,file_kinds/* isMarkdown */.sl)(path) && (SPEC_FOLDER.test(path) || (planFolders.has((0,paths/* folderOf */.yS)(path)) && /(^|\/)(spec|design|plan|proposal|requirements)\.md$/i.test(path))));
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
    return files.some(({ path, status }) => status !== 'removed' && (0,locations/* isBlitzState */.Hx)(path)) ? 'its state file' : undefined;
}
function lostPlans(pairs, continuity) {
    const continued = new Set(continuity.tasks.values());
    return pairs.flatMap(({ head, base, paths }) => {
        const isUnreadable = paths.head !== undefined && !head;
        if (!base || isUnreadable || head?.stories.length || (0,locations/* pathBeforeArchive */.nL)(base.path))
            return [];
        // Tasks that live on in another file, as after a split, are not lost.
        const unfinished = (0,model/* tasksOf */.a4)(base).filter((task) => (0,model/* isUnfinished */.ui)(task) && !continued.has(task)).length;
        const how = head ? 'emptied' : paths.wasMoved ? 'moved' : 'deleted';
        return unfinished > 0 ? [{ path: head?.path ?? base.path, unfinished, how }] : [];
    });
}

// EXTERNAL MODULE: ./src/gate/configuration.ts
var configuration = __webpack_require__(8877);
// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(4006);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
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

// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(766);
// EXTERNAL MODULE: ./src/repository/source.ts
var source = __webpack_require__(2427);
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

// EXTERNAL MODULE: ./src/plans/read-plan.ts + 25 modules
var read_plan = __webpack_require__(2595);
// EXTERNAL MODULE: ./src/base/yaml.ts
var yaml = __webpack_require__(5958);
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
    const { value } = (0,yaml/* parseYaml */.hN)(text);
    if (!(0,collections/* isRecord */.u4)(value))
        throw new errors/* ContentError */.yg('it is not a YAML mapping');
    const fields = (0,yaml/* withKeyNames */.GG)(value);
    const status = (0,yaml/* keyName */.xT)((0,yaml/* scalarText */.ws)(fields['status']));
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
    (0,yaml/* parseYaml */.hN)(text, { allowDuplicates: true });
}
function phaseName(value) {
    const fields = (0,collections/* isRecord */.u4)(value) ? (0,yaml/* withKeyNames */.GG)(value) : { name: value };
    const name = (0,yaml/* keyName */.xT)((0,yaml/* scalarText */.ws)(fields['name'] ?? fields['id'] ?? fields['phase'])).replaceAll('_', '-');
    return /^\d+$/.test(name) ? (PHASES[Number(name)] ?? name) : name.replace(/^(phase-)?\d+-/, '');
}
function completedAmong(phases) {
    const isDone = (phase) => phase === true || /^(completed?|done)$/i.test((0,yaml/* scalarText */.ws)((0,collections/* isRecord */.u4)(phase) ? (0,yaml/* withKeyNames */.GG)(phase)['status'] : phase));
    const fromMap = (map) => (0,collections/* isRecord */.u4)(map) ? Object.entries(map).flatMap(([name, phase]) => (isDone(phase) ? [phaseName(name)] : [])) : [];
    return Array.isArray(phases) ? phases.flatMap((phase) => (isDone(phase) ? [phaseName(phase)] : fromMap(phase))) : fromMap(phases);
}

;// CONCATENATED MODULE: ./src/gate/library.ts





const keyOf = ({ revision, path }) => `${revision}:${path}`;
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
            const known = this.contents.get(keyOf(file)) ?? this.knownFromTree(file);
            if (known)
                this.contents.set(keyOf(file), known);
            else
                wanted.set(keyOf(file), file);
        }
        const contents = wanted.size > 0 ? await this.source.read([...wanted.values()]) : [];
        [...wanted.keys()].forEach((key, index) => this.contents.set(key, contents[index] ?? source/* MISSING */.lV));
    }
    content(file) {
        const content = this.contents.get(keyOf(file));
        if (!content)
            throw new Error(`${keyOf(file)} was used before it was loaded`);
        return content;
    }
    /** Undefined if the file has no text, or was not loaded. */
    text(file) {
        const content = this.contents.get(keyOf(file));
        return content && 'text' in content ? content.text : undefined;
    }
    plan(file) {
        return (0,collections/* obtain */.AH)(this.plans, keyOf(file), () => (0,errors/* orProblem */.bC)(() => (0,read_plan/* readPlan */.m)(file.path, (0,source/* textOf */.b6)(this.content(file)))));
    }
    readablePlan(file) {
        const plan = this.plan(file);
        return plan instanceof errors/* ContentError */.yg ? undefined : plan;
    }
    state(file) {
        const text = this.text(file);
        // State files are often alike, and their path makes no difference.
        return (0,collections/* obtain */.AH)(this.states, text ?? `\0${keyOf(file)}`, () => (0,errors/* orProblem */.bC)(() => parseState((0,source/* textOf */.b6)(this.content(file)))));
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
    return (0,file_kinds/* isMarkdown */.sl)(path) && !/^(readme|index)\.|(^|[-_])template\./i.test(name) && (DECISION_FOLDER.test(path) || /^adr[-_]?\d/i.test(name));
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
    const bereft = new Set([...gone].filter(file_kinds/* isMarkdown */.sl).map(paths/* folderOf */.yS));
    const lostState = [...gone].some((path) => (0,locations/* hasStateName */.n)(path) || (0,locations/* isSprintStatus */.pD)(path));
    const isSuspect = (path) => ((0,locations/* isTaskListPath */.L_)(path) && bereft.has((0,paths/* folderOf */.yS)(path))) ||
        (lostState && [...base.stateFilesFor(path), ...base.sprintStatusFor(path)].some((state) => gone.has(state)));
    const candidates = lostState ? [...head.tree.entries.keys()] : [...bereft].flatMap((folder) => head.tree.filesIn(folder));
    return {
        touched,
        suspects: candidates.filter((path) => nomination.isCandidate(path) && !touchedPaths.has(path) && !(0,locations/* pathBeforeArchive */.nL)(path) && isSuspect(path)).sort(),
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
    const isArchived = ({ path, previousPath, status }) => (0,locations/* pathBeforeArchive */.nL)(path) !== undefined && (status === 'added' ? removed.has((0,locations/* pathBeforeArchive */.nL)(path) ?? '') : isCandidate(previousPath));
    const archived = new Set(files.filter((file) => isCandidate(file.path) && isArchived(file)).map(({ path }) => path));
    const retired = new Set([...archived].map(locations/* pathBeforeArchive */.nL));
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
    const isState = (path) => (0,locations/* isSprintStatus */.pD)(path) || (0,locations/* epicStateAt */.mo)(path)
        ? lookAlike(path) === undefined
        : plansBeside(path, nomination, project).length > 0;
    return (0,collections/* unique */.Am)(paths.filter((path) => ((0,locations/* hasStateName */.n)(path) || (0,locations/* isSprintStatus */.pD)(path)) && isState(path))).sort();
}
const skippedAmong = (paths, { refusal }) => paths.flatMap((path) => {
    const reason = refusal(path);
    return reason === undefined ? [] : [{ path, reason }];
});

;// CONCATENATED MODULE: ./src/gate/runs.ts





const MOST_COMMITS = 30;
function filesOf({ revision, parent, files }, { nomination, project }) {
    const at = (side, path) => (path === undefined ? undefined : { revision: side, path });
    const present = files.filter(({ path, status }) => status !== 'removed' && (0,locations/* hasStateName */.n)(path));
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
    const { plans, states } = filesOf(step, reader);
    return [...plans, ...states].flatMap(({ head, base }) => [head ?? [], base ?? []].flat());
}
function runOf(step, reader) {
    const { library } = reader;
    const files = filesOf(step, reader);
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
    const attributeFiles = (0,collections/* unique */.Am)(['.gitattributes', ...[...base.tree.entries.keys()].filter((path) => isAttributesFile(path) && !(0,file_kinds/* isVendored */.Ee)(path))]);
    const isIgnored = (0,globs.configuredGlobs)(settings.ignore);
    const mayCount = (path) => (0,file_kinds/* isCode */._m)(path) && !isIgnored(path);
    const headPlans = [...selection.touched.flatMap((paths) => paths.head ?? []), ...selection.suspects];
    const basePlans = [...selection.touched.flatMap((paths) => paths.base ?? []), ...selection.suspects];
    const guessedStates = (project, plans) => {
        const states = (0,collections/* unique */.Am)(plans.flatMap((path) => project.stateFilesFor(path)));
        return [...states.filter((path) => !(0,locations/* epicStateAt */.mo)(path)), ...states.filter(locations/* epicStateAt */.mo).slice(0, MOST_GUESSED_STATES)];
    };
    const mayBeLarge = changed.some(({ path, addedLines }) => addedLines !== 0 && mayCount(path));
    const samples = change && mayBeLarge ? samplesOf(head.tree, nomination) : [];
    const neighbours = selection.states.flatMap((path) => ((0,locations/* isSprintStatus */.pD)(path) ? [] : plansBeside(path, nomination, head).slice(0, MOST_SAMPLED_PLANS)));
    const sprints = (0,collections/* unique */.Am)(headPlans.filter(locations/* isStoryPath */.HZ).flatMap((path) => head.sprintStatusFor(path)));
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

// EXTERNAL MODULE: ./src/facts/plan-facts.ts
var plan_facts = __webpack_require__(1210);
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
        if ((0,globs.isGlob)(path))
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
        return named.filter((file) => `/${folded(file)}`.endsWith(suffix) && !(0,file_kinds/* isVendored */.Ee)(file)).sort();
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
    const bereft = new Set(reading.files.filter(({ previousPath }) => (0,file_kinds/* isMarkdown */.sl)(previousPath) && !head.tree.has(previousPath)).map(({ previousPath }) => (0,paths/* folderOf */.yS)(previousPath)));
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
const factsOf = (plan, side) => plan && (0,plan_facts/* planFacts */.p)(plan, side);
/** The state files that the plans need, and those of `changed` that are a plan's or an epic's. */
function stateFilesOf(plans, changed, side, reading) {
    const { library, nomination, head, atHead } = reading;
    const isOfAPlan = (path) => plansBeside(path, nomination, head).some((plan) => library.text(atHead(plan)) === undefined || library.readablePlan(atHead(plan))?.stories.length !== 0);
    const ofChanged = changed.flatMap((file) => {
        const { path } = file;
        if ((0,locations/* isSprintStatus */.pD)(path))
            return [{ path, content: (0,errors/* orProblem */.bC)(() => checkSprintStatus((0,source/* textOf */.b6)(library.content(file)))) }];
        return (0,locations/* epicStateAt */.mo)(path) || isOfAPlan(path) ? [{ path, content: library.state(file) }] : [];
    });
    const needed = plans.flatMap(({ statePath }) => (statePath === undefined ? [] : [{ path: statePath, content: side.stateAt(statePath) }]));
    return [...new Map([...ofChanged, ...needed].map((file) => [file.path, file])).values()];
}

;// CONCATENATED MODULE: ./src/gate/judge.ts
















/** The whole gate. The Action and the CLI differ only in the source that they give it. */
async function judge(source, request) {
    const snapshot = await source.snapshot();
    const { labels } = snapshot;
    const { settings, problem } = (0,configuration/* configure */.j)(snapshot, request.configPath, request.overrides);
    if (problem) {
        const raised = (0,ratchet/* applyRules */.IU)({ settings, plans: [], stateFiles: [], unreadable: [], configProblem: problem });
        const textAt = () => ('text' in snapshot.config ? snapshot.config.text : undefined);
        return { fixes: [], report: (0,build/* buildReport */.F)({ settings, labels, textAt, isBroken: true, findings: raised.map((each) => ({ ...each, status: 'new' })) }) };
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
    const fixes = request.withoutFixes ? [] : (0,fixes_fixes/* fixesFor */.f)(facts.plans, findings, { side, textAt });
    const measured = facts.change && { ...facts.change, files: reading.files.length };
    return {
        report: (0,build/* buildReport */.F)({ settings, labels, findings, fixes, notes, textAt, plans: facts.plans, change: measured, skipped: reading.selection.skipped }),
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
        configProblem: hasChange && files.some(({ path }) => path === configPath) ? (0,configuration/* problemIn */.D)(configPath, library.content(atHead(configPath))) : undefined,
        change: hasChange ? { ...changeFacts(reading, pairs, continuity, settings.limits.lines), commits } : undefined,
    };
    const previous = new Map(files.map(({ path, previousPath }) => [path, previousPath]));
    const pathAtBase = (path) => previous.get(path) ?? path;
    // A state file that the change edits must come out sound, so only those that it leaves alone have a past.
    const untouchedStates = stateFilesOf(plansAt('base'), [], sides.base, reading).filter(({ path }) => atBase(path).revision === atHead(path).revision);
    const before = (0,ratchet/* applyRules */.IU)({ settings, plans: plansAt('base'), stateFiles: untouchedStates, unreadable: [] });
    return { facts, side: sides.head, findings: (0,ratchet/* ratchet */.U4)((0,ratchet/* applyRules */.IU)(facts), before, continuity, pathAtBase) };
}
/** The base's tree is worked out from the head's, which leaves unknown the old size of a file that the change alters. */
function needsBaseSizes(findings, { files, selection }) {
    const hasPast = selection.suspects.length > 0 || selection.touched.some(({ base }) => base !== undefined);
    return hasPast && files.some(({ status }) => status !== 'added') && findings.some(({ rule }) => rule === context_budget/* contextBudget */.r.id);
}
async function commitsIfNeeded(source, reading, settings, change, notes) {
    const { snapshot, library, nomination, head, files } = reading;
    const reader = { library, nomination, project: head };
    const severity = (0,rules/* severityOf */.x)(commit_scope/* commitScope */.i, settings);
    if (severity === 'off')
        return [];
    const whole = runOf({ revision: snapshot.head, parent: snapshot.change?.base ?? '', files }, reader);
    if ((0,commit_scope/* rowsExceeded */.D)(whole, settings, change.blitz !== undefined).length === 0)
        return [];
    try {
        return await commitRuns(source, reader);
    }
    catch (error) {
        if (!(error instanceof errors/* UserError */.yo) || (0,report/* blocks */.B)({ severity, status: 'new' }, settings.failOn))
            throw error;
        notes.push(`\`${commit_scope/* commitScope */.i.id}\` was not checked. ${(0,errors/* messageOf */.bD)(error)}`);
        return [];
    }
}


/***/ }),

/***/ 7375:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Bq: () => (/* binding */ flatten),
  Lx: () => (/* binding */ isClosed),
  SV: () => (/* binding */ parseBlocks)
});

// UNUSED EXPORTS: MAX_BLOCK_LINES

// EXTERNAL MODULE: ./node_modules/remark/index.js + 121 modules
var remark = __webpack_require__(7135);
// EXTERNAL MODULE: ./src/base/collections.ts
var collections = __webpack_require__(3156);
// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(4758);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(766);
// EXTERNAL MODULE: ./src/markdown/syntax.ts
var syntax = __webpack_require__(1626);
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
    const indent = ' '.repeat(Math.min((0,syntax/* indentOf */._j)(line), DEEPEST_INDENT));
    if (line.trim() === '')
        return { prefix: '', rest: '' };
    if (line.length < 200 && syntax/* RULE_LINE */.YW.test(line))
        return { prefix: indent, rest: line.trim() };
    // An unindented bold label ends a list, where CommonMark would add it to the last item.
    if ((0,syntax/* isBoldLine */._)(line) && !/contract/i.test(line))
        return { prefix: '', rest: '# x' };
    const quoted = /^ *> ?( *)/.exec(line);
    const bullet = (0,syntax/* isItem */.WZ)(line) ? '- ' : '';
    const text = line.replace(bullet ? syntax/* LIST_MARKER */.mU : /^[ >]*/, '').trimEnd();
    return { prefix: `${indent}${quoted ? `> ${(quoted[1] ?? '').slice(0, DEEPEST_INDENT)}` : ''}${bullet}`, rest: restOf(text) };
}
function restOf(text) {
    const fence = syntax/* FENCE */.AK.exec(text)?.[0];
    if (fence)
        return fence === text ? fence : `${fence} x`;
    const opening = text.startsWith('<!--') ? '<!--' : syntax/* ATX_HEADING */.RQ.test(text) ? '# x' : text && 'x';
    return text.includes('-->') ? `${opening} -->` : opening;
}
/** Code indented less than its fence would end the list item, and its closing fence would then swallow the plan. */
function emptyFences(lines, shapes) {
    let open;
    let inComment = false;
    shapes.forEach(({ prefix, rest }, index) => {
        if (!open) {
            inComment = (inComment || rest.startsWith('<!--')) && !rest.endsWith('-->');
            const fence = syntax/* FENCE */.AK.exec(rest)?.[0];
            if (fence && !inComment && !prefix.includes('>'))
                open = { index, fence, column: prefix.length };
        }
        else if (prefix.trim() === '' && prefix.length <= open.column + 3 && rest.startsWith(open.fence) && !rest.includes(' ')) {
            shapes.fill({ prefix: '', rest: '' }, open.index + 1, index);
            shapes[index] = { prefix: ' '.repeat(open.column), rest };
            open = undefined;
        }
        else if ((0,syntax/* indentOf */._j)(prefix) < open.column && (0,syntax/* isBoxLine */.cn)(lines[index] ?? '')) {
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
        text: (0,syntax/* contentOf */.$E)(lines[at - 1] ?? ''),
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
            const hashes = syntax/* ATX_HEADING */.RQ.exec(source)?.[1];
            if (hashes && line === endLine)
                return [block('heading', line, line, hashes.length)];
            // Dashes under a paragraph or a field are meant as a rule, not as an underlined heading.
            const isUnderlined = endLine === line + 1 && !(0,syntax/* isBoldLine */._)(source) && !/^\W*[\w. ]+\W*: |\.$|\|/.test(source.slice(0, 300));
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
    const fence = syntax/* FENCE */.AK.exec(block.text)?.[0] ?? '';
    return block.endLine > block.line && (0,syntax/* contentOf */.$E)(last).startsWith(fence);
}
/** The blocks and all that they hold, in the order of the file. */
function flatten(blocks, into = []) {
    for (const block of blocks) {
        into.push(block);
        flatten(block.children, into);
    }
    return into;
}


/***/ }),

/***/ 8872:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J2: () => (/* binding */ LINE_END),
/* harmony export */   Tp: () => (/* binding */ parseDocument),
/* harmony export */   hl: () => (/* binding */ linesIn)
/* harmony export */ });
/* harmony import */ var _base_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3156);
/* harmony import */ var _blocks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7375);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1626);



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
    const blocks = (0,_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .parseBlocks */ .SV)(frontMatter ? [...lines].fill('', 0, frontMatter.endLine + 1) : lines);
    const hidden = (0,_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .flatten */ .Bq)(blocks).filter(({ kind }) => kind === 'fence' || kind === 'comment');
    const prose = lines.map((line) => (line.includes('<!--') ? withoutComments(line) : line));
    for (const block of hidden) {
        prose.fill('', block.line - 1, block.endLine);
        if (!holdsContract(block, lines))
            continue;
        for (const line of (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .range */ .y1)(block.line + 1, block.endLine - 1))
            prose[line - 1] = lines[line - 1] ?? '';
    }
    const hider = hidden.find((block) => !(0,_blocks_js__WEBPACK_IMPORTED_MODULE_0__/* .isClosed */ .Lx)(block, lines) && linesIn(lines, block).some(_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .isBoxLine */ .cn));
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
    const isMapping = /^["']?[\p{L}\w.\- ]+["']?:/u.test(content[0] ?? '') && !content.some(_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .isBoxLine */ .cn);
    return isMapping ? { line: start + 2, endLine: end } : undefined;
}
function holdsContract(block, lines) {
    if (block.kind !== 'fence' || !/^[`~]+ *(ya?ml)?$/i.test(block.text))
        return false;
    const content = linesIn(lines, block);
    return content.some((line) => /^ *(in|out)put_contract\b/i.test(line)) && !content.some((line) => /^ *tasks *:/i.test(line) || (0,_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .isBoxLine */ .cn)(line));
}


/***/ }),

/***/ 2869:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ks: () => (/* binding */ sectionsOf),
/* harmony export */   i2: () => (/* binding */ LABEL_LEVEL),
/* harmony export */   qb: () => (/* binding */ sectionsWithin),
/* harmony export */   sx: () => (/* binding */ sectionsAround)
/* harmony export */ });
/* unused harmony export covers */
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

/***/ 2595:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  m: () => (/* binding */ readPlan)
});

// EXTERNAL MODULE: ./src/base/collections.ts
var collections = __webpack_require__(3156);
// EXTERNAL MODULE: ./src/base/deadline.ts
var deadline = __webpack_require__(6277);
// EXTERNAL MODULE: ./src/base/paths.ts
var paths = __webpack_require__(5997);
// EXTERNAL MODULE: ./src/markdown/blocks.ts + 1 modules
var markdown_blocks = __webpack_require__(7375);
// EXTERNAL MODULE: ./src/markdown/document.ts
var markdown_document = __webpack_require__(8872);
// EXTERNAL MODULE: ./src/markdown/sections.ts
var markdown_sections = __webpack_require__(2869);
// EXTERNAL MODULE: ./src/markdown/syntax.ts
var syntax = __webpack_require__(1626);
// EXTERNAL MODULE: ./src/plans/locations.ts
var locations = __webpack_require__(5420);
// EXTERNAL MODULE: ./src/plans/text/fields.ts
var text_fields = __webpack_require__(9865);
// EXTERNAL MODULE: ./src/plans/text/lists.ts
var lists = __webpack_require__(5667);
// EXTERNAL MODULE: ./src/plans/text/vocabulary.ts
var vocabulary = __webpack_require__(5772);
// EXTERNAL MODULE: ./src/plans/text/paths.ts
var text_paths = __webpack_require__(1106);
;// CONCATENATED MODULE: ./src/plans/dialects/bmad/files.ts
// The files that a story names outside its tasks: those it wrote (File List) and those it starts from.





const FILE_LIST = /^(file list|files? (changed|modified|created)|lista de (archivos|arquivos)|liste des fichiers|dateiliste|文件列表|文件清单|ファイル(一覧|リスト))/;
const REFERENCES = /^(references?|sources?|code map|context( references?)?|referencias|referenzen|参考\S*|参照\S*)$/;
const REMOVED = /\b(delet\w+|remov\w+|eliminad\w+|supprim\w+|gelöscht)\b|删除|削除|^D\b/i;
const EXISTING = /\b(modif\w+|updat\w+|chang\w+|edit\w+|renam\w+|moved?|actualizad\w+|geändert)\b|修改|更新|変更|^[MR]\b/i;
const CREATED = /\b(new|creat\w+|added|nuev\w+|nov[oa]s?|nouveau\w*|neu\w*)\b|新[增建規]|^A\b/i;
const isUnder = ({ outline }, line, pattern) => (0,markdown_sections/* sectionsAround */.sx)(outline.sectionAt(line)).some(({ level, title }) => level > 1 && pattern.test((0,syntax/* wordsOf */.Z9)(title)));
/** The shared lines under a heading, or a bold label, whose words fit the pattern. */
function linesUnder(plan, pattern) {
    const { outline } = plan;
    const sections = new Set(outline.sections.filter(({ line, level }) => level > 0 && isUnder(plan, line, pattern)));
    let isLabelled = false;
    return plan.lines.filter((line) => {
        const text = outline.document.prose[line - 1] ?? '';
        if (syntax/* ATX_HEADING */.RQ.test(text))
            isLabelled = false;
        else if (text.startsWith('**') && text.length < 40 && pattern.test((0,syntax/* wordsOf */.Z9)(text)))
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
        const text = (0,syntax/* contentOf */.$E)(source);
        const [path] = text.startsWith('<!--') ? [] : (0,text_paths/* pathsIn */.Mr)(text);
        if (path === undefined) {
            if (text !== '' && !text.startsWith('|') && !((0,syntax/* isItem */.WZ)(source) && text.includes('/')))
                group = actionIn(text) ?? ((0,syntax/* isItem */.WZ)(source) ? group : undefined);
            return [];
        }
        // What follows the name describes the file, and may name others.
        const [names = ''] = text.split(/ (?:--?|[—–]) | \(|(?<=`):/);
        const paths = text.startsWith('|') ? [path] : (0,text_paths/* pathsIn */.Mr)(names);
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
    const files = [...citations, ...textsOf(references), ...inFrontMatter].flatMap(text_paths/* pathsIn */.Mr);
    const isNamed = (text) => !(0,lists/* isPlaceholder */.wK)(text) && !/<file>|\{\{/.test(text);
    const listed = textsOf(references).filter(syntax/* isItem */.WZ).map(syntax/* contentOf */.$E);
    const namesAny = files.length > 0 || [...citations, ...listed].some(isNamed) || texts.some((text) => (0,text_paths/* pathsIn */.Mr)(text).length > 0);
    return namesAny ? { name: 'its references', files } : undefined;
}
const isInTaskList = ({ outline }, line) => {
    const { level, title } = outline.sectionAt(line);
    return level > 1 && vocabulary/* TASKS_TITLE */.yK.test((0,syntax/* wordsOf */.Z9)(title));
};

// EXTERNAL MODULE: ./src/plans/text/ids.ts
var text_ids = __webpack_require__(124);
;// CONCATENATED MODULE: ./src/plans/tasks/boxes.ts





const OTHER_MARK = /^(?:(?:\*\*)?([\p{Extended_Pictographic}✓☐]\ufe0f?)|\[([\p{L}/ _-]{1,12})\](?!\())\s*/u;
const LEGEND_LINE = /^(?:[=:]|[\W_]*(?:pending|to ?do|open|not started|in[ -]progress|done|completed?|blocked|skipped|cancell?ed|deferred)(?: tasks?)?[\W_]*$)/i;
/** A box or, before an id, what people write in its place: `✅ T001`, `[DONE] T002`. */
function markOf(text) {
    const box = (0,syntax/* boxOf */.b0)(text);
    if (box)
        return box;
    const other = OTHER_MARK.exec(text);
    const rest = text.slice(other?.[0].length);
    return other && hasTaskNumber((0,text_ids/* labelOf */.Wy)(rest)) ? { mark: other[1] ?? other[2] ?? '', rest } : undefined;
}
const hasTaskNumber = ({ kind }) => kind === 't-number' || kind === 'worded' || kind === 'dotted';
function itemEntry(block, section, holders = []) {
    const box = markOf(block.text);
    const [text = ''] = (0,text_fields/* splitAtContracts */.vx)(box?.rest ?? block.text);
    const { line, endLine } = block;
    const boxes = boxesAmong(block.children, section, [...holders, block]);
    return { form: 'item', line, endLine, ...(0,text_ids/* labelOf */.Wy)(text), mark: box?.mark, section, holders, boxes };
}
/** Whether an item has a contract on its own lines, as opposed to those of a box under it. */
function carriesContract(block) {
    const isKey = (text) => /contract/i.test(text) && /^(in|out)put$/.test((0,text_fields/* fieldNamed */.wx)((0,text_fields/* labelled */.wW)(text)?.name ?? '')?.key ?? '');
    const own = [block, ...block.children.filter((child) => !(child.kind === 'item' && (0,syntax/* boxOf */.b0)(child.text)))];
    return own.some(({ text }) => (0,text_fields/* splitAtContracts */.vx)(text).some(isKey));
}
const isAsideLabel = (text) => text.length < 120 && vocabulary/* ASIDE */.NL.test((0,syntax/* wordsOf */.Z9)(text));
/** The outermost boxes among the blocks, leaving out criteria, legends and review follow-ups. */
function boxesAmong(blocks, section, holders) {
    const entries = [];
    let underAsideLabel = false;
    for (const block of blocks) {
        if (block.kind === 'text' || block.kind === 'heading')
            underAsideLabel = isAsideLabel(block.text) && !(0,text_fields/* labelled */.wW)(block.text)?.value;
        if (block.kind !== 'item')
            continue;
        const box = markOf(block.text);
        if (!box) {
            // The label's list is not one of boxes, so the next box starts another.
            if (!underAsideLabel && !isAsideLabel(block.text))
                entries.push(...boxesAmong(block.children, section, [...holders, block]));
            underAsideLabel &&= block.children.some((child) => (0,syntax/* boxOf */.b0)(child.text));
            continue;
        }
        const entry = itemEntry(block, section, holders);
        if (hasTaskNumber(entry) || carriesContract(block))
            underAsideLabel = false;
        else if (!entry.id && (LEGEND_LINE.test(entry.title) || (entry.boxes.length > 0 && isAsideLabel(entry.title))))
            continue;
        if (!underAsideLabel && !vocabulary/* REVIEW_TAG */.ut.test(box.rest) && !vocabulary/* REVIEW_TAG */.ut.test(entry.title))
            entries.push(entry);
    }
    return entries;
}
/** The heading of acceptance criteria, a legend or the like that the section lies under. */
const asideAround = (section) => (0,markdown_sections/* sectionsAround */.sx)(section).find(({ level, title }) => level > 1 && isAsideLabel(title));
function boxesOf(section, blockAt) {
    const entries = boxesAmong(section.blocks, section, []);
    const aside = entries.length > 0 && asideAround(section);
    if (!aside)
        return entries;
    // "## 6. Acceptance" with boxes 6.1 and 6.2 is a group like any other.
    const isNumberedGroup = (0,text_ids/* labelOf */.Wy)(aside.title).kind === 'ordinal';
    return entries.filter((entry) => {
        const block = blockAt(entry.line);
        return entry.kind === 't-number' || (isNumberedGroup && entry.kind === 'dotted') || (block && carriesContract(block));
    });
}

// EXTERNAL MODULE: ./src/plans/tasks/entry.ts
var tasks_entry = __webpack_require__(2185);
;// CONCATENATED MODULE: ./src/plans/tasks/headings.ts







const STORY_ID = /^(US|S|STORY|EPIC|E|M|PHASE)-?\d/;
/** Every heading as an entry, with the boxes of its whole section under it. */
function headingEntries(outline) {
    const boxes = (0,collections/* groupBy */.$z)(outline.boxes, (box) => box.section);
    const entries = new Map();
    for (const section of outline.sections) {
        if (!section.parent || (section === outline.heading && section.level === 1) || asideAround(section))
            continue;
        const box = (0,syntax/* boxOf */.b0)(section.title);
        const label = (0,text_ids/* labelOf */.Wy)(box?.rest ?? section.title);
        const mark = box?.mark ?? /^[*_ ]*([✅✓✔☑])/u.exec(section.title)?.[1] ?? (0,syntax/* boxOf */.b0)(label.title)?.mark ?? /\[([ xX✓])\]\W*$/.exec(section.title)?.[1];
        const under = (0,markdown_sections/* sectionsWithin */.qb)(section).flatMap((each) => boxes.get(each) ?? []);
        const { line, endLine } = section;
        entries.set(section, { form: 'heading', line, endLine, ...label, mark, section: section.parent, holders: [], boxes: under });
    }
    return entries;
}
/** Of headings that lie within each other, the innermost. */
function innermost(headings) {
    const outer = new Set(headings.flatMap(({ section }) => (0,markdown_sections/* sectionsAround */.sx)(section).filter(({ level }) => level > 0).map(({ line }) => line)));
    return headings.filter(({ line }) => !outer.has(line));
}
/** The headings of a task list that are its tasks. Headings of one level and one form of id are judged together. */
function headingTasks(outline, headingsFirst) {
    const allBoxes = outline.boxes.flatMap((box) => [box, ...(0,tasks_entry/* boxesUnder */.E)(box)]);
    const boxIds = new Set(allBoxes.flatMap(({ id }) => (id ? [(0,text_ids/* idKey */.T4)(id)] : [])));
    const hasNumberedBoxes = allBoxes.some(({ kind }) => kind === 't-number' || kind === 'dotted' || kind === 'worded');
    const has = (section, ...keys) => outline.leadingFields(section).some(({ key }) => keys.includes(key)) ||
        section.children.some(({ title }) => keys.some((key) => key === (0,text_fields/* fieldNamed */.wx)(title)?.key));
    const candidates = [...headingEntries(outline)].filter(([section, entry]) => {
        const isRepeated = entry.id !== undefined && entry.kind === 't-number' && boxIds.has((0,text_ids/* idKey */.T4)(entry.id));
        return !isRepeated && !holdsTasks(entry) && !(0,text_fields/* fieldNamed */.wx)(section.title);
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
            return level === markdown_sections/* LABEL_LEVEL */.i2 && hasNumberedBoxes ? [] : entries;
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
    const prefix = kind === 't-number' && id ? (0,text_ids/* idKey */.T4)(id) : undefined;
    const isStep = (other) => prefix !== undefined && other.startsWith(prefix) && /^\D/.test(other.slice(prefix.length));
    return boxes.some((box) => box.kind === 't-number' && !isStep((0,text_ids/* idKey */.T4)(box.id ?? '')));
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
            open.rows.push({ line: block.line, cells: (0,syntax/* cellsOf */.nc)(block.text) });
        }
        else if ((0,syntax/* isDelimiterRow */._D)(block.text)) {
            open = { line: previous.line, header: (0,syntax/* cellsOf */.nc)(previous.text), rows: [] };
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
        const rows = entriesOf(table, section, lines);
        const keys = table.header.map((name) => (0,text_fields/* fieldNamed */.wx)(name)?.key);
        const namesTasks = table.header.some((name) => name.length < 20 && vocabulary/* TASKS_TITLE */.yK.test((0,syntax/* wordsOf */.Z9)(name)));
        const isTracked = keys.includes('status') || rows.some(({ mark }) => mark !== undefined);
        const isTaskTable = keys.includes('input') || keys.includes('output') || (namesTasks && isTracked) || rows.every(({ kind }) => kind === 't-number');
        return isTaskTable ? rows : [];
    });
}
function entriesOf({ line, header, rows }, section, lines) {
    const names = header.map(syntax/* wordsOf */.Z9);
    const idColumn = names.findIndex((name, index) => ID_COLUMN.test(name) && header[index] !== '');
    const titleColumns = names.flatMap((name, index) => (index !== idColumn && (vocabulary/* TASKS_TITLE */.yK.test(name) || TITLE_COLUMN.test(name)) ? [index] : []));
    const columns = header.map(text_fields/* fieldNamed */.wx);
    const endLine = rows.at(-1)?.line ?? line;
    const container = { kind: 'table', line, endLine, opening: lines.slice(line - 1, line + 1), closing: [] };
    return rows.flatMap(({ line: at, cells }) => {
        const mark = cells.map((cell) => (0,syntax/* boxOf */.b0)(cell)?.mark).find((each) => each !== undefined);
        const text = [idColumn, ...titleColumns].map((index) => cells[index] ?? '').map((cell) => (0,syntax/* boxOf */.b0)(cell)?.rest ?? cell);
        const [idCell = '', ...titles] = text.map(syntax/* plainText */.wh);
        const label = (0,text_ids/* labelOf */.Wy)(`${/^\d+$/.test(idCell) ? `${idCell}.` : idCell} ${titles.join(' ')}`.trim());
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
const isLive = (section) => !asideAround(section) && !(0,markdown_sections/* sectionsAround */.sx)(section).some(({ level, title }) => level > 1 && RECORD.test((0,syntax/* wordsOf */.Z9)(title)));
const isTaskHeading = ({ kind }) => kind === 'worded' || kind === 't-number';
/** The top-level items and `### Task` headings of a story's Tasks section. */
function storyTasks(outline) {
    if (outline.yaml.length > 0)
        return outline.yaml;
    const live = outline.sections.filter((section) => section.level > 0 && section !== outline.heading && isLive(section));
    const named = live.filter(({ title }) => vocabulary/* TASKS_TITLE */.yK.test((0,syntax/* wordsOf */.Z9)(title)) && !NOT_THE_LIST.test((0,syntax/* wordsOf */.Z9)(title)) && !isTaskHeading((0,text_ids/* labelOf */.Wy)(title)));
    const titled = named.filter(({ title }) => THE_LIST.test((0,syntax/* wordsOf */.Z9)(title)) || !/\btasks?\b/.test((0,syntax/* wordsOf */.Z9)(title)));
    const top = titled.reduce((least, { level }) => Math.min(least, level), Infinity);
    const headings = headingEntries(outline);
    const within = (sections, mayBeBare) => tasksWithin([...new Set(sections.flatMap(markdown_sections/* sectionsWithin */.qb))].filter(isLive), outline, headings, mayBeBare);
    const attempts = [
        () => within(titled.filter(({ level }) => level === top), true),
        () => within(named, false),
        () => within(live.filter(({ title }) => isTaskHeading((0,text_ids/* labelOf */.Wy)(title))), false),
        // In a language not known here, the list is the one whose boxes refer to criteria or are numbered as tasks.
        () => within(sectionsOfBoxes(outline, (box) => isTaskHeading(box) || /\((AC|CA)\b/.test(box.title) || hasContract(outline, box)), false),
        () => within(live.filter(({ title }) => OTHER_NAME.test((0,syntax/* wordsOf */.Z9)(title))), false),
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
    const withContracts = boxes.flatMap((box) => [box, ...(0,tasks_entry/* boxesUnder */.E)(box)]).filter((box) => !items.has(box.line) && hasContract(outline, box));
    const tasks = [...taskHeadings, ...items.values(), ...withContracts].sort(tasks_entry/* byLine */.u);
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
    const end = section.blocks.findIndex(({ kind, text }) => kind === 'text' && vocabulary/* ASIDE */.NL.test((0,syntax/* wordsOf */.Z9)((0,text_fields/* labelled */.wW)(text)?.name ?? text)));
    return section.blocks
        .slice(0, end < 0 ? undefined : end)
        .filter(({ kind, text }) => kind === 'item' && !(0,syntax/* boxOf */.b0)(text) && !vocabulary/* REVIEW_TAG */.ut.test(text) && !(0,lists/* isPlaceholder */.wK)(text))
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
        file.sections.some(({ title }) => /^(tasks\b|story$)/.test((0,syntax/* wordsOf */.Z9)(title)) || vocabulary/* CRITERIA */.wf.test((0,syntax/* wordsOf */.Z9)(title))),
    claims: (file) => (0,locations/* isStoryPath */.HZ)(file.path) || (!(0,locations/* isTaskListPath */.L_)(file.path) && hasStoryTitle(file)),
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
        const entries = storyTasks(file);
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
        return inTitle || (0,text_fields/* valuesFor */.Ec)(fields, 'status').some((status) => !(0,lists/* isPlaceholder */.wK)(status)) ? 'its Status' : undefined;
    },
    sprintStatusStandsIn: true,
    storyFiles: fileList,
    epic: ({ outline }) => NUMBERED_NAME.exec((0,paths/* nameOf */.Vb)(outline.path))?.[1] ?? /^\W*story (\d+)[.-]\d/i.exec(outline.title)?.[1],
    splitForm: 'files',
};

;// CONCATENATED MODULE: ./src/plans/tasks/grouping.ts




const nearest = (around) => around.find(({ level }) => level < markdown_sections/* LABEL_LEVEL */.i2);
const secondLevel = (around) => around.find(({ level }) => level === 2) ?? nearest(around);
/** The outermost section whose title fits, the document's own title aside. */
const titled = (pattern) => (around) => around.findLast(({ level, title }) => level > 1 && level < markdown_sections/* LABEL_LEVEL */.i2 && pattern.test((0,syntax/* plainText */.wh)(title)));
/** A `##` section, unless a single one such as "## Tasks" holds every group. */
function outerGroups(entries) {
    const outer = new Set(entries.map(({ section }) => secondLevel((0,markdown_sections/* sectionsAround */.sx)(section))));
    return outer.size > 1 ? secondLevel : nearest;
}
function groupOfSection(section, entries) {
    const { line, endLine, level } = section;
    const title = (0,syntax/* plainText */.wh)(section.title);
    return { kind: 'section', title, id: (0,text_ids/* labelOf */.Wy)(title).id ?? /^\p{L}+ (\d+)\b/u.exec(title)?.[1], line, endLine, level, entries };
}
function bySection(entries, pick) {
    const groups = (0,collections/* groupBy */.$z)(entries, ({ section, structured }) => structured?.container.kind === 'nested' ? structured.container : (pick((0,markdown_sections/* sectionsAround */.sx)(section)) ?? section));
    return [...groups].map(([holder, members]) => 'level' in holder
        ? groupOfSection(holder, members)
        : { kind: 'parent', title: holder.title ?? '', line: holder.line, endLine: holder.line, level: 0, entries: members });
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(4758);
// EXTERNAL MODULE: ./src/base/yaml.ts
var base_yaml = __webpack_require__(5958);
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
        const content = (0,markdown_document/* linesIn */.hl)(lines, region);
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
        const isSibling = (0,syntax/* indentOf */._j)(text) === (0,syntax/* indentOf */._j)(key) && (/^ *\]/.test(text) || (/^ *-/.test(text) && FIRST_ENTRY.test(text)));
        if ((0,syntax/* indentOf */._j)(text) <= (0,syntax/* indentOf */._j)(key) && !isSibling)
            break;
        endLine = next;
    }
    return { line, endLine };
}
function yamlEntries(region, lines, sectionAt) {
    const yaml = (0,base_yaml/* parseYaml */.hN)((0,markdown_document/* linesIn */.hl)(lines, region).join('\n'), { firstLine: region.line, allowDuplicates: true });
    const entries = [];
    (0,dist/* visit */.YR)(yaml.document, {
        Pair(_, pair, ancestors) {
            if (keyOf(pair) !== 'tasks')
                return undefined;
            const { line } = spanOf(pair.key, yaml);
            const holder = ancestors.at(-1);
            const isNested = ancestors.length > 2 || (region.kind === 'bare' && (0,syntax/* indentOf */._j)(lines[line - 1] ?? '') > 0);
            const title = (0,dist/* isMap */.jh)(holder) ? ['title', 'name', 'id'].map((key) => (0,base_yaml/* scalarText */.ws)(holder.get(key))).find(Boolean) : undefined;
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
const keyOf = (pair) => (0,base_yaml/* keyName */.xT)((0,dist/* isScalar */.jn)(pair.key) ? (0,base_yaml/* scalarText */.ws)(pair.key.value) : '');
function spanOf(node, yaml, last = node) {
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
    const record = (0,collections/* isRecord */.u4)(value) ? (0,base_yaml/* withKeyNames */.GG)(value) : { name: value };
    const span = spanOf((0,dist/* isPair */.tO)(item) ? item.key : item, yaml, node);
    // A dash may stand alone on the line above its mapping.
    if (lines[span.line - 2]?.trim() === '-')
        span.line--;
    const spans = new Map((0,dist/* isMap */.jh)(node) ? node.items.map((pair) => [keyOf(pair), spanOf(pair.key, yaml, pair.value)]) : []);
    const fields = Object.entries(record).flatMap(([key, content]) => fieldsOf(key, content, spans.get(key) ?? span));
    const prose = ['name', 'title', 'task', 'description', 'steps', 'notes', 'files'].flatMap((key) => textsOf(record[key]));
    const id = (0,base_yaml/* scalarText */.ws)(record['id'] ?? record['task_id'] ?? ((0,dist/* isPair */.tO)(item) ? yaml_lists_valueOf(item.key, yaml) : ''));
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
        const text = (0,collections/* isRecord */.u4)(item) ? (0,base_yaml/* scalarText */.ws)(item['path'] ?? item['file'] ?? item['id'] ?? Object.keys(item)[0]) : (0,base_yaml/* scalarText */.ws)(item);
        return text.split('\n').filter(Boolean);
    });
}
function fieldsOf(key, content, span) {
    const named = (0,text_fields/* fieldNamed */.wx)(key);
    if (!named)
        return [];
    const isContract = named.key === 'input' || named.key === 'output';
    const parts = isContract && (0,collections/* isRecord */.u4)(content) ? Object.entries((0,base_yaml/* withKeyNames */.GG)(content)) : [[named.part, content]];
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
    const document = (0,markdown_document/* parseDocument */.Tp)(text);
    const { lines, prose } = document;
    const regions = yamlRegions(document, HSEOS_PLACE.test(path));
    const yamlLines = linesOfRegions(regions);
    for (const line of yamlLines)
        prose[line - 1] = lines[line - 1] ?? '';
    const blocks = document.blocks.filter(({ line }) => !yamlLines.has(line));
    const root = (0,markdown_sections/* sectionsOf */.Ks)(blocks, lines.length, labelLevels(path, blocks));
    const sections = (0,markdown_sections/* sectionsWithin */.qb)(root);
    const items = (0,collections/* once */.Oo)(() => new Map((0,markdown_blocks/* flatten */.Bq)(blocks).flatMap((block) => (block.kind === 'item' ? [[block.line, block]] : []))));
    const blockAt = (line) => items().get(line);
    const owners = (0,collections/* once */.Oo)(() => sections.reduce((all, section) => all.fill(section, section.line, section.endLine + 1), new Array(lines.length + 1)));
    const sectionAt = (line) => owners()[line] ?? root;
    const [first] = root.children;
    const heading = first && (first.level === 1 || root.children.length === 1) ? first : undefined;
    const boxes = sections.flatMap((section) => boxesOf(section, blockAt));
    const firstBoxes = new Map(boxes.toReversed().map(({ section, line }) => [section, line]));
    const leadingFields = (section) => (0,text_fields/* readFields */.qU)(prose, (0,collections/* range */.y1)(section.line + 1, (firstBoxes.get(section) ?? section.children[0]?.line ?? section.endLine + 1) - 1));
    const yaml = regions.flatMap((region) => yamlEntries(region, lines, sectionAt));
    return { path, document, root, sections, heading, title: (0,syntax/* plainText */.wh)(heading?.title ?? ''), boxes, yaml, blockAt, sectionAt, leadingFields };
}
/** `**Task 2: …**` is always a heading. In a story file with no Tasks heading, so are `**Tasks**` and its like. */
function labelLevels(path, blocks) {
    const usesLabels = (0,locations/* isStoryPath */.HZ)(path) && !blocks.some(({ level, text }) => level > 1 && vocabulary/* TASKS_TITLE */.yK.test((0,syntax/* wordsOf */.Z9)(text)));
    return (text) => {
        const isBold = /^(\*\*|__)/.test(text);
        if (isBold && /^(worded|t-number)$/.test((0,text_ids/* labelOf */.Wy)(text).kind ?? ''))
            return markdown_sections/* LABEL_LEVEL */.i2;
        if (!usesLabels || text.length > 50 || !(isBold || /[:：]$/.test(text)))
            return 0;
        const words = (0,syntax/* wordsOf */.Z9)(text);
        return vocabulary/* TASKS_TITLE */.yK.test(words) || vocabulary/* CRITERIA */.wf.test(words) || STORY_PART.test(words) ? markdown_sections/* LABEL_LEVEL */.i2 - 1 : 0;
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




const boxesAsState = ({ outline }) => outline.document.prose.some((line) => (0,syntax/* isBoxLine */.cn)(line) || /^\W*status\W*:|^#+ +\[.?\]|\| *(status|\[.?\]) *\|/i.test(line)) ? 'its boxes' : undefined;
/** A stand-in made of those of the fields that have one of the keys and say something. */
function standInFrom(name, fields, ...keys) {
    const values = keys.flatMap((key) => (0,text_fields/* fieldsFor */.VV)(fields, key)).flatMap((field) => field.values.filter((value) => !(0,lists/* isPlaceholder */.wK)(value)));
    return values.length > 0 ? { name, files: values.flatMap(text_paths/* pathsIn */.Mr) } : undefined;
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
    return groups.sort(tasks_entry/* byLine */.u);
}
/** Children whose parent is a heading, or is not written at all. */
function groupOfOrphans(entries, all) {
    const [first] = entries;
    const id = parentNumber(first);
    const around = (0,markdown_sections/* sectionsAround */.sx)(first.section);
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
    const items = filled.filter(syntax/* isItem */.WZ);
    const outerIndent = items.reduce((least, line) => Math.min(least, (0,syntax/* indentOf */._j)(line)), Infinity);
    const outerItems = items.filter((line) => (0,syntax/* indentOf */._j)(line) <= outerIndent + 1);
    const starting = (pattern) => filled.filter((line) => (0,syntax/* indentOf */._j)(line) <= outerIndent + 1 && pattern.test((0,syntax/* plainText */.wh)((0,syntax/* contentOf */.$E)(line))));
    const byNumber = (0,collections/* groupBy */.$z)(starting(/^\W*AC[ #-]*\d/i), (line) => /AC[ #-]*([\d.]*\d[a-z]?\b)/i.exec(line)?.[1]);
    const delimiter = filled.findIndex(syntax/* isDelimiterRow */._D);
    const forms = [
        [...byNumber.values()].map(([first]) => first),
        filled.filter((line) => /^ {0,2}\d+[.)] /.test(line)),
        starting(/^(Scenario|Cenário|Escenario|Scénario|Szenario)\b/i),
        filled.filter((line) => !(0,syntax/* isItem */.WZ)(line) && /^\W*(Given|Dado|Étant donné|Gegeben)\b/i.test(line)),
        outerItems.filter((line) => !/^\W*(When|Then|And|But)\b/.test((0,syntax/* contentOf */.$E)(line)) || !outerItems.some((other) => /^\W*Given\b/.test(other))),
        delimiter < 0 ? [] : filled.slice(delimiter + 1).filter((line) => line.includes('|')),
        filled.filter((line) => syntax/* ATX_HEADING */.RQ.test(line)),
    ];
    return (forms.find((form) => form.length > 0) ?? []).map((line) => (0,syntax/* plainText */.wh)((0,syntax/* contentOf */.$E)(line)));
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
    const listed = [...rows, ...bare].sort(tasks_entry/* byLine */.u);
    const known = new Set(written.flatMap(({ id }) => (id ? [(0,text_ids/* idKey */.T4)(id)] : [])));
    const hasContracts = rows.some(({ structured }) => structured?.fields.some(text_fields/* isContract */.bK)) || bare.some(hasContract);
    // Tables and bullets mostly sum up tasks that are written out elsewhere.
    const isOnlyList = written.every(({ id }) => id === undefined) && (written.length === 0 || rows.some(({ kind }) => kind === 't-number'));
    const others = listed.filter((entry) => {
        const isWanted = isOnlyList || (hasContracts && (entry.structured ? entry.structured.fields.some(text_fields/* isContract */.bK) : hasContract(entry)));
        if (!isWanted || (entry.id !== undefined && known.has((0,text_ids/* idKey */.T4)(entry.id))))
            return false;
        if (entry.kind === 't-number')
            known.add((0,text_ids/* idKey */.T4)(entry.id ?? ''));
        return true;
    });
    return withoutChecklists([...written, ...others].sort(tasks_entry/* byLine */.u), hasContract);
}
const ABOUT_ORDER = /^(?:[,→←+&/]|->|(?:and|blocks|before|after|depends|must|can)\b)/;
/** Bullets with a T-number and no box. */
function find_bareItems(outline) {
    return outline.sections.flatMap((section) => section.blocks
        .filter((block) => block.kind === 'item' && !(0,syntax/* boxOf */.b0)(block.text) && /^\W*T(ASK)?-?\d/i.test(block.text) && !asideAround(section))
        .map((block) => itemEntry(block, section))
        .filter(({ kind, mark, title }) => kind === 't-number' && mark === undefined && !ABOUT_ORDER.test(title)));
}
/** `- ✅ T001` in a progress note repeats a task that has a real box, as does a box in the acceptance criteria. */
function withoutEchoes(outline, boxes) {
    const isProper = (box) => (0,syntax/* boxOf */.b0)(outline.blockAt(box.line)?.text ?? '') !== undefined && !asideAround(box.section);
    const proper = new Set(boxes.filter(isProper));
    const ids = new Set([...proper].flatMap(({ id }) => (id ? [(0,text_ids/* idKey */.T4)(id)] : [])));
    const kinds = new Set([...proper].map(({ kind }) => kind));
    return boxes.filter((box) => {
        if (proper.has(box) || box.id === undefined)
            return true;
        const isEcho = ids.has((0,text_ids/* idKey */.T4)(box.id)) || (proper.size > 0 && box.kind !== 't-number' && !kinds.has(box.kind));
        ids.add((0,text_ids/* idKey */.T4)(box.id));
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
    const sharedFields = runsOf(sharedLines).flatMap((run) => (0,text_fields/* readFields */.qU)(prose, run));
    const holding = new Set(entries.flatMap(({ section }) => (0,markdown_sections/* sectionsAround */.sx)(section)));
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
        const around = (0,markdown_sections/* sectionsAround */.sx)(section).find((each) => holding.has(each));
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
        inheritedBy: (entry) => [...entry.holders.map(({ line }) => line).reverse(), ...(0,markdown_sections/* sectionsAround */.sx)(entry.section)].flatMap((scope) => scopes.get(scope) ?? []),
    };
}
function runsOf(lines) {
    return [...(0,collections/* groupBy */.$z)(lines.entries(), ([index, line]) => line - index).values()].map((run) => run.map(([, line]) => line));
}

;// CONCATENATED MODULE: ./src/plans/text/contracts.ts





const hasContent = ({ files, dependencies, notes }) => files.length + dependencies.length + notes.length > 0;
function readContract(fields, key) {
    const contract = { files: [], dependencies: [], notes: [], needsNoFiles: false };
    for (const field of (0,text_fields/* fieldsFor */.VV)(fields, key)) {
        let part = field.part;
        for (const value of field.values.flatMap((each) => (/^`?\{.*:.*\}`?$/.test(each) ? (0,lists/* entriesOf */.Mc)(each) : [each]))) {
            const label = field.part ? undefined : (0,text_fields/* labelled */.wW)(value);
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
    if ((0,lists/* isEmptyList */.s6)(value)) {
        contract.needsNoFiles ||= isFiles;
        return;
    }
    const isList = isFiles || part.startsWith('depend') || value.startsWith('[');
    for (const entry of isList ? (0,lists/* entriesOf */.Mc)(value) : [value]) {
        if (part.startsWith('depend'))
            contract.dependencies.push(...dependenciesOf(entry));
        else {
            const files = isFiles ? (0,lists/* filesOf */.R8)(entry) : part === '' ? (0,text_paths/* pathsIn */.Mr)(entry) : [];
            contract.files.push(...files);
            const isProse = files.length === 0 || (!isFiles && /\s/.test(entry));
            if (isProse && !(0,lists/* isPlaceholder */.wK)(entry))
                contract.notes.push((0,lists/* unquoted */.qZ)(entry));
        }
    }
}
/** In a contract an entry is meant as an id, whatever it looks like. */
function dependenciesOf(entry) {
    if ((0,lists/* isPlaceholder */.wK)(entry))
        return [];
    const text = (0,lists/* unquoted */.qZ)(entry.replace(/ \(.*$/, ''));
    const references = (0,text_ids/* referencesIn */.ii)(text);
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
    for (const { line, values } of (0,text_fields/* fieldsFor */.VV)(fields, 'estimate')) {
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
    for (const { line, values } of (0,text_fields/* fieldsFor */.VV)(fields, 'scope')) {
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
    const value = (0,syntax/* plainText */.wh)(stated).replace(/^["']/, '');
    const words = ((0,syntax/* boxOf */.b0)(value)?.rest ?? value).replace(/^[^\p{L}]+/u, '');
    const mark = entry.mark ?? (0,syntax/* boxOf */.b0)(value)?.mark ?? /^[✅✓✔☑]/u.exec(value)?.[0];
    const isMarkedDone = mark !== undefined && (vocabulary/* DONE */.DH.test(mark) || (mark.length <= 2 && (0,syntax/* isTicked */.DB)(mark)));
    const saysDone = entry.mark === undefined && (vocabulary/* DONE */.DH.test(words) || (entry.form !== 'yaml' && /[✅✓✔]/u.test(entry.title)) || vocabulary/* DONE_AT_END */.$x.test(entry.title));
    const hasAllTicked = entry.form === 'heading' && boxes.length > 0 && boxes.every(syntax/* isTicked */.DB);
    if (isMarkedDone || saysDone || hasAllTicked)
        return { status: 'done', saysInProgress: false };
    const saysInProgress = vocabulary/* IN_PROGRESS */.mS.test(words) || vocabulary/* IN_PROGRESS */.mS.test(mark ?? '') || vocabulary/* IN_PROGRESS_MARK */.Q3.test(entry.title) || /\bIN PROGRESS(:|$)/.test(entry.title);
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
    const fields = entry.structured?.fields ?? (0,text_fields/* readFields */.qU)(prose, lines).filter((field) => field.line > entry.line || /put$/.test(field.key));
    const own = readContract(fields, 'input');
    const input = inherited.length > 0 ? readContract([...fields, ...inherited], 'input') : own;
    const outputs = readContract(fields, 'output').files;
    const ownLines = lines.map((line) => prose[line - 1] ?? '');
    const boxes = ownLines.slice(1).flatMap((line) => ((0,syntax/* isBoxLine */.cn)(line) ? [(0,syntax/* boxOf */.b0)((0,syntax/* contentOf */.$E)(line))?.mark ?? ''] : []));
    const looseDependencies = [...(0,text_fields/* valuesFor */.Ec)(fields, 'dependencies'), DEPENDS_IN_TITLE.exec(entry.title)?.[1] ?? ''];
    return {
        id,
        title: entry.title,
        line: entry.line,
        endLine: entry.endLine,
        ...statusOf(entry, { stated: (0,text_fields/* valuesFor */.Ec)(fields, 'status')[0], boxes, progressMark }),
        text: ownLines.join('\n').trimEnd(),
        hasContract: hasContent(input) || own.needsNoFiles,
        inputs: input.files,
        inputNotes: input.notes,
        declaredOutputs: outputs.length > 0 ? outputs : readContract(inherited, 'output').files,
        mentions: entry.structured ? structuredMentions(entry.structured) : mentionsOn(lines, fields, prose),
        dependencies: [...own.dependencies, ...looseDependencies.flatMap((text) => referencesLike(entry, text))],
        estimate: readEstimate(entry.title, entry.line, fields, prose),
        executionMode: (0,text_fields/* valuesFor */.Ec)([...fields, ...inherited], 'executionMode').map((mode) => (0,lists/* unquoted */.qZ)((0,syntax/* plainText */.wh)(mode.replace(/ #.*/, ''))))[0],
        criteria: (0,text_fields/* valuesFor */.Ec)(fields, 'criteria').map((text) => (0,syntax/* boxOf */.b0)(text)?.rest ?? text),
        constraints: (0,text_fields/* valuesFor */.Ec)([...fields, ...inherited], 'constraints'),
        steps: (0,tasks_entry/* boxesUnder */.E)(entry).map((box) => ({ text: [box.id, box.title].filter(Boolean).join(' '), done: (0,syntax/* isTicked */.DB)(box.mark ?? '') })),
        written: { entry, fields, inherited },
    };
}
const withRole = (mentions, most) => most === 'none' ? [] : mentions.map(({ path, role }) => ({ path, role: most === undefined || role === 'cited' ? role : most }));
function mentionsOn(lines, fields, prose) {
    const keys = new Map(fields.flatMap(({ key, line, endLine }) => (0,collections/* range */.y1)(line, endLine).map((each) => [each, key])));
    return lines.flatMap((line, index) => {
        const source = prose[line - 1] ?? '';
        if (index === 0)
            return (0,text_paths/* mentionsIn */.TV)((0,text_fields/* splitAtContracts */.vx)(source)[0] ?? '');
        const key = keys.get(line);
        return withRole((0,text_paths/* mentionsIn */.TV)(source), key && ROLE_IN_FIELD[key]);
    });
}
const structuredMentions = ({ text, fields }) => [
    ...text.flatMap(text_paths/* mentionsIn */.TV),
    ...fields.flatMap(({ key, values }) => withRole(values.flatMap(text_paths/* mentionsIn */.TV), ROLE_IN_FIELD[key])),
];
/** In free text only what has the form of the task's own id is a task: "T3, after React 19 is in" names one. */
function referencesLike({ id = '' }, text) {
    const letters = (each) => /^[A-Z]*/i.exec(each)?.[0]?.toUpperCase().replace('TASK', 'T') ?? '';
    const isNumeric = /^\d/.test(id);
    const plain = (0,syntax/* plainText */.wh)(text);
    const head = isNumeric ? (/^(?:tasks?|and|through|to|[\d\s.,&#[\]–-])*/i.exec(plain)?.[0] ?? '') : plain;
    return id === '' ? [] : (0,collections/* unique */.Am)((0,text_ids/* referencesIn */.ii)(head)).filter((reference) => letters(reference.id) === letters(id));
}

;// CONCATENATED MODULE: ./src/plans/read-plan.ts



















const PLACEHOLDER = /\{\{[^{}]{1,60}\}\}|\[(FEATURE[ _]?(NAME)?|Title|Entity\d?|endpoint|name)\]|\bTXXX\b/i;
/** Reads a plan of any dialect. Throws a ContentError if it cannot be read. */
const readPlan = (path, text) => (0,deadline/* withinDeadline */.i)(() => read(path, text));
function read(path, text) {
    const outline = outlineOf(path, text);
    const file = { ...outline, tasks: findTasks(outline) };
    const dialect = DIALECTS.find(({ claims }) => claims(file)) ?? plain;
    if (dialect.headingsFirst && file.tasks.some(({ id }) => id === undefined))
        file.tasks = findTasks(outline, true);
    const found = dialect.stories(file).map(openLoneBox);
    const skipped = isTemplate(file, dialect) ? 'a template' : dialect.lookAlike?.(file);
    const groups = skipped ? [] : found;
    const entries = groups.flatMap((group) => group.entries).sort(tasks_entry/* byLine */.u);
    const owned = ownership(outline, entries, dialect.splitForm === 'files');
    const surroundings = { outline, lines: owned.sharedLines, fields: owned.sharedFields };
    const tasks = readTasks(entries, owned, dialect, surroundings);
    const header = owned.sharedFields.filter(({ line }) => line < (entries[0]?.line ?? 0));
    const epic = epicIn(header, outline.document.prose) ?? dialect.epic?.(surroundings) ?? (0,locations/* epicOfPlanPath */.p0)(path);
    const isUnrecognised = !skipped && groups.length === 0 && dialect.isAtHome(file);
    return {
        path,
        text,
        dialect: dialect.name,
        title: outline.title,
        stories: groups.map((group) => storyOf(group, tasks, owned, dialect, surroundings)),
        epic: epic && (0,locations/* epicName */.vI)(epic),
        isBlitz: (0,text_fields/* valuesFor */.Ec)(owned.sharedFields, 'mode').some((mode) => /^\W*blitz\b/i.test(mode)),
        constraints: (0,text_fields/* valuesFor */.Ec)(header, 'constraints'),
        neighboursStandIn: dialect.neighboursStandIn ?? false,
        stateStandIn: dialect.stateStandIn?.(surroundings),
        sprintStatusStandsIn: dialect.sprintStatusStandsIn ?? false,
        splitForm: dialect.splitForm,
        hiddenFrom: skipped ? undefined : outline.document.hider?.line,
        skipped: skipped ?? (groups.length === 0 ? 'no task in it' : undefined),
        unrecognised: isUnrecognised ? { listLine: (0,markdown_blocks/* flatten */.Bq)(outline.document.blocks).find(({ kind }) => kind === 'item')?.line } : undefined,
    };
}
/** In a framework's place, a title that nobody filled in does not make a template of real tasks. */
function isTemplate(file, dialect) {
    if (!PLACEHOLDER.test(file.title))
        return false;
    return !dialect.isAtHome(file) || file.boxes.some(({ title }) => PLACEHOLDER.test(title) || /^\(AC: #( if applicable)?\)$/.test(title));
}
/** A story's only box, if it has boxes under it, is a heading for them. */
function openLoneBox(group) {
    const [only, second] = group.entries;
    const isLone = group.kind !== 'file' && only?.form === 'item' && only.boxes.length > 0 && (!second || (group.entries.at(-1)?.line ?? 0) <= only.endLine);
    return isLone ? openLoneBox({ ...group, entries: (0,collections/* unique */.Am)([...only.boxes, ...group.entries.slice(1)]).sort(tasks_entry/* byLine */.u) }) : group;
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
    const fields = (0,text_fields/* readFields */.qU)(prose, lines);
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
    const sections = scope && (group.kind === 'file' || group.level > 1) ? (0,markdown_sections/* sectionsWithin */.qb)(scope) : (scope?.children ?? []);
    const section = sections.find(({ line, title, level }) => level > 1 && owned.isShared(line) && vocabulary/* CRITERIA */.wf.test((0,syntax/* wordsOf */.Z9)(title)));
    const span = section ?? (0,text_fields/* fieldsFor */.VV)(fields, 'criteria')[0];
    return span ? criteriaIn((0,markdown_document/* linesIn */.hl)(lines, span).slice(1)) : [];
}
/** `epic: 3`, `epic_id: "epic-3"`, or `**Epic:** 3 (Checkout)`. */
function epicIn(header, prose) {
    const [value] = (0,text_fields/* fieldsFor */.VV)(header, 'epic').flatMap(({ line, values }) => (prose[line - 1]?.startsWith('#') && !values[0] ? [] : values.slice(0, 1)));
    const text = (0,syntax/* plainText */.wh)(value ?? '').replace(/ #.*|["']/g, '');
    return /^(?:epic[ -]*)?(\d+[a-z]?(?:\.\d+)?)(?=$|[ :,])/i.exec(text)?.[1] ?? (text.replace(/ +/g, '-') || undefined);
}


/***/ }),

/***/ 2185:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ boxesUnder),
/* harmony export */   u: () => (/* binding */ byLine)
/* harmony export */ });
const byLine = (a, b) => a.line - b.line;
/** The boxes under an entry, at any depth. */
const boxesUnder = (entry) => entry.boxes.flatMap((box) => [box, ...boxesUnder(box)]);


/***/ }),

/***/ 9865:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ec: () => (/* binding */ valuesFor),
/* harmony export */   VV: () => (/* binding */ fieldsFor),
/* harmony export */   bK: () => (/* binding */ isContract),
/* harmony export */   qU: () => (/* binding */ readFields),
/* harmony export */   vx: () => (/* binding */ splitAtContracts),
/* harmony export */   wW: () => (/* binding */ labelled),
/* harmony export */   wx: () => (/* binding */ fieldNamed)
/* harmony export */ });
/* harmony import */ var _markdown_syntax_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1626);
/* harmony import */ var _lists_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5667);
/* harmony import */ var _vocabulary_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5772);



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
    const words = (0,_markdown_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .wordsOf */ .Z9)(name);
    const spelled = words.replace(/[ -]+/g, '_');
    const key = KEY_PATTERNS.find(([, pattern]) => pattern.test(spelled))?.[0] ?? (_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .CRITERIA */ .wf.test(words) ? 'criteria' : undefined);
    return key && { key, part: spelled.split('.')[1] ?? '' };
}
function fieldOn(source, line) {
    const text = (0,_markdown_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .contentOf */ .$E)(source);
    const isTitle = _markdown_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .ATX_HEADING */ .RQ.test(source) || /^\*\*[^*]{1,40}\*\*$/.test(text);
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
            values.push(open.brackets > 0 ? `${values.pop() ?? ''} ${source.trim()}` : (0,_markdown_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .contentOf */ .$E)(source));
            open.brackets += (0,_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .openBrackets */ .uS)(source);
            open.field.endLine = line;
        }
        else {
            fields.push(...found);
            const field = found.at(-1);
            open = field && { field, source, brackets: (0,_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .openBrackets */ .uS)(field.values.join('')) };
        }
    }
    return fields;
}
const isContract = ({ key }) => key === 'input' || key === 'output';
function belongsTo(open, source, inner) {
    const { field } = open;
    const isPart = isContract(field) && field.part === '' && /^(files|data|dependencies|depends.on)$/i.test(labelled((0,_markdown_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .contentOf */ .$E)(source))?.name ?? '');
    if (_markdown_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .ATX_HEADING */ .RQ.test(source) || ((0,_markdown_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .isBoxLine */ .cn)(source) && field.key !== 'criteria') || (inner && !isPart))
        return false;
    if (isPart || _markdown_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .ATX_HEADING */ .RQ.test(open.source) || (open.brackets > 0 && !(0,_markdown_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .isItem */ .WZ)(source)))
        return true;
    const [value = ''] = field.values;
    if (value.endsWith(']') || (0,_markdown_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .isBoxLine */ .cn)(open.source))
        return false;
    if ((0,_markdown_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .indentOf */ ._j)(source) > (0,_markdown_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .indentOf */ ._j)(open.source))
        return true;
    return value === '' && (0,_markdown_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .indentOf */ ._j)(source) === (0,_markdown_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .indentOf */ ._j)(open.source) && (0,_markdown_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .isItem */ .WZ)(source) && !(0,_markdown_syntax_js__WEBPACK_IMPORTED_MODULE_2__/* .isItem */ .WZ)(open.source);
}
const fieldsFor = (fields, key) => fields.filter((field) => field.key === key);
const valuesFor = (fields, key) => fieldsFor(fields, key).flatMap(({ values }) => values.filter(Boolean));


/***/ }),

/***/ 5667:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   R8: () => (/* binding */ filesOf),
/* harmony export */   qZ: () => (/* binding */ unquoted),
/* harmony export */   s6: () => (/* binding */ isEmptyList),
/* harmony export */   uS: () => (/* binding */ openBrackets),
/* harmony export */   wK: () => (/* binding */ isPlaceholder)
/* harmony export */ });
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1106);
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
    return !isLink && (hasSpacedName || !/\s/.test(text)) ? tidy(text) : (0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .pathsIn */ .Mr)(entry);
}
const tidy = (path) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .expandBraces */ .PH)((0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutPosition */ .Wi)(path.replace(/\\(?=[*[\]]|_[^\\]*\\_)/g, '').replaceAll('\\', '/')).replace(/(?<=\w)[.:]$/, '')).filter(Boolean);


/***/ }),

/***/ 1106:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mr: () => (/* binding */ pathsIn),
/* harmony export */   PH: () => (/* binding */ expandBraces),
/* harmony export */   TV: () => (/* binding */ mentionsIn),
/* harmony export */   Wi: () => (/* binding */ withoutPosition)
/* harmony export */ });
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5997);
/* harmony import */ var _repository_file_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6942);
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
const isSlashedList = (path) => path.includes('/') && path.split('/').every((part) => /^\w/.test(part) && (0,_repository_file_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .hasFileName */ ._b)(part));
function expandBraces(path, depth = 2) {
    const [, before = '', choices, after = ''] = /^([^{]*)\{([^{},]*(?:,[^{},]*){1,15})\}(.*)$/.exec(path) ?? [];
    if (choices === undefined || depth === 0)
        return [path];
    return choices.split(',').flatMap((choice) => expandBraces(before + choice.trim() + after, depth - 1));
}
function mayBeFile(path) {
    if (path.endsWith('/') || OUTSIDE.test(path) || HOST.test(path) || MEMBER.test(path) || /^@[\w-]+\/[^/]*$/.test(path))
        return false;
    if (LIBRARY.test((0,_base_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(path)) && /^[A-Z][^/]*$|^(?:[A-Z][^/]*\/)+[A-Z][^/]*$|^(?:node|next|vue|nuxt|three|llama)\./.test(path))
        return false;
    return (0,_repository_file_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .hasFileName */ ._b)(path) || /^\.[a-z][\w.-]+$/.test(path) || (path.includes('/') && /\w\.[a-z]\w*$/.test(path));
}
/** Whether it can only be a file, so that it counts although the tree does not have it yet. */
function isSurelyFile(path) {
    const name = (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(path);
    if (!(0,_repository_file_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .hasFileName */ ._b)(path) || /^[.*_-](?!_?\w+\.)|^\.|^_(test|spec)\./.test(name) || /[A-Z]\w*$/.test(/\.\w+$/.exec(name)?.[0] ?? ''))
        return false;
    if (path.includes('/'))
        return true;
    // Bare, these are as often a member or an abbreviation: `point.m`, `user.meta`, `app.db`, `config.map`.
    return !(0,_repository_file_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .isBinaryPath */ .j0)(path) && !/^(m|r|el|pl|ml|ex|fs|cmd|map|meta|sum|mod|log|env|lock|props|org|feature|example|sample|patch|diff)$/.test((0,_base_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .extensionOf */ .je)(path));
}


/***/ }),

/***/ 5066:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ buildReport)
/* harmony export */ });
/* unused harmony export splitCommand */
/* harmony import */ var _base_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3156);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(766);
/* harmony import */ var _fixes_fixes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8632);
/* harmony import */ var _markdown_document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8872);
/* harmony import */ var _plans_model_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6769);
/* harmony import */ var _rules_context_budget_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9228);
/* harmony import */ var _rules_ratchet_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3906);
/* harmony import */ var _settings_settings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7100);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8850);









function buildReport(outcome) {
    const { settings, labels, unread, plans = [], fixes = [], change, skipped = [], notes = [] } = outcome;
    const findings = findingsOf(outcome);
    const fails = outcome.isBroken === true || findings.some((finding) => (0,_report_js__WEBPACK_IMPORTED_MODULE_5__/* .blocks */ .B)(finding, settings.failOn));
    const live = (severity) => findings.filter((finding) => (0,_report_js__WEBPACK_IMPORTED_MODULE_5__/* .isLive */ .D)(finding) && finding.severity === severity).length;
    const limitOf = (value) => (value === Infinity ? null : value);
    return {
        version: 1,
        verdict: !fails ? 'pass' : labels.some((label) => label.toLowerCase() === _settings_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .WAIVER_LABEL */ .aG) ? 'waived' : 'fail',
        failOn: settings.failOn,
        strict: settings.strict,
        errors: live('error'),
        warnings: live('warning'),
        unread,
        change: change && { files: change.files, countedLines: (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .sum */ .cz)(change.counted.values(), (lines) => lines) },
        findings,
        plans: plans.filter(({ stories }) => stories.length > 0).map((plan) => planReport(plan, outcome)),
        splits: fixes.flatMap(splitReports),
        skipped: [...skipped, ...plans.flatMap(({ path, skipped: reason }) => (reason ? [{ path, reason }] : []))].sort((a, b) => (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .compareText */ .n6)(a.path, b.path)),
        limits: Object.fromEntries(_settings_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMIT_NAMES */ .x3.map((name) => [name, { value: limitOf(settings.limits[name]), source: settings.origins[name] ?? 'default' }])),
        notes,
    };
}
function findingsOf({ findings = [], fixes = [], textAt }) {
    const advice = new Map(fixes.flatMap(({ plan, split, refused }) => [
        ...[...refused].map(([story, reason]) => [story, ` No split is offered: ${reason}.`]),
        ...(split?.outcomes ?? []).map(({ target }) => [target.story, ` ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_7__/* .quote */ .hD)(splitCommand(plan.path), 400)} does that.`]),
    ]));
    // Findings are in the order of their files here, so one file's lines at a time are enough.
    const lines = new Map();
    const sourceOf = (path, line) => {
        if (!lines.has(path))
            lines.clear();
        return (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .obtain */ .AH)(lines, path, () => textAt?.(path)?.split(_markdown_document_js__WEBPACK_IMPORTED_MODULE_1__/* .LINE_END */ .J2) ?? [])[line - 1]?.trim().slice(0, 200);
    };
    return findings
        .toSorted((a, b) => (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .compareText */ .n6)(a.path, b.path) || a.line - b.line)
        .map((finding) => {
        const { rule, severity, status, path, line, actual, limit, before, message, story, task, key } = finding;
        const [instruction = '', ...rest] = finding.help.split(/(?<=\.)(?= )/);
        const help = [instruction, (0,_report_js__WEBPACK_IMPORTED_MODULE_5__/* .isLive */ .D)(finding) && (0,_fixes_fixes_js__WEBPACK_IMPORTED_MODULE_0__/* .callsForSplit */ .$)(finding) ? (advice.get(story) ?? '') : '', ...rest].join('');
        return { rule, severity, status, path, line, actual, limit, before, message, help, story: story?.title, task: task?.id, key, source: sourceOf(path, line) };
    })
        .sort((a, b) => _rules_ratchet_js__WEBPACK_IMPORTED_MODULE_3__/* .SEVERITIES */ .oC.indexOf(a.severity) - _rules_ratchet_js__WEBPACK_IMPORTED_MODULE_3__/* .SEVERITIES */ .oC.indexOf(b.severity));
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
            contextShare: tasks.filter(_plans_model_js__WEBPACK_IMPORTED_MODULE_8__/* .isUnfinished */ .ui).reduce((most, task) => Math.max(most, (0,_rules_context_budget_js__WEBPACK_IMPORTED_MODULE_2__/* .windowShare */ .E)(task, outcome.settings.limits)), 0),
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


/***/ }),

/***/ 8850:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ blocks),
/* harmony export */   D: () => (/* binding */ isLive)
/* harmony export */ });
const isLive = ({ status }) => status !== 'existing';
const blocks = (finding, failOn) => isLive(finding) && failOn !== 'never' && (finding.severity === 'error' || (finding.severity === 'warning' && failOn === 'warning'));


/***/ }),

/***/ 2427:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $E: () => (/* binding */ contentOf),
/* harmony export */   b2: () => (/* binding */ isMissing),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   gZ: () => (/* binding */ MAX_FILE_BYTES),
/* harmony export */   lV: () => (/* binding */ MISSING),
/* harmony export */   z1: () => (/* binding */ kindOfMode)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4758);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(766);


const MAX_FILE_BYTES = 500_000;
const MISSING = { problem: 'missing' };
const isMissing = (content) => 'problem' in content && content.problem === 'missing';
/** Binary by git's own test: a NUL among the first 8,000 bytes. */
const contentOf = (bytes) => bytes.subarray(0, 8000).includes(0) ? { problem: 'binary' } : { text: bytes.toString('utf8') };
const kindOfMode = (mode) => mode === '120000' ? 'symlink' : mode === '160000' ? 'submodule' : 'file';
const CONTENT_PROBLEMS = {
    missing: 'it does not exist',
    binary: 'it is binary or UTF-16, not UTF-8 text',
    'too-large': `it is over ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .figure */ .vP)(MAX_FILE_BYTES / 1000)} KB`,
    symlink: 'it is a symbolic link, and links are not followed',
    submodule: 'it is a submodule',
};
/** Throws a ContentError if there is no text. */
function textOf(content) {
    if ('problem' in content)
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ContentError */ .yg(CONTENT_PROBLEMS[content.problem]);
    return content.text;
}


/***/ }),

/***/ 3906:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IU: () => (/* binding */ applyRules),
/* harmony export */   U4: () => (/* binding */ ratchet),
/* harmony export */   oC: () => (/* binding */ SEVERITIES)
/* harmony export */ });
/* harmony import */ var _base_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3156);
/* harmony import */ var _index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2056);


const SEVERITIES = ['error', 'warning', 'notice'];
const isGraver = (a, b) => SEVERITIES.indexOf(a) < SEVERITIES.indexOf(b);
function applyRules(facts) {
    return _index_js__WEBPACK_IMPORTED_MODULE_0__/* .RULES */ .y.flatMap((rule) => {
        const severity = (0,_index_js__WEBPACK_IMPORTED_MODULE_0__/* .severityOf */ .x)(rule, facts.settings);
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
    const bySubject = (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(base, ({ task, story, path }) => task ?? story ?? path);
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


/***/ }),

/***/ 377:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ Disk)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4758);
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5997);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(766);
/* harmony import */ var _repository_source_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2427);






const NEVER_WALKED = new Set(['.git', 'node_modules']);
function statOf(file) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(file);
    }
    catch {
        return undefined;
    }
}
/** Asks the disk only when it is asked itself, since few of a tree's files matter. */
class DiskEntry {
    root;
    path;
    stats;
    constructor(root, path) {
        this.root = root;
        this.path = path;
    }
    get kind() {
        const stats = this.stat();
        return stats?.isSymbolicLink() ? 'symlink' : stats?.isDirectory() ? 'submodule' : 'file';
    }
    get size() {
        return this.stat()?.size ?? 0;
    }
    stat() {
        return (this.stats ??= statOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, this.path)));
    }
}
/** The files under one folder. No link is ever followed, so nothing outside it is read. */
class Disk {
    root;
    constructor(root) {
        this.root = node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(root);
    }
    entry(path) {
        return new DiskEntry(this.root, path);
    }
    stat(path) {
        return statOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, path));
    }
    /** Whether the file, or a folder on the way to it, is a link. */
    isLinked(path) {
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, path);
        return this.stat(path)?.isSymbolicLink() === true || node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file)).toLowerCase() !== (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file).toLowerCase();
    }
    read(path, maxBytes) {
        const stats = this.stat(path);
        if (!stats)
            return _repository_source_js__WEBPACK_IMPORTED_MODULE_3__/* .MISSING */ .lV;
        if (this.isLinked(path))
            return { problem: 'symlink' };
        if (!stats.isFile())
            return { problem: stats.isDirectory() ? 'submodule' : 'binary' };
        if (stats.size > maxBytes)
            return { problem: 'too-large' };
        return (0,_repository_source_js__WEBPACK_IMPORTED_MODULE_3__/* .contentOf */ .$E)(this.attempt(path, () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, path))));
    }
    walk(folder = '', found = []) {
        for (const entry of this.attempt(folder, () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, folder), { withFileTypes: true }))) {
            if (NEVER_WALKED.has(entry.name))
                continue;
            if (entry.isDirectory())
                this.walk((0,_base_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .inFolder */ ._z)(folder, entry.name), found);
            else
                found.push((0,_base_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .inFolder */ ._z)(folder, entry.name));
        }
        return found;
    }
    attempt(path, read) {
        try {
            return read();
        }
        catch (error) {
            throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(path || '.')} could not be read: ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)((0,_base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error))}.`);
        }
    }
}


/***/ }),

/***/ 7528:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ FolderSource),
/* harmony export */   g: () => (/* binding */ ON_DISK)
/* harmony export */ });
/* harmony import */ var _base_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3156);
/* harmony import */ var _repository_source_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2427);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(998);



const ON_DISK = 'disk';
/** The files as they are on disk, with no base. In a repository, git says which of them count. */
class FolderSource {
    disk;
    options;
    constructor(disk, options) {
        this.disk = disk;
        this.options = options;
    }
    entries = (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .once */ .Oo)(async () => {
        const { disk, options } = this;
        const also = options.also.flatMap((path) => (disk.stat(path)?.isDirectory() ? disk.walk(path) : disk.stat(path) ? [path] : []));
        const paths = options.isRepository ? [...(await this.listed()), ...also] : disk.walk();
        return new Map(paths.map((path) => [path, disk.entry(path)]));
    });
    async snapshot() {
        const { configPath, labels } = this.options;
        return { head: ON_DISK, policy: ON_DISK, entries: await this.entries(), config: this.disk.read(configPath, _repository_source_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_FILE_BYTES */ .gZ), labels, branch: '' };
    }
    read(files, maxBytes = _repository_source_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_FILE_BYTES */ .gZ) {
        return Promise.resolve(files.map(({ path }) => this.disk.read(path, maxBytes)));
    }
    commits() {
        return Promise.resolve([]);
    }
    async listed() {
        const git = new _git_js__WEBPACK_IMPORTED_MODULE_1__/* .Git */ .T(this.disk.root);
        const [all, deleted] = await Promise.all([git.fields(['ls-files', '-z', '--cached', '--others', '--exclude-standard']), git.fields(['ls-files', '-z', '--deleted'])]);
        const gone = new Set(deleted);
        return all.filter((path) => !gone.has(path) && !path.endsWith('/'));
    }
}


/***/ }),

/***/ 998:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ Git)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4758);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(766);




class Git {
    folder;
    constructor(folder) {
        this.folder = folder;
    }
    /** Its output, or a UserError with git's own words. */
    async run(args, { input = '', env } = {}) {
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('git', args, { cwd: this.folder, env: { ...process.env, GIT_OPTIONAL_LOCKS: '0', ...env }, windowsHide: true });
        const exit = new Promise((resolve, reject) => {
            child.on('close', resolve).on('error', () => {
                reject(new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo('Git could not be started. Install it, or use `check --all`, which needs none.'));
            });
        });
        // If git has already left, its exit code tells the story.
        child.stdin.on('error', () => undefined).end(input);
        const [code, stdout, stderr] = await Promise.all([exit, (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__.buffer)(child.stdout), (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__.buffer)(child.stderr)]);
        if (code !== 0)
            throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`\`git ${args[0] ?? ''}\` failed: ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(stderr.toString(), 400)}`);
        return stdout;
    }
    /** Output whose fields end in NUL. */
    async fields(args, options) {
        return (await this.run(args, options)).toString().split('\0').slice(0, -1);
    }
    /** The answer to a question that may have none. */
    async ask(...args) {
        return this.run(args).then((output) => output.toString().replace(/\r?\n$/, ''), () => undefined);
    }
    commitOf(ref) {
        return this.ask('rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`);
    }
}


/***/ })

};
;