const LABEL = /^[a-z0-9_](?:[a-z0-9_-]{0,61}[a-z0-9_])?$/;
// Resolvers read a name whose last label is a number as an address: 127.1, 0x7f000001.
const NUMBER = /^(?:\d+|0x[0-9a-f]*)$/;

/** A DNS name in lower case without its final dot. Undefined for anything else, addresses included. */
export function canonicalHost(name: string): string | undefined {
  // Checked before lower-casing, which turns the Kelvin sign into an ASCII letter.
  if (!/^[\w.-]{1,254}$/.test(name)) return undefined;
  const host = name.toLowerCase().replace(/\.$/, '');
  const labels = host.split('.');
  const valid = host.length <= 253 && labels.every((label) => LABEL.test(label)) && !NUMBER.test(labels.at(-1) ?? '');
  return valid ? host : undefined;
}

/** Whether `host` is `domain` or a name below it. */
export function inDomain(host: string, domain: string): boolean {
  return host === domain || host.endsWith(`.${domain}`);
}

export function isLoopbackHost(host: string): boolean {
  return inDomain(host, 'localhost') || /^127(?:\.\d{1,3}){3}$/.test(host) || host === '[::1]' || host === '::1';
}

/** A name that only a private network resolves. */
export function isPrivateName(host: string): boolean {
  return (
    !host.includes('.') ||
    /\.(?:internal|intranet|private|corp|home|lan|local|localdomain|localhost|svc|arpa)$/.test(host)
  );
}
