"use strict";
exports.id = 56;
exports.ids = [56,975];
exports.modules = {

/***/ 5230:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ dependenciesIn)
/* harmony export */ });
/* harmony import */ var _base_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3156);
/* harmony import */ var _plans_model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6769);
/* harmony import */ var _plans_text_ids_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(124);



/** Resolves a plan's dependencies. A story's number stands for its tasks, and a range for all between its ends. */
function dependenciesIn(plan) {
    const tasks = (0,_plans_model_js__WEBPACK_IMPORTED_MODULE_1__/* .tasksOf */ .a4)(plan).sort((a, b) => a.line - b.line);
    const position = new Map(tasks.map((task, index) => [task, index]));
    const byId = (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(tasks, ({ id }) => (0,_plans_text_ids_js__WEBPACK_IMPORTED_MODULE_0__/* .idKey */ .T4)(id));
    const byStory = new Map(plan.stories.flatMap(({ id, tasks: own }) => (id === undefined ? [] : [[(0,_plans_text_ids_js__WEBPACK_IMPORTED_MODULE_0__/* .idKey */ .T4)(id), own]])));
    function named(id, from) {
        const key = (0,_plans_text_ids_js__WEBPACK_IMPORTED_MODULE_0__/* .idKey */ .T4)(id);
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


/***/ }),

/***/ 6249:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ Outputs)
/* harmony export */ });
/* harmony import */ var _base_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3156);
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5997);
/* harmony import */ var _repository_file_kinds_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6942);
/* harmony import */ var _repository_globs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9975);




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
        for (const path of (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(named.map((each) => ground.resolver.resolve(each, plan.path)))) {
            this.longer.set((0,_base_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(path), [...(this.longer.get((0,_base_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(path)) ?? []).slice(0, 50), path]);
        }
    }
    /** A file that does not exist yet is often named in full once, and by its name alone afterwards. */
    resolve(typed) {
        const path = this.ground.resolver.resolve(typed, this.plan.path);
        if (this.exists(path))
            return path;
        const fuller = this.longer.get((0,_base_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(path))?.find((other) => other.endsWith(`/${path}`));
        return fuller === undefined ? path : this.resolve(fuller);
    }
    ofTask(task) {
        if (task.declaredOutputs.length > 0)
            return (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(task.declaredOutputs.map((path) => this.resolve(path)));
        const inputs = new Set(task.inputs.map((path) => this.resolve(path)));
        const written = task.mentions.flatMap((mention) => this.ofMention(mention, task.status === 'done'));
        return (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(written).filter((path) => !inputs.has(path));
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
            if ((0,_repository_globs_js__WEBPACK_IMPORTED_MODULE_3__.isGlob)(path) || head.hasFolder(path))
                return areDeclared ? head.expand(path) : [];
            return (0,_repository_file_kinds_js__WEBPACK_IMPORTED_MODULE_0__/* .hasFileName */ ._b)(path) || /\w\.\w+$/.test((0,_base_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(path)) ? [path] : [];
        });
        return (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(files).filter((path) => !base.has(path) && !moved.has(path) && isCounted(path));
    }
    ofMention({ path: typed, role }, isFinished) {
        if (role === 'cited')
            return [];
        if ((0,_repository_globs_js__WEBPACK_IMPORTED_MODULE_3__.isGlob)(typed))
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


/***/ }),

/***/ 1210:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ CONTRACT),
/* harmony export */   p: () => (/* binding */ planFacts)
/* harmony export */ });
/* harmony import */ var _base_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3156);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4758);
/* harmony import */ var _repository_file_kinds_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6942);
/* harmony import */ var _outputs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6249);




