import type { IPv4, IPv6 } from 'ipaddr.js';
import { ipaddr } from '../process/libraries.ts';

/** How near to the runner a name may lead. Each level includes those before it. */
export type Reach = 'public' | 'private' | 'runner';

// Cloud metadata services that lie outside the link-local ranges.
const METADATA = new Set(['100.100.100.200', '168.63.129.16', '192.0.0.192', 'fd00:ec2::254', 'fd20:ce::254']);
const PRIVATE_RANGES = new Set(['private', 'uniqueLocal', 'carrierGradeNat', 'reserved', 'benchmarking']);

/** Why `address` may not be dialled, or undefined where it may. `own` holds the runner's addresses. */
export function addressProblem(address: string, reach: Reach, own: readonly string[]): string | undefined {
  if (!ipaddr.isValid(address)) return 'not an address';
  const parsed = unwrap(address);
  const range = parsed.range();
  if (range === 'linkLocal' || METADATA.has(parsed.toString())) return 'a link-local or cloud metadata address';
  if (
    range === 'loopback' ||
    range === 'unspecified' ||
    own.some((one) => unwrap(one).toString() === parsed.toString())
  ) {
    return reach === 'runner' ? undefined : "the runner's own address";
  }
  if (PRIVATE_RANGES.has(range))
    return reach === 'public' ? 'a private address, which only its name or its group opens' : undefined;
  return range === 'unicast' ? undefined : 'a reserved address';
}

// An IPv6 address that carries an IPv4 one leads wherever that one does.
function unwrap(address: string): IPv4 | IPv6 {
  const parsed = ipaddr.process(address.replace(/%.*/, ''));
  const bytes = parsed.toByteArray();
  if (parsed.range() === 'rfc6052' || parsed.range() === 'rfc6145') return ipaddr.fromByteArray(bytes.slice(12));
  return parsed.range() === '6to4' ? ipaddr.fromByteArray(bytes.slice(2, 6)) : parsed;
}
