import type { Notice } from '../../evidence/record.ts';
import type { Tree } from '../../files/tree.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { claimId } from '../../scenario/step-ids.ts';
import { MAX_SERVICES, type ServiceTypeName, type WantedService } from '../../services/service.ts';
import { TYPES } from '../../services/types.ts';
import { isSameKind, typeNamedBy } from './addresses.ts';
import { findNearestCompose, type FoundServices, readComposeServices } from './compose-file.ts';
import { fitToServers } from './fit.ts';
import { unlessUnreadable } from './notices.ts';
import { assignPorts, reservedPorts, type Unplaced } from './ports.ts';
import type { Server } from './servers.ts';
import { readWorkflowServices } from './workflows.ts';

/** For each kind of server, the first source that has it decides: the Compose file, the env files, the workflows. */
export function proposeServices(scenario: Scenario, tree: Tree, folders: string[], addressed: Server[]): FoundServices {
  const notices: Notice[] = [];
  const files = findNearestCompose(scenario, tree, folders);
  const [compose] =
    files.length > 0 ? unlessUnreadable(notices, () => [readComposeServices(scenario, tree, files)]) : [];
  const inWorkflows = readWorkflowServices(tree, notices);

  const all: Unplaced[] = [...(compose?.services ?? [])];
  const isNew = (type: ServiceTypeName): boolean => !all.some((one) => isSameKind(one.type, type));
  const taken = new Set(all.flatMap(({ name, aliases = [] }) => [name, ...aliases]));
  const servers = addressed.filter((one) => isNew(one[0].type) && isWanted(one));
  for (const one of fitToServers(wantedFor(servers, taken), servers)) {
    const version = inWorkflows.find((other) => other.type === one.type && other.version)?.version;
    all.push({ ...one, version, origin: 'env-template' });
  }
  for (const one of inWorkflows) if (isNew(one.type)) all.push({ ...one, name: claimId(one.name, taken) });

  // With `network.services`, the runner's own server answers there.
  const reserved = reservedPorts(scenario);
  const wanted = all.filter(({ type, port = TYPES[type].port }) => !reserved.includes(port)).slice(0, MAX_SERVICES);
  const services = unlessUnreadable(notices, () => assignPorts(scenario, wanted));
  const used = services.length > 0 ? compose : undefined;
  return { services, missing: used?.missing ?? [], notices: [...notices, ...(used?.notices ?? [])] };
}

/** Other names, such as `host` or `my-server`, are placeholders or remote. */
function isWanted(addresses: Server): boolean {
  const [{ host, type }] = addresses;
  const isContainer =
    /^[a-z\d]+$/.test(host) && (/^(?:db|database)$/.test(host) || isSameKind(typeNamedBy(host), type));
  return (host === 'localhost' || isContainer) && addresses.some(({ isDoubtful }) => !isDoubtful);
}

/** One service can answer both under a name and on localhost. */
function wantedFor(servers: Server[], taken: Set<string>): WantedService[] {
  const firsts = servers.map(([first]) => first);
  const named = firsts.filter(({ host }) => host !== 'localhost' && !taken.has(host) && taken.add(host));
  const unpaired = [...named];
  const local = firsts.filter(({ host, type }) => {
    const index = host === 'localhost' ? unpaired.findIndex((one) => isSameKind(one.type, type)) : undefined;
    if (index !== undefined && index >= 0) unpaired.splice(index, 1);
    return index === -1;
  });
  return [
    ...named.map(({ host, type, place }) => ({ name: host, type, place })),
    ...local.map(({ type, port, place }) => ({ name: claimId(type, taken), type, port, place })),
  ];
}