const CONTRACT = 'input_contract';
function planFacts(plan, side) {
    const { ground, settings, project } = side;
    const { tree } = project;
    const literalBecause = settings.strict ? 'strict' : side.usesHseos(plan.path) ? 'hseos' : undefined;
    const outputs = new _outputs_js__WEBPACK_IMPORTED_MODULE_2__/* .Outputs */ .t(plan, ground);
    const neighbours = plan.neighboursStandIn && !literalBecause ? project.markdownBeside(plan.path) : [];
    const beside = neighbours.length > 0 ? { name: 'Markdown beside it', files: [] } : undefined;
    const inputOf = (typed) => {
        const path = outputs.resolve(typed);
        return { typed, path, files: tree.expand(path) };
    };
    // The tasks of a plan often share their inputs, and those may be whole folders.
    const readings = new Map();
    const readingOf = (typed, others) => (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .obtain */ .AH)(readings, `${others.length}\0${typed.join('\0')}`, () => {
        const reads = (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)([...typed.flatMap((path) => inputOf(path).files), ...others]).filter((path) => !(0,_repository_file_kinds_js__WEBPACK_IMPORTED_MODULE_1__/* .isBinaryPath */ .j0)(path));
        reads.sort((a, b) => tree.sizeOf(b) - tree.sizeOf(a));
        return { reads, tokens: Math.ceil((0,_base_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .sum */ .cz)(reads, (path) => tree.sizeOf(path)) / settings.limits['bytes-per-token']) };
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
            outputs: (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)([...tasks.flatMap((task) => task.outputs), ...listed.map(({ path }) => path)]).filter(ground.isCounted),
            creates: (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)([...tasks.flatMap((task) => task.creates), ...listed.flatMap(({ path, isNew }) => (isNew ? [path] : []))]),
        };
    }
    return { ...plan, stories: plan.stories.map(storyFacts), literalBecause, ...stateOf(plan, side, literalBecause === undefined) };
}
function stateOf(plan, { project, stateAt }, standInsCount) {
    if (plan.stories.length === 0)
        return {};
    const files = project.stateFilesFor(plan.path, plan.epic);
    const sound = files.find((path) => !(stateAt(path) instanceof _base_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ContentError */ .yg));
    const sprintStatus = plan.sprintStatusStandsIn ? project.sprintStatusFor(plan.path)[0] : undefined;
    const standIn = standInsCount ? (plan.stateStandIn ?? sprintStatus) : undefined;
    const statePath = sound ?? (standIn === undefined ? files[0] : undefined);
    return { statePath, stateSource: statePath ?? standIn };
}


/***/ }),

/***/ 1626:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $E: () => (/* binding */ contentOf),
/* harmony export */   AK: () => (/* binding */ FENCE),
/* harmony export */   DB: () => (/* binding */ isTicked),
/* harmony export */   RQ: () => (/* binding */ ATX_HEADING),
/* harmony export */   WZ: () => (/* binding */ isItem),
/* harmony export */   YW: () => (/* binding */ RULE_LINE),
/* harmony export */   Z9: () => (/* binding */ wordsOf),
/* harmony export */   _: () => (/* binding */ isBoldLine),
/* harmony export */   _D: () => (/* binding */ isDelimiterRow),
/* harmony export */   _j: () => (/* binding */ indentOf),
/* harmony export */   b0: () => (/* binding */ boxOf),
/* harmony export */   cn: () => (/* binding */ isBoxLine),
/* harmony export */   mU: () => (/* binding */ LIST_MARKER),
/* harmony export */   nc: () => (/* binding */ cellsOf),
/* harmony export */   wh: () => (/* binding */ plainText)
/* harmony export */ });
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


/***/ }),

/***/ 6769:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a4: () => (/* binding */ tasksOf),
/* harmony export */   s0: () => (/* binding */ nameOfTask),
/* harmony export */   ui: () => (/* binding */ isUnfinished)
/* harmony export */ });
const tasksOf = (plan) => plan.stories.flatMap((story) => story.tasks);
const isUnfinished = (task) => task.status !== 'done';
/** `T001`, or `task 2.1` where the id is a bare number. */
const nameOfTask = ({ id }) => (/^\d/.test(id) ? `task ${id}` : id);


/***/ }),

/***/ 2014:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ resumePointOf)
/* harmony export */ });
const CLAUSE = String.raw `(?:(?![,;.]\s+(?:resume|continue|next|remaining|pick up|then)\b)[^\n;]){1,200}`;
const DONE = new RegExp(String.raw `\b(?:completed|finished|done(?! when)|implemented|did|so far)\b[:*\s]+(?!resume|next)\w${CLAUSE}|[^\n:;,—]{1,100} (?:is |are )?(?:done|completed?|finished|written)\b(?! when)`, 'i');
const NEXT = /\b(?:resume|continue|pick up|go on|next(?: step| up)?|remaining|remains|left to do|still to do|todo)\b[:*\s]+\S[^\n]{0,200}/i;
/** What a task says is done and what comes next, in its words or by the ticks on its steps. */
function resumePointOf({ text, steps }) {
    const notes = text.slice(Math.max(0, text.search(/in[ _-]progress/i))).replaceAll(/[*_]{2}|_(?=\w+:)/g, ' ').slice(0, 5000);
    const ticked = steps.filter(({ done }) => done).map((step) => step.text);
    return {
        done: DONE.exec(notes)?.[0].trim() ?? (ticked.length > 0 ? ticked.join('; ') : undefined),
        next: NEXT.exec(notes)?.[0].trim() ?? (ticked.length > 0 ? steps.find(({ done }) => !done)?.text : undefined),
    };
}


