import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  CloneError,
  cleaningLines,
  cloneTarget,
  executeRun,
  findScenarioFile,
  loadScenarios,
  readScenarioSource,
  reportText,
  require_picocolors,
  resolveTarget
} from "./chunk-PZCZ22IF.js";
import "./chunk-E4D2BJDY.js";
import "./chunk-6OV6H5N6.js";
import "./chunk-7BNNTUW7.js";
import "./chunk-YFNZFZMC.js";
import "./chunk-FK66CXFB.js";
import "./chunk-7EZZ6GLF.js";
import "./chunk-JZD67JAK.js";
import "./chunk-5RWADO6K.js";
import "./chunk-NR2TCHOA.js";
import "./chunk-JWYMR4E7.js";
import "./chunk-PJ5PCWQH.js";
import "./chunk-65S2ASJH.js";
import "./chunk-KEJAHJBO.js";
import "./chunk-ATCQEXDS.js";
import "./chunk-NOFOQWBV.js";
import "./chunk-G2G7WA7W.js";
import "./chunk-XATCQBA3.js";
import "./chunk-OMXMBZSF.js";
import "./chunk-YDSKMGQP.js";
import "./chunk-IHR5X3NL.js";
import "./chunk-ITIBHBCG.js";
import "./chunk-2RDYIWL3.js";
import "./chunk-PSQXC5MO.js";
import "./chunk-UZCLNEQ2.js";
import "./chunk-BT4BSBAZ.js";
import {
  annotate,
  maskToken,
  publishEvidence,
  publishSummary,
  readWorkflow,
  reportPath,
  runnerLog,
  saveHandover,
  writeReports,
  writeSummary
} from "./chunk-LWFGRY2A.js";
import {
  ExitCode,
  getInput,
  setFailed,
  setOutput,
  summary
} from "./chunk-PQ34H3WD.js";
import {
  block,
  renderMarkdown,
  text
} from "./chunk-PJXUSCYL.js";
import "./chunk-NQNF25GO.js";
import {
  DEFAULT_POLICY
} from "./chunk-KYILMRMS.js";
import "./chunk-ELWZEFKG.js";
import "./chunk-UBLEFMMC.js";
import {
  counted,
  denialLine,
  shortCommand,
  stepLine,
  targetLine,
  verdictLine
} from "./chunk-YWFXBKXG.js";
import {
  parseSize
} from "./chunk-VRRZHHAU.js";
import "./chunk-BPAWOXE7.js";
import {
  isRunId,
  randomSuffix
} from "./chunk-ZKNCT3D6.js";
import {
  RECORD_FILE,
  readRecord,
  runDirectory
} from "./chunk-ACURF5UJ.js";
import "./chunk-5FBRBKHS.js";
import "./chunk-CZVR64SV.js";
import "./chunk-BV2PMW53.js";
import "./chunk-SIXZLVWQ.js";
import {
  decidingStep
} from "./chunk-XRXCVKYW.js";
import "./chunk-BOQ6WMIC.js";
import {
  UserError,
  messageOf
} from "./chunk-IWETKDN2.js";
import {
  __toESM
} from "./chunk-VA35IVHB.js";

// src/action/failure.ts
import { inspect } from "node:util";

// src/action/annotations.ts
import { isAbsolute as isAbsolute2 } from "node:path";

// src/action/project.ts
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { isAbsolute, join, resolve } from "node:path";

// src/action/repository-name.ts
function hasName(repo, fullName) {
  if (/^(\.{0,2}\/|~)/.test(repo)) return false;
  const path = URL.canParse(repo) && repo.includes("://") ? new URL(repo).pathname : repo;
  const parts = path.split(/[/:]/).filter(Boolean).slice(-2);
  return parts.join("/").replace(/\.git$/i, "").toLowerCase() === fullName.toLowerCase();
}
function isOwnRepository(repo, own) {
  const host = /^(?:\w+:\/\/)?(?:[^@/]+@)?([^/:]+)[/:].*\/./.exec(repo)?.[1];
  return hasName(repo, own.repository) && (!host || host.toLowerCase() === new URL(own.serverUrl).hostname);
}

