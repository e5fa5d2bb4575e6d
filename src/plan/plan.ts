import { ecosystemOf } from '../ecosystems/all.ts';
import type { Versions } from '../ecosystems/runner-rules.ts';
import type { Notice } from '../evidence/record.ts';
import type { Tree } from '../files/tree.ts';
import { defaultCheck } from '../providers/check.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { followsBlocked, judgeStep } from './allowlist.ts';
import { completePlan } from './complete.ts';
import { detectSteps, expandSteps, type WantedStep } from './detected-steps.ts';
import { Projects } from './projects.ts';
import type { Blocked, Plan, PlannedStep } from './types.ts';

/** The plan for written or detected steps. */
export function planScenario(scenario: Scenario, tree: Tree, versions: Versions): Plan {
  const projects = new Projects(scenario, tree, versions);
  const wanted = scenario.steps
    ? expandSteps(scenario, scenario.steps, projects, tree)
    : detectSteps(scenario, projects, tree);
  const areSeveral = new Set(wanted.flatMap(({ from }) => from?.project ?? [])).size > 1;
  const notices: Notice[] = [];
  const steps: PlannedStep[] = [];
  let stopper: Blocked | undefined;

  for (const one of wanted) {
    const step = fillStep(one, scenario, projects, areSeveral);
    if (step.detected && step.action !== 'install' && step.command)
      step.place = ecosystemOf(step.project?.manager)?.scriptPlace?.(step.command, step.directory, tree);
    const earlier = stopper ?? step.blocked;
    const { blocked, cut } = earlier || step.fault ? { blocked: earlier } : judgeStep(step, scenario, tree);
    if (cut !== undefined) notices.push(notFollowed(step, cut));
    steps.push(blocked ? { ...step, blocked } : step);
    if (blocked && !step.detected && !step.isIndependent) stopper ??= followsBlocked(step, blocked.help);
  }
  return completePlan(scenario, tree, projects, { steps, notices });
}

function fillStep(
  { run, from, ...step }: WantedStep,
  scenario: Scenario,
  projects: Projects,
  areSeveral: boolean,
): PlannedStep {
  const folder = step.directory ?? from?.project.directory ?? scenario.directory;
  const { project, commands, fault } = from ?? {};
  const isIndependent = (areSeveral && from !== undefined) || undefined;
  // Alone, a project that cannot be read leaves nothing to plan.
  if (fault && !isIndependent) throw fault;
  // Where one project runs alone, a command at the top is for that one, whatever it calls.
  const isFree = step.directory !== undefined || scenario.projects !== undefined || projects.chosen.length > 1;
  const found = from && commands?.[step.action];
  // An install runs where its workspace's does.
  const isPlaced = found && (step.directory === undefined || step.action === 'install');
  return {
    ...step,
    command: run ?? found?.command ?? null,
    directory: isPlaced ? found.directory : folder,
    project: project ?? projects.forCommand(folder, isFree ? (run ?? '') : '', step.directory !== undefined),
    detected: scenario.steps === undefined,
    isWritten: run !== undefined || undefined,
    isIndependent,
    fault: step.action === 'env-save' ? undefined : fault,
    ...(run === undefined && step.action === 'provider-check' ? defaultCheck(scenario.providers) : {}),
  };
}

function notFollowed({ id, place }: PlannedStep, limit: string): Notice {
  return {
    code: 'command-not-followed',
    level: 'warning',
    message: `The command of the step "${id}" ${limit}, so an install or a launch in the rest of it is not seen.`,
    help: 'Split it into several steps. See docs/limits.md.',
    place,
  };
}