/***/ }),

/***/ 124:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T4: () => (/* binding */ idKey),
/* harmony export */   Wy: () => (/* binding */ labelOf),
/* harmony export */   ii: () => (/* binding */ referencesIn)
/* harmony export */ });
/* harmony import */ var _markdown_syntax_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1626);
/* harmony import */ var _vocabulary_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5772);


const END = String.raw `(?![\w]|\.\w|-\w)`;
const NUMBER = String.raw `\d{1,5}[a-z]{0,2}(?:\.\d{1,4}[a-z]{0,2})*`;
const T_NUMBER = String.raw `(?:T-?|TASK[-_]|[Tt]ask[-_])[A-Z]?${NUMBER}(?:[-x_][A-Za-z\d]{1,8}(?<!-T\d+))*[A-Z]?`;
const ID_FORMS = [
    ['t-number', new RegExp(String.raw `^(?:${_vocabulary_js__WEBPACK_IMPORTED_MODULE_0__/* .TASK_WORD */ .pk.replace('task', '[Tt]ask')} )?\[?(${T_NUMBER})\]?${END}`, 'u')],
    ['worded', new RegExp(String.raw `^${_vocabulary_js__WEBPACK_IMPORTED_MODULE_0__/* .TASK_WORD */ .pk} ?#?(${NUMBER}(?:-\d+)?|[A-Z]\d*(?:\.\d+)*(?= ?[:.—–-]))${END}`, 'iu')],
    ['code', new RegExp(String.raw `^\[?((?!AC|UTF|SHA|ISO|RFC)[A-Z]{1,6}(?:\d{0,3}(?:-[A-Z]{1,6})?-${NUMBER}|\d{1,3}(?:\.\d+)+|\d{1,4}[a-z]?(?= ?[:.—–])))\]?${END}`)],
    ['dotted', new RegExp(String.raw `^(\d{1,4}[a-z]?(?:\.\d{1,4}[a-z]{0,2})+)${END}`)],
    ['ordinal', /^(\d{1,4}[a-z]{0,2})(?:[.)](?!\d)|:(?= ))/],
];
/** Splits `**T001** [P] Create the model` into its id and its title. */
function labelOf(text) {
    const plain = (0,_markdown_syntax_js__WEBPACK_IMPORTED_MODULE_1__/* .plainText */ .wh)(text).replace(/^(?:[\p{Extended_Pictographic}\ufe0f✓☐_*] ?)+(?=[\p{L}\d[])/u, '');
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


/***/ }),

/***/ 5772:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $x: () => (/* binding */ DONE_AT_END),
/* harmony export */   DH: () => (/* binding */ DONE),
/* harmony export */   NL: () => (/* binding */ ASIDE),
/* harmony export */   Q3: () => (/* binding */ IN_PROGRESS_MARK),
/* harmony export */   mS: () => (/* binding */ IN_PROGRESS),
/* harmony export */   pk: () => (/* binding */ TASK_WORD),
/* harmony export */   ut: () => (/* binding */ REVIEW_TAG),
/* harmony export */   wf: () => (/* binding */ CRITERIA),
/* harmony export */   yK: () => (/* binding */ TASKS_TITLE)
/* harmony export */ });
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


/***/ }),

/***/ 6942:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AQ: () => (/* binding */ isFixture),
/* harmony export */   Ee: () => (/* binding */ isVendored),
/* harmony export */   Nu: () => (/* binding */ isTest),
/* harmony export */   _b: () => (/* binding */ hasFileName),
/* harmony export */   _m: () => (/* binding */ isCode),
/* harmony export */   j0: () => (/* binding */ isBinaryPath),
/* harmony export */   sl: () => (/* binding */ isMarkdown)
/* harmony export */ });
/* harmony import */ var binary_extensions__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3915);
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5997);


