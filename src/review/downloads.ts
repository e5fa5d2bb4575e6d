import { ECOSYSTEMS } from '../ecosystems/all.ts';
import type { LockedPackage } from '../ecosystems/common/inspection.ts';
import { groupOf, TELEMETRY_GROUP } from '../ecosystems/host-groups.ts';
import type { Download } from '../evidence/record.ts';
import { decide, endpointsIn, type HostPolicy } from '../network/policy.ts';
import { addressOf, entryFor, sameRepository } from '../repository/address.ts';
import { dependencyRepository } from '../repository/dependency-repository.ts';
import { inDomain } from '../text/host-name.ts';
import type { Review } from './types.ts';

/** What the install may reach as the scenario stands. */
export interface InstallReach {
  policy: HostPolicy;
  /** The addresses of the repositories that `clone` lists. */
  listed: string[];
  serverUrl: string;
}

type Found = Pick<Download, 'kind' | 'host' | 'port' | 'clone'>;

const MAX_DOWNLOADS = 100;
const PUBLIC_REGISTRIES = ECOSYSTEMS.flatMap(({ registry }) => registry?.publicOthers ?? []);

/** What a reviewed install is known to fetch from beyond its registry: one entry for each source. */
export function findDownloads(review: Review, reach: InstallReach): Download[] {
  const { step, scriptPolicy, lockfile } = review;
  const binaries = review.scriptDownloads.flatMap(({ script, host }) => {
    const runs = scriptPolicy === 'allow' || (scriptPolicy !== 'deny' && scriptPolicy.includes(script.package));
    const found: Found = { kind: 'binary', host, port: 443 };
    return runs && groupOf(host) !== TELEMETRY_GROUP ? { ...script, name: script.package, found } : [];
  });
  const sources = review.sources.map((one) => ({ ...one, found: sourceOf(one, one.file === lockfile?.file, reach) }));
  const downloads = new Map<string, Download>();
  for (const { name, version, file, line, found } of [...sources, ...binaries]) {
    const key = JSON.stringify(found);
    if (found === undefined || downloads.has(key) || downloads.size >= MAX_DOWNLOADS) continue;
    const decision = decide(reach.policy, found);
    // A host that only the scenario's own lists deny has no grant, and nothing to foretell.
    const isOpen = decision.allowed ? !decision.interception : !decision.grant && found.kind !== 'private-registry';
    const what = version && found.kind !== 'git' ? `${name}@${version}` : name;
    downloads.set(key, { step, package: what, ...found, settled: isOpen || undefined, file, line });
  }
  return [...downloads.values()];
}

function sourceOf({ source, url = '' }: LockedPackage, isLocked: boolean, reach: InstallReach): Found | undefined {
  const repository = source === 'other-registry' ? undefined : dependencyRepository(url, source === 'git');
  if (repository !== undefined) {
    if (reach.listed.some((listed) => sameRepository(listed, repository))) return undefined;
    const { host = '', port = '' } = addressOf(repository) ?? {};
    const usual = repository.startsWith('http:') ? 80 : 443;
    return { kind: 'git', host, port: Number(port || usual), clone: entryFor(repository, reach.serverUrl) };
  }
  const [endpoint] = endpointsIn([url]);
  if (endpoint === undefined) return undefined;
  if (source !== 'other-registry' || PUBLIC_REGISTRIES.some((domain) => inDomain(endpoint.host, domain)))
    return { kind: 'url', ...endpoint };
  // Without a lockfile, a further registry need not hold any of the packages.
  return isLocked ? { kind: 'private-registry', ...endpoint } : undefined;
}
