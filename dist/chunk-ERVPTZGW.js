import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  compilePattern
} from "./chunk-6LCREJ3A.js";
import {
  BEARER_HEADER,
  CATALOGUE,
  keyHeader,
  ownsHost,
  standInKey
} from "./chunk-2SBAENZC.js";
import {
  didYouMean,
  suggest
} from "./chunk-NPUL7DWR.js";
import {
  addressOf,
  onServer
} from "./chunk-YUD2A6DO.js";
import {
  directRequests,
  entriesOf,
  findStandingCode,
  isBerry,
  kindOf,
  readConfigs,
  readInstallation,
  require_semver,
  splitName,
  wantedBy,
  wordsOf
} from "./chunk-OERJWUB4.js";
import {
  pyprojectIn,
  pythonInstall,
  pythonMarker,
  readPythonLock,
  startupCode,
  uvMembers,
  uvRoot
} from "./chunk-PCTHRDYX.js";
import {
  cargoRoot
} from "./chunk-UMQDKA6W.js";
import {
  peekToml,
  readToml,
  textsAt
} from "./chunk-7IENLZ53.js";
import {
  quote
} from "./chunk-2BZZFASL.js";
import {
  firstWord,
  goWorkspace,
  readDirectives
} from "./chunk-JWYMR4E7.js";
import {
  filesBelow,
  hasFileBelow
} from "./chunk-PJ5PCWQH.js";
import {
  Excess,
  MAX_BYTES,
  MAX_COMMANDS,
  MAX_COMMAND_BYTES,
  MAX_STEPS,
  TASK_RUNNERS,
  countBreaks,
  isLaunchScript,
  isLauncher,
  listDocuments,
  locate,
  nodeRunScript,
  normalize,
  openPackages,
  readBlocks,
  recipesOf,
  runManager,
  runOtherManager,
  script,
  unwrap
} from "./chunk-ULAQ3JFN.js";
import {
  SERVICE_GROUP,
  hostPatternProblem,
  parseHostPattern,
  parseHostPatterns
} from "./chunk-EAG77FB5.js";
import {
  NODE_MANAGERS,
  isNodeManager
} from "./chunk-A5ZGPWC2.js";
import {
  asksForHelp,
  call,
  forEachChild,
  isWheel,
  listCalls,
  normalName,
  parse,
  parseRequirement,
  readOptions,
  readRequirements
} from "./chunk-2HHEVV3N.js";
import {
  ancestry,
  packageRoot,
  peekManifest,
  peekYaml,
  placeOfKey,
  readManifest,
  require_dist,
  textAt,
  valueAt,
  workspaceMembers,
  workspaceRoot
} from "./chunk-XATCQBA3.js";
import {
  HOST_GROUPS
} from "./chunk-IHR5X3NL.js";
import {
  isLoopbackHost
} from "./chunk-ITIBHBCG.js";
import {
  decodeText
} from "./chunk-5FBRBKHS.js";
import {
  isInside,
  realPath
} from "./chunk-CZVR64SV.js";
import {
  _enum,
  array,
  preprocess,
  record,
  strictObject,
  string,
  toJSONSchema,
  unknown
} from "./chunk-JFETYFVJ.js";
import {
  formatSize,
  parseDuration
} from "./chunk-VRRZHHAU.js";
import {
  UserError,
  errnoOf,
  messageOf
} from "./chunk-IWETKDN2.js";
import {
  __toESM
} from "./chunk-VA35IVHB.js";

