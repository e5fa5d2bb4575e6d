import { UserError } from '../../errors/errors.ts';
import { gatePorts } from '../../network/policy.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import type { Service } from '../../services/service.ts';
import { TYPES } from '../../services/types.ts';

const DNS_PORT = 53;

export type Unplaced = Omit<Service, 'port'> & { port?: number };

/** The ports on which the gate listens inside the scenario's network. */
export function reservedPorts({ network, steps = [] }: Scenario): number[] {
  const stepHosts = steps.flatMap(({ hosts = [] }) => hosts);
  return [DNS_PORT, ...gatePorts(network, [], stepHosts)];
}

/** Gives each service that has no port its type's usual one, or the next that no other service has. */
export function assignPorts(scenario: Scenario, services: Unplaced[]): Service[] {
  const reserved = reservedPorts(scenario);
  const owners = new Map<number, string>();
  const claim = ({ name, place }: Unplaced, port: number): number => {
    const owner = owners.get(port) ?? (reserved.includes(port) ? null : undefined);
    if (owner === undefined) {
      owners.set(port, name);
      return port;
    }
    const key = scenario.network.services.includes(port) ? '`network.services`' : "the scenario's hosts";
    const holder = owner === null ? `Firstrun listens there for ${key}` : `the service ${owner} has it`;
    const help = `Give ${name} another \`port\`${owner === null ? `, or take ${port} out of ${key}` : ''}.`;
    throw new UserError('bad-scenario', `The service ${name} cannot have the port ${port}: ${holder}.`, help, place);
  };
  const nextFree = (port: number): number => (owners.has(port) || reserved.includes(port) ? nextFree(port + 1) : port);

  for (const one of services) for (const port of [one.port, one.webPort]) if (port) claim(one, port);
  return services.map((one) => {
    const usual = TYPES[one.type];
    // Programs would look for it on the usual port, and find the gate.
    const port = one.port ?? claim(one, owners.has(usual.port) ? nextFree(usual.port) : usual.port);
    if (one.origin === 'compose' || usual.webPort === undefined) return { ...one, port };
    return { ...one, port, webPort: claim(one, nextFree(usual.webPort)) };
  });
}
