import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  withoutCredentials
} from "./chunk-3J23OHA3.js";
import {
  exec
} from "./chunk-NQNF25GO.js";
import {
  isInside,
  realPath
} from "./chunk-CZVR64SV.js";

// src/sandbox/mounts.ts
import { existsSync as existsSync2, lstatSync, mkdirSync, readlinkSync, statSync, writeFileSync } from "node:fs";
import { basename as basename2, dirname as dirname2, join as join2 } from "node:path";

// src/sandbox/toolchains.ts
import { existsSync, readdirSync } from "node:fs";
import { basename, delimiter, dirname, isAbsolute, join, resolve } from "node:path";
var SYSTEM_FOLDERS = ["/usr", "/etc", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/libx32", "/nix/store"];
var INSTALLATION_MARKS = ["lib", "libexec", "versions", "installs", "pkg", "tools", "Cellar"];
var INSTALLATION_FILES = /^(?:version|go\.env|pyvenv\.cfg|release|package\.json|.*\.[cm]?js|.*\.sh)$/i;
var PRIVATE_NAMES = /^\.|credential|secret|token|^(?:var|run|tmp|log|logs|cache|state|keyrings?)$/i;
var LINKED_TOOLS = ["node", "npm", "npx", "pnpm", "yarn", "bun", "python3", "uv", "poetry", "go", "cargo", "java"];
function findToolchains(env, folders) {
  const guarded = [folders.home, folders.project, ...folders.others];
  const holdsPrivate = (path2) => guarded.some((folder) => isInside(path2, folder));
  const entries = [
    ...new Set(
      (env.PATH ?? "").split(delimiter).filter(isAbsolute).map((entry) => resolve(entry))
    )
  ];
  const path = entries.filter((entry) => {
    const real = realPath(entry);
    return real !== void 0 && !holdsPrivate(real) && !belongsToProject(real, folders);
  });
  const needs = (bin) => {
    const prefix = dirname(bin);
    if (basename(bin) === ".bin") return [prefix];
    if (!/^(?:s?bin|shims|condabin)$/.test(basename(bin)) || holdsPrivate(prefix)) return [bin];
    if (basename(prefix) === ".local") return [bin, join(prefix, "lib")];
    const installed = INSTALLATION_MARKS.some((mark) => existsSync(join(prefix, mark)));
    return installed && !isWorkTree(prefix) ? installationParts(prefix) : [bin];
  };
  const linked = path.flatMap(linkTargets).filter((target) => !belongsToProject(target, folders));
  const wanted = [
    ...path.flatMap(needs),
    ...linked.flatMap((target) => /\/\.?bin$/.test(dirname(target)) ? needs(dirname(target)) : [packageOf(target)])
  ];
  const roots = versionManagerRoots(env, folders.home, path);
  const mounts = [.../* @__PURE__ */ new Set([...wanted, ...Object.values(roots).flatMap(installationParts)])].filter((mount) => existsSync(mount) && !holdsPrivate(realPath(mount) ?? mount)).filter((mount) => !isSystem(mount) || guarded.some((folder) => isSystem(folder) && isInside(folder, mount)));
  return {
    path,
    env: roots,
    mounts: mounts.filter((one) => !mounts.some((other) => other !== one && isInside(other, one)))
  };
}
function isSystem(path) {
  return SYSTEM_FOLDERS.some((folder) => isInside(folder, path));
}
function belongsToProject(path, { project, home }) {
  const owner = path.split("/node_modules/")[0] ?? path;
  if (owner !== path && isInside(owner || "/", project)) return true;
  const isCheckout = existsSync(join(project, ".git")) || existsSync(join(project, "package.json"));
  return isCheckout && !isInside(project, home) && isInside(project, path);
}
function isWorkTree(prefix) {
  return existsSync(join(prefix, ".git")) && !["shims", "Cellar", "libexec"].some((mark) => existsSync(join(prefix, mark)));
}
function installationParts(prefix) {
  return list(prefix).filter((entry) => !PRIVATE_NAMES.test(entry.name)).filter((entry) => !entry.isFile() || INSTALLATION_FILES.test(entry.name) || entry.name === "settings.toml").filter((entry) => entry.name !== "settings.toml" || existsSync(join(prefix, "toolchains"))).map((entry) => join(prefix, entry.name));
}
function linkTargets(bin) {
  const names = /^(?:\/usr)?\/s?bin$/.test(bin) ? LINKED_TOOLS : list(bin).flatMap((entry) => entry.isSymbolicLink() ? entry.name : []);
  const own = basename(bin) === ".bin" ? dirname(bin) : bin;
  return names.flatMap((name) => realPath(join(bin, name)) ?? []).filter((to) => !isSystem(to) && !isInside(own, to));
}
function packageOf(file) {
  return /^.*?\/node_modules(?=\/)/.exec(file)?.[0] ?? file;
}
function versionManagerRoots(env, home, path) {
  const managers = [
    ["RUSTUP_HOME", ".rustup", "rustup"],
    ["PYENV_ROOT", ".pyenv", "pyenv"],
    ["RBENV_ROOT", ".rbenv", "rbenv"],
    ["NODENV_ROOT", ".nodenv", "nodenv"],
    ["ASDF_DATA_DIR", ".asdf", "asdf"],
    ["VOLTA_HOME", ".volta", "volta"]
  ];
  return Object.fromEntries(
    managers.flatMap(([name, folder, program]) => {
      const root = env[name] || join(home, folder);
      const used = path.some((entry) => isInside(root, entry) || existsSync(join(entry, program)));
      return used && isAbsolute(root) && existsSync(root) ? [[name, root]] : [];
    })
  );
}
function list(folder) {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

// src/sandbox/mounts.ts
var KERNEL_FACTS = ["/sys/devices/system/cpu", "/sys/devices/system/node", "/sys/fs/cgroup", "/sys/kernel/mm"];
var CREDENTIAL_FILES = [
  "npmrc",
  "yarnrc",
  "gitconfig",
  "pip.conf",
  "xdg/pip/pip.conf",
  "uv/uv.toml",
  "environment",
  "netrc"
];
function mountOptions(layout, scratch) {
  const root = join2(scratch, "root");
  const empty = join2(scratch, "empty");
  const closed = { file: join2(scratch, "closed-file"), folder: join2(scratch, "closed-folder") };
  mkdirSync(root, { recursive: true });
  mkdirSync(closed.folder, { mode: 0 });
  writeFileSync(closed.file, "", { mode: 0 });
  writeFileSync(empty, "");
  const options = ["--tmpfs", root, "--dir", `${root}/proc`, "--dir", `${root}/dev`];
  const bind = ({ source, target, writable }) => void options.push(writable ? "--bind" : "--ro-bind", source, root + target);
  for (const folder of [...SYSTEM_FOLDERS, ...KERNEL_FACTS].filter((path) => existsSync2(path))) {
    if (lstatSync(folder).isSymbolicLink()) options.push("--symlink", readlinkSync(folder), root + folder);
    else bind({ source: folder, target: folder });
  }
  const hidden = outermost(layout.hidden.filter(liesInSystem));
  for (const folder of hidden) options.push("--tmpfs", root + folder);
  for (const mount of layout.mounts.toSorted((a, b) => a.target.length - b.target.length)) bind(mount);
  for (const [index, [target, content]] of layout.files.entries()) {
    writeFileSync(join2(scratch, `file-${index}`), content);
    bind({ source: join2(scratch, `file-${index}`), target });
  }
  const unreadable = layout.unreadable.filter(({ target }) => !hidden.some((folder) => isInside(folder, target)));
  const covers = outermost(unreadable.map(({ target }) => target));
  for (const file of credentialFiles(layout.mounts)) {
    if (!covers.some((cover) => isInside(cover, file))) bind({ source: empty, target: file });
  }
  for (const { target, folder } of unreadable.filter((path) => covers.includes(path.target))) {
    bind({ source: folder ? closed.folder : closed.file, target });
  }
  for (const folder of hidden) options.push("--remount-ro", root + folder);
  return { root, options };
}
function mountHolding(target, mounts) {
  return mounts.filter((mount) => isInside(mount.target, target)).sort((a, b) => a.target.length - b.target.length).at(-1);
}
function isFolder(path) {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}
function liesInSystem(folder) {
  const system = SYSTEM_FOLDERS.some((one) => one !== folder && isInside(one, folder));
  return system && isFolder(folder) && !/^\/usr(?:\/local)?(?:\/(?:s?bin|lib|lib64|share|include))?$/.test(folder);
}
function credentialFiles(mounts) {
  const installed = mounts.filter(({ source, target }) => source === target && basename2(source) === "etc");
  return ["/etc", "/usr/etc", "/usr/local/etc", ...installed.map(({ source }) => source)].flatMap((folder) => CREDENTIAL_FILES.map((name) => join2(folder, name))).filter((file) => realPath(file) === join2(realPath(dirname2(file)) ?? "", basename2(file)) && !isFolder(file));
}
function outermost(paths) {
  return [...new Set(paths)].filter((path) => !paths.some((other) => other !== path && isInside(other, path)));
}

// src/sandbox/environment.ts
var CARRIED = [
  /^(?:LANG|LANGUAGE|LC_[A-Z]+|TZ)$/,
  /^COREPACK_(?:NPM_REGISTRY|INTEGRITY_KEYS|DEFAULT_TO_LATEST|ENABLE_(?:AUTO_PIN|STRICT|PROJECT_SPEC))$/,
  /^(?:JAVA_HOME|GOROOT|DOTNET_ROOT|PYENV_VERSION|RUSTUP_TOOLCHAIN|RUSTUP_AUTO_INSTALL|UV_NATIVE_TLS|UV_SYSTEM_CERTS)$/
];
var CA_VARIABLES = [
  "NODE_EXTRA_CA_CERTS",
  "SSL_CERT_FILE",
  "SSL_CERT_DIR",
  "CURL_CA_BUNDLE",
  "GIT_SSL_CAINFO",
  "REQUESTS_CA_BUNDLE",
  "PIP_CERT",
  "CARGO_HTTP_CAINFO"
];
var UNATTENDED = {
  CI: "true",
  GIT_TERMINAL_PROMPT: "0",
  GIT_SSH_COMMAND: "ssh -o BatchMode=yes",
  COREPACK_ENABLE_DOWNLOAD_PROMPT: "0",
  DEBIAN_FRONTEND: "noninteractive",
  npm_config_update_notifier: "false",
  PIP_DISABLE_PIP_VERSION_CHECK: "1",
  PIP_NO_INPUT: "1",
  POETRY_NO_INTERACTION: "1"
};
function carriedEnvironment(env) {
  const carried = Object.entries(env).flatMap(
    ([name, value]) => value && (CA_VARIABLES.includes(name) || CARRIED.some((names) => names.test(name))) ? [[name, withoutCredentials(value)]] : []
  );
  return { ...Object.fromEntries(carried), ...UNATTENDED };
}

// src/sandbox/process-table.ts
import { readdirSync as readdirSync2, readFileSync } from "node:fs";
function readProcess(pid) {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "latin1");
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return { pid, parent: Number(fields[1]), dead: /[ZX]/.test(fields[0] ?? ""), startedAt: fields[19] ?? "" };
  } catch {
    return void 0;
  }
}
function listProcesses() {
  return readdirSync2("/proc").flatMap((name) => /^\d+$/.test(name) ? readProcess(Number(name)) ?? [] : []);
}
function descendantsOf(root, table) {
  const children = /* @__PURE__ */ new Map();
  for (const { pid, parent } of table) {
    if (children.has(parent)) children.get(parent)?.push(pid);
    else children.set(parent, [pid]);
  }
  const found = new Set(children.get(root));
  for (const pid of found) for (const child of children.get(pid) ?? []) found.add(child);
  return [...found];
}
function signalProcess(pid, signal) {
  try {
    process.kill(pid, signal);
  } catch {
  }
}

