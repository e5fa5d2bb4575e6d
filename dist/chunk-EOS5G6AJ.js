import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  isRunId
} from "./chunk-N4MMJTDR.js";
import {
  RECORD_FILE,
  isClaimed,
  isInProgress,
  openEvidence,
  openTree,
  runDirectory,
  workDirectory
} from "./chunk-FXBQ56RD.js";
import {
  wentWell
} from "./chunk-XRXCVKYW.js";
import {
  UserError
} from "./chunk-IWETKDN2.js";

// src/evidence/catalogue.ts
import { existsSync as existsSync2, lstatSync as lstatSync2, readdirSync as readdirSync3 } from "node:fs";
import { join as join3 } from "node:path";

// src/files/size.ts
import { lstatSync, readdirSync } from "node:fs";
import { join } from "node:path";
function sizeOf(path) {
  try {
    const stats = lstatSync(path);
    if (!stats.isDirectory()) return stats.size;
    return readdirSync(path).reduce((total, name) => total + sizeOf(join(path, name)), 0);
  } catch {
    return 0;
  }
}

// src/evidence/tombstones.ts
import { existsSync, mkdirSync, readdirSync as readdirSync2, rmSync, statSync, writeFileSync } from "node:fs";
import { join as join2 } from "node:path";
var REASONS = ["expired", "asked", "pruned"];
var REMEMBERED_MS = 30 * 864e5;
function whyGone(stateDir, runId) {
  return isRunId(runId) ? REASONS.find((why) => existsSync(join2(stateDir, "gone", `${runId}.${why}`))) : void 0;
}
function rememberGone(stateDir, removals, now) {
  const folder = join2(stateDir, "gone");
  mkdirSync(folder, { recursive: true });
  for (const name of readdirSync2(folder)) {
    const [runId = "", why] = name.split(".");
    const age = now - (statSync(join2(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? now);
    if (isRunId(runId) && REASONS.some((known) => known === why) && age > REMEMBERED_MS)
      rmSync(join2(folder, name), { force: true });
  }
  for (const { runId, why } of removals)
    writeFileSync(join2(folder, `${runId}.${why === "expired" || why === "asked" ? why : "pruned"}`), "");
}

// src/evidence/catalogue.ts
function listRuns(stateDir, now) {
  const runs = join3(stateDir, "runs");
  return (existsSync2(runs) ? readdirSync3(runs) : []).filter(isRunId).flatMap((runId) => describeRun(stateDir, runId, now) ?? []).sort((a, b) => rank(a) < rank(b) ? 1 : -1);
}
function rank({ startedAt, baseOf, runId }) {
  return `${startedAt}${baseOf === void 0 ? 1 : 0}${runId}`;
}
function findRun(stateDir, id) {
  const runId = id ?? listRuns(stateDir, Date.now()).find(({ baseOf }) => baseOf === void 0)?.runId;
  if (runId !== void 0 && isRunId(runId) && existsSync2(runDirectory(stateDir, runId))) return runId;
  const why = runId === void 0 ? void 0 : whyGone(stateDir, runId);
  if (why === "expired") {
    throw new UserError(
      "expired-run",
      `The evidence of run ${runId} has expired.`,
      "A pass is kept for 1 day and anything else for 7. Run it again."
    );
  }
  if (why !== void 0) {
    const [cause, help2] = why === "asked" ? ["removed by `firstrun clean`", "Run it again."] : ["pruned to keep the store under its size cap", "Run it again, with a larger --max-size."];
    throw new UserError("pruned-run", `The evidence of run ${runId} was ${cause}.`, help2);
  }
  const help = "`firstrun list` shows the runs that are here. For a workflow's run, add --github OWNER/NAME.";
  throw new UserError("unknown-run", `There is no run${id === void 0 ? "" : ` ${id}`} in ${stateDir}.`, help);
}
function describeRun(stateDir, runId, now) {
  const [runDir, workDir] = [runDirectory(stateDir, runId), workDirectory(stateDir, runId)];
  const stats = lstatSync2(runDir, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return void 0;
  const claimed = isClaimed(runDir);
  const inProgress = isInProgress(runDir, now);
  const record = tryOpen(runDir, runId);
  if (!claimed && record?.runId !== runId) return void 0;
  const logFolders = openTree(runDir).list(".").flatMap(({ name, kind }) => kind === "directory" ? join3(runDir, name, "logs") : []);
  const logBytes = logFolders.reduce((total, folder) => total + sizeOf(folder), 0);
  const workBytes = inProgress || !existsSync2(workDir) ? void 0 : sizeOf(workDir);
  const isKept = record === void 0 || record.scenarios.some(({ kept }) => kept !== void 0);
  const modified = (lstatSync2(join3(runDir, RECORD_FILE), { throwIfNoEntry: false }) ?? stats).mtime;
  return {
    runId,
    verdict: record?.verdict ?? "unreadable",
    passed: record !== void 0 && wentWell(record),
    startedAt: record?.startedAt ?? modified.toISOString(),
    baseOf: record?.baseOf,
    createdAt: Date.parse(record?.finishedAt ?? record?.startedAt ?? "") || modified.getTime(),
    coreBytes: sizeOf(runDir) - logBytes,
    bulkBytes: logBytes + (isKept ? workBytes ?? 0 : 0),
    bulkPaths: [workDir, ...logFolders],
    leftoverBytes: isKept ? void 0 : workBytes,
    inProgress
  };
}
function tryOpen(runDir, runId) {
  try {
    return openEvidence(runDir, runId);
  } catch {
    return void 0;
  }
}

export {
  sizeOf,
  rememberGone,
  listRuns,
  findRun
};
