import type { Tree } from '../files/tree.ts';

type Variables = Record<string, string>;

/** The versions of some of the runner's programs, by name. */
export type Versions = Record<string, string | undefined>;

/** What steps take over from the runner for an ecosystem's tools. */
export interface RunnerRules {
  /** The runner's settings that say where packages come from, as variables. Logins in them are removed afterwards. */
  readSettings?(env: NodeJS.ProcessEnv, home: string): Record<string, string | undefined>;
  /** The addresses among those settings. They count as the ecosystem's host group. */
  registries?(settings: Variables): (string | undefined)[];
  /** The steps' variables, changed so that the repository's own settings still win. */
  yieldToRepository?(env: Variables, tree: Tree, root: string): Variables;
  /** Writes the settings that a tool takes only from a file into a HOME that no step has touched. */
  stageHome?(home: string, env: Variables): void;
  /** Variables that depend on a scenario's tools and authorities. They apply outside dev containers. */
  stepVariables?(setting: StepSetting): Promise<Variables>;
  /** With `isolation: observed`: variables for tools that find neither HOME nor the gate by the usual ones. */
  unconfined?(env: Variables, proxy: { host: string; port: number }): Variables;
  /** Files of the runner that hold credentials but cannot be empty, each by its real path with the text that steps see in its place. */
  replacedFiles?(env: NodeJS.ProcessEnv): [path: string, text: string][];
  /** For a folder that has its program beside the user's own files: the names in it that steps may see. */
  installationIn?(folder: string): string[] | undefined;
  /** Further folders of the runner that steps need to read. */
  folders?(env: Variables): string[];
  /** Variables that the programs in one folder of PATH need, and that no other program should get. */
  programVariables?(bin: string): Variables | undefined;
  /** The folders in which its tools keep downloads and logs, from HOME. Changes there are not reported. */
  homeCaches?: string[];
  /** The versions that detection needs, by program. They are read once, before any scenario starts. */
  readVersions?(env: NodeJS.ProcessEnv): Versions;
  /** Programs beside the managers whose links are followed out of the system's folders. */
  programs?: string[];
  /** Files below /etc that may hold a credential. */
  credentialFiles?: string[];

  /** Variables that steps get as the runner has them. */
  carried?: RegExp;
  /** Those that describe the runner's own toolchains, and so stay out of a dev container. */
  runnerOnly?: RegExp;
  /** Those that name a file of certificate authorities. */
  authorities?: string[];
  /** Those that name a proxy, beside the usual ones. */
  proxies?: string[];
  /** Set for every step, so that no tool waits for an answer. */
  unattended?: Variables;
  /** Set where `clone` lists repositories, so that a tool fetches them with git. */
  withGitMirrors?: Variables;
}

export interface StepSetting {
  /** The names of the toolchains that the scenario needs. */
  tools: string[];
  /** What the toolchains and earlier ecosystems have set. */
  variables: Variables;
  runnerEnv: NodeJS.ProcessEnv;
  /** Whether the scenario has an authority of its own, as for faked providers. */
  intercepts: boolean;
  /** All that steps are to trust, as a PEM bundle. */
  authorities(): Promise<string>;
  /** Writes a file that steps can read, and returns its path as they see it. */
  provide(name: string, content: Buffer): string;
}

/** The runner's programs, as steps will find them. */
export interface Machine {
  env: NodeJS.ProcessEnv;
  versions: Versions;
  /** What a program prints outside any repository, asked once in a run. Empty where it is missing or fails. */
  ask: (program: string, args: string[], env?: Variables) => Promise<string>;
}
