import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  require_ini
} from "./chunk-LV62AIXT.js";
import {
  findProgram
} from "./chunk-2RDYIWL3.js";
import {
  decodeText
} from "./chunk-5FBRBKHS.js";
import {
  realPath
} from "./chunk-CZVR64SV.js";
import {
  __toESM
} from "./chunk-VA35IVHB.js";

// src/sandbox/npm-settings.ts
var import_ini = __toESM(require_ini(), 1);
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
var CARRIED = /^(?:registry|@[^:]+:registry|nodedir|cafile|strict-ssl|audit|fund)$/;
function readNpmSettings(env, home) {
  const fromEnv = {};
  for (const [name, value] of Object.entries(env)) {
    const key = /^npm_config_(.+)/i.exec(name)?.[1];
    if (key !== void 0 && value) fromEnv[key.toLowerCase().replaceAll("_", "-")] = value;
  }
  const node = realPath(findProgram("node", env) ?? process.execPath) ?? process.execPath;
  const global = fromEnv.globalconfig ?? join(fromEnv.prefix ?? dirname(dirname(node)), "etc", "npmrc");
  const all = { ...readNpmrc(global, env), ...readNpmrc(fromEnv.userconfig ?? join(home, ".npmrc"), env), ...fromEnv };
  return Object.fromEntries(
    Object.entries(all).filter(([key]) => CARRIED.test(key)).map(([key, value]) => [key, withoutCredentials(value)])
  );
}
function parseNpmrc(text) {
  const entries = Object.entries((0, import_ini.parse)(text));
  return Object.fromEntries(
    entries.flatMap(([key, value]) => typeof value === "object" ? [] : [[key, `${value}`]])
  );
}
function withoutCredentials(value) {
  return value.replace(/(\b[a-z][a-z0-9+]*:\/\/)[^/\s]*@/gi, "$1");
}
function readNpmrc(path, env) {
  try {
    return parseNpmrc(decodeText(readFileSync(path)).replace(/\$\{(\w+)\??\}/g, (_, name) => env[name] ?? ""));
  } catch {
    return {};
  }
}

export {
  readNpmSettings,
  parseNpmrc,
  withoutCredentials
};
