import type { RefusedDial } from '../../evidence/record.ts';

const LAST_LINES = 40;
const LATE_MS = 3000;
const REPEATED_MS = 5000;

const TROUBLE =
  /refus|error|fail|fatal|unable|can(?:no|')t|could(?: no|n')t|no response|wait|unavailable|time(?:d )?out/i;
const NO_CONNECTION =
  /ECONNREFUSED|connection ?refused|(?:can(?:no|')t|could(?: no|n')t|unable to|failed to) (?:connect|reach)|ServerSelection/i;
const SOME_PORT = /(?:[a-z]|\.\d+|::1\]?):\d{2,5}\b(?!:)|\bport \d/i;
const WENT_ON = /\bskip|fall(?:ing|s)? ?back|continuing|\boptional\b/i;
const ASSERTION =
  /AssertionError|AssertionFailed|assertion\b.*\bfailed|^E +assert|expect\(received\)|\bexpected\b.*\b(?:to|but|got)\b/i;

/**
 * Whether the log of a step that failed after `endMs` points at this dial. One that came early and briefly may have
 * been a probe, so then only the log's last lines count.
 */
export function logBlames({ port, firstAtMs, lastAtMs }: RefusedDial, endMs: number, log: string): boolean {
  const mayBeProbe = endMs - lastAtMs > Math.max(LATE_MS, endMs / 3) && lastAtMs - firstAtMs < REPEATED_MS;
  const all = log
    .split('\n')
    .flatMap((line) => (line.trim() === '' || line.startsWith('$ ') ? [] : line.slice(0, 1000)));
  const lines = mayBeProbe ? all.slice(-LAST_LINES) : all;
  const ownPort = new RegExp(`\\b${port}\\b`);
  const last = lines.findLastIndex((line) =>
    ownPort.test(line) ? TROUBLE.test(line) : NO_CONNECTION.test(line) && !SOME_PORT.test(line),
  );
  if (last < 0) return false;
  const after = lines.slice(last);
  return !after.slice(0, 2).some((line) => WENT_ON.test(line)) && !after.slice(1).some((line) => ASSERTION.test(line));
}
