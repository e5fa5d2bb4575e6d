import type { Project } from '../../ecosystems/project.ts';
import type { Versions } from '../../ecosystems/runner-rules.ts';
import type { Tree } from '../../files/tree.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { followsBlocked, judgeStep } from '../allowlist.ts';
import { completePlan } from '../complete.ts';
import { Projects } from '../projects.ts';
import type { Blocked, Plan, PlannedStep, TargetName } from '../types.ts';
import { identify } from './identity.ts';
import { missingScript } from './rules.ts';
import { readmeSteps } from './steps.ts';

/** The plan for `steps: readme`. Its steps are judged as written ones, but for a launch that is not allowed. */
export function planReadme(scenario: Scenario, tree: Tree, versions: Versions, target: TargetName | undefined): Plan {
  const identity = identify(tree, scenario.directory, target);
  const mayLaunch = scenario.allow.includes('launch');
  const hasServices = scenario.network.services.length > 0;
  const projects = new Projects({ ...scenario, steps: [] }, tree, versions);
  const read = (project: Project | undefined): ReturnType<typeof readmeSteps> =>
    readmeSteps(scenario.directory, { tree, identity, project, mayLaunch, hasServices });

  let detection = projects.at(scenario.directory);
  let found = read(detection?.project);
  if (detection === undefined) {
    // The README may lead to the project: `cd app`.
    for (const folder of new Set(found.steps.map(({ directory }) => directory))) detection ??= projects.at(folder);
    if (detection) found = read(detection.project);
  }

  const main = detection?.fault ? undefined : detection?.project;
  let stopper: Blocked | undefined;
  const steps = found.steps.map((written): PlannedStep => {
    const step = { ...written, project: projects.forCommand(written.directory, written.readme?.text ?? '') ?? main };
    const lacksScript = missingScript(step.readme?.text ?? '', step.directory, tree);
    const isExcused = step.action === 'launch' && !mayLaunch;
    // It need not start to be found broken, which its turn will show.
    if (isExcused && lacksScript && !stopper) return step;
    const blocked = stopper ?? judgeStep(step, scenario, tree).blocked;
    if (blocked && !isExcused) stopper ??= followsBlocked(step, blocked.help);
    return blocked ? { ...step, blocked, excused: isExcused } : step;
  });
  return completePlan(scenario, projects, { ...found, steps });
}
