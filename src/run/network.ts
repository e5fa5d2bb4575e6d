import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SERVICE_GROUP } from '../ecosystems/host-groups.ts';
import type { Authority } from '../network/authority.ts';
import { Gate } from '../network/gate.ts';
import type { HostInterceptor } from '../network/interceptor.ts';
import type { Ledger } from '../network/ledger.ts';
import { gatePorts, type HostPolicy, hostPolicy } from '../network/policy.ts';
import { systemResolver } from '../network/route.ts';
import { trustedAuthorities } from '../network/trust.ts';
import type { Plan, PlannedStep } from '../plan/types.ts';
import { CA_VARIABLES } from '../sandbox/environment.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import type { Action, Scenario } from '../scenario/scenario.ts';
import { missingServicePorts } from '../services/ports.ts';
import type { ServiceTypeName } from '../services/service.ts';
import type { ScenarioRun } from './context.ts';

/** What a feature adds to a scenario's steps: hosts that it decides on, and variables. */
export interface StepAddition {
  interceptors: HostInterceptor[];
  env(action: Action, sandbox: Sandbox): Record<string, string>;
}

/** What a scenario's steps may reach, and what they have reached. */
export interface StepNetwork {
  /** The scenario's own, with the ports of its resources. */
  settings: Scenario['network'];
  ports: number[];
  /** The ports of services that the scenario might need, and does not have. */
  missingServicePorts: Map<number, ServiceTypeName>;
  ledger: Ledger;
  openGate(): Gate;
  policyFor(step: Pick<PlannedStep, 'hosts' | 'registryGroups'> & { action: Action }): HostPolicy;
  /** The variables that lead a step to resources, mirrors and providers. */
  variables: StepAddition['env'];
  /** The services and providers that steps have connected to. */
  reachedServers(): string[];
}

const BUNDLE = 'authorities.pem';
const BUNDLE_VARIABLES = [
  ...CA_VARIABLES.filter((name) => name !== 'SSL_CERT_DIR'),
  'AWS_CA_BUNDLE',
  'GRPC_DEFAULT_SSL_ROOTS_FILE_PATH',
];

export async function setUpNetwork(
  run: ScenarioRun,
  plan: Plan,
  { additions, services, ledger }: { additions: StepAddition[]; services: number[]; ledger: Ledger },
): Promise<StepNetwork> {
  const { registries, upstream } = run.runner;
  const settings = { ...run.scenario.network, services: [...run.scenario.network.services, ...services] };
  const interceptors = additions.flatMap((addition) => addition.interceptors);
  const servers = [SERVICE_GROUP, ...interceptors.flatMap(({ group, fallback }) => (fallback ? [] : group))];
  const authority = await createAuthorityFor(run, interceptors);
  return {
    settings,
    ports: gatePorts(
      settings,
      registries,
      plan.steps.flatMap(({ hosts = [] }) => hosts),
    ),
    missingServicePorts: missingServicePorts(plan.services, plan.proposedServices),
    ledger,
    openGate: () => new Gate(ledger, { upstream, resolver: systemResolver, authority }),
    policyFor: ({ action, registryGroups = [], hosts = [] }) =>
      hostPolicy(action, settings, [...registryGroups, ...hosts], registries, interceptors),
    variables: (action, sandbox) =>
      Object.fromEntries([
        ...additions.flatMap((addition) => Object.entries(addition.env(action, sandbox))),
        ...(authority ? BUNDLE_VARIABLES : []).map((name) => [name, join(sandbox.readOnlyDir, BUNDLE)] as const),
      ]),
    reachedServers() {
      const served = ledger.network.connections.filter(
        ({ group, decision }) => decision === 'allowed' && servers.includes(group ?? ''),
      );
      return [...new Set(served.map(({ host, port }) => `${host}:${port}`))];
    },
  };
}

/** Where hosts are intercepted: the scenario's certificate authority, in a bundle with those that the runner trusts. */
async function createAuthorityFor(
  { folders, runner }: ScenarioRun,
  interceptors: HostInterceptor[],
): Promise<Authority | undefined> {
  const domains = [...new Set(interceptors.flatMap((interceptor) => interceptor.domains))];
  if (domains.length === 0) return undefined;
  const authority = await (await import('../network/authority.ts')).createAuthority(domains);
  writeFileSync(join(folders.readOnly, BUNDLE), authority.pem + (await trustedAuthorities(runner.upstream)));
  return authority;
}
