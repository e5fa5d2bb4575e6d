import { existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { StepSetting } from '../../ecosystems/runner-rules.ts';
import { type DeclaredPrograms, declaredPrograms } from '../../machine/declared-programs.ts';
import { meets } from '../../machine/needs.ts';
import { pathFolder } from '../../machine/path-folder.ts';
import { BUNDLE, trustedAuthorities } from '../../network/trust.ts';
import { APPLICATION_VARIABLES, RUNNER_RULES } from '../../sandbox/environment.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import type { PlannedScenario } from '../attempts.ts';
import type { ScenarioRun } from '../context.ts';
import { provideClients } from '../services/clients.ts';
import { PROGRAM_LOG } from './machine-tools.ts';
import { rootsOf, sharedRoots, toolsFolder } from './project-tools.ts';
import type { Tool } from './tools.ts';

const LINK = 'runner-programs';

/** The runner's variables, less those that the scenario switches off. */
export function runnerVariables({ scenario, runner }: ScenarioRun): Record<string, string> {
  const isDropped = (name: string): boolean =>
    (name === 'CI' && !scenario.ci) || (scenario.machine === 'clean' && APPLICATION_VARIABLES.test(name));
  return Object.fromEntries(Object.entries(runner.env).filter(([name]) => !isDropped(name)));
}

/** The variables by which the steps of a project's root find their tools, and with `machine: clean`, nothing else. */
export async function toolVariables(
  run: ScenarioRun,
  { plan, tools, supplied, programs }: Pick<PlannedScenario, 'plan' | 'tools' | 'supplied' | 'programs'>,
  sandbox: Sandbox,
): Promise<Map<string | undefined, Record<string, string>>> {
  const { scenario, runner, folders } = run;
  const { toolsDir, toolStoreDir, readOnlyDir } = sandbox;
  const clients = provideClients(run, supplied, sandbox);
  const { path } = runner.toolchains;
  const isClean = scenario.machine === 'clean';
  const folder = await programs();
  // Runs share the shims, and find their own log by the name under which they are called.
  const links = { [LINK]: join(toolStoreDir, folder), [`${LINK}.log`]: join(toolsDir, PROGRAM_LOG) };
  for (const [name, target] of Object.entries(links)) {
    rmSync(join(folders.readOnly, name), { force: true });
    symlinkSync(target, join(folders.readOnly, name));
  }

  const bundle = join(folders.readOnly, BUNDLE);
  const intercepts = existsSync(bundle);
  const setting: Omit<StepSetting, 'variables'> = {
    tools: tools.all.map(({ need }) => need.toolchain.name),
    runnerEnv: runner.machine.env,
    intercepts,
    authorities: async () => (intercepts ? readFileSync(bundle, 'utf8') : trustedAuthorities(runner.upstream)),
    provide(name, content) {
      rmSync(join(folders.readOnly, name), { force: true });
      writeFileSync(join(folders.readOnly, name), content, { flag: 'wx' });
      return join(readOnlyDir, name);
    },
  };
  const binOf = (root: string | undefined): string => join(toolsDir, toolsFolder(plan, root), 'bin');
  const byRoot = new Map<string | undefined, Record<string, string>>();
  for (const root of [undefined, ...rootsOf(plan)]) {
    const { variables, bins } = fetchedTools(tools.of(root), toolStoreDir);
    for (const rules of RUNNER_RULES) Object.assign(variables, await rules.stepVariables?.({ ...setting, variables }));
    const own = new Set([binOf(root), ...bins, ...sharedRoots(plan, root).map(binOf), ...clients]);
    byRoot.set(root, { ...variables, PATH: [...own, join(readOnlyDir, LINK), ...(isClean ? [] : path)].join(':') });
  }
  return byRoot;
}

/** Gives the folder of the store that stands for the runner's PATH. The first call makes it where it is missing. */
export function programsFolder(
  run: ScenarioRun,
  planned: Pick<PlannedScenario, 'tree' | 'plan' | 'tools'>,
): () => Promise<string> {
  const { scenario, runner, toolStore } = run;
  const kind = scenario.machine === 'clean' ? 'clean' : 'watched';
  let folder: string | undefined;
  return async () =>
    (folder ??= await pathFolder(toolStore, kind, runner.toolchains, programsDeclaredFor(run, planned)));
}

export function programsDeclaredFor(
  { scenario }: ScenarioRun,
  { tree, plan, tools }: Pick<PlannedScenario, 'tree' | 'plan' | 'tools'>,
): DeclaredPrograms {
  const needs = tools.all.map(({ need }) => need);
  const declared = declaredPrograms(tree, [scenario.directory, ...rootsOf(plan)], needs, tools.managers);
  return { ...declared, names: tools.declaredPrograms ?? declared.names };
}

function fetchedTools(tools: Tool[], toolStoreDir: string): { variables: Record<string, string>; bins: string[] } {
  const variables: Record<string, string> = {};
  const bins: string[] = [];
  for (const { need, stored } of tools) {
    if (stored === undefined) continue;
    const { folder: name, version } = stored;
    const supplied = {
      prefix: join(toolStoreDir, name, 'prefix'),
      version,
      standsIn: !meets(version, [...need.pins, ...need.overruled]),
    };
    Object.assign(variables, need.toolchain.variables?.(supplied));
    bins.push(join(toolStoreDir, name, 'bin'));
  }
  return { variables, bins };
}
