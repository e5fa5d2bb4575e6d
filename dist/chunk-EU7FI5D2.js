import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  listStrays
} from "./chunk-5I6DPLNO.js";
import {
  planRemovals,
  summarise
} from "./chunk-KYILMRMS.js";
import {
  writeTails
} from "./chunk-ELWZEFKG.js";
import {
  removeTree
} from "./chunk-BPAWOXE7.js";
import {
  isRunId,
  randomSuffix
} from "./chunk-ZKNCT3D6.js";
import {
  RECORD_FILE,
  isClaimed,
  isInProgress,
  openEvidence,
  openTree,
  runDirectory,
  workDirectory
} from "./chunk-ACURF5UJ.js";
import {
  wentWell
} from "./chunk-XRXCVKYW.js";
import {
  UserError,
  errnoOf,
  messageOf
} from "./chunk-IWETKDN2.js";

// src/evidence/prune.ts
import { existsSync as existsSync3, mkdirSync as mkdirSync2, readdirSync as readdirSync4, renameSync } from "node:fs";
import { join as join4 } from "node:path";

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

// src/evidence/catalogue.ts
import { existsSync as existsSync2, lstatSync as lstatSync2, readdirSync as readdirSync3 } from "node:fs";
import { join as join3 } from "node:path";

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
  return (existsSync2(runs) ? readdirSync3(runs) : []).filter(isRunId).flatMap((runId) => describeRun(stateDir, runId, now) ?? []).sort((a, b) => a.startedAt + a.runId < b.startedAt + b.runId ? 1 : -1);
}
function findRun(stateDir, id) {
  const runId = id ?? listRuns(stateDir, Date.now())[0]?.runId;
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

// src/evidence/prune.ts
async function pruneStore(stateDir, selection, policy, { dryRun }) {
  const now = Date.now();
  const runs = listRuns(stateDir, now);
  const before = runs.map((run) => ({ ...run, bulkBytes: run.bulkBytes + (run.leftoverBytes ?? 0) }));
  const outcome = { dryRun, removed: [], left: [], problems: [] };
  const carryOut = (removal) => {
    try {
      const run = runs.find(({ runId }) => runId === removal.runId);
      const bytes = dryRun ? removal.bytes : discard(stateDir, run, removal);
      if (bytes !== void 0) outcome.removed.push({ ...removal, bytes });
    } catch (error) {
      outcome.left.push(removal);
      outcome.problems.push(`Could not remove ${removal.runId}: ${messageOf(error)}`);
    }
  };
  for (const { runId, leftoverBytes } of runs) {
    const chosen = selection.by !== "run" || selection.matches(runId);
    if (chosen && leftoverBytes !== void 0) carryOut({ runId, part: "bulk", why: "leftover", bytes: leftoverBytes });
  }
  for (let known = runs; ; ) {
    const done = outcome.removed.length;
    planRemovals(known, selection, policy, now).forEach(carryOut);
    if (dryRun || outcome.left.length > 0 || !outcome.removed.slice(done).some(({ part }) => part === "bulk")) break;
    known = listRuns(stateDir, now).filter((run) => runs.some(({ runId }) => runId === run.runId));
  }
  const busy = runs.filter(
    ({ runId, inProgress }) => inProgress && (selection.by === "all" || selection.by === "run" && selection.matches(runId))
  );
  outcome.problems.push(...busy.map(({ runId }) => `${runId} is in progress, and was left alone.`));
  if (!dryRun) outcome.problems.push(...await finish(stateDir, outcome.removed, now));
  return summarise(before, outcome);
}
function discard(stateDir, { runId, bulkPaths }, { part, why, bytes }) {
  const [runDir, workDir] = [runDirectory(stateDir, runId), workDirectory(stateDir, runId)];
  const trash = (path) => moveToTrash(stateDir, runId, path);
  if (why === "leftover") return trash(workDir) ? bytes : void 0;
  if (part === "whole") {
    trash(workDir);
    return trash(runDir) ? bytes : void 0;
  }
  const size = sizeOf(runDir);
  try {
    writeTails(runDir);
  } catch {
  }
  const tailBytes = Math.max(0, sizeOf(runDir) - size);
  return bulkPaths.filter(trash).length > 0 ? Math.max(0, bytes - tailBytes) : void 0;
}
function moveToTrash(stateDir, runId, path) {
  mkdirSync2(join4(stateDir, "trash"), { recursive: true, mode: 448 });
  try {
    renameSync(path, join4(stateDir, "trash", `${runId}.${randomSuffix()}`));
    return true;
  } catch (error) {
    if (errnoOf(error) === "ENOENT") return false;
    throw error;
  }
}
async function finish(stateDir, removed, now) {
  const trash = join4(stateDir, "trash");
  const paths = (existsSync3(trash) ? readdirSync4(trash) : []).filter((name) => isRunId(name.replace(/\.[a-z0-9]{6}$/, "")) && name.includes(".")).map((name) => join4(trash, name));
  const problems = [];
  for (const path of paths) {
    await removeTree(path).catch(
      (error) => existsSync3(path) && problems.push(`Could not remove ${path}: ${messageOf(error)}`)
    );
  }
  try {
    const gone = removed.filter(({ part }) => part === "whole");
    if (gone.length > 0) rememberGone(stateDir, gone, now);
  } catch (error) {
    problems.push(`Could not note which runs were removed: ${messageOf(error)}`);
  }
  return problems;
}

// src/resources/sweep.ts
async function sweepStrays(stateDir, env, { dryRun, matches = () => true }) {
  const outcome = { swept: [], problems: [] };
  for (const { runId, stray, forget } of listStrays(stateDir, Date.now()).filter((one) => matches(one.runId))) {
    try {
      if (!dryRun) {
        const remove = stray.kind === "database" ? (await import("./sweep-EPOPEVOE.js")).removeDatabaseCopy : (await import("./sweep-LKDXCBJZ.js")).removeContainers;
        await remove(stray, env);
        forget();
      }
      outcome.swept.push(`${stray.label}, left by ${runId}`);
    } catch (error) {
      outcome.problems.push(`Could not remove ${stray.label}, left by ${runId}: ${messageOf(error)}`);
    }
  }
  return outcome;
}

// src/run/clean.ts
async function cleanMachine(stateDir, selection, policy, { dryRun }) {
  const matches = (runId) => selection.by !== "run" || selection.matches(runId);
  const { swept, problems } = await sweepStrays(stateDir, process.env, { dryRun, matches });
  const cleaning = await pruneStore(stateDir, selection, policy, { dryRun });
  return { ...cleaning, swept, problems: [...cleaning.problems, ...problems] };
}

export {
  listRuns,
  findRun,
  cleanMachine
};
