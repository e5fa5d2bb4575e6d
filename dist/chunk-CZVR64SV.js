import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/files/paths.ts
import { realpathSync } from "node:fs";
import { sep } from "node:path";
function isInside(folder, path) {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}
function realPath(path) {
  try {
    return realpathSync.native(path);
  } catch {
    return void 0;
  }
}

export {
  isInside,
  realPath
};
