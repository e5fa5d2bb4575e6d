import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  endGroup,
  error,
  getState,
  info,
  saveState,
  setSecret,
  startGroup,
  summary,
  warning
} from "./chunk-PQ34H3WD.js";
import {
  formatDuration,
  formatSize,
  originText,
  placeText,
  reviewLine
} from "./chunk-XQXOW63E.js";
import {
  RECORD_FILE,
  evidenceFiles,
  runDirectory
} from "./chunk-KFJL5NK5.js";
import {
  UserError,
  messageOf
} from "./chunk-IWETKDN2.js";

// src/action/defuse.ts
function defuse(text2) {
  return text2.split(/\r\n|[\r\n]/).map(
    (line) => (
      // The mark is a visible one, since .NET's comparisons can skip invisible characters.
      line.replace(/^([\s\p{C}]*)::/u, "$1\\::").replaceAll("##[", "##\\[")
    )
  );
}

// src/action/commands.ts
var LONGEST_MESSAGE = 4e3;
var LONGEST_TITLE = 200;
var runnerLog = {
  line: (text2) => info(defuse(text2).join("\n")),
  open: (title) => startGroup(cut(defuse(title).join(" "), LONGEST_TITLE)),
  close: () => endGroup()
};
function annotate({ level, title, message, place }) {
  const write = level === "error" ? error : warning;
  write(cut(defuse(message).join("\n"), LONGEST_MESSAGE), {
    title: cut(defuse(title).join(" "), LONGEST_TITLE),
    file: place?.file,
    startLine: place?.line
  });
}
function maskToken(token) {
  setSecret(token);
  setSecret(Buffer.from(`x-access-token:${token}`).toString("base64"));
}
function cut(text2, length) {
  return text2.length > length ? `${text2.slice(0, length - 1)}\u2026` : text2;
}

// src/action/context.ts
import { existsSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname } from "node:path";
var COMMAND_FILES = ["GITHUB_ENV", "GITHUB_OUTPUT", "GITHUB_PATH", "GITHUB_STATE", "GITHUB_STEP_SUMMARY"];
function readWorkflow(env) {
  const eventPath = env.GITHUB_EVENT_PATH;
  const commandFiles = COMMAND_FILES.flatMap((name) => env[name] || []);
  return {
    serverUrl: (env.GITHUB_SERVER_URL || "https://github.com").replace(/\/+$/, ""),
    repository: required(env, "GITHUB_REPOSITORY"),
    sha: required(env, "GITHUB_SHA"),
    runId: required(env, "GITHUB_RUN_ID"),
    attempt: env.GITHUB_RUN_ATTEMPT || "1",
    eventName: env.GITHUB_EVENT_NAME ?? "",
    payload: eventPath && existsSync(eventPath) ? JSON.parse(readFileSync(eventPath, "utf8")) : {},
    workspace: required(env, "GITHUB_WORKSPACE"),
    temp: env.RUNNER_TEMP || tmpdir(),
    commandFolders: [...new Set(commandFiles.map((file) => dirname(file)))]
  };
}
function required(env, name) {
  const value = env[name];
  if (value) return value;
  throw new UserError("usage", `${name} is not set.`, "Outside a workflow, use the command line: firstrun run");
}

// src/action/handover.ts
function saveHandover(handover) {
  saveState("handover", JSON.stringify(handover));
}
function readHandover() {
  const saved = getState("handover");
  return saved ? JSON.parse(saved) : void 0;
}

// src/action/publish.ts
import { join } from "node:path";

// src/evidence/artifact.ts
async function uploadEvidence(record, runDir, retention) {
  const { DefaultArtifactClient } = await import("./artifact-BH3QUF5M.js");
  const passed = record.verdict === "passed" || record.verdict === "planned";
  const name = `firstrun-${record.runId}-${passed ? "pass" : "fail"}`;
  const retentionDays = passed ? retention.passedDays : retention.failedDays;
  const client = new DefaultArtifactClient();
  const { id } = await orUncaught(client.uploadArtifact(name, evidenceFiles(runDir), runDir, { retentionDays }));
  if (id === void 0) throw new Error(`The artifact service gave ${name} no id.`);
  return id;
}
function orUncaught(upload) {
  return new Promise((resolve, reject) => {
    process.on("uncaughtException", reject);
    void upload.then(resolve, reject).finally(() => process.off("uncaughtException", reject));
  });
}

