import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  evidenceFiles,
  openTree
} from "./chunk-FXBQ56RD.js";
import {
  writeAtomically
} from "./chunk-5FBRBKHS.js";
import {
  plainText
} from "./chunk-BV2PMW53.js";

// src/evidence/logs.ts
import { mkdirSync, statSync } from "node:fs";
import { dirname, join, relative } from "node:path";
var PATCH_FILE = "changes.patch";
var TAIL_BYTES = 32e3;
var MOST_BYTES = 2e7;
function isBulky(path) {
  return isLog(path) || path.split("/")[1] === PATCH_FILE;
}
function leavesCore(runDir, path) {
  return isLog(path) || isBulky(path) && statSync(join(runDir, path)).size > TAIL_BYTES;
}
function readLog(runDir, path) {
  const tree = openTree(runDir);
  const full = tree.readBytes(path, MOST_BYTES);
  const bytes = full ?? tree.readBytes(tailPath(path), MOST_BYTES);
  return bytes && { text: plainText(bytes.toString()), tailOnly: full === void 0 };
}
function writeTails(runDir) {
  for (const { path, tail } of tailsOf(runDir)) {
    mkdirSync(dirname(join(runDir, path)), { recursive: true });
    writeAtomically(join(runDir, path), tail);
  }
}
function* tailsOf(runDir) {
  const tree = openTree(runDir);
  for (const path of evidenceFiles(runDir).map((file) => relative(runDir, file)).filter(hasTail)) {
    const bytes = tree.readBytes(path, MOST_BYTES);
    if (bytes) yield { path: tailPath(path), tail: bytes.subarray(-TAIL_BYTES) };
  }
}
function isLog(path) {
  return /^[^/]+\/logs\//.test(path);
}
function hasTail(path) {
  return isLog(path) && !path.includes("/logs/manager/");
}
function tailPath(path) {
  return path.replace(/\/logs\/(?!logs\/)/, "/tails/");
}

export {
  PATCH_FILE,
  isBulky,
  leavesCore,
  readLog,
  writeTails
};
