import type { Scenario, Step } from './scenario.ts';

/** The scenario as one step has it: with that step's own variables and hosts. */
export function scenarioFor(
  scenario: Scenario,
  { action, env = {}, hosts = [] }: Pick<Step, 'action' | 'env' | 'hosts'>,
): Scenario {
  const { network, secretEnv } = scenario;
  const added =
    action === 'rollback' || hosts.length === 0 ? {} : { [action]: [...(network.hosts[action] ?? []), ...hosts] };
  return {
    ...scenario,
    env: { ...scenario.env, ...env },
    secretEnv: Object.fromEntries(Object.entries(secretEnv).filter(([name]) => !Object.hasOwn(env, name))),
    network: { ...network, hosts: { ...network.hosts, ...added } },
  };
}
