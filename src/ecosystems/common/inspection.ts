import type { Place } from '../../errors/errors.ts';
import type { Tree } from '../../files/tree.ts';
import type { Gap } from '../../report/gaps.ts';
import type { Project } from '../project.ts';
import type { Machine } from '../runner-rules.ts';

/** The runner's own requests to a registry. They obey a step's policy, and are recorded as its connections are. */
export interface RegistryClient {
  /** Follows redirects. Rejects with a message fit for a report: `HostDenied`, `PastLimit` or any other error. */
  get(url: string, options?: GetOptions): Promise<{ status: number; body: Buffer }>;
  close(): Promise<void>;
}

export interface GetOptions {
  headers?: Record<string, string>;
  maxBytes?: number;
}

export interface InstallStep {
  command: string | null;
  directory: string;
  place?: Place;
}

/** What an ecosystem's inspector may look at. It runs nothing. */
export interface InspectionContext {
  tree: Tree;
  project: Project;
  step?: InstallStep;
  /** The scenario's variables, for settings such as `${NPM_TOKEN}`. */
  env: Record<string, string>;
  /** The steps' HOME as it is now, staged files included. */
  home: Tree;
  /** The runner's own registry settings, which steps get unless the repository has its own. */
  runner: {
    env: Record<string, string>;
    ask: Machine['ask'];
    /** The path of one of its programs. */
    find: (program: string) => string | undefined;
    cacheDir?: string;
  };
  /** Undefined where `install` is not allowed. */
  registry: RegistryClient | undefined;
}

export type SourcePlace = Place;

/** Something that the install runs. */
export interface InstallScript extends SourcePlace {
  package: string;
  version: string;
  /** Such as `postinstall`, `build.rs` or `source build`. */
  event: string;
  /** Null where only its existence is known. */
  command: string | null;
  /** For the repository's own scripts: the folder in which it runs. Undefined for a dependency's. */
  directory?: string;
}

/** A binary that an install script is known to download, by the first host that it asks. */
export interface ScriptDownload {
  script: InstallScript;
  host: string;
}

/** A lockfile entry. */
export interface LockedPackage extends SourcePlace {
  name: string;
  version: string;
  /** `registry` is the ecosystem's public one or the runner's. */
  source: 'registry' | 'other-registry' | 'git' | 'url' | 'local';
  /** Without credentials. */
  url?: string;
  /** A hash, or a full commit id, fixes its content. */
  pinned: boolean;
  /** How its source or name differs from what was asked for, as a phrase. */
  mismatch?: string;
}

/** Code that runs even when install scripts are switched off. */
export interface AlwaysRun extends SourcePlace {
  /** Such as `the Yarn plugin .yarn/plugins/x.cjs`. */
  what: string;
  /** The repository's file that holds the code, where there is one. */
  path?: string;
}

export interface Inspection {
  /** The root's first. `summary` is one line. */
  manifests: { file: string; summary: string }[];
  workspaces: string[];
  lockfile: { file: string; format: string } | undefined;
  /** The manager's configuration files in the repository, present or not. */
  configFiles: string[];
  /** Further files that decide what the install does, such as patches. The digest covers them too. */
  otherInputs: string[];
  packages: LockedPackage[];
  scripts: InstallScript[];
  alwaysRun: AlwaysRun[];
  /** The hosts or groups that the install is expected to need. */
  hosts: string[];
  scriptDownloads?: ScriptDownload[];
  /** What could not be seen. Without these an empty list above would read as "none". */
  gaps: Gap[];
  /** The repository's files that patch dependencies. */
  patches?: string[];
  /** The packages that are built from source for some versions of Python. */
  mayBeBuilt?: string[];
}

export type Inspector = (context: InspectionContext) => Promise<Inspection>;
