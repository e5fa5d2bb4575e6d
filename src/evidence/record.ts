import * as z from 'zod';
import { SCHEMA_VERSION } from './format.ts';

const status = z.enum(['passed', 'failed', 'blocked', 'crashed', 'cancelled', 'planned', 'running']);
const operation = z.enum(['network-connect', 'file-read', 'file-write']);
const trigger = z.enum([
  'silence',
  'wall-clock',
  'fatal-pattern',
  'sandbox-denial',
  'process-limit',
  'disk-limit',
  'memory',
  'service-missing',
]);
const crash = z.enum(['clone', 'sandbox', 'signal', 'storage', 'rollback', 'runner']);
const place = z.object({ file: z.string(), line: z.int().optional() });

/** Something that the reader should know, and that leaves the verdict alone. */
const notice = z.object({
  code: z.string(),
  level: z.enum(['info', 'warning']),
  message: z.string(),
  help: z.string().optional(),
  place: place.optional(),
  /** For one that was not fetched: its folder, and the entry of `clone` that would fetch it. */
  submodule: z.object({ path: z.string(), entry: z.string().optional() }).optional(),
});

/** An entry of `network.hosts`: a host, `host:port` or a group, for the steps of one action. */
const hostGrant = z.object({ action: z.string(), host: z.string() });

const connection = z.object({
  step: z.string(),
  host: z.string(),
  port: z.int(),
  group: z.string().nullable(),
  decision: z.enum(['allowed', 'denied', 'faked']),
  count: z.int(),
  bytesSent: z.number(),
  bytesReceived: z.number(),
  /** Why it was denied, or why an allowed host could not be reached. */
  reason: z.string().optional(),
  /** The scenario lines that would allow it. */
  help: z.string().optional(),
  /** Where an entry of `network.hosts` would allow it. An allowed one has this only where learning let it through. */
  grant: hostGrant.optional(),
  /** Where an entry of `clone` would allow it. */
  clone: z.string().optional(),
  /** Best effort: a process can forge all of it. */
  origin: z
    .object({ process: z.string(), command: z.string(), package: z.string(), version: z.string(), script: z.string() })
    .partial()
    .optional(),
  /** `network.ignore` lists it. */
  ignored: z.boolean().optional(),
});

/** Why a step was stopped for its memory. */
const memoryStop = z.object({
  /** It passed `max-memory`, it filled the machine, or it held the most when several things filled the machine. */
  code: z.enum(['memory-limit', 'memory-exhausted', 'memory-crowded']),
  /** `max-memory`, or else the machine's memory and swap. */
  limitBytes: z.number(),
  heldBytes: z.number(),
  /** What held the most of that: a process, or the files of a tmpfs. */
  largest: z.object({ kind: z.enum(['process', 'files']), bytes: z.number(), origin: connection.shape.origin }),
});

/** What an install is known to fetch from beyond its registry. `package` is the first of those with this source. */
const download = place.extend({
  step: z.string(),
  package: z.string(),
  kind: z.enum(['git', 'url', 'binary', 'private-registry']),
  host: z.string(),
  port: z.int(),
  /** The entry of `clone` that would serve it. */
  clone: z.string().optional(),
  /** The scenario already allows its host, or denies it on purpose. */
  settled: z.boolean().optional(),
});

/** Dials to the port of a service of this `type`, on which nothing listened. The times count from the step's start. */
const refusedDial = z.object({
  host: z.string(),
  port: z.int(),
  type: z.string(),
  title: z.string(),
  count: z.int(),
  firstAtMs: z.number(),
  lastAtMs: z.number(),
  /** It is most likely why the step failed. */
  isCause: z.boolean().optional(),
});

const envFile = z.object({
  file: z.string(),
  template: z.string().optional(),
  /** False where the file was already there. */
  written: z.boolean(),
  filled: z.array(z.string()),
  generated: z.array(z.string()),
  missing: z.array(z.string()),
});

const testCounts = z.object({ passed: z.int(), failed: z.int(), skipped: z.int() });

const project = z.object({ directory: z.string(), ecosystem: z.string(), manager: z.string() });

const notProved = z.object({
  action: z.string(),
  code: z.enum([
    'no-step',
    'not-allowed',
    'no-tests-ran',
    'failure-ignored',
    'failed',
    'blocked',
    'not-finished',
    'project-not-run',
    'service-not-started',
  ]),
  directory: z.string(),
  /** Where it is about one project of several. */
  manager: z.string().optional(),
  message: z.string(),
});

