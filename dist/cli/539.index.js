"use strict";
exports.id = 539;
exports.ids = [539];
exports.modules = {

/***/ 5539:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  audit: () => (/* binding */ audit)
});

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	let rejectOnClear = false;

	if (typeof concurrency === 'object') {
		({concurrency, rejectOnClear = false} = concurrency);
	}

	validateConcurrency(concurrency);

	if (typeof rejectOnClear !== 'boolean') {
		throw new TypeError('Expected `rejectOnClear` to be a boolean');
	}

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		// Process the next queued function if we're under the concurrency limit
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};

	const next = () => {
		activeCount--;
		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		// Execute the function and capture the result promise
		const result = (async () => function_(...arguments_))();

		// Resolve immediately with the promise (don't wait for completion)
		resolve(result);

		// Wait for the function to complete (success or failure)
		// We catch errors here to prevent unhandled rejections,
		// but the original promise rejection is preserved for the caller
		try {
			await result;
		} catch {}

		// Decrement active count and process next queued function
		next();
	};

	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = {reject};

		// Queue the internal resolve function instead of the run function
		// to preserve the asynchronous execution context.
		new Promise(internalResolve => { // eslint-disable-line promise/param-names
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(undefined, function_, resolve, arguments_)); // eslint-disable-line promise/prefer-await-to-then

		// Start processing immediately if we haven't reached the concurrency limit
		if (activeCount < concurrency) {
			resumeNext();
		}
	};

	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				if (!rejectOnClear) {
					queue.clear();
					return;
				}

				const abortError = AbortSignal.abort().reason;

				while (queue.size > 0) {
					queue.dequeue().reject(abortError);
				}
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
		map: {
			async value(iterable, function_) {
				const promises = [];

				try {
					Array.from(iterable, (value, index) => {
						const promise = generator(function_, value, index);
						promises.push(promise);
						return promise;
					});
				} catch (error) {
					// The iterable threw, so `Promise.all` never observes the already scheduled promises. Observe them here to avoid unhandled rejections.
					for (const promise of promises) {
						promise.catch(() => {}); // eslint-disable-line promise/prefer-await-to-then
					}

					throw error;
				}

				return Promise.all(promises);
			},
		},
	});

	return generator;
}

function limitFunction(function_, options) {
	const limit = pLimit(options);

	const limitedFunction = (...arguments_) => limit(() => function_(...arguments_));
	Object.defineProperty(limitedFunction, 'clearQueue', {
		value: limit.clearQueue,
	});

	return limitedFunction;
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}

// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(4758);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(766);
// EXTERNAL MODULE: ./src/gate/configuration.ts
var configuration = __webpack_require__(8877);
// EXTERNAL MODULE: ./src/gate/judge.ts + 17 modules
var judge = __webpack_require__(9824);
// EXTERNAL MODULE: ./src/base/collections.ts
var collections = __webpack_require__(3156);
// EXTERNAL MODULE: ./src/report/report.ts
var report_report = __webpack_require__(8850);
;// CONCATENATED MODULE: ./src/report/audit.ts


