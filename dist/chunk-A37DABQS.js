import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  readLog
} from "./chunk-D6XLZZAV.js";
import {
  plainText
} from "./chunk-BV2PMW53.js";
import {
  storyOf
} from "./chunk-UBLEFMMC.js";
import {
  DIFFERENCE_LABELS,
  baseName,
  isWelcome,
  standingLine
} from "./chunk-SUT4CHXS.js";
import {
  MARKS,
  counted,
  failureLine,
  originText,
  placeText,
  reviewLine,
  targetLine,
  trafficLines,
  verdictLine
} from "./chunk-YWFXBKXG.js";
import {
  formatDuration,
  formatSize
} from "./chunk-VRRZHHAU.js";
import {
  wentWell
} from "./chunk-XRXCVKYW.js";

// src/report/html.ts
import { createHash } from "node:crypto";

// src/report/html/markup.ts
var Markup = class {
  source;
  constructor(source) {
    this.source = source;
  }
};
var MOST_ROWS = 200;
var LONGEST_TEXT = 4e3;
function html(parts, ...values) {
  return new Markup(parts.reduce((all, part, index) => all + render(values[index - 1]) + part));
}
function longText(text) {
  return new Markup(plainText(text).replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`));
}
function some(items, show) {
  return [items.slice(0, MOST_ROWS).map(show), leftOut(items.length)];
}
function table(header, rows) {
  if (rows.length === 0) return void 0;
  const body = rows.slice(0, MOST_ROWS).map(
    (cells) => html`<tr>${cells.map((cell, index) => html`<td data-label="${header[index]}"><div>${cell}</div></td>`)}</tr>`
  );
  const head = header.map((name) => html`<th scope="col">${name}</th>`);
  return html`<table><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table>${leftOut(rows.length)}`;
}
function section(title, ...content) {
  return html`<section class="card"><h3>${title}</h3>${content}</section>`;
}
function badge(tone, label = tone) {
  return html`<span class="badge" data-tone="${tone}">${label}</span>`;
}
function code(text) {
  return html`<code>${text}</code>`;
}
function note(text) {
  return text && html`<p class="note">${text}</p>`;
}
function remedy(help) {
  return help && html`<pre class="remedy">${help}</pre>`;
}
function leftOut(count) {
  return note(count > MOST_ROWS && `${count - MOST_ROWS} more are in report.json.`);
}
function render(value) {
  if (value instanceof Markup) return value.source;
  if (Array.isArray(value)) return value.map(render).join("");
  if (value === false || value === null || value === void 0) return "";
  const text = String(value);
  return longText(text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}\u2026` : text).source;
}

// src/report/html/base.ts
function baseSection({ base }) {
  if (base === void 0) return void 0;
  const rows = base.differences.map((one) => [
    badge(toneOf(one), DIFFERENCE_LABELS[one.kind]),
    html`${one.message}${one.fails && html` <strong>Fails the check.</strong>`}`,
    one.place && code(placeText(one.place))
  ]);
  return section(
    "Against the base",
    note(baseName(base)),
    html`<p>${standingLine(base)}</p>`,
    table(["Kind", "Difference", "Place"], rows),
    base.caveats.length > 0 && html`<h4>Caveats</h4><ul>${some(base.caveats, (line) => html`<li>${line}</li>`)}</ul>`
  );
}
function toneOf(difference) {
  if (difference.fails || difference.kind === "step-broke") return "failed";
  return isWelcome(difference) ? "passed" : "warning";
}

// src/report/html/findings.ts
function reviewSection({ review }) {
  if (review === void 0) return void 0;
  const findings = review.findings.map((one) => [badge(one.severity), one.rule, code(placeText(one)), one.message]);
  const scripts = review.scripts.map((one) => [
    code(`${one.package}@${one.version}`),
    one.event,
    one.command === null ? "not seen" : code(one.command)
  ]);
  return section(
    "Install review",
    html`<p>${reviewLine(review)}</p>`,
    table(["Severity", "Rule", "Place", "Finding"], findings),
    table(["Package", "Script", "Command"], scripts),
    review.unseen.length > 0 && html`<h4>Not seen</h4>${list(review.unseen)}`,
    html`<p class="note">Digest: ${code(review.digest)}</p>`
  );
}
function changesSection({ changes }) {
  if (changes === void 0) return section("Changed files", note("Not recorded."));
  const { files, unlisted } = changes;
  return section(
    "Changed files",
    table(
      ["File", "Change"],
      files.map(({ path, status }) => [code(path), badge(status)])
    ),
    note(unlisted > 0 && `${unlisted} more were counted but not listed.`),
    note(files.length + unlisted === 0 ? "None, ignored files aside." : "Ignored files are left out.")
  );
}
function retriesSection({ retryDecisions = [] }) {
  const rows = retryDecisions.map(({ cause, retried, reason, changedPaths }) => [
    cause,
    retried ? "retried" : "not retried",
    reason,
    changedPaths.join(", ")
  ]);
  return rows.length > 0 && section("Retries", table(["Crash", "Decision", "Reason", "Changed paths"], rows));
}
function noticesSection({ notices }) {
  return notices.length > 0 && section("Notices", some(notices, notice));
}
function isolationSection({ isolation: { level, limits } }) {
  const summary = level === "enforced" ? "Enforced, with these limits:" : "Observed. Nothing was enforced.";
  return section("Isolation", html`<p>${summary}</p>`, list(limits));
}
function notice({ level, message, help, place }) {
  return html`<p>${badge(level)} ${message} ${place && code(placeText(place))}</p>${remedy(help)}`;
}
function list(lines) {
  return html`<ul>${some(lines, (line) => html`<li>${line}</li>`)}</ul>`;
}