const words = (text) => new Set(text.split(/\s+/));
const BINARY = new Set([...binary_extensions__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A, 'wasm', 'avif', 'sqlite', 'sqlite3', 'db', 'parquet', 'onnx', 'node']);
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
const isBinaryPath = (path) => BINARY.has((0,_base_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .extensionOf */ .je)(path));
const isMarkdown = (path) => /\.(md|markdown)$/i.test(path);
const isVendored = (path) => VENDORED_FOLDER.test(path);
const isFixture = (path) => FIXTURE_FOLDER.test(path);
const isTest = (path) => TEST_PATH.test(path);
/** Whether a name ends as files do, which tells `order.ts` from `os.path`. */
function hasFileName(path) {
    const extension = (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .extensionOf */ .je)(path);
    return [CODE, DATA, PROSE, BINARY].some((known) => known.has(extension)) || CODE_NAME.test((0,_base_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(path));
}
/** Code and tests. Decided by what a file is not, so that a language unknown here still counts. */
function isCode(path) {
    const [name, extension] = [(0,_base_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(path), (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .extensionOf */ .je)(path)];
    if (BINARY.has(extension) || PROSE.has(extension) || DATA.has(extension))
        return false;
    return !(NOT_CODE_NAME.test(name) || GENERATED_NAME.test(name) || isVendored(path) || isFixture(path) || AGENT_FOLDER.test(path));
}


/***/ }),

/***/ 9975:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   configuredGlobs: () => (/* binding */ configuredGlobs),
/* harmony export */   isGlob: () => (/* binding */ isGlob),
/* harmony export */   planGlob: () => (/* binding */ planGlob)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_0__);

// Each star multiplies the work of a failing match, and patterns come from pull requests.
const MOST_STARS = 6;
/** Brackets and parentheses do not make a glob: they are common in real paths, such as app/[id]/page.tsx. */
const isGlob = (path) => /[*?]|\{[^{}]*,[^{}]*\}/.test(path);
/** For a glob written in a plan. */
function planGlob(pattern) {
    if (pattern.length > 1000 || (pattern.match(/\*+/g) ?? []).length > MOST_STARS)
        return () => false;
    return picomatch__WEBPACK_IMPORTED_MODULE_0___default()(pattern.replace(/[[\]()]/g, '\\$&'), { dot: true, nonegate: true, noextglob: true });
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
    const matches = picomatch__WEBPACK_IMPORTED_MODULE_0___default()(globs, { dot: true, nonegate: true });
    return (path) => matches(path);
}


/***/ }),

/***/ 9695:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ rowsExceeded),
/* harmony export */   i: () => (/* binding */ commitScope)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(766);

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
        const message = `Commit ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(`${revision.slice(0, 7)} ${subject}`, 60)} ${says(items.length)} (${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quoteList */ .JN)(items, 4)}); the limit is ${limit}.`;
        return { path: run.places[figure] ?? '', line: 1, actual: items.length, limit, key: `${name} ${revision}`, alwaysNew: true, message, help };
    })),
};


/***/ }),

/***/ 9228:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ windowShare),
/* harmony export */   r: () => (/* binding */ contextBudget)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(766);
/* harmony import */ var _facts_plan_facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1210);
/* harmony import */ var _rule_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(281);



/** Percent of the window, rounded up so that a share over a limit never shows as equal to it. */
const windowShare = ({ tokens }, limits) => Math.ceil((tokens * 1000) / limits['context-window']) / 10;
const contextBudget = {
    id: 'context-budget',
    severity: 'error',
    summary: "A task's inputs fill too much of the context window",
    check(facts) {
        const { limits } = facts.settings;
        return (0,_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .unfinishedTasksIn */ .Ln)(facts).flatMap((place) => {
            const { task } = place;
            const actual = windowShare(task, limits);
            const band = actual > limits['context-fail'] ? 2 : actual > limits['context-warn'] ? 1 : 0;
            if (band === 0)
                return [];
            const limit = limits[band === 2 ? 'context-fail' : 'context-warn'];
            const isDeclared = task.inputSource === _facts_plan_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .CONTRACT */ .P;
            return [
                {
                    ...place,
                    actual,
                    limit,
                    rank: band,
                    atMost: band === 2 && isDeclared ? undefined : 'warning',
                    message: `${(0,_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .taskName */ .p5)(task)} starts by reading about ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .figure */ .vP)(task.tokens)} tokens (an estimate), ${actual}% of the window; the limit is ${limit}%.`,
                    help: isDeclared
                        ? `Name fewer or smaller files in \`input_contract.files\`, or divide the task. The largest: ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quoteList */ .JN)(task.reads.slice(0, 3))}.`
                        : `Give it an \`input_contract\` that names only what it needs. The largest of its stand-ins: ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quoteList */ .JN)(task.reads.slice(0, 3))}.`,
                },
            ];
        });
    },
};


/***/ }),

/***/ 2056:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y: () => (/* binding */ RULES),
  x: () => (/* binding */ severityOf)
});

// EXTERNAL MODULE: ./src/base/collections.ts
var collections = __webpack_require__(3156);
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

// EXTERNAL MODULE: ./src/rules/commit-scope.ts
var commit_scope = __webpack_require__(9695);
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

