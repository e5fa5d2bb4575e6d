import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  decodeText,
  writeAtomically
} from "./chunk-5FBRBKHS.js";
import {
  isInside,
  realPath
} from "./chunk-CZVR64SV.js";
import {
  plainText
} from "./chunk-BV2PMW53.js";
import {
  _enum,
  array,
  boolean,
  int,
  literal,
  number,
  object,
  string
} from "./chunk-JFETYFVJ.js";
import {
  closeAbandoned,
  decidingStep,
  wentWell
} from "./chunk-XRXCVKYW.js";
import {
  UserError,
  errnoOf
} from "./chunk-IWETKDN2.js";

// src/files/tree.ts
import { closeSync, constants, fstatSync, openSync, readdirSync, readSync, statSync } from "node:fs";
import { join } from "node:path";
var MAX_FILE_BYTES = 64e6;
var FileTooLarge = class extends Error {
  constructor(path) {
    super(`${path} is larger than ${MAX_FILE_BYTES / 1e6}MB, the most that Firstrun reads of one file`);
  }
};
function openTree(folder) {
  const root = realPath(folder) ?? folder;
  const locate = (path) => {
    const real = realPath(join(root, path));
    return real !== void 0 && isInside(root, real) ? real : void 0;
  };
  const kind = (path) => {
    const real = locate(path);
    const stats = real === void 0 ? void 0 : statSync(real, { throwIfNoEntry: false });
    if (stats?.isFile()) return "file";
    return stats?.isDirectory() ? "directory" : void 0;
  };
  const readBytes = (path, limit) => {
    const real = kind(path) === "file" ? locate(path) : void 0;
    return real === void 0 ? void 0 : readRegularFile(root, real, limit);
  };
  return {
    kind,
    readBytes,
    list: (path) => listFolder(locate(path)),
    read(path) {
      const bytes = readBytes(path, MAX_FILE_BYTES + 1);
      if (bytes !== void 0 && bytes.length > MAX_FILE_BYTES) throw new FileTooLarge(path);
      return bytes && decodeText(bytes);
    }
  };
}
function listFolder(path) {
  if (path === void 0) return [];
  try {
    return readdirSync(path, { withFileTypes: true }).map((entry) => {
      if (entry.isFile()) return { name: entry.name, kind: "file" };
      return { name: entry.name, kind: entry.isDirectory() ? "directory" : "other" };
    }).sort((a, b) => a.name < b.name ? -1 : 1);
  } catch {
    return [];
  }
}
function readRegularFile(root, path, limit) {
  let fd;
  try {
    fd = openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  } catch {
    return void 0;
  }
  try {
    const opened = process.platform === "linux" ? realPath(`/proc/self/fd/${fd}`) : path;
    const stats = fstatSync(fd);
    if (!stats.isFile() || opened === void 0 || !isInside(root, opened)) return void 0;
    const buffer = Buffer.allocUnsafe(Math.min(stats.size, limit));
    return buffer.subarray(0, readSync(fd, buffer, 0, buffer.length, 0));
  } finally {
    closeSync(fd);
  }
}

// src/evidence/failure.ts
var NOT_FOUND = /command not found|: not found$|spawn \S+ ENOENT|executable file not found|env: .*No such file or directory|is not on PATH|Could not find any Python|not found: (?:make|g\+\+|cc)/i;
var FULL_OR_DOWN = /\b(?:ENOSPC|ENOMEM)\b|Cannot allocate memory|\bE?50[234]\b.*(?:Gateway|Unavailable)/;
var lineOf = (step2, pattern) => step2?.excerpt?.find((line) => pattern.test(line))?.trim();
var CLUES = [
  [
    "infrastructure",
    ({ verdict, reason }) => (verdict === "crashed" || verdict === "cancelled") && (reason ?? verdict)
  ],
  ["policy", ({ verdict, reason }) => verdict === "blocked" && (reason ?? verdict)],
  ["policy", (_, step2) => step2?.failFastTriggered && `the sandbox, not the repository, refused ${step2.failFastTarget}`],
  ["missing-tool", (_, step2) => (step2?.exitCode === 127 || step2?.action === "install") && lineOf(step2, NOT_FOUND)],
  [
    "policy",
    ({ network }, step2) => {
      const denied = network.connections.find(
        (one) => one.step === step2?.id && one.decision === "denied" && !one.ignored && one.group !== "telemetry"
      );
      return denied && `the step was denied ${denied.host}:${denied.port} before it failed`;
    }
  ],
  [
    "policy",
    (_, step2) => step2?.denials?.filter(({ source }) => source === "output").map(({ operation: operation2, target }) => `the step was denied ${operation2} ${target}`)[0]
  ],
  [
    "infrastructure",
    ({ network }, step2) => {
      const down = network.connections.find((one) => one.step === step2?.id && one.decision === "allowed" && one.reason);
      return down && `${down.host}:${down.port} ${down.reason}`;
    }
  ],
  ["infrastructure", (_, step2) => step2?.action === "install" && lineOf(step2, FULL_OR_DOWN)],
  [
    "missing-tool",
    (_, step2) => lineOf(step2, NOT_FOUND) ?? (step2?.exitCode === 127 && "exit code 127 means that a command was not found")
  ]
];
function classifyFailure(scenario2) {
  if (wentWell(scenario2)) return void 0;
  const step2 = decidingStep(scenario2.steps);
  for (const [kind, clue] of CLUES) {
    const evidence = clue(scenario2, step2);
    if (evidence) return { kind, evidence };
  }
  const clean = step2 ? ", with no denial, missing tool or outage to explain it" : "";
  return { kind: "repository", evidence: `${scenario2.reason ?? scenario2.verdict}${clean}` };
}

