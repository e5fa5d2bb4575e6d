import { type IncomingMessage, METHODS } from 'node:http';
import { canonicalHost } from '../text/host-name.ts';
import { readServerName } from './tls-hello.ts';

/** Which host a client's first bytes ask for. `name` is null where they name none, or several. */
export type Greeting = { protocol: 'tls' | 'http'; name: string | null } | { protocol: 'other' };

const MAX_BYTES = 65_536;

/** Undefined while more bytes are needed. */
export function parseGreeting(bytes: Buffer): Greeting | undefined {
  const full = bytes.length >= MAX_BYTES;
  if (bytes[0] === 22 && bytes.length < 6) return undefined;
  // MySQL and MongoDB start with a length, whose first byte can be 22 too. TLS goes on with its version and a hello.
  if (bytes[0] === 22 && (bytes[1] === 3 || bytes[5] === 1)) {
    const name = readServerName(bytes);
    return name === undefined && !full ? undefined : { protocol: 'tls', name: name ?? null };
  }
  const text = bytes.toString('latin1');
  if (METHODS.some((method) => method.startsWith(text))) return undefined;
  if (!/^[A-Z][A-Z-]* [^\s]+ HTTP\/1/.test(text)) {
    const unfinished = !text.includes('\n') && METHODS.some((method) => text.startsWith(`${method} `));
    return unfinished && !full ? undefined : { protocol: 'other' };
  }
  const end = text.search(/\n\r?\n/);
  if (end === -1) return full ? { protocol: 'http', name: null } : undefined;
  const hosts = [...text.slice(0, end).matchAll(/\nhost:([^\r\n]*)/gi)].map((match) => match[1] ?? '');
  // A whole URL in the request line outranks the Host header.
  return { protocol: 'http', name: /^\S+ [/*]/.test(text) ? hostHeaderName(hosts) : null };
}

/** Why a parsed request may not go to `host`. */
export function requestProblem({ url, headersDistinct }: IncomingMessage, host: string): string | undefined {
  const name = url?.startsWith('/') ? hostHeaderName(headersDistinct.host ?? []) : null;
  return greetingProblem({ protocol: 'http', name }, host, 80);
}

function hostHeaderName(values: readonly string[]): string | null {
  // trim() would also drop bytes that a server reads as part of the name.
  const name = /^[ \t]*([!-~]+?)(?::\d+)?[ \t]*$/.exec(values[0] ?? '')?.[1];
  return values.length === 1 ? (name ?? null) : null;
}

/** Why a client that dialled `host` may not go on. Hosts that share a server would otherwise all be open. */
export function greetingProblem(greeting: Greeting, host: string, port: number): string | undefined {
  if (port === 443 && greeting.protocol !== 'tls') return 'the client did not speak TLS on port 443';
  if (greeting.protocol === 'other') return undefined;
  const name = greeting.name === null ? undefined : canonicalHost(greeting.name);
  if (name === host) return undefined;
  return `the ${greeting.protocol === 'tls' ? 'TLS server name' : 'Host header'} was ${name ?? 'missing or invalid'}`;
}
