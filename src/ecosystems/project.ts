import type { Place } from '../errors/errors.ts';
import type { Notice } from '../evidence/record.ts';

export interface Project {
  manager: string;
  /** An exact version or a range, declared or implied. Undefined: the machine's. */
  version?: string;
  /** The declared digest of that version, such as `sha512.0a1b…`. */
  hash?: string;
  /** The repository's own copy of the manager, from `root`. It runs in place of any other. */
  vendored?: string;
  /** Where the install runs: the workspace root when the scenario's directory is a member. */
  root: string;
  /** The host groups that its install is granted. */
  registryGroups: string[];
  /** Further hosts for its install alone, such as those of a wrapper's download. */
  installHosts?: string[];
  /** Variables for its steps. */
  env?: Record<string, string>;
  /** The install is the detected one, so it cannot be what brings the manager. */
  toolRequired?: boolean;
  /** The oldest major version of the machine's tool that keeps `install.scripts`. */
  leastMajor?: number;
  /** Install scripts run in any step that compiles, as Cargo's do. */
  buildRunsScripts?: boolean;
  /** Its tool resolves plugins late, so its build and test steps keep `registryGroups` where `install` is allowed. */
  downloadsWhileBuilding?: boolean;
}

export interface DetectedProject {
  file: string;
  manager: string;
}

export interface FoundProject extends DetectedProject {
  directory: string;
}

/** The part of a scenario that detection goes by. */
export interface DetectionRequest {
  directory: string;
  install: { manager?: string; scripts: 'allow' | 'deny' | string[] };
  /** The scenario's versions, by tool. */
  tools?: Record<string, string>;
  allow: readonly string[];
  /** Undefined where the steps are to be detected. */
  steps?: { action: string; run?: string }[];
  place?: Place;
}

export interface Detection {
  project: Project;
  /** By action: `install`, `build`, `test` or `launch`. */
  commands: Partial<Record<string, { command: string; directory: string }>>;
  notices: Notice[];
}