// src/action/project.ts
var INLINE_FILE = "config";
async function openProject({ config, file }, workflow, fetch) {
  if (config) return { folder: workflow.workspace, source: { file: INLINE_FILE, text: config } };
  const folder = workspaceServes(file, workflow) ? workflow.workspace : await fetchOwnRepository(workflow, fetch);
  const path = file ? resolve(folder, file) : findScenarioFile(folder);
  return { folder, source: path ? readScenarioSource(path, folder) : void 0 };
}
function workspaceServes(file, workflow) {
  const { workspace } = workflow;
  if (file && isAbsolute(file)) return true;
  const origin = originOf(workspace);
  if (origin && !isOwnRepository(origin, workflow)) return false;
  if (file ? existsSync(resolve(workspace, file)) : findScenarioFile(workspace)) return true;
  return existsSync(join(workspace, ".git")) && !existsSync(join(workspace, ".git/info/sparse-checkout"));
}
function originOf(workspace) {
  const config = join(workspace, ".git/config");
  if (!existsSync(config)) return void 0;
  const { stdout } = spawnSync("git", ["config", "--file", config, "--get", "remote.origin.url"], { encoding: "utf8" });
  return stdout?.trim() || void 0;
}
async function fetchOwnRepository(workflow, fetch) {
  const { repository, sha, serverUrl, workspace } = workflow;
  try {
    const target = resolveTarget(`${serverUrl}/${repository}`, { project: workspace, serverUrl });
    await cloneTarget(target, { ...fetch, ref: sha });
    return fetch.destination;
  } catch (error) {
    if (!(error instanceof CloneError)) throw error;
    throw new UserError(
      "usage",
      `Could not fetch ${repository} to read its scenario file. ${error.message}`,
      `${error.help}
The token needs "contents: read" there. A checkout step, or the input config, avoids this fetch.`
    );
  }
}

// src/action/annotations.ts
var MOST = { error: 10, warning: 7 };
function annotationsFor(record) {
  const errors = record.scenarios.flatMap(errorsOf);
  if (errors.length === 0 && !wentWell(record)) {
    errors.push({ level: "error", title: "Firstrun", message: verdictLine(record) });
  }
  return [...withinLimit(errors, "error"), ...withinLimit(record.scenarios.flatMap(warningsOf), "warning")];
}
function located(message, place) {
  if (!place) return { message };
  const linked = place.file !== INLINE_FILE && !isAbsolute2(place.file) && !place.file.startsWith("../");
  const prefix = message.startsWith(`${place.file}:`) ? "" : `${place.file}${place.line ? `:${place.line}` : ""}: `;
  return { message: prefix + message, place: linked ? place : void 0 };
}
function errorsOf(scenario) {
  if (wentWell(scenario)) return [];
  const step = decidingStep(scenario.steps);
  const { reason, help, place = scenario.place } = step ?? scenario;
  const title = step ? `${scenario.name} / ${step.id} ${step.status}` : `${scenario.name} ${scenario.verdict}`;
  return [{ level: "error", title, ...located(lines(reason ?? title, help, ...step?.excerpt ?? []), place) }];
}
function warningsOf({ name, network, steps, notices, place }) {
  const denials = network.connections.filter(({ decision, ignored }) => decision === "denied" && !ignored).map((connection) => ({
    title: `${name} / ${connection.step} was denied a connection`,
    message: lines(denialLine(connection), connection.help),
    place: located("", steps.find(({ id }) => id === connection.step)?.place ?? place).place
  }));
  const warnings = notices.filter(({ level }) => level === "warning").map((notice) => ({
    title: `${name}: ${notice.code}`,
    ...located(lines(notice.message, notice.help), notice.place),
    // Any other file is the target's, which need not be the repository that the annotation lands in.
    ...notice.place?.file === place?.file ? {} : { place: void 0 }
  }));
  return [...denials, ...warnings].map((annotation) => ({ level: "warning", ...annotation }));
}
function withinLimit(annotations, level) {
  if (annotations.length <= MOST[level]) return annotations;
  const shown = annotations.slice(0, MOST[level] - 1);
  const message = `${annotations.length - shown.length} more ${level}s are in the job summary and in report.json.`;
  return [...shown, { level, title: "Firstrun", message }];
}
function wentWell({ verdict }) {
  return verdict === "passed" || verdict === "planned";
}
function lines(...parts) {
  return parts.filter((part) => part !== void 0).join("\n");
}