// src/sandbox/sockets.ts
import { readdirSync as readdirSync3, readlinkSync as readlinkSync2 } from "node:fs";
import { readFile } from "node:fs/promises";
async function readTcpTable(pid, family) {
  const text = await readFile(`/proc/${pid}/net/${family}`, "latin1").catch(() => "");
  return text.split("\n").slice(1, -1).map((row) => {
    const [, local = "", remote = "", state, , , , , , inode = ""] = row.trim().split(/\s+/);
    const port = (address) => Number.parseInt(address.slice(-4), 16);
    return {
      localPort: port(local),
      remotePort: port(remote),
      remote: remote.slice(-13, -5),
      listening: state === "0A",
      inode
    };
  });
}
function socketHolders(initPid) {
  const proc = `/proc/${initPid}/root/proc`;
  const holders = /* @__PURE__ */ new Map();
  for (const pid of list2(proc).filter((name) => /^\d+$/.test(name))) {
    for (const fd of list2(`${proc}/${pid}/fd`)) {
      try {
        const inode = /^socket:\[(\d+)\]$/.exec(readlinkSync2(`${proc}/${pid}/fd/${fd}`))?.[1];
        if (inode !== void 0) holders.set(inode, `${proc}/${pid}`);
      } catch {
      }
    }
  }
  return holders;
}
async function listeningPorts(initPid) {
  const tables = await Promise.all([readTcpTable(initPid, "tcp"), readTcpTable(initPid, "tcp6")]);
  const holders = socketHolders(initPid);
  return [
    ...new Set(
      tables.flat().flatMap(({ listening, inode, localPort }) => listening && holders.has(inode) ? localPort : [])
    )
  ];
}
function list2(folder) {
  try {
    return readdirSync3(folder);
  } catch {
    return [];
  }
}

