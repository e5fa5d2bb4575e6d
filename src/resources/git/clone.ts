import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Notice } from '../../evidence/record.ts';
import { accessFor } from './access.ts';
import { checkOut } from './checkout.ts';
import type { Credential } from './credential.ts';
import { CloneError, explainFailure } from './failure.ts';
import { isolatedEnv, userEnv } from './git-env.ts';
import { GitFailure, gitRunner } from './git-process.ts';
import { leftOutOfCheckout, uncommittedWork } from './notices.ts';
import { checkRef, findLocalRevision, findRevision } from './revision.ts';
import type { Target } from './target.ts';

export { CloneError };

export interface CloneOptions {
  ref?: string;
  /** A folder that is empty or does not exist yet. */
  destination: string;
  credential?: Credential;
  env: NodeJS.ProcessEnv;
  signal: AbortSignal;
  /** How long git may make no progress. */
  stallMs?: number;
}

/** Makes a shallow clone of one commit. Throws a CloneError, or the signal's reason once it is aborted. */
export async function cloneTarget(
  target: Target,
  options: CloneOptions,
): Promise<{ commit: string; notices: Notice[] }> {
  const { env, signal, stallMs = 120_000 } = options;
  const ref = options.ref || 'HEAD';
  const destination = resolve(options.destination);
  checkRef(ref, target);
  mkdirSync(destination, { recursive: true });
  const access = accessFor(target, options.credential, env);
  // Naming the git directory keeps git from adopting a repository that lies above the destination.
  const own = { GIT_DIR: join(destination, '.git') };
  const limits = { signal, stallMs };
  const remote = gitRunner(destination, { ...access.env, ...own }, limits);
  const isolated = gitRunner(destination, { ...isolatedEnv(env), ...own }, limits);
  const source = target.localRoot === undefined ? undefined : gitRunner(target.localRoot, userEnv(env), limits);
  try {
    const revision = source ? await findLocalRevision(source, target, ref) : await findRevision(remote, target, ref);
    const commit = await checkOut({ remote, isolated }, target.url, revision, destination);
    const [uncommitted, leftOut] = await Promise.all([
      source && revision.isCheckedOut ? uncommittedWork(source) : [],
      leftOutOfCheckout(isolated, destination),
    ]);
    return { commit, notices: [...uncommitted, ...leftOut] };
  } catch (error) {
    signal.throwIfAborted();
    throw error instanceof GitFailure ? explainFailure(error.message, target, ref, access.secrets) : error;
  }
}