const SIZE_RULES = { tasks: 'story-tasks', files: 'story-files', lines: 'task-lines' };
const FACTORS = [2 / 3, 1, 4 / 3, 2, 3];
const SIZE_NAMES = Object.keys(SIZE_RULES);
const bySize = (make) => ({ tasks: make('tasks'), files: make('files'), lines: make('lines') });
function replayOf(commit, subject, report, findingsUnder) {
    const { verdict, failOn, findings, plans, unread } = report;
    const stories = plans.flatMap(({ path, stories: own }) => own.map((story) => ({ ...story, key: `${path}\0${story.title}` })));
    const limitsFor = (name) => (0,collections/* unique */.Am)(FACTORS.map((factor) => roughly((report.limits[name]?.value ?? 1) * factor, factor === 1)));
    const isBlockedAt = (name, limit) => plans.length > 0 && (findingsUnder?.({ [name]: limit }) ?? []).some((finding) => finding.rule === SIZE_RULES[name] && (0,report_report/* blocks */.B)(finding, failOn));
    return {
        change: { commit, subject, verdict, unread, plans: plans.map(({ path }) => path), blockedBy: (0,collections/* unique */.Am)(findings.filter((each) => (0,report_report/* blocks */.B)(each, failOn)).map(({ rule }) => rule)) },
        sizes: {
            tasks: stories.map(({ key, tasks }) => [key, tasks.length]),
            files: stories.map(({ key, creates }) => [key, creates.length]),
            lines: stories.flatMap(({ key, tasks }) => tasks.flatMap(({ id, work }) => (work ? [[`${commit}\0${key}\0${id}`, work.lines]] : []))),
        },
        blockedAt: bySize((name) => limitsFor(name).map((limit) => [limit, isBlockedAt(name, limit)])),
    };
}
const roughly = (value, isExact) => Math.max(1, isExact || value < 100 ? Math.round(value) : Math.round(value / 50) * 50);
function auditOf(replays, limits) {
    const changes = replays.map(({ change }) => change);
    const byRule = [...(0,collections/* groupBy */.$z)(changes.flatMap(({ blockedBy }) => blockedBy), (rule) => rule)].sort(([, a], [, b]) => b.length - a.length);
    const largest = (name) => [...(0,collections/* groupBy */.$z)(replays.flatMap(({ sizes }) => sizes[name]), ([key]) => key).values()].map((seen) => seen.reduce((most, [, size]) => Math.max(most, size), 0));
    return {
        version: 1,
        changes,
        blocked: changes.filter(({ verdict }) => verdict === 'fail').length,
        blockedByRule: Object.fromEntries(byRule.map(([rule, hits]) => [rule, hits.length])),
        limits: bySize((name) => limits[name]),
        sizes: bySize((name) => largest(name).sort((a, b) => a - b)),
        otherLimits: bySize((name) => [...(0,collections/* groupBy */.$z)(replays.flatMap(({ blockedAt }) => blockedAt[name]), ([limit]) => limit)].map(([limit, results]) => ({
            limit,
            blocked: results.filter(([, isBlocked]) => isBlocked).length,
        }))),
    };
}

;// CONCATENATED MODULE: ./src/render/audit.ts



const BAR_WIDTH = 30;
const TITLES = { tasks: 'Tasks in a story', files: 'Files that a story creates', lines: 'New lines in a worked-on task' };
function renderAudit(audit, colors) {
    const { bold, dim, red } = colors;
    const { changes, blocked } = audit;
    const share = (part) => `${Math.round((100 * part) / Math.max(1, changes.length))}%`;
    const withPlans = changes.filter(({ plans }) => plans.length > 0).length;
    const failed = changes
        .filter(({ verdict }) => verdict === 'fail')
        .map(({ commit, subject, blockedBy, unread }) => `  ${dim(commit.slice(0, 7))}  ${(0,base_text/* shorten */.ml)((0,base_text/* printable */.g$)(subject), 50).padEnd(50)}  ${red(unread ?? blockedBy.join(', '))}`);
    const rules = Object.entries(audit.blockedByRule).map(([rule, hits]) => `  ${rule.padEnd(22)}${String(hits).padStart(4)}  ${share(hits)}`);
    const others = SIZE_NAMES.map((name) => {
        const cells = audit.otherLimits[name].map(({ limit, blocked: hits }) => {
            const cell = `${limit}: ${share(hits)}`.padEnd(11);
            return limit === audit.limits[name] ? bold(cell) : cell;
        });
        return `  ${`max-${name}`.padEnd(11)}${cells.join(' ')}`.trimEnd();
    });
    const sections = [
        ['Would have been blocked', failed],
        ['Changes blocked, by rule', rules],
        ...SIZE_NAMES.map((name) => [`${TITLES[name]} (limit ${audit.limits[name]})`, histogram(audit.sizes[name], audit.limits[name], colors)]),
        ['Share of changes that each limit alone would block', withPlans > 0 ? others : []],
    ];
    const verdict = `${blocked} of the last ${(0,base_text/* count */.U9)(changes.length, 'change')} (${share(blocked)}) would have been blocked; ${withPlans} touched a plan.`;
    return `${[...sections.filter(([, lines]) => lines.length > 0).map(([title, lines]) => [bold(title), ...lines, ''].join('\n')), bold(verdict)].join('\n')}\n`;
}
function histogram(sizes, limit, { green, red }) {
    if (sizes.length === 0)
        return [];
    const tops = [...(0,collections/* unique */.Am)([0.5, 1, 1.5, 2, 3].map((factor) => Math.ceil(limit * factor))), Infinity];
    const buckets = tops.map((top, index) => {
        const bottom = (tops[index - 1] ?? -1) + 1;
        const label = top === Infinity ? `${bottom}+` : top === bottom ? String(top) : `${bottom}-${top}`;
        return { label, isOver: bottom > limit, hits: sizes.filter((size) => size >= bottom && size <= top).length };
    });
    const most = Math.max(...buckets.map(({ hits }) => hits));
    return buckets.map(({ label, isOver, hits }) => `  ${label.padStart(8)} ${(isOver ? red : green)('█'.repeat(Math.ceil((BAR_WIDTH * hits) / most)))} ${hits}`);
}

