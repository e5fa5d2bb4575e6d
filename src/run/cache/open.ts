import { ecosystemOf } from '../../ecosystems/all.ts';
import type { Store } from '../../ecosystems/common/package-store.ts';
import type { Tree } from '../../files/tree.ts';
import type { PlannedProject, PlannedStep } from '../../plan/types.ts';
import type { PlannedScenario } from '../attempts.ts';
import type { ChangeClock } from '../change-clock.ts';
import type { ScenarioRun } from '../context.ts';
import type { InstallCache } from './install-cache.ts';

/** Starts to restore the packages of each project's first install. To be called before any step has run. */
export async function openCaches(
  run: ScenarioRun,
  { tree, plan, network }: Pick<PlannedScenario, 'tree' | 'plan' | 'network'>,
  clock: ChangeClock,
): Promise<InstallCache[]> {
  const { cache: settings } = run.request;
  const installs = plan.steps.filter((step) => step.action === 'install' && !step.blocked && step.in === undefined);
  // The cache would hide hosts, from a learning run and from the runs after it.
  if (settings === undefined || run.learns || installs.length === 0) return [];
  const { InstallCache } = await import('./install-cache.ts');
  const caches: InstallCache[] = [];
  const done = new Set<PlannedProject | undefined>();
  for (const step of installs) {
    try {
      const store = done.has(step.project) ? undefined : await storeOf(run, tree, step);
      if (store === undefined) continue;
      done.add(step.project);
      if (isUsable(run, store)) caches.push(new InstallCache({ run, network, step, store }, { ...settings, clock }));
    } catch {
      // What cannot be read is for the review and the install to report.
    }
  }
  return caches;
}

async function storeOf(
  { runner }: ScenarioRun,
  tree: Tree,
  { project, directory, command }: PlannedStep,
): Promise<Store | undefined> {
  if (project === undefined || (directory !== project.root && directory !== project.directory)) return undefined;
  const find = await ecosystemOf(project.manager)?.cache?.(project.manager);
  return find?.(tree, project, command ?? '', runner.env);
}

function isUsable({ request }: ScenarioRun, store: Store): boolean {
  if (store.kind === 'verified') return store.archives.length > 0;
  // An unconfined step can write to the state folder, and only a lockfile's hash would show that.
  return request.isolation === 'enforced' && (store.kind === 'confirmed' || store.packages > 0);
}
