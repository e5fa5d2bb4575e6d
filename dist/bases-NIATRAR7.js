import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  compareRisk
} from "./chunk-NVV6WRC6.js";
import {
  listRuns,
  readRecord
} from "./chunk-WGSWPYJA.js";
import "./chunk-RPWME6EJ.js";
import {
  ACTIONS,
  CloneError,
  SCENARIO_FILES,
  UserError,
  cloneTarget,
  findScenarioFile,
  formatSize,
  isInside,
  loadScenarios,
  maskSecretsOf,
  messageOf,
  newScenarioRecord,
  openRun,
  openTree,
  placedMessage,
  randomSuffix,
  readDocument,
  readScenarioSource,
  realPath,
  removeTree,
  resolveTarget,
  runScenario,
  sameRepository,
  takeAim,
  workDirectory
} from "./chunk-73QZHYNX.js";
import "./chunk-VA35IVHB.js";

// src/run/base/bases.ts
import { isAbsolute, join as join2 } from "node:path";

// src/run/base/evidence.ts
var CONCLUSIVE = ["passed", "failed", "blocked", "planned"];
async function findEarlier(wanted, { request, emit, redactor }) {
  try {
    const local = findLocally(wanted, request.stateDir);
    const found = local ?? await request.base?.findEvidence?.(wanted);
    return found && standsIn(found.scenario, wanted) ? found : void 0;
  } catch (error) {
    emit({
      type: "progress",
      message: redactor.clean(`Earlier evidence of the base was not read: ${messageOf(error)}`)
    });
    return void 0;
  }
}
function findLocally(wanted, stateDir) {
  for (const { runId, verdict, inProgress } of listRuns(stateDir, Date.now())) {
    if (inProgress || verdict === "unreadable") continue;
    const { finishedAt, scenarios } = readRecord(stateDir, runId);
    const scenario = scenarios.find((one) => standsIn(one, wanted));
    if (finishedAt !== null && scenario) return { runId, scenario };
  }
  return void 0;
}
function standsIn(scenario, wanted) {
  const isSame = ["name", "repo", "commit", "policy"].every((key) => scenario[key] === wanted[key]);
  const isSound = CONCLUSIVE.includes(scenario.verdict) && scenario.failure?.kind !== "infrastructure";
  return isSame && isSound && !scenario.unsound && !/^(?:refs\/)?pull\//.test(scenario.ref ?? "");
}

// src/run/base/scenario.ts
import { join, relative, resolve } from "node:path";

// src/base/locate.ts
function locatorFor(source, name) {
  if (source === void 0) return () => void 0;
  const { data, lineOf } = readDocument(source);
  const valueAt = (path) => path.reduce((value, key) => value?.[key], data);
  return (path, item) => {
    const own = ["scenarios", name, ...path];
    const found = [own, ["defaults", ...path]].find((one) => (valueAt(one) ?? void 0) !== void 0) ?? own;
    const value = valueAt(found);
    const entries = typeof value === "object" && value !== null ? Object.entries(value) : [];
    const key = entries.find(([, entry]) => String(entry) === item)?.[0];
    return { file: source.file, line: lineOf(key === void 0 ? found : [...found, key]) };
  };
}

