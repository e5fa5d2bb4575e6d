import { join } from 'node:path';
import { workDirectory } from '../evidence/store.ts';
import { type WorkFolders, workFolders } from '../sandbox/work-folders.ts';
import type { Job } from './context.ts';
import type { RunRequest } from './request.ts';

export function foldersOf(
  { stateDir, runId }: RunRequest,
  { scenario, target }: Pick<Job, 'scenario' | 'target'>,
): WorkFolders {
  return workFolders(join(workDirectory(stateDir, runId), scenario.name), target.name);
}
