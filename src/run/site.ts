import { mkdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { readEnvKeys } from '../base/env-keys.ts';
import { UserError } from '../errors.ts';
import type { Notice } from '../evidence/record.ts';
import { openTree } from '../files/tree.ts';
import { Ledger } from '../network/ledger.ts';
import { gatePorts } from '../network/policy.ts';
import { planScenario } from '../plan/plan.ts';
import { CloneError } from '../resources/git/clone.ts';
import type { ResourceSandbox } from '../resources/handler.ts';
import type { WorkFolders } from '../sandbox/work-folders.ts';
import type { Scenario } from '../scenario/scenario.ts';
import type { Job, Site } from './context.ts';
import { trustClaims } from './extras.ts';
import { fetchListedRepos } from './listed-repos.ts';
import { setUpProviders } from './providers.ts';
import { addNotices, announce, newStepRecord } from './records.ts';
import { type Resource, resourceVariables } from './resources.ts';
import { mayRetry } from './retry/retry.ts';

const CLONE_RETRY_DELAY_MS = 1000;

/** Clones the target and plans its steps. */
export async function prepareSite(job: Job, folders: WorkFolders): Promise<Site> {
  const { record, resources } = job;
  prepareSandbox(job, folders);
  const { commit, notices: own } = await copy(job, resources.repo, () => job.run.isolation.discard(folders));
  const notices = [...own];
  record.commit = commit ?? null;
  const tree = openTree(folders.repo);
  try {
    if (tree.kind(job.scenario.directory) !== 'directory') {
      const help = 'Commit the folder, or correct `directory` in the scenario.';
      throw new UserError('bad-scenario', `The commit has no folder ${job.scenario.directory}.`, help);
    }
    record.envKeys = readEnvKeys(tree, job.scenario.directory);
    const scenario = await withResources(job, notices);
    const extras = [resourceVariables(resources), setUpProviders(job), await fetchListedRepos(job, folders)];
    const { authority, extra } = await trustClaims(
      extras.flatMap(({ claims }) => claims),
      folders.lent,
      job.run.runner.upstream,
    );
    const plan = scenario.readme
      ? (await import('../plan/readme/plan.ts')).planReadme(scenario, tree, job.run.runner, job.target)
      : planScenario(scenario, tree, job.run.runner);
    record.manager = plan.project?.manager ?? null;
    record.managerVersion = plan.project?.version ?? (record.manager === 'npm' ? job.run.runner.npmVersion : undefined);
    record.steps = plan.steps.map((step) => newStepRecord(step, scenario));
    announce(job, 'scenario-planned');
    notices.push(...plan.notices);
    return {
      ...job,
      scenario,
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

/** Starts the sandbox beside the clone, unless its mounts depend on what is cloned or copied. */
function prepareSandbox({ run, scenario, access, resources }: Job, folders: WorkFolders): void {
  const { runner, request, isolation } = run;
  const mustWait = resources.listed.length + access.denyRead.length + access.denyWrite.length > 0;
  if (mustWait || request.mode === 'plan' || scenario.allow.length === 0) return;
  mkdirSync(folders.repo);
  isolation.prepare({ runner, folders, access, resources: [], ports: gatePorts(scenario.network, runner.registries) });
}

/** Copies the listed resources, and returns the scenario with the steps and services that they add. */
async function withResources(job: Job, notices: Notice[]): Promise<Scenario> {
  const { listed } = job.resources;
  let { steps } = job.scenario;
  for (const { type, handler, name } of listed) {
    const first = steps?.findIndex((step) => step.in === name) ?? -1;
    if (type !== 'devcontainer' || first === -1) continue;
    const lifecycle = handler.lifecycleSteps();
    steps = steps?.toSpliced(first, 0, ...lifecycle.steps);
    notices.push(...lifecycle.notices);
  }
  for (const resource of job.run.request.mode === 'run' ? listed : [])
    notices.push(...(await copy(job, resource)).notices);
  if (listed.length > 0)
    job.record.resources = listed.map(({ name, type, access, sandbox }) => ({
      name,
      type,
      access,
      commit: sandbox?.commit,
    }));
  const { network } = job.scenario;
  const services = [...network.services, ...listed.flatMap(({ sandbox }) => sandbox?.services ?? [])];
  return { ...job.scenario, steps, network: { ...network, services } };
}

/** A failed clone is removed, so `beforeRetry` must drop what has its folder mounted. */
async function copy(job: Job, resource: Resource, beforeRetry?: () => Promise<void>): Promise<ResourceSandbox> {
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
