export const STYLE = `
:root { color-scheme: light dark; --page: #fff; --card: #f6f7f9; --ink: #1c2128; --dim: #57606a; --line: #d5dae0; --link: #0a58ca;
  --good: #116329; --good-bg: #dcf7e3; --bad: #a40e26; --bad-bg: #ffe5e3; --mixed: #6f4a00; --mixed-bg: #fff3c9; }
@media (prefers-color-scheme: dark) { :root { --page: #0f1318; --card: #181e26; --ink: #e3e9ef; --dim: #9aa5b1; --line: #333c47; --link: #79b8ff;
  --good: #7ee2a0; --good-bg: #12301f; --bad: #ffa198; --bad-bg: #3d1619; --mixed: #f0cd6b; --mixed-bg: #372c0d; } }
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body { margin: 0 auto; max-width: 78rem; padding: 1.5rem 1rem 4rem; background: var(--page); color: var(--ink); font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
a { color: var(--link); }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }
h1 { font-size: 1.45rem; margin: 0; } h2 { font-size: 1.15rem; margin: 2rem 0 .6rem; }
code, pre { font: 13px/1.5 ui-monospace, monospace; }
pre { margin: 0; white-space: pre-wrap; }
header { padding: 1rem 1.2rem; border-radius: 8px; } header p { margin: .2rem 0 0; }
.good { color: var(--good); background: var(--good-bg); } .bad { color: var(--bad); background: var(--bad-bg); } .mixed { color: var(--mixed); background: var(--mixed-bg); }
.dim, small { color: var(--dim); } small { display: block; font-weight: normal; }
.scroll { overflow-x: auto; } @media (min-width: 70rem) { .scroll.fits { overflow: visible; } }
table { width: 100%; border-collapse: collapse; overflow-wrap: normal; }
th, td { padding: .35rem .6rem; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
thead th { position: sticky; top: 0; background: var(--page); font-size: 13px; vertical-align: bottom; }
.number { text-align: right; font-variant-numeric: tabular-nums; }
.driver { min-width: 16rem; overflow-wrap: anywhere; }
#matrix td { white-space: nowrap; font-size: 13px; } #matrix td a { color: inherit; } #matrix tbody th { font-weight: normal; }
.controls { display: flex; flex-wrap: wrap; gap: .5rem 1.2rem; align-items: center; margin-bottom: .6rem; }
input[type=search] { font: inherit; padding: .35rem .6rem; width: 20rem; max-width: 100%; border: 1px solid var(--line); border-radius: 6px; background: var(--card); color: inherit; }
.finding { margin: .5rem 0; border: 1px solid var(--line); border-radius: 8px; background: var(--card); }
.finding > summary { padding: .6rem .9rem; cursor: pointer; } .finding > dl { margin: 0; padding: .2rem .9rem .9rem; }
.tag { padding: .05rem .5rem; border-radius: 1rem; font-size: 13px; }
dl { display: grid; grid-template-columns: 7rem minmax(0, 1fr); gap: .35rem .8rem; } dt { color: var(--dim); } dd { margin: 0; }
@media (max-width: 40rem) { dl { grid-template-columns: minmax(0, 1fr); } }
.pictures { display: flex; flex-wrap: wrap; gap: 1rem; } figure { margin: 0; } figcaption { font-size: 13px; color: var(--dim); }
.texels { display: inline-grid; border: 1px solid var(--dim); background: repeating-conic-gradient(#bbb 0 25%, #fff 0 50%) 0 0 / 8px 8px; }
.texels i { width: 24px; height: 24px; color: #fff; font: bold 14px/24px sans-serif; text-align: center; }
.texels i:hover { outline: 2px solid var(--link); }
`;

/** Narrows the matrix and the findings. The page is whole without it. */
export const SCRIPT = `
const form = document.querySelector('form');
const narrow = () => {
  const words = form.elements.search.value.toLowerCase().split(/\\s+/);
  const only = form.elements.only.value;
  const matches = (element) => words.every((word) => (element.textContent + ' ' + (element.dataset.requirements ?? '')).toLowerCase().includes(word));
  const rows = [...document.querySelectorAll('#matrix tbody tr')];
  for (const row of rows) row.hidden = !matches(row) || (only !== 'all' && !(only in row.dataset));
  for (const finding of document.querySelectorAll('.finding')) finding.hidden = !matches(finding);
  form.elements.count.value = rows.filter((row) => !row.hidden).length + ' of ' + rows.length + ' requirements';
};
const reveal = () => {
  const finding = document.getElementById(location.hash.slice(1));
  if (finding) Object.assign(finding, { open: true, hidden: false }).scrollIntoView();
};
form.addEventListener('input', narrow);
form.addEventListener('submit', (event) => event.preventDefault());
addEventListener('hashchange', reveal);
narrow();
reveal();
`;
