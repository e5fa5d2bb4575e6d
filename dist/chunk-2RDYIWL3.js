import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/sandbox/setup/programs.ts
import { accessSync, constants, readFileSync, statSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";
var PRIVATE_BWRAP = "/usr/local/lib/firstrun/bwrap";
function findBwrap(env, copy = PRIVATE_BWRAP) {
  const system = findProgram("bwrap", env);
  return system !== void 0 && isProgram(copy) && sameBytes(copy, system) ? copy : system;
}
function findProgram(name, env) {
  return trustedPath(env).map((folder) => join(folder, name)).find(isProgram);
}
function trustedPath(env) {
  return (env.PATH ?? "").split(delimiter).filter((folder) => isAbsolute(folder) && !folder.includes("/node_modules/"));
}
function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
function sameBytes(one, other) {
  try {
    return readFileSync(one).equals(readFileSync(other));
  } catch {
    return false;
  }
}

export {
  PRIVATE_BWRAP,
  findBwrap,
  findProgram,
  trustedPath
};
