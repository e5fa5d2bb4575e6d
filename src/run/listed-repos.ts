import type { WorkFolders } from '../sandbox/work-folders.ts';
import type { Job } from './context.ts';
import type { Extra } from './extras.ts';

export async function fetchListedRepos(_job: Job, _folders: WorkFolders): Promise<Extra> {
  return { claims: [], env: () => ({}) };
}
