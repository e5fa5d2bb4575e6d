import { lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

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
