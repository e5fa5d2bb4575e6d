import { groupOf, REDIRECTS, SERVICE_GROUP, TELEMETRY_GROUP } from '../ecosystems/host-groups.ts';
import type { HostGrant } from '../evidence/record.ts';
import { type HostPattern, matchesName, parseHostPatterns } from '../hosts/pattern.ts';
import { grantText } from '../report/wording.ts';
import type { Action, NetworkRules } from '../scenario/scenario.ts';
import { canonicalHost, isLoopbackHost, isPrivateName } from '../text/host-name.ts';
import type { Reach } from './address.ts';
import type { Denial, HostInterceptor, Interception } from './interceptor.ts';

export interface Endpoint {
  host: string;
  port: number;
}

/** A registry that the runner's own package manager is configured with. */
export interface Registry extends Endpoint {
  group: string;
}

/** What one step may reach. */
export interface HostPolicy {
  action: Action;
  allow: HostPattern[];
  deny: HostPattern[];
  ignore: HostPattern[];
  services: number[];
  registries: Registry[];
  interceptors: HostInterceptor[];
  /** Public hosts that `allow` lacks are let through too. */
  learns?: boolean;
}

export interface Allowance {
  allowed: true;
  group: string | null;
  reach: Reach;
  /** Where to connect. It differs from what the step asked for only on loopback. */
  endpoint: Endpoint;
  interception?: Interception;
  /** Only learning allows it. This entry would. */
  learned?: HostGrant;
}

export interface Refusal extends Denial {
  allowed: false;
  group: string | null;
}

const WEB_PORTS = [80, 443];

/** `granted` is what the step has beside its action's hosts. */
export function hostPolicy(
  action: Action,
  rules: NetworkRules,
  granted: string[],
  registries: Registry[],
  interceptors: HostInterceptor[] = [],
): HostPolicy {
  const listed = [...granted, ...(rules.hosts[action] ?? [])];
  const allow = parseHostPatterns([...listed, ...listed.flatMap((entry) => REDIRECTS.get(entry) ?? [])]);
  const [deny, ignore] = [parseHostPatterns(rules.deny), parseHostPatterns(rules.ignore, true)];
  return { action, allow, deny, ignore, services: rules.services, registries, interceptors };
}

/** `host` is canonical, or `localhost` for any of the sandbox's own loopback addresses. */
export function decide(policy: HostPolicy, { host, port }: Endpoint): Allowance | Refusal {
  if (host === 'localhost' && policy.services.includes(port)) {
    return { allowed: true, group: SERVICE_GROUP, reach: 'runner', endpoint: { host, port } };
  }
  const served = policy.registries.filter(
    (known) => known.port === port && (known.host === host || (host === 'localhost' && isLoopbackHost(known.host))),
  );
  // One server can mirror several registries.
  const registry =
    served.find((one) => policy.allow.some((pattern) => matchesName(pattern, host, one.group))) ?? served[0];
  const interceptor = interceptorFor(policy, { host, port });
  const group = registry?.group ?? interceptor?.group ?? groupOf(host);
  const named = (pattern: HostPattern): boolean => matchesName(pattern, host, group);

  if (covers(policy.deny, { host, port }, group)) {
    return { allowed: false, group, reason: 'network.deny lists it' };
  }
  const matches = policy.allow.filter((pattern) => {
    if (pattern.port !== undefined) return named(pattern) && pattern.port === port;
    return named(pattern) && (WEB_PORTS.includes(port) || (pattern.kind === 'group' && registry !== undefined));
  });
  if (interceptor && !registry && (!interceptor.fallback || matches.length === 0))
    return orLearned(policy, { host, port }, followInterceptor(interceptor, policy.action, { host, port }));
  if (matches.length === 0 && group === TELEMETRY_GROUP) return { allowed: false, group, reason: 'it is telemetry' };
  if (matches.length === 0) {
    const reason = policy.allow.length === 0 ? `${policy.action} steps have no network` : 'it is not on the allowlist';
    const grant = grantToAllow(policy.action, { host, port }, registry);
    return orLearned(policy, { host, port }, { allowed: false, group, reason, help: grant && grantText(grant), grant });
  }
  if (registry) return { allowed: true, group, reach: 'runner', endpoint: { host: registry.host, port } };
  const reach = matches.some((pattern) => pattern.kind !== 'wildcard') ? 'private' : 'public';
  return { allowed: true, group, reach, endpoint: { host, port } };
}

