import { ecosystemOf } from '../../ecosystems/all.ts';
import type { PlannedScenario } from '../attempts.ts';
import type { ChangeClock } from '../change-clock.ts';
import type { ScenarioRun } from '../context.ts';
import type { InstallCache } from './install-cache.ts';

/** Starts to restore the packages of the scenario's first install. To be called before any step has run. */
export async function openCache(
  run: ScenarioRun,
  { tree, plan, network }: Pick<PlannedScenario, 'tree' | 'plan' | 'network'>,
  clock: ChangeClock,
): Promise<InstallCache | undefined> {
  const { cache: settings, isolation } = run.request;
  const installs = plan.steps.filter((step) => step.action === 'install' && !step.blocked && step.in === undefined);
  if (settings === undefined || installs.length === 0) return undefined;
  try {
    const { InstallCache } = await import('./install-cache.ts');
    for (const step of installs) {
      const { project, directory, command } = step;
      if (project === undefined || (directory !== project.root && directory !== run.scenario.directory)) continue;
      const find = await ecosystemOf(project.manager)?.cache?.(project.manager);
      const store = find?.(tree, project, command ?? '', run.runner.env);
      if (store === undefined) continue;
      // An unconfined step can write to the state folder, and only a lockfile's hash would show that.
      const isUsable =
        store.kind === 'verified'
          ? store.archives.length > 0
          : isolation === 'enforced' && (store.kind === 'confirmed' || store.packages > 0);
      return isUsable ? new InstallCache(run, network, step, store, { ...settings, clock }) : undefined;
    }
  } catch {
    // What cannot be read is for the review and the install to report.
  }
  return undefined;
}
