import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { promisify } from 'node:util';

const run = promisify(execFile);

/**
 * Removes a folder that a step has had its way with. `rm` follows no link, even one swapped in meanwhile, copes with
 * paths too long for Node, and leaves the event loop to the scenarios that are still running.
 */
export async function removeTree(path: string): Promise<void> {
  const options = { env: { PATH: `/usr/bin:/bin:${process.env.PATH}` }, cwd: '/' };
  try {
    await run('rm', ['-rf', '--', path], options);
  } catch {
    // Read-only folders, as in Go's module cache. chmod passes over the links that it meets.
    if (existsSync(path)) await run('chmod', ['-R', 'u+rwX', path], options).catch(() => undefined);
    await run('rm', ['-rf', '--', path], options);
  }
}