// EXTERNAL MODULE: ./src/rules/context-budget.ts
var context_budget = __webpack_require__(9228);
// EXTERNAL MODULE: ./src/base/paths.ts
var paths = __webpack_require__(5997);
// EXTERNAL MODULE: ./src/facts/dependencies.ts
var facts_dependencies = __webpack_require__(5230);
// EXTERNAL MODULE: ./src/plans/model.ts
var model = __webpack_require__(6769);
// EXTERNAL MODULE: ./src/plans/text/ids.ts
var ids = __webpack_require__(124);
// EXTERNAL MODULE: ./src/rules/rule.ts
var rule = __webpack_require__(281);
;// CONCATENATED MODULE: ./src/rules/contract-dependencies.ts







const contractDependencies = {
    id: 'contract-dependencies',
    severity: 'warning',
    summary: 'A dependency names no task, or dependencies form a cycle',
    check: ({ plans }) => [...(0,collections/* groupBy */.$z)(plans, ({ path }) => (0,paths/* folderOf */.yS)(path)).values()].flatMap((siblings) => {
        // The parts of a split story file depend on each other's tasks.
        const nearby = new Set(siblings.length > 1 ? siblings.flatMap(model/* tasksOf */.a4).map(({ id }) => (0,ids/* idKey */.T4)(id)) : []);
        return siblings.flatMap((plan) => checkPlan(plan, nearby));
    }),
};
function checkPlan(plan, nearby) {
    const places = (0,rule/* tasksIn */.uv)({ plans: [plan] }).filter(({ task }) => (0,model/* isUnfinished */.ui)(task) && task.dependencies.length > 0);
    if (places.length === 0)
        return [];
    const dependencies = (0,facts_dependencies/* dependenciesIn */.T)(plan);
    const cycles = cyclesAmong(places.map(({ task }) => task), (task) => dependencies.of(task).filter(model/* isUnfinished */.ui));
    return places.flatMap((place) => {
        const { task } = place;
        const unknown = dependencies.unknown(task).filter((id) => !nearby.has((0,ids/* idKey */.T4)(id)));
        const violations = unknown.map((id) => ({
            ...place,
            key: id,
            message: `${(0,rule/* taskName */.p5)(task)} depends on ${(0,base_text/* quote */.hD)(id, 60)}, which is no task of this plan.`,
            help: "Correct the id. Put what is not a task under the contract's `data`.",
        }));
        const cycle = cycles.get(task);
        if (!cycle)
            return violations;
        const message = `${(0,rule/* taskName */.p5)(task)} can never start, as it depends on itself: ${(0,base_text/* quote */.hD)([...cycle, task].map(({ id }) => id).join(' → '))}.`;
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

// EXTERNAL MODULE: ./src/repository/globs.ts
var globs = __webpack_require__(9975);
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
        const inOrder = facts.plans.flatMap((plan) => (0,rule/* tasksIn */.uv)({ plans: [plan] }).sort((a, b) => a.line - b.line));
        return inOrder.flatMap((place) => {
            const { task } = place;
            const missing = (0,model/* isUnfinished */.ui)(task) ? task.declaredInputs.filter(({ path, files }) => files.length === 0 && !isMade(path)) : [];
            for (const output of task.outputs) {
                made.add(output);
                for (const folder of (0,paths/* foldersAbove */.Zv)(output))
                    madeFolders.add(folder);
                if ((0,globs.isGlob)(output) && !madeGlobs.has(output))
                    madeGlobs.set(output, (0,globs.planGlob)(output));
            }
            return missing.map(({ typed }) => ({
                ...place,
                key: typed,
                message: `${(0,rule/* taskName */.p5)(task)} needs ${(0,base_text/* quote */.hD)(typed)}, which is neither in the repository nor an output of an earlier task.`,
                help: 'Correct the path, commit the file, or list it in the `output_contract.files` of the task that makes it.',
            }));
        });
    },
};

// EXTERNAL MODULE: ./src/facts/plan-facts.ts
var plan_facts = __webpack_require__(1210);
;// CONCATENATED MODULE: ./src/rules/contract-scope.ts



const EVERYTHING = /^(\.?\/?(\*+\/?)*(\*\.\*)?)$/;
const EVERYTHING_IN_WORDS = /\b(whole|entire|full|all( of)? the) (repo(sitory)?|code ?base|project)\b/i;
const CONVERSATION = /\b(as (we |you |I )?(previously |just |already )?(discussed|agreed|talked about)(?! (in|under|at) (?!(the |our )?(chat|conversation|session|call))\S)|as (mentioned|said) (earlier|before)|(per|from|see) (our|the (previous|earlier|last|above)) (conversation|chat|discussion)|(from|in) our (previous|earlier|last) (session|conversation|chat)|(what|that|like) we (discussed|talked about)|conforme (discutido|conversamos)|como (hablamos|se discutió))/i;
const contractScope = {
    id: 'contract-scope',
    severity: 'warning',
    summary: 'A task needs more context than a contract can give',
    check: (facts) => (0,rule/* unfinishedTasksIn */.Ln)(facts).flatMap((place) => [breadth(place.task, facts.settings.limits.inputs), conversation(place.task), mode(place.task)].flatMap((complaint) => complaint ? [{ ...place, ...complaint, message: `${(0,rule/* taskName */.p5)(place.task)} ${complaint.message}` }] : [])),
};
function breadth(task, limit) {
    const help = 'Name only the files that it needs, or divide the task.';
    if (task.inputs.some((path) => EVERYTHING.test(path)) || task.inputNotes.some((note) => EVERYTHING_IN_WORDS.test(note))) {
        return { key: 'everything', message: 'takes the whole repository as its input.', help };
    }
    const actual = task.inputSource === plan_facts/* CONTRACT */.P ? task.reads.length + task.declaredInputs.filter(({ files }) => files.length === 0).length : 0;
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

// EXTERNAL MODULE: ./src/rules/input-contract.ts
var input_contract = __webpack_require__(3650);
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

// EXTERNAL MODULE: ./src/plans/resume-point.ts
var resume_point = __webpack_require__(2014);
;// CONCATENATED MODULE: ./src/rules/resume-point.ts


const resumePoint = {
    id: 'resume-point',
    severity: 'warning',
    summary: 'A task in progress does not say where to go on',
    check: (facts) => (0,rule/* unfinishedTasksIn */.Ln)(facts).flatMap((place) => {
        if (!place.task.saysInProgress)
            return [];
        const { done, next } = (0,resume_point/* resumePointOf */.z)(place.task);
        const missing = [...(done ? [] : ['what is done']), ...(next ? [] : ['where to go on'])];
        if (missing.length === 0)
            return [];
        return [
            {
                ...place,
                rank: missing.length,
                message: `${(0,rule/* taskName */.p5)(place.task)} is in progress and does not say ${missing.join(' or ')}.`,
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

// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(4758);
// EXTERNAL MODULE: ./src/plans/locations.ts
var locations = __webpack_require__(5420);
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
                help: (0,locations/* isSprintStatus */.pD)(path) ? SPRINT_HELP : STATE_HELP,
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
        return (0,rule/* storiesIn */.Zo)(facts)
            .filter(({ story }) => story.criteria.length > limit)
            .map((place) => ({
            ...place,
            actual: place.story.criteria.length,
            limit,
            message: `${(0,rule/* storyName */.rN)(place.story)} lists ${place.story.criteria.length} acceptance criteria; the limit is ${limit}.`,
            help: 'If they describe more than one outcome, make a story of each.',
        }));
    },
};

// EXTERNAL MODULE: ./src/rules/story-files.ts
var story_files = __webpack_require__(2716);
// EXTERNAL MODULE: ./src/repository/file-kinds.ts
var file_kinds = __webpack_require__(6942);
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
            .slice(0, (0,file_kinds/* hasFileName */._b)(path) ? -1 : undefined)
            .flatMap((folder) => layerOfFolder.get(folder) ?? layerOfFolder.get(folder.replace(/^.*\./, '')) ?? [])
            .slice(0, 1);
        return (0,rule/* storiesIn */.Zo)(facts).flatMap((place) => {
            const layers = (0,collections/* unique */.Am)(place.story.outputs.flatMap(layerOf));
            if (layers.length <= limit)
                return [];
            const message = `${(0,rule/* storyName */.rN)(place.story)} writes in ${layers.length} layers (${(0,base_text/* quoteList */.JN)(layers)}); the limit is ${limit}.`;
            return [{ ...place, actual: layers.length, limit, message, help: 'Split it by layer, starting with the innermost.' }];
        });
    },
};

// EXTERNAL MODULE: ./src/rules/story-tasks.ts
var story_tasks = __webpack_require__(8133);
// EXTERNAL MODULE: ./src/rules/task-lines.ts
var task_lines = __webpack_require__(472);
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
    story_tasks/* storyTasks */.Y,
    story_files/* storyFiles */.p,
    task_lines/* taskLines */.z,
    input_contract/* inputContract */.l,
    stateFile,
    stateValid,
    planUnreadable,
    configValid,
    context_budget/* contextBudget */.r,
    blitzLines,
    unplannedWork,
    storyLayers,
    storyCriteria,
    contractPaths,
    contractDependencies,
    contractScope,
    resumePoint,
    commit_scope/* commitScope */.i,
];
const severityOf = (rule, { rules, strict }) => rules[rule.id] ?? (strict ? rule.severityUnderStrict : undefined) ?? rule.severity;


/***/ }),

