import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Notice, Uncommitted } from '../../evidence/record.ts';
import { isDiskFull } from '../../files/size.ts';
import type { Target } from '../../repository/target.ts';
import { accessFor } from './access.ts';
import { download } from './download.ts';
import { CloneError, explainFailure } from './failure.ts';
import { userEnv } from './git-env.ts';
import { GitFailure, gitRunner } from './git-process.ts';
import { commitIn, type GitContext, isolatedGit } from './mirror.ts';
import { lfsPointers, uncommittedWork } from './notices.ts';
import { parseRevision, type Revision, resolveLocally } from './revision.ts';

export { CloneError };

interface CloneOptions extends GitContext {
  ref?: string;
  /** A folder that is empty or does not exist yet. */
  destination: string;
  isTarget?: boolean;
  /** The run's own, from the repository's root. */
  scenarioFile?: string;
  /** Adds the uncommitted work, less this folder, as a commit. The ref must be what is checked out. */
  dirty?: { stateDir: string };
}

/** Makes a shallow clone of one commit. Throws a CloneError, or the signal's reason once it is aborted. */
export async function cloneTarget(
  target: Target,
  options: CloneOptions,
): Promise<{ commit: string; uncommitted?: Uncommitted; notices: Notice[] }> {
  const { env, signal } = options;
  const ref = options.ref || 'HEAD';
  const destination = resolve(options.destination);
  const asked = parseRevision(ref, target);
  mkdirSync(destination, { recursive: true });
  if (readdirSync(destination).length > 0) throw new Error(`Cannot clone into ${destination}: it is not empty`);
  const { env: remoteEnv, secrets } = accessFor(target, options.credential, env);
  const remote = gitRunner(destination, remoteEnv, options);
  const isolated = isolatedGit(destination, options);
  const source = target.localRoot === undefined ? undefined : gitRunner(target.localRoot, userEnv(env), options);
  try {
    if (source && target.localRoot && options.dirty) {
      const head = await commitIn(source, 'HEAD');
      const branch = (await source('branch', '--show-current')).trim();
      const revision: Revision = !head
        ? { kind: 'unborn', branch }
        : branch
          ? { kind: 'default' }
          : { kind: 'exact', source: head };
      await download({ remote, isolated }, target.url, revision, destination);
      const parent = await commitIn(isolated, 'HEAD');
      const { commitWorkTree } = await import('./uncommitted.ts');
      const work = await commitWorkTree(
        { root: target.localRoot, clone: destination, parent, ...options.dirty },
        options,
      );
      return { ...work, notices: [...work.notices, ...(await lfsPointers(isolated, destination))] };
    }
    const revision = source ? await resolveLocally(source, asked) : asked;
    await download({ remote, isolated }, target.url, revision, destination);
    const head = await isolated('rev-parse', 'HEAD', '--symbolic-full-name', 'HEAD');
    const [commit = '', branch] = head.split('\n');
    // `clone --branch` also takes a tag of that name.
    if (ref.startsWith('refs/heads/') && revision.kind === 'name' && branch !== ref)
      throw new GitFailure(`unknown revision ${ref}`);
    const [uncommitted, leftOut] = await Promise.all([
      source ? uncommittedWork(source, revision, commit, options) : [],
      lfsPointers(isolated, destination),
    ]);
    signal.throwIfAborted();
    return { commit, notices: [...uncommitted, ...leftOut] };
  } catch (error) {
    signal.throwIfAborted();
    if (!(error instanceof GitFailure)) throw error;
    // Git does not always say so, as when it dies of SIGBUS.
    const stderr = isDiskFull(dirname(destination)) ? 'No space left on device' : error.message;
    // Leaves the way clear for another attempt.
    rmSync(destination, { recursive: true, force: true });
    throw explainFailure(stderr, { target, ref, secrets });
  }
}
