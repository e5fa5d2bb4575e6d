import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/scenario/units.ts
var SECOND = 1e3;
var MINUTE = 60 * SECOND;
var HOUR = 60 * MINUTE;
var DURATION_UNITS = [
  [/^ms$/, 1],
  [/^(?:s|secs?|seconds?)$/, SECOND],
  [/^(?:m|mins?|minutes?)$/, MINUTE],
  [/^(?:h|hrs?|hours?)$/, HOUR]
];
var SIZE_UNITS = ["B", "KB", "MB", "GB", "TB"];
function parseDuration(text) {
  const parts = [...text.toLowerCase().matchAll(/\s*(\d+(?:\.\d+)?)\s*([a-z]+)\s*/gy)];
  if (parts.length === 0 || parts.map(([part]) => part).join("").length !== text.length) return void 0;
  let total = 0;
  for (const [, amount, unit = ""] of parts) {
    total += Number(amount) * (DURATION_UNITS.find(([names]) => names.test(unit))?.[1] ?? Number.NaN);
  }
  return Number.isFinite(total) ? Math.round(total) : void 0;
}
function formatDuration(ms) {
  if (Math.round(ms) < SECOND) return `${Math.round(ms)}ms`;
  const tenths = Math.round(ms / 100);
  if (tenths < 600) return `${tenths / 10}s`;
  const seconds = Math.round(ms / SECOND);
  return seconds < 3600 ? inTwoUnits(seconds, "m", "s") : inTwoUnits(Math.round(ms / MINUTE), "h", "m");
}
function formatSize(bytes) {
  const scaled = (power2) => Math.round(bytes / 1e3 ** power2 * 10) / 10;
  let power = 0;
  while (scaled(power) >= 1e3 && power < SIZE_UNITS.length - 1) power += 1;
  return `${scaled(power)}${SIZE_UNITS[power]}`;
}
function inTwoUnits(count, large, small) {
  const whole = `${Math.floor(count / 60)}${large}`;
  return count % 60 === 0 ? whole : `${whole} ${count % 60}${small}`;
}

// src/report/wording.ts
var MARKS = {
  passed: "\u2713",
  failed: "\u2717",
  blocked: "-",
  crashed: "!",
  cancelled: "!",
  planned: "\xB7",
  running: "\u2026"
};
function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
function stepLine(step) {
  return `${MARKS[step.status]} ${step.id}  ${stepSummary(step)}`;
}
function stepSummary(step) {
  const command = step.command === null ? void 0 : shortCommand(step.command);
  const took = step.attempts > 0 && step.command !== null ? ` (${formatDuration(step.durationMs)})` : "";
  if (step.status === "passed") return `${command ?? envSummary(step)}${step.ready ? ` \u2192 ${step.ready}` : ""}${took}`;
  if (step.status === "planned") return command ?? "writes .env from its template";
  const outcome = [step.status === "failed" ? void 0 : step.status, step.reason].filter(Boolean).join(": ");
  return `${command ? `${command} \u2192 ` : ""}${outcome}${took}`;
}
function shortCommand(command) {
  const [first = "", ...rest] = command.trim().split("\n");
  return first.length > 80 || rest.length > 0 ? `${first.slice(0, 80)} \u2026` : first;
}
function denialLine({ step, host, port, count, reason, origin }) {
  const from = originText(origin);
  return `${step}: denied ${host}:${port}${count > 1 ? `, ${count} times` : ""}${from ? `, from ${from}` : ""}${reason ? `: ${reason}` : ""}`;
}
function originText(origin) {
  if (origin?.package === void 0) return origin?.process ?? "";
  return `${origin.package}${origin.version ? `@${origin.version}` : ""}${origin.script ? ` (${origin.script})` : ""}`;
}
function reviewLine({ risk, scripts, findings, unseen, approved }) {
  const parts = [
    `${risk} risk${approved ? ", approved" : ""}`,
    `${counted(scripts.length, "install script")}${unseen.length > 0 ? " seen" : ""}`,
    counted(findings.length, "finding")
  ];
  return [...parts, ...unseen.length > 0 ? [`${counted(unseen.length, "thing")} not seen`] : []].join(", ");
}
function placeText({ file, line }) {
  return line === void 0 ? file : `${file}:${line}`;
}
function targetLine({ repo, commit, directory, manager, managerVersion }) {
  const where = directory === "." || repo.endsWith(`/${directory}`) ? "" : ` in ${directory}`;
  const tool = manager === null ? "" : `, ${[manager, managerVersion].filter(Boolean).join(" ")}`;
  return `${repo}${commit ? ` at ${commit.slice(0, 7)}` : ""}${where}${tool}`;
}
function trafficLines(scenario, step) {
  const sums = /* @__PURE__ */ new Map();
  for (const connection of scenario.network.connections) {
    if (connection.step !== step || connection.decision === "denied") continue;
    const name = `${connection.group ?? connection.host}${connection.decision === "faked" ? " (faked)" : ""}`;
    const { count, bytes } = sums.get(name) ?? { count: 0, bytes: 0 };
    sums.set(name, { count: count + connection.count, bytes: bytes + connection.bytesSent + connection.bytesReceived });
  }
  return [...sums].map(([name, { count, bytes }]) => `${name}: ${counted(count, "connection")}, ${formatSize(bytes)}`);
}
function verdictLine({ verdict, scenarios }) {
  const word = `${verdict.charAt(0).toUpperCase()}${verdict.slice(1)}`;
  const [only] = scenarios;
  if (scenarios.length !== 1 || only === void 0)
    return `${word}: ${tally(
      scenarios.map((one) => one.verdict),
      "scenario"
    )}.`;
  if (only.reason !== void 0) return `${word}. ${only.reason}`;
  return only.steps.length === 0 ? `${word}.` : `${word}: ${tally(
    only.steps.map(({ status }) => status),
    "step"
  )}.`;
}
function tally(statuses, noun) {
  return [...new Set(statuses)].map((status, index) => {
    const count = statuses.filter((other) => other === status).length;
    return `${index === 0 ? counted(count, noun) : count} ${status}`;
  }).join(", ");
}
function envSummary({ envFiles = [] }) {
  return envFiles.map(({ file, written, missing }) => {
    const open = missing.length > 0 ? `; still without a value: ${missing.join(", ")}` : "";
    return `${written ? "wrote" : "kept"} ${file}${open}`;
  }).join("; ");
}

export {
  parseDuration,
  formatDuration,
  formatSize,
  MARKS,
  stepLine,
  stepSummary,
  shortCommand,
  denialLine,
  originText,
  reviewLine,
  placeText,
  targetLine,
  trafficLines,
  verdictLine
};