/** A script file, or with `name` and `command` a package script. */
const calledScript = place.extend({
  name: z.string().optional(),
  command: z.string().optional(),
  sha256: z.string(),
  /** The commands in it whose failure fails it, and those whose failure does not. */
  checks: z.array(z.string()).optional(),
  ignores: z.array(z.string()).optional(),
});

/** `cause` is one of `CAUSES`. Older evidence lacks it, and newer may have others. */
const failure = z.object({
  kind: z.enum(['repository', 'missing-tool', 'policy', 'infrastructure']),
  cause: z.string().optional(),
  evidence: z.string(),
});

const step = z.object({
  id: z.string(),
  action: z.string(),
  command: z.string().nullable(),
  /** Where it starts, from the repository's root. */
  directory: z.string().optional(),
  /** Where several projects run apart from each other: the one that it is for. */
  project: project.optional(),
  /** The host groups and hosts that it has beyond its action's `network.hosts`. */
  hosts: z.array(z.string()).optional(),
  /** The scenario did not list it. */
  detected: z.boolean(),
  /** It was detected and its action is not allowed, so being blocked leaves the verdict alone. */
  excused: z.boolean().optional(),
  status,
  /** Names the kind of `reason`. */
  code: z.string().optional(),
  reason: z.string().optional(),
  help: z.string().optional(),
  place: place.optional(),
  attempts: z.int(),
  exitCode: z.int().nullable(),
  startedAt: z.string().optional(),
  durationMs: z.number(),
  log: z.string().optional(),
  /** The lines that best explain a step that did not pass. */
  excerpt: z.array(z.string()).optional(),
  /** Where another project's step decided the verdict: why this one did not pass. */
  failure: failure.optional(),
  /** The service at fault. */
  service: z.string().optional(),
  envFiles: z.array(envFile).optional(),
  /** What the runners of a test step counted. Absent where no count is known. */
  tests: testCounts.optional(),
  /** The repository's scripts that its command runs, as the commit has them. */
  calls: z.array(calledScript).optional(),
  /** The manifests of the workspace's members in which the step runs no script. */
  skippedPackages: z.array(z.string()).optional(),
  /** What it installs that no review has covered. */
  notReviewed: z.array(z.string()).optional(),
  /** The first attempt's log, after a retry. */
  earlierLog: z.string().optional(),
  /** Copies of what the package manager logged by itself. */
  managerLogs: z.array(z.string()).optional(),
  /** It failed, and `continue-on-error` let the scenario go on. */
  continued: z.boolean().optional(),
  checkpoint: z.string().optional(),
  rolledBackTo: z.string().optional(),
  /** What the rollback undid, saved before it began. `undoneCount` includes what is not listed. */
  undone: z
    .array(z.object({ resource: z.string(), path: z.string(), change: z.enum(['added', 'modified', 'deleted']) }))
    .optional(),
  undoneCount: z.int().optional(),
  /** The dev container in which it ran. */
  in: z.string().optional(),
  /** What showed a launched app to be ready. */
  ready: z.string().optional(),
  crash: crash.optional(),
  watchdog: z
    .object({
      silenceTimeoutMs: z.number(),
      wallClockCapMs: z.number(),
      stepTimeoutMs: z.number().optional(),
      maxProcesses: z.int().optional(),
      maxDiskBytes: z.number().optional(),
      maxMemoryBytes: z.number().optional(),
      trigger: trigger.optional(),
      memory: memoryStop.optional(),
    })
    .optional(),
  failFastTriggered: z.boolean().optional(),
  failFastTarget: z.string().min(1).optional(),
  failFastOperation: operation.optional(),
  denials: z
    .array(z.object({ operation, target: z.string(), source: z.enum(['gate', 'output']), count: z.int() }))
    .optional(),
  refusedDials: z.array(refusedDial).optional(),
  /** `atMs` counts from the step's start. */
  timeline: z
    .array(
      z.object({
        type: z.enum(['denial', 'pause']),
        target: z.string(),
        atMs: z.number(),
        durationMs: z.number().optional(),
      }),
    )
    .optional(),
});

