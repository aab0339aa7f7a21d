const e=require("./shared.js");function t(e,t){let n=(t.match(/`+/g)??[]).reduce((e,t)=>Math.max(e,t.length),2),r="`".repeat(n+1);return`${r}${e}
${t}
${r}`}const n=(e,t,n,r)=>r?`[${e}](${r(t,n)})`:e;function r(e,t,n=0){let r=e=>`| ${e.map(e=>e.replace(/\\*\|/g,`\\|`)).join(` | `)} |`,i=e.map((t,r)=>r<e.length-n?`:--`:`--:`);return[r(e),r(i),...t.map(r)].join(`
`)}const i=(e,t)=>t?`<details><summary>${e}</summary>

${t}

</details>`:``,a=(...e)=>e.filter(Boolean).join(`

`),o=(t,n)=>t>n?`\u2026 and ${e.wt(t-n)} more in the JSON report.`:``;function s(e,t,n){let r=e(n);return t(r)||n===0?r:s(e,t,Math.floor(n/2))}Object.defineProperty(exports,"a",{enumerable:!0,get:function(){return n}}),Object.defineProperty(exports,"i",{enumerable:!0,get:function(){return o}}),Object.defineProperty(exports,"n",{enumerable:!0,get:function(){return s}}),Object.defineProperty(exports,"o",{enumerable:!0,get:function(){return a}}),Object.defineProperty(exports,"r",{enumerable:!0,get:function(){return i}}),Object.defineProperty(exports,"s",{enumerable:!0,get:function(){return r}}),Object.defineProperty(exports,"t",{enumerable:!0,get:function(){return t}});