import assert from 'node:assert/strict';
import { parseGreeting } from '../src/network/greeting.ts';

/** The greeting in `bytes`. The gate acts on its first answer, so no start of them may give another. */
export function greetingInAnyPieces(bytes) {
  const whole = parseGreeting(bytes);
  for (let end = 1; end < bytes.length; end += 1 + (end >> 4)) {
    const early = parseGreeting(bytes.subarray(0, end));
    if (early) assert.deepEqual(early, whole, `the first ${end} bytes give another answer`);
  }
  return whole;
}
