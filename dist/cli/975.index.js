"use strict";
exports.id = 975;
exports.ids = [975];
exports.modules = {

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


/***/ })

};
;