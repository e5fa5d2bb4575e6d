import { hash } from 'node:crypto';

/** A number from 0 up to 1 that follows from these values alone. */
export function seededShare(...values) {
  return hash('sha256', values.join(' '), 'buffer').readUInt32BE() / 2 ** 32;
}
