import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { isIP, type Socket } from 'node:net';
import type { SecureContext, TLSSocket } from 'node:tls';
import { orUndefined } from '../errors/errors.ts';
import type { Upstream } from './upstream.ts';

/** The file, among those that steps can read, that holds the scenario's own authority with the runner's. */
export const BUNDLE = 'authorities.pem';

const SYSTEM_BUNDLES = ['/etc/ssl/certs/ca-certificates.crt', '/etc/pki/tls/certs/ca-bundle.crt', '/etc/ssl/cert.pem'];
const contexts = new WeakMap<Upstream, SecureContext>();

/** The authorities that the runner trusts, as one PEM bundle. */
export async function trustedAuthorities({ caFiles = [] }: Upstream): Promise<string> {
  const { rootCertificates } = await import('node:tls');
  const found = [...caFiles, ...SYSTEM_BUNDLES].flatMap((file) => {
    const text = orUndefined(() => readFileSync(file, 'latin1'));
    return text?.match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g) ?? [];
  });
  return `${[...new Set([...found, ...rootCertificates])].join('\n')}\n`;
}

/** Starts TLS to `host` over a connection that the gate dialled, and checks its certificate. */
export async function secure(socket: Socket, host: string, upstream: Upstream): Promise<TLSSocket> {
  const tls = await import('node:tls');
  const secureContext = contexts.get(upstream) ?? tls.createSecureContext({ ca: await trustedAuthorities(upstream) });
  contexts.set(upstream, secureContext);
  const secured = tls.connect({ socket, host, servername: isIP(host) ? undefined : host, secureContext });
  secured.on('error', () => secured.destroy()).setTimeout(30_000, () => secured.destroy(new Error('TLS timed out')));
  await once(secured, 'secureConnect');
  return secured.setTimeout(0);
}
