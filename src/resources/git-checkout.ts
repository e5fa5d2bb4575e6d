import { rmSync } from 'node:fs';
import { UserError } from '../errors/errors.ts';
import type { Target } from '../repository/target.ts';
import { coversRepository } from '../scenario/scope.ts';
import { decideAccess, pathReach } from './access.ts';
import { cloneTarget } from './git/clone.ts';
import { createStore } from './git/store.ts';
import { tagVault } from './git/tag-vault.ts';
import type { AccessDecision, ResourceContext, ResourceHandler } from './handler.ts';
import { once } from './snapshot/once.ts';
import { type Snapshots, snapshots } from './snapshot/snapshots.ts';

export interface CheckoutSpec {
  target: Target;
  ref?: string;
  access: 'read' | 'write';
  /** The repository that the scenario is about, which needs no scope. */
  isTarget: boolean;
  /** For the target: see `cloneTarget`. */
  scenarioFile?: string;
  isDirty?: boolean;
  /** The store has to be made before any step has had the checkout. */
  withCheckpoints: boolean;
}

/** A fresh checkout of one commit. With checkpoints it is the work tree of a store, and each is a tag there. */
export function gitCheckout(spec: CheckoutSpec, context: ResourceContext): ResourceHandler {
  const { folder } = context;
  let tags: Snapshots | undefined;
  const stored = (): Snapshots => {
    if (!tags) throw new Error(`${context.name} was not checked out for checkpoints`);
    return tags;
  };
  return {
    projectAccess: (action) => decideAccess(action, spec.access, reach(spec, context)),
    createSandbox: once(async () => {
      const decision = reach(spec, context);
      if (!decision.allowed) {
        const message = `The resource ${context.name} cannot be checked out: ${decision.reason}.`;
        throw new UserError('out-of-scope', message, `To allow it, add --scope ${decision.entry ?? spec.target.url}.`);
      }
      const { ref, isTarget, scenarioFile } = spec;
      const dirty = spec.isDirty ? { stateDir: context.stateDir } : undefined;
      const options = { ...context, ref, isTarget, scenarioFile, dirty, destination: folder };
      const { commit, uncommitted, notices } = await cloneTarget(spec.target, options);
      try {
        const store = spec.withCheckpoints && (await createStore(context, commit));
        if (store) tags = snapshots(context, (copies) => tagVault(store, copies));
      } catch (error) {
        // Leaves the way clear for another attempt.
        for (const made of [folder, context.store]) rmSync(made, { recursive: true, force: true });
        throw error;
      }
      return { locate: (seen) => seen, services: [], commit, uncommitted, notices };
    }),
    createCheckpoint: async (request) => stored().createCheckpoint(request),
    rollbackTo: async (name, beforeUndo) => stored().rollbackTo(name, beforeUndo),
    dispose: () => Promise.resolve({ problems: [] }),
  };
}

function reach({ target, isTarget }: CheckoutSpec, { scope, serverUrl }: ResourceContext): AccessDecision {
  if (isTarget) return { allowed: true, reason: `${target.display} is the scenario's own repository` };
  // The whole repository is cloned, whichever of its folders was named.
  if (target.localRoot !== undefined) return pathReach(target.localRoot, scope);
  if (coversRepository(scope, target.url, serverUrl)) {
    return { allowed: true, reason: `${target.display} is in the caller's scope` };
  }
  const entry = target.slug ?? target.url;
  return { allowed: false, reason: `${target.display} is beyond the project and the caller's scope`, entry };
}
