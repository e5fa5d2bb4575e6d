import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  entriesAt,
  listAt,
  lockedTables,
  peekToml,
  textsAt
} from "./chunk-7IENLZ53.js";
import {
  quote
} from "./chunk-2BZZFASL.js";
import {
  expandFolders
} from "./chunk-PJ5PCWQH.js";
import {
  normalName,
  parseRequirement,
  readRequirements
} from "./chunk-2HHEVV3N.js";
import {
  ancestry,
  textAt,
  valueAt
} from "./chunk-XATCQBA3.js";

// src/plan/python/layout.ts
import { posix } from "node:path";
var MAIN_FILES = ["requirements.txt", "requirements/base.txt"];
var DEV_FILES = ["dev", "test", "tests"].flatMap((name) => [
  `requirements-${name}.txt`,
  `requirements_${name}.txt`,
  `${name}-requirements.txt`,
  `requirements/${name}.txt`
]);
var DEV_EXTRAS = ["dev", "test", "tests", "testing"];
function pyprojectIn(tree, directory) {
  return peekToml(tree, posix.join(directory, "pyproject.toml"));
}
function pythonMarker(tree, directory) {
  const file = posix.join(directory, "pyproject.toml");
  const pyproject = peekToml(tree, file);
  const tables = [["project"], ["build-system"], ["tool", "poetry"], ["tool", "uv", "workspace"]];
  const isBroken = pyproject === void 0 && tree.kind(file) === "file";
  if (isBroken || tables.some((keys) => valueAt(pyproject, ...keys))) return file;
  return ["uv.lock", "setup.py", ...MAIN_FILES].map((name) => posix.join(directory, name)).find((path) => tree.kind(path) === "file");
}
function uvMembers(tree, root) {
  const workspace = valueAt(pyprojectIn(tree, root), "tool", "uv", "workspace");
  const excluded = expandFolders(tree, root, textsAt(workspace, "exclude"));
  return expandFolders(tree, root, textsAt(workspace, "members")).filter(
    (folder) => folder !== root && !excluded.includes(folder) && tree.kind(`${folder}/pyproject.toml`)
  );
}
function uvRoot(tree, directory) {
  return ancestry(directory).find((folder) => uvMembers(tree, folder).includes(directory)) ?? directory;
}
function pipTargets(tree, directory) {
  const has = (name) => tree.kind(posix.join(directory, name)) === "file";
  const pyproject = pyprojectIn(tree, directory);
  const main = MAIN_FILES.filter(has).slice(0, 1);
  const isPackage = has("setup.py") || !!pyproject?.["build-system"] || !!pyproject?.project && main.length === 0;
  const extras = entriesAt(pyproject, "project", "optional-dependencies").map(([name]) => name);
  return {
    files: [...main, ...DEV_FILES.filter(has)],
    isPackage,
    extras: DEV_EXTRAS.filter((name) => extras.includes(name))
  };
}

