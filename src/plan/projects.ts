import { ECOSYSTEMS, ecosystemOf } from '../ecosystems/all.ts';
import { programOf } from '../ecosystems/call-reader.ts';
import type { Ecosystem } from '../ecosystems/ecosystem.ts';
import type { Detection, FoundProject } from '../ecosystems/project.ts';
import type { Versions } from '../ecosystems/runner-rules.ts';
import { UserError } from '../errors/errors.ts';
import { metered } from '../files/metered.ts';
import { ancestry } from '../files/paths.ts';
import { memoize } from '../files/remember.ts';
import { findFile } from '../files/search.ts';
import type { Tree } from '../files/tree.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { listCalls } from '../shell/calls.ts';
import { findProjectFiles, projectFilesIn } from './find-projects.ts';
import type { PlannedProject } from './types.ts';

export const MAX_PROJECTS = 50;

/** A project, with what was detected for it. */
export interface ProjectPlan extends Detection {
  project: PlannedProject;
  /** Why its files cannot be understood. It then has no commands. */
  fault?: UserError;
}

/** The projects of a commit, as one scenario sees them. */
export class Projects {
  /** All in the scenario's `directory` and below it, nearest first. A workspace is one. */
  readonly found: ProjectPlan[];
  /** Those that the scenario runs. */
  readonly chosen: ProjectPlan[];
  readonly #scenario: Scenario;
  readonly #tree: Tree;
  readonly #versions: Versions;
  readonly #detected = new Map<string, ProjectPlan | undefined>();
  readonly #allIn = memoize((directory: string) => this.#findIn(directory));

