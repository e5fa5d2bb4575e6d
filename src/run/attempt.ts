import { Gate } from '../network/gate.ts';
import { gatePorts } from '../network/policy.ts';
import { systemResolver } from '../network/route.ts';
import { registryVariables } from '../sandbox/registries.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { stageCargoMirror, yieldToRepository } from '../sandbox/step-indexes.ts';
import { findChanges } from './changed-files.ts';
import type { Attempt, Site } from './context.ts';
import { fitToProject } from './project-sandbox.ts';
import { addNotices } from './records.ts';
import { runSteps } from './steps.ts';

/** One pass over a scenario's steps, in a sandbox of its own. */
export async function runAttempt(site: Site): Promise<void> {
  const { scenario, plan, folders, access } = site;
  const root = plan.project?.root ?? scenario.directory;
  const runner = { ...site.run.runner, env: yieldToRepository(site.run.runner.env, site.tree, root) };
  const usesCargo =
    plan.project?.manager === 'cargo' || Object.values(scenario.network.hosts).flat().includes('crates');
  if (usesCargo) stageCargoMirror(folders.home, runner.env);
  let opened: Promise<Sandbox> | undefined;
  const open = async (): Promise<Sandbox> => {
    const sandbox = await site.run.openSandbox({
      runner,
      folders,
      access,
      resources: [],
      gate: new Gate(site.ledger, { upstream: runner.upstream, resolver: systemResolver, authority: site.authority }),
      ports: gatePorts(scenario.network, runner.registries),
      env: registryVariables(runner.npm, site.tree, root),
    });
    addNotices(site, sandbox.notices);
    return fitToProject(sandbox, site);
  };
  const attempt: Attempt = { ...site, sandbox: () => (opened ??= open()), managerReady: false, apps: [] };
  try {
    await runSteps(attempt);
    // After a crash git's own touches would be taken for the steps' changes, which the retry looks for.
    const isSound = !site.halt.cause && site.record.steps.every(({ crash }) => crash === undefined);
    site.record.changes = opened && isSound ? await findChanges(site, await opened) : undefined;
  } finally {
    await (await opened?.catch(() => undefined))?.close();
  }
}
