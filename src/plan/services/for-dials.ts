import type { RefusedDial } from '../../evidence/record.ts';
import { claimId } from '../../scenario/step-ids.ts';
import type { Service, ServiceTypeName } from '../../services/service.ts';
import { TYPES } from '../../services/types.ts';
import type { Plan } from '../types.ts';

/** An entry of a scenario's `services`. */
export type ServiceEntry = [name: string, spec: string | { type: string; port: number }];

const DATABASES = ['postgres', 'mysql', 'mariadb', 'mongodb'];

/** Whether the repository's files describe a service for each of these dials. */
export function areProposed(dials: RefusedDial[], { proposedServices }: Plan): boolean {
  const answers = ({ name, aliases = [], port }: Service, dial: RefusedDial): boolean =>
    dial.host === 'localhost' ? port === dial.port : [name, ...aliases].includes(dial.host);
  return dials.every((dial) => proposedServices.some((service) => answers(service, dial)));
}

/** The services that would answer these dials. */
export function entriesFor(dials: RefusedDial[], { services }: Plan): ServiceEntry[] {
  const taken = new Set(services.map(({ name }) => name.toLowerCase()));
  // A service that has the dialled name answers on localhost too.
  const named = dials.toSorted((a, b) => Number(a.host === 'localhost') - Number(b.host === 'localhost'));
  return named
    .filter((dial, index) => named.findIndex(({ port }) => port === dial.port) === index)
    .map(({ host, port, type }) => [
      claimId(host !== 'localhost' ? host : DATABASES.includes(type) ? 'db' : type, taken),
      port === TYPES[type as ServiceTypeName].port ? type : { type, port },
    ]);
}
