import type { Failure, ScenarioRecord } from './record.ts';
import { wentWell } from './verdict.ts';

/** What a verdict alone tells. It stands until the diagnosis, and for a run that was killed before that. */
export function failureOfVerdict(scenario: Pick<ScenarioRecord, 'verdict' | 'reason'>): Failure | undefined {
  if (wentWell(scenario)) return undefined;
  const { verdict, reason: evidence = verdict } = scenario;
  if (verdict === 'crashed' || verdict === 'cancelled') return { kind: 'infrastructure', cause: verdict, evidence };
  return { kind: verdict === 'blocked' ? 'policy' : 'repository', cause: 'unknown', evidence };
}