// EXTERNAL MODULE: ./src/render/json.ts
var json = __webpack_require__(5104);
// EXTERNAL MODULE: ./src/report/build.ts
var build = __webpack_require__(5066);
// EXTERNAL MODULE: ./src/repository/source.ts
var source = __webpack_require__(2427);
// EXTERNAL MODULE: ./src/settings/settings.ts
var settings_settings = __webpack_require__(7100);
// EXTERNAL MODULE: ./src/sources/local/disk.ts
var disk = __webpack_require__(377);
// EXTERNAL MODULE: ./src/sources/local/git-objects.ts
var git_objects = __webpack_require__(8363);
// EXTERNAL MODULE: ./src/sources/local/git-source.ts
var git_source = __webpack_require__(6322);
// EXTERNAL MODULE: ./src/sources/local/range.ts
var range = __webpack_require__(4407);
// EXTERNAL MODULE: ./src/cli/arguments.ts + 1 modules
var cli_arguments = __webpack_require__(407);
// EXTERNAL MODULE: ./src/cli/terminal.ts
var terminal = __webpack_require__(1028);
// EXTERNAL MODULE: ./src/cli/workspace.ts
var workspace = __webpack_require__(5107);
;// CONCATENATED MODULE: ./src/cli/commands/audit.ts


















