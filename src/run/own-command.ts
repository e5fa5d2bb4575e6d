import { type HostPolicy, hostPolicy } from '../network/policy.ts';
import type { Command, Sandbox } from '../sandbox/sandbox.ts';
import type { Scenario } from '../scenario/scenario.ts';
import type { ScenarioRun } from './context.ts';
import { stopTree } from './stop.ts';

/** A command of Firstrun's own. `name` is what the ledger lists it under. Without `policy` it has no network. */
export interface OwnCommand extends Pick<Command, 'script' | 'env' | 'onOutput'> {
  name: string;
  directory?: string;
  policy?: Command['grant']['policy'];
  timeoutMs: number;
}

/** Runs a command that is no step, and so has no watchdog. Says whether it ended well. */
export async function runOwnCommand(
  { scenario, halt }: ScenarioRun,
  sandbox: Sandbox,
  { name, policy, timeoutMs, ...command }: OwnCommand,
): Promise<boolean> {
  const tree = await sandbox.start({
    directory: '.',
    ...command,
    grant: {
      step: name,
      policy: policy ?? offlinePolicy(scenario),
      onConnection: () => undefined,
    },
  });
  const stop = (): void => void stopTree(tree, 0);
  const timer = setTimeout(stop, timeoutMs);
  halt.signal.addEventListener('abort', stop);
  if (halt.cause) stop();
  const ending = await tree.ended;
  clearTimeout(timer);
  halt.signal.removeEventListener('abort', stop);
  return ending.kind === 'exit' && ending.code === 0;
}

export function offlinePolicy({ network }: Scenario): HostPolicy {
  return hostPolicy('script', { ...network, hosts: {}, services: [] }, [], []);
}
