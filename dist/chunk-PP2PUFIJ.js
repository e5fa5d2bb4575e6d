import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  compilePattern
} from "./chunk-6LCREJ3A.js";
import {
  policyFor
} from "./chunk-74XREWS7.js";
import {
  SERVICE_GROUP,
  claimOn
} from "./chunk-EAG77FB5.js";
import {
  isInside
} from "./chunk-CZVR64SV.js";
import {
  formatDuration
} from "./chunk-VRRZHHAU.js";

// src/run/supervision.ts
import { posix as posix2 } from "node:path";

// src/run/denial-record.ts
var MOST_LISTED = 100;
function noteDenial(record, { operation, target }, source) {
  const denials = record.denials ??= [];
  const known = denials.find((one) => one.target === target && one.operation === operation && one.source === source);
  if (known) known.count++;
  else if (denials.length < MOST_LISTED) denials.push({ operation, target, source, count: 1 });
  addToTimeline(record, { type: "denial", target });
}
function notePause(record, { target }, durationMs) {
  addToTimeline(record, { type: "pause", target, durationMs });
}
function addToTimeline(record, event) {
  const timeline = record.timeline ??= [];
  const room = event.type === "pause" ? 2 * MOST_LISTED : MOST_LISTED;
  if (timeline.length < room) timeline.push({ ...event, atMs: Date.now() - Date.parse(record.startedAt ?? "") });
}

// src/run/stop.ts
var GRACE_MS = 5e3;
var CANCEL_GRACE_MS = 3e3;
var GIVE_UP_MS = 1e4;
async function stopTree(tree, graceMs = GRACE_MS) {
  for (const signal of ["SIGSTOP", "SIGTERM", "SIGCONT"]) tree.signal(signal);
  if (await endsWithin(tree, graceMs)) return true;
  tree.signal("SIGKILL");
  if (await endsWithin(tree, GIVE_UP_MS)) return true;
  tree.abandon();
  return false;
}
async function endsWithin(tree, ms) {
  let timer;
  const late = new Promise((resolve) => timer = setTimeout(resolve, ms, false));
  return Promise.race([tree.ended.then(() => true), late]).finally(() => clearTimeout(timer));
}

