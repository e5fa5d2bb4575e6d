import 'reflect-metadata';
import { KeyObject, webcrypto } from 'node:crypto';
import { createSecureContext, type SecureContext } from 'node:tls';
import * as x509 from '@peculiar/x509';

/** A certificate authority for one scenario. Its key never leaves the runner's memory. */
export interface Authority {
  pem: string;
  certify(host: string): Promise<SecureContext>;
}

const ALGORITHM = { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' };
const DAY_MS = 86_400_000;
const NAME_CONSTRAINTS = '2.5.29.30';
const MOST_CACHED = 100;

/** Clients accept its signature only for names in `domains`. */
export async function createAuthority(domains: string[]): Promise<Authority> {
  x509.cryptoProvider.set(webcrypto as never);
  const generate = (): Promise<webcrypto.CryptoKeyPair> =>
    webcrypto.subtle.generateKey(ALGORITHM, true, ['sign', 'verify']);
  const [keys, hostKeys] = await Promise.all([generate(), generate()]);
  const validity = {
    notBefore: new Date(Date.now() - DAY_MS),
    notAfter: new Date(Date.now() + 30 * DAY_MS),
    signingAlgorithm: ALGORITHM,
  };
  const root = await x509.X509CertificateGenerator.createSelfSigned({
    ...validity,
    name: 'CN=Firstrun run authority',
    keys,
    extensions: [
      new x509.BasicConstraintsExtension(true, 0, true),
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.keyCertSign | x509.KeyUsageFlags.cRLSign, true),
      new x509.Extension(NAME_CONSTRAINTS, true, permitOnly(domains)),
      await x509.SubjectKeyIdentifierExtension.create(keys.publicKey),
    ],
  });
  const key = KeyObject.from(hostKeys.privateKey).export({ type: 'pkcs8', format: 'pem' });
  const issue = async (host: string): Promise<SecureContext> => {
    const certificate = await x509.X509CertificateGenerator.create({
      ...validity,
      subject: 'O=Firstrun',
      issuer: root.subject,
      publicKey: hostKeys.publicKey,
      signingKey: keys.privateKey,
      extensions: [
        new x509.SubjectAlternativeNameExtension([{ type: 'dns', value: host }]),
        new x509.ExtendedKeyUsageExtension([x509.ExtendedKeyUsage.serverAuth]),
        await x509.AuthorityKeyIdentifierExtension.create(keys.publicKey),
      ],
    });
    return createSecureContext({ key, cert: certificate.toString('pem') });
  };
  const issued = new Map<string, Promise<SecureContext>>();
  return {
    pem: `${root.toString('pem')}\n`,
    certify(host) {
      const context = issued.get(host) ?? issue(host);
      if (issued.size < MOST_CACHED) issued.set(host, context);
      return context;
    },
  };
}

// RFC 5280, 4.2.1.10: permitted subtrees of DNS names. The library has no class for this extension.
function permitOnly(domains: string[]): Uint8Array<ArrayBuffer> {
  const der = (tag: number, content: Buffer): Buffer => {
    const size = content.length;
    const length = size < 0x80 ? [size] : size < 0x100 ? [0x81, size] : [0x82, size >> 8, size & 0xff];
    return Buffer.concat([Buffer.from([tag, ...length]), content]);
  };
  const subtrees = domains.map((domain) => der(0x30, der(0x82, Buffer.from(domain))));
  return new Uint8Array(der(0x30, der(0xa0, Buffer.concat(subtrees))));
}
