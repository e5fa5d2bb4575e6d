import { memoize } from '../../files/remember.ts';
import type { Tree } from '../../files/tree.ts';
import type { Project } from '../project.ts';

/** A package's archive, whose hash the lockfile names. */
export interface Archive {
  /** All that the lockfile says of its origin. An archive is served only to an entry that says the same. */
  origin: string;
  algorithm: 'sha256' | 'sha512';
  /** In hexadecimal. */
  hash: string;
  /** Whether it may be put at this path of HOME. A manager takes an archive's name for what it holds. */
  belongsAt(path: string): boolean;
  /** Where an install may have left it in HOME, each with the path at which the next install looks for it. */
  find(home: Tree): { from: string; to: string }[];
  /** Further files for HOME, without which the manager would not find it. */
  signposts?(size: number): Record<string, string>;
}

interface Common {
  /** The manager, as keys name it. */
  name: string;
  lockfile: string;
  /** The repository's files that say where packages come from. They need not exist. */
  settings: string[];
  /** The same in HOME. */
  homeSettings: string[];
  /** Files for HOME that make the manager use the store. */
  pointers?: Record<string, string>;
}

/** A store of archives. Each is checked against the lockfile, so it does not matter what ran before it was saved. */
export interface VerifiedStore extends Common {
  kind: 'verified';
  archives: Archive[];
  /** The manager copies what it takes from there, so a cold install has no such files. */
  isCopied?: boolean;
}

/** A store that no hash vouches for. It is filled from copies of a few files, and saved before anything else runs. */
export interface PrefetchedStore extends Common {
  kind: 'prefetched';
  /** From HOME. */
  folder: string;
  /** What the fetch needs beside the lockfile and the settings. */
  manifests: string[];
  /** Fills the store, and runs no code of the repository or of a dependency. */
  fetch: string;
  /** The variables that configure the manager. Without one of them the fetch could differ from the install. */
  variables: RegExp;
  /** Those that the fetch can be given, beside the ones that name a registry or a login. */
  harmlessVariables?: RegExp;
  /** Whether a file that the scenario puts into HOME names no code to run. */
  mayStage?(path: string, text: string): boolean;
  packages: number;
  /** How many a restored folder holds, where no lockfile lists them all. */
  countIn?(folder: Tree): number;
}

/** A store that steps fill as they build. After the last one, the files whose checksum the registry confirms are saved. */
export interface ConfirmedStore extends Common {
  kind: 'confirmed';
  /** From HOME. */
  folder: string;
  /** What decides the downloads, beside `lockfile` and the settings. */
  manifests: string[];
  /** The files in that folder that the registry may have served. Steps could have written anything there. */
  downloads(folder: Tree): Download[];
}

export interface Download {
  path: string;
  sha1Url: string;
}

export type Store = VerifiedStore | PrefetchedStore | ConfirmedStore;

/** Undefined where `command` is not one plain install from a lockfile, or the store cannot be kept safely. */
export type StoreFinder = (
  tree: Tree,
  project: Project,
  command: string,
  runnerEnv: Record<string, string>,
) => Store | undefined;

/** Whether `command` is one call of `start`, with nothing for the shell to expand. */
export function isPlainCall(command: string, start: string): boolean {
  return new RegExp(`^${start}(?: [\\w=,.-]+)*$`).test(command.trim());
}

/** For an archive that the next install looks for where the last one left it. */
export function inPlace(path: string): { from: string; to: string } {
  return { from: path, to: path };
}

/** Remembers what `read` found in a HOME, since each archive asks. */
export function oncePerHome<T>(read: (home: Tree) => T): (home: Tree) => T {
  return memoize(read, new WeakMap());
}
