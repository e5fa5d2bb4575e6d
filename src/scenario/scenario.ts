import type { Place } from '../errors/errors.ts';
import type { WantedService } from '../services/service.ts';

export const ACTIONS = [
  'env-save',
  'install',
  'service',
  'build',
  'test',
  'script',
  'sql',
  'provider-check',
  'launch',
] as const;
export type Action = (typeof ACTIONS)[number];

/** `rollback` undoes and runs nothing, so it needs no entry in `allow`. */
export type StepAction = Action | 'rollback';

export type ResourceSpec = { access: 'read' | 'write' } & (
  | { type: 'git-checkout'; repo: string; ref?: string }
  | { type: 'fs-directory'; path: string }
  | { type: 'database'; url: string; secret?: string }
  | { type: 'devcontainer'; path?: string; pull?: boolean; build?: boolean }
);

/** How a step uses resources and checkpoints. */
export interface StepResources {
  /** For `sql`: the database. */
  resource?: string;
  /** The dev container in which it runs. */
  in?: string;
  /** For `rollback`: the step before which the checkpoint was taken. */
  to?: string;
  checkpoint?: boolean;
  rollbackOnFailure?: boolean;
  continueOnError?: boolean;
}

export const ADDRESS_PARTS = ['host', 'port', 'user', 'password', 'database'] as const;

/** A variable that holds the address of a service or of a resource, which is known only in a run. */
export interface EnvReference {
  service?: string;
  /** Undefined: its URL. */
  part?: (typeof ADDRESS_PARTS)[number];
  resource?: string;
  place?: Place;
}

/** What a step has beside the scenario's own variables and hosts. */
export interface StepSettings {
  env?: Record<string, string>;
  envReferences?: Record<string, EnvReference>;
  hosts?: string[];
}

export interface Step extends StepResources, StepSettings {
  id: string;
  action: StepAction;
  /** Undefined: the detected command. */
  run?: string;
  /** Where it starts, from the repository's root. Undefined: where the scenario or its detected command does. */
  directory?: string;
  timeoutMs?: number;
  /** For a launch: the address that answers once the app is ready. */
  ready?: string;
  /** What the command reads. Undefined: nothing. */
  stdin?: string;
  place?: Place;
}

export interface InstallSettings {
  manager?: string;
  /** A list names the dependencies whose install scripts may run. */
  scripts: 'allow' | 'deny' | string[];
  maxRisk: 'low' | 'medium' | 'high';
  /** Review digests for which `maxRisk` is lifted. */
  approve: string[];
}

export interface NetworkRules {
  hosts: Partial<Record<Action, string[]>>;
  deny: string[];
  ignore: string[];
  /** The runner's loopback ports that steps may use. */
  services: number[];
  onDenial: 'warn' | 'fail';
}

export interface BackoffSettings {
  enabled: boolean;
  warningThreshold: number;
  delayThreshold: number;
  delayMs: number;
  failFastThreshold: number;
  windowMs: number;
}

export interface WatchdogSettings {
  silenceMs: number;
  wallClockMs: number;
  /** Threads count too. */
  maxProcesses: number;
  maxDiskBytes: number;
  /** Undefined: what the machine has. */
  maxMemoryBytes?: number;
  fatalPatterns: string[];
  backoff: BackoffSettings;
}

export interface Reply {
  /** Undefined: any. */
  method?: string;
  path: string;
  status: number;
  headers: Record<string, string>;
  body?: unknown;
}

/** A provider that the scenario names, completed from the catalogue where it is built in. */
export interface Provider {
  name: string;
  mode: 'block' | 'fake' | 'real';
  /** `host` or `*.host`. */
  hosts: string[];
  keyVariables: string[];
  /** The name of the caller's secret. */
  secret?: string;
  /** `Name: value`, with `{key}` for the key. */
  header: string;
  check?: string;
  maxRequests: number;
  replies: Reply[];
  backoff: BackoffSettings;
}

/** A scenario with its defaults merged in and the caller's ceiling applied. */
export interface Scenario {
  name: string;
  intent?: string;
  /** Undefined: the caller's repository. */
  repo?: string;
  ref?: string;
  /** Relative and inside the repository; `.` for its root. */
  directory: string;
  /** Folders from the repository's root. Undefined: see `Projects`. */
  projects?: 'all' | string[];
  allow: Action[];
  /** What the caller's own list leaves out. No edit of the scenario can allow these. */
  withheld: Action[];
  /** What must be proved for a pass: the scenario's list and the caller's together. */
  require: Action[];
  /** Further repositories: submodules and git dependencies. */
  clone: string[];
  env: Record<string, string>;
  envReferences?: Record<string, EnvReference>;
  /** Variables that hold one of the caller's secrets, each with that secret's name. */
  secretEnv: Record<string, string>;
  /** Undefined: detected, or the README's. */
  steps?: Step[];
  /** `steps: readme`. */
  readme?: true;
  /** `compose` has the file's path from the repository's root, where one is named. Undefined: those that are proposed. */
  services?: WantedService[] | { compose: string | undefined; place?: Place };
  /** Versions by tool, over the repository's own pins. */
  tools: Record<string, string>;
  /** `runner`: no toolchain is fetched. */
  toolchains: 'declared' | 'runner';
  /** `clean`: PATH has only the base system and declared tools. */
  machine: 'runner' | 'clean';
  /** Whether steps get CI=true. */
  ci: boolean;
  /** `full` leaves out the old files of a large repository, and `complete` does not. */
  history: 'full' | 'complete' | 'shallow';
  install: InstallSettings;
  network: NetworkRules;
  /** Those that it does not name are blocked. */
  providers: Provider[];
  /** Paths as written. */
  filesystem: { allowRead: string[]; allowWrite: string[]; denyRead: string[]; denyWrite: string[] };
  /** `files` maps a path in the fresh HOME to the runner's file, as written. */
  home: { files: Record<string, string>; directories: string[] };
  watchdog: WatchdogSettings;
  resources: Record<string, ResourceSpec>;
  /** Where it is written; undefined for the scenario that stands in for a missing file. */
  place?: Place;
}