// src/plan/python/lockfile.ts
import { posix as posix2 } from "node:path";
var COMMIT = /(^|#)[\da-f]{40}$/;
function readPythonLock(tree, root, manager) {
  const file = posix2.join(root, `${manager}.lock`);
  const lock = peekToml(tree, file);
  if (lock === void 0) return void 0;
  const packages = lockedTables(tree, file, lock).map(({ table, line }) => ({
    name: normalName(textAt(table, "name") ?? ""),
    version: textAt(table, "version") ?? "",
    line,
    ...manager === "uv" ? uvSource(table) : poetrySource(table, lock)
  }));
  const version = typeof lock.version === "number" ? lock.version : textAt(lock, "metadata", "lock-version");
  return { file, format: `${manager}.lock ${version ?? ""}`.trim(), packages };
}
function uvSource(table) {
  const artifacts = [...listAt(table, "sdist"), ...listAt(table, "wheels")];
  const files = artifacts.flatMap((one) => textAt(one, "url") ?? textAt(one, "path") ?? textAt(one, "filename") ?? []);
  const pinned = artifacts.length > 0 && artifacts.every((one) => textAt(one, "hash"));
  const at = (key) => textAt(table, "source", key);
  if (at("registry")) return { kind: "index", location: at("registry"), files, pinned };
  if (at("git")) return { kind: "git", location: at("git"), files, pinned: COMMIT.test(at("git") ?? "") };
  if (at("url")) return { kind: "url", location: at("url"), files, pinned };
  const location = at("virtual") ?? at("editable") ?? at("directory") ?? at("path");
  return { kind: at("virtual") ? "virtual" : "local", location, files, pinned: true };
}
function poetrySource(table, lock) {
  const artifacts = listAt(valueAt(table, "files") ?? valueAt(lock, "metadata", "files", textAt(table, "name") ?? ""));
  const files = artifacts.flatMap((one) => textAt(one, "file") ?? []);
  const pinned = artifacts.length > 0 && artifacts.every((one) => textAt(one, "hash"));
  const [type, location] = [textAt(table, "source", "type"), textAt(table, "source", "url")];
  if (type === "git") {
    return { kind: "git", location, files, pinned: COMMIT.test(textAt(table, "source", "resolved_reference") ?? "") };
  }
  if (type === "directory" || type === "file") return { kind: "local", location, files, pinned: true };
  return { kind: type === "url" ? "url" : "index", location, files, pinned };
}

// src/plan/python/startup-code.ts
import { posix as posix3 } from "node:path";
function startupCode(tree, root, manager) {
  if (manager === "pip") return [];
  const at = (name) => posix3.join(root, name);
  const found = tree.kind(at(".venv/pyvenv.cfg")) && isTracked(tree, at(".venv/pyvenv.cfg")) ? [{ what: "the committed virtual environment", file: at(".venv") }] : [];
  if (manager === "uv") {
    const isPath = /^[^#\n]*\//m.test(tree.read(at(".python-version")) ?? "");
    return isPath ? [...found, { what: "the interpreter that is named by its path", file: at(".python-version") }] : found;
  }
  const plugins = entriesAt(valueAt(pyprojectIn(tree, root), "tool", "poetry"), "requires-plugins");
  return [
    ...found,
    ...plugins.map(([name]) => ({ what: `the Poetry plugin ${name}`, file: at("pyproject.toml") })),
    ...tree.kind(at(".poetry/plugins")) ? [{ what: "the folder of Poetry plugins", file: at(".poetry/plugins") }] : []
  ];
}
function isTracked(tree, path) {
  return tree.readBytes(".git/index", 64e6)?.includes(`${path}\0`) ?? true;
}

// src/plan/python/install.ts
import { posix as posix4 } from "node:path";
var TEST_GROUP = /^test(s|ing)?$/;
function pythonInstall(tree, manager, root) {
  const { files, isPackage, extras } = pipTargets(tree, root);
  const pyproject = pyprojectIn(tree, root);
  const names = new Set(declaredRequirements(tree, manager, root).requirements.map(({ name }) => name));
  if (manager === "pip" || pyproject === void 0) {
    const own = isPackage ? [`-e ${quote(extras.length > 0 ? `.[${extras.join(",")}]` : ".")}`] : [];
    const targets = [...files.map((file) => `-r ${file}`), ...own].join(" ");
    if (manager !== "poetry")
      return { command: `${manager === "uv" ? "uv venv && uv " : ""}pip install ${targets}`, names };
  }
  if (manager === "poetry") {
    const own = entriesAt(pyproject, "tool", "poetry", "extras").filter(([name]) => DEV_EXTRAS.includes(name));
    const required = poetryDependencies(pyproject).filter(([, table]) => !valueAt(table, "optional"));
    for (const name of [...required.map(([one]) => one), ...own.flatMap(([, list]) => textsAt(list))])
      names.add(normalName(name));
    const chosen = [.../* @__PURE__ */ new Set([...extras, ...own.map(([name]) => name)])];
    return { command: ["poetry install", ...chosen.map((name) => `--extras ${name}`)].join(" "), names };
  }
  const groups = entriesAt(pyproject, "dependency-groups").map(([name]) => name);
  const words = [
    "uv sync",
    ...tree.kind(posix4.join(root, "uv.lock")) ? ["--locked"] : [],
    ...uvMembers(tree, root).length > 0 ? ["--all-packages"] : [],
    ...extras.map((name) => `--extra ${name}`),
    ...groups.filter((name) => TEST_GROUP.test(name)).map((name) => `--group ${name}`)
  ];
  return { command: words.join(" "), names };
}
function declaredRequirements(tree, manager, root) {
  const { files, isPackage, extras } = pipTargets(tree, root);
  const usesFiles = manager === "pip" || pyprojectIn(tree, root) === void 0;
  const found = readRequirements(tree, usesFiles ? files.map((file) => posix4.join(root, file)) : [], root);
  if (usesFiles && !isPackage) return found;
  for (const folder of [root, ...manager === "uv" ? uvMembers(tree, root) : []]) {
    const pyproject = pyprojectIn(tree, folder);
    const groups = usesFiles ? [] : entriesAt(pyproject, "dependency-groups");
    const specs = [
      ...textsAt(pyproject, "project", "dependencies"),
      ...extras.flatMap((name) => textsAt(pyproject, "project", "optional-dependencies", name)),
      ...groups.filter(([name]) => name === "dev" || TEST_GROUP.test(name)).flatMap(([, list]) => textsAt(list)),
      ...manager === "uv" ? textsAt(pyproject, "tool", "uv", "dev-dependencies") : []
    ];
    for (const spec of specs)
      found.requirements.push(parseRequirement(spec, posix4.join(folder, "pyproject.toml"), folder));
  }
  return found;
}
function poetryDependencies(pyproject) {
  const groups = entriesAt(pyproject, "tool", "poetry", "group").filter(([, group]) => !valueAt(group, "optional"));
  return [
    ...["dependencies", "dev-dependencies"].flatMap((table) => entriesAt(pyproject, "tool", "poetry", table)),
    ...groups.flatMap(([, group]) => entriesAt(group, "dependencies"))
  ].filter(([name]) => name !== "python");
}

export {
  pyprojectIn,
  pythonMarker,
  uvMembers,
  uvRoot,
  pipTargets,
  readPythonLock,
  startupCode,
  pythonInstall,
  declaredRequirements,
  poetryDependencies
};
