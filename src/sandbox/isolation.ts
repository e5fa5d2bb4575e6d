import type { ScenarioRecord } from '../evidence/record.ts';
import { openEnforced } from './enforced.ts';
import { enforcedLimits, OBSERVED_LIMITS } from './limits.ts';
import { openObserved, requireObserved } from './observed.ts';
import { requireSandbox, type SandboxPrograms } from './probe.ts';
import type { Runner } from './runner.ts';
import type { Sandbox, SandboxSpec } from './sandbox.ts';

export interface Isolation {
  /** What every report of the run says about it. */
  stated: ScenarioRecord['isolation'];
  /** Throws a UserError where the machine cannot provide it. */
  check(): Promise<unknown>;
  open(spec: SandboxSpec): Promise<Sandbox>;
}

/** Only the caller chooses `observed`: a sandbox that fails never falls back to it. */
export function chooseIsolation(
  { isolation: level, env, setup }: { isolation: 'enforced' | 'observed'; env: NodeJS.ProcessEnv; setup: boolean },
  runner: Runner,
  progress: (message: string) => void,
): Isolation {
  if (level === 'observed') {
    return {
      stated: { level, limits: OBSERVED_LIMITS },
      check: async () => requireObserved(env),
      open: async (spec) => openObserved(requireObserved(env), spec),
    };
  }
  let probed: Promise<SandboxPrograms> | undefined;
  const check = (): Promise<SandboxPrograms> => (probed ??= requireSandbox(env, setup, progress));
  return {
    stated: { level, limits: enforcedLimits(runner.upstream) },
    check,
    open: async (spec) => openEnforced(await check(), spec),
  };
}
