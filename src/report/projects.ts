import type { ScenarioRecord, StepRecord } from '../evidence/record.ts';
import { decidingStep, failingSteps } from '../evidence/verdict.ts';

/** One review, as a scenario that has no other. `label` names its step where there are several. */
export interface ShownReview {
  scenario: ScenarioRecord;
  label: string;
  /** That of its files in the scenario's folder, less `.md` or `.json`. */
  name: string;
}

/** Such as `api (uv)`, for the first in a row of steps whose projects are in one folder. */
export function projectHeading(
  { steps, projects = [] }: ScenarioRecord,
  { id, project }: StepRecord,
): string | undefined {
  const before = steps[steps.findIndex((step) => step.id === id) - 1];
  if (project === undefined || before?.project?.directory === project.directory) return undefined;
  const managers = projects.filter(({ directory }) => directory === project.directory).map(({ manager }) => manager);
  return projectName({ ...project, manager: managers.join(', ') });
}

export function projectName({ directory, manager }: { directory: string; manager?: string }): string {
  return `${directory === '.' ? 'the root' : directory} (${manager})`;
}

export function reviewsOf(scenario: ScenarioRecord): ShownReview[] {
  if (scenario.reviews === undefined) return scenario.review ? [{ scenario, label: '', name: 'review' }] : [];
  return scenario.reviews.map(({ step, name, ...review }) => ({
    // Which install left a script on disk is not known.
    scenario: { ...scenario, review, installedScripts: undefined },
    label: ` of ${step}`,
    name,
  }));
}

/** The deciding step with the scenario's blame, and then each other project's with its own. */
export function failuresOf(scenario: ScenarioRecord): { step?: StepRecord; failure?: ScenarioRecord['failure'] }[] {
  const deciding = decidingStep(scenario.steps);
  const others = failingSteps(scenario.steps).filter((step) => step !== deciding);
  return [{ step: deciding, failure: scenario.failure }, ...others.map((step) => ({ step, failure: step.failure }))];
}
