import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/evidence/run-id.ts
import { randomInt } from "node:crypto";
function randomSuffix() {
  return randomInt(36 ** 6).toString(36).padStart(6, "0");
}
function localRunId(now) {
  return `${now.toISOString().slice(0, 19).replace(/[-:]/g, "").replace("T", "-")}-${randomSuffix()}`;
}
function namesRun(id, runId) {
  return runId === id || runId.split("-")[0] === id;
}
function isRunId(text) {
  return /^\d+-\d+-[a-z0-9]{6}$/.test(text);
}

export {
  randomSuffix,
  localRunId,
  namesRun,
  isRunId
};
