import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  writeAtomically
} from "./chunk-73QZHYNX.js";

// src/review/cache.ts
import { mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
function readCached(path, schema) {
  try {
    return schema.parse(JSON.parse(readFileSync(path, "utf8")));
  } catch {
    return void 0;
  }
}
function writeCached(path, value) {
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 448 });
    writeAtomically(path, JSON.stringify(value));
  } catch {
  }
}

export {
  readCached,
  writeCached
};