const DEFAULT_CHANGES = 50;
// Git works on the next changes while this process judges one.
const AT_ONCE = 4;
async function audit(args) {
    const { options } = (0,cli_arguments/* parseArguments */.W)('audit', args, ['last', 'base', 'format', 'fail-on', ...cli_arguments/* LIMIT_FLAGS */.Y], 0);
    const [last = DEFAULT_CHANGES, format, overrides] = [options.wholeNumber('last'), options.choice('format', ['text', 'json']), options.overrides()];
    const repository = await (0,range/* repositoryAt */.uw)(process.cwd());
    const { git, isBare } = repository;
    const policy = await (0,range/* baseTip */.tQ)(repository, options.text('base'));
    // Today's configuration, even uncommitted, as the point is to try limits out.
    const configPath = isBare ? (options.text('config') ?? settings_settings/* CONFIG_PATH */.tF) : (0,workspace/* configPathIn */.HI)(git.folder, options.text('config'));
    const [config = source/* MISSING */.lV] = isBare ? await (0,git_objects/* readObjects */.$I)(git, [{ revision: policy, path: configPath }], source/* MAX_FILE_BYTES */.gZ) : [new disk/* Disk */.m(git.folder).read(configPath, source/* MAX_FILE_BYTES */.gZ)];
    const { settings, problem } = (0,configuration/* configure */.j)({ config }, configPath, overrides);
    if (problem)
        throw new errors/* UserError */.yo(`${(0,base_text/* quote */.hD)(configPath)} is invalid on line ${problem.error.line}: ${problem.error.message}.`);
    // Along first parents, a merge and a squash are each one change.
    const commits = await (0,git_source/* logOf */.n)(git, ['--first-parent', `--max-count=${last}`, policy]);
    if (commits.length < last && (await (0,range/* isShallow */.fE)(git)))
        (0,terminal/* tell */.qz)(`This shallow clone has only ${commits.length} changes. \`git fetch --unshallow\` gets the rest.`);
    async function replay({ revision, parent, subject }) {
        const range = { base: parent, tip: revision, policy, withWorkingTree: false, branch: /^Merge (?:pull request \S+ from [^/]+\/|branch ')(\S+)/.exec(subject)?.[1] ?? '' };
        try {
            const source = new git_source/* GitSource */.G(git, range, { configPath, config, labels: [] });
            const { report, findingsUnder } = await (0,judge/* judge */.S)(source, { configPath, overrides, withoutFixes: true });
            return replayOf(revision, subject, report, findingsUnder);
        }
        catch (error) {
            if (!(error instanceof errors/* UserError */.yo))
                throw error;
            return replayOf(revision, subject, (0,build/* buildReport */.F)({ settings, labels: [], isBroken: true, unread: error.message }));
        }
    }
    const replays = await (0,terminal/* withProgress */.E0)('Replaying change', (onProgress) => pLimit(AT_ONCE).map(commits, (commit, index) => {
        onProgress(index, commits.length);
        return replay(commit);
    }));
    const result = auditOf(replays, settings.limits);
    (0,terminal/* print */.yy)(format === 'json' ? (0,json/* renderJson */.h)(result) : renderAudit(result, terminal/* colors */.Tj));
    return 0;
}


/***/ }),

/***/ 5104:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ renderJson)
/* harmony export */ });
/** Escaped so that the Actions runner finds no `##[command]` in it if it is printed to a log. It parses the same. */
const renderJson = (value) => `${JSON.stringify(value, null, 2).replaceAll('##[', '#\\u0023[')}\n`;


/***/ }),

/***/ 8363:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $I: () => (/* binding */ readObjects),
/* harmony export */   Ui: () => (/* binding */ diff),
/* harmony export */   nT: () => (/* binding */ listTree)
/* harmony export */ });
/* harmony import */ var _base_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3156);
/* harmony import */ var _repository_source_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2427);