// src/action/failure.ts
async function reportFailure(error) {
  process.exitCode = ExitCode.Failure;
  const mendable = error instanceof UserError;
  const title = mendable ? "Firstrun did not run" : "Firstrun crashed";
  const help = mendable ? error.help : "This is a bug in Firstrun. Please report it with the log of this step.";
  const text2 = located(`${messageOf(error)}
${help}`, mendable ? error.place : void 0);
  if (!mendable) runnerLog.line(inspect(error));
  annotate({ level: "error", title, ...text2 });
  if (!mendable) setOutput("verdict", "crashed");
  try {
    await summary.addRaw(`## ${title}

${block(text2.message.split("\n"))}
`).write();
  } catch (summaryError) {
    runnerLog.line(`The job summary was not written: ${messageOf(summaryError)}`);
  }
}
function reportCancellation() {
  setOutput("verdict", "cancelled");
  setFailed("Cancelled before the run started.");
}

// src/action/clean.ts
async function cleanMode(inputs, repo, signal) {
  const { cleanArtifacts } = await import("./clean-OSCRSFFO.js");
  const { dryRun, retention } = inputs;
  const cleaning = await cleanArtifacts(repo, selectionOf(inputs), retention, { dryRun, signal });
  const { deletedCount, freedBytes, left, problems } = cleaning;
  const lines2 = cleaningLines(cleaning);
  runnerLog.line(lines2.join("\n"));
  setOutput("deleted-count", deletedCount);
  setOutput("freed-bytes", freedBytes);
  if (left.length > 0) {
    process.exitCode = ExitCode.Failure;
    annotate({
      level: "error",
      title: `The clean left ${counted(left.length, "removal")} undone`,
      message: problems.join("\n")
    });
  }
  const heading = `## Firstrun: ${dryRun ? "would delete" : "deleted"} ${counted(deletedCount, "artifact")}`;
  const listed = lines2.slice(0, -1 - problems.length);
  const blocks = [heading, ...lines2.slice(listed.length).map(text), ...listed.length > 0 ? [block(listed)] : []];
  await writeSummary(`${blocks.join("\n\n")}
`);
}
function selectionOf({ all, runId: id }) {
  if (id === void 0) return { by: all ? "all" : "policy" };
  return { by: "run", matches: (runId) => runId === id || runId.split("-")[0] === id };
}

