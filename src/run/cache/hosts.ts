import type { Key } from '../../cache/key.ts';
import type { Pack, PackIndex } from '../../cache/pack.ts';
import type { CachedInstall } from './install.ts';

type Hosts = PackIndex['hosts'];

/** The hosts that an entry spares an install. One for another lockfile may have hosts that only that lockfile named. */
export function sparedHosts(pack: Pack | undefined, key: Key): Hosts {
  return (pack?.index.hosts ?? []).filter((one) => !one.named || key.names(one));
}

/** What a cold install would have connected to by now, apart from its scripts. */
export function hostsOfInstall({ network, step }: CachedInstall, key: Key, spared: Hosts): Hosts {
  const own = network.ledger.network.connections
    .filter((one) => one.step === step.id && one.decision === 'allowed' && !one.origin?.script)
    .map(({ host, port, group }) => ({
      host,
      port,
      named: key.names({ host, port }),
      usual: step.project?.registryGroups.includes(group ?? '') || key.configures({ host, port }),
    }));
  return [...new Map([...spared, ...own].map((one) => [`${one.host}:${one.port}`, one])).values()];
}

/** A host other than a registry may be one that only the head calls, and the base must not inherit it. */
export function wouldBlurComparison({ run: { request } }: CachedInstall, spared: Hosts): boolean {
  return (request.base !== undefined || request.baseOf !== undefined) && spared.some(({ usual }) => !usual);
}
