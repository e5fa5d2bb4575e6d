import { domainToASCII } from 'node:url';
import { HOST_GROUPS } from '../ecosystems/host-groups.ts';
import { canonicalHost, isLoopbackHost } from '../text/host-name.ts';

export interface HostPattern {
  kind: 'group' | 'exact' | 'wildcard';
  /** A group's name, a host, or the domain below which a wildcard matches. */
  name: string;
  /** Undefined where the entry names none. */
  port?: number;
}

const FORMS = `a host, *.host, host:port or a group (${[...HOST_GROUPS.keys()].join(', ')})`;

/** Reads one entry of a host list. A string is the complaint about it. Only `network.ignore` takes `localhost:PORT`. */
export function parseHostPattern(entry: string, takesLocalPorts = false): HostPattern | string {
  if (HOST_GROUPS.has(entry)) return { kind: 'group', name: entry };
  if (entry.includes('/')) {
    const host = URL.canParse(entry) ? new URL(entry).host : entry.split('/')[0];
    return `"${entry}" is a URL, and hosts are allowed whole${host ? `: write ${host}` : ''}`;
  }
  const [, star, written = '', digits] = /^(\*\.)?([^:]*)(?::(\d+))?$/.exec(entry) ?? [];
  const port = digits === undefined ? undefined : Number(digits);
  if (port !== undefined && (port < 1 || port > 65_535)) return `the port in "${entry}" is not between 1 and 65535`;
  if (isLoopbackHost(written.toLowerCase())) {
    if (!takesLocalPorts) return `"${entry}" is the runner itself, whose ports are opened by network.services`;
    return port === undefined
      ? `"${entry}" needs a port, as in localhost:6379`
      : { kind: 'exact', name: 'localhost', port };
  }
  const name = canonicalHost(domainToASCII(written));
  if (name === undefined) return `"${entry}" is not ${FORMS}; addresses and a bare * are not accepted`;
  return { kind: star ? 'wildcard' : 'exact', name, port };
}

export function hostPatternProblem(entry: string, takesLocalPorts = false): string | undefined {
  const parsed = parseHostPattern(entry, takesLocalPorts);
  return typeof parsed === 'string' ? parsed : undefined;
}

/** For lists that the scenario's schema has already checked. */
export function parseHostPatterns(entries: readonly string[], takesLocalPorts = false): HostPattern[] {
  return entries.map((entry) => {
    const parsed = parseHostPattern(entry, takesLocalPorts);
    if (typeof parsed === 'string') throw new Error(parsed);
    return parsed;
  });
}

/** Compares names only: what a missing port means differs between allowing and denying. */
export function matchesName(pattern: HostPattern, host: string, group: string | null): boolean {
  if (pattern.kind === 'group') return pattern.name === group;
  return pattern.kind === 'exact' ? host === pattern.name : host.endsWith(`.${pattern.name}`);
}