// src/run/watchdog/backoff.ts
var WARNING_WINDOW_MS = 3e4;
var DELAY_WINDOW_MS = 6e4;
var MAX_TARGETS = 1e3;
function decideBackoff(times, now, settings) {
  const reached = (threshold, windowMs) => now - (times.at(-threshold) ?? -Infinity) <= Math.min(windowMs, settings.windowMs);
  if (!settings.enabled) return "none";
  if (reached(settings.failFastThreshold, settings.windowMs)) return "fail-fast";
  if (reached(settings.delayThreshold, DELAY_WINDOW_MS)) return "delay";
  return reached(settings.warningThreshold, WARNING_WINDOW_MS) ? "warn" : "none";
}
var DenialHistory = class {
  #times = /* @__PURE__ */ new Map();
  get size() {
    return [...this.#times.values()].reduce((sum, times) => sum + times.length, 0);
  }
  record({ operation, target }, now, settings) {
    const key = `${operation} ${target}`;
    const times = this.#times.get(key) ?? [];
    const most = Math.max(settings.warningThreshold, settings.delayThreshold, settings.failFastThreshold);
    times.push(now);
    while (times.length > most || now - (times[0] ?? now) > settings.windowMs) times.shift();
    this.#times.delete(key);
    this.#times.set(key, times);
    if (this.#times.size > MAX_TARGETS) this.#times.delete(this.#times.keys().next().value ?? key);
    return { action: decideBackoff(times, now, settings), count: times.length };
  }
  clear() {
    this.#times.clear();
  }
};

// src/run/watchdog/fatal-patterns.ts
var WINDOW_MS = 6e4;
var FatalPatterns = class {
  #patterns;
  constructor(sources) {
    this.#patterns = sources.map((source) => ({ source, matches: compilePattern(source), seenAt: -Infinity }));
  }
  /** The pattern that this line makes fatal. */
  check(line, now) {
    for (const pattern of this.#patterns) {
      if (!pattern.matches(line)) continue;
      if (now - pattern.seenAt <= WINDOW_MS) return pattern.source;
      pattern.seenAt = now;
    }
    return void 0;
  }
};

// src/run/watchdog/lines.ts
var LONGEST_LINE = 4096;
var LineReader = class {
  #onLine;
  #line = "";
  constructor(onLine) {
    this.#onLine = onLine;
  }
  push(text) {
    for (let start = 0; start < text.length; ) {
      const newline = text.indexOf("\n", start);
      const end = newline === -1 ? text.length : newline;
      this.#line += text.slice(start, Math.min(end, start + LONGEST_LINE - this.#line.length));
      if (newline !== -1) this.end();
      start = end + 1;
    }
  }
  end() {
    const line = this.#line;
    this.#line = "";
    if (line !== "") this.#onLine(line);
  }
};

// src/run/watchdog/output-denials.ts
import { posix } from "node:path";
var ANY = /read-only file system|permission denied|deny\(\d|SandboxDebug/i;
var MACOS = /Sandbox: (?:[^()]{1,100}\(\d+\) )?deny\(\d+\) (network|file-read|file-write)\S* (.+)/;
var NESTED = /\[SandboxDebug\] (?:Denied by config rule|No matching config rule, denying|User denied): (\S+)/;
var QUOTED = /(?:^|[\s(])['"‘`]([^'"’`]+)['"’`]/g;
function denialIn(line, view) {
  if (!ANY.test(line)) return void 0;
  const [, kind, target] = MACOS.exec(line) ?? [];
  if (target !== void 0) {
    return {
      operation: kind === "file-read" || kind === "file-write" ? kind : "network-connect",
      target: target.trim()
    };
  }
  const host = NESTED.exec(line)?.[1];
  if (host !== void 0) return { operation: "network-connect", target: host };
  const written = pathsIn(line, "read-only file system", view).at(-1);
  if (written !== void 0 && view.mayRefuseWrite(written)) return { operation: "file-write", target: written };
  const read = pathsIn(line, "permission denied", view).find(
    (path) => view.denyRead.some((denied) => isInside(denied, path))
  );
  return read === void 0 ? void 0 : { operation: "file-read", target: read };
}
function pathsIn(line, error, { cwd }) {
  const at = line.toLowerCase().indexOf(error);
  if (at === -1) return [];
  const quoted = [...line.matchAll(QUOTED)].flatMap((match) => match[1] ?? []);
  const before = line.slice(0, at);
  const word = before.endsWith(": ") ? before.slice(0, -2).split(" ").at(-1) ?? "" : "";
  const bare = /^(?:|E[A-Z]+|[Ee]rror)$/.test(word) ? [] : [word];
  return (quoted.length > 0 ? quoted : bare).map((path) => posix.resolve(cwd, path));
}

// src/run/watchdog/pause.ts
var Pause = class {
  #timer;
  get active() {
    return this.#timer !== void 0;
  }
  /** False where a pause is already under way. */
  begin(tree, ms, onEnd) {
    if (this.active) return false;
    tree.signal("SIGSTOP");
    this.#timer = setTimeout(() => {
      this.#timer = void 0;
      tree.signal("SIGCONT");
      onEnd();
    }, ms);
    return true;
  }
  /** Leaves the tree as it is: whoever stops a tree continues it first. */
  cancel() {
    clearTimeout(this.#timer);
    this.#timer = void 0;
  }
};

// src/run/watchdog/watchdog.ts
var MOST_WARNINGS = 100;
var Watchdog = class {
  tripped;
  trip;
  /** What a pause acts on. */
  tree;
  #limits;
  #listener;
  // Apart, so that nothing a step prints can touch the gate's counts.
  #history = { gate: new DenialHistory(), output: new DenialHistory() };
  #lines = new LineReader((line) => this.#readLine(line));
  #patterns;
  #pause = new Pause();
  #silence;
  #timeout;
  #resolve = () => void 0;
  #warnings = 0;
  #done = false;
  constructor(limits, listener) {
    this.#limits = limits;
    this.#listener = listener;
    this.#patterns = new FatalPatterns(limits.fatalPatterns);
    this.tripped = new Promise((resolve) => this.#resolve = resolve);
    this.#silence = setTimeout(() => {
      if (this.#pause.active) return;
      const help2 = "Make the step print its progress, or raise watchdog.silence.";
      this.stop({ trigger: "silence", reason: `printed nothing for ${formatDuration(limits.silenceMs)}`, help: help2 });
    }, limits.silenceMs);
    const { timeout } = limits;
    const help = "Find what it waits for at the log's end, or raise the step's `timeout`.";
    this.#timeout = timeout && setTimeout(() => this.stop({ trigger: "wall-clock", reason: timeout.reason, help }), timeout.ms);
  }
  /** Any bytes end a silence, also those that leave no `text`. */
  output(text) {
    this.#silence?.refresh();
    this.#lines.push(text);
  }
  endOfOutput() {
    this.#lines.end();
  }
  denial(denial, source, settings = this.#limits.backoff) {
    if (this.#done) return;
    this.#listener.denied(denial, source);
    const { action, count } = this.#history[source].record(denial, performance.now(), settings);
    if (action === "none") return;
    const pauses = action === "delay" && settings.delayMs > 0 && this.tree !== void 0 && this.#pause.begin(this.tree, settings.delayMs, () => this.#silence?.refresh());
    if (pauses) this.#listener.paused(denial, settings.delayMs);
    const facts = `${denial.operation} ${denial.target} denied, count ${count}, delay ${pauses ? settings.delayMs : 0}ms`;
    if (action === "fail-fast") {
      this.#listener.say(`[SandboxBackoff: ERROR] ${facts}: failing fast`);
      const times = count === 1 ? "once" : `${count} times`;
      this.stop({ trigger: "sandbox-denial", reason: `denied ${denial.operation} ${denial.target} ${times}`, denial });
    } else if (pauses || this.#warnings++ < MOST_WARNINGS) this.#listener.say(`[SandboxBackoff: WARN] ${facts}`);
  }
  stop(trip) {
    if (this.#done) return;
    this.trip = trip;
    this.dispose();
    this.#listener.say(`[Watchdog: ${trip.trigger}] Stopping the step: ${trip.reason}`);
    this.#resolve(trip);
  }
  /** For an app that is ready: from here on it may be quiet, and stay as long as the scenario does. */
  stopClocks() {
    clearTimeout(this.#silence);
    clearTimeout(this.#timeout);
    this.#silence = void 0;
  }
  dispose() {
    this.#done = true;
    this.stopClocks();
    this.#pause.cancel();
  }
  #readLine(line) {
    if (this.#done) return;
    if (line.startsWith("Running: ")) this.#history.output.clear();
    const pattern = this.#patterns.check(line, performance.now());
    if (pattern !== void 0) {
      const help = "Mend the cause of those lines, or narrow watchdog.fatal-patterns.";
      return this.stop({ trigger: "fatal-pattern", reason: `printed /${pattern}/ twice within a minute`, help });
    }
    const denial = denialIn(line, this.#limits.paths);
    if (denial) this.denial(denial, "output");
  }
};

// src/run/supervision.ts
var Supervision = class {
  watchdog;
  #active;
  #sandbox;
  /** Settles when the step must stop though its command has not ended. */
  #interrupted;
  #finished = new AbortController();
  #interruption;
  #denialHelp;
  constructor(active, sandbox, timeout) {
    const { attempt, step, record, log } = active;
    const { silenceMs, wallClockMs, fatalPatterns, backoff } = attempt.scenario.watchdog;
    this.#active = active;
    this.#sandbox = sandbox;
    record.watchdog = { silenceTimeoutMs: silenceMs, wallClockCapMs: wallClockMs, stepTimeoutMs: timeout?.ms };
    const paths = {
      cwd: posix2.join(sandbox.repoDir, step.directory),
      denyRead: sandbox.denyRead,
      mayRefuseWrite: (path) => sandbox.mayRefuseWrite(path)
    };
    this.watchdog = new Watchdog(
      { silenceMs, timeout, fatalPatterns, backoff, paths },
      {
        say(line) {
          log.note(line);
          attempt.run.emit({
            type: "watchdog",
            scenario: attempt.record,
            step: record,
            line: attempt.run.redactor.clean(line)
          });
        },
        denied: (denial, source) => noteDenial(record, denial, source),
        paused: (denial, ms) => notePause(record, denial, ms)
      }
    );
    this.#interrupted = new Promise((resolve) => {
      const interrupt = (result) => {
        if (this.#interruption || this.watchdog.trip) return;
        this.watchdog.dispose();
        resolve(this.#interruption = result);
      };
      const { halt } = attempt;
      const onHalt = () => typeof halt.cause === "object" ? this.watchdog.stop(halt.cause) : interrupt({ status: "cancelled", reason: "the run was cancelled" });
      halt.signal.addEventListener("abort", onHalt, { signal: this.#finished.signal });
      if (halt.cause) onHalt();
      void this.watchdog.tripped.then((trip) => resolve(this.#resultOfTrip(trip)));
      void sandbox.lost.then(
        (cause) => interrupt({ status: "crashed", crash: "sandbox", reason: `the sandbox broke: ${cause}` })
      );
      void log.failed.then(
        ({ message, help }) => interrupt({ status: "crashed", crash: "storage", reason: message, help })
      );
    });
  }
  async start(script, directory, env = {}) {
    const { attempt, step, log } = this.#active;
    const policy = policyFor(attempt, step.action);
    const extras = attempt.extras.flatMap(
      (extra) => Object.entries(extra.env(step.action, this.#sandbox.lentDir, this.#sandbox))
    );
    const tree = await this.#sandbox.start({
      script,
      directory,
      env: { ...attempt.scenario.env, ...Object.fromEntries(extras), ...env },
      pass: {
        step: step.id,
        policy,
        onConnection: (connection, asked) => this.#onConnection(connection, asked, policy)
      },
      onOutput: (chunk) => this.watchdog.output(log.output(chunk))
    });
    this.watchdog.tree = tree;
    return tree;
  }
  /** Waits for the tree's end, or ends it: on an interruption, or when `dismissed` settles. */
  async finish(tree, dismissed) {
    const { log, attempt } = this.#active;
    const first = await Promise.race([
      this.#interrupted,
      tree.ended.then(resultOfEnding),
      ...dismissed ? [dismissed] : []
    ]);
    const gone = await stopTree(tree, attempt.run.request.signal.aborted ? CANCEL_GRACE_MS : void 0);
    this.watchdog.output(log.flush());
    this.watchdog.endOfOutput();
    if (!gone) log.note("A process outlived SIGKILL, and is no longer waited for.");
    return this.watchdog.trip && first.status !== "crashed" ? this.#resultOfTrip(this.watchdog.trip) : this.#interruption ?? first;
  }
  async run(script, directory, env) {
    return this.finish(await this.start(script, directory, env));
  }
  dispose() {
    this.watchdog.dispose();
    this.#finished.abort();
  }
  #onConnection(connection, asked, policy) {
    const { attempt, step } = this.#active;
    const { run, record, scenario } = attempt;
    run.journal.saveSoon();
    if (connection.decision !== "denied") {
      if (step.action === "install" && connection.decision === "allowed" && connection.group !== SERVICE_GROUP)
        record.dependencyNetwork = true;
      return;
    }
    if (connection.ignored) return;
    const denial = { operation: "network-connect", target: `${asked.host}:${asked.port}` };
    if (connection.count === 1 && record.network.unlisted === 0) {
      run.emit({ type: "denial", scenario: record, connection: run.journal.scrub(connection) });
    }
    if (!this.watchdog.trip)
      this.#denialHelp = connection.help && `To allow it, add to the scenario:  ${connection.help}`;
    this.watchdog.denial(denial, "gate", claimOn(policy, asked)?.backoff);
    if (scenario.network.onDenial === "fail") {
      this.watchdog.stop({
        trigger: "sandbox-denial",
        reason: `denied ${denial.target}, and network.on-denial is fail`,
        denial
      });
    }
  }
  #resultOfTrip({ trigger, reason, help, denial }) {
    const { watchdog } = this.#active.record;
    const result = { status: "failed", reason, help, watchdog: watchdog && { ...watchdog, trigger } };
    if (denial === void 0) return result;
    const remedies = {
      "network-connect": this.#denialHelp,
      "file-write": "Write inside the clone, HOME or /tmp, or list the path under filesystem.allow-write.",
      "file-read": "Stop reading the path, or take it off filesystem.deny-read."
    };
    const { operation, target } = denial;
    return {
      ...result,
      help: remedies[operation],
      failFastTriggered: true,
      failFastTarget: target,
      failFastOperation: operation
    };
  }
};
function resultOfEnding(ending) {
  if (ending.kind === "fault")
    return { status: "crashed", crash: "sandbox", reason: `the sandbox did not start: ${ending.message}` };
  if (ending.kind === "signal") return { status: "crashed", crash: "signal", reason: `killed by ${ending.signal}` };
  if (ending.code === 0) return { status: "passed", exitCode: 0 };
  return { status: "failed", exitCode: ending.code, reason: `exited with code ${ending.code}` };
}

export {
  stopTree,
  Supervision
};