export function interceptorFor({ interceptors }: HostPolicy, { host, port }: Endpoint): HostInterceptor | undefined {
  return interceptors.find((interceptor) => interceptor.matches(host, port));
}

export function isIgnored(policy: HostPolicy, asked: Endpoint, group: string | null): boolean {
  return covers(policy.ignore, asked, group);
}

/** Whether the port stands for one on the runner's own loopback. */
export function opensLoopback({ services, registries }: HostPolicy, port: number): boolean {
  return (
    services.includes(port) || registries.some((registry) => registry.port === port && isLoopbackHost(registry.host))
  );
}

/** The ports on which the gate must listen for these rules to work. */
export function gatePorts(rules: NetworkRules, registries: Registry[], stepHosts: string[] = []): number[] {
  const listed = parseHostPatterns([...Object.values(rules.hosts).flat(), ...stepHosts]).flatMap(
    (pattern) => pattern.port ?? [],
  );
  // 22 is there so that a git dependency over ssh is denied by name.
  return [...new Set([...WEB_PORTS, 22, ...listed, ...rules.services, ...registries.map((registry) => registry.port)])];
}

/** Learning lifts only a refusal that an entry of `network.hosts` would, and only for the web's ports. */
function orLearned(policy: HostPolicy, endpoint: Endpoint, decision: Allowance | Refusal): Allowance | Refusal {
  if (decision.allowed || !policy.learns || !decision.grant || !WEB_PORTS.includes(endpoint.port)) return decision;
  const { group, grant: learned } = decision;
  if (isPrivateName(endpoint.host) || isIgnored(policy, endpoint, group)) return decision;
  return { allowed: true, group, reach: 'public', endpoint, learned };
}

// No host list takes an address or the runner itself, so there is no grant for those.
function grantToAllow(action: Action, { host, port }: Endpoint, registry: Registry | undefined): HostGrant | undefined {
  if (!registry && (isLoopbackHost(host) || canonicalHost(host) === undefined)) return undefined;
  return { action, host: registry?.group ?? (WEB_PORTS.includes(port) ? host : `${host}:${port}`) };
}

// Outside an allowlist, an entry without a port holds for every port.
function covers(patterns: HostPattern[], { host, port }: Endpoint, group: string | null): boolean {
  return patterns.some((pattern) => matchesName(pattern, host, group) && (pattern.port ?? port) === port);
}

function followInterceptor(interceptor: HostInterceptor, action: Action, endpoint: Endpoint): Allowance | Refusal {
  const { group } = interceptor;
  const ruling = interceptor.rule(action, endpoint.host);
  if (!('serve' in ruling)) return { allowed: false, group, ...ruling };
  if (endpoint.port !== 443) return { allowed: false, group, reason: 'it is served over HTTPS on port 443 only' };
  const reach = interceptor.domains.includes(endpoint.host) ? 'private' : 'public';
  return { allowed: true, group, reach, endpoint, interception: ruling };
}

/** The web addresses in the runner's settings. */
export function endpointsIn(settings: (string | undefined)[]): Endpoint[] {
  const urls = settings.flatMap((setting) => setting?.match(/https?:\/\/[^\s,|"]+/g) ?? []);
  return urls.flatMap((url) => {
    const { hostname: host, port, protocol } = URL.parse(url) ?? {};
    return host ? { host, port: Number(port || (protocol === 'http:' ? 80 : 443)) } : [];
  });
}
