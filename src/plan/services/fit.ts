import type { WantedService } from '../../services/service.ts';
import { type Address, isSameKind } from './addresses.ts';
import type { Unplaced } from './ports.ts';
import type { Server } from './servers.ts';

/** Completes the scenario's services from the addresses that mean them, so that those work as written. */
export function fitToServers(wanted: WantedService[], servers: Server[]): Unplaced[] {
  const local = servers.filter(([{ host }]) => host === 'localhost');
  const isFor = ({ type }: WantedService, [first]: Server): boolean => isSameKind(type, first.type);
  const free = local.filter(([{ port }]) => !wanted.some((one) => one.port === port));
  const takeFree = (one: WantedService): Server | undefined => {
    const index = free.findIndex((server) => isFor(one, server));
    return index < 0 ? undefined : free.splice(index, 1)[0];
  };

  const own = new Map(wanted.map((one) => [one, local.find((all) => isFor(one, all) && all[0].port === one.port)]));
  const named = (one: WantedService): Server[] => servers.filter((all) => isFor(one, all) && all[0].host === one.name);
  // One that no address names, and that can still take the port, chooses first.
  const rank = (one: WantedService): number => 2 * Number(one.port !== undefined) + Number(named(one).length > 0);
  for (const one of wanted.toSorted((a, b) => rank(a) - rank(b))) own.set(one, own.get(one) ?? takeFree(one));

  return wanted.map((one) => {
    const [onLocalhost = [], byName] = [own.get(one), named(one).flat()];
    const port = one.port ?? onLocalhost[0]?.port;
    const service: Unplaced = { ...one, port, innerPort: byName[0]?.port, origin: 'scenario' };
    return withLogin(service, [...onLocalhost, ...byName]);
  });
}

function withLogin(service: Unplaced, addresses: Address[]): Unplaced {
  const login = addresses.find(({ user }) => user) ?? addresses.find(({ password }) => password);
  const { user = login?.user, password = login?.password } = service;
  const [database, ...others] = new Set([service, ...addresses].flatMap((one) => one.database ?? []));
  const replicaSet = addresses.find((one) => one.replicaSet)?.replicaSet;
  return { ...service, user, password, database, otherDatabases: others.length > 0 ? others : undefined, replicaSet };
}
