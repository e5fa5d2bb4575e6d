import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  TomlError,
  parse
} from "./chunk-UMTJCNSW.js";
import {
  valueAt
} from "./chunk-XATCQBA3.js";
import {
  UserError,
  messageOf
} from "./chunk-IWETKDN2.js";

// src/plan/toml.ts
function readToml(tree, file) {
  const text = tree.read(file);
  try {
    return text === void 0 ? void 0 : parse(text, { integersAsBigInt: "asNeeded" });
  } catch (error) {
    const line = error instanceof TomlError ? error.line : void 0;
    const cause = messageOf(error).split("\n")[0]?.replace("Invalid TOML document: ", "");
    throw new UserError("bad-scenario", `${file} is not valid TOML: ${cause}`, "Mend that line.", { file, line });
  }
}
function peekToml(tree, file) {
  try {
    return readToml(tree, file);
  } catch {
    return void 0;
  }
}
function listAt(value, ...keys) {
  return [valueAt(value, ...keys) ?? []].flat();
}
function textsAt(value, ...keys) {
  return listAt(value, ...keys).filter((item) => typeof item === "string");
}
function entriesAt(value, ...keys) {
  const table = valueAt(value, ...keys);
  return typeof table === "object" && table !== null && !Array.isArray(table) ? Object.entries(table) : [];
}
function lockedTables(tree, file, lock) {
  const lines = (tree.read(file) ?? "").split("\n").flatMap((text, at) => text.trim() === "[[package]]" ? at + 1 : []);
  return listAt(lock, "package").map((table, index) => ({ table, line: lines[index] }));
}

export {
  readToml,
  peekToml,
  listAt,
  textsAt,
  entriesAt,
  lockedTables
};
