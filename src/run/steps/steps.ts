import type { StepRecord } from '../../evidence/record.ts';
import { failingSteps, stops } from '../../evidence/verdict.ts';
import type { Plan, PlannedStep } from '../../plan/types.ts';
import { word } from '../../report/reasons.ts';
import type { ScenarioRun } from '../context.ts';
import { outcomeOfHalt, resultOfError } from '../outcome.ts';
import { rollBack, takeCheckpoint } from './checkpoints.ts';
import { hintsAfter } from './hints.ts';
import { missingServiceHelp } from './missing-services.ts';
import { runStep } from './step.ts';
import type { App, StepResult, StepContext } from './types.ts';

/** Runs the planned steps in order, but for those that an earlier one's failure stops. Launched apps end with them. */
export async function runSteps(
  run: ScenarioRun,
  plan: Plan,
  first: StepRecord[],
  context: StepContext,
): Promise<StepRecord[]> {
  const steps = [...first];
  const end = (index: number, result: StepResult | undefined): StepRecord => {
    const { why, app, ...rest } = result ?? {};
    const worded = { ...rest, ...(why && word(why)) };
    const facts = { ...worded, ...missingServiceHelp(worded, run.scenario, plan) };
    const step = (steps[index] = { ...(steps[index] as StepRecord), ...facts });
    run.recorder.emit({ type: 'step-end', step: step.id, facts });
    if (app) context.apps.push(watchApp(run, step.id, app, (failure) => end(index, failure)));
    return step;
  };
  try {
    for (const [index, state] of first.entries()) {
      const earlier = steps.slice(0, index);
      const result = state.status === 'planned' ? await takeTurn(run, context, plan, state, earlier) : undefined;
      const step = end(index, result);
      context.machineTools.collect(step, plan.steps[index] as PlannedStep);
      run.recorder.notices(hintsAfter(run, context.network, plan, step));
    }
  } finally {
    await Promise.all(context.apps.map((app) => app.dismiss()));
  }
  return steps;
}

/** A step, with the checkpoint before it and what its failure calls for. */
async function takeTurn(
  run: ScenarioRun,
  context: StepContext,
  plan: Plan,
  state: StepRecord,
  earlier: StepRecord[],
): Promise<StepResult> {
  const step = plan.steps[earlier.length] as PlannedStep;
  const { action } = step;
  const stopper = failingSteps(earlier).find((failing) => stops(failing, state));
  if (stopper) return { status: 'blocked', why: { code: 'not-reached', step: stopper.id, status: stopper.status } };

  let checkpoint: string | undefined;
  try {
    for (const { type, handler } of context.resources.listed) {
      // Another process sees only what is committed.
      if (type === 'database' && action !== 'sql' && action !== 'rollback') await handler.settle();
    }
    if (step.checkpoint) checkpoint = await takeCheckpoint(run, context, plan.steps, step);
    if (checkpoint) run.recorder.stepFacts(step.id, { checkpoint });
  } catch (error) {
    if (run.halt.cause === undefined) return resultOfError(error);
    const { verdict, ...why } = outcomeOfHalt(run.halt.cause);
    return { status: verdict, why };
  }
  if (action === 'rollback') {
    const started = Date.now();
    const facts = {
      status: 'running',
      attempts: state.attempts + 1,
      startedAt: new Date(started).toISOString(),
    } as const;
    run.recorder.emit({ type: 'step-start', step: step.id, facts });
    const to = earlier.find(({ id }) => id === step.to)?.checkpoint ?? '';
    return {
      ...facts,
      checkpoint,
      ...(await rollBack(run, context, step.id, to, { status: 'passed' })),
      durationMs: Date.now() - started,
    };
  }

  let result: StepResult = { checkpoint, ...(await runStep(run, context, { ...step, action }, state, earlier)) };
  if (result.status !== 'failed' || run.halt.cause) return result;
  if (step.rollbackOnFailure && checkpoint) result = await rollBack(run, context, step.id, checkpoint, result);
  return step.continueOnError && result.status === 'failed' ? { ...result, continued: true } : result;
}

/** An app that fails after it was ready ends its step a second time. */
function watchApp({ recorder }: ScenarioRun, id: string, app: App, onFailure: (result: StepResult) => void): App {
  const ended = app.ended.then((last) => {
    const message = `The app of ${id} ended by itself, before the scenario did.`;
    if (last.exitCode === 0) recorder.notices([{ code: 'app-ended', level: 'warning', message }]);
    if (last.status !== 'passed' && last.status !== 'cancelled') onFailure(last);
    return last;
  });
  // Whoever dismisses the app hears of an error.
  ended.catch(() => undefined);
  return { ...app, ended, dismiss: () => app.dismiss().then(() => ended) };
}
