"use strict";
exports.id = 628;
exports.ids = [628];
exports.modules = {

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


/***/ })

};
;