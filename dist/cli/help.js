Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});const e=require("./subject.js"),t=require("./shared.js");var n=e.C();function r(r){let i=e.l.find(e=>e===r);if(i)return i;let a=r.startsWith(`-`)?`flags go after the command`:`the nearest is \`${(0,n.closest)(r,e.l)}\``;throw new t.vt(`${t.Ot(r)} is not a command; ${a}. The commands are ${e.l.join(`, `)}.`)}const i=(e,t)=>`  ${e.padEnd(22)}${t}`,a=t=>`${t} ${e.u[t].operands}`.trim(),o=()=>`Usage: context-gate COMMAND [flags]

Keeps work planned for AI coding agents small enough to finish, and startable
from what is written down.

${e.l.map(t=>i(a(t),e.u[t].summary)).join(`
`)}

${i(`--help, -h`,`this text; after a command, its flags`)}
${i(`--version, -v`,`the version`)}

Exit codes: 0 pass, 1 fail, 2 could not run.`;function s(t){let{summary:n,details:r,flags:o}=e.u[t];return[`Usage: context-gate ${a(t)}${o.length>0?` [flags]`:``}`,`${n.charAt(0).toUpperCase()}${n.slice(1)}.`,r,o.map(e=>i(`--${e.name} ${e.value??``}`,e.help)).join(`
`)].filter(Boolean).join(`

`)}exports.help=function([n,i]){return n===void 0?(e.a(o()),2):([`--version`,`-v`,`-V`].includes(n)?e.r(`${t.p}
`):[`help`,`--help`,`-h`].includes(n)?e.r(`${i===void 0?o():s(r(i))}
`):e.r(`${s(r(n))}
`),0)};