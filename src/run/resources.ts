import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../errors/errors.ts';
import { resolveListed } from '../repository/target.ts';
import type { DatabaseHandler } from '../resources/database/database.ts';
import type { DevcontainerHandler } from '../resources/devcontainer/devcontainer.ts';
import { fsDirectory, ownFolder } from '../resources/fs-directory.ts';
import { gitCheckout } from '../resources/git-checkout.ts';
import type { ResourceContext, ResourceHandler, ResourceSandbox } from '../resources/handler.ts';
import type { WorkFolders } from '../sandbox/work-folders.ts';
import type { ResourceSpec } from '../scenario/scenario.ts';
import { outOfScope } from '../scenario/scope.ts';
import { secretValue } from '../scenario/secrets.ts';
import { fileIn } from './base/scenario.ts';
import type { StepAddition } from './network.ts';
import { type RunRequest, scopeOf } from './request.ts';
import type { ResolvedScenario } from './resolve.ts';

export type Resource = { name: string; access: 'read' | 'write'; folder: string; sandbox?: ResourceSandbox } & (
  | { type: 'git-checkout' | 'fs-directory'; handler: ResourceHandler }
  | { type: 'database'; handler: DatabaseHandler }
  | { type: 'devcontainer'; handler: DevcontainerHandler }
);

/** All that a scenario works on. A rollback covers the writable ones, and `own`. */
export interface Resources {
  repo: Resource;
  listed: Resource[];
  /** HOME, and the tools that were fetched or installed for the run. */
  own: Resource[];
}

export interface ResourceSetting extends Pick<ResourceContext, 'signal' | 'addSecret'> {
  request: RunRequest;
  folders: WorkFolders;
}

/** Makes the handlers and checks their access. Nothing is copied yet. */
export async function resourcesOf(
  { scenario, target, isDirty }: ResolvedScenario,
  setting: ResourceSetting,
): Promise<Resources> {
  const { request, folders, ...rest } = setting;
  const { runId, stateDir, serverUrl, credential, env, project } = request;
  const scope = scopeOf(request);
  const withCheckpoints = scenario.steps?.some(({ checkpoint }) => checkpoint) ?? false;
  const contextOf = (name: string, folder: string): ResourceContext => ({
    name,
    folder,
    store: join(folders.stores, name),
    scope,
    runId,
    stateDir,
    serverUrl,
    credential,
    env,
    ...rest,
  });

  const make = async (name: string, spec: ResourceSpec): Promise<Resource> => {
    const context = contextOf(name, join(folders.resources, name));
    const base = { name, access: spec.access, folder: context.folder };
    if (spec.type === 'fs-directory') return { ...base, type: spec.type, handler: fsDirectory(spec, context) };
    if (spec.type === 'git-checkout') {
      const checkout = {
        ...spec,
        target: resolveListed(spec.repo, request),
        isTarget: false,
        withCheckpoints: withCheckpoints && spec.access === 'write',
      };
      return { ...base, type: spec.type, handler: gitCheckout(checkout, context) };
    }
    if (spec.type === 'database') {
      const password = spec.secret && secretValue(scenario, `resources.${name}.secret`, spec.secret, request.secrets);
      const { database } = await import('../resources/database/database.ts');
      return { ...base, type: spec.type, handler: database({ ...spec, password }, context) };
    }
    const { devcontainer } = await import('../resources/devcontainer/devcontainer.ts');
    return { ...base, type: spec.type, handler: devcontainer(spec, { ...context, repo: folders.repo }) };
  };
  const listed = await Promise.all(Object.entries(scenario.resources).map(([name, spec]) => make(name, spec)));
  const handler = gitCheckout(
    {
      target,
      ref: scenario.ref,
      access: 'write',
      isTarget: true,
      withCheckpoints,
      isDirty,
      scenarioFile: fileIn(target, request),
    },
    contextOf('repo', folders.repo),
  );
  const repo: Resource = { name: 'repo', type: 'git-checkout', access: 'write', folder: folders.repo, handler };
  for (const resource of [repo, ...listed]) {
    const decision = resource.handler.projectAccess(resource.access);
    if (decision.allowed) continue;
    const key = `resources.${resource.name}`;
    if (decision.entry !== undefined) throw outOfScope(scenario, key, decision.entry, decision.why);
    throw new UserError(
      'bad-scenario',
      `scenarios.${scenario.name}.${key} cannot be used: ${decision.reason}.`,
      `Correct it. Relative paths start at ${project}.`,
      scenario.place,
    );
  }
  const own = Object.entries({ HOME: folders.home, TOOLS: folders.tools }).map(
    ([name, folder]): Resource => ({
      name,
      type: 'fs-directory',
      access: 'write',
      folder,
      // Where file names ignore case, a listed `tools` would share its store.
      handler: ownFolder({ ...contextOf(name, folder), store: join(folders.stores, `_${name}`) }),
    }),
  );
  return { repo, listed, own };
}

export async function copyResource(resource: Resource): Promise<ResourceSandbox> {
  return (resource.sandbox = await resource.handler.createSandbox());
}

/** The copies that are folders. */
export function sharedFolders({ listed }: Resources): { name: string; source: string; writable: boolean }[] {
  return listed
    .filter(({ folder }) => existsSync(folder))
    .map(({ name, folder, access }) => ({ name, source: folder, writable: access === 'write' }));
}

export function resourceVariables({ listed }: Resources): StepAddition {
  return {
    interceptors: [],
    env(_, sandbox) {
      const places = listed.flatMap(({ name, sandbox: copy }) =>
        copy ? [[name, copy.locate(sandbox.resourceDir(name))]] : [],
      );
      const all = [['repo', sandbox.repoDir], ...places] as [string, string][];
      return Object.fromEntries(
        all.map(([name, place]) => [`FIRSTRUN_RESOURCE_${name.toUpperCase().replaceAll('-', '_')}`, place]),
      );
    },
  };
}
