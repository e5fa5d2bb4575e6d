import type { Fix } from '../../evidence/record.ts';
import { formatDuration } from '../../text/units.ts';
import type { Failed, Rule } from '../rule.ts';
import { stepKeys } from '../step-fix.ts';

const CODES = new Set(['silence', 'timeout', 'ready-timeout', 'wall-clock']);

export const timedOut: Rule = (failed) => {
  const { code = '', step, reason } = failed;
  // A launch wraps the reason, and its trigger still tells.
  if (!CODES.has(code) && step?.watchdog?.trigger !== 'wall-clock') return undefined;
  const scenario = doubled(failed);
  const fixes = scenario && [{ summary: 'If the step is only slow, give it twice the time', grants: true, scenario }];
  return { kind: 'repository', cause: 'timed-out', evidence: reason, fixes };
};

function doubled(failed: Failed): Fix['scenario'] {
  const { code, step, scenario } = failed;
  if (code === 'silence') return { watchdog: { silence: formatDuration(2 * scenario.watchdog.silenceMs) } };
  if (code === 'wall-clock') return { watchdog: { 'wall-clock': formatDuration(2 * scenario.watchdog.wallClockMs) } };
  const ms = step?.watchdog?.stepTimeoutMs;
  return step && ms ? stepKeys(failed, { [step.id]: { timeout: formatDuration(2 * ms) } }) : undefined;
}
