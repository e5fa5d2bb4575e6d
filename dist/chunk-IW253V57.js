import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  isRunId,
  randomSuffix
} from "./chunk-N4MMJTDR.js";
import {
  isInProgress,
  runDirectory
} from "./chunk-FXBQ56RD.js";
import {
  writeAtomically
} from "./chunk-5FBRBKHS.js";

// src/resources/strays.ts
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
function noteStray({ stateDir, runId }, stray) {
  const path = join(stateDir, "strays", `${runId}.${randomSuffix()}.json`);
  mkdirSync(join(stateDir, "strays"), { recursive: true, mode: 448 });
  writeAtomically(path, JSON.stringify(stray), 384);
  return () => rmSync(path, { force: true });
}
function listStrays(stateDir, now) {
  const folder = join(stateDir, "strays");
  return (existsSync(folder) ? readdirSync(folder) : []).flatMap((name) => {
    const runId = name.replace(/\.[a-z0-9]{6}\.json$/, "");
    if (!isRunId(runId) || runId === name || isInProgress(runDirectory(stateDir, runId), now)) return [];
    try {
      const stray = JSON.parse(readFileSync(join(folder, name), "utf8"));
      return [{ runId, stray, forget: () => rmSync(join(folder, name), { force: true }) }];
    } catch {
      return [];
    }
  });
}

export {
  noteStray,
  listStrays
};
