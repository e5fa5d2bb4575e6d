import { join, posix } from 'node:path';
import { excerptOf } from '../evidence/excerpt.ts';
import type { StepRecord } from '../evidence/record.ts';
import { StepLog } from '../evidence/step-log.ts';
import { decidingStep } from '../evidence/verdict.ts';
import { judgeStep } from '../plan/allowlist.ts';
import type { PlannedStep } from '../plan/plan.ts';
import { runCommandStep } from './command-step.ts';
import type { ActiveStep, Attempt, StepResult } from './context.ts';
import { runEnvSave } from './env-save-step.ts';
import { outcomeOfError } from './outcome.ts';
import { announceStep } from './records.ts';

/** Runs the planned steps in order, until one keeps the scenario from passing. */
export async function runSteps(attempt: Attempt): Promise<void> {
  const records = attempt.record.steps;
  for (const [index, record] of records.entries()) {
    const step = attempt.plan.steps[index] as PlannedStep;
    const stopper = decidingStep(records.slice(0, index));
    if (record.status === 'planned') {
      Object.assign(record, stopper ? notReached(stopper) : await runStep(attempt, step, record));
    }
    announceStep(attempt, 'step-end', record);
  }
}

function notReached({ id, status }: StepRecord): StepResult {
  const what = status === 'blocked' || status === 'cancelled' ? `was ${status}` : status;
  return { status: 'blocked', reason: `not run, because ${id} ${what}` };
}

async function runStep(attempt: Attempt, step: PlannedStep, record: StepRecord): Promise<StepResult> {
  const { run } = attempt;
  if (run.request.signal.aborted) return { status: 'cancelled', reason: 'the run was cancelled' };
  const started = performance.now();
  let log: StepLog | undefined;
  try {
    // Judged again, since an earlier step may have rewritten the scripts that this one calls.
    const judgement = judgeStep(step, attempt.scenario, attempt.tree);
    if (judgement.blocked) return { status: 'blocked', ...judgement.blocked };

    const path = posix.join(attempt.scenario.name, 'logs', `${step.id}.log`);
    log = new StepLog(join(run.journal.runDir, path), run.redactor, (text) => {
      run.emit({ type: 'output', scenario: attempt.record, step: record, text });
    });
    Object.assign(record, { status: 'running', attempts: 1, startedAt: new Date().toISOString(), log: path });
    announceStep(attempt, 'step-start', record);
    const active: ActiveStep = { attempt, step, record, log };
    const result = step.action === 'env-save' ? runEnvSave(active) : await runCommandStep(active, judgement);
    return result.status === 'passed' ? result : { ...result, excerpt: excerptOf(log.tail) };
  } catch (error) {
    const { verdict, ...why } = outcomeOfError(error);
    return { status: verdict, ...why };
  } finally {
    log?.close();
    if (log) record.durationMs = Math.round(performance.now() - started);
  }
}