/***/ 3650:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ inputContract)
/* harmony export */ });
/* harmony import */ var _plans_model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6769);
/* harmony import */ var _rule_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(281);


const HELP = 'List what an agent must read first, under the task or its story: `input_contract.files: [src/order.ts]`, or `[]` on a task that needs nothing.';
const inputContract = {
    id: 'input-contract',
    severity: 'error',
    summary: 'An unfinished task does not say what it starts from',
    check(facts) {
        const { change } = facts;
        const bringsCode = [...(change?.counted.values() ?? [])].some((lines) => lines > 0);
        return (0,_rule_js__WEBPACK_IMPORTED_MODULE_0__/* .tasksIn */ .uv)(facts).flatMap((place) => {
            const { task, plan } = place;
            if (task.inputSource !== undefined)
                return [];
            const refused = plan.literalBecause && (task.standIn ?? plan.neighboursStandIn);
            const help = refused ? `${HELP} Stand-ins do not count ${plan.literalBecause === 'strict' ? 'under `strict`' : 'in an HSEOS repository'}.` : HELP;
            if ((0,_plans_model_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnfinished */ .ui)(task))
                return [{ ...place, help, message: `${(0,_rule_js__WEBPACK_IMPORTED_MODULE_0__/* .taskName */ .p5)(task)} has no \`input_contract\`, so it cannot be started cold.` }];
            if (!bringsCode || !change?.isNew(task))
                return [];
            return [{ ...place, help, atMost: 'warning', message: `${(0,_rule_js__WEBPACK_IMPORTED_MODULE_0__/* .taskName */ .p5)(task)} arrives finished, with its code, and has no \`input_contract\`.` }];
        });
    },
};


