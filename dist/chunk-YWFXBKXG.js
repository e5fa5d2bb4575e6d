import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  formatDuration,
  formatSize
} from "./chunk-VRRZHHAU.js";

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
  const undone = step.rolledBackTo === void 0 ? void 0 : `rolled back ${counted(step.undoneCount ?? 0, "change")}`;
  if (step.action === "rollback" && (step.status === "passed" || step.status === "planned"))
    return undone ?? "rolls back";
  return [outcomeText(step) + (step.in ? ` in ${step.in}` : ""), undone, step.continued && "continued"].filter(Boolean).join("; ");
}
function outcomeText(step) {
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
var FAULTS = {
  repository: "the repository's fault",
  "missing-tool": "a missing tool",
  policy: "a policy denial",
  infrastructure: "the infrastructure"
};
function failureLine({ kind, evidence }) {
  return `Most likely ${FAULTS[kind]}: ${evidence}`;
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
  MARKS,
  counted,
  stepLine,
  stepSummary,
  shortCommand,
  denialLine,
  originText,
  reviewLine,
  failureLine,
  placeText,
  targetLine,
  trafficLines,
  verdictLine
};
