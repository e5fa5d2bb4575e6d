import { diagnose } from '../diagnosis/diagnose.ts';
import type { ScenarioRecord } from '../evidence/record.ts';
import { openTree } from '../files/tree.ts';
import type { Plan } from '../plan/types.ts';
import type { ScenarioRun } from './context.ts';

/** Records the cause and the fixes of a scenario that did not pass, while its clone is still there. */
export async function recordDiagnosis(run: ScenarioRun, record: ScenarioRecord, plan: Plan | undefined): Promise<void> {
  const { scenario, target, folders, recorder } = run;
  const ended = { record, scenario, target, plan, tree: openTree(folders.repo) };
  const { others, ...facts } = await diagnose(ended, openTree(recorder.runDir));
  for (const { step, failure } of others) recorder.stepFacts(step, { failure });
  recorder.facts(facts);
}
