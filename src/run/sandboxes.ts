import { posix } from 'node:path';
import { ECOSYSTEMS } from '../ecosystems/all.ts';
import { openTree, subtree } from '../files/tree.ts';
import type { PlannedStep } from '../plan/types.ts';
import { RUNNER_RULES } from '../sandbox/environment.ts';
import type { Command, Sandbox, SandboxSpec } from '../sandbox/sandbox.ts';
import type { PlannedScenario } from './attempts.ts';
import type { ScenarioRun } from './context.ts';
import { rootsOf, toolsFolder } from './machine/project-tools.ts';
import { runnerVariables, toolVariables } from './machine/step-path.ts';
import { sharedFolders } from './resources.ts';

type Planned = Pick<PlannedScenario, 'tree' | 'plan' | 'tools' | 'programs' | 'supplied' | 'resources' | 'network'>;

/** The sandboxes of one attempt: the scenario's own, and its dev containers. Each opens on first use. */
export class Sandboxes {
  readonly #run: ScenarioRun;
  readonly #planned: Planned;
  readonly #spec: SandboxSpec;
  /** By dev container. The scenario's own has no name. */
  readonly #opened = new Map<string | undefined, Promise<Sandbox>>();

  constructor(run: ScenarioRun, planned: Planned) {
    const { runner, folders, access } = run;
    const { resources, network } = planned;
    this.#run = run;
    this.#planned = planned;
    this.#spec = {
      runner,
      folders,
      access,
      resources: sharedFolders(resources),
      toolStore: run.toolStore,
      gate: network.openGate(),
      ports: network.ports,
      env: this.#yieldToRepository(runnerVariables(run), undefined),
    };
  }

  get wasUsed(): boolean {
    return this.#opened.size > 0;
  }

  open(container?: string): Promise<Sandbox> {
    const sandbox = this.#opened.get(container) ?? this.#create(container);
    this.#opened.set(container, sandbox);
    return sandbox;
  }

  async close(): Promise<void> {
    // Containers first: they live in the network of the scenario's own sandbox.
    for (const one of [...this.#opened.values()].reverse()) await (await one.catch(() => undefined))?.close();
  }

  async #create(container: string | undefined): Promise<Sandbox> {
    const { plan, resources } = this.#planned;
    const resource = resources.listed.find(({ name }) => name === container);
    // A command can add variables but not remove any, so the sandbox has only those that all projects agree on.
    const byRoot = new Map(
      rootsOf(plan).map((root) => [root, this.#yieldToRepository(runnerVariables(this.#run), root)]),
    );
    const common = Object.entries(this.#spec.env).filter(([name, value]) =>
      [...byRoot.values()].every((env) => env[name] === value),
    );
    const sandbox = await (resource?.type === 'devcontainer'
      ? resource.handler.open(this.#spec, await this.open())
      : this.#run.isolation.open({ ...this.#spec, env: Object.fromEntries(common) }));
    this.#run.recorder.notices(sandbox.notices);
    if (container) return sandbox;
    const forTools = await toolVariables(this.#run, this.#planned, sandbox).catch(async (error: unknown) => {
      await sandbox.close();
      throw error;
    });
    const start: Sandbox['start'] = (command) => {
      const step = plan.steps.find(({ id }) => id === command.grant.step);
      const root = step?.project?.root;
      const own = Object.entries(byRoot.get(root ?? '') ?? this.#spec.env).filter(
        ([name]) => !common.some(([known]) => known === name),
      );
      const env = {
        ...Object.fromEntries(own),
        ...this.#yieldToRepository(forTools.get(root) ?? {}, root),
        ...this.#ecosystemVariables(step, command, sandbox),
        ...command.env,
      };
      return sandbox.start({ ...command, env });
    };
    return { ...sandbox, start };
  }

  #yieldToRepository(given: Record<string, string>, root: string | undefined): Record<string, string> {
    const { tree, plan } = this.#planned;
    const folder = root ?? plan.projects[0]?.root ?? this.#run.scenario.directory;
    return RUNNER_RULES.reduce((env, rules) => rules.yieldToRepository?.(env, tree, folder) ?? env, given);
  }

  #ecosystemVariables(
    step: PlannedStep | undefined,
    { grant: { policy } }: Command,
    { toolsDir }: Sandbox,
  ): Record<string, string> {
    const { plan } = this.#planned;
    const { project, readme } = step ?? {};
    if (project?.buildRunsScripts) this.#run.recorder.facts({ installScripts: 'may-have-run' });
    const folder = toolsFolder(plan, project?.root);
    const setting = {
      readmeText: readme?.text,
      tools: subtree(openTree(this.#run.folders.tools), folder),
      toolsDir: posix.join(toolsDir, folder),
      isOffline: policy.allow.length === 0 && policy.services.length === 0,
    };
    const added = ECOSYSTEMS.flatMap((ecosystem) => {
      const own = project && ecosystem.managers.includes(project.manager) ? project : undefined;
      return Object.entries(ecosystem.commandVariables?.({ ...setting, project: own }) ?? {});
    });
    return { ...project?.env, ...Object.fromEntries(added) };
  }
}
