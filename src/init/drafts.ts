import type { Tree } from '../files/tree.ts';
import { planScenario } from '../plan/plan.ts';
import { groupProjects } from '../plan/project-groups.ts';
import { Projects } from '../plan/projects.ts';
import { planReadme } from '../plan/readme/plan.ts';
import { loadScenarios } from '../scenario/load.ts';
import { ACTIONS, type Action, type Scenario } from '../scenario/scenario.ts';
import { claimId } from '../scenario/step-ids.ts';
import { findCiReader } from './reads-ci.ts';
import type { Draft } from './scenario-file.ts';

const REQUIRED: Action[] = ['install', 'build', 'test'];
const LONGEST_NAME = 50;

/** The scenarios for the projects in `directory` and below: one for each group that needs no other. */
export function draftScenarios(tree: Tree, directory: string): Draft[] {
  const [usual] = loadScenarios(undefined, { names: [], allow: [...ACTIONS] }) as [Scenario];
  const scenario = { ...usual, directory };
  const found = new Projects(scenario, tree, {}).found.map(({ project }) => project);
  if (found.length <= 1) return [draft('contributor', scenario, tree)];
  const groups = groupProjects(found, tree);
  const taken = new Set<string>();
  return groups.map((group) => {
    const projects = [...new Set(group.map((project) => project.directory))];
    const words = projects
      .toSorted()[0]
      ?.toLowerCase()
      .match(/[a-z0-9]+/g) ?? ['root'];
    const name = groups.length === 1 ? 'contributor' : claimId(words.join('-').slice(0, LONGEST_NAME), taken);
    return draft(name, { ...scenario, projects }, tree);
  });
}

function draft(name: string, scenario: Scenario, tree: Tree): Draft {
  const plan = planScenario(scenario, tree, {});
  const { steps, missing } =
    plan.projects.length > 0 ? plan : planReadme({ ...scenario, readme: true }, tree, {}, undefined);
  const isProvable = (action: Action): boolean =>
    steps.some((step) => step.action === action) && !missing.some((one) => one.action === action);
  const { directory, projects } = scenario;
  return {
    name,
    plan,
    directory,
    projects: Array.isArray(projects) ? projects : undefined,
    required: REQUIRED.filter(isProvable),
    ciReader: findCiReader(steps, tree),
  };
}
