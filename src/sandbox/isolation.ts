import type { ScenarioRecord } from '../evidence/record.ts';
import { openEnforced } from './enforced.ts';
import { enforcedLimits, OBSERVED_LIMITS } from './limits.ts';
import { type NamespaceSpec, type Namespaces, openNamespaces } from './namespaces.ts';
import { requireSandbox, type SandboxPrograms } from './probe.ts';
import type { Runner } from './runner.ts';
import type { Sandbox, SandboxSpec } from './sandbox.ts';
import type { WorkFolders } from './work-folders.ts';

export interface Isolation {
  /** What every report of the run says about it. */
  statedOn(runner: Runner): ScenarioRecord['isolation'];
  /** Throws a UserError where the machine cannot provide it. */
  check(): Promise<unknown>;
  /** Starts the slow part of a sandbox ahead. The next `open` on the same folders takes it over. */
  prepare(spec: NamespaceSpec): void;
  /** Ends what was prepared and not opened. */
  discard(folders: WorkFolders): Promise<void>;
  open(spec: SandboxSpec): Promise<Sandbox>;
}

/** Only the caller chooses `observed`: a sandbox that fails never falls back to it. */
export function chooseIsolation(
  { isolation: level, env, setup }: { isolation: 'enforced' | 'observed'; env: NodeJS.ProcessEnv; setup: boolean },
  progress: (message: string) => void,
): Isolation {
  if (level === 'observed') {
    return {
      statedOn: () => ({ level, limits: OBSERVED_LIMITS }),
      check: async () => (await import('./observed.ts')).requireObserved(env),
      prepare: () => undefined,
      discard: () => Promise.resolve(),
      async open(spec) {
        const { openObserved, requireObserved } = await import('./observed.ts');
        return openObserved(requireObserved(env), spec);
      },
    };
  }
  let probed: Promise<SandboxPrograms> | undefined;
  const check = (): Promise<SandboxPrograms> => (probed ??= requireSandbox(env, setup, progress));
  const prepared = new Map<WorkFolders, Promise<Namespaces | undefined>>();
  const take = (folders: WorkFolders): Promise<Namespaces | undefined> | undefined => {
    const found = prepared.get(folders);
    prepared.delete(folders);
    return found;
  };
  return {
    statedOn: ({ upstream }) => ({ level, limits: enforcedLimits(upstream) }),
    check,
    prepare(spec) {
      // After a failure `open` tries again, and reports it.
      prepared.set(
        spec.folders,
        check()
          .then((programs) => openNamespaces(programs, spec))
          .catch(() => undefined),
      );
    },
    discard: async (folders) => (await take(folders))?.bridge.close(),
    async open(spec) {
      const programs = await check();
      return openEnforced(programs, (await take(spec.folders)) ?? (await openNamespaces(programs, spec)), spec);
    },
  };
}
