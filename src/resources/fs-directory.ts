import { statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { errnoOf, messageOf, UserError } from '../errors.ts';
import { isInside, realPath } from '../files/paths.ts';
import { resolvePath } from '../scenario/scope.ts';
import { decideAccess, pathReach } from './access.ts';
import type { AccessDecision, ResourceContext, ResourceHandler, ResourceSandbox } from './handler.ts';
import { copyFolder } from './snapshot/copy.ts';
import { once } from './snapshot/once.ts';
import { snapshots } from './snapshot/snapshots.ts';

/** A throwaway copy of a folder of the runner's. */
export function fsDirectory(
  spec: { path: string; access: 'read' | 'write' },
  context: ResourceContext,
): ResourceHandler {
  return {
    ...snapshots(context),
    projectAccess: (action) => decideAccess(action, spec.access, reach(spec.path, context)),
    createSandbox: once(() => makeCopy(spec.path, context)),
  };
}

/** Checkpoints for a folder that the scenario has already, such as its HOME. */
export function ownFolder(context: ResourceContext): ResourceHandler {
  return {
    ...snapshots(context),
    projectAccess: (action) => decideAccess(action, 'write', { allowed: true, reason: "it is the scenario's own" }),
    createSandbox: once(() => Promise.resolve(folderSandbox())),
  };
}

function folderSandbox(): ResourceSandbox {
  return { locate: (folder) => folder, services: [], notices: [] };
}

/** The project's .git can hold a token, and the state folder holds other runs' evidence. */
function neverCopied({ scope, stateDir }: ResourceContext): string[] {
  const dotGit = join(realPath(scope.project) ?? scope.project, '.git');
  return [dotGit, stateDir].map((path) => realPath(path) ?? path);
}

function reach(written: string, context: ResourceContext): AccessDecision {
  const real = realPath(resolvePath(written, context.scope));
  const barred = neverCopied(context).find((folder) => real !== undefined && isInside(folder, real));
  return barred ? { allowed: false, reason: `${barred} is never copied` } : pathReach(written, context.scope);
}

async function makeCopy(written: string, context: ResourceContext): Promise<ResourceSandbox> {
  const cannot = `The resource ${context.name} cannot be copied`;
  const help = 'Set its `path` to a folder that the runner can read.';
  const decision = reach(written, context);
  if (!decision.allowed) {
    const message = `${cannot}: ${decision.reason}.`;
    if (decision.entry === undefined) throw new UserError('bad-scenario', message, help);
    throw new UserError('out-of-scope', message, `To allow it, add --scope ${decision.entry}.`);
  }
  const source = realPath(resolvePath(written, context.scope)) ?? '';
  if (!statSync(source).isDirectory())
    throw new UserError('bad-scenario', `${cannot}: ${source} is not a folder.`, help);
  // The copy itself lies below the source where the temp folder does.
  const own = [context.folder, context.store].map((path) => join(realPath(dirname(path)) ?? '', basename(path)));
  try {
    await copyFolder(source, context.folder, [...neverCopied(context), ...own], context.signal);
  } catch (error) {
    throw errnoOf(error) === 'EACCES' ? new UserError('bad-scenario', `${cannot}: ${messageOf(error)}.`, help) : error;
  }
  return folderSandbox();
}
