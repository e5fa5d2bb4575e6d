import { placedMessage, UserError } from '../errors.ts';
import type { ScenarioRecord, StepRecord } from '../evidence/record.ts';
import { decidingStep } from '../evidence/verdict.ts';
import { FileTooLarge } from '../files/tree.ts';
import { CloneError } from '../resources/git/clone.ts';

export type Outcome = Pick<ScenarioRecord, 'verdict' | 'reason' | 'help'>;

export function outcomeOfSteps(steps: readonly StepRecord[]): Outcome {
  const deciding = decidingStep(steps);
  if (deciding) return { verdict: deciding.status, reason: `${deciding.id}: ${deciding.reason}`, help: deciding.help };
  if (steps.some(({ status }) => status === 'passed')) return { verdict: 'passed' };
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
  if (error instanceof CloneError) return { verdict: error.transient ? 'crashed' : 'failed', reason, help: error.help };
  if (error instanceof UserError) {
    const ours = error.code === 'storage' || error.code === 'machine';
    return { verdict: ours ? 'crashed' : 'failed', reason, help: error.help };
  }
  return { verdict: error instanceof FileTooLarge ? 'failed' : 'crashed', reason };
}