// src/report/html/log-budget.ts
var MOST_EACH = 2e5;
var MOST_IN_ALL = 1e6;
var LEAST_USEFUL = 2e3;
function chooseLogs(scenarios, runDir) {
  const rank = ({ status }) => Number(wentWell({ verdict: status }));
  let left = MOST_IN_ALL;
  return scenarios.flatMap(logsOf).sort((a, b) => rank(a.step) - rank(b.step)).map((log, index) => {
    const shown = read(runDir, log.path, Math.min(left, MOST_EACH));
    left -= sizeInPage(shown.text);
    return { ...log, ...shown, id: `log-${index}` };
  });
}
function logsOf({ name, steps }) {
  return steps.flatMap((step) => {
    const title = `${name} / ${step.id}`;
    return [
      ...step.log ? [{ step, title, path: step.log, earlier: false }] : [],
      ...step.earlierLog ? [{ step, title: `${title}, first attempt`, path: step.earlierLog, earlier: true }] : []
    ];
  });
}
function read(runDir, path, room) {
  if (room < LEAST_USEFUL) return { text: "", notes: ["Left out, to keep this page small."] };
  const log = readLog(runDir, path);
  if (log === void 0) return { text: "", notes: ["This log is no longer in the evidence."] };
  const text = fit(log.text, room);
  const notes = [
    log.tailOnly && "Only the end of this log was kept.",
    text !== log.text && "Its middle is cut from this page, and from the search.",
    text === "" && "The step printed nothing."
  ];
  return { text, notes: notes.filter((line) => line !== false) };
}
function fit(text, room) {
  if (text.length <= room && sizeInPage(text) <= room) return text;
  for (let kept = Math.min(room, text.length) * 0.99; ; kept *= 0.8) {
    const head = text.slice(0, Math.floor(kept / 4)).replace(/\n[^\n]{0,200}$|[\ud800-\udbff]$/, "");
    const tail = text.slice(text.length - Math.floor(kept * 3 / 4)).replace(/^[^\n]{0,200}\n|^[\udc00-\udfff]/, "");
    const dropped = Buffer.byteLength(text) - Buffer.byteLength(head + tail);
    const cut = `${head}

[\u2026 ${formatSize(dropped)} cut from this page \u2026]

${tail}`;
    if (sizeInPage(cut) <= room) return cut;
  }
}
function sizeInPage(text) {
  return Buffer.byteLength(longText(text).source);
}

// src/report/html/logs.ts
function logsSection(logs) {
  if (logs.length === 0) return void 0;
  return html`<section class="card" id="logs"><h2>Logs</h2>
<div id="search" role="search" hidden>
<input type="search" aria-label="Search the logs" placeholder="Search the logs" autocomplete="off" spellcheck="false">
<output></output>
<button type="button" id="previous">Previous</button><button type="button" id="next">Next</button>
</div>
${logs.map(logDetails)}</section>`;
}
function logLinks(step, logs) {
  return logs.filter((log) => log.step === step).map(
    ({ id, earlier, title }) => html`<a href="#${id}" aria-label="Log of ${title}">${earlier ? "first log" : "log"}</a> `
  );
}
function logDetails({ id, step, title, path, earlier, text, notes }) {
  return html`<details class="log"${!earlier && step.status !== "passed" && html` open`}>
<summary>${title} ${!earlier && badge(step.status)}</summary>
<p class="note" id="${id}">${code(path)} ${notes.join(" ")}</p>
${text && html`<pre tabindex="0" role="region" aria-label="Log of ${title}">${longText(text)}</pre>`}
</details>`;
}

