exports.id = 773;
exports.ids = [773];
exports.modules = {

/***/ 1916:
/***/ ((__unused_webpack_module, exports) => {

"use strict";
var __webpack_unused_export__;

__webpack_unused_export__ = true;
__webpack_unused_export__ = exports.kp = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
__webpack_unused_export__ = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
exports.kp = closest;


/***/ }),

/***/ 7336:
/***/ ((module) => {

let p = process || {}, argv = p.argv || [], env = p.env || {}
let isColorSupported =
	!(!!env.NO_COLOR || argv.includes("--no-color")) &&
	(!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || ((p.stdout || {}).isTTY && env.TERM !== "dumb") || !!env.CI)

let formatter = (open, close, replace = open) =>
	input => {
		let string = "" + input, index = string.indexOf(close, open.length)
		return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close
	}

let replaceClose = (string, close, replace, index) => {
	let result = "", cursor = 0
	do {
		result += string.substring(cursor, index) + replace
		cursor = index + close.length
		index = string.indexOf(close, cursor)
	} while (~index)
	return result + string.substring(cursor)
}

let createColors = (enabled = isColorSupported) => {
	let f = enabled ? formatter : () => String
	return {
		isColorSupported: enabled,
		reset: f("\x1b[0m", "\x1b[0m"),
		bold: f("\x1b[1m", "\x1b[22m", "\x1b[22m\x1b[1m"),
		dim: f("\x1b[2m", "\x1b[22m", "\x1b[22m\x1b[2m"),
		italic: f("\x1b[3m", "\x1b[23m"),
		underline: f("\x1b[4m", "\x1b[24m"),
		inverse: f("\x1b[7m", "\x1b[27m"),
		hidden: f("\x1b[8m", "\x1b[28m"),
		strikethrough: f("\x1b[9m", "\x1b[29m"),

		black: f("\x1b[30m", "\x1b[39m"),
		red: f("\x1b[31m", "\x1b[39m"),
		green: f("\x1b[32m", "\x1b[39m"),
		yellow: f("\x1b[33m", "\x1b[39m"),
		blue: f("\x1b[34m", "\x1b[39m"),
		magenta: f("\x1b[35m", "\x1b[39m"),
		cyan: f("\x1b[36m", "\x1b[39m"),
		white: f("\x1b[37m", "\x1b[39m"),
		gray: f("\x1b[90m", "\x1b[39m"),

		bgBlack: f("\x1b[40m", "\x1b[49m"),
		bgRed: f("\x1b[41m", "\x1b[49m"),
		bgGreen: f("\x1b[42m", "\x1b[49m"),
		bgYellow: f("\x1b[43m", "\x1b[49m"),
		bgBlue: f("\x1b[44m", "\x1b[49m"),
		bgMagenta: f("\x1b[45m", "\x1b[49m"),
		bgCyan: f("\x1b[46m", "\x1b[49m"),
		bgWhite: f("\x1b[47m", "\x1b[49m"),

		blackBright: f("\x1b[90m", "\x1b[39m"),
		redBright: f("\x1b[91m", "\x1b[39m"),
		greenBright: f("\x1b[92m", "\x1b[39m"),
		yellowBright: f("\x1b[93m", "\x1b[39m"),
		blueBright: f("\x1b[94m", "\x1b[39m"),
		magentaBright: f("\x1b[95m", "\x1b[39m"),
		cyanBright: f("\x1b[96m", "\x1b[39m"),
		whiteBright: f("\x1b[97m", "\x1b[39m"),

		bgBlackBright: f("\x1b[100m", "\x1b[49m"),
		bgRedBright: f("\x1b[101m", "\x1b[49m"),
		bgGreenBright: f("\x1b[102m", "\x1b[49m"),
		bgYellowBright: f("\x1b[103m", "\x1b[49m"),
		bgBlueBright: f("\x1b[104m", "\x1b[49m"),
		bgMagentaBright: f("\x1b[105m", "\x1b[49m"),
		bgCyanBright: f("\x1b[106m", "\x1b[49m"),
		bgWhiteBright: f("\x1b[107m", "\x1b[49m"),
	}
}

module.exports = createColors()
module.exports.createColors = createColors


/***/ }),

/***/ 3156:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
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

"use strict";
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

/***/ 407:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";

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

/***/ 5342:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   explain: () => (/* binding */ explain)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1916);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4758);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(766);
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2056);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(407);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1028);