// Whatever the user's configuration says, nothing is run and renames are found as GitHub finds them.
const DIFF_FLAGS = ['-z', '--raw', '--numstat', '--find-renames', '-l3000', '--no-ext-diff', '--no-textconv', '--no-relative', '--no-color', '--diff-algorithm=myers', '--ignore-submodules=dirty'];
const STATUSES = { A: 'added', D: 'removed', R: 'renamed' };
async function listTree(git, revision) {
    const entries = new Map();
    for (const line of await git.fields(['ls-tree', '-r', '-l', '-z', '--full-tree', revision])) {
        const tab = line.indexOf('\t');
        const [mode = '', , oid, size] = line.slice(0, tab).split(/ +/);
        entries.set(line.slice(tab + 1), { kind: (0,_repository_source_js__WEBPACK_IMPORTED_MODULE_0__/* .kindOfMode */ .z1)(mode), size: Number(size) || 0, oid });
    }
    return entries;
}
/** Between two commits or, given one, between it and the working tree. */
async function diff(git, revisions, env) {
    const fields = (await git.fields(['diff', ...DIFF_FLAGS, ...revisions, '--'], { env })).reverse();
    const next = () => fields.pop() ?? '';
    const listed = new Map();
    while (fields.at(-1)?.startsWith(':')) {
        const status = STATUSES[next().split(' ')[4]?.[0] ?? ''] ?? 'modified';
        const previousPath = next();
        const path = status === 'renamed' ? next() : previousPath;
        listed.set(path, { path, previousPath, status });
    }
    const files = [];
    while (fields.length > 0) {
        const [, added = '', name = ''] = /^(\S+)\t\S+\t(.*)$/s.exec(next()) ?? [];
        const file = listed.get(name === '' ? (next(), next()) : name);
        if (file)
            files.push({ ...file, addedLines: added === '-' ? undefined : Number(added) });
    }
    return files.sort((a, b) => (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .compareText */ .n6)(a.path, b.path));
}
/** Sizes are asked first, so that a huge file is never loaded. */
async function readObjects(git, files, maxBytes) {
    if (files.length === 0)
        return [];
    const headers = await describe(git, files);
    const wanted = headers.flatMap((header) => (header && header.size <= maxBytes ? [header.oid] : []));
    const output = wanted.length > 0 ? await git.run(['cat-file', '--batch'], { input: `${wanted.join('\n')}\n` }) : Buffer.alloc(0);
    let end = -1;
    return headers.map((header) => {
        if (!header)
            return _repository_source_js__WEBPACK_IMPORTED_MODULE_0__/* .MISSING */ .lV;
        if (header.size > maxBytes)
            return { problem: 'too-large' };
        const start = output.indexOf('\n', end + 1) + 1;
        end = start + header.size;
        return (0,_repository_source_js__WEBPACK_IMPORTED_MODULE_0__/* .contentOf */ .$E)(output.subarray(start, end));
    });
}
async function describe(git, files) {
    // The batch takes a name a line, so a path with a line break in it is looked up by itself.
    const names = await Promise.all(files.map(async ({ revision, path }) => (/[\r\n]/.test(path) ? ((await git.ask('rev-parse', `${revision}:${path}`)) ?? '-') : `${revision}:${path}`)));
    const lines = (await git.run(['cat-file', '--batch-check'], { input: `${names.join('\n')}\n` })).toString().split('\n');
    return files.map((_, index) => {
        const [, oid, size] = /^([\da-f]+) blob (\d+)$/.exec(lines[index] ?? '') ?? [];
        return oid === undefined ? undefined : { oid, size: Number(size) };
    });
}


/***/ }),

/***/ 6322:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ GitSource),
/* harmony export */   n: () => (/* binding */ logOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _base_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3156);
/* harmony import */ var _repository_source_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2427);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(377);
/* harmony import */ var _folder_source_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7528);
/* harmony import */ var _git_objects_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8363);








