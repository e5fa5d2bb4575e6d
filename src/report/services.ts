import type { ScenarioRecord, ServiceRecord } from '../evidence/record.ts';
import { formatDuration } from '../text/units.ts';
import { originOf } from './tools.ts';
import { placeText } from './wording.ts';

export const SERVICE_COLUMNS = ['Service', 'Server', 'Port', 'State', 'From', 'Declared in'];

export function serviceRows({ services = [] }: ScenarioRecord): string[][] {
  return services.map((service) => {
    const { name, port, source, fetch, place } = service;
    const from = source ? originOf({ source, fetch }) : '';
    return [name, serverOf(service), String(port), stateOf(service), from, place ? placeText(place) : ''];
  });
}

/** Such as `db (postgres 16.4, port 5432, ready in 1.2s)`. */
export function serviceText(service: ServiceRecord): string {
  return `${service.name} (${serverOf(service)}, port ${service.port}, ${stateOf(service)})`;
}

export function servicesTitle({ services = [] }: ScenarioRecord): string {
  return services.some(({ origin }) => origin === 'compose') ? 'Services, without Docker' : 'Services';
}

export function servicesLine(scenario: ScenarioRecord): string | undefined {
  const { services = [] } = scenario;
  return services.length > 0 ? `${servicesTitle(scenario)}: ${services.map(serviceText).join(', ')}.` : undefined;
}

function serverOf({ type, version }: ServiceRecord): string {
  return version ? `${type} ${version}` : type;
}

function stateOf({ readyMs, failed, log }: ServiceRecord): string {
  if (readyMs !== undefined) return `ready in ${formatDuration(readyMs)}${failed ? ', then died' : ''}`;
  if (failed) return 'did not start';
  return log ? 'stopped before it was ready' : 'not started';
}
