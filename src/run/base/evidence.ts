import { messageOf } from '../../errors/errors.ts';
import { listRuns } from '../../evidence/catalogue.ts';
import { readRecord } from '../../evidence/open.ts';
import type { ScenarioRecord } from '../../evidence/record.ts';
import type { Run } from '../context.ts';
import type { Emit } from '../events.ts';
import type { FoundEvidence, WantedEvidence } from '../request.ts';

const CONCLUSIVE = ['passed', 'failed', 'blocked', 'planned'];

/** An earlier run that can stand in for the base's: from the local store, or else from the front end. */
export async function findEarlier(
  wanted: WantedEvidence,
  { request, emit, redactor }: Pick<Run, 'request' | 'redactor'> & { emit: Emit },
): Promise<FoundEvidence | undefined> {
  try {
    const local = findLocally(wanted, request.stateDir);
    const found = local ?? (await request.base?.findEvidence?.(wanted));
    return found && standsIn(found.scenario, wanted) ? found : undefined;
  } catch (error) {
    const message = redactor.clean(`Earlier evidence of the base was not read: ${messageOf(error)}`);
    emit({ type: 'progress', message });
    return undefined;
  }
}

function findLocally(wanted: WantedEvidence, stateDir: string): FoundEvidence | undefined {
  for (const { runId, verdict, inProgress } of listRuns(stateDir, Date.now())) {
    if (inProgress || verdict === 'unreadable') continue;
    const { finishedAt, scenarios } = readRecord(stateDir, runId);
    const scenario = scenarios.find((one) => standsIn(one, wanted));
    if (finishedAt !== null && scenario) return { runId, scenario };
  }
  return undefined;
}

function standsIn(scenario: ScenarioRecord, wanted: WantedEvidence): boolean {
  const isSame = (['name', 'repo', 'commit', 'policy'] as const).every((key) => scenario[key] === wanted[key]);
  const isSound = CONCLUSIVE.includes(scenario.verdict) && scenario.failure?.kind !== 'infrastructure';
  return (
    isSame && isSound && !scenario.unsound && !scenario.uncommitted && !/^(?:refs\/)?pull\//.test(scenario.ref ?? '')
  );
}
