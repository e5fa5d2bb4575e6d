import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import { networkInterfaces } from 'node:os';
import { addressProblem } from './address.ts';
import type { Allowance, Endpoint } from './policy.ts';
import { proxyFor, type Upstream } from './upstream.ts';

/** The way to an allowed host: through the runner's proxy, or to addresses that were checked. */
export type Route = { endpoint: Endpoint; proxy: URL } | { endpoint: Endpoint; addresses: LookupAddress[] };

export interface Resolver {
  resolve(host: string): Promise<LookupAddress[]>;
  ownAddresses(): string[];
}

export const systemResolver: Resolver = {
  resolve: (host) => lookup(host.replace(/^\[|\]$/g, ''), { all: true }),
  ownAddresses: () => Object.values(networkInterfaces()).flatMap((list) => list?.map(({ address }) => address) ?? []),
};

/** Resolves once, so the name cannot lead elsewhere between the check and the dial. A string is a refusal. */
export async function findRoute(
  { endpoint, reach, learned }: Allowance,
  upstream: Upstream,
  resolver: Resolver,
): Promise<Route | string> {
  const proxy = proxyFor(upstream, endpoint);
  if (proxy && !learned) return { endpoint, proxy };
  // Nobody has vouched for a learned name, so it is checked even where a proxy may be the only one who can resolve it.
  const resolving = resolver.resolve(endpoint.host);
  const found = await (proxy ? resolving.catch(() => []) : resolving);
  const own = resolver.ownAddresses();
  const problems = found.map(({ address }) => addressProblem(address, reach, own));
  const problem = problems.find((one) => one !== undefined);
  if (proxy && problem === undefined) return { endpoint, proxy };
  const addresses = found.filter((_, index) => problems[index] === undefined);
  return !proxy && addresses.length > 0 ? { endpoint, addresses } : `it resolves to ${problem ?? 'no address'}`;
}
