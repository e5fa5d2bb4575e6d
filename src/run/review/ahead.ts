import type { StepRecord } from '../../evidence/record.ts';
import { isSameProject, stops } from '../../evidence/verdict.ts';
import { followsBlocked, judgeStep } from '../../plan/allowlist.ts';
import type { Plan } from '../../plan/types.ts';
import { word } from '../../report/reasons.ts';
import type { ScenarioRun } from '../context.ts';
import type { Reviewer } from './reviewer.ts';

/**
 * Reviews each project's first step that installs, where it will not get its turn: in a plan, or because it is
 * blocked. Returns the steps, with those blocked that a review holds back.
 */
export async function reviewAhead(
  { request, scenario, halt, recorder }: ScenarioRun,
  plan: Plan,
  given: StepRecord[],
  reviewer: Reviewer,
): Promise<StepRecord[]> {
  if (request.mode === 'run' && !plan.steps.some(({ blocked }) => blocked)) return given;
  const done: StepRecord['project'][] = [];
  let steps = given;
  for (const [index, step] of plan.steps.entries()) {
    const state = steps[index] as StepRecord;
    if (step.fault || done.some((project) => isSameProject(project, state.project))) continue;
    const judgement = judgeStep(step, scenario, reviewer.tree);
    if (!judgement.installs) continue;
    done.push(state.project);
    if (request.mode === 'run' && !step.blocked) continue;
    const why = await reviewer.review(step, judgement);
    halt.signal.throwIfAborted();
    if (why === undefined) continue;
    steps = steps.map((one, at) => {
      if (at < index || one.status !== 'planned' || !stops({ ...state, status: 'blocked' }, one)) return one;
      const facts = { status: 'blocked', ...word(at === index ? why : followsBlocked(step)) } as const;
      recorder.stepFacts(one.id, facts);
      return { ...one, ...facts };
    });
  }
  return steps;
}