function explain(args) {
    const id = (0,_arguments_js__WEBPACK_IMPORTED_MODULE_5__/* .parseArguments */ .W)('explain', args, [], 1).positionals[0]?.toLowerCase();
    const ids = _rules_index_js__WEBPACK_IMPORTED_MODULE_4__/* .RULES */ .y.map((rule) => rule.id);
    if (id === undefined)
        (0,_terminal_js__WEBPACK_IMPORTED_MODULE_6__/* .print */ .yy)(_rules_index_js__WEBPACK_IMPORTED_MODULE_4__/* .RULES */ .y.map((rule) => `${rule.id.padEnd(23)}${rule.severity.padEnd(9)}${rule.summary}\n`).join(''));
    else if (ids.includes(id))
        (0,_terminal_js__WEBPACK_IMPORTED_MODULE_6__/* .print */ .yy)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(packageRoot(), 'docs', 'rules', `${id}.md`), 'utf8'));
    else
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_7__/* .quote */ .hD)(id)} is not a rule; the nearest is \`${(0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_2__/* .closest */ .kp)(id, ids)}\`. \`context-gate explain\` lists them all.`);
    return 0;
}
/** The program is `dist/cli/index.js` in its package, and is usually started through a link. */
const packageRoot = () => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(process.argv[1] ?? ''))));


/***/ }),

/***/ 1028:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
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

/***/ 5420:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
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

"use strict";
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

/***/ 3915:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

"use strict";

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ binary_extensions)
});

;// CONCATENATED MODULE: ./node_modules/binary-extensions/binary-extensions.json
const binary_extensions_namespaceObject = /*#__PURE__*/JSON.parse('["3dm","3ds","3g2","3gp","7z","a","aac","adp","afdesign","afphoto","afpub","ai","aif","aiff","alz","ape","apk","appimage","ar","arj","asf","au","avi","bak","baml","bh","bin","bk","bmp","btif","bz2","bzip2","cab","caf","cgm","class","cmx","cpio","cr2","cr3","cur","dat","dcm","dds","deb","dex","djvu","dll","dmg","dng","doc","docm","docx","dot","dotm","dra","DS_Store","dsk","dts","dtshd","dvb","dwg","dxf","dylib","ecelp4800","ecelp7470","ecelp9600","egg","eol","eot","epub","exe","f4v","fbs","fh","fla","flac","flatpak","fli","flv","fpx","fst","fvt","g3","gh","gif","graffle","gz","gzip","h261","h263","h264","icns","ico","ief","img","ipa","iso","jar","jpeg","jpg","jpgv","jpm","jxr","key","ktx","lha","lib","lvp","lz","lzh","lzma","lzo","m3u","m4a","m4v","mar","mdi","mht","mid","midi","mj2","mka","mkv","mmr","mng","mobi","mov","movie","mp3","mp4","mp4a","mpeg","mpg","mpga","msi","msp","mxu","nef","npx","numbers","nupkg","o","odp","ods","odt","oga","ogg","ogv","otf","ott","p12","pages","pbm","pcx","pdb","pdf","pea","pfx","pgm","pic","png","pnm","pot","potm","potx","ppa","ppam","ppm","pps","ppsm","ppsx","ppt","pptm","pptx","psd","pya","pyc","pyo","pyv","qt","rar","ras","raw","resources","rgb","rip","rlc","rmf","rmvb","rpm","rtf","rz","s3m","s7z","scpt","sgi","shar","snap","sil","sketch","slk","smv","snk","so","sqlite","sqlite3","stl","suo","sub","swf","tar","tbz","tbz2","tga","tgz","thmx","tif","tiff","tlz","ttc","ttf","txz","udf","uvh","uvi","uvm","uvp","uvs","uvu","viv","vob","war","wasm","wav","wax","wbmp","wdp","weba","webm","webp","whl","wim","wm","wma","wmv","wmx","woff","woff2","wrm","wvx","xbm","xif","xla","xlam","xls","xlsb","xlsm","xlsx","xlt","xltm","xltx","xm","xmind","xpi","xpm","xwd","xz","z","zip","zipx"]');
;// CONCATENATED MODULE: ./node_modules/binary-extensions/index.js


/* harmony default export */ const binary_extensions = (binary_extensions_namespaceObject);


/***/ })

};
;