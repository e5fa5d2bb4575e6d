import { readCalls } from '../comparison/called-scripts.ts';
import type { Versions } from '../ecosystems/runner-rules.ts';
import type { StepRecord } from '../evidence/record.ts';
import type { Tree } from '../files/tree.ts';
import type { Ledger } from '../network/ledger.ts';
import { planScenario } from '../plan/plan.ts';
import type { Plan } from '../plan/types.ts';
import type { Scenario } from '../scenario/scenario.ts';
import type { ScenarioRun } from './context.ts';
import { supplyTools, type Tools } from './machine/tools.ts';
import { newProjectRecord, newStepRecord } from './records.ts';

/** Plans a scenario with the tools that its steps will have, and gives each step its first state. */
export async function planSteps(
  run: ScenarioRun,
  scenario: Scenario,
  tree: Tree,
  ledger: Ledger,
): Promise<{ plan: Plan; tools: Tools; steps: StepRecord[] }> {
  const planWith = async (versions: Versions): Promise<Plan> =>
    scenario.readme
      ? (await import('../plan/readme/plan.ts')).planReadme(scenario, tree, versions, run.target)
      : planScenario(scenario, tree, versions);
  const { versions: runners } = run.runner.machine;
  const draft = await planWith(runners);
  const tools = await supplyTools(run, tree, draft, ledger);
  // A manager's version can follow from its runtime's.
  const isSame = Object.keys(runners).every((program) => runners[program] === tools.versions[program]);
  const plan = isSame ? draft : await planWith(tools.versions);

  const steps = plan.steps.map((step) => ({ ...newStepRecord(step, scenario), ...readCalls(step, tree) }));
  const [first] = plan.projects;
  const managerVersion = first && (first.version ?? tools.versions[first.manager]);
  run.recorder.emit({
    type: 'scenario-planned',
    facts: {
      projects: plan.projects.map(newProjectRecord),
      manager: first?.manager ?? null,
      managerVersion,
      steps,
      notProved: plan.missing,
    },
  });
  const hints = run.request.mode === 'plan' ? plan.hints : [];
  return { plan: { ...plan, notices: [...plan.notices, ...hints, ...tools.notices] }, tools, steps };
}
