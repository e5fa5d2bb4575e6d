import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  RECORD_FILE,
  claimRun
} from "./chunk-FXBQ56RD.js";
import {
  writeAtomically
} from "./chunk-5FBRBKHS.js";
import {
  UserError,
  messageOf
} from "./chunk-IWETKDN2.js";

// src/evidence/journal.ts
import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
var STORAGE_HELP = "Free some space, or choose another folder with --state-dir or FIRSTRUN_STATE_DIR.";
var SAVE_DELAY_MS = 200;
var OWN_FIELDS = /^(?:runId|\w+edAt|verdict|status|name|id|step|action|allow|log|earlierLog|decision|level|code|installScripts|commit|kept|crash|trigger|operation|failFastOperation|source|type|risk|severity|digest|rule|kind|access|change|managerLogs|mode|policy|standing|baseOf|sha256)$/;
var Journal = class {
  record;
  runDir;
  /** Says that the run is no longer in progress. */
  release;
  #redactor;
  #timer;
  constructor(record, runDir, redactor) {
    this.record = record;
    this.runDir = runDir;
    this.#redactor = redactor;
    try {
      mkdirSync(dirname(runDir), { recursive: true, mode: 448 });
      mkdirSync(runDir);
      this.release = claimRun(runDir);
    } catch (error) {
      throw storageError(runDir, error);
    }
    this.save();
  }
  save() {
    clearTimeout(this.#timer);
    this.#timer = void 0;
    try {
      writeAtomically(join(this.runDir, RECORD_FILE), `${JSON.stringify(this.scrub(this.record), null, 2)}
`);
    } catch (error) {
      throw storageError(this.runDir, error);
    }
  }
  /** For changes that come in bursts, as connections do. */
  saveSoon() {
    this.#timer ??= setTimeout(() => {
      try {
        this.save();
      } catch {
      }
    }, SAVE_DELAY_MS).unref();
  }
  /** Redacts every text in a part of the record, in place. */
  scrub(part) {
    for (const [key, value] of Object.entries(part)) {
      if (OWN_FIELDS.test(key)) continue;
      if (typeof value === "string") Reflect.set(part, key, this.#redactor.clean(value));
      else if (typeof value === "object" && value !== null) this.scrub(value);
    }
    return part;
  }
};
function storageError(path, error) {
  return new UserError("storage", `Could not write to ${path}: ${messageOf(error)}`, STORAGE_HELP);
}

export {
  STORAGE_HELP,
  Journal,
  storageError
};