// src/resources/git/target.ts
import { statSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
var FORMS = "Name a repository as owner/name, an https or ssh URL, or a path.";
var SLUG = /^\w[\w-]*\/(?!\.\.?$)[\w.-]+$/;
function resolveTarget(repo, context) {
  if (repo.trim() === "" || new RegExp("^-|^[\\w+.-]+::|\\p{Cc}", "u").test(repo)) throw notARepository(repo);
  if (/^[a-z][a-z\d+.-]*:\/\//i.test(repo)) return fromUrl(repo, context.serverUrl);
  const path = resolve(context.project, repo);
  if (realPath(path) !== void 0) return fromPath(path);
  const slug = repo.replace(/(\.git)?\/?$/, "");
  if (SLUG.test(slug)) {
    return { ...fromUrl(`${context.serverUrl.replace(/\/+$/, "")}/${slug}`, context.serverUrl), display: slug };
  }
  if (/^(\w[\w.-]*@)?(\w[\w.-]*|\[[\da-f:]+\]):[^-@][^@]*$/i.test(repo)) return remote(repo);
  throw repo.includes("@") && repo.includes(":") ? notARepository(repo) : missing(path);
}
function resolveListed(entry, context) {
  const repo = entry.replace(/^github:/, "https://github.com/").replace(/^git\+/, "").replace(/^(ssh:\/\/[^/:]+):(?!\d+\/)/, "$1/");
  if (!SLUG.test(repo) || isRepository(resolve(context.project, repo))) return resolveTarget(repo, context);
  return { ...resolveTarget(`${context.serverUrl.replace(/\/+$/, "")}/${repo}`, context), display: repo };
}
function withToken(target, credential) {
  const url = credential && !addressOf(target.url)?.web && onServer(target.url, credential.serverUrl);
  return url ? { ...target, url } : target;
}
function fromUrl(text2, serverUrl) {
  if (!URL.canParse(text2)) throw notARepository(text2);
  const url = new URL(text2);
  if (url.protocol === "file:" && url.host === "") return fromPath(fileURLToPath(url));
  if (!["https:", "http:", "ssh:", "git:"].includes(url.protocol) || !/^[\w[]/.test(url.host)) {
    throw notARepository(text2);
  }
  if (url.search !== "" || url.hash !== "") {
    const message = `The repository URL ${withoutSecrets(text2)} has a query or a fragment.`;
    throw new UserError("usage", message, "Leave out all from the ? or #, and give a branch or tag as the ref.");
  }
  const http = url.protocol.startsWith("http");
  const login = `${decode(url.username)}:${decode(url.password)}`;
  url.password = "";
  if (http) url.username = "";
  const server = `${serverUrl.replace(/\/+$/, "")}/`.toLowerCase();
  const slug = url.href.slice(server.length).replace(/(\.git)?\/?$/, "");
  return {
    ...remote(url.href),
    ...url.href.toLowerCase().startsWith(server) && SLUG.test(slug) && { slug },
    ...http && login !== ":" && { login: () => login }
  };
}
function remote(url) {
  return { display: url, name: folderName(url), subdirectory: ".", url };
}
function fromPath(given) {
  const real = realPath(given);
  if (real === void 0) throw missing(given);
  if (!statSync(real).isDirectory()) throw new UserError("usage", `${given} is a file, not a repository.`, FORMS);
  const path = basename(real) === ".git" ? dirname(real) : real;
  let root = path;
  while (!isRepository(root)) {
    if (root === dirname(root)) {
      const help = "Firstrun checks a fresh clone, so it needs a commit: run `git init`, `git add` and `git commit`.";
      throw new UserError("usage", `${given} is not in a git repository.`, help);
    }
    root = dirname(root);
  }
  return { ...remote(root), display: path, subdirectory: relative(root, path) || ".", localRoot: root };
}
function isRepository(folder) {
  const has = (name) => realPath(join(folder, name)) !== void 0;
  if (has(".git")) return has(".git/HEAD") || statSync(join(folder, ".git")).isFile();
  return ["HEAD", "objects", "refs"].every(has);
}
function folderName(location) {
  const last = location.replace(/(\.git)?\/*$/, "").split(/[/:]/).at(-1) ?? "";
  return last.replace(/[^\w.-]+/g, "-").replace(/^[.-]+/, "").slice(0, 100) || "repo";
}
function decode(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}
function withoutSecrets(text2) {
  return text2.replace(/^([a-z+]+:\/\/)?.*@/is, "$1").replace(/[?#].*/s, "");
}
function notARepository(repo) {
  return new UserError("usage", `${JSON.stringify(withoutSecrets(repo))} does not name a repository.`, FORMS);
}
function missing(path) {
  return new UserError("usage", `The repository ${path} does not exist.`, FORMS);
}

// src/scenario/scenario.ts
var ACTIONS = ["env-save", "install", "build", "test", "script", "sql", "provider-check", "launch"];
var MANAGERS = ["npm", "pnpm", "yarn", "bun", "uv", "poetry", "pip", "cargo", "go"];

// src/envfile/templates.ts
import { posix } from "node:path";
var MARKS = ["example", "sample", "template", "dist", "tpl"];
var TARGETS = [".env", ".env.local", ".env.development", ".env.development.local", ".env.test", ".env.test.local"];
function findTemplates(tree, directory) {
  return TARGETS.flatMap(
    (target) => templateNames(target).map((name) => posix.join(directory, name)).find((path) => tree.kind(path) === "file") ?? []
  );
}
function targetOf(template) {
  const target = TARGETS.find((name) => templateNames(name).includes(posix.basename(template)));
  return posix.join(posix.dirname(template), target ?? ".env");
}
function templateNames(target) {
  return [
    ...MARKS.map((mark) => `${target}.${mark}`),
    ...MARKS.flatMap((mark) => [`${target}-${mark}`, `${target}_${mark}`, `${target.slice(1)}.${mark}`]),
    ...["example", "sample", "template"].flatMap((mark) => [`${mark}${target}`, `.${mark}${target}`])
  ];
}

// src/providers/check.ts
var VARIABLE = "FIRSTRUN_PROVIDER_CHECK";
var PROGRAM = String.raw`
const tunnel = (host) => new Promise((resolve, reject) => {
  if (!process.env.HTTPS_PROXY) return resolve(undefined);
  require('http').request(process.env.HTTPS_PROXY, { method: 'CONNECT', path: host + ':443' })
    .on('connect', ({ statusCode }, socket) => statusCode === 200 ? resolve(socket) : reject(new Error('denied')))
    .on('error', reject).end();
});
const get = ({ host, path, headers }) => tunnel(host).then((socket) => new Promise((resolve, reject) => {
  const createConnection = () => require('tls').connect({ socket, host, port: 443, servername: host });
  const request = require('https').get({ host, path, headers: { ...headers, host }, createConnection }, (answer) => {
    let body = '';
    answer.on('data', (chunk) => (body += chunk)).on('error', reject);
    answer.on('end', () => resolve([answer.statusCode, body.replace(/\s+/g, ' ').slice(0, 300)]));
  });
  request.on('error', reject).setTimeout(60000, () => request.destroy(new Error('no answer in 60s')));
}));
(async () => {
  let failed = false;
  for (const check of checks) {
    const call = check.name + ' (' + check.mode + '): GET https://' + check.host + check.path;
    const [status, text] = await get(check).catch((error) => [0, error.message]);
    if (status >= 200 && status < 300) console.log(call + ' answered ' + status);
    else {
      failed = true;
      console.log('Error: ' + call + (status ? ' answered ' + status : ' failed') + ': ' + text);
    }
  }
  process.exit(failed ? 1 : 0);
})();`;
function defaultCheck(providers2) {
  const open = providers2.filter(({ mode }) => mode !== "block");
  const block = (reason, line) => ({
    blocked: { reason, help: `Give the step a \`run\`, or add to the scenario:  providers: { ${line} }` }
  });
  if (open.length === 0) return block("no provider is fake or real, so there is nothing to check", "openai: fake");
  for (const provider2 of open) {
    const { name, check } = provider2;
    if (check === void 0) return block(`no read-only call is known for ${name}`, `${name}: { check: /PATH }`);
    if (!checkHost(provider2)) return block(`${name} has only wildcards for hosts`, `${name}: { hosts: [HOST] }`);
  }
  return { command: `node -e "$${VARIABLE}" # ${open.map(({ name }) => name).join(", ")}` };
}
function checkVariable(providers2) {
  const checks = providers2.filter(({ mode }) => mode !== "block").map((provider2) => {
    const { name, mode, check: path } = provider2;
    const [header, value] = keyHeader(provider2, standInKey(provider2));
    const own = { "user-agent": "firstrun", accept: "application/json", [header]: value };
    return { name, mode, host: checkHost(provider2), path, headers: { ...own, ...CATALOGUE.get(name)?.checkHeaders } };
  });
  return { [VARIABLE]: `const checks = ${JSON.stringify(checks)};${PROGRAM}` };
}
function checkHost({ hosts: hosts2 }) {
  return hosts2.find((host) => !host.startsWith("*."));
}

// src/plan/commands/classify.ts
import { posix as posix2 } from "node:path";
var MAX_DEPTH = 150;
var MAX_NESTING = 2;
var MAX_CHARACTERS = 3e6;
var MANAGER_PROGRAM = /^(npm|npx|pnpm|pnpx|pn|pnx|yarn|yarnpkg|bun|bunx)$/;
var WELL_KNOWN_PATH = /^\/|node_modules\/|env\/bin\/|(^|\/)(bin\/rails|manage\.py)$/;
var ALIASES = new Map(Object.entries({ yarnpkg: "yarn", pn: "pnpm", "webpack-cli": "webpack" }));
function classifyCommand(command, directory, tree) {
  const packages = openPackages(tree);
  const known = /* @__PURE__ */ new Map();
  const running = /* @__PURE__ */ new Map();
  let budget = MAX_CHARACTERS;
  const follow = (deed, depth) => {
    if (deed.kind === "install" || deed.kind === "launch") return { [deed.kind]: [], usesManager: false };
    if (budget <= 0) return { usesManager: false };
    const key2 = JSON.stringify(deed);
    const effects = known.get(key2) ?? { usesManager: false };
    if (known.has(key2) || depth > MAX_DEPTH) return effects;
    budget -= key2.length;
    known.set(key2, effects);
    const followAll = (deeds) => merge(deeds.map((next) => follow(next, depth + 1)));
    if (deed.kind === "race") {
      const runners = deed.runners.map(followAll);
      return Object.assign(effects, merge(runners), runners.every(({ launch }) => launch) ? {} : { launch: void 0 });
    }
    if (deed.kind === "shell")
      return Object.assign(effects, followAll(listCalls(deed.source, deed.directory, deed.args)));
    if (deed.kind === "script") {
      const id = `${deed.directory}\0${deed.name}`;
      const nesting = running.get(id) ?? 0;
      if (nesting >= MAX_NESTING) return effects;
      running.set(id, nesting + 1);
      Object.assign(effects, followAll(runScript(deed, packages)));
      running.set(id, nesting);
      return effects;
    }
    const program = programOf(deed);
    const inner = followAll(runCall(program, deed, tree, packages));
    const link = deed.words.join(" ");
    return Object.assign(effects, {
      install: inner.install && [link, ...inner.install],
      launch: inner.launch && [link, ...inner.launch],
      usesManager: inner.usesManager || MANAGER_PROGRAM.test(program)
    });
  };
  return follow({ kind: "shell", source: command, directory }, 0);
}
function merge(all) {
  return {
    install: all.find(({ install }) => install)?.install,
    launch: all.find(({ launch }) => launch)?.launch,
    usesManager: all.some(({ usesManager }) => usesManager)
  };
}
function programOf({ words: [path = ""] }) {
  const name = posix2.basename(path).replace(/@.*/, "");
  const bare = path.includes("node_modules/") ? name.replace(/\.[cm]?js$/, "") : name;
  return ALIASES.get(bare) ?? bare;
}
function runCall(program, call2, tree, packages) {
  const { directory } = call2;
  const [path = "", ...args] = call2.words;
  const wrapped = unwrap(program, call2, tree);
  if (wrapped) return wrapped;
  const manager = NODE_MANAGERS.find((name) => name === program);
  if (manager) return runManager(manager, args, directory, packages);
  if (asksForHelp(args) || /^[^/$]*\//.test(path) && !WELL_KNOWN_PATH.test(path)) return [];
  if (program === "node") {
    const name = nodeRunScript(args);
    if (name !== void 0) return [script(name, [], directory)];
    const entry = args.findIndex((word) => !word.startsWith("-"));
    if (args[entry]?.includes("node_modules/")) return [{ ...call2, words: args.slice(entry) }];
  }
  return TASK_RUNNERS.get(program)?.(args, directory, packages) ?? runOtherManager(program, call2) ?? (isLauncher(program, call2) ? [{ kind: "launch" }] : []);
}
function runScript({ name, args, directory: start }, packages) {
  const directory = packages.nearest(start);
  const scripts = packages.scripts(directory);
  const deeds = [`pre${name}`, name, `post${name}`].flatMap((event) => {
    const source2 = scripts.get(event);
    if (source2 === void 0) return [];
    return [{ kind: "shell", source: [source2, ...event === name ? args.map(quote) : []].join(" "), directory }];
  });
  return isLaunchScript(name) && !asksForHelp(args) ? [...deeds, { kind: "launch" }] : deeds;
}

// src/plan/node/script-regime.ts
var import_semver = __toESM(require_semver(), 1);
import { posix as posix4 } from "node:path";

// src/plan/node/berry-builds.ts
import { posix as posix3 } from "node:path";
var OTHERWISE = "Or set `nodeLinker: node-modules` in .yarnrc.yml, or install.scripts to deny or allow.";
function berryListProblem(installation, listed) {
  const { tree, top, manifests, lockfile } = installation;
  const built = entriesOf(top?.fields.dependenciesMeta).flatMap(
    ([key2, meta]) => valueAt(meta, "built") ? splitName(key2)[0] : []
  );
  const extra = built.find((name) => !listed.includes(name));
  if (extra !== void 0) {
    return {
      reason: `dependenciesMeta makes Yarn build ${extra}, which is not listed`,
      help: `List it, or remove its \`built: true\`. ${OTHERWISE}`
    };
  }
  const missing2 = listed.find((name) => !built.includes(name));
  if (missing2 !== void 0) {
    return {
      reason: `Yarn builds ${missing2} alone only where package.json marks it`,
      help: `Add "dependenciesMeta": { "${missing2}": { "built": true } } and update the lockfile. ${OTHERWISE}`
    };
  }
  const scripted = manifests.find(
    ({ file, scripts }) => ["preinstall", "install", "postinstall"].some((event) => scripts.has(event)) || tree.kind(posix3.join(posix3.dirname(file), "binding.gyp"))
  );
  const portal = lockfile?.entries.find(({ resolved }) => resolved?.startsWith("portal:")) ?? directRequests(installation).find(({ spec }) => spec.startsWith("portal:"));
  const owner = scripted?.file ?? portal?.name;
  return owner === void 0 ? void 0 : { reason: `Yarn would also run the install scripts of ${owner}`, help: `Move them to a step. ${OTHERWISE}` };
}

// src/plan/node/plain-install.ts
var FROZEN = /^(ci|clean-install|--frozen-lockfile|--immutable)$/;
var SWITCHES = "frozen-lockfile immutable immutable-cache check-cache check-files pure-lockfile lockfile package-lock prefer-offline offline prefer-frozen-lockfile audit fund progress optional production prod dev legacy-peer-deps strict-peer-deps strict-peer-dependencies ignore-engines non-interactive inline-builds foreground-scripts silent quiet verbose recursive workspaces include-workspace-root save";
var SWITCH = new RegExp(`^(--(no-)?(${SWITCHES.replaceAll(" ", "|")})(=true|=false)?|--ignore-scripts|-r)$`);
var VALUED = /^--(omit|include|loglevel|reporter|network-timeout|network-concurrency|filter|workspace|registry)(=|$)/;
var VALUE = /^[\w@.][\w@./:-]*$/;
function plainInstall(command, manager) {
  const [program, ...words] = command.trim().split(/[ \t]+/);
  if (manager === "yarn" && words[0] !== "install") words.unshift("install");
  const verbs = { npm: "install i ci clean-install", bun: "install i ci", pnpm: "install i" }[manager] ?? "install";
  if (program !== manager || !verbs.split(" ").includes(words[0] ?? "")) return void 0;
  let isFrozen = FROZEN.test(words[0] ?? "");
  for (let index = 1; index < words.length; index++) {
    const word = words[index] ?? "";
    const [flag2, equals] = VALUED.exec(word)?.filter((_, group) => group !== 1) ?? [];
    const isKnown = flag2 === void 0 ? SWITCH.test(word) : VALUE.test(equals ? word.slice(flag2.length) : words[++index] ?? "");
    if (!isKnown) return void 0;
    if (/^--no-(frozen-|immutable$|lockfile|package-lock)|(lockfile|immutable|package-lock)=false/.test(word))
      isFrozen = false;
    else if (manager !== "npm" && FROZEN.test(word)) isFrozen = true;
  }
  return { command: [program, ...words].join(" "), isFrozen };
}

// src/plan/node/pnpm-builds.ts
var REBUILD = "pnpm rebuild --config.ignore-scripts=false --config.dangerously-allow-all-builds=true";
function pnpmRebuild(installation, listed) {
  const own = valueAt(installation.top?.fields, "pnpm");
  const [only, never] = [valueAt(own, "onlyBuiltDependencies"), valueAt(own, "neverBuiltDependencies")];
  const barred = listed.find(
    (name) => only !== void 0 && !wordsOf(only).includes(name) || wordsOf(never).includes(name)
  );
  if (barred !== void 0) {
    return {
      reason: `package.json forbids pnpm to build ${barred}`,
      help: "Take it off the list, or allow it in pnpm.onlyBuiltDependencies and pnpm.neverBuiltDependencies."
    };
  }
  const hasOwnList = readConfigs(installation).some(({ text: text2 }) => /only-?built-?dependencies/i.test(text2));
  const allowed = hasOwnList ? [...listed, ...listed.slice(0, 1)].map((name) => `--config.only-built-dependencies=${name}`) : [];
  return [REBUILD, ...allowed, ...installation.workspaces.length > 0 ? ["--recursive"] : [], ...listed].join(" ");
}

// src/plan/node/script-regime.ts
var PACKAGE_NAME = /^(@[\w~][\w.~-]*\/)?\w[\w.~-]*$/;
var OR_ALLOW = "or set:   install: { scripts: allow }";
var NPM_REBUILD = "npm rebuild --ignore-scripts=false --rebuild-bundle=false";
function nodeScriptRegime(step2, listed, project, tree) {
  const install = plainInstall(step2.command ?? "", project.manager);
  if (install === void 0 || workspaceRoot(tree, packageRoot(tree, step2.directory)) !== project.root) {
    return refuse(
      `the step is not a plain \`${project.manager} install\` of the project`,
      `Give the install a step of its own, { action: install }, with no other command in it, ${OR_ALLOW}`
    );
  }
  const installation = readInstallation(tree, project);
  const { flavour, lockfile } = installation;
  const off = `${install.command} ${scriptsOff(installation, project.version)}`;
  if (listed.length === 0) {
    const isKnown = install.isFrozen && lockfile !== void 0 && lockfile.problem === void 0;
    const env2 = flavour === "berry" ? { YARN_ENABLE_SCRIPTS: "false" } : {};
    return { command: off, env: env2, mayRunCode: !isKnown || findStandingCode(installation).length > 0 };
  }
  const odd = listed.find((name) => !PACKAGE_NAME.test(name));
  if (odd !== void 0)
    return refuse(`"${odd}" is not a package's name`, "List names only, without versions or wildcards.");
  const impostor = findImpostor(installation, listed);
  if (impostor !== void 0) return refuse(impostor, `Take that name off the list, ${OR_ALLOW}`);
  const names = listed.join(" ");
  if (flavour === "pnpm") {
    const rebuild = pnpmRebuild(installation, listed);
    if (typeof rebuild !== "string") return refuse(rebuild.reason, rebuild.help);
    return { command: `${off} && ${rebuild}`, env: {}, mayRunCode: true };
  }
  if (flavour === "berry" && !usesNodeModules(installation)) {
    const blocked = berryListProblem(installation, listed);
    if (blocked) return refuse(blocked.reason, blocked.help);
    return { command: install.command, env: { YARN_ENABLE_SCRIPTS: "false" }, mayRunCode: true };
  }
  const env = { npm_config_dangerously_allow_all_scripts: "true" };
  return { command: `${off} && ${NPM_REBUILD} ${names}`, env, mayRunCode: true };
}
function scriptsOff({ flavour }, version) {
  if (flavour === "npm") return "--ignore-scripts --script-shell=/usr/bin/true";
  if (flavour !== "berry") return "--ignore-scripts";
  return version !== void 0 && import_semver.default.subset(version, "2.x") ? "--skip-builds" : "--mode=skip-build";
}
function findImpostor(installation, listed) {
  for (const { name, installedAs } of installation.lockfile?.entries ?? []) {
    const alias = listed.includes(name) ? void 0 : installedAs.find((one) => listed.includes(one));
    if (alias !== void 0) return `"${alias}" is an alias of ${name}, which is not listed`;
  }
  for (const { name, spec } of directRequests(installation)) {
    const target = kindOf(spec) === "version" ? wantedBy(name, spec) ?? name : name;
    if (listed.includes(name) && !listed.includes(target))
      return `"${name}" is an alias of ${target}, which is not listed`;
  }
  return void 0;
}
function usesNodeModules(installation) {
  const linkers = readConfigs(installation).map(
    ({ file, settings: settings2 }) => posix4.extname(file) === ".yml" && textAt(settings2, "nodeLinker")
  );
  return linkers.findLast(Boolean) === "node-modules";
}
function refuse(cause, help) {
  return { blocked: { reason: `install.scripts cannot be kept: ${cause}`, help } };
}

// src/plan/python/script-policy.ts
import { posix as posix5 } from "node:path";
var HARMLESS = {
  uv: [
    "--extra --group --no-group --only-group --package",
    "--locked --frozen --all-packages --all-extras --all-groups --dev --no-dev -q -v"
  ],
  poetry: [
    "-E --extras --with --without --only",
    "--no-root --all-extras --all-groups --sync -n --no-interaction --no-ansi -q -v"
  ],
  pip: ["-r --requirement -e --editable", "--require-hashes --no-deps -U --upgrade --no-cache-dir -q -v"]
};
var HARMLESS_IN_FILES = /^--(index-url|extra-index-url|no-index|find-links|trusted-host|require-hashes|pre|prefer-binary)$/;
function restrainPython(words, { listed, ...rest }) {
  const setting = { ...rest, listed: listed.map(normalName) };
  const [program = "", verb, ...args] = words;
  const manager = ["uv", "poetry", "pip"].find((name) => name === program.replace(/^pip3$/, "pip"));
  if (manager === void 0 || !{ uv: /^sync$/, poetry: /^(install|sync)$/, pip: /^install$/ }[manager].test(verb ?? "")) {
    const obstacle = "the step is not `uv sync`, `poetry install`, `pip install` or `go mod download`";
    return { obstacle, remedy: "Leave out its `run`" };
  }
  const known = HARMLESS[manager].join(" ").split(" ");
  const unknown2 = args.find((word) => word.startsWith("-") && !known.includes(word.split("=")[0] ?? ""));
  if (unknown2 !== void 0)
    return { obstacle: `${unknown2} may change what ${manager} builds`, remedy: "Remove the option" };
  if (manager === "pip") return restrainPip(args, setting);
  const [code] = startupCode(setting.tree, setting.root, manager);
  if (code) return { obstacle: `${code.what} runs regardless`, remedy: `Remove it from ${code.file}` };
  return restrainLocked(manager, args, setting);
}
function restrainLocked(manager, args, { tree, root, listed }) {
  const lock = readPythonLock(tree, root, manager);
  if (lock === void 0) {
    return {
      obstacle: `without a readable ${manager}.lock, ${manager} may build packages to resolve them`,
      remedy: "Commit the lockfile"
    };
  }
  const own = manager === "uv" ? [root, ...uvMembers(tree, root)] : [];
  const dependencies = lock.packages.filter(
    ({ kind, location = "" }) => kind !== "virtual" && !(kind === "local" && own.includes(posix5.join(root, location, ".")))
  );
  const barred = dependencies.filter(({ name }) => !listed.includes(name));
  const built = barred.find(({ kind, location = "" }) => kind !== "index" && (kind === "git" || !isWheel(location)));
  if (built) return alwaysBuilt(built.name, manager);
  const mayRunCode = barred.length < dependencies.length;
  const names = [...new Set(barred.map(({ name }) => name))];
  if (manager === "poetry") {
    const flags2 = valueAt(pyprojectIn(tree, root), "tool", "poetry", "build") && !args.includes("--no-root") ? ["--no-root"] : [];
    if (mayRunCode) return { flags: flags2, env: { POETRY_INSTALLER_ONLY_BINARY: names.join(",") }, mayRunCode };
    return { flags: flags2, env: { POETRY_INSTALLER_ONLY_BINARY: ":all:", POETRY_INSTALLER_NO_BINARY: ":none:" }, mayRunCode };
  }
  const isOpen = (folder) => {
    const project = pyprojectIn(tree, folder)?.project;
    return project ? textsAt(project, "dynamic").length > 0 : folder !== root;
  };
  const open = args.includes("--frozen") ? void 0 : own.find(isOpen);
  if (open !== void 0) {
    const obstacle = `${posix5.join(open, "pyproject.toml")} has dynamic metadata, which uv runs its build backend to learn`;
    return { obstacle, remedy: "Give the step `run: uv sync --frozen`" };
  }
  const flags = [
    ...args.includes("--frozen") || args.includes("--locked") ? [] : ["--locked"],
    "--no-install-workspace"
  ];
  if (!mayRunCode) return { flags: [...flags, "--no-build"], env: {}, mayRunCode };
  return { flags, env: names.length > 0 ? { UV_NO_BUILD_PACKAGE: names.join(" ") } : {}, mayRunCode };
}
function restrainPip(args, { tree, directory, listed }) {
  const options = readOptions(args, HARMLESS.pip[0]);
  const files = options.values("-r", "--requirement").map((file) => /^\/|:\/\//.test(file) ? file : posix5.join(directory, file));
  const found = readRequirements(tree, files, directory);
  const [unread] = found.unread;
  if (unread !== void 0) return { obstacle: `${unread} is not in the repository`, remedy: "Commit the file" };
  const override = found.options.find(({ name, value }) => !HARMLESS_IN_FILES.test(name) || /\s-/.test(value));
  if (override) {
    return {
      obstacle: `${override.name} in ${override.file}:${override.line} may change what pip builds`,
      remedy: "Remove the line"
    };
  }
  const requirements = [
    ...found.requirements,
    ...options.operands.map((spec) => parseRequirement(spec, "", directory)),
    ...options.values("-e", "--editable").map((spec) => parseRequirement(spec, "", directory, true))
  ];
  const built = requirements.find(
    ({ name, location }) => location !== void 0 && !isWheel(location) && !listed.includes(name)
  );
  if (built) return alwaysBuilt(built.path === directory ? "the project itself" : built.name, "pip", !built.path);
  const isClosed = options.has("--no-deps", "--require-hashes") || found.requirements.some(({ hashed, location }) => hashed && !location);
  const flags = ["--only-binary", ":all:", ...listed.length > 0 ? ["--no-binary", listed.join(",")] : []];
  return { flags, env: {}, mayRunCode: listed.length > 0 || !isClosed };
}
function alwaysBuilt(name, manager, canBeListed = true) {
  return {
    obstacle: `${name.replace(/\/\/[^/@]*@/, "//")} comes as source from outside an index, and ${manager} would build it`,
    remedy: canBeListed ? "Name it in the list" : "Write an install step that leaves it out"
  };
}

// src/plan/other-script-policy.ts
function otherScriptRegime(step2, scenario2, project, tree) {
  const command = step2.command ?? "";
  const { scripts } = scenario2.install;
  const words = plainWords(command);
  if (/^go (mod (download|verify)|list)( -x| all| \.[\w./-]*)*$/.test(words?.join(" ") ?? "")) {
    return { command, env: {}, mayRunCode: false };
  }
  if (scripts === "allow") return { command, env: {}, mayRunCode: true };
  const restraint = words ? restrainPython(words, {
    tree,
    directory: step2.directory,
    root: project.root,
    listed: scripts === "deny" ? [] : scripts
  }) : {
    obstacle: "the step is more than one plain call of the package manager",
    remedy: "Give the install a step of its own"
  };
  if ("obstacle" in restraint) {
    const reason = `\`install.scripts\` cannot be kept: ${restraint.obstacle}`;
    return { blocked: { reason, help: `${restraint.remedy}, or set:   install: { scripts: allow }` } };
  }
  const { flags, env, mayRunCode } = restraint;
  return { command: [...words ?? [], ...flags].map(quote).join(" "), env, mayRunCode };
}
function plainWords(command) {
  const text2 = command.trim();
  if (!/^(?:[\w@%+=:,./ -]|'[^'\n]*'|"[^"$`\\\n]*")+$/.test(text2)) return void 0;
  const call2 = parse(text2).commands[0]?.command;
  if (call2?.type !== "Command" || call2.name === void 0 || call2.prefix.length > 0) return void 0;
  return [call2.name, ...call2.args].map((word) => word.type === "Word" ? word.value : word.text);
}

// src/plan/script-policy.ts
function scriptRegime(step2, scenario2, project, tree) {
  const { scripts } = scenario2.install;
  if (project && !isNodeManager(project.manager)) return otherScriptRegime(step2, scenario2, project, tree);
  if (scripts === "allow") return { command: step2.command ?? "", env: {}, mayRunCode: true };
  if (project) return nodeScriptRegime(step2, scripts === "deny" ? [] : scripts, project, tree);
  return {
    blocked: {
      reason: "install.scripts cannot be kept: no project was detected, so the package manager is unknown",
      help: "Set the scenario's `directory` to the project's folder, or set:   install: { scripts: allow }"
    }
  };
}

// src/plan/allowlist.ts
var MAX_LINK_LENGTH = 80;
function judgeStep(step2, scenario2, tree, project) {
  const { action: action2 } = step2;
  if (action2 === "rollback") return { installs: false, usesManager: false };
  const effects = step2.command === null || action2 === "sql" ? { usesManager: false } : classifyCommand(step2.command, step2.directory, tree);
  const judgement = {
    installs: step2.action === "install" || effects.install !== void 0,
    usesManager: effects.usesManager
  };
  const blocked = findUndetected(step2) ?? findDisallowed(action2, effects, scenario2);
  if (blocked) return { ...judgement, blocked };
  if (!judgement.installs) return judgement;
  const regime = scriptRegime(step2, scenario2, project, tree);
  return "blocked" in regime ? { ...judgement, ...regime } : { ...judgement, regime };
}
function findUndetected({ action: action2, command, directory }) {
  if (command !== null || action2 === "env-save") return void 0;
  return {
    reason: `no ${action2} command was detected in ${directory === "." ? "the repository's root" : directory}`,
    help: `Give the step its command: { action: ${action2}, run: YOUR_COMMAND }`
  };
}
function findDisallowed(label, effects, scenario2) {
  const needs2 = /* @__PURE__ */ new Map([[label, `"${label}" is not allowed`]]);
  const alsoNeeds = (action2, deed, trail) => {
    if (!trail || needs2.has(action2)) return;
    needs2.set(action2, `it ${deed} (${trail.map(shorten).join(" \u2192 ")}), and "${action2}" is not allowed`);
  };
  alsoNeeds("install", "installs dependencies", effects.install);
  alsoNeeds("launch", "launches a long-running process", effects.launch);
  const missing2 = [...needs2.keys()].filter((action2) => !scenario2.allow.includes(action2));
  if (missing2.length === 0) return void 0;
  return { reason: missing2.map((action2) => needs2.get(action2)).join("; "), help: explainHowToAllow(missing2, scenario2) };
}
function explainHowToAllow(missing2, { allow, withheld, place, name }) {
  const including = (list2) => ACTIONS.filter((action2) => list2.includes(action2) || missing2.includes(action2));
  const flag2 = (list2) => `the caller's \`--allow\` flag or \`allow\` input must name ${missing2.join(" and ")}: --allow ${including(list2).join(",")}`;
  if (place === void 0) return `To allow it, ${flag2(allow)}`;
  const edit = `in ${place.file}, under scenarios.${name}:   allow: [${including(allow).join(", ")}]`;
  if (!missing2.some((action2) => withheld.includes(action2))) return `To allow it, set ${edit}`;
  const ceiling = ACTIONS.filter((action2) => !withheld.includes(action2));
  return `To allow it, ${flag2(ceiling)}
If the scenario has a list of its own, also set ${edit}`;
}
function shorten(command) {
  const line = command.replaceAll(/\s+/g, " ");
  return line.length > MAX_LINK_LENGTH ? `${line.slice(0, MAX_LINK_LENGTH - 1)}\u2026` : line;
}

// src/plan/cargo/detect.ts
var import_semver2 = __toESM(require_semver(), 1);
import { posix as posix6 } from "node:path";

// src/plan/tool-notices.ts
function unlockedNotice(lockfile) {
  return {
    code: "no-lockfile",
    level: "info",
    message: `There is no ${lockfile}, so the install is not frozen and may differ from run to run.`,
    help: "Commit the lockfile."
  };
}
function toolchainNotice(file, wanted, actual, help) {
  return {
    code: "toolchain-mismatch",
    level: "warning",
    message: `${file} asks for ${wanted}, but this machine has ${actual}.`,
    help,
    place: { file }
  };
}

// src/plan/cargo/detect.ts
var cargo = { marker: "Cargo.toml", managers: ["cargo"], find, detect };
function find(tree, directory) {
  const file = posix6.join(directory, "Cargo.toml");
  return tree.kind(file) === "file" ? { file, manager: "cargo" } : void 0;
}
function detect(scenario2, tree, machine) {
  const { directory } = scenario2;
  const file = posix6.join(directory, "Cargo.toml");
  const manifest = readToml(tree, file);
  if (manifest === void 0) return void 0;
  if (scenario2.install.scripts !== "allow") {
    throw new UserError(
      "bad-scenario",
      "`install.scripts` cannot be kept with Cargo, which runs build.rs and procedural macros in every build and has no switch for them.",
      "Remove `install.scripts`. To decide by what would run, use `install.max-risk` and `install.approve`.",
      scenario2.place
    );
  }
  const root = cargoRoot(tree, directory);
  const isLocked = tree.kind(posix6.join(root, "Cargo.lock")) === "file";
  const flag2 = isLocked ? " --locked" : "";
  const least = textAt(manifest, "package", "rust-version") ?? textAt(peekToml(tree, posix6.join(root, "Cargo.toml")), "workspace", "package", "rust-version");
  return {
    project: { manager: "cargo", root, registryGroup: "crates", buildRunsScripts: true },
    commands: {
      install: { command: `cargo fetch${flag2}`, directory: root },
      build: { command: `cargo build${flag2}`, directory },
      test: { command: `cargo test${flag2}`, directory }
    },
    notices: [
      ...isLocked ? [] : [unlockedNotice("Cargo.lock")],
      ...pinnedToolchain(tree, directory, machine) ?? leastVersion(file, least, machine)
    ]
  };
}
function pinnedToolchain(tree, directory, { tools }) {
  const file = ancestry(directory).flatMap((folder) => ["rust-toolchain", "rust-toolchain.toml"].map((name) => posix6.join(folder, name))).find((path) => tree.kind(path) === "file");
  if (file === void 0 || tools === void 0) return void 0;
  const channel = textAt(peekToml(tree, file), "toolchain", "channel") ?? /^\s*([\w.-]+)\s*$/.exec(tree.read(file) ?? "")?.[1];
  if (channel === void 0) return void 0;
  const names = tools.rustupToolchains();
  const present = names ?? [tools.version("rustc") ?? []].flat();
  const fits2 = (name) => names ? name === channel || name.startsWith(`${channel}-`) && !/^\d/.test(name.slice(channel.length + 1)) : channel === "stable" || `${name}.`.startsWith(`${channel}.`);
  if (present.some(fits2)) return [];
  const help = `Install it before Firstrun starts: rustup toolchain install ${channel}`;
  return [toolchainNotice(file, `Rust ${channel}`, present.join(", ") || "none", help)];
}
function leastVersion(file, least, { tools }) {
  const actual = least && import_semver2.default.validRange(least) ? tools?.version("rustc") : void 0;
  if (actual === void 0 || import_semver2.default.satisfies(actual, `>=${least}`)) return [];
  return [
    toolchainNotice(file, `Rust ${least} or later`, actual, "Put a newer Rust first on PATH before Firstrun starts.")
  ];
}

// src/plan/go/detect.ts
var import_semver3 = __toESM(require_semver(), 1);
import { posix as posix7 } from "node:path";
var go = { marker: "go.mod", managers: ["go"], find: find2, detect: detect2 };
function find2(tree, directory) {
  const file = ["go.work", "go.mod"].map((name) => posix7.join(directory, name)).find((path) => tree.kind(path) === "file");
  return file === void 0 ? void 0 : { file, manager: "go" };
}
function detect2({ directory }, tree, machine) {
  const found = find2(tree, directory);
  if (found === void 0) return void 0;
  const workspace = goWorkspace(tree, directory);
  const root = workspace?.root ?? directory;
  const modules = workspace?.root === directory ? workspace.members : [directory];
  const packages = modules.map((folder) => quote(`./${posix7.join(posix7.relative(`/${directory}`, `/${folder}`), "...")}`)).join(" ");
  const isVendored = tree.kind(posix7.join(root, "vendor/modules.txt")) === "file";
  const commands = {
    // With a vendor folder there is nothing to download, and listing checks that it is complete.
    install: isVendored ? { command: `go list ${packages}`, directory } : { command: "go mod download", directory: root },
    build: { command: `go build ${clashesWithOutput(tree, directory) ? "-o /dev/null " : ""}${packages}`, directory }
  };
  if (hasFileBelow(tree, directory, /_test\.go$/)) commands.test = { command: `go test ${packages}`, directory };
  const notices = newerToolchain(tree, workspace ? posix7.join(root, "go.work") : found.file, machine);
  return { project: { manager: "go", root, registryGroup: "go" }, commands, notices };
}
function clashesWithOutput(tree, directory) {
  const sources = [...filesBelow(tree, directory)].filter((file) => /(?<!_test)\.go$/.test(file));
  const [only = directory, ...others] = new Set(sources.map((file) => posix7.dirname(file)));
  return others.length === 0 && only !== directory && tree.kind(posix7.join(directory, posix7.basename(only))) === "directory";
}
function newerToolchain(tree, file, { tools }) {
  const directives = readDirectives(tree, file);
  const declared = ["toolchain", "go"].flatMap((verb) => import_semver3.default.coerce(firstWord(directives, verb))?.version ?? []);
  const [wanted] = import_semver3.default.rsort(declared);
  const actual = wanted && tools?.version("go");
  if (!wanted || !actual || import_semver3.default.gte(actual, wanted)) return [];
  const help = "Go fetches it in the install, unless GOTOOLCHAIN forbids that. Or put it first on PATH; in a workflow, with actions/setup-go.";
  return [toolchainNotice(file, `Go ${wanted}`, actual, help)];
}

// src/plan/node/detect.ts
import { posix as posix10 } from "node:path";

// node_modules/package-manager-detector/dist/constants.mjs
var LOCKS = {
  "aube-lock.yaml": "aube",
  "aube-workspace.yaml": "aube",
  "bun.lock": "bun",
  "bun.lockb": "bun",
  "deno.lock": "deno",
  "nub.lock": "nub",
  "upm.lock": "upm",
  "pnpm-lock.yaml": "pnpm",
  "pnpm-workspace.yaml": "pnpm",
  "yarn.lock": "yarn",
  "package-lock.json": "npm",
  "npm-shrinkwrap.json": "npm"
};

// src/plan/node/declared-manager.ts
var import_semver4 = __toESM(require_semver(), 1);
var HASH = /^sha(1|224|256|384|512)\.[0-9a-f]+$/;
function declaredManager(manifest, override) {
  const [, name, version] = /^\^?([^@]+)(?:@(.*))?$/s.exec(textAt(manifest.fields, "packageManager") ?? "") ?? [];
  const engines = [valueAt(manifest.fields, "devEngines", "packageManager")].flat();
  const declaration = [
    { key: "packageManager", name, version },
    ...engines.map((entry) => ({ key: "devEngines", name: textAt(entry, "name"), version: textAt(entry, "version") }))
  ].find((entry) => entry.name !== void 0 && (override === void 0 || entry.name === override));
  if (declaration === void 0) return void 0;
  const refuse2 = (problem, help) => new UserError(
    "bad-scenario",
    `"${declaration.key}" in ${manifest.file} ${problem}`,
    help,
    placeOfKey(manifest, declaration.key)
  );
  const manager = NODE_MANAGERS.find((known) => known === declaration.name);
  if (manager === void 0) {
    throw refuse2(
      `names ${JSON.stringify(declaration.name)}, which Firstrun cannot set up`,
      `Choose one of ${NODE_MANAGERS.join(", ")} in the scenario:   install: { manager: npm }`
    );
  }
  if (!declaration.version || declaration.version === "latest") return { manager };
  const [range = "", hash] = declaration.version.split(/\+(.*)/s);
  if (import_semver4.default.validRange(range) === null || hash?.startsWith("sha") && !HASH.test(hash)) {
    throw refuse2(
      `has no valid version of ${manager}: ${JSON.stringify(declaration.version)}`,
      `Write a version from the npm registry, as in ${manager}@1.2.3 or ${manager}@1.2.3+sha512.HEX_DIGEST`
    );
  }
  return { manager, version: import_semver4.default.valid(range) ?? range, ...hash?.startsWith("sha") && { hash } };
}

// src/plan/node/engines.ts
var import_semver5 = __toESM(require_semver(), 1);
import { posix as posix8 } from "node:path";
var LTS_MAJORS = new Map(
  Object.entries({ erbium: 12, fermium: 14, gallium: 16, hydrogen: 18, iron: 20, jod: 22, krypton: 24 })
);
function engineNotices(tree, directory, manifests, { manager, version }, { nodeVersion }) {
  const node2 = import_semver5.default.valid(nodeVersion);
  const nodeDemands = [...manifests.flatMap(manifestDemands), ...versionFileDemands(tree, directory)];
  const managerDemands = manifests.map((manifest) => engineDemand(manifest, manager));
  return [
    ...unmet(nodeDemands, node2).map(
      ({ source: source2, range, place }) => ({
        code: "node-mismatch",
        level: "warning",
        message: `${source2} asks for Node.js ${range}, but the steps run on ${node2}.`,
        help: "Put that version first on PATH before Firstrun starts; in a workflow, with actions/setup-node.",
        place
      })
    ),
    ...unmet(managerDemands, version).map(
      ({ source: source2, range, place }) => ({
        code: "manager-mismatch",
        level: "warning",
        message: `${source2} asks for ${manager} ${range}, but the steps use ${version}.`,
        help: "Make `engines`, `packageManager` and the lockfile agree.",
        place
      })
    )
  ];
}
function unmet(demands, actual) {
  return demands.filter(
    ({ range }) => actual && range && import_semver5.default.validRange(range) && !import_semver5.default.intersects(actual, range)
  );
}
function engineDemand(manifest, name) {
  const range = textAt(manifest.fields, "engines", name);
  return { source: `engines.${name} in ${manifest.file}`, range, place: placeOfKey(manifest, "engines") };
}
function manifestDemands(manifest) {
  const runtimes = [valueAt(manifest.fields, "devEngines", "runtime")].flat();
  const runtime = runtimes.find((entry) => textAt(entry, "name") === "node");
  const source2 = `devEngines.runtime in ${manifest.file}`;
  return [
    engineDemand(manifest, "node"),
    { source: source2, range: textAt(runtime, "version"), place: placeOfKey(manifest, "devEngines") }
  ];
}
function versionFileDemands(tree, directory) {
  return [".nvmrc", ".node-version"].flatMap((name) => {
    const file = ancestry(directory).map((folder) => posix8.join(folder, name)).find((path) => tree.kind(path) === "file");
    if (file === void 0) return [];
    const written = /\S+/.exec((tree.read(file) ?? "").replaceAll(/#.*/g, ""))?.[0];
    const lts = LTS_MAJORS.get(written?.toLowerCase().replace("lts/", "") ?? "");
    return [{ source: file, range: lts === void 0 ? written : String(lts), place: { file } }];
  });
}

// src/plan/node/implied-version.ts
var import_semver6 = __toESM(require_semver(), 1);
import { posix as posix9 } from "node:path";
var LOCKFILE_HEAD_BYTES = 4096;
var OLDEST_NODE = {
  "pnpm 8.x": "16.14.0",
  "pnpm 9.x": "18.12.0",
  "pnpm 10.x": "18.12.0",
  "pnpm 11.x": "22.13.0",
  "pnpm 12.x": "18.0.0"
};
function impliedVersion(manager, tree, root, manifest, { nodeVersion }) {
  if (manager === "npm") return void 0;
  const pinned = import_semver6.default.valid(textAt(manifest?.fields, "volta", manager));
  if (pinned) return pinned;
  const readers = lockfileReaders(manager, tree, root);
  const node2 = import_semver6.default.coerce(nodeVersion);
  const runnable = readers.filter((range) => !node2 || import_semver6.default.gte(node2, OLDEST_NODE[`${manager} ${range}`] ?? "0.0.0"));
  const engine = textAt(manifest?.fields, "engines", manager);
  if (engine === void 0 || import_semver6.default.validRange(engine) === null) return runnable[0] ?? readers[0];
  const fitting = [...runnable, ...readers].find((range) => import_semver6.default.intersects(range, engine));
  if (fitting === void 0) return runnable[0] ?? readers[0];
  if (import_semver6.default.subset(fitting, engine)) return fitting;
  if (import_semver6.default.subset(engine, fitting)) return import_semver6.default.valid(engine) ?? engine;
  return new import_semver6.default.Range(engine).set.map((comparators) => `${comparators.map(({ value }) => value).join(" ")} ${fitting}`).join(" || ");
}
function vendoredYarn(tree, root) {
  const path = textAt(peekYaml(tree, posix9.join(root, ".yarnrc.yml")), "yarnPath") ?? /^yarn-path\s+"?([^"\r\n]+)/m.exec(tree.read(posix9.join(root, ".yarnrc")) ?? "")?.[1];
  if (path === void 0) return void 0;
  return { vendored: path, version: import_semver6.default.valid(/yarn-(.+)\.c?js$/.exec(posix9.basename(path))?.[1]) ?? void 0 };
}
function lockfileReaders(manager, tree, root) {
  const head = (name) => decodeText(tree.readBytes(posix9.join(root, name), LOCKFILE_HEAD_BYTES) ?? Buffer.alloc(0));
  if (manager === "bun") return [head("bun.lock") === "" ? "1.x" : "^1.2.0"];
  if (manager === "pnpm") {
    const lockfile2 = head("pnpm-lock.yaml");
    const format2 = Number(/^lockfileVersion:\s*['"]?(\d+)/m.exec(lockfile2)?.[1] ?? 9);
    if (format2 < 9) return [format2 < 6 ? "7.x" : "8.x"];
    return format2 > 9 || lockfile2.startsWith("---") ? ["12.x", "11.x"] : ["10.x", "9.x", "11.x", "12.x"];
  }
  const lockfile = head("yarn.lock");
  const format = /^__metadata:\s+version:\s*(\d+)/m.exec(lockfile)?.[1];
  if (format !== void 0) return [berryFor(Number(format))];
  if (lockfile !== "") return ["1.x"];
  return tree.kind(posix9.join(root, ".yarnrc.yml")) ? ["4.x", "3.x"] : ["1.x", "4.x", "3.x"];
}
function berryFor(format) {
  if (format <= 4) return "2.x";
  if (format === 5) return "3.1.x";
  if (format === 6) return "^3.2.0";
  if (format <= 8) return ">=4.0.0 <4.14.0";
  return format === 9 ? "4.14.x" : "^4.15.0";
}

// src/plan/node/detect.ts
var node = { marker: "package.json", managers: NODE_MANAGERS, find: find3, detect: detect3 };
var SCRIPTS = { build: ["build"], test: ["test"], launch: ["dev", "start", "serve"] };
var PLACEHOLDER = /^echo\s+["']?(Error: )?no tests? specified["']?(\s*(&&|;)\s*exit \d)?$/i;
function find3(tree, directory) {
  const file = posix10.join(directory, "package.json");
  return tree.kind(file) === "file" ? { file, manager: findLockfiles(tree, directory)[0]?.manager ?? "npm" } : void 0;
}
function detect3(scenario2, tree, machine) {
  const { directory } = scenario2;
  const own = readManifest(tree, directory);
  if (own === void 0 && !tree.kind(posix10.join(directory, "pnpm-workspace.yaml"))) return void 0;
  const root = workspaceRoot(tree, directory);
  const top = readManifest(tree, root);
  const manifests = (top?.file === own?.file ? [top] : [top, own]).filter((manifest) => manifest !== void 0);
  const lockfiles = findLockfiles(tree, root);
  const override = scenario2.install.manager;
  const declared = manifests.reduce(
    (found, manifest) => found ?? declaredManager(manifest, override),
    void 0
  );
  const manager = override ?? declared?.manager ?? lockfiles[0]?.manager ?? hintedManager(tree, root, top);
  const version = declared?.version ?? impliedVersion(manager, tree, root, top, machine);
  const project = { ...declared, manager, version, root, registryGroup: "npm" };
  const vendored = manager === "yarn" ? vendoredYarn(tree, root) : void 0;
  if (vendored) Object.assign(project, vendored, { version: vendored.version ?? version });
  const isLocked = lockfiles.some((lockfile) => lockfile.manager === manager);
  const commands = scriptCommands(manager, own, directory);
  commands.install = { command: installCommand(project, isLocked), directory: root };
  const notices = [
    ...override ? [] : rivalLockfiles(lockfiles, manager, declared !== void 0),
    ...isLocked ? [] : missingLockfile(tree, project),
    ...engineNotices(tree, directory, manifests, project, machine),
    ...scenario2.steps ? [] : memberOnlyScripts(tree, directory, commands)
  ];
  return { project, commands, notices };
}
function findLockfiles(tree, root) {
  return Object.entries(LOCKS).flatMap(([name, agent]) => {
    const manager = NODE_MANAGERS.find((known) => known === agent);
    const file = posix10.join(root, name);
    return manager && name !== "pnpm-workspace.yaml" && tree.kind(file) === "file" ? [{ file, manager }] : [];
  });
}
function hintedManager(tree, root, manifest) {
  if (tree.kind(posix10.join(root, "pnpm-workspace.yaml"))) return "pnpm";
  if (tree.kind(posix10.join(root, ".yarnrc.yml"))) return "yarn";
  const only = /\bonly-allow\s+(\w+)/.exec(textAt(manifest?.fields, "scripts", "preinstall") ?? "")?.[1];
  return NODE_MANAGERS.find((known) => known === only) ?? "npm";
}
function installCommand({ manager, version }, isLocked) {
  if (manager === "npm") return isLocked ? "npm ci" : "npm install";
  if (manager === "yarn" && isBerry(version)) return `yarn install ${isLocked ? "--immutable" : "--no-immutable"}`;
  return `${manager} install${isLocked ? " --frozen-lockfile" : ""}`;
}
function scriptCommands(manager, manifest, directory) {
  const commands = {};
  for (const action2 of ["build", "test", "launch"]) {
    const name = SCRIPTS[action2].find((script2) => hasScript(manifest, script2));
    if (name === void 0) continue;
    const isShorthand = manager !== "bun" && (name === "test" || name === "start");
    commands[action2] = { command: `${manager} ${isShorthand ? "" : "run "}${name}`, directory };
  }
  return commands;
}
function hasScript(manifest, name) {
  const script2 = manifest?.scripts.get(name)?.trim();
  return !!script2 && !PLACEHOLDER.test(script2);
}
function rivalLockfiles(lockfiles, manager, isDeclared) {
  const rival = lockfiles.find((lockfile) => lockfile.manager !== manager);
  if (rival === void 0) return [];
  const files = lockfiles.map(({ file }) => file).join(" and ");
  return [
    {
      code: "several-lockfiles",
      level: isDeclared ? "info" : "warning",
      message: `Found ${files}; using ${manager}${isDeclared ? ", as package.json declares" : ""}.`,
      help: `Delete the stale lockfile, or choose in the scenario:   install: { manager: ${rival.manager} }`,
      place: { file: rival.file }
    }
  ];
}
function missingLockfile(tree, { manager, root }) {
  const settings2 = [".npmrc", ".yarnrc", "pnpm-workspace.yaml"].map((name) => tree.read(posix10.join(root, name)) ?? "");
  const optOut = /^[ \t]*((package-lock|lockfile)\s*[=:]\s*["']?false|--(install\.)?no-lockfile\s+true)/m;
  return settings2.some((text2) => optOut.test(text2)) ? [] : [unlockedNotice(`${manager} lockfile`)];
}
function memberOnlyScripts(tree, directory, commands) {
  return ["build", "test"].flatMap((action2) => {
    if (commands[action2]) return [];
    const member = workspaceMembers(tree, directory).find((folder) => hasScript(peekManifest(tree, folder), action2));
    if (member === void 0) return [];
    return [
      {
        code: "workspace-scripts",
        level: "warning",
        message: `No ${action2} step was detected: the workspace's root has no "${action2}" script, though ${member} has.`,
        help: `Add one to the root, write the scenario's \`steps\`, or set:   directory: ${member}`
      }
    ];
  });
}

// src/plan/python/detect.ts
import { posix as posix13 } from "node:path";

// src/plan/python/commands.ts
import { posix as posix11 } from "node:path";
var TEST_FILE = /^(test.*|.*_test)\.py$/;
var MAX_SOURCE_BYTES = 2e5;
function hasTests(tree, directory) {
  return hasFileBelow(tree, directory, TEST_FILE);
}
function testCommand(tree, directory, names) {
  if (!hasTests(tree, directory)) return void 0;
  if (isDjango(tree, directory) && !names.has("pytest-django")) return "python manage.py test";
  if ([...names].some((name) => /^pytest(-|$)/.test(name))) return "python -m pytest";
  const isCase = (file) => /^test.*\.py$/.test(posix11.basename(file)) && /\bTestCase\b/.test(source(tree, file));
  const folders = new Set([...filesBelow(tree, directory)].filter(isCase).map((file) => posix11.dirname(file)));
  if (folders.has(directory)) return "python -m unittest";
  const folder = ["tests", "test"].find((name) => folders.has(posix11.join(directory, name)));
  if (folder === void 0) return void 0;
  return tree.kind(posix11.join(directory, folder, "__init__.py")) ? "python -m unittest" : `python -m unittest discover -s ${folder}`;
}
function launchCommand(tree, directory, names) {
  const text2 = (name) => source(tree, posix11.join(directory, name));
  if (isDjango(tree, directory)) return "python manage.py runserver";
  if (names.has("flask") && /\bFlask\(|\bcreate_app\b/.test(text2("app.py") + text2("wsgi.py"))) return "flask run";
  if (!names.has("uvicorn")) return void 0;
  const file = ["main.py", "app.py", "app/main.py"].find(
    (name) => /^app\b[^=\n]*= *(FastAPI|Starlette)\(/m.test(text2(name))
  );
  return file && `uvicorn ${quote(`${file.slice(0, -3).replace("/", ".")}:app`)}`;
}
function isDjango(tree, directory) {
  return /django/i.test(source(tree, posix11.join(directory, "manage.py")));
}
function source(tree, file) {
  return tree.readBytes(file, MAX_SOURCE_BYTES)?.toString() ?? "";
}

// src/plan/python/interpreter.ts
var import_semver7 = __toESM(require_semver(), 1);
import { posix as posix12 } from "node:path";
function interpreterNotices(tree, directory, manager, { tools }) {
  const pyproject = pyprojectIn(tree, directory);
  const range = textAt(pyproject, "project", "requires-python") ?? textAt(pyproject, "tool", "poetry", "dependencies", "python");
  const pinFile = ancestry(directory).map((folder) => posix12.join(folder, ".python-version")).find((path) => tree.kind(path) === "file");
  const pin = pinFile && /^\d[\d.]*(?=\s*$)/m.exec(tree.read(pinFile) ?? "")?.[0];
  const demands = [
    ...range ? [{ file: posix12.join(directory, "pyproject.toml"), range }] : [],
    ...pinFile && pin ? [{ file: pinFile, range: pin }] : []
  ];
  const actual = demands.length > 0 ? tools?.version("python3") : void 0;
  if (actual === void 0) return [];
  const download = "\nuv looks for another on PATH, and downloads one with:   network: { hosts: { install: [toolchains, github] } }";
  const help = `Put that version first on PATH before Firstrun starts; in a workflow, with actions/setup-python.${manager === "uv" ? download : ""}`;
  return demands.filter((demand) => !demand.range.split("||").some((all) => all.split(",").every((clause) => fits(actual, clause)))).map((demand) => toolchainNotice(demand.file, `Python ${demand.range}`, `${actual} as python3`, help));
}
function fits(actual, clause) {
  const [, operator = "", version = "", star] = /^\s*(~=|[=!]=|[<>]=?|[\^~])?\s*(\d+(?:\.\d+){0,2})(\.\*)?\s*$/.exec(clause) ?? [];
  const full = import_semver7.default.coerce(version)?.version;
  if (full === void 0) return true;
  if (operator === "~=") return import_semver7.default.satisfies(actual, `${version.split(".").length > 2 ? "~" : "^"}${version}`);
  if (operator === "!=") return !import_semver7.default.satisfies(actual, star ? version : full);
  if (operator === "==") return import_semver7.default.satisfies(actual, star ? version : full);
  return import_semver7.default.satisfies(actual, operator + (/[<>]/.test(operator) ? full : version));
}

// src/plan/python/detect.ts
var PYTHON_MANAGERS = ["uv", "poetry", "pip"];
var PREFIX = { uv: "uv run --no-sync ", poetry: "poetry run ", pip: "" };
var NO_TEST_RUNNER = {
  code: "no-test-runner",
  level: "warning",
  message: "No test step was detected: there are test files, but the install is not known to bring pytest.",
  help: "Add pytest to the development dependencies, or write the scenario's `steps`."
};
var python = {
  marker: "pyproject.toml or requirements.txt",
  managers: PYTHON_MANAGERS,
  find: find4,
  detect: detect4
};
function find4(tree, directory) {
  const file = pythonMarker(tree, directory);
  return file === void 0 ? void 0 : { file, manager: chooseManager(tree, directory) };
}
function detect4(scenario2, tree, machine) {
  const { directory } = scenario2;
  if (pythonMarker(tree, directory) === void 0) return void 0;
  const pyproject = readToml(tree, posix13.join(directory, "pyproject.toml"));
  const override = PYTHON_MANAGERS.find((name) => name === scenario2.install.manager);
  const manager = override ?? chooseManager(tree, directory);
  const root = manager === "uv" ? uvRoot(tree, directory) : directory;
  const allowsScripts = scenario2.install.scripts === "allow";
  const project = { manager, root, registryGroup: "pypi" };
  if (manager === "uv" && !allowsScripts) project.env = { UV_NO_SYNC: "1" };
  if (manager === "poetry" && !allowsScripts) project.leastMajor = 2;
  const install = pythonInstall(tree, manager, root);
  const commands = { install: { command: install.command, directory: root } };
  if (manager === "uv" && allowsScripts && pyproject?.["build-system"] && valueAt(pyproject, "tool", "uv", "package") !== false) {
    commands.build = { command: "uv build", directory };
  }
  const [test, launch] = [testCommand, launchCommand].map((command) => command(tree, directory, install.names));
  if (test) commands.test = { command: PREFIX[manager] + test, directory };
  if (launch) commands.launch = { command: PREFIX[manager] + launch, directory };
  const has = (name) => tree.kind(posix13.join(root, `${name}.lock`)) === "file";
  const notices = [
    ...manager === "pip" || has(manager) ? [] : [unlockedNotice(`${manager}.lock`)],
    ...!override && has("uv") && has("poetry") ? [rivalLockfile(root)] : [],
    ...!test && !scenario2.steps && hasTests(tree, directory) ? [NO_TEST_RUNNER] : [],
    ...interpreterNotices(tree, directory, manager, machine)
  ];
  return { project, commands, notices };
}
function chooseManager(tree, directory) {
  const root = uvRoot(tree, directory);
  if (root !== directory || tree.kind(posix13.join(root, "uv.lock"))) return "uv";
  const pyproject = pyprojectIn(tree, directory);
  if (tree.kind(posix13.join(directory, "poetry.lock")) || valueAt(pyproject, "tool", "poetry")) return "poetry";
  return valueAt(pyproject, "tool", "uv") ? "uv" : "pip";
}
function rivalLockfile(root) {
  return {
    code: "several-lockfiles",
    level: "warning",
    message: "Found uv.lock and poetry.lock; using uv.",
    help: "Delete the stale lockfile, or choose in the scenario:   install: { manager: poetry }",
    place: { file: posix13.join(root, "poetry.lock") }
  };
}

// src/plan/ecosystems.ts
var ALL = [node, cargo, go, python];
var ECOSYSTEMS = ALL.map((ecosystem) => ({
  ...ecosystem,
  detect(scenario2, tree, machine) {
    const { manager } = scenario2.install;
    if (manager !== void 0 && !ecosystem.managers.includes(manager)) return void 0;
    const detection = ecosystem.detect(scenario2, tree, machine);
    if (detection === void 0) return void 0;
    const others = ALL.filter((other) => other !== ecosystem).flatMap(
      (other) => other.find(tree, scenario2.directory) ?? []
    );
    const notices = [...detection.notices, ...nameOthers(others, detection, scenario2)];
    return { ...detection, notices, project: { ...detection.project, toolRequired: usesDetectedCommand(scenario2) } };
  }
}));
function detect5(scenario2, tree, machine) {
  for (const ecosystem of ECOSYSTEMS) {
    const detection = ecosystem.detect(scenario2, tree, machine);
    if (detection) return detection;
  }
  return void 0;
}
function usesDetectedCommand({ steps: steps2 }) {
  return steps2?.some(({ action: action2, run }) => action2 === "install" && run === void 0) ?? true;
}
function nameOthers(others, { project }, scenario2) {
  const [first] = others;
  if (first === void 0) return [];
  return [
    {
      code: "several-ecosystems",
      level: scenario2.install.manager || scenario2.steps ? "info" : "warning",
      message: `Only the ${project.manager} project is detected and reviewed. Also found: ${others.map(({ file }) => file).join(", ")}.`,
      help: `To cover another, add a scenario with:   install: { manager: ${first.manager} }`,
      place: { file: first.file }
    }
  ];
}

// src/plan/node/script-call.ts
var CALL = /^(?:npm (?:run(?:-script)? |(?=start$|test$))|(?:pnpm|yarn|bun) (?:run )?)([\w:.][\w:.-]*)(?: -- .*)?$/;
function scriptPlace(command, directory, tree) {
  const { name, manifest } = scriptCall(command, directory, tree) ?? {};
  if (name === void 0 || !manifest?.scripts.has(name)) return void 0;
  let [depth, inScripts, offset] = [0, false, 0];
  for (const { 0: token, 1: key2, index } of manifest.text.matchAll(/("(?:[^"\\]|\\.)*")\s*:|"(?:[^"\\]|\\.)*"|[{}]/g)) {
    if (token === "{" || token === "}") depth += token === "{" ? 1 : -1;
    else if (key2 !== void 0 && depth === 1) inScripts = key2 === '"scripts"';
    else if (key2 === `"${name}"` && depth === 2 && inScripts) offset = index;
  }
  return { file: manifest.file, line: manifest.text.slice(0, offset).split("\n").length };
}
function missingScript(command, directory, tree) {
  const { name = "", manifest } = scriptCall(command, directory, tree) ?? {};
  if (!manifest || manifest.scripts.has(name)) return void 0;
  const isScript = command.startsWith("npm ") || /^(?:dev|start)$|:/.test(name);
  const hasDefault = name === "start" && tree.kind(manifest.file.replace(/package\.json$/, "server.js")) === "file";
  return isScript && !hasDefault ? `${manifest.file} has no script "${name}"` : void 0;
}
function scriptCall(command, directory, tree) {
  const name = CALL.exec(command)?.[1];
  return name === void 0 ? void 0 : { name, manifest: peekManifest(tree, packageRoot(tree, directory)) };
}

// src/readme/identity.ts
import { posix as posix14 } from "node:path";

// src/readme/command.ts
function omit(command, reason, matters) {
  command.omitted ??= { reason, matters };
}
function kept(commands) {
  return commands.filter(({ omitted }) => !omitted);
}
function wording({ words, text: text2 }) {
  return (words.length > 0 ? words.join(" ") : text2).slice(0, 1e3);
}

// src/readme/placeholders.ts
var PLACEHOLDERS = [
  // But not a here-document, `sort <in >out`, or markup.
  /(?<!<)<(?![\w-]{1,20}>[^<]{0,200}<\/)[A-Za-z](?:[\w ./:@|'-]{0,80}[\w.])?>/,
  /(?<=[\s=/])\[[A-Za-z-][\w .|/=-]{0,60}\](?=[\s/.]|$)/,
  /(?<![$%{\w])\{\{? ?[A-Za-z][\w -]{0,60}\}\}?(?!')/,
  /(?<![a-z\d])your[\w-]{2,60}/i,
  /(?<![a-z\d])my[_-][\w-]{0,40}(?:api|secret|token|key|user|name|file|script)[\w.]{0,20}/i,
  /(?<![a-z\d])(?:path[/_-]to[/_-]|some\/(?:path|dir))[\w./-]{0,60}/i,
  /(?<![a-z\d])(?:x{3,60}|(?:change|replace)[_-]?me|\w{1,30}[_-]here)(?![a-z\d])/i,
  /(?<=[\s="'-])(?:\.\.\.|…)(?=[\s"']|$)/
];
function findPlaceholder(command) {
  const [own = ""] = command.split(/<<-? ?['"]?\w{1,40}['"]?[^\n]{0,200}\n/, 1);
  const text2 = own.replaceAll(/\bmktemp [^\n)]{0,200}/g, "");
  return PLACEHOLDERS.map((pattern) => pattern.exec(text2)?.[0]).find(Boolean);
}

// src/readme/identity.ts
var CLONE_VALUED = "-b --branch --depth -o --origin -c --config -j --jobs --filter";
var NAME = /^(?:name ?= ?["']?|module )([\w./@-]{1,200})|\bname=["']([\w.-]{1,200})/m;
var FETCHES = /^(?:sudo )?(?:python[\d.]* -m )?(?:(?:npm|pnpm|yarn|bun|deno|pip[\d.]*|pipx|uv|poetry|pdm|pipenv|conda|mamba|cargo|go|gem|bundle|composer|dotnet|brew|port|apt|apt-get|dnf|snap|choco|scoop|winget)(?: \S+){0,2}? (?:install|i|add|get|require|binstall|dlx)|npx|bunx|pnpx|uvx|pipx run) (.+)/;
var SCAFFOLDS = /^(?:(?:npm|pnpm|yarn|bun) (?:create|init)\b|(?:npx|bunx|pnpx|pnpm dlx)(?: -\S+)* (?:\S*create-|degit|giget)|cargo (?:new|init|generate)|go mod init|(?:uv|poetry) (?:init|new)|cookiecutter|composer create-project|rails new)/;
function identify(tree, directory, target) {
  const names = [target?.name];
  let isCertain = target?.slug !== void 0;
  for (const folder of /* @__PURE__ */ new Set([".", directory])) {
    const fields = peekManifest(tree, folder)?.fields;
    const address = textAt(fields, "repository") ?? textAt(fields, "repository", "url");
    isCertain ||= address !== void 0;
    names.push(textAt(fields, "name"), address);
    for (const file of ["pyproject.toml", "setup.cfg", "setup.py", "Cargo.toml", "go.mod"]) {
      const match = NAME.exec(tree.readBytes(posix14.join(folder, file), 1e5)?.toString() ?? "");
      names.push(match?.[1] ?? match?.[2]);
    }
  }
  return { names: new Set(names.flatMap((name) => name && bareName(name) || [])), isCertain };
}
function bareName(spec) {
  const path = spec.slice(0, 300).replace(/(?:\/v\d+)?(?:\.git)?(?:\/\.\.\.)?\/?(?:@[^/:]*|[[=<>~].*)?$/, "");
  return (path.split(/[/:]/).at(-1) ?? "").toLowerCase().replaceAll(/[^a-z\d]/g, "");
}
function cloneIn({ words }) {
  const start = /^(?:git clone|gh repo (?:clone|fork)|npx degit)\b/.exec(words.slice(0, 3).join(" "))?.[0].split(" ").length;
  if (start === void 0) return void 0;
  const [address = "", folder] = readOptions(words.slice(start), CLONE_VALUED).operands;
  const name = posix14.basename(address.replace(":", "/"), ".git");
  return { name, folder: folder ?? name };
}
function ownClones(commands, { names, isCertain }) {
  const clones = commands.flatMap((command) => {
    const clone = cloneIn(command);
    return clone ? { command, ...clone } : [];
  });
  const named2 = clones.filter(
    ({ name }) => names.has(bareName(name)) || name.startsWith("$") || findPlaceholder(` ${name}`)
  );
  const guessed = isCertain ? void 0 : clones.find(({ folder }) => !/^[~/$]/.test(folder));
  const own = named2.length > 0 ? named2 : clones.filter(({ name }) => name === guessed?.name);
  return new Set(own.map(({ command }) => command));
}
function isForUsers(command, { names }) {
  const line = wording(command);
  if (SCAFFOLDS.test(line)) return true;
  const isOwn = (word) => !/^[-.]/.test(word) && [word, ...word.split("/")].some((part) => names.has(bareName(part)));
  if (/^(?:curl|wget|docker (?:run|pull)) /.test(line))
    return !/localhost|127\.0/.test(line) && line.split(" ").some(isOwn);
  if (/ (?:-e|--editable|--path|-r|--filter|-w|--workspace)\b/.test(line)) return false;
  return FETCHES.exec(line)?.[1]?.split(" ").some(isOwn) ?? false;
}

// src/scenario/step-ids.ts
function claimId(action2, taken) {
  let id = action2;
  for (let count = 2; taken.has(id); count += 1) id = `${action2}-${count}`;
  taken.add(id);
  return id;
}

// src/readme/snippets.ts
var SUMMARY_DEPTH = 7;
var MAX_LEAD = 300;
var HTML = /<!--\s{0,9}firstrun:\s{0,9}(skip|run)\s{0,9}-->|<(h[1-6]|summary)\b[^<>]{0,200}>|<\/details>/gi;
var CALLS_FOR_RUNNING = /(?:\b(?:run|running|execute|type|enter|then|simply|just|with|using|via|use|by|do|and|or|command)|[:→]|\s[-–—])\W{0,4}$/i;
function readSnippets(source2) {
  const snippets = [];
  let heading;
  let lead = "";
  let mark;
  const open = (text2, depth, line) => {
    let parent = heading;
    while (parent && (parent.depth >= depth || parent.isPageTitle && depth < SUMMARY_DEPTH)) parent = parent.parent;
    const isPageTitle = heading === void 0 && depth === 1;
    heading = { title: plain(text2.slice(0, MAX_LEAD)), line, depth, parent, isPageTitle, mark };
    [lead, mark] = ["", void 0];
  };
  const readHtml = (html, line) => {
    let offset = 0;
    for (const { 0: whole, 1: word, 2: tag, index } of html.matchAll(HTML)) {
      line += countBreaks(html.slice(offset, index));
      offset = index;
      if (word) mark = word.toLowerCase();
      else if (html.startsWith("<!--")) continue;
      else if (tag) {
        const [text2 = ""] = html.slice(index + whole.length, index + MAX_LEAD).split(/<\/(?:h\d|summary)/i, 1);
        open(text2, Number(tag[1]) || SUMMARY_DEPTH, line);
      } else if (heading?.depth === SUMMARY_DEPTH) [heading, lead] = [heading.parent, ""];
    }
  };
  const readProse = (text2, line, inList) => {
    if (/^ {0,9}(?:\| ?)?:?-+:? ?\|/m.test(text2)) return;
    const parts = text2.split("`");
    let before = "";
    for (const [index, part] of parts.entries()) {
      const isAlone = index === 1 && /^[*_\s]*$/.test(before) && (inList || parts.length === 3);
      if (index % 2 === 1 && index < parts.length - 1 && (isAlone || CALLS_FOR_RUNNING.test(before.slice(-20)))) {
        const span = { text: part.replaceAll("\n", " ").trim(), line, language: "", isSpan: true, heading, mark };
        snippets.push({ ...span, lead: isAlone ? lead : lastSentence(before) });
      }
      before = (before + part.slice(-MAX_LEAD)).slice(-MAX_LEAD);
      line += countBreaks(part);
    }
    lead = lastSentence(before);
  };
  const visit2 = ({ token, line }, inList) => {
    const descend = (tokens, text2, isItem) => {
      for (const block of locate(tokens, text2, line)) visit2(block, isItem);
    };
    const known = token;
    if (known.type === "heading") open(known.text, known.depth, line);
    else if (known.type === "list") descend(known.items, known.raw, true);
    else if (known.type === "list_item") descend(known.tokens, known.text, true);
    else if (known.type === "blockquote") descend(known.tokens, known.text, false);
    else if (known.type === "code") {
      const language = /^[\w+#-]*/.exec(known.lang ?? "")?.[0].toLowerCase() ?? "";
      const first = known.codeBlockStyle === "indented" ? line : line + 1;
      snippets.push({ text: known.text, line: first, language, isSpan: false, heading, lead, mark });
      [lead, mark] = ["", void 0];
    } else if (token.type === "html") readHtml(token.raw, line);
    else if (token.type === "paragraph" || token.type === "text") readProse(token.raw, line, inList);
  };
  for (const block of readBlocks(source2)) visit2(block, false);
  return snippets;
}
function trailOf(heading) {
  return heading ? [...trailOf(heading.parent), heading] : [];
}
function lastSentence(text2) {
  return plain(text2).replaceAll(/(?<=\w) \([^()]{25,}\)/g, "").split(/(?<!\b(?:e\.g|i\.e|\d))[.!?] (?=\S)/).at(-1) ?? "";
}
function plain(markup) {
  return markup.replaceAll(/<[^<>]*>|\]\([^()]*\)|[*`[]|:\w+:/g, "").replaceAll(/\s+/g, " ").trim();
}

// src/readme/tasks.ts
var NODE = /^(?:(npm|pnpm|yarn|bun|deno)|(np|pnp|bun)x)(?: (?:run|task|exec|dlx|x))?(?: |$)(.*)/s;
var NODE_INSTALL = /^(?:(?:install|i|ci)(?: -\S+)*|(?:--?(?!v|h)\S+ ?)*)$/;
var PYTHON = /^(?:python[\d.]* -m )?(pip|uv|poetry|pdm|pipenv|hatch|rye|conda|mamba)[\d.]* (.*)/s;
var PYTHON_INSTALL = /^(?:sync\b|env create\b|(?:pip )?install(?: .*)? (?:-r|--requirement|-e|--editable|\.)|install(?: --?\S+(?: [\w,]+)?)*$)/;
var RUNNERS = new Map(Object.entries({ np: "npm", pnp: "pnpm", bun: "bun" }));
var CORE = /^(?:build|test|tests|dev|start|serve|pytest|(?:python[\d.]* -m )(?:pytest|unittest)|(?:cargo|go) (?:build|test)(?: --release| --all| --workspace| \.\/\.\.\.| \.)?|make(?: (?:all|build|tests?|check))?)$/;
function taskOf(command) {
  const line = wording(command);
  const [, manager, runner = "", rest] = NODE.exec(line) ?? [];
  if (rest !== void 0) {
    const key2 = manager && NODE_INSTALL.test(rest) ? "install" : rest.replace(/^(?:i|install) /, "add ").replace(" -- ", " ");
    return { manager: manager ?? RUNNERS.get(runner), family: "node", key: key2 };
  }
  const jvm = /^(?:\.\/)?(mvn|gradle)w? /.exec(line)?.[1];
  if (jvm) return { manager: jvm, family: "jvm", key: line };
  const [, tool, args] = PYTHON.exec(line) ?? [];
  if (args === void 0) return { manager: void 0, family: void 0, key: line };
  const installs = PYTHON_INSTALL.test(args) && !(tool === "pip" && /^install (?:-U|--upgrade|--user) \w/.test(args));
  return { manager: tool, family: "python", key: installs ? "install" : args.replace(/^run /, "") };
}
function isProjectInstall(command) {
  return taskOf(command).key === "install" || /^(?:bundle|composer) install\b|^go mod download/.test(wording(command));
}
function isCore(command) {
  return isProjectInstall(command) || CORE.test(taskOf(command).key);
}

// src/readme/topics.ts
var TOPICS = [
  [
    "other",
    /\b(?:deploy\w*|releas(?:e|es|ing)|publish\w*|docker\w*|kubernetes|(?:dev ?)?containers?|codespaces|gitpod|vagrant|nix(?:os)?|troubleshoot\w*|faq|(?:known|common) (?:issues|problems|errors)|upgrad\w+|updat(?:es?|ing)|uninstall\w*|benchmark\w*|profiling|debugging|fuzz\w*|cross[ -]?compil\w+|translat\w+|changelog|maintainers?|completions?|document(?:ation|ing)|hosted|(?:to|in) production|proxy|failed|failures?|docs|website|examples?)\b/i
  ],
  [
    "clone",
    /\b(?:develop(?:ment|ing|ers?)?|dev|contribut\w+|hacking|from (?:the )?(?:sources?|git)|local(?:ly)?|clon(?:e|ing))\b|^\W*(?:how to |run(?:ning)? (?:the )?)?(?:build(?:ing)?|compil(?:e|ing|ation)|test(?:s|ing)?(?: suite)?)\W*$/i
  ],
  [
    "setup",
    /\b(?:install\w*|set(?:ting)?[ -]?(?:it )?up|get(?:ting)? started|quick[ -]?start|build(?:ing)?|prerequisites|requirements|dependencies|test(?:s|ing)?|how to run|run(?:ning)? (?:the |this )?(?:app\w*|project|server|it))\b|^\W*(?:run(?:ning)?|start(?:ing)?)\W*$/i
  ],
  ["usage", /\b(?:usage|how to use|scripts|commands|run(?:ning)?|workflow)\b/i]
];
var MAC = /\b(?:mac(?: ?os)?(?: ?x)?|os ?x)\b/i;
var SYSTEMS = /\b(?:windows|win(?:32|64)|powershell|cmd(?:\.exe)?|\w+bsd|android|ios|fish)\b/i;
var LINUX = /\b(?:unix|posix|wsl2?|bash|others?|all|except|not|non)\b|\*nix/i;
function topicOf(heading) {
  const topics = trailOf(heading).map(({ title, isPageTitle }) => {
    if (isPageTitle && !/^(?:install(?:ation)?|set ?up|getting started)$/i.test(title)) return "none";
    if (/\bwithout docker\b/i.test(title)) return "clone";
    return TOPICS.find(([, pattern]) => pattern.test(title))?.[0] ?? "none";
  });
  if (topics.includes("other")) return "other";
  const own = topics.findLast((topic) => topic !== "none") ?? "none";
  if (own === "usage" && topics.includes("setup") && /^\W*run/i.test(heading?.title ?? "")) return "setup";
  return own === "setup" && topics.includes("clone") ? "clone" : own;
}
function systemOf(text2) {
  if (/\b(?:linux|ubuntu|debian)\b/i.test(text2)) return "linux";
  if (LINUX.test(text2)) return void 0;
  if (MAC.test(text2)) return "mac";
  return SYSTEMS.test(text2) ? "other" : void 0;
}

// src/readme/audience.ts
var NOT_SETUP = "not in a section on setup";
var FOR_USERS = "for the package's users, not for a clone";
var TURNS_TO_CLONE = /\b(?:from (?:the )?source|clon(?:e|ed|ing)|check(?:ed)? ?out|for development|contribut\w+)\b/i;
function keepSetup(commands, identity, clones, isGuide) {
  const addressesUsers = (command) => !clones.has(command) && isForUsers(command, identity);
  const isPackage = !isGuide && commands.some(addressesUsers);
  const anchored = new Set(
    commands.filter((one) => clones.has(one) || isProjectInstall(one)).map(({ snippet }) => snippet.heading)
  );
  const inClone = /* @__PURE__ */ new Map();
  let lastHeading;
  let amongUsers = false;
  let hasCloned = false;
  for (const command of commands) {
    const { heading, lead, mark } = command.snippet;
    const trail = trailOf(heading);
    const marked = mark ?? trail.findLast((one) => one.mark)?.mark;
    if (marked === "skip") omit(command, "marked `firstrun: skip`");
    if (marked) {
      command.isMarked = true;
      continue;
    }
    const topic = topicOf(heading);
    const [section2] = trail;
    if (heading !== lastHeading) amongUsers = false;
    lastHeading = heading;
    if (topic === "other") omit(command, NOT_SETUP);
    else if (addressesUsers(command)) {
      omit(command, FOR_USERS);
      amongUsers = topic !== "clone" && !isGuide;
      inClone.set(section2, false);
    } else {
      if (clones.has(command) || TURNS_TO_CLONE.test(`${lead} ${command.label}`)) {
        amongUsers = false;
        inClone.set(section2, true);
      }
      hasCloned ||= clones.has(command);
      const isAnchored = anchored.has(heading) || isGuide && trail.every(({ isPageTitle }) => isPageTitle);
      const isInvited = topic === "clone" || topic === "setup" || isAnchored;
      const isUnderClone = trail.some((one) => topicOf(one) === "clone");
      const isAddressed = isUnderClone || (inClone.get(section2) ?? (hasCloned && topic === "usage"));
      if (amongUsers || isPackage && !isAddressed) omit(command, isInvited ? FOR_USERS : NOT_SETUP);
      else if (!isInvited && !((topic === "usage" || isGuide) && (isCore(command) || command.words[0] === "cd")))
        omit(command, NOT_SETUP);
    }
  }
}

// src/readme/notices.ts
var MOST_QUOTED = 3;
var MOST_WARNINGS = 30;
function explainReading({ file, instructions, carried, omitted }) {
  const info = (code, message, line) => ({
    code,
    level: "info",
    message,
    place: { file, line }
  });
  const read2 = instructions.map(({ command }) => command);
  const titles = [...new Set(read2.flatMap(({ snippet }) => snippet.heading?.title ?? []))];
  const under = titles.length > 0 ? `, under ${titles.map((title) => `"${title}"`).join(", ")}` : "";
  const warned = new Set(omitted.filter((command) => command.omitted?.matters).slice(0, MOST_WARNINGS));
  const byReason = /* @__PURE__ */ new Map();
  for (const command of omitted.filter((one) => !warned.has(one))) {
    const reason = command.omitted?.reason ?? "";
    byReason.set(reason, [...byReason.get(reason) ?? [], command]);
  }
  return [
    ...read2.length > 0 ? [info("readme-read", `Steps are read from ${file}, ${lines(read2)}${under}.`, read2[0]?.line)] : [],
    ...read2.length > 0 && carried.length > 0 ? [
      info(
        "readme-carried",
        `Carried on to later steps: ${quoted(carried)} (${file}, ${lines(carried)}).`,
        carried[0]?.line
      )
    ] : [],
    ...[...warned].map(
      (command) => ({
        code: "readme-not-run",
        level: "warning",
        message: `${file}:${command.line}: ${quoted([command])} is not run: ${command.omitted?.reason}.`,
        place: { file, line: command.line }
      })
    ),
    ...[...byReason].map(
      ([reason, commands]) => info(
        "readme-left-out",
        `Left out (${reason}): ${quoted(commands)} (${file}, ${lines(commands)}).`,
        commands[0]?.line
      )
    )
  ];
}
function staleScripts({ file, instructions, omitted }, tree) {
  const [only, other] = new Set(instructions.map(({ directory }) => directory));
  const leaves = new Set(omitted.filter(({ words }) => words[0] === "cd").map(({ snippet }) => snippet.heading));
  const listed = omitted.filter(
    ({ omitted: why, snippet: { heading } }) => why?.reason !== FOR_USERS && !leaves.has(heading) && !/^(?:other|none)$/.test(topicOf(heading))
  );
  const unrun = only === void 0 || other !== void 0 ? [] : listed.map((command) => ({ command, directory: only }));
  return [...instructions, ...unrun].flatMap(({ command: { text: text2, line }, directory }) => {
    const missing2 = missingScript(text2, directory, tree);
    const message = `${file}:${line}: ${missing2}.`;
    return missing2 ? [{ code: "readme-missing-script", level: "warning", message, place: { file, line } }] : [];
  });
}
function quoted(commands) {
  const shown = commands.slice(0, MOST_QUOTED).map(({ text: text2 }) => {
    const [first = ""] = text2.split("\n", 1);
    return `\`${first.slice(0, 60)}${first.length > 60 || first !== text2 ? "\u2026" : ""}\``;
  });
  return shown.join(", ") + (commands.length > shown.length ? ` and ${commands.length - shown.length} more` : "");
}
function lines(commands) {
  const numbers = [...new Set(commands.map(({ line }) => line))];
  const ranges = numbers.map((line, index) => {
    const [continues, goesOn] = [numbers[index - 1] === line - 1, numbers[index + 1] === line + 1];
    return continues ? goesOn ? "" : `-${line}` : `${index > 0 ? ", " : ""}${line}`;
  });
  return `${numbers.length > 1 ? "lines" : "line"} ${ranges.join("")}`;
}

// src/readme/read.ts
import { posix as posix17 } from "node:path";

// src/readme/actions.ts
import { posix as posix15 } from "node:path";
var WATCHER = /^(?:tsc|rollup|babel|tsup|tsdown|sass|tailwindcss|jest|vitest|mocha|vite build) /;
var RUNS_SEVERAL = /^(?:concurrently|run-p|npm-run-all|turbo|nx|lerna)\b| (?:-r|--recursive|--parallel)\b/;
var ENV_COPY = /^(?:cp|mv)(?: -[nivf])? ([\w./-]+) ((?:[\w./-]*\/)?\.(?:env[\w.-]*|dev\.vars))$/;
var TARGET = "(?:(?:make|just|task|rake|mage)(?: -\\S+)* |(?:(?:ba)?sh )?[\\w./-]*/)?";
var named = (words) => new RegExp(`^${TARGET}(?:${words})(?![a-z])`);
var JVM = "(?:\\./)?(?:mvnw?|gradlew?)";
var MAY_SERVE = new RegExp(
  [
    "^(?:python[\\d.]*|node|tsx|ruby|php|deno run(?: -\\S+)*) (?:[\\w./-]*/)?(?:app|main|server|index|run|wsgi|bot)\\.\\w+$",
    "^(?:cargo|dotnet|flutter|swift) run\\b|^go run (?:\\.|main\\.go|\\S*cmd/)|^java -jar |^air$|^celery ",
    `^(?:php artisan serve|php -S|mix phx\\.server|iex |foreman start|jupyter |rails s|jekyll s)|^${JVM} .*(?:bootRun|:run)`,
    `^${TARGET}(?:run|dev|serve|server|start|preview|storybook)(?:\\.sh)?(?: |$)`
  ].join("|")
);
var ACTIONS2 = [
  [
    "install",
    /^(?:python[\d.]* -m (?:venv|virtualenv)|virtualenv|venv|env use|playwright install|pre-commit install)\b/
  ],
  ["install", /^(?:bundle(?: install|$)|(?:gem|composer) install|mix (?:deps\.get|setup)|dotnet restore|\w+ pub get)/],
  ["install", named("install|setup|bootstrap|deps|init")],
  ["test", named("(?:run[_-])?tests?|check(?=$)|e2e|coverage|pytest|tox|nox|jest|vitest|mocha|rspec|phpunit|ctest")],
  [
    "test",
    new RegExp(
      `^(?:python[\\d.]* -m (?:pytest|unittest|tox)|cargo (?:\\+\\S+ )?(?:nextest|test)|(?:go|dotnet|mix|swift|playwright|node|flutter|composer|\\S*rails|(?:python[\\d.]* )?\\S*manage\\.py|${JVM}(?: clean)?) (?:--)?test)\\b`
    )
  ],
  ["build", named("build|compile|configure|autogen|tsc|cmake|ninja|meson")],
  [
    "build",
    new RegExp(
      `^make(?: -\\S+| all| \\w+=\\S+)*$|^(?:\\w+(?: \\+\\S+)?|python[\\d.]* -m) build\\b|^go install\\b|^${JVM} `
    )
  ]
];
function classify(command, directory, tree) {
  const [, source2, target] = ENV_COPY.exec(command.text) ?? [];
  if (source2 !== void 0 && target !== void 0) {
    const template = posix15.join(directory, source2);
    const isKnown = findTemplates(tree, posix15.dirname(template)).includes(template) && targetOf(template) === posix15.join(directory, target);
    return { action: "env-save", template: isKnown && command.words[0] === "cp" ? template : void 0 };
  }
  const effects = classifyCommand(command.text, directory, tree);
  const recipes = recipesOf(call(command.words, directory), tree);
  const made = recipes && classifyCommand(recipes.recipes.map(({ text: text2 }) => text2).join("\n"), recipes.directory, tree);
  const launch = effects.launch ?? made?.launch;
  if (launch)
    return {
      action: "launch",
      onlyWatches: WATCHER.test(launch.at(-1) ?? "") && !launch.some((link) => RUNS_SEVERAL.test(link))
    };
  if (command.words[0] === "test") return { action: effects.install ? "install" : "script" };
  const key2 = taskOf(command).key.replace(/^bundle exec /, "");
  if (command.inBackground || MAY_SERVE.test(key2)) return { action: "launch", mayEnd: true };
  const fetches = /^(?:uvx|pipx run|(?:pnpm|yarn) dlx|npx (?:-y|--yes|\S+@))/.test(wording(command));
  if (effects.install || fetches) return { action: "install" };
  return { action: ACTIONS2.find(([, pattern]) => pattern.test(key2))?.[0] ?? (made?.install ? "install" : "script") };
}

// src/readme/alternatives.ts
var OR = /^\W*(?:or|alternatively|otherwise)\b|\b(?:alternatively|instead|or)\W*$/i;
var OPTION = /^\W*(?:option|method|alternative|approach)\b/i;
var ASIDE = /\b(?:optional(?:ly)?|for example|for instance|e\.g\.|(?:you|we) (?:can|may|could) also|if you(?!(?:'re| are) (?:on|using) | use | haven't| have not| don't| do not)|if (?:this|that|it|the \w+) fails|in case|(?:a )?(?:single|specific|particular|individual|subset)\b)/i;
function keepLinux(commands) {
  const systems = commands.map(({ snippet: { heading, lead }, label }) => {
    const titles = trailOf(heading).flatMap(({ title, isPageTitle }) => isPageTitle ? [] : title);
    return [...titles, lead, label].map(systemOf).findLast(Boolean);
  });
  const takesMac = systems.includes("other") && !systems.includes("linux");
  for (const [index, command] of commands.entries()) {
    const system = systems[index];
    if (!command.isMarked && (system === "other" || system === "mac" && !takesMac))
      omit(command, "for another system");
  }
}
function keepOneManager(commands, detected) {
  const tasks = new Map(kept(commands).map((command) => [command, taskOf(command)]));
  const offers = /* @__PURE__ */ new Map();
  const groups = /* @__PURE__ */ new Map();
  let folder = "";
  for (const [command, { manager, family, key: key2 }] of tasks) {
    if (command.words[0] === "cd") folder = command.words[1] ?? "";
    if (manager === void 0) continue;
    const group = [folder, family, family === "jvm" ? "" : key2].join("\0");
    groups.set(command, group);
    offers.set(group, (offers.get(group) ?? /* @__PURE__ */ new Set()).add(manager));
  }
  const passedOver2 = /* @__PURE__ */ new Map();
  for (const [command, group] of groups) {
    const managers = offers.get(group) ?? /* @__PURE__ */ new Set();
    const [chosen] = detected !== void 0 && managers.has(detected) ? [detected] : managers;
    const { manager = "", key: key2 } = tasks.get(command) ?? {};
    if (manager === chosen || command.isMarked) continue;
    const { snippet } = command;
    omit(command, `the same is done with ${chosen}`);
    const isOwnSection = snippet.heading?.title.toLowerCase().split(/\W/).includes(manager);
    if (key2 === "install" && chosen) passedOver2.set(isOwnSection ? snippet.heading : snippet, chosen);
  }
  for (const [command, { manager }] of tasks) {
    const chosen = passedOver2.get(command.snippet) ?? passedOver2.get(command.snippet.heading);
    const isPython = /^(?:python[\d.]* |pytest|virtualenv |(?:source|\.) \S+activate)/.test(command.text);
    if (chosen && chosen !== "pip" && isPython && manager !== chosen && !command.isMarked)
      omit(command, `the same is done with ${chosen}`);
  }
}
function keepFirstChoice(commands) {
  const options = /* @__PURE__ */ new Map();
  let isTaken = false;
  let skipsSnippet = false;
  for (const [index, command] of commands.entries()) {
    const { snippet, label } = command;
    const previous = commands[index - 1];
    const opens = previous?.snippet !== snippet;
    if (previous?.snippet.heading !== snippet.heading) isTaken = false;
    if (opens) skipsSnippet = isTaken && OR.test(snippet.lead);
    const isAlternative = OR.test(label) || opens && OR.test(snippet.lead);
    if (command.isMarked) continue;
    const option = trailOf(snippet.heading).findLast(({ title }) => OPTION.test(title));
    const isOtherOption = option !== void 0 && (options.get(option.parent) ?? option) !== option;
    if (skipsSnippet || isTaken && OR.test(label) || isOtherOption) omit(command, "an alternative to what runs");
    const isAside = [snippet.lead, label].some((text2) => ASIDE.test(text2)) || /\boptional\b/i.test(snippet.heading?.title ?? "");
    if (isAside && !isCore(command) && !/^(?:cd|git)$/.test(command.words[0] ?? ""))
      omit(command, "optional, or an example");
    if (option && !command.omitted && !/^(?:cd|git)$/.test(command.words[0] ?? "")) options.set(option.parent, option);
    isTaken = !command.omitted || isTaken && isAlternative;
  }
}

// src/readme/obstacles.ts
var needed = (reason) => ({ reason, matters: true });
var BY_WORDS = [
  [
    /^(?:choco|winget|scoop|copy|xcopy|setx?|py|xcode-select|\$env:\S*) (?![-+][aeuxo])|^\S*(?:Scripts\W?activate|\.(?:bat|ps1|exe|cmd)(?: |$))|activate\.(?:fish|csh)/i,
    { reason: "for another system" }
  ],
  [
    /^(?:sudo )?(?:apt|apt-get|add-apt-repository|dnf|yum|pacman|apk|zypper|brew|port|snap|pkg|emerge|nix[\w-]*|conda|mamba) /,
    needed("system packages cannot be installed in the sandbox")
  ],
  [/(?:^|[|&;] ?)(?:sudo|su|doas|systemctl|service) /, needed("the sandbox has no root")],
  [
    /^(?:docker|podman|docker-compose|kubectl|helm|minikube|vagrant|supabase)\b/,
    needed("the sandbox runs no containers")
  ],
  [/^(?:vim?|nvim|nano|emacs|code|subl|gedit|notepad|\$\{?EDITOR\}?) /, needed("it opens an editor")],
  [/^(?:open|xdg-open|start|firefox) /, { reason: "it opens a window" }],
  [
    /^(?:nvm|fnm|volta|pyenv|rbenv|rvm|asdf|mise (?:install|use|trust)|rustup|direnv|sdk)\b|^(?:curl|wget) .*\b(?:nvm-sh|rustup\.rs|astral\.sh|python-poetry\.org|bun\.sh|get\.pnpm\.io)/,
    { reason: "the machine's own toolchain is used" }
  ],
  [
    /^corepack (?:enable|prepare|install|use)|^npm (?:i|install) (?:-g|--global) (?:corepack|npm)(?:@\S+)?$/,
    { reason: "Firstrun provides the package manager" }
  ],
  [
    /^hatch shell\b|^(?:python[\d.]*|node|irb|bash|zsh|psql|mysql)$|^(?:\S+ ){1,4}(?:login$|createsuperuser(?!.*--no-?input))|^mysql .*-p(?: |$)/,
    needed("it waits for somebody to type")
  ],
  [/^(?:heroku|vercel|netlify|stripe|firebase|ngrok|gcloud|aws|az|flyctl) /, needed("it needs an account")],
  [/^(?:rm|npx rimraf) (?:-\w+ )?(?:\.\/)?\.git\/?$/, { reason: "the commit under test stays as it is" }],
  [/^(?:npm|pnpm|yarn|bun) link\b/, { reason: "it is for using the clone from another project" }],
  [/^(?:mongod|redis-server|mysqld|postgres|pg_ctl)(?: |$)/, needed("it starts a service of the machine's")],
  [
    /^(?:npm|pnpm|yarn|bun) (?:i|install|add)(?: .*)? (?:-D|-S|--save\S*|--dev) (?:.* )?[\w@]/,
    { reason: "it adds a dependency" }
  ],
  [/^git submodule\b/, { reason: "submodules come with the clone, where `clone` lists them" }],
  [
    /^git (?!config (?!.*user\.)|lfs|describe|rev-parse|apply)|^gh /,
    { reason: "the commit under test stays as it is" }
  ]
];
var BY_TASK = [
  [
    /^(?:(?:make|just|cargo) )?(?:[\w-]+:)?(?:publish|deploy|release|changeset|eject|upload)\b|^(?:twine|wrangler deploy)\b/,
    { reason: "it releases or deploys" }
  ],
  [
    /^(?:(?:make|just|cargo) )?(?:[\w-]+[:-])?watch\b|\s--watch(?:All)?(?: |$)|^[\w-]+:ui$|^cypress[ :]open/,
    { reason: "it keeps running, and serves nothing" }
  ]
];
function findObstacle(command, project) {
  const line = wording(command);
  const { key: key2 } = taskOf(command);
  const tool = /^(?:npm (?:i|install)(?= .*(?:-g|--global)\b)|(?:python3? -m )?pip[x3]? install)(?: -\S+)* (\w+)(?:[@=]\S+)?(?: -\S+)*$/.exec(
    line
  )?.[1];
  if (tool !== void 0 && tool === project?.manager && tool !== "pip")
    return { reason: "the package manager is there already" };
  const known = BY_WORDS.find(([pattern]) => pattern.test(line)) ?? BY_TASK.find(([pattern]) => pattern.test(key2));
  if (known) return known[1];
  if (/^(?:make install|cmake --install \S+|ninja install)$/.test(line) && (!project || /^(?:go|cargo)$/.test(project.manager)))
    return { reason: "it installs into the system" };
  const placeholder = findPlaceholder(command.text);
  return placeholder === void 0 ? void 0 : needed(`${placeholder} is a placeholder`);
}

// src/readme/repeats.ts
var BESIDE = /\b(?:another|new|separate|second) (?:terminal|shell|tab|window)\b/i;
var CALLS_APP = /^(?:curl|wget|http) .*(?:localhost|127\.0\.0\.1)/;
function withoutRepeats(instructions, mayLaunch) {
  const done = /* @__PURE__ */ new Map();
  const apps = /* @__PURE__ */ new Map();
  const install = instructions.find(({ command }) => isProjectInstall(command))?.command;
  const objectTo = ({ command, directory, action: action2, mayEnd, onlyWatches }, id) => {
    const { snippet, label, line } = command;
    const same = done.get(id);
    if (same && same.snippet !== snippet) return `line ${same.line} does the same`;
    if (onlyWatches) return "it keeps running, and serves nothing";
    const app = action2 === "launch" ? apps.get(directory) : void 0;
    if (app && !(mayEnd && app.snippet === snippet) && !BESIDE.test(`${snippet.lead} ${label}`))
      return `line ${app.line} starts the app`;
    if (CALLS_APP.test(wording(command)) && !(mayLaunch && apps.size > 0)) return "it calls an app that is not started";
    const isEarly = install && line < install.line && snippet.heading !== install.snippet.heading;
    return isEarly && snippet.isSpan && action2 !== "install" && taskOf(command).manager ? "mentioned in another section, before the install" : void 0;
  };
  return instructions.filter((instruction) => {
    const { command, directory, prelude, action: action2 } = instruction;
    const id = [directory, prelude, gistOf(instruction)].join("\0");
    const objection = objectTo(instruction, id);
    if (objection !== void 0) {
      omit(command, objection);
      return false;
    }
    done.set(id, command);
    if (action2 === "launch") apps.set(directory, command);
    return true;
  });
}
function gistOf({ command, action: action2 }) {
  const { family, key: key2 } = taskOf(command);
  const compiles = /^(?:cargo (?:build|test)|make)(?= -| \w+=|$)/.exec(key2)?.[0];
  if (compiles !== void 0 && (action2 === "build" || compiles !== "make")) return compiles;
  return family === "node" && action2 !== "install" && command.text.startsWith(command.words[0] ?? "") ? key2 : command.text;
}

// src/readme/terminal.ts
import { posix as posix16 } from "node:path";
var SUBSHELLS = /* @__PURE__ */ new Map([
  ["poetry shell", 'source "$(poetry env info --path)/bin/activate"'],
  ["pipenv shell", 'source "$(pipenv --venv)/bin/activate"']
]);
var ELSEWHERE = "it is typed outside the clone";
var Terminal = class {
  /** The lines that are no step of their own, but act on later ones. */
  carried = [];
  #tree;
  #identity;
  #home;
  /** From the clone's root. Undefined: somewhere else. */
  #directory;
  #previous;
  #entered;
  /** The folder of the repository's own clone, until the reader has entered it. */
  #cloned;
  #otherClones = /* @__PURE__ */ new Set();
  #settings = [];
  constructor(tree, identity, home) {
    this.#tree = tree;
    this.#identity = identity;
    this.#directory = this.#home = home;
  }
  /** Undefined where the command is no step. */
  type(command, isOwnClone) {
    const [program, ...args] = command.words;
    const clone = cloneIn(command);
    if (clone && isOwnClone) {
      [this.#directory, this.#cloned, this.#entered] = [".", clone.folder, void 0];
      omit(command, "the fresh clone stands for it");
    } else if (clone) {
      this.#otherClones.add(clone.folder);
      omit(command, "it clones another repository", true);
    } else if (program === "cd" || program === "pushd" || program === "popd") {
      this.#move(command, program === "popd" ? "-" : args.at(-1) ?? "~");
    } else if (this.#directory === void 0) omit(command, ELSEWHERE, true);
    else return this.#run(command, this.#directory);
    return void 0;
  }
  #move(command, target) {
    const from = this.#directory;
    const to = target === "-" ? this.#previous : this.#resolve(target, command);
    [this.#previous, this.#directory, this.#entered, this.#cloned] = [from, to, command, void 0];
    if (to === void 0)
      omit(command, findPlaceholder(command.text) ? "its folder is a placeholder" : "it leaves the clone", true);
    else this.carried.push(command);
  }
  #resolve(target, command) {
    const isFolder = (path) => this.#tree.kind(path) === "directory";
    const parts = posix16.normalize(target).split("/");
    const below = (index) => posix16.join(".", ...parts.slice(index + 1));
    const cloned = this.#cloned === void 0 ? -1 : parts.indexOf(posix16.basename(this.#cloned));
    if (cloned >= 0) return below(cloned);
    if (this.#otherClones.has(parts[0] ?? "")) return void 0;
    const isPlain = !/^[~/]|[$`]/.test(target) && !findPlaceholder(command.text);
    const here = isPlain && this.#directory !== void 0 ? posix16.join(this.#directory, target, ".") : void 0;
    if (here !== void 0 && isFolder(here)) return here;
    const restarts = isPlain && command.snippet !== this.#entered?.snippet;
    const anew = [this.#home, "."].map((start) => posix16.join(start, target, ".")).find(isFolder);
    if (restarts && anew !== void 0) return anew;
    if (this.#cloned === void 0 || this.#cloned.startsWith("$") || findPlaceholder(` ${this.#cloned}`) || !isPlain) {
      const named2 = parts.findIndex((part) => this.#identity.names.has(bareName(part)));
      if (named2 >= 0) return below(named2);
      if (this.#cloned !== void 0) return isPlain ? below(0) : ".";
      if (!this.#entered && /repo|project|clone/i.test(findPlaceholder(command.text) ? target : "")) return ".";
    }
    return here === void 0 || /^\.\.(?:\/|$)/.test(here) ? void 0 : here;
  }
  #run(command, directory) {
    const [program, file = ""] = command.words;
    const sources = program === "source" || program === ".";
    if (sources && /^(?:~|\$HOME)\//.test(file)) {
      omit(command, "the fresh HOME has no such file");
      return void 0;
    }
    const activates = sources && /(?:^|\/)bin\/activate$/.test(file);
    const subshell = SUBSHELLS.get(command.text);
    if (subshell) this.#settings.push({ command: { ...command, text: subshell }, directory });
    else if (program === "deactivate") this.#settings = this.#settings.filter((one) => one.file === void 0);
    else if (activates || command.assigns) {
      const isInside2 = activates && !/^\/|[$`]/.test(file);
      this.#settings.push({ command, directory, file: isInside2 ? posix16.join(directory, file) : void 0 });
    } else {
      const typed = this.#inContext(this.#fromInside(command), directory);
      if (sources || program === "eval") this.#settings.push({ command, directory });
      return typed;
    }
    this.carried.push(command);
    return void 0;
  }
  /** Until the reader enters the clone, a path to it is `./app`; the step starts inside. */
  #fromInside(command) {
    const folder = this.#cloned;
    if (folder === void 0) return command;
    const inside = (word) => {
      const path = `${word.replace(/^\.\//, "")}/`;
      const isPath = word.includes("/") && path.startsWith(`${folder}/`) && !this.#tree.kind(word);
      return isPath ? `.${path.slice(folder.length, -1)}` : word;
    };
    return Object.assign(command, { text: command.text.replaceAll(/\S+/g, inside) });
  }
  #inContext(command, directory) {
    const lines2 = [];
    const reliesOn = [];
    let at = directory;
    const goTo = (folder) => {
      if (folder !== at) lines2.push(`cd ${quote(posix16.relative(`/${at}`, `/${folder}`))}`);
      at = folder;
    };
    for (const setting of this.#settings) {
      goTo(setting.directory);
      lines2.push(setting.command.text);
      if (setting.file) reliesOn.push({ path: setting.file, kind: "file", line: setting.command.line });
    }
    goTo(directory);
    if (this.#entered) reliesOn.push({ path: directory, kind: "directory", line: this.#entered.line });
    return { command, directory, prelude: lines2.map((line) => `${line}
`).join(""), reliesOn };
  }
};

// src/readme/programs.ts
var NAMES = `
  npm npx pnpm pnpx yarn bun bunx corepack node deno turbo nx lerna gulp grunt ng vite tsc jest vitest mocha prisma
  python pip pipx uv uvx poetry pdm pipenv hatch rye tox nox pytest virtualenv conda mamba flask uvicorn gunicorn
  django-admin alembic streamlit mkdocs pre-commit ruff mypy
  cargo rustup go make just task mage cmake ctest ninja meson bazel mvn gradle java dotnet swift mix iex
  bundle gem rake rails ruby composer php hugo jekyll flutter dart
  git gh cd cp mv rm mkdir touch ln chmod cat echo export source eval sh bash curl wget tar unzip sed openssl
  sudo apt apt-get dnf yum pacman apk brew port choco winget scoop snap nix nix-shell nix-env nvm fnm pyenv asdf mise
  docker docker-compose podman kubectl helm psql createdb mysql redis-server code vim nano open
  autoreconf autoconf heroku vercel netlify stripe supabase firebase wrangler ngrok`;
var KNOWN = new Set(NAMES.trim().split(/\s+/));
function startsWithProgram(line) {
  const [first = "", second] = line.replace(/^\(|^(?:[A-Z_][A-Z\d_]*=\S* +){1,9}/, "").trim().split(/\s+/, 2);
  if (first === ".") return second !== void 0;
  return KNOWN.has(first.replace(/(?<=^python|^pip)[\d.]+$/, "")) || /^(?:\.\/[\w./-]*\w|(?:\.?venv\/)?(?:bin|scripts?)\/[\w./-]*\w)$/.test(first);
}
function isText(line) {
  return /^(?:[A-Z][A-Za-z']+[:,.!]?(?:\s|$)|\w+:(?:\s|\/\/|$)|[^\w./~$"'([{:]|\d|\/\/|\.\.\.|\[\w)/.test(line);
}

// src/readme/transcript.ts
var SHELL = /^(?:sh|bash|zsh|shell|shell-?script|ksh)$/;
var MAYBE_SHELL = /^(?:|console|terminal|(?:sh|shell|bash)-?session|te?xt|plain(?:text)?|cli|commandline|npm)$/;
var WINDOWS = /^(?:powershell|pwsh|ps1?|bat|batch|cmd|dos)$/;
var PROMPT = /^(?:\([\w.-]{1,40}\) ?)?(?:\[?[\w.-]{1,40}@[^$#%\n]{1,80}[$#%]|(?:~[\w/.-]{0,80} ?)?\$|[%❯➜λ]) +/;
var OTHER_MANAGER = /(?: or | OR | \/ )\(?(?=(?:npm|pnpm|yarn|bun|pip3?|uv|poetry)\b)/;
var MAX_JOINED_LINES = 50;
var MAX_BRACKETS = 100;
var MAX_LENGTH = 2e4;
function mayHoldCommands({ language, text: text2, isSpan, lead }) {
  if (isSpan) {
    const isCalled = /^(?:yarn|make|pytest|tox)$/.test(text2) && /(?:\brun(?:ning)?|:)$/i.test(lead);
    return startsWithProgram(text2.replace(PROMPT, "")) && (isCalled || /\s|^\.\/.*\.sh$/.test(text2));
  }
  if (SHELL.test(language) || WINDOWS.test(language)) return true;
  const isCommand = (line) => PROMPT.test(line) || startsWithProgram(line.replace(/^> /, ""));
  return MAYBE_SHELL.test(language) && text2.split("\n").some((line) => isCommand(line.trim()));
}
function* readCommands(snippet) {
  const lines2 = snippet.text.split("\n").map((line) => line.trimEnd());
  const prompt = [PROMPT, /^> +/].find((one) => isPrompted(lines2, one));
  const isShell = SHELL.test(snippet.language) || WINDOWS.test(snippet.language);
  const isSettings = lines2.every((line) => /^(?:#|$|[A-Za-z_]\w* ?=)/.test(line.trim()) && !isCall(line.trim()));
  let label = "";
  for (let index = 0; index < lines2.length; index++) {
    const written = (lines2[index] ?? "").trim();
    const first = (prompt ? written.replace(prompt, "") : written).replace(/ \/\/ [^"']{0,200}$/, "");
    if (first === "" || /^(?:#|\/\/ |or:?$)/i.test(first)) {
      label = first === "" ? "" : first.replace(/^[#/\s]+/, "").slice(0, 300);
      continue;
    }
    if (prompt && first === written) continue;
    const base = { text: first, line: snippet.line + index, words: [], label, snippet };
    const isTyped = isShell || prompt !== void 0 || /^[a-z][\w-]* (?:[\w:-]+ )?--?[a-z]/.test(first);
    const isCommand = startsWithProgram(first) || isTyped && !isText(first);
    if (isSettings || !(isCommand || /^[A-Z_]+=/.test(first))) {
      yield { ...base, omitted: { reason: isSettings ? "settings for a file, not commands" : "not a command" } };
      continue;
    }
    const { text: text2, last, script: script2 } = join2(first, lines2, index, prompt !== void 0);
    index = last;
    for (const command of split({ ...base, text: text2 }, script2)) {
      yield WINDOWS.test(snippet.language) && !startsWithProgram(first) ? { ...command, omitted: { reason: "for another system" } } : command;
    }
  }
}
function isCall(line) {
  return /^(?:\w+=[^\s"']* +){1,20}[a-z.][^\s=]*(?: |$)/.test(line);
}
function isPrompted(lines2, prompt) {
  const typed = lines2.map((line) => line.trim()).filter((line) => line !== "" && !line.startsWith("#"));
  const first = typed.findIndex((line) => prompt.test(line));
  return first >= 0 && !typed.slice(0, first).some(startsWithProgram);
}
function join2(first, lines2, start, isPrompted2) {
  let text2 = first;
  let last = start;
  const take = () => {
    const line = lines2[++last] ?? "";
    const typed = isPrompted2 ? line.replace(/^>(?: |$)/, "") : line;
    text2 += `
${typed}`;
    return typed;
  };
  const hasMore = () => last + 1 < lines2.length;
  for (let turn = 0; turn < MAX_JOINED_LINES; turn++) {
    for (let line = turn === 0 ? first : lines2[last] ?? ""; line.endsWith("\\") && hasMore(); ) line = take();
    if (isOverlong(text2)) break;
    const script2 = parse(text2);
    const delimiter = openHereDocument(script2);
    if (delimiter === void 0 && !script2.errors?.length) return { text: text2, last, script: script2 };
    if (!hasMore() || delimiter === void 0 && findPlaceholder(text2)) break;
    let taken = take();
    while (delimiter !== void 0 && taken.trim() !== delimiter && hasMore()) taken = take();
  }
  return { text: text2, last };
}
function isOverlong(text2) {
  return text2.length > MAX_LENGTH || text2.split(/\$[({]|\(\(/).length > MAX_BRACKETS;
}
function openHereDocument(root) {
  const nodes = [root];
  for (const node2 of nodes) {
    if (node2.type === "HereDoc" && node2.closing === void 0) return node2.delimiter?.value;
    forEachChild(node2, (child) => void nodes.push(child));
  }
  return void 0;
}
function split(whole, script2) {
  const { text: text2 } = whole;
  if (isOverlong(text2)) return [{ ...whole, omitted: { reason: "too long to be read", matters: true } }];
  const choices = text2.includes("\n") ? [text2] : text2.replace(/ # ?(?=or )/, " ").split(OTHER_MANAGER);
  if (choices.length > 1 && !/["'#]/.test(choices[0] ?? "")) {
    return choices.flatMap((choice, index) => {
      const own = choice.trim().replace(/(?<!\(.*)\)$|,$/, "");
      return statements({ ...whole, text: own, label: index > 0 ? "or" : whole.label }, parse(own));
    });
  }
  if (script2 && !/<[A-Za-z]/.test(findPlaceholder(text2) ?? "")) return statements(whole, script2);
  if (findPlaceholder(text2)) {
    const parts = text2.replace(/\s#.*/, "").split(" && ");
    return parts.flatMap(
      (part) => findPlaceholder(part) ? { ...whole, text: part.trim(), words: part.match(/(?:<[^<>]{1,80}>|\S)+/g) ?? [] } : statements({ ...whole, text: part }, parse(part))
    );
  }
  return [{ ...whole, omitted: { reason: "not a complete shell command", matters: true } }];
}
function statements(whole, { commands }) {
  const { text: text2 } = whole;
  if (text2.includes("<<") && text2.includes("\n")) return [whole];
  const beside = /^[\s;]*#(.{0,300})/.exec(text2.slice(commands.at(-1)?.end))?.[1]?.trim();
  const label = beside !== void 0 && /^[\w ()/+-]{1,24}$/.test(beside) && !/^or\b/i.test(beside) ? beside : whole.label;
  return commands.flatMap(
    (statement) => partsOf(statement).map((node2) => ({
      ...whole,
      label,
      text: text2.slice(node2.pos, node2.end).replaceAll(/(?<![ \t])[ \t]+\\\n\s*/g, (gap) => /["']/.test(text2) ? gap : " "),
      line: whole.line + countBreaks(text2.slice(0, node2.pos)),
      words: node2.type === "Command" && node2.name ? [node2.name, ...node2.args].map((word) => word.type === "Word" ? word.value : word.text) : [],
      inBackground: statement.background,
      assigns: node2.type === "Command" && (!node2.name || /^(?:(?:export|unset) |set [-+]a$)/.test(text2.slice(node2.pos, node2.end)))
    }))
  );
}
function partsOf({ command, background }) {
  const isChain = command.type === "AndOr" && !background && command.operators.every((one) => one === "&&");
  const asks = (node2) => node2.type === "TestCommand" || node2.type === "Command" && /^(?:\[|test|command|which)$/.test(node2.name?.value ?? "");
  return isChain && !command.commands.some(asks) ? command.commands : [command];
}

// src/readme/read.ts
function readInstructions(file, home, context) {
  try {
    return read(file, home, context);
  } catch (error) {
    if (!(error instanceof Excess)) throw error;
    return { file, instructions: [], carried: [], omitted: [], excess: error.message };
  }
}
function read(file, home, context) {
  const { tree, identity, project } = context;
  const commands = commandsIn(tree, file);
  const clones = ownClones(commands, identity);
  keepSetup(commands, identity, clones, /^contributing/i.test(posix17.basename(file)));
  keepLinux(commands);
  for (const command of kept(commands)) {
    if (command.words[0] !== "cd" && !cloneIn(command)) command.omitted = findObstacle(command, project);
  }
  keepOneManager(commands, project?.manager);
  keepFirstChoice(commands);
  const terminal = new Terminal(tree, identity, home);
  const chosen = kept(commands);
  if (chosen.length > MAX_STEPS) throw new Excess(`has more than ${MAX_STEPS} setup commands`);
  const typed = chosen.flatMap((command) => terminal.type(command, clones.has(command)) ?? []);
  const instructions = withoutRepeats(
    typed.map((one) => ({ ...one, ...classify(one.command, one.directory, tree) })),
    context.mayLaunch
  );
  return { file, instructions, carried: terminal.carried, omitted: commands.filter(({ omitted }) => omitted) };
}
function commandsIn(tree, file) {
  const bytes = tree.readBytes(file, MAX_BYTES + 1) ?? Buffer.alloc(0);
  if (bytes.length > MAX_BYTES) throw new Excess(`is larger than ${MAX_BYTES / 1e3}KB`);
  const snippets = readSnippets(normalize(decodeText(bytes))).filter(mayHoldCommands);
  if (snippets.reduce((sum, { text: text2 }) => sum + text2.length, 0) > MAX_COMMAND_BYTES)
    throw new Excess(`has more than ${MAX_COMMAND_BYTES / 1e3}KB of shell code`);
  const commands = [];
  for (const snippet of snippets) {
    for (const command of readCommands(snippet)) {
      if (commands.push(command) > MAX_COMMANDS) throw new Excess(`has more than ${MAX_COMMANDS} commands`);
    }
  }
  return commands;
}

// src/readme/steps.ts
var FETCH = {
  cargo: { command: "cargo fetch", before: /^(?:cargo|make|just)\b/ },
  go: { command: "go mod download", before: /^(?:go|make|just|task|mage)\b/ },
  uv: { command: "uv sync", before: /^uv run\b/ }
};
var OR_LIST = "or list the commands under the scenario's `steps`.";
function readmeSteps(directory, context) {
  const readings = listDocuments(context.tree, directory).map(
    ({ file, home }) => readInstructions(file, home, context)
  );
  const setsUp = ({ instructions, excess }) => excess !== void 0 || instructions.some(({ action: action2 }) => action2 === "install" || action2 === "build");
  const chosen = readings.find(setsUp) ?? readings.find(({ instructions }) => instructions.length > 0);
  if (chosen?.excess) {
    const reason = `Nothing ran: ${chosen.file} ${chosen.excess}, which is past what Firstrun reads.`;
    return { steps: [], notices: [], refusal: { reason, help: `Shorten the file, ${OR_LIST}` } };
  }
  if (chosen === void 0)
    return { steps: [], notices: readings.flatMap(explainReading), refusal: nothingIn(readings) };
  const notices = [...explainReading(chosen), ...readings.filter((one) => one !== chosen).flatMap(passedOver)];
  notices.push(...staleScripts(chosen, context.tree));
  if (context.project && !setsUp(chosen) && !FETCH[context.project.manager]) {
    const message = `${chosen.file} has no command that installs the dependencies, so its steps run without them.`;
    notices.push({ code: "readme-no-install", level: "warning", message, place: { file: chosen.file } });
  }
  const taken = /* @__PURE__ */ new Set();
  const steps2 = withFetch(chosen, context, notices).map(
    ({ command, directory: folder, prelude, reliesOn, ...kind }) => ({
      id: claimId(kind.action, taken),
      action: kind.action,
      // A copy needs no variables, and no code runs under its label.
      command: (kind.action === "env-save" ? "" : prelude) + command.text,
      directory: folder,
      detected: false,
      place: { file: chosen.file, line: command.line },
      readme: { text: command.text, reliesOn, mayEnd: kind.mayEnd, template: kind.template }
    })
  );
  return { steps: steps2, notices };
}
function withFetch({ file, instructions }, { project }, notices) {
  const fetch = FETCH[project?.manager ?? ""];
  const index = instructions.findIndex(
    ({ command: command2 }) => fetch?.before.test(command2.words.join(" ")) && !/^(?:cargo|go) install (?!-|\.)/.test(command2.text)
  );
  const first = instructions[index];
  const fetches = ({ command: command2 }) => /^(?:cargo fetch|go mod|uv (?:sync|pip))/.test(command2.text);
  if (!fetch || !first || first.action === "install" || instructions.slice(0, index).some(fetches)) return instructions;
  const { line } = first.command;
  const message = `\`${fetch.command}\` is added before ${file}:${line}, which would fetch by itself: only an install has network.`;
  notices.push({ code: "readme-fetch", level: "info", message, place: { file, line } });
  const command = { ...first.command, text: fetch.command };
  return instructions.toSpliced(index, 0, { ...first, action: "install", mayEnd: void 0, command });
}
function passedOver(reading) {
  const { file, instructions, excess } = reading;
  if (instructions.length === 0 && !excess) return explainReading(reading);
  const message = `${file} is not run${excess ? `: it ${excess}` : ", though it has commands too: steps come from one file"}.`;
  return [{ code: "readme-other-file", level: "info", message, place: { file, line: instructions[0]?.command.line } }];
}
function nothingIn(readings) {
  if (readings.length === 0) {
    return { reason: "Nothing ran: there is no README or CONTRIBUTING file in Markdown.", help: `Add one, ${OR_LIST}` };
  }
  return {
    reason: `Nothing ran: no setup command that can run was found in ${readings.map(({ file }) => file).join(" or ")}.`,
    help: `Put them in a code block under a heading such as "Development", mark a block with <!-- firstrun: run -->, ${OR_LIST}`
  };
}

// src/plan/readme-plan.ts
function planReadme(scenario2, tree, machine, target) {
  const identity = identify(tree, scenario2.directory, target);
  const mayLaunch = scenario2.allow.includes("launch");
  const detectIn = (directory) => detect5({ ...scenario2, directory, steps: [] }, tree, machine);
  const read2 = (project2) => readmeSteps(scenario2.directory, { tree, identity, project: project2, mayLaunch });
  let detection = detectIn(scenario2.directory);
  let found = read2(detection?.project);
  if (detection === void 0) {
    for (const folder of new Set(found.steps.map(({ directory }) => directory))) detection ??= detectIn(folder);
    if (detection) found = read2(detection.project);
  }
  const project = detection?.project;
  const notices = [...detection?.notices ?? [], ...found.notices];
  let stopper;
  const steps2 = found.steps.map((step2) => {
    const missing2 = missingScript(step2.readme?.text ?? "", step2.directory, tree);
    const isExcused = step2.action === "launch" && !mayLaunch;
    if (isExcused && missing2 && !stopper) return step2;
    const blocked = stopper ?? judgeStep(step2, scenario2, tree, project).blocked;
    if (blocked && !isExcused) stopper ??= { reason: `it follows the blocked step "${step2.id}"`, help: blocked.help };
    return blocked ? { ...step2, blocked, excused: isExcused } : step2;
  });
  return { project, steps: steps2, notices, refusal: found.refusal };
}

// src/plan/plan.ts
var DETECTED_ORDER = ["install", "build", "test", "provider-check", "launch"];
function planScenario(scenario2, tree, machine, target) {
  if (scenario2.readme) return planReadme(scenario2, tree, machine, target);
  const detection = detect5(scenario2, tree, machine);
  const notices = detection?.notices ?? (scenario2.steps ? [] : [noProject(scenario2)]);
  const steps2 = [];
  let stopper;
  for (const wanted of scenario2.steps ?? detectSteps(scenario2, tree, detection)) {
    const step2 = fillStep(wanted, scenario2, detection);
    if (step2.detected && step2.action !== "install" && step2.command)
      step2.place = scriptPlace(step2.command, step2.directory, tree);
    const blocked = stopper ?? step2.blocked ?? judgeStep(step2, scenario2, tree, detection?.project).blocked;
    steps2.push(blocked ? { ...step2, blocked } : step2);
    if (blocked && !step2.detected) {
      stopper ??= { reason: `it follows the blocked step "${step2.id}"`, help: blocked.help };
    }
  }
  return { project: detection?.project, steps: steps2, notices };
}
function detectSteps(scenario2, tree, detection) {
  const anyReal = scenario2.providers.some(({ mode }) => mode === "real");
  const actions = DETECTED_ORDER.filter(
    (action2) => action2 === "provider-check" ? anyReal : detection?.commands[action2]
  );
  if (findTemplates(tree, scenario2.directory).length > 0) actions.unshift("env-save");
  return actions.map((action2) => ({ id: action2, action: action2 }));
}
function fillStep({ run, ...step2 }, scenario2, detection) {
  const found = run === void 0 && step2.action !== "rollback" ? detection?.commands[step2.action] : void 0;
  return {
    ...step2,
    command: run ?? found?.command ?? null,
    directory: step2.directory ?? found?.directory ?? scenario2.directory,
    detected: scenario2.steps === void 0,
    ...run === void 0 && step2.action === "provider-check" ? defaultCheck(scenario2.providers) : {}
  };
}
function noProject({ directory }) {
  const markers = ECOSYSTEMS.map((ecosystem) => ecosystem.marker).join(" or ");
  return {
    code: "no-project",
    level: "warning",
    message: `No project was detected: there is no ${markers} in ${directory === "." ? "the repository's root" : directory}.`,
    help: "Set the scenario's `directory` to the project's folder, or write its `steps`."
  };
}

// src/scenario/source.ts
import { lstatSync, readFileSync, statSync as statSync2 } from "node:fs";
import { relative as relative2, resolve as resolve2 } from "node:path";
var SCENARIO_FILES = [".github/firstrun.yml", ".github/firstrun.yaml", ".github/firstrun.json"];
var MAX_BYTES2 = 5e5;
function findScenarioFile(project) {
  const [first, second] = SCENARIO_FILES.filter((file) => exists(resolve2(project, file)));
  if (first === void 0) return void 0;
  if (second === void 0) return resolve2(project, first);
  const help = "Remove one, or name the one to use with --file (the `file` input).";
  throw new UserError("bad-scenario", `Both ${first} and ${second} exist`, help, { file: first });
}
function readScenarioSource(path, project) {
  const absolute = resolve2(project, path);
  const inProject = isInside(resolve2(project), absolute);
  const file = inProject ? relative2(project, absolute) || "." : absolute;
  const refuse2 = (reason, help) => new UserError("bad-scenario", `The scenario file ${file} ${reason}`, help, { file });
  const real = realPath(absolute);
  if (real === void 0) throw refuse2("does not exist", "Check the path. A relative one starts at the project.");
  if (inProject && !isInside(realPath(project) ?? project, real)) {
    throw refuse2("is a link that leads out of the project", "Name the real file with --file (the `file` input).");
  }
  const stats = statSync2(real);
  if (!stats.isFile()) throw refuse2("is not a regular file", "Name a YAML or JSON file.");
  checkSize(file, stats.size);
  try {
    return { file, text: decodeText(readFileSync(real)) };
  } catch (error) {
    throw refuse2(`cannot be read (${errnoOf(error) ?? messageOf(error)})`, "Check its permissions.");
  }
}
function checkSize(file, bytes) {
  if (bytes <= MAX_BYTES2) return;
  const message = `The scenario file is larger than ${formatSize(MAX_BYTES2)}`;
  throw new UserError("bad-scenario", message, "Check that it is the right file, or split it.", { file });
}
function exists(path) {
  try {
    lstatSync(path);
    return true;
  } catch {
    return false;
  }
}

// src/scenario/problems.ts
var MOST_SHOWN = 20;
function scenarioError(file, problems) {
  const sorted = problems.toSorted((a, b) => a.line - b.line);
  const [first] = sorted;
  const place = { file, line: first?.line };
  if (first && sorted.length === 1) return new UserError("bad-scenario", first.message, first.help, place);
  const lines2 = sorted.slice(0, MOST_SHOWN).map(({ line, message: message2, help }) => `  ${file}:${line}: ${message2}. ${help}`);
  if (sorted.length > MOST_SHOWN) lines2.push(`  and ${sorted.length - MOST_SHOWN} more`);
  const message = [`The scenario file has ${sorted.length} problems:`, ...lines2].join("\n");
  return new UserError("bad-scenario", message, "docs/scenario.md describes every key.", place);
}
function quote2(text2) {
  return JSON.stringify(text2.length > 80 ? `${text2.slice(0, 80)}\u2026` : text2);
}

// src/scenario/fields.ts
var SCALARS = ["string", "number", "boolean"];
var MAX_DURATION_MS = 500 * 36e5;
function section(shape) {
  return preprocess(withoutEmptyKeys, strictObject(shape).partial());
}
function withoutEmptyKeys(value) {
  if (typeof value !== "object" || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value ?? {}).map(([name, entry]) => [name, entry ?? void 0]));
}
function text(check = () => void 0) {
  const blank = { message: "is blank", help: "Give it a value, or remove it." };
  return anyText((value) => value.trim() === "" ? blank : check(value));
}
function anyText(check = () => void 0) {
  const checked = string().superRefine((value, context) => {
    const complaint = value.includes("\0") ? { message: "holds a NUL character", help: "Remove it." } : check(value);
    if (complaint) complain(context, complaint);
  });
  const asText = (value) => typeof value === "number" || typeof value === "boolean" ? String(value) : value;
  return preprocess(asText, checked).meta({ type: SCALARS });
}
function key(check) {
  return anyText(check).meta({ type: "string" });
}
function list(item) {
  const asList = (value) => typeof value === "string" || typeof value === "number" ? splitList(String(value)) : value;
  return preprocess(asList, array(item)).meta({ type: ["array", "string", "number"] });
}
function splitList(words) {
  return words.split(/[,\n]/).map((word) => word.trim()).filter((word) => word !== "");
}
function integer(least, most = 2 ** 31 - 1) {
  const check = (value) => {
    if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return void 0;
    const range = most === 2 ** 31 - 1 ? `of at least ${least}` : `from ${least} to ${most}`;
    return { message: `is ${quote2(value)}`, help: `Use a whole number ${range}.` };
  };
  return text(check).transform(Number).meta({ type: ["integer", "string"], minimum: least, maximum: most });
}
function flag() {
  const check = (value) => /^(?:true|false)$/i.test(value) ? void 0 : { message: `is ${quote2(value)}`, help: "Use true or false." };
  return text(check).transform((value) => value.toLowerCase() === "true").meta({ type: ["boolean", "string"] });
}
function items(item) {
  const asList = (value) => typeof value === "string" || typeof value === "number" ? [value] : value;
  return preprocess(asList, array(item)).meta({ type: ["array", "string", "number"] });
}
function duration() {
  const check = (value) => {
    const ms = parseDuration(value);
    if (ms === void 0) {
      return { message: `is ${quote2(value)}, which is no duration`, help: "Give a unit: 500ms, 30s, 15m or 2h." };
    }
    if (ms > 0 && ms <= MAX_DURATION_MS) return void 0;
    return { message: `is ${quote2(value)}, which is out of range`, help: "Use a duration from 1ms to 500h." };
  };
  return text(check).transform((value) => parseDuration(value) ?? 0).meta({ type: "string", examples: ["30s", "15m"] });
}
function complain(context, { message, help }, path = []) {
  context.addIssue({ code: "custom", message, path, params: { help } });
}

// src/scenario/caller.ts
function readCeiling({ allow }) {
  return allow?.flatMap(splitList).map((word) => {
    const action2 = ACTIONS.find((known) => known === word);
    if (action2 !== void 0) return action2;
    throw new UserError("usage", `Cannot allow ${quote2(word)}, which is not an action`, didYouMean(word, ACTIONS));
  });
}
function applyCeiling(written, ceiling) {
  const withheld = ceiling === void 0 ? [] : ACTIONS.filter((action2) => !ceiling.includes(action2));
  const allow = [...new Set(written ?? ceiling)].filter((action2) => !withheld.includes(action2));
  return { allow, withheld };
}
function selectScenarios(scenarios2, { names }) {
  const known = scenarios2.map(({ name }) => name);
  const wanted = names.flatMap(splitList);
  const unknown2 = wanted.find((name) => !known.includes(name));
  if (unknown2 !== void 0) {
    throw new UserError("usage", `There is no scenario ${quote2(unknown2)}`, didYouMean(unknown2, known));
  }
  return wanted.length === 0 ? scenarios2 : scenarios2.filter(({ name }) => wanted.includes(name));
}

// src/scenario/document.ts
var import_yaml = __toESM(require_dist(), 1);
var MAX_ALIASES = 1e3;
var QUOTE_IT = 'Put quotes around a value that starts with a sign such as * ! @ or {, or that holds ": ".';
function readDocument({ file, text: text2 }) {
  checkSize(file, Buffer.byteLength(text2));
  if (text2.includes("\0")) {
    throw scenarioError(file, [{ line: 1, message: "The file holds NUL bytes", help: "Save it as UTF-8 text." }]);
  }
  const lineCounter = new import_yaml.LineCounter();
  const document = (0, import_yaml.parseDocument)(text2.replace(/^\uFEFF/, "").replaceAll(/\r\n?/g, "\n"), {
    lineCounter,
    schema: "core",
    merge: true,
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: "error"
  });
  const lineAt = (node2) => (0, import_yaml.isNode)(node2) && node2.range ? lineCounter.linePos(node2.range[0]).line : 1;
  const [error] = document.errors;
  if (error) {
    const problem = findPasted(text2) ?? { line: lineCounter.linePos(error.pos[0]).line, ...explainSyntax(error) };
    throw scenarioError(file, [problem]);
  }
  keepScalarsAsWritten(document);
  const problems = findTraps(document, lineAt);
  try {
    const data = document.toJS({ maxAliasCount: MAX_ALIASES });
    return { data, problems, lineOf: (path) => lineAt(locate2(document, path)) };
  } catch (cause) {
    const message = `The anchors and aliases cannot be expanded: ${messageOf(cause)}`;
    const help = "Merge only maps, and move shared keys to `defaults`.";
    throw scenarioError(file, problems.length > 0 ? problems : [{ line: 1, message, help }]);
  }
}
function findPasted(text2) {
  for (const [index, content] of text2.split("\n").entries()) {
    const line = index + 1;
    if (content.startsWith("```")) return { line, message: "The line is a Markdown fence", help: "Remove it." };
    if (/^[ -]*\u00A0|:\u00A0/.test(content)) {
      return { line, message: "The line has a no-break space", help: "Type a plain space in its place." };
    }
  }
  return void 0;
}
function explainSyntax({ code, message }) {
  if (code === "TAB_AS_INDENT") return { message: "The line is indented with a tab", help: "Indent YAML with spaces." };
  if (code === "MULTIPLE_DOCS") {
    return { message: "The file holds several YAML documents", help: "Put every scenario under one `scenarios`." };
  }
  return { message: `Not valid YAML: ${message}`, help: `Check the indentation and the brackets. ${QUOTE_IT}` };
}
function keepScalarsAsWritten(document) {
  (0, import_yaml.visit)(document, {
    Scalar(role, node2) {
      const { value, source: source2 } = node2;
      const converted = typeof value === "number" || typeof value === "boolean" || value === null && role === "key";
      if (converted && source2 !== void 0 && String(value) !== source2) node2.value = source2;
    }
  });
}
function findTraps(document, lineAt) {
  const problems = [];
  const anchors = /* @__PURE__ */ new Set();
  const report = (node2, message, help) => {
    problems.push({ line: lineAt(node2), message, help });
  };
  (0, import_yaml.visit)(document, {
    Node(_, node2) {
      if (node2.anchor) anchors.add(node2.anchor);
      if (node2.tag && node2.tag !== "tag:yaml.org,2002:str") report(node2, `${quote2(node2.tag)} is a YAML tag`, QUOTE_IT);
      if ((0, import_yaml.isAlias)(node2) && !anchors.has(node2.source)) {
        report(node2, `${quote2(`*${node2.source}`)} is a YAML alias, and no anchor has that name`, QUOTE_IT);
      }
      if ((0, import_yaml.isMap)(node2)) checkKeys(node2, lineAt, report);
    }
  });
  return problems;
}
function checkKeys(map, lineAt, report) {
  const seen = /* @__PURE__ */ new Map();
  for (const pair of map.items) {
    const name = keyOf(pair);
    if (name === void 0) continue;
    const earlier = seen.get(name);
    if (earlier === void 0) seen.set(name, lineAt(pair.key));
    else report(pair.key, `The key ${quote2(name)} is already set on line ${earlier}`, "Keep one of the two.");
    if (name === "__proto__") report(pair.key, '"__proto__" cannot be a key', "Choose another name.");
  }
}
function locate2(document, path) {
  let found = document.contents;
  let node2 = found;
  for (const segment of path) {
    const parent = (0, import_yaml.isAlias)(node2) ? node2.resolve(document) : node2;
    const pair = findPair(document, parent, String(segment));
    node2 = pair ? pair.value : (0, import_yaml.isSeq)(parent) ? parent.items[Number(segment)] : void 0;
    if (node2 === void 0) break;
    found = pair ? pair.key : node2;
  }
  return found;
}
function findPair(document, node2, name) {
  const map = (0, import_yaml.isAlias)(node2) ? node2.resolve(document) : node2;
  if (!(0, import_yaml.isMap)(map)) return void 0;
  return map.items.find((pair) => keyOf(pair) === name) ?? map.items.filter((pair) => keyOf(pair) === void 0).flatMap(({ value }) => (0, import_yaml.isSeq)(value) ? value.items : [value]).map((merged) => findPair(document, merged, name)).find((pair) => pair !== void 0);
}
function keyOf({ key: key2 }) {
  return (0, import_yaml.isScalar)(key2) && typeof key2.value !== "symbol" ? String(key2.value) : void 0;
}

// src/scenario/backoff-schema.ts
var denialBackoff = section({
  enabled: flag().describe("False counts denials and never acts on them."),
  "warning-threshold": integer(1).describe("This many denials of one target within 30 s warn. Default: 2."),
  "delay-threshold": integer(1).describe("This many within 60 s pause the step. Default: 3."),
  "delay-ms": integer(0).describe("How long a pause lasts. Default: 5000."),
  "fail-fast-threshold": integer(1).describe("This many within the window stop the step. Default: 4."),
  "window-ms": integer(1).describe("How long a denial counts. Default: 120000.")
}).describe("What happens when a step keeps trying what is denied.");

// src/scenario/checks.ts
import { posix as posix18 } from "node:path";
function checkName(name) {
  if (/^[A-Za-z0-9][\w.-]{0,63}$/.test(name) && !name.endsWith(".")) return void 0;
  const help = 'Use up to 64 letters, digits, "-", "_" and ".", with a letter or digit first and no "." last.';
  return { message: `cannot be ${quote2(name)}, as it becomes a file name`, help };
}
function checkScenarioName(name) {
  if (!/^report\./i.test(name)) return checkName(name);
  return { message: "has a name that is kept for the run's own reports", help: "Choose another name." };
}
function checkEnvName(name) {
  if (/^[A-Za-z_]\w*$/.test(name)) return void 0;
  return { message: "is not a valid variable name", help: 'Use letters, digits and "_", with no digit first.' };
}
function checkDirectory(directory) {
  if (!/^(?:\/|[A-Za-z]:\/|(?:~|\.\.)(?:\/|$))/.test(normalizeDirectory(directory))) return void 0;
  const help = "Give a path from the repository's root, such as apps/web.";
  return { message: `is ${quote2(directory)}, which is outside the repository`, help };
}
function normalizeDirectory(directory) {
  return posix18.normalize(directory.trim().replaceAll("\\", "/")).replace(/(?<=.)\/$/, "");
}
function checkHost2(entry) {
  const problem = hostPatternProblem(entry);
  if (problem === void 0) return void 0;
  return {
    message: `is not valid: ${problem.replace(/\.$/, "")}`,
    help: 'An entry is a group name, host, "*.host" or host:port.'
  };
}
function checkDigest(digest) {
  if (/^sha256:[0-9a-f]{64}$/.test(digest.trim())) return void 0;
  return {
    message: `is ${quote2(digest)}, which is no review digest`,
    help: "Copy the whole sha256:\u2026 from `firstrun plan`."
  };
}
function checkReady(address) {
  const url = URL.canParse(address) ? new URL(address) : void 0;
  if (url && /^https?:$/.test(url.protocol) && (isLoopbackHost(url.hostname) || url.hostname === "0.0.0.0"))
    return void 0;
  return {
    message: `is ${quote2(address)}, which is no address on localhost`,
    help: "Write it as http://localhost:3000/health."
  };
}
function checkPath(path) {
  if (!path.includes("*")) return void 0;
  return {
    message: `is ${quote2(path)}, but paths take no wildcards`,
    help: "Name a file, or a folder for all that is below it."
  };
}
function checkHomePath(path) {
  const normal = normalizeHomePath(path);
  if (normal !== "." && checkDirectory(normal) === void 0) return void 0;
  return {
    message: `has ${quote2(path)}, which is not inside HOME`,
    help: "Give a path from HOME, such as .config/tool."
  };
}
function normalizeHomePath(path) {
  return normalizeDirectory(path.trim().replace(/^~\//, ""));
}
function checkPattern(source2) {
  try {
    if (!compilePattern(source2)("")) return void 0;
    return { message: `is ${quote2(source2)}, which matches an empty line`, help: "Make the pattern narrower." };
  } catch (error) {
    const help = "Patterns are RE2 regular expressions, without lookaround or backreferences. Escape ( [ . * with a backslash.";
    return { message: `is not a pattern: ${messageOf(error)}`, help };
  }
}
function findRepeats(names) {
  const seen = /* @__PURE__ */ new Set();
  return names.flatMap((name, index) => {
    if (name === void 0) return [];
    const repeated = seen.has(name.toLowerCase());
    seen.add(name.toLowerCase());
    return repeated ? [index] : [];
  });
}

// src/scenario/provider-schema.ts
var MODES = ["block", "fake", "real"];
var TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;
var PRINTABLE = /^[ -~]*$/;
var reply = preprocess(
  withoutEmptyKeys,
  strictObject({
    method: text(needs(/^[A-Za-z]+$/, "Use a method such as GET or POST.")).optional().describe("Default: any."),
    path: text(needs(/^\/[^\s?#]*$/, "Give a path with no query, such as /v1/customers/*.")).describe(
      "The path, without its query. * stands for any part of one segment."
    ),
    status: integer(200, 599).optional().describe("Default: 200."),
    headers: record(key(needs(TOKEN, "Use a header name.")), text(needs(PRINTABLE, "Use one line of ASCII."))).optional().describe("The reply's headers."),
    body: unknown().optional().describe("Text is sent as it is, and anything else as JSON.")
  })
);
var settings = section({
  mode: _enum(MODES).describe("Default: block."),
  secret: text(checkEnvName).describe("For real: the caller's secret that holds the key. Default: the key variable."),
  hosts: list(text(checkProviderHost)).describe("host or *.host. For a built-in provider, only some of its own."),
  "key-variable": list(text(checkEnvName)).describe("The variables in which steps find the fake key or placeholder."),
  header: text(checkHeader).describe('A name, or "Name: text {key}". Default: "Authorization: Bearer {key}".'),
  check: text(needs(/^\/[!-~]*$/, "Give a path such as /v1/account.")).describe("The path that provider-check gets."),
  "max-requests": integer(1, 1e3).describe("For real: the most requests that the scenario may send. Default: 10."),
  replies: array(reply).describe("For fake: canned replies. The first that fits wins, also over a built-in one."),
  "denial-backoff": denialBackoff
});
var provider = preprocess((value) => typeof value === "string" ? { mode: value } : value, settings).meta({ type: ["object", "string", "null"], anyOf: [{ type: ["object", "null"] }, { enum: MODES }] });
var providers = record(key(needs(/^[A-Za-z0-9][\w-]{0,63}$/, 'Use letters, digits, "-" and "_".')), provider).describe("Paid APIs, by name: block (the default for each), fake or real.");
function needs(form, help) {
  return (value) => form.test(value) ? void 0 : { message: `cannot be ${quote2(value)}`, help };
}
function checkProviderHost(entry) {
  const pattern = parseHostPattern(entry);
  if (typeof pattern === "string") return checkHost2(entry);
  if (pattern.kind !== "group" && pattern.port === void 0) return void 0;
  return { message: `cannot be ${quote2(entry)}`, help: 'Write host or "*.host". Providers are served on port 443.' };
}
function checkHeader(header) {
  const [name = "", ...value] = header.split(":");
  const holdsKey = value.length === 0 || value.join(":").includes("{key}");
  if (TOKEN.test(name) && PRINTABLE.test(header) && holdsKey) return void 0;
  return { message: "is no header for a key", help: 'Write x-api-key, or "Authorization: Token {key}".' };
}

// src/scenario/resource-schema.ts
var KEYS = {
  "git-checkout": { needs: "repo", takes: ["ref"] },
  "fs-directory": { needs: "path", takes: [] },
  database: { needs: "url", takes: ["secret"] },
  devcontainer: { needs: void 0, takes: ["path", "pull", "build"] }
};
var resourceKeys = strictObject({
  type: _enum(["git-checkout", "fs-directory", "database", "devcontainer"]).optional().describe("What kind of thing it is."),
  access: _enum(["read", "write"]).optional().describe("Whether steps may change their copy. Default: read."),
  repo: text().optional().describe("git-checkout: owner/name, a URL or a path."),
  ref: text().optional().describe("git-checkout: a branch, a tag or a commit."),
  path: text(checkPath).optional().describe("fs-directory: the folder. devcontainer: its devcontainer.json, in the target repository."),
  url: text().optional().describe("database: sqlite:PATH or postgres://\u2026"),
  secret: text(checkEnvName).optional().describe("database: the caller's secret that holds the password."),
  pull: flag().optional().describe("devcontainer: the image may be pulled, which the gate does not see."),
  build: flag().optional().describe("devcontainer: the image may be built, which the gate does not see.")
});
var resource = preprocess(
  withoutEmptyKeys,
  resourceKeys.superRefine((written, context) => {
    if (written.type === void 0)
      return complain(context, {
        message: "has no type",
        help: `Add \`type\`: one of ${Object.keys(KEYS).join(", ")}.`
      });
    const { needs: needs2, takes } = KEYS[written.type];
    const known = ["type", "access", needs2, ...takes];
    if (needs2 && written[needs2] === void 0)
      complain(context, { message: `is a ${written.type} with no ${needs2}`, help: `Add \`${needs2}\`.` });
    for (const [name, value] of Object.entries(written)) {
      if (value === void 0 || known.includes(name)) continue;
      complain(
        context,
        { message: `is no key of a ${written.type}`, help: `Its keys are ${known.filter(Boolean).join(", ")}.` },
        [name]
      );
    }
  })
);
var resources = record(
  key((name) => {
    if (name === "repo") return { message: "is the name of the target itself", help: "Choose another name." };
    if (/^[a-z][a-z0-9-]{0,39}$/.test(name)) return void 0;
    return {
      message: "is not a resource name",
      help: 'Use up to 40 lower-case letters, digits and "-", with a letter first.'
    };
  }),
  resource
);
function resolveResources(written = {}) {
  const specs = Object.entries(written).map(([name, spec]) => [name, { ...spec, access: spec.access ?? "read" }]);
  return Object.fromEntries(specs);
}

// src/scenario/schema.ts
var action = _enum(ACTIONS);
var hosts = list(text(checkHost2));
var paths = items(text(checkPath));
var stepKeys = strictObject({
  id: text(checkName).optional().describe("Names the step and its log. Default: the action."),
  action: _enum([...ACTIONS, "rollback"]).describe("What kind of step this is. It runs only when `allow` names the action."),
  run: text().optional().describe("The command, run by bash -eo pipefail. Default: the detected command."),
  timeout: duration().optional().describe("How long the step may take, such as 30s or 10m."),
  ready: text(checkReady).optional().describe("For a launch: a localhost address that answers once the app is ready."),
  resource: text().optional().describe("For sql: the database. Default: the only one."),
  in: text().optional().describe("The devcontainer resource in which the command runs."),
  to: text().optional().describe("For rollback: the step to go back to the start of. Default: the latest checkpoint's."),
  checkpoint: flag().optional().describe("Take a checkpoint before the step."),
  "on-failure": _enum(["rollback"]).optional().describe("Undo the step if it fails. Implies checkpoint."),
  "continue-on-error": flag().optional().describe("The step's failure leaves the verdict alone, and later steps run.")
});
var COMMANDS = ["install", "build", "test", "script", "provider-check", "launch"];
var USED_BY = { run: [...COMMANDS, "sql"], in: COMMANDS, ready: ["launch"], resource: ["sql"], to: ["rollback"] };
var step = preprocess(
  (value) => typeof value === "string" ? { action: value } : withoutEmptyKeys(value),
  stepKeys.superRefine((written, context) => {
    const { action: action2, run } = written;
    for (const [name, actions] of Object.entries(USED_BY)) {
      if (written[name] === void 0 || actions.includes(action2)) continue;
      complain(
        context,
        { message: `is not used by ${action2}`, help: `Remove it. It is for ${actions.join(", ")}.` },
        [name]
      );
    }
    if ((action2 === "script" || action2 === "sql") && run === void 0) {
      complain(context, { message: `is a ${action2} step with no command`, help: "Add `run`." });
    }
  })
).meta({ type: ["object", "string"], anyOf: [{ type: "object" }, { enum: [...ACTIONS, "rollback"] }] });
var stepList = list(step).superRefine(
  (entries, context) => {
    const ids = entries.map((entry) => typeof entry?.id === "string" ? entry.id : void 0);
    for (const index of findRepeats(ids)) {
      const message = `repeats the id ${quote2(ids[index] ?? "")}`;
      complain(context, { message, help: "Give each step its own id." }, [index, "id"]);
    }
  },
  { when: ({ value }) => Array.isArray(value) }
);
var steps = preprocess((value) => isReadme(value) ? void 0 : value, stepList.optional()).transform((entries) => entries ?? "readme").nonoptional();
function isReadme(value) {
  const [first, ...others] = [value].flat();
  return typeof first === "string" && first.trim().toLowerCase() === "readme" && others.length === 0;
}
var envValue = preprocess((value) => value ?? "", anyText()).meta({ type: ["string", "number", "boolean", "null"] });
var scenario = section({
  intent: text().describe("What a pass proves, in a sentence. Reports show it."),
  repo: text().describe("owner/name, a URL or a path. Default: the caller's repository."),
  ref: text().describe("A branch, a tag, a commit or refs/pull/N/head."),
  directory: text(checkDirectory).describe("The folder in which steps run. Default: the repository's root."),
  allow: list(action).describe("The actions that may run. Default: none."),
  clone: list(text()).describe(
    "Further repositories, for submodules and git dependencies. Each needs the caller's scope."
  ),
  secrets: record(key(checkEnvName), text(checkEnvName)).describe("Variables for steps, each with the name of the caller's secret that it holds."),
  env: record(key(checkEnvName), envValue).describe("Given to steps, and fills the same keys in env-save."),
  steps: steps.describe(
    "The steps, in order, or the word readme for the README's commands. Default: the detected ones."
  ),
  resources: resources.describe(
    "Folders, repositories, databases and dev containers, of which steps get a throwaway copy."
  ),
  install: section({
    manager: _enum(MANAGERS).describe("The package manager, in place of the detected one."),
    scripts: list(text()).describe("allow (default), deny, or the dependencies whose install scripts may run."),
    "max-risk": _enum(["low", "medium", "high"]).describe("A review above this blocks the install. Default: high, which blocks none."),
    approve: list(text(checkDigest)).describe("A review digest, for which max-risk is lifted.")
  }).describe("How dependencies are installed."),
  network: section({
    hosts: section(Object.fromEntries(ACTIONS.map((name) => [name, hosts]))).describe(
      "By action, what steps may reach: group names, host, *.host, host:port. Ports default to 80 and 443."
    ),
    deny: hosts.describe("What no step may reach. It wins over everything."),
    ignore: hosts.describe("Hosts that stay denied and listed, but bring no warning and no backoff."),
    services: list(integer(1, 65535)).describe(
      "The runner's loopback ports that steps may use. Each needs the caller's scope."
    ),
    "on-denial": _enum(["warn", "fail"]).describe("fail stops a step at its first denied connection. Default: warn.")
  }).describe("By default only install has network, to its registry."),
  providers,
  filesystem: section({
    "allow-read": paths.describe("The runner's paths that steps may read."),
    "allow-write": paths.describe("The runner's paths that steps may read and write."),
    "deny-read": paths.describe("Paths that steps may neither read nor write."),
    "deny-write": paths.describe("Paths that steps may only read.")
  }).describe("Paths beyond the project need the caller's scope."),
  home: section({
    files: record(key(checkHomePath), text()).describe("By path in the fresh HOME: the runner's file to copy there."),
    directories: items(text(checkHomePath)).describe("Folders that start empty in the fresh HOME.")
  }).describe("What the fresh HOME starts with."),
  watchdog: section({
    silence: duration().describe("How long a step may print nothing. Default: 15m."),
    "wall-clock": duration().describe("How long the scenario may take. Default: 120m."),
    "fatal-patterns": items(text(checkPattern)).describe(
      "RE2 patterns. One on two lines within a minute stops the step."
    ),
    "denial-backoff": denialBackoff
  }).describe("When a step is stopped.")
});
var scenarios = record(key(checkScenarioName), scenario.meta({ type: ["object", "null"] })).superRefine((entries, context) => {
  const names = Object.keys(entries);
  if (names.length === 0) complain(context, { message: "is empty", help: "Add a scenario, such as `default: {}`." });
  for (const index of findRepeats(names)) {
    const message = "differs from another scenario only by case";
    complain(context, { message, help: "Rename one of them." }, [names[index] ?? ""]);
  }
});
var fileSchema = preprocess(
  withoutEmptyKeys,
  strictObject({
    $schema: text().optional().describe("This schema's address, for editors."),
    defaults: scenario.optional().describe("Keys for every scenario. Maps merge key by key, and lists replace."),
    scenarios: scenarios.describe("The scenarios, by name.")
  })
);

// src/scenario/json-schema.ts
function buildJsonSchema() {
  const generated = { title: "Firstrun scenarios", ...toJSONSchema(fileSchema, { io: "input", target: "draft-7" }) };
  const schema = JSON.parse(JSON.stringify(generated));
  allowEmptyKeys(schema);
  return schema;
}
function allowEmptyKeys(node2) {
  for (const [key2, property] of Object.entries(node2.properties ?? {})) {
    allowEmptyKeys(property);
    if (node2.required?.includes(key2)) continue;
    if (property.type) property.type = [...new Set([property.type, "null"].flat())];
    property.enum?.push(null);
  }
  if (node2.items) allowEmptyKeys(node2.items);
  if (typeof node2.additionalProperties === "object") allowEmptyKeys(node2.additionalProperties);
}

// src/scenario/explain.ts
var KINDS = {
  string: "text",
  array: "a list",
  object: "a map",
  record: "a map",
  number: "a number",
  boolean: "true or false"
};
var SYNONYMS = new Map(
  Object.entries({
    branch: "ref",
    cmd: "run",
    command: "run",
    cwd: "directory",
    description: "intent",
    jobs: "scenarios",
    name: "id",
    path: "directory",
    "working-directory": "directory"
  })
);
function explainIssues(issues, { lineOf }) {
  const schema = buildJsonSchema();
  return issues.flatMap((issue) => {
    if (issue.code !== "unrecognized_keys") return [{ line: lineOf(issue.path), ...explainValue(issue, schema) }];
    return issue.keys.map((key2) => ({
      line: lineOf([...issue.path, key2]),
      message: `Unknown key ${quote2(key2)} ${issue.path.length > 0 ? `in ${spell(issue.path)}` : "at the top level"}`,
      help: adviseOnKey(key2, nodeAt(schema, issue.path), schema)
    }));
  });
}
function explainValue(issue, schema) {
  const key2 = spell(issue.path);
  const { input } = issue;
  if (issue.code === "invalid_key" && issue.issues[0]) {
    return explainValue({ ...issue.issues[0], path: issue.path }, schema);
  }
  if (issue.code === "custom") return { message: `${key2} ${issue.message}`, help: String(issue.params?.help) };
  if (issue.code === "invalid_value") {
    const choices = issue.values.map(String);
    const found = typeof input === "string" ? quote2(input) : kindOf2(input);
    const message = input === void 0 ? `${key2} is missing` : `${key2} cannot be ${found}`;
    return { message, help: didYouMean(typeof input === "string" ? input : "", choices) };
  }
  if (issue.code !== "invalid_type") return { message: `${key2} is not valid`, help: `${issue.message}.` };
  const wanted = KINDS[issue.expected] ?? issue.expected;
  if (input === void 0)
    return { message: `${key2} is missing`, help: `Add it, as ${wanted} with one entry or more.` };
  const [example = "NAME"] = Object.keys(nodeAt(schema, issue.path)?.properties ?? {}).filter(
    (name) => name[0] !== "$"
  );
  const advice = {
    text: 'Write one value. Put quotes around it if it starts with { or [, or holds ": ".',
    "a list": 'Start each item with "- ".',
    "a map": `Write "key: value" lines below it, such as "${example}: \u2026".`
  };
  return { message: `${key2} must be ${wanted}, not ${kindOf2(input)}`, help: advice[wanted] ?? `Write ${wanted}.` };
}
function adviseOnKey(key2, parent, schema) {
  const known = Object.keys(parent?.properties ?? {});
  const synonym = SYNONYMS.get(key2);
  if (synonym !== void 0 && known.includes(synonym)) return didYouMean(synonym, known);
  const homes = listKeys(schema, "").filter((entry) => !entry.path.startsWith("defaults."));
  const exact = homes.find((entry) => entry.key === key2);
  const likely = exact || suggest(key2, known) ? void 0 : suggest(key2, [...new Set(homes.map((entry) => entry.key))]);
  const home = exact ?? homes.find((entry) => entry.key === likely);
  if (home === void 0) return didYouMean(key2, known);
  return `Did you mean ${home.path === home.key ? `"${home.key}" at the top level` : home.path}? Check the indentation.`;
}
function listKeys(node2, path) {
  if (node2.items) return listKeys(node2.items, `${path}[]`);
  if (typeof node2.additionalProperties === "object") return listKeys(node2.additionalProperties, `${path}.<name>`);
  const own = Object.entries(node2.properties ?? {}).map(([key2, child]) => ({
    key: key2,
    child,
    path: path === "" ? key2 : `${path}.${key2}`
  }));
  return [...own, ...own.flatMap((entry) => listKeys(entry.child, entry.path))];
}
function nodeAt(node2, [segment, ...rest]) {
  if (node2 === void 0 || segment === void 0) return node2;
  const values = typeof node2.additionalProperties === "object" ? node2.additionalProperties : void 0;
  return nodeAt(node2.items ?? values ?? node2.properties?.[String(segment)], rest);
}
function spell(path) {
  const parts = path.map((segment) => {
    if (typeof segment === "number") return `[${segment}]`;
    return /^[\w$-]{1,80}$/.test(String(segment)) ? `.${String(segment)}` : `.${quote2(String(segment))}`;
  });
  return parts.join("").slice(1) || "The file";
}
function kindOf2(value) {
  if (value === null) return "empty";
  return KINDS[Array.isArray(value) ? "array" : typeof value] ?? typeof value;
}

// src/scenario/defaults.ts
var DEFAULT_BACKOFF = {
  enabled: true,
  warningThreshold: 2,
  delayThreshold: 3,
  delayMs: 5e3,
  failFastThreshold: 4,
  windowMs: 12e4
};
function withDefaults(written) {
  const { install = {}, network = {}, filesystem = {}, home = {}, watchdog = {} } = written;
  const { scripts = ["allow"] } = install;
  const word = scripts.length === 0 ? "deny" : ["allow", "deny"].find((one) => scripts.join() === one);
  return {
    install: {
      manager: install.manager,
      scripts: word ?? scripts,
      maxRisk: install["max-risk"] ?? "high",
      approve: install.approve?.map((digest) => digest.trim()) ?? []
    },
    network: {
      hosts: network.hosts ?? {},
      deny: network.deny ?? [],
      ignore: network.ignore ?? [],
      services: network.services ?? [],
      onDenial: network["on-denial"] ?? "warn"
    },
    filesystem: {
      allowRead: filesystem["allow-read"] ?? [],
      allowWrite: filesystem["allow-write"] ?? [],
      denyRead: filesystem["deny-read"] ?? [],
      denyWrite: filesystem["deny-write"] ?? []
    },
    home: {
      files: Object.fromEntries(
        Object.entries(home.files ?? {}).map(([path, from]) => [normalizeHomePath(path), from])
      ),
      directories: (home.directories ?? []).map(normalizeHomePath)
    },
    watchdog: {
      silenceMs: watchdog.silence ?? 15 * 6e4,
      wallClockMs: watchdog["wall-clock"] ?? 120 * 6e4,
      fatalPatterns: watchdog["fatal-patterns"] ?? [],
      backoff: mergeBackoff(DEFAULT_BACKOFF, watchdog["denial-backoff"])
    }
  };
}
function mergeBackoff(base, written = {}) {
  return {
    enabled: written.enabled ?? base.enabled,
    warningThreshold: written["warning-threshold"] ?? base.warningThreshold,
    delayThreshold: written["delay-threshold"] ?? base.delayThreshold,
    delayMs: written["delay-ms"] ?? base.delayMs,
    failFastThreshold: written["fail-fast-threshold"] ?? base.failFastThreshold,
    windowMs: written["window-ms"] ?? base.windowMs
  };
}

// src/scenario/providers.ts
var DEFAULT_MAX_REQUESTS = 10;
function resolveProvider(name, written, backoff, locate3) {
  const api = CATALOGUE.get(name);
  const picked = parseHostPatterns(written.hosts ?? []).map((one) => (one.kind === "exact" ? "" : "*.") + one.name);
  const keyVariables = written["key-variable"] ?? api?.keyVariables ?? [];
  const header = written.header ?? api?.header ?? BEARER_HEADER;
  const provider2 = {
    name,
    mode: written.mode ?? "block",
    hosts: picked.length > 0 ? picked : api?.hosts ?? [],
    keyVariables,
    secret: written.secret ?? keyVariables[0],
    header: header.includes(":") ? header : `${header}: {key}`,
    check: written.check ?? api?.check,
    maxRequests: written["max-requests"] ?? DEFAULT_MAX_REQUESTS,
    replies: (written.replies ?? []).map(({ method, status = 200, headers = {}, ...reply2 }) => ({
      ...reply2,
      method: method?.toUpperCase(),
      status,
      headers
    })),
    backoff: mergeBackoff(backoff, written["denial-backoff"])
  };
  const problem = (api ? builtInProblem(name, picked, written) : declaredProblem(provider2)) ?? realProblem(provider2);
  if (problem === void 0) return provider2;
  const [field, message, help] = problem;
  const { key: key2, place } = locate3(field === void 0 ? [name] : [name, field]);
  throw new UserError("bad-scenario", `${key2} ${message}`, help, place);
}
function builtInProblem(name, hosts2, written) {
  const help = "For another service, declare a provider under a name of its own.";
  const foreign = hosts2.find((host) => ownerOf(host) !== name);
  if (foreign !== void 0) return ["hosts", `has ${foreign}, which is no host of ${name}`, help];
  return written.header === void 0 ? void 0 : ["header", `is fixed, as ${name} is built in`, help];
}
function declaredProblem({ name, hosts: hosts2 }) {
  if (hosts2.length === 0) {
    const names = [...CATALOGUE.keys()];
    const likely = suggest(name, names);
    const hint = likely === void 0 ? `Built in are: ${names.join(", ")}.` : `Did you mean "${likely}"?`;
    return [void 0, "is no built-in provider", `${hint} To declare your own, give it \`hosts\`.`];
  }
  if (HOST_GROUPS.has(name) || name === SERVICE_GROUP) {
    return [void 0, "has the name of a host group", `Choose another, such as ${name}-api.`];
  }
  const taken = hosts2.find((host) => ownerOf(host) !== void 0);
  if (taken === void 0) return void 0;
  return ["hosts", `has ${taken}, which belongs to a built-in provider`, `Use providers.${ownerOf(taken)}.`];
}
function realProblem({ mode, hosts: hosts2, secret }) {
  if (mode !== "real") return void 0;
  const wildcard = hosts2.find((host) => host.startsWith("*."));
  if (wildcard !== void 0) {
    const help = `Name the host that may get it:  hosts: [NAME${wildcard.slice(1)}]`;
    return [void 0, `is real, and a key is never sent to a wildcard such as ${wildcard}`, help];
  }
  return secret === void 0 ? [void 0, "is real, but names no secret", "Add `secret: NAME`."] : void 0;
}
function ownerOf(host) {
  return [...CATALOGUE].find(([, api]) => ownsHost(api, host))?.[0];
}

// src/scenario/step-links.ts
function linkSteps(steps2, resources2) {
  const named2 = (type) => Object.keys(resources2).filter((name) => resources2[name]?.type === type);
  const linked = steps2.map((step2, index) => {
    const earlier = steps2.slice(0, index);
    if (step2.in !== void 0) choose(step2, "in", step2.in, named2("devcontainer"), "devcontainer resource");
    if (step2.action === "sql") {
      const [only, other] = named2("database");
      return {
        ...step2,
        resource: choose(
          step2,
          "resource",
          step2.resource ?? (other ? void 0 : only),
          named2("database"),
          "database resource"
        )
      };
    }
    if (step2.action !== "rollback") return step2;
    const to = step2.to ?? earlier.findLast(({ checkpoint }) => checkpoint)?.id;
    return {
      ...step2,
      to: choose(
        step2,
        "to",
        to,
        earlier.map(({ id }) => id),
        "earlier step"
      )
    };
  });
  return linked.map((step2) => linked.some(({ to }) => to === step2.id) ? { ...step2, checkpoint: true } : step2);
}
function choose({ id, place }, key2, given, known, what) {
  if (given !== void 0 && known.includes(given)) return given;
  const problem = given === void 0 ? `needs \`${key2}\`` : `has \`${key2}: ${given}\`, which names no ${what}`;
  const help = known.length === 0 ? `The scenario has no ${what}: add one.` : given === void 0 ? `Name one of ${known.join(", ")}.` : didYouMean(given, known);
  throw new UserError("bad-scenario", `The step ${id} ${problem}.`, help, place);
}

// src/scenario/resolve.ts
function resolveScenarios(file, caller, placeOf) {
  const ceiling = readCeiling(caller);
  const scenarios2 = Object.entries(file.scenarios).map(([name, own]) => {
    const written = merge2(file.defaults, own);
    const stepsPath = own.steps ? ["scenarios", name, "steps"] : ["defaults", "steps"];
    const rules = withDefaults(written);
    const providers2 = Object.entries(written.providers ?? {}).map(
      ([provider2, settings2]) => resolveProvider(provider2, settings2, rules.watchdog.backoff, (keys) => {
        const path = [...own.providers?.[provider2] ? ["scenarios", name] : ["defaults"], "providers", ...keys];
        return { key: path.join("."), place: placeOf(path) };
      })
    );
    const steps2 = Array.isArray(written.steps) ? resolveSteps(written.steps, (path) => placeOf([...stepsPath, ...path])) : void 0;
    const resources2 = resolveResources(written.resources);
    return {
      name,
      intent: written.intent?.trim(),
      repo: caller.repo ?? written.repo?.trim(),
      ref: caller.ref ?? written.ref?.trim(),
      directory: normalizeDirectory(written.directory ?? "."),
      ...applyCeiling(written.allow, ceiling),
      clone: written.clone ?? [],
      env: written.env ?? {},
      secretEnv: written.secrets ?? {},
      steps: steps2 && linkSteps(steps2, resources2),
      readme: written.steps === "readme" || void 0,
      resources: resources2,
      ...rules,
      providers: providers2,
      place: placeOf(["scenarios", name])
    };
  });
  return scenarios2.sort((a, b) => (a.place?.line ?? 0) - (b.place?.line ?? 0));
}
function resolveSteps(steps2, placeOf) {
  const taken = new Set(steps2.flatMap(({ id }) => id?.toLowerCase() ?? []));
  return steps2.map((step2, index) => ({
    id: step2.id ?? claimId(step2.action, taken),
    action: step2.action,
    run: step2.run,
    timeoutMs: step2.timeout,
    ready: step2.ready,
    resource: step2.resource,
    in: step2.in,
    to: step2.to,
    checkpoint: step2.checkpoint || step2["on-failure"] === "rollback" || void 0,
    rollbackOnFailure: step2["on-failure"] === "rollback" || void 0,
    continueOnError: step2["continue-on-error"],
    place: placeOf([index])
  }));
}
function merge2(base, own) {
  if (!isMap2(own ?? base)) return own ?? base;
  const [under, over] = [entriesOf2(base), entriesOf2(own)];
  const merged = [.../* @__PURE__ */ new Set([...under.keys(), ...over.keys()])].map((key2) => [
    key2,
    merge2(under.get(key2), over.get(key2))
  ]);
  return Object.fromEntries(merged.filter(([, value]) => value !== void 0));
}
function entriesOf2(value) {
  return new Map(isMap2(value) ? Object.entries(value) : []);
}
function isMap2(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

// src/scenario/load.ts
function loadScenarios(source2, caller) {
  const scenarios2 = source2 ? readScenarios(source2, caller) : resolveScenarios({ scenarios: { default: {} } }, caller, () => void 0);
  return selectScenarios(scenarios2, caller);
}
function readScenarios(source2, caller) {
  const { file } = source2;
  const document = readDocument(source2);
  const parsed = fileSchema.safeParse(document.data, { reportInput: true });
  const problems = [...document.problems, ...parsed.success ? [] : explainIssues(parsed.error.issues, document)];
  if (!parsed.success || problems.length > 0) throw scenarioError(file, problems);
  return resolveScenarios(parsed.data, caller, (path) => ({ file, line: document.lineOf(path) }));
}

export {
  findTemplates,
  targetOf,
  resolveTarget,
  resolveListed,
  withToken,
  ACTIONS,
  judgeStep,
  missingScript,
  checkVariable,
  planScenario,
  SCENARIO_FILES,
  findScenarioFile,
  readScenarioSource,
  readDocument,
  loadScenarios
};
