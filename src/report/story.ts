import type { ScenarioRecord, StepRecord } from '../evidence/record.ts';
import { decidingStep, wentWell } from '../evidence/verdict.ts';

export interface Story {
  /** The step that kept the scenario from passing. */
  step?: StepRecord;
  reason?: string;
  remedies: string[];
}

const MOST_REMEDIES = 4;

/** What a report says first about a scenario. */
export function storyOf(scenario: ScenarioRecord): Story {
  const step = wentWell(scenario) ? undefined : decidingStep(scenario.steps);
  const denied = scenario.network.connections.filter(
    (one) => one.step === step?.id && one.decision === 'denied' && !one.ignored,
  );
  const said = [scenario.help, step?.help].filter((help) => help !== undefined);
  const remedies = said.length > 0 ? said : denied.flatMap(({ help }) => help ?? []);
  return { step, reason: scenario.reason ?? step?.reason, remedies: [...new Set(remedies)].slice(0, MOST_REMEDIES) };
}