// src/action/inputs.ts
var MOST_DAYS_PASSED = 400;
var MOST_DAYS_FAILED = 7;
var MOST_PARALLEL = 256;
function readInputs(read, env) {
  const config = read("config") ? read("config", { trimWhitespace: false }) : void 0;
  const file = read("file") || void 0;
  if (config && file) throw new UserError("usage", "The inputs file and config are both set.", "Remove one of them.");
  const mode = choice(read, "mode", ["run", "plan", "report", "clean"]) ?? "run";
  return {
    mode,
    ...selection(read, mode),
    repository: read("repository") || void 0,
    ref: read("ref") || void 0,
    token: read("token") || void 0,
    file,
    config,
    scenarios: list(read, "scenario") ?? [],
    allow: list(read, "allow"),
    scope: list(read, "scope") ?? [],
    secrets: secrets(read),
    isolation: choice(read, "isolation", ["enforced", "observed"]) ?? "enforced",
    maxParallel: count(read, "max-parallel", MOST_PARALLEL),
    setup: flag(read, "setup") ?? env.RUNNER_ENVIRONMENT === "github-hosted",
    retention: {
      passedDays: count(read, "retention-days-passed", MOST_DAYS_PASSED) ?? DEFAULT_POLICY.passedDays,
      failedDays: count(read, "retention-days-failed", MOST_DAYS_FAILED) ?? DEFAULT_POLICY.failedDays,
      maxBytes: size(read, "max-size") ?? DEFAULT_POLICY.maxBytes
    },
    allowForkCode: flag(read, "allow-unsafe-pr-checkout") ?? false
  };
}
function selection(read, mode) {
  const runId = read("run-id") || void 0;
  const all = flag(read, "all") ?? false;
  const dryRun = flag(read, "dry-run") ?? false;
  if (runId && !isRunId(runId) && !/^\d+$/.test(runId)) {
    throw badInput("run-id", runId, "a run's output run-id, such as 123456-1-k3x9qa, or to a workflow run's id");
  }
  if (runId && all) throw new UserError("usage", "The inputs run-id and all are both set.", "Remove one of them.");
  if (dryRun && mode === "run") {
    throw new UserError("usage", "The input dry-run is for mode: clean.", "To see what would run, set mode: plan.");
  }
  return { runId, all, dryRun };
}
function size(read, name) {
  const value = read(name);
  if (!value) return void 0;
  const bytes = parseSize(value);
  if (bytes === void 0) throw badInput(name, value, "a size such as 500KB, 200MB or 2GB");
  return bytes;
}
function choice(read, name, choices) {
  const value = read(name);
  const chosen = choices.find((candidate) => candidate === value.toLowerCase());
  if (value && !chosen) throw badInput(name, value, choices.join(" or "));
  return chosen;
}
function flag(read, name) {
  const value = choice(read, name, ["true", "false"]);
  return value && value === "true";
}
function count(read, name, most) {
  const value = read(name);
  if (!value) return void 0;
  if (/^\d+$/.test(value) && Number(value) >= 1 && Number(value) <= most) return Number(value);
  throw badInput(name, value, `a whole number from 1 to ${most}`);
}
function list(read, name) {
  const value = read(name);
  if (!value) return void 0;
  return value.replace(/^\[(.*)\]$/s, "$1").split(/[,\r\n]/).map(
    (item) => item.trim().replace(/^- +/, "").replace(/^(["'])(.*)\1$/, "$2")
  ).filter(Boolean);
}
function secrets(read) {
  const lines2 = read("secrets").split(/\r?\n/).map((line) => line.trim());
  return new Map(
    lines2.flatMap((line, index) => {
      const [, name, value = ""] = /^([A-Za-z_]\w*)\s*=\s*(.*)$/.exec(line) ?? [];
      if (name !== void 0) return [[name, value]];
      if (line === "" || line.startsWith("#")) return [];
      throw new UserError(
        "usage",
        `Line ${index + 1} of the input secrets is not NAME=value.`,
        "Give one secret a line; encode one that has several lines."
      );
    })
  );
}
function badInput(name, value, expected) {
  return new UserError("usage", `The input ${name} cannot be "${value}".`, `Set it to ${expected}.`);
}

// src/action/report.ts
import { existsSync as existsSync2, mkdtempSync } from "node:fs";
import { join as join2 } from "node:path";
var import_picocolors = __toESM(require_picocolors(), 1);
var MOST_SUMMARY_BYTES = 1024 * 1024;
async function reportMode(id, repo, workflow, signal) {
  const { record, runDir, notes } = await findEvidence(id, repo, workflow, signal);
  await writeReports(record, runDir);
  runnerLog.line([...notes, ...reportText(record, runDir, import_picocolors.default.createColors(false))].join("\n"));
  setOutput("verdict", record.verdict);
  setOutput("run-id", record.runId);
  setOutput("report-path", join2(runDir, RECORD_FILE));
  const report = renderMarkdown(record);
  const noted = notes.length > 0 ? `${report}

${block(notes)}
` : report;
  await writeSummary(Buffer.byteLength(noted) <= MOST_SUMMARY_BYTES ? noted : report);
}
async function findEvidence(id, repo, workflow, signal) {
  const runDir = runDirectory(workflow.stateDir, id);
  if (isRunId(id) && existsSync2(join2(runDir, RECORD_FILE)))
    return { record: readRecord(workflow.stateDir, id), runDir, notes: [] };
  const { fetchEvidence } = await import("./evidence-WJXEKESQ.js");
  return fetchEvidence(repo, id, mkdtempSync(join2(workflow.temp, "firstrun-report-")), { signal });
}

// src/action/run.ts
import { rmSync } from "node:fs";
import { join as join3 } from "node:path";

// src/action/log.ts
var LONGEST_LINE = 64 * 1024;
var MOST_HELD = 4 * 1024 * 1024;
var GroupedLog = class {
  #sink;
  #scenarios = /* @__PURE__ */ new Map();
  constructor(sink) {
    this.#sink = sink;
  }
  show(event) {
    if (event.type === "progress") return this.#sink.line(event.message);
    const log = this.#scenarios.get(event.scenario.name) ?? new ScenarioLog(this.#sink);
    this.#scenarios.set(event.scenario.name, log);
    log.show(event);
    for (const [name, first] of this.#scenarios) {
      first.goLive();
      if (!first.ended) break;
      this.#scenarios.delete(name);
    }
  }
  /** Shows whatever still waits, as after a crash. */
  close() {
    for (const log of this.#scenarios.values()) {
      log.goLive();
      log.endGroup();
    }
    this.#scenarios.clear();
  }
};
var ScenarioLog = class {
  ended = false;
  #sink;
  /** Undefined once live. */
  #held = [];
  #heldLength = 0;
  #partialLine = "";
  #inGroup = false;
  /** Shown after the group, where they are not folded away. */
  #afterGroup = [];
  constructor(sink) {
    this.#sink = sink;
  }
  show(event) {
    switch (event.type) {
      case "scenario-start":
        return this.#line(`Scenario ${event.scenario.name}`);
      case "scenario-planned":
        return this.#line(targetLine(event.scenario));
      case "notice":
        return this.#remark(event.notice.message, event.notice.help);
      case "step-start":
        this.endGroup();
        this.#inGroup = true;
        return this.#write(titleOf(event.scenario, event.step), (title) => this.#sink.open(title));
      case "output":
        return this.#output(event.text);
      case "denial":
        return this.#remark(denialLine(event.connection), event.connection.help);
      // The line is in the output already, but that is folded, and waits while another scenario is live.
      case "watchdog":
        return this.#held ? this.#sink.line(`${event.scenario.name} / ${event.step.id}: ${event.line}`) : void 0;
      case "step-end":
        this.endGroup();
        return this.#line(stepLine(event.step), ...event.step.excerpt ?? [], event.step.help);
      case "scenario-end": {
        const { name, verdict, reason, help } = event.scenario;
        this.endGroup();
        this.ended = true;
        return this.#line(`Scenario ${name}: ${verdict}`, reason, help);
      }
    }
  }
  goLive() {
    for (const write of this.#held ?? []) write();
    this.#held = void 0;
  }
  endGroup() {
    if (this.#partialLine) this.#line(this.#partialLine);
    this.#partialLine = "";
    if (this.#inGroup) this.#write("", () => this.#sink.close());
    this.#inGroup = false;
    for (const text2 of this.#afterGroup.splice(0)) this.#line(text2);
  }
  /** Only whole lines go out, so that no command can be put together from two pieces. */
  #output(text2) {
    if (this.#held && this.#heldLength > MOST_HELD) return;
    this.#heldLength += text2.length;
    const pending = this.#partialLine + text2;
    const end = pending.lastIndexOf("\n");
    if (end >= 0) this.#line(pending.slice(0, end).replace(/\r$/, ""));
    this.#partialLine = pending.slice(end + 1);
    if (this.#partialLine.length > LONGEST_LINE) {
      this.#line(this.#partialLine);
      this.#partialLine = "";
    }
    if (this.#held && this.#heldLength > MOST_HELD) this.#line("Output is left out here. See the step's log file.");
  }
  #remark(text2, help) {
    if (this.#inGroup) this.#afterGroup.push(indented(text2, [help]));
    else this.#line(text2, help);
  }
  #line(text2, ...details) {
    this.#write(indented(text2, details), (line) => this.#sink.line(line));
  }
  #write(text2, write) {
    if (this.#held) this.#held.push(() => write(text2));
    else write(text2);
  }
};
function indented(text2, details) {
  return [text2, ...details.flatMap((detail) => detail?.split("\n") ?? [])].join("\n    ");
}
function titleOf(scenario, { id, command }) {
  return `${scenario.name} / ${id}${command ? `: ${shortCommand(command)}` : ""}`;
}

// src/action/request.ts
import { existsSync as existsSync3 } from "node:fs";
import { resolve as resolve2 } from "node:path";

// src/action/fork-guard.ts
function refuseForkCode(targets, trigger) {
  const head = headOf(trigger);
  if (!head) return;
  for (const target of targets) {
    const what = forkCodeIn(target, head, trigger);
    if (!what) continue;
    throw new UserError(
      "unsafe-ref",
      `Scenario ${target.name} names ${what}, and a ${trigger.eventName} workflow runs with this repository's secrets.`,
      "Check forks from a pull_request workflow. To accept the risk, set allow-unsafe-pr-checkout: true on this step.",
      target.place
    );
  }
}
function headOf({ eventName, payload }) {
  const { pull_request: pull, workflow_run: run } = payload;
  if (eventName === "pull_request_target") {
    const commits = [pull?.head?.sha, pull?.merge_commit_sha];
    return { repository: pull?.head?.repo?.full_name, commits, pullNumbers: [pull?.number] };
  }
  if (eventName !== "workflow_run") return void 0;
  return {
    repository: run?.head_repository?.full_name,
    // After pull_request_target, head_sha is a commit of the base.
    commits: [run?.head_commit?.id, run?.event === "pull_request_target" ? void 0 : run?.head_sha],
    pullNumbers: run?.pull_requests?.map(({ number }) => number) ?? []
  };
}
function forkCodeIn({ repo, ref = "", clone = [] }, head, trigger) {
  const fromFork = head.repository?.toLowerCase() !== trigger.repository.toLowerCase();
  const pullNumber = /(?:^|\/)pull\/(\d+)\/(?:head|merge)$/.exec(ref.trim())?.[1];
  if (pullNumber) {
    const inOwn = repo === void 0 || isOwnRepository(repo, trigger);
    if (fromFork || !inOwn || !head.pullNumbers.includes(Number(pullNumber))) {
      return `${ref}, which can hold a fork's code`;
    }
  }
  if (!fromFork) return void 0;
  const fork = head.repository;
  if (fork && [repo, ...clone].some((name) => name && hasName(name, fork))) return `the fork ${fork}`;
  const sha = ref.trim().toLowerCase();
  const commits = head.commits.filter((commit) => commit !== trigger.sha);
  if (sha.length >= 7 && commits.some((commit) => commit?.startsWith(sha))) return `the fork's commit ${ref}`;
  return void 0;
}

// src/action/request.ts
async function buildRequest(inputs, workflow, given) {
  const { runId, stateDir, env, signal, fetchFolder } = given;
  const { serverUrl, workspace } = workflow;
  const credential = inputs.token ? { token: inputs.token, serverUrl } : void 0;
  const project = await openProject(inputs, workflow, { destination: fetchFolder, credential, env, signal });
  const { repository } = inputs;
  const scenarios = loadScenarios(project.source, {
    names: inputs.scenarios,
    allow: inputs.allow,
    // An input's path starts at the workspace, also where the project is a fetch.
    repo: repository && /^\.\.?(\/|$)/.test(repository) ? resolve2(workspace, repository) : repository,
    ref: inputs.ref
  }).map((scenario) => atEventCommit(scenario, workflow));
  if (!inputs.allowForkCode) refuseForkCode(scenarios, workflow);
  return {
    mode: inputs.mode === "plan" ? "plan" : "run",
    runId,
    scenarios,
    project: project.folder,
    hidden: [workspace, ...env.RUNNER_TEMP ? [env.RUNNER_TEMP] : [], ...workflow.commandFolders],
    defaultTarget: { repo: ownRepository(project.folder, workflow), ref: workflow.sha },
    serverUrl,
    credential,
    stateDir,
    scope: inputs.scope,
    secrets: inputs.secrets,
    isolation: inputs.isolation,
    maxParallel: inputs.maxParallel,
    setup: inputs.setup,
    keep: false,
    env,
    signal
  };
}
function ownRepository(project, { repository, serverUrl }) {
  return existsSync3(resolve2(project, repository)) ? `${serverUrl}/${repository}` : repository;
}
function atEventCommit(scenario, workflow) {
  const own = scenario.repo !== void 0 && isOwnRepository(scenario.repo, workflow);
  return own ? { ...scenario, ref: scenario.ref ?? workflow.sha } : scenario;
}

// src/action/run.ts
async function runMode(inputs, workflow, env, signal) {
  const runId = `${workflow.runId}-${workflow.attempt}-${randomSuffix()}`;
  const handover = {
    runId,
    stateDir: workflow.stateDir,
    fetchFolder: join3(workflow.temp, `firstrun-project-${runId}`),
    retention: inputs.retention,
    summarised: false,
    uploaded: [],
    published: false
  };
  saveHandover(handover);
  const log = new GroupedLog(runnerLog);
  let record;
  try {
    const request = await buildRequest(inputs, workflow, { ...handover, env, signal });
    ({ record } = await executeRun(request, (event) => log.show(event)));
  } finally {
    log.close();
    rmSync(handover.fetchFolder, { recursive: true, force: true });
  }
  if (record.verdict !== "passed" && record.verdict !== "planned") process.exitCode = ExitCode.Failure;
  setOutput("verdict", record.verdict);
  setOutput("run-id", runId);
  setOutput("report-path", reportPath(handover));
  setOutput("scenarios", JSON.stringify(record.scenarios.map(({ name }) => name)));
  setOutput("review-digest", record.scenarios.flatMap(({ review }) => review?.digest ?? []).join(","));
  for (const annotation of annotationsFor(record)) annotate(annotation);
  await publishSummary(record, handover);
  const artifact = signal.aborted ? void 0 : await publishEvidence(record, handover, workflow);
  setOutput("artifact-id", artifact?.id ?? "");
  setOutput("artifact-url", artifact?.url ?? "");
  runnerLog.line(verdictLine(record));
}

// src/action/modes.ts
async function runAction(env, signal) {
  const inputs = readInputs(getInput, env);
  for (const secret of [inputs.token, ...inputs.secrets.values()]) if (secret) maskToken(secret);
  const workflow = readWorkflow(env);
  if (inputs.mode === "run" || inputs.mode === "plan") return runMode(inputs, workflow, env, signal);
  const repo = { slug: inputs.repository ?? workflow.repository, token: inputs.token, apiUrl: workflow.apiUrl };
  if (inputs.mode === "clean") return cleanMode(inputs, repo, signal);
  if (inputs.runId) return reportMode(inputs.runId, repo, workflow, signal);
  throw new UserError(
    "usage",
    "mode: report needs the input run-id.",
    "Set it to a run's output run-id, or to a workflow run's id."
  );
}

// src/action/main.ts
var cancellation = new AbortController();
for (const name of ["SIGINT", "SIGTERM"]) process.on(name, () => cancellation.abort(name));
try {
  await runAction(process.env, cancellation.signal);
} catch (error) {
  if (cancellation.signal.aborted) reportCancellation();
  else await reportFailure(error);
}
