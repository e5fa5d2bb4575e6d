import { posix } from 'node:path';
import { ecosystemOf } from '../../ecosystems/all.ts';
import type { Project } from '../../ecosystems/project.ts';
import type { Versions } from '../../ecosystems/runner-rules.ts';
import { openTree } from '../../files/tree.ts';
import type { Plan } from '../../plan/types.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import { quote } from '../../text/shell-quote.ts';
import type { ScenarioRun } from '../context.ts';
import { toolsFolder } from '../machine/project-tools.ts';
import type { StepResult } from './types.ts';

/** The projects' package managers. The first step that needs one fetches it, with that step's network. */
export class Managers {
  readonly #run: ScenarioRun;
  readonly #plan: Plan;
  readonly #versions: Versions;
  /** Those that are known to be there, with their versions. */
  readonly #ready = new Map<Project, string | undefined>();

  constructor(run: ScenarioRun, plan: Plan, versions: Versions) {
    this.#versions = versions;
    this.#run = run;
    this.#plan = plan;
  }

  /** Returns the step's result where that fails. */
  async fetch(
    project: Project,
    { toolsDir }: Sandbox,
    run: (script: string, directory: string) => Promise<StepResult>,
  ): Promise<StepResult | undefined> {
    const { runner, folders, recorder } = this.#run;
    const { manager } = project;
    const folder = toolsFolder(this.#plan, project.root);
    const own = posix.join(toolsDir, folder);
    const setup = !this.#ready.has(project) && ecosystemOf(manager)?.managerSetup?.(project, own, runner.env);
    if (!setup) return undefined;
    const result = await run(`mkdir -p ${quote(own)}; ${setup}`, project.root);
    if (result.status !== 'passed')
      return { ...result, why: result.why && { code: 'manager-not-fetched', manager, cause: result.why } };
    const written = openTree(folders.tools).readBytes(posix.join(folder, 'version'), 100)?.toString();
    const managerVersion = /^[\w.+-]+$/m.exec(written ?? '')?.[0] ?? project.version;
    this.#ready.set(project, managerVersion);
    if (project === this.#plan.projects[0]) recorder.facts({ managerVersion });
    return undefined;
  }

  /** Whether `fetch` may take long. */
  mustDownload(project: Project): boolean {
    return !this.#ready.has(project) && (ecosystemOf(project.manager)?.downloadsManager?.(project) ?? false);
  }

  versionOf(project: Project): string {
    return this.#ready.get(project) ?? project.version ?? this.#versions[project.manager] ?? '';
  }

  /** After a rollback, which may have removed them. */
  forget(): void {
    this.#ready.clear();
  }
}
