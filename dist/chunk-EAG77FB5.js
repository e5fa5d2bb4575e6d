import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  HOST_GROUPS,
  groupOf
} from "./chunk-IHR5X3NL.js";
import {
  canonicalHost,
  isLoopbackHost
} from "./chunk-ITIBHBCG.js";

// src/network/host-pattern.ts
import { domainToASCII } from "node:url";
var FORMS = `a host, *.host, host:port or a group (${[...HOST_GROUPS.keys()].join(", ")})`;
function parseHostPattern(entry) {
  if (HOST_GROUPS.has(entry)) return { kind: "group", name: entry };
  if (entry.includes("/")) {
    const host = URL.canParse(entry) ? new URL(entry).host : entry.split("/")[0];
    return `"${entry}" is a URL, and hosts are allowed whole${host ? `: write ${host}` : ""}`;
  }
  const [, star, written = "", digits] = /^(\*\.)?([^:]*)(?::(\d+))?$/.exec(entry) ?? [];
  const port = digits === void 0 ? void 0 : Number(digits);
  if (port !== void 0 && (port < 1 || port > 65535)) return `the port in "${entry}" is not between 1 and 65535`;
  if (isLoopbackHost(written.toLowerCase()))
    return `"${entry}" is the runner itself, whose ports are opened by network.services`;
  const name = canonicalHost(domainToASCII(written));
  if (name === void 0) return `"${entry}" is not ${FORMS}; addresses and a bare * are not accepted`;
  return { kind: star ? "wildcard" : "exact", name, port };
}
function hostPatternProblem(entry) {
  const parsed = parseHostPattern(entry);
  return typeof parsed === "string" ? parsed : void 0;
}
function parseHostPatterns(entries) {
  return entries.map((entry) => {
    const parsed = parseHostPattern(entry);
    if (typeof parsed === "string") throw new Error(parsed);
    return parsed;
  });
}
function matchesName(pattern, host, group) {
  if (pattern.kind === "group") return pattern.name === group;
  return pattern.kind === "exact" ? host === pattern.name : host.endsWith(`.${pattern.name}`);
}

// src/network/policy.ts
var SERVICE_GROUP = "service";
var WEB_PORTS = [80, 443];
function hostPolicy(action, rules, registryGroup, registries, claims = []) {
  const granted = action === "install" && registryGroup !== void 0 ? [registryGroup] : [];
  const allow = parseHostPatterns([...granted, ...rules.hosts[action] ?? []]);
  const [deny, ignore] = [parseHostPatterns(rules.deny), parseHostPatterns(rules.ignore)];
  return { action, allow, deny, ignore, services: rules.services, registries, claims };
}
function decide(policy, { host, port }) {
  if (host === "localhost" && policy.services.includes(port)) {
    return { allowed: true, group: SERVICE_GROUP, reach: "runner", endpoint: { host, port } };
  }
  const registry = policy.registries.find(
    (known) => known.port === port && (known.host === host || host === "localhost" && isLoopbackHost(known.host))
  );
  const claim = claimOn(policy, { host, port });
  const group = registry?.group ?? claim?.group ?? groupOf(host);
  const named = (pattern) => matchesName(pattern, host, group);
  if (covers(policy.deny, { host, port }, group)) {
    return { allowed: false, group, reason: "network.deny lists it" };
  }
  const matches = policy.allow.filter((pattern) => {
    if (pattern.port !== void 0) return named(pattern) && pattern.port === port;
    return named(pattern) && (WEB_PORTS.includes(port) || pattern.kind === "group" && registry !== void 0);
  });
  if (claim && !registry && (!claim.fallback || matches.length === 0))
    return followClaim(claim, policy.action, { host, port });
  if (matches.length === 0) {
    return {
      allowed: false,
      group,
      reason: policy.allow.length === 0 ? `${policy.action} steps have no network` : "it is not on the allowlist",
      help: lineToAllow(policy.action, { host, port }, registry)
    };
  }
  if (registry) return { allowed: true, group, reach: "runner", endpoint: { host: registry.host, port } };
  const reach = matches.some((pattern) => pattern.kind !== "wildcard") ? "private" : "public";
  return { allowed: true, group, reach, endpoint: { host, port } };
}
function claimOn({ claims }, { host, port }) {
  return claims.find((claim) => claim.matches(host, port));
}
function isIgnored(policy, asked, group) {
  return covers(policy.ignore, asked, group);
}
function opensLoopback({ services, registries }, port) {
  return services.includes(port) || registries.some((registry) => registry.port === port && isLoopbackHost(registry.host));
}
function gatePorts(rules, registries) {
  const listed = parseHostPatterns(Object.values(rules.hosts).flat()).flatMap((pattern) => pattern.port ?? []);
  return [.../* @__PURE__ */ new Set([...WEB_PORTS, 22, ...listed, ...rules.services, ...registries.map((registry) => registry.port)])];
}
function lineToAllow(action, { host, port }, registry) {
  if (!registry && (isLoopbackHost(host) || canonicalHost(host) === void 0)) return void 0;
  const entry = registry?.group ?? (WEB_PORTS.includes(port) ? host : `"${host}:${port}"`);
  return `network: { hosts: { ${action}: [${entry}] } }`;
}
function covers(patterns, { host, port }, group) {
  return patterns.some((pattern) => matchesName(pattern, host, group) && (pattern.port ?? port) === port);
}
function followClaim(claim, action, endpoint) {
  const { group } = claim;
  const ruling = claim.rule(action, endpoint.host);
  if (!("serve" in ruling)) return { allowed: false, group, ...ruling };
  if (endpoint.port !== 443) return { allowed: false, group, reason: "it is served over HTTPS on port 443 only" };
  return {
    allowed: true,
    group,
    reach: claim.domains.includes(endpoint.host) ? "private" : "public",
    endpoint,
    interception: ruling
  };
}

export {
  parseHostPattern,
  hostPatternProblem,
  parseHostPatterns,
  SERVICE_GROUP,
  hostPolicy,
  decide,
  claimOn,
  isIgnored,
  opensLoopback,
  gatePorts
};
