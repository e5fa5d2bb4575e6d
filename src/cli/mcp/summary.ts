import type { RunRecord, ScenarioRecord } from '../../evidence/record.ts';

const MAX_SUMMARY_BYTES = 12_000;
const MAX_LIST_BYTES = 4000;

/** What a result leads with. Scenarios that failed come first, and what does not fit is counted. */
export function summarise({ verdict, runId, scenarios }: RunRecord): Record<string, unknown> {
  const ordered = scenarios.toSorted((a, b) => Number(!a.failure) - Number(!b.failure));
  return { verdict, runId, ...within(MAX_SUMMARY_BYTES, 'scenarios', ordered.map(summariseScenario)) };
}

function summariseScenario(scenario: ScenarioRecord): object {
  const { name, verdict, failure, fixes = [], proved, commit, review, steps } = scenario;
  const states = steps.map(({ id, status }) => ({ id, status }));
  return {
    name,
    verdict,
    failure: failure && { cause: failure.cause, kind: failure.kind },
    ...within(MAX_LIST_BYTES, 'fixes', fixes),
    proved,
    notProved: scenario.notProved && [...new Set(scenario.notProved.map(({ action }) => action))],
    commit,
    review: review && { risk: review.risk, digest: review.digest },
    ...within(MAX_LIST_BYTES, 'steps', states),
  };
}

function within(bytes: number, key: string, items: object[]): object {
  let room = bytes;
  const kept = items.filter((item) => (room -= Buffer.byteLength(JSON.stringify(item))) >= 0);
  return { [key]: kept, ...(kept.length < items.length && { [`${key}LeftOut`]: items.length - kept.length }) };
}
