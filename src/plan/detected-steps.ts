import { findTemplates } from '../envfile/templates.ts';
import { UserError } from '../errors/errors.ts';
import type { Tree } from '../files/tree.ts';
import type { Action, Scenario, Step } from '../scenario/scenario.ts';
import { claimId } from '../scenario/step-ids.ts';
import { groupProjects } from './project-groups.ts';
import { MAX_PROJECTS, type ProjectPlan, type Projects } from './projects.ts';

/** A step, and the project whose detected command it takes. */
export interface WantedStep extends Step {
  from?: ProjectPlan;
}

const ORDER = ['install', 'build', 'test'] as const;
const LONGEST_PREFIX = 40;

/** The steps of a scenario that lists none. Projects that may need each other are all installed before any is built. */
export function detectSteps(scenario: Scenario, projects: Projects, tree: Tree): WantedStep[] {
  const chosen = runnable(scenario, projects);
  const taken = new Set<string>();
  const step = (action: Action, from?: ProjectPlan, directory?: string): WantedStep => ({
    id: claimId(idFor(action, from, chosen), taken),
    action,
    from,
    directory,
  });
  const stepsFor = (action: Action, group: ProjectPlan[]): WantedStep[] =>
    // A project that cannot be read fails at its install.
    group
      .filter(({ commands, fault }) => (fault ? action === 'install' : commands[action]))
      .map((one) => step(action, one));
  const saved = new Set<string>();
  const envSave = (directory: string, from?: ProjectPlan): WantedStep[] => {
    const isDue = !saved.has(directory) && findTemplates(tree, directory).length > 0;
    saved.add(directory);
    return isDue ? [step('env-save', from, directory)] : [];
  };

  const groups = groupProjects(
    chosen.map(({ project }) => project),
    tree,
  ).map((group) => group.flatMap((project) => chosen.filter((one) => one.project === project)));
  // An app that runs would take ports from the tests of later projects.
  const launchesLast = scenario.allow.includes('launch') || chosen.length === 1;
  return [
    ...envSave(scenario.directory),
    ...groups.flatMap((group) => [
      ...group.flatMap((one) => envSave(one.project.directory, one)),
      ...ORDER.flatMap((action) => stepsFor(action, group)),
      ...(launchesLast ? [] : stepsFor('launch', group)),
    ]),
    ...(scenario.providers.some(({ mode }) => mode === 'real') ? [step('provider-check')] : []),
    ...(launchesLast ? stepsFor('launch', groups.flat()) : []),
  ];
}

/** The scenario's own steps. One with neither `run` nor `directory` stands for that step of every chosen project. */
export function expandSteps(scenario: Scenario, steps: Step[], projects: Projects, tree: Tree): WantedStep[] {
  const taken = new Set(steps.map(({ id }) => id.toLowerCase()));
  const renamed = new Map<string | undefined, string>();
  const failed = new Set<ProjectPlan>();
  const expand = (step: Step): WantedStep[] => {
    const { action, run, directory } = step;
    if (run !== undefined || action === 'rollback' || action === 'provider-check' || action === 'service')
      return [step];
    if (directory !== undefined) return [{ ...step, from: projects.in(directory) }];
    if (action === 'env-save' && !scenario.projects && findTemplates(tree, scenario.directory).length > 0)
      return [step];
    const chosen = runnable(scenario, projects);
    const named = (from: ProjectPlan | undefined, index: number): WantedStep => {
      const id = idFor(step.id, from, chosen);
      return { ...step, id: id === step.id && index === 0 ? id : claimId(id, taken), from };
    };
    // A project that cannot be read fails at its first step.
    const isDue = (one: ProjectPlan): unknown =>
      one.fault ? !failed.has(one) && failed.add(one) : one.commands[action];
    if (action !== 'env-save') return chosen.filter(isDue).map(named);
    return [...new Set([scenario.directory, ...chosen.map(({ project }) => project.directory)])]
      .filter((folder) => findTemplates(tree, folder).length > 0)
      .map((folder, index) => ({
        ...named(
          chosen.find(({ project }) => project.directory === folder),
          index,
        ),
        directory: folder,
      }));
  };
  return steps.flatMap((step) => {
    const [first = step, ...others] = expand({ ...step, to: renamed.get(step.to) ?? step.to });
    renamed.set(step.id, first.id);
    return [first, ...others];
  });
}

function runnable({ place }: Scenario, { chosen }: Projects): ProjectPlan[] {
  if (chosen.length <= MAX_PROJECTS) return chosen;
  const example = `projects: [${JSON.stringify(chosen[0]?.project.directory)}]`;
  const message = `There are ${chosen.length} projects, and a scenario runs at most ${MAX_PROJECTS}.`;
  throw new UserError('bad-scenario', message, `Choose some in the scenario:   ${example}`, place);
}

/** Among several projects: `api.install`, or with two in a folder `api-MANAGER.install`. */
function idFor(name: string, from: ProjectPlan | undefined, chosen: ProjectPlan[]): string {
  if (from === undefined || chosen.length === 1) return name;
  const { directory, manager } = from.project;
  const isShared = chosen.filter(({ project }) => project.directory === directory).length > 1;
  const words = directory.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  const prefix = [...words, ...(isShared || words.length === 0 ? [manager] : [])].join('-');
  return `${prefix.slice(-LONGEST_PREFIX).replace(/^-/, '')}.${name}`;
}
