import { ECOSYSTEMS } from '../ecosystems/all.ts';
import type { Notice } from '../evidence/record.ts';
import { ancestry } from '../files/paths.ts';
import type { Tree } from '../files/tree.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { missingSteps, projectsNotRun } from './missing-steps.ts';
import { callsManager, type ProjectPlan, type Projects } from './projects.ts';
import { chooseServices } from './services/choose.ts';
import { withServiceStep } from './services/step.ts';
import type { Plan, PlannedProject, PlannedStep } from './types.ts';

const MOST_NAMED = 5;
const MAY_DOWNLOAD = new Set(['build', 'test', 'script', 'launch']);

/** Adds to a plan's steps what follows from their projects: registries, services, notices, and what stays unproved. */
export function completePlan(
  scenario: Scenario,
  tree: Tree,
  projects: Projects,
  draft: Pick<Plan, 'steps' | 'notices' | 'refusal' | 'clone'> & Partial<Pick<Plan, 'missing' | 'services'>>,
): Plan {
  const isDetected = scenario.steps === undefined && !scenario.readme;
  const stepped = draft.steps.flatMap(({ project }) => projects.of(project) ?? []);
  const served = draft.steps.flatMap((step) => servedBy(step, projects));
  const all = [...(isDetected || scenario.projects ? projects.chosen : []), ...stepped, ...served];
  const used = all.filter((one, index) => all.findIndex(({ project }) => project === one.project) === index);
  const others = scenario.projects
    ? []
    : projects.found.filter((one) => !used.some(({ project }) => project === one.project));
  const folders = [...new Set([scenario.directory, ...used.map(({ project }) => project.directory)])];
  const chosen = chooseServices(scenario, tree, folders, draft);
  const steps = withServiceStep(scenario, projects, draft.steps, chosen.services).map((step) => ({
    ...step,
    registryGroups: registriesOf(step, scenario, projects),
  }));
  return {
    ...draft,
    projects: used.map(({ project }) => project).sort((a, b) => a.directory.localeCompare(b.directory, 'en')),
    steps,
    services: [...chosen.services, ...(draft.services ?? [])],
    proposedServices: chosen.proposed,
    hints: chosen.hints,
    notices: [
      ...used.flatMap((one) =>
        used.length > 1 ? one.notices.map((notice) => about(one.project, notice)) : one.notices,
      ),
      ...(isDetected && used.length === 0 ? [noProject(scenario)] : []),
      ...otherProjects(scenario, used, others),
      ...lateDownloads(steps),
      ...draft.notices,
      ...chosen.notices,
    ],
    missing: [
      ...missingSteps(scenario, steps, used),
      ...(draft.missing ?? []),
      ...chosen.missing,
      ...projectsNotRun(others),
    ],
  };
}

/** The chosen projects that an install such as `./setup.sh` may be for: those in its folder and below. */
function servedBy({ action, directory, isWritten, readme }: PlannedStep, { chosen }: Projects): ProjectPlan[] {
  if (action !== 'install' || !(isWritten || readme)) return [];
  return chosen.filter(({ project, fault }) => !fault && ancestry(project.directory).includes(directory));
}

function registriesOf(step: PlannedStep, { allow }: Scenario, projects: Projects): string[] {
  const { action, project, command, isWritten, readme } = step;
  const isManagers = !readme || (project && callsManager(project, readme.text));
  // A command of the scenario's own gets only the hosts that the scenario names.
  const downloads =
    project?.downloadsWhileBuilding &&
    MAY_DOWNLOAD.has(action) &&
    allow.includes('install') &&
    !isWritten &&
    isManagers;
  if (action !== 'install') return downloads ? project.registryGroups : [];
  const all = [...(project ? [project] : []), ...servedBy(step, projects).map((one) => one.project)];
  const further = ({ installHosts = [], ...one }: PlannedProject): string[] =>
    !isWritten || callsManager(one, command ?? '') ? installHosts : [];
  return [...new Set(all.flatMap((one) => [...one.registryGroups, ...further(one)]))];
}

function lateDownloads(steps: PlannedStep[]): Notice[] {
  const late = steps.filter(
    ({ action, blocked, registryGroups }) => action !== 'install' && !blocked && registryGroups?.length,
  );
  return [...new Set(late.map(({ project }) => project?.manager))].map((manager) => {
    const own = late.filter(({ project }) => project?.manager === manager);
    const groups = [...new Set(own.flatMap(({ registryGroups = [] }) => registryGroups))].join(', ');
    const message = `${manager} downloads while it builds, so the hosts of the group ${groups} stay open for: ${own.map(({ id }) => id).join(', ')}.`;
    return { code: 'downloads-while-building', level: 'info', message };
  });
}

function about({ directory }: PlannedProject, notice: Notice): Notice {
  return directory === '.' ? notice : { ...notice, message: `In ${directory}: ${notice.message}` };
}

function otherProjects(scenario: Scenario, used: ProjectPlan[], others: ProjectPlan[]): Notice[] {
  const files = others.map(({ project }) => project.file);
  const [file] = files;
  if (file === undefined || used.length === 0) return [];
  const more = files.length > MOST_NAMED ? ` and ${files.length - MOST_NAMED} more` : '';
  const isBeside = others.some(({ project }) => project.directory === scenario.directory);
  const hasOwnSteps = scenario.steps !== undefined || scenario.readme;
  return [
    {
      code: isBeside ? 'several-ecosystems' : 'other-projects',
      level: scenario.install.manager || hasOwnSteps ? 'info' : 'warning',
      message: `Other projects were found, and have no step: ${files.slice(0, MOST_NAMED).join(', ')}${more}.`,
      help: hasOwnSteps ? undefined : 'To run them too, add to the scenario:   projects: all',
      place: { file },
    },
  ];
}

function noProject({ directory }: Scenario): Notice {
  const markers = ECOSYSTEMS.map(({ marker }) => marker).join(', ');
  return {
    code: 'no-project',
    level: 'warning',
    message: `No project was detected in ${directory === '.' ? "the repository's root" : directory} or below it. Looked for: ${markers}.`,
    help: "Name the project's folder under `projects`, or write the scenario's `steps`.",
  };
}
