import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { RunRequest } from '../run/request.ts';
import { loadScenarios } from '../scenario/load.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { chooseBase } from './base.ts';
import { cacheRequest } from './cache.ts';
import { changeOf } from './change.ts';
import type { Workflow } from './context.ts';
import { refuseForkCode } from './fork-guard.ts';
import type { Inputs } from './inputs.ts';
import { openProject } from './project.ts';
import { isOwnRepository } from './repository-name.ts';

type Given = Pick<RunRequest, 'runId' | 'stateDir' | 'env' | 'signal'> & { fetchFolder: string };

export async function buildRequest(inputs: Inputs, workflow: Workflow, given: Given): Promise<RunRequest> {
  const { runId, stateDir, env, signal, fetchFolder } = given;
  const { serverUrl, workspace } = workflow;
  const credential = inputs.token ? { token: inputs.token, serverUrl } : undefined;
  const project = await openProject(inputs, workflow, { destination: fetchFolder, credential, env, signal });
  const { repository } = inputs;
  const caller = {
    names: inputs.scenarios,
    allow: inputs.allow,
    require: inputs.require,
    // An input's path starts at the workspace, also where the project is a fetch.
    repo: repository && /^\.\.?(\/|$)/.test(repository) ? resolve(workspace, repository) : repository,
    ref: inputs.ref,
  };
  const scenarios = loadScenarios(project.source, caller).map((scenario) => atEventCommit(scenario, workflow));
  const repo = ownRepository(project.folder, workflow);
  const change = changeOf(workflow);
  const request: RunRequest = {
    mode: inputs.mode === 'plan' ? 'plan' : 'run',
    runId,
    scenarios,
    scenarioFile: { source: project.source, caller, isNamed: Boolean(inputs.file ?? inputs.config) },
    pullRequestBase: change && { repo, ref: change.base },
    project: project.folder,
    hidden: [workspace, ...(env.RUNNER_TEMP ? [env.RUNNER_TEMP] : []), ...workflow.commandFolders],
    defaultTarget: { repo, ref: workflow.sha },
    serverUrl,
    credential,
    stateDir,
    scope: inputs.scope,
    secrets: inputs.secrets,
    isolation: inputs.isolation,
    maxParallel: inputs.maxParallel,
    setup: inputs.setup,
    keep: false,
    learn: inputs.learn,
    cache: cacheRequest(inputs, workflow, env),
    env,
    signal,
  };
  const base = await chooseBase(inputs, request, workflow);
  const bases = base ? scenarios.map((scenario) => ({ ...scenario, ref: base.ref })) : [];
  if (!inputs.allowForkCode) refuseForkCode([...scenarios, ...bases], workflow);
  return { ...request, base };
}

/** A folder of the project that has the repository's name would be taken for a path. */
function ownRepository(project: string, { repository, serverUrl }: Workflow): string {
  return existsSync(resolve(project, repository)) ? `${serverUrl}/${repository}` : repository;
}

/** Naming the workflow's own repository must not turn a pull request's check into one of the default branch. */
function atEventCommit(scenario: Scenario, workflow: Workflow): Scenario {
  const own = scenario.repo !== undefined && isOwnRepository(scenario.repo, workflow);
  return own ? { ...scenario, ref: scenario.ref ?? workflow.sha } : scenario;
}
