import { userInfo } from 'node:os';
import { coversPort, type Scope } from '../../scenario/scope.ts';
import type { AccessDecision } from '../handler.ts';

export interface Address {
  /** A host, or the folder of a socket. */
  host: string;
  port: number;
  user: string;
  password?: string;
  database: string;
}

/** The address, or why there is none. Only what this returns reaches the driver, so no parameter can lead elsewhere. */
export function parseAddress(written: string): Address | string {
  if (!/^postgres(?:ql)?:\/\//i.test(written)) return 'its url starts with neither sqlite: nor postgres://';
  try {
    // libpq allows a user with no host, which URL does not.
    const url = new URL(written.replace(/^(\w+:\/\/[^/?]*@)(?=[/?:]|$)/, '$1localhost'));
    const part = (key: string, text: string): string => url.searchParams.getAll(key).at(-1) ?? decodeURIComponent(text);
    if (/^(?:require|verify)/.test(part('sslmode', '')))
      return 'its url asks for TLS, which is not spoken to a local server';
    const port = Number(part('port', url.port) || 5432);
    if (!Number.isInteger(port) || port < 1 || port > 65_535) return 'its url has no valid port';
    const user = part('user', url.username) || userInfo().username;
    return {
      host: (part('hostaddr', '') || part('host', url.hostname) || 'localhost').replace(/^\[(.*)\]$/, '$1'),
      port,
      user,
      password: part('password', url.password) || undefined,
      database: part('dbname', url.pathname.slice(1)) || user,
    };
  } catch {
    return 'its url is not a valid URL';
  }
}

export function addressReach({ host, port }: Address, scope: Scope): AccessDecision {
  if (!/^(?:\/.*|localhost|127\.0\.0\.1|::1)$/i.test(host)) {
    return { allowed: false, reason: `${host} is not this machine, and only a local PostgreSQL server is copied` };
  }
  const entry = `localhost:${port}`;
  return coversPort(scope, port)
    ? { allowed: true, reason: `${entry} is in the caller's scope` }
    : { allowed: false, reason: `${entry} is beyond the caller's scope`, entry };
}
