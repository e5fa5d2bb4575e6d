import { delimiter } from 'node:path';
import type { ScenarioRecord } from '../evidence/record.ts';
import { trustedPath } from '../process/programs.ts';
import { enforcedLimits, OBSERVED_LIMITS } from './limits.ts';
import { runnerFolders, type NamespaceSpec, type Namespaces, openNamespaces } from './namespaces.ts';
import { requireSandbox, type SandboxPrograms } from './probe.ts';
import { findRootOnly } from './root-only.ts';
import type { Runner } from './runner.ts';
import type { Sandbox, SandboxSpec } from './sandbox.ts';
import { compileFilter } from './seccomp/filter.ts';
import { refusedGroups, type SyscallGroup } from './seccomp/groups.ts';
import type { WorkFolders } from './work-folders.ts';

export interface Isolation {
  /** The system calls that its commands cannot make. */
  refused: SyscallGroup[];
  /** What every report of the run says about it. */
  statedOn(runner: Runner): ScenarioRecord['isolation'];
  /** Throws a UserError where the machine cannot provide it. */
  check(): Promise<unknown>;
  /** Starts on what all sandboxes of the run need to know. */
  survey(runner: Runner): void;
  /** Starts the slow part of a sandbox ahead. The next `open` on the same folders takes it over. */
  prepare(spec: NamespaceSpec): void;
  /** Ends what was prepared and not opened. */
  discard(folders: WorkFolders): Promise<void>;
  open(spec: SandboxSpec): Promise<Sandbox>;
}

interface IsolationRequest {
  isolation: 'enforced' | 'observed';
  env: NodeJS.ProcessEnv;
  setup: boolean;
  scope: readonly string[];
}

/** Only the caller chooses `observed`: a sandbox that fails never falls back to it. */
export function chooseIsolation(
  { isolation: level, env, setup, scope }: IsolationRequest,
  progress: (message: string) => void,
): Isolation {
  if (level === 'observed') {
    return {
      refused: [],
      statedOn: () => ({ level, limits: OBSERVED_LIMITS }),
      check: async () => (await import('./observed.ts')).requireObserved(env),
      survey: () => undefined,
      prepare: () => undefined,
      discard: () => Promise.resolve(),
      async open(spec) {
        const { openObserved, requireObserved } = await import('./observed.ts');
        return openObserved(requireObserved(env), spec);
      },
    };
  }
  const refused = refusedGroups(scope);
  const filter = compileFilter(refused);
  let probed: Promise<SandboxPrograms> | undefined;
  const check = (): Promise<SandboxPrograms> => (probed ??= requireSandbox(env, setup, progress, filter));
  let searched: Promise<string[]> | undefined;
  const rootOnly = (runner: Runner): Promise<string[]> =>
    (searched ??= findRootOnly(runnerFolders(runner), trustedPath(env).join(delimiter)));
  const namespaces = async (spec: NamespaceSpec): Promise<Namespaces> =>
    openNamespaces(await check(), spec, await rootOnly(spec.runner));
  const prepared = new Map<WorkFolders, Promise<Namespaces | undefined>>();
  const take = (folders: WorkFolders): Promise<Namespaces | undefined> | undefined => {
    const found = prepared.get(folders);
    prepared.delete(folders);
    return found;
  };
  return {
    refused,
    statedOn: ({ upstream }) => ({ level, limits: enforcedLimits(upstream, refused) }),
    check,
    // After a failure of these two, `open` reports it.
    survey: (runner) => void rootOnly(runner).catch(() => undefined),
    prepare: (spec) =>
      void prepared.set(
        spec.folders,
        namespaces(spec).catch(() => undefined),
      ),
    discard: async (folders) => (await take(folders))?.bridge.close(),
    async open(spec) {
      const [programs, { openEnforced }] = await Promise.all([check(), import('./enforced.ts')]);
      return openEnforced(programs, (await take(spec.folders)) ?? (await namespaces(spec)), spec, filter);
    },
  };
}
