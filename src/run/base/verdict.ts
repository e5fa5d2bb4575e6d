import { type Baseline, compareWithBase } from '../../comparison/compare.ts';
import { failureOfVerdict } from '../../evidence/failure.ts';
import type { ScenarioRecord } from '../../evidence/record.ts';
import { wentWell } from '../../evidence/verdict.ts';
import { outcomeOfHalt } from '../outcome.ts';
import type { RunRequest } from '../request.ts';

/** The comparison for a scenario that has ended, with its failure where the caller's `failOn` says so. */
export function judgeAgainst(baseline: Baseline, head: ScenarioRecord, request: RunRequest): Partial<ScenarioRecord> {
  const { base, refusal } = compareWithBase(head, baseline, request.base?.failOn ?? []);
  if (!wentWell(head)) return { base };
  if (request.signal.aborted) {
    const outcome = outcomeOfHalt('cancelled');
    return { base, ...outcome, failure: failureOfVerdict(outcome) };
  }
  if (!refusal) return { base };
  const failure = {
    kind: 'policy',
    cause: 'fail-on',
    evidence: 'the caller set fail-on, and no step is at fault',
  } as const;
  // Its steps went well, so as a later run's base it would be taken for broken.
  return { base, verdict: 'failed', code: 'fail-on', ...refusal, unsound: true, failure };
}
