export const STYLE = `
:root { color-scheme: light dark; --page: #fff; --card: #f6f7f9; --ink: #1c2128; --dim: #57606a; --line: #d5dae0; --link: #0a58ca;
  --good: #116329; --good-bg: #dcf7e3; --bad: #a40e26; --bad-bg: #ffe5e3; --mixed: #6f4a00; --mixed-bg: #fff3c9; }
@media screen and (prefers-color-scheme: dark) { :root { --page: #0f1318; --card: #181e26; --ink: #e3e9ef; --dim: #9aa5b1; --line: #333c47; --link: #79b8ff;
  --good: #7ee2a0; --good-bg: #12301f; --bad: #ffa198; --bad-bg: #3d1619; --mixed: #f0cd6b; --mixed-bg: #372c0d; } }
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body { margin: 0 auto; max-width: 78rem; padding: 1.5rem 1rem 4rem; background: var(--page); color: var(--ink); font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
a { color: var(--link); }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }
h1 { font-size: 1.45rem; margin: 0; } h2 { font-size: 1.15rem; margin: 2rem 0 .6rem; }
code, pre { font: 13px/1.5 ui-monospace, monospace; }
pre { margin: 0; white-space: pre-wrap; text-indent: 2ch hanging each-line; }
header { padding: 1rem 1.2rem; border-radius: 8px; } header p { margin: .2rem 0 0; }
.good { color: var(--good); background: var(--good-bg); } .bad { color: var(--bad); background: var(--bad-bg); } .mixed { color: var(--mixed); background: var(--mixed-bg); }
.dim, small { color: var(--dim); } small { display: block; font-weight: normal; }
.blocked { color: var(--dim); background: var(--card); }
.bad.new, .new > summary .tag { color: var(--page); background: var(--bad); font-weight: 600; }
html { --controls: 0px; --head: 3.5rem; --labels: 0px; --stuck: 0px; scroll-padding-top: calc(var(--stuck) + .5rem); }
.controls { padding: .6rem 0 .4rem; background: var(--page); border-bottom: 1px solid var(--line); }
form, nav { display: flex; flex-wrap: wrap; gap: .3rem .5rem; align-items: center; } nav { gap: .2rem 1.2rem; margin-top: .3rem; }
input, select, button { font: inherit; padding: .3rem .5rem; max-width: 100%; border: 1px solid var(--dim); border-radius: 6px; background: var(--card); color: inherit; }
input { flex: 9 1 14rem; } select { flex: 1 1 auto; max-width: 14rem; } button { cursor: pointer; } output { min-width: 19rem; font-size: 14px; }
.copy { float: right; margin-left: .5rem; padding: .1rem .5rem; font-size: 13px; background: var(--page); } .copy::after { content: attr(data-state); }
.pane { overflow: auto; max-height: calc(100vh - var(--stuck) - 2rem); max-height: calc(100svh - var(--stuck) - 2rem); }
table { width: 100%; border-spacing: 0; overflow-wrap: normal; }
th, td { padding: .35rem .6rem; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
thead th { position: sticky; top: var(--sunk, 0); z-index: 2; background: var(--page); font-size: 13px; vertical-align: bottom; }
tr > th:first-child { position: sticky; left: 0; z-index: 1; background: var(--page); overflow-wrap: anywhere; } thead tr > th:first-child { z-index: 3; }
#figures tbody th { min-width: 7.5rem; }
.number { text-align: right; font-variant-numeric: tabular-nums; }
.driver { min-width: 16rem; overflow-wrap: anywhere; }
#matrix td { white-space: nowrap; font-size: 13px; width: 5rem; } #matrix td a { color: inherit; scroll-margin-left: calc(var(--labels) + .5rem); }
#matrix thead th { min-width: 5rem; overflow-wrap: anywhere; }
#matrix tbody th { font-weight: normal; min-width: min(18rem, 45vw); } #matrix p { margin: .3rem 0 .3rem 1rem; font-size: 14px; } #matrix summary { margin-left: 1rem; list-style-position: outside; }
#matrix tbody :is(a, summary, details) { scroll-margin-top: calc(var(--head) + .5rem); }
#matrix .group > * { padding-top: 1rem; border-bottom-color: var(--dim); font-weight: 600; vertical-align: bottom; }
.legend { display: flex; flex-wrap: wrap; gap: .3rem 1.2rem; margin: 0 0 .6rem; padding: 0; list-style: none; font-size: 13px; }
@media screen and (min-width: 50rem) and (min-height: 36rem) { html { --stuck: var(--controls); } .controls { position: sticky; top: 0; z-index: 4; } .pane { isolation: isolate; } }
@media screen and (min-width: 75rem) { .pane.fits { overflow: visible; max-height: none; } .fits thead th { top: var(--stuck); } }
summary { cursor: pointer; }
.finding, .record { margin: .5rem 0; border: 1px solid var(--line); border-radius: 8px; background: var(--card); }
.finding.new { border-left: 4px solid var(--bad); } .finding:target, .record:target { outline: 2px solid var(--link); }
:is(.finding, .record) > summary { padding: .5rem .9rem; } :is(.finding, .record) > dl { margin: 0; padding: .2rem .9rem .9rem; }
.tag { padding: .05rem .5rem; border-radius: 1rem; font-size: 13px; box-decoration-break: clone; } summary .tag { color: var(--mixed); background: var(--mixed-bg); }
dd ul { margin: 0; padding-left: 1.1rem; } .crop { margin: 0; font-size: 13px; }
dl { display: grid; grid-template-columns: 7rem minmax(0, 1fr); gap: .35rem .8rem; } dt { color: var(--dim); } dd { margin: 0; }
@media (max-width: 40rem) { body { padding-top: .7rem; } h1 { font-size: 1.15rem; } form, nav, header p { font-size: 14px; } input { font-size: 16px; } dl { grid-template-columns: minmax(0, 1fr); } }
.pictures { display: flex; flex-wrap: wrap; gap: 1rem; } figure { margin: 0; } figcaption { font-size: 13px; color: var(--dim); }
.texels { display: inline-grid; border: 1px solid var(--dim); background: repeating-conic-gradient(#bbb 0 25%, #fff 0 50%) 0 0 / 8px 8px; }
.texels i { width: 24px; height: 24px; color: #fff; font: bold 14px/24px sans-serif; text-align: center; }
.texels i:hover { outline: 2px solid var(--link); }
@page { size: landscape; margin: 12mm; }
@media print {
  :root { color-scheme: light; print-color-adjust: exact; }
  body { max-width: none; padding: 0; font-size: 12px; } code, pre, #matrix :is(td, p), thead th { font-size: 11px; }
  nav, button, form:not(.narrowed) { display: none; } .controls { border: 0; }
  .pane { overflow: visible; max-height: none; } th { position: static !important; }
  th, td { padding: .2rem .3rem; } #matrix td { white-space: normal; width: auto; } #matrix thead th { min-width: 4.2rem; }
  ::details-content { content-visibility: visible; }
  dl { gap: .1rem .8rem; } .finding, .record { background: none; } .texels i { width: 14px; height: 14px; line-height: 14px; }
  dt:has(+ dd > a[data-copy]), dd:has(> a[data-copy]) { display: none; }
  tr, figure { break-inside: avoid; } h2, summary, .group { break-after: avoid; }
}
`;