/***/ }),

/***/ 281:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ao: () => (/* binding */ WRITTEN_WORK_HELP),
/* harmony export */   Ln: () => (/* binding */ unfinishedTasksIn),
/* harmony export */   Zo: () => (/* binding */ storiesIn),
/* harmony export */   p5: () => (/* binding */ taskName),
/* harmony export */   rN: () => (/* binding */ storyName),
/* harmony export */   uv: () => (/* binding */ tasksIn)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(766);
/* harmony import */ var _plans_model_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6769);


const storiesIn = ({ plans }) => plans.flatMap((plan) => plan.stories.map((story) => ({ plan, story, path: plan.path, line: story.line })));
const tasksIn = (facts) => storiesIn(facts).flatMap((place) => place.story.tasks.map((task) => ({ ...place, task, line: task.line })));
const unfinishedTasksIn = (facts) => tasksIn(facts).filter(({ task }) => (0,_plans_model_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnfinished */ .ui)(task));
const taskName = (task) => (0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)((0,_plans_model_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOfTask */ .s0)(task), 40);
const storyName = ({ title }) => (0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(title, 70);
/** The help for lines that are already written. */
const WRITTEN_WORK_HELP = 'Editing the plan cannot make written code smaller. Split the pull request, list files that are not code under `ignore` in the configuration, or have a maintainer add the label `context-gate:waive`.';


/***/ }),

/***/ 2716:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ storyFiles)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(766);
/* harmony import */ var _rule_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(281);


const storyFiles = {
    id: 'story-files',
    severity: 'error',
    summary: 'A story creates too many files',
    check(facts) {
        const limit = facts.settings.limits.files;
        return (0,_rule_js__WEBPACK_IMPORTED_MODULE_0__/* .storiesIn */ .Zo)(facts)
            .filter(({ story }) => story.creates.length > limit)
            .map((place) => {
            const { creates, tasks } = place.story;
            const isGuessed = tasks.some((task) => task.creates.length > 0 && task.declaredOutputs.length === 0);
            return {
                ...place,
                actual: creates.length,
                limit,
                message: `${(0,_rule_js__WEBPACK_IMPORTED_MODULE_0__/* .storyName */ .rN)(place.story)} creates ${creates.length} files; the limit is ${limit}: ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quoteList */ .JN)(creates, limit + 2)}.`,
                help: `Split it into stories that each create at most ${limit}.` +
                    (isGuessed ? ' If a task only refers to one of these, list what it does write in `output_contract.files`.' : ''),
            };
        });
    },
};


