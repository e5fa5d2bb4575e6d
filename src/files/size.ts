import { lstatSync, readdirSync, statfsSync } from 'node:fs';
import { join } from 'node:path';

const FULL_DISK_BYTES = 1_000_000;

/** How the system, and so nearly every program, words it. */
export const NO_SPACE = /no space left on device|quota exceeded|\bEDQUOT\b/i;

export function freeBytes(folder: string): number {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize;
}

export function isDiskFull(folder: string): boolean {
  return freeBytes(folder) < FULL_DISK_BYTES;
}

/** The bytes of the files below `path`. Links are not followed, and what cannot be read counts as nothing. */
export function sizeOf(path: string): number {
  try {
    const stats = lstatSync(path);
    if (!stats.isDirectory()) return stats.size;
    return readdirSync(path).reduce((total, name) => total + sizeOf(join(path, name)), 0);
  } catch {
    return 0;
  }
}
