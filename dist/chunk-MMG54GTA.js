import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  listStrays
} from "./chunk-IW253V57.js";
import {
  listRuns,
  rememberGone,
  sizeOf
} from "./chunk-EOS5G6AJ.js";
import {
  removeTree
} from "./chunk-BPAWOXE7.js";
import {
  planRemovals,
  summarise
} from "./chunk-KYILMRMS.js";
import {
  isRunId,
  randomSuffix
} from "./chunk-N4MMJTDR.js";
import {
  writeTails
} from "./chunk-D6XLZZAV.js";
import {
  runDirectory,
  workDirectory
} from "./chunk-FXBQ56RD.js";
import {
  UserError,
  errnoOf,
  messageOf
} from "./chunk-IWETKDN2.js";

// src/evidence/prune.ts
import { existsSync, mkdirSync, readdirSync, renameSync, statSync } from "node:fs";
import { join } from "node:path";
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
  mkdirSync(join(stateDir, "trash"), { recursive: true, mode: 448 });
  try {
    renameSync(path, join(stateDir, "trash", `${runId}.${randomSuffix()}`));
    return true;
  } catch (error) {
    if (errnoOf(error) === "ENOENT") return false;
    throw error;
  }
}
async function finish(stateDir, removed, now) {
  const trash = join(stateDir, "trash");
  const paths = (statSync(trash, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(trash) : []).filter((name) => isRunId(name.replace(/\.[a-z0-9]{6}$/, "")) && name.includes(".")).map((name) => join(trash, name));
  const problems = [];
  for (const path of paths) {
    await removeTree(path).catch(
      (error) => existsSync(path) && problems.push(`Could not remove ${path}: ${messageOf(error)}`)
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
        const remove = stray.kind === "database" ? (await import("./sweep-IDZHRZ6R.js")).removeDatabaseCopy : (await import("./sweep-Z4CLUPTW.js")).removeContainers;
        await remove(stray, env);
        forget();
      }
      outcome.swept.push(`${stray.label}, left by ${runId}`);
    } catch (error) {
      const help = error instanceof UserError ? ` ${error.help}` : "";
      outcome.problems.push(`Could not remove ${stray.label}, left by ${runId}: ${messageOf(error)}${help}`);
    }
  }
  return outcome;
}

// src/run/clean.ts
async function cleanMachine(stateDir, selection, policy, { dryRun }) {
  const matches = (runId) => selection.by !== "run" || selection.matches(runId);
  const { swept, problems } = await sweepStrays(stateDir, process.env, { dryRun, matches });
  const cleaning = await pruneStore(stateDir, selection, policy, { dryRun });
  return { ...cleaning, swept, straysLeft: problems.length, problems: [...cleaning.problems, ...problems] };
}

export {
  cleanMachine
};
