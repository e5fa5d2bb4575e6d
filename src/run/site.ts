import { setTimeout as sleep } from 'node:timers/promises';
import { UserError } from '../errors.ts';
import { openTree } from '../files/tree.ts';
import { Ledger } from '../network/ledger.ts';
import { planScenario } from '../plan/plan.ts';
import { CloneError, cloneTarget } from '../resources/git/clone.ts';
import type { WorkFolders } from '../sandbox/work-folders.ts';
import type { Job, Site } from './context.ts';
import { trustClaims } from './extras.ts';
import { fetchListedRepos } from './listed-repos.ts';
import { setUpProviders } from './providers.ts';
import { addNotices, announce, newStepRecord } from './records.ts';
import { mayRetry } from './retry.ts';

const CLONE_RETRY_DELAY_MS = 1000;

/** Clones the target and plans its steps. */
export async function prepareSite(job: Job, folders: WorkFolders): Promise<Site> {
  const { scenario, record } = job;
  const { commit, notices } = await clone(job, folders.repo);
  record.commit = commit;
  const tree = openTree(folders.repo);
  try {
    if (tree.kind(scenario.directory) !== 'directory') {
      const help = 'Commit the folder, or correct `directory` in the scenario.';
      throw new UserError('bad-scenario', `The commit has no folder ${scenario.directory}.`, help);
    }
    const extras = [setUpProviders(job), await fetchListedRepos(job, folders)];
    const { authority, extra } = await trustClaims(
      extras.flatMap(({ claims }) => claims),
      folders.lent,
      job.run.runner.upstream,
    );
    const plan = planScenario(scenario, tree, job.run.runner);
    record.manager = plan.project?.manager ?? null;
    record.managerVersion = plan.project?.version ?? (record.manager === 'npm' ? job.run.runner.npmVersion : undefined);
    record.steps = plan.steps.map((step) => newStepRecord(step, scenario));
    announce(job, 'scenario-planned');
    notices.push(...plan.notices);
    return {
      ...job,
      folders,
      tree,
      plan,
      ledger: new Ledger(record.network),
      extras: extra ? [...extras, extra] : extras,
      authority,
    };
  } finally {
    addNotices(job, notices);
  }
}

async function clone(job: Job, destination: string): ReturnType<typeof cloneTarget> {
  const { credential, env } = job.run.request;
  const { signal } = job.halt;
  try {
    return await cloneTarget(job.target, { ref: job.scenario.ref, destination, credential, env, signal });
  } catch (error) {
    const transient = error instanceof CloneError && error.transient;
    if (!transient || !mayRetry(job, error.message, { crash: 'clone', changedPaths: [], reached: [] })) throw error;
    await sleep(CLONE_RETRY_DELAY_MS, undefined, { signal });
    return clone(job, destination);
  }
}
