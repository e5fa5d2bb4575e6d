import { errnoOf, placedMessage, UserError } from '../errors.ts';
import { STORAGE_HELP } from '../evidence/journal.ts';
import type { ScenarioRecord, StepRecord } from '../evidence/record.ts';
import { decidingStep } from '../evidence/verdict.ts';
import { CloneError } from '../resources/git/clone.ts';
import { BridgeError } from '../sandbox/bridge.ts';
import type { StepResult } from './context.ts';
import type { Halt } from './halt.ts';

export type Outcome = Pick<ScenarioRecord, 'verdict' | 'reason' | 'help'>;

export function outcomeOfSteps(steps: readonly StepRecord[]): Outcome {
  const deciding = decidingStep(steps);
  if (deciding) return { verdict: deciding.status, reason: `${deciding.id}: ${deciding.reason}`, help: deciding.help };
  if (steps.some(({ status, action }) => status === 'passed' && action !== 'rollback')) return { verdict: 'passed' };
  if (steps.some(({ continued }) => continued)) return { verdict: 'failed', reason: 'No step passed.' };
  if (steps.length === 0) {
    const help = 'List the commands under `steps` in .github/firstrun.yml, or set `directory` to the project.';
    return { verdict: 'blocked', reason: 'Nothing ran: no step was detected.', help };
  }
  const actions = [...new Set(steps.map(({ action }) => action))].filter((action) => action !== 'launch');
  return {
    verdict: 'blocked',
    reason: 'Nothing ran: no step is allowed.',
    help:
      actions.length > 1
        ? `Allow the steps that should run: --allow ${actions.join(',')}, or \`allow: [${actions.join(', ')}]\` in the scenario or the Action.`
        : steps[0]?.help,
  };
}

/** The repository's and the caller's faults fail. Ours and the machine's are crashes, which prove nothing. */
export function outcomeOfError(error: unknown): Outcome {
  const reason = placedMessage(error);
  if (/ENOSPC|No space left on device/.test(reason)) return { verdict: 'crashed', reason, help: STORAGE_HELP };
  if (error instanceof CloneError) return { verdict: error.transient ? 'crashed' : 'failed', reason, help: error.help };
  if (error instanceof UserError) {
    const ours = error.code === 'storage' || error.code === 'machine';
    return { verdict: ours ? 'crashed' : 'failed', reason, help: error.help };
  }
  return { verdict: 'crashed', reason };
}

export function resultOfError(error: unknown): StepResult {
  const { verdict, ...why } = outcomeOfError(error);
  if (verdict !== 'crashed') return { status: verdict, ...why };
  const storage = errnoOf(error) === 'storage' || errnoOf(error) === 'ENOSPC';
  return { status: verdict, ...why, crash: error instanceof BridgeError ? 'sandbox' : storage ? 'storage' : 'runner' };
}

export function outcomeOfHalt(cause: NonNullable<Halt['cause']>): Outcome {
  if (cause === 'cancelled') return { verdict: 'cancelled', reason: 'The run was cancelled.' };
  return { verdict: 'failed', reason: cause.reason, help: cause.help };
}
