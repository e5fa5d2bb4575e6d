import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../../../package.json' with { type: 'json' };
import { orUndefined } from '../../errors/errors.ts';
import { MASK } from '../../evidence/redactor.ts';
import { realPath } from '../../files/paths.ts';
import type { Need } from '../../machine/needs.ts';
import { judgeStep } from '../../plan/allowlist.ts';
import type { Plan, PlannedStep } from '../../plan/types.ts';
import { withoutLogin } from '../../repository/address.ts';
import type { Target } from '../../repository/target.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { type ClosedPath, resolvePath, type Scope } from '../../scenario/scope.ts';
import type { PlannedScenario } from '../attempts.ts';
import type { ScenarioRun } from '../context.ts';
import { rootsOf } from '../machine/project-tools.ts';
import { programsDeclaredFor } from '../machine/step-path.ts';
import type { Tool } from '../machine/tools.ts';
import { scopeOf } from '../request.ts';
import type { Resource } from '../resources.ts';
import type { SuppliedService } from '../services/supply.ts';

/** What was settled before the first step, so that a shell need not ask the clone that the steps have had. */
export interface KeptSandbox {
  version: string;
  scope: Scope;
  /** See `reachOf`. */
  reach: [path: string, real: string | null][];
  closed: ClosedPath[];
  hidden: string[];
  serverUrl: string;
  target: Target;
  scenario: Scenario;
  /** A step's `command` is only what earlier lines of a README left in its terminal. */
  plan: Plan;
  tools: (Omit<Tool, 'need'> & { need: Omit<Need, 'toolchain'> & { toolchain: string } })[];
  /** The steps of a project's root get the tools at these indexes. */
  toolsByRoot: { root?: string; indexes: number[] }[];
  declaredPrograms: string[];
  supplied: SuppliedService[];
  /** `location` has FOLDER for the copy's folder. Only a copy that is files outlives the run, and has one. */
  resources: (Pick<Resource, 'name' | 'access' | 'folder'> & { location?: string })[];
}

export const FOLDER = '{folder}';
/** In the scenario's work folder itself, which no sandbox mounts. */
const FILE = 'sandbox.json';

/** Call it before any step has run. */
export function keepSandbox(
  run: ScenarioRun,
  {
    tree,
    plan,
    tools,
    supplied,
    resources,
  }: Pick<PlannedScenario, 'tree' | 'plan' | 'tools' | 'supplied' | 'resources'>,
): void {
  const { request, scenario, written } = run;
  const secrets = [request.credential?.token, ...request.secrets.values()].flatMap((secret) => secret || []);
  const masked = (env: Record<string, string> = {}): Record<string, string> =>
    Object.fromEntries(
      Object.entries(env).map(([name, value]) => [
        name,
        secrets.reduce((text, one) => text.replaceAll(one, MASK), value),
      ]),
    );
  const keptStep = (step: PlannedStep): PlannedStep => ({
    ...step,
    command: step.readme ? (step.command?.slice(0, -step.readme.text.length) ?? '') : '',
    stdin: undefined,
    env: { ...masked(step.env), ...orUndefined(() => judgeStep(step, scenario, tree).scriptPolicy?.env) },
  });
  const scope = scopeOf(request);
  const kept: KeptSandbox = {
    version: manifest.version,
    scope: { ...scope, entries: scope.entries.map(withoutLogin) },
    reach: reachOf(scenario, scope),
    closed: run.access.closed,
    hidden: request.hidden,
    serverUrl: request.serverUrl,
    target: run.target,
    scenario: {
      ...scenario,
      env: masked(written.env),
      clone: scenario.clone.map(withoutLogin),
      repo: undefined,
      steps: undefined,
      services: undefined,
      resources: {},
    },
    plan: { ...plan, steps: plan.steps.map(keptStep), notices: [], hints: [] },
    tools: tools.all.map((tool) => ({ ...tool, need: { ...tool.need, toolchain: tool.need.toolchain.name } })),
    toolsByRoot: [undefined, ...rootsOf(plan)].map((root) => ({
      root,
      indexes: tools.of(root).map((tool) => tools.all.indexOf(tool)),
    })),
    declaredPrograms: programsDeclaredFor(run, { tree, plan, tools }).names,
    supplied,
    resources: resources.listed.map(({ name, access, folder, sandbox }) => {
      const location = sandbox?.locate(FOLDER);
      return { name, access, folder, location: location?.includes(FOLDER) ? location : undefined };
    }),
  };
  writeFileSync(join(run.folders.root, FILE), JSON.stringify(kept), { mode: 0o600 });
}

/** Undefined where there is none that this release of Firstrun wrote. */
export function readKeptSandbox(root: string): KeptSandbox | undefined {
  const kept = orUndefined(() => JSON.parse(readFileSync(join(root, FILE), 'utf8')) as KeptSandbox);
  return kept?.version === manifest.version ? kept : undefined;
}

/** Where the runner's paths that a scenario is given lead. A step that may write beside one can swap it for a link. */
function reachOf({ filesystem, home }: Scenario, scope: Scope): KeptSandbox['reach'] {
  return [...filesystem.allowRead, ...filesystem.allowWrite, ...Object.values(home.files)].map((written) => {
    const path = resolvePath(written, scope);
    return [path, realPath(path) ?? null];
  });
}
