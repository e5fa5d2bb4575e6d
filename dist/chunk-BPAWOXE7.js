import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/files/remove.ts
import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { promisify } from "node:util";
var run = promisify(execFile);
async function removeTree(path) {
  const options = { env: { PATH: `/usr/bin:/bin:${process.env.PATH}` }, cwd: "/" };
  try {
    await run("rm", ["-rf", "--", path], options);
  } catch {
    if (existsSync(path)) await run("chmod", ["-R", "u+rwX", path], options).catch(() => void 0);
    await run("rm", ["-rf", "--", path], options);
  }
}

export {
  removeTree
};
