import type { ProjectRecord, RunRecord, ScenarioRecord, Status, StepRecord } from './record.ts';

type ProjectKey = Pick<ProjectRecord, 'directory' | 'ecosystem'>;

const WORST_FIRST: Status[] = ['cancelled', 'crashed', 'failed', 'blocked', 'running', 'planned', 'passed'];

export function runVerdict(scenarios: readonly ScenarioRecord[]): Status {
  return WORST_FIRST.find((status) => scenarios.some(({ verdict }) => verdict === status)) ?? 'blocked';
}

/** The step that keeps a scenario from passing. Among those of several projects, the first of the worst. */
export function decidingStep(steps: readonly StepRecord[]): StepRecord | undefined {
  return failingSteps(steps).sort((a, b) => WORST_FIRST.indexOf(a.status) - WORST_FIRST.indexOf(b.status))[0];
}

/** The steps that did not pass by themselves, and not because of an earlier one: at most one a project. */
export function failingSteps(steps: readonly StepRecord[]): StepRecord[] {
  const failing: StepRecord[] = [];
  for (const step of steps) {
    const { status, excused, continued } = step;
    const counts = status !== 'passed' && status !== 'planned' && !excused && !continued;
    if (counts && !failing.some((earlier) => stops(earlier, step))) failing.push(step);
  }
  return failing;
}

/** Whether a step that did not pass keeps a later one from running. One project's fault leaves the others alone. */
export function stops(earlier: StepRecord, later: Pick<StepRecord, 'project' | 'action'>): boolean {
  const isOwnFault = (earlier.status === 'failed' || earlier.status === 'blocked') && earlier.code !== 'wall-clock';
  // The other projects need the services.
  if (isOwnFault && earlier.project && later.action === 'service') return false;
  return !(isOwnFault && earlier.project && later.project) || isSameProject(earlier.project, later.project);
}

export function isSameProject(a: ProjectKey | undefined, b: ProjectKey | undefined): boolean {
  return a?.directory === b?.directory && a?.ecosystem === b?.ecosystem;
}

/** The steps of a scenario that ended before they did, each with a last word. */
export function closeUnfinished({ steps, verdict, code, reason }: ScenarioRecord): StepRecord[] {
  return steps.map((step) => {
    if (step.status === 'running') return { ...step, status: verdict, code, reason };
    if (step.status !== 'planned') return step;
    return { ...step, status: 'blocked', code: 'scenario-ended', reason: 'not run, because the scenario had ended' };
  });
}

/** Completes the record of a run whose process is gone. */
export function closeAbandoned(record: RunRecord): void {
  const cancelled = record.verdict === 'cancelled';
  for (const scenario of record.scenarios.filter(({ verdict }) => verdict === 'running')) {
    scenario.verdict = cancelled ? 'cancelled' : 'crashed';
    scenario.code = cancelled ? 'run-cancelled' : 'run-killed';
    scenario.reason = cancelled ? 'The run was cancelled.' : 'Firstrun itself was killed, or its machine stopped.';
    for (const step of scenario.steps) if (step.status === 'running' && !cancelled) step.crash = 'runner';
    scenario.steps = closeUnfinished(scenario);
  }
  record.verdict = cancelled ? 'cancelled' : runVerdict(record.scenarios);
}

export function wentWell({ verdict }: { verdict: Status }): boolean {
  return verdict === 'passed' || verdict === 'planned';
}
