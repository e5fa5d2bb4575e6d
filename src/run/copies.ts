import { mkdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { gatePorts } from '../network/policy.ts';
import { CloneError } from '../resources/git/clone.ts';
import type { ResourceSandbox } from '../resources/handler.ts';
import type { WorkFolders } from '../sandbox/work-folders.ts';
import type { Job } from './context.ts';
import type { Resource } from './resources.ts';
import { mayRetry } from './retry/retry.ts';

const CLONE_RETRY_DELAY_MS = 1000;

export function cloneRepo(job: Job, folders: WorkFolders): Promise<ResourceSandbox> {
  prepareSandbox(job, folders);
  return copy(job, job.resources.repo, () => job.run.isolation.discard(folders));
}

/** A failed clone is removed, so `beforeRetry` must drop what has its folder mounted. */
export async function copy(job: Job, resource: Resource, beforeRetry?: () => Promise<void>): Promise<ResourceSandbox> {
  try {
    return (resource.sandbox = await resource.handler.createSandbox());
  } catch (error) {
    const transient = error instanceof CloneError && error.transient;
    if (!transient || !mayRetry(job, error.message, { crash: 'clone', changedPaths: [], reached: [] })) throw error;
    await beforeRetry?.();
    await sleep(CLONE_RETRY_DELAY_MS, undefined, { signal: job.halt.signal });
    return copy(job, resource);
  }
}

/** Starts the sandbox beside the clone, unless its mounts depend on what is cloned or copied. */
function prepareSandbox({ run, scenario, access, resources }: Job, folders: WorkFolders): void {
  const { runner, request, isolation } = run;
  const mustWait = resources.listed.length + access.denyRead.length + access.denyWrite.length > 0;
  if (mustWait || request.mode === 'plan' || scenario.allow.length === 0) return;
  mkdirSync(folders.repo);
  isolation.prepare({ runner, folders, access, resources: [], ports: gatePorts(scenario.network, runner.registries) });
}
