import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  _enum,
  array,
  boolean,
  int,
  literal,
  number,
  object,
  string
} from "./chunk-H6JYAJD5.js";
import {
  UserError,
  errnoOf
} from "./chunk-IWETKDN2.js";

// src/evidence/store.ts
import { existsSync, readdirSync, readFileSync as readFileSync2, statSync as statSync2 } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join as join2 } from "node:path";

// src/evidence/owner.ts
import { readFileSync, readlinkSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
var OWNER_FILE = ".owner";
var HEARTBEAT_MS = 1e4;
var FOREIGN_SILENCE_MS = 12e4;
var OWN_SILENCE_MS = 24 * 36e5;
function claimRun(runDir) {
  const path = join(runDir, OWNER_FILE);
  writeFileSync(path, JSON.stringify({ pid: process.pid, realm: realm() }));
  const touch = (time) => {
    try {
      utimesSync(path, time, time);
    } catch {
    }
  };
  const timer = setInterval(() => touch(/* @__PURE__ */ new Date()), HEARTBEAT_MS).unref();
  return () => {
    clearInterval(timer);
    touch(/* @__PURE__ */ new Date(0));
  };
}
function isInProgress(runDir, now) {
  try {
    const path = join(runDir, OWNER_FILE);
    const silence = now - statSync(path).mtimeMs;
    const owner = JSON.parse(readFileSync(path, "utf8"));
    return owner.realm === realm() ? silence < OWN_SILENCE_MS && isAlive(owner.pid) : silence < FOREIGN_SILENCE_MS;
  } catch {
    return false;
  }
}
function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errnoOf(error) === "EPERM";
  }
}
function realm() {
  if (process.platform !== "linux") return hostname();
  return `${readFileSync("/proc/sys/kernel/random/boot_id", "utf8").trim()} ${readlinkSync("/proc/self/ns/pid")}`;
}

