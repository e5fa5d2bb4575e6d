export const STYLE = `
:root {
  --page: #f4f5f7; --card: #fff; --well: #f3f4f7; --line: #dcdfe5; --ink: #191d24; --soft: #565f6d;
  --good: #14713a; --bad: #bb2230; --warn: #8a5700; --link: #1558c4; --pause: #f2b632; --tone: var(--soft);
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #0e1116; --card: #171b22; --well: #0f1319; --line: #2d343f; --ink: #e6e9ef; --soft: #9ca6b5;
    --good: #5bcb84; --bad: #ff858c; --warn: #e9b84f; --link: #80b4ff;
  }
}
[data-tone] { --tone: var(--soft); }
[data-tone=passed], [data-tone=allowed], [data-tone=added] { --tone: var(--good); }
[data-tone=failed], [data-tone=crashed], [data-tone=denied], [data-tone=high], [data-tone=deleted] { --tone: var(--bad); }
[data-tone=blocked], [data-tone=cancelled], [data-tone=medium], [data-tone=warning], [data-tone=modified] { --tone: var(--warn); }
[data-tone=faked], [data-tone=running], [data-tone=info] { --tone: var(--link); }
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body {
  max-width: 66rem; margin: 0 auto; padding: 1.25rem; background: var(--page); color: var(--ink);
  font: 0.9375rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere;
}
header { display: flex; flex-wrap: wrap; gap: 0 1rem; align-items: baseline; justify-content: space-between; }
header p { margin: 0; }
header p, footer, .note { color: var(--soft); font-size: 0.85rem; font-weight: 400; }
footer { text-align: center; }
h1 { margin: 0; font-size: 1.15rem; }
h2, h3 { margin: 0 0 0.5rem; font-size: 1.05rem; }
h4 { margin: 1rem 0 0.25rem; }
p, ul { margin: 0.4rem 0; }
ul { padding-left: 1.25rem; }
a { color: var(--link); }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }
code, pre { font: 0.8125rem/1.55 ui-monospace, Menlo, Consolas, monospace; }
pre { margin: 0.5rem 0; padding: 0.65rem 0.85rem; border-radius: 6px; background: var(--well); white-space: pre-wrap; }
.remedy { border-left: 3px solid var(--link); background: color-mix(in srgb, var(--link) 8%, var(--card)); }
.paste { overflow-x: auto; white-space: pre; user-select: all; }
.proof { margin-top: 0.9rem; }
summary { cursor: pointer; }
article + article { margin-top: 3rem; }
.card { margin: 0.85rem 0; padding: 1.1rem 1.4rem; border: 1px solid var(--line); border-radius: 10px; background: var(--card); }
.badge {
  padding: 0.1rem 0.55rem; border-radius: 1rem; color: var(--tone); font-size: 0.78rem; font-weight: 600; white-space: nowrap;
  background: color-mix(in srgb, var(--tone) 12%, var(--card)); vertical-align: 0.08em;
}
.verdict { border-top: 4px solid var(--tone); }
.verdict h2 { display: flex; gap: 0.65rem; align-items: center; margin: 0; font-size: 1.6rem; }
.verdict h3, dt, th { color: var(--soft); font-size: 0.72rem; font-weight: 600; letter-spacing: 0.05em; text-transform: uppercase; }
.verdict h3 { margin: 1rem 0 0; }
.toned { color: var(--tone); }
.mark { flex: none; width: 2rem; border-radius: 50%; background: var(--tone); color: var(--card); font-size: 1.1rem; line-height: 2rem; text-align: center; }
.reason { margin-top: 0.75rem; font-size: 1.08rem; font-weight: 600; }
dl { display: flex; flex-wrap: wrap; gap: 0.6rem 2.5rem; margin: 0.9rem 0 0; padding-top: 0.9rem; border-top: 1px solid var(--line); }
dd { margin: 0; }
.steps { margin: 0; padding: 0; list-style: none; }
.steps > li { display: grid; grid-template-columns: 12rem minmax(0, 1fr); gap: 0.3rem 1rem; padding: 0.6rem 0; border-top: 1px solid var(--line); }
.steps > li.project { display: block; padding: 0.9rem 0 0.3rem; border: 0; }
.steps h4 { margin: 0; overflow-wrap: anywhere; }
.steps p { margin: 0.1rem 0; }
.steps details { color: var(--soft); font-size: 0.85rem; }
.command { white-space: pre-wrap; }
.bar { display: block; width: 100%; height: 20px; margin: 0.1rem 0 0.3rem; border-radius: 4px; background: var(--well); }
.ran { fill: var(--tone); opacity: 0.75; }
.pause { fill: var(--pause); background: var(--pause); }
.denial { fill: var(--ink); background: var(--ink); }
.legend { margin: 0; text-align: right; }
.key { display: inline-block; width: 1.2rem; height: 0.7rem; margin: 0 0.35rem 0 0.8rem; border-radius: 2px; }
.key.denial { width: 3px; }
table { width: 100%; margin: 0.5rem 0; border-collapse: collapse; font-size: 0.875rem; }
th, td { padding: 0.4rem 0.9rem 0.4rem 0; border-bottom: 1px solid var(--line); text-align: left; vertical-align: baseline; }
th { white-space: nowrap; }
td p { margin: 0.15rem 0 0; }
td[data-label=Host], td[data-label=Place], td[data-label=Package] { min-width: 15rem; }
td[data-label=Rule], td[data-label=From], td[data-label=Scenario] { min-width: 9rem; }
td[data-label=Sent], td[data-label=Received], td[data-label=Time], td[data-label=Group] { white-space: nowrap; }
@media (min-width: 52.01rem) {
  td[data-label=Host] { width: 26%; }
  td[data-label=Group] { width: 8%; }
  td[data-label=Host] ~ [data-label=Decision] { width: 19%; }
  td[data-label=From] { width: 24%; }
}
#search { position: sticky; top: 0; display: flex; flex-wrap: wrap; gap: 0.5rem; align-items: center; padding: 0.5rem 0; background: var(--card); }
input, button { min-height: 2.4rem; padding: 0 0.8rem; border: 1px solid var(--line); border-radius: 6px; background: var(--well); color: inherit; font: inherit; }
input { flex: 1 1 14rem; min-width: 0; font-size: 1rem; }
button { cursor: pointer; }
output { color: var(--soft); font-variant-numeric: tabular-nums; }
.log { border-top: 1px solid var(--line); }
.log summary { padding: 0.6rem 0; font-weight: 600; }
.log p { margin: 0; scroll-margin-top: 9rem; }
.log pre { max-height: 70vh; overflow: auto; }
mark { background: #ffe58a; color: #191d24; }
mark.current { background: #ff9d3c; outline: 2px solid var(--ink); }
@media (max-width: 52rem) {
  body { padding: 0.75rem; }
  .card { padding: 0.9rem; }
  .excerpt { max-height: 60vh; overflow-y: auto; }
  .steps > li { grid-template-columns: minmax(0, 1fr); }
  .step .note { display: inline; margin-left: 0.4rem; }
  thead { position: absolute; clip-path: inset(50%); width: 1px; height: 1px; overflow: hidden; }
  table, tbody, tr { display: block; }
  tbody tr { padding: 0.5rem 0; border-top: 1px solid var(--line); }
  td[data-label] { display: grid; grid-template-columns: 5.2rem minmax(0, 1fr); min-width: 0; padding: 0.1rem 0; border: 0; white-space: normal; }
  td::before { content: attr(data-label); color: var(--soft); }
  td[data-label]:has(> :empty) { display: none; }
}
@media print { .log pre { max-height: none; } #search { display: none; } }
`;