// src/report/markdown-text.ts
var LONGEST_TEXT = 500;
var LONGEST_BLOCK = 60;
var SELF_LINKING = /:\/\/|www\.|@|:[\w+-]+:|#\d/i;
function text(value) {
  return oneLine(value).split(" ").map((word) => SELF_LINKING.test(word) ? code(word) : escapeMarkup(word)).join(" ").replace(/^[-+=]/, "\\$&").replace(/^(\d+)([.)])(?= |$)/, "$1\\$2");
}
function code(value) {
  const line = oneLine(value);
  if (!line) return "";
  if (line.includes("|")) return `<code>${escapeMarkup(line).replace(/[:.]/g, "\\$&")}</code>`;
  const ticks = "`".repeat(longestTickRun(line) + 1);
  return ticks.length > 1 ? `${ticks} ${line} ${ticks}` : `\`${line}\``;
}
function block(lines) {
  const all = lines.flatMap((line) => line.split(/\r\n|[\r\n]/));
  const body = [...all.slice(0, LONGEST_BLOCK).map(clip), ...all.length > LONGEST_BLOCK ? ["\u2026"] : []].join("\n");
  const fence = "`".repeat(Math.max(3, longestTickRun(body) + 1));
  return `${fence}text
${body}
${fence}`;
}
function table(header, rows) {
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
function escapeMarkup(value) {
  return value.replace(/[\\`*_[\]<>|~&#$]/g, "\\$&");
}
function oneLine(value) {
  return clip(value.replace(/[\s\p{Cc}]+/gu, " ").trim());
}
function clip(value) {
  return value.length > LONGEST_TEXT ? `${value.slice(0, LONGEST_TEXT)}\u2026` : value;
}
function longestTickRun(value) {
  return (value.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}

// src/report/markdown-scenario.ts
var MOST_ROWS = 100;
var ICONS = {
  passed: "\u2705",
  failed: "\u274C",
  blocked: "\u26D4",
  crashed: "\u{1F4A5}",
  cancelled: "\u23F9\uFE0F",
  planned: "\u{1F4CB}",
  running: "\u23F3"
};
function statusLabel(status) {
  return `${ICONS[status]} ${status}`;
}
function scenarioBlocks(scenario) {
  const { name, intent, verdict, reason, help, steps, notices } = scenario;
  const helpShown = steps.some((step) => step.help === help);
  return [
    `### ${text(name)}: ${statusLabel(verdict)}`,
    ...intent ? [text(intent)] : [],
    target(scenario),
    ...reason ? [text(reason)] : [],
    ...help && !helpShown ? [block([help])] : [],
    ...tableBlocks(["Step", "Command", "Result", "Time"], steps.map(stepRow)),
    ...steps.flatMap(stepDetails),
    ...notices.slice(0, MOST_ROWS).flatMap(noticeBlocks),
    ...reviewBlocks(scenario),
    ...networkBlocks(scenario),
    ...providerBlocks(scenario),
    ...isolationBlocks(scenario)
  ];
}
function tableBlocks(header, rows) {
  if (rows.length === 0) return [];
  const rest = rows.length > MOST_ROWS ? [`${rows.length - MOST_ROWS} more rows are in \`report.json\`.`] : [];
  return [table(header, rows.slice(0, MOST_ROWS)), ...rest];
}
function target({ repo, commit, directory, manager, managerVersion }) {
  return [
    code(repo),
    commit ? ` at ${code(commit.slice(0, 12))}` : "",
    directory === "." ? "" : `, in ${code(directory)}`,
    manager ? `, with ${text(`${manager} ${managerVersion ?? ""}`)}` : ""
  ].join("");
}
function stepRow({ id, command, status, reason, attempts, durationMs }) {
  const result = `${statusLabel(status)}${reason ? `: ${text(reason)}` : ""}`;
  return [text(id), code(command ?? ""), result, attempts > 0 ? formatDuration(durationMs) : ""];
}
function stepDetails({ id, status, excerpt = [], help, log, envFiles = [] }) {
  const details = [...excerpt.length > 0 ? [block(excerpt)] : [], ...help ? [block([help])] : []];
  const heading = `Step ${code(id)}: ${status}.${log ? ` Its log is ${code(log)} in the evidence.` : ""}`;
  return [...details.length > 0 ? [heading, ...details] : [], ...envFiles.flatMap(missingKeys)];
}
function missingKeys({ file, missing }) {
  return missing.length > 0 ? [`Keys in ${code(file)} that still need a value:`, block(missing)] : [];
}
function noticeBlocks({ level, message, help, place }) {
  const where = place ? ` (${code(place.line ? `${place.file}:${place.line}` : place.file)})` : "";
  return [
    `**${level === "warning" ? "Warning" : "Note"}:** ${text(message)}${where}`,
    ...help ? [block([help])] : []
  ];
}
function reviewBlocks({ review }) {
  if (review === void 0) return [];
  const findings = review.findings.map((one) => [
    one.severity,
    text(one.rule),
    code(placeText(one)),
    text(one.message)
  ]);
  const scripts = review.scripts.map((one) => [
    code(`${one.package}@${one.version}`),
    text(one.event),
    code(one.command ?? "not seen")
  ]);
  return [
    `#### Install review: ${reviewLine(review)}`,
    ...tableBlocks(["Severity", "Rule", "Place", "Finding"], findings),
    ...tableBlocks(["Package", "Script", "Command"], scripts),
    ...review.unseen.slice(0, MOST_ROWS).map((line) => `Not seen: ${text(line)}`),
    `Digest: ${code(review.digest)}`
  ];
}
function networkBlocks({ network, dependencyNetwork, installScripts }) {
  const denied = network.connections.filter(({ decision }) => decision === "denied");
  const others = network.connections.filter(({ decision }) => decision !== "denied");
  const remedies = [...new Set(denied.flatMap(({ help }) => help ?? []))];
  const lookups = network.lookups.map(({ step, host }) => [text(step), code(host)]);
  const groups = network.hostGroups.length > 0 ? ` (${text(network.hostGroups.join(", "))})` : "";
  return [
    "#### What it touched",
    [
      `- Dependency network: ${dependencyNetwork ? `used${groups}` : "not used"}`,
      `- Install scripts: ${installScripts === "not-run" ? "not run" : "may have run"}`
    ].join("\n"),
    ...tableBlocks(
      ["Step", "Host", "Group", "Decision", "From", "Connections", "Sent", "Received"],
      [...denied, ...others].map(connectionRow)
    ),
    ...network.unlisted > 0 ? [`${network.unlisted} more connections were counted but not listed.`] : [],
    ...remedies.length > 0 ? [block(remedies)] : [],
    ...tableBlocks(["Step", "Looked up, with no connection seen"], lookups)
  ];
}
function providerBlocks({ providers = [] }) {
  const rows = providers.map(({ name, mode, requests, unlisted }) => [
    text(name),
    mode === "fake" ? "faked" : mode,
    String(requests.length + unlisted)
  ]);
  return tableBlocks(["Provider", "Mode", "Requests"], rows);
}
function connectionRow(connection) {
  const { step, host, port, group, decision, reason, count, bytesSent, bytesReceived } = connection;
  const outcome = `${decision === "denied" ? "**denied**" : decision}${reason ? `: ${text(reason)}` : ""}`;
  const sizes = [formatSize(bytesSent), formatSize(bytesReceived)];
  return [
    text(step),
    code(`${host}:${port}`),
    text(group ?? ""),
    outcome,
    code(originText(connection.origin)),
    String(count),
    ...sizes
  ];
}
function isolationBlocks({ isolation: { level, limits } }) {
  const summary2 = level === "enforced" ? "Isolation: enforced, with limits" : "Isolation: observed, nothing enforced";
  const list = limits.map((limit) => `- ${text(limit)}`).join("\n");
  return [`<details><summary>${summary2}</summary>

${list}

</details>`];
}

// src/report/markdown.ts
var MOST_BYTES = 1e6;
var CUT_SHORT = "This summary is cut short. `report.json` has everything.";
function renderMarkdown(record) {
  const { scenarios } = record;
  const troubleFirst = scenarios.toSorted((a, b) => Number(wentWell(a)) - Number(wentWell(b)));
  return fit([
    `## Firstrun: ${statusLabel(record.verdict)}`,
    `Run ${code(record.runId)}${record.finishedAt === null ? " did not finish. This is its last saved state." : ""}`,
    ...scenarios.length > 1 ? tableBlocks(["Scenario", "Verdict", "Time"], troubleFirst.map(overviewRow)) : [],
    ...troubleFirst.flatMap(scenarioBlocks)
  ]);
}
function overviewRow({ name, verdict, durationMs }) {
  return [text(name), statusLabel(verdict), formatDuration(durationMs)];
}
function wentWell({ verdict }) {
  return verdict === "passed" || verdict === "planned";
}
function fit(blocks) {
  let markdown = "";
  let bytes = 0;
  for (const block2 of blocks) {
    bytes += Buffer.byteLength(block2) + 2;
    if (bytes > MOST_BYTES) return `${markdown}${CUT_SHORT}
`;
    markdown += `${block2}

`;
  }
  return markdown;
}

// src/action/publish.ts
function reportPath({ stateDir, runId }) {
  return join(runDirectory(stateDir, runId), RECORD_FILE);
}
async function publishSummary(record, handover) {
  try {
    await summary.addRaw(renderMarkdown(record)).write();
    handover.summarised = true;
    saveHandover(handover);
  } catch (error2) {
    annotate({ level: "warning", title: "The job summary was not written", message: messageOf(error2) });
  }
}
async function publishEvidence(record, handover, { serverUrl, repository, runId }) {
  runnerLog.open("Upload the evidence");
  try {
    const id = await uploadEvidence(record, runDirectory(handover.stateDir, handover.runId), handover.retention);
    handover.uploaded = true;
    saveHandover(handover);
    return { id, url: `${serverUrl}/${repository}/actions/runs/${runId}/artifacts/${id}` };
  } catch (error2) {
    const message = `${messageOf(error2)}
The verdict stands. Until the job ends, the report is ${reportPath(handover)}`;
    annotate({ level: "warning", title: "The evidence was not uploaded", message });
    return void 0;
  } finally {
    runnerLog.close();
  }
}

export {
  block,
  runnerLog,
  annotate,
  maskToken,
  readWorkflow,
  saveHandover,
  readHandover,
  reportPath,
  publishSummary,
  publishEvidence
};
