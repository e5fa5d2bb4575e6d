import { Gate } from '../network/gate.ts';
import { gatePorts } from '../network/policy.ts';
import { systemResolver } from '../network/route.ts';
import { registryVariables } from '../sandbox/registries.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import type { Attempt, Site } from './context.ts';
import { addNotices } from './records.ts';
import { runSteps } from './steps.ts';

/** One pass over a scenario's steps, in a sandbox of its own. */
export async function runAttempt(site: Site): Promise<void> {
  const { scenario, plan, folders, access } = site;
  const { runner } = site.run;
  let opened: Promise<Sandbox> | undefined;
  const open = async (): Promise<Sandbox> => {
    const sandbox = await site.run.openSandbox({
      runner,
      folders,
      access,
      gate: new Gate(site.ledger, { upstream: runner.upstream, resolver: systemResolver, authority: site.authority }),
      ports: gatePorts(scenario.network, runner.registries),
      env: registryVariables(runner.npm, site.tree, plan.project?.root ?? scenario.directory),
    });
    addNotices(site, sandbox.notices);
    return sandbox;
  };
  const attempt: Attempt = { ...site, sandbox: () => (opened ??= open()), managerReady: false, apps: [] };
  try {
    await runSteps(attempt);
  } finally {
    await (await opened?.catch(() => undefined))?.close();
  }
}
