import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/files/atomic.ts
import { randomBytes } from "node:crypto";
import { renameSync, rmSync, writeFileSync } from "node:fs";
function writeAtomically(path, content, mode = 420) {
  const draft = `${path}.${randomBytes(6).toString("hex")}.tmp`;
  try {
    writeFileSync(draft, content, { flag: "wx", mode });
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

export {
  writeAtomically
};