/** A change in a local repository. */
class GitSource {
    git;
    range;
    options;
    trees = new Map();
    constructor(git, range, options) {
        this.git = git;
        this.range = range;
        this.options = options;
    }
    async snapshot() {
        const { base, tip, withWorkingTree, policy, branch } = this.range;
        const [files, committed, [config = _repository_source_js__WEBPACK_IMPORTED_MODULE_3__/* .MISSING */ .lV]] = await Promise.all([
            this.changes(),
            this.entries(withWorkingTree ? base : tip),
            this.options.config ? [this.options.config] : this.read([{ revision: policy, path: this.options.configPath }]),
        ]);
        const entries = withWorkingTree ? withChanges(committed, files, new _disk_js__WEBPACK_IMPORTED_MODULE_4__/* .Disk */ .m(this.git.folder)) : committed;
        return { head: withWorkingTree ? _folder_source_js__WEBPACK_IMPORTED_MODULE_5__/* .ON_DISK */ .g : tip, policy, entries, config, labels: this.options.labels, branch, change: { base, files } };
    }
    changes() {
        const { base, tip, withWorkingTree } = this.range;
        return withWorkingTree ? workingChanges(this.git, base) : (0,_git_objects_js__WEBPACK_IMPORTED_MODULE_6__/* .diff */ .Ui)(this.git, [base, tip]);
    }
    async read(files, maxBytes = _repository_source_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_FILE_BYTES */ .gZ) {
        const disk = new _disk_js__WEBPACK_IMPORTED_MODULE_4__/* .Disk */ .m(this.git.folder);
        // A sparse checkout lacks files that the change leaves as they were.
        const located = files.map((file) => (file.revision === _folder_source_js__WEBPACK_IMPORTED_MODULE_5__/* .ON_DISK */ .g && !disk.stat(file.path) ? { ...file, revision: this.range.tip } : file));
        const stored = (await (0,_git_objects_js__WEBPACK_IMPORTED_MODULE_6__/* .readObjects */ .$I)(this.git, located.filter(({ revision }) => revision !== _folder_source_js__WEBPACK_IMPORTED_MODULE_5__/* .ON_DISK */ .g), maxBytes)).reverse();
        return located.map(({ revision, path }) => (revision === _folder_source_js__WEBPACK_IMPORTED_MODULE_5__/* .ON_DISK */ .g ? disk.read(path, maxBytes) : (stored.pop() ?? _repository_source_js__WEBPACK_IMPORTED_MODULE_3__/* .MISSING */ .lV)));
    }
    entries(revision) {
        return (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .obtain */ .AH)(this.trees, revision, () => (0,_git_objects_js__WEBPACK_IMPORTED_MODULE_6__/* .listTree */ .nT)(this.git, revision));
    }
    async commits(most) {
        const log = await logOf(this.git, ['--reverse', '--no-merges', `${this.range.base}..${this.range.tip}`]);
        return Promise.all(log.slice(0, most).map(async (commit) => ({ ...commit, files: await (0,_git_objects_js__WEBPACK_IMPORTED_MODULE_6__/* .diff */ .Ui)(this.git, [commit.parent, commit.revision]) })));
    }
}
/** The commits that `git log` selects, each with its first parent. One that has none is left out. */
async function logOf(git, selection) {
    const records = await git.fields(['log', '-z', '--no-show-signature', '--format=%H%n%P%n%s', ...selection, '--']);
    return records.flatMap((record) => {
        const [revision = '', parents = '', subject = ''] = record.split('\n');
        return parents ? [{ revision, parent: parents.split(' ', 1).join(''), subject }] : [];
    });
}
function withChanges(base, files, disk) {
    const entries = new Map(base);
    for (const { previousPath } of files)
        entries.delete(previousPath);
    for (const { path, status } of files)
        if (status !== 'removed')
            entries.set(path, disk.entry(path));
    return entries;
}
/** Untracked files go into a scratch copy of the index, so that git counts them and finds renames. The repository is not written to. */
async function workingChanges(git, base) {
    const untracked = (await git.fields(['ls-files', '-z', '--others', '--exclude-standard'])).filter((path) => !path.endsWith('/'));
    if (untracked.length === 0)
        return (0,_git_objects_js__WEBPACK_IMPORTED_MODULE_6__/* .diff */ .Ui)(git, [base]);
    const paths = await git.run(['rev-parse', '--git-path', 'index', '--git-path', 'objects']);
    const [index = '', objects = ''] = paths.toString().trimEnd().split('\n').map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(git.folder, path));
    const scratch = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'context-gate-'));
    try {
        const env = { GIT_INDEX_FILE: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(scratch, 'index'), GIT_OBJECT_DIRECTORY: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(scratch, 'objects'), GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(objects) };
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(env.GIT_OBJECT_DIRECTORY);
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(index)) {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)(index, env.GIT_INDEX_FILE);
            // Git tells by the index's own time which entries it must not trust.
            const { atime, mtime } = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(index);
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.utimesSync)(env.GIT_INDEX_FILE, atime, mtime);
        }
        const add = ['-c', 'core.splitIndex=false', '--literal-pathspecs', 'add', '--intent-to-add', '--pathspec-from-file=-', '--pathspec-file-nul'];
        await git.run(add, { env, input: untracked.join('\0') });
        return await (0,_git_objects_js__WEBPACK_IMPORTED_MODULE_6__/* .diff */ .Ui)(git, [base], env);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(scratch, { recursive: true, force: true });
    }
}


