"use strict";
exports.id = 871;
exports.ids = [871];
exports.modules = {

/***/ 6852:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ ACTION_REFERENCE),
  x: () => (/* binding */ VERSION)
});

;// CONCATENATED MODULE: ./package.json
const package_namespaceObject = /*#__PURE__*/JSON.parse('{"rE":"1.0.0","Jk":"github:OWNER/context-gate"}');
;// CONCATENATED MODULE: ./src/base/identity.ts

const VERSION = package_namespaceObject.rE;
/** What follows `uses:` in a workflow. The owner and the name come from `repository` in package.json. */
const ACTION_REFERENCE = `${package_namespaceObject.Jk.replace('github:', '')}@v${VERSION.split('.', 1).join('')}`;


/***/ }),

/***/ 7871:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  check: () => (/* binding */ check)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/base/errors.ts
var errors = __webpack_require__(4758);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(766);
// EXTERNAL MODULE: ./src/gate/judge.ts + 17 modules
var judge = __webpack_require__(9824);
// EXTERNAL MODULE: ./src/render/json.ts
var json = __webpack_require__(5104);
// EXTERNAL MODULE: ./src/base/collections.ts
var collections = __webpack_require__(3156);
// EXTERNAL MODULE: ./src/plans/model.ts
var model = __webpack_require__(6769);
// EXTERNAL MODULE: ./src/report/report.ts
var report_report = __webpack_require__(8850);
// EXTERNAL MODULE: ./src/settings/settings.ts
var settings = __webpack_require__(7100);
// EXTERNAL MODULE: ./src/rules/rule.ts
var rules_rule = __webpack_require__(281);
;// CONCATENATED MODULE: ./src/render/entries.ts




