"use strict";
exports.id = 6;
exports.ids = [6];
exports.modules = {

/***/ 1006:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  resume: () => (/* binding */ resume)
});

// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(4758);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(766);
// EXTERNAL MODULE: ./src/facts/dependencies.ts
var facts_dependencies = __webpack_require__(5230);
// EXTERNAL MODULE: ./src/gate/judge.ts + 17 modules
var judge = __webpack_require__(9824);
// EXTERNAL MODULE: ./src/plans/model.ts
var model = __webpack_require__(6769);
// EXTERNAL MODULE: ./src/plans/tasks/entry.ts
var entry = __webpack_require__(2185);
// EXTERNAL MODULE: ./src/plans/text/ids.ts
var ids = __webpack_require__(124);
// EXTERNAL MODULE: ./src/base/collections.ts
var collections = __webpack_require__(3156);
// EXTERNAL MODULE: ./src/facts/plan-facts.ts
var plan_facts = __webpack_require__(1210);
// EXTERNAL MODULE: ./src/plans/resume-point.ts
var resume_point = __webpack_require__(2014);
// EXTERNAL MODULE: ./src/render/markdown/elements.ts
var markdown_elements = __webpack_require__(9251);
;// CONCATENATED MODULE: ./src/render/resume.ts





const MOST_LISTED = 40;
function section(title, items) {
    const lines = (0,collections/* unique */.Am)(items.filter((item) => typeof item === 'string' && item !== '')).map((item) => `- ${String(item)}`);
    const rest = lines.length > MOST_LISTED ? [`- … and ${lines.length - MOST_LISTED} more`] : [];
    return lines.length > 0 ? `## ${title}\n\n${[...lines.slice(0, MOST_LISTED), ...rest].join('\n')}` : '';
}
const described = (task) => `${(0,model/* nameOfTask */.s0)(task)}: ${task.title}`;
/** A prompt that starts a task in an agent that knows nothing else. */
function renderResume({ plan, story, task, dependencies, state }) {
    const { done, next } = task.status === 'in-progress' || task.steps.some((step) => step.done) ? (0,resume_point/* resumePointOf */.z)(task) : {};
    const earlier = (0,collections/* unique */.Am)([...story.tasks, ...dependencies]).filter((other) => other !== task && other.status === 'done');
    const following = story.tasks.find((other) => other.line > task.line && other.status !== 'done');
    const inputs = task.inputSource === plan_facts/* CONTRACT */.P
        ? task.declaredInputs.map(({ path, files }) => `\`${path || '.'}\`${files.length === 0 ? ' (not in the repository yet)' : ''}`)
        : task.reads.toSorted().map((path) => `\`${path}\``);
    const hasSteps = task.steps.length > 0;
    return `${(0,markdown_elements/* paragraphs */.qN)(`# ${{ open: 'Start', 'in-progress': 'Resume', done: 'Review the finished' }[task.status]} ${described(task)}`, `It is on line ${task.line} of \`${plan.path}\`, in the story "${story.title}". Do this one task only. All that you need is written here or in the files named.`, state &&
        `${plan.epic === undefined ? 'The work' : `Epic ${plan.epic}`} is ${state.phase ? `in the ${state.phase} phase` : state.status} (\`${plan.statePath ?? ''}\`).` +
            (state.completed.length > 0 ? ` Phases completed: ${state.completed.join(', ')}.` : ''), `## The task\n\n${(0,markdown_elements/* fenced */.OF)(task.written.entry.form === 'yaml' ? 'yaml' : 'markdown', task.text)}`, section('Read first', [...inputs, ...task.inputNotes, inputs.length + task.inputNotes.length === 0 && 'The plan names no input file for it.']), section('Write', task.outputs.map((path) => `\`${path}\``)), section('Done so far', [...earlier.map(described), done && `In this task: ${done}`]), section('Next', [
        ...dependencies.filter(({ status }) => status !== 'done').map((other) => `It depends on a task that is not finished, ${described(other)}`),
        next && !(hasSteps && task.steps.some(({ text }) => text === next)) && next,
        ...task.steps.filter((step) => !step.done).map(({ text }) => text),
        !next && !hasSteps && task.status !== 'done' && 'Do the task from its beginning.',
        following && `Left for a later session: ${described(following)}`,
    ]), section('Constraints', [...task.constraints, ...plan.constraints]), section('Acceptance criteria', task.criteria.length > 0 ? task.criteria : story.criteria), '## When you stop', `If it is finished, mark it done in \`${plan.path}\`. If not, write \`IN PROGRESS: completed …, resume from …\` on it. Then commit.`)}\n`;
}

// EXTERNAL MODULE: ./src/cli/arguments.ts + 1 modules
var cli_arguments = __webpack_require__(407);
// EXTERNAL MODULE: ./src/cli/one-plan.ts
var one_plan = __webpack_require__(4200);
// EXTERNAL MODULE: ./src/cli/terminal.ts
var terminal = __webpack_require__(1028);
// EXTERNAL MODULE: ./src/cli/workspace.ts
var workspace = __webpack_require__(5107);
;// CONCATENATED MODULE: ./src/cli/commands/resume.ts












async function resume(args) {
    const { options, positionals } = (0,cli_arguments/* parseArguments */.W)('resume', args, ['config'], 2);
    const [path, id] = positionals;
    const typed = (0,one_plan/* planArgument */.j)('resume', path);
    const { source, scope } = await (0,workspace/* openWorkspace */.OH)([typed], { config: options.text('config'), alsoIgnored: ['.hseos-output', '.hseos'] });
    const judgement = await (0,judge/* judge */.S)(source, { ...scope, overrides: options.overrides(), withoutFixes: true });
    const plan = (0,one_plan/* onlyPlan */.M)(judgement, typed);
    const tasks = (0,model/* tasksOf */.a4)(plan).sort(entry/* byLine */.u);
    const dependencies = (0,facts_dependencies/* dependenciesIn */.T)(plan);
    const unfinished = tasks.filter(model/* isUnfinished */.ui);
    const isReady = (task) => !dependencies.of(task).some(model/* isUnfinished */.ui);
    const task = id === undefined ? (unfinished.find(({ status }) => status === 'in-progress') ?? unfinished.find(isReady)) : taskNamed(id, tasks);
    const story = plan.stories.find((each) => task && each.tasks.includes(task));
    if (unfinished.length > 0 && !task)
        throw new errors/* UserError */.yo(`Every unfinished task waits for another; \`context-gate check\` shows the cycle. Or name one:\n${listOf(unfinished)}`);
    if (!task || !story) {
        (0,terminal/* print */.yy)(`Every task of ${(0,base_text/* quote */.hD)(plan.path, 300)} is done: there is nothing to resume.\n`);
        return 0;
    }
    const state = judgement.facts?.stateFiles.find((file) => file.path === plan.statePath)?.content;
    const prompt = renderResume({ plan, story, task, dependencies: dependencies.of(task), state: state instanceof errors/* ContentError */.yg ? undefined : state });
    (0,terminal/* print */.yy)(prompt.split('\n').map(base_text/* printable */.g$).join('\n'));
    return 0;
}
/** Where ids start again in each story, the first such task that is not done. */
function taskNamed(id, tasks) {
    const matching = (same) => tasks.filter((task) => same((0,ids/* idKey */.T4)(task.id), (0,ids/* idKey */.T4)(id)));
    const exact = matching((a, b) => a === b);
    const named = exact.length > 0 ? exact : matching((a, b) => a.replace(/^t/, '') === b.replace(/^t/, ''));
    const task = named.find(model/* isUnfinished */.ui) ?? named[0];
    if (!task)
        throw new errors/* UserError */.yo(`The plan has no task ${(0,base_text/* quote */.hD)(id, 40)}. Its tasks are:\n${listOf(tasks)}`);
    return task;
}
const listOf = (tasks) => tasks.map(({ id, status, title }) => `  ${(0,base_text/* printable */.g$)(`${id.padEnd(8)} ${status.padEnd(12)}${(0,base_text/* shorten */.ml)(title, 80)}`)}`).join('\n');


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

