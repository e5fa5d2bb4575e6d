import { entriesAt, isObject } from '../files/values.ts';
import { applyCeiling, type Caller, readActions } from './caller.ts';
import { normalizeDirectory } from './checks.ts';
import { withDefaults } from './defaults.ts';
import type { PlaceOf } from './document.ts';
import { resolveEnv } from './env-schema.ts';
import { resolveProvider } from './providers.ts';
import { resolveResources } from './resource-schema.ts';
import { ACTIONS, type Scenario, type Step } from './scenario.ts';
import type { ScenarioFile, WrittenScenario, WrittenStep } from './schema.ts';
import { resolveServices } from './service-schema.ts';
import { claimId } from './step-ids.ts';
import { linkSteps } from './step-links.ts';

/** Merges the defaults into each scenario and applies the caller's choices. */
export function resolveScenarios(file: ScenarioFile, caller: Caller, placeOf: PlaceOf): Scenario[] {
  const ceiling = readActions(caller, 'allow');
  const required = readActions(caller, 'require') ?? [];
  const scenarios = Object.entries(file.scenarios).map(([name, own]): Scenario => {
    const written = merge(file.defaults, own) as WrittenScenario;
    const stepsPath = own.steps ? ['scenarios', name, 'steps'] : ['defaults', 'steps'];
    const rules = withDefaults(written);
    const providers = Object.entries(written.providers ?? {}).map(([provider, settings]) =>
      resolveProvider(provider, settings, rules.watchdog.backoff, (keys) => {
        const path = [...(own.providers?.[provider] ? ['scenarios', name] : ['defaults']), 'providers', ...keys];
        return { key: path.join('.'), place: placeOf(path) };
      }),
    );
    const steps = Array.isArray(written.steps)
      ? resolveSteps(written.steps, (path) => placeOf([...stepsPath, ...path]))
      : undefined;
    const resources = resolveResources(written.resources);
    const { env = {}, envReferences } = resolveEnv({ ...file.defaults?.env, ...own.env }, ([key = '']) =>
      placeOf([...(own.env?.[key as string] ? ['scenarios', name] : ['defaults']), 'env', key]),
    );
    return {
      name,
      intent: written.intent?.trim(),
      repo: caller.repo ?? written.repo?.trim(),
      ref: caller.ref ?? written.ref?.trim(),
      directory: normalizeDirectory(written.directory ?? '.'),
      projects: resolveProjects(written.projects),
      ...applyCeiling(written.allow, ceiling),
      require: ACTIONS.filter((action) => required.includes(action) || written.require?.includes(action)),
      clone: written.clone ?? [],
      env,
      envReferences,
      services: resolveServices(name, file.defaults?.services, own.services, placeOf),
      secretEnv: written.secrets ?? {},
      steps: steps && linkSteps(steps, resources),
      readme: written.steps === 'readme' || undefined,
      tools: written.tools ?? {},
      toolchains: written.toolchains ?? 'declared',
      machine: written.machine ?? 'runner',
      ci: written.ci ?? true,
      history: written.history ?? 'full',
      resources,
      ...rules,
      providers,
      place: placeOf(['scenarios', name]),
    };
  });
  // An object lists names such as `20` first, wherever the file has them.
  return scenarios.sort((a, b) => (a.place?.line ?? 0) - (b.place?.line ?? 0));
}

function resolveProjects(written: string[] = []): Scenario['projects'] {
  if (written.length === 0) return undefined;
  return written.join().trim().toLowerCase() === 'all' ? 'all' : written.map(normalizeDirectory);
}

function resolveSteps(steps: WrittenStep[], placeOf: PlaceOf): Step[] {
  const taken = new Set(steps.flatMap(({ id }) => id?.toLowerCase() ?? []));
  return steps.map((step, index) => ({
    id: step.id ?? claimId(step.action, taken),
    action: step.action,
    run: step.run,
    directory: step.directory && normalizeDirectory(step.directory),
    ...resolveEnv(step.env, (path) => placeOf([index, 'env', ...path])),
    hosts: step.hosts,
    timeoutMs: step.timeout,
    ready: step.ready,
    stdin: step.stdin,
    resource: step.resource,
    in: step.in,
    to: step.to,
    checkpoint: step.checkpoint || step['on-failure'] === 'rollback' || undefined,
    rollbackOnFailure: step['on-failure'] === 'rollback' || undefined,
    continueOnError: step['continue-on-error'],
    place: placeOf([index]),
  }));
}

/** Maps merge key by key, and anything else replaces. Keys that neither side sets are dropped. */
function merge(base: unknown, own: unknown): unknown {
  if (!isObject(own ?? base)) return own ?? base;
  const [under, over] = [new Map(entriesAt(base)), new Map(entriesAt(own))];
  const merged = [...new Set([...under.keys(), ...over.keys()])].map((key) => [
    key,
    merge(under.get(key), over.get(key)),
  ]);
  return Object.fromEntries(merged.filter(([, value]) => value !== undefined));
}
