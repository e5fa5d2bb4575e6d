import { join, posix } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { policyDigest } from '../comparison/policy.ts';
import { secretsInFile } from '../evidence/file-secrets.ts';
import type { Redactor } from '../evidence/redactor.ts';
import { workDirectory } from '../evidence/store.ts';
import { decodeText } from '../files/text.ts';
import { realKeys } from '../providers/keys.ts';
import { resolveTarget, type Target } from '../repository/target.ts';
import { type WorkFolders, workFolders } from '../sandbox/work-folders.ts';
import { type Access, grantAccess } from '../scenario/access.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { envWithSecrets } from '../scenario/secrets.ts';
import { type RunRequest, scopeOf } from './request.ts';
import { resourcesOf } from './resources.ts';
import { checkTargetScope } from './target-scope.ts';

export interface ResolvedScenario {
  /** As its file has it. */
  written: Scenario;
  /** With the caller's ref, the target's folder and the values of its secrets. */
  scenario: Scenario;
  target: Target;
  access: Access;
  /** The target's uncommitted work is tried too. */
  isDirty?: boolean;
  /** A digest of all that decides how it runs. */
  policy: string;
  /** Its steps may reach every public host. */
  learns: boolean;
}

/** Settles what a scenario runs on and may reach. Throws a UserError for what is missing or out of reach. */
export async function resolveScenario(written: Scenario, request: RunRequest): Promise<ResolvedScenario> {
  const { repo, ref } = written.repo === undefined ? request.defaultTarget : { repo: written.repo, ref: undefined };
  const named = resolveTarget(repo, request);
  const target = (await request.admitTarget?.(named)) ?? named;
  if (written.repo !== undefined) await checkTargetScope(written, target, request);
  // Only to refuse a missing key now, before anything runs.
  realKeys(written, request.secrets);
  const scenario = {
    ...written,
    ref: written.ref ?? ref,
    directory: posix.join(target.subdirectory, written.directory),
  };
  const { mode, isolation, signal, dirty: isDirty } = request;
  if (isDirty) await (await import('../resources/git/uncommitted.ts')).requireWorkTree(target, scenario.ref, request);
  const platform = `${process.platform}-${process.arch}`;
  const learns = mode === 'run' && request.learn === true;
  const resolved = {
    learns,
    written,
    target,
    isDirty,
    scenario: { ...scenario, env: envWithSecrets(written, request.secrets) },
    access: grantAccess(written, scopeOf(request), { target, serverUrl: request.serverUrl }),
    policy: policyDigest(scenario, { mode: learns ? 'learn' : mode, isolation, platform, version: manifest.version }),
  };
  // Likewise for the resources.
  await resourcesOf(resolved, { request, folders: foldersOf(request, resolved), signal, addSecret: () => undefined });
  return resolved;
}

export function foldersOf({ stateDir, runId }: RunRequest, { scenario, target }: ResolvedScenario): WorkFolders {
  return workFolders(join(workDirectory(stateDir, runId), scenario.name), target.name);
}

export function maskSecretsOf({ access, target }: ResolvedScenario, redactor: Redactor): void {
  const staged = access.home.files.flatMap(({ content }) => secretsInFile(decodeText(content)));
  for (const secret of [target.login?.(), ...staged]) if (secret) redactor.add(secret);
}