/***/ }),

/***/ 8133:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ storyTasks)
/* harmony export */ });
/* harmony import */ var _rule_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(281);

const storyTasks = {
    id: 'story-tasks',
    severity: 'error',
    summary: 'A story has too many tasks to finish in one context window',
    check(facts) {
        const limit = facts.settings.limits.tasks;
        return (0,_rule_js__WEBPACK_IMPORTED_MODULE_0__/* .storiesIn */ .Zo)(facts)
            .filter(({ story }) => story.tasks.length > limit)
            .map((place) => ({
            ...place,
            actual: place.story.tasks.length,
            limit,
            message: `${(0,_rule_js__WEBPACK_IMPORTED_MODULE_0__/* .storyName */ .rN)(place.story)} has ${place.story.tasks.length} tasks; the limit is ${limit}.`,
            help: `Split it into stories of at most ${limit} tasks.`,
        }));
    },
};


/***/ }),

/***/ 472:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ taskLines)
/* harmony export */ });
/* harmony import */ var _base_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3156);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(766);
/* harmony import */ var _plans_model_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6769);
/* harmony import */ var _rule_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(281);




const taskLines = {
    id: 'task-lines',
    severity: 'error',
    summary: 'A task is over the limit of new lines, by its estimate or by the diff',
    check: (facts) => [...estimated(facts), ...(facts.change ? measured(facts, facts.change) : [])],
};
function estimated(facts) {
    const limit = facts.settings.limits.lines;
    const help = `Divide it into tasks of at most ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .figure */ .vP)(limit)} lines, each with its own \`input_contract\`.`;
    return (0,_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .tasksIn */ .uv)(facts).flatMap((place) => {
        const size = place.task.estimate?.size;
        const name = (0,_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .taskName */ .p5)(place.task);
        if (size === 'large')
            return [{ ...place, limit, help, message: `${name} has scope Large, which is over the limit of ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .figure */ .vP)(limit)} lines.` }];
        if (size === undefined || size <= limit)
            return [];
        return [{ ...place, actual: size, limit, help, message: `${name} is estimated at ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .figure */ .vP)(size)} lines; the limit is ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .figure */ .vP)(limit)}.` }];
    });
}
function measured(facts, { work, counted }) {
    const each = facts.settings.limits.lines;
    const places = new Map((0,_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .tasksIn */ .uv)(facts).map((place) => [place.task, place]));
    const arithmetic = (tasks) => (tasks === 1 ? (0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .figure */ .vP)(each) : `${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .figure */ .vP)(tasks)} × ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .figure */ .vP)(each)} = ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .figure */ .vP)(tasks * each)}`);
    const violations = work.overloads.flatMap(({ tasks, files, lines, isCertain }) => {
        const place = tasks[0] && places.get(tasks[0]);
        if (!place)
            return [];
        const verb = isCertain ? 'add' : 'may add';
        const who = tasks.length === 1 ? `${(0,_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .taskName */ .p5)(place.task)} ${isCertain ? 'adds' : verb}` : `${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quoteList */ .JN)(tasks.map(_plans_model_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOfTask */ .s0))} together ${verb}`;
        const message = `${who} ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .figure */ .vP)(lines)} lines in ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quoteList */ .JN)(files, 3)}; the limit is ${arithmetic(tasks.length)}.`;
        const figures = { actual: lines, limit: tasks.length * each };
        return [{ ...place, ...figures, message, help: _rule_js__WEBPACK_IMPORTED_MODULE_1__/* .WRITTEN_WORK_HELP */ .Ao, key: 'diff', alwaysNew: true, atMost: isCertain ? undefined : 'warning' }];
    });
    const total = (0,_base_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .sum */ .cz)(counted.values(), (lines) => lines);
    const worked = [...work.loads.keys()];
    const first = worked[0] && places.get(worked[0]);
    if (!first || total <= worked.length * each || work.overloads.some(({ isCertain }) => isCertain))
        return violations;
    const message = `The change adds ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .figure */ .vP)(total)} lines of code and tests for ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(worked.length, 'task')} (${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quoteList */ .JN)(worked.map(_plans_model_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOfTask */ .s0))}); ` +
        `the limit is ${arithmetic(worked.length)}, so some task is over.`;
    const help = `If it also does other tasks, tick them. ${_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .WRITTEN_WORK_HELP */ .Ao}`;
    return [...violations, { ...first, actual: total, limit: worked.length * each, message, help, key: 'total', alwaysNew: true }];
}


/***/ })

};
;