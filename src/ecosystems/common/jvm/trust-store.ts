import { createHash, X509Certificate } from 'node:crypto';
import { orUndefined } from '../../../errors/errors.ts';

const MAGIC = 0xfeedfeed;
const FORMAT = 2;
const TRUSTED_CERTIFICATE = 2;

/**
 * A trust store in JKS, which every JVM reads without a password. It holds the authorities of a PEM bundle, and those of
 * a JDK's `cacerts`, where a company's own may have been put with keytool.
 */
export function trustStore(pem: string, cacerts: Buffer): Buffer {
  const listed = [...pem.matchAll(/-----BEGIN CERTIFICATE-----([^-]+)/g)].map(([, text = '']) =>
    Buffer.from(text, 'base64'),
  );
  const distinct = new Map([...listed, ...certificatesIn(cacerts)].map((der) => [der.toString('base64'), der]));
  // One entry that is no certificate would make the JVM refuse the whole store.
  const valid = [...distinct.values()].filter((der) => orUndefined(() => new X509Certificate(der)));
  const entries = valid.map((der, index) =>
    Buffer.concat([
      int(TRUSTED_CERTIFICATE),
      text(`authority-${index}`),
      Buffer.alloc(8),
      text('X.509'),
      int(der.length),
      der,
    ]),
  );
  const body = Buffer.concat([int(MAGIC), int(FORMAT), int(entries.length), ...entries]);
  // The format's checksum, under the password that `cacerts` has by custom.
  const password = Buffer.from('changeit', 'utf16le').swap16();
  return Buffer.concat([body, createHash('sha1').update(password).update('Mighty Aphrodite').update(body).digest()]);
}

/** `cacerts` is JKS, or PKCS #12 without encryption. In both, a certificate is a DER sequence that starts with another. */
function certificatesIn(store: Buffer): Buffer[] {
  const starts = [...store.toString('latin1').matchAll(/0\x82(?=..0[\x81\x82])/gs)].map(({ index }) => index);
  return starts.map((at) => store.subarray(at, at + 4 + store.readUInt16BE(at + 2)));
}

function int(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function text(value: string): Buffer {
  return Buffer.concat([int(value.length).subarray(2), Buffer.from(value)]);
}
