import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/sandbox/keeper-main.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
var stopping = false;
process.on("SIGTERM", () => stopping = true);
for (const signal2 of ["SIGINT", "SIGHUP"]) process.on(signal2, () => void 0);
process.stderr.on("error", () => void 0);
var input = createInterface({ input: process.stdin });
var [line] = await once(input, "line");
var { bash, script, cwd, env } = JSON.parse(line);
var child = spawn(bash, ["--noprofile", "--norc", "-eo", "pipefail", "-c", script], {
  cwd,
  env,
  detached: true,
  stdio: ["ignore", 1, 1]
});
input.on("close", () => signalGroup("SIGKILL"));
if (child.pid !== void 0) report({ pid: child.pid });
var [code, signal] = await once(child, "exit");
await sleep(1);
stopping ||= signal === "SIGTERM";
for (let turn = 0; turn < 100 && stopping && signalGroup(0); turn++) await sleep(50);
signalGroup("SIGKILL");
report({ code, signal });
process.stdin.destroy();
function report(message) {
  process.stderr.write(`${JSON.stringify(message)}
`);
}
function signalGroup(signal2) {
  try {
    return child.pid !== void 0 && process.kill(-child.pid, signal2);
  } catch {
    return false;
  }
}