/***/ 9251:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $5: () => (/* binding */ fitted),
/* harmony export */   OF: () => (/* binding */ fenced),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   ig: () => (/* binding */ leftOut),
/* harmony export */   ik: () => (/* binding */ place),
/* harmony export */   q: () => (/* binding */ linked),
/* harmony export */   qN: () => (/* binding */ paragraphs),
/* harmony export */   tp: () => (/* binding */ table)
/* harmony export */ });
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(766);
// Users' text reaches Markdown only inside code spans (see `quote`) and fences, where nothing links, mentions or renders.

function fenced(language, text) {
    const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
    const fence = '`'.repeat(longest + 1);
    return `${fence}${language}\n${text}\n${fence}`;
}
const linked = (text, path, line, link) => (link ? `[${text}](${link(path, line)})` : text);
const place = (path, line, link) => linked((0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(`${path}:${line}`, 300), path, line, link);
function table(header, rows) {
    const row = (cells) => `| ${cells.map((cell) => cell.replace(/\\*\|/g, '\\|')).join(' | ')} |`;
    return [row(header), row(header.map(() => '---')), ...rows.map(row)].join('\n');
}
const folded = (title, body) => (body ? `<details><summary>${title}</summary>\n\n${body}\n\n</details>` : '');
const paragraphs = (...parts) => parts.filter(Boolean).join('\n\n');
const leftOut = (total, shown) => (total > shown ? `… and ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_0__/* .figure */ .vP)(total - shown)} more in the JSON report.` : '');
/** The fullest rendering that fits, given one that shows at most so many items of each list. */
function fitted(render, fits, most) {
    const text = render(most);
    return fits(text) || most === 0 ? text : fitted(render, fits, Math.floor(most / 2));
}


/***/ })

};
;