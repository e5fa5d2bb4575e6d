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
  { endpoint, reach }: Allowance,
  upstream: Upstream,
  resolver: Resolver,
): Promise<Route | string> {
  const proxy = proxyFor(upstream, endpoint);
  if (proxy) return { endpoint, proxy };
  const found = await resolver.resolve(endpoint.host);
  const own = resolver.ownAddresses();
  const problems = found.map(({ address }) => addressProblem(address, reach, own));
  const addresses = found.filter((_, index) => problems[index] === undefined);
  return addresses.length > 0 ? { endpoint, addresses } : `it resolves to ${problems[0] ?? 'no address'}`;
}
