import type { Sandbox } from '../../sandbox/sandbox.ts';
import type { ScenarioRun } from '../context.ts';
import { runOwnCommand } from '../own-command.ts';
import type { ActiveStep, StepContext } from '../steps/types.ts';

const SETUP_MS = 120_000;

/** Before a scenario's first command: the early fetches of the other projects, which must not follow any code. */
export async function fillCachesAhead(
  run: ScenarioRun,
  { caches, managers, network, wiring }: StepContext,
  first: ActiveStep,
  sandbox: Sandbox,
): Promise<void> {
  // A review may yet block one of these installs, and then nothing of it is to be downloaded.
  if (run.scenario.install.maxRisk !== 'high') return;
  for (const cache of caches) {
    const { id: name, project, isIndependent } = cache.step;
    if (name === first.id || project === undefined || !isIndependent || !first.isIndependent) continue;
    const command = {
      name,
      policy: network.policyFor({ ...cache.step, action: 'install' }),
      env: { ...wiring.variablesOf(cache.step, sandbox), ...network.variables('install', sandbox) },
      timeoutMs: SETUP_MS,
      onOutput: () => undefined,
    };
    await cache.fillAhead(first, sandbox, async () => {
      // Where this fails the step tries again, and shows why.
      const failure = await managers.fetch(project, sandbox, async (script, directory) => ({
        status: (await runOwnCommand(run, sandbox, { ...command, script, directory })) ? 'passed' : 'failed',
      }));
      return failure ? undefined : managers.versionOf(project);
    });
  }
}