const checkedStep = step.refine(
  ({ failFastTriggered, failFastTarget, failFastOperation, watchdog }) =>
    !(failFastTriggered || watchdog?.trigger === 'sandbox-denial') ||
    (failFastTarget !== undefined && failFastOperation !== undefined),
  'a step that failed fast must name its failFastTarget and failFastOperation',
);

const risk = z.enum(['low', 'medium', 'high']);

/** `command` is null where only the script's existence is known. */
const script = place.extend({
  package: z.string(),
  version: z.string(),
  event: z.string(),
  command: z.string().nullable(),
});

/** A script of a package that was on disk after an install. `unforeseen`: the review did not list it. */
const installedScript = script.extend({ command: z.string(), unforeseen: z.boolean().optional() });

/** Something that a review could not see. Each code has further fields, which report/gaps.ts declares. */
const gap = z.object({
  code: z.string(),
  message: z.string(),
  packages: z.array(z.string()).optional(),
  more: z.int().optional(),
});

/** All install scripts that the review of one step saw. `own` marks the repository's. */
const stepScripts = z.object({
  step: z.string(),
  scripts: z.array(script.extend({ own: z.boolean().optional() })),
  /** There are more than these. */
  cut: z.boolean(),
  digest: z.string(),
  /** The repository's files that the install runs. */
  files: z.array(z.object({ file: z.string(), sha256: z.string() })),
  /** What no registry tells the scripts of: dependencies from git or a URL, patches, packages that may be built. */
  sources: z.array(z.string()),
  /** The review's sentences about where it could have missed a script. */
  gaps: z.array(z.string()),
  typedGaps: z.array(gap).optional(),
});

/** The heart of review.json. */
const reviewSummary = z.object({
  digest: z.string(),
  risk,
  maxRisk: risk.optional(),
  /** `install.approve` names this digest. */
  approved: z.boolean(),
  scripts: z.array(script),
  findings: z.array(place.extend({ rule: z.string(), severity: risk, message: z.string(), docs: z.string() })),
  /** What could not be seen, or was left out of the lists above. */
  unseen: z.array(z.string()),
  typedGaps: z.array(gap).optional(),
});

/** A provider that was faked or real. */
const provider = z.object({
  name: z.string(),
  mode: z.enum(['fake', 'real']),
  /** Without bodies or query strings. `status` is what the step got: null where no answer came. */
  requests: z.array(
    z.object({
      step: z.string(),
      method: z.string(),
      path: z.string(),
      status: z.int().nullable(),
      /** The fake has no such route. */
      noReply: z.boolean().optional(),
    }),
  ),
  /** How many of them were over `max-requests`, and were not sent. */
  refused: z.int(),
  /** Requests that are not listed, because the list was full. */
  unlisted: z.int(),
});

const retryDecision = z.object({
  cause: z.string(),
  retried: z.boolean(),
  reason: z.string(),
  changedPaths: z.array(z.string()),
});

/** One way in which a scenario's run differs from its run on the base. */
const difference = z.object({
  kind: z.enum([
    'weakened',
    'step-script-changed',
    'step-broke',
    'step-fixed',
    'script-added',
    'script-changed',
    'host-added',
    'env-key-added',
    'scenario-widened',
    'slower',
    'faster',
  ]),
  /** What differs: a step's id, a package, `host:port`, a variable's name or a scenario key. */
  subject: z.string(),
  /** A whole sentence, in plain text. It can quote the repository. */
  message: z.string(),
  /** The install script's command, where the message ends with it. */
  command: z.string().optional(),
  /** The line at fault, in the head's commit. */
  place: place.optional(),
  /** The caller asked that this kind fail the run. */
  fails: z.boolean().optional(),
});

const base = z.object({
  ref: z.string(),
  commit: z.string().nullable(),
  /** Null where the base has no such scenario, or could not be run. */
  verdict: status.nullable(),
  /** The run that holds the base's evidence. */
  runId: z.string().optional(),
  /** That run is an earlier one. */
  reused: z.boolean(),
  standing: z.enum(['works', 'broken-here', 'already-broken', 'fixed', 'unknown']),
  /** What could not be compared, and why. */
  caveats: z.array(z.string()),
  differences: z.array(difference),
});

