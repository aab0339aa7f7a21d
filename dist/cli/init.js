Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});const e=require("./shared.js"),t=require("./subject.js"),n=require("./core.js"),r=require("./rules.js"),i=require("./write-files.js"),a=`.github/workflows/context-gate.yml`,o=`name: context-gate
on:
  pull_request:
    types: [opened, synchronize, reopened, edited, labeled, unlabeled]
  merge_group:
permissions:
  contents: read
  pull-requests: write
concurrency:
  group: context-gate-\${{ github.event.pull_request.number || github.ref }}
  cancel-in-progress: false
jobs:
  context-gate:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - uses: ${e.d}
`,s=[`Run \`context-gate audit\` to see what the gate would have blocked. Other limits go in ${e.y}.`,...e.d.startsWith(`OWNER/`)?[`In the workflow, replace OWNER with the account that hosts the Action.`]:[],`Commit the workflow and open a pull request.`,`In the default branch's ruleset, require the status check "context-gate".`,`Create the label ${e.w}, with which a maintainer lets a change through.`,"Run `context-gate init --agent NAME`, so that your coding agent hears the same findings while it plans."];function c({plans:n,findings:i}){let a=e=>t.d(``,e,t.i),o=i.find(({rule:e})=>e===r.lt.id);if(o)return[a(`${e.Ot(`${o.path}:${o.line}`)}: ${o.message} ${o.help}`)];if(n.length===0)return[a("Found no plan yet. The gate reads every tasks.md and story file; name others under `plans.include`.")];let s=[...e.nt(n,({dialect:e})=>e)].map(([t,n])=>`  ${t}: ${e.Ct(n.length,`plan`)}, such as ${e.Ot(n[0].path,300)}`),c=new Set(i.filter(({severity:e})=>e===`error`).map(({path:e})=>e)).size,l=`${e.Ct(c,`file`)} would fail if new; \`context-gate check --all\` shows why. That blocks nothing until a change makes it worse.`;return[`Found ${e.Ct(n.length,`plan`)}:`,...s,...c>0?[a(l)]:[]]}function l(t,n){let r=e.K(a);if(t.isLinked(r))throw new e.vt(`${r} leads through a symbolic link, and links are not followed. Make it a plain folder.`);let i=[a,a.replace(/yml$/,`yaml`)].find(e=>n.has(e)||t.stat(e));if(i!==void 0)throw new e.vt(`${i} exists already, and was left as it is. Delete it first to have it written anew.`)}exports.init=async function(e){let{valuesOf:r}=t.s(`init`,e),u=await t.m([]),d=r(`agent`);if(d.length>0)return await(await Promise.resolve().then(()=>require("./init-agents.js"))).initAgents(u,d),0;let{disk:f,source:p,scope:m}=u;l(f,(await p.snapshot()).entries);let{report:h}=await t.o(`Reading plan`,e=>n.x(p,{...m,overrides:{origin:`init`},withoutFixes:!0,reportOnly:!0,onProgress:e}));return i.t(f,[{path:a,after:o}]),t.r([...c(h),``,`Wrote ${a}. Next:`,...t.n(s),``].join(`
`)),0};