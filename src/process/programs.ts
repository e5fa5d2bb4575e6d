import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import { orUndefined } from '../errors/errors.ts';

/** Skips relative entries of PATH and those that npm adds, since a checkout decides what is in them. */
export function findProgram(name: string, env: NodeJS.ProcessEnv): string | undefined {
  return trustedPath(env)
    .map((folder) => join(folder, name))
    .find(isProgram);
}

export function trustedPath(env: NodeJS.ProcessEnv): string[] {
  return (env.PATH ?? '').split(delimiter).filter((folder) => isAbsolute(folder) && !folder.includes('/node_modules/'));
}

export function isProgram(path: string): boolean {
  // Most look-ups find nothing, and asking first spares them an exception.
  return orUndefined(() => statSync(path, { throwIfNoEntry: false })?.isFile()) === true && mayExecute(path);
}

export function mayExecute(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