const patch = z.object({
  /** From the run's folder. */
  file: z.string(),
  bytes: z.int(),
  sha256: z.string(),
  /** It is over the size limit, and has lost its end. */
  cut: z.boolean(),
  /** A secret was taken out of it. */
  redacted: z.boolean(),
  /** Changed files that it leaves out on purpose, such as those that env-save wrote. */
  withheld: z.array(z.string()),
});

const tool = z.object({
  name: z.string(),
  /** Null where it is not known. In a plan, one that a run would fetch has the version as it is declared. */
  version: z.string().nullable(),
  source: z.enum(['runner', 'official', 'conda-forge']),
  declaredIn: z.string().optional(),
  /** The project needs it in this version, which could not be had. */
  wanted: z.string().optional(),
  /** Absent where it was there already. */
  fetch: z.enum(['done', 'planned']).optional(),
});

const service = z.object({
  name: z.string(),
  type: z.string(),
  /** Null where it is not known. In a plan, one that a run would fetch has the version as it is declared. */
  version: z.string().nullable(),
  port: z.int(),
  origin: z.enum(['scenario', 'compose', 'env-template', 'workflow']),
  place: place.optional(),
  /** Of its program. Absent where none is to be had. */
  source: tool.shape.source.optional(),
  fetch: tool.shape.fetch,
  /** These two are absent where it was not started, and the second where it never served. */
  log: z.string().optional(),
  readyMs: z.number().optional(),
  /** It ended by itself, or did not come up. */
  failed: z.boolean().optional(),
});

/** What would mend a scenario. */
const fix = z.object({
  summary: z.string(),
  /** It gives steps more than they had: a host, a repository, a path or an action. */
  grants: z.boolean(),
  /**
   * Keys of the scenario, as its file has them. Maps merge, and a list holds what the scenario has too. `steps` are
   * matched by `id`, and where the scenario lists none, they are all of them. Absent where the mend lies elsewhere.
   */
  scenario: z.record(z.string(), z.json()).optional(),
});

const scenario = z.object({
  name: z.string(),
  intent: z.string().nullable(),
  repo: z.string(),
  ref: z.string().nullable(),
  commit: z.string().nullable(),
  /** `commit` was made in the clone alone, from changes to this many `files` that were not committed on `parent`. */
  uncommitted: z.object({ parent: z.string().nullable(), files: z.int() }).optional(),
  directory: z.string(),
  place: place.optional(),
  verdict: status,
  /** Names the kind of `reason`. */
  code: z.string().optional(),
  reason: z.string().optional(),
  help: z.string().optional(),
  /** The actions that really ran and passed, in order. Evidence from before these two fields lacks both. */
  proved: z.array(z.string()).optional(),
  notProved: z.array(notProved).optional(),
  /** By directory. `manager` is the first's. */
  projects: z.array(project).optional(),
  manager: z.string().nullable(),
  managerVersion: z.string().optional(),
  tools: z.array(tool).optional(),
  /** The programs that steps ran from the runner's PATH, and that the repository declares nowhere. */
  machineTools: z.array(z.object({ name: z.string(), steps: z.array(z.string()), inReadme: z.boolean() })).optional(),
  services: z.array(service).optional(),
  allow: z.array(z.string()),
  retries: z.int(),
  /** One for each crash. */
  retryDecisions: z.array(retryDecision).optional(),
  durationMs: z.number(),
  isolation: z.object({ level: z.enum(['enforced', 'observed']), limits: z.array(z.string()) }),
  dependencyNetwork: z.boolean(),
  installScripts: z.enum(['not-run', 'may-have-run']),
  /** Absent where no install ran, or its ecosystem's packages cannot be read from disk. */
  installedScripts: z.array(installedScript).optional(),
  /** The cache gave the install `step` this many packages, which had come from `hosts`. With several, their sums. Absent for a cold run. */
  cache: z
    .object({ step: z.string(), restored: z.int(), hosts: z.array(z.object({ host: z.string(), port: z.int() })) })
    .optional(),
  /** Whose fault it is that the scenario did not pass, and what points to that. */
  failure: failure.optional(),
  fixes: z.array(fix).optional(),
  /** What the steps changed in the clone, ignored files aside. Absent where that could not be found out. */
  changes: z
    .object({
      files: z.array(z.object({ path: z.string(), status: z.enum(['added', 'modified', 'deleted']) })),
      unlisted: z.int(),
      /** What changed in the steps' HOME, caches aside, and in the clone's .git. A new folder of many files ends in `/`. */
      home: z.array(z.string()).optional(),
      git: z.array(z.string()).optional(),
      /** The runner's own files that changed below `allow-write` paths. */
      shared: z.array(z.string()).optional(),
    })
    .optional(),
  patch: patch.optional(),
  /** A digest of all that decided how it ran. Evidence stands in for a base's run only where this is the same. */
  policy: z.string().optional(),
  /** The keys of the env templates. */
  envKeys: z.array(z.object({ key: z.string(), place })).optional(),
  reviewed: z.array(stepScripts).optional(),
  downloads: z.array(download).optional(),
  base: base.optional(),
  /** The caller let its steps reach every public host, so it does not show that the scenario works as written. */
  learning: z.boolean().optional(),
  /** Another run had a part in its verdict, so it cannot serve as a base. */
  unsound: z.boolean().optional(),
  resources: z
    .array(
      z.object({
        name: z.string(),
        type: z.string(),
        access: z.enum(['read', 'write']),
        commit: z.string().optional(),
      }),
    )
    .optional(),
  review: reviewSummary.optional(),
  /** Where several projects run: each one's review. `name` is that of its files, less `.md` or `.json`. */
  reviews: z.array(reviewSummary.extend({ step: z.string(), name: z.string() })).optional(),
  network: z.object({
    hostGroups: z.array(z.string()),
    connections: z.array(connection),
    /** Names that a step resolved with no connection seen, as for a port that the gate does not listen on. */
    lookups: z.array(z.object({ step: z.string(), host: z.string() })),
    /** Queries for further names, which came while that list was full. */
    unlistedLookups: z.int().optional(),
    /** Connections that were counted but not listed, because the list was full. */
    unlisted: z.int(),
  }),
  providers: z.array(provider).optional(),
  steps: z.array(checkedStep),
  notices: z.array(notice),
  /** The work folder, where the caller kept it. */
  kept: z.string().optional(),
});