/** What people read: the same finding on several tasks of one story is one entry, on the first of them. */
function entriesOf(findings) {
    const groups = (0,collections/* groupBy */.$z)(findings, (finding) => {
        const { rule, severity, status, path, story, task, message, help } = finding;
        return task === undefined ? finding : [rule, severity, status, path, story, message.replace((0,rules_rule/* taskName */.p5)({ id: task }), ''), help].join('\0');
    });
    return [...groups.values()].map(([first, ...others]) => {
        const names = others.map(({ task = '' }) => (0,model/* nameOfTask */.s0)({ id: task }));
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
        return `is waived by the label \`${settings/* WAIVER_LABEL */.aG}\`: ${found}`;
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

// EXTERNAL MODULE: ./src/render/markdown/elements.ts
var markdown_elements = __webpack_require__(9251);
// EXTERNAL MODULE: ./src/render/patch.ts
var patch = __webpack_require__(5254);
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
        return `- **${rule}** at ${(0,markdown_elements/* place */.ik)(path, line, link)}<br>\n  ${message}${advice}`;
    });
    return (0,markdown_elements/* paragraphs */.qN)(items.join('\n'), (0,markdown_elements/* leftOut */.ig)(entries.length, most));
}
function splitTable({ path, story, parts }, most) {
    const rows = parts.slice(0, Math.max(most, 2)).map((part) => [
        part.path === path ? (0,base_text/* quote */.hD)(part.title, 90) : (0,base_text/* quote */.hD)(part.path.slice(part.path.lastIndexOf('/') + 1)),
        (0,base_text/* quoteList */.JN)(part.tasks, 12),
        String(part.creates.length),
    ]);
    const title = parts.length > 1 ? `**${(0,base_text/* quote */.hD)(story, 70)} as ${parts.length} stories**` : `**${(0,base_text/* quote */.hD)(story, 70)} with its large task divided**`;
    return (0,markdown_elements/* paragraphs */.qN)(title, (0,markdown_elements/* table */.tp)(['Story', 'Tasks', 'New files'], rows), (0,markdown_elements/* leftOut */.ig)(parts.length, rows.length));
}
function patches(fixes, most) {
    const room = most * PATCH_LINES_PER_ITEM;
    const shown = [];
    // A plan with more changes than there is room for is not worth diffing.
    const sizeOf = (fix) => fix.contracts.length + (fix.split?.outcomes.length ?? 0);
    const useful = fixes.filter((fix) => sizeOf(fix) > 0);
    const included = useful.filter((fix) => {
        const lines = sizeOf(fix) * 3 > room - shown.length ? [] : (0,patch/* patchOf */.g)((0,patch/* editsOf */.t)(fix), 1).trimEnd().split(/\r\n|\r|\n/);
        if (lines.length === 0 || shown.length + lines.length > room)
            return false;
        shown.push(...lines);
        return true;
    });
    const rest = useful.length - included.length;
    return (0,markdown_elements/* paragraphs */.qN)(shown.length > 0 && (0,markdown_elements/* fenced */.OF)('diff', shown.join('\n')), rest > 0 && `The changes to ${(0,base_text/* count */.U9)(rest, 'plan')} are too long to show; \`context-gate split PLAN\` prints a plan's splits.`);
}
/** The verdict, what blocks, the splits, and the lesser findings folded. The comment and the summary both start so. */
function verdictAndFindings({ report, fixes, link }, most) {
    const icon = { fail: '❌', waived: '⚠️', pass: report.errors + report.warnings > 0 ? '⚠️' : '✅' }[report.verdict];
    const entries = entriesOf(report.findings.filter(report_report/* isLive */.D));
    const leading = report.failOn === 'warning' || report.errors === 0 ? ['error', 'warning'] : ['error'];
    const first = entries.filter(({ severity }) => leading.includes(severity));
    const lesser = (severity) => {
        const own = leading.includes(severity) ? [] : entries.filter((entry) => entry.severity === severity);
        const total = report.findings.filter((finding) => (0,report_report/* isLive */.D)(finding) && finding.severity === severity).length;
        return (0,markdown_elements/* folded */.TM)((0,base_text/* count */.U9)(total, severity), findingList(own, link, most));
    };
    const open = Math.min(OPEN_FINDINGS, most);
    const splits = report.splits.slice(0, most).map((split) => splitTable(split, most));
    return (0,markdown_elements/* paragraphs */.qN)(`### ${icon} context-gate ${verdictLine(report)}`, report.unread !== undefined && `${report.unread}${report.verdict === 'fail' ? ` A maintainer can let it through with the label \`${settings/* WAIVER_LABEL */.aG}\`.` : ''}`, findingList(first.slice(0, open), link, open), (0,markdown_elements/* folded */.TM)(`${first.length - open} more like these`, findingList(first.slice(open), link, most)), splits.length > 0 && '#### Splits that pass', ...splits.slice(0, OPEN_SPLITS), (0,markdown_elements/* folded */.TM)((0,base_text/* count */.U9)(report.splits.length - OPEN_SPLITS, 'more split'), (0,markdown_elements/* paragraphs */.qN)(...splits.slice(OPEN_SPLITS), (0,markdown_elements/* leftOut */.ig)(report.splits.length, most))), (0,markdown_elements/* folded */.TM)('The fixes as a diff', patches(fixes, most)), lesser('warning'), lesser('notice'), ...report.notes);
}

;// CONCATENATED MODULE: ./src/render/markdown/summary.ts









// Over 1 MiB, GitHub drops the whole summary.
const MAX_BYTES = 1_000_000;
function renderSummary(view) {
    return `${(0,markdown_elements/* fitted */.$5)((most) => summary(view, most), (text) => Buffer.byteLength(text) <= MAX_BYTES, 1000)}\n`;
}
function summary(view, most) {
    const { report, link } = view;
    if (report.unread !== undefined)
        return verdictAndFindings(view, most);
    const existing = report.findings.filter((finding) => !(0,report_report/* isLive */.D)(finding));
    const skipped = report.skipped.slice(0, most).map(({ path, reason }) => `- ${(0,base_text/* quote */.hD)(path, 300)}: ${reason}`);
    return (0,markdown_elements/* paragraphs */.qN)(verdictAndFindings(view, most), '#### What was looked at', scopeLine(report), ...report.plans.slice(0, most).map((plan) => planTable(plan, report, link, most)), (0,markdown_elements/* leftOut */.ig)(report.plans.length, most), report.plans.length > 0 &&
        `<sub>Lines and context are those of a story's largest task. Context is its inputs' share of the window; tokens are an estimate, at ${report.limits['bytes-per-token']?.value ?? ''} bytes each.</sub>`, workTable(report, link, most), (0,markdown_elements/* folded */.TM)(`${(0,base_text/* count */.U9)(existing.length, 'finding')} from before this change, not blocking`, findingList(entriesOf(existing), link, most)), (0,markdown_elements/* folded */.TM)(`${(0,base_text/* count */.U9)(report.skipped.length, 'file')} skipped`, (0,markdown_elements/* paragraphs */.qN)(skipped.join('\n'), (0,markdown_elements/* leftOut */.ig)(report.skipped.length, most))), limits(report));
}
function planTable({ path, dialect, stateFrom, stories }, report, link, most) {
    const against = (actual, name) => {
        const limit = report.limits[name]?.value ?? Infinity;
        return actual > limit ? `**${(0,base_text/* figure */.vP)(actual)}/${(0,base_text/* figure */.vP)(limit)}** ⚠️` : `${(0,base_text/* figure */.vP)(actual)}/${(0,base_text/* figure */.vP)(limit)}`;
    };
    const row = ({ title, line, tasks, creates, contextShare }) => {
        const lines = tasks.reduce((largest, { work, estimate }) => Math.max(largest, work?.lines ?? (typeof estimate === 'number' ? estimate : -1)), -1);
        return [
            (0,markdown_elements/* linked */.q)((0,base_text/* quote */.hD)(title, 70), path, line, link),
            against(tasks.length, 'tasks'),
            against(creates.length, 'files'),
            lines < 0 ? '–' : against(lines, 'lines'),
            `${contextShare}%`,
            (0,collections/* unique */.Am)(tasks.map(({ inputsFrom, status }) => inputsFrom?.replaceAll('_', '\\_') ?? (status === 'done' ? '' : '**missing**'))).filter(Boolean).join(', ') || '–',
        ];
    };
    const state = stateFrom === undefined ? '**no state**' : `state from ${/\.ya?ml$/i.test(stateFrom) ? (0,base_text/* quote */.hD)(stateFrom, 300) : stateFrom}`;
    return (0,markdown_elements/* paragraphs */.qN)(`**${(0,base_text/* quote */.hD)(path, 300)}** (${dialect}; ${state})`, (0,markdown_elements/* table */.tp)(['Story', 'Tasks', 'New files', 'Lines', 'Context', 'Inputs from'], stories.slice(0, most).map(row)), (0,markdown_elements/* leftOut */.ig)(stories.length, most));
}
function workTable({ plans }, link, most) {
    const worked = plans.flatMap(({ path, stories }) => stories.flatMap(({ tasks }) => tasks.flatMap((task) => (task.work ? [{ path, task, ...task.work }] : []))));
    const rows = worked.slice(0, most).map(({ path, task, lines, testLines, size }) => [
        (0,markdown_elements/* linked */.q)((0,base_text/* quote */.hD)(`${(0,model/* nameOfTask */.s0)(task)}: ${task.title}`, 70), path, task.line, link),
        (0,base_text/* figure */.vP)(lines),
        size,
        lines > 0 ? `${Math.round((100 * testLines) / lines)}%` : '–',
    ]);
    return (0,markdown_elements/* folded */.TM)(`${(0,base_text/* count */.U9)(worked.length, 'task')} worked on`, (0,markdown_elements/* paragraphs */.qN)(rows.length > 0 && (0,markdown_elements/* table */.tp)(['Task', 'New lines', 'Size', 'Tests'], rows), (0,markdown_elements/* leftOut */.ig)(worked.length, most)));
}
function limits({ limits: values, strict, failOn }) {
    const rows = settings/* LIMIT_NAMES */.x3.map((name) => {
        const { value = null, source = '' } = values[name] ?? {};
        return [`\`${name}\``, (0,settings/* definitionOf */.Fg)(name).meaning, value === null ? 'off' : (0,base_text/* figure */.vP)(value), /^(default|input|flag)$/.test(source) ? source : (0,base_text/* quote */.hD)(source)];
    });
    return (0,markdown_elements/* folded */.TM)('Limits in force', (0,markdown_elements/* paragraphs */.qN)(`\`strict\` is ${strict ? 'on' : 'off'}, and \`fail-on\` is \`${failOn}\`.`, (0,markdown_elements/* table */.tp)(['Limit', 'Of', 'Value', 'Set by'], rows)));
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/base/identity.ts + 1 modules
var identity = __webpack_require__(6852);
// EXTERNAL MODULE: ./src/rules/index.ts + 12 modules
var src_rules = __webpack_require__(2056);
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
    const rules = src_rules/* RULES */.y.map(({ id, summary, severity }) => ({
        id,
        shortDescription: { text: summary },
        fullDescription: { text: `${summary}.` },
        help: { text: `Run: context-gate explain ${id}` },
        defaultConfiguration: { level: levelOf(severity) },
    }));
    const results = report.findings.filter(report_report/* isLive */.D).map((finding) => {
        const hash = fingerprint(finding);
        const uri = finding.path.split('/').map(encodeURIComponent).join('/');
        return {
            ruleId: finding.rule,
            ruleIndex: src_rules/* RULES */.y.findIndex(({ id }) => id === finding.rule),
            level: levelOf(finding.severity),
            message: { text: literal(`${finding.message} ${finding.help}`) },
            locations: [{ physicalLocation: { artifactLocation: { uri }, region: { startLine: finding.line } } }],
            // GitHub matches alerts by this one key alone.
            partialFingerprints: { primaryLocationLineHash: hash },
        };
    });
    const notifications = report.unread === undefined ? [] : [{ level: 'error', message: { text: literal(report.unread) } }];
    return (0,json/* renderJson */.h)({
        $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
        version: '2.1.0',
        runs: [
            {
                tool: { driver: { name: 'context-gate', semanticVersion: identity/* VERSION */.x, rules } },
                invocations: [{ executionSuccessful: report.unread === undefined, toolExecutionNotifications: notifications }],
                results,
            },
        ],
    });
}