  constructor(scenario: Scenario, tree: Tree, versions: Versions) {
    this.#scenario = scenario;
    this.#tree = tree;
    this.#versions = versions;
    const { directory, projects } = scenario;
    const files = findProjectFiles(tree, directory).filter((one) => one.directory !== directory);
    const all = [...this.#allIn(directory), ...files.flatMap((one) => this.#detect(one) ?? [])];
    // Also where the workspace itself is no project, as it only serves another.
    const isInWorkspace = ({ root, directory: own }: PlannedProject): boolean =>
      own !== root && ancestry(own).includes(root) && ancestry(root).includes(directory);
    this.found = all.filter(
      ({ project }) => !isInWorkspace(project) && !all.some((other) => isMemberOf(project, other.project)),
    );
    if (Array.isArray(projects)) this.chosen = [...new Set(projects)].flatMap((folder) => this.#listed(folder));
    else this.chosen = projects === 'all' ? this.found : this.#byDefault();
  }

  /** The project that a command in `directory` works on: the nearest one whose tools it calls, or else the nearest. */
  at(directory: string, command = ''): ProjectPlan | undefined {
    const folders = ancestry(directory);
    const top = folders.indexOf(this.#scenario.directory);
    const near = folders.slice(0, top < 0 ? undefined : top + 1).flatMap((folder) => this.#allIn(folder));
    // A tool without a registry is as often the way to call another project's.
    const nearest =
      near.find(({ project }) => project.registryGroups.length > 0 && callsManager(project, command)) ?? near[0];
    const workspace = nearest && this.found.find(({ project }) => isMemberOf(nearest.project, project));
    return workspace ? { ...nearest, project: workspace.project } : nearest;
  }

  /** The first project of the folder itself, or the workspace of which it is a member. */
  in(directory: string): ProjectPlan | undefined {
    return this.#allIn(directory).length > 0 ? this.at(directory) : undefined;
  }

  /** For a command that is not detected. A project that cannot be read stops it only where it was sure to be meant. */
  forCommand(directory: string, command: string, isNamed = false): PlannedProject | undefined {
    const { project, fault } = this.at(directory, command) ?? {};
    if (project && fault && (isNamed || this.#runsAlone(project))) throw fault;
    return fault ? undefined : project;
  }

  of(project: PlannedProject | undefined): ProjectPlan | undefined {
    return [...this.#detected.values()].find((one) => one?.project === project);
  }

  #byDefault(): ProjectPlan[] {
    const own = ecosystemOf(this.#scenario.install.manager);
    const candidates = this.found.filter(({ project }) => !own || own.managers.includes(project.manager));
    const [first] = candidates;
    return first && this.#runsAlone(first.project) ? [first] : candidates;
  }

  #runsAlone({ directory, manager }: FoundProject): boolean {
    const files = ecosystemOf(manager)?.runsAloneWith ?? [];
    return directory === this.#scenario.directory && findFile(this.#tree, directory, files) !== undefined;
  }

  #listed(folder: string): ProjectPlan[] {
    const own = this.#allIn(folder);
    if (own.length > 0) return own;
    const known = [...new Set(this.found.map(({ project }) => project.directory))].slice(0, MAX_PROJECTS);
    const lack = this.#tree.kind(folder) === 'directory' ? 'holds no project' : 'is no folder of the commit';
    const choices = known.length > 0 ? ` Projects were found in: ${JSON.stringify(known)}` : '';
    const help = `Give folders from the repository's root, or the word all by itself.${choices}`;
    throw new UserError('bad-scenario', `\`projects\` names ${folder}, which ${lack}.`, help, this.#scenario.place);
  }

  /** Those of one folder. That of `install.manager` comes first, and may rest on files that alone would mark none. */
  #findIn(directory: string): ProjectPlan[] {
    const { manager } = this.#scenario.install;
    const files = projectFilesIn(this.#tree, directory, [], (one) => !this.#scenario.projects && this.#runsAlone(one));
    const isOwn = (one: FoundProject): boolean => ecosystemOf(one.manager) === ecosystemOf(manager);
    const own = manager === undefined ? [] : [files.find(isOwn) ?? { directory, manager, file: directory }];
    return [...own, ...files.filter((one) => !isOwn(one))].flatMap((one) => this.#detect(one) ?? []);
  }

  #detect(found: FoundProject): ProjectPlan | undefined {
    const ecosystem = ecosystemOf(found.manager) as Ecosystem;
    const key = `${ECOSYSTEMS.indexOf(ecosystem)} ${found.directory}`;
    if (!this.#detected.has(key)) this.#detected.set(key, this.#read(ecosystem, found));
    return this.#detected.get(key);
  }

  #read(ecosystem: Ecosystem, { directory, file, manager }: FoundProject): ProjectPlan | undefined {
    const { install, steps } = this.#scenario;
    const own = ecosystem.managers.find((one) => one === install.manager);
    const request = { ...this.#scenario, directory, install: { ...install, manager: own } };
    const toolRequired = steps?.some(({ action, run }) => action === 'install' && run === undefined) ?? true;
    try {
      const detection = ecosystem.detect(request, metered(this.#tree), this.#versions);
      return detection && { ...detection, project: { ...detection.project, directory, file, toolRequired } };
    } catch (fault) {
      if (!(fault instanceof UserError)) throw fault;
      const project = { manager, root: directory, registryGroups: [], directory, file };
      return { project, commands: {}, notices: [], fault };
    }
  }
}

function isMemberOf(member: PlannedProject, workspace: PlannedProject): boolean {
  if (member.directory === member.root || member.directory === workspace.directory) return false;
  const isAbove = workspace.directory === member.root || ancestry(member.directory).includes(workspace.directory);
  return isAbove && member.root === workspace.root && ecosystemOf(member.manager) === ecosystemOf(workspace.manager);
}

/** Whether a command itself calls a tool of the project's ecosystem. */
export function callsManager({ manager }: PlannedProject, command: string): boolean {
  const { managers = [], toolchains = [], commands } = ecosystemOf(manager) ?? {};
  const isOwn = (program: string): unknown =>
    managers.includes(program) ||
    commands?.provided?.test(program) ||
    toolchains.some((one) => one.program === program || one.brings?.test(program));
  return listCalls(command, '.').map(programOf).some(isOwn);
}
