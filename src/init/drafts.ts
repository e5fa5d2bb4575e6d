import type { Notice } from '../evidence/record.ts';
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
export function draftScenarios(tree: Tree, directory: string): { drafts: Draft[]; notices: Notice[] } {
  const [usual] = loadScenarios(undefined, { names: [], allow: [...ACTIONS] }) as [Scenario];
  const scenario = { ...usual, directory };
  const { found } = new Projects(scenario, tree, {});
  const readable = found.flatMap(({ project, fault }) => (fault ? [] : project));
  if (found.length <= 1 || readable.length === 0)
    return { drafts: [draft('contributor', scenario, tree)], notices: [] };
  const groups = groupProjects(readable, tree);
  const taken = new Set<string>();
  const drafts = groups.map((group) => {
    const projects = [...new Set(group.map((project) => project.directory))];
    const words = projects
      .toSorted()[0]
      ?.toLowerCase()
      .match(/[a-z0-9]+/g) ?? ['root'];
    const name = groups.length === 1 ? 'contributor' : claimId(words.join('-').slice(0, LONGEST_NAME), taken);
    return draft(name, { ...scenario, projects }, tree);
  });
  const notices = found.flatMap(({ project, fault }): Notice[] => {
    const help = `Correct it, and give ${project.directory} a scenario too.`;
    return fault
      ? [{ code: fault.code, level: 'warning', message: fault.message.replace(/\.?$/, '.'), help, place: fault.place }]
      : [];
  });
  return { drafts, notices };
}

function draft(name: string, scenario: Scenario, tree: Tree): Draft {
  const plan = planScenario(scenario, tree, {});
  const { steps, missing, proposedServices } =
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
    services: proposedServices,
    ciReader: findCiReader(steps, tree),
  };
}
