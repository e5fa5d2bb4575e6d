import { execFile, spawn } from 'node:child_process';
import { lstatSync } from 'node:fs';
import { promisify } from 'node:util';

const run = promisify(execFile);

const options = { env: { PATH: `/usr/bin:/bin:${process.env.PATH}` }, cwd: '/' };
const JOIN_AFTER_MS = 50;
const JOINERS = 3;

/**
 * Removes a folder that a step has had its way with. `rm` follows no link, even one swapped in meanwhile, copes with
 * paths too long for Node, and leaves the event loop to the scenarios that are still running.
 */
export async function removeTree(path: string): Promise<void> {
  const remove = (): Promise<unknown> => run('rm', ['-rf', '--', path], options);
  // Freeing a file waits for the disk, so on a large tree several at once are quicker.
  let joiners: Promise<unknown> | undefined;
  const timer = setTimeout(() => {
    joiners = Promise.allSettled(Array.from({ length: JOINERS }, remove));
  }, JOIN_AFTER_MS);
  const [{ status }] = await Promise.allSettled([remove()]);
  clearTimeout(timer);
  await joiners;
  if (status === 'fulfilled') return;
  // Read-only folders, as in Go's module cache. chmod passes over the links that it meets, but follows one that it is given.
  if (lstatSync(path, { throwIfNoEntry: false })?.isDirectory())
    await run('chmod', ['-R', 'u+rwX', path], options).catch(() => undefined);
  await remove();
}

/** The same for a folder whose own place no step could change, by a process that outlives this one and reports nothing. */
export function removeInBackground(folder: string): Promise<void> {
  const script = 'rm -rf -- "$0" || { chmod -R u+rwX "$0"; rm -rf -- "$0"; }';
  const child = spawn('sh', ['-c', script, folder], { ...options, detached: true, stdio: 'ignore' });
  child.unref();
  return new Promise((resolve) => child.on('error', () => resolve()).on('exit', () => resolve()));
}
