import { existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { StepSetting } from '../../ecosystems/runner-rules.ts';
import type { Tree } from '../../files/tree.ts';
import { declaredPrograms } from '../../machine/declared-programs.ts';
import { meets } from '../../machine/needs.ts';
import { pathFolder } from '../../machine/path-folder.ts';
import { BUNDLE, trustedAuthorities } from '../../network/trust.ts';
import { APPLICATION_VARIABLES, RUNNER_RULES } from '../../sandbox/environment.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import type { ScenarioRun } from '../context.ts';
import { PROGRAM_LOG } from './machine-tools.ts';
import type { Tools } from './tools.ts';

const LINK = 'runner-programs';

/** The runner's variables, less those that the scenario switches off. */
export function runnerVariables({ scenario, runner }: ScenarioRun): Record<string, string> {
  const isDropped = (name: string): boolean =>
    (name === 'CI' && !scenario.ci) || (scenario.machine === 'clean' && APPLICATION_VARIABLES.test(name));
  return Object.fromEntries(Object.entries(runner.env).filter(([name]) => !isDropped(name)));
}

/** The variables by which steps find their tools, and with `machine: clean`, nothing else. */
export async function toolVariables(
  { scenario, runner, folders, toolStore }: ScenarioRun,
  tree: Tree,
  { all, managers }: Tools,
  { toolsDir, toolStoreDir, readOnlyDir }: Sandbox,
): Promise<Record<string, string>> {
  const { path } = runner.toolchains;
  const isClean = scenario.machine === 'clean';
  const needs = all.map(({ need }) => need);
  const declared = declaredPrograms(tree, scenario.directory, needs, managers);
  const folder = await pathFolder(toolStore, isClean ? 'clean' : 'watched', runner.toolchains, declared);
  // Runs share the shims, and find their own log by the name under which they are called.
  const links = { [LINK]: join(toolStoreDir, folder), [`${LINK}.log`]: join(toolsDir, PROGRAM_LOG) };
  for (const [name, target] of Object.entries(links)) {
    rmSync(join(folders.readOnly, name), { force: true });
    symlinkSync(target, join(folders.readOnly, name));
  }

  const variables: Record<string, string> = {};
  const bins = [join(toolsDir, 'bin')];
  for (const { need, stored } of all) {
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
  const bundle = join(folders.readOnly, BUNDLE);
  const intercepts = existsSync(bundle);
  const setting: StepSetting = {
    tools: needs.map(({ toolchain }) => toolchain.name),
    variables,
    runnerEnv: runner.machine.env,
    intercepts,
    authorities: async () => (intercepts ? readFileSync(bundle, 'utf8') : trustedAuthorities(runner.upstream)),
    provide(name, content) {
      rmSync(join(folders.readOnly, name), { force: true });
      writeFileSync(join(folders.readOnly, name), content, { flag: 'wx' });
      return join(readOnlyDir, name);
    },
  };
  for (const rules of RUNNER_RULES) Object.assign(variables, await rules.stepVariables?.(setting));
  return { ...variables, PATH: [...bins, join(readOnlyDir, LINK), ...(isClean ? [] : path)].join(':') };
}
