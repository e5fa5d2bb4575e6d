import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  UserError,
  errnoOf
} from "./chunk-IWETKDN2.js";

// src/resources/git/git-env.ts
var TRANSPORT = /^GIT_(SSL_|PROXY_|SSH|HTTP_|EXEC_PATH$)/;
var USER_CONFIG = /^GIT_CONFIG_(GLOBAL|SYSTEM|NOSYSTEM|COUNT|KEY_\d+|VALUE_\d+)$/;
var FIXED = {
  // Failures are recognised by their English wording.
  LC_ALL: "C",
  GIT_ALLOW_PROTOCOL: "file:git:http:https:ssh",
  GIT_TERMINAL_PROMPT: "0",
  GIT_ASKPASS: "",
  SSH_ASKPASS_REQUIRE: "never",
  GCM_INTERACTIVE: "never",
  // Or `git status` would refresh the source's index, and a partial clone would fill itself in.
  GIT_OPTIONAL_LOCKS: "0",
  GIT_NO_LAZY_FETCH: "1"
};
var SETTINGS = [
  ["core.hooksPath", "/dev/null"],
  ["core.fsmonitor", "false"],
  ["maintenance.auto", "false"],
  ["gc.auto", "0"],
  ["clone.rejectShallow", "false"],
  // Version 2 serves a commit that no ref points at.
  ["protocol.version", "2"],
  // Keeping the pack makes git report progress, which is how a stall is told from a long download.
  ["fetch.unpackLimit", "1"]
];
function userEnv(env) {
  const kept = keep(env, (name) => !name.startsWith("GIT_") || TRANSPORT.test(name) || USER_CONFIG.test(name));
  return withSettings(kept, SETTINGS);
}
function isolatedEnv(env, settings = []) {
  const kept = keep(env, (name) => TRANSPORT.test(name) || !/^(GIT_|HOME$|XDG_CONFIG_HOME$)/.test(name));
  const none = { HOME: "/dev/null", GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1", GIT_ATTR_NOSYSTEM: "1" };
  return withSettings({ ...kept, ...none }, [...SETTINGS, ...settings]);
}
function keep(env, wanted) {
  const kept = Object.fromEntries(Object.entries(env).filter(([name]) => wanted(name)));
  return { http_proxy: env.HTTP_PROXY, ...kept, ...FIXED };
}
function withSettings(env, settings) {
  const first = Number(env.GIT_CONFIG_COUNT) || 0;
  const pairs = settings.flatMap(([key, value], index) => [
    [`GIT_CONFIG_KEY_${first + index}`, key],
    [`GIT_CONFIG_VALUE_${first + index}`, value]
  ]);
  return { ...env, ...Object.fromEntries(pairs), GIT_CONFIG_COUNT: String(first + settings.length) };
}

// src/resources/git/git-process.ts
import { spawn } from "node:child_process";
var STALL_MS = 12e4;
var GitFailure = class extends Error {
};
function gitRunner(cwd, env, limits) {
  const { signal, stallMs } = limits;
  return (...args) => new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const child = spawn("git", args, { cwd, env, detached: true, stdio: ["ignore", "pipe", "pipe"] });
    let stdout = "";
    let stderr = "";
    let stalled = false;
    const stop = () => {
      killGroup(child.pid);
      child.stdout.destroy();
      child.stderr.destroy();
    };
    const stall = setTimeout(() => {
      stalled = true;
      stop();
    }, stallMs);
    signal.addEventListener("abort", stop);
    child.stdout.setEncoding("utf8").on("data", (text) => stdout += text);
    child.stderr.setEncoding("utf8").on("data", (text) => {
      stderr = (stderr + text).slice(-16e3);
      stall.refresh();
    });
    child.on("error", (error) => reject(errnoOf(error) === "ENOENT" ? gitIsMissing() : error));
    child.on("exit", () => setTimeout(() => child.stderr.destroy(), 2e3).unref());
    child.on("close", (code, killedBy) => {
      clearTimeout(stall);
      signal.removeEventListener("abort", stop);
      if (stalled) reject(new GitFailure(`timed out after ${stallMs / 1e3}s without progress`));
      else if (code === 0 && !signal.aborted) resolve(stdout);
      else reject(new GitFailure(stderr.trim() || `git ${args[0]} ended with ${killedBy ?? `exit code ${code}`}`));
    });
  });
}
function killGroup(pid) {
  try {
    if (pid !== void 0) process.kill(-pid, "SIGKILL");
  } catch {
  }
}
function gitIsMissing() {
  return new UserError("machine", "git is not on PATH.", "Install git 2.32 or later.");
}

// src/patch/raw-diff.ts
var GITLINK = "160000";
var STATUSES = { A: "added", D: "deleted" };
function parseRawDiff(output) {
  return [...output.matchAll(/:(\d+) (\d+) \w+ \w+ ([A-Z])\0([^\0]+)\0/g)].map(
    ([, before = "", after = "", letter = "", path = ""]) => ({
      path,
      status: STATUSES[letter] ?? "modified",
      modes: [before, after]
    })
  );
}

export {
  userEnv,
  isolatedEnv,
  STALL_MS,
  GitFailure,
  gitRunner,
  GITLINK,
  parseRawDiff
};
