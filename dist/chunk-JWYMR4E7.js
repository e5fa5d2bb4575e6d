import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  ancestry
} from "./chunk-XATCQBA3.js";

// src/plan/go/module-file.ts
import { posix } from "node:path";
function readDirectives(tree, file) {
  const directives = [];
  let block;
  for (const [index, text] of (tree.read(file) ?? "").split("\n").entries()) {
    const tokens = text.replace(/\/\/.*/s, "").match(/"[^"]*"|`[^`]*`|[()]|[^\s()]+/g) ?? [];
    const words = tokens.map((token) => token.replace(/^(["`])(.*)\1$/, "$2"));
    const [verb, ...rest] = block === void 0 ? words : [block, ...words];
    if (words[0] === ")") block = void 0;
    else if (rest[0] === "(") block = rest[1] === ")" ? void 0 : verb;
    else if (verb !== void 0 && rest.length > 0) directives.push({ verb, words: rest, line: index + 1 });
  }
  return directives;
}
function firstWord(directives, verb) {
  return directives.find((directive) => directive.verb === verb)?.words[0];
}
function goWorkspace(tree, directory) {
  const root = ancestry(directory).find((folder) => tree.kind(posix.join(folder, "go.work")) === "file");
  if (root === void 0) return void 0;
  const uses = readDirectives(tree, posix.join(root, "go.work")).filter(({ verb }) => verb === "use");
  return { root, members: uses.map(({ words }) => posix.join(root, words[0] ?? "", ".")) };
}

export {
  readDirectives,
  firstWord,
  goWorkspace
};
