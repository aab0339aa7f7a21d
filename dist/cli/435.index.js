"use strict";
exports.id = 435;
exports.ids = [435];
exports.modules = {

/***/ 4435:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  split: () => (/* binding */ split)
});

// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(4758);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(766);
// EXTERNAL MODULE: ./src/gate/judge.ts + 17 modules
var judge = __webpack_require__(9824);
// EXTERNAL MODULE: ./src/render/patch.ts
var patch = __webpack_require__(5254);
// EXTERNAL MODULE: ./src/sources/local/git-source.ts
var git_source = __webpack_require__(6322);
// EXTERNAL MODULE: ./src/sources/local/range.ts
var range = __webpack_require__(4407);
// EXTERNAL MODULE: ./src/cli/arguments.ts + 1 modules
var cli_arguments = __webpack_require__(407);
// EXTERNAL MODULE: ./src/cli/one-plan.ts
var one_plan = __webpack_require__(4200);
// EXTERNAL MODULE: ./src/cli/terminal.ts
var terminal = __webpack_require__(1028);
// EXTERNAL MODULE: ./src/cli/workspace.ts
var cli_workspace = __webpack_require__(5107);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/base/collections.ts
var collections = __webpack_require__(3156);
;// CONCATENATED MODULE: ./src/cli/write-files.ts





/** Applies the edits, and removes a file that others are made from. If a step fails, the earlier ones are undone. */
function writeAllOrNothing(disk, edits) {
    const onDisk = (path) => (0,external_node_path_.join)(disk.root, path);
    const sources = (0,collections/* groupBy */.$z)(edits, ({ from }) => from);
    for (const [from, [{ before }]] of sources) {
        // Bytes that are not UTF-8 did not survive reading, and would be written back altered.
        if (disk.isLinked(from) || !(0,external_node_fs_.readFileSync)(onDisk(from)).equals(Buffer.from(before))) {
            throw new errors/* UserError */.yo(`${(0,base_text/* quote */.hD)(from, 300)} is not valid UTF-8, or has just been changed, so nothing was written. Save it as UTF-8 and run this again.`);
        }
    }
    const undo = [];
    const scratch = [];
    const create = (file, text, like) => {
        const existed = (0,external_node_fs_.statSync)(file, { throwIfNoEntry: false }) !== undefined;
        if (!existed)
            undo.push(() => { (0,external_node_fs_.rmSync)(file, { force: true }); });
        (0,external_node_fs_.writeFileSync)(file, text, { flag: 'wx', mode: (0,external_node_fs_.statSync)(like).mode });
    };
    try {
        for (const [from, made] of sources) {
            const original = onDisk(from);
            const [fresh, aside] = [`${original}.${process.pid}.new`, `${original}.${process.pid}.old`];
            const isInPlace = made[0].path === from;
            if (isInPlace)
                create(fresh, (0,collections/* lastOf */.g1)(made).after, original);
            else
                for (const { path, after } of made)
                    create(onDisk(path), after, original);
            (0,external_node_fs_.renameSync)(original, aside);
            undo.push(() => { (0,external_node_fs_.renameSync)(aside, original); });
            scratch.push(aside);
            if (isInPlace)
                (0,external_node_fs_.renameSync)(fresh, original);
        }
    }
    catch (error) {
        for (const step of undo.reverse())
            step();
        throw new errors/* UserError */.yo(`Nothing was written: ${(0,base_text/* quote */.hD)((0,errors/* messageOf */.bD)(error), 300)}.`);
    }
    for (const file of scratch)
        (0,external_node_fs_.rmSync)(file);
}

;// CONCATENATED MODULE: ./src/cli/commands/split.ts











