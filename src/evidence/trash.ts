import { existsSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { errnoOf, messageOf, orUndefined } from '../errors/errors.ts';
import { namesIn } from '../files/paths.ts';
import { removeInBackground, removeTree } from '../files/remove.ts';
import { freeBytes } from '../files/size.ts';
import { isRunId, randomSuffix } from './run-id.ts';

const AMPLE_BYTES = 2_000_000_000;

/** What this process is having removed, and need not wait for. */
const underWay = new Set<string>();

/** A rename is atomic, so a reader sees a run whole or not at all. Undefined where another process was first. */
export function moveToTrash(stateDir: string, runId: string, path: string): string | undefined {
  const trashed = join(stateDir, 'trash', `${runId}.${randomSuffix()}`);
  mkdirSync(join(stateDir, 'trash'), { recursive: true, mode: 0o700 });
  try {
    renameSync(path, trashed);
    return trashed;
  } catch (error) {
    if (errnoOf(error) === 'ENOENT') return undefined;
    throw error;
  }
}

/** Frees a path at once. If its removal is cut short or fails, the next pruning completes it or says why not. */
export async function discardFolder(stateDir: string, runId: string, path: string): Promise<void> {
  // On a disk with little left, the record and the next scenario need the room now.
  const trashed = orUndefined(() => (freeBytes(path) < AMPLE_BYTES ? undefined : moveToTrash(stateDir, runId, path)));
  if (trashed === undefined) return removeTree(path);
  underWay.add(trashed);
  void removeInBackground(trashed).then(() => underWay.delete(trashed));
}

/** Includes what a process that was killed left there. Returns the problems. */
export async function emptyTrash(stateDir: string): Promise<string[]> {
  const trash = join(stateDir, 'trash');
  // The stat throws where the state folder is a file.
  const paths = (statSync(trash, { throwIfNoEntry: false }) ? namesIn(trash) : [])
    .filter((name) => isRunId(name.replace(/\.[a-z0-9]{6}$/, '')) && name.includes('.'))
    .map((name) => join(trash, name))
    .filter((path) => !underWay.has(path));
  const problems: string[] = [];
  for (const path of paths) {
    await removeTree(path).catch(
      (error: unknown) => existsSync(path) && problems.push(`Could not remove ${path}: ${messageOf(error)}`),
    );
  }
  return problems;
}