// src/evidence/record.ts
var SCHEMA_VERSION = 1;
var status = _enum(["passed", "failed", "blocked", "crashed", "cancelled", "planned", "running"]);
var operation = _enum(["network-connect", "file-read", "file-write"]);
var trigger = _enum(["silence", "wall-clock", "fatal-pattern", "sandbox-denial"]);
var crash = _enum(["clone", "sandbox", "signal", "storage", "runner"]);
var place = object({ file: string(), line: int().optional() });
var notice = object({
  code: string(),
  level: _enum(["info", "warning"]),
  message: string(),
  help: string().optional(),
  place: place.optional()
});
var connection = object({
  step: string(),
  host: string(),
  port: int(),
  group: string().nullable(),
  decision: _enum(["allowed", "denied", "faked"]),
  count: int(),
  bytesSent: number(),
  bytesReceived: number(),
  /** Why it was denied, or why an allowed host could not be reached. */
  reason: string().optional(),
  /** The scenario lines that would allow it. */
  help: string().optional(),
  /** Best effort: a process can forge all of it. */
  origin: object({ process: string(), command: string(), package: string(), version: string(), script: string() }).partial().optional(),
  /** `network.ignore` lists it. */
  ignored: boolean().optional()
});
var envFile = object({
  file: string(),
  template: string().optional(),
  /** False where the file was already there. */
  written: boolean(),
  filled: array(string()),
  generated: array(string()),
  missing: array(string())
});
var step = object({
  id: string(),
  action: string(),
  command: string().nullable(),
  /** The scenario did not list it. */
  detected: boolean(),
  /** It was detected and its action is not allowed, so being blocked leaves the verdict alone. */
  excused: boolean().optional(),
  status,
  reason: string().optional(),
  help: string().optional(),
  place: place.optional(),
  attempts: int(),
  exitCode: int().nullable(),
  startedAt: string().optional(),
  durationMs: number(),
  log: string().optional(),
  /** The lines that best explain a step that did not pass. */
  excerpt: array(string()).optional(),
  envFiles: array(envFile).optional(),
  /** The first attempt's log, after a retry. */
  earlierLog: string().optional(),
  /** Copies of what the package manager logged by itself. */
  managerLogs: array(string()).optional(),
  /** What showed a launched app to be ready. */
  ready: string().optional(),
  crash: crash.optional(),
  watchdog: object({
    silenceTimeoutMs: number(),
    wallClockCapMs: number(),
    stepTimeoutMs: number().optional(),
    trigger: trigger.optional()
  }).optional(),
  failFastTriggered: boolean().optional(),
  failFastTarget: string().min(1).optional(),
  failFastOperation: operation.optional(),
  denials: array(object({ operation, target: string(), source: _enum(["gate", "output"]), count: int() })).optional(),
  /** `atMs` counts from the step's start. */
  timeline: array(
    object({
      type: _enum(["denial", "pause"]),
      target: string(),
      atMs: number(),
      durationMs: number().optional()
    })
  ).optional()
});
var checkedStep = step.refine(
  ({ failFastTriggered, failFastTarget, failFastOperation, watchdog }) => !(failFastTriggered || watchdog?.trigger === "sandbox-denial") || failFastTarget !== void 0 && failFastOperation !== void 0,
  "a step that failed fast must name its failFastTarget and failFastOperation"
);
var risk = _enum(["low", "medium", "high"]);
var reviewSummary = object({
  digest: string(),
  risk,
  /** `install.approve` names this digest. */
  approved: boolean(),
  /** `command` is null where only the script's existence is known. */
  scripts: array(
    object({
      package: string(),
      version: string(),
      event: string(),
      command: string().nullable(),
      file: string(),
      line: int().optional()
    })
  ),
  findings: array(
    object({
      rule: string(),
      severity: risk,
      file: string(),
      line: int().optional(),
      message: string(),
      docs: string()
    })
  ),
  /** What could not be seen, or was left out of the lists above. */
  unseen: array(string())
});
var provider = object({
  name: string(),
  mode: _enum(["fake", "real"]),
  /** Without bodies or query strings. `status` is what the step got: null where no answer came. */
  requests: array(object({ step: string(), method: string(), path: string(), status: int().nullable() })),
  /** How many of them were over `max-requests`, and were not sent. */
  refused: int(),
  /** Requests that are not listed, because the list was full. */
  unlisted: int()
});
var retryDecision = object({
  cause: string(),
  retried: boolean(),
  reason: string(),
  changedPaths: array(string())
});
var scenario = object({
  name: string(),
  intent: string().nullable(),
  repo: string(),
  ref: string().nullable(),
  commit: string().nullable(),
  directory: string(),
  place: place.optional(),
  verdict: status,
  reason: string().optional(),
  help: string().optional(),
  manager: string().nullable(),
  managerVersion: string().optional(),
  allow: array(string()),
  retries: int(),
  /** One for each crash. */
  retryDecisions: array(retryDecision).optional(),
  durationMs: number(),
  isolation: object({ level: _enum(["enforced", "observed"]), limits: array(string()) }),
  dependencyNetwork: boolean(),
  installScripts: _enum(["not-run", "may-have-run"]),
  review: reviewSummary.optional(),
  network: object({
    hostGroups: array(string()),
    connections: array(connection),
    /** Names that a step resolved with no connection seen, as for a port that the gate does not listen on. */
    lookups: array(object({ step: string(), host: string() })),
    /** Connections that were counted but not listed, because the list was full. */
    unlisted: int()
  }),
  providers: array(provider).optional(),
  steps: array(checkedStep),
  notices: array(notice),
  /** The work folder, where the caller kept it. */
  kept: string().optional()
});
var runRecordSchema = object({
  schemaVersion: literal(SCHEMA_VERSION),
  runId: string(),
  startedAt: string(),
  finishedAt: string().nullable(),
  verdict: status,
  scenarios: array(scenario)
});

// src/evidence/run-id.ts
import { randomInt } from "node:crypto";
function randomSuffix() {
  return randomInt(36 ** 6).toString(36).padStart(6, "0");
}
function localRunId(now) {
  return `${now.toISOString().slice(0, 19).replace(/[-:]/g, "").replace("T", "-")}-${randomSuffix()}`;
}
function isRunId(text) {
  return /^\d+-\d+-[a-z0-9]{6}$/.test(text);
}

