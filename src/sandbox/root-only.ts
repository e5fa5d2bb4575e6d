import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';

export const SEARCHED_WHOLE = ['/etc', '/usr/etc', '/usr/local/etc'];
export const SEARCH_DEPTH = 2;

/**
 * Under a root runner a step owns root's files, though it has no capabilities, so those that others may not read
 * must be covered. Searching all of /usr takes seconds, hence the depth outside the configuration folders.
 */
export async function findRootOnly(mounts: string[], path: string): Promise<string[]> {
  if (process.getuid?.() !== 0) return [];
  const found = await Promise.all([
    search(SEARCHED_WHOLE, [], path),
    search(['/usr', '/usr/local', ...mounts], ['-maxdepth', String(SEARCH_DEPTH)], path),
  ]);
  return [...new Set(found.flat())];
}

function search(folders: string[], depth: string[], path: string): Promise<string[]> {
  const test = ['-mindepth', '1', ...depth, '!', '-type', 'l', '!', '-perm', '-o=r', '-prune', '-print0'];
  return new Promise((resolve, reject) => {
    const options = { env: { PATH: path }, maxBuffer: 64_000_000 };
    execFile('find', ['-H', ...folders.filter((folder) => existsSync(folder)), ...test], options, (error, stdout) => {
      // Code 1 means that a file vanished, or that a folder is closed to us, and so to steps too.
      if (error && error.code !== 1) reject(new Error(`could not search for root's files: ${error.message}`));
      else resolve(stdout.split('\0').filter(Boolean));
    });
  });
}
