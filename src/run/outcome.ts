import { errnoOf, placedMessage, UserError } from '../errors/errors.ts';
import { STORAGE_HELP } from '../evidence/journal.ts';
import { proofOf } from '../evidence/proof.ts';
import type { Worded } from '../evidence/reason.ts';
import type { Crash, ScenarioRecord, StepRecord } from '../evidence/record.ts';
import { decidingStep, failingSteps, wentWell } from '../evidence/verdict.ts';
import type { Plan } from '../plan/types.ts';
import { unprovedText } from '../report/proof.ts';
import { word } from '../report/reasons.ts';
import { CloneError } from '../resources/git/clone.ts';
import { BridgeError } from '../sandbox/bridge.ts';
import type { Scenario } from '../scenario/scenario.ts';
import type { Halt } from './halt.ts';
import type { StepResult } from './steps/types.ts';

export type Outcome = Pick<ScenarioRecord, 'verdict' | 'code' | 'reason' | 'help' | 'failure'>;

export function outcomeOfSteps(steps: StepRecord[]): Outcome {
  const deciding = decidingStep(steps);
  if (deciding) {
    const all = [deciding, ...failingSteps(steps).filter((step) => step !== deciding)];
    const { status, code, help } = deciding;
    return { verdict: status, code, reason: all.map(({ id, reason }) => `${id}: ${reason}`).join('; '), help };
  }
  if (isOnlyEnvSave(steps)) return noProject('blocked', steps);
  // Starting a server runs nothing of the repository's, so it is a pass only where nothing else was asked for.
  const isOnlyServices = steps.every(({ action, command }) => action === 'service' && !command);
  const proves = ({ action }: StepRecord): boolean => action !== 'rollback' && (action !== 'service' || isOnlyServices);
  if (steps.some((step) => step.status === 'passed' && proves(step))) return { verdict: 'passed' };
  if (steps.some(({ continued }) => continued)) return { verdict: 'failed', ...word({ code: 'no-step-passed' }) };
  const actions = [...new Set(steps.map(({ action }) => action))].filter(
    (action) => action !== 'launch' && action !== 'service',
  );
  const help = steps.find(({ status }) => status !== 'passed')?.help;
  return { verdict: 'blocked', ...word({ code: 'nothing-allowed', actions, help }) };
}

/** A plan shows what it found, and says beforehand what a run of nothing but env-save would. */
export function outcomeOfPlan(steps: StepRecord[]): Outcome {
  if (steps.some(({ status }) => status === 'failed')) return outcomeOfSteps(steps);
  return steps.length > 0 && isOnlyEnvSave(steps) ? noProject('planned', steps) : { verdict: 'planned' };
}

/** Writing .env or starting a database says nothing about a setup. */
function isOnlyEnvSave(steps: StepRecord[]): boolean {
  return steps.every(({ detected, action }) => detected && (action === 'env-save' || action === 'service'));
}

function noProject(verdict: Outcome['verdict'], steps: StepRecord[]): Outcome {
  return { verdict, ...word({ code: 'no-project', hasEnvSave: steps.some(({ action }) => action === 'env-save') }) };
}

/** Fails an outcome that went well, where the steps have not proved all that `require` names. */
export function outcomeOfRequire(scenario: Scenario, plan: Plan, steps: StepRecord[], outcome: Outcome): Outcome {
  const { notProved } = proofOf({
    steps,
    allow: scenario.allow,
    directory: scenario.directory,
    notProved: plan.missing,
  });
  // `require` is about what the scenario runs. A Compose file nearly always has the app too, which is not started.
  const [first, ...others] = notProved.filter(
    ({ action, code }) =>
      code !== 'project-not-run' &&
      code !== 'service-not-started' &&
      scenario.require.some((required) => required === action),
  );
  if (first === undefined || !wentWell(outcome)) return outcome;
  const isPolicy = first.code === 'not-allowed' || first.code === 'blocked';
  return {
    verdict: 'failed',
    ...word({ code: 'not-proved', unmet: [first, ...others] }),
    failure: {
      kind: isPolicy ? 'policy' : 'repository',
      cause: 'not-proved',
      evidence: unprovedText([first, ...others]),
    },
  };
}

/** The repository's and the caller's faults fail. Ours and the machine's are crashes, which prove nothing. */
export function outcomeOfError(error: unknown): Outcome & Worded {
  const reason = placedMessage(error);
  if (errnoOf(error) === 'ENOSPC' || errnoOf(error) === 'EDQUOT')
    return { verdict: 'crashed', code: 'storage', reason, help: STORAGE_HELP };
  if (error instanceof CloneError) {
    const ours = ['outage', 'machine', 'storage'].includes(error.kind);
    return { verdict: ours ? 'crashed' : 'failed', code: `clone-${error.kind}`, reason, help: error.help };
  }
  if (error instanceof UserError) {
    const ours = error.code === 'storage' || error.code === 'machine';
    return { verdict: ours ? 'crashed' : 'failed', code: error.code, reason, help: error.help };
  }
  return { verdict: 'crashed', code: 'error', reason };
}

export function resultOfError(error: unknown): StepResult {
  const { verdict, ...why } = outcomeOfError(error);
  const crash: Crash = error instanceof BridgeError ? 'sandbox' : why.code === 'storage' ? 'storage' : 'runner';
  return { status: verdict, why, crash: verdict === 'crashed' ? crash : undefined };
}

export function outcomeOfHalt(cause: NonNullable<Halt['cause']>, isCloning = false): Outcome & Worded {
  if (cause === 'cancelled') return { verdict: 'cancelled', ...word({ code: 'run-cancelled' }) };
  return isCloning
    ? { verdict: 'crashed', ...word({ code: 'clone-timeout', cause: cause.why }) }
    : { verdict: 'failed', ...word(cause.why) };
}
