// A process can be killed at any point, so a run's folder comes and goes by a rename, and drafts are swept up later.
import { mkdirSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { errnoOf, orUndefined } from '../errors/errors.ts';
import { entriesIn, namesIn } from '../files/paths.ts';
import { isClaimed, isInProgress } from './owner.ts';
import { isRunId, randomSuffix } from './run-id.ts';
import { runDirectory } from './store.ts';

const FILE_DRAFT = /\.[\da-f]{12}\.tmp$/;
const FOLDER_DRAFT = /^\.(.*)\.[a-z0-9]{6}\.tmp$/;
const TRIES = 5;

/** Makes a run's or a tool's folder appear with all that `fill` puts into it, or not at all. */
export function createRunFolder(runDir: string, fill: (draft: string) => void): void {
  mkdirSync(dirname(runDir), { recursive: true, mode: 0o700 });
  for (let tries = 1; ; tries++) {
    const draft = draftOf(runDir);
    try {
      mkdirSync(draft);
      fill(draft);
      return renameSync(draft, runDir);
    } catch (error) {
      rmSync(draft, { recursive: true, force: true });
      // Until it has an owner, another process may sweep it up.
      if (errnoOf(error) !== 'ENOENT' || tries === TRIES) throw error;
    }
  }
}

export function removeRunFolder(runDir: string, folder: string = runDir): void {
  const doomed = draftOf(runDir);
  renameSync(folder, doomed);
  rmSync(doomed, { recursive: true, force: true });
}

/** Removes the drafts of runs that are over, and of their tools. What cannot be removed now is met again next time. */
export function sweepDrafts(stateDir: string, now: number): void {
  const isOver = (runId: string): boolean => isRunId(runId) && !isInProgress(runDirectory(stateDir, runId), now);
  const [runs, strays] = [join(stateDir, 'runs'), join(stateDir, 'strays')];
  for (const name of namesIn(runs)) {
    const [folder, drafted = ''] = [join(runs, name), FOLDER_DRAFT.exec(name)?.[1]];
    if (isRunId(drafted) && !isInProgress(folder, now)) orUndefined(() => removeRunFolder(join(runs, drafted), folder));
    else if (isClaimed(folder) && isOver(name)) sweepFiles(folder, () => true);
  }
  sweepFiles(strays, (name) => isOver(name.split('.')[0] ?? ''));
  for (const store of namesIn(join(stateDir, 'tools')).map((name) => join(stateDir, 'tools', name))) {
    for (const name of namesIn(store)) {
      const [folder, drafted] = [join(store, name), FOLDER_DRAFT.exec(name)?.[1]];
      if (drafted && !isInProgress(folder, now)) orUndefined(() => removeRunFolder(join(store, drafted), folder));
    }
  }
}

function sweepFiles(folder: string, isAbandoned: (name: string) => boolean): void {
  for (const entry of entriesIn(folder)) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) sweepFiles(path, isAbandoned);
    else if (FILE_DRAFT.test(entry.name) && isAbandoned(entry.name)) orUndefined(() => rmSync(path));
  }
}

function draftOf(runDir: string): string {
  return join(dirname(runDir), `.${basename(runDir)}.${randomSuffix()}.tmp`);
}
