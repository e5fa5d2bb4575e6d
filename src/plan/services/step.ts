import { UserError } from '../../errors/errors.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { claimId } from '../../scenario/step-ids.ts';
import type { Service } from '../../services/service.ts';
import { findDisallowed, followsBlocked } from '../allowlist.ts';
import type { Projects } from '../projects.ts';
import type { PlannedStep } from '../types.ts';

/** The steps with the one that waits for `services`: the scenario's own, or a new one before the first that may need them. */
export function withServiceStep(
  scenario: Scenario,
  projects: Projects,
  steps: PlannedStep[],
  services: Service[],
): PlannedStep[] {
  const names = services.map(({ name }) => name);
  const isOwn = ({ action, readme }: PlannedStep): boolean => action === 'service' && !readme;
  const own = steps.find(isOwn);
  if (own && !own.blocked && names.length === 0) {
    const message = `The step "${own.id}" waits for services, and the scenario has none that can be started.`;
    const help = 'Remove the step, or name them in the scenario, for example:   services: { db: postgres }';
    throw new UserError('bad-scenario', message, help, own.place);
  }
  const early = own && steps.slice(0, steps.indexOf(own) + 1).find(({ checkpoint }) => checkpoint);
  if (early) {
    const message = `The checkpoint of the step "${early.id}" would lack the services' data, as they are not ready by then.`;
    throw new UserError('bad-scenario', message, 'Take it in a step after the one that waits for them.', early.place);
  }
  if (own) return steps.map((step) => (isOwn(step) ? { ...step, project: undefined, services: names } : step));
  if (names.length === 0) return steps;

  const first = steps.findIndex((step) => mayNeedServices(step, projects));
  const [before, after] = first < 0 ? [steps, []] : [steps.slice(0, first), steps.slice(first)];
  const step: PlannedStep = {
    id: claimId('service', new Set(steps.map(({ id }) => id.toLowerCase()))),
    action: 'service',
    command: null,
    directory: scenario.directory,
    services: names,
    detected: scenario.steps === undefined && !scenario.readme,
    // Later steps would fail without them, and the repository would be blamed.
    excused: false,
    place: services[0]?.place,
  };
  const stopper = before.find(({ blocked, detected, isIndependent }) => blocked && !detected && !isIndependent);
  if (stopper) return [...before, { ...step, blocked: followsBlocked(stopper, stopper.blocked?.help) }, ...after];
  const blocked = findDisallowed('service', {}, scenario);
  if (!blocked) return [...before, step, ...after];
  const held = after.map((later) => ({ ...later, blocked: followsBlocked(step, blocked.help) }));
  return [...before, { ...step, blocked }, ...held];
}

function mayNeedServices(step: PlannedStep, projects: Projects): boolean {
  const { action, isWritten, readme, project, checkpoint } = step;
  // A checkpoint holds their data too.
  if (checkpoint) return true;
  if (action !== 'install') return action !== 'env-save';
  return readme ? readme.text !== projects.of(project)?.commands.install?.command : Boolean(isWritten);
}