async function split(args) {
    const { options, positionals } = (0,cli_arguments/* parseArguments */.W)('split', args, ['write', 'base', ...cli_arguments/* LIMIT_FLAGS */.Y], 1);
    const typed = (0,one_plan/* planArgument */.j)('split', positionals[0]);
    const overrides = options.overrides();
    const workspace = await (0,cli_workspace/* openWorkspace */.OH)([typed], { config: options.text('config') });
    const since = await changesSince(workspace, options.text('base'));
    const judgement = await (0,judge/* judge */.S)(workspace.source, { ...workspace.scope, since, overrides });
    const plan = (0,one_plan/* onlyPlan */.M)(judgement, typed);
    const { files = [], refused = new Map() } = judgement.fixes.find((fix) => fix.plan === plan) ?? {};
    const isWriting = options.boolean('write') === true;
    if (isWriting)
        writeAllOrNothing(workspace.disk, files);
    else
        (0,terminal/* print */.yy)(terminal/* isTerminal */.Hd ? coloured((0,patch/* patchOf */.g)(files)) : (0,patch/* patchOf */.g)(files));
    for (const { story, parts } of judgement.report.splits) {
        (0,terminal/* tell */.qz)(`${(0,base_text/* quote */.hD)(story, 70)} ${isWriting ? 'is now' : 'would become'} ${(0,base_text/* count */.U9)(parts.length, 'story', 'stories')} of ${parts.map(({ tasks }) => tasks.length).join(' + ')} tasks.`);
    }
    for (const [story, reason] of refused)
        (0,terminal/* tell */.qz)(`${(0,base_text/* quote */.hD)(story.title, 70)} cannot be split: ${reason}.`);
    if (files.length > 0)
        (0,terminal/* tell */.qz)(isWriting ? `Wrote ${files.map(({ path }) => (0,base_text/* quote */.hD)(path, 300)).join(', ')}.` : 'Add --write to apply this.');
    else if (refused.size === 0)
        (0,terminal/* tell */.qz)(`Nothing in ${(0,base_text/* quote */.hD)(plan.path, 300)} needs splitting.`);
    return refused.size > 0 ? 1 : 0;
}
/** The gate counts a file as new if the base lacks it, though it is on disk by now. With no base to be found, the disk decides. */
async function changesSince({ disk, scope }, base) {
    try {
        const repository = await (0,range/* repositoryAt */.uw)(disk.root);
        return await new git_source/* GitSource */.G(repository.git, await (0,range/* rangeOf */.be)(repository, { base }), { ...scope, labels: [] }).changes();
    }
    catch (error) {
        if (base === undefined && error instanceof errors/* UserError */.yo)
            return undefined;
        throw error;
    }
}
function coloured(patch) {
    const tints = { '+': terminal/* colors */.Tj.green, '-': terminal/* colors */.Tj.red, '@': terminal/* colors */.Tj.cyan, d: terminal/* colors */.Tj.bold };
    return patch.split('\n').map((line) => (tints[line.charAt(0)] ?? String)((0,base_text/* printable */.g$)(line))).join('\n');
}


/***/ }),

/***/ 4200:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ onlyPlan),
/* harmony export */   j: () => (/* binding */ planArgument)
/* harmony export */ });
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4758);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(766);


function planArgument(command, path) {
    if (path === undefined)
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`Name the plan: \`context-gate ${command} PLAN\`.`);
    return path;
}
/** The one plan that a command was given, or the reason why it has none to work on. */
function onlyPlan({ facts, report }, typed) {
    const [plan, other] = facts?.plans.filter(({ stories }) => stories.length > 0) ?? [];
    if (other)
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(typed, 300)} holds several plans. Name one, such as ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(other.path, 300)}.`);
    if (plan)
        return plan;
    const [finding] = report.findings;
    const reason = finding ? `${finding.message} ${finding.help}` : `It is not a plan: ${report.skipped[0]?.reason ?? 'no task in it'}.`;
    throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(finding ? `${finding.path}:${finding.line}` : typed, 300)}: ${reason}`);
}


/***/ }),

/***/ 5254:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ patchOf),
/* harmony export */   t: () => (/* binding */ editsOf)
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6563);
/* harmony import */ var _fixes_draft_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3496);


/** A patch that `git apply` takes. The parts of a story file show as copies of it, the last as its rename. */
function patchOf(files, context = 3) {
    return files
        .map((file) => {
        const { path, from, before, after } = file;
        const isRename = path !== from && files.findLast((other) => other.from === from) === file;
        const patch = (0,diff__WEBPACK_IMPORTED_MODULE_1__/* .structuredPatch */ .YB)(`a/${from}`, `b/${path}`, before, after, undefined, undefined, { context });
        return (0,diff__WEBPACK_IMPORTED_MODULE_1__/* .formatPatch */ .Gu)({ ...patch, isGit: true, isRename, isCopy: path !== from && !isRename });
    })
        .join('');
}
/** A plan's split and its drafted contracts as one set of edits. */
function editsOf({ plan, split, contracts, files }) {
    if (contracts.length === 0 || split?.siblings.length)
        return files;
    const draft = split?.draft ?? _fixes_draft_js__WEBPACK_IMPORTED_MODULE_0__/* .Draft */ .K.of(plan.text);
    const lastFrom = new Map(draft.origins().map((origin, index) => [origin, index + 1]));
    const edits = contracts.flatMap(({ line, after }) => (lastFrom.has(line) ? [{ line: lastFrom.get(line) ?? line, after }] : []));
    return [{ path: plan.path, from: plan.path, before: plan.text, after: draft.edited(edits).text }];
}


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