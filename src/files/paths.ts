import { type Dirent, existsSync, readdirSync, realpathSync } from 'node:fs';
import { posix, sep } from 'node:path';
import { orUndefined } from '../errors/errors.ts';
import { MAX_NESTING } from './limits.ts';

/** Whether `path` is `folder` or lies below it. Both are absolute and normalised. */
export function isInside(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

/** A folder of a tree and those above it, nearest first. A file can name any depth, so only the top 100 count. */
export function ancestry(directory: string): string[] {
  const folder = posix.join(directory, '.');
  const parent = posix.dirname(folder.split('/', MAX_NESTING + 1).join('/'));
  return parent === folder ? [folder] : [folder, ...ancestry(parent)];
}

/** The path with links resolved, or undefined where it leads nowhere. */
export function realPath(path: string): string | undefined {
  // Most look-ups find nothing, and asking first spares them an exception.
  return existsSync(path) ? orUndefined(() => realpathSync.native(path)) : undefined;
}

/** Empty where the folder is gone, or cannot be read. */
export function namesIn(folder: string): string[] {
  return orUndefined(() => readdirSync(folder)) ?? [];
}

/** Likewise, with each one's type. */
export function entriesIn(folder: string): Dirent[] {
  return orUndefined(() => readdirSync(folder, { withFileTypes: true })) ?? [];
}
