import { posix } from 'node:path';

/** One program with its arguments. */
export interface Call {
  kind: 'call';
  words: string[];
  directory: string;
  /** In the background with more commands to follow, as a test starts its own server. */
  isFixture?: boolean;
}

/** A script of a manifest, called by its name. */
export interface ScriptCall {
  kind: 'script';
  /** The name of the file that holds such scripts. */
  manifest: string;
  name: string;
  args: string[];
  directory: string;
}

/** `args` are those from `$0` on, where known. */
export type ShellSource = { kind: 'shell'; source: string; directory: string; args?: string[] };

/** Something that a command does, or leads to. */
export type CommandEffect =
  | Call
  | ShellSource
  | ScriptCall
  /** Commands that all end when the first does. */
  | { kind: 'race'; runners: CommandEffect[][] }
  /** `isUnsure`: it may download, or may find all that it needs. */
  | { kind: 'install'; isUnsure?: boolean }
  | { kind: 'launch' };

export function call(words: string[], directory: string): Call {
  return { kind: 'call', words, directory };
}

/** The call that a program such as `poetry run` makes, in `folder` where it names one. */
export function innerCall(words: string[], { directory, isFixture }: Call, folder?: string): Call {
  return { ...call(words, moveTo(directory, folder)), isFixture };
}

/** Where `cd target` leads. A target that only the running shell knows changes nothing. */
export function moveTo(directory: string, target: string | undefined): string {
  return target === undefined || /[$`]|^~|^-$/.test(target) ? directory : resolvePath(directory, target);
}

/** A leading slash stands for the repository's root, which is how `$0` is given. */
export function resolvePath(directory: string, path: string): string {
  return posix.join(path.startsWith('/') ? '.' : directory, path, '.');
}
