import type { RunRecord, ScenarioRecord, Status, StepRecord } from './record.ts';

/** How the reason of a step that its review blocked begins. */
export const REVIEW_BLOCK = 'the install review';

const WORST_FIRST: Status[] = ['cancelled', 'crashed', 'failed', 'blocked', 'running', 'planned', 'passed'];

export function runVerdict(scenarios: readonly ScenarioRecord[]): Status {
  return WORST_FIRST.find((status) => scenarios.some(({ verdict }) => verdict === status)) ?? 'blocked';
}

/** The step that keeps a scenario from passing. A blocked detected step does not, unless it is a refused install. */
export function decidingStep(steps: readonly StepRecord[]): StepRecord | undefined {
  return steps.find(
    (step) =>
      !['passed', 'planned'].includes(step.status) &&
      !(step.status === 'blocked' && step.detected && !isRefusedInstall(step)),
  );
}

// By `install.scripts`, or by its review. Either of the review's marks is enough,
// since redaction can change any one word.
function isRefusedInstall({ reason = '', help = '' }: StepRecord): boolean {
  return (
    /^`?install\.scripts`? cannot be kept/.test(reason) ||
    reason.startsWith(REVIEW_BLOCK) ||
    /:[0-9a-f]{64}" \}$/.test(help)
  );
}

/** Gives a last word to the steps of a scenario that ended before they did. */
export function closeUnfinished({ steps, verdict, reason }: ScenarioRecord): void {
  for (const step of steps) {
    if (step.status === 'running') Object.assign(step, { status: verdict, reason });
    if (step.status === 'planned')
      Object.assign(step, { status: 'blocked', reason: 'not run, because the scenario had ended' });
  }
}

/** Completes the record of a run whose process is gone. */
export function closeAbandoned(record: RunRecord): void {
  const cancelled = record.verdict === 'cancelled';
  for (const scenario of record.scenarios.filter(({ verdict }) => verdict === 'running')) {
    scenario.verdict = cancelled ? 'cancelled' : 'crashed';
    scenario.reason = cancelled ? 'The run was cancelled.' : 'Firstrun itself was killed, or its machine stopped.';
    for (const step of scenario.steps) if (step.status === 'running' && !cancelled) step.crash = 'runner';
    closeUnfinished(scenario);
  }
  record.verdict = cancelled ? 'cancelled' : runVerdict(record.scenarios);
}
