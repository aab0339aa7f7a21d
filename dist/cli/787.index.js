"use strict";
exports.id = 787;
exports.ids = [787];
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

/***/ 9787:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   init: () => (/* binding */ init)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_collections_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(3156);
/* harmony import */ var _base_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4758);
/* harmony import */ var _base_identity_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6852);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(766);
/* harmony import */ var _gate_judge_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9824);
/* harmony import */ var _settings_settings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7100);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(407);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1028);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5107);











const WORKFLOW_PATH = '.github/workflows/context-gate.yml';
// No `paths:` filter: a required check that is skipped stays pending for ever.
const WORKFLOW = `name: context-gate
on:
  pull_request:
    types: [opened, synchronize, reopened, edited, labeled, unlabeled]
  merge_group:
permissions:
  contents: read
  pull-requests: write
concurrency:
  group: context-gate-\${{ github.event.pull_request.number || github.ref }}
  cancel-in-progress: true
jobs:
  context-gate:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - uses: ${_base_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .ACTION_REFERENCE */ .R}
`;
const NEXT_STEPS = `Next:
  1. Run \`context-gate audit\` to see what it would have blocked, and set other limits in .github/context-gate.yml if you want them.
  2. Commit the workflow and open a pull request.
  3. In the branch's ruleset, require the status check "context-gate".
  4. Create the label ${_settings_settings_js__WEBPACK_IMPORTED_MODULE_5__/* .WAIVER_LABEL */ .aG}, with which a maintainer lets a change through.
`;
async function init(args) {
    const { options } = (0,_arguments_js__WEBPACK_IMPORTED_MODULE_6__/* .parseArguments */ .W)('init', args, [], 0);
    const { disk, source, scope } = await (0,_workspace_js__WEBPACK_IMPORTED_MODULE_8__/* .openWorkspace */ .OH)([], {});
    const { report } = await (0,_terminal_js__WEBPACK_IMPORTED_MODULE_7__/* .withProgress */ .E0)('Reading plan', (onProgress) => (0,_gate_judge_js__WEBPACK_IMPORTED_MODULE_4__/* .judge */ .S)(source, { ...scope, overrides: options.overrides(), withoutFixes: true, onProgress }));
    writeWorkflow(disk);
    (0,_terminal_js__WEBPACK_IMPORTED_MODULE_7__/* .print */ .yy)(`${found(report)}\nWrote ${WORKFLOW_PATH}.\n\n${NEXT_STEPS}`);
    return 0;
}
function found({ plans, findings }) {
    const broken = findings.find(({ rule }) => rule === 'config-valid');
    if (broken)
        return `${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_9__/* .quote */ .hD)(broken.path)}: ${broken.message}`;
    if (plans.length === 0)
        return 'Found no plan yet. The gate reads every tasks.md and story file; name other files under `plans.include`.';
    const dialects = [...(0,_base_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .groupBy */ .$z)(plans, ({ dialect }) => dialect)].map(([dialect, own]) => `  ${dialect}: ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_9__/* .count */ .U9)(own.length, 'plan')}, such as ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_9__/* .quote */ .hD)(own[0].path, 300)}`);
    const failing = new Set(findings.filter(({ severity }) => severity === 'error').map(({ path }) => path)).size;
    const debt = failing > 0 ? [`${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_9__/* .count */ .U9)(failing, 'file')} would fail if new (\`context-gate check --all\`). That blocks nothing until a change makes it worse.`] : [];
    return [`Found ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_9__/* .count */ .U9)(plans.length, 'plan')}:`, ...dialects, ...debt].join('\n');
}
function writeWorkflow(disk) {
    const existing = [WORKFLOW_PATH, WORKFLOW_PATH.replace(/yml$/, 'yaml')].find((path) => disk.stat(path));
    if (existing !== undefined)
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${existing} exists already, and was left as it is. Delete it first to have it written anew.`);
    const link = ['.github', '.github/workflows'].find((path) => disk.stat(path)?.isSymbolicLink());
    if (link !== undefined)
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${link} is a symbolic link, and links are not followed. Make it a folder.`);
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(disk.root, '.github', 'workflows'), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(disk.root, WORKFLOW_PATH), WORKFLOW, { flag: 'wx' });
    }
    catch (error) {
        throw new _base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${WORKFLOW_PATH} could not be written: ${(0,_base_text_js__WEBPACK_IMPORTED_MODULE_9__/* .quote */ .hD)((0,_base_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error))}.`);
    }
}


/***/ })

};
;