// src/report/html/network.ts
function networkSection(scenario) {
  const { connections, lookups, unlisted, hostGroups } = scenario.network;
  const groups = hostGroups.length > 0 ? ` (${hostGroups.join(", ")})` : "";
  const denied = connections.filter(({ decision }) => decision === "denied");
  const steps = [...new Set([...denied, ...connections, ...lookups].map(({ step }) => step))];
  return section(
    "Network",
    note(`Dependency network: ${scenario.dependencyNetwork ? `used${groups}` : "not used"}.`),
    steps.length === 0 && note("No connection was seen."),
    some(steps, (step) => stepTraffic(scenario, step)),
    note(unlisted > 0 && `${unlisted} more connections were counted but not listed.`),
    note(connections.some(({ origin }) => origin) && '"From" is a best effort: a process can forge it.')
  );
}
function providersSection({ providers = [] }) {
  return providers.length > 0 && section("Providers", some(providers, provider));
}
function stepTraffic(scenario, step) {
  const own = scenario.network.connections.filter((one) => one.step === step).sort(deniedFirstByGroup);
  const remedies = [...new Set(own.flatMap(({ help, ignored }) => ignored ? [] : help ?? []))];
  const lookups = scenario.network.lookups.filter((one) => one.step === step).map(({ host }) => host);
  return [
    html`<h4>${step} <span class="note">${trafficLines(scenario, step).join(" \xB7 ")}</span></h4>`,
    table(["Host", "Group", "Decision", "From", "Count", "Sent", "Received"], own.map(connectionRow)),
    some(remedies, remedy),
    note(lookups.length > 0 && `Looked up, with no connection seen: ${lookups.join(", ")}`)
  ];
}
function deniedFirstByGroup(a, b) {
  const byDecision = Number(b.decision === "denied") - Number(a.decision === "denied");
  return byDecision || Number((a.group ?? "") > (b.group ?? "")) - Number((a.group ?? "") < (b.group ?? ""));
}
function connectionRow(connection) {
  const { host, port, group, decision, ignored, reason, origin, count, bytesSent, bytesReceived } = connection;
  return [
    code(`${host}:${port}`),
    group,
    [badge(decision), ignored && " ignored", note(reason)],
    originText(origin),
    count,
    formatSize(bytesSent),
    formatSize(bytesReceived)
  ];
}
function provider({ name, mode, requests, refused, unlisted }) {
  const rows = requests.map(({ step, method, path, status }) => [
    step,
    code(`${method} ${path}`),
    status ?? "no answer"
  ]);
  return [
    html`<h4>${name} ${badge(mode === "fake" ? "faked" : "real")} <span class="note">${counted(requests.length + unlisted, "request")}</span></h4>`,
    table(["Step", "Request", "Status"], rows),
    note(refused > 0 && `${refused} over max-requests, and not sent.`),
    note(unlisted > 0 && `${unlisted} counted but not listed.`)
  ];
}

// src/report/html/script.ts
var SCRIPT = String.raw`
const MOST_MATCHES = 5000;
const search = document.getElementById('search');
const logs = [...document.querySelectorAll('.log pre')].map((pre) => ({ pre, text: pre.textContent }));
let matches = [];
let current = 0;
let more = false;

function find(query) {
  const pattern = new RegExp(query.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), 'gi');
  matches = [];
  more = false;
  for (const log of logs) {
    for (const { index } of query ? log.text.matchAll(pattern) : []) {
      more = matches.length === MOST_MATCHES;
      if (more) break;
      matches.push({ log, index, end: index + query.length });
    }
    paint(log);
  }
  show(0);
}

function paint(log) {
  const nodes = document.createDocumentFragment();
  let done = 0;
  for (const match of matches.filter((one) => one.log === log)) {
    match.mark = document.createElement('mark');
    match.mark.textContent = log.text.slice(match.index, match.end);
    nodes.append(log.text.slice(done, match.index), match.mark);
    done = match.end;
  }
  nodes.append(log.text.slice(done));
  log.pre.replaceChildren(nodes);
}

function show(index) {
  const output = search.querySelector('output');
  if (matches.length === 0) {
    output.textContent = search.querySelector('input').value ? 'No matches' : '';
    return;
  }
  document.querySelector('mark.current')?.classList.remove('current');
  current = (index + matches.length) % matches.length;
  const { mark } = matches[current];
  mark.classList.add('current');
  mark.closest('details').open = true;
  mark.scrollIntoView({ block: 'center' });
  output.textContent = current + 1 + ' of ' + matches.length + (more ? '+' : '');
}

function openLog(hash) {
  const details = document.getElementById(hash.slice(1))?.closest('.log');
  if (details) details.open = true;
}

if (search) {
  const input = search.querySelector('input');
  search.hidden = false;
  input.addEventListener('input', () => find(input.value));
  input.addEventListener('keydown', ({ key, shiftKey }) => {
    if (key === 'Enter') show(current + (shiftKey ? -1 : 1));
  });
  document.getElementById('next').addEventListener('click', () => show(current + 1));
  document.getElementById('previous').addEventListener('click', () => show(current - 1));
  document.addEventListener('keydown', (event) => {
    if (event.key !== '/' || event.target === input || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    input.focus();
  });
  document.addEventListener('click', ({ target }) => openLog(target.hash ?? ''));
  openLog(location.hash);
}
`;

