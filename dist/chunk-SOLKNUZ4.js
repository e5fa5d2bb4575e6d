import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  findProgram
} from "./chunk-2RDYIWL3.js";

// src/sandbox/tool-versions.ts
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
function surveyTools(env) {
  const known = /* @__PURE__ */ new Map();
  return {
    version(program) {
      if (!known.has(program)) {
        const said = askProgram(program, [program === "go" ? "version" : "--version"], env);
        known.set(program, /\d+\.\d+\.\d+/.exec(said)?.[0]);
      }
      return known.get(program);
    },
    rustupToolchains() {
      try {
        return env.RUSTUP_HOME ? readdirSync(join(env.RUSTUP_HOME, "toolchains")) : void 0;
      } catch {
        return void 0;
      }
    }
  };
}
function askProgram(program, args, env) {
  const path = findProgram(program, env);
  const local = { ...env, GOTOOLCHAIN: "local", RUSTUP_AUTO_INSTALL: "0" };
  return path && spawnSync(path, args, { cwd: "/", env: local, encoding: "utf8", timeout: 2e4 }).stdout || "";
}

export {
  surveyTools,
  askProgram
};
