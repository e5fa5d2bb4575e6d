import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  peekToml,
  textsAt
} from "./chunk-7IENLZ53.js";
import {
  expandFolders
} from "./chunk-PJ5PCWQH.js";
import {
  ancestry
} from "./chunk-XATCQBA3.js";

// src/plan/cargo/workspace.ts
import { posix } from "node:path";
function cargoRoot(tree, directory) {
  const root = ancestry(directory).find((folder) => {
    const workspace = peekToml(tree, posix.join(folder, "Cargo.toml"))?.workspace;
    const isExcluded = textsAt(workspace, "exclude").some(
      (path) => `${directory}/`.startsWith(posix.join(folder, path, "/"))
    );
    return workspace !== void 0 && !isExcluded;
  });
  return root ?? directory;
}
function cargoMembers(tree, root) {
  const globs = textsAt(peekToml(tree, posix.join(root, "Cargo.toml")), "workspace", "members");
  return expandFolders(tree, root, globs).filter((folder) => folder !== root && tree.kind(`${folder}/Cargo.toml`));
}

export {
  cargoRoot,
  cargoMembers
};
