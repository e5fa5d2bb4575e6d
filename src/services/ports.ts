import { SERVICE_TYPES, type Service, type ServiceTypeName } from './service.ts';
import { TYPES } from './types.ts';

// Web apps, PHP-FPM and debuggers use 9000 too, and 1025 is merely one of the first ports that anybody may bind.
const AMBIGUOUS_PORTS = [9000, 1025];

/** The ports on which a refused dial suggests a missing service: the usual and the proposed ones, less the scenario's own. */
export function missingServicePorts(own: Service[], proposed: Service[]): Map<number, ServiceTypeName> {
  // Of two types with one port, the first is the usual one.
  const usual = SERVICE_TYPES.toReversed().map((type) => [TYPES[type].port, type] as const);
  const ports = new Map([
    ...usual.filter(([port]) => !AMBIGUOUS_PORTS.includes(port)),
    ...proposed.flatMap((service) => portsOf(service).map((port) => [port, service.type] as const)),
  ]);
  for (const port of own.flatMap((service) => [service.port, service.webPort])) ports.delete(port ?? 0);
  return ports;
}

function portsOf({ type, port, innerPort = TYPES[type].port }: Service): number[] {
  return [port, innerPort];
}
