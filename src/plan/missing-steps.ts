import { ecosystemOf } from '../ecosystems/all.ts';
import type { NotProved } from '../evidence/record.ts';
import { ancestry } from '../files/paths.ts';
import { type Action, ACTIONS, type Scenario } from '../scenario/scenario.ts';
import type { ProjectPlan } from './projects.ts';
import type { PlannedStep } from './types.ts';

const MOST_NOT_RUN = 200;

/** The actions that a reader would expect a pass to cover, and for which the plan has no step. */
export function missingSteps(scenario: Scenario, steps: PlannedStep[], projects: ProjectPlan[]): NotProved[] {
  const explain = (action: Action, own: ProjectPlan | undefined): string => {
    if (action === 'service') return 'the scenario starts no services';
    if (scenario.readme) return `the README gives no ${action} command`;
    if (
      scenario.steps?.every((step) => step.action !== action || step.run !== undefined || step.directory !== undefined)
    )
      return `the scenario has no ${action} step`;
    if (own === undefined) return 'no project was detected';
    const { manager, directory } = own.project;
    return ecosystemOf(manager)?.whyNoCommand?.(action, directory) ?? `no ${action} step was detected`;
  };
  const isExpected = (action: Action, { commands }: ProjectPlan): boolean =>
    action === 'test' || ((action === 'install' || action === 'build') && commands[action] !== undefined);

  return ACTIONS.flatMap((action): NotProved[] => {
    const own = steps.filter((step) => step.action === action);
    // A command of the scenario's or the README's may cover any project in its folder or below.
    const covers = ({ project, directory, isWritten, readme }: PlannedStep, one: ProjectPlan): boolean =>
      project === one.project || (Boolean(isWritten || readme) && ancestry(one.project.directory).includes(directory));
    const lacking = projects.filter(
      (one) => isExpected(action, one) && !one.fault && !own.some((step) => covers(step, one)),
    );
    if (projects.length > 1 && lacking.length > 0 && (own.length > 0 || !(scenario.steps || scenario.readme))) {
      return lacking.map((one) => {
        const { directory, manager } = one.project;
        return { action, code: 'no-step', directory, manager, message: explain(action, one) };
      });
    }
    const isDue = own.length === 0 && (action === 'test' || scenario.require.includes(action) || lacking.length > 0);
    const { directory } = scenario;
    return isDue ? [{ action, code: 'no-step', directory, message: explain(action, projects[0]) }] : [];
  });
}

/** The projects that were found, and that no step is for. */
export function projectsNotRun(others: ProjectPlan[]): NotProved[] {
  return others.slice(0, MOST_NOT_RUN).map(({ project: { directory, manager }, commands }) => ({
    action: ACTIONS.find((action) => commands[action]) ?? 'install',
    code: 'project-not-run',
    directory,
    manager,
    message: `no step is for this ${manager} project`,
  }));
}
