import type { Connection } from '../evidence/record.ts';
import { hostPolicy } from '../network/policy.ts';
import { managerSetup } from '../plan/manager-setup.ts';
import type { Ending, ProcessTree } from '../sandbox/sandbox.ts';
import { formatDuration } from '../scenario/units.ts';
import type { ActiveStep, StepResult } from './context.ts';
import { stopTree } from './stop.ts';

const DEFAULT_TIMEOUT_MS = 120 * 60_000;

/** Runs a step's command in the sandbox, after fetching the package manager where this step is the first to need it. */
export async function runCommandStep(
  active: ActiveStep,
  { installs, usesManager }: { installs: boolean; usesManager: boolean },
): Promise<StepResult> {
  const { attempt, step, log } = active;
  const { project } = attempt.plan;
  if (step.command === null) throw new Error(`the step ${step.id} has no command`);
  const sandbox = await attempt.sandbox();
  const timeoutMs = step.timeoutMs ?? DEFAULT_TIMEOUT_MS;
  const halt = Promise.race<StepResult>([
    aborted(AbortSignal.timeout(timeoutMs), {
      status: 'failed',
      reason: `timed out after ${formatDuration(timeoutMs)}`,
    }),
    aborted(attempt.run.request.signal, { status: 'cancelled', reason: 'the run was cancelled' }),
    sandbox.lost.then((cause) => ({ status: 'crashed', reason: `the sandbox broke: ${cause}` })),
  ]);
  const execute = async (script: string, directory: string): Promise<StepResult> => {
    const tree = await startCommand(active, script, directory);
    const result = await Promise.race([halt, tree.ended.then(resultOf)]);
    await stopTree(tree);
    log.flush();
    return result;
  };

  const setup = project && !attempt.managerReady && managerSetup(project, sandbox.toolsDir);
  if (setup && (usesManager || step.action === 'install')) {
    const result = await execute(setup, project.root);
    if (result.status !== 'passed') return { ...result, reason: `getting ${project.manager}: ${result.reason}` };
    attempt.managerReady = true;
    attempt.record.managerVersion = /Using \S+ (\S+)\s*$/.exec(log.tail)?.[1] ?? project.version;
  }
  if (installs || step.action === 'install') attempt.record.installScripts = 'may-have-run';
  log.note(`$ ${step.command}`);
  return execute(step.command, step.directory);
}

async function startCommand(
  { attempt, step, log }: ActiveStep,
  script: string,
  directory: string,
): Promise<ProcessTree> {
  const { run, scenario, record, plan } = attempt;
  const policy = hostPolicy(step.action, scenario.network, plan.project?.registryGroup, run.runner.registries);
  const onConnection = (connection: Connection): void => {
    if (connection.decision === 'allowed' && step.action === 'install') record.dependencyNetwork = true;
    if (connection.decision === 'denied' && connection.count === 1 && record.network.unlisted === 0) {
      run.emit({ type: 'denial', scenario: record, connection: run.journal.scrub(connection) });
    }
    run.journal.saveSoon();
  };
  const pass = { step: step.id, policy, onConnection };
  return (await attempt.sandbox()).start({
    script,
    directory,
    env: scenario.env,
    pass,
    onOutput: (chunk) => log.output(chunk),
  });
}

function aborted(signal: AbortSignal, result: StepResult): Promise<StepResult> {
  return new Promise((resolve) => {
    if (signal.aborted) resolve(result);
    signal.addEventListener('abort', () => resolve(result));
  });
}

function resultOf(ending: Ending): StepResult {
  if (ending.kind === 'fault') return { status: 'crashed', reason: `the sandbox did not start: ${ending.message}` };
  if (ending.kind === 'signal') return { status: 'crashed', reason: `killed by ${ending.signal}` };
  if (ending.code === 0) return { status: 'passed', exitCode: 0 };
  return { status: 'failed', exitCode: ending.code, reason: `exited with code ${ending.code}` };
}