// src/report/html/style.ts
var STYLE = `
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
.excerpt { overflow-x: auto; white-space: pre; }
.remedy { border-left: 3px solid var(--link); background: color-mix(in srgb, var(--link) 8%, var(--card)); }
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

// src/report/html/timeline.ts
function timelineSection(scenario, logs) {
  const { steps } = scenario;
  if (steps.length === 0) return void 0;
  const span = spanOf(steps);
  const { step: deciding } = storyOf(scenario);
  const legend = html`<p class="note legend"><span class="key denial"></span>denial <span class="key pause"></span>pause</p>`;
  return section(
    "Steps",
    html`<ol class="steps">${some(steps, (step) => row(step, span, logs, step === deciding))}</ol>`,
    steps.some(({ timeline = [] }) => timeline.length > 0) && legend
  );
}
function spanOf(steps) {
  const started = steps.filter((step) => Number.isFinite(startOf(step)));
  const from = started.reduce((first, step) => Math.min(first, startOf(step)), Infinity);
  const to = started.reduce((last, step) => Math.max(last, startOf(step) + step.durationMs), from + 1);
  return { from, length: to - from };
}
function startOf({ startedAt = "" }) {
  return Date.parse(startedAt);
}
function row(step, span, logs, toldAbove) {
  const { id, status, command, reason, help, excerpt = [], attempts, durationMs, ready, envFiles = [] } = step;
  const facts2 = [attempts > 0 && formatDuration(durationMs), attempts > 1 && counted(attempts, "attempt")];
  return html`<li data-tone="${step.excused ? "planned" : status}">
<div class="step"><strong>${id}</strong> ${badge(status)}<div class="note">${facts2.filter(Boolean).join(", ")} ${logLinks(step, logs)}</div></div>
<div>${bar(step, span)}${command && html`<code class="command">${command}</code>`}
${note(reason)}${note(step.excused && "This does not count against the verdict.")}${note(ready && `Ready: ${ready}`)}
${some(envFiles, envNote)}${events(step)}
${!toldAbove && [excerpt.length > 0 && html`<pre>${excerpt.join("\n")}</pre>`, remedy(help)]}</div>
</li>`;
}
function bar(step, { from, length }) {
  const start = startOf(step) - from;
  if (!Number.isFinite(start)) return void 0;
  const percent = (ms, least = 0, most = 100) => `${Math.min(most, Math.max(least, 100 * ms / length || 0)).toFixed(2)}%`;
  const box = (kind, atMs, durationMs) => html`<rect class="${kind}" x="${percent(start + atMs, 0, 99.5)}" ${kind === "denial" ? html`width="3" height="20"` : html`y="4" width="${percent(durationMs, 0.5)}" height="12" rx="2"`}/>`;
  const marks = (step.timeline ?? []).toSorted((a, b) => Number(a.type === "denial") - Number(b.type === "denial"));
  return html`<svg class="bar" aria-hidden="true">${box("ran", 0, step.durationMs)}${marks.map(
    ({ type, atMs, durationMs = 0 }) => box(type, atMs, Math.min(durationMs, step.durationMs - atMs))
  )}</svg>`;
}
function events({ timeline = [] }) {
  if (timeline.length === 0) return void 0;
  const count = (type) => counted(timeline.filter((one) => one.type === type).length, type);
  return html`<details><summary>${count("denial")}, ${count("pause")} on the timeline</summary><ul>${some(timeline, eventItem)}</ul></details>`;
}
function eventItem({ type, target, atMs, durationMs = 0 }) {
  const what = type === "denial" ? "denied" : `paused for ${formatDuration(durationMs)} over`;
  return html`<li>At ${formatDuration(atMs)}: ${what} <code>${target}</code></li>`;
}
function envNote({ file, written, missing }) {
  return note(
    `${written ? "Wrote" : "Kept"} ${file}${missing.length > 0 ? `. Still without a value: ${missing.join(", ")}` : ""}`
  );
}

// src/report/html/verdict.ts
function verdictSection(scenario, logs) {
  const { name, verdict, intent, failure } = scenario;
  const { step, reason, askers, remedies, excerpt } = storyOf(scenario);
  const place = step?.place ?? scenario.place;
  return html`<section class="card verdict" data-tone="${verdict}">