// src/base/widening.ts
import { isDeepStrictEqual } from "node:util";
var GRANTS = [
  ["allow", ({ allow }) => allow],
  ["clone", ({ clone }) => clone],
  ...ACTIONS.map((action) => [`network.hosts.${action}`, ({ network }) => network.hosts[action] ?? []]),
  ["network.services", ({ network }) => network.services],
  ["network.ignore", ({ network }) => network.ignore],
  ["filesystem.allow-read", ({ filesystem }) => filesystem.allowRead],
  ["filesystem.allow-write", ({ filesystem }) => filesystem.allowWrite],
  ["home.files", ({ home }) => Object.values(home.files)],
  ["secrets", ({ secretEnv }) => Object.values(secretEnv)],
  ["install.approve", ({ install: install2 }) => install2.approve]
];
var GUARDS = [
  ["network.deny", ({ network }) => network.deny],
  ["filesystem.deny-read", ({ filesystem }) => filesystem.denyRead],
  ["filesystem.deny-write", ({ filesystem }) => filesystem.denyWrite],
  ["watchdog.fatal-patterns", ({ watchdog }) => watchdog.fatalPatterns]
];
var PROVIDER_MODES = ["block", "fake", "real"];
function findWidenings(head, base, locate) {
  const added = GRANTS.flatMap(
    ([key, read]) => without(read(head), read(base)).map((item) => ({ path: key.split("."), item, change: `adds ${item}` }))
  );
  const dropped = GUARDS.flatMap(
    ([key, read]) => without(read(base), read(head)).map((item) => ({ path: key.split("."), change: `drops ${item}` }))
  );
  const all = [
    ...added,
    ...dropped,
    ...[install, denials, limits, providers, resources, excusedSteps].flatMap((find) => find(head, base))
  ];
  return all.map(({ path, item, change }) => ({
    kind: "scenario-widened",
    subject: path.join("."),
    message: `The scenario is wider: ${path.join(".")} ${change}`,
    place: locate(path, item)
  }));
}
function without(items, others) {
  return [...new Set(items)].filter((item) => !others.includes(item)).map(String);
}
function when(holds, path, change) {
  return holds ? [{ path, change }] : [];
}
function install({ install: now }, { install: before }) {
  const path = ["install", "scripts"];
  const named = Array.isArray(now.scripts) && before.scripts !== "allow" ? now.scripts : [];
  return [
    ...when(now.scripts === "allow" && before.scripts !== "allow", path, "now lets every script run"),
    ...without(named, Array.isArray(before.scripts) ? before.scripts : []).map((item) => ({
      path,
      item,
      change: `adds ${item}`
    })),
    ...when(
      compareRisk(now.maxRisk, before.maxRisk) > 0,
      ["install", "max-risk"],
      `goes from ${before.maxRisk} to ${now.maxRisk}`
    )
  ];
}
function denials(head, base) {
  const warns = head.network.onDenial === "warn" && base.network.onDenial === "fail";
  return [
    ...when(warns, ["network", "on-denial"], "goes from fail to warn"),
    ...when(
      isLaxer(head.watchdog.backoff, base.watchdog.backoff),
      ["watchdog", "denial-backoff"],
      "bears more denials"
    )
  ];
}
function limits({ watchdog: now }, { watchdog: before }) {
  return [
    ...when(
      now.maxProcesses > before.maxProcesses,
      ["watchdog", "max-processes"],
      `goes from ${before.maxProcesses} to ${now.maxProcesses}`
    ),
    ...when(
      now.maxDiskBytes > before.maxDiskBytes,
      ["watchdog", "max-disk"],
      `goes from ${formatSize(before.maxDiskBytes)} to ${formatSize(now.maxDiskBytes)}`
    )
  ];
}
function isLaxer(now, before) {
  return before.enabled && (!now.enabled || now.failFastThreshold > before.failFastThreshold || now.windowMs < before.windowMs);
}
function providers(head, base) {
  return head.providers.flatMap(({ name, mode, hosts, secret, maxRequests }) => {
    const path = ["providers", name];
    const before = base.providers.find((one) => one.name === name);
    const was = before?.mode ?? "block";
    if (PROVIDER_MODES.indexOf(mode) > PROVIDER_MODES.indexOf(was))
      return when(true, path, `goes from ${was} to ${mode}`);
    if (mode !== "real" || !before) return [];
    return [
      ...without(hosts, before.hosts).map((item) => ({ path: [...path, "hosts"], item, change: `adds ${item}` })),
      ...when(secret !== before.secret, [...path, "secret"], `now names ${secret}`),
      ...when(
        maxRequests > before.maxRequests,
        [...path, "max-requests"],
        `goes from ${before.maxRequests} to ${maxRequests}`
      )
    ];
  });
}
function resources(head, base) {
  return Object.entries(head.resources).flatMap(([name, now]) => {
    const path = ["resources", name];
    const before = Object.hasOwn(base.resources, name) ? base.resources[name] : void 0;
    if (!before) return when(true, path, `is a new ${now.type}, with ${now.access} access`);
    const moved = !isDeepStrictEqual({ ...now, access: "" }, { ...before, access: "" });
    return [
      ...when(moved, path, "has another source"),
      ...when(now.access === "write" && before.access === "read", [...path, "access"], "goes from read to write")
    ];
  });
}
function excusedSteps({ steps: now, readme }, { steps: before, readme: wasReadme }) {
  if (wasReadme)
    return when(!readme, ["steps"], `goes from the README's commands to ${now ? "listed" : "detected"} steps`);
  if (!Array.isArray(now) || !Array.isArray(before)) return [];
  return before.flatMap(({ id, run, action, continueOnError }) => {
    const step = now.find((one) => one.id === id) ?? now.find((one) => one.action === action && one.run === run);
    if (!step) return when(true, ["steps"], `drops ${id}`);
    return when(step.continueOnError === true && !continueOnError, ["steps"], `lets ${step.id} fail`);
  });
}

