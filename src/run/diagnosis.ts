import { diagnose, keepAllowed } from '../diagnosis/diagnose.ts';
import { foreseenFixes } from '../diagnosis/host-fixes.ts';
import type { EndedScenario } from '../diagnosis/rule.ts';
import type { ScenarioRecord } from '../evidence/record.ts';
import { openTree } from '../files/tree.ts';
import type { Plan } from '../plan/types.ts';
import { userEnv } from '../resources/git/git-env.ts';
import { gitRunner } from '../resources/git/git-process.ts';
import type { ScenarioRun } from './context.ts';

/** Records the cause and the fixes of a scenario that did not pass, while its clone is still there. */
export async function recordDiagnosis(
  run: ScenarioRun,
  record: ScenarioRecord,
  known: Pick<EndedScenario, 'plan' | 'errorPlace'>,
): Promise<void> {
  const { scenario, target, folders, recorder, request } = run;
  const { localRoot } = target;
  const checkout = localRoot
    ? { tree: openTree(localRoot), git: gitRunner(localRoot, userEnv(request.env), request) }
    : undefined;
  const ended = { record, scenario, target, tree: openTree(folders.repo), checkout, ...known };
  const { others, ...facts } = await diagnose(ended, openTree(recorder.runDir));
  for (const { step, failure } of others) recorder.stepFacts(step, { failure });
  recorder.facts(facts);
}

/** Adds the grants that a plan foretells or a learning run has used, whatever the verdict. */
export function recordForeseenFixes(run: ScenarioRun, record: ScenarioRecord, plan: Plan | undefined): void {
  const { scenario, target, folders, recorder, learns } = run;
  const foreseen = foreseenFixes({ record, scenario, target, plan, tree: openTree(folders.repo) }, !learns);
  const fixes = [...(record.fixes ?? []), ...foreseen.map((fix) => keepAllowed(fix, scenario))];
  if (foreseen.length > 0) recorder.facts({ fixes: [...new Map(fixes.map((fix) => [fix.summary, fix])).values()] });
}