/***/ }),

/***/ 4407:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   be: () => (/* binding */ rangeOf),
/* harmony export */   fE: () => (/* binding */ isShallow),
/* harmony export */   tQ: () => (/* binding */ baseTip),
/* harmony export */   uw: () => (/* binding */ repositoryAt)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4758);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(766);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(998);



const DEFAULT_BRANCHES = ['remotes/origin/HEAD', 'remotes/origin/main', 'remotes/origin/master', 'heads/main', 'heads/master', 'heads/trunk'].map((name) => `refs/${name}`);
const SHALLOW = "This is a shallow clone, which lacks the history to compare with. Fetch it: `git fetch --unshallow origin '+refs/heads/*:refs/remotes/origin/*'`.";
async function repositoryAt(folder) {
    const git = new _git_js__WEBPACK_IMPORTED_MODULE_1__/* .Git */ .T(folder);
    const top = await git.ask('rev-parse', '--show-toplevel');
    if (top)
        return { git: new _git_js__WEBPACK_IMPORTED_MODULE_1__/* .Git */ .T(top), isBare: false };
    try {
        await git.run(['rev-parse', '--git-dir']);
        return { git, isBare: true };
    }
    catch (error) {
        if (!(error instanceof _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo) || !error.message.includes('not a git repository'))
            throw error;
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('This is not a git repository, so there is no change to judge. `check --all` and `check PATH` judge plans whole.');
    }
}
const isShallow = async (git) => (await git.ask('rev-parse', '--is-shallow-repository')) === 'true';
async function refuse(git, message) {
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo((await isShallow(git)) ? `${message} ${SHALLOW}` : message);
}
/** The commit of `--base`, or of the default branch. */
async function baseTip({ git, isBare }, base) {
    if (base !== undefined)
        return (await git.commitOf(base)) ?? refuse(git, `--base ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(base)} names no commit here.`);
    const listed = await git.ask('for-each-ref', '--format=%(refname) %(objectname)', ...DEFAULT_BRANCHES);
    const tips = new Map(listed?.split('\n').map((line) => line.split(' ')));
    const tip = DEFAULT_BRANCHES.map((ref) => tips.get(ref)).find(Boolean) ?? (isBare ? await git.commitOf('HEAD') : undefined);
    return tip ?? refuse(git, 'No default branch was found. Name one with `--base REF`, or judge plans whole with `check --all`.');
}
async function rangeOf(repository, { base, head }) {
    const { git, isBare } = repository;
    if (isBare && head === undefined)
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('This repository has no working tree. Name the change with `--head REF`.');
    const [policy, tip, name] = await Promise.all([
        baseTip(repository, base),
        git.commitOf(head ?? 'HEAD'),
        git.ask('rev-parse', '--verify', '--quiet', '--symbolic-full-name', '--end-of-options', head ?? 'HEAD'),
    ]);
    if (tip === undefined)
        return refuse(git, head === undefined ? 'This branch has no commit yet. Use `check --all`.' : `--head ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(head)} names no commit here.`);
    const mergeBase = (await git.ask('merge-base', policy, tip)) ?? (await refuse(git, 'The change has no commit in common with its base.'));
    return { base: mergeBase, tip, policy, withWorkingTree: head === undefined, branch: name?.replace(/^refs\/(heads|remotes\/[^/]+)\//, '') ?? '' };
}


/***/ })

};
;