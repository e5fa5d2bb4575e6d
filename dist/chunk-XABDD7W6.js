import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  listAt
} from "./chunk-7IENLZ53.js";
import {
  parse
} from "./chunk-UMTJCNSW.js";
import {
  withoutCredentials
} from "./chunk-3J23OHA3.js";
import {
  textAt,
  valueAt
} from "./chunk-XATCQBA3.js";
import {
  decodeText
} from "./chunk-5FBRBKHS.js";

// src/sandbox/index-settings.ts
import { readFileSync } from "node:fs";
import { join } from "node:path";
var CARGO_MIRROR = "CARGO_REGISTRIES_RUNNER_MIRROR_INDEX";
var PIP_NAMES = ["PIP_INDEX_URL", "PIP_EXTRA_INDEX_URL", "PIP_TRUSTED_HOST", "PIP_CERT"];
var GO_NAMES = ["GOPROXY", "GOSUMDB", "GONOSUMDB", "GOPRIVATE", "GONOPROXY", "GOINSECURE", "GOFLAGS", "GOTOOLCHAIN"];
function readIndexSettings(env, home) {
  const config = env.XDG_CONFIG_HOME || join(home, ".config");
  const pip = pipSettings(env, home, config);
  const all = {
    ...pip,
    UV_DEFAULT_INDEX: env.UV_DEFAULT_INDEX || env.UV_INDEX_URL || uvIndex(env, config) || pip.PIP_INDEX_URL,
    UV_INSECURE_HOST: env.UV_INSECURE_HOST,
    [CARGO_MIRROR]: cargoMirror(env, home),
    ...goSettings(env, config)
  };
  return Object.fromEntries(
    Object.entries(all).flatMap(([name, value]) => value ? [[name, withoutCredentials(value)]] : [])
  );
}
function pipSettings(env, home, config) {
  const named = env.PIP_CONFIG_FILE;
  const user = named ? [named] : [join(home, ".pip/pip.conf"), join(config, "pip/pip.conf")];
  const files = named === "/dev/null" ? [] : ["/etc/xdg/pip/pip.conf", "/etc/pip.conf", ...user];
  const found = new Map(files.flatMap((file) => parsePipConf(readText(file))));
  return Object.fromEntries(
    PIP_NAMES.map((name) => [name, env[name] || (found.get(`install.${name}`) ?? found.get(`global.${name}`))])
  );
}
function parsePipConf(text) {
  let section = "";
  const joined = text.replaceAll(/^[ \t]*[#;].*\n?/gm, "").replaceAll(/\r?\n[ \t]+(?![\w-]+\s*=)(?=\S)/g, " ");
  return joined.split("\n").flatMap((line) => {
    section = /^\s*\[(.*)\]/.exec(line)?.[1] ?? section;
    const [, key, value = ""] = /^\s*([\w-]+)\s*[=:](.*)/.exec(line) ?? [];
    return key ? [[`${section}.PIP_${key.toUpperCase().replaceAll("-", "_")}`, value.trim()]] : [];
  });
}
function uvIndex(env, config) {
  const files = env.UV_CONFIG_FILE ? [env.UV_CONFIG_FILE] : [join(config, "uv/uv.toml"), "/etc/uv/uv.toml"];
  return files.map((file) => uvDefaultIndex(readTable(file))).find(Boolean);
}
function uvDefaultIndex(settings) {
  return textAt(
    listAt(settings, "index").find((index) => valueAt(index, "default")),
    "url"
  ) ?? textAt(settings, "index-url");
}
function cargoMirror(env, home) {
  const folder = env.CARGO_HOME || join(home, ".cargo");
  return cargoReplacement(readTable(join(folder, "config")) ?? readTable(join(folder, "config.toml")));
}
function cargoReplacement(config) {
  const seen = /* @__PURE__ */ new Set();
  let name = "crates-io";
  for (let next = name; next && !seen.has(next); next = textAt(config, "source", name, "replace-with")) {
    seen.add(name = next);
  }
  return textAt(config, "source", name, "registry") ?? textAt(config, "registries", name, "index");
}
function goSettings(env, config) {
  const text = env.GOENV === "off" ? "" : readText(env.GOENV || join(config, "go/env"));
  return Object.fromEntries(
    GO_NAMES.map((name) => [name, env[name] || new RegExp(`^${name}=(.*)`, "m").exec(text)?.[1]])
  );
}
function readTable(path) {
  try {
    return parse(decodeText(readFileSync(path)));
  } catch {
    return void 0;
  }
}
function readText(path) {
  try {
    return decodeText(readFileSync(path));
  } catch {
    return "";
  }
}

export {
  CARGO_MIRROR,
  readIndexSettings,
  uvDefaultIndex,
  cargoReplacement
};