;// CONCATENATED MODULE: ./src/render/text.ts




function renderText(report, colors) {
    const { bold, dim, green, red, yellow } = colors;
    const splits = new Map(report.splits.map((split) => [`${split.path}\0${split.story}`, split]));
    const entries = entriesOf(report.findings.filter(report_report/* isLive */.D)).map((finding) => {
        const key = `${finding.path}\0${finding.story ?? ''}`;
        const split = finding.help.includes('context-gate split') ? splits.get(key) : undefined;
        if (split)
            splits.delete(key);
        return [...findingLines(finding, colors), ...(split ? splitLines(split, colors) : []), ''].join('\n');
    });
    const existing = report.findings.filter((finding) => !(0,report_report/* isLive */.D)(finding)).length;
    const skipped = report.skipped.map(({ path, reason }) => `Skipped ${(0,base_text/* printable */.g$)(path)}: ${reason}.`);
    const context = [
        ...(skipped.length > 10 ? [`Skipped ${(0,base_text/* count */.U9)(skipped.length, 'file')}; --format markdown lists them.`] : skipped),
        ...report.notes,
        ...(existing > 0 ? [`${(0,base_text/* count */.U9)(existing, 'finding')} from before this change, not blocking; --format markdown lists them.`] : []),
        scopeLine(report),
    ];
    const tint = { pass: report.errors + report.warnings > 0 ? yellow : green, fail: red, waived: yellow }[report.verdict];
    return [...entries, ...context.map(dim), bold(tint(`context-gate ${verdictLine(report)}`)), ''].join('\n');
}
function findingLines({ rule, severity, path, line, source, message, help }, { bold, dim, red, yellow, blue, green }) {
    const tint = { error: red, warning: yellow, notice: blue }[severity];
    const [advice = '', ...example] = help.split('\n');
    return [
        `${bold((0,base_text/* printable */.g$)(`${path}:${line}`))}  ${bold(tint(severity))}  ${rule}`,
        ...(source ? [dim(`  ${line} │ ${(0,base_text/* shorten */.ml)((0,base_text/* printable */.g$)(source), 110)}`)] : []),
        `  ${message}`,
        `  ${green('Fix:')} ${advice}`,
        ...example.filter((text) => !text.startsWith('```')).map((text) => `       ${text}`),
    ];
}
const splitLines = ({ parts }, { dim }) => parts.map(({ title, tasks }, index) => `    ${dim(`${index + 1}.`)} ${(0,base_text/* shorten */.ml)((0,base_text/* printable */.g$)(title), 80)}  ${dim((0,base_text/* printable */.g$)(tasks.join(', ')))}`);