<h2><span class="mark" aria-hidden="true">${MARKS[verdict]}</span><span>${name} <span class="toned">${verdict}</span></span></h2>
${note([targetLine(scenario), intent].filter(Boolean).join(" \xB7 "))}
${reason && html`<p class="reason">${reason}</p>`}
${failure && html`<p>${failureLine(failure)}</p>`}
${askers.map((line) => html`<p>${line}</p>`)}
${remedies.length > 0 && html`<h3>What to do next</h3>${remedies.map(remedy)}`}
${step && excerpt.length > 0 && html`<h3>From the log of ${step.id}</h3><pre class="excerpt" tabindex="0">${excerpt.join("\n")}</pre>`}
${step && html`<p class="note">${place && html`The step is at <code>${placeText(place)}</code> · `}${logLinks(step, logs)}</p>`}
${facts(scenario)}
</section>`;
}
function facts({ durationMs, steps, network, installScripts, isolation }) {
  const hosts = (decision) => new Set(network.connections.filter((one) => one.decision === decision).map(({ host }) => host)).size;
  const pairs = [
    ["Time", formatDuration(durationMs)],
    ["Steps", `${steps.filter(({ status }) => status === "passed").length} of ${steps.length} passed`],
    ["Network", `${counted(hosts("allowed"), "host")} allowed, ${hosts("denied")} denied`],
    ["Install scripts", installScripts === "not-run" ? "not run" : "may have run"],
    ["Isolation", isolation.level === "enforced" ? "enforced" : "observed, nothing enforced"]
  ];
  return html`<dl>${pairs.map(([term, value]) => html`<div><dt>${term}</dt><dd>${value}</dd></div>`)}</dl>`;
}

// src/report/html.ts
function renderHtml(record, runDir) {
  const { runId, verdict, startedAt, finishedAt } = record;
  const scenarios = record.scenarios.toSorted((a, b) => Number(wentWell(a)) - Number(wentWell(b)));
  const logs = chooseLogs(scenarios, runDir);
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${contentPolicy()}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${MARKS[verdict]} Firstrun ${verdict}: ${runId}</title>
<style>${new Markup(STYLE)}</style>
</head>
<body>
<header><h1>Firstrun ${badge(verdict)}</h1><p>Run <code>${runId}</code> · ${timeText(startedAt)}</p></header>
<main>
${note(finishedAt === null && "This run did not finish. This is its last saved state.")}
${scenarios.length !== 1 && overview(record, scenarios)}
${scenarios.map((scenario, index) => article(scenario, index, logs))}
${logsSection(logs)}
</main>
<footer>The whole record is in this run's <code>report.json</code>.</footer>
<script>${new Markup(SCRIPT)}</script>
</body>
</html>
`.source;
}
function contentPolicy() {
  const hash = (source) => `'sha256-${createHash("sha256").update(source).digest("base64")}'`;
  return `default-src 'none'; style-src ${hash(STYLE)}; script-src ${hash(SCRIPT)}; base-uri 'none'; form-action 'none'`;
}
function timeText(time) {
  return time.replace(/^([\d-]+)T(\d\d:\d\d).*Z$/, "$1 $2 UTC");
}
function overview(record, scenarios) {
  const rows = scenarios.map(({ name, verdict, reason, durationMs }, index) => [
    html`<a href="#scenario-${index}">${name}</a>`,
    badge(verdict),
    reason,
    formatDuration(durationMs)
  ]);
  const headline = scenarios.length === 0 ? "No scenario ran." : verdictLine(record);
  return html`<section class="card verdict" data-tone="${record.verdict}"><h2>${headline}</h2>
${table(["Scenario", "Verdict", "Reason", "Time"], rows)}</section>`;
}
function article(scenario, index, logs) {
  const sections = [
    verdictSection(scenario, logs),
    baseSection(scenario),
    timelineSection(scenario, logs),
    networkSection(scenario),
    providersSection(scenario),
    reviewSection(scenario),
    changesSection(scenario),
    retriesSection(scenario),
    noticesSection(scenario),
    isolationSection(scenario)
  ];
  return html`<article id="scenario-${index}" aria-label="${scenario.name}">${sections}</article>`;
}

export {
  renderHtml
};
