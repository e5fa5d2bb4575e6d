import { diagnose, keepAllowed } from '../diagnosis/diagnose.ts';
import { foreseenFixes } from '../diagnosis/host-fixes.ts';
import type { EndedScenario } from '../diagnosis/rule.ts';
import { messageOf } from '../errors/errors.ts';
import type { ScenarioRecord } from '../evidence/record.ts';
import { openTree } from '../files/tree.ts';
import type { Plan } from '../plan/types.ts';
import { userEnv } from '../resources/git/git-env.ts';
import { gitRunner } from '../resources/git/git-process.ts';
import type { ScenarioRun } from './context.ts';

type Known = Pick<EndedScenario, 'plan' | 'errorPlace'>;

/** Records a scenario's cause and fixes, while its clone is still there. Trouble with that leaves the verdict alone. */
export async function recordDiagnosis(
  run: ScenarioRun,
  finished: () => ScenarioRecord,
  { hasFailed, foresees, ...known }: Known & { hasFailed: boolean; foresees: boolean },
): Promise<void> {
  try {
    if (hasFailed) await recordCause(run, finished(), known);
    if (foresees) recordForeseenFixes(run, finished(), known.plan);
  } catch (error) {
    run.recorder.showProgress(`The cause and the fixes could not be worked out: ${messageOf(error)}`);
  }
}

async function recordCause(run: ScenarioRun, record: ScenarioRecord, known: Known): Promise<void> {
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
function recordForeseenFixes(run: ScenarioRun, record: ScenarioRecord, plan: Plan | undefined): void {
  const { scenario, target, folders, recorder, learns } = run;
  const foreseen = foreseenFixes({ record, scenario, target, plan, tree: openTree(folders.repo) }, !learns);
  const fixes = [...(record.fixes ?? []), ...foreseen.map((fix) => keepAllowed(fix, scenario))];
  if (foreseen.length > 0) recorder.facts({ fixes: [...new Map(fixes.map((fix) => [fix.summary, fix])).values()] });
}