// EXTERNAL MODULE: ./src/sources/local/git-source.ts
var git_source = __webpack_require__(6322);
// EXTERNAL MODULE: ./src/sources/local/range.ts
var local_range = __webpack_require__(4407);
// EXTERNAL MODULE: ./src/cli/arguments.ts + 1 modules
var cli_arguments = __webpack_require__(407);
// EXTERNAL MODULE: ./src/cli/terminal.ts
var terminal = __webpack_require__(1028);
// EXTERNAL MODULE: ./src/cli/workspace.ts
var workspace = __webpack_require__(5107);
;// CONCATENATED MODULE: ./src/cli/commands/check.ts















const FORMATS = {
    text: ({ report }) => renderText(report, terminal/* colors */.Tj),
    json: ({ report }) => (0,json/* renderJson */.h)(report),
    sarif: ({ report }) => renderSarif(report),
    markdown: (judgement) => renderSummary(judgement).split('\n').map(base_text/* printable */.g$).join('\n'),
};
async function check(args) {
    const given = (0,cli_arguments/* parseArguments */.W)('check', args, ['all', 'base', 'head', 'label', 'format', 'sarif-file', 'fail-on', ...cli_arguments/* LIMIT_FLAGS */.Y], Infinity);
    const { options } = given;
    const format = options.choice('format', Object.keys(FORMATS)) ?? 'text';
    const overrides = options.overrides();
    const { source, scope } = await check_open(given);
    const judgement = await (0,terminal/* withProgress */.E0)('Reading plan', (onProgress) => (0,judge/* judge */.S)(source, { ...scope, overrides, onProgress }));
    const sarifFile = options.text('sarif-file');
    if (sarifFile !== undefined)
        save(sarifFile, FORMATS.sarif(judgement));
    (0,terminal/* print */.yy)(FORMATS[format](judgement));
    return judgement.report.verdict === 'fail' ? 1 : 0;
}
async function check_open({ options, positionals, all }) {
    const [base, head, config, labels] = [options.text('base'), options.text('head'), options.text('config'), all('label')];
    if (options.boolean('all') === true || positionals.length > 0) {
        if ((base ?? head) !== undefined)
            throw new errors/* UserError */.yo('--base and --head name a change, while --all and paths judge plans whole. Give one or the other.');
        return (0,workspace/* openWorkspace */.OH)(positionals, { config, labels });
    }
    const repository = await (0,local_range/* repositoryAt */.uw)(process.cwd());
    const range = await (0,local_range/* rangeOf */.be)(repository, { base, head });
    const configPath = repository.isBare ? (config ?? settings/* CONFIG_PATH */.tF) : (0,workspace/* configPathIn */.HI)(repository.git.folder, config);
    return { source: new git_source/* GitSource */.G(repository.git, range, { configPath, labels }), scope: { configPath } };
}
function save(file, text) {
    try {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true });
        (0,external_node_fs_.writeFileSync)(file, text);
    }
    catch (error) {
        throw new errors/* UserError */.yo(`${(0,base_text/* quote */.hD)(file)} could not be written: ${(0,base_text/* quote */.hD)((0,errors/* messageOf */.bD)(error))}.`);
    }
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