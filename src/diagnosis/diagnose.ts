import { orUndefined } from '../errors/errors.ts';
import type { Failure, Fix, ScenarioRecord, StepRecord } from '../evidence/record.ts';
import { decidingStep, failingSteps } from '../evidence/verdict.ts';
import type { FolderTree } from '../files/tree.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { unknownCause } from './causes/unknown.ts';
import { readLogEnd } from './log.ts';
import type { EndedScenario, Failed, Finding } from './rule.ts';
import { RULES } from './rules.ts';

export interface Diagnosis extends Pick<ScenarioRecord, 'fixes'> {
  failure: Failure;
  /** Where several projects failed: the failures of the steps that did not decide the verdict. */
  others: { step: string; failure: Failure }[];
}

/** Why a scenario did not pass, and what would mend it. `evidence` is the run's folder. */
export async function diagnose(ended: EndedScenario, evidence: FolderTree): Promise<Diagnosis> {
  const { record, scenario } = ended;
  const explain = async (step: StepRecord | undefined): Promise<{ failure: Failure; fixes: Fix[] }> => {
    // With several projects, the scenario's reason tells of all that failed.
    const reason = step?.project ? `${step.id}: ${step.reason}` : (record.reason ?? record.verdict);
    const lines = orUndefined(() => step && readLogEnd(evidence, step)) ?? [];
    const code = step?.project ? step.code : (record.code ?? step?.code);
    const { fixes = [], ...failure } = await findCause({ ...ended, step, code, reason, lines });
    return { failure, fixes };
  };
  const deciding = decidingStep(record.steps);
  const first = await explain(deciding);
  const others = await Promise.all(
    failingSteps(record.steps)
      .filter((step) => step !== deciding)
      .map(async (step) => ({ step: step.id, ...(await explain(step)) })),
  );
  const all = [first, ...others].flatMap(({ fixes }) => fixes).map((fix) => keepAllowed(fix, scenario));
  const fixes = [...new Map(all.map((fix) => [JSON.stringify(fix), fix])).values()];
  return {
    failure: first.failure,
    fixes: fixes.length > 0 ? fixes : undefined,
    others: others.map(({ step, failure }) => ({ step, failure })),
  };
}

async function findCause(failed: Failed): Promise<Finding> {
  for (const rule of RULES) {
    // The steps may have left a file that cannot be read. The rule then has no evidence, and the others still may.
    const finding = await Promise.resolve(failed)
      .then(rule)
      .catch(() => undefined);
    if (finding) return finding;
  }
  return unknownCause(failed);
}

/** A first scenario file must allow what the flags did. */
export function keepAllowed(fix: Fix, { place, allow }: Scenario): Fix {
  return place || !fix.scenario || allow.length === 0 ? fix : { ...fix, scenario: { allow, ...fix.scenario } };
}
