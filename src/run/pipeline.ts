import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { readEnvKeys } from '../comparison/env-keys.ts';
import { ECOSYSTEMS } from '../ecosystems/all.ts';
import { UserError } from '../errors/errors.ts';
import type { Notice } from '../evidence/record.ts';
import { openTree } from '../files/tree.ts';
import { Ledger } from '../network/ledger.ts';
import type { Plan } from '../plan/types.ts';
import type { ResourceSandbox } from '../resources/handler.ts';
import { stageHome } from '../sandbox/home.ts';
import { runAttempts } from './attempts.ts';
import type { ScenarioRun } from './context.ts';
import { History } from './history.ts';
import { fetchListedRepos } from './listed-repos.ts';
import { copyListed } from './listed-resources.ts';
import { programsFolder } from './machine/step-path.ts';
import { setUpNetwork } from './network.ts';
import { type Outcome, outcomeOfPlan, outcomeOfRequire, outcomeOfSteps } from './outcome.ts';
import { planSteps } from './plan.ts';
import { setUpProviders } from './providers.ts';
import { type Resources, resourceVariables } from './resources.ts';
import type { Retries } from './retry/retries.ts';
import { reviewAhead } from './review/ahead.ts';
import { Reviewer } from './review/reviewer.ts';
import { supplyServices } from './services/supply.ts';
import { Wiring } from './wiring.ts';

/** Takes a fresh clone to its verdict: resources, plan and tools, network, review, steps. */
export async function runPipeline(
  run: ScenarioRun,
  clone: ResourceSandbox,
  resources: Resources,
  retries: Retries,
): Promise<{ outcome: Outcome; plan: Plan }> {
  const { request, scenario, recorder } = run;
  const commit = clone.commit ?? null;
  const tree = openTree(run.folders.repo);
  // Told after the plan, which front ends show as the scenario's heading.
  const notices: Notice[] = [...clone.notices];
  const closers = [() => recorder.notices(notices)];
  const history = new History(run, clone, retries);
  try {
    recorder.facts({ commit, uncommitted: clone.uncommitted });
    if (tree.kind(scenario.directory) !== 'directory') {
      const help = 'Commit the folder, or correct `directory` in the scenario.';
      throw new UserError('bad-scenario', `The commit has no folder ${scenario.directory}.`, help);
    }
    const copies = await copyListed(run, resources, retries);
    notices.push(...copies.notices);
    const providers = setUpProviders(run);
    closers.push(recorder.follow(() => ({ type: 'scenario-facts', facts: { providers: providers.records } })));
    const additions = [resourceVariables(resources), providers.addition, await fetchListedRepos(run, retries)];
    // Only the plan tells whether a README's own `git clone` is shallow.
    if (!scenario.readme) void history.fetch();

    const ledger = new Ledger({ hostGroups: [], connections: [], lookups: [], unlisted: 0 });
    closers.push(recorder.follow(() => ({ type: 'scenario-facts', facts: { network: ledger.network } })));
    const { plan, tools, steps: planned } = await planSteps(run, { ...scenario, steps: copies.steps }, tree, ledger);
    recorder.notices([...notices, ...plan.notices]);
    const wiring = new Wiring(scenario, plan, resources);
    const folders = [scenario.directory, ...plan.projects.map(({ directory }) => directory)];
    recorder.facts({ envKeys: readEnvKeys(tree, folders) });
    fillHome(run, plan);

    const supplied = await supplyServices(run, ledger, plan);
    const network = await setUpNetwork(run, plan, { additions, services: copies.services, ledger });
    const reviewer = new Reviewer(run, { commit, tree }, network);
    const reviewed = await reviewAhead(run, plan, planned, reviewer);
    if (request.keep && request.mode === 'run')
      (await import('./shell/kept.ts')).keepSandbox(run, { tree, plan, tools, supplied, resources });
    if (plan.refusal) return { plan, outcome: { verdict: 'blocked', ...plan.refusal } };
    if (request.mode === 'plan') {
      for (const { id } of reviewed) recorder.emit({ type: 'step-end', step: id, facts: {} });
      return { plan, outcome: outcomeOfRequire(scenario, plan, reviewed, outcomeOfPlan(reviewed)) };
    }
    const programs = programsFolder(run, { tree, plan, tools });
    if (reviewed.some(({ status }) => status === 'planned')) {
      // While git works. After a failure the first step tries again, and reports it.
      await programs().catch(() => undefined);
      if (!plan.clone?.isShallow) recorder.notices(await history.fetch());
    }
    await history.stop();
    const steps = await runAttempts(
      run,
      { commit, tree, plan, tools, programs, supplied, wiring, resources, network, reviewer },
      reviewed,
      retries,
    );
    return { plan, outcome: outcomeOfRequire(scenario, plan, steps, outcomeOfSteps(steps)) };
  } finally {
    await history.stop();
    for (const close of closers) close();
  }
}

// Before the review, so that a plan sees the HOME that a run does, and before the moment that a retry compares with.
function fillHome({ folders, access, scenario, runner }: ScenarioRun, plan: Plan): void {
  stageHome(folders.home, access.home);
  // A README's installers look for the profiles that a user has.
  for (const name of scenario.readme ? ['.bashrc', '.profile'] : []) appendFileSync(join(folders.home, name), '');
  const groups = [
    ...plan.projects.flatMap(({ registryGroups }) => registryGroups),
    ...Object.values(scenario.network.hosts).flat(),
    ...plan.steps.flatMap(({ hosts = [] }) => hosts),
  ];
  for (const { registry, runner: rules } of ECOSYSTEMS) {
    if (registry && groups.includes(registry.group)) rules?.stageHome?.(folders.home, runner.env);
  }
}
