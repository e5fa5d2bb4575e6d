import type { ScenarioRecord, Status, StepRecord } from './record.ts';

const WORST_FIRST: Status[] = ['cancelled', 'crashed', 'failed', 'blocked', 'running', 'planned', 'passed'];

export function runVerdict(scenarios: readonly ScenarioRecord[]): Status {
  return WORST_FIRST.find((status) => scenarios.some(({ verdict }) => verdict === status)) ?? 'blocked';
}

/** The step that keeps a scenario from passing. A detected step that was blocked leaves the verdict alone. */
export function decidingStep(steps: readonly StepRecord[]): StepRecord | undefined {
  return steps.find(
    ({ status, detected }) => !['passed', 'planned'].includes(status) && !(status === 'blocked' && detected),
  );
}
