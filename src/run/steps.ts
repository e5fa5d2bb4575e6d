import type { StepRecord } from '../evidence/record.ts';
import { decidingStep } from '../evidence/verdict.ts';
import type { PlannedStep } from '../plan/plan.ts';
import type { Attempt, StepResult } from './context.ts';
import { hintsAfter } from './hints.ts';
import { addNotices, announceStep } from './records.ts';
import { runStep } from './step.ts';

/** Runs the planned steps in order, until one keeps the scenario from passing. Launched apps end with them. */
export async function runSteps(attempt: Attempt): Promise<void> {
  const records = attempt.record.steps;
  try {
    for (const [index, record] of records.entries()) {
      const stopper = decidingStep(records.slice(0, index));
      if (record.status === 'planned' && stopper) Object.assign(record, notReached(stopper));
      else if (record.status === 'planned') await runStep(attempt, attempt.plan.steps[index] as PlannedStep, record);
      announceStep(attempt, 'step-end', record);
      addNotices(attempt, hintsAfter(attempt, record));
    }
  } finally {
    await Promise.all(attempt.apps.map((app) => app.dismiss()));
  }
}

function notReached({ id, status }: StepRecord): StepResult {
  const what = status === 'blocked' || status === 'cancelled' ? `was ${status}` : status;
  return { status: 'blocked', reason: `not run, because ${id} ${what}` };
}
