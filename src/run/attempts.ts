import type { StepRecord } from '../evidence/record.ts';
import { decidingStep } from '../evidence/verdict.ts';
import type { Tree } from '../files/tree.ts';
import type { Plan } from '../plan/types.ts';
import { resetWorkFolders } from '../sandbox/work-folders.ts';
import { openCaches } from './cache/open.ts';
import { readChangeClock } from './change-clock.ts';
import { findChanges } from './changed-files.ts';
import type { ScenarioRun } from './context.ts';
import { watchHomeAndGit } from './home-changes.ts';
import { MachineTools } from './machine/machine-tools.ts';
import type { Tools } from './machine/tools.ts';
import type { StepNetwork } from './network.ts';
import type { Resources } from './resources.ts';
import { effectsSince, resetSteps } from './retry/effects.ts';
import type { Retries } from './retry/retries.ts';
import type { Reviewer } from './review/reviewer.ts';
import { Sandboxes } from './sandboxes.ts';
import { Servers } from './services/servers.ts';
import type { SuppliedService } from './services/supply.ts';
import { watchSharedPaths } from './shared-changes.ts';
import { Managers } from './steps/managers.ts';
import { runSteps } from './steps/steps.ts';
import type { Wiring } from './wiring.ts';

/** The values of the earlier stages. */
export interface PlannedScenario {
  commit: string | null;
  tree: Tree;
  plan: Plan;
  tools: Tools;
  programs: () => Promise<string>;
  supplied: SuppliedService[];
  wiring: Wiring;
  resources: Resources;
  network: StepNetwork;
  reviewer: Reviewer;
}

/** Runs the steps, and after a crash that changed nothing, once more in a new sandbox. Returns how each went. */
export async function runAttempts(
  run: ScenarioRun,
  planned: PlannedScenario,
  first: StepRecord[],
  retries: Retries,
): Promise<StepRecord[]> {
  const { commit, tree, plan, tools, supplied, wiring, resources, network, reviewer } = planned;
  const machineTools = new MachineTools(run, tree);
  const sharedChanges = await watchSharedPaths(run);
  const homeAndGitChanges = watchHomeAndGit(run.folders);
  const clock = await readChangeClock(run.folders.root);
  const caches = await openCaches(run, { tree, plan, network }, clock);
  let changed: Awaited<ReturnType<typeof findChanges>>;
  try {
    for (let steps = first; ; ) {
      const sandboxes = new Sandboxes(run, planned);
      const servers = new Servers(run, tree, sandboxes, supplied);
      try {
        // They overlap the install. A README's own command starts its services no sooner than a newcomer would.
        servers.start(plan.steps.flatMap(({ services = [], readme }) => (readme ? [] : services)));
        const managers = new Managers(run, plan, tools.versions);
        steps = await runSteps(run, plan, steps, {
          tree,
          resources,
          network,
          reviewer,
          caches,
          sandboxes,
          servers,
          wiring,
          managers,
          machineTools,
          apps: [],
        });
        // After a crash git's own touches would be taken for the steps' changes, which the retry looks for.
        const isSound = !run.halt.cause && steps.every(({ crash }) => crash === undefined);
        if (sandboxes.wasUsed && isSound)
          changed = await findChanges(run, await sandboxes.open(), { commit, clock, steps });
        run.recorder.facts({ ...changed });
      } finally {
        await servers.close().finally(() => sandboxes.close());
      }
      const { id, crash, reason } = decidingStep(steps) ?? {};
      if (!crash) return steps;
      const effects = await effectsSince(run, resources, { clock, homeClock: caches[0]?.homeClock ?? clock }, steps);
      if (!retries.allows(`${id}: ${reason}`, { crash, reached: network.reachedServers(), ...effects })) return steps;
      // The clone and HOME were just found unchanged, so they serve again.
      steps = resetSteps(run, first, steps);
      await resetWorkFolders(run.folders);
    }
  } finally {
    run.recorder.notices(machineTools.notices());
    const [shared] = await Promise.all([sharedChanges(), ...caches.map((cache) => cache.close())]);
    const changes = changed && {
      ...changed.changes,
      ...homeAndGitChanges(caches.flatMap(({ pointers }) => pointers)),
      shared,
    };
    if (changes) run.recorder.facts({ changes });
  }
}
