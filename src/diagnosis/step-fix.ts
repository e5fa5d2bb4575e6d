import type { Fix } from '../evidence/record.ts';
import type { PlannedStep } from '../plan/types.ts';
import type { EndedScenario } from './rule.ts';

type Keys = NonNullable<Fix['scenario']>;

/**
 * A fix's `scenario` that sets keys of steps, given by the ids that the record has. Undefined where those steps cannot
 * be named in a scenario, as a README's cannot.
 */
export function stepKeys({ scenario, plan, record }: EndedScenario, changes: Record<string, Keys>): Keys | undefined {
  const planned = plan?.steps ?? [];
  const changed = planned.filter(({ id }) => Object.hasOwn(changes, id));
  if (scenario.readme || changed.length === 0) return undefined;
  if (scenario.steps) {
    const steps = changed.flatMap(({ id, place }) => {
      // A written step can stand for that step of several projects, which then have other ids.
      const written = scenario.steps?.find((one) => one.id === id || (place && one.place === place));
      return written ? [{ id: written.id, action: written.action, ...changes[id] }] : [];
    });
    return steps.length === changed.length ? { steps } : undefined;
  }
  // A listed step that is not allowed would block the scenario, and the step that waits for services adds itself.
  const listed = planned.filter(
    ({ id, action }) => action !== 'service' && !record.steps.find((one) => one.id === id)?.excused,
  );
  const folders = plan?.projects.map(({ directory }) => directory) ?? [];
  // `directory` cannot tell two projects in one folder apart.
  if (new Set(folders).size < folders.length) return undefined;
  const folderOf = ({ action, project, directory }: PlannedStep): string =>
    action === 'env-save' ? directory : (project?.directory ?? directory);
  const isPlaced = listed.some((step) => folderOf(step) !== scenario.directory);
  return {
    steps: listed.map((step) => ({
      id: step.id,
      action: step.action,
      ...(isPlaced && { directory: folderOf(step) }),
      ...changes[step.id],
    })),
  };
}
