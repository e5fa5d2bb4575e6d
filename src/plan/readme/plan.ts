import { posix } from 'node:path';
import type { Project } from '../../ecosystems/project.ts';
import type { Versions } from '../../ecosystems/runner-rules.ts';
import { ancestry } from '../../files/paths.ts';
import type { Tree } from '../../files/tree.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { followsBlocked, judgeStep } from '../allowlist.ts';
import { completePlan } from '../complete.ts';
import { callsManager, type ProjectPlan, Projects } from '../projects.ts';
import type { Blocked, Plan, PlannedProject, PlannedStep, TargetName } from '../types.ts';
import { identify } from './identity.ts';
import { ecosystemOfProgram } from './programs.ts';
import { missingScript } from './rules.ts';
import { readmeSteps } from './steps.ts';

/** The plan for `steps: readme`. Its steps are judged as written ones, but for a launch that is not allowed. */
export function planReadme(scenario: Scenario, tree: Tree, versions: Versions, target: TargetName | undefined): Plan {
  const identity = identify(tree, scenario.directory, target);
  const mayLaunch = scenario.allow.includes('launch');
  const { env, services, network, allow } = scenario;
  // The scenario's own services stand for those of the README.
  const hasOwn = services !== undefined && !(Array.isArray(services) && services.length === 0);
  const hasServices = network.services.length > 0 || hasOwn;
  const mayStart = allow.includes('service') && services === undefined && !hasServices;
  const projects = new Projects({ ...scenario, steps: [] }, tree, versions);
  const read = (project: Project | undefined): ReturnType<typeof readmeSteps> =>
    readmeSteps(scenario.directory, { tree, identity, project, mayLaunch, hasServices, mayStart, env });

  let detection = projects.at(scenario.directory);
  let found = read(detection?.project);
  if (detection === undefined) {
    // The README may lead to the project: `cd app`.
    for (const folder of new Set(found.steps.map(({ directory }) => directory))) detection ??= projects.at(folder);
    if (detection) found = read(detection.project);
  }

  const main = detection?.fault ? undefined : detection?.project;
  // As for `python -m venv .venv` at a root that holds no project.
  const byTool = ({ readme }: PlannedStep): PlannedProject | undefined =>
    projects.found.find(({ project, fault }) => !fault && callsManager(project, readme?.text ?? ''))?.project;
  let stopper: Blocked | undefined;
  const steps = found.steps.map((written): PlannedStep => {
    const project =
      written.action === 'service' ? undefined : (projectOf(written, projects) ?? byTool(written) ?? main);
    const step = { ...written, project };
    const lacksScript = missingScript(step.readme?.text ?? '', step.directory, tree);
    const isExcused = step.action === 'launch' && !mayLaunch;
    // It need not start to be found broken, which its turn will show.
    if (isExcused && lacksScript && !stopper) return step;
    const blocked = stopper ?? judgeStep(step, scenario, tree).blocked;
    if (blocked && !isExcused) stopper ??= followsBlocked(step, blocked.help);
    return blocked ? { ...step, blocked, excused: isExcused } : step;
  });
  return completePlan(scenario, tree, projects, { ...found, steps });
}

/** A command may work on a project in another folder: `npm ci --prefix web`, `pip install -r api/requirements.txt`. */
function projectOf({ directory, readme }: PlannedStep, projects: Projects): PlannedProject | undefined {
  const text = readme?.text ?? '';
  const paths = text.split(/[\s=]/).map((word) => posix.join(directory, word, '/'));
  const isNamed = ({ project, fault }: ProjectPlan): boolean =>
    !fault &&
    !ancestry(directory).includes(project.directory) &&
    paths.some((path) => path.startsWith(`${project.directory}/`)) &&
    callsManager(project, text);
  // Its ecosystem's own tools, such as `symfony`, belong to a project as its manager does.
  const [manager] = ecosystemOfProgram({ words: text.split(' ', 1) })?.managers ?? [];
  return (
    projects.found.findLast(isNamed)?.project ?? projects.forCommand(directory, manager ? `${text}\n${manager}` : text)
  );
}
