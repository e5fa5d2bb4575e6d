import type { Place } from '../errors/errors.ts';
import type { Notice } from '../evidence/record.ts';
import type { Tree } from '../files/tree.ts';
import type { Machine } from './runner-rules.ts';

/** A place that asks for a version of a tool. */
export interface Pin {
  /** As messages show it. */
  written: string;
  /** In semver's syntax. Undefined for a name that is no version, such as `nightly`. */
  range: string | undefined;
  place: Place;
  /** The key, where the file has several. */
  key?: string;
}

/** A compiler, runtime or manager that a repository can pin, and Firstrun can supply. */
export interface Toolchain {
  /** As the scenario's `tools` and mise name it. */
  name: string;
  title: string;
  /** Its other names in `.tool-versions`. */
  aliases?: string[];
  /** The managers that cannot work without it. */
  neededBy: readonly string[];
  /** The program that is asked for its version, and how. */
  program: string;
  versionArgs?: string[];
  /** Another of its programs whose version detection goes by. */
  companion?: string;
  /** The programs that come with it, or that it cannot be installed without. */
  brings?: RegExp;
  /** How a workflow puts it on PATH. */
  setUpWith?: string;

  /** The pins in the ecosystem's own files, the strongest first. */
  pins?(tree: Tree, directory: string): Pin[];
  /**
   * Further pins, which count only where one of `neededBy` is in use. Ecosystems that share a tool each list it, and
   * differ in these two members.
   */
  projectPins?(tree: Tree, directory: string): Pin[];
  /** Whether the project in a folder needs it, where not all do: a wrapper script brings its own. */
  isNeededIn?(tree: Tree, directory: string): boolean;
  /** The TOML files that hold nothing but its pin, so that no install would tell of a mistake in them. */
  pinFiles?: string[];
  /** Reads a version as its users write it, aliases included. Default: as a semver range. */
  readPin?: (written: string) => Pick<Pin, 'written' | 'range'>;
  /** How many of a version's numbers must agree for it to stand in for another. Default: 2. */
  series?: 1 | 2;
  /** Its builds are numbered by date, and the latest is taken. */
  isUnversioned?: boolean;
  /** What a newcomer would pick where `range` leaves the choice. Default: the newest. */
  usual?(range: string): string;

  /** Variables by which a workflow chooses its version. */
  chosenBy?: string[];
  /** The variable in which a workflow asks for a version that it has not installed. That wins over the repository's. */
  pinnedBy?: string;
  /** Where a version manager of the runner follows the pin by itself: whether it can. */
  isManaged?(pin: Pin, machine: Machine): Promise<boolean | undefined>;
  /** What the repository's pin asks for beside a version, and a supplied one lacks. */
  extras?(tree: Tree, directory: string): string[];
  /** The warning for a pin that the runner's version does not meet, where it is not the usual one. */
  mismatch?(pin: Pin, actual: string): Pick<Notice, 'code' | 'message'>;

  /** Its makers' build. `hosts` serve it, beside GitHub. */
  official?: ToolPackage & { hosts: string[]; settings?: Record<string, string> };
  condaForge?: ToolPackage;
  /** Variables for steps that get a supplied one. `standsIn`: some pin asks for another version. */
  variables?(supplied: { prefix: string; version: string; standsIn: boolean }): Record<string, string>;
}

export interface ToolPackage {
  /** As mise names it. */
  id: string;
  /** Bash that completes an install. It runs in the tool's folder, where `prefix` is the install and `bin` goes on PATH. */
  finish?: string;
}

export function isToolName(name: string): boolean {
  return /^[a-z][a-z0-9_-]{0,39}$/.test(name);
}