// src/evidence/verdict.ts
var WORST_FIRST = ["cancelled", "crashed", "failed", "blocked", "running", "planned", "passed"];
function runVerdict(scenarios) {
  return WORST_FIRST.find((status2) => scenarios.some(({ verdict }) => verdict === status2)) ?? "blocked";
}
function decidingStep(steps) {
  return steps.find(({ status: status2, excused }) => status2 !== "passed" && status2 !== "planned" && !excused);
}
function closeUnfinished({ steps, verdict, reason }) {
  for (const step2 of steps) {
    if (step2.status === "running") Object.assign(step2, { status: verdict, reason });
    if (step2.status === "planned")
      Object.assign(step2, { status: "blocked", reason: "not run, because the scenario had ended" });
  }
}
function closeAbandoned(record) {
  const cancelled = record.verdict === "cancelled";
  for (const scenario2 of record.scenarios.filter(({ verdict }) => verdict === "running")) {
    scenario2.verdict = cancelled ? "cancelled" : "crashed";
    scenario2.reason = cancelled ? "The run was cancelled." : "Firstrun itself was killed, or its machine stopped.";
    for (const step2 of scenario2.steps) if (step2.status === "running" && !cancelled) step2.crash = "runner";
    closeUnfinished(scenario2);
  }
  record.verdict = cancelled ? "cancelled" : runVerdict(record.scenarios);
}

// src/evidence/store.ts
var RECORD_FILE = "report.json";
function defaultStateDir(env) {
  if (env.FIRSTRUN_STATE_DIR) return env.FIRSTRUN_STATE_DIR;
  const base = env.XDG_STATE_HOME;
  return join2(base && isAbsolute(base) ? base : join2(env.HOME || homedir(), ".local", "state"), "firstrun");
}
function runDirectory(stateDir, runId) {
  return join2(stateDir, "runs", runId);
}
function workDirectory(stateDir, runId) {
  return join2(stateDir, "work", runId);
}
function cacheDirectory(stateDir) {
  return join2(stateDir, "cache");
}
function resolveRunId(stateDir, id) {
  const runs = join2(stateDir, "runs");
  const known = (existsSync(runs) ? readdirSync(runs) : []).filter(
    (name) => isRunId(name) && existsSync(join2(runs, name, RECORD_FILE))
  );
  const startOf = (name) => statSync2(join2(runs, name, RECORD_FILE)).mtimeMs;
  const runId = id === void 0 ? known.sort((a, b) => startOf(b) - startOf(a))[0] : known.find((name) => name === id);
  if (runId !== void 0) return runId;
  throw new UserError(
    "unknown-run",
    `There is no run${id ? ` ${id}` : ""} in ${stateDir}.`,
    "Check the id and --state-dir."
  );
}
function readRecord(stateDir, runId) {
  const runDir = runDirectory(stateDir, runId);
  const live = isInProgress(runDir, Date.now());
  const record = runRecordSchema.parse(JSON.parse(readFileSync2(join2(runDir, RECORD_FILE), "utf8")));
  if (record.finishedAt === null && !live) closeAbandoned(record);
  return record;
}
function evidenceFiles(runDir) {
  return readdirSync(runDir, { withFileTypes: true }).filter(({ name }) => !name.startsWith(".") && !name.endsWith(".tmp")).flatMap((entry) => {
    const path = join2(runDir, entry.name);
    if (entry.isDirectory()) return evidenceFiles(path);
    return entry.isFile() ? [path] : [];
  });
}

export {
  claimRun,
  SCHEMA_VERSION,
  randomSuffix,
  localRunId,
  runVerdict,
  decidingStep,
  closeUnfinished,
  RECORD_FILE,
  defaultStateDir,
  runDirectory,
  workDirectory,
  cacheDirectory,
  resolveRunId,
  readRecord,
  evidenceFiles
};
