import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  matchesGlob
} from "./chunk-XATCQBA3.js";

// src/plan/folders.ts
import { posix } from "node:path";
var MAX_FOLDERS = 2e4;
var FOREIGN = /^(\..*|node_modules|vendor|target|venv|site-packages|testdata)$/;
function* filesBelow(tree, directory) {
  const folders = [directory];
  for (const folder of folders) {
    for (const { name, kind } of tree.list(folder)) {
      if (kind === "file") yield posix.join(folder, name);
      else if (kind === "directory" && !FOREIGN.test(name) && folders.length < MAX_FOLDERS) {
        folders.push(posix.join(folder, name));
      }
    }
  }
}
function hasFileBelow(tree, directory, name) {
  for (const file of filesBelow(tree, directory)) if (name.test(posix.basename(file))) return true;
  return false;
}
function expandFolders(tree, root, globs) {
  const descend = (folders, part) => folders.slice(0, MAX_FOLDERS).flatMap((folder) => {
    if (!/[*?[]/.test(part)) return posix.join(folder, part);
    const found = tree.list(folder).filter(({ name, kind }) => kind === "directory" && matchesGlob(name, part));
    return found.map(({ name }) => posix.join(folder, name));
  });
  const all = globs.flatMap((glob) => glob.split("/").reduce(descend, [root]));
  return [...new Set(all)].filter((folder) => tree.kind(folder) === "directory");
}

export {
  filesBelow,
  hasFileBelow,
  expandFolders
};