// src/sandbox/supervisor.ts
import { constants } from "node:os";
var SUPERVISOR = `
echo firstrun:started >&2 || exit
trap 'stopping=1' TERM
stopping=
"$BASH" --noprofile --norc -eo pipefail -c "$1" bash 2>&1 </dev/null
status=$?
echo firstrun:ended >&2
if [ -n "$stopping" ]; then
  for ((turn = 0; turn < 100; turn++)); do kill -0 -1 2>/dev/null || break; sleep 0.05; done
fi
exit $status`;
function readEnding({ code, signal }, status) {
  if (signal !== null || code === null) return { kind: "signal", signal: signal ?? "a signal" };
  const [before = "", after] = status.split("firstrun:started\n");
  if (after === void 0) {
    return { kind: "fault", message: before.replace(/\{[^}]*\}/, "").trim() || `it ended with code ${code}` };
  }
  const name = Object.entries(constants.signals).find(([, number]) => number === code - 128)?.[0];
  return name !== void 0 && !after.startsWith("firstrun:ended") ? { kind: "signal", signal: name } : { kind: "exit", code };
}

// src/sandbox/jailed-process.ts
import { setTimeout as sleep } from "node:timers/promises";

// src/sandbox/exec.ts
import { randomUUID } from "node:crypto";
import { subscribe, unsubscribe } from "node:diagnostics_channel";
function startShell(call) {
  const [tool, ...prefix] = call.shell;
  const name = `firstrun-${randomUUID()}`;
  return new Promise((resolve2, reject) => {
    const watch = (message) => {
      const child = message.process;
      process.nextTick(() => {
        if (!child.spawnargs?.includes(name) || child.pid === void 0) return;
        unsubscribe("child_process", watch);
        resolve2(adopt(child, child.pid, call));
      });
    };
    subscribe("child_process", watch);
    exec(`"${tool}"`, [...prefix, "--noprofile", "--norc", "-c", call.script, name, ...call.args], {
      cwd: call.cwd,
      env: call.env,
      silent: true,
      ignoreReturnCode: true
    }).catch((error) => {
      unsubscribe("child_process", watch);
      reject(error);
    });
  });
}
function adopt(child, pid, call) {
  child.stdout?.removeAllListeners("data").on("data", (chunk) => call.onStdout(chunk));
  child.stderr?.removeAllListeners("data").on("data", (chunk) => call.onStderr(chunk));
  child.stdin?.on("error", () => void 0).write(call.input);
  if (!call.holdInput) child.stdin?.end();
  return {
    pid,
    exited: new Promise((resolve2) => child.once("exit", (code, signal) => resolve2({ code, signal }))),
    drained: new Promise((resolve2) => child.once("close", () => resolve2())),
    kill: () => void child.kill("SIGKILL"),
    closeInput: () => void child.stdin?.end(),
    abandon() {
      for (const stream of child.stdio) stream?.destroy();
      child.unref();
    }
  };
}