// src/run/base/scenario.ts
var USUAL_FILE = ".github/firstrun.yml";
function baseScenario(head, target, checkout, request) {
  const { source, caller } = request.base;
  const file = fileIn(target, request);
  if (file === void 0) return { scenario: head, widenings: [] };
  const theirs = readAtBase(file, checkout);
  const everything = { ...caller, names: [] };
  const own = loadScenarios(theirs, everything).find(({ name, repo }) => name === head.name && repo === head.repo);
  const locate = locatorFor(source, head.name);
  if (own) return { scenario: own, widenings: findWidenings(head, own, locate) };
  return {
    scenario: head,
    borrowed: `The base has no ${theirs ? `scenario ${head.name}` : "scenario file"}, so this scenario was run on the base's commit. Hosts and scripts that the scenario itself brings do not count as new.`,
    widenings: loadScenarios(void 0, everything).flatMap((bare) => findWidenings(head, bare, locate))
  };
}
function fileIn(target, request) {
  const { source } = request.base;
  const project = realPath(request.project) ?? request.project;
  const path = resolve(project, source?.file ?? USUAL_FILE);
  if (source && realPath(path) === void 0) return void 0;
  const root = target.localRoot ?? (isCallers(target, request) ? project : void 0);
  return root !== void 0 && isInside(root, path) ? relative(root, path) : void 0;
}
function isCallers(target, request) {
  const { repo } = request.defaultTarget;
  return repo !== "." && sameRepository(resolveTarget(repo, request).url, target.url);
}
function readAtBase(file, checkout) {
  if (openTree(checkout).kind(file)) return readScenarioSource(file, checkout);
  const isUsual = SCENARIO_FILES.some((name) => `/${file}`.endsWith(`/${name}`));
  const path = isUsual ? findScenarioFile(join(checkout, file, "../..")) : void 0;
  return path === void 0 ? void 0 : readScenarioSource(path, checkout);
}