// src/evidence/owner.ts
import { existsSync, readFileSync, readlinkSync, statSync as statSync2, utimesSync } from "node:fs";
import { hostname } from "node:os";
import { join as join2 } from "node:path";
var OWNER_FILE = ".owner";
var HEARTBEAT_MS = 1e4;
var FOREIGN_SILENCE_MS = 12e4;
var OWN_SILENCE_MS = 24 * 36e5;
function claimRun(runDir) {
  const path = join2(runDir, OWNER_FILE);
  writeAtomically(path, JSON.stringify({ pid: process.pid, realm: realm() }));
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
function isClaimed(runDir) {
  return existsSync(join2(runDir, OWNER_FILE));
}
function isInProgress(runDir, now) {
  try {
    const path = join2(runDir, OWNER_FILE);
    const silence = now - statSync2(path).mtimeMs;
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
var crash = _enum(["clone", "sandbox", "signal", "storage", "rollback", "runner"]);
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
  /** It failed, and `continue-on-error` let the scenario go on. */
  continued: boolean().optional(),
  checkpoint: string().optional(),
  rolledBackTo: string().optional(),
  /** What the rollback undid, saved before it began. `undoneCount` includes what is not listed. */
  undone: array(object({ resource: string(), path: string(), change: _enum(["added", "modified", "deleted"]) })).optional(),
  undoneCount: int().optional(),
  /** The dev container in which it ran. */
  in: string().optional(),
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
var script = object({
  package: string(),
  version: string(),
  event: string(),
  command: string().nullable(),
  file: string(),
  line: int().optional()
});
var stepScripts = object({
  step: string(),
  scripts: array(script.extend({ own: boolean().optional() })),
  /** There are more than these. */
  cut: boolean(),
  digest: string(),
  /** The repository's files that the install runs. */
  files: array(object({ file: string(), sha256: string() })),
  /** What no registry tells the scripts of: dependencies from git or a URL, patches, packages that may be built. */
  sources: array(string()),
  /** The review's sentences about where it could have missed a script. */
  gaps: array(string())
});
var reviewSummary = object({
  digest: string(),
  risk,
  /** `install.approve` names this digest. */
  approved: boolean(),
  scripts: array(script),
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
var difference = object({
  kind: _enum([
    "step-broke",
    "step-fixed",
    "script-added",
    "script-changed",
    "host-added",
    "env-key-added",
    "scenario-widened",
    "slower",
    "faster"
  ]),
  /** What differs: a step's id, a package, `host:port`, a variable's name or a scenario key. */
  subject: string(),
  /** A whole sentence, in plain text. It can quote the repository. */
  message: string(),
  /** The line at fault, in the head's commit. */
  place: place.optional(),
  /** The caller asked that this kind fail the run. */
  fails: boolean().optional()
});
var base = object({
  ref: string(),
  commit: string().nullable(),
  /** Null where the base has no such scenario, or could not be run. */
  verdict: status.nullable(),
  /** The run that holds the base's evidence. */
  runId: string().optional(),
  /** That run is an earlier one. */
  reused: boolean(),
  standing: _enum(["works", "broken-here", "already-broken", "fixed", "unknown"]),
  /** What could not be compared, and why. */
  caveats: array(string()),
  differences: array(difference)
});
var patch = object({
  /** From the run's folder. */
  file: string(),
  bytes: int(),
  sha256: string(),
  /** It is over the size limit, and has lost its end. */
  cut: boolean(),
  /** A secret was taken out of it. */
  redacted: boolean(),
  /** Changed files that it leaves out on purpose, such as those that env-save wrote. */
  withheld: array(string())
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
  /** Whose fault it is that the scenario did not pass, and what points to that. */
  failure: object({ kind: _enum(["repository", "missing-tool", "policy", "infrastructure"]), evidence: string() }).optional(),
  /** What the steps changed in the clone, ignored files aside. Absent where that could not be found out. */
  changes: object({
    files: array(object({ path: string(), status: _enum(["added", "modified", "deleted"]) })),
    unlisted: int()
  }).optional(),
  patch: patch.optional(),
  /** A digest of all that decided how it ran. Evidence stands in for a base's run only where this is the same. */
  policy: string().optional(),
  /** The keys of the env templates. */
  envKeys: array(object({ key: string(), place })).optional(),
  reviewed: array(stepScripts).optional(),
  base: base.optional(),
  /** Another run had a part in its verdict, so it cannot serve as a base. */
  unsound: boolean().optional(),
  resources: array(
    object({
      name: string(),
      type: string(),
      access: _enum(["read", "write"]),
      commit: string().optional()
    })
  ).optional(),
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
  mode: _enum(["run", "plan"]).optional(),
  /** It ran only to be the base of that run. */
  baseOf: string().optional(),
  startedAt: string(),
  finishedAt: string().nullable(),
  verdict: status,
  scenarios: array(scenario)
});

// src/evidence/open.ts
var RECORD_FILE = "report.json";
function openEvidence(runDir, runId) {
  const corrupt = (cause) => new UserError(
    "corrupt-evidence",
    `The evidence of run ${runId} is corrupt: ${RECORD_FILE} ${cause}.`,
    `Run it again. \`firstrun clean --run ${runId}\` removes this one.`
  );
  const live = isInProgress(runDir, Date.now());
  let document;
  try {
    const text = openTree(runDir).read(RECORD_FILE);
    document = text === void 0 ? text : JSON.parse(text, (_, value) => typeof value === "string" ? plainText(value) : value);
  } catch {
    throw corrupt("is not valid JSON");
  }
  if (document === void 0) throw corrupt("is missing");
  const version = document?.schemaVersion;
  if (typeof version === "number" && version > SCHEMA_VERSION) {
    const message = `The evidence of run ${runId} is in format ${version}, and this Firstrun reads up to format ${SCHEMA_VERSION}.`;
    throw new UserError("newer-format", message, "Open it with a newer Firstrun.");
  }
  const [issue] = runRecordSchema.safeParse(document).error?.issues ?? [];
  if (issue) throw corrupt(`is wrong at ${issue.path.join(".") || "its top"}: ${issue.message}`);
  const record = document;
  if (record.finishedAt === null && !live) {
    closeAbandoned(record);
    for (const scenario2 of record.scenarios) scenario2.failure ??= classifyFailure(scenario2);
  }
  return record;
}

// src/evidence/store.ts
import { existsSync as existsSync2, readdirSync as readdirSync2, rmSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join as join3 } from "node:path";
function defaultStateDir(env) {
  if (env.FIRSTRUN_STATE_DIR) return env.FIRSTRUN_STATE_DIR;
  const base2 = env.XDG_STATE_HOME;
  return join3(base2 && isAbsolute(base2) ? base2 : join3(env.HOME || homedir(), ".local", "state"), "firstrun");
}
function runDirectory(stateDir, runId) {
  return join3(stateDir, "runs", runId);
}
function workDirectory(stateDir, runId) {
  return join3(stateDir, "work", runId);
}
function cacheDirectory(stateDir) {
  return join3(stateDir, "cache");
}
function clearReviewCache(stateDir) {
  const folder = join3(cacheDirectory(stateDir), "review");
  for (const name of existsSync2(folder) ? readdirSync2(folder) : []) {
    if (/^(?:npm-\d+|crate-\d+-[\da-f]{64}\.json)$/.test(name))
      rmSync(join3(folder, name), { recursive: true, force: true });
  }
}
function readRecord(stateDir, runId) {
  return openEvidence(runDirectory(stateDir, runId), runId);
}
function evidenceFiles(runDir) {
  return readdirSync2(runDir, { withFileTypes: true }).filter(({ name }) => !name.startsWith(".") && !name.endsWith(".tmp")).flatMap((entry) => {
    const path = join3(runDir, entry.name);
    if (entry.isDirectory()) return evidenceFiles(path);
    return entry.isFile() ? [path] : [];
  });
}

export {
  MAX_FILE_BYTES,
  FileTooLarge,
  openTree,
  classifyFailure,
  claimRun,
  isClaimed,
  isInProgress,
  SCHEMA_VERSION,
  RECORD_FILE,
  openEvidence,
  defaultStateDir,
  runDirectory,
  workDirectory,
  cacheDirectory,
  clearReviewCache,
  readRecord,
  evidenceFiles
};
