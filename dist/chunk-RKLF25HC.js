import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  require_picocolors
} from "./chunk-NPUL7DWR.js";
import {
  defaultStateDir
} from "./chunk-FXBQ56RD.js";
import {
  __toESM
} from "./chunk-VA35IVHB.js";

// src/cli/terminal.ts
var import_picocolors = __toESM(require_picocolors(), 1);
import { resolve } from "node:path";
function openTerminal({ json }) {
  const stream = json ? process.stderr : process.stdout;
  const live = stream.isTTY === true && process.env.TERM !== "dumb";
  const forced = !["", "0", "false"].includes(process.env.FORCE_COLOR ?? "");
  const colors = import_picocolors.default.createColors(!process.env.NO_COLOR && (live || forced));
  return { stream, colors, live, print: (lines) => void stream.write(lines.map((line) => `${line}
`).join("")) };
}
function printJson(document) {
  process.stdout.write(`${JSON.stringify(document, null, 2)}
`);
}
function stateDirOf({ stateDir }) {
  return resolve(stateDir || defaultStateDir(process.env));
}

export {
  openTerminal,
  printJson,
  stateDirOf
};