export const runRecordSchema = z.object({
  schemaVersion: z.literal(SCHEMA_VERSION),
  runId: z.string(),
  mode: z.enum(['run', 'plan']).optional(),
  /** It ran only to be the base of that run. */
  baseOf: z.string().optional(),
  startedAt: z.string(),
  finishedAt: z.string().nullable(),
  verdict: status,
  scenarios: z.array(scenario),
});

export type Status = z.infer<typeof status>;
export type Notice = z.infer<typeof notice>;
export type Connection = z.infer<typeof connection>;
export type Download = z.infer<typeof download>;
export type HostGrant = z.infer<typeof hostGrant>;
export type StoredGap = z.infer<typeof gap>;
export type RefusedDial = z.infer<typeof refusedDial>;
export type EnvFile = z.infer<typeof envFile>;
export type TestCounts = z.infer<typeof testCounts>;
export type ProjectRecord = z.infer<typeof project>;
export type NotProved = z.infer<typeof notProved>;
export type CalledScript = z.infer<typeof calledScript>;
export type InstalledScript = z.infer<typeof installedScript>;
export type StepRecord = z.infer<typeof step>;
export type ScenarioRecord = z.infer<typeof scenario>;
export type RunRecord = z.infer<typeof runRecordSchema>;
export type MachineTool = NonNullable<ScenarioRecord['machineTools']>[number];
export type Uncommitted = NonNullable<ScenarioRecord['uncommitted']>;
export type ToolRecord = z.infer<typeof tool>;
export type ServiceRecord = z.infer<typeof service>;
export type Failure = z.infer<typeof failure>;
export type Fix = z.infer<typeof fix>;
export type Operation = z.infer<typeof operation>;
export type MemoryStop = z.infer<typeof memoryStop>;
export type Trigger = z.infer<typeof trigger>;
export type Crash = z.infer<typeof crash>;
export type RetryRecord = z.infer<typeof retryDecision>;
export type ProviderRecord = z.infer<typeof provider>;
export type Risk = z.infer<typeof risk>;
export type ReviewSummary = z.infer<typeof reviewSummary>;
export type StepScripts = z.infer<typeof stepScripts>;
export type ReviewedScript = StepScripts['scripts'][number];
export type BaseRecord = z.infer<typeof base>;
export type Difference = z.infer<typeof difference>;
export type PatchRecord = z.infer<typeof patch>;