// src/run/base/bases.ts
var Bases = class {
  #head;
  #base;
  #prepared = /* @__PURE__ */ new Map();
  #pending = [];
  #run;
  constructor(head, base) {
    this.#head = head;
    this.#base = base;
  }
  /** Reads each head's base, before anything runs. Throws a UserError for a typed ref that no target has. */
  async prepare(heads) {
    const { stateDir, runId, credential, env, signal } = this.#head.request;
    const { ref, typed } = this.#base;
    const destination = join2(workDirectory(stateDir, runId), ".base");
    const failures = [];
    const targets = new Map(heads.map(({ target }) => [target.url, target]));
    for (const [url, target] of targets) {
      const group = heads.filter((head) => head.target.url === url);
      try {
        signal.throwIfAborted();
        const { commit } = await cloneTarget(target, { ref, destination, credential, env, signal });
        for (const head of group) this.#prepared.set(head.written, await this.#read(head, destination, commit));
      } catch (error) {
        failures.push(error);
        const baseline = this.#giveUp({ ref, commit: null, widenings: [] }, error);
        for (const { written } of group) this.#prepared.set(written, { baseline });
      } finally {
        await removeTree(destination);
      }
    }
    const unknown = failures.filter(isUnknownRef);
    if (typed && unknown[0] && unknown.length === targets.size) {
      throw new UserError(
        "usage",
        `The base ${JSON.stringify(ref)} was not found. ${unknown[0].message}`,
        unknown[0].help
      );
    }
  }
  /** Starts on the base of `head` where the two can run side by side. The result gets it, and never rejects. */
  start(head) {
    const { aim, baseline } = this.#prepared.get(head.written);
    if (aim === void 0) return async () => baseline;
    const obtain = () => this.#obtain(aim, head, baseline).catch((error) => this.#giveUp(baseline, error));
    if (!this.#mayOverlap(aim.scenario, head.scenario)) return obtain;
    const pending = obtain();
    this.#pending.push(pending);
    return () => pending;
  }
  async close() {
    await Promise.all(this.#pending);
    try {
      await this.#run?.finish();
    } finally {
      this.#run?.release();
    }
  }
  async #read({ written, target }, checkout, commit) {
    const request = { ...this.#head.request, base: this.#base };
    const baseline = { ref: this.#base.ref, commit, widenings: [] };
    try {
      const { scenario, ...learnt } = baseScenario(written, target, checkout, request);
      Object.assign(baseline, learnt);
      return { baseline, aim: await takeAim({ ...scenario, ref: commit }, request) };
    } catch (error) {
      return { baseline: this.#giveUp(baseline, error) };
    }
  }
  #giveUp(baseline, error) {
    const cause = this.#head.request.signal.aborted ? "the run was cancelled." : placedMessage(error);
    return { ...baseline, problem: `The base could not be run: ${cause}` };
  }
  async #obtain(aim, head, baseline) {
    const { name } = aim.scenario;
    const wanted = { name, repo: aim.target.display, commit: baseline.commit ?? "", policy: aim.policy };
    const earlier = await findEarlier(wanted, this.#head);
    if (earlier) return { ...baseline, evidence: { ...earlier, reused: true } };
    this.#head.request.signal.throwIfAborted();
    const { mode } = this.#head.request;
    const doing = mode === "run" ? "running" : "planning";
    this.#head.emit({ type: "progress", message: `${name}: ${doing} the base, ${wanted.commit.slice(0, 7)}` });
    const influence = mode === "run" ? influenceOn(aim.scenario, head.scenario) : void 0;
    maskSecretsOf(aim, this.#head.redactor);
    const run = this.#run ??= this.#open();
    const record = { ...newScenarioRecord(aim, head.record.isolation), ref: baseline.ref };
    run.journal.record.scenarios.push(record);
    await runScenario({ ...aim, run, record });
    if (influence && record.verdict !== "passed") record.unsound = true;
    return { ...baseline, influence, evidence: { runId: run.request.runId, scenario: record, reused: false } };
  }
  #open() {
    const { request, journal } = this.#head;
    const runId = request.runId.replace(/[^-]*$/, randomSuffix());
    return openRun(
      { ...this.#head, request: { ...request, runId, keep: false, base: void 0 }, emit: () => void 0 },
      { startedAt: journal.record.startedAt, scenarios: [], baseOf: request.runId }
    );
  }
  // Otherwise the head goes first, so that nothing that the base leaves behind can make it pass.
  #mayOverlap(...scenarios) {
    const { mode, isolation, maxParallel } = this.#head.request;
    const usesServer = ({ resources: resources2 }) => Object.values(resources2).some(
      (one) => one.type === "devcontainer" || one.type === "database" && !one.url.startsWith("sqlite:")
    );
    if (maxParallel === 1) return false;
    return mode === "plan" || isolation === "enforced" && !scenarios.some((one) => sharesState(one) || usesServer(one));
  }
};
function isUnknownRef(error) {
  return error instanceof CloneError && /has no branch, tag or commit|cannot be a ref of/.test(error.message);
}
function sharesState({ filesystem, network }) {
  return filesystem.allowWrite.length > 0 || network.services.length > 0;
}
function influenceOn(base, head) {
  if (sharesState(base) && sharesState(head)) return "it ran after this run, with the same writable paths or services";
  const paths = [
    ...base.filesystem.allowRead,
    ...Object.values(base.home.files),
    ...Object.values(base.resources).flatMap((one) => {
      if (one.type === "fs-directory") return one.path;
      return one.type === "database" && one.url.startsWith("sqlite:") ? one.url.slice("sqlite:".length) : [];
    })
  ];
  const shared = paths.find((path) => !isAbsolute(path) && !path.startsWith("~"));
  return shared && `it was given this checkout's ${shared}, not its own`;
}
export {
  Bases
};
