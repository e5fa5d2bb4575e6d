import { messageOf } from '../../errors/errors.ts';
import type { StepRecord } from '../../evidence/record.ts';
import type { PlannedStep } from '../../plan/types.ts';
import { checkpointName } from '../../resources/checkpoint-name.ts';
import type { ResourceHandler } from '../../resources/handler.ts';
import type { ScenarioRun } from '../context.ts';
import type { StepResult, StepContext } from './types.ts';

/** A resource, or a service's data. */
interface Undoable {
  name: string;
  handler: Pick<ResourceHandler, 'createCheckpoint' | 'rollbackTo'> & Partial<ResourceHandler>;
}

const MOST_LISTED = 200;

/** Checkpoints all that the scenario can write, before `step`. */
export async function takeCheckpoint(
  { request, scenario }: ScenarioRun,
  context: StepContext,
  steps: PlannedStep[],
  step: PlannedStep,
): Promise<string> {
  const name = checkpointName(`${request.runId}-${scenario.name}`, Date.now());
  const sqlOnly = context.apps.length === 0 && servesSqlOnly(steps, step);
  await whileAppsRest(context, async ({ handler }) => {
    await handler.createSandbox?.();
    await handler.createCheckpoint({ name, sqlOnly });
  });
  return name;
}

/** Undoes all since the checkpoint, and adds that to the step's result. What is undone is on record before it is. */
export async function rollBack(
  { halt, recorder }: ScenarioRun,
  context: StepContext,
  step: string,
  checkpoint: string,
  result: StepResult,
): Promise<StepResult> {
  const facts: Required<Pick<StepRecord, 'undone' | 'undoneCount'>> = { undone: [], undoneCount: 0 };
  try {
    await whileAppsRest(context, async ({ name: resource, handler }) => {
      halt.signal.throwIfAborted();
      await handler.rollbackTo(checkpoint, (changes) => {
        facts.undone.push(...changes.slice(0, MOST_LISTED).map((change) => ({ resource, ...change })));
        facts.undoneCount += changes.length;
        recorder.stepFacts(step, facts);
        recorder.requireSaved();
      });
    });
  } catch (error) {
    const message = halt.cause ? undefined : messageOf(error);
    return {
      ...result,
      ...facts,
      status: 'crashed',
      crash: 'rollback',
      why: { code: 'rollback-failed', message, cause: result.why },
    };
  }
  context.managers.forget();
  return { ...result, ...facts, rolledBackTo: checkpoint };
}

/** A savepoint cannot undo another process, and lasts only while nothing commits or rolls back past it. */
export function servesSqlOnly(steps: readonly PlannedStep[], step: PlannedStep): boolean {
  const first = steps.indexOf(step);
  const last = Math.max(
    first,
    steps.findLastIndex(({ to }) => to === step.id),
  );
  return steps.slice(first, last + 1).every(({ id, action, to }) => {
    const isNeededLater = id !== step.id && steps.some((other) => other.to === id);
    return (action === 'sql' && !isNeededLater) || to === step.id;
  });
}

async function whileAppsRest(
  { apps, resources, servers }: StepContext,
  work: (one: Undoable) => Promise<void>,
): Promise<void> {
  for (const app of apps) app.signal('SIGSTOP');
  try {
    for (const resource of [resources.repo, ...resources.listed, ...resources.own]) {
      if (resource.access === 'write') await work(resource);
    }
    for (const data of servers.data) await work(data);
  } finally {
    for (const app of apps) app.signal('SIGCONT');
  }
}