// src/sandbox/jailed-process.ts
var LAUNCHER = 'exec "$@" 3<&0 4>&2 </dev/null > >(exec cat)';
async function startJailed(jail, command) {
  const { bwrap, nsenter, setsid, bash } = jail.programs;
  const options = [
    [
      "--clearenv",
      "--unshare-user",
      "--unshare-pid",
      "--unshare-ipc",
      "--new-session",
      "--die-with-parent",
      "--cap-drop",
      "ALL"
    ],
    ["--uid", String(jail.user.uid), "--gid", String(jail.user.gid), "--info-fd", "4"],
    ["--dev-bind", jail.root, "/", "--proc", "/proc", "--dev", "/dev", "--remount-ro", "/", "--chdir", command.cwd],
    ...Object.entries(command.env).map(([name, value]) => ["--setenv", name, value])
  ].flat();
  if (options.some((option) => option.includes("\0"))) throw new Error("a sandbox option holds a NUL byte");
  const inside = [bash, "--noprofile", "--norc", "-c", SUPERVISOR, "firstrun", command.script];
  let status = "";
  let init;
  const shell = await startShell({
    shell: [setsid, bash],
    script: LAUNCHER,
    args: [nsenter, ...jail.enter, "--preserve-credentials", bwrap, "--args", "3", "--", ...inside],
    cwd: "/",
    env: { PATH: jail.programs.path },
    input: Buffer.from(`${options.join("\0")}\0`),
    onStdout: (chunk) => command.onOutput(chunk),
    onStderr(chunk) {
      if (status.length < 1e6) status += chunk.toString();
      init ??= readProcess(Number(/"child-pid": (\d+)\D/.exec(status)?.[1]));
    }
  });
  let abandoned = false;
  const livingInit = () => {
    const now = init && readProcess(init.pid);
    return now && !now.dead && now.startedAt === init?.startedAt ? now.pid : void 0;
  };
  const killInit = () => {
    const pid = livingInit();
    if (pid !== void 0) signalProcess(pid, "SIGKILL");
    return pid !== void 0;
  };
  const members = () => {
    const pid = livingInit();
    return pid === void 0 ? [] : descendantsOf(pid, listProcesses());
  };
  return {
    ended: shell.exited.then(async (exit) => {
      killInit();
      await shell.drained;
      while (!abandoned && killInit()) await sleep(1);
      return readEnding(exit, status);
    }),
    signal(signal) {
      if (signal === "SIGKILL" || signal === "SIGTERM" && !status.includes("firstrun:started")) {
        killInit();
        shell.kill();
      } else if (signal === "SIGSTOP") freeze(members);
      else for (const pid of signal === "SIGCONT" ? members().reverse() : members()) signalProcess(pid, signal);
    },
    initPid: livingInit,
    listeningPorts: () => listeningPorts(livingInit() ?? 0),
    abandon() {
      abandoned = true;
      shell.abandon();
    }
  };
}
function freeze(members) {
  const stopped = /* @__PURE__ */ new Set();
  for (let round = 0; round < 20; round++) {
    const fresh = members().filter((pid) => !stopped.has(pid));
    if (fresh.length === 0) return;
    for (const pid of fresh) {
      stopped.add(pid);
      signalProcess(pid, "SIGSTOP");
    }
  }
}

export {
  CA_VARIABLES,
  carriedEnvironment,
  findToolchains,
  isSystem,
  readProcess,
  listProcesses,
  descendantsOf,
  signalProcess,
  readTcpTable,
  socketHolders,
  listeningPorts,
  startShell,
  readEnding,
  startJailed,
  freeze,
  mountOptions,
  mountHolding,
  isFolder
};
