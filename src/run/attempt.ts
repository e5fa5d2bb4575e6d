import { openTree } from '../files/tree.ts';
import { Gate } from '../network/gate.ts';
import { Ledger } from '../network/ledger.ts';
import { gatePorts } from '../network/policy.ts';
import { planScenario } from '../plan/plan.ts';
import { cloneTarget } from '../resources/git/clone.ts';
import { registryVariables } from '../sandbox/registries.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { createWorkFolders } from '../sandbox/work-folders.ts';
import type { Attempt, Job } from './context.ts';
import { type Outcome, outcomeOfSteps } from './outcome.ts';
import { addNotices, announce, announceStep, newStepRecord } from './records.ts';
import { runSteps } from './steps.ts';

/** Clones into `root`, plans, and runs the steps. */
export async function runAttempt(job: Job, root: string): Promise<Outcome> {
  const { scenario, target, record } = job;
  const { request, runner } = job.run;
  const folders = createWorkFolders(root, target.name);
  const { credential, env, signal } = request;
  const clone = await cloneTarget(target, { ref: scenario.ref, destination: folders.repo, credential, env, signal });
  record.commit = clone.commit;
  const tree = openTree(folders.repo);
  if (tree.kind(scenario.directory) !== 'directory') {
    addNotices(job, clone.notices);
    const reason = `The commit has no folder ${scenario.directory}.`;
    return { verdict: 'failed', reason, help: 'Commit the folder, or correct `directory` in the scenario.' };
  }

  const plan = planScenario(scenario, tree, runner);
  record.manager = plan.project?.manager ?? null;
  record.managerVersion = plan.project?.version;
  record.steps = plan.steps.map(newStepRecord);
  announce(job, 'scenario-planned');
  addNotices(job, [...clone.notices, ...plan.notices]);
  if (request.mode === 'plan') {
    for (const step of record.steps) announceStep(job, 'step-end', step);
    return { verdict: 'planned' };
  }

  let opened: Promise<Sandbox> | undefined;
  const open = (): Promise<Sandbox> =>
    job.run.openSandbox({
      runner,
      folders,
      gate: new Gate(new Ledger(record.network), runner.upstream),
      ports: gatePorts(scenario.network, runner.registries),
      env: registryVariables(runner.npm, tree, plan.project?.root ?? scenario.directory),
    });
  const attempt: Attempt = { ...job, folders, tree, plan, sandbox: () => (opened ??= open()), managerReady: false };
  try {
    await runSteps(attempt);
  } finally {
    await (await opened?.catch(() => undefined))?.close();
  }
  return outcomeOfSteps(record.steps);
}